//! The small endgames that reviews and puzzles build for themselves.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::build::Build;
use super::handle::Tables;
use super::mill::FEWEST_MEN;
use super::options::TablesOptions;
use super::ruleset::Ruleset;
use crate::error::Error;
use crate::history::Played;
use crate::mill::Position;
use crate::traits::Rules;
use crate::values::CancelToken;

/// Up to this many men a side, a build takes seconds.
const MOST_MEN: u8 = 4;

/// How many sets of rules keep their tables for the next call. Each takes up to 50 MB.
const MOST_KEPT: usize = 3;

impl Tables {
    /// Tables for the small endgames that a game has reached, if it has reached any: the `given`
    /// ones, those of an earlier call, or new ones.
    pub(crate) fn on_demand(
        game: &Played<Position>,
        given: Option<&Self>,
        folder: Option<&Path>,
        cancel: &CancelToken,
    ) -> Result<Option<Self>, Error> {
        let positions = game.earlier_positions().chain([game.position()]);
        let endgames: Vec<&Position> = positions.filter(|it| endgame_men(it).is_some()).collect();
        let Some(men) = endgames.iter().filter_map(|it| endgame_men(it)).max() else {
            return Ok(None);
        };
        let suffice = |tables: &&Self| {
            let has_distance = |it: &&Position| {
                matches!(tables.mill().map(|store| store.endgame_verdict(it)), Some(Ok(Some(_))))
            };
            endgames.iter().all(has_distance)
        };
        let earlier = kept().clone();
        if let Some(tables) = given.into_iter().chain(&earlier).find(suffice) {
            return Ok(Some(tables.clone()));
        }

        let build = |folder: Option<&Path>| {
            let (folder, cancel) = (folder.map(Into::into), cancel.clone());
            let options = TablesOptions { up_to: Some(men), folder, threads: None, cancel };
            Build::plan(Ruleset::of_mill(game.position().options()), &options)?.run(&mut |_, _| {})
        };
        // A folder that is busy, full or read-only is no reason to go without.
        let tables = match build(folder) {
            Err(Error::Tables(_)) if folder.is_some() => build(None),
            built => built,
        }?;
        let mut kept = kept();
        kept.truncate(MOST_KEPT - 1);
        kept.push_front(tables.clone());
        Ok(Some(tables))
    }
}

/// The men of the larger side, in a small endgame that is not over.
fn endgame_men(position: &Position) -> Option<u8> {
    let [mover, waiter] = position.point_sets();
    let men = mover.men.count_ones().max(waiter.men.count_ones()) as u8;
    let is_small = mover.hand + waiter.hand == 0 && (FEWEST_MEN..=MOST_MEN).contains(&men);
    (is_small && position.outcome().is_none()).then_some(men)
}

fn kept() -> MutexGuard<'static, VecDeque<Tables>> {
    static KEPT: Mutex<VecDeque<Tables>> = Mutex::new(VecDeque::new());
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

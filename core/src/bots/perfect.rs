//! Play with tables at the root. They say which moves keep the position's value, and the search
//! only chooses among those.

use alloc::vec::Vec;

use super::budget::Budget;
use super::oracle::{Known, Oracle};
use super::score::{Bounds, Candidate, rank_by};
use super::task::Task;
use crate::error::Error;
use crate::history::Played;
use crate::traits::{Rules, successors};

/// What it is worth, on the scale of evaluations, to leave the opponent only losing replies.
const TRAP: u32 = 1000;

/// A loss that is this many turns away is as hard to see as any.
const OUT_OF_SIGHT: u32 = 12;

/// The tables' view of the moves at the root.
pub(super) struct Advice {
    /// The position's value as far as it is assured: -1, 0 or 1.
    assured: i32,
}

impl Advice {
    /// Gives each candidate its bounds, if the tables cover the game.
    pub fn take<R: Rules>(
        oracle: &dyn Oracle<R>,
        game: &Played<R>,
        candidates: &mut [Candidate<R>],
    ) -> Result<Option<Self>, Error> {
        if oracle.on_position(game.position())?.is_none() {
            return Ok(None);
        }
        let onward = oracle.onward(game)?;
        let (mover, mut game) = (game.position().whose_turn(), game.clone());
        for candidate in candidates.iter_mut() {
            candidate.is_detour = onward.as_ref().is_some_and(|it| !it.contains(&candidate.mv));
            game.play(candidate.mv).expect("a candidate is legal");
            candidate.bounds = match game.outcome() {
                Some(end) if end.is_draw() => Bounds { least: 0, most: 0 },
                Some(_) => Bounds { least: candidate.score, most: candidate.score },
                None => bounds_for(mover, game.position(), oracle.on_game(&game)?),
            };
            game.undo()?;
        }
        let assured = candidates.iter().map(|it| it.bounds.least.signum()).max();
        let advice = Self { assured: assured.unwrap_or(-1) };
        advice.settle(candidates);
        Ok(Some(advice))
    }

    fn keeps_value<R: Rules>(&self, candidate: &Candidate<R>) -> bool {
        candidate.bounds.least.signum() == self.assured && !candidate.is_detour
    }

    /// Brings to the front the candidates about which a search has something to say. Gives their
    /// number, and the task for them.
    pub fn narrow<R: Rules>(&self, candidates: &mut [Candidate<R>], task: Task) -> (usize, Task) {
        let is_decided = candidates[0].is_proved();
        let wants_others = task.lines > candidates.iter().filter(|it| self.keeps_value(it)).count();
        let is_open = |it: &Candidate<R>| match self.keeps_value(it) {
            true => !is_decided,
            false => (it.is_pinned || wants_others) && it.bounds.least != it.bounds.most,
        };
        rank_by(candidates, &|it| [is_open(it).into(), 0, 0]);
        let open = candidates.partition_point(is_open);
        let lines = if wants_others { open } else { task.lines.min(open) };
        (open, Task { lines, scores_all: self.assured == 0, ..task })
    }

    /// In a draw, finds how hard a problem each move sets. It gives up at half of the time.
    pub fn weigh_traps<R: Rules>(
        &self,
        oracle: &dyn Oracle<R>,
        mover: usize,
        candidates: &mut [Candidate<R>],
        budget: &Budget,
    ) -> Result<(), Error> {
        let mut traps = Vec::new();
        for candidate in candidates.iter().filter(|_| self.assured == 0) {
            if budget.is_half_spent() {
                return Ok(());
            }
            traps.push(trap(oracle, mover, &candidate.next)?);
        }
        candidates.iter_mut().zip(traps).for_each(|(it, trap)| it.trap = trap as i32);
        Ok(())
    }

    /// Ranks the candidates within their bounds. Where those make scores equal, the search and the
    /// traps decide.
    pub fn settle<R: Rules>(&self, candidates: &mut [Candidate<R>]) {
        rank_by(candidates, &|it| {
            let searched = it.score + if it.is_proved() { 0 } else { it.trap };
            let is_a_draw = self.keeps_value(it) && self.assured == 0;
            let known = if is_a_draw { 0 } else { it.bounds.clamp(it.score) };
            [self.keeps_value(it).into(), known, searched]
        });
        let mut ceiling = i32::MAX;
        for candidate in candidates {
            ceiling = ceiling.min(candidate.bounds.clamp(candidate.score));
            candidate.score = ceiling;
        }
    }
}

/// The bounds for `player` of a position that one of the player's moves has led to.
fn bounds_for(player: usize, position: &impl Rules, known: Option<Known>) -> Bounds {
    let bounds = known.map_or(Bounds::OPEN, |known| known.bounds(position.starts_turn().into()));
    if position.whose_turn() == player { bounds } else { bounds.flipped() }
}

/// The share of the opponent's replies that lose, out of [`TRAP`]. One that loses soon counts for
/// little, as the opponent will see that.
fn trap<R: Rules>(oracle: &dyn Oracle<R>, mover: usize, position: &R) -> Result<u32, Error> {
    let (mut losing, mut all, mut best) = (0, 0, 0);
    for (_, next) in successors(*position) {
        let known = oracle.on_position(&next)?;
        if bounds_for(position.whose_turn(), &next, known).least < 0 {
            let turns = known.and_then(|known| known.turns);
            let weight = turns.map_or(OUT_OF_SIGHT, |turns| turns.min(OUT_OF_SIGHT));
            (losing, all) = (losing + weight, all + weight);
        } else if position.whose_turn() == mover {
            best = best.max(trap(oracle, mover, &next)?);
        } else {
            all += OUT_OF_SIGHT;
        }
    }
    Ok(if position.whose_turn() == mover { best } else { TRAP * losing / all.max(1) })
}

/// Plays a candidate's line out by the shortest way, from where the tables know that.
pub(super) fn complete_line<R: Rules>(
    oracle: &dyn Oracle<R>,
    game: &Played<R>,
    candidate: &mut Candidate<R>,
) -> Result<(), Error> {
    let mut searched = core::mem::take(&mut candidate.replies).into_iter();
    let (mut game, mut mv) = (game.clone(), candidate.mv);
    while game.play(mv).is_ok() && game.outcome().is_none() {
        let Some(reply) = shortest(oracle, game.position())?.or_else(|| searched.next()) else {
            break;
        };
        mv = reply;
        candidate.replies.push(mv);
    }
    Ok(())
}

/// The move of the fastest win or of the slowest loss, if the position has a distance.
fn shortest<R: Rules>(oracle: &dyn Oracle<R>, position: &R) -> Result<Option<R::Move>, Error> {
    let Some(turns) = oracle.on_position(position)?.and_then(|known| known.turns) else {
        return Ok(None);
    };
    for (mv, next) in successors(*position) {
        let left = oracle.on_position(&next)?.and_then(|known| known.turns);
        if left.is_some_and(|left| left + u32::from(next.starts_turn()) == turns) {
            return Ok(Some(mv));
        }
    }
    Ok(None)
}

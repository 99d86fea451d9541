//! The tables that a build is made of. Each is one file.

use alloc::format;
use alloc::vec::Vec;

use super::rulebook::{FEWEST_MEN, MOST_MEN};
use super::whole::Stage;
use crate::error::Error;
use crate::language::TablesFault;
use crate::mill::Options;
use crate::tables::label::Label;

/// The whole game comes with the endgames up to this many men, which add the distances.
const ENDGAMES_OF_THE_WHOLE: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::tables) enum Part {
    /// The men of the mover and of the waiting player.
    Endgame(u8, u8),
    /// Under `reform_delay` this holds only bounds: where the defender holds even if the attacker
    /// ignores that rule. Those are read, and never built.
    Whole(Stage),
    /// The exact values under `reform_delay`.
    Barred(Stage),
    /// For the stage with empty hands and so many men of the defender: the places of its lengthy
    /// wins, which only a build reads, and its delays.
    Lengthy(u8),
    Delays(u8),
    /// The places of a stage's late wins, in ascending order.
    Late(Stage),
}

impl Part {
    /// Every table that a game of so many men can have.
    pub fn all(men: u8) -> impl Iterator<Item = Self> {
        let stages = Stage::all(men).flat_map(|stage| [Self::Whole(stage), Self::Barred(stage)]);
        let lengthy = (FEWEST_MEN..=men).map(Self::Lengthy);
        Self::endgames(men).chain(stages).chain(lengthy).chain(Self::of_progress(men))
    }

    /// The table with the exact values of a stage.
    pub fn values(rules: Options, stage: Stage) -> Self {
        if rules.reform_delay { Self::Barred(stage) } else { Self::Whole(stage) }
    }

    /// The tables that show the way through the wins of the whole game.
    pub fn of_progress(men: u8) -> impl Iterator<Item = Self> {
        Stage::all(men).flat_map(|stage| {
            let delays = (stage.hand == 0).then_some(Self::Delays(stage.men));
            delays.into_iter().chain([Self::Late(stage)])
        })
    }

    /// The endgames up to so many men, each after those that its removals lead to.
    pub fn endgames(up_to: u8) -> impl Iterator<Item = Self> {
        (FEWEST_MEN..=up_to).flat_map(|more| {
            let uneven = (FEWEST_MEN..more).flat_map(move |fewer| [(more, fewer), (fewer, more)]);
            uneven.chain([(more, more)]).map(|(mover, waiter)| Self::Endgame(mover, waiter))
        })
    }

    /// What a build makes, in order. With no `up_to` it is the whole game.
    pub fn plan(rules: Options, up_to: Option<u8>) -> Result<Vec<Self>, Error> {
        match up_to {
            None if rules.early_slides => return Err(TablesFault::EarlySlides.into()),
            None | Some(FEWEST_MEN..=MOST_MEN) => {}
            Some(up_to) => {
                let message = format!("up_to must be from {FEWEST_MEN} to {MOST_MEN}, not {up_to}");
                return Err(Error::InvalidArgument(message));
            }
        }
        let endgames = Self::endgames(up_to.unwrap_or(ENDGAMES_OF_THE_WHOLE).min(rules.men));
        let values = Stage::all(rules.men).flat_map(|stage| {
            let lengthy = (stage.hand == 0).then_some(Self::Lengthy(stage.men));
            [Self::values(rules, stage)].into_iter().chain(lengthy)
        });
        let whole = values.chain(Self::of_progress(rules.men)).filter(|_| up_to.is_none());
        Ok(endgames.chain(whole).collect())
    }
}

impl From<Part> for Label {
    fn from(part: Part) -> Self {
        Self(match part {
            Part::Endgame(mover, waiter) => [Self::ENDGAME, mover, waiter, 0],
            Part::Whole(stage) => [Self::WHOLE, stage.hand, stage.attacker_hand, stage.men],
            Part::Barred(stage) => [Self::BARRED, stage.hand, stage.attacker_hand, stage.men],
            Part::Lengthy(men) => [Self::LENGTHY, men, 0, 0],
            Part::Delays(men) => [Self::DELAYS, men, 0, 0],
            Part::Late(stage) => [Self::LATE, stage.hand, stage.attacker_hand, stage.men],
        })
    }
}

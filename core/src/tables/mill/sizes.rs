//! The memory, the disk and the time that each table takes.

use super::endgame::{Distance, Flights};
use super::numbering::{Numbering, Rows, choose};
use super::part::Part;
use super::rulebook::{ALL, POINTS, Rulebook};
use super::whole::{Stage, Vector, usual_family_len};
use crate::mill::Options;

/// The working memory and the packed bytes of a build that has yet to make the `missing` parts of
/// its `plan`.
pub(in crate::tables) fn sizes(rules: Options, plan: &[Part], missing: &[Part]) -> (u64, u64) {
    let book = &Rulebook::new(rules);
    let working = missing.iter().map(|part| part.working_memory(book)).max().unwrap_or(0);
    // Endgames stay loaded, as the larger ones look into the smaller.
    let endgames = plan.iter().filter(|part| matches!(part, Part::Endgame(..)));
    let loaded: u64 = endgames.map(|part| part.bytes(book)).sum();
    (working + loaded, missing.iter().map(|part| part.packed_bytes(book)).sum())
}

/// Estimates, each a little above what was measured for the presets.
impl Part {
    /// The table, unpacked.
    fn bytes(self, book: &Rulebook) -> u64 {
        match self {
            Self::Endgame(mover, waiter) => {
                let sides = Numbering::new(mover, ALL, book.bars()).len() as u64;
                let sets = |points: usize| u64::from(choose(points as u32, mover.into()));
                let columns = sides * sets(POINTS - usize::from(waiter)) / sets(POINTS);
                Rows::estimate(waiter, book.bars()) * columns * size_of::<Distance>() as u64
            }
            Self::Whole(stage) | Self::Barred(stage) => {
                let family = usual_family_len(book, stage) * size_of::<Vector>();
                Rows::estimate(stage.men, &book.bars()[..1]) * family as u64
            }
            Self::Delays(men) => 8 * Self::Whole(Stage::moving(men)).bytes(book),
            Self::Late(stage) => Self::Whole(stage).bytes(book) / 100,
            Self::Lengthy(men) => Self::Late(Stage::moving(men)).bytes(book),
        }
    }

    fn packed_bytes(self, book: &Rulebook) -> u64 {
        match self {
            // The higher digits are nearly all 0.
            Self::Delays(_) => self.bytes(book) / 5,
            _ => self.bytes(book) * 2 / 5,
        }
    }

    /// What solving it takes beside the endgames.
    fn working_memory(self, book: &Rulebook) -> u64 {
        let bytes = |stage: Option<Stage>| stage.map_or(0, |stage| Self::Whole(stage).bytes(book));
        match self {
            // The counts of open turns and the news, and then the packed blocks.
            Self::Endgame(mover, waiter) if mover == waiter => {
                self.bytes(book) + flight_bytes(book, mover, waiter)
            }
            Self::Endgame(mover, waiter) => {
                let flights = flight_bytes(book, mover, waiter) + flight_bytes(book, waiter, mover);
                2 * self.bytes(book) + flights
            }
            // The table, up to two after the defender's move, and the one after the attacker's mill.
            Self::Lengthy(men)
            | Self::Whole(Stage { hand: 0, men, .. })
            | Self::Barred(Stage { hand: 0, men, .. }) => bytes(Some(Stage::moving(men))) * 9 / 2,
            Self::Whole(stage) | Self::Barred(stage) => {
                let (next, placed) = (stage.next(), Stage { hand: 1, ..stage.next() });
                bytes(Some(next)) + bytes(next.smaller()) + 3 * bytes(Some(placed))
            }
            // All that once more, the solved table, and the digits that are in use.
            Self::Delays(men) | Self::Late(Stage { hand: 0, men, .. }) => {
                // Against so few attackers the falls are listed one by one, and need no digits.
                let tables = if book.options.men <= 4 { 5 } else { 8 };
                tables * bytes(Some(Stage::moving(men)))
            }
            Self::Late(stage) => Self::Whole(stage).working_memory(book) + bytes(Some(stage)),
        }
    }

    /// The time that it takes, in no particular unit.
    pub(super) fn effort(self, book: &Rulebook) -> u64 {
        let weight = match self {
            Self::Endgame(mover, _) if book.flies(mover) => 40,
            Self::Endgame(..) => 30,
            Self::Whole(stage) | Self::Barred(stage) => match stage.hand {
                0 if book.flies(stage.men) => 40,
                0 => 25,
                _ => 4,
            },
            Self::Delays(men) => return Self::Whole(Stage::moving(men)).effort(book) * 4 / 3,
            Self::Lengthy(_) | Self::Late(Stage { hand: 0, .. }) => 0,
            Self::Late(stage) => return Self::Whole(stage).effort(book),
        };
        weight * self.bytes(book).div_ceil(1000)
    }
}

/// What an endgame's solver keeps of the mover's flights.
fn flight_bytes(book: &Rulebook, mover: u8, waiter: u8) -> u64 {
    let in_a_row = if book.flies(mover) { Flights::bytes(mover, waiter) } else { 0 };
    Rows::estimate(waiter, book.bars()) * in_a_row
}

//! The way through a win of the whole game: how soon the winner can force progress.
//!
//! Progress is a placement, a removal by either player, or the end. The winner always has a turn
//! that comes nearer to it, and the loser has none that does not. As progress cannot go on for
//! ever, a winner who takes the least delay each time wins.

use alloc::vec::Vec;

use super::store::Store;
use crate::error::Error;
use crate::mill::{Move, Position};
use crate::traits::{Engine, Rules, successors};

/// The order is from best to worst for the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Delay {
    /// Whether the loser can reach a wait for progress that is too long for the usual quiet limit.
    pub is_late: bool,
    /// Everybody's turns until progress, with the one that makes it.
    pub turns: u32,
}

/// The store must have delays, and cover the positions. The answer is `None` where `winner` does
/// not win.
impl Store {
    pub(super) fn delay(&self, position: &Position, winner: usize) -> Result<Option<Delay>, Error> {
        if let Some(end) = position.without_quiet_limit().outcome() {
            return Ok(end.is_winner(winner).then_some(Delay { is_late: false, turns: 0 }));
        }
        let is_stored = position.whose_turn() != winner && position.starts_turn();
        let Some((stage, place)) = is_stored.then(|| self.locate(position.point_sets())).flatten()
        else {
            return self.delay_by_successors(position, winner);
        };
        if stage.hand == 0 {
            let rounds = self.rounds(stage, place)?;
            let is_late = rounds > self.book.rounds_in_time;
            return Ok((rounds > 0).then_some(Delay { is_late, turns: 2 * u32::from(rounds) }));
        }
        if self.holds(stage, place)? {
            return Ok(None);
        }
        Ok(Some(Delay { is_late: self.is_late(stage, place)?, turns: 1 }))
    }

    pub(super) fn delay_by_successors(
        &self,
        position: &Position,
        winner: usize,
    ) -> Result<Option<Delay>, Error> {
        let mut delays = Vec::new();
        for (_, next) in successors(position.without_quiet_limit()) {
            match self.delay_through(&next, winner)? {
                Some(delay) => delays.push(delay),
                None if position.whose_turn() == winner => {}
                None => return Ok(None),
            }
        }
        let delays = delays.into_iter();
        Ok(if position.whose_turn() == winner { delays.min() } else { delays.max() })
    }

    /// The delay before the move that has led to `next`.
    fn delay_through(&self, next: &Position, winner: usize) -> Result<Option<Delay>, Error> {
        let is_progress = !next.starts_turn() || next.quiet_turns() == 0;
        let earlier = |it: Delay| Delay { turns: if is_progress { 1 } else { it.turns + 1 }, ..it };
        Ok(self.delay(next, winner)?.map(earlier))
    }

    /// The winning moves with the least delay, among those that `is_open` allows.
    pub(super) fn soonest(
        &self,
        position: &Position,
        is_open: impl Fn(&Position) -> bool,
    ) -> Result<Vec<Move>, Error> {
        let mut wins = Vec::new();
        for (mv, next) in successors(*position).filter(|(_, next)| is_open(next)) {
            wins.extend(self.delay_through(&next, position.whose_turn())?.map(|it| (it, mv)));
        }
        let least = wins.iter().map(|it| it.0).min();
        Ok(wins.into_iter().filter(|it| Some(it.0) == least).map(|it| it.1).collect())
    }
}

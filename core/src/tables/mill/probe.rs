//! Looking positions up.
//!
//! What is not stored, such as the middle of a turn, follows from the positions that the real
//! generator leads to.

use super::endgame::Distance;
use super::rulebook::FEWEST_MEN;
use super::store::Store;
use super::whole::Stage;
use crate::error::Error;
use crate::mill::Position;
use crate::mill::point_sets::PlayerSets;
use crate::traits::{Engine, Rules, successors};

/// Why there is no answer.
pub(super) enum Miss {
    NotCovered,
    Failed(Error),
}

impl From<Error> for Miss {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Turns a position that is not covered into `None`.
#[inline]
pub(super) fn covered<T>(answer: Result<T, Miss>) -> Result<Option<T>, Error> {
    match answer {
        Ok(answer) => Ok(Some(answer)),
        Err(Miss::NotCovered) => Ok(None),
        Err(Miss::Failed(error)) => Err(error),
    }
}

#[inline]
fn left(player: PlayerSets) -> u8 {
    player.men.count_ones() as u8 + player.hand
}

/// Endgames.
impl Store {
    /// The position must be under rules that move like the store's.
    #[inline]
    pub(super) fn distance(&self, position: &Position) -> Result<Distance, Miss> {
        let [mover, waiter] = position.point_sets();
        let removals = u8::from(!position.starts_turn());
        if mover.hand + waiter.hand > 0 || left(mover).max(left(waiter) - removals) > self.up_to {
            return Err(Miss::NotCovered);
        }
        if left(mover) < FEWEST_MEN {
            return Ok(Distance::LOST);
        }
        // No game leads to a winner who is to move, and no distance can say it.
        if left(waiter) < FEWEST_MEN {
            return Err(Miss::NotCovered);
        }
        match (self.book.side_of(mover), self.book.side_of(waiter)) {
            (Some(mover), Some(waiter)) if position.starts_turn() => {
                Ok(self.endgame(mover.count(), waiter.count())?.get(&self.book, mover, waiter))
            }
            _ => self.distance_by_successors(position),
        }
    }

    pub(super) fn distance_by_successors(&self, position: &Position) -> Result<Distance, Miss> {
        successors(position.without_quiet_limit()).try_fold(Distance::LOST, |best, (_, next)| {
            let distance = self.distance(&next)?;
            Ok(best.max(if next.starts_turn() { distance.a_turn_earlier() } else { distance }))
        })
    }
}

/// The question of the whole game: does the defender avoid losing?
pub(super) struct Defence<'a, F> {
    pub store: &'a Store,
    pub defender: usize,
    /// Reads the bit in some place of a stage.
    pub bit: F,
}

impl<F: Fn(Stage, u64) -> Result<bool, Error>> Defence<'_, F> {
    /// The position must be under rules that go like the store's.
    pub fn holds(&self, position: &Position) -> Result<bool, Miss> {
        let (book, is_to_move) = (&self.store.book, position.whose_turn() == self.defender);
        let [mover, waiter] = position.point_sets();
        let (defender, attacker) = if is_to_move { (mover, waiter) } else { (waiter, mover) };
        if left(defender).max(left(attacker)) > book.options.men {
            return Err(Miss::NotCovered);
        }
        if left(defender).min(left(attacker)) < FEWEST_MEN {
            return Ok(left(defender) >= FEWEST_MEN);
        }
        if position.starts_turn() && !matches!(mover.hand.checked_sub(waiter.hand), Some(0 | 1)) {
            return Err(Miss::NotCovered);
        }
        let is_stored = is_to_move && position.starts_turn();
        match is_stored.then(|| self.store.locate([defender, attacker])).flatten() {
            Some((stage, place)) => Ok((self.bit)(stage, place)?),
            None => self.holds_by_successors(position),
        }
    }

    /// One good move is enough for the defender, and one for the attacker.
    pub fn holds_by_successors(&self, position: &Position) -> Result<bool, Miss> {
        let wanted = position.whose_turn() == self.defender;
        for (_, next) in successors(position.without_quiet_limit()) {
            if self.holds(&next)? == wanted {
                return Ok(wanted);
            }
        }
        Ok(!wanted)
    }
}

impl Store {
    /// Whether a player is proved to avoid losing. With only bounds, `false` does not prove the
    /// opposite.
    pub(super) fn defends(&self, position: &Position, defender: usize) -> Result<bool, Miss> {
        let has_hands = position.point_sets().iter().any(|player| player.hand > 0);
        if !self.is_whole || (has_hands && position.options().early_slides) {
            return Err(Miss::NotCovered);
        }
        let bit = |stage, place| self.holds(stage, place);
        Defence { store: self, defender, bit }.holds(position)
    }
}

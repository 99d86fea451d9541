//! The end of a game of Wild Kingdom: why, who wins, and how the bank is shared.

use super::{Position, Tiebreak};
use crate::traits::{Engine, Rules};
use crate::values::{EndReason, MAX_PLAYERS, Outcome, Square};

impl Position {
    #[inline(always)]
    pub(super) fn end_reason(&self) -> Option<EndReason> {
        if !self.starts_turn() {
            None
        } else if self.predators[0] == Square::NOWHERE {
            Some(EndReason::AllTaken)
        } else if self.live_camps == 0 {
            Some(EndReason::NoCoins)
        } else {
            self.quiet.reaches(self.options.quiet_limit).then_some(EndReason::NoProgress)
        }
    }

    /// The players who may win: all who have not resigned, in the game or out of it.
    #[inline(always)]
    pub(super) fn contenders(&self) -> impl Iterator<Item = usize> {
        (0..self.players()).filter(|player| self.resigned & (1 << player) == 0)
    }

    pub(super) fn score(&self, reason: EndReason) -> Outcome {
        let coins = self.final_coins();
        let standing = |player: usize| match self.options.tiebreak {
            Tiebreak::None => (self.gained[player], 0),
            Tiebreak::Coins => (self.gained[player], coins[player]),
        };
        let best = self.contenders().map(standing).max();
        let winners = self.contenders().filter(|&player| Some(standing(player)) == best);
        Outcome::new(reason, self.players(), winners.map(|player| 1 << player).sum())
            .with_coins(coins)
    }

    pub(super) fn final_coins(&self) -> [u16; MAX_PLAYERS] {
        let Some(last_gainer) = self.last_gainer else { return self.coins };
        let taken: u8 = self.gained.iter().sum();
        let mut shares = self.gained.map(|gained| self.bank * u16::from(gained) / u16::from(taken));
        shares[usize::from(last_gainer)] += self.bank - shares.iter().sum::<u16>();
        core::array::from_fn(|player| self.coins[player] + shares[player])
    }
}

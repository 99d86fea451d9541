//! How a game ended.

use alloc::vec::Vec;
use core::fmt;

use super::EndReason;

/// The most players in any game.
pub(crate) const MAX_PLAYERS: usize = 4;

/// How a game ended: the reason, the winners and what each player gets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome {
    reason: EndReason,
    players: u8,
    /// One bit a player.
    winners: u8,
    coins: Option<[u16; MAX_PLAYERS]>,
}

impl Outcome {
    /// When every player wins, nobody does.
    #[inline]
    pub(crate) fn new(reason: EndReason, players: usize, winners: u8) -> Self {
        let winners = if winners == (1 << players) - 1 { 0 } else { winners };
        Self { reason, players: players as u8, winners, coins: None }
    }

    /// The win of one of two players.
    #[inline]
    pub(crate) fn win(reason: EndReason, winner: usize) -> Self {
        Self::new(reason, 2, 1 << winner)
    }

    #[inline]
    pub(crate) fn draw(reason: EndReason, players: usize) -> Self {
        Self::new(reason, players, 0)
    }

    #[inline]
    pub(crate) fn with_coins(self, coins: [u16; MAX_PLAYERS]) -> Self {
        Self { coins: Some(coins), ..self }
    }

    /// Why the game ended.
    pub fn reason(&self) -> EndReason {
        self.reason
    }

    /// The winners, in ascending order. There are none in a draw.
    pub fn winners(&self) -> Vec<usize> {
        (0..self.players()).filter(|&player| self.is_winner(player)).collect()
    }

    /// Whether nobody won.
    #[inline]
    pub fn is_draw(&self) -> bool {
        self.winners == 0
    }

    /// Each player's return, from -1 to 1. They add up to 0.
    ///
    /// With `n` players and `w > 0` winners, a winner gets `(n/w - 1)/(n - 1)` and a loser
    /// `-1/(n - 1)`. In a draw everybody gets 0.
    pub fn returns(&self) -> Vec<f64> {
        (0..self.players()).map(|player| self.return_of(player)).collect()
    }

    /// Each player's final coins, the share of the bank included, in a game with coins.
    pub fn coins(&self) -> Option<Vec<u32>> {
        Some(self.coins?[..self.players()].iter().map(|&coins| coins.into()).collect())
    }

    #[inline]
    pub(crate) fn is_winner(&self, player: usize) -> bool {
        self.winners & (1 << player) != 0
    }

    pub(crate) fn return_of(&self, player: usize) -> f64 {
        let (players, winners) = (f64::from(self.players), f64::from(self.winners.count_ones()));
        match (self.is_draw(), self.is_winner(player)) {
            (true, _) => 0.0,
            (_, true) => (players / winners - 1.0) / (players - 1.0),
            (_, false) => -1.0 / (players - 1.0),
        }
    }

    fn players(&self) -> usize {
        usize::from(self.players)
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outcome")
            .field("reason", &self.reason)
            .field("winners", &self.winners())
            .field("coins", &self.coins())
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn returns_share_the_win() {
        let returns =
            |players, winners| Outcome::new(EndReason::AllTaken, players, winners).returns();
        assert_eq!(returns(2, 0b10), [-1.0, 1.0]);
        assert_eq!(returns(3, 0b011), [0.25, 0.25, -0.5]);
        assert_eq!(returns(4, 0b0001), [1.0, -1.0 / 3.0, -1.0 / 3.0, -1.0 / 3.0]);
        assert_eq!(returns(3, 0b111), [0.0; 3]);
    }
}

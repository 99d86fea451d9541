//! How good a Wild Kingdom position is: how many predators each player can expect to end with.
//!
//! Each predator at large is shared out by the players' claims on it. A claim grows as the
//! predator nears the player's camp, and with the player's means to shoot it. The weights were
//! tuned by self-play and against a player who shoots whenever possible.

use super::board::{Bearing, distance};
use super::position::Due;
use super::{Move, Position};
use crate::vocabulary::{Die, Evaluate, MAX_PLAYERS, Rules, Square};

/// A camp's claim on a predator one move from the corner each way, from where three throws in six
/// trap it. Then from where one throw does, and from two moves away or more.
const DOORSTEP: f32 = 3.0;
const ONE_MOVE: f32 = 1.7;
const FAR: f32 = 2.0;
/// How much a predator's distance along the nearer edge adds to its distance.
const SKEW: f32 = 0.24;
/// The claim of a hunter with endless coins, and the coins that give half of it.
const GUN: f32 = 1.2;
const HALF_PURSE: f32 = 5.2;
/// What a line of fire adds to that claim, and more on the player's own turn.
const IN_SIGHT: f32 = 0.33;
const FIRST_SHOT: f32 = 0.37;
/// What nearness adds to it, divided by the distance.
const CLOSE: f32 = 0.64;
/// The claim that nobody takes the predator, and what the quiet limit adds as it comes.
const ESCAPE: f32 = 0.076;
const DEADLINE: f32 = 1.4;
/// In predators: a coin, and a hunter whom a predator can reach in one move.
const COIN: f32 = 0.018;
const DANGER: f32 = 0.015;
/// The score of a lead of one predator, with none at large and for each that is.
const LEAD: f32 = 2100.0;
const DOUBT: f32 = 0.37;

impl Position {
    #[inline(always)]
    fn trap_claim(&self, player: usize, predator: Square) -> f32 {
        let corner = self.options.camps.of(player).corner(self.options.size);
        let files = corner.file().abs_diff(predator.file()) / 2;
        let ranks = corner.rank().abs_diff(predator.rank()) / 2;
        match (files.max(ranks), files.min(ranks)) {
            (..=1, _) => DOORSTEP,
            (2, ..=1) => ONE_MOVE,
            (long, short) => {
                let moves = f32::from(long - 1) + SKEW * f32::from(short);
                FAR / (moves * moves)
            }
        }
    }

    #[inline(always)]
    fn gun_claim(&self, player: usize, predator: Square) -> f32 {
        let (hunters, coins) = (self.hunters[player], f32::from(self.coins[player]));
        let nearest =
            hunters.map(|hunter| distance(hunter, predator)).into_iter().fold(u8::MAX, u8::min);
        let in_line =
            hunters.iter().fold(false, |seen, &at| seen | Bearing::of(at, predator).is_in_range());
        let in_sight = in_line & (predator != self.grid().den());
        let is_next = (player == self.whose_turn()) & (self.due == Due::TURN);
        let sight =
            f32::from(u8::from(in_sight)) * (IN_SIGHT + f32::from(u8::from(is_next)) * FIRST_SHOT);
        GUN * coins / (coins + HALF_PURSE) * (1.0 + sight + CLOSE / f32::from(nearest.max(3)))
    }

    /// The hunters that a predator could land on next.
    #[inline(always)]
    fn endangered(&self, player: usize, predator: Square) -> f32 {
        let is_reached = |hunter| Bearing::of(predator, hunter).is_two_steps_away();
        f32::from(
            self.hunters[player].map(|hunter| u8::from(is_reached(hunter))).iter().sum::<u8>(),
        )
    }

    #[inline(always)]
    fn leads(&self) -> [i32; MAX_PLAYERS] {
        let players = self.players();
        let lateness = match self.options.quiet_limit {
            0 => 0.0,
            limit => f32::from(self.quiet.0) / f32::from(limit),
        };
        let escape = ESCAPE + DEADLINE * lateness * lateness;
        let mut worth: [f32; MAX_PLAYERS] = core::array::from_fn(|player| {
            f32::from(self.gained[player]) + COIN * f32::from(self.coins[player])
        });
        let mut at_large = 0.0;
        for predator in self.predators.into_iter().filter_map(Square::present) {
            let mut claims = [0.0; MAX_PLAYERS];
            for player in (0..players).filter(|&player| self.is_in_game(player)) {
                claims[player] =
                    self.trap_claim(player, predator) + self.gun_claim(player, predator);
                worth[player] -= DANGER * self.endangered(player, predator);
            }
            let share = 1.0 / (escape + claims.iter().sum::<f32>());
            worth = core::array::from_fn(|player| worth[player] + claims[player] * share);
            at_large += 1.0;
        }
        let scale = LEAD / (1.0 + DOUBT * at_large);
        core::array::from_fn(|player| {
            let rivals = (0..players).filter(|&rival| rival != player).map(|rival| worth[rival]);
            (scale * (worth[player] - rivals.fold(f32::MIN, f32::max))) as i32
        })
    }
}

impl Evaluate for Position {
    const NEEDS_EXPECTIMAX: bool = true;

    #[inline]
    fn evaluate(&self) -> [i32; MAX_PLAYERS] {
        if !matches!(self.due, Due::Shot { .. }) {
            return self.leads();
        }
        // The coin is spent and the prize is still to come, so a shot is worth its average.
        Die::ALL.into_iter().fold([0; MAX_PLAYERS], |sum, die| {
            let mut next = *self;
            next.play_unchecked(Move::Roll(die));
            let leads = next.leads();
            core::array::from_fn(|player| sum[player] + leads[player] / 6)
        })
    }
}

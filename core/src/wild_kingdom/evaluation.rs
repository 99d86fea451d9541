//! How good a Wild Kingdom position is: how many predators each player can expect to end with.
//!
//! Each predator at large is shared out by the players' claims on it. A claim grows as the
//! predator nears the player's camp, and with the player's means to shoot it. The weights were
//! tuned by self-play and against a player who shoots whenever possible.

use core::array::from_fn;

use super::board::{Bearing, distance};
use super::position::{Due, PREDATORS};
use super::{Move, Position};
use crate::traits::{Evaluate, Rules, flag};
use crate::values::{Die, MAX_PLAYERS, Square};

// Claims on one predator.

/// A camp's, where three throws in six trap it, where fewer do, and two moves away.
const DOORSTEP: f32 = 2.4;
const ONE_MOVE: f32 = 0.57;
const FAR: f32 = 0.82;
/// How much the shorter side of the way to a camp adds to its length.
const SKEW: f32 = 0.36;
/// A player's with endless coins, on a predator in the open and on one in the den.
const GUN: f32 = 0.46;
const GUN_AT_DEN: f32 = 0.26;
/// The coins that give half of that.
const HALF_PURSE: f32 = 0.5;
/// What a line of fire adds, for the player who is next and for the others.
const IN_SIGHT_NOW: f32 = 0.073;
const IN_SIGHT_LATER: f32 = 0.018;
/// The claim that nobody takes it, and what the quiet limit adds as it comes.
const ESCAPE: f32 = 0.054;
const DEADLINE: f32 = 0.52;

// The rest is counted in predators.

const COIN: f32 = 0.06;
/// A shot to take, for the player who is next and for the others.
const SHOT_NOW: f32 = 0.082;
const SHOT_LATER: f32 = 0.017;
/// A second predator on the same line, which doubles the chance.
const DOUBLE_NOW: f32 = 0.048;
const DOUBLE_LATER: f32 = 0.038;
/// For each predator that can land on a hunter, and each square from a hunter to the den.
const DANGER: f32 = 0.014;
const REMOTE: f32 = 0.002;
/// A predator's move that is still to come in this turn.
const HERDING: f32 = 0.013;

/// The score of a lead of one predator.
const LEAD: f32 = 1500.0;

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

    /// What a player's hunters are worth where they stand, and the claim on each predator.
    fn prospects(&self, player: usize) -> (f32, [f32; PREDATORS]) {
        let den = self.grid().den();
        let (mut in_sight, mut double, mut worth) = ([false; PREDATORS], false, 0.0);
        for hunter in self.hunters[player] {
            let mut lines = 0;
            for (&predator, seen) in self.predators.iter().zip(&mut in_sight) {
                let bearing = Bearing::of(hunter, predator);
                let line = bearing.line_of_fire() * u8::from(predator != den);
                *seen |= line != 0;
                double |= lines & line != 0;
                lines |= line;
                worth -= DANGER * flag(bearing.is_two_steps_away());
            }
            worth -= REMOTE * f32::from(distance(hunter, den));
        }
        let [aim, shot, second] = match (player == self.whose_turn(), self.due) {
            (true, Due::TURN) => [IN_SIGHT_NOW, SHOT_NOW, DOUBLE_NOW],
            _ => [IN_SIGHT_LATER, SHOT_LATER, DOUBLE_LATER],
        };
        let coins = f32::from(self.coins[player]);
        worth += COIN * coins + shot * flag(in_sight.contains(&true)) + second * flag(double);

        let purse = coins / (coins + HALF_PURSE);
        let claims = from_fn(|index| match self.predators[index] {
            Square::NOWHERE => 0.0,
            predator => {
                let gun = if predator == den { GUN_AT_DEN } else { GUN };
                self.trap_claim(player, predator) + purse * gun + aim * flag(in_sight[index])
            }
        });
        (worth, claims)
    }

    /// Each player's lead over the best of the others.
    fn leads(&self) -> [i32; MAX_PLAYERS] {
        let players = self.players();
        let [lateness, _] = self.quiet.encode(self.options.quiet_limit);
        let mut totals = [ESCAPE + DEADLINE * lateness * lateness; PREDATORS];
        let mut prospects = [(0.0, [0.0; PREDATORS]); MAX_PLAYERS];
        for player in (0..players).filter(|&player| self.is_in_game(player)) {
            prospects[player] = self.prospects(player);
            totals = from_fn(|index| totals[index] + prospects[player].1[index]);
        }
        let mut expected: [f32; MAX_PLAYERS] = from_fn(|player| {
            let (worth, claims) = prospects[player];
            let shares: f32 = claims.iter().zip(totals).map(|(claim, total)| claim / total).sum();
            f32::from(self.gained[player]) + shares + worth
        });
        expected[self.whose_turn()] += HERDING * flag(self.due != Due::TURN);
        from_fn(|player| {
            let rivals =
                self.contenders().filter(|&rival| rival != player).map(|rival| expected[rival]);
            (LEAD * (expected[player] - rivals.fold(f32::MIN, f32::max))) as i32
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
        let sum = Die::ALL.into_iter().fold([0; MAX_PLAYERS], |sum, die| {
            let mut next = *self;
            next.play_unchecked(Move::Roll(die));
            let leads = next.leads();
            from_fn(|player| sum[player] + leads[player])
        });
        sum.map(|lead| lead / 6)
    }

    /// A trap, or a shot. Going broke first loses, so a shot tempts only the richest player.
    fn tempts(&self, mv: Move) -> bool {
        let (mut next, mover) = (*self, self.whose_turn());
        next.play_unchecked(mv);
        match mv {
            Move::Shot { .. } => self.coins.iter().all(|&coins| coins <= self.coins[mover]),
            _ => next.gained[mover] > self.gained[mover],
        }
    }
}

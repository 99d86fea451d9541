//! Wild Kingdom's observations. The die names the camps, so the board has no symmetry.

use alloc::vec::Vec;

use super::Position;
use super::moves::mark_marches;
use super::position::{Due, PREDATORS};
use super::setup::MOST_COINS;
use crate::bits::cpu::clear_row;
use crate::traits::{Encode, Engine, Fact, Rules, flag, longest_game};
use crate::values::Square;

/// After a plane of hunters for each player: predators, hunters that have marched, and a shot.
const SHARED_PLANES: usize = 3;
const PLAYER_SCALARS: usize = 10;
/// A march with 1, 2 or 3 squares to go, the throw, a shot's die, and a predator after each face.
const STAGES: usize = 11;
const SHARED_SCALARS: usize = STAGES + 4;

impl Encode for Position {
    fn layout(&self) -> (usize, usize) {
        (self.players() + SHARED_PLANES, self.players() * PLAYER_SCALARS + SHARED_SCALARS)
    }

    fn plane(&self) -> Vec<Square> {
        self.grid().squares().collect()
    }

    /// Coins and predators never come back, and a turn is at most three parts, a die and a move.
    fn longest_game(&self) -> Option<u64> {
        let coins: u16 = self.coins.iter().sum();
        longest_game(u64::from(coins) + PREDATORS as u64 + 1, self.options.quiet_limit, 5)
    }

    fn facts(&self) -> Vec<Fact> {
        let last_gainer = self.last_gainer.map(|player| Fact::plain(20 + u32::from(player)));
        let mut facts = Vec::from_iter(last_gainer);
        match self.due {
            Due::March(march) => {
                let marched = (0..3).filter(|&hunter| march.has_marched(hunter));
                let left = march.left.into();
                facts.extend(marched.map(|hunter| Fact::at(left, self.own_hunters()[hunter])));
            }
            Due::Throw => facts.push(Fact::plain(4)),
            Due::Shot { hunter, target } => facts.push(Fact(5, self.aim(hunter, target).into())),
            Due::Predator(die) => facts.push(Fact::plain(10 + u32::from(die.pips()))),
        }
        facts
    }

    #[inline(always)]
    fn observe(&self, observer: usize, out: &mut [f32]) {
        clear_row(out);
        let (grid, players) = (self.grid(), self.players());
        let (board, scalars) = out.split_at_mut((players + SHARED_PLANES) * grid.area());
        let mut mark = |plane: usize, squares: &[Square]| {
            for square in squares.iter().filter_map(|square| square.present()) {
                board[plane * grid.area() + grid.row(square) - grid.first_row()] = 1.0;
            }
        };
        let share = |coins: u16| f32::from(coins) / f32::from(MOST_COINS);

        let (seats, shared) = scalars.split_at_mut(players * PLAYER_SCALARS);
        for (seat, values) in seats.chunks_exact_mut(PLAYER_SCALARS).enumerate() {
            let player = (observer + seat).checked_sub(players).unwrap_or(observer + seat);
            mark(seat, &self.hunters[player]);
            values[..6].copy_from_slice(&[
                flag(player == self.whose_turn()),
                flag(self.is_in_game(player)),
                (f32::from(self.coins[player]) / f32::from(self.options.coins)).min(1.0),
                share(self.coins[player]),
                f32::from(self.gained[player]) / PREDATORS as f32,
                flag(self.last_gainer == Some(player as u8)),
            ]);
            values[6 + usize::from(self.options.camps.of(player).0)] = 1.0;
        }

        mark(players, &self.predators);
        let stage = match self.due {
            Due::March(march) => {
                for hunter in (0..3).filter(|&hunter| march.has_marched(hunter)) {
                    mark(players + 1, &[self.own_hunters()[hunter]]);
                }
                usize::from(march.left) - 1
            }
            Due::Throw => 3,
            Due::Shot { hunter, target } => {
                mark(players + 2, &<[Square; 2]>::from(self.aim(hunter, target)));
                4
            }
            Due::Predator(die) => 5 + die.action(),
        };
        shared[stage] = 1.0;
        let in_den = self.predators.iter().filter(|&&square| square == grid.den()).count();
        let [lateness, quiet] = self.quiet.encode(self.options.quiet_limit);
        shared[STAGES..].copy_from_slice(&[
            in_den as f32 / PREDATORS as f32,
            share(self.bank),
            lateness,
            quiet,
        ]);
    }

    #[inline(always)]
    fn mark_actions(&self, mask: &mut [u8]) {
        let (marches, others) = self.moves().split_off_marches();
        if marches != [0; 3] {
            for (from, marches) in self.own_hunters().into_iter().zip(marches) {
                mark_marches(self.grid(), from, marches, mask);
            }
        }
        self.mark_each(others, mask);
    }
}

//! What a move does to a Wild Kingdom position.

use super::board::{direction, distance, step};
use super::march::March;
use super::position::{Due, NO_HUNTERS};
use super::{Move, Position};
use crate::common::Quiet;
use crate::traits::Rules;
use crate::values::{Cause, Die, Square};

/// What follows from a move, beyond the move itself.
#[derive(Clone, Copy)]
pub(super) enum Consequence {
    Paid { player: usize, cause: Cause },
    Forfeited { player: usize, coins: u16 },
    Gained { player: usize, square: Square, cause: Cause },
    SentBack { player: usize, from: Square, to: Square, cause: Cause },
    Missed,
    Left { player: usize, hunters: [Square; 3] },
}

/// Is told of each consequence, with the position just after it. Plain play passes a closure that
/// does nothing, and pays nothing for it.
pub(super) trait Witness: FnMut(&Position, Consequence) {}

impl<F: FnMut(&Position, Consequence)> Witness for F {}

/// Sorts without a branch, since the order is random.
#[inline(always)]
fn sorted<T: Ord + Copy, const N: usize>(mut items: [T; N]) -> [T; N] {
    for end in (1..N).rev() {
        for index in 0..end {
            let (a, b) = (items[index], items[index + 1]);
            (items[index], items[index + 1]) = (a.min(b), a.max(b));
        }
    }
    items
}

/// The sorted list with one `old` changed to `new`.
#[inline(always)]
fn replaced<const N: usize>(mut squares: [Square; N], old: Square, new: Square) -> [Square; N] {
    let index = squares.iter().filter(|&&square| square < old).count();
    squares[index.min(N - 1)] = new;
    sorted(squares.map(|square| square.0)).map(Square)
}

impl Position {
    #[inline(always)]
    pub(super) fn apply(&mut self, mv: Move, witness: &mut impl Witness) {
        match (mv, self.due) {
            (Move::March { from, to }, Due::March(march)) => self.march(march, from, to),
            (Move::Pass, _) => self.due = Due::Throw,
            (Move::Roll(die), Due::Shot { hunter, target }) => {
                let (from, to) = self.aim(hunter, target);
                self.resolve_shot(from, to, die, witness);
            }
            (Move::Roll(die), _) => self.due = Due::Predator(die),
            (Move::Predator { from, to }, _) => self.move_predator(from, to, witness),
            (Move::Shot { from, to }, _) => {
                self.pay(self.whose_turn(), Cause::Fired, witness);
                self.due = self.shot(from, to);
            }
            (Move::March { .. }, _) => {}
        }
    }

    /// A player resigns, and the others play on.
    pub(super) fn resign(&mut self, player: usize, witness: &mut impl Witness) {
        self.resigned |= 1 << player;
        if !self.is_in_game(player) {
            return;
        }
        let coins = core::mem::take(&mut self.coins[player]);
        self.bank += coins;
        self.quiet = Quiet::default();
        // A shooter may have spent the last coin.
        if coins > 0 {
            witness(self, Consequence::Forfeited { player, coins });
        }
        self.dismiss_if_broke(player, witness);
        if player == self.whose_turn() {
            self.end_turn(self.quiet);
        }
    }

    /// What is due after the mover's hunter on `from` takes aim at the predator on `to`.
    #[inline(always)]
    pub(super) fn shot(&self, from: Square, to: Square) -> Due {
        let index =
            |list: &[Square], square| list.iter().filter(|&&other| other < square).count() as u8;
        Due::Shot { hunter: index(&self.own_hunters(), from), target: index(&self.predators, to) }
    }

    /// The squares of a shot that is due.
    #[inline(always)]
    pub(super) fn aim(&self, hunter: u8, target: u8) -> (Square, Square) {
        (self.own_hunters()[usize::from(hunter)], self.predators[usize::from(target)])
    }

    #[inline(always)]
    fn march(&mut self, march: March, from: Square, to: Square) {
        // Each hunter's "has marched" travels through the sort as the lowest bit.
        let hunters = self.own_hunters();
        let tagged = sorted([0, 1, 2].map(|hunter| {
            let stays = (hunters[hunter].0 << 1) | u16::from(march.has_marched(hunter));
            core::hint::select_unpredictable(hunters[hunter] == from, (to.0 << 1) | 1, stays)
        }));
        self.hunters[self.whose_turn()] = tagged.map(|tag| Square(tag >> 1));
        let marched = ((tagged[0] & 1) | ((tagged[1] & 1) << 1) | ((tagged[2] & 1) << 2)) as u8;
        self.due = match march.left - distance(from, to) {
            0 => Due::Throw,
            left => Due::March(March { left, marched }),
        };
    }

    #[inline(always)]
    fn move_predator(&mut self, from: Square, to: Square, witness: &mut impl Witness) {
        self.predators = replaced(self.predators, from, to);
        if let Some(owner) = self.trapper(to) {
            self.gain(owner, to, Cause::Trapped, witness);
            self.end_turn(Quiet::default());
        } else if let Some(owner) = self.hunter_on(to) {
            self.send_back(owner, to, Cause::Eaten, witness);
            self.pay(owner, Cause::Eaten, witness);
            self.dismiss_if_broke(owner, witness);
            self.end_turn(Quiet::default());
        } else {
            self.end_turn(self.quiet.next());
        }
    }

    fn resolve_shot(&mut self, from: Square, to: Square, die: Die, witness: &mut impl Witness) {
        let shooter = self.whose_turn();
        let hit = direction(from, to)
            .filter(|_| die.pips() <= distance(from, to))
            .map(|direction| step(from, direction, die.pips()))
            .filter(|&square| square != self.grid().den());
        match hit.map(|square| (square, self.hunter_on(square))) {
            Some((square, Some(owner))) => {
                self.send_back(owner, square, Cause::HunterShot, witness);
                if self.coins[shooter] > 0 {
                    self.pay(shooter, Cause::Fined, witness);
                }
            }
            Some((square, None)) if self.has_predator_on(square) => {
                self.gain(shooter, square, Cause::PredatorShot, witness);
            }
            _ => witness(self, Consequence::Missed),
        }
        self.dismiss_if_broke(shooter, witness);
        self.end_turn(Quiet::default());
    }

    #[inline(always)]
    fn pay(&mut self, player: usize, cause: Cause, witness: &mut impl Witness) {
        self.coins[player] -= 1;
        self.bank += 1;
        self.quiet = Quiet::default();
        witness(self, Consequence::Paid { player, cause });
    }

    fn gain(&mut self, player: usize, square: Square, cause: Cause, witness: &mut impl Witness) {
        self.predators = replaced(self.predators, square, Square::NOWHERE);
        self.gained[player] += 1;
        self.last_gainer = Some(player as u8);
        witness(self, Consequence::Gained { player, square, cause });
    }

    fn send_back(&mut self, player: usize, from: Square, cause: Cause, witness: &mut impl Witness) {
        // Only the owner's other two hunters can be in a live camp, so a post is always free.
        let posts = self.options.camps.of(player).posts(self.options.size);
        let is_free = |post: &Square| *post == from || !self.hunters[player].contains(post);
        let to = posts.into_iter().find(is_free).expect("three posts hold three hunters");
        self.hunters[player] = replaced(self.hunters[player], from, to);
        witness(self, Consequence::SentBack { player, from, to, cause });
    }

    #[inline(always)]
    fn dismiss_if_broke(&mut self, player: usize, witness: &mut impl Witness) {
        if self.coins[player] == 0 {
            let hunters = core::mem::replace(&mut self.hunters[player], NO_HUNTERS);
            self.live_camps &= !(1 << self.options.camps.of(player).0);
            witness(self, Consequence::Left { player, hunters });
        }
    }

    /// With nobody left, the search comes round to the player who moved last.
    #[inline(always)]
    fn end_turn(&mut self, quiet: Quiet) {
        for _ in 0..self.players() {
            let next = self.mover + 1;
            self.mover = if usize::from(next) == self.players() { 0 } else { next };
            if self.is_in_game(self.whose_turn()) {
                break;
            }
        }
        self.due = Due::TURN;
        self.quiet = quiet;
    }
}

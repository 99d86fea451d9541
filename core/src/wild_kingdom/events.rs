//! Wild Kingdom's events.

use alloc::vec::Vec;

use super::board::distance;
use super::play::Consequence;
use super::{Move, Position, ROLES};
use crate::language::{Deed, Happening, Message, Tale};
use crate::traits::Rules;
use crate::values::{Cause, Counter, CounterKind, Piece, PieceKind, Square};

pub(super) fn hunter(player: usize, square: Square) -> Piece {
    Piece { kind: PieceKind::Hunter, owner: Some(player), square }
}

pub(super) fn predator(square: Square) -> Piece {
    Piece { kind: PieceKind::Predator, owner: None, square }
}

pub(super) fn coins(position: &Position, player: usize) -> Counter {
    Counter { kind: CounterKind::Coins, owner: Some(player), value: position.coins[player].into() }
}

pub(super) fn gained(position: &Position, player: usize) -> Counter {
    Counter {
        kind: CounterKind::Predators,
        owner: Some(player),
        value: position.gained[player].into(),
    }
}

pub(super) fn bank(position: &Position) -> Counter {
    Counter { kind: CounterKind::Bank, owner: None, value: position.bank.into() }
}

fn does(player: usize, deed: Deed) -> Message {
    Message::Deed(ROLES[player], deed)
}

pub(super) fn narrate(position: &Position, mv: Move, tales: &mut Vec<Tale>) {
    tales.push(announce(position.whose_turn(), mv));
    { *position }.apply(mv, &mut |after: &Position, what| report(after, what, tales));
}

/// The move itself.
fn announce(player: usize, mv: Move) -> Tale {
    let note = |cause, deed| Tale::note(cause, Some(player), does(player, deed));
    match mv {
        Move::Roll(die) => note(Cause::Rolled, Deed::Throws(die)).with_value(die.pips().into()),
        Move::Pass => note(Cause::Passed, Deed::Passes),
        Move::Shot { from, to } => {
            note(Cause::Fired, Deed::Shoots { from, to, needs: distance(from, to) })
                .between(from, to)
        }
        Move::March { from, to } => {
            let marches = does(player, Deed::Marches(from, to));
            Tale::moved(Cause::Marched, hunter(player, from), to, marches)
        }
        Move::Predator { from, to } => {
            let (cause, happening) = match distance(from, to) {
                2 => (Cause::Prowled, Happening::PredatorMoves(from, to)),
                _ => (Cause::BackToDen, Happening::PredatorGoesHome(from)),
            };
            Tale::moved(cause, predator(from), to, happening)
        }
    }
}

pub(super) fn report(after: &Position, what: Consequence, tales: &mut Vec<Tale>) {
    let payment = |player, cause, deed| {
        let purse = Tale::count(cause, coins(after, player), does(player, deed));
        [purse, Tale::count(cause, bank(after), Happening::BankHolds(after.bank.into()))]
    };
    match what {
        Consequence::Paid { player, cause } => {
            let left = after.coins[player].into();
            let deed = match cause {
                Cause::Fined => Deed::PaysFine { left },
                _ => Deed::PaysCoin { left },
            };
            tales.extend(payment(player, cause, deed));
        }
        Consequence::Forfeited { player, coins } => {
            tales.extend(payment(player, Cause::LeftGame, Deed::ForfeitsCoins(coins.into())));
        }
        Consequence::Gained { player, square, cause } => {
            let gained = gained(after, player);
            let how = match cause {
                Cause::Trapped => Happening::PredatorTrapped(square),
                _ => Happening::PredatorShot(square),
            };
            let gains = does(player, Deed::GainsPredator { total: gained.value });
            tales.push(Tale::remove(cause, predator(square), how));
            tales.push(Tale::count(cause, gained, gains));
        }
        Consequence::SentBack { player, from, to, cause } => {
            let how = if cause == Cause::Eaten { Deed::HunterEaten } else { Deed::HunterShot };
            tales.push(Tale::moved(cause, hunter(player, from), to, does(player, how(from, to))));
        }
        Consequence::Missed => {
            tales.push(Tale::note(Cause::Missed, Some(after.whose_turn()), Happening::ShotMisses));
        }
        Consequence::Left { player, hunters } => {
            tales.push(Tale::note(Cause::LeftGame, Some(player), does(player, Deed::GoesBroke)));
            tales.extend(hunters.map(|square| {
                let leaves = does(player, Deed::HunterLeaves(square));
                Tale::remove(Cause::LeftGame, hunter(player, square), leaves)
            }));
        }
    }
}

//! Wild Kingdom's events.

use alloc::vec::Vec;

use super::board::distance;
use super::play::Consequence;
use super::position::Due;
use super::{Move, Position, ROLES};
use crate::language::{Deed, Happening, Message, RawEvent};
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

pub(super) fn narrate(position: &Position, mv: Move, events: &mut Vec<RawEvent>) {
    events.push(announce(position.whose_turn(), mv));
    { *position }.apply(mv, &mut |after: &Position, what| report(position, after, what, events));
}

/// The move itself.
fn announce(player: usize, mv: Move) -> RawEvent {
    let note = |cause, deed| RawEvent::note(cause, Some(player), does(player, deed));
    match mv {
        Move::Roll(die) => note(Cause::Rolled, Deed::Throws(die)).with_value(die.pips().into()),
        Move::Pass => note(Cause::Passed, Deed::Passes),
        Move::Shot { from, to } => {
            note(Cause::Fired, Deed::Shoots { from, to, needs: distance(from, to) })
                .between(from, to)
        }
        Move::March { from, to } => {
            let marches = does(player, Deed::Marches(from, to));
            RawEvent::moved(Cause::Marched, hunter(player, from), to, marches)
        }
        Move::Predator { from, to } => {
            let (cause, happening) = match distance(from, to) {
                2 => (Cause::Prowled, Happening::PredatorMoves(from, to)),
                _ => (Cause::BackToDen, Happening::PredatorGoesHome(from)),
            };
            RawEvent::moved(cause, predator(from), to, happening)
        }
    }
}

pub(super) fn report(
    before: &Position,
    after: &Position,
    what: Consequence,
    events: &mut Vec<RawEvent>,
) {
    let payment = |player, cause, deed| {
        let purse = RawEvent::count(cause, coins(after, player), does(player, deed));
        [purse, RawEvent::count(cause, bank(after), Happening::BankHolds(after.bank.into()))]
    };
    match what {
        Consequence::Paid { player, cause } => {
            let left = after.coins[player].into();
            let deed = match cause {
                Cause::Fined => Deed::PaysFine { left },
                _ => Deed::PaysCoin { left },
            };
            events.extend(payment(player, cause, deed));
        }
        Consequence::Forfeited { player, coins } => {
            events.extend(payment(player, Cause::LeftGame, Deed::ForfeitsCoins(coins.into())));
        }
        Consequence::Gained { player, square, cause } => {
            let gained = gained(after, player);
            let how = match before.due {
                _ if cause == Cause::Trapped => Happening::PredatorTrapped(square),
                Due::Shot { hunter, target } if before.aim(hunter, target).1 != square => {
                    Happening::NearerPredatorShot(square)
                }
                _ => Happening::PredatorShot(square),
            };
            let gains = does(player, Deed::GainsPredator { total: gained.value });
            events.push(RawEvent::remove(cause, predator(square), how));
            events.push(RawEvent::count(cause, gained, gains));
        }
        Consequence::SentBack { player, from, to, cause } => {
            let how = if cause == Cause::Eaten { Deed::HunterEaten } else { Deed::HunterShot };
            events.push(RawEvent::moved(
                cause,
                hunter(player, from),
                to,
                does(player, how(from, to)),
            ));
        }
        Consequence::Missed => {
            events.push(RawEvent::note(
                Cause::Missed,
                Some(after.whose_turn()),
                Happening::ShotMisses,
            ));
        }
        Consequence::Left { player, hunters } => {
            let has_resigned = after.resigned & (1 << player) != 0;
            let deed = if has_resigned { Deed::Leaves } else { Deed::GoesBroke };
            events.push(RawEvent::note(Cause::LeftGame, Some(player), does(player, deed)));
            events.extend(hunters.map(|square| {
                let leaves = does(player, Deed::HunterLeaves(square));
                RawEvent::remove(Cause::LeftGame, hunter(player, square), leaves)
            }));
        }
    }
}

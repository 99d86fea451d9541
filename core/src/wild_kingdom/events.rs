//! Wild Kingdom's events.

use alloc::format;
use alloc::vec::Vec;

use super::board::distance;
use super::play::Consequence;
use super::{Move, PLAYER_NAMES, Position};
use crate::traits::Rules;
use crate::values::{Cause, Counter, CounterKind, Event, Piece, PieceKind, Square};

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

pub(super) fn narrate(position: &Position, mv: Move, events: &mut Vec<Event>) {
    let player = position.whose_turn();
    events.push(announce(player, mv));
    { *position }.apply(mv, &mut |after: &Position, what| report(after, what, events));
}

/// The move itself.
fn announce(player: usize, mv: Move) -> Event {
    let name = PLAYER_NAMES[player];
    let note = |cause, text| Event::note(cause, Some(player), text);
    match mv {
        Move::Roll(die) => Event {
            value: Some(die.pips().into()),
            ..note(Cause::Rolled, format!("{name} throws a {}.", die.pips()))
        },
        Move::Pass => note(Cause::Passed, format!("{name} cannot march.")),
        Move::Shot { from, to } => {
            let text =
                format!("{name} shoots from {from} at {to}, and needs a {}.", distance(from, to));
            note(Cause::Fired, text).between(from, to)
        }
        Move::March { from, to } => {
            let text = format!("{name} marches from {from} to {to}.");
            Event::moved(Cause::Marched, hunter(player, from), to, text)
        }
        Move::Predator { from, to } => {
            let (cause, text) = match distance(from, to) {
                2 => (Cause::Prowled, format!("A predator moves from {from} to {to}.")),
                _ => (Cause::BackToDen, format!("The predator on {from} goes back to the den.")),
            };
            Event::moved(cause, predator(from), to, text)
        }
    }
}

fn report(after: &Position, what: Consequence, events: &mut Vec<Event>) {
    match what {
        Consequence::Paid { player, cause } => {
            let (name, coins) = (PLAYER_NAMES[player], coins(after, player));
            let payment = if cause == Cause::Fined { "a fine" } else { "a coin" };
            events.extend([
                Event::count(
                    cause,
                    coins,
                    format!("{name} pays {payment} and has {} left.", coins.value),
                ),
                Event::count(cause, bank(after), format!("The bank holds {}.", after.bank)),
            ]);
        }
        Consequence::Gained { player, square, cause } => {
            let (name, gained) = (PLAYER_NAMES[player], gained(after, player));
            let how = if cause == Cause::Trapped { "trapped" } else { "shot" };
            events.extend([
                Event::remove(
                    cause,
                    predator(square),
                    format!("The predator on {square} is {how}."),
                ),
                Event::count(cause, gained, format!("{name} gains it, and has {}.", gained.value)),
            ]);
        }
        Consequence::SentBack { player, from, to, cause } => {
            let how = if cause == Cause::Eaten { "eaten" } else { "hit" };
            let text = format!(
                "{}'s hunter on {from} is {how}, and goes back to {to}.",
                PLAYER_NAMES[player]
            );
            events.push(Event::moved(cause, hunter(player, from), to, text));
        }
        Consequence::Missed => {
            events.push(Event::note(
                Cause::Missed,
                Some(after.whose_turn()),
                "The shot misses.".into(),
            ));
        }
        Consequence::Left { player, hunters } => {
            let name = PLAYER_NAMES[player];
            let text = format!("{name} has no coins, and leaves the game.");
            events.push(Event::note(Cause::LeftGame, Some(player), text));
            events.extend(hunters.map(|square| {
                let text = format!("{name}'s hunter leaves {square}.");
                Event::remove(Cause::LeftGame, hunter(player, square), text)
            }));
        }
    }
}

//! How far a take-back goes, and what it does.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::state::{Referee, change_dice};
use crate::dynamic::Game;
use crate::error::Error;
use crate::history::Concession;
use crate::language::{Message, RawEvent, Ruling};
use crate::values::{Cause, EndReason, Piece, Refusal};

/// A moment of the game, as the numbers of moves and concessions before it.
#[derive(Clone, Copy)]
pub(super) struct Point {
    moves: usize,
    concessions: usize,
}

impl Referee {
    /// Where a take-back by this seat would go, or why there can be none.
    pub(super) fn point_before_turn_of(&self, seat: usize) -> Result<Point, Error> {
        if self.options.friendly {
            self.require_seat(seat)?;
        } else {
            self.require_playing(seat)?;
        }
        let (game, conceded) = (self.current(), self.current().concessions());
        let is_own = |it: &Concession| {
            it.reason == EndReason::Agreed
                || (it.reason, it.player) == (EndReason::Resigned, Some(seat))
        };
        let point = if self.record.declared_result().is_some() {
            Point { moves: game.history().len(), concessions: conceded.len() }
        } else if let Some(index) = conceded.iter().position(is_own) {
            Point { moves: conceded[index].after, concessions: index }
        } else {
            let nothing = || self.refusal(Refusal::NothingToTakeBack, Ruling::NothingToTakeBack);
            let own = game.history().rfind(|ply| ply.player == Some(seat)).ok_or_else(nothing)?;
            let since = game.history().rev().take_while(|ply| ply.turn >= own.turn).count();
            let moves = game.history().len() - since;
            Point { moves, concessions: conceded.partition_point(|it| it.after <= moves) }
        };
        match conceded[point.concessions..].iter().filter(|it| !is_own(it)).find_map(|it| it.player)
        {
            Some(other) => Err(self
                .refusal(Refusal::ConcessionStands, Ruling::ConcessionStands(game.roles()[other]))),
            None => Ok(point),
        }
    }

    /// The moment after so many moves, with the concessions that came before the next one.
    pub(super) fn point_after(&self, moves: usize) -> Result<Point, Error> {
        let played = self.current().history().len();
        if moves > played {
            return Err(Error::InvalidArgument(format!(
                "moves must be from 0 to {played}, not {moves}"
            )));
        }
        let conceded = self.current().concessions();
        let ended_the_game = self.current().outcome().is_some()
            && conceded.last().is_some_and(|last| last.after == played);
        let stay = &conceded[..conceded.len() - usize::from(ended_the_game)];
        Ok(Point { moves, concessions: stay.partition_point(|it| it.after <= moves) })
    }

    /// The events put each piece and counter back, for a client that follows them by id.
    pub(super) fn go_back_to(&mut self, Point { moves, concessions }: Point) -> Vec<RawEvent> {
        let game = self.current();
        let (mut pieces, counters) = (pieces_by_id(game), game.counters());
        let taken = game.history().len() - moves;
        let was_thrown = game.history().skip(moves).any(|ply| ply.player.is_none());
        self.record.take_back(moves, concessions);
        if was_thrown {
            // Or else the player would choose the next move knowing the throw that follows it.
            let revision = self.revision() + 1;
            change_dice(self.record.game_mut(), revision);
        }

        let mut events = vec![RawEvent::note(Cause::TakenBack, None, Ruling::TakenBack(taken))];
        for (id, piece) in pieces_by_id(self.current()) {
            events.extend(put_back(id, pieces.remove(&id), Some(piece)));
        }
        events.extend(pieces.into_iter().filter_map(|(id, piece)| put_back(id, Some(piece), None)));
        let changed = self.current().counters().into_iter().filter(|it| !counters.contains(it));
        events.extend(changed.map(|it| RawEvent::count(Cause::TakenBack, it, Message::Count(it))));
        events
    }
}

fn pieces_by_id(game: &Game) -> BTreeMap<u32, Piece> {
    let mut pieces = BTreeMap::new();
    pieces.extend(game.piece_ids().into_iter().zip(game.pieces()));
    pieces
}

fn put_back(id: u32, now: Option<Piece>, then: Option<Piece>) -> Option<RawEvent> {
    let [from, to] = [now, then].map(|piece| piece.map(|piece| piece.square));
    let says = Ruling::PutBack { from, to };
    let mut raw = match (now, then) {
        _ if from == to => return None,
        (Some(now), Some(then)) => RawEvent::moved(Cause::TakenBack, now, then.square, says),
        (Some(now), None) => RawEvent::remove(Cause::TakenBack, now, says),
        (None, then) => RawEvent::put(Cause::TakenBack, then?, says),
    };
    raw.event.piece_id = Some(id);
    Some(raw)
}

//! An event whose sentence is still data.

use alloc::string::String;

use super::{Message, Voice};
use crate::values::{Cause, Counter, Event, EventKind, Piece, Square};

/// What a game says of a move. The event has no text and no piece id yet.
#[derive(Clone, Debug)]
pub(crate) struct RawEvent {
    pub event: Event,
    message: Message,
}

impl RawEvent {
    pub fn note(cause: Cause, owner: Option<usize>, message: impl Into<Message>) -> Self {
        let event = Event {
            kind: EventKind::Note,
            cause,
            piece: None,
            piece_id: None,
            owner,
            from_square: None,
            to_square: None,
            counter: None,
            value: None,
            text: String::new(),
        };
        Self { event, message: message.into() }
    }

    pub fn put(cause: Cause, piece: Piece, message: impl Into<Message>) -> Self {
        let mut raw = Self::of_piece(EventKind::Put, cause, piece, message.into());
        raw.event.to_square = Some(piece.square);
        raw
    }

    pub fn moved(cause: Cause, piece: Piece, to: Square, message: impl Into<Message>) -> Self {
        Self::of_piece(EventKind::Move, cause, piece, message.into()).between(piece.square, to)
    }

    pub fn remove(cause: Cause, piece: Piece, message: impl Into<Message>) -> Self {
        let mut raw = Self::of_piece(EventKind::Remove, cause, piece, message.into());
        raw.event.from_square = Some(piece.square);
        raw
    }

    /// The event that gives `counter` its value.
    pub fn count(cause: Cause, counter: Counter, message: impl Into<Message>) -> Self {
        let mut raw = Self::note(cause, counter.owner, message).with_value(counter.value);
        (raw.event.kind, raw.event.counter) = (EventKind::Counter, Some(counter.kind));
        raw
    }

    pub fn between(mut self, from: Square, to: Square) -> Self {
        (self.event.from_square, self.event.to_square) = (Some(from), Some(to));
        self
    }

    pub fn with_value(mut self, value: u32) -> Self {
        self.event.value = Some(value);
        self
    }

    pub fn tell(&self, voice: &Voice) -> Event {
        Event { text: voice.say(&self.message), ..self.event }
    }

    fn of_piece(kind: EventKind, cause: Cause, piece: Piece, message: Message) -> Self {
        let mut raw = Self::note(cause, piece.owner, message);
        (raw.event.kind, raw.event.piece) = (kind, Some(piece.kind));
        raw
    }
}

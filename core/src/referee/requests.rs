//! The requests, and the one way in which they change a referee.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::seat::Seat;
use super::state::{Referee, Request, Revision, seat};
use crate::dynamic::each;
use crate::error::Error;
use crate::history::{Input, IntoMove};
use crate::language::{RawEvent, Ruling};
use crate::values::{Cause, Move, MoveKind, Offer, Refusal};

/// The move that asks the referee to throw the die.
pub(super) const ROLL: &str = "roll";

/// The players' requests.
///
/// With a `revision`, a request is refused unless that is the current one. So a message that comes
/// twice, or late, does no harm.
impl Referee {
    /// Plays what [`Game::play`](crate::Game::play) takes, if it is this seat's turn. While a die is
    /// due the move is `roll`. An open offer lapses.
    pub fn play(
        &mut self,
        seat: usize,
        mv: impl IntoMove,
        revision: Option<u64>,
    ) -> Result<(), Error> {
        self.require_revision(revision)?;
        let text = match mv.as_input() {
            Input::Text(text) => text.into(),
            input => self.checked_moves(seat, input)?[0].to_string(),
        };
        self.apply(Request::Play(seat, text))
    }

    /// A player gives up, or with `timed_out` loses on the host's clock, whosever turn it is.
    pub fn resign(
        &mut self,
        seat: usize,
        timed_out: bool,
        revision: Option<u64>,
    ) -> Result<(), Error> {
        self.require_revision(revision)?;
        self.apply(if timed_out { Request::TimeOut(seat) } else { Request::Resign(seat) })
    }

    /// Offers a draw, or asks to take back the seat's latest turn with all that followed.
    ///
    /// The offer stands until everybody still playing agrees, one declines, or a move is made. To
    /// make the open offer again is to agree to it. Bots answer at once: they allow every
    /// take-back, and take a draw unless they are ahead.
    pub fn offer(&mut self, seat: usize, kind: Offer, revision: Option<u64>) -> Result<(), Error> {
        self.require_revision(revision)?;
        self.apply(Request::Offer(seat, kind))?;
        while let Some((bot, agrees)) = self.next_answer_of_a_bot() {
            self.apply(Request::Answer(bot, agrees))?;
        }
        Ok(())
    }

    /// Agrees to the open offer, or declines it. Whoever made it may withdraw it with `false`.
    pub fn answer(
        &mut self,
        seat: usize,
        agrees: bool,
        revision: Option<u64>,
    ) -> Result<(), Error> {
        self.require_revision(revision)?;
        self.apply(Request::Answer(seat, agrees))
    }
}

/// The host's own requests, which ask nobody. An open offer lapses.
impl Referee {
    /// Takes the game back to so many moves, as a take-back does, even if it is over.
    pub fn rewind(&mut self, moves: usize) -> Result<(), Error> {
        self.apply(Request::Rewind(moves))
    }

    /// Seats other players, one for each seat.
    pub fn set_seats(&mut self, seats: impl IntoIterator<Item: Into<Seat>>) -> Result<(), Error> {
        self.apply(Request::Seats(seats.into_iter().map(Into::into).collect()))
    }
}

impl Referee {
    /// Makes a new revision, or changes nothing.
    pub(super) fn apply(&mut self, request: Request) -> Result<(), Error> {
        let turn = self.current().turn();
        let events = match request {
            Request::Play(seat, ref text) => {
                let moves = self.checked_moves(seat, Input::Text(text))?;
                let mut events = Vec::new();
                self.record.play_on(&moves, |game| {
                    events.extend(each!(&game.0, |game| game.last_raw_events()));
                })?;
                self.after_lapse(events)
            }
            Request::Resign(seat) => self.concede(seat, false)?,
            Request::TimeOut(seat) => self.concede(seat, true)?,
            Request::Offer(seat, kind) => self.make_offer(seat, kind)?,
            Request::Answer(seat, agrees) => self.answer_offer(seat, agrees)?,
            Request::Rewind(moves) => {
                let events = self.go_back_to(self.point_after(moves)?);
                self.after_lapse(events)
            }
            Request::Seats(ref seats) => {
                seat(&mut self.record, seats)?;
                self.seats.clone_from(seats);
                self.after_lapse(vec![RawEvent::note(Cause::Reseated, None, Ruling::SeatsChange)])
            }
        };
        self.log.push(Revision { request, turn, events });
        Ok(())
    }

    fn require_revision(&self, named: Option<u64>) -> Result<(), Error> {
        let current = self.revision();
        match named.filter(|&named| named != current) {
            Some(named) => {
                Err(self.refusal(Refusal::StaleRevision, Ruling::StaleRevision { named, current }))
            }
            None => Ok(()),
        }
    }

    /// The moves that the input names, if this seat may play them.
    fn checked_moves(&self, seat: usize, input: Input<'_>) -> Result<Vec<Move>, Error> {
        self.require_turn(seat)?;
        let game = self.current();
        if matches!(input, Input::Text(ROLL)) {
            let roll = each!(&game.0, |game| game.next_roll().map(|roll| game.shared(roll)));
            return roll.map(|roll| vec![roll]).map_err(|error| game.voiced(error));
        }
        let moves: Result<Vec<Move>, _> = each!(&game.0, |game| {
            game.resolve(input).map(|moves| moves.into_iter().map(|mv| game.shared(mv)).collect())
        });
        let moves = moves.map_err(|error| game.voiced(error))?;
        if !self.options.real_dice && moves.iter().any(|mv| mv.kind() == MoveKind::Roll) {
            return Err(self.refusal(Refusal::ThrowChosen, Ruling::ThrowChosen));
        }
        Ok(moves)
    }

    fn concede(&mut self, seat: usize, timed_out: bool) -> Result<Vec<RawEvent>, Error> {
        self.require_playing(seat)?;
        let events = self.off_the_board(|game| game.resign(seat, timed_out))?;
        self.offer_without(seat, events)
    }
}

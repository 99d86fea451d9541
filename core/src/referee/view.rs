//! All that a client draws and offers, as one JSON text. Fields are only ever added.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use super::requests::ROLL;
use super::seat::Seat;
use super::state::{OpenOffer, Referee, Request};
use crate::dynamic::each;
use crate::error::Error;
use crate::history::{Concession, Input};
use crate::language::{Language, Message, RawEvent, Ruling, Voice};
use crate::traits::{Configure, Rules};
use crate::values::{
    Board, Cause, Counter, Event, Highlight, Move, MoveKind, Offer, Outcome, Phase, Piece, Square,
};

#[derive(Serialize)]
struct View<'a> {
    revision: u64,
    seat: Option<usize>,
    game: &'a str,
    spec: String,
    title: &'a str,
    language: &'a str,
    names: Vec<&'a str>,
    seats: Vec<SeatView<'a>>,
    position: String,
    board: Board,
    pieces: Vec<PieceView>,
    counters: Vec<CounterView>,
    highlights: Vec<Highlight>,
    moves: usize,
    turn: usize,
    whose_turn: usize,
    to_move: Option<usize>,
    is_chance: bool,
    phase: Phase,
    prompt: String,
    status: String,
    notice: Option<String>,
    legal_moves: Vec<MoveView>,
    selected: Option<Square>,
    can_resign: bool,
    can_offer: Vec<Offer>,
    offer: Option<OfferView<'a>>,
    events: Vec<EventView>,
    concessions: Vec<Concession>,
    is_over: bool,
    outcome: Option<Outcome>,
    declared_result: Option<&'a str>,
}

#[derive(Serialize)]
struct SeatView<'a> {
    name: &'a str,
    level: Option<u8>,
    level_name: Option<&'a str>,
    role: &'a str,
}

#[derive(Serialize)]
struct PieceView {
    id: u32,
    #[serde(flatten)]
    piece: Piece,
}

#[derive(Serialize)]
struct CounterView {
    #[serde(flatten)]
    counter: Counter,
    text: String,
}

#[derive(Serialize)]
struct MoveView {
    text: String,
    action: Option<usize>,
    kind: MoveKind,
    from_square: Option<Square>,
    to_square: Option<Square>,
    label: Option<String>,
    warning: Option<String>,
}

#[derive(Serialize)]
struct OfferView<'a> {
    #[serde(flatten)]
    offer: &'a OpenOffer,
    text: String,
}

#[derive(Serialize)]
struct EventView {
    revision: usize,
    #[serde(flatten)]
    event: Event,
}

impl Referee {
    /// JSON text with all that one seat's client draws and offers. With no `seat` it is a
    /// spectator's. It never tells the future dice, and only the mover gets legal moves.
    ///
    /// With `since`, it holds every event after that revision, and otherwise those of the latest
    /// turn. The fields are listed in the project's `docs/referee.md`.
    ///
    /// ```
    /// use deskovky::{Game, Language, Referee, RefereeOptions};
    ///
    /// let referee = Referee::new(Game::new("mill")?, &RefereeOptions::default())?;
    /// let view = referee.view(Some(0), Some(Language::Czech), None)?;
    /// assert!(view.contains(r#""prompt":"Postavte figurku na volné pole.""#));
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn view(
        &self,
        seat: Option<usize>,
        language: Option<Language>,
        since: Option<u64>,
    ) -> Result<String, Error> {
        seat.map_or(Ok(()), |seat| self.require_seat(seat))?;
        let (game, is_over) = (self.current(), self.is_over());
        let language = language.unwrap_or(game.language());
        let voice = &Voice { language, ..game.voice().clone() };
        let say = |ruling: Ruling| voice.say(&ruling.into());
        let is_mover = seat == Some(game.whose_turn()) && !is_over;
        let phase = if is_over { Phase::Over } else { game.phase() };
        let pieces = game.piece_ids().into_iter().zip(game.pieces());
        let count = |counter| CounterView { counter, text: voice.say(&Message::Count(counter)) };
        let can_offer =
            |&kind: &Offer| seat.is_some_and(|seat| self.check_offer(seat, kind).is_ok());
        let view = View {
            revision: self.revision(),
            seat,
            game: game.info().name,
            spec: game.spec(),
            title: each!(&game.0, |game| game.position().options().title(language)),
            language: language.tag(),
            names: game.roles().iter().map(|&role| voice.name(role)).collect(),
            seats: self
                .seats
                .iter()
                .enumerate()
                .map(|(at, it)| self.seat_view(at, it, voice))
                .collect(),
            position: game.position(),
            board: game.board(),
            pieces: pieces.map(|(id, piece)| PieceView { id, piece }).collect(),
            counters: game.counters().into_iter().map(count).collect(),
            highlights: game.highlights(),
            moves: game.history().len(),
            turn: game.turn(),
            whose_turn: game.whose_turn(),
            to_move: game.to_move().filter(|_| !is_over),
            is_chance: game.is_chance() && !is_over,
            phase,
            prompt: voice.say(&Message::Prompt(phase)),
            status: self.status_in(voice),
            notice: each!(&game.0, |game| game.notice()).filter(|_| !is_over).map(say),
            legal_moves: if is_mover { self.move_views(voice) } else { Vec::new() },
            selected: self.selected().filter(|_| is_mover),
            can_resign: seat.is_some_and(|seat| self.require_playing(seat).is_ok()),
            can_offer: [Offer::Draw, Offer::TakeBack].into_iter().filter(can_offer).collect(),
            offer: self.offer.as_ref().map(|offer| OfferView {
                offer,
                text: say(Ruling::Offers(game.roles()[offer.seat], offer.kind)),
            }),
            events: self.event_views(since, voice)?,
            concessions: game.concessions(),
            is_over,
            outcome: game.outcome(),
            declared_result: self.record.declared_result(),
        };
        Ok(serde_json::to_string(&view).expect("plain data always has a JSON form"))
    }

    fn seat_view<'a>(&self, player: usize, seat: &'a Seat, voice: &Voice) -> SeatView<'a> {
        SeatView {
            name: seat.name(),
            level: seat.level(),
            level_name: seat.level().map(|level| voice.language.level_names()[usize::from(level)]),
            role: voice.role(self.current().roles()[player]),
        }
    }

    fn move_views(&self, voice: &Voice) -> Vec<MoveView> {
        let label = |mv: Move| match mv.kind() {
            MoveKind::Roll => mv.die().map(|die| die.pips().to_string()),
            MoveKind::Stop => Some(voice.say(&Ruling::StopButton.into())),
            MoveKind::Pass => Some(voice.say(&Ruling::PassButton.into())),
            _ => None,
        };
        let view = |mv: Move| MoveView {
            text: mv.to_string(),
            action: Some(mv.action()),
            kind: mv.kind(),
            from_square: mv.from_square(),
            to_square: mv.to_square(),
            label: label(mv),
            warning: self.warning_in(voice, Input::Move(mv)).filter(|_| mv.die().is_none()),
        };
        let is_chance = self.current().is_chance();
        let roll = is_chance.then(|| MoveView {
            text: ROLL.into(),
            action: None,
            kind: MoveKind::Roll,
            from_square: None,
            to_square: None,
            label: Some(voice.say(&Ruling::RollButton.into())),
            warning: None,
        });
        let named = self
            .current()
            .legal_moves()
            .into_iter()
            .filter(|_| !is_chance || self.options.real_dice);
        roll.into_iter().chain(named.map(view)).collect()
    }

    fn event_views(&self, since: Option<u64>, voice: &Voice) -> Result<Vec<EventView>, Error> {
        let latest = self.revision();
        let first = match since {
            None => self.start_of_latest_turn(),
            Some(since) if since <= latest => since as usize + 1,
            Some(since) => {
                return Err(Error::InvalidArgument(format!(
                    "since must be from 0 to {latest}, not {since}"
                )));
            }
        };
        let told = |revision| {
            self.events_of(revision)
                .iter()
                .map(move |raw| EventView { revision, event: raw.tell(voice) })
        };
        Ok((first..=self.log.len()).flat_map(told).collect())
    }

    /// Revision 0 has the events of the latest turn before the referee came.
    fn events_of(&self, revision: usize) -> &[RawEvent] {
        revision.checked_sub(1).map_or(&self.start.1, |index| &self.log[index].events)
    }

    /// The first revision of the last turn in which the game has changed, or else the take-back
    /// that came after it.
    fn start_of_latest_turn(&self) -> usize {
        let mut first: Option<(usize, usize)> = None;
        for (index, revision) in self.log.iter().enumerate().rev() {
            let is_take_back =
                revision.events.iter().any(|raw| raw.event.cause == Cause::TakenBack);
            let is_change = matches!(
                revision.request,
                Request::Play(..) | Request::Resign(_) | Request::TimeOut(_)
            );
            match first {
                None if is_take_back => return index + 1,
                Some((at, turn)) if is_take_back || revision.turn != turn => return at,
                _ if is_change => first = Some((index + 1, revision.turn)),
                _ => {}
            }
        }
        let began_earlier =
            |turn| self.start.0.game().history().next_back().is_some_and(|ply| ply.turn == turn);
        first.filter(|&(_, turn)| !began_earlier(turn)).map_or(0, |(at, _)| at)
    }
}

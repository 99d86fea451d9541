//! `Referee`.

use std::sync::{Mutex, PoisonError};

use deskovky::{Code, Offer, RefereeOptions, Seat, Square};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

use crate::arguments::{Integer, Text};
use crate::codes::Member;
use crate::errors::{self, OrRaise, exception_in};
use crate::game::Game;
use crate::moves::{ActionIndex, Move, MoveLike};
use crate::values::{self, Object};
use crate::{python, records};

/// A game between people, which is safe with input from anybody.
///
/// `game` is a Game or a Record, and is copied. `seats` has a name, a bot such as "bot3", or a Seat
/// for each player. Without it, the record's tags or the game's names say who sits where. With
/// `real_dice`, players may name their throws. With `friendly`, a take-back may reopen a finished
/// game and cancel the asker's own resignation.
///
/// Every request names its seat, which is the player's number. With a `revision`, it is refused
/// unless that is the current one. A refused request changes nothing. Threads may share a referee.
#[pyclass(frozen, module = "deskovky", weakref)]
pub struct Referee(Mutex<deskovky::Referee>);

impl Referee {
    fn wrap(py: Python<'_>, referee: deskovky::Referee) -> PyResult<Self> {
        ActionIndex::prepare(py, &referee.game())?;
        Ok(Self(Mutex::new(referee)))
    }

    /// The one way to the referee, under the rules of [`Game::with`].
    fn with<T>(&self, _: Python<'_>, work: impl FnOnce(&mut deskovky::Referee) -> T + Send) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn request(
        &self,
        py: Python<'_>,
        (seat, revision): (Integer, Option<Integer>),
        make: impl FnOnce(&mut deskovky::Referee, usize, Option<u64>) -> Result<(), deskovky::Error>
        + Send,
    ) -> PyResult<()> {
        let revision = revision.map(|revision| revision.count("revision")).transpose()?;
        self.with(py, |referee| make(referee, seat_of(referee, seat)?, revision).or_raise())
    }
}

fn seat_of(referee: &deskovky::Referee, seat: Integer) -> PyResult<usize> {
    seat.within("seat", 0..=referee.seats().len() - 1)
}

/// An id too large for any game is left for the core to refuse.
fn action(id: Integer) -> usize {
    id.0.and_then(|id| id.try_into().ok()).unwrap_or(usize::MAX)
}

fn read_seats(seats: &Bound<'_, PyAny>) -> PyResult<Vec<Seat>> {
    if seats.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("seats must be a list of names, not one string"));
    }
    let class = python::import(seats.py(), "deskovky._values", "Seat")?;
    let read = |seat: Bound<'_, PyAny>| {
        if !seat.get_type().is(&class) {
            return Ok(Seat::from(&*seat.extract::<Text>()?.0));
        }
        Ok(match seat.getattr("level")?.extract::<Option<Integer>>()? {
            Some(level) => Seat::Bot(level.within("level", 0..=u8::MAX)?),
            None => Seat::Person(seat.getattr("name")?.extract::<Text>()?.0),
        })
    };
    // One more than any game has is enough for the refusal, and an iterator may never end.
    python::iterate(seats)?.take(5).map(|seat| read(seat?)).collect()
}

fn seat_object(py: Python<'_>, seat: Seat) -> Object<'_> {
    values::make(py, "Seat", (seat.name(), seat.level()))
}

/// `Seat.parse`.
#[pyfunction]
pub fn _parse_seat(py: Python<'_>, text: Text) -> Object<'_> {
    seat_object(py, Seat::from(&*text.0))
}

#[pymethods]
impl Referee {
    #[new]
    #[pyo3(signature = (game, seats=None, *, real_dice=false, friendly=false))]
    fn new(
        game: &Bound<'_, PyAny>,
        seats: Option<&Bound<'_, PyAny>>,
        real_dice: bool,
        friendly: bool,
    ) -> PyResult<Self> {
        let mut options = RefereeOptions::with_seats(seats.map_or(Ok(Vec::new()), read_seats)?);
        (options.real_dice, options.friendly) = (real_dice, friendly);
        let referee = deskovky::Referee::from_record(records::from_python(game)?, &options);
        Self::wrap(game.py(), referee.or_raise()?)
    }

    /// The number of changes so far.
    #[getter]
    fn revision(&self, py: Python<'_>) -> u64 {
        self.with(py, |referee| referee.revision())
    }

    /// Who sits where. Assign other seats to change the players, which makes a new revision.
    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        values::tuple(py, self.with(py, |referee| referee.seats().to_vec()), seat_object)
    }

    #[setter]
    fn set_seats(&self, seats: &Bound<'_, PyAny>) -> PyResult<()> {
        let read = read_seats(seats)?;
        self.with(seats.py(), |referee| referee.set_seats(read).or_raise())
    }

    /// The language of refusals, and of views that ask for none. It starts as the game's.
    #[getter]
    fn language(&self, py: Python<'_>) -> &'static str {
        self.with(py, |referee| referee.language().tag())
    }

    #[setter]
    fn set_language(&self, py: Python<'_>, language: Text) -> PyResult<()> {
        let language = language.0.parse().or_raise()?;
        self.with(py, |referee| referee.set_language(language));
        Ok(())
    }

    /// The offer that waits for answers, if there is one.
    #[getter]
    fn open_offer<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(open) = self.with(py, |referee| referee.open_offer().cloned()) else {
            return Ok(None);
        };
        let fields = (open.kind.member(py)?, open.seat, PyTuple::new(py, open.waiting)?);
        values::make(py, "OpenOffer", fields).map(Some)
    }

    /// Whether the game has ended, or its record declares a result.
    #[getter]
    fn is_over(&self, py: Python<'_>) -> bool {
        self.with(py, |referee| referee.is_over())
    }

    /// Who must do what, or how the game ended.
    #[getter]
    fn status(&self, py: Python<'_>) -> String {
        self.with(py, |referee| referee.status())
    }

    /// The seat of the bot that the game waits for, or None. The host plays its move, or "roll".
    #[getter]
    fn bot_to_play(&self, py: Python<'_>) -> Option<usize> {
        self.with(py, |referee| referee.bot_to_play())
    }

    /// A copy of the game, to draw or to think about. Its dice are not the referee's.
    #[getter]
    fn game(&self, py: Python<'_>) -> PyResult<Game> {
        Game::wrap(py, self.with(py, |referee| referee.game()))
    }

    /// The text record, with its tags and notes and with what was taken back.
    ///
    /// Only `with_seed` does it tell the future dice.
    #[pyo3(signature = (*, with_seed=false))]
    fn record(&self, py: Python<'_>, with_seed: bool) -> String {
        self.with(
            py,
            |referee| if with_seed { referee.record_with_seed() } else { referee.record() },
        )
    }

    /// JSON text with all that one seat's client draws and offers. With no seat, a spectator's.
    ///
    /// With `since`, it holds every event after that revision, and otherwise the latest turn's.
    #[pyo3(signature = (seat=None, language=None, since=None))]
    fn view(
        &self,
        py: Python<'_>,
        seat: Option<Integer>,
        language: Option<Text>,
        since: Option<Integer>,
    ) -> PyResult<String> {
        let language = language.map(|language| language.0.parse()).transpose().or_raise()?;
        let since = since.map(|since| since.count("since")).transpose()?;
        self.with(py, |referee| {
            let seat = seat.map(|seat| seat_of(referee, seat)).transpose()?;
            referee.view(seat, language, since).or_raise()
        })
    }

    /// Play a Move, an action id or move text, if it is this seat's turn. "roll" throws the die.
    #[pyo3(signature = (seat, r#move, revision=None))]
    fn play(
        &self,
        py: Python<'_>,
        seat: Integer,
        r#move: MoveLike,
        revision: Option<Integer>,
    ) -> PyResult<()> {
        self.request(py, (seat, revision), |referee, seat, revision| match r#move {
            MoveLike::Move(mv) => referee.play(seat, mv, revision),
            MoveLike::Action(id) => referee.play(seat, action(id), revision),
            MoveLike::Text(text) => referee.play(seat, text, revision),
        })
    }

    /// Give up for a seat, or with `timed_out` lose on the host's clock, whosever turn it is.
    #[pyo3(signature = (seat, timed_out=false, revision=None))]
    fn resign(
        &self,
        py: Python<'_>,
        seat: Integer,
        timed_out: bool,
        revision: Option<Integer>,
    ) -> PyResult<()> {
        self.request(py, (seat, revision), |referee, seat, revision| {
            referee.resign(seat, timed_out, revision)
        })
    }

    /// Offer a "draw", or ask to "take_back" the seat's latest turn with all that followed.
    ///
    /// The offer stands until everybody still playing agrees, one declines, or a move is made.
    /// Bots answer at once.
    #[pyo3(signature = (seat, kind, revision=None))]
    fn offer(
        &self,
        py: Python<'_>,
        seat: Integer,
        kind: Text,
        revision: Option<Integer>,
    ) -> PyResult<()> {
        let unknown = || errors::invalid("the kind of an offer must be draw or take_back".into());
        let &kind = Offer::ALL.iter().find(|known| known.name() == kind.0).ok_or_else(unknown)?;
        self.request(py, (seat, revision), |referee, seat, revision| {
            referee.offer(seat, kind, revision)
        })
    }

    /// Agree to the open offer, or decline it. Whoever made it may withdraw it with False.
    #[pyo3(signature = (seat, agrees, revision=None))]
    fn answer(
        &self,
        py: Python<'_>,
        seat: Integer,
        agrees: bool,
        revision: Option<Integer>,
    ) -> PyResult<()> {
        self.request(py, (seat, revision), |referee, seat, revision| {
            referee.answer(seat, agrees, revision)
        })
    }

    /// Take the game back to so many moves, even if it is over. This is the host's own request.
    fn rewind(&self, py: Python<'_>, moves: Integer) -> PyResult<()> {
        let moves = moves.within("moves", 0..=usize::MAX)?;
        self.with(py, |referee| referee.rewind(moves).or_raise())
    }

    /// What this seat's click on a square means, after `selected` from the click before.
    ///
    /// It changes nothing. IllegalMoveError describes what the player tried.
    #[pyo3(signature = (seat, square, selected=None))]
    fn click<'py>(
        &self,
        py: Python<'py>,
        seat: Integer,
        square: Text,
        selected: Option<Text>,
    ) -> Object<'py> {
        let click = self.with(py, |referee| {
            let read = |name: Text| {
                name.0
                    .parse::<Square>()
                    .map_err(|error| exception_in(&error.into(), referee.language()))
            };
            referee
                .click(seat_of(referee, seat)?, read(square)?, selected.map(read).transpose()?)
                .or_raise()
        })?;
        let selected = click.selected.map(|square| square.to_string());
        values::make(py, "Click", (selected, click.mv.map(|mv| Move::shared(py, mv))))
    }

    /// The square of the only piece that can move, which needs no click to select it.
    #[getter]
    fn selected(&self, py: Python<'_>) -> Option<String> {
        self.with(py, |referee| referee.selected()).map(|square| square.to_string())
    }

    /// A sentence to have the player confirm before a legal move that loses a wolf, or that ends
    /// the game by repetition or the quiet limit. Any other move has None.
    #[pyo3(signature = (r#move, /))]
    fn warning(&self, py: Python<'_>, r#move: MoveLike) -> Option<String> {
        self.with(py, |referee| match r#move {
            MoveLike::Move(mv) => referee.warning(mv),
            MoveLike::Action(id) => referee.warning(action(id)),
            MoveLike::Text(text) => referee.warning(text),
        })
    }

    /// Text from which `restore` makes an equal referee. It tells the future dice.
    fn snapshot(&self, py: Python<'_>) -> String {
        self.with(py, |referee| referee.snapshot())
    }

    /// Read what `snapshot` wrote, in this release or an earlier one.
    #[classmethod]
    fn restore(class: &Bound<'_, PyType>, snapshot: Text) -> PyResult<Self> {
        let py = class.py();
        Self::wrap(py, py.detach(|| deskovky::Referee::restore(&snapshot.0)).or_raise()?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("restore")?, (self.snapshot(py),)))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        self.with(py, |referee| {
            let (spec, revision) = (referee.game().spec(), referee.revision());
            format!("<Referee of {spec} at revision {revision}: {}>", referee.status())
        })
    }
}

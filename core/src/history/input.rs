//! The ways to name a move: as a value, as an action id, as text or by clicks.

use alloc::string::String;
use alloc::vec::Vec;

use super::played::Played;
use super::turns::turn_goes_on;
use crate::error::{Error, IllegalMove, ParseError};
use crate::language::{Fault, Why};
use crate::text::Field;
use crate::traits::{ForeignNotation, Notation, Rules, decode};
use crate::values::{Move, MoveList, Refusal, Square, Subject};

/// Something that names a move: a [`Move`], an action id (`usize`) or move text. Sealed.
///
/// Text may run the moves of one turn together, as in `a1-a4xg7`, `c5xc3xe3` or `b2-b4 a3-a4`.
#[expect(private_bounds, reason = "the private trait seals this one")]
pub trait IntoMove: AsInput {}

pub(crate) trait AsInput {
    fn as_input(&self) -> Input<'_>;
}

#[derive(Clone, Copy)]
pub(crate) enum Input<'a> {
    Move(Move),
    Action(usize),
    Text(&'a str),
}

macro_rules! inputs {
    ($($source:ty => |$value:ident| $input:expr;)+) => {$(
        impl IntoMove for $source {}

        impl AsInput for $source {
            #[inline]
            fn as_input(&self) -> Input<'_> {
                let $value = self;
                $input
            }
        }
    )+};
}

inputs! {
    Move => |mv| Input::Move(*mv);
    usize => |action| Input::Action(*action);
    str => |text| Input::Text(text);
    String => |text| Input::Text(text);
}

impl<T: IntoMove + ?Sized> IntoMove for &T {}

impl<T: IntoMove + ?Sized> AsInput for &T {
    #[inline]
    fn as_input(&self) -> Input<'_> {
        T::as_input(self)
    }
}

impl<R: Rules> Played<R> {
    /// The form that all games share, of a move that the board allows.
    #[inline(always)]
    pub(crate) fn shared(&self, mv: R::Move) -> Move {
        Move::of(&self.position, mv)
    }

    pub(crate) fn shared_moves(&self) -> MoveList<Move> {
        self.list(
            #[inline(always)]
            |mv| self.shared(mv),
        )
    }

    pub(crate) fn actions_into(&self, actions: &mut MoveList<usize>) {
        self.list_into(
            actions,
            #[inline(always)]
            |mv| self.position.action_of(mv),
        );
    }

    pub(crate) fn parse_move(&self, text: &str) -> Result<Move, Error> {
        let mv: R::Move = text.parse()?;
        if self.position.action(mv).is_none() {
            // A move that the board does not allow has no id, and is refused in every position.
            self.check(mv).map_err(|why| IllegalMove::of(mv, why))?;
        }
        Ok(self.shared(mv))
    }

    pub(crate) fn find_move(&self, first: Square, second: Option<Square>) -> Result<Move, Error> {
        let squares = self.position.board().squares;
        let mut clicks = [Some(first), second].into_iter().flatten();
        if let Some(stray) = clicks.find(|at| !squares.contains(at)) {
            return Err(IllegalMove::saying(Refusal::OffBoard, Why::OffBoard(stray)).into());
        }
        let mv = self.position.clicked(first, second.filter(|&second| second != first));
        self.check(mv).map_err(|why| IllegalMove::of(mv, why))?;
        Ok(self.shared(mv))
    }

    pub(crate) fn accepts(&self, input: Input<'_>) -> bool {
        let single =
            |action| self.position.decode_action(action).is_some_and(|mv| self.is_legal(mv));
        match input {
            Input::Move(mv) => mv.game_id() == self.position.game_id() && single(mv.action()),
            Input::Action(action) => single(action),
            Input::Text(_) => self.resolve(input).is_ok(),
        }
    }

    pub(crate) fn play_input(&mut self, input: Input<'_>) -> Result<(), Error> {
        let mv = match input {
            Input::Move(mv) => self.adopt(mv)?,
            Input::Action(action) => decode(&self.position, action)?,
            Input::Text(_) => return self.play_all(self.resolve(input)?),
        };
        Ok(self.play(mv).map_err(|why| IllegalMove::of(mv, why))?)
    }

    pub(crate) fn play_foreign(&mut self, word: &str) -> Result<(), Error>
    where
        R: ForeignNotation<R::Move>,
    {
        let foreign = self.position.read_foreign(word);
        self.play_all(foreign.map_or_else(|| R::Move::parse_compound(word), Ok)?)
    }

    fn play_all(&mut self, moves: Vec<R::Move>) -> Result<(), Error> {
        moves
            .into_iter()
            .try_for_each(|mv| Ok(self.play(mv).map_err(|why| IllegalMove::of(mv, why))?))
    }

    #[inline(always)]
    fn adopt(&self, mv: Move) -> Result<R::Move, Error> {
        if mv.game_id() != self.position().game_id() {
            let fault = Fault::CannotPlay(mv.parts(), Why::OtherGame);
            return Err(IllegalMove::saying(Refusal::OtherGame, fault).into());
        }
        Ok(decode(self.position(), mv.action())?)
    }

    /// The moves that the input names, if they can be played one after another.
    pub(crate) fn resolve(&self, input: Input<'_>) -> Result<Vec<R::Move>, Error> {
        let moves = match input {
            Input::Move(mv) => alloc::vec![self.adopt(mv)?],
            Input::Action(action) => alloc::vec![decode(&self.position, action)?],
            Input::Text(text) => read_turn(text)?,
        };
        self.check(moves[0]).map_err(|why| IllegalMove::of(moves[0], why))?;
        // The later moves belong to the same turn, so no repetition can come between them.
        let mut position = self.position;
        for (index, &mv) in moves.iter().enumerate() {
            let is_past_the_turn = index > 0 && !turn_goes_on(&position);
            let (reason, why) = match position.is_chance() {
                true => (Refusal::DieDue, Why::DieDue),
                false => (Refusal::OutOfTurn, Why::TurnIsOver),
            };
            position.play(mv).map_err(|why| IllegalMove::of(mv, why))?;
            if is_past_the_turn {
                return Err(IllegalMove::saying(reason, Fault::CannotPlay(mv.parts(), why)).into());
            }
        }
        Ok(moves)
    }
}

/// Reads one move, or several with spaces between them.
fn read_turn<M: Notation>(text: &str) -> Result<Vec<M>, ParseError> {
    // Text with stray spaces is read whole, so that the error shows it.
    if text.split(' ').any(str::is_empty) {
        return M::parse_compound(text);
    }
    let mut moves = Vec::new();
    for word in Field::new(Subject::Move, text).split(' ') {
        moves.extend(M::parse_compound(word.text).map_err(|error| word.inside(error))?);
    }
    Ok(moves)
}

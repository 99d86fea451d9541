//! The ways to name a move: as a value, as an action id or as text.

use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Error, IllegalMove};
use crate::history::Played;
use crate::language::{Fault, Why};
use crate::traits::{Notation, Rules, decode};
use crate::values::{Move, Refusal};

/// Something that names a move: a [`Move`], an action id (`usize`) or move text. Sealed.
///
/// Text may run the moves of one turn together, as in `a1-a4xg7` or `c5xc3xe3`.
#[expect(private_bounds, reason = "the private trait seals this one")]
pub trait IntoMove: AsInput {}

pub(super) trait AsInput {
    fn as_input(&self) -> Input<'_>;
}

#[derive(Clone, Copy)]
pub(super) enum Input<'a> {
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
    #[inline(always)]
    pub(super) fn adopt(&self, mv: Move) -> Result<R::Move, Error> {
        if mv.game_id() != self.position().game_id() {
            let fault = Fault::CannotPlay(mv.parts(), Why::OtherGame);
            return Err(IllegalMove::saying(Refusal::OtherGame, fault).into());
        }
        Ok(decode(self.position(), mv.action())?)
    }

    /// The moves that the input names, if they can be played one after another.
    pub(super) fn resolve(&self, input: Input<'_>) -> Result<Vec<R::Move>, Error> {
        let moves = match input {
            Input::Move(mv) => alloc::vec![self.adopt(mv)?],
            Input::Action(action) => alloc::vec![decode(self.position(), action)?],
            Input::Text(text) => R::Move::parse_compound(text)?,
        };
        self.check(moves[0]).map_err(|why| IllegalMove::of(moves[0], why))?;
        // The later moves belong to the same turn, so no repetition can come between them.
        let mut position = *self.position();
        for &mv in &moves {
            position.play(mv).map_err(|why| IllegalMove::of(mv, why))?;
        }
        Ok(moves)
    }
}

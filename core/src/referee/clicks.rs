//! What a player means by a click, and what the player may not have meant by a move.

use alloc::string::String;

use super::state::Referee;
use crate::dynamic::each;
use crate::error::Error;
use crate::history::{Input, IntoMove};
use crate::language::{Ruling, Voice, Why};
use crate::values::{Move, Refusal, Square};

/// What a click on a square leads to. See [`Referee::click`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Click {
    /// The square to show as selected, and to pass with the next click.
    pub selected: Option<Square>,
    /// The move to play, once the clicks make one.
    pub mv: Option<Move>,
}

/// Helping a client. These calls change nothing.
impl Referee {
    /// What this seat's click on a square means, after `selected` from the click before. A refusal
    /// describes what the player tried, and the selection then stays.
    ///
    /// ```
    /// use deskovky::{Game, Referee, RefereeOptions};
    ///
    /// let referee = Referee::new(Game::new("sheepfold")?, &RefereeOptions::default())?;
    /// let first = referee.click(0, "d4".parse()?, None)?;
    /// let second = referee.click(0, "d5".parse()?, first.selected)?;
    /// assert_eq!(second.mv.unwrap().to_string(), "d4-d5");
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn click(
        &self,
        seat: usize,
        square: Square,
        selected: Option<Square>,
    ) -> Result<Click, Error> {
        self.require_turn(seat)?;
        let game = self.current();
        if game.is_chance() {
            return Err(self.refusal(Refusal::DieDue, Why::DieDue));
        }
        let legal = game.legal_moves();
        let starts = |from| legal.iter().any(|&mv| journey(mv).is_some_and(|it| it.0 == from));
        let selected = selected.filter(|&from| starts(from)).or(self.selected());
        let is_goal = legal
            .iter()
            .any(|&mv| journey(mv).is_some_and(|it| Some(it) == selected.zip(Some(square))));
        if starts(square) && !is_goal {
            let selected = if selected == Some(square) { self.selected() } else { Some(square) };
            return Ok(Click { selected, mv: None });
        }
        let piece = game.pieces().into_iter().find(|piece| piece.square == square);
        let has_journeys = legal.iter().any(|&mv| journey(mv).is_some());
        let has_others = legal.iter().any(|&mv| mv.from_square().xor(mv.to_square()).is_some());
        let mv = match (selected, piece) {
            (Some(from), _) => game.find_move(from, square)?,
            _ if !game.board().squares.contains(&square) => game.find_move(square, None)?,
            _ if has_others && (piece.is_none() || !has_journeys) => {
                game.find_move(square, None)?
            }
            (None, None) => return Err(self.refusal(Refusal::NoPiece, Ruling::ChoosePiece(square))),
            (None, Some(piece)) if piece.owner.is_some_and(|owner| owner != seat) => {
                return Err(self.refusal(Refusal::NotYourPiece, Why::OpponentsPiece(square)));
            }
            (None, Some(_)) => {
                return Err(self.refusal(Refusal::CannotMove, Ruling::CannotMove(square)));
            }
        };
        Ok(Click { selected: None, mv: Some(mv) })
    }

    /// The square of the only piece that can move, which needs no click to select it.
    pub fn selected(&self) -> Option<Square> {
        let legal = self.current().legal_moves();
        let on_board = legal.iter().filter(|mv| mv.from_square().or(mv.to_square()).is_some());
        let mut starts = on_board.map(|&mv| journey(mv).map(|(from, _)| from));
        let first = starts.next().filter(|_| !self.is_over())?;
        starts.all(|other| other == first).then_some(first)?
    }

    /// A sentence to have the player confirm before a legal move that loses a wolf, or that ends
    /// the game by repetition or the quiet limit. Any other input has none.
    pub fn warning(&self, mv: impl IntoMove) -> Option<String> {
        self.warning_in(self.current().voice(), mv.as_input())
    }
}

impl Referee {
    pub(super) fn warning_in(&self, voice: &Voice, input: Input<'_>) -> Option<String> {
        let warning = each!(&self.current().0, |game| game.warning(&game.resolve(input).ok()?));
        Some(voice.say(&warning?.into()))
    }
}

/// The squares of a move that takes two clicks.
fn journey(mv: Move) -> Option<(Square, Square)> {
    mv.from_square().zip(mv.to_square())
}

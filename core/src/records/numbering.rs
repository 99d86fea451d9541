//! Checking a record's move numbers against the game.
//!
//! People number rounds, turns or single moves, always or now and then. Any of these will do, but
//! a gap means lost moves, and what is left would often replay as another game.

use super::draft::Number;
use crate::dynamic::Game;
use crate::error::ParseError;
use crate::language::RecordFault;
use crate::values::MoveKind;

pub(super) struct Numbering {
    /// Whether the game has a start position, and so may be numbered from anywhere.
    is_free: bool,
    /// Whether anything but our own writer has numbered it.
    is_foreign: bool,
    last: Option<usize>,
    /// The last number that did not go on with a round.
    opening: Option<Opening>,
}

#[derive(Clone, Copy)]
struct Opening {
    value: usize,
    turn: usize,
    /// How many words stand before it, and how many of them after the opening before it.
    word: usize,
    span: usize,
    counts_rounds: Option<bool>,
}

pub(super) fn starts_turn(game: &Game) -> bool {
    game.history().next_back().is_none_or(|ply| ply.turn != game.turn())
}

impl Numbering {
    pub fn new(is_free: bool, is_foreign: bool) -> Self {
        Self { is_free, is_foreign, last: None, opening: None }
    }

    pub fn has_numbers(&self) -> bool {
        self.last.is_some()
    }

    /// Whether the next move opens a round that has no number yet.
    pub fn is_round_due(&self, game: &Game) -> bool {
        let opener = if self.is_free { None } else { game.history().find_map(|ply| ply.player) };
        game.turn() > 0 && starts_turn(game) && game.whose_turn() == opener.unwrap_or(0)
    }

    /// Checks the number before the word with this index. Says whether it shows that no turn is
    /// missing since the number before it, or `None` if it tells nothing of that.
    pub fn check(
        &mut self,
        number: Number,
        word: usize,
        game: &Game,
    ) -> Result<Option<bool>, ParseError> {
        let Number { value, place, .. } = number;
        if value == 1 && word > 0 && !number.goes_on && !self.has_numbers() {
            return Err(place.error(RecordFault::UnevenRounds(value)));
        }
        if let Some(last) = self.last.replace(value).or((!self.is_free).then_some(0)) {
            let round =
                game.history().next_back().map_or(0, |ply| ply.turn + 1) / game.players() + 1;
            let expected = last.saturating_add(1);
            if ![last, expected, round].contains(&value) {
                return Err(place.error(RecordFault::WrongNumber { expected, found: value }));
            }
        }
        let turn = game.turn();
        let before = self.opening.unwrap_or(Opening {
            value: if self.is_free { value } else { 1 },
            turn: 0,
            word: 0,
            span: 0,
            counts_rounds: None,
        });
        let (turns, rounds) = (turn - before.turn, value.saturating_sub(before.value));
        if number.goes_on
            || !starts_turn(game)
            || (rounds == 0 && (1..game.players()).contains(&turns))
        {
            return Ok(None);
        }
        let is_first = self.opening.is_none() && self.is_free;
        let is_whole = if is_first {
            turn < game.players()
        } else {
            Some(turns) == rounds.checked_mul(game.players())
        };
        let (span, counts_rounds) =
            (word - before.word, (turn > 0 && !is_first).then_some(is_whole));
        self.opening = Some(Opening { value, turn, word, span, counts_rounds });
        // Only a placement can be either player's, so elsewhere a lost move shows by itself.
        let is_placing =
            game.history().next_back().is_some_and(|ply| ply.mv.kind() == MoveKind::Place);
        let changes_step = before.counts_rounds == Some(!is_whole) && span != before.span;
        let goes_back = rounds == 0 && turns > 0;
        if (self.is_foreign && is_placing && !self.is_free && (changes_step || goes_back))
            || (number.follows_prose && !is_whole)
        {
            return Err(place.error(RecordFault::UnevenRounds(value)));
        }
        Ok(Some(is_whole))
    }
}

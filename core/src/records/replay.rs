//! Playing the words of a line, so that every move is checked.

use alloc::format;
use alloc::vec::Vec;

use super::draft::{Draft, Line, Located, Number, Word};
use super::limits::{MAX_MOVES, TOO_MANY_MOVES};
use super::numbering::{Numbering, starts_turn};
use super::spelling::plain;
use super::{concessions, sanmill};
use crate::dynamic::Game;
use crate::error::{Error, ParseError};
use crate::language::RecordFault;
use crate::values::{EndReason, MAX_PLAYERS, MoveKind, Refusal};

/// Why a line does not play through under one spec.
pub(super) struct Failure {
    pub error: ParseError,
    /// How far it came: 0 if the game did not start, and then one more for each word.
    pub progress: usize,
    /// Whether one of the draw rules ended the game before the record did.
    pub drawn_early: bool,
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self { error, progress: 0, drawn_early: false }
    }
}

/// What playing a line has shown about its words.
pub(super) struct Trail {
    /// The length of the history before the first word, and after each.
    pub ends: Vec<usize>,
    /// The words with a move number, and whether it shows that no turn is missing before it.
    numbers: Vec<(usize, bool)>,
}

impl Trail {
    /// Whether the next move number leaves no room for more moves before this word.
    pub fn is_confirmed(&self, word: usize) -> bool {
        let next = self.numbers.partition_point(|&(numbered, _)| numbered < word);
        self.numbers.get(next).is_some_and(|&(_, is_whole)| is_whole)
    }
}

impl Draft {
    /// Plays the words of a line. Only the main line has its `numbering` checked.
    pub(super) fn play_line(
        &self,
        line: &Line,
        mut numbering: Option<Numbering>,
        game: &mut Game,
    ) -> Result<Trail, Failure> {
        let mut trail = Trail { ends: alloc::vec![game.history().len()], numbers: Vec::new() };
        let mut authors = [None; MAX_PLAYERS];
        let mut waiting = line.concessions.iter().peekable();
        for index in 0..=line.words.len() {
            while let Some(&(concession, place)) = waiting.next_if(|(next, _)| next.after == index)
            {
                concessions::repeat(concession, game).map_err(|error| {
                    place.refusal(
                        error.reason(),
                        RecordFault::BadMove { written: None, cause: error.cause() },
                    )
                })?;
            }
            let Some(word) = line.words.get(index) else { break };
            let bare = self.bare_number(word, line.words.get(index + 1), game);
            let mut step = || {
                if let Some(numbering) = &mut numbering {
                    let is_whole = check_numbers(
                        word,
                        bare,
                        &line.words[index + 1..],
                        index,
                        numbering,
                        game,
                    )?;
                    if bare.is_none() {
                        check_author(word, &mut authors, game)?;
                    }
                    trail.numbers.extend(
                        is_whole.map(|is_whole| (index + usize::from(bare.is_some()), is_whole)),
                    );
                }
                if bare.is_some() { Ok(()) } else { play_word(&word.written, game) }
            };
            if let Err(error) = step() {
                let reason = game.outcome().map(|outcome| outcome.reason());
                let drawn = matches!(reason, Some(EndReason::NoProgress | EndReason::Repetition));
                let drawn_early = drawn && error.reason() == Some(Refusal::GameOver);
                return Err(Failure { error, progress: index + 1, drawn_early });
            }
            trail.ends.push(game.history().len());
        }
        Ok(trail)
    }

    /// The word as a move number without a dot. Among named squares a number is one, unless it is
    /// the throw that is due.
    fn bare_number(&self, word: &Word, next: Option<&Word>, game: &Game) -> Option<Number> {
        let Located { text, place } = &word.written;
        let value =
            Some(text).filter(|text| self.names_squares && text.starts_with(char::is_numeric));
        let value = plain(value?).parse().ok()?;
        let throw_follows = next.is_some_and(|next| plain(&next.written.text).starts_with("roll"));
        (!game.is_chance() || throw_follows).then_some(Number {
            value,
            place: *place,
            goes_on: false,
            follows_prose: false,
        })
    }
}

/// Checks the number before a word, or the word itself if it is a `bare` one.
fn check_numbers(
    word: &Word,
    bare: Option<Number>,
    rest: &[Word],
    index: usize,
    numbering: &mut Numbering,
    game: &Game,
) -> Result<Option<bool>, ParseError> {
    let Located { text, place } = &word.written;
    let is_numbered = numbering.has_numbers();
    if bare.is_some() {
        // Numbers without dots count from the first move on, and stand where no other does.
        let has_other = word.number.or(rest.first().and_then(|next| next.number)).is_some();
        if has_other || (!is_numbered && index > 0) {
            return Err(place.error(RecordFault::NumberAmongSquares(text.clone())));
        }
    } else if word.is_stray && is_numbered && numbering.is_round_due(game) {
        return Err(place.error(RecordFault::MovesOrText(text.clone())));
    }
    word.number.or(bare).map_or(Ok(None), |number| numbering.check(number, index, game))
}

/// Checks that a turn is written under the label, or in the column, of the player to move.
fn check_author<'a>(
    word: &'a Word,
    authors: &mut [Option<&'a str>],
    game: &Game,
) -> Result<(), ParseError> {
    let is_due = starts_turn(game) && game.outcome().is_none();
    let is_mover = |author| {
        let is_new = !authors.contains(&Some(author));
        authors[game.whose_turn()].replace(author).map_or(is_new, |known| known == author)
    };
    let is_right_side = word.side.is_none_or(|side| side == game.whose_turn());
    if !is_due || (is_right_side && word.author.as_deref().is_none_or(is_mover)) {
        return Ok(());
    }
    Err(word.written.place.error(RecordFault::OutOfTurn(word.written.text.clone())))
}

fn play_word(Located { text, place }: &Located, game: &mut Game) -> Result<(), ParseError> {
    let mut word = plain(text);
    word = sanmill::read_move(&word).unwrap_or(word);
    // A mark may cut a chain of jumps in two, as in `c5xc3!xe3`.
    if word.starts_with('x')
        && let Some(last) = game.history().next_back().filter(|ply| ply.turn == game.turn())
        && let (MoveKind::Jump, Some(square)) = (last.mv.kind(), last.mv.to_square())
    {
        word = format!("{square}{word}");
    }
    let Err(error) = game.play_foreign(&word) else {
        return if game.history().len() > MAX_MOVES {
            Err(place.error(TOO_MANY_MOVES))
        } else {
            Ok(())
        };
    };
    // The game's own error names the word already, if that is one move in our notation.
    let is_whole = match &error {
        Error::Parse(_) => !word.contains(['-', 'x', '>', '*', '@']) && !word.starts_with("roll"),
        _ => game.parse_move(text).is_ok(),
    };
    let written = (!is_whole || word != *text).then(|| text.clone());
    Err(place.refusal(error.reason(), RecordFault::BadMove { written, cause: error.cause() }))
}

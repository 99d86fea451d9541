//! Giving each remark of a draft to its move.
//!
//! This walks a line that has been played from its end to its start, undoing as it goes, so that
//! every remark is met in its own position and no game is copied.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::concessions;
use super::draft::{Draft, Line, Remark};
use super::notes::{Notes, Variation};
use super::numbering::starts_turn;
use super::replay::Trail;
use super::spelling::plain;
use crate::dynamic::Game;
use crate::error::ParseError;
use crate::language::RecordFault;
use crate::values::Move;

/// How many of the game's moves must fit after a doubtful text for the doubt to stand.
const LOOKAHEAD: usize = 8;

/// Undoes moves until so many are left.
pub(super) fn rewind(game: &mut Game, moves: usize) {
    while game.history().len() > moves && game.undo().is_ok() {}
}

fn moves_from(game: &Game, start: usize) -> Vec<Move> {
    game.history().skip(start).map(|ply| ply.mv).collect()
}

impl Draft {
    /// The notes of a line that `game` has just played, leaving `trail`.
    pub(super) fn annotate(
        &self,
        line: &Line,
        trail: &Trail,
        game: &mut Game,
    ) -> Result<Notes, ParseError> {
        let start = trail.ends[0];
        let moves = moves_from(game, start);
        let (mut notes, mut next_doubt) = (Notes::default(), game.history().len());
        // The last move number before each remark.
        let mut last_numbers = alloc::vec![None];
        for word in &line.words {
            last_numbers
                .push(word.number.map(|it| it.value).or(last_numbers[last_numbers.len() - 1]));
        }
        for (word, remark) in line.remarks.iter().rev() {
            let at = trail.ends[*word];
            rewind(game, at);
            let (text, doubt, is_kept): (_, Vec<&str>, _) = match remark {
                Remark::Mark(mark) if at > start => {
                    notes.add_mark(at, mark.clone());
                    continue;
                }
                Remark::Mark(mark) => (self.start.mark(mark), Vec::new(), true),
                Remark::Comment { text, doubt, .. } => {
                    let doubt = doubt.iter().map(String::as_str).collect();
                    (text.clone(), doubt, self.title != Some(text.place))
                }
                Remark::Variation { line, place, source, is_doubtful } => {
                    let word_start =
                        trail.ends[..*word].iter().rev().take(2).find(|&&end| end < at);
                    let first_number =
                        line.words.first().and_then(|word| word.number).map(|it| it.value);
                    let ahead = first_number.filter(|&number| Some(number) > last_numbers[*word]);
                    let branches = branches(game, word_start.copied(), start, ahead);
                    // Words such as `(takes d6)` may be what finishes the turn.
                    let is_unfinished = start == 0 && !starts_turn(game) && !game.is_chance();
                    let is_doubtful = *is_doubtful || is_unfinished;
                    let doubt =
                        line.words.iter().filter(|_| is_doubtful).map(|it| &*it.written.text);
                    match (self.variation(line, &branches, &moves[..at - start], game)?, source) {
                        (Ok((number, variation)), _) => {
                            notes.add_variation(number, variation);
                            continue;
                        }
                        (Err(error), None) => {
                            return Err(error.unwrap_or(place.error(RecordFault::BadNote)));
                        }
                        (Err(_), Some((source, has_moves))) => (
                            place.mark(as_comment(&self.source[source.clone()], *has_moves)),
                            doubt.collect(),
                            true,
                        ),
                    }
                }
            };
            if !doubt.is_empty() {
                let following = &moves[at - start..next_doubt - start];
                if !trail.is_confirmed(*word) && self.could_be_next(&doubt, following, game) {
                    return Err(text.place.error(RecordFault::MovesOrText(text.text)));
                }
                next_doubt = at;
            }
            if is_kept && (!text.text.is_empty() || matches!(remark, Remark::Comment { .. })) {
                notes.add_comment(at, text.text);
            }
        }
        notes.reverse();
        Ok(notes)
    }

    /// Plays a variation from the first branch that fits, and gives the number of the move that it
    /// replaces, or else its first fault. `played` is the line around it so far.
    fn variation(
        &self,
        line: &Line,
        branches: &[usize],
        played: &[Move],
        game: &mut Game,
    ) -> Result<Result<(usize, Variation), Option<ParseError>>, ParseError> {
        let (at, conceded, mut fault) = (game.history().len(), game.concessions(), None);
        for &branch in branches {
            rewind(game, branch);
            let found = match self.play_line(line, None, game) {
                Ok(trail) if game.history().len() > branch => {
                    let moves = moves_from(game, branch);
                    Some(Variation { moves, notes: self.annotate(line, &trail, game)? })
                }
                failed => {
                    fault = fault.or(failed.err().map(|failure| failure.error));
                    None
                }
            };
            rewind(game, branch);
            for &mv in &played[played.len() - (at - branch)..] {
                let again = game.play(mv).and_then(|()| concessions::catch_up(&conceded, game));
                again.expect("this was played here before");
            }
            if let Some(variation) = found {
                return Ok(Ok((branch + 1, variation)));
            }
        }
        Ok(Err(fault))
    }

    /// Whether some of a note's moves could be the game's next ones, with `following` after them.
    fn could_be_next(&self, doubt: &[&str], following: &[Move], game: &mut Game) -> bool {
        let at = game.history().len();
        let fits = doubt.iter().any(|word| {
            let word = plain(word);
            let is_number =
                self.names_squares && !game.is_chance() && word.parse::<usize>().is_ok();
            // A removal may be told in words, with its bare square.
            let mut spellings = [format!("x{word}"), word].into_iter();
            if is_number || !spellings.any(|word| game.play_foreign(&word).is_ok()) {
                return false;
            }
            let with_word = game.history().len();
            let fits = following.iter().take(LOOKAHEAD).all(|&mv| game.play(mv).is_ok());
            rewind(game, with_word);
            fits
        });
        rewind(game, at);
        fits
    }
}

/// Where a variation may leave its line, as a count of moves. PGN puts it after the word that it
/// replaces, and people also after the last move of that word, or after the whole turn.
fn branches(
    game: &Game,
    word_start: Option<usize>,
    line_start: usize,
    ahead: Option<usize>,
) -> Vec<usize> {
    /// No turn is longer, and a file must not make this search long.
    const LONGEST_TURN: usize = 64;
    let (Some(word_start), Some(last)) = (word_start, game.history().next_back()) else {
        return Vec::new();
    };
    // Its number says that it goes on from here, and replaces nothing.
    if ahead.is_some_and(|number| number > last.turn / game.players() + 1) {
        return Vec::new();
    }
    let at = game.history().len();
    let turn =
        game.history().rev().take(LONGEST_TURN).take_while(|ply| ply.turn == last.turn).count();
    let mut branches = alloc::vec![word_start, at - 1, line_start.max(at - turn)];
    branches.dedup();
    branches
}

/// The text of brackets that hold no variation. Around moves, the brackets say what they were.
fn as_comment(text: &str, has_moves: bool) -> String {
    if has_moves { format!("({})", text.trim()) } else { text.trim().into() }
}

//! Giving each remark of a draft to its move.
//!
//! This walks a line that has been played from its end to its start, undoing as it goes, so that
//! every remark is met in its own position and no game is copied.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::concessions;
use super::draft::{Draft, Line, Located, Remark};
use super::notes::{Notes, Variation};
use super::read::{Kind, plain, words};
use super::replay::Trail;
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
        for (word, remark) in line.remarks.iter().rev() {
            let at = trail.ends[*word];
            rewind(game, at);
            let (text, is_doubtful, is_kept) = match remark {
                Remark::Mark(mark) if at > start => {
                    notes.add_mark(at, mark.clone());
                    continue;
                }
                Remark::Mark(mark) => (self.start.mark(mark), false, true),
                Remark::Comment { text, is_doubtful, is_title } => {
                    (text.clone(), *is_doubtful, !(*is_title && self.has_title))
                }
                Remark::Variation { line, place, source, ahead, is_doubtful } => {
                    let word_start =
                        trail.ends[..*word].iter().rev().take(2).find(|&&end| end < at);
                    let branches = branches(game, word_start.copied(), start, *ahead);
                    match (self.variation(line, &branches, &moves[..at - start], game)?, source) {
                        (Ok((number, variation)), _) => {
                            notes.add_variation(number, variation);
                            continue;
                        }
                        (Err(error), None) => {
                            return Err(error.unwrap_or(place.error(RecordFault::BadNote)));
                        }
                        (Err(_), Some(source)) => (
                            place.mark(as_comment(self.source[source.clone()].trim())),
                            *is_doubtful,
                            true,
                        ),
                    }
                }
            };
            if is_doubtful {
                if !trail.is_confirmed(*word) {
                    self.check_doubt(&text, &moves[at - start..next_doubt - start], game)?;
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

    /// Refuses a text whose moves could be the game's next ones, with `following` after them.
    fn check_doubt(
        &self,
        text: &Located,
        following: &[Move],
        game: &mut Game,
    ) -> Result<(), ParseError> {
        let at = game.history().len();
        let all: Vec<_> = words(&text.text).filter(|(kind, _)| *kind != Kind::Mark).collect();
        let runs = all.split(|(kind, _)| !kind.may_be_move() && !matches!(kind, Kind::Number(_)));
        for run in
            runs.chain([&all[..]]).filter(|run| self.may_be_next(run, game)).collect::<Vec<_>>()
        {
            let mut moves = run.iter().filter(|(kind, _)| kind.may_be_move());
            let fits = moves.all(|&(kind, word)| {
                let is_number =
                    matches!(kind, Kind::Bare(_)) && self.names_squares && !game.is_chance();
                is_number || game.play_foreign(&plain(word)).is_ok()
            });
            let fits = fits
                && game.history().len() > at
                && following.iter().take(LOOKAHEAD).all(|&mv| game.play(mv).is_ok());
            rewind(game, at);
            if fits {
                return Err(text.place.error(RecordFault::MovesOrText(text.text.clone())));
            }
        }
        Ok(())
    }

    /// Sorts out what is written unlike the game's moves: a number of the past, a lone number, and
    /// a lone `A1` among small letters.
    fn may_be_next(&self, run: &[(Kind, &str)], game: &Game) -> bool {
        let has_capital = |word: &str| word.contains(|c: char| c.is_ascii_uppercase());
        let in_capitals =
            self.line.words.first().is_none_or(|word| has_capital(&word.written.text));
        let mut moves = run.iter().filter(|(kind, _)| kind.may_be_move());
        let is_past = matches!(run.first(), Some(&(Kind::Number(number), _)) if number <= game.turn() / game.players());
        match (moves.next(), moves.next()) {
            (None, _) | (Some((Kind::Bare(_), _)), None) => false,
            (Some((_, word)), None) if has_capital(word) && !in_capitals => false,
            _ => !is_past,
        }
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
fn as_comment(text: &str) -> String {
    let has_moves =
        words(text).any(|(kind, _)| kind.may_be_move() || matches!(kind, Kind::Number(_)));
    if has_moves { format!("({text})") } else { text.into() }
}

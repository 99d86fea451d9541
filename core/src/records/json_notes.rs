//! The serde form of a record's notes.
//!
//! Variations are listed side by side and name the line that they leave, as many JSON readers
//! refuse the depth that nesting them would take.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::draft::{Line, Located, Place, Remark};
use super::limits::{MAX_DEPTH, TOO_DEEP};
use super::notes::Notes;
use super::spelling::check_mark;
use crate::bits::sort_by_key;
use crate::error::ParseError;
use crate::language::RecordFault;

/// Line 0 is the game, and line `n` is the `n`-th variation.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "T: Deserialize<'de>"))]
pub(super) struct Annotations<T> {
    #[serde(default = "Vec::new")]
    notes: Vec<Note<T>>,
    #[serde(default = "Vec::new")]
    variations: Vec<Variation<T>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "T: Deserialize<'de>"))]
struct Note<T> {
    #[serde(default)]
    line: usize,
    #[serde(rename = "move")]
    number: usize,
    #[serde(default = "Vec::new")]
    marks: Vec<T>,
    #[serde(default = "Vec::new")]
    comments: Vec<T>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Variation<T> {
    #[serde(default)]
    line: usize,
    #[serde(rename = "move")]
    number: usize,
    moves: Vec<T>,
}

impl Annotations<String> {
    pub fn of(notes: &Notes) -> Self {
        let mut all = Self { notes: Vec::new(), variations: Vec::new() };
        all.list(notes, 0);
        all
    }

    fn list(&mut self, notes: &Notes, line: usize) {
        for (number, note) in notes.iter() {
            let (marks, comments) = (note.marks.clone(), note.comments.clone());
            if !marks.is_empty() || !comments.is_empty() {
                self.notes.push(Note { line, number, marks, comments });
            }
            for variation in &note.variations {
                let moves = variation.moves.iter().map(ToString::to_string).collect();
                self.variations.push(Variation { line, number, moves });
                self.list(&variation.notes, self.variations.len());
            }
        }
    }
}

/// A line, the moves before it, its depth, and the line and the word that it is a variation of.
struct Branch {
    line: Line,
    start: usize,
    depth: usize,
    parent: (usize, usize),
}

impl<T> Annotations<T> {
    /// Puts each note among the remarks of its line. `place` is that of the whole record.
    pub fn add_to(
        self,
        game: &mut Line,
        place: Place,
        locate: &mut impl FnMut(T) -> Result<Located, ParseError>,
    ) -> Result<(), ParseError> {
        let mut lines =
            alloc::vec![Branch { line: core::mem::take(game), start: 0, depth: 0, parent: (0, 0) }];
        // How many words of a line come up to this move, which must be `first` at least.
        let words = |lines: &[Branch], line: usize, number: usize, first: usize| {
            let branch = lines.get(line);
            let words = branch.and_then(|it| {
                number
                    .checked_sub(it.start)
                    .filter(|words| (first..=it.line.words.len()).contains(words))
            });
            words.ok_or_else(|| place.error(RecordFault::BadNote))
        };
        for Variation { line, number, moves } in self.variations {
            let (parent, depth) = ((line, words(&lines, line, number, 1)?), lines[line].depth + 1);
            if depth > MAX_DEPTH {
                return Err(place.error(TOO_DEEP));
            }
            lines.push(Branch { line: Line::of(moves, locate)?, start: number - 1, depth, parent });
        }
        let mut notes = Vec::new();
        for Note { line, number, marks, comments } in self.notes {
            let word = words(&lines, line, number, usize::from(!marks.is_empty()))?;
            for mark in marks {
                let Located { text, place } = locate(mark)?;
                check_mark(&text).map_err(|fault| place.error(fault))?;
                notes.push((line, word, Remark::Mark(text)));
            }
            for comment in comments {
                notes.push((line, word, Remark::comment(locate(comment)?)));
            }
        }
        // The lines are closed from the last to the first, so all remarks are gathered backwards.
        for (line, word, remark) in notes.into_iter().rev() {
            lines[line].line.remarks.push((word, remark));
        }
        while let Some(Branch { mut line, parent: (parent, word), .. }) = lines.pop() {
            line.remarks.reverse();
            sort_by_key(&mut line.remarks, |&(word, _)| [i32::try_from(word).unwrap_or(i32::MAX)]);
            match lines.get_mut(parent) {
                Some(parent) => parent.line.remarks.push((
                    word,
                    Remark::Variation { line, place, source: None, is_doubtful: false },
                )),
                None => *game = line,
            }
        }
        Ok(())
    }
}

//! What is said about the moves of a line.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::tags::written_len;
use crate::values::Move;

/// The most bytes that a move takes in either format, with its share of the move numbers.
pub(super) const MOVE_SIZE: usize = 16;
/// The same for what JSON puts around a note or a variation, and around one text.
pub(super) const NOTE_SIZE: usize = 64;
const TEXT_SIZE: usize = 8;

pub(super) fn text_size(text: &str) -> usize {
    TEXT_SIZE + written_len(text)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Note {
    pub marks: Vec<String>,
    pub comments: Vec<String>,
    pub variations: Vec<Variation>,
}

/// Moves that could have been played instead of one move and those after it.
#[derive(Clone, Debug)]
pub(super) struct Variation {
    pub moves: Vec<Move>,
    pub notes: Notes,
}

/// The notes of a line, each under the number of moves from the game's start to its place.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    notes: BTreeMap<usize, Note>,
    /// The most bytes that they take when written.
    size: usize,
}

impl Note {
    fn size(&self) -> usize {
        let texts = self.marks.iter().chain(&self.comments).map(|text| text_size(text));
        NOTE_SIZE + texts.chain(self.variations.iter().map(Variation::size)).sum::<usize>()
    }
}

impl Variation {
    pub fn size(&self) -> usize {
        NOTE_SIZE + MOVE_SIZE * self.moves.len() + self.notes.size
    }

    /// 1 if it has no variations of its own.
    pub fn depth(&self) -> usize {
        let inner = self.notes.iter().flat_map(|(_, note)| &note.variations);
        1 + inner.map(Self::depth).max().unwrap_or(0)
    }
}

impl Notes {
    pub fn get(&self, number: usize) -> Option<&Note> {
        self.notes.get(&number)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (usize, &Note)> {
        self.notes.iter().map(|(&number, note)| (number, note))
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn add_mark(&mut self, number: usize, mark: String) {
        self.grow(number, text_size(&mark)).marks.push(mark);
    }

    pub fn add_comment(&mut self, number: usize, comment: String) {
        self.grow(number, text_size(&comment)).comments.push(comment);
    }

    pub fn add_variation(&mut self, number: usize, variation: Variation) {
        self.grow(number, variation.size()).variations.push(variation);
    }

    fn grow(&mut self, number: usize, bytes: usize) -> &mut Note {
        self.size += bytes + if self.notes.contains_key(&number) { 0 } else { NOTE_SIZE };
        self.notes.entry(number).or_default()
    }

    /// Turns every list around, for notes that were added from the last to the first.
    pub fn reverse(&mut self) {
        for Note { marks, comments, variations } in self.notes.values_mut() {
            marks.reverse();
            comments.reverse();
            variations.reverse();
        }
    }

    pub fn remove(&mut self, number: usize) {
        self.size -= self.notes.remove(&number).map_or(0, |note| note.size());
    }

    pub fn take_variations(&mut self, number: usize) -> Vec<Variation> {
        let Some(note) = self.notes.get_mut(&number) else { return Vec::new() };
        let taken = core::mem::take(&mut note.variations);
        self.size -= taken.iter().map(Variation::size).sum::<usize>();
        if note.marks.is_empty() && note.comments.is_empty() {
            self.remove(number);
        }
        taken
    }

    /// Takes away the notes from this number on.
    pub fn split_off(&mut self, number: usize) -> Self {
        let notes = self.notes.split_off(&number);
        let size = notes.values().map(Note::size).sum();
        self.size -= size;
        Self { notes, size }
    }
}

//! Reading and adding a record's comments, marks and variations.

use alloc::string::String;
use alloc::vec::Vec;

use super::limits::{MAX_DEPTH, TOO_DEEP};
use super::notes::{NOTE_SIZE, Notes, Variation, text_size};
use super::record::Record;
use super::spelling::check_mark;
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::RecordFault;

/// Notes on the moves.
///
/// Each call takes the `number` of a move, which counts the moves of the game's history from 1.
/// A comment at 0 stands before the first move. Past the last move there is nothing to read, and
/// adding fails. So does adding more than a record has room for.
///
/// ```
/// use deskovky::Record;
///
/// let mut record = Record::parse("1. d2 d6 2. f4!? {bold} (2. b4 f4)", None)?;
/// assert_eq!((&*record.marks(3)[0], &*record.comments(3)[0]), ("!?", "bold"));
///
/// let mut other = record.variations(3).next().unwrap().into_game();
/// other.undo()?;
/// other.undo()?;
/// other.play("f6")?;
/// record.add_variation(3, &Record::new(other)?)?;
/// assert!(record.to_string().contains("2. f4!? {bold} (2. b4 f4) (2. f6)"));
/// # Ok::<(), deskovky::Error>(())
/// ```
impl Record {
    /// The numbers of the moves that have a comment, a mark or a variation, in order.
    pub fn annotated(&self) -> impl ExactSizeIterator<Item = usize> {
        self.notes.iter().map(|(number, _)| number)
    }

    /// The comments after a move.
    pub fn comments(&self, number: usize) -> &[String] {
        self.notes.get(number).map_or(&[], |note| &note.comments)
    }

    /// The marks of a move, as they were written: `!?`, `$2` or `+-`.
    pub fn marks(&self, number: usize) -> &[String] {
        self.notes.get(number).map_or(&[], |note| &note.marks)
    }

    /// What could have been played instead of a move. Each is a record with its own notes and no
    /// tags, whose game runs from the start to the end of the variation.
    pub fn variations(&self, number: usize) -> impl ExactSizeIterator<Item = Self> {
        let variations = self.notes.get(number).map_or(&[][..], |note| &note.variations);
        Opened { record: self, number, variations: variations.iter() }
    }

    /// Adds a comment, which may be any text.
    pub fn add_comment(&mut self, number: usize, text: &str) -> Result<(), Error> {
        self.check_note(number, 0, text_size(text))?;
        self.notes.add_comment(number, text.into());
        Ok(())
    }

    /// Adds a mark: `!`, `?`, `!!`, `??`, `!?`, `?!`, a PGN glyph such as `$14`, or a sign of the
    /// balance such as `=` or `+-`.
    pub fn add_mark(&mut self, number: usize, mark: &str) -> Result<(), Error> {
        check_mark(mark)?;
        self.check_note(number, 1, text_size(mark))?;
        self.notes.add_mark(number, mark.into());
        Ok(())
    }

    /// Adds the moves of `line` from `number` on, with their notes, as a variation of that move.
    /// Its game must have the same options and start, and the same moves before that one.
    pub fn add_variation(&mut self, number: usize, line: &Self) -> Result<(), Error> {
        self.check_note(number, 1, 0)?;
        let conceded = self.game.concessions().into_iter().filter(|it| it.after < number);
        if shared_moves(&self.game, &line.game) < Some(number - 1)
            || line.game.history().len() < number
            || !conceded.eq(line.game.concessions())
        {
            return Err(RecordFault::NoBranch(number).into());
        }
        let mut notes = line.notes.clone().split_off(number);
        // A comment that this record has there too is not about the variation.
        let opening = line.comments(number - 1).iter();
        for comment in opening.filter(|comment| !self.comments(number - 1).contains(comment)) {
            notes.add_comment(number - 1, comment.clone());
        }
        let moves: Vec<_> = line.game.history().skip(number - 1).map(|ply| ply.mv).collect();
        let variation = Variation { moves, notes };
        if variation.depth() > MAX_DEPTH {
            return Err(TOO_DEEP.into());
        }
        self.check_note(number, 1, variation.size())?;
        self.notes.add_variation(number, variation);
        Ok(())
    }

    /// Takes away a move's comments, marks and variations.
    pub fn remove_notes(&mut self, number: usize) {
        self.notes.remove(number);
    }

    /// Replaces the notes with those that `other` has on the moves that both games share from the
    /// start. The rest is left behind, so no note ends up on another move.
    pub fn copy_notes(&mut self, other: &Self) -> Result<(), Error> {
        let mut notes = other.notes.clone();
        notes.split_off(shared_moves(&self.game, &other.game).map_or(0, |shared| shared + 1));
        let old = core::mem::replace(&mut self.notes, notes);
        Ok(self.check_room(0).inspect_err(|_| self.notes = old)?)
    }

    /// Puts another game in the record, such as its own after more moves or an undo. The tags stay,
    /// the declared result goes, and the notes stay as in [`copy_notes`](Self::copy_notes). A guess
    /// stays a guess unless the game has another spec.
    pub fn set_game(&mut self, game: Game) -> Result<(), Error> {
        let mut next = Self { tags: self.tags.clone(), ..Self::new(game)? };
        next.follow(self)?;
        *self = next;
        Ok(())
    }

    /// Takes over the notes and the origin of an earlier state of this record.
    #[doc(hidden)]
    pub fn follow(&mut self, earlier: &Self) -> Result<(), Error> {
        self.copy_notes(earlier)?;
        self.origin = earlier.origin.clone();
        if self.game.full_spec() != earlier.game.full_spec() {
            self.origin.candidates.clear();
        }
        Ok(())
    }

    fn check_note(&self, number: usize, first: usize, bytes: usize) -> Result<(), RecordFault> {
        let last = self.game.history().len();
        if !(first..=last).contains(&number) {
            return Err(RecordFault::NoSuchMove { number, moves: last });
        }
        self.check_room(NOTE_SIZE + bytes)
    }
}

/// How many moves two games share from their start, if that is the same.
fn shared_moves(one: &Game, other: &Game) -> Option<usize> {
    let is_same =
        one.full_spec() == other.full_spec() && one.start_position() == other.start_position();
    let moves = one.history().zip(other.history()).take_while(|(a, b)| a == b).count();
    let conceded = [one.concessions(), other.concessions()];
    let shared = conceded[0].iter().zip(&conceded[1]).take_while(|(a, b)| a == b).count();
    let parting = conceded.iter().filter_map(|all| all.get(shared)).map(|next| next.after);
    is_same.then(|| parting.fold(moves, usize::min))
}

/// Variations as records. Only those that are asked for are played out.
struct Opened<'a> {
    record: &'a Record,
    number: usize,
    variations: core::slice::Iter<'a, Variation>,
}

impl Iterator for Opened<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<Record> {
        let Variation { moves, notes } = self.variations.nth(n)?;
        let mut game = self.record.game.clone();
        super::annotate::rewind(&mut game, self.number - 1);
        moves
            .iter()
            .for_each(|&mv| game.play(mv).expect("a variation was checked when it was added"));
        Some(Record {
            game,
            tags: Vec::new(),
            notes: Notes::clone(notes),
            declared_result: None,
            origin: self.record.origin.clone(),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.variations.size_hint()
    }
}

impl ExactSizeIterator for Opened<'_> {}

//! Writing the text record.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::annotate::rewind;
use super::draft::VERSION;
use super::notes::{Note, Notes};
use super::record::Record;
use super::tags::{self, Own};
use super::{concessions, sanmill, specs};
use crate::dynamic::Game;
use crate::error::Error;
use crate::history::{Concession, Ply};

impl Game {
    /// The text record. Loading it gives this game again, in mid-turn too. Fails as
    /// [`Record::new`] does.
    ///
    /// An unfinished game with dice leaves out its seed, which tells the future throws.
    /// [`Record::with_seed`] keeps it.
    ///
    /// ```
    /// use deskovky::{Game, Record};
    ///
    /// let mut game = Game::new("wild-kingdom")?;
    /// game.play("b2-e5")?;
    /// assert!(!game.record()?.contains("Seed"));
    ///
    /// let mut loaded = Game::from_record(Record::with_seed(game.clone())?.to_string(), None)?;
    /// assert_eq!(loaded.roll()?, game.roll()?);
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn record(&self) -> Result<String, Error> {
        Ok(Record::new(self.clone())?.to_string())
    }
}

/// Writes the text record: the tags, an empty line, a round of moves to a line, and the result.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, result) = (&self.game, self.result());
        tags::write(f, Own::Version.name(), &VERSION.to_string())?;
        let is_known = self.require_known_game().is_ok();
        if is_known {
            tags::write(f, Own::Spec.name(), &game.full_spec())?;
            // Standing above the position tells these from free tags of the same names.
            for (name, value) in sanmill::tags(game).iter().filter(|tag| self.tag(tag.0).is_none())
            {
                tags::write(f, name, value)?;
            }
        }
        // The usual start would give a guess away by the men in hand.
        if is_known || specs::is_set_up(game) {
            tags::write(f, Own::Position.name(), &game.start_position())?;
        }
        if self.has_seed() {
            tags::write(f, Own::Seed.name(), &game.seed().to_string())?;
        }
        self.tags().try_for_each(|(name, value)| tags::write(f, name, value))?;
        tags::write(f, Own::Result.name(), &result)?;

        // Variations are numbered by playing them, in a copy that follows the writing.
        let has_variations = self.notes.iter().any(|(_, note)| !note.variations.is_empty());
        let mut copy = has_variations.then(|| game.clone());
        copy.iter_mut().for_each(|copy| rewind(copy, 0));
        let opener = game.history().find_map(|ply| ply.player).unwrap_or(0);
        let rounds = Rounds { players: game.players(), opener, round: 0, last: None };
        Writer { f, copy, conceded: game.concessions() }.line(
            game.history(),
            0,
            &self.notes,
            rounds,
            false,
        )?;
        writeln!(f, "\n{result}")
    }
}

/// Counts the rounds. One ends when the order of players wraps, which stays true after some have
/// left.
#[derive(Clone, Copy)]
struct Rounds {
    players: usize,
    opener: usize,
    round: usize,
    /// The last turn, and the seat of its player counted from the opener's.
    last: Option<(usize, usize)>,
}

impl Rounds {
    /// Goes on to a move, and says whether it opens a round.
    fn opens(&mut self, ply: Ply) -> bool {
        if self.last.is_some_and(|(turn, _)| turn == ply.turn) {
            return false;
        }
        let seat =
            ply.player.map_or(0, |player| (player + self.players - self.opener) % self.players);
        let opens = self.last.replace((ply.turn, seat)).is_none_or(|(_, last)| seat <= last);
        self.round += usize::from(opens);
        opens
    }
}

struct Writer<'a, 'f> {
    f: &'a mut fmt::Formatter<'f>,
    copy: Option<Game>,
    conceded: Vec<Concession>,
}

impl Writer<'_, '_> {
    /// Writes the moves after the first `start`. In brackets they stay on one line.
    fn line(
        &mut self,
        plies: impl Iterator<Item = Ply>,
        start: usize,
        notes: &Notes,
        mut rounds: Rounds,
        in_brackets: bool,
    ) -> fmt::Result {
        let mut gap = if in_brackets { "" } else { "\n" };
        for comment in notes.get(start).iter().flat_map(|note| &note.comments) {
            self.f.write_str(gap)?;
            tags::write_comment(self.f, comment)?;
            gap = if in_brackets { " " } else { "\n" };
        }
        if !in_brackets {
            self.concessions(0, "\n")?;
        }
        for (number, ply) in (start + 1..).zip(plies) {
            let before = rounds;
            if rounds.opens(ply) {
                write!(self.f, "{gap}{}.", rounds.round)?;
            } else if number == start + 1 {
                write!(self.f, "{gap}{}...", rounds.round)?;
            }
            gap = if in_brackets { " " } else { "\n" };
            write!(self.f, " {}", ply.mv)?;
            notes.get(number).map_or(Ok(()), |note| self.note(note, number, before))?;
            self.copy.iter_mut().try_for_each(|copy| copy.play(ply.mv)).map_err(|_| fmt::Error)?;
            if !in_brackets {
                self.concessions(number, " ")?;
            }
        }
        Ok(())
    }

    /// Writes what was conceded after so many moves.
    fn concessions(&mut self, after: usize, gap: &str) -> fmt::Result {
        for &concession in self.conceded.iter().filter(|it| it.after == after) {
            write!(self.f, "{gap}{}", concessions::write(concession))?;
        }
        let follow = |copy| concessions::catch_up(&self.conceded, copy);
        self.copy.iter_mut().try_for_each(follow).map_err(|_| fmt::Error)
    }

    fn note(&mut self, note: &Note, number: usize, rounds: Rounds) -> fmt::Result {
        for (index, mark) in note.marks.iter().enumerate() {
            let gap = if index == 0 && mark.starts_with(['!', '?']) { "" } else { " " };
            write!(self.f, "{gap}{mark}")?;
        }
        for comment in &note.comments {
            self.f.write_str(" ")?;
            tags::write_comment(self.f, comment)?;
        }
        for variation in &note.variations {
            let copy = self.copy.as_mut().ok_or(fmt::Error)?;
            variation.moves.iter().try_for_each(|&mv| copy.play(mv)).map_err(|_| fmt::Error)?;
            let plies: Vec<Ply> = copy.history().skip(number - 1).collect();
            rewind(copy, number - 1);
            self.f.write_str(" (")?;
            self.line(plies.into_iter(), number - 1, &variation.notes, rounds, true)?;
            self.f.write_str(")")?;
            self.copy.iter_mut().for_each(|copy| rewind(copy, number - 1));
        }
        Ok(())
    }
}

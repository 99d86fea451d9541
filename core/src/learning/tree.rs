//! Setting, reading and copying a batch's rows, which makes them the nodes of a search tree.

use alloc::format;
use alloc::vec::Vec;

use super::batch::{Games, invalid};
use super::row::Row;
use crate::bits::mix;
use crate::error::Error;
use crate::history::Played;
use crate::traits::{Configure, Encode};

impl<R: Encode> Games<R> {
    pub fn game(&self, index: usize) -> Result<Played<R>, Error> {
        Ok(self.row(index)?.game(mix(self.stepping.dice.state() ^ mix(index as u64))))
    }

    /// The row's move count becomes `moves`, since a game's history may hold only the last ones.
    pub fn set(&mut self, index: usize, game: &Played<R>, moves: u64) -> Result<(), Error> {
        self.row(index)?;
        if game.position().options() != self.start.options() {
            return Err(self.other_game(&game.position().options().spec(false)));
        }
        let mut row = Row::of(game);
        row.moves = moves;
        let fault = if game.outcome().is_some() != row.is_over {
            "it ended off the board"
        } else if row.position.is_chance() {
            "a die is due, so roll it first"
        } else if self.stepping.restart && row.is_over {
            "it is over, and this batch restarts finished games"
        } else if self.stepping.restart && moves >= self.stepping.max_moves {
            "it has reached max_moves, and this batch restarts finished games"
        } else {
            self.rows[index] = row;
            return Ok(());
        };
        Err(invalid(format!("cannot put the game in row {index}: {fault}")))
    }

    pub fn other_game(&self, spec: &str) -> Error {
        invalid(format!("the batch plays {}, not {spec}", self.start.options().spec(false)))
    }

    pub fn copy_rows(&mut self, sources: &[usize], targets: &[usize]) -> Result<(), Error> {
        if sources.len() != targets.len() {
            let (sources, targets) = (sources.len(), targets.len());
            return Err(invalid(format!("there are {sources} sources and {targets} targets")));
        }
        self.check_rows("sources", sources)?;
        self.mark("targets", targets)?;
        // A source that is also a target is set aside before anything is written.
        let pairs = || sources.iter().copied().zip(targets.iter().copied());
        let set_aside: Vec<_> = pairs()
            .filter(|&(source, target)| self.marked[source] && source != target)
            .map(|(source, target)| (self.rows[source].clone(), target))
            .collect();
        for (source, target) in pairs().filter(|&(source, _)| !self.marked[source]) {
            let [source, target] =
                self.rows.get_disjoint_mut([source, target]).expect("only the target is marked");
            target.clone_from(source);
        }
        for (row, target) in set_aside {
            self.rows[target] = row;
        }
        self.unmark(targets);
        Ok(())
    }

    pub(super) fn check_distinct(&mut self, name: &str, rows: &[usize]) -> Result<(), Error> {
        self.mark(name, rows).map(|()| self.unmark(rows))
    }

    pub(super) fn check_rows(&self, name: &str, rows: &[usize]) -> Result<(), Error> {
        let Some(at) = rows.iter().position(|&row| row >= self.rows.len()) else { return Ok(()) };
        let last = self.rows.len() - 1;
        Err(invalid(format!("{name}[{at}] must be from 0 to {last}, not {}", rows[at])))
    }

    /// Marks rows that must all differ, in time that follows their number and not the batch's size.
    fn mark(&mut self, name: &str, rows: &[usize]) -> Result<(), Error> {
        self.check_rows(name, rows)?;
        for (at, &row) in rows.iter().enumerate() {
            if core::mem::replace(&mut self.marked[row], true) {
                self.unmark(&rows[..at]);
                return Err(invalid(format!("{name}[{at}] names row {row} a second time")));
            }
        }
        Ok(())
    }

    fn unmark(&mut self, rows: &[usize]) {
        rows.iter().for_each(|&row| self.marked[row] = false);
    }
}

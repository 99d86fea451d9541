//! The finished classes in their files.
//!
//! A wave's file is an array of 32-bit words. It starts with an [`Entry`] for each class, and then
//! holds each class's [`Wins`] at both moments.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;
use std::sync::{Mutex, OnceLock};

use super::class::Class;
use super::delays::Delays;
use super::wave::Wave;
use super::wins::{Moment, Wins};
use crate::error::Error;
use crate::language::Flaw;
use crate::tables::files::Files;
use crate::tables::memory::reserve;
use crate::tables::progress::Progress;

pub(in crate::tables) struct Store {
    pub files: Files,
    /// All waves are there up to this many sheep.
    pub up_to: u8,
    indexes: BTreeMap<Wave, OnceLock<Vec<Entry>>>,
    pub(super) cache: Mutex<Cache>,
}

/// What probes have loaded or worked out.
#[derive(Default)]
pub(super) struct Cache {
    pub wins: BTreeMap<Class, Wins>,
    pub bytes: usize,
    pub delays: Option<(Class, Delays)>,
}

/// A class that has just been solved.
pub(super) struct Finished {
    /// For each of [`Moment::BOTH`].
    pub words: [Vec<u32>; 2],
    /// The most steps to the side that any of its wins needs.
    pub rounds: u8,
}

/// In the file it is three words: the two lengths, and the rounds.
struct Entry {
    words: [Range<usize>; 2],
    rounds: u32,
}

const ENTRY: usize = 3;

impl Store {
    pub fn new(files: Files) -> Self {
        let mut indexes = BTreeMap::new();
        indexes.extend(Wave::all().map(|wave| (wave, OnceLock::new())));
        let mut store = Self { files, up_to: 0, indexes, cache: Mutex::default() };
        store.measure();
        store
    }

    fn measure(&mut self) {
        let lacking = Wave::all().find(|&wave| !self.files.has(wave)).map(|wave| wave.sheep);
        let whole = Wave::all().map(|wave| wave.sheep).take_while(|&sheep| Some(sheep) != lacking);
        self.up_to = whole.last().unwrap_or(0);
    }

    pub fn is_whole(&self) -> bool {
        self.up_to == Wave::MOST_SHEEP
    }

    pub(super) fn has(&self, class: Class) -> bool {
        class.is_solved() && self.files.has(Wave::of(class))
    }

    pub(super) fn add(
        &mut self,
        wave: Wave,
        classes: Vec<Finished>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let len = |class: &Finished| ENTRY + class.words[0].len() + class.words[1].len();
        let mut words = reserve(classes.iter().map(len).sum())?;
        for Finished { words: [first, second], rounds } in &classes {
            words.extend([first.len() as u32, second.len() as u32, u32::from(*rounds)]);
        }
        classes.into_iter().flat_map(|class| class.words).for_each(|part| words.extend(part));
        self.files.add(wave, &words, progress).map(|()| self.measure())
    }

    pub(super) fn wins(&self, class: Class, moment: Moment) -> Result<Wins, Error> {
        let words = self.entry(class)?.words[moment as usize].clone();
        self.files.read(Wave::of(class), |file| {
            Wins::unpack(class, file.read_cells(words)?).ok_or_else(|| file.flaw(Flaw::Index))
        })
    }

    pub(super) fn rounds(&self, class: Class) -> Result<u32, Error> {
        Ok(self.entry(class)?.rounds)
    }

    fn entry(&self, class: Class) -> Result<&Entry, Error> {
        let wave = Wave::of(class);
        let index = match self.indexes[&wave].get() {
            Some(index) => index,
            None => self.read_index(wave).map(|read| self.indexes[&wave].get_or_init(|| read))?,
        };
        Ok(&index[wave.classes().partition_point(|&other| other < class)])
    }

    fn read_index(&self, wave: Wave) -> Result<Vec<Entry>, Error> {
        let mut end = ENTRY * wave.classes().len();
        let words = self.files.read(wave, |file| file.read_cells::<u32>(0..end))?;
        let mut next = |len: u32| {
            let start = end;
            end = end.saturating_add(len as usize);
            start..end
        };
        let entry = |&[first, second, rounds]: &[u32; ENTRY]| Entry {
            words: [next(first), next(second)],
            rounds,
        };
        Ok(words.as_chunks().0.iter().map(entry).collect())
    }
}

//! The tables of one set of rules, loaded as they are needed.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::prelude::*;

use super::cell::Cell;
use super::endgame::{Distance, Endgame, Layout};
use super::file::TableFile;
use super::folder::Found;
use super::memory::allocate;
use super::numbering::Rows;
use super::part::Part;
use super::progress::Progress;
use super::rulebook::{FEWEST_MEN, MOST_MEN, Rulebook, Side, without_draw_rules};
use super::whole::{Layer, Stage, Vector};
use crate::error::Error;
use crate::language::{Flaw, TablesFault};
use crate::mill::Options;
use crate::mill::point_sets::Points;
use crate::traits::Configure;
use crate::values::CancelToken;

/// The blocks of the whole game that are kept unpacked: 32 MiB.
const MOST_BLOCKS: usize = 1024;

/// One item for each number of men.
type ByMen<T> = [T; MOST_MEN as usize + 1];

pub(super) struct Store {
    pub book: Rulebook,
    pub folder: Option<PathBuf>,
    pub files: BTreeMap<Part, TableFile>,
    /// All endgames are there up to this many men.
    pub up_to: u8,
    /// Whether all stages of the whole game are.
    pub is_whole: bool,
    /// What is wrong with each table that could not be opened or read.
    damaged: Mutex<BTreeMap<Part, Error>>,
    /// Without barred sides, and with them.
    rows: ByMen<[OnceLock<Arc<Rows>>; 2]>,
    endgames: Box<ByMen<ByMen<OnceLock<Endgame>>>>,
    blocks: Mutex<HashMap<(Stage, usize), Vec<Vector>>>,
}

/// Filling the store.
impl Store {
    /// Fails if a file is for other rules.
    pub fn new(options: Options, Found { folder, files, damaged }: Found) -> Result<Self, Error> {
        let options = without_draw_rules(options);
        let mut store = Self {
            book: Rulebook::new(options),
            folder,
            files: BTreeMap::new(),
            up_to: 0,
            is_whole: false,
            damaged: Mutex::new(damaged),
            rows: Default::default(),
            endgames: Box::default(),
            blocks: Mutex::default(),
        };
        for file in files {
            if file.header.options != options {
                let (theirs, ours) = (file.header.options.spec(false), options.spec(false));
                return Err(file.flaw(Flaw::OtherRules { theirs, ours }));
            }
            store.add(file);
        }
        Ok(store)
    }

    fn add(&mut self, file: TableFile) {
        self.damaged().remove(&file.header.part);
        self.files.insert(file.header.part, file);
        self.measure();
    }

    /// Tests every checksum of a table, if it is there, and leaves it out if one fails.
    pub fn drop_if_damaged(&mut self, part: Part, cancel: &CancelToken) -> Result<(), Error> {
        match self.files.get(&part).map(|file| file.check(cancel)) {
            None | Some(Ok(())) => {}
            Some(Err(Error::Cancelled)) => return Err(Error::Cancelled),
            Some(Err(_)) => {
                self.files.remove(&part);
                self.measure();
            }
        }
        Ok(())
    }

    fn measure(&mut self) {
        let (men, has) = (self.book.options.men, |part| self.files.contains_key(&part));
        self.up_to =
            (FEWEST_MEN..=men).take_while(|&men| Part::endgames(men).all(has)).last().unwrap_or(0);
        self.is_whole = Stage::all(men).map(Part::Whole).all(has);
    }

    pub fn store<C: Cell>(
        &mut self,
        part: Part,
        cells: &[C],
        progress: &Progress,
    ) -> Result<(), Error> {
        let file =
            TableFile::create(self.book.options, part, cells, self.folder.as_deref(), progress)?;
        self.add(file);
        Ok(())
    }

    /// Spares the loading of an endgame that has just been solved.
    pub fn keep(&self, mover: u8, waiter: u8, endgame: Endgame) -> &Endgame {
        self.endgames[usize::from(mover)][usize::from(waiter)].get_or_init(|| endgame)
    }
}

/// Reading from it.
impl Store {
    pub fn rows(&self, men: u8, bars: &[Side]) -> &Arc<Rows> {
        let rows = &self.rows[usize::from(men)][usize::from(bars.len() > 1)];
        rows.get_or_init(|| Arc::new(Rows::new(&self.book, men, bars)))
    }

    pub fn rows_of(&self, stage: Stage) -> &Arc<Rows> {
        self.rows(stage.men, stage.bars(&self.book))
    }

    pub fn layout(&self, mover: u8, waiter: u8) -> Layout {
        Layout::new(&self.book, mover, Arc::clone(self.rows(waiter, self.book.bars())))
    }

    pub fn damaged(&self) -> MutexGuard<'_, BTreeMap<Part, Error>> {
        self.damaged.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads from a table's file. One that has failed once is not tried again, as a search would
    /// ask for it at every node.
    fn read<T>(
        &self,
        part: Part,
        read: impl FnOnce(&TableFile) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if let Some(error) = self.damaged().get(&part) {
            return Err(error.clone());
        }
        let missing = || TablesFault::File(part.file_name(), Flaw::Missing);
        read(self.files.get(&part).ok_or_else(missing)?).inspect_err(|error| {
            if *error != Error::Cancelled {
                self.damaged().insert(part, error.clone());
            }
        })
    }

    /// An endgame is loaded whole, and stays.
    #[inline]
    pub fn endgame(&self, mover: u8, waiter: u8) -> Result<&Endgame, Error> {
        match self.endgames[usize::from(mover)][usize::from(waiter)].get() {
            Some(endgame) => Ok(endgame),
            None => self.load_endgame(mover, waiter),
        }
    }

    #[cold]
    fn load_endgame(&self, mover: u8, waiter: u8) -> Result<&Endgame, Error> {
        self.read(Part::Endgame(mover, waiter), |file| {
            let layout = self.layout(mover, waiter);
            file.expect::<Distance>(layout.len())?;
            let mut distances = allocate(layout.len())?;
            for (number, block) in distances.chunks_mut(Distance::PER_BLOCK).enumerate() {
                file.read_block::<Distance>(number, block)?;
            }
            Ok(self.keep(mover, waiter, Endgame { layout, distances }))
        })
    }

    /// Reads from a stage's file, given the number of its vectors.
    fn read_stage<T>(
        &self,
        stage: Stage,
        read: impl FnOnce(&TableFile, usize) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.read(Part::Whole(stage), |file| {
            let len = self.rows_of(stage).sides().len() * stage.row_len();
            file.expect::<Vector>(len).and_then(|()| read(file, len))
        })
    }

    /// Loads all of a stage, on the progress's threads.
    pub fn layer(&self, stage: Stage, progress: &Progress) -> Result<Layer, Error> {
        self.read_stage(stage, |file, len| {
            let mut bits = allocate::<Vector>(len)?;
            (bits.par_chunks_mut(Vector::PER_BLOCK).enumerate()).try_for_each(
                |(number, block)| progress.go_on().and_then(|()| file.read_block(number, block)),
            )?;
            Ok(Layer { stage, rows: Arc::clone(self.rows_of(stage)), bits })
        })
    }

    /// One bit of a stage. The stages are too large to stay loaded, so only its block is read.
    pub fn holds(&self, stage: Stage, defender: Side, attacker: Points) -> Result<bool, Error> {
        let (vector, bit) = stage.locate(&self.book, self.rows_of(stage), defender, attacker);
        let (number, within) = (vector / Vector::PER_BLOCK, vector % Vector::PER_BLOCK);
        let blocks = || self.blocks.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(block) = blocks().get(&(stage, number)) {
            return Ok(block[within].bit(bit));
        }
        let block = self.read_stage(stage, |file, len| {
            let mut block =
                allocate::<Vector>(Vector::PER_BLOCK.min(len - number * Vector::PER_BLOCK))?;
            file.read_block(number, &mut block).map(|()| block)
        })?;
        let (holds, mut blocks) = (block[within].bit(bit), blocks());
        if blocks.len() == MOST_BLOCKS {
            blocks.clear();
        }
        blocks.insert((stage, number), block);
        Ok(holds)
    }
}

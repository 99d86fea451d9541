//! The tables of one set of rules, loaded as they are needed.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{fs, io};

use rayon::prelude::*;

use super::endgame::{Distance, Endgame, Layout};
use super::file::{Cell, TableFile, cannot_read};
use super::numbering::Rows;
use super::part::Part;
use super::progress::Progress;
use super::resources::allocate;
use super::rulebook::{FEWEST_MEN, MOST_MEN, Rulebook, Side};
use super::whole::{Layer, Stage, Vector};
use crate::error::Error;
use crate::language::{Flaw, TablesFault};
use crate::mill::Options;
use crate::mill::point_sets::Points;
use crate::traits::Configure;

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
    /// Without barred sides, and with them.
    rows: ByMen<[OnceLock<Arc<Rows>>; 2]>,
    endgames: Box<ByMen<ByMen<OnceLock<Endgame>>>>,
    blocks: Mutex<HashMap<(Stage, usize), Vec<Vector>>>,
}

/// Filling the store.
impl Store {
    /// Fails if a file is for other rules.
    pub fn new(
        options: Options,
        folder: Option<PathBuf>,
        files: Vec<TableFile>,
    ) -> Result<Self, Error> {
        let Options { quiet_limit, repetitions, .. } = Options::default();
        let options = Options { quiet_limit, repetitions, ..options };
        let mut store = Self {
            book: Rulebook::new(options),
            folder,
            files: BTreeMap::new(),
            up_to: 0,
            is_whole: false,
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

    /// The tables' files in a folder, in order of name. One that is not there has none.
    pub fn files_in(folder: &Path) -> Result<Vec<TableFile>, Error> {
        let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
        let mut paths: Vec<PathBuf> = match list() {
            Err::<_, io::Error>(why) if why.kind() == io::ErrorKind::NotFound => Vec::new(),
            listed => listed.map_err(|why| cannot_read(folder, why))?,
        };
        paths.retain(|path| path.extension().is_some_and(|it| it == Part::EXTENSION));
        paths.sort_unstable();
        paths.into_iter().map(TableFile::open).collect()
    }

    fn add(&mut self, file: TableFile) {
        self.files.insert(file.header.part, file);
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

    fn file(&self, part: Part) -> Result<&TableFile, Error> {
        let missing = || TablesFault::File(part.file_name(), Flaw::Missing).into();
        self.files.get(&part).ok_or_else(missing)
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
        let (file, layout) = (self.file(Part::Endgame(mover, waiter))?, self.layout(mover, waiter));
        file.expect::<Distance>(layout.len())?;
        let mut distances = allocate(layout.len())?;
        for (number, block) in distances.chunks_mut(Distance::PER_BLOCK).enumerate() {
            file.read_block::<Distance>(number, block)?;
        }
        Ok(self.keep(mover, waiter, Endgame { layout, distances }))
    }

    /// A stage's file, and the number of its vectors.
    fn stage_file(&self, stage: Stage) -> Result<(&TableFile, usize), Error> {
        let file = self.file(Part::Whole(stage))?;
        let len = self.rows_of(stage).sides().len() * stage.row_len();
        file.expect::<Vector>(len).map(|()| (file, len))
    }

    /// Loads all of a stage, on the progress's threads.
    pub fn layer(&self, stage: Stage, progress: &Progress) -> Result<Layer, Error> {
        let (file, len) = self.stage_file(stage)?;
        let mut bits = allocate::<Vector>(len)?;
        (bits.par_chunks_mut(Vector::PER_BLOCK).enumerate()).try_for_each(|(number, block)| {
            progress.go_on().and_then(|()| file.read_block(number, block))
        })?;
        Ok(Layer { stage, rows: Arc::clone(self.rows_of(stage)), bits })
    }

    /// One bit of a stage. The stages are too large to stay loaded, so only its block is read.
    pub fn holds(&self, stage: Stage, defender: Side, attacker: Points) -> Result<bool, Error> {
        let (vector, bit) = stage.locate(&self.book, self.rows_of(stage), defender, attacker);
        let (number, within) = (vector / Vector::PER_BLOCK, vector % Vector::PER_BLOCK);
        let blocks = || self.blocks.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(block) = blocks().get(&(stage, number)) {
            return Ok(block[within].bit(bit));
        }
        let (file, len) = self.stage_file(stage)?;
        let mut block =
            allocate::<Vector>(Vector::PER_BLOCK.min(len - number * Vector::PER_BLOCK))?;
        file.read_block(number, &mut block)?;
        let (holds, mut blocks) = (block[within].bit(bit), blocks());
        if blocks.len() == MOST_BLOCKS {
            blocks.clear();
        }
        blocks.insert((stage, number), block);
        Ok(holds)
    }
}

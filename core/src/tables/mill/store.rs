//! The tables of one set of rules, loaded as they are needed.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::endgame::{Distance, Endgame, Layout};
use super::numbering::Rows;
use super::part::Part;
use super::rulebook::{FEWEST_MEN, MOST_MEN, Rulebook, Side};
use super::whole::{Delays, Layer, Stage, Vector, Wins};
use crate::error::Error;
use crate::language::Flaw;
use crate::mill::Options;
use crate::mill::point_sets::Points;
use crate::tables::cell::Cell;
use crate::tables::file::TableFile;
use crate::tables::files::Files;
use crate::tables::memory::allocate;
use crate::tables::parallel::{self, no_tools};
use crate::tables::progress::Progress;

/// The blocks of the whole game that are kept unpacked: 32 MiB.
const MOST_BLOCKS: usize = 1024;

/// One item for each number of men.
type ByMen<T> = [T; MOST_MEN as usize + 1];

pub(in crate::tables) struct Store {
    pub(super) book: Rulebook,
    pub files: Files,
    /// All endgames are there up to this many men.
    pub up_to: u8,
    /// Whether all stages of the whole game are.
    pub is_whole: bool,
    /// Whether their delays and late wins are.
    pub has_delays: bool,
    /// Without barred sides, and with them.
    rows: ByMen<[OnceLock<Arc<Rows>>; 2]>,
    endgames: Box<ByMen<ByMen<OnceLock<Endgame>>>>,
    blocks: Mutex<HashMap<(Part, usize), Vec<Vector>>>,
    late: Mutex<HashMap<Stage, Arc<Vec<u32>>>>,
}

/// Filling the store.
impl Store {
    pub fn new(options: Options, files: Files) -> Self {
        let mut store = Self {
            book: Rulebook::new(options),
            files,
            up_to: 0,
            is_whole: false,
            has_delays: false,
            rows: Default::default(),
            endgames: Box::default(),
            blocks: Mutex::default(),
            late: Mutex::default(),
        };
        store.measure();
        store
    }

    fn measure(&mut self) {
        let (men, has) = (self.book.options.men, |part| self.files.has(part));
        self.up_to =
            (FEWEST_MEN..=men).take_while(|&men| Part::endgames(men).all(has)).last().unwrap_or(0);
        self.is_whole = Stage::all(men).map(Part::Whole).all(has);
        self.has_delays = self.is_whole && Part::of_progress(men).all(has);
    }

    pub(super) fn store<C: Cell>(
        &mut self,
        part: Part,
        cells: &[C],
        progress: &Progress,
    ) -> Result<(), Error> {
        self.files.add(part, cells, progress).map(|()| self.measure())
    }

    /// Spares the loading of an endgame that has just been solved.
    pub(super) fn keep(&self, mover: u8, waiter: u8, endgame: Endgame) -> &Endgame {
        self.endgames[usize::from(mover)][usize::from(waiter)].get_or_init(|| endgame)
    }
}

/// Reading from it.
impl Store {
    pub(super) fn rows(&self, men: u8, bars: &[Side]) -> &Arc<Rows> {
        let rows = &self.rows[usize::from(men)][usize::from(bars.len() > 1)];
        rows.get_or_init(|| Arc::new(Rows::new(&self.book, men, bars)))
    }

    pub(super) fn rows_of(&self, stage: Stage) -> &Arc<Rows> {
        self.rows(stage.men, stage.bars(&self.book))
    }

    pub(super) fn layout(&self, mover: u8, waiter: u8) -> Layout {
        Layout::new(&self.book, mover, Arc::clone(self.rows(waiter, self.book.bars())))
    }

    /// An endgame is loaded whole, and stays.
    #[inline]
    pub(super) fn endgame(&self, mover: u8, waiter: u8) -> Result<&Endgame, Error> {
        match self.endgames[usize::from(mover)][usize::from(waiter)].get() {
            Some(endgame) => Ok(endgame),
            None => self.load_endgame(mover, waiter),
        }
    }

    #[cold]
    fn load_endgame(&self, mover: u8, waiter: u8) -> Result<&Endgame, Error> {
        self.files.read(Part::Endgame(mover, waiter), |file| {
            let layout = self.layout(mover, waiter);
            file.expect::<Distance>(layout.len())?;
            let mut distances = allocate(layout.len())?;
            for (number, block) in distances.chunks_mut(Distance::PER_BLOCK).enumerate() {
                file.read_block::<Distance>(number, block)?;
            }
            Ok(self.keep(mover, waiter, Endgame { layout, distances }))
        })
    }

    fn vectors(&self, stage: Stage) -> usize {
        self.rows_of(stage).sides().len() * stage.row_len()
    }

    /// Reads from a file that must have `len` vectors.
    fn read_vectors<T>(
        &self,
        part: Part,
        len: usize,
        read: impl FnOnce(&TableFile) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.files.read(part, |file| file.expect::<Vector>(len).and_then(|()| read(file)))
    }

    /// Loads all of a stage, on the progress's threads.
    pub(super) fn layer(&self, stage: Stage, progress: &Progress) -> Result<Layer, Error> {
        let len = self.vectors(stage);
        self.read_vectors(Part::Whole(stage), len, |file| {
            let mut bits = allocate::<Vector>(len)?;
            let blocks = bits.chunks_mut(Vector::PER_BLOCK).enumerate();
            parallel::for_each(blocks, no_tools, |(), (number, block)| {
                progress.go_on().and_then(|()| file.read_block(number, block))
            })?;
            Ok(Layer { stage, rows: Arc::clone(self.rows_of(stage)), bits })
        })
    }

    /// Like [`layer`](Self::layer), with the defender holding against all but these wins.
    pub(super) fn layer_with(
        &self,
        stage: Stage,
        wins: Wins,
        progress: &Progress,
    ) -> Result<Layer, Error> {
        let mut layer = self.layer(stage, progress)?;
        if wins == Wins::InTime && !layer.add(&self.late(stage)?) {
            return Err(self.files.flaw(Part::Late(stage), Flaw::Index));
        }
        Ok(layer)
    }

    /// The places of a stage's late wins. They are few, so they stay loaded.
    pub(super) fn late(&self, stage: Stage) -> Result<Arc<Vec<u32>>, Error> {
        let mut loaded = self.late.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(late) = loaded.get(&stage) {
            return Ok(Arc::clone(late));
        }
        let late = self.files.read(Part::Late(stage), |file| {
            file.read_cells(0..file.header.table_len as usize / size_of::<u32>())
        })?;
        Ok(Arc::clone(loaded.entry(stage).or_insert(late.into())))
    }

    pub(super) fn holds(
        &self,
        stage: Stage,
        defender: Side,
        attacker: Points,
    ) -> Result<bool, Error> {
        let (vector, bit) = stage.locate(&self.book, self.rows_of(stage), defender, attacker);
        let (number, within) = (vector / Vector::PER_BLOCK, vector % Vector::PER_BLOCK);
        self.in_block(Part::Whole(stage), self.vectors(stage), number, |it| it[within].bit(bit))
    }

    pub(super) fn is_late(
        &self,
        stage: Stage,
        defender: Side,
        attacker: Points,
    ) -> Result<bool, Error> {
        let (vector, bit) = stage.locate(&self.book, self.rows_of(stage), defender, attacker);
        Ok(self.late(stage)?.binary_search(&((256 * vector + bit) as u32)).is_ok())
    }

    /// The stored delay of a position with empty hands and the defender to move.
    pub(super) fn rounds(&self, defender: Side, attacker: Points) -> Result<u8, Error> {
        let stage = Stage::moving(defender.count());
        let (vector, bit) = stage.locate(&self.book, self.rows_of(stage), defender, attacker);
        let (len, number) = (Delays::len(self.vectors(stage)), Delays::block_of(vector));
        self.in_block(Part::Delays(stage.men), len, number, |it| Delays::read(it, vector, bit))
    }

    /// Looks into a table of `len` vectors. They are too large to stay loaded, so only one block is
    /// read.
    fn in_block<T>(
        &self,
        part: Part,
        len: usize,
        number: usize,
        look: impl Fn(&[Vector]) -> T,
    ) -> Result<T, Error> {
        let blocks = || self.blocks.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(block) = blocks().get(&(part, number)) {
            return Ok(look(block));
        }
        let start = number * Vector::PER_BLOCK;
        let wanted = start..len.min(start + Vector::PER_BLOCK);
        let block = self.read_vectors(part, len, |file| file.read_cells::<Vector>(wanted))?;
        let (found, mut blocks) = (look(&block), blocks());
        if blocks.len() == MOST_BLOCKS {
            blocks.clear();
        }
        blocks.insert((part, number), block);
        Ok(found)
    }
}

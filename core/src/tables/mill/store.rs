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
use super::whole::{self, Delays, Layer, Stage, Vector, Wins, get};
use crate::error::Error;
use crate::language::Flaw;
use crate::mill::Options;
use crate::mill::point_sets::PlayerSets;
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
    /// Whether those stages hold [bounds](Part::Whole) in place of values.
    pub(super) has_only_bounds: bool,
    /// Without barred sides, and with them.
    rows: ByMen<[OnceLock<Arc<Rows>>; 2]>,
    starts_with_bars: ByMen<OnceLock<Arc<[usize]>>>,
    endgames: Box<ByMen<ByMen<OnceLock<Endgame>>>>,
    blocks: Mutex<HashMap<(Part, usize), Vec<Vector>>>,
    places: Mutex<HashMap<Part, Arc<[u64]>>>,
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
            has_only_bounds: false,
            rows: Default::default(),
            starts_with_bars: Default::default(),
            endgames: Box::default(),
            blocks: Mutex::default(),
            places: Mutex::default(),
        };
        store.measure();
        store
    }

    pub(super) fn measure(&mut self) {
        let (men, has) = (self.book.options.men, |part| self.files.has(part));
        self.up_to =
            (FEWEST_MEN..=men).take_while(|&men| Part::endgames(men).all(has)).last().unwrap_or(0);
        let is_exact = Stage::all(men).all(|stage| has(Part::values(self.book.options, stage)));
        self.has_only_bounds = !is_exact && Stage::all(men).map(Part::Whole).all(has);
        self.is_whole = is_exact || self.has_only_bounds;
        self.has_delays = is_exact && Part::of_progress(men).all(has);
    }

    pub(super) fn store<C: Cell>(
        &mut self,
        part: Part,
        cells: &[C],
        progress: &Progress,
    ) -> Result<(), Error> {
        self.files.add(part, cells, progress)
    }

    /// Stores a list of places, which are in ascending order.
    pub(super) fn store_places(
        &mut self,
        part: Part,
        places: &[u64],
        progress: &Progress,
    ) -> Result<(), Error> {
        let halves = 0..self.halves_of_a_place(part);
        let cells = places
            .iter()
            .flat_map(|place| halves.clone().map(move |it| (place >> (32 * it)) as u32));
        self.store(part, &cells.collect::<Vec<_>>(), progress)
    }

    /// Only a stage with barred mills is so large that a place needs its upper 32 bits.
    fn halves_of_a_place(&self, part: Part) -> usize {
        let is_placing = matches!(part, Part::Late(stage) if stage.hand > 0);
        1 + usize::from(self.book.options.reform_delay && !is_placing)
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

    /// The table that is read for a stage.
    pub(super) fn part_of(&self, stage: Stage) -> Part {
        if self.has_only_bounds {
            Part::Whole(stage)
        } else {
            Part::values(self.book.options, stage)
        }
    }

    pub(super) fn layout_of(&self, stage: Stage) -> whole::Layout {
        let (book, has_bars) = (&self.book, stage.has_bars(&self.book));
        let bars = if has_bars && self.has_only_bounds { book.bars() } else { &book.bars()[..1] };
        let rows = Arc::clone(self.rows(stage.men, bars));
        let starts = (has_bars && !self.has_only_bounds).then(|| {
            let starts = &self.starts_with_bars[usize::from(stage.men)];
            Arc::clone(starts.get_or_init(|| whole::Layout::starts_with_bars(book, stage, &rows)))
        });
        whole::Layout { stage, rows, starts }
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
        let layout = self.layout_of(stage);
        self.read_vectors(self.part_of(stage), layout.len(), |file| {
            let mut bits = allocate::<Vector>(layout.len())?;
            let blocks = bits.chunks_mut(Vector::PER_BLOCK).enumerate();
            parallel::for_each(blocks, no_tools, |(), (number, block)| {
                progress.go_on().and_then(|()| file.read_block(number, block))
            })?;
            Ok(Layer { layout, bits })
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
        let left_out = match wins {
            Wins::All => return Ok(layer),
            Wins::NotLengthy => Part::Lengthy(stage.men),
            Wins::NotLate => Part::Late(stage),
        };
        match layer.add(&self.places(left_out)?) {
            true => Ok(layer),
            false => Err(self.files.flaw(left_out, Flaw::Index)),
        }
    }

    /// The places of a stage's late or lengthy wins. They are few, so they stay loaded.
    pub(super) fn places(&self, part: Part) -> Result<Arc<[u64]>, Error> {
        let mut loaded = self.places.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(places) = loaded.get(&part) {
            return Ok(Arc::clone(places));
        }
        let cells: Vec<u32> = self.files.read(part, |file| {
            file.read_cells(0..file.header.table_len as usize / size_of::<u32>())
        })?;
        let place = |halves: &[u32]| halves.iter().rfold(0, |all, &it| all << 32 | u64::from(it));
        let places = cells.chunks(self.halves_of_a_place(part)).map(place).collect();
        Ok(Arc::clone(loaded.entry(part).or_insert(places)))
    }

    /// The stage of a position at the start of the mover's turn, and its place in that table, unless
    /// no game leads to its barred mills.
    #[inline]
    pub(super) fn locate(&self, [mover, waiter]: [PlayerSets; 2]) -> Option<(Stage, u64)> {
        let (book, defender, attacker) =
            (&self.book, self.book.side_of(mover)?, self.book.side_of(waiter)?);
        let stage = Stage { hand: mover.hand, attacker_hand: waiter.hand, men: defender.count() };
        let place = match self.layout_of(stage) {
            layout if self.has_only_bounds => layout.locate_bound(book, defender, attacker),
            layout => layout.locate(book, defender, attacker),
        };
        Some((stage, place?))
    }

    pub(super) fn holds(&self, stage: Stage, place: u64) -> Result<bool, Error> {
        const BITS: u64 = 256 * Vector::PER_BLOCK as u64;
        let (len, number) = (self.layout_of(stage).len(), (place / BITS) as usize);
        self.in_block(self.part_of(stage), len, number, |it| get(it, (place % BITS) as usize))
    }

    pub(super) fn is_late(&self, stage: Stage, place: u64) -> Result<bool, Error> {
        Ok(self.places(Part::Late(stage))?.binary_search(&place).is_ok())
    }

    /// The stored delay of a position with empty hands.
    pub(super) fn rounds(&self, stage: Stage, place: u64) -> Result<u8, Error> {
        let (len, number) = (Delays::len(self.layout_of(stage).len()), Delays::block_of(place));
        self.in_block(Part::Delays(stage.men), len, number, |it| Delays::read(it, place))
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

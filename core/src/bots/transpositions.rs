//! The transposition table.

use alloc::format;
use alloc::vec::Vec;

use crate::bits::cpu::Cpu;
use crate::error::Error;

/// A key and its packed [`Entry`]. Plain integers, so that the allocator hands out untouched
/// zero pages and a large table costs no time up front. An empty slot has depth 0, so it answers
/// no question.
type Slot = [u64; 2];

/// Few nodes are worth an entry, and a table that stays in the cache is worth losing some.
const NODES_A_PAIR: u64 = 32;

/// What the search knows about a position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i16,
    pub action: u16,
    pub depth: u8,
    /// Whether the true score may be greater, and whether it may be less.
    pub may_be_greater: bool,
    pub may_be_less: bool,
}

/// Each search has a table of its own, so its result never depends on earlier calls.
pub(super) struct Transpositions {
    slots: Vec<Slot>,
    pairs: usize,
    /// The slots to skip, 0 or 1, so that no pair lies across two lines of the processor's cache.
    skipped: usize,
}

impl Transpositions {
    /// A table of at most `memory` bytes. A short search gets less, to stay in the cache.
    pub fn new(memory: usize, nodes: u64) -> Result<Self, Error> {
        let useful = (nodes / NODES_A_PAIR).try_into().unwrap_or(usize::MAX);
        let pairs = ((memory / size_of::<Slot>() - 1) / 2).min(useful).max(1);
        // `vec!` would abort the host, so first ask whether the memory is there.
        Vec::<Slot>::new().try_reserve_exact(2 * pairs + 1).map_err(|_| {
            Error::InvalidArgument(format!("the bot's memory of {memory} bytes is not available"))
        })?;
        let slots = alloc::vec![[0; 2]; 2 * pairs + 1];
        Ok(Self { skipped: slots.as_ptr().addr() / size_of::<Slot>() % 2, slots, pairs })
    }

    #[inline(always)]
    fn first_slot(&self, key: u64) -> usize {
        self.skipped + 2 * ((u128::from(key) * self.pairs as u128) >> 64) as usize
    }

    #[inline(always)]
    fn unpack(data: u64) -> Entry {
        Entry {
            score: data as i16,
            action: (data >> 16) as u16,
            depth: (data >> 32) as u8,
            may_be_greater: data & (1 << 40) != 0,
            may_be_less: data & (1 << 41) != 0,
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64, cpu: impl Cpu) {
        cpu.prefetch(&self.slots[self.first_slot(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let pair = &self.slots[self.first_slot(key)..][..2];
        pair.iter().find(|slot| slot[0] == key).map(|slot| Self::unpack(slot[1]))
    }

    /// The first slot of a pair keeps the deepest entry, and the second the latest.
    #[inline(always)]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let first = self.first_slot(key);
        let [held_key, held] = self.slots[first];
        let keeps = held_key != key && Self::unpack(held).depth > entry.depth;
        let data = u64::from(entry.score as u16)
            | (u64::from(entry.action) << 16)
            | (u64::from(entry.depth) << 32)
            | (u64::from(entry.may_be_greater) << 40)
            | (u64::from(entry.may_be_less) << 41);
        self.slots[first + usize::from(keeps)] = [key, data];
    }
}

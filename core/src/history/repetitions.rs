//! Counting how often positions have appeared, in constant time however long the game is.

use alloc::vec::Vec;

use crate::bits::mix;
use crate::traits::Repetition;

/// A stack of positions that is also a hash table. Each entry links to the one before it in its
/// bucket, so a pop restores the table exactly, which is what undo needs.
#[derive(Clone, Default)]
pub(crate) struct Repetitions {
    entries: Vec<Entry>,
    /// The newest entry of each bucket. The length is 0 or a power of two.
    buckets: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Entry {
    key: [u64; 2],
    older: u32,
    appearance: u8,
}

const NONE: u32 = u32::MAX;
const LEAST_BUCKETS: usize = 64;

impl Repetitions {
    /// Notes an appearance of a position, and says whether it draws the game.
    #[inline]
    pub fn push(&mut self, Repetition { key, limit, .. }: Repetition) -> bool {
        if self.entries.len() >= self.buckets.len() / 2 {
            self.grow();
        }
        let appearance = self.appearances(key) + 1;
        let bucket = self.bucket(key);
        let older = core::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32);
        self.entries.push(Entry { key, older, appearance });
        appearance >= limit
    }

    /// Forgets the last appearance.
    #[inline]
    pub fn pop(&mut self) {
        if let Some(entry) = self.entries.pop() {
            let bucket = self.bucket(entry.key);
            self.buckets[bucket] = entry.older;
        }
    }

    /// How often a position has appeared.
    #[inline]
    pub fn appearances(&self, key: [u64; 2]) -> u8 {
        let mut next = self.buckets.get(self.bucket(key)).copied().unwrap_or(NONE);
        while let Some(entry) = self.entries.get(next as usize) {
            if entry.key == key {
                return entry.appearance;
            }
            next = entry.older;
        }
        0
    }

    #[inline]
    fn bucket(&self, [low, high]: [u64; 2]) -> usize {
        mix(low ^ high.rotate_left(24)) as usize & self.buckets.len().wrapping_sub(1)
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = alloc::vec![NONE; (2 * self.buckets.len()).max(LEAST_BUCKETS)];
        self.entries.reserve_exact(self.buckets.len() / 2 - self.entries.len());
        for index in 0..self.entries.len() {
            let bucket = self.bucket(self.entries[index].key);
            self.entries[index].older = core::mem::replace(&mut self.buckets[bucket], index as u32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_survive_growth_and_pops() {
        let mut seen = Repetitions::default();
        for index in 0..3000 {
            let drawn =
                seen.push(Repetition { key: [index % 1000, 7], limit: 3, follows_progress: false });
            assert_eq!(drawn, index >= 2000);
        }
        (0..1500).for_each(|_| seen.pop());
        assert_eq!([[499, 7], [500, 7], [499, 8]].map(|key| seen.appearances(key)), [2, 1, 0]);
    }
}

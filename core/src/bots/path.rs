//! The positions that a search must not repeat.

use alloc::vec;
use alloc::vec::Vec;

use crate::history::Played;
use crate::traits::{Repetition, Rules};

const BUCKET_BITS: u32 = 11;

/// The positions on the way from the root, and those of the game before it.
pub(super) struct Path {
    /// The game's positions that would draw it by appearing once more.
    drawing: Vec<[u64; 2]>,
    keys: Vec<[u64; 2]>,
    /// Not 0 for a bucket that holds any such position. Few do, so most nodes need look no further.
    buckets: Vec<u8>,
}

impl Path {
    pub fn new<R: Rules>(game: &Played<R>) -> Self {
        let seen = game.recent_repetitions().filter(|&seen| game.would_repeat(seen));
        let drawing: Vec<_> = seen.map(|seen| seen.key).collect();
        let mut buckets = vec![0; 1 << BUCKET_BITS];
        for &key in &drawing {
            buckets[bucket(key)] = 1;
        }
        let mut path = Self { drawing, keys: Vec::new(), buckets };
        path.enter(game.position());
        path
    }

    #[inline(always)]
    pub fn enter(&mut self, position: &impl Rules) {
        if let Some(Repetition { key, .. }) = position.repetition() {
            self.keys.push(key);
            self.buckets[bucket(key)] += 1;
        }
    }

    #[inline(always)]
    pub fn leave(&mut self, position: &impl Rules) {
        if let Some(Repetition { key, .. }) = position.repetition() {
            self.keys.pop();
            self.buckets[bucket(key)] -= 1;
        }
    }

    /// Whoever can repeat a position once within the search can do so until the game is drawn.
    #[inline(always)]
    pub fn repeats(&self, position: &impl Rules) -> bool {
        position.repetition().is_some_and(|seen| {
            self.buckets[bucket(seen.key)] != 0
                && (self.keys.contains(&seen.key) || self.drawing.contains(&seen.key))
        })
    }
}

#[inline(always)]
fn bucket([low, high]: [u64; 2]) -> usize {
    let spread = (low ^ high.rotate_left(24)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (spread >> (64 - BUCKET_BITS)) as usize
}

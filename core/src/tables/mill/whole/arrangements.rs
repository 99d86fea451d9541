//! The place of each arrangement in a cube.

use alloc::vec;
use alloc::vec::Vec;
use std::sync::LazyLock;

use crate::mill::point_sets::Points;

/// For each set of free points among eight, and each set of men: the men's places among the free.
static PLACES: LazyLock<Vec<[u8; 256]>> = LazyLock::new(|| {
    let mut places = vec![[0; 256]; 256];
    for free in 1..256 {
        for men in 0..256 {
            places[free][men] = places[free / 2][men / 2] << (free & 1) | (free & men & 1) as u8;
        }
    }
    places
});

/// The arrangements on a set of free points. Men on other points are ignored.
#[derive(Clone, Copy)]
pub(super) struct Arrangements {
    /// For each third of the board, its places and the free points before it.
    thirds: [(&'static [u8; 256], u32); 3],
}

impl Arrangements {
    #[inline(always)]
    pub fn on(free: Points) -> Self {
        let (places, [low, middle, high, _]) = (&*PLACES, free.to_le_bytes());
        let third = |free: u8, before: u32| (&places[usize::from(free)], before.count_ones());
        Self { thirds: [third(low, 0), third(middle, free & 0xFF), third(high, free & 0xFFFF)] }
    }

    #[inline(always)]
    pub fn index(self, men: Points) -> usize {
        let [low, middle, high, _] = men.to_le_bytes();
        let part = |third: usize, men: u8| {
            let (places, before) = self.thirds[third];
            usize::from(places[usize::from(men)]) << before
        };
        part(0, low) | part(1, middle) | part(2, high)
    }
}

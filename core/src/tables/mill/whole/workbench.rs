//! One thread's room to work out whole cubes.

use alloc::vec;
use alloc::vec::Vec;

use super::overlay::Overlay;
use super::stage::Stage;
use super::vector::Vector;
use crate::tables::mill::rulebook::Rulebook;

/// Each turn ends by leaving in `falls` the positions of a family in which the defender falls.
pub(super) struct Workbench<'a> {
    pub book: &'a Rulebook,
    pub falls: Vec<Vector>,
    pub overlay: Overlay<'a>,
    /// Each is as large as a main cube.
    pub spare: [Vec<Vector>; 4],
}

impl<'a> Workbench<'a> {
    /// For this stage, and those in which the defender has more men.
    pub fn new(book: &'a Rulebook, stage: Stage) -> Self {
        let cube = |()| vec![Vector::NONE; stage.main_len()];
        let overlay = Overlay { book, spare: [(); 2].map(cube) };
        Self { book, falls: Vec::new(), overlay, spare: [(); 4].map(cube) }
    }
}

/// Empties `room`, for so many vectors.
pub(super) fn emptied(room: &mut Vec<Vector>, len: usize) -> &mut [Vector] {
    room.clear();
    room.resize(len, Vector::NONE);
    room
}

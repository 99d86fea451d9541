//! One position's observation, flat or laid on the board's grid.

use alloc::vec::Vec;
use alloc::{format, vec};

use crate::error::Error;
use crate::traits::Encode;
use crate::values::Square;

pub(crate) fn observation_size(position: &impl Encode) -> usize {
    let (planes, scalars) = position.layout();
    planes * position.plane().len() + scalars
}

/// The planes, files and ranks. Each scalar of the flat observation becomes a plane.
pub(crate) fn planes_shape(position: &impl Encode) -> [usize; 3] {
    let (planes, scalars) = position.layout();
    let [files, ranks] = Grid::around(&position.plane()).shape;
    [planes + scalars, files, ranks]
}

/// The smallest rectangle that holds a board.
#[derive(Clone)]
pub(super) struct Grid {
    shape: [usize; 2],
    /// Where each square of a flat plane lies, by file and then by rank.
    pub cells: Vec<usize>,
    /// 1 in those cells, and 0 in the others.
    board: Vec<f32>,
}

impl Grid {
    pub fn around(squares: &[Square]) -> Self {
        let span = |of: fn(Square) -> u8| squares.iter().map(|&at| of(at) + 1).max().unwrap_or(0);
        let [files, ranks] = [span(Square::file), span(Square::rank)].map(usize::from);
        let cell = |at: &Square| usize::from(at.file()) * ranks + usize::from(at.rank());
        let cells: Vec<usize> = squares.iter().map(cell).collect();
        let mut board = vec![0.0; files * ranks];
        cells.iter().for_each(|&cell| board[cell] = 1.0);
        Self { shape: [files, ranks], cells, board }
    }

    pub fn area(&self) -> usize {
        self.board.len()
    }

    fn lay(&self, flat: &[f32], planes: usize, out: &mut [f32]) {
        let (pieces, scalars) = flat.split_at(planes * self.cells.len());
        let (first, rest) = out.split_at_mut(planes * self.area());
        first.fill(0.0);
        let pieces = pieces.chunks_exact(self.cells.len());
        for (plane, values) in first.chunks_exact_mut(self.area()).zip(pieces) {
            self.cells.iter().zip(values).for_each(|(&cell, &value)| plane[cell] = value);
        }
        for (plane, scalar) in rest.chunks_exact_mut(self.area()).zip(scalars) {
            plane.iter_mut().zip(&self.board).for_each(|(value, on)| *value = on * scalar);
        }
    }
}

/// How the observations of one spec are written.
#[derive(Clone)]
pub(crate) struct Layout {
    /// The numbers in one observation.
    pub size: usize,
    flat_size: usize,
    grid: Option<Grid>,
}

impl Layout {
    pub fn new(position: &impl Encode, planes: bool) -> Self {
        let flat_size = observation_size(position);
        Self {
            size: if planes { planes_shape(position).iter().product() } else { flat_size },
            flat_size,
            grid: planes.then(|| Grid::around(&position.plane())),
        }
    }

    pub fn has_planes(&self) -> bool {
        self.grid.is_some()
    }

    pub fn observe(&self, position: &impl Encode, player: usize) -> Result<Vec<f32>, Error> {
        let last = position.players() - 1;
        if player > last {
            return Err(Error::InvalidArgument(format!(
                "player must be from 0 to {last}, not {player}"
            )));
        }
        let mut values = vec![0.0; self.size];
        self.write(position, player, &mut self.scratch(), &mut values);
        Ok(values)
    }

    /// The room that [`write`](Self::write) works in.
    pub fn scratch(&self) -> Vec<f32> {
        vec![0.0; if self.has_planes() { self.flat_size } else { 0 }]
    }

    #[inline(always)]
    pub fn write(&self, of: &impl Encode, player: usize, scratch: &mut [f32], out: &mut [f32]) {
        of.observe(player, if self.has_planes() { scratch } else { out });
        if let Some(grid) = &self.grid {
            grid.lay(scratch, of.layout().0, out);
        }
    }
}

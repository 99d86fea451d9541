//! The permutations that mirror observations and actions.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::observation::Grid;
use crate::traits::Encode;
use crate::values::{Move, Square};

/// A symmetry of the board, as matching lists of indexes.
///
/// Element `i` of the mirrored position's observation is element `observation[i]` of the
/// original's. The other lists mirror planes, masks and policies in the same way. To mirror one
/// move, use [`action`](Self::action).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symmetry {
    /// A permutation of an observation's indexes.
    pub observation: Vec<usize>,
    /// A permutation of the action ids: action `a` there is action `actions[a]` here.
    pub actions: Vec<usize>,
    /// A permutation of the indexes of [`Game::planes`](crate::Game::planes).
    pub planes: Vec<usize>,
}

impl Symmetry {
    /// The same action on the mirrored board, or `None` if there is no such id.
    ///
    /// ```
    /// let game = deskovky::Game::new("sheepfold")?;
    /// let [left, right] = [game.parse_move("a4-a5")?, game.parse_move("g4-g5")?];
    /// assert_eq!(game.symmetries()[1].action(left.action()), Some(right.action()));
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn action(&self, action: usize) -> Option<usize> {
        self.actions.iter().position(|&original| original == action)
    }
}

/// Where each item stands. `collect` would bring in a standard sort, which is large.
fn indexes<T: Copy + Ord>(items: &[T]) -> BTreeMap<T, usize> {
    let mut indexes = BTreeMap::new();
    indexes.extend(items.iter().copied().zip(0..));
    indexes
}

/// One plane's permutation for so many planes in a row, and then scalars that stay.
fn repeated(plane: &[usize], planes: usize, scalars: usize) -> Vec<usize> {
    let on_board = planes * plane.len();
    let source = |index: usize| {
        let place = index % plane.len();
        if index < on_board { index - place + plane[place] } else { index }
    };
    (0..on_board + scalars).map(source).collect()
}

pub(crate) fn symmetries<R: Encode>(position: &R) -> Vec<Symmetry> {
    let (squares, (planes, scalars)) = (position.plane(), position.layout());
    let (places, grid): (BTreeMap<Square, usize>, _) = (indexes(&squares), Grid::around(&squares));
    let moves = (0..position.num_actions()).filter_map(|action| position.decode_action(action));
    let shapes: Vec<_> = moves
        .map(|mv| Move::of(position, mv))
        .map(|mv| (mv.kind(), mv.die(), mv.from_square(), mv.to_square()))
        .collect();
    let actions = indexes(&shapes);

    let symmetry = |number| {
        let mirror = |square| R::mirror(number, square);
        let flat: Vec<usize> = squares.iter().map(|&square| places[&mirror(square)]).collect();
        let mut cells: Vec<usize> = (0..grid.area()).collect();
        for (&cell, &source) in grid.cells.iter().zip(&flat) {
            cells[cell] = grid.cells[source];
        }
        Symmetry {
            observation: repeated(&flat, planes, scalars),
            actions: (shapes.iter())
                .map(|&(kind, die, from, to)| {
                    actions[&(kind, die, from.map(mirror), to.map(mirror))]
                })
                .collect(),
            planes: repeated(&cells, planes + scalars, 0),
        }
    };
    (0..R::SYMMETRIES).map(symmetry).collect()
}

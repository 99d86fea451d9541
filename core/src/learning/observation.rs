//! One position's observation, and the permutations that mirror it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::error::Error;
use crate::traits::Encode;
use crate::values::{Move, Square};

/// A symmetry of the board, as two matching lists of indexes.
///
/// Element `i` of the mirrored position's observation is element `observation[i]` of the
/// original's. Action `a` there is action `actions[a]` here, which mirrors masks and policies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symmetry {
    /// A permutation of an observation's indexes.
    pub observation: Vec<usize>,
    /// A permutation of the action ids.
    pub actions: Vec<usize>,
}

pub(crate) fn observation_size(position: &impl Encode) -> usize {
    let (planes, scalars) = position.layout();
    planes * position.plane().len() + scalars
}

pub(crate) fn observation(position: &impl Encode, player: usize) -> Result<Vec<f32>, Error> {
    let last = position.players() - 1;
    if player > last {
        return Err(Error::InvalidArgument(format!(
            "player must be from 0 to {last}, not {player}"
        )));
    }
    let mut values = vec![0.0; observation_size(position)];
    position.observe(player, &mut values);
    Ok(values)
}

/// Where each item stands. `collect` would bring in a standard sort, which is large.
fn indexes<T: Copy + Ord>(items: &[T]) -> BTreeMap<T, usize> {
    let mut indexes = BTreeMap::new();
    indexes.extend(items.iter().copied().zip(0..));
    indexes
}

pub(crate) fn symmetries<R: Encode>(position: &R) -> Vec<Symmetry> {
    let plane = position.plane();
    let places: BTreeMap<Square, usize> = indexes(&plane);
    let moves = (0..position.num_actions()).filter_map(|action| position.decode_action(action));
    let shapes: Vec<_> = moves
        .map(|mv| Move::of(position, mv))
        .map(|mv| (mv.kind(), mv.die(), mv.from_square(), mv.to_square()))
        .collect();
    let actions = indexes(&shapes);
    let on_board = position.layout().0 * plane.len();

    let symmetry = |number| {
        let mirror = |square| R::mirror(number, square);
        let source = |index: usize| {
            let place = index % plane.len();
            if index < on_board { index - place + places[&mirror(plane[place])] } else { index }
        };
        Symmetry {
            observation: (0..observation_size(position)).map(source).collect(),
            actions: (shapes.iter())
                .map(|&(kind, die, from, to)| {
                    actions[&(kind, die, from.map(mirror), to.map(mirror))]
                })
                .collect(),
        }
    };
    (0..R::SYMMETRIES).map(symmetry).collect()
}

//! The positions that are one move away.

use super::rules::Rules;

/// Each legal move, with the position that it leads to.
#[inline]
pub(crate) fn successors<R: Rules>(position: R) -> impl Iterator<Item = (R::Move, R)> {
    position.legal_moves().into_iter().map(move |mv| {
        let mut next = position;
        next.play_unchecked(mv);
        (mv, next)
    })
}

//! A position as 64 bits. People store keys, so what this file computes never changes.

use alloc::vec::Vec;

use crate::bits::mix;
use crate::traits::{Encode, Fact};
use crate::values::{Code, Square};

/// The first number of each sort of fact. A game's own facts lie below them all.
const MOVER: u32 = 1 << 28;
const PIECE: u32 = 2 << 28;
const COUNTER: u32 = 3 << 28;

/// The least key among the position's symmetries, or with `canonical` off its own.
pub(crate) fn key<R: Encode>(position: &R, canonical: bool) -> u64 {
    let facts = facts(position);
    let under = |symmetry| {
        let hash = |&Fact(number, squares): &Fact| {
            let mirror = |at: Square| at.present().map_or(at, |at| R::mirror(symmetry, at));
            let [a, b] = squares.map(|at| u64::from(mirror(at).0));
            mix((u64::from(number) << 32) | (a.min(b) << 16) | a.max(b))
        };
        // A sum has no order, and counts equal facts, such as predators in the den.
        facts.iter().map(hash).fold(0, u64::wrapping_add)
    };
    let symmetries = if canonical { R::SYMMETRIES } else { 1 };
    (1..symmetries).map(under).fold(under(0), u64::min)
}

fn facts(position: &impl Encode) -> Vec<Fact> {
    let owned = |kind: u16, owner: Option<usize>| {
        (u32::from(kind) << 20) | (owner.map_or(0, |player| player as u32 + 1) << 16)
    };
    let mover = MOVER | (position.whose_turn() as u32) << 16 | u32::from(position.game_id());
    let pieces = position.pieces().into_iter();
    let counters = position.counters().into_iter();
    (pieces.map(|it| Fact::at(PIECE | owned(it.kind.number(), it.owner), it.square)))
        .chain(
            counters.map(|it| Fact::plain(COUNTER | owned(it.kind.number(), it.owner) | it.value)),
        )
        .chain([Fact::plain(mover)])
        .chain(position.facts())
        .collect()
}

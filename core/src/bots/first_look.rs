//! A first impression of each move, before any search.

use alloc::vec::Vec;

use super::score::{Candidate, JUDGED, WIN, rank, rank_by};
use crate::bits::Random;
use crate::traits::{Evaluate, Rules, successors};

/// The nodes that may go to proving that a move decides the game within its turn.
const VERDICT_NODES: u32 = 64;

/// The moves in order of a first impression, which no limit cuts short. So a win within the turn
/// is never missed, and a cancelled search still has a sensible move.
pub(super) fn first_look<R: Evaluate>(position: &R, random: &mut Random) -> Vec<Candidate<R>> {
    let mover = position.whose_turn();
    let mut candidates = Vec::new();
    position.for_each_move(|mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        let score = match (verdict(&next, mover, &mut { VERDICT_NODES }), next.outcome()) {
            (Some(true), _) => WIN,
            (Some(false), _) => -WIN,
            (None, Some(_)) => 0,
            (None, None) => next.evaluate()[mover].clamp(-JUDGED, JUDGED),
        };
        let replies = if score.abs() == WIN { ending(next, mover, score > 0) } else { Vec::new() };
        candidates.push(Candidate { replies, ..Candidate::new(mv, next, score) });
        let (last, other) = (candidates.len() - 1, random.below(candidates.len() as u32));
        candidates.swap(last, other as usize);
    });
    rank(&mut candidates);
    // Of two wins, the one that ends the game at once comes first.
    rank_by(&mut candidates, &|it| [(it.score == WIN && it.next.outcome().is_some()).into(), 0, 0]);
    candidates
}

/// Whether `mover` wins or loses by the end of this turn whatever the dice, if a few nodes tell.
fn verdict<R: Rules>(position: &R, mover: usize, nodes: &mut u32) -> Option<bool> {
    if position.starts_turn() {
        return position.outcome().filter(|end| !end.is_draw()).map(|end| end.is_winner(mover));
    }
    let mut results = position.legal_moves().into_iter().map(|mv| {
        *nodes = nodes.checked_sub(1)?;
        let mut next = *position;
        next.play_unchecked(mv);
        verdict(&next, mover, nodes)
    });
    if position.is_chance() {
        let first = results.next()??;
        return results.all(|result| result == Some(first)).then_some(first);
    }
    let mut best = Some(false);
    for result in results {
        match result {
            Some(true) => return result,
            Some(false) => {}
            None => best = None,
        }
    }
    best
}

/// The rest of a turn that has a verdict, which is that `mover` `wins` or loses. Where a die is
/// due, any throw will do.
fn ending<R: Rules>(mut position: R, mover: usize, wins: bool) -> Vec<R::Move> {
    let mut moves = Vec::new();
    let keeps =
        |(_, next): &(R::Move, R)| verdict(next, mover, &mut { VERDICT_NODES }) == Some(wins);
    while let Some((mv, next)) = successors(position).find(keeps) {
        moves.push(mv);
        position = next;
    }
    moves
}

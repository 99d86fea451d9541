//! What keeps the lower levels beatable, and their play fair to look at.

use super::score::{Candidate, JUDGED, rank, rank_by};
use crate::bits::Random;
use crate::traits::{Evaluate, Rules};

/// Shifts each score by up to `error` either way. Proofs are never misjudged.
pub(super) fn misjudge<R: Rules>(candidates: &mut [Candidate<R>], error: i32, random: &mut Random) {
    for candidate in candidates.iter_mut().filter(|candidate| !candidate.is_proved()) {
        let slip = random.below(2 * error as u32 + 1) as i32 - error;
        candidate.score = (candidate.score + slip).clamp(-JUDGED, JUDGED);
    }
    rank(candidates);
}

/// Puts the best of the ranked moves that shirk no duty first, and scores no other above it.
pub(super) fn keep_duty<R: Evaluate>(position: &R, candidates: &mut [Candidate<R>]) {
    let Some(first @ 1..) = candidates.iter().position(|it| !position.shirks(it.mv)) else {
        return;
    };
    // A loss that the rules would let the mover put off is not proved.
    let ceiling = candidates[first].score.max(-JUDGED).min(candidates[0].score);
    candidates[first].score = ceiling;
    candidates.iter_mut().for_each(|it| it.score = it.score.min(ceiling));
    rank_by(candidates, &|it| [it.score, (!position.shirks(it.mv)).into(), 0]);
}

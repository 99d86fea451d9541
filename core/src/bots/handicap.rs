//! What keeps the lower levels beatable, and their play fair to look at.

use super::level::Level;
use super::score::{Candidate, JUDGED, rank, rank_by};
use crate::bits::Random;
use crate::traits::{Evaluate, Rules};

/// Ranks the candidates as a player of this level sees them. Proofs are never misjudged.
pub(super) fn handicap<R: Evaluate>(
    position: &R,
    candidates: &mut [Candidate<R>],
    level: Level,
    mut random: Random,
) {
    for candidate in candidates.iter_mut().filter(|candidate| !candidate.is_proved()) {
        // To a player with an aim, a score above it is as bad as one so far below it.
        let seen = level.aim.map_or(candidate.score, |aim| aim - (candidate.score - aim).abs());
        let slip = random.below(2 * level.error as u32 + 1) as i32 - level.error;
        candidate.score = (seen + slip).clamp(-JUDGED, JUDGED);
    }
    rank(candidates);
    // Such a player still takes what is offered, or it would be seen to let the other win.
    if level.aim.is_some() && !candidates[0].is_proved() {
        prefer(candidates, &|it| position.tempts(it.mv) && !it.is_proved());
    }
    prefer(candidates, &|it| !position.shirks(it.mv));
}

/// Puts the best of the ranked moves that are `wanted` first, and scores no other above it.
fn prefer<R: Rules>(candidates: &mut [Candidate<R>], wanted: &dyn Fn(&Candidate<R>) -> bool) {
    let Some(first @ 1..) = candidates.iter().position(wanted) else { return };
    // A loss that the rules would let the mover put off is not proved.
    let ceiling = candidates[first].score.max(-JUDGED).min(candidates[0].score);
    candidates[first].score = ceiling;
    candidates.iter_mut().for_each(|it| it.score = it.score.min(ceiling));
    rank_by(candidates, &|it| [it.score, wanted(it).into(), 0]);
}

//! The scale of scores, and the moves at the root that carry them.

use alloc::vec::Vec;

use crate::bits::sort_by_key;
use crate::traits::Rules;

/// The score of a win in the current turn. Each turn of waiting takes 1 off.
pub(super) const WIN: i32 = 30_000;

/// Scores up to this are judgements, and those beyond it are proofs.
pub(super) const JUDGED: i32 = 29_000;

/// Beyond every score.
pub(super) const INFINITY: i32 = WIN + 1;

/// The scores that matter: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether a score is above `alpha`.
    #[inline(always)]
    pub fn null(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// The same window as the opponent sees it.
    #[inline(always)]
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// The least and the most that tables allow a score to be.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub const OPEN: Self = Self { least: -WIN, most: WIN };

    /// The same bounds as the opponent sees them.
    pub fn flipped(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }

    /// Where the tables know the winner, only a proof can add to what they say.
    pub fn clamp(self, score: i32) -> i32 {
        let is_idle = score.abs() <= JUDGED && (self.least > 0 || self.most < 0);
        if is_idle { 0 } else { score }.clamp(self.least, self.most)
    }
}

/// A move at the root, with what is known of it so far.
#[derive(Clone)]
pub(super) struct Candidate<R: Rules> {
    pub mv: R::Move,
    pub next: R,
    /// For the mover.
    pub score: i32,
    /// The expected play after it, as of its last exact score.
    pub replies: Vec<R::Move>,
    /// Whether it is searched in full however bad it is.
    pub is_pinned: bool,
    /// Whether the tables know a move that wins with less delay.
    pub is_detour: bool,
    pub bounds: Bounds,
    /// What the problem that it sets is worth, in a position that tables call a draw.
    pub trap: i32,
}

impl<R: Rules> Candidate<R> {
    pub fn new(mv: R::Move, next: R, score: i32) -> Self {
        Self {
            mv,
            next,
            score,
            replies: Vec::new(),
            is_pinned: false,
            is_detour: false,
            bounds: Bounds::OPEN,
            trap: 0,
        }
    }

    pub fn is_proved(&self) -> bool {
        self.score.abs() > JUDGED
    }
}

/// Turns a judgement into an expected return, from -1 to 1.
#[inline(always)]
pub(super) fn expected_return(score: i32) -> f32 {
    score as f32 / (1000 + score.abs()) as f32
}

/// The inverse of [`expected_return`].
pub(super) fn score_of(expected: f32) -> i32 {
    ((1000.0 * expected / (1.0 - expected.abs()).max(1e-6)) as i32).clamp(-JUDGED, JUDGED)
}

/// Puts the best first. Equal moves keep their order.
pub(super) fn rank<R: Rules>(candidates: &mut [Candidate<R>]) {
    rank_by(candidates, &|candidate| [candidate.score, 0, 0]);
}

/// Puts the greatest keys first. Equal moves keep their order. A sort is several kilobytes of code,
/// so all keys share one.
#[inline(never)]
pub(super) fn rank_by<R: Rules>(
    candidates: &mut [Candidate<R>],
    key: &dyn Fn(&Candidate<R>) -> [i32; 3],
) {
    sort_by_key(candidates, |candidate| key(candidate).map(|digit| !digit));
}

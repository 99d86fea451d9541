//! The root of a search: the moves to choose from, their scores, and the level's handicap.

use alloc::vec::Vec;

use super::budget::Budget;
use super::level::{ALPHA_BETA, EXPECTIMAX, Level};
use super::score::{Candidate, JUDGED, WIN, expected_return, rank};
use super::{Analysis, Bot, Forced, Limits, RankedMove, alpha_beta, expectimax};
use crate::bits::cpu::with_best_cpu;
use crate::bits::{Random, fingerprint};
use crate::error::{Error, IllegalMove};
use crate::history::Played;
use crate::traits::{Evaluate, Rules};
use crate::values::{Move, Refusal};

/// The nodes that may go to proving that a move decides the game within its turn.
const VERDICT_NODES: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Only the first move matters, so an only move needs no thought.
    Choose,
    Analyse,
}

impl Bot {
    pub(crate) fn think<R: Evaluate>(
        &mut self,
        game: &Played<R>,
        limits: &Limits,
        purpose: Purpose,
    ) -> Result<Analysis, Error> {
        let levels = if R::NEEDS_EXPECTIMAX { &EXPECTIMAX } else { &ALPHA_BETA };
        let Level { nodes, depth: most_depth, error } = levels[usize::from(self.level()) - 1];
        let position = game.position();
        let mut budget = Budget::new(limits, nodes)?;
        if game.to_move().is_none() {
            let (reason, why) = match game.is_chance() {
                true => (Refusal::DieDue, "a die is due, so roll it first"),
                false => (Refusal::GameOver, "the game is over"),
            };
            return Err(IllegalMove::new(
                reason,
                format_args!("there is no move to choose: {why}"),
            )
            .into());
        }
        let mut random = Random::stream(self.seed(), fingerprint(position));
        let mut candidates = first_look(position, &mut random);
        let is_plain = candidates[0].score == WIN || candidates.len() == 1;
        let most_depth = if is_plain && purpose == Purpose::Choose { 0 } else { most_depth };

        let (depth, line) = if R::NEEDS_EXPECTIMAX {
            let depth = expectimax::deepen(position, &mut candidates, most_depth, &mut budget);
            misjudge(&mut candidates, error, &mut random);
            (depth, expectimax::line(&candidates[0]))
        } else {
            self.table.begin(self.memory(), budget.most_nodes)?;
            with_best_cpu!(|cpu| {
                let mut search = alpha_beta::Search::new(game, &mut self.table, &mut budget, cpu);
                let depth = search.deepen(&mut candidates, most_depth, error > 0);
                misjudge(&mut candidates, error, &mut random);
                (depth, search.line(&candidates[0], depth))
            })
        };
        let best = candidates[0].score;
        Ok(Analysis {
            moves: candidates.iter().map(|candidate| candidate.ranked(position)).collect(),
            line: line.into_iter().map(|mv| Move::of(position, mv)).collect(),
            forced: (best.abs() > JUDGED)
                .then(|| Forced { wins: best > 0, turns: (WIN - best.abs() + 1) as u32 }),
            depth,
            nodes: budget.nodes(),
        })
    }
}

impl<R: Rules> Candidate<R> {
    fn ranked(&self, position: &R) -> RankedMove {
        let score =
            if self.is_proved() { self.score.signum() as f32 } else { expected_return(self.score) };
        RankedMove { mv: Move::of(position, self.mv), score: score.into() }
    }
}

/// The moves in order of a first impression, which no limit cuts short. So a win within the turn
/// is never missed, and a cancelled search still has a sensible move.
fn first_look<R: Evaluate>(position: &R, random: &mut Random) -> Vec<Candidate<R>> {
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
        candidates.push(Candidate { mv, next, score });
        let (last, other) = (candidates.len() - 1, random.below(candidates.len() as u32));
        candidates.swap(last, other as usize);
    });
    rank(&mut candidates);
    // Of two wins, the one that ends the game at once comes first.
    candidates.sort_by_key(|it| !(it.score == WIN && it.next.outcome().is_some()));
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

/// A level's handicap. Proofs are never misjudged.
fn misjudge<R: Rules>(candidates: &mut [Candidate<R>], error: i32, random: &mut Random) {
    for candidate in candidates.iter_mut().filter(|candidate| !candidate.is_proved()) {
        let slip = random.below(2 * error as u32 + 1) as i32 - error;
        candidate.score = (candidate.score + slip).clamp(-JUDGED, JUDGED);
    }
    rank(candidates);
}

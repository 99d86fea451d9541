//! The root of a search: the moves to choose from, their scores, and the level's handicap.

use alloc::vec::Vec;

use super::budget::Budget;
use super::handicap::handicap;
use super::level::{ALPHA_BETA, EXPECTIMAX};
use super::oracle::Oracle;
use super::perfect::{Advice, complete_line};
use super::score::{Candidate, JUDGED, WIN, expected_return, rank, rank_by};
use super::task::{Purpose, Task};
use super::{Analysis, Bot, Forced, Limits, RankedLine, RankedMove, alpha_beta, expectimax};
use crate::bits::cpu::with_best_cpu;
use crate::bits::{Random, fingerprint};
use crate::error::{Error, IllegalMove};
use crate::history::Played;
use crate::traits::{Evaluate, Rules};
use crate::values::{Move, Refusal};

/// The nodes that may go to proving that a move decides the game within its turn.
const VERDICT_NODES: u32 = 64;

impl Bot {
    pub(crate) fn think<R: Evaluate>(
        &mut self,
        game: &Played<R>,
        limits: &Limits,
        purpose: Purpose,
    ) -> Result<Analysis, Error> {
        let levels = if R::NEEDS_EXPECTIMAX { &EXPECTIMAX } else { &ALPHA_BETA };
        let level = levels[usize::from(self.level())];
        let position = game.position();
        let mut budget = Budget::new(limits, level.nodes)?;
        if limits.lines == Some(0) {
            return Err(Error::InvalidArgument("lines must be at least 1".into()));
        }
        require_a_choice(game)?;

        let mut random = Random::stream(self.seed(), fingerprint(position));
        let mut candidates = first_look(position, &mut random);
        for candidate in &mut candidates {
            candidate.is_pinned = purpose == Purpose::Judge(Move::of(position, candidate.mv));
        }
        let is_judging = matches!(purpose, Purpose::Judge(_));
        let is_handicapped = level.is_handicapped() && !is_judging;
        let lines = if purpose == Purpose::Choose { 1 } else { limits.lines.unwrap_or(1) };
        let task = Task {
            depth: level.depth,
            lines: lines.min(candidates.len()),
            scores_all: is_handicapped,
        };

        // Proofs are never misjudged, so with tables a low level would lose its handicap.
        let oracle = self.oracle::<R>().filter(|_| !is_handicapped).cloned();
        let oracle = oracle.as_deref();
        let advice =
            oracle.map_or(Ok(None), |oracle| Advice::take(oracle, game, &mut candidates))?;
        let (open, narrowed) =
            advice.as_ref().map_or((candidates.len(), task), |it| it.narrow(&mut candidates, task));
        let open = &mut candidates[..open];
        let depth = match open {
            [] => 0,
            [first, others @ ..]
                if purpose == Purpose::Choose
                    && (others.is_empty()
                        || (first.score == WIN && !position.shirks(first.mv))) =>
            {
                0
            }
            _ => {
                if let Some((advice, oracle)) = advice.as_ref().zip(oracle).filter(|_| !is_judging)
                {
                    advice.weigh_traps(oracle, position.whose_turn(), open, &budget)?;
                }
                self.search(game, oracle, open, narrowed, &mut budget)?
            }
        };
        if let Some(advice) = advice {
            advice.settle(&mut candidates);
        }
        if is_handicapped {
            handicap(position, &mut candidates, level, random);
        }
        let mut lines = Vec::new();
        for mut candidate in task.wanted(&candidates).cloned() {
            if let Some(oracle) = oracle.filter(|_| purpose != Purpose::Choose) {
                complete_line(oracle, game, &mut candidate)?;
            }
            lines.push(candidate.line(position));
        }
        Ok(Analysis {
            moves: candidates.iter().map(|candidate| candidate.ranked(position)).collect(),
            line: lines[0].moves.clone(),
            forced: lines[0].forced,
            lines,
            depth,
            nodes: budget.nodes(),
        })
    }

    /// Ranks the candidates, and returns the depth that was finished.
    fn search<R: Evaluate>(
        &mut self,
        game: &Played<R>,
        oracle: Option<&dyn Oracle<R>>,
        candidates: &mut [Candidate<R>],
        task: Task,
        budget: &mut Budget<'_>,
    ) -> Result<u32, Error> {
        if R::NEEDS_EXPECTIMAX {
            return Ok(expectimax::deepen(game.position(), candidates, task, budget));
        }
        self.transpositions.begin(self.memory(), budget.expected_nodes)?;
        with_best_cpu!(|cpu| {
            let mut search =
                alpha_beta::Search::new(game, oracle, &mut self.transpositions, budget, cpu);
            let depth = search.deepen(candidates, task);
            search.failure.map_or(Ok(depth), Err)
        })
    }
}

fn require_a_choice<R: Rules>(game: &Played<R>) -> Result<(), IllegalMove> {
    let (reason, why) = match game.to_move() {
        Some(_) => return Ok(()),
        None if game.is_chance() => (Refusal::DieDue, "a die is due, so roll it first"),
        None => (Refusal::GameOver, "the game is over"),
    };
    Err(IllegalMove::new(reason, format_args!("there is no move to choose: {why}")))
}

impl<R: Evaluate> Candidate<R> {
    fn ranked(&self, position: &R) -> RankedMove {
        let score =
            if self.is_proved() { self.score.signum() as f32 } else { expected_return(self.score) };
        RankedMove { mv: Move::of(position, self.mv), score: score.into() }
    }

    fn line(&self, position: &R) -> RankedLine {
        let replies =
            if R::NEEDS_EXPECTIMAX { &expectimax::replies(self.next) } else { &self.replies };
        let turns = (WIN - self.score.abs() + 1) as u32;
        RankedLine {
            moves: [self.mv].iter().chain(replies).map(|&mv| Move::of(position, mv)).collect(),
            score: self.ranked(position).score,
            forced: self.is_proved().then_some(Forced { wins: self.score > 0, turns }),
        }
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
        candidates.push(Candidate::new(mv, next, score));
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

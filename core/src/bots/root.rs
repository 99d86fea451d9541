//! The root of a search: the moves to choose from, their scores, and the level's handicap.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::alpha_beta::Memory;
use super::budget::Budget;
use super::deepening::Deepening;
use super::expectimax::{self, Expectimax};
use super::first_look::first_look;
use super::handicap::handicap;
use super::level::{ALPHA_BETA, EXPECTIMAX, Level};
use super::oracle::Oracle;
use super::perfect::{Advice, complete_line};
use super::score::{Candidate, WIN, expected_return};
use super::task::{Method, Purpose, Task, Think};
use super::transpositions::Transpositions;
use super::{Analysis, Bot, Forced, Limits, RankedLine, RankedMove};
use crate::bits::{Random, fingerprint};
use crate::error::{Error, IllegalMove};
use crate::history::Played;
use crate::traits::{Evaluate, Rules};
use crate::values::{Move, Refusal};

/// However long a level with a handicap may think, its depth ends the search within about so many
/// times its own budget.
const OVERTIME: u64 = 8;

/// All that a bot knows about one position, from the first look to the end of the search.
pub(super) struct Root<R: Evaluate> {
    position: R,
    task: Task,
    budget: Budget,
    candidates: Vec<Candidate<R>>,
    /// So many of the first candidates are searched, by this method.
    search: Option<(usize, Box<dyn Method<R>>)>,
    is_done: bool,
    handicap: Option<(Level, Random)>,
    advice: Option<Advice>,
    /// What plays the lines out, and the game that they continue.
    tables: Option<(Arc<dyn Oracle<R>>, Played<R>)>,
}

impl<R: Evaluate> Root<R> {
    pub fn new(
        bot: &Bot,
        game: &Played<R>,
        limits: &Limits,
        purpose: Purpose,
    ) -> Result<Self, Error> {
        limits.check()?;
        require_a_choice(game)?;
        let levels = if R::NEEDS_EXPECTIMAX { &EXPECTIMAX } else { &ALPHA_BETA };
        let (level, position) = (levels[usize::from(bot.level())], *game.position());
        let mut budget = Budget::new(limits, level.nodes);

        let mut random = Random::stream(bot.seed(), fingerprint(&position));
        let mut candidates = first_look(&position, &mut random);
        for candidate in &mut candidates {
            candidate.is_pinned = purpose == Purpose::Judge(Move::of(&position, candidate.mv));
        }
        let (is_choosing, is_judging) =
            (purpose == Purpose::Choose, matches!(purpose, Purpose::Judge(_)));
        let is_handicapped = level.is_handicapped() && !is_judging;
        let lines = if is_choosing { 1 } else { limits.lines.unwrap_or(1).min(candidates.len()) };
        let task = Task { depth: level.depth, lines, scores_all: is_handicapped };

        // Proofs are never misjudged, so with tables a low level would lose its handicap.
        let oracle = bot.oracle::<R>().filter(|_| !is_handicapped);
        let advice = oracle.map_or(Ok(None), |it| Advice::take(&**it, game, &mut candidates))?;
        let (count, narrowed) =
            advice.as_ref().map_or((candidates.len(), task), |it| it.narrow(&mut candidates, task));
        let open = &mut candidates[..count];
        let mut search = None;
        if count > 0 && !(is_choosing && is_obvious(&position, open)) {
            if let Some((advice, oracle)) = advice.as_ref().zip(oracle).filter(|_| !is_judging) {
                advice.weigh_traps(&**oracle, position.whose_turn(), open, &budget)?;
            }
            let method: Box<dyn Method<R>> = if R::NEEDS_EXPECTIMAX {
                Box::new(Expectimax::new(&position, narrowed))
            } else {
                let most = if level.is_handicapped() { OVERTIME * level.nodes } else { u64::MAX };
                let table = Transpositions::new(bot.memory(), budget.expected_nodes().min(most))?;
                Box::new(Deepening::new(Memory::new(game, oracle.cloned(), table), open, narrowed))
            };
            search = Some((count, method));
        }
        budget.pause();
        Ok(Self {
            position,
            task,
            budget,
            candidates,
            search,
            is_done: false,
            handicap: is_handicapped.then_some((level, random)),
            advice,
            tables: oracle.filter(|_| !is_choosing).map(|it| (Arc::clone(it), game.clone())),
        })
    }
}

impl<R: Evaluate> Think for Root<R> {
    fn step(&mut self, limits: &Limits) -> Result<bool, Error> {
        let Some((count, method)) = self.search.as_mut().filter(|_| !self.is_done) else {
            return Ok(true);
        };
        self.budget.resume(limits);
        let has_ended = method.deepen(&mut self.candidates[..*count], &mut self.budget);
        self.budget.pause();
        self.is_done = has_ended? || self.budget.is_spent();
        Ok(self.is_done)
    }

    fn analysis(&self) -> Result<Analysis, Error> {
        let (position, mut candidates) = (&self.position, self.candidates.clone());
        let search = self.search.as_ref();
        let depth = search.map_or(0, |(count, method)| method.conclude(&mut candidates[..*count]));
        if let Some(advice) = &self.advice {
            advice.settle(&mut candidates);
        }
        if let Some((level, random)) = self.handicap {
            handicap(position, &mut candidates, level, random);
        }
        let mut lines = Vec::new();
        for mut candidate in self.task.wanted(&candidates).cloned() {
            if let Some((oracle, game)) = &self.tables {
                complete_line(&**oracle, game, &mut candidate)?;
            }
            lines.push(candidate.line(position));
        }
        Ok(Analysis {
            moves: candidates.iter().map(|candidate| candidate.ranked(position)).collect(),
            line: lines[0].moves.clone(),
            forced: lines[0].forced,
            lines,
            depth,
            nodes: self.budget.nodes(),
        })
    }
}

/// Whether no search could change the first of the ranked moves.
fn is_obvious<R: Evaluate>(position: &R, candidates: &[Candidate<R>]) -> bool {
    candidates.len() == 1 || (candidates[0].score == WIN && !position.shirks(candidates[0].mv))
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
        let replies = if R::NEEDS_EXPECTIMAX && !self.is_proved() {
            &expectimax::replies(self.next)
        } else {
            &self.replies
        };
        let turns = (WIN - self.score.abs() + 1) as u32;
        RankedLine {
            moves: [self.mv].iter().chain(replies).map(|&mv| Move::of(position, mv)).collect(),
            score: self.ranked(position).score,
            forced: self.is_proved().then_some(Forced { wins: self.score > 0, turns }),
        }
    }
}

//! Search for two players without dice: principal variation search below the root.
//!
//! Depth counts turns, so a removal or a further jump costs none. Moves are reduced but never
//! skipped on the way to a proved score, so every proof holds.

use alloc::vec;
use alloc::vec::Vec;

use super::budget::Budget;
use super::oracle::Oracle;
use super::ordering::{NO_ACTION, Ordering, take_best};
use super::path::Path;
use super::score::{Candidate, INFINITY, JUDGED, WIN, Window};
use super::transpositions::{Entry, Transpositions};
use crate::bits::cpu::Cpu;
use crate::common::Quiet;
use crate::error::Error;
use crate::history::Played;
use crate::traits::{Evaluate, MoveSet};
use crate::values::MoveList;

/// The turns of captures that are followed past the horizon.
const MOST_CAPTURES: i32 = 4;

/// The most turns on a path: the deepest level, and the captures after it.
const MOST_TURNS: usize = 72;

/// What one turn without a capture is taken to change a score by, at most.
const FUTILITY: i32 = 300;

/// How many turns before the horizon a mover who is far ahead, or far behind, is taken to stay so.
const AHEAD_DEPTH: i32 = 3;
const BEHIND_DEPTH: i32 = 2;

/// The moves that are put in order in the last turn before the horizon. If none of them refutes,
/// most likely all will be tried.
const SORTED_AT_HORIZON: usize = 3;

/// Methods return `None` when the budget runs out.
pub(super) struct Search<'a, 'b, R: Evaluate, C> {
    pub root: R,
    pub budget: &'a mut Budget<'b>,
    /// Why the oracle has been given up.
    pub failure: Option<Error>,
    oracle: Option<&'a dyn Oracle<R>>,
    transpositions: &'a mut Transpositions,
    path: Path<'a, R>,
    ordering: Ordering,
    cpu: C,
}

impl<'a, 'b, R: Evaluate, C: Cpu> Search<'a, 'b, R, C> {
    pub fn new(
        game: &'a Played<R>,
        oracle: Option<&'a dyn Oracle<R>>,
        transpositions: &'a mut Transpositions,
        budget: &'a mut Budget<'b>,
        cpu: C,
    ) -> Self {
        let root = *game.position();
        let ordering = Ordering::new(root.num_actions(), MOST_TURNS);
        Self {
            root,
            budget,
            failure: None,
            oracle,
            transpositions,
            path: Path::new(game),
            ordering,
            cpu,
        }
    }

    /// The score of the root's move that leads to `next`.
    pub fn score(&mut self, next: &R, window: Window, depth: i32) -> Option<i32> {
        self.after(self.root.whose_turn(), next, window, depth, 0)
    }

    /// The score, for its `mover`, of a move that leads to `next`.
    #[inline(always)]
    fn after(
        &mut self,
        mover: usize,
        next: &R,
        window: Window,
        depth: i32,
        turn: usize,
    ) -> Option<i32> {
        let (ended, stays) = (next.starts_turn(), next.whose_turn() == mover);
        let (depth, turn) = (depth - i32::from(ended), turn + usize::from(ended));
        let score = self.visit(next, if stays { window } else { window.flipped() }, depth, turn)?;
        Some(if stays { score } else { -score })
    }

    /// The score of a position for its mover, `turn` turns from the root. Most nodes are leaves,
    /// so they are settled here, in the loop of their parent, without a call.
    #[inline(always)]
    fn visit(&mut self, position: &R, window: Window, depth: i32, turn: usize) -> Option<i32> {
        self.budget.spend().then_some(())?;
        if let Some(score) = self.known(position, turn) {
            return Some(score);
        }
        if depth > 1 || (depth == 1 && !window.is_null()) {
            return self.expand(position, window, depth, turn);
        }
        let standing = if position.starts_turn() { judge(position) } else { -INFINITY };
        if depth == 1 {
            return match foregone(position, || standing, window, depth) {
                None => self.skim(position, window, turn),
                bound => bound,
            };
        }
        let is_calm =
            (standing >= window.beta) | (depth <= -MOST_CAPTURES) | !position.may_capture();
        if position.starts_turn() && is_calm {
            return Some(standing);
        }
        self.settle(position, standing, window, depth, turn)
    }

    /// The score of a position that needs no search. Every node is asked this first.
    #[inline(always)]
    fn known(&mut self, position: &R, turn: usize) -> Option<i32> {
        if position.moves().is_empty() {
            return Some(final_score(position, turn));
        }
        if self.path.repeats(position) {
            return Some(0);
        }
        self.oracle.and_then(|oracle| self.look_up(oracle, position, turn))
    }

    #[inline(never)]
    fn look_up(&mut self, oracle: &dyn Oracle<R>, position: &R, turn: usize) -> Option<i32> {
        let known = oracle.in_search(position).unwrap_or_else(|error| {
            (self.oracle, self.failure) = (None, Some(error));
            None
        });
        Some(known?.bounds(turn).clamp(0))
    }

    /// Past the horizon: finishes the turn, or tries to better the `standing` score by a capture.
    fn settle(
        &mut self,
        position: &R,
        standing: i32,
        mut window: Window,
        depth: i32,
        turn: usize,
    ) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            move || {
                let mut moves = MoveList::new();
                match position.starts_turn() {
                    true => position.for_each_capture(|mv| moves.push(mv)),
                    false => position.for_each_move(|mv| moves.push(mv)),
                }
                let mut best = standing;
                for &mv in &moves {
                    let mut next = *position;
                    next.play_unchecked(mv);
                    window.alpha = window.alpha.max(best);
                    best =
                        best.max(self.after(position.whose_turn(), &next, window, depth, turn)?);
                    if best >= window.beta {
                        break;
                    }
                }
                Some(best)
            },
        )
    }

    /// The last turn before the horizon, under a null window. Trying its moves costs less than
    /// asking the transposition table would.
    fn skim(&mut self, position: &R, window: Window, turn: usize) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            move || {
                let mut moves = MoveList::new();
                self.ordering.list(position, NO_ACTION, turn, &mut moves);
                let mut best = -INFINITY;
                for index in 0..moves.len() {
                    let ordered = if index < SORTED_AT_HORIZON {
                        take_best(&mut moves, index)
                    } else {
                        moves[index]
                    };
                    let next = ordered.played(position)?;
                    best = best.max(self.after(position.whose_turn(), &next, window, 1, turn)?);
                    if best >= window.beta {
                        self.ordering.learn(position, ordered, &moves[..index], 1, turn);
                        break;
                    }
                }
                Some(best)
            },
        )
    }

    /// Before the horizon: asks the transposition table, and failing that tries the moves.
    fn expand(&mut self, position: &R, window: Window, depth: i32, turn: usize) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            move || {
                let key = position.key();
                self.transpositions.prefetch(key, self.cpu);
                if let Some(bound) = foregone(
                    position,
                    #[inline(always)]
                    || judge(position),
                    window,
                    depth,
                ) {
                    return Some(bound);
                }
                let entry = self.transpositions.get(key);
                if let Some(score) = entry.and_then(|entry| recall(entry, window, depth, turn)) {
                    return Some(score);
                }
                let table_move = entry.map_or(NO_ACTION, |entry| entry.action);
                self.path.enter(position);
                let found = self.try_moves(position, table_move, window, depth, turn);
                self.path.leave(position);
                let (best, action) = found?;
                let entry = Entry {
                    score: shift_proof(best, turn as i32) as i16,
                    action: if best > window.alpha { action } else { table_move },
                    depth: depth as u8,
                    may_be_greater: best >= window.beta,
                    may_be_less: best <= window.alpha,
                };
                self.transpositions.put(key, entry);
                Some(best)
            },
        )
    }

    /// The best score, and the action that has it.
    #[inline(always)]
    fn try_moves(
        &mut self,
        position: &R,
        table_move: u16,
        mut window: Window,
        depth: i32,
        turn: usize,
    ) -> Option<(i32, u16)> {
        let mut moves = MoveList::new();
        self.ordering.list(position, table_move, turn, &mut moves);
        let (mut best, mut best_action) = (-INFINITY, NO_ACTION);
        for index in 0..moves.len() {
            let ordered = take_best(&mut moves, index);
            let next = ordered.played(position)?;
            let is_late = depth > 2 && ordered.is_ordinary() && position.starts_turn();
            let mut reduction =
                if is_late && !next.may_capture() { reduction(depth, index) } else { 0 };
            // A later move is first asked only whether it is better, and asked again if it is.
            let mut asked = if index == 0 { window } else { window.null() };
            let score = loop {
                let score =
                    self.after(position.whose_turn(), &next, asked, depth - reduction, turn)?;
                if score < asked.beta || (reduction == 0 && score >= window.beta) {
                    break score;
                }
                asked = if reduction > 0 { asked } else { window };
                reduction = 0;
            };
            best_action = if score > best { ordered.action() } else { best_action };
            best = best.max(score);
            window.alpha = window.alpha.max(score);
            if best >= window.beta {
                self.ordering.learn(position, ordered, &moves[..index], depth, turn);
                break;
            }
        }
        Some((best, best_action))
    }

    /// The best replies to the candidate that the transposition table holds.
    pub fn replies(&self, candidate: &Candidate<R>, depth: i32) -> Vec<R::Move> {
        let (mut replies, mut position) = (Vec::new(), candidate.next);
        let mut seen = vec![self.root.key()];
        loop {
            if position.starts_turn() {
                let repeats = self.path.repeats(&position) || seen.contains(&position.key());
                if seen.len() >= depth as usize || repeats {
                    break;
                }
                seen.push(position.key());
            }
            let entry = self.transpositions.get(position.key());
            match entry.and_then(|entry| position.decode_action(entry.action.into())) {
                Some(mv) if position.play(mv).is_ok() => replies.push(mv),
                _ => break,
            }
        }
        replies
    }
}

#[inline(always)]
fn judge(position: &impl Evaluate) -> i32 {
    position.standing().clamp(-JUDGED, JUDGED)
}

/// Near the horizon and far from the window, the few turns that are left change nothing, unless
/// a mover who is behind can capture. Gives the bound that answers the question, never a proof.
#[inline(always)]
fn foregone(
    position: &impl Evaluate,
    standing: impl FnOnce() -> i32,
    window: Window,
    depth: i32,
) -> Option<i32> {
    let is_calm = position.starts_turn() && window.is_null() && window.alpha.abs() < JUDGED;
    if !is_calm || depth > AHEAD_DEPTH {
        return None;
    }
    let (standing, margin) = (standing(), FUTILITY * depth);
    if standing - margin >= window.beta {
        return Some(standing - margin);
    }
    let is_behind = depth <= BEHIND_DEPTH && standing + margin <= window.alpha;
    (is_behind && !position.may_capture()).then_some(standing + margin)
}

#[cold]
fn final_score(position: &impl Evaluate, turn: usize) -> i32 {
    let win = WIN - (turn as i32 - 1);
    match position.outcome() {
        Some(end) if end.is_winner(position.whose_turn()) => win,
        Some(end) if !end.is_draw() => -win,
        _ => 0,
    }
}

/// A proof counts its turns from the root, but in the transposition table from its own position.
#[inline(always)]
fn shift_proof(score: i32, turns: i32) -> i32 {
    if score.abs() > JUDGED { score + score.signum() * turns } else { score }
}

/// The transposition table's score, if it answers the question.
#[inline(always)]
fn recall(entry: Entry, window: Window, depth: i32, turn: usize) -> Option<i32> {
    let stored = i32::from(entry.score);
    // The key may hide the quiet count, on which a long proof could depend.
    let is_safe = stored.abs() <= JUDGED || WIN - stored.abs() < Quiet::HORIZON.into();
    let score = shift_proof(stored, -(turn as i32));
    let decides = (!entry.may_be_greater || score >= window.beta)
        && (!entry.may_be_less || score <= window.alpha);
    (i32::from(entry.depth) >= depth && is_safe && decides).then_some(score)
}

/// The turns by which a move that comes late in the order is searched less deeply at first.
#[inline(always)]
fn reduction(depth: i32, index: usize) -> i32 {
    let by_lateness = (depth.ilog2() * (index + 1).ilog2()) as i32 / 3;
    by_lateness.min(depth - 2).max(0)
}

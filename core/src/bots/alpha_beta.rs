//! Search for two players without dice: principal variation search below the root.
//!
//! Depth counts turns, so a removal or a further jump costs none. Moves are reduced but never
//! skipped on the way to a proved score, so every proof holds.
//!
//! When the budget calls a pause, each node on the way back to the root saves its loop over the
//! moves. The next step finishes those loops from the innermost out.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem::take;

use super::budget::Budget;
use super::oracle::Oracle;
use super::ordering::{NO_ACTION, Ordered, Ordering, take_best};
use super::path::Path;
use super::score::{INFINITY, JUDGED, WIN, Window};
use super::transpositions::{Entry, Transpositions};
use crate::bits::cpu::{AtEachUse, Cpu};
use crate::common::Quiet;
use crate::error::Error;
use crate::history::Played;
use crate::traits::{Evaluate, Masks};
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

/// What a search keeps from one step to the next.
pub(super) struct Memory<R: Evaluate> {
    root: R,
    oracle: Option<Arc<dyn Oracle<R>>>,
    /// Why the oracle has been given up.
    pub failure: Option<Error>,
    transpositions: Transpositions,
    path: Path,
    ordering: Ordering,
    /// The best line of each node on the path that has an exact score so far, each one backwards.
    /// Only such a node leaves its line here when it returns.
    lines: Vec<R::Move>,
    /// The nodes that a pause has interrupted, the innermost first.
    paused: Vec<(R, Node, MoveList<Ordered>)>,
}

impl<R: Evaluate> Memory<R> {
    pub fn new(
        game: &Played<R>,
        oracle: Option<Arc<dyn Oracle<R>>>,
        transpositions: Transpositions,
    ) -> Self {
        let root = *game.position();
        Self {
            root,
            oracle,
            failure: None,
            transpositions,
            path: Path::new(game),
            ordering: Ordering::new(root.num_actions(), MOST_TURNS),
            lines: Vec::new(),
            paused: Vec::new(),
        }
    }

    /// The play that leads to the last exact score: to the horizon, or for a proof to the end of
    /// the game or to a position of the oracle's.
    pub fn take_line(&mut self) -> Vec<R::Move> {
        self.lines.drain(..).rev().collect()
    }

    /// Makes a move the start of its node's best line, whose rest is on top of the old one.
    #[cold]
    fn extend_line(&mut self, position: &R, action: u16, start: usize, old_end: usize) -> usize {
        self.lines.drain(start..old_end);
        self.lines.extend(position.decode_action(action.into()));
        self.lines.len()
    }

    #[inline(never)]
    fn look_up(&mut self, position: &R, turn: usize) -> Option<i32> {
        let known = self.oracle.as_ref()?.in_search(position).unwrap_or_else(|error| {
            (self.oracle, self.failure) = (None, Some(error));
            None
        });
        Some(known?.bounds(turn).clamp(0))
    }

    #[cold]
    fn pause(&mut self, position: &R, node: Node, moves: &MoveList<Ordered>) {
        self.paused.push((*position, node, moves.clone()));
    }
}

/// How far a node is from the horizon, which decides how much care its moves are worth.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Settle,
    Skim,
    Expand,
}

/// A move after the first is only asked whether it is better, and asked again if it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Question {
    Reduced,
    Narrow,
    Full,
}

/// The state of a loop over a position's moves.
#[derive(Clone, Copy)]
struct Node {
    stage: Stage,
    window: Window,
    depth: i32,
    turn: usize,
    /// The move that is being tried, and what it is asked.
    index: usize,
    question: Question,
    best: i32,
    /// The move of the best score above the window's `alpha`, and until then the table's.
    action: u16,
    /// Where its best line lies in [`Memory::lines`].
    line: (usize, usize),
}

/// One step of a search. Its methods return `None` when the budget stops them.
pub(super) struct Search<'a, R: Evaluate> {
    pub memory: &'a mut Memory<R>,
    pub budget: &'a mut Budget,
}

impl<R: Evaluate> Search<'_, R> {
    /// The score of the root's move that leads to `next`. After a pause it must be asked the same.
    pub fn score(&mut self, next: &R, window: Window, depth: i32) -> Option<i32> {
        let mover = self.memory.root.whose_turn();
        if self.memory.paused.is_empty() {
            return self.after(mover, next, window, depth, 0);
        }
        // Scores are handed outwards as the root's mover sees them.
        let (mut paused, mut found) = (take(&mut self.memory.paused).into_iter(), None);
        for (position, node, mut moves) in paused.by_ref() {
            let sign = if position.whose_turn() == mover { 1 } else { -1 };
            let answer = found.map(|score| sign * score);
            found = self.try_moves(&position, &mut moves, node, answer).map(|score| sign * score);
            if found.is_none() {
                break;
            }
        }
        self.memory.paused.extend(paused);
        found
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
        if self.memory.path.repeats(position) {
            return Some(0);
        }
        if self.memory.oracle.is_some() { self.memory.look_up(position, turn) } else { None }
    }

    #[inline(always)]
    fn node(&self, stage: Stage, window: Window, depth: i32, turn: usize) -> Node {
        let line = (self.memory.lines.len(), self.memory.lines.len());
        let (question, best, action) = (Question::Reduced, -INFINITY, NO_ACTION);
        Node { stage, window, depth, turn, index: 0, question, best, action, line }
    }

    /// Past the horizon: finishes the turn, or tries to better the `standing` score by a capture.
    fn settle(
        &mut self,
        position: &R,
        standing: i32,
        window: Window,
        depth: i32,
        turn: usize,
    ) -> Option<i32> {
        AtEachUse.run(
            #[inline(always)]
            move || {
                let mut moves = MoveList::new();
                let add = |mv| moves.push(Ordered::plain(position, mv));
                match position.starts_turn() {
                    true => position.for_each_capture(add),
                    false => position.for_each_move(add),
                }
                let node = Node { best: standing, ..self.node(Stage::Settle, window, depth, turn) };
                self.try_moves(position, &mut moves, node, None)
            },
        )
    }

    /// The last turn before the horizon, under a null window. Trying its moves costs less than
    /// asking the transposition table would.
    fn skim(&mut self, position: &R, window: Window, turn: usize) -> Option<i32> {
        AtEachUse.run(
            #[inline(always)]
            move || {
                let mut moves = MoveList::new();
                self.memory.ordering.list(position, NO_ACTION, turn, &mut moves);
                let node = self.node(Stage::Skim, window.null(), 1, turn);
                self.try_moves(position, &mut moves, node, None)
            },
        )
    }

    /// Before the horizon: asks the transposition table, and failing that tries the moves.
    fn expand(&mut self, position: &R, window: Window, depth: i32, turn: usize) -> Option<i32> {
        AtEachUse.run(
            #[inline(always)]
            move || {
                let key = position.key();
                self.memory.transpositions.prefetch(key, AtEachUse);
                if let Some(bound) = foregone(
                    position,
                    #[inline(always)]
                    || judge(position),
                    window,
                    depth,
                ) {
                    return Some(bound);
                }
                let entry = self.memory.transpositions.get(key);
                if let Some(score) = entry.and_then(|entry| recall(entry, window, depth, turn)) {
                    return Some(score);
                }
                let action = entry.map_or(NO_ACTION, |entry| entry.action);
                let mut moves = MoveList::new();
                self.memory.ordering.list(position, action, turn, &mut moves);
                self.memory.path.enter(position);
                let node = Node { action, ..self.node(Stage::Expand, window, depth, turn) };
                self.try_moves(position, &mut moves, node, None)
            },
        )
    }

    /// The best score of the moves from the node's `index` on. After a pause, the first of them
    /// may have its `answer` already.
    #[inline(always)]
    fn try_moves(
        &mut self,
        position: &R,
        moves: &mut MoveList<Ordered>,
        mut node: Node,
        mut answer: Option<i32>,
    ) -> Option<i32> {
        let Node { stage, window, depth, turn, .. } = node;
        while node.index < moves.len() {
            let ordered = match stage {
                Stage::Expand => take_best(moves, node.index),
                Stage::Skim if node.index < SORTED_AT_HORIZON => take_best(moves, node.index),
                _ => moves[node.index],
            };
            let Some(score) = self.try_move(position, ordered, &mut node, answer.take()) else {
                self.memory.pause(position, node, moves);
                return None;
            };
            if score >= window.beta {
                (node.best, node.action) = (score, ordered.action());
                self.memory.lines.truncate(node.line.0);
                if stage != Stage::Settle {
                    self.memory.ordering.learn(
                        position,
                        ordered,
                        &moves[..node.index],
                        depth,
                        turn,
                    );
                }
                break;
            }
            if score > window.alpha && score > node.best {
                node.action = ordered.action();
                node.line.1 =
                    self.memory.extend_line(position, node.action, node.line.0, node.line.1);
            }
            node.best = node.best.max(score);
            (node.index, node.question) = (node.index + 1, Question::Reduced);
        }
        if stage == Stage::Expand {
            self.memory.path.leave(position);
            let entry = Entry {
                score: shift_proof(node.best, turn as i32) as i16,
                action: node.action,
                depth: depth as u8,
                may_be_greater: node.best >= window.beta,
                may_be_less: node.best <= window.alpha,
            };
            self.memory.transpositions.put(position.key(), entry);
        }
        Some(node.best)
    }

    /// The score of one move, as exactly as its node needs it.
    #[inline(always)]
    fn try_move(
        &mut self,
        position: &R,
        ordered: Ordered,
        node: &mut Node,
        mut answer: Option<i32>,
    ) -> Option<i32> {
        let (mover, next) = (position.whose_turn(), ordered.played(position));
        let window = Window { alpha: node.window.alpha.max(node.best), ..node.window };
        let (depth, turn) = (node.depth, node.turn);
        let is_expanding = node.stage == Stage::Expand;
        let is_late = is_expanding && depth > 2 && ordered.is_ordinary() && position.starts_turn();
        let reduction =
            if is_late && !next.may_capture() { reduction(depth, node.index) } else { 0 };
        node.question = match (node.index, reduction) {
            _ if !is_expanding => Question::Full,
            (0, _) => Question::Full,
            (_, 0) => node.question.max(Question::Narrow),
            _ => node.question,
        };
        loop {
            let asked = if node.question == Question::Full { window } else { window.null() };
            let depth = if node.question == Question::Reduced { depth - reduction } else { depth };
            let score = match answer.take() {
                Some(score) => score,
                None => self.after(mover, &next, asked, depth, turn)?,
            };
            node.question = match node.question {
                Question::Reduced if score > window.alpha => Question::Narrow,
                Question::Narrow if score > window.alpha && score < window.beta => Question::Full,
                _ => return Some(score),
            };
        }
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

/// The transposition table's score, if it answers the question. An exact score needs its line, so
/// it is always searched for.
#[inline(always)]
fn recall(entry: Entry, window: Window, depth: i32, turn: usize) -> Option<i32> {
    let stored = i32::from(entry.score);
    // The key may hide the quiet count, on which a long proof could depend.
    let is_safe = stored.abs() <= JUDGED || WIN - stored.abs() < Quiet::HORIZON.into();
    let score = shift_proof(stored, -(turn as i32));
    let decides = (!entry.may_be_greater || score >= window.beta)
        && (!entry.may_be_less || score <= window.alpha);
    (window.is_null() && i32::from(entry.depth) >= depth && is_safe && decides).then_some(score)
}

/// The turns by which a move that comes late in the order is searched less deeply at first.
#[inline(always)]
fn reduction(depth: i32, index: usize) -> i32 {
    let by_lateness = (depth.ilog2() * (index + 1).ilog2()) as i32 / 3;
    by_lateness.min(depth - 2).max(0)
}

//! Search for two players without dice: principal variation search with iterative deepening.
//!
//! Depth counts turns, so a removal or a further jump costs none. Moves are reduced but never
//! skipped on the way to a proved score, so every proof holds.

use alloc::vec;
use alloc::vec::Vec;

use super::budget::Budget;
use super::ordering::{Ordering, take_best};
use super::score::{Candidate, JUDGED, WIN, rank};
use super::table::{Entry, Table};
use crate::bits::cpu::Cpu;
use crate::common::Quiet;
use crate::history::Played;
use crate::traits::{Evaluate, MoveSet};
use crate::values::MoveList;

const INFINITY: i32 = WIN + 1;

/// The turns of captures that are followed past the horizon.
const MOST_CAPTURES: i32 = 4;

/// The most turns on a path: the deepest level, and the captures after it.
const MOST_TURNS: usize = 72;

/// Every move gets an exact score until this part of the budget is gone. After that the search
/// only asks of each move whether it beats the best.
const EXACT_SHARE: f64 = 0.04;

/// What one turn without a capture is taken to change a score by, at most.
const FUTILITY: i32 = 300;

/// The scores that matter: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether a score is above `alpha`.
    fn null(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}

/// Methods return `None` when the budget runs out.
pub(super) struct Search<'a, 'b, R: Evaluate, C> {
    game: &'a Played<R>,
    table: &'a mut Table,
    budget: &'a mut Budget<'b>,
    cpu: C,
    /// For each turn on the way here, the key of its position.
    path: [u64; MOST_TURNS],
    ordering: Ordering,
}

impl<'a, 'b, R: Evaluate, C: Cpu> Search<'a, 'b, R, C> {
    pub fn new(
        game: &'a Played<R>,
        table: &'a mut Table,
        budget: &'a mut Budget<'b>,
        cpu: C,
    ) -> Self {
        let ordering = Ordering::new(game.position().num_actions(), MOST_TURNS);
        let path = [game.position().key(); MOST_TURNS];
        Self { game, table, budget, cpu, path, ordering }
    }

    /// Ranks the candidates ever deeper, and returns the depth that was finished.
    pub fn deepen(
        &mut self,
        candidates: &mut [Candidate<R>],
        most_depth: u32,
        always_exact: bool,
    ) -> u32 {
        for depth in 1..=most_depth {
            let exact = always_exact
                || (self.budget.share_used() < EXACT_SHARE && self.budget.nodes() < 1 << 20);
            let finished = self.rescore(candidates, depth as i32, exact).is_some();
            if !finished {
                return depth - 1;
            }
            if candidates[0].is_proved() && WIN - candidates[0].score.abs() < depth as i32 {
                return depth;
            }
        }
        most_depth
    }

    /// One iteration. If it is cut short, the candidates are still ranked, with the best so far
    /// first.
    fn rescore(&mut self, candidates: &mut [Candidate<R>], depth: i32, exact: bool) -> Option<()> {
        let root = *self.game.position();
        let mut best = -INFINITY;
        let mut searched = 0;
        let finished = candidates.iter_mut().try_for_each(|candidate| {
            let window = Window { alpha: best, beta: INFINITY };
            let mut score = |window, depth| self.after(&root, &candidate.next, window, depth, 0);
            if candidate.score.abs() == WIN {
                // The first look has proved it.
            } else if exact || searched == 0 {
                candidate.score = score(Window::FULL, depth)?;
            } else {
                let mut bound = score(window.null(), depth - i32::from(searched > 2 && depth > 4))?;
                if bound > best {
                    bound = score(window, depth)?;
                }
                // A move that is no better keeps its earlier score, unless that was too high.
                let is_news = bound > best || candidate.score < -JUDGED && bound < -JUDGED;
                candidate.score = if is_news { bound } else { bound.min(candidate.score) };
            }
            best = best.max(candidate.score);
            searched += 1;
            Some(())
        });
        if searched > 0 && finished.is_none() {
            // Scores from the last iteration may not outrank those from this one. If all of
            // these lose, though, any other move is a better try.
            let ceiling = if best < -JUDGED { -JUDGED } else { best };
            for stale in &mut candidates[searched..] {
                stale.score = stale.score.min(ceiling);
            }
        }
        rank(candidates);
        finished
    }

    /// The score, for the mover of `position`, of a move that leads to `next`.
    #[inline(always)]
    fn after(
        &mut self,
        position: &R,
        next: &R,
        window: Window,
        depth: i32,
        turn: usize,
    ) -> Option<i32> {
        let ended = next.starts_turn();
        let (depth, turn) = (depth - i32::from(ended), turn + usize::from(ended));
        if next.whose_turn() == position.whose_turn() {
            self.search(next, window, depth, turn)
        } else {
            Some(-self.search(
                next,
                Window { alpha: -window.beta, beta: -window.alpha },
                depth,
                turn,
            )?)
        }
    }

    /// The score of a position for its mover, `turn` turns from the root.
    fn search(&mut self, position: &R, window: Window, depth: i32, turn: usize) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            || {
                self.budget.spend().then_some(())?;
                if position.moves().is_empty() {
                    return Some(final_score(position, turn));
                }
                let key = position.key();
                if position.starts_turn() {
                    if self.repeats(position, key, turn) {
                        return Some(0);
                    }
                    self.path[turn] = key;
                }
                match depth {
                    ..=0 => self.settle(position, window, depth, turn),
                    _ => self.expand(position, key, window, depth, turn),
                }
            },
        )
    }

    /// Whoever can repeat a position once within the search can do so until the game is drawn.
    #[inline(always)]
    fn repeats(&self, position: &R, key: u64, turn: usize) -> bool {
        position
            .repetition()
            .is_some_and(|seen| self.path[..turn].contains(&key) || self.game.would_repeat(seen))
    }

    /// Past the horizon: finishes the turn, and follows captures.
    #[inline(always)]
    fn settle(&mut self, position: &R, mut window: Window, depth: i32, turn: usize) -> Option<i32> {
        let must_move = !position.starts_turn();
        let mut best = if must_move { -INFINITY } else { judge(position) };
        if !must_move && (best >= window.beta || depth <= -MOST_CAPTURES || !position.may_capture())
        {
            return Some(best);
        }
        let mut moves = MoveList::new();
        position.moves().for_each(
            #[inline(always)]
            |mv| {
                if must_move || position.is_capture(mv) {
                    moves.push(mv);
                }
            },
        );
        for &mv in &moves {
            let mut next = *position;
            next.play_unchecked(mv);
            window.alpha = window.alpha.max(best);
            best = best.max(self.after(position, &next, window, depth, turn)?);
            if best >= window.beta {
                break;
            }
        }
        Some(best)
    }

    #[inline(always)]
    fn expand(
        &mut self,
        position: &R,
        key: u64,
        window: Window,
        depth: i32,
        turn: usize,
    ) -> Option<i32> {
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| recall(entry, window, depth, turn)) {
            return Some(score);
        }
        let is_calm = position.starts_turn() && window.is_null() && window.alpha.abs() < JUDGED;
        // Near the horizon and far from the window, a turn without a capture changes nothing.
        if is_calm && depth <= 2 && !position.may_capture() {
            let hope = judge(position) + FUTILITY * depth;
            if hope <= window.alpha {
                return Some(hope);
            }
        }

        let mut moves = self.ordering.moves(position, entry.map(|entry| entry.action), turn);
        let (mut best, mut best_action, mut alpha) = (-INFINITY, 0, window.alpha);
        for index in 0..moves.len() {
            let ordered = take_best(&mut moves, index);
            let mut next = *position;
            next.play_unchecked(ordered.mv);
            let open = Window { alpha, beta: window.beta };
            let mut score = INFINITY;
            if index > 0 {
                let is_late =
                    ordered.is_ordinary() && position.starts_turn() && !next.may_capture();
                let reduction = if is_late { reduction(depth, index) } else { 0 };
                score = self.after(position, &next, open.null(), depth - reduction, turn)?;
                if score > alpha && reduction > 0 {
                    score = self.after(position, &next, open.null(), depth, turn)?;
                }
            }
            if index == 0 || (alpha < score && score < window.beta) {
                score = self.after(position, &next, open, depth, turn)?;
            }
            if score > best {
                (best, best_action, alpha) = (score, ordered.action, alpha.max(score));
            }
            if best >= window.beta {
                self.ordering.learn(position, &moves[..=index], depth, turn);
                break;
            }
        }
        let entry = Entry {
            score: shift_proof(best, turn as i32) as i16,
            action: if best > window.alpha {
                best_action
            } else {
                entry.map_or(u16::MAX, |it| it.action)
            },
            depth: depth as u8,
            may_be_greater: best >= window.beta,
            may_be_less: best <= window.alpha,
        };
        self.table.put(key, entry);
        Some(best)
    }

    /// The candidate's move and the best replies that the table still holds.
    pub fn line(&self, candidate: &Candidate<R>, depth: u32) -> Vec<R::Move> {
        let (mut line, mut position) = (vec![candidate.mv], candidate.next);
        let mut seen = vec![self.game.position().key()];
        loop {
            if position.starts_turn() {
                let repeats = position.repetition().is_some_and(|it| self.game.would_repeat(it));
                if seen.len() >= depth as usize || repeats || seen.contains(&position.key()) {
                    break;
                }
                seen.push(position.key());
            }
            let entry = self.table.get(position.key());
            match entry.and_then(|entry| position.decode_action(entry.action.into())) {
                Some(mv) if position.play(mv).is_ok() => line.push(mv),
                _ => break,
            }
        }
        line
    }
}

#[inline(always)]
fn judge(position: &impl Evaluate) -> i32 {
    position.evaluate()[position.whose_turn() % 2].clamp(-JUDGED, JUDGED)
}

#[inline(always)]
fn final_score(position: &impl Evaluate, turn: usize) -> i32 {
    let win = WIN - (turn as i32 - 1);
    match position.outcome() {
        Some(end) if end.is_winner(position.whose_turn()) => win,
        Some(end) if !end.is_draw() => -win,
        _ => 0,
    }
}

/// A proof counts its turns from the root, but in the table from its own position.
#[inline(always)]
fn shift_proof(score: i32, turns: i32) -> i32 {
    if score.abs() > JUDGED { score + score.signum() * turns } else { score }
}

/// The table's score, if it answers the question.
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

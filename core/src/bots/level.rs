//! What sets the levels apart.

use crate::language::LEVELS;

/// A level's default budget, and the handicap that stays under any limit.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub nodes: u64,
    /// The most turns that it looks ahead.
    pub depth: u32,
    /// Each move's score is misjudged by up to this much either way, unless it is proved.
    pub error: i32,
    /// The score that it steers towards, if it plays to keep the game close and not to win it.
    pub aim: Option<i32>,
}

impl Level {
    /// Whether it plays to be good company: it makes mistakes, and never shirks a duty.
    pub fn is_handicapped(self) -> bool {
        self.error > 0
    }
}

pub(super) const ALPHA_BETA: [Level; LEVELS] = [
    Level { nodes: 2_000, depth: 0, error: 1400, aim: Some(-200) },
    Level { nodes: 2_000, depth: 1, error: 900, aim: None },
    Level { nodes: 5_000, depth: 2, error: 350, aim: None },
    Level { nodes: 10_000, depth: 3, error: 150, aim: None },
    Level { nodes: 30_000, depth: 5, error: 60, aim: None },
    Level { nodes: 250_000, depth: 64, error: 0, aim: None },
];

/// With dice a turn is far wider, and moves differ by less.
pub(super) const EXPECTIMAX: [Level; LEVELS] = [
    Level { nodes: 1_000, depth: 0, error: 900, aim: Some(-500) },
    Level { nodes: 1_000, depth: 0, error: 1000, aim: None },
    Level { nodes: 1_000, depth: 0, error: 400, aim: None },
    Level { nodes: 1_000, depth: 0, error: 180, aim: None },
    Level { nodes: 30_000, depth: 1, error: 70, aim: None },
    Level { nodes: 60_000, depth: 16, error: 0, aim: None },
];

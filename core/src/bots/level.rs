//! What sets the levels apart.

/// A level's default budget, and the handicap that stays under any limit.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub nodes: u64,
    /// The most turns that it looks ahead.
    pub depth: u32,
    /// Each move's score is misjudged by up to this much either way, unless it is proved.
    pub error: i32,
}

impl Level {
    /// Whether it plays to be good company: it makes mistakes, and never shirks a duty.
    pub fn is_handicapped(self) -> bool {
        self.error > 0
    }
}

pub(super) const LEVELS: usize = 5;

pub(super) const ALPHA_BETA: [Level; LEVELS] = [
    Level { nodes: 2_000, depth: 1, error: 900 },
    Level { nodes: 5_000, depth: 2, error: 350 },
    Level { nodes: 10_000, depth: 3, error: 150 },
    Level { nodes: 30_000, depth: 5, error: 60 },
    Level { nodes: 250_000, depth: 64, error: 0 },
];

/// With dice a turn is far wider, and moves differ by less.
pub(super) const EXPECTIMAX: [Level; LEVELS] = [
    Level { nodes: 1_000, depth: 0, error: 1000 },
    Level { nodes: 1_000, depth: 0, error: 400 },
    Level { nodes: 1_000, depth: 0, error: 180 },
    Level { nodes: 30_000, depth: 1, error: 70 },
    Level { nodes: 60_000, depth: 16, error: 0 },
];

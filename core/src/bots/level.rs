//! What sets the levels apart.

/// A level's default budget, and the handicap that stays under any limit.
pub(super) struct Level {
    pub nodes: u64,
    /// The most turns that alpha-beta looks ahead.
    pub depth: u32,
    /// The same for expectimax, whose turns are far wider.
    pub dice_depth: u32,
    /// Each move's score is misjudged by up to this much either way, unless it is proved.
    pub error: i32,
    /// The same for expectimax, where moves differ by less.
    pub dice_error: i32,
}

pub(super) const LEVELS: [Level; 5] = [
    Level { nodes: 2_000, depth: 1, dice_depth: 1, error: 900, dice_error: 400 },
    Level { nodes: 10_000, depth: 2, dice_depth: 1, error: 350, dice_error: 100 },
    Level { nodes: 30_000, depth: 3, dice_depth: 1, error: 150, dice_error: 30 },
    Level { nodes: 100_000, depth: 5, dice_depth: 1, error: 60, dice_error: 8 },
    Level { nodes: 500_000, depth: 64, dice_depth: 8, error: 0, dice_error: 0 },
];

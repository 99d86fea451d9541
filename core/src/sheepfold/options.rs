//! Sheepfold's options.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::common::Quiet;
use crate::traits::{Configure, Settings, choice};
use crate::values::{GameInfo, OptionInfo, OptionValue, OptionValues};

/// The options of Sheepfold. Start from `default()`, the leaflet's game, and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// Who starts. The sheep are player 0 either way.
    pub first: Side,
    /// What happens to a wolf that does not jump when it can.
    pub missed_jump: MissedJump,
    /// The wolves win when fewer sheep than this remain, 1 to 9.
    pub min_sheep: u8,
    /// The quiet turns in a row that end the game, up to 10000. With 0 there is no limit.
    pub quiet_limit: u16,
    /// The result at the quiet limit.
    pub no_progress: NoProgress,
}

choice! {
    /// One of the two players.
    Side {
        /// Player 0.
        Sheep = "sheep",
        /// Player 1.
        Wolves = "wolves",
    }
}

impl Side {
    /// The side's player number.
    #[inline]
    pub const fn player(self) -> usize {
        self as usize
    }
}

choice! {
    /// What happens to a wolf that does not jump when it can.
    MissedJump {
        /// It leaves the board.
        Huff = "huff",
        /// The move is refused.
        Illegal = "illegal",
    }
}

choice! {
    /// The result at the quiet limit.
    NoProgress {
        /// The wolves win.
        Wolves = "wolves",
        /// The game is drawn.
        Draw = "draw",
    }
}

impl Options {
    const DEFAULT: Self = Self {
        first: Side::Sheep,
        missed_jump: MissedJump::Huff,
        min_sheep: 9,
        quiet_limit: 100,
        no_progress: NoProgress::Wolves,
    };
}

impl Default for Options {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Configure for Options {
    const INFO: &'static GameInfo = &GameInfo {
        name: "sheepfold",
        title: "Sheepfold",
        czech_title: "Ovčinec",
        description: "Twenty sheep try to fill the fold, and two wolves try to eat them first.",
        options: &[
            OptionInfo {
                name: "first",
                values: OptionValues::Words(Side::WORDS),
                default: Self::DEFAULT.first.value(),
                description: "The side that starts.",
            },
            OptionInfo {
                name: "missed_jump",
                values: OptionValues::Words(MissedJump::WORDS),
                default: Self::DEFAULT.missed_jump.value(),
                description: "Whether missing a jump costs a wolf, or is not allowed.",
            },
            OptionInfo {
                name: "min_sheep",
                values: OptionValues::Range { min: 1, max: 9 },
                default: OptionValue::Number(Self::DEFAULT.min_sheep as u16),
                description: "The wolves win when fewer sheep than this remain.",
            },
            Quiet::option(
                Self::DEFAULT.quiet_limit,
                "The turns without a jump or a step forward that end the game; 0 is no limit.",
            ),
            OptionInfo {
                name: "no_progress",
                values: OptionValues::Words(NoProgress::WORDS),
                default: Self::DEFAULT.no_progress.value(),
                description: "Whether the quiet limit gives the wolves the win, or a draw.",
            },
        ],
        presets: &[],
    };

    fn from_settings(settings: &Settings) -> Result<Self, String> {
        Ok(Self {
            first: settings.choice("first", Side::ALL),
            missed_jump: settings.choice("missed_jump", MissedJump::ALL),
            min_sheep: settings.number("min_sheep") as u8,
            quiet_limit: settings.number("quiet_limit"),
            no_progress: settings.choice("no_progress", NoProgress::ALL),
        })
    }

    fn values(&self) -> Vec<OptionValue> {
        vec![
            self.first.value(),
            self.missed_jump.value(),
            OptionValue::Number(self.min_sheep.into()),
            OptionValue::Number(self.quiet_limit),
            self.no_progress.value(),
        ]
    }
}

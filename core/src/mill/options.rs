//! Mill's options.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::common::Quiet;
use crate::traits::{Configure, Settings, choice};
use crate::values::{GameInfo, OptionInfo, OptionValue, OptionValues, Preset};

/// The options of Mill. Start from `default()`, the leaflet's game, and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The men that each player starts with, 3 to 12.
    pub men: u8,
    /// A player with this many men or fewer flies, 0 to 12. With 0 nobody does.
    pub fly_at: u8,
    /// Whether a mill broken by a move is barred on its owner's next turn.
    pub reform_delay: bool,
    /// What a mill earns when every opposing man stands in a mill.
    pub remove_from_mills: RemoveFromMills,
    /// The quiet turns in a row that draw the game, up to 10000. With 0 there is no limit.
    pub quiet_limit: u16,
    /// The appearance of a position that draws the game, 2 to 100. With 0 none does.
    pub repetitions: u8,
}

choice! {
    /// What a mill earns when every opposing man stands in a mill.
    RemoveFromMills {
        /// Nothing is removed.
        Never = "never",
        /// Any man may be removed.
        IfAll = "if_all",
    }
}

impl Options {
    const DEFAULT: Self = Self {
        men: 10,
        fly_at: 4,
        reform_delay: true,
        remove_from_mills: RemoveFromMills::Never,
        quiet_limit: 100,
        repetitions: 3,
    };

    /// The preset `nine-mens-morris`.
    pub const fn nine_mens_morris() -> Self {
        Self {
            men: 9,
            fly_at: 3,
            reform_delay: false,
            remove_from_mills: RemoveFromMills::IfAll,
            ..Self::DEFAULT
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// 0, and 2 to 100.
const REPETITIONS: [u16; 100] = {
    let mut values = [0; 100];
    let mut index = 1;
    while index < values.len() {
        values[index] = index as u16 + 1;
        index += 1;
    }
    values
};

impl Configure for Options {
    const INFO: &'static GameInfo = &GameInfo {
        name: "mill",
        title: "Mill",
        czech_title: "Mlýn",
        description: "Line up three men to take an opposing man, until one player has only two.",
        options: &[
            OptionInfo {
                name: "men",
                values: OptionValues::Range { min: 3, max: 12 },
                default: OptionValue::Number(Self::DEFAULT.men as u16),
                description: "The men that each player starts with.",
            },
            OptionInfo {
                name: "fly_at",
                values: OptionValues::Range { min: 0, max: 12 },
                default: OptionValue::Number(Self::DEFAULT.fly_at as u16),
                description: "A player with this many men or fewer moves to any empty point; 0 is never.",
            },
            OptionInfo {
                name: "reform_delay",
                values: OptionValues::Flag,
                default: OptionValue::Flag(Self::DEFAULT.reform_delay),
                description: "A mill broken by a move may not be completed on its owner's next turn.",
            },
            OptionInfo {
                name: "remove_from_mills",
                values: OptionValues::Words(RemoveFromMills::WORDS),
                default: Self::DEFAULT.remove_from_mills.value(),
                description: "Whether a man in a mill may be removed when all are in mills.",
            },
            Quiet::option(
                Self::DEFAULT.quiet_limit,
                "The turns without a placement or a removal that draw the game; 0 is no limit.",
            ),
            OptionInfo {
                name: "repetitions",
                values: OptionValues::Numbers(&REPETITIONS),
                default: OptionValue::Number(Self::DEFAULT.repetitions as u16),
                description: "The appearance of one position that draws the game; 0 is off.",
            },
        ],
        presets: &[Preset {
            name: "nine-mens-morris",
            title: "Nine Men's Morris",
            spec: "mill(men=9,fly_at=3,reform_delay=false,remove_from_mills=if_all)",
        }],
    };

    fn from_settings(settings: &Settings) -> Result<Self, String> {
        Ok(Self {
            men: settings.number("men") as u8,
            fly_at: settings.number("fly_at") as u8,
            reform_delay: settings.flag("reform_delay"),
            remove_from_mills: settings.choice("remove_from_mills", RemoveFromMills::ALL),
            quiet_limit: settings.number("quiet_limit"),
            repetitions: settings.number("repetitions") as u8,
        })
    }

    fn values(&self) -> Vec<OptionValue> {
        vec![
            OptionValue::Number(self.men.into()),
            OptionValue::Number(self.fly_at.into()),
            OptionValue::Flag(self.reform_delay),
            self.remove_from_mills.value(),
            OptionValue::Number(self.quiet_limit),
            OptionValue::Number(self.repetitions.into()),
        ]
    }
}

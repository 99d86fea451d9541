//! Wild Kingdom's options.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Camps;
use crate::common::Quiet;
use crate::traits::{Configure, Settings, choice};
use crate::values::{GameInfo, OptionInfo, OptionValue, OptionValues};

/// The options of Wild Kingdom. Start from `default()` and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The players' camps, which also give their number.
    pub camps: Camps,
    /// The squares along a side: 9, 13 or 17.
    pub size: u8,
    /// The coins that each player starts with, 1 to 99.
    pub coins: u8,
    /// Where a 1 or a 6 sends a predator.
    pub edges: Edges,
    /// What decides between players with equally many predators.
    pub tiebreak: Tiebreak,
    /// The quiet turns in a row that end the game, up to 10000. With 0 there is no limit.
    pub quiet_limit: u16,
}

choice! {
    /// Where a 1 or a 6 sends a predator.
    Edges {
        /// A 1 is up or down, and a 6 is left or right.
        Four = "four",
        /// A 1 is up, and a 6 is down.
        Two = "two",
    }
}

choice! {
    /// What decides between players with equally many predators.
    Tiebreak {
        /// Nothing: they win together.
        None = "none",
        /// Their final coins.
        Coins = "coins",
    }
}

const SIZE: u8 = 13;
const COINS: u8 = 10;
const QUIET_LIMIT: u16 = 200;

impl Default for Options {
    fn default() -> Self {
        Self {
            camps: usual_camps(2),
            size: SIZE,
            coins: COINS,
            edges: Edges::Four,
            tiebreak: Tiebreak::None,
            quiet_limit: QUIET_LIMIT,
        }
    }
}

fn usual_camps(players: usize) -> Camps {
    Camps::for_players(players).expect("there are two to four players")
}

#[rustfmt::skip]
const CAMPS: [&str; 60] = [
    "23", "24", "25", "32", "34", "35", "42", "43", "45", "52", "53", "54",
    "234", "235", "243", "245", "253", "254", "324", "325", "342", "345", "352", "354",
    "423", "425", "432", "435", "452", "453", "523", "524", "532", "534", "542", "543",
    "2345", "2354", "2435", "2453", "2534", "2543", "3245", "3254", "3425", "3452", "3524", "3542",
    "4235", "4253", "4325", "4352", "4523", "4532", "5234", "5243", "5324", "5342", "5423", "5432",
];

fn camps_value(camps: Camps) -> OptionValue {
    let text = camps.to_string();
    OptionValue::Word(CAMPS.into_iter().find(|&word| word == text).expect("every order is listed"))
}

impl Configure for Options {
    const INFO: &'static GameInfo = &GameInfo {
        name: "wild-kingdom",
        title: "Wild Kingdom",
        czech_title: "Království divočiny",
        description: "Two to four players shoot and trap four predators that move by the die.",
        options: &[
            OptionInfo {
                name: "players",
                values: OptionValues::Range { min: 2, max: 4 },
                default: OptionValue::Number(2),
                description: "The number of players.",
            },
            OptionInfo {
                name: "camps",
                values: OptionValues::Words(&CAMPS),
                default: OptionValue::Word("24"),
                description: "One camp for each player, in turn order; 24, 234 or 2345 unless set.",
            },
            OptionInfo {
                name: "size",
                values: OptionValues::Numbers(&[9, 13, 17]),
                default: OptionValue::Number(SIZE as u16),
                description: "The squares along a side of the board.",
            },
            OptionInfo {
                name: "coins",
                values: OptionValues::Range { min: 1, max: 99 },
                default: OptionValue::Number(COINS as u16),
                description: "The coins that each player starts with.",
            },
            OptionInfo {
                name: "edges",
                values: OptionValues::Words(Edges::WORDS),
                default: Edges::Four.value(),
                description: "With four, 1 is up or down and 6 left or right; with two, 1 is up and 6 down.",
            },
            OptionInfo {
                name: "tiebreak",
                values: OptionValues::Words(Tiebreak::WORDS),
                default: Tiebreak::None.value(),
                description: "Whether final coins decide between players with equally many predators.",
            },
            Quiet::option(
                QUIET_LIMIT,
                "The turns without a coin paid or a predator gained that end the game; 0 is no limit.",
            ),
        ],
        presets: &[],
    };

    fn from_settings(settings: &Settings) -> Result<Self, String> {
        let players = settings.number("players").into();
        let mut camps = usual_camps(players);
        if settings.is_given("camps") {
            let digits = settings.choice("camps", &CAMPS).bytes().map(|digit| digit - b'0');
            camps = Camps::new(&digits.collect::<Vec<_>>()).expect("only valid orders are listed");
        }
        if settings.is_given("players") && players != camps.players() {
            return Err(format!("camps={camps} is for {} players, not {players}", camps.players()));
        }
        Ok(Self {
            camps,
            size: settings.number("size") as u8,
            coins: settings.number("coins") as u8,
            edges: settings.choice("edges", Edges::ALL),
            tiebreak: settings.choice("tiebreak", Tiebreak::ALL),
            quiet_limit: settings.number("quiet_limit"),
        })
    }

    fn values(&self) -> Vec<OptionValue> {
        vec![
            OptionValue::Number(self.camps.players() as u16),
            camps_value(self.camps),
            OptionValue::Number(self.size.into()),
            OptionValue::Number(self.coins.into()),
            self.edges.value(),
            self.tiebreak.value(),
            OptionValue::Number(self.quiet_limit),
        ]
    }

    /// The default camps follow the number of players.
    fn implied_values(&self) -> Vec<OptionValue> {
        let mut values = Self::default().values();
        values[1] = camps_value(usual_camps(self.camps.players()));
        values
    }
}

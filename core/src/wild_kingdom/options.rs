//! Wild Kingdom's options.

use alloc::vec::Vec;

use super::Camps;
use crate::common::Quiet;
use crate::traits::{Form, choice, options};
use crate::values::OptionValues::{Numbers, Range, Words};
use crate::values::{OptionValue, OptionValues};

options! {
    game "wild-kingdom";
    implied players: u8, Range { min: 2, max: 4 }, players, set_players;

    /// The options of Wild Kingdom. Start from `default()` and set fields.
    pub struct Options {
        /// The players' camps, which also give their number.
        camps: Camps = Camps::OPPOSITE;
        /// The squares along a side: 9, 13 or 17.
        size: u8 = 13, Numbers(&[9, 13, 17]);
        /// The coins that each player starts with, 1 to 99.
        coins: u8 = 10, Range { min: 1, max: 99 };
        /// Where a 1 or a 6 sends a predator.
        edges: Edges = Edges::Four;
        /// What decides between players with equally many predators.
        tiebreak: Tiebreak = Tiebreak::None;
        /// The quiet turns in a row that end the game, up to 10000. With 0 there is no limit.
        quiet_limit: u16 = 200, Quiet::LIMITS;
        /// Which way a predator leaves the den.
        den_exit: DenExit = DenExit::Thrown;
    }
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

choice! {
    /// Which way a predator leaves the den.
    DenExit {
        /// The way that the die shows, like any other predator.
        Thrown = "thrown",
        /// Any of the eight, whatever the die shows.
        Any = "any",
    }
}

impl Options {
    const fn players(&self) -> u8 {
        self.camps.count() as u8
    }

    fn set_players(&mut self, players: u8) {
        self.camps = Camps::for_players(players.into()).expect("there are two to four players");
    }
}

#[rustfmt::skip]
const CAMPS: [&str; 60] = [
    "23", "24", "25", "32", "34", "35", "42", "43", "45", "52", "53", "54",
    "234", "235", "243", "245", "253", "254", "324", "325", "342", "345", "352", "354",
    "423", "425", "432", "435", "452", "453", "523", "524", "532", "534", "542", "543",
    "2345", "2354", "2435", "2453", "2534", "2543", "3245", "3254", "3425", "3452", "3524", "3542",
    "4235", "4253", "4325", "4352", "4523", "4532", "5234", "5243", "5324", "5342", "5423", "5432",
];

impl Form<Camps> {
    const VALUES: OptionValues = Words(&CAMPS);

    const fn value(camps: Camps) -> OptionValue {
        let mut index = 0;
        while !camps.is_written(CAMPS[index].as_bytes()) {
            index += 1;
        }
        OptionValue::Word(CAMPS[index])
    }

    fn read(value: OptionValue) -> Camps {
        let OptionValue::Word(digits) = value else { unreachable!("it was checked") };
        let numbers: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
        Camps::new(&numbers).expect("only valid orders are listed")
    }
}

//! The part of each game's rules that depends on its options, in English.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::language::Chosen;

pub(super) fn mill(chosen: Chosen<'_>) -> Vec<String> {
    let mut rules = vec![format!("Each player has {} men.", chosen.number("men"))];
    if chosen.is("diagonals", "true") {
        rules.push("Diagonal lines join the corners, for sliding and for mills.".into());
    }
    if chosen.is("early_slides", "true") {
        rules.push("You may slide a man even while you have men to place.".into());
    }
    if let men @ 3.. = chosen.number("fly_at") {
        rules.push(format!(
            "With {men} men or fewer and none to place, you fly to any empty point."
        ));
    }
    if chosen.is("reform_delay", "true") {
        rules.push("A mill that you break may not be completed again on your next turn.".into());
    }
    rules.push(match chosen.is("remove_from_mills", "if_all") {
        true => "When all the opposing men stand in mills, you may remove any of them.".into(),
        false => "When all the opposing men stand in mills, you remove none.".into(),
    });
    if let turns @ 1.. = chosen.number("quiet_limit") {
        rules.push(format!(
            "The game is drawn after {} with no placement or removal.",
            turns_of(turns)
        ));
    }
    if let times @ 1.. = chosen.number("repetitions") {
        rules.push(format!("The game is drawn when the same position appears {times} times."));
    }
    rules
}

pub(super) fn sheepfold(chosen: Chosen<'_>) -> Vec<String> {
    let first = if chosen.is("first", "wolves") { "wolves" } else { "sheep" };
    let missed_jump = match chosen.is("missed_jump", "huff") {
        true => {
            "A wolf that misses a jump leaves the board, and comes back anywhere when the other wolf catches a sheep."
        }
        false => "A wolf that can jump must do so.",
    };
    let mut rules = vec![
        format!("The {first} move first."),
        missed_jump.into(),
        format!("The wolves win when fewer than {} sheep are left.", chosen.number("min_sheep")),
    ];
    if let turns @ 1.. = chosen.number("quiet_limit") {
        let result =
            if chosen.is("no_progress", "draw") { "the game is drawn" } else { "the wolves win" };
        rules.push(format!(
            "After {} with no jump and no sheep's step forward, {result}.",
            turns_of(turns)
        ));
    }
    rules
}

pub(super) fn wild_kingdom(chosen: Chosen<'_>) -> Vec<String> {
    let coins = chosen.number("coins");
    let mut rules = vec![
        format!("Each player starts with {coins} coin{}.", if coins == 1 { "" } else { "s" }),
        match chosen.is("edges", "two") {
            true => "A 1 sends a predator up, and a 6 down.".into(),
            false => "A 1 sends a predator up or down, and a 6 left or right.".into(),
        },
    ];
    if chosen.is("den_exit", "any") {
        rules.push("A predator leaves the den in any direction, whatever the throw.".into());
    }
    rules.push(match chosen.is("tiebreak", "coins") {
        true => "Between players with equally many predators, the final coins decide.".into(),
        false => "Players with equally many predators share the win.".into(),
    });
    if let turns @ 1.. = chosen.number("quiet_limit") {
        rules.push(format!(
            "The game ends after {} with no coin paid and no predator gained.",
            turns_of(turns)
        ));
    }
    rules
}

fn turns_of(turns: u16) -> String {
    format!("{turns} turn{}", if turns == 1 { "" } else { "s" })
}

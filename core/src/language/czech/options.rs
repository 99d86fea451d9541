//! The part of each game's rules that depends on its options, in Czech.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::grammar::{FIGURES, Forms, counted};
use crate::language::Chosen;

const AFTER_TURNS: Forms = ["Po # tahu", "Po # tazích", "Po # tazích"];

pub(super) fn mill(chosen: Chosen<'_>) -> Vec<String> {
    let mut rules = vec![format!("Každý hráč má {}.", counted(chosen.number("men"), FIGURES))];
    if chosen.is("diagonals", "true") {
        rules.push("Rohy čtverců spojují úhlopříčky, které platí pro tahy i pro mlýnky.".into());
    }
    if chosen.is("early_slides", "true") {
        rules.push("Táhnout smí i ten, kdo má ještě figurky v ruce.".into());
    }
    if let men @ 3.. = chosen.number("fly_at") {
        let men = counted(men, FIGURES);
        rules.push(format!("Kdo nasadil všechny a má už nejvýš {men}, táhne odkudkoli kamkoli."));
    }
    if chosen.is("reform_delay", "true") {
        rules.push("Mlýnek zrušený tahem se nesmí obnovit hned příštím tahem.".into());
    }
    rules.push(match chosen.is("remove_from_mills", "if_all") {
        true => {
            "Stojí-li v mlýncích všechny soupeřovy figurky, odstraní se kterákoli z nich.".into()
        }
        false => "Stojí-li v mlýncích všechny soupeřovy figurky, neodstraní se žádná.".into(),
    });
    if let turns @ 1.. = chosen.number("quiet_limit") {
        let after = counted(turns, AFTER_TURNS);
        rules.push(format!("{after} bez nasazení či odstranění figurky je remíza."));
    }
    if let times @ 1.. = chosen.number("repetitions") {
        rules.push(format!("Objeví-li se stejná pozice {times}krát, je remíza."));
    }
    rules
}

pub(super) fn sheepfold(chosen: Chosen<'_>) -> Vec<String> {
    let first = if chosen.is("first", "wolves") { "vlci" } else { "ovečky" };
    let missed_jump = match chosen.is("missed_jump", "huff") {
        true => {
            "Když vlk zapomene skákat, vypadne ze hry. Vrátí se na libovolné volné pole, až druhý vlk něco uloví."
        }
        false => "Může-li vlk skákat, skočit musí.",
    };
    let flock = counted(chosen.number("min_sheep"), ["# ovečka", "# ovečky", "# oveček"]);
    let mut rules = vec![
        format!("Začínají {first}."),
        missed_jump.into(),
        format!("Vlci vyhrají, když zbude méně než {flock}."),
    ];
    if let turns @ 1.. = chosen.number("quiet_limit") {
        let result =
            if chosen.is("no_progress", "draw") { "je remíza" } else { "vyhrávají vlci" };
        let after = counted(turns, AFTER_TURNS);
        rules.push(format!("{after} bez skoku a bez kroku ovečky vpřed {result}."));
    }
    rules
}

pub(super) fn wild_kingdom(chosen: Chosen<'_>) -> Vec<String> {
    let coins = counted(chosen.number("coins"), ["# minci", "# mince", "# mincí"]);
    let mut rules = vec![
        format!("Každý hráč dostane {coins}."),
        match chosen.is("edges", "two") {
            true => "Jednička posílá dravce nahoru a šestka dolů.".into(),
            false => "Jednička posílá dravce nahoru nebo dolů a šestka doleva nebo doprava.".into(),
        },
    ];
    if chosen.is("den_exit", "any") {
        rules.push("Z doupěte dravec vystupuje libovolným směrem, ať padne cokoli.".into());
    }
    rules.push(match chosen.is("tiebreak", "coins") {
        true => "Při stejném počtu dravců rozhodují mince na konci hry.".into(),
        false => "Hráči se stejným počtem dravců se o výhru dělí.".into(),
    });
    if let turns @ 1.. = chosen.number("quiet_limit") {
        let after = counted(turns, AFTER_TURNS);
        rules.push(format!("{after} bez zaplacené mince a bez úlovku hra končí."));
    }
    rules
}

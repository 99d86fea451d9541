//! The text record and JSON. The files in `tests/data/records` must open in every release.

use deskovky::{EndReason, Record};

use super::{MORRIS, load, moves, upgraded};
use crate::{data, game};

#[test]
fn version_1_opens_and_is_written_as_version_2() {
    let (text, json) = (data("records/version-1.pgn"), data("records/version-1.json"));
    for record in [load(&text), load(&json), serde_json::from_str(&json).unwrap()] {
        let tags = [("Event", "Jarní \"turnaj\" \\ 2026"), ("Red", "Žlutý tým"), ("Note", "a\nb")];
        assert!(record.tags().eq(tags));
        assert_eq!(record.declared_result(), Some("1/2-0-1/2"));
        assert!(record.has_seed() && !record.is_guessed());
        assert_eq!(record.game().spec(), "wild-kingdom(players=3,size=9,coins=3)");
        assert_eq!(record.game().seed(), u64::MAX);
        assert_eq!(
            record.game().position(),
            "a4,b4,d1:3:0/a7,c9,e8:3:0/g9,h8,i7:2:1 e3,e5,e5 1 0 march:2:d1 2 0"
        );
        assert_eq!(record.to_string(), upgraded(&text));
        assert_eq!(record.to_json().unwrap(), upgraded(&json));
    }
}

#[test]
fn version_1_of_the_other_games_opens() {
    let mill = load(data("records/version-1-mill.pgn")).into_game();
    assert_eq!(mill.outcome().map(|outcome| outcome.reason()), Some(EndReason::TwoMen));
    assert_eq!(mill.record().unwrap(), upgraded(&data("records/version-1-mill.pgn")));
    let sheepfold = load(data("records/version-1-sheepfold.pgn"));
    assert_eq!(sheepfold.game().position(), ".../.../....W../......./..WS.../.../SSS w c3 0");
    assert!(!sheepfold.has_seed());
    assert_eq!(sheepfold.to_string(), upgraded(&data("records/version-1-sheepfold.pgn")));
}

#[test]
fn any_text_survives_as_a_tag() {
    let values =
        ["", "\"]\n[Result \"1-0\"]", "\\", "\\u001b", "\u{1b}[2J\u{9b}\u{202e}\0", "{(;🐺"];
    for value in values {
        let mut record = Record::new(game("nine-mens-morris", "", MORRIS)).unwrap();
        record.set_tag("Poznámka", value).unwrap();
        for written in [record.to_string(), record.to_json().unwrap()] {
            assert!(!written.contains(|c: char| c != '\n' && c.is_control()), "{written:?}");
            let loaded = load(written);
            assert!(loaded.tags().eq([("Poznámka", value)]));
            assert_eq!((moves(loaded.game()), loaded.declared_result()), (MORRIS.into(), None));
        }
    }
}

#[test]
fn free_tags_of_other_programs_do_not_change_our_record() {
    let mut record = Record::new(game("sheepfold", "", "d4-d5")).unwrap();
    for name in ["Variant", "GameType", "FEN", "PlyCount"] {
        record.set_tag(name, "99").unwrap();
    }
    assert_eq!(load(record.to_string()).to_string(), record.to_string());
}

#[test]
fn bad_tags_and_results_are_refused() {
    let mut record = Record::new(game("wild-kingdom(players=3)", "", "")).unwrap();
    for name in ["", "two words", "1st", "a]", "result", "Seed", &"a".repeat(65)] {
        assert!(record.set_tag(name, "x").is_err(), "{name}");
    }
    assert!(record.set_tag("Long", &"x".repeat(10_001)).is_err());
    for result in ["1-0", "1-1-0", "0-0-0", "1/2-1/2-1/2", "won", ""] {
        assert!(record.set_declared_result(result).is_err(), "{result}");
    }
    assert_eq!((record.tags().len(), record.declared_result()), (0, None));
    record.set_declared_result("1/3-1/3-1/3").unwrap();
    record.set_declared_result("*").unwrap();
    assert_eq!(record.declared_result(), None);

    let mut finished = load(data("records/version-1-mill.pgn"));
    assert!(finished.set_declared_result("0-1").unwrap_err().to_string().contains("contradicts"));
}

#[test]
fn json_may_be_indented_reordered_and_escaped() {
    let json = "{\n \"tags\"\n:\n{},\n \"moves\": [\"b2-e5\", \"roll4\", \"g7\\u003ei9\"],\n \"seed\": 7,\n \
                \"spec\": \"wild-kingdom\", \"version\": 1, \"format\": \"deskovky\"\n}";
    for written in [json.into(), format!("My game\n```json\n{json}\n```\n"), format!("[{json}]")] {
        let game = load(written).into_game();
        assert_eq!((moves(&game), game.seed()), ("b2-e5 roll4 g7>i9".into(), 7));
    }
}

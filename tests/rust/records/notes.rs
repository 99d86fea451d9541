//! Comments, marks and variations.

use deskovky::{Game, Record};

use super::{load, moves, refusal, upgraded};
use crate::{data, game};

fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

fn line(moves: &str) -> Record {
    Record::new(game("mill", "", moves)).unwrap()
}

#[test]
fn version_2_opens_and_is_written_the_same() {
    let (text, json) = (data("records/version-2.pgn"), data("records/version-2.json"));
    let packed = postcard::to_allocvec(&load(&text)).unwrap();
    let by_serde = [serde_json::from_str(&json).unwrap(), postcard::from_bytes(&packed).unwrap()];
    for record in [load(&text), load(&json)].into_iter().chain(by_serde) {
        assert_eq!(record.annotated().collect::<Vec<_>>(), [0, 1, 3, 4]);
        assert_eq!(record.comments(0), ["Two lines,\nand a } \\"]);
        assert_eq!([record.marks(3), record.marks(4)], [["!?"], ["$2"]]);
        let variation = record.variations(3).next().unwrap();
        assert_eq!(moves(variation.game()), "d2 d6 b4 f4");
        assert_eq!(variation.comments(3), ["also good"]);
        assert_eq!(moves(variation.variations(4).next().unwrap().game()), "d2 d6 b4 f2");
        assert_eq!(
            (record.to_string(), record.to_json().unwrap()),
            (upgraded(&text), upgraded(&json))
        );
    }
}

#[test]
fn a_variation_replaces_a_word_a_move_or_a_turn() {
    for (ending, written) in [
        ("g7xd6 (3. f4)", "g7 (3. f4) xd6"),
        ("g7 xd6 (f4)", "g7 (3. f4) xd6"),
        ("g7xd6 (xb6)", "g7 xd6 (3... xb6)"),
        ("g7!xd6 ({or} g7xb6!) (f4)", "g7! ({or} 3. g7 xb6!) (3. f4) xd6"),
        ("g7xd6 (3. a7 {taken})", "g7 xd6 {(3. a7 {taken\\u007d)}"),
        ("g7xd6 (f4 b4 (a7))", "g7 (3. f4 b4 {(a7)}) xd6"),
    ] {
        let record = load(format!("1. a7 b6 2. d7 d6 3. {ending}"));
        assert_eq!(movetext(&record), format!("1. a7 b6 2. d7 d6 3. {written} *"));
        assert_eq!(load(record.to_string()).to_string(), record.to_string());
    }
}

#[test]
fn a_comment_stays_text_whatever_it_holds() {
    let texts = [
        "",
        " a ",
        "} f4 {",
        "\\u007d\\n\\",
        "\n\n[Result \"1-0\"]\n",
        "\"format\": 1",
        "f4 b4",
        "\u{1b}[2J\u{202e}\0\r",
        "; (1-0",
    ];
    for (text, number) in texts.into_iter().flat_map(|text| [(text, 0), (text, 2)]) {
        let mut record = line("d2 d6");
        record.add_comment(number, text).unwrap();
        for written in [record.to_string(), record.to_json().unwrap()] {
            assert!(!written.contains(|c: char| c != '\n' && c.is_control()), "{written:?}");
            let loaded = load(written);
            assert_eq!(
                (moves(loaded.game()), loaded.comments(number)),
                ("d2 d6".into(), &[text.to_owned()][..])
            );
        }
    }
}

#[test]
fn a_note_never_moves_to_another_move() {
    let mut record =
        Record::parse("{start} d2 {first} d6! {second} (f4) 1-0", Some("mill")).unwrap();
    record.set_game(game("mill", "", "d2 d6 f4")).unwrap();
    assert_eq!(movetext(&record), "{start} 1. d2 {first} d6! {second} (1... f4) 2. f4 *");
    record.set_game(game("mill", "", "d2 b4 f4")).unwrap();
    assert_eq!(movetext(&record), "{start} 1. d2 {first} b4 2. f4 *");
    record.set_game(Game::new("sheepfold").unwrap()).unwrap();
    assert!(record.to_string().ends_with("]\n\n*\n"));
}

#[test]
fn bad_notes_are_refused_and_change_nothing() {
    let mut record = line("d2 d6");
    assert!(record.add_comment(3, "x").unwrap_err().to_string().contains("no move 3"));
    assert!(
        record.add_comment(1, &"x".repeat(32 << 20)).unwrap_err().to_string().contains("32 MiB")
    );
    assert!(record.add_mark(0, "!").is_err());
    for mark in ["", "good", "! f4", "$", "...", "(", " !"] {
        assert!(record.add_mark(1, mark).is_err(), "{mark}");
    }
    let other_options = Record::new(game("mill(men=5)", "", "d2 f4")).unwrap();
    for other in [line("d2"), line("f4 b4"), other_options] {
        assert!(record.add_variation(2, &other).is_err());
    }
    assert_eq!(record.annotated().len(), 0);

    let json = data("records/version-2.json");
    for (right, wrong) in [
        ("\"version\":2", "\"version\":1"),
        ("\"move\":4", "\"move\":9"),
        ("\"line\":1", "\"line\":7"),
        ("\"f2\"", "\"d2\""),
        ("$2", "f4"),
    ] {
        refusal(json.replace(right, wrong), None);
    }
}

#[test]
fn the_deepest_variations_are_written_and_read() {
    let mut record = line("d2");
    for _ in 0..100 {
        let inner = std::mem::replace(&mut record, line("d2"));
        record.add_variation(1, &inner).unwrap();
    }
    assert!(line("d2").add_variation(1, &record).unwrap_err().to_string().contains("100 levels"));
    for written in [record.to_string(), record.to_json().unwrap()] {
        assert_eq!(load(written).to_string(), record.to_string());
    }
}

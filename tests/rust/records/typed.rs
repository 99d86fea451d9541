//! Records as people type them: every word is accounted for, and a doubt is refused.

use deskovky::Record;

use super::{load, moves, refusal};
use crate::data;

#[test]
fn typed_and_pasted_files_give_what_is_expected_of_them() {
    for folder in ["typed", "pasted"] {
        for line in data(&format!("records/{folder}/expected.jsonl")).lines() {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let file = case["file"].as_str().unwrap();
            let path = format!("{}/data/records/{folder}/{file}", env!("CARGO_MANIFEST_DIR"));
            let bytes = std::fs::read(path).unwrap();
            if let Some(cause) = case["refused"].as_str() {
                assert!(refusal(bytes, None).message().contains(cause), "{line}");
                continue;
            }
            let record = Record::parse(bytes, None).unwrap_or_else(|why| panic!("{line}: {why}"));
            assert_eq!(moves(record.game()), case["moves"], "{line}");
            if let Some(position) = case["position"].as_str() {
                assert_eq!(record.game().position(), position, "{line}");
            }
            for saved in [record.to_string()].into_iter().chain(record.to_json()) {
                let again = load(saved).to_string();
                for text in case["keeps"].as_array().into_iter().flatten() {
                    assert!(again.contains(text.as_str().unwrap()), "{line}: {again}");
                }
            }
        }
    }
}

#[test]
fn text_is_kept_on_the_move_before_it() {
    for (text, number, comment) in [
        ("1. d2 d6 dobrý tah 2. f4 b4", 2, "dobrý tah"),
        ("1. d2 d6\nLépe bylo a1.\n2. f4 b4", 2, "Lépe bylo a1"),
        ("1. d2 d6\n\nPak přišla chyba\n2. f4 b4", 2, "Pak přišla chyba"),
        ("1. d2 d6 ; a1 a4\n2. f4 b4", 2, "a1 a4"),
        ("1. d2 d6 2. f4 b4\nWhite resigns", 4, "White resigns"),
        ("1. d2 d6 2. f4 b4 bílý vzdal 0-1", 4, "bílý vzdal"),
        ("1. d2 d6 2. f4 b4 0-1 (bílý vzdal)\n", 4, "bílý vzdal"),
        ("1. d2 d6 2. f4 b4 0-1\n\nZapsal \"Jan\"\n", 4, "Zapsal \"Jan\""),
        ("1. d2 d6 2. f4 b4 ; a1 was better", 4, "a1 was better"),
        ("[Round \"1\"]\n1. d2 d6 2. f4 b4 ; 3. a1 a4", 4, "3. a1 a4"),
        ("[Round \"1\"]\n1. d2 d6 2. f4 b4 {a1 a4}", 4, "a1 a4"),
        ("Tah;Bílý;Černý;Poznámka\n1;d2;d6;\n2;f4;b4;a1", 4, "a1"),
        ("1;d2;d6;a1\n2;f4;b4;chyba :(\n3;;;", 2, "a1"),
        ("1,d2,d6,\"chyba, lépe a1; a4\"\n2,f4,b4,", 2, "chyba, lépe a1; a4"),
        ("1;d2;d6;\n2;f4;b4;bílý a1", 4, "bílý a1"),
        ("1;d2;d6;0:12\n2;f4;b4;10:22", 4, "10:22"),
        (
            "Turnaj\nNotes on the 1. a1 a4 opening of ours\n1. d2 d6 2. f4 b4",
            0,
            "Notes on the 1. a1 a4 opening of ours",
        ),
    ] {
        let record = Record::parse(text, None).unwrap_or_else(|why| panic!("{text:?}: {why}"));
        assert_eq!(moves(record.game()), "d2 d6 f4 b4", "{text:?}");
        let comments = record.comments(number);
        assert!(comments.iter().any(|it| it.starts_with(comment)), "{text:?}: {record}");
    }
}

#[test]
fn numbers_without_dots_are_decided_for_the_game() {
    for (text, expected) in [
        ("1;20;5\n2;14;11", "d2 d6 f4 b4"),
        ("| Tah | Bílý | Černý |\n|:-:|---|---|\n| 1 | 20 | 5 |", "d2 d6"),
        ("1 20 5 2 14 11 3 21 19", "d2 d6 f4 b4 f2 b2"),
        ("20 5 14 11", "d2 d6 f4 b4"),
        ("1 b2-e5 4 g7>i9 l12*i9 3 2 e5-e6", "b2-e5 roll4 g7>i9 l12*i9 roll3 e5-e6"),
    ] {
        let record = Record::parse(text, None).unwrap_or_else(|why| panic!("{text:?}: {why}"));
        assert_eq!(moves(record.game()), expected, "{text:?}");
    }
}

#[test]
fn labels_signs_and_frames_change_nothing() {
    let mill = [
        "1. White: d2, Black: d6\n2. White: f4, Black: b4",
        "1. W d2 B d6\n2. W f4 B b4",
        "Bílý d2\nČerný d6\nBílý f4\nČerný b4",
        "⚪ d2 ⚫ d6\n⚪ f4 ⚫ b4",
        "Move 1: d2\nMove 2: d6\nMove 3: f4\nMove 4: b4",
        "1. tah: d2 d6\n2. tah: f4 b4",
        "Anna\nd2\nPetr\nd6\nAnna\nf4\nPetr\nb4",
        "moves=d2,d6,f4,b4",
        "20,5,14,11",
        "1,d2,d6,\n2, f4 ,b4,",
        "1.d2,d6;2.f4,b4",
        "1,0;d2;d6\n2,0;f4;b4",
        "1.00,d2,d6\n2.00,f4,b4",
        "White,Black\n1,d2,d6\n2,f4,b4",
        "1\\. d2 d6\n2\\. f4 ...b4",
        "◦ d2 \\ d6\n◦ f4 \\ b4\n--\nAnna",
        "┌───┬────┬────┐\n│ 1 │ d2 │ d6 │\n├───┼────┼────┤\n│ 2 │ f4 │ b4 │\n└───┴────┴────┘",
        "\u{200e}1. d2 d6\u{200e}\n2. f4 b4",
    ];
    let sheepfold = ["Sheep: d4-d5\nWolves: c5-c6", "1. d4=>d5 c5 => c6", "1. d4➡d5 c5 ⇒ c6"];
    for (texts, expected) in [(&mill[..], "d2 d6 f4 b4"), (&sheepfold, "d4-d5 c5-c6")] {
        for text in texts {
            let record = Record::parse(text, None).unwrap_or_else(|why| panic!("{text:?}: {why}"));
            assert_eq!(moves(record.game()), expected, "{text:?}");
        }
    }
}

#[test]
fn where_two_readings_remain_both_are_named() {
    const MOVES_OR_NOTE: &str = "next moves or a note";
    for (text, readings) in [
        ("d2 d6 oops f4", MOVES_OR_NOTE),
        ("1. d2 d6 ; f4 b4", MOVES_OR_NOTE),
        ("1. d2 ; d6\n2. f4 ; b4\n3. f2", MOVES_OR_NOTE),
        ("1. d2 d6\n# f4 b4", MOVES_OR_NOTE),
        ("1. d2 d6 (2. f4 b4)", MOVES_OR_NOTE),
        ("1. d2 d6 {2. f4 b4}", MOVES_OR_NOTE),
        ("1. d2 d6\nLépe bylo: f4", MOVES_OR_NOTE),
        ("1. d2 d6 f4 was better", MOVES_OR_NOTE),
        ("I opened with d2 and then\nd6 f4", MOVES_OR_NOTE),
        ("1. d2 d6 2. f4 black_b4", MOVES_OR_NOTE),
        ("1. d2 d6 2. f4 /* why */ b4", MOVES_OR_NOTE),
        ("1. a7 b6 2. d7 d6 3. g7 takes d6", MOVES_OR_NOTE),
        ("1. a7 b6 2. d7 d6 3. g7 (bere d6) 1-0", MOVES_OR_NOTE),
        ("1 (d2) (d6)\n2 (f4) (b4)", MOVES_OR_NOTE),
        ("Black  White\n1. d6  d2", "the player whose turn it is"),
        ("Tah;Černý;Čas;Bílý\n1;d6;0:03;d2", "the player whose turn it is"),
        ("Tah;Bílý;Černý\n1;d2;\n2;f4;\n3;b4;", "a move is missing"),
        ("White: d2 f4 f2\nBlack: d6 b4 b2", "the player whose turn it is"),
        ("1;d2;d6;\n2;f4;b4;f2", "a move is missing or extra, or this is a note"),
        ("1;d2;d6\n2;;b4", "a move is missing or extra, or this is a note"),
        ("1. d2 d6 2. f4 3. f2 b2", "missing or extra, or the numbers are wrong"),
        ("20,5,1\n14,11,2\n21,19,3", "move numbers or points"),
        ("#N/A,20,5\n2,14,11\n3,21,19", "move numbers or points"),
        ("1 20 5 2 14 11", "move numbers or points"),
        ("d2 d6 1 f4", "a move number or a numbered point"),
    ] {
        match Record::parse(text, None) {
            Ok(record) => panic!("{text:?} was read as {record}"),
            Err(_) => assert!(
                refusal(text, None).message().contains(readings),
                "{text:?}: {}",
                refusal(text, None)
            ),
        }
    }
}

#[test]
fn quoted_cells_keep_their_columns() {
    let text = "\"1\",\"d2\",\"d6\",\"\"\n\"2\",\"f4\",\"\",\"b4 bylo lepší\"\n";
    let record = load(text);
    assert_eq!(
        (moves(record.game()), &*record.comments(3)[0]),
        ("d2 d6 f4".into(), "b4 bylo lepší")
    );
}

//! Files of many games.

use std::io::{self, Read};

use deskovky::{Error, read_records};

use super::moves;
use crate::game;

/// Each game's moves, or the line of its error.
fn read(file: impl Read) -> Vec<String> {
    let summary = |record: Result<deskovky::Record, Error>| match record {
        Ok(record) => moves(record.game()),
        Err(Error::Parse(error)) => format!("line {}", error.line()),
        Err(other) => other.to_string(),
    };
    read_records(file, None).unwrap().map(summary).collect()
}

#[test]
fn games_are_told_apart() {
    let (first, second) = (game("mill", "", "d2 d6"), game("mill", "", "f4"));
    let indented = |json: String| json.replace(",\"", ",\n  \"").replacen('{', "{\n  ", 1);
    for file in [
        first.record().unwrap() + &second.record().unwrap(),
        first.record().unwrap() + "\u{feff}" + &second.to_json().unwrap(),
        first.to_json().unwrap() + "\n" + &second.to_json().unwrap(),
        format!("[{},{}]", first.to_json().unwrap(), second.to_json().unwrap()),
        format!(
            "[\n{},\n{}\n]\n",
            indented(first.to_json().unwrap()),
            indented(second.to_json().unwrap())
        ),
        "[Round \"1\"]\n1. d2 d6\n[Round \"2\"]\n1. f4".into(),
        "1. d2 d6 1-0 1. f4 *".into(),
        "1. d2 d6\n\n1. f4".into(),
        "Game one\nd2 d6\n\nGame two\nf4".into(),
    ] {
        assert_eq!(read(file.as_bytes()), ["d2 d6", "f4"], "{file}");
    }
    assert_eq!(read(" \n".as_bytes()), [""; 0]);
}

#[test]
fn a_bad_game_does_not_hide_the_rest() {
    for bad in [
        "[Round \"2\"] d2 d2 f4 *",
        "[Round \"2\"] d2 {never closed",
        "[Round \"2\"] d2 (never closed",
        "[Round \"2] d2 *",
        "[Variant \"Morabaraba\"] d2 *",
        "[Deskovky \"1\"] [Spec \"mill\"] d2",
        "{\"format\":\"deskovky\",\"version\":1,\"moves\":[\"d",
        "\0\u{1}\u{2}",
    ] {
        let file = format!("[Round \"1\"] d2 *\n\n{bad}\n\n[Round \"3\"]\n\nf4 *");
        assert_eq!(read(file.as_bytes()), ["d2", "line 3", "f4"], "{bad}");
    }
    let good = game("mill", "", "d2").to_json().unwrap();
    let file = format!("{}\n{good}\n", &good[..60]);
    assert_eq!(read(file.as_bytes()), ["line 1", "d2"]);
}

#[test]
fn an_endless_game_is_refused_and_passed_over() {
    let mut endless = read_records(io::repeat(b'x'), None).unwrap();
    assert!(endless.next().unwrap().unwrap_err().to_string().contains("32 MiB"));
    let file = io::repeat(b'x').take(33 << 20).chain("\n\n[Round \"2\"]\nf4 f4".as_bytes());
    assert_eq!(read(file), ["line 1", "line 4"]);
}

#[test]
fn a_game_is_handed_over_before_the_next_is_read() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let file = "d2 *\nf4 d6".as_bytes().chain(Broken);
    assert_eq!(read(file), ["d2", "cannot read: the disk is gone"]);
}

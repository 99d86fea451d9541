//! Saved games: our formats, those of others, bad ones, and files of many.

mod concessions;
mod dice;
mod encodings;
mod errors;
mod foreign;
mod formats;
mod guesses;
mod many;
mod mixes;
mod notes;
mod sanmill;
mod serde_forms;
mod typed;

use deskovky::{Error, Game, ParseError, Record};

/// Nine men's morris, in which White closes a mill with a placement and another with a slide.
const MORRIS: &str = "a7 b6 d7 d6 g7 xd6 d6 a4 b4 d1 f4 g1 e4 d2 c3 c5 e5 d5 d3 a4-a1 xe5";

fn moves(game: &Game) -> String {
    game.history().map(|ply| ply.mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn load(data: impl AsRef<[u8]>) -> Record {
    Record::parse(data, None).unwrap()
}

#[track_caller]
fn refusal(data: impl AsRef<[u8]>, spec: Option<&str>) -> ParseError {
    match Record::parse(data, spec) {
        Err(Error::Parse(error)) => error,
        other => panic!("expected a parse error, got {other:?}"),
    }
}

/// What is written today for a record that an earlier release wrote.
fn upgraded(old: &str) -> String {
    let mut text = old.trim_end().to_owned();
    for (then, now) in [
        ("[Deskovky \"1\"]", "[Deskovky \"2\"]"),
        ("\"version\":1", "\"version\":2"),
        ("repetitions=3)", "repetitions=3,diagonals=false,early_slides=false)"),
        ("quiet_limit=200)", "quiet_limit=200,den_exit=thrown)"),
        // A player who is out has no share of an agreed draw.
        ("1/3-1/3-1/3", "1/2-0-1/2"),
    ] {
        text = text.replace(then, now);
    }
    match text.strip_suffix('}') {
        Some(_) if text.contains("annotations") => text,
        Some(fields) => {
            format!(r#"{fields},"concessions":[],"annotations":{{"notes":[],"variations":[]}}}}"#)
        }
        None => text + "\n",
    }
}

//! Results computed from the rules by a separate implementation.

use deskovky::{Error, Game, Subject};
use serde_json::{Value, json};

use crate::{data, game, legal};

fn rows(name: &str) -> Vec<Value> {
    data(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The rows for the first options of each game, and then those for the variants.
fn all_rows(name: &str) -> Vec<Value> {
    [rows(name), rows(&format!("variants/{name}"))].concat()
}

fn text<'a>(row: &'a Value, field: &str) -> &'a str {
    row[field].as_str().unwrap()
}

fn outcome(game: &Game) -> Value {
    let Some(outcome) = game.outcome() else { return Value::Null };
    let mut value = json!({ "reason": outcome.reason().to_string(), "winners": outcome.winners() });
    if let Some(coins) = outcome.coins() {
        value["coins"] = json!(coins);
    }
    value
}

#[test]
fn steps() {
    for row in all_rows("steps.jsonl") {
        let mut game = game(text(&row, "spec"), text(&row, "position"), "");
        assert_eq!(game.position(), text(&row, "position"));
        assert_eq!(legal(&game), text(&row, "legal"), "{row}");
        game.play(text(&row, "move")).unwrap();
        assert_eq!(game.position(), text(&row, "next"), "{row}");
        assert_eq!(outcome(&game), row["outcome"], "{row}");
    }
}

#[test]
fn games() {
    for row in all_rows("games.jsonl") {
        let game = game(text(&row, "spec"), "", text(&row, "moves"));
        assert_eq!(game.position(), text(&row, "position"), "{row}");
        assert_eq!(outcome(&game), row["outcome"], "{row}");
    }
}

fn perft_up_to(most: u64) {
    for row in all_rows("perft.jsonl") {
        let game = game(text(&row, "spec"), text(&row, "position"), "");
        let counts = row["counts"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap());
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| count <= most) {
            assert_eq!(game.perft(depth), Ok(count), "depth {depth} of {row}");
        }
    }
}

#[test]
fn perft() {
    perft_up_to(30_000_000);
}

#[test]
#[ignore = "takes a minute with --release"]
fn perft_to_every_depth() {
    perft_up_to(u64::MAX);
}

#[test]
fn refused() {
    for row in rows("refused.jsonl") {
        let setup = Game::setup(text(&row, "spec"));
        let (result, subject) = match row["position"].as_str() {
            Some(position) => (setup.position(position).start(), Subject::Position),
            None => (setup.start(), Subject::Spec),
        };
        assert!(matches!(result, Err(Error::Parse(error)) if error.subject() == subject), "{row}");
    }
}

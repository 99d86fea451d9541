//! Sanmill's tags, both ways.

use deskovky::Record;

use super::{load, moves, refusal};
use crate::game;

/// What a program sees that knows none of our tags.
fn without_our_tags(text: &str) -> String {
    let is_ours = |line: &&str| {
        ["[Deskovky", "[Spec", "[Position", "[Seed"].iter().any(|tag| line.starts_with(tag))
    };
    text.lines().filter(|line| !is_ours(line)).collect::<Vec<_>>().join("\n")
}

#[test]
fn its_tags_are_written_where_they_apply() {
    let position = "WWW/B.B/.../...B../.../.../... w 6 6 x - - 0";
    let set_up = game("nine-mens-morris(quiet_limit=0)", position, "xe4");
    let text = set_up.record().unwrap();
    let fen = "**@*****/*@*****@/OO*****O w p r 3 6 3 6 1 0 0 0 0 0 0 0 1";
    assert!(
        text.contains(&format!("[Variant \"Nine Men's Morris\"]\n[FEN \"{fen}\"]\n")),
        "{text}"
    );
    assert_eq!(load(&text).tags().len(), 0);
    let foreign = load(without_our_tags(&text));
    assert_eq!((foreign.game().position(), foreign.is_guessed()), (set_up.position(), false));

    assert!(!game("nine-mens-morris", "", "d2").record().unwrap().contains("FEN"));
    for spec in ["mill", "nine-mens-morris(fly_at=0)", "sheepfold"] {
        assert!(!game(spec, "", "").record().unwrap().contains("Variant"));
    }
}

#[test]
fn a_free_tag_of_the_same_name_stays_one() {
    let mut record = Record::new(game("nine-mens-morris", "", "d2")).unwrap();
    record.set_tag("Variant", "Nine Men's Morris").unwrap();
    assert_eq!(record.to_string().matches("Variant").count(), 1);
    assert!(load(record.to_string()).tags().eq(record.tags()));
}

#[test]
fn the_action_says_that_a_removal_is_due() {
    let head = "**@*****/*@*****@/OO*****O w p";
    for tail in
        ["r 3 6 3 6 0 0 -1 -1 -1 -1 0 0 4 ids:nodes", "r 3 6 3 6 1 0 0 4", "r 3 6 3 6 1 0 4"]
    {
        assert_eq!(moves(load(format!("{head} {tail}\nxe4")).game()), "xe4");
    }
    for (tail, fields) in [("p 3 6 3 6 0 0", 10), ("p 3 6 3 6 0 0 -1 -1 -1", 13)] {
        let error = refusal(format!("[FEN \"{head} {tail}\"] *"), None);
        assert!(error.message().contains(&format!("this one has {fields}")), "{error}");
    }
}

#[test]
fn a_converted_game_lacks_the_text_that_announces_numbered_points() {
    let text = load(crate::data("records/playok.pgn")).to_string();
    assert!(!text.contains("[Site \"PlayOK\"]"), "{text}");
    assert_eq!(load(text).tag("Site"), Some("PlayOK"));
}

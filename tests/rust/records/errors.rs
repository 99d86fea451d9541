//! A bad record is refused with its place and its cause, and never read in part.

use deskovky::{Record, Refusal, Subject};

use super::{MORRIS, refusal};
use crate::{data, game};

#[test]
fn an_illegal_move_has_its_line_column_and_rule() {
    let error = refusal("[White \"Žlutý\"]\n\n1. d2 d6\n2. {č} f4 D2!", Some("mill"));
    assert_eq!((error.subject(), error.line(), error.column()), (Subject::Record, 4, 11));
    assert_eq!(error.reason(), Some(Refusal::Occupied));
    assert!(error.message().starts_with("in \"D2\", cannot play d2: "), "{error}");

    let json = game("mill", "", "d2 d6").to_json().unwrap().replace("\"d6\"", "\n  \"d2\"");
    let error = refusal(json, None);
    assert_eq!((error.line(), error.column(), error.reason()), (2, 4, Some(Refusal::Occupied)));
}

#[test]
fn a_failed_guess_tells_of_both_readings() {
    let error = refusal(MORRIS.replace("a4-a1 xe5", "\nb2 f2\nb2-b9"), None);
    assert_eq!((error.line(), error.column(), error.reason()), (2, 1, Some(Refusal::HandEmpty)));
    assert!(error.message().contains("read as nine-mens-morris; as mill, at line 3"), "{error}");
}

#[test]
fn each_fault_is_named_at_its_place() {
    for (text, line, column, cause) in [
        ("", 1, 1, "no game"),
        (" {only a comment}\n", 1, 1, "no game"),
        ("Dear diary", 1, 1, "expected tags or moves"),
        ("1;d;2\n2;f;4", 1, 3, "expected tags or moves, found \"d\""),
        ("#1 d2 d6\n#2 f4 b4", 2, 1, "\"#2\""),
        ("dd2\nd6", 1, 1, "\"dd2\""),
        ("d2 d6 zz f4", 1, 7, "\"zz\""),
        ("1. d2 d6 3. f4", 1, 10, "expected move number 2, found 3"),
        ("2. d2 d6", 1, 1, "expected move number 1"),
        ("1. 5 25", 1, 6, "\"25\""),
        ("1. d2 -- 2. f4", 1, 7, "\"--\""),
        ("d2 {d6\nf4", 1, 4, "comment is never closed"),
        ("d2 (d6 (f4) b4", 1, 4, "variation is never closed"),
        ("d2 d6) f4", 1, 6, "\")\""),
        ("[\"d2\", \"d6\"", 1, 1, "never closed"),
        ("d2 * d6", 1, 6, "another game"),
        ("[White \"x]\nd2", 1, 1, "expected a tag"),
        ("[Round \"1\"]\n[Round \"2\"]\nd2", 2, 9, "two values"),
        ("[Variant \"Morabaraba\"]\nd2", 1, 11, "\"Morabaraba\" is not played"),
        ("[GameType \"70,1\"]\n1. 5", 1, 12, "GameType \"70,1\" is not played"),
        ("[FEN \"8/8 w\"]", 1, 7, "expected a FEN"),
        ("[PlyCount \"4\"]\n1. d2 d6", 2, 9, "has 2 of its 4 moves"),
        ("[Result \"1-0\"]\nd2 0-1", 2, 4, "contradicts the tag"),
        ("[Result \"won\"]\nd2", 1, 10, "a result such as 1-0"),
        ("d2 1-0-0", 1, 4, "a result such as 1-0"),
        ("[Spec \"mill(men=99)\"] *", 1, 17, "bad spec: expected 3 to 12"),
        ("[Spec \"mill\"][Position \"W\"] *", 1, 26, "bad position"),
        ("[Spec \"mill\"][Seed \"-1\"] *", 1, 21, "expected a seed"),
        ("[Deskovky \"3\"] *", 1, 12, "format version \"3\""),
        ("[Deskovky \"1\"] *", 1, 1, "Spec tag is missing"),
        ("[Deskovky \"1\"][Spec \"mill\"]\n1. d2", 2, 6, "cut short"),
        ("{\"format\":\"deskovky\",\"version\":3,\"new\":1}", 1, 1, "format version \"3\""),
        ("{\"format\":\"deskovky\",\n\"ž\":1}", 2, 3, "unknown field `ž`"),
        ("{\"format\":\"deskovky\",\"moves\":[\"d2\"", 1, 34, "bad JSON: EOF"),
    ] {
        let error = refusal(text, None);
        assert!(error.message().contains(cause), "{text:?}: {error}");
        assert_eq!((error.line(), error.column()), (line, column), "{text:?}: {error}");
    }
}

#[test]
fn a_result_may_not_contradict_a_finished_board() {
    let finished = data("records/version-1-mill.pgn");
    for result in ["0-1", "1/2-1/2"] {
        let error = refusal(finished.replace("1-0", result), None);
        assert!(error.message().ends_with("the board, where it is 1-0"), "{error}");
    }
    assert_eq!(
        super::load(finished.replace("1-0", "*")).to_string(),
        super::load(&finished).to_string()
    );
}

#[test]
fn limits_are_named() {
    let tags: String = (0..300).map(|n| format!("[T{n} \"\"]\n")).collect();
    for (text, cause) in [
        (" ".repeat(33 << 20), "32 MiB"),
        ("d2 ".repeat(1_000_001), "1000000 moves"),
        (format!("d2 {}{}", "(".repeat(101), ")".repeat(101)), "100 levels"),
        (format!("{{\"tags\":{}", "[".repeat(100_000)), "bad JSON"),
        (format!("{{\"moves\":[{}0]}}", "0,".repeat(1_000_000)), "1000000 moves"),
        (tags, "256 free tags"),
        (format!("[Note \"{}\"]", "x".repeat(10_001)), "10000 characters"),
    ] {
        let error = refusal(text, None);
        assert!(error.message().contains(cause), "{error}");
    }
    super::load(format!("d2 {}{}", "(".repeat(100), ")".repeat(100)));
}

#[test]
fn the_largest_record_loads_and_no_larger_one_is_written() {
    let mut long = game("mill(men=3,quiet_limit=0,repetitions=0)", "", "a7 a1 b6 b2 c5 c3");
    let mut shuffle = ["a7-d7", "a1-d1", "d7-a7", "d1-a1"].into_iter().cycle();
    shuffle.by_ref().take(1_000_000 - 6).for_each(|mv| long.play(mv).unwrap());
    let mut record = Record::new(long.clone()).unwrap();
    for tag in 0..256 {
        record.set_tag(&format!("T{tag:063}"), &"\u{1b}".repeat(10_000)).unwrap();
    }
    for written in [record.to_string(), record.to_json().unwrap()] {
        let loaded = super::load(written);
        assert!(loaded.game().history().eq(long.history()) && loaded.tags().eq(record.tags()));
    }

    long.play(shuffle.next().unwrap()).unwrap();
    for refusal in [
        long.record().unwrap_err().to_string(),
        long.to_json().unwrap_err().to_string(),
        serde_json::to_string(&long).unwrap_err().to_string(),
        Record::new(long).unwrap_err().to_string(),
    ] {
        assert!(refusal.contains("1000000 moves at most, and this game has 1000001"), "{refusal}");
    }
}

#[test]
fn a_message_is_short_and_safe_to_print() {
    let noise = "\u{1b}[2J".repeat(1000);
    let json = format!("{{\"{}\":1}}", noise.replace('\u{1b}', "\\u001b"));
    for text in [format!("d2 {noise}"), format!("[Variant \"{noise}\"] d2"), json] {
        let message = refusal(text, None).to_string();
        assert!(message.len() < 400 && !message.contains('\u{1b}'), "{message}");
    }
}

#[test]
fn a_fault_is_told_in_czech_with_its_cause() {
    let error = Record::parse("1. d2 D2", None).unwrap_err().translated(deskovky::Language::Czech);
    assert!(error.contains("v zápisu \"D2\": tah d2 nelze zahrát"), "{error}");
    assert!(error.ends_with("(čteno jako nine-mens-morris)"), "{error}");
}

#[test]
fn a_fault_in_json_is_told_in_czech() {
    for (json, cause) in [
        (r#"{"format":1"#, "text končí předčasně"),
        (r#"{"format":"deskovky" "version":2}"#, "něco chybí nebo přebývá"),
        (r#"{"format":"deskovky","tahy":[]}"#, "položka \"tahy\" do záznamu nepatří"),
        (r#"{"format":"deskovky"}"#, "chybí položka \"version\""),
        (r#"{"spec":"mill","spec":"mill"}"#, "položka \"spec\" je uvedena dvakrát"),
        (r#"{"format":"deskovky","moves":7}"#, "tato hodnota sem nepatří"),
    ] {
        let error = Record::parse(json, None).unwrap_err().translated(deskovky::Language::Czech);
        assert!(error.ends_with(cause), "{error}");
    }
}

/// Each of these would take minutes if the time grew with the square of the size.
#[test]
fn a_long_run_of_scraps_is_read_to_its_end() {
    for scrap in ["zz ", "｛\"a\":｝ ", "White zz ", "zz/", "; zz; "] {
        let text = format!("1. d2 {}\n[Round \"2\"]", scrap.repeat(20_000));
        let games = deskovky::read_records(text.as_bytes(), Some("mill")).unwrap();
        assert_eq!(games.count(), 2, "{scrap}");
    }
}

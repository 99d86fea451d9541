//! Records as people really have them.

use deskovky::{EndReason, Game, Record};

use super::{MORRIS, load, moves, refusal};
use crate::{data, game};

const NINE_MEN: &str = "mill(men=9,fly_at=3,reform_delay=false,remove_from_mills=if_all)";

#[test]
fn exports_of_other_programs_load() {
    for (file, guessed, declared) in [
        ("sanmill.pgn", false, Some("1-0")),
        ("sanmill-custom.pgn", true, None),
        ("playok.pgn", false, Some("1-0")),
        ("columns.txt", true, None),
    ] {
        let record = load(data(&format!("records/{file}")));
        assert_eq!((moves(record.game()), record.game().spec()), (MORRIS.into(), NINE_MEN.into()));
        assert_eq!((record.is_guessed(), record.declared_result()), (guessed, declared), "{file}");
        assert!(load(record.to_string()).tags().eq(record.tags()));
    }
}

#[test]
fn loose_forms_load_to_the_same_game() {
    for text in [
        "a7 b6 d7 d6 g7xd6",
        "1.a7 b6 2.d7 d6 3.g7xd6",
        "1. a7 1... b6 2. d7 2...d6 3. g7 xd6",
        "1. a7\n1. ... b6\n2. d7\n2… d6\n3. g7 x d6",
        "1. a7 2. b6 3. d7 4. d6 5. g7xd6",
        "1. a7 b6 d7 d6 3. g7xd6",
        "1) A7 B6 2) D7 D6 3) G7×D6",
        "1\ta7\tb6\n2\td7\td6\n3\tg7xd6",
        "1;a7;b6\n2;d7;d6\n3;g7xd6;",
        "a7, b6, d7, d6, g7:d6.",
        "a7; b6; d7; d6; g7xd6",
        "[\"a7\", \"b6\", \"d7\", \"d6\", \"g7\", \"xd6\"]",
        "1. 1 4 2. 2 5 3. 3x5",
        "1\n4\n2\n5\n3x5",
        "1. a7! b6?! $2 2. d7 !? d6?? +- 3. g7xd6+",
        "{Start} 1. a7 {a (long\n\n1-0 note} b6 ; f4 was better\n2. d7 d6 3. g7xd6 {}",
        "1. a7 b6 (1... f4 2. d2 (2. zz {)}) *) 2. d7 d6 3. g7xd6",
        "% exported\n# by hand\n\n\n  1.   a7   b6  \n\n\u{a0}2. d7 d6\n 3. g7xd6\n\n\u{1a}",
        "Klubový turnaj, 1. kolo\n=====\n1. a7 b6 2. d7 d6 3. g7xd6",
        "A vs B\n1. kolo\n2026-03-11\n\n1. a7 b6 2. d7 d6 3. g7xd6",
        "\u{feff}[Variant “Nine Men’s Morris”]\r\n\r\n1. a7 b6\r\n2. d7 d6\r\n3. g7xd6 *\r\n",
        "[Site \"x\"][Round \"1\"]\r1. a7 b6\r2. d7 d6\r3. g7xd6",
    ] {
        let loaded = Game::from_record(text, None).unwrap_or_else(|why| panic!("{text:?}: {why}"));
        assert_eq!(moves(&loaded), "a7 b6 d7 d6 g7 xd6", "{text:?}");
    }
}

#[test]
fn slides_may_have_any_dash_or_none() {
    let placing = MORRIS.strip_suffix("a4-a1 xe5").unwrap();
    for slide in ["a4a1xe5", "A4–A1×E5", "a4 - a1 x e5", "a4—a1 xe5", "a4→a1xe5", "a4 -> a1 x e5"]
    {
        assert_eq!(moves(load(format!("{placing}{slide}")).game()), MORRIS, "{slide}");
    }
}

#[test]
fn sheepfold_and_wild_kingdom_have_loose_forms() {
    let chain = "[Position \".../.../..W.W../..S..../...S.../.../SSS w - 0\"]\n";
    for word in ["c5xc3xe3", "C5×C3×E3", "c5-c3-e3", "c5c3 c3e3"] {
        let loaded = Game::from_record(format!("{chain}{word}"), Some("sheepfold(min_sheep=1)"));
        assert_eq!(moves(&loaded.unwrap()), "c5xc3 c3xe3", "{word}");
    }
    assert_eq!(load("1. d4d5 c5–c6").game().spec(), "sheepfold");
    let hunt = load("1. b2e5 4 g7-i9 L12xI9 3").into_game();
    assert_eq!(moves(&hunt), "b2-e5 roll4 g7>i9 l12*i9 roll3");
}

#[test]
fn titles_and_careless_tags_are_kept() {
    let record = load("Friday game\n[White \"The \"A\" team\"]\n[File \"C:\\new\\games\"]\nd2");
    let tags = [("White", "The \"A\" team"), ("File", "C:\\new\\games"), ("Title", "Friday game")];
    assert!(record.tags().eq(tags));
}

#[test]
fn ten_men_are_guessed_after_nine() {
    let ten = MORRIS.replace("a4-a1 xe5", "b2 f2");
    let record = load(&ten);
    assert_eq!((record.game().spec(), record.is_guessed()), ("mill".into(), true));
    let named = Record::parse("d2", Some("Mlýn")).unwrap();
    assert_eq!((named.game().spec(), named.is_guessed()), ("mill".into(), false));
}

#[test]
fn the_later_presets_are_guessed_last_and_known_by_name() {
    for (spec, name, id, moves) in [
        ("twelve-mens-morris", "Twelve Men's Morris", "twelve_mens_morris", "a7 d1 b6 d2 c5xd1"),
        ("lasker-morris", "Lasker Morris", "lasker_morris", "a7 d1 a7-d7"),
    ] {
        let (played, guessed) = (game(spec, "", moves), load(moves));
        assert_eq!((guessed.game().spec(), guessed.is_guessed()), (played.spec(), true));
        for name in [name, id] {
            let named = load(format!("[Variant \"{name}\"] a7"));
            assert_eq!((named.game().spec(), named.is_guessed()), (played.spec(), false));
        }
    }
    // Under either of them these moves are legal too, and in one they make a mill.
    assert_eq!(load("a7 d1 b6 d2 c5").game().spec(), NINE_MEN);
}

#[test]
fn only_a_foreign_record_may_play_past_the_draw_rules() {
    let to_and_fro = "d3-e3 d5-e5 e3-d3 e5-d5 ";
    let drawn = format!("{MORRIS} {}", to_and_fro.repeat(2));
    let outcome = load(format!("{drawn} ½–½")).game().outcome().unwrap();
    assert_eq!(outcome.reason(), EndReason::Repetition);

    let longer = format!("{drawn} {}", to_and_fro.repeat(30));
    let loaded = load(&longer).into_game();
    assert_eq!(loaded.spec(), NINE_MEN.replace(')', ",quiet_limit=0,repetitions=0)"));
    assert_eq!((loaded.outcome(), loaded.history().len()), (None, 21 + 4 * 32));
    let ours = refusal(format!("[Spec \"nine-mens-morris\"] {longer}"), None);
    assert_eq!(ours.reason(), Some(deskovky::Refusal::GameOver));
}

#[test]
fn a_sanmill_set_up_position_is_read() {
    let fen = "O*@*****/*O*****@/****O**@ b m s 3 0 3 0 0 0 -1 -1 -1 -1 0 0 12 ids:nodes";
    let game = load(format!("[FEN \"{fen}\"]\n[SetUp \"1\"]\n\n12... e4-e5")).into_game();
    assert_eq!(game.start_position(), "B../B.W/.W./...B../.../.../.W. b 0 0 - - - 0");
    assert_eq!(moves(&game), "e4-e5");
}

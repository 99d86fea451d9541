//! Mill's diagonals and early slides, and Wild Kingdom's open den.

use deskovky::{Cause, EndReason, Game, Phase, Refusal, Rules, mill};

use crate::game;

fn refusal(game: &Game, mv: &str) -> Option<Refusal> {
    game.clone().play(mv).err().and_then(|error| error.reason())
}

#[test]
fn the_typed_presets_are_the_named_ones() {
    for (name, options) in [
        ("twelve-mens-morris", mill::Options::twelve_mens_morris()),
        ("lasker-morris", mill::Options::lasker_morris()),
    ] {
        let typed = Game::from(deskovky::Played::new(mill::Position::new(options).unwrap()));
        assert_eq!(typed.spec(), game(name, "", "").spec());
    }
}

#[test]
fn a_diagonal_slide_has_the_id_of_the_same_flight() {
    const POSITION: &str = "W.B/.../.B./W....B/.../.W./W.B w 0 0 - - - 0";
    let (slid, flown) =
        (game("twelve-mens-morris", POSITION, "a7-b6"), game("mill", POSITION, "a7-b6"));
    let last = |game: &Game| (game.history().next_back().unwrap().mv, game.last_events()[0].cause);
    assert_eq!((last(&slid).0, last(&slid).1), (last(&flown).0, Cause::Slid));
    assert_eq!(last(&flown).1, Cause::Flew);
    assert_eq!(refusal(&game("nine-mens-morris", POSITION, ""), "a7-b6"), Some(Refusal::NoLine));
}

#[test]
fn a_flight_from_a_corner_bars_three_mills() {
    const SPEC: &str = "mill(fly_at=12,diagonals=true)";
    let barred = game(SPEC, "WWW/W../W.B/W...../B../..B/W.. w 0 0 - - - 0", "a7-d2 f2-f4");
    let position = barred.position();
    assert!(position.ends_with(" a1a7+a7c5+a7g7 - 2"), "{position}");
    assert_eq!(refusal(&game(SPEC, &position, ""), "d2-a7"), Some(Refusal::BarredMill));
    let start = |spec, text: &str| Game::setup(spec).position(text).start();
    assert!(start("mill(fly_at=12)", &position).is_err());
    assert!(start(SPEC, &position.replace("a1a7+a7c5+a7g7", "a1a7+a1g1+a7c5")).is_err());
}

#[test]
fn a_bar_holds_against_a_placement_and_a_placement_lifts_it() {
    const POSITION: &str = "WWW/.../.../....../.../.../B.B w 5 5 - - - 0";
    let barred = game("mill(early_slides=true)", POSITION, "d7-d6 f4");
    assert_eq!(barred.phase(), Phase::PlaceOrSlide);
    assert_eq!(refusal(&barred, "d7"), Some(Refusal::BarredMill));
    assert_eq!(refusal(&barred, "d6-b2"), Some(Refusal::NoLine));
    let lifted = game("mill(early_slides=true)", POSITION, "d7-d6 f4 b2 c3 d7");
    assert_eq!(lifted.phase(), Phase::Remove);
}

#[test]
fn positions_repeat_while_men_are_in_hand() {
    let to_and_fro = "a7-d7 a1-d1 d7-a7 d1-a1";
    let game = game("lasker-morris", "", &format!("a7 a1 {to_and_fro} {to_and_fro}"));
    assert_eq!(game.outcome().map(|outcome| outcome.reason()), Some(EndReason::Repetition));
}

#[test]
fn white_is_blocked_on_a_full_board() {
    let last_point = "WBW/BWB/WBW/BWBBWB/BWB/WBW/WW. b 0 1 - - - 0";
    let outcome = game("twelve-mens-morris", last_point, "g1").outcome().unwrap();
    assert_eq!((outcome.reason(), outcome.winners()), (EndReason::Blocked, vec![1]));
}

#[test]
fn the_diagonals_are_drawn() {
    let (plain, crossed) = (game("mill", "", ""), game("twelve-mens-morris", "", ""));
    assert_eq!((plain.board().lines.len(), crossed.board().lines.len()), (32, 40));
    let strokes = |game: &Game| ['/', '\\'].map(|stroke| game.to_string().matches(stroke).count());
    assert_eq!((strokes(&plain), strokes(&crossed)), ([0, 0], [4, 4]));
}

#[test]
fn an_open_den_is_left_in_any_direction_however_it_is_written() {
    let thrown = |spec| game(spec, "", "b2-e2 roll2");
    assert_eq!(refusal(&thrown("wild-kingdom"), "g7>i7"), Some(Refusal::NotAsThrown));
    let open = thrown("wild-kingdom(den_exit=any)");
    assert_eq!(open.legal_moves().len(), 8);
    assert!(refusal(&open, "g7>j7").is_some());
    let typed = Game::from_record("b2-e2 2 g7-i7", Some("wild-kingdom(den_exit=any)")).unwrap();
    assert_eq!(typed.history().next_back().unwrap().mv.to_string(), "g7>i7");
}

//! Faults that users have reported in other engines, and corners of the rules.

use deskovky::{Cause, EndReason, Game, Phase, Refusal};

use crate::stability::next_rolls;
use crate::{game, legal};

fn reason(game: &Game) -> Option<EndReason> {
    game.outcome().map(|outcome| outcome.reason())
}

#[test]
fn a_mill_closed_by_the_last_man_placed_earns_its_removal() {
    let game = game("mill(men=4)", "", "a7 a1 d6 d1 e5 b4 c3 g1");
    assert_eq!((game.to_move(), game.phase()), (Some(1), Phase::Remove));
    assert_eq!(legal(&game), "xa7 xc3 xd6 xe5");
}

#[test]
fn a_player_blocked_right_after_placing_loses() {
    let game = game("mill(men=4,fly_at=0)", "", "a7 d7 g7 a4 a1 g4 g1 d1");
    assert_eq!(reason(&game), Some(EndReason::Blocked));
    assert_eq!(game.outcome().unwrap().winners(), [1]);
}

const DIAMOND: &str = ".../.../..WS.../..S.S../...S.../SSS/SSW w - 0";

#[test]
fn two_jump_paths_with_the_same_ends_eat_different_sheep() {
    let [by_file, by_rank] =
        ["c5xc3xe3", "c5xe5xe3"].map(|chain| game("sheepfold(min_sheep=1)", DIAMOND, chain));
    assert!(by_file.position().starts_with(".../.../...S.../....S../....W../"));
    assert!(by_rank.position().starts_with(".../.../......./..S..../...SW../"));
}

#[test]
fn a_chain_may_return_to_its_start() {
    let game = game("sheepfold(min_sheep=1)", DIAMOND, "c5xc3xe3xe5xc5");
    assert_eq!(game.position(), ".../.../..W..../......./......./SSS/SSW s - 0");
}

#[test]
fn one_move_cannot_be_played_twice() {
    for info in deskovky::games() {
        let mut game = Game::new(info.name).unwrap();
        let mv = game.legal_moves()[0];
        game.play(mv).unwrap();
        assert!(game.play(mv).is_err());
        assert_eq!(game.history().len(), 1);
    }
}

#[test]
fn undoing_a_winning_move_reopens_the_game() {
    let mut game = game("mill(men=3)", "", "a7 a1 d7 d1 g7xa1");
    assert_eq!(reason(&game), Some(EndReason::TwoMen));
    game.undo().unwrap();
    assert_eq!((reason(&game), legal(&game)), (None, "xa1 xd1".into()));
}

#[test]
fn undoing_a_players_exit_brings_back_the_hunters_and_the_camp() {
    let start = "a3,b2,e5:1:0/k13,l12,m11:1:0 e9,g7,g7,g7 0 0 - - 0";
    let mut game = game("wild-kingdom", start, "e5*e9");
    let before = (game.pieces(), game.board());
    game.play("roll1").unwrap();
    assert!(game.last_events().iter().any(|event| event.cause == Cause::LeftGame));
    assert_ne!(game.board(), before.1);
    game.undo().unwrap();
    assert_eq!((game.pieces(), game.board()), before);
}

#[test]
fn a_copy_taken_in_mid_chain_goes_on_alone() {
    let original = game("sheepfold(min_sheep=1)", DIAMOND, "c5xc3");
    let mut copy = original.clone();
    assert_eq!(legal(&copy), "c3xe3 stop");
    copy.play("stop").unwrap();
    assert_eq!(legal(&original), "c3xe3 stop");
}

#[test]
fn the_next_20_seeded_rolls_are_the_same_after_a_copy() {
    let mut original = game("wild-kingdom(size=17)", "", "");
    next_rolls(&mut original, 3);
    let (mut copy, mut reseeded) = (original.clone(), original.copy_with_seed(8));
    let rolls = next_rolls(&mut original, 20);
    assert_eq!(next_rolls(&mut copy, 20), rolls);
    assert_ne!(next_rolls(&mut reseeded, 20), rolls);
}

#[test]
fn repetition_counts_follow_undo_and_redo() {
    let there_and_back = "a7-a4 g1-g4 a4-a7 g4-g1 ".repeat(2);
    let mut game =
        game("mill(fly_at=0)", "W../W../W.B/....../B../.../..B w 0 0 - - - 0", &there_and_back);
    assert_eq!(game.play("a7-a4").unwrap_err().reason(), Some(Refusal::GameOver));
    while game.undo().is_ok() {
        assert_eq!(reason(&game), None);
    }
    while game.redo().is_ok() {}
    assert_eq!((reason(&game), game.history().len()), (Some(EndReason::Repetition), 8));
}

#[test]
fn a_move_list_holds_the_fullest_position() {
    let game = game("mill(men=12,fly_at=12)", "WWW/WWW/WWW/WWW.../.../.../... w 0 3 - - - 0", "");
    assert_eq!(game.legal_moves().len(), 144);
}

#[test]
fn the_quiet_limit_never_cuts_a_turn_short() {
    let game = game("mill", "WWW/B../.../B...../B../.../... w 0 0 x - - 100", "");
    assert_eq!((reason(&game), legal(&game)), (None, "xa4 xb6 xc3".into()));
}

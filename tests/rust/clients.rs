//! Off the board, and what clients read: piece ids and keys.

use deskovky::{Bot, Cause, EndReason, Error, Game, MoveKind, Phase, Refusal};

fn played(spec: &str, position: Option<&str>, moves: &str) -> Game {
    let setup = Game::setup(spec).seed(987_654_321);
    let mut game = position.map_or(setup.clone(), |text| setup.position(text)).start().unwrap();
    moves.split_whitespace().for_each(|mv| game.play(mv).unwrap());
    game
}

fn causes(game: &Game) -> Vec<Cause> {
    game.last_events().iter().map(|event| event.cause).collect()
}

#[test]
fn a_resignation_in_mid_turn_ends_a_game_of_two_and_can_be_undone() {
    let mut game = played("mill", None, "a1 b2 d1 d2 g1");
    game.resign(0, false).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.reason(), outcome.winners()), (EndReason::Resigned, vec![1]));
    assert_eq!((game.phase(), game.to_move(), game.perft(1)), (Phase::Over, None, Ok(0)));
    assert_eq!(causes(&game), [Cause::Resigned, Cause::GameOver]);
    assert_eq!(game.history().len(), 5);
    for refused in [game.play("xb2"), game.resign(1, false), game.agree_draw()] {
        assert_eq!(refused.unwrap_err().reason(), Some(Refusal::GameOver));
    }

    let undone = game.undo().unwrap();
    assert_eq!((undone.kind(), game.phase()), (MoveKind::Resign, Phase::Remove));
    assert!(!game.is_legal(undone) && game.play(undone).is_err());
    assert_eq!((game.redo(), game.outcome()), (Ok(undone), Some(outcome)));
    game.undo().unwrap();
    game.play("xb2").unwrap();
    assert_eq!(game.redo(), Err(Error::NothingToRedo));
}

#[test]
fn no_die_is_due_after_a_draw_is_agreed() {
    let mut game = played("wild-kingdom", None, "b2-e5");
    game.agree_draw().unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.reason(), outcome.is_draw()), (EndReason::Agreed, true));
    assert_eq!((outcome.coins(), game.is_chance()), (Some(vec![10, 10]), false));
    assert_eq!(game.roll().unwrap_err().reason(), Some(Refusal::GameOver));
    assert_eq!(Bot::new(1).unwrap().choose(&game).unwrap_err().reason(), Some(Refusal::GameOver));
}

#[test]
fn three_play_on_when_one_of_four_leaves() {
    let mut game = played("wild-kingdom(players=4)", None, "b2-d4");
    game.resign(2, true).unwrap();
    assert_eq!(
        game.position(),
        "a3,c1,d4:10:0/a11,b12,c13:10:0/-:0:0/k1,l2,m3:10:0 g7,g7,g7,g7 10 0 march:1:d4 - 0"
    );
    assert_eq!(game.resign(2, false).unwrap_err().reason(), Some(Refusal::AlreadyResigned));
    assert!(matches!(game.resign(4, false), Err(Error::InvalidArgument(_))));
    game.resign(0, false).unwrap();
    assert_eq!((game.to_move(), game.phase(), game.turn()), (Some(1), Phase::MarchOrShoot, 1));
    game.resign(1, false).unwrap();
    assert_eq!(game.outcome().unwrap().winners(), [3]);
}

#[test]
fn the_leader_who_resigned_does_not_win() {
    let position = "a3,b2,c1:5:3/a11,b12,e11:5:0/k13,l12,m11:5:0 e9 0 1 - 0 0";
    let mut game = played("wild-kingdom(players=3)", Some(position), "");
    game.resign(0, false).unwrap();
    game.play("e11*e9").unwrap();
    game.play("roll2").unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.reason(), outcome.winners()), (EndReason::AllTaken, vec![1]));
    assert_eq!(outcome.coins(), Some(vec![4, 6, 5]));
}

#[test]
fn a_wolf_comes_back_with_its_id() {
    let position = ".../.../..W.W../..S.S../SS...SS/SSS/SSS w - 0";
    let mut game = played("sheepfold", Some(position), "c5-c6");
    let huffed = game.last_events().into_iter().find(|event| event.cause == Cause::Huffed).unwrap();
    "a3-a4 e5xe3".split(' ').for_each(|mv| game.play(mv).unwrap());
    assert_eq!(game.preview("@d7").unwrap()[0].piece_id, huffed.piece_id);
}

#[test]
fn keys_never_change() {
    let key = |spec, moves| played(spec, None, moves).key(false);
    let keys = [key("mill", "d2 f4"), key("sheepfold", "d4-d5"), key("wild-kingdom", "b2-d4")];
    assert_eq!(keys, [15537392878497551672, 15855356320192996364, 458914903044420723]);
    assert_ne!(key("mill", "a1"), key("mill", "c5"));
    assert_eq!(played("mill", None, "a1").key(true), played("mill", None, "c5").key(true));
}

#[test]
fn a_draw_agreed_after_a_resignation_is_a_win_of_the_others() {
    let mut game = played("wild-kingdom(players=3)", None, "");
    game.resign(1, false).unwrap();
    game.agree_draw().unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winners(), outcome.returns()), (vec![0, 2], vec![0.25, -0.5, 0.25]));

    let record = game.record().unwrap();
    assert!(record.contains("1/2-0-1/2"));
    let as_once_written = record.replace("1/2-0-1/2", "1/3-1/3-1/3");
    assert_eq!(Game::from_record(as_once_written, None).unwrap().outcome(), Some(outcome));
}

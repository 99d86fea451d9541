//! Specs, positions and move text: what is accepted, and what an error says.

use deskovky::{Error, Game, Square};

use crate::game;

#[test]
fn a_game_has_many_names_and_one_canonical_spec() {
    let cases = [
        ("Mlýn", "mill"),
        ("OVCINEC", "sheepfold"),
        ("Ovc\u{30C}inec", "sheepfold"),
        ("Království divočiny ( camps = 234 )", "wild-kingdom(players=3)"),
        (" Wild_Kingdom() ", "wild-kingdom"),
        ("mill(repetitions=0, men=10, fly_at=3)", "mill(fly_at=3,repetitions=0)"),
        ("Nine Men's Morris(men=10)", "mill(fly_at=3,reform_delay=false,remove_from_mills=if_all)"),
    ];
    for (spec, canonical) in cases {
        assert_eq!(Game::new(spec).unwrap().spec(), canonical);
    }
}

#[test]
fn an_error_names_the_cause_and_the_place() {
    let spec = |text| Game::new(text).unwrap_err().to_string();
    let position = |text| Game::setup("mill").position(text).start().unwrap_err().to_string();
    let mv = |text| game("mill", "", "").play(text).unwrap_err().to_string();
    let cases = [
        (spec("Mlýn(men=13)"), r#"bad spec at column 10: expected 3 to 12 for men, found "13""#),
        (spec("mill(repetitions=1)"), "expected 0 or 2 to 100 for repetitions"),
        (spec("mill(men=9,)"), "column 12: expected an option as name=value"),
        (
            spec("\u{1b}[2J"),
            r#"there is no game "\u{1b}[2J"; the games are mill, nine-mens-morris"#,
        ),
        (
            position(".../.../.../...x../.../.../... w 10 10 - - - 0"),
            "column 16: expected W, B or a dot",
        ),
        (
            position(".../.../.../....../.../.../... w 10 10 - - -"),
            "column 45: missing the quiet count",
        ),
        (mv("a1-a2"), "bad move at column 4: the board has no point a2"),
        (mv("D2"), "expected a move such as d2, d2-d3 or xf4"),
    ];
    for (message, expected) in cases {
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn joined_moves_are_played_all_or_not_at_all() {
    let mut game = game("mill", "", "a7 a1 d7 d1 b4");
    game.undo().unwrap();
    assert!(game.play("g7xa7").is_err());
    assert!(matches!(game.play("g7xq9"), Err(Error::Parse(_))));
    assert_eq!(game.clone().redo().unwrap().to_string(), "b4");
    assert_eq!(game.preview("g7xa1").unwrap().len(), 4);
    game.play("g7xa1").unwrap();
    assert_eq!((game.history().len(), game.redo()), (6, Err(Error::NothingToRedo)));
}

#[test]
fn every_pair_of_squares_is_a_move_or_a_refusal() {
    let squares = (0..11).flat_map(|file| (0..26).filter_map(move |rank| Square::new(file, rank)));
    let game = game("wild-kingdom(size=9)", "", "");
    let mut moves = 7;
    for (from, to) in squares.clone().flat_map(|from| squares.clone().map(move |to| (from, to))) {
        for sign in ['-', '>', '*'] {
            match game.parse_move(&format!("{from}{sign}{to}")) {
                Ok(_) => moves += 1,
                Err(error) => assert!(error.reason().is_some()),
            }
        }
    }
    assert_eq!(moves, game.num_actions());
}

//! Clicks, highlights and whole turns.

use deskovky::{Game, Referee, RefereeOptions, Refusal};

use crate::game;

/// What the last of some clicks gives: a move, a selected square, or a refusal.
fn clicks(game: Game, squares: &str) -> String {
    let seat = game.whose_turn();
    let referee = Referee::new(game, &RefereeOptions::default()).unwrap();
    let (mut selected, mut result) = (None, String::new());
    for square in squares.split(' ') {
        result = match referee.click(seat, square.parse().unwrap(), selected) {
            Ok(click) => {
                selected = click.selected;
                let square = selected.map_or("nothing".into(), |square| format!("[{square}]"));
                click.mv.map_or(square, |mv| mv.to_string())
            }
            Err(refusal) => refusal.to_string(),
        };
    }
    result
}

#[test]
fn clicks_do_what_was_meant_and_refusals_describe_what_was_tried() {
    let sliding = "W.B/.W./B../.W..B./..W/B../.WB w 0 0 - - - 0";
    let lone_wolf = ".../.../..W..../SSSSSSS/SSSSSSS/SSS/SSS w - 0";
    let cases = [
        ("mill", "", "", "d2", "d2"),
        ("mill", "", "d2", "d2", "cannot play d2: d2 is occupied"),
        ("mill", "", "", "b1", "the board has no square b1"),
        ("mill", "", "a1 b2 d1 d2 g1", "b2", "xb2"),
        ("mill", sliding, "", "d7", "nothing stands on d7: first choose a piece to move"),
        ("mill", sliding, "", "g7", "the piece on g7 is the opponent's"),
        ("mill", sliding, "", "a7 a7", "nothing"),
        ("mill", sliding, "", "a7 d6", "[d6]"),
        ("mill", sliding, "", "a7 g4 d7", "a7-d7"),
        ("lasker-morris", "", "d2 d6", "f4", "f4"),
        ("lasker-morris", "", "d2 d6", "d2 d3", "d2-d3"),
        ("sheepfold", "", "", "d1", "the piece on d1 has no move now"),
        ("sheepfold", lone_wolf, "", "c5", "[c5]"),
        ("sheepfold", lone_wolf, "", "c5 c6", "c5-c6"),
        ("wild-kingdom", "", "b2-e5", "g7", "a die must be thrown first"),
        ("wild-kingdom", "", "b2-e5 roll2", "e5", "g7>e5"),
    ];
    for (spec, position, moves, squares, expected) in cases {
        assert_eq!(clicks(game(spec, position, moves), squares), expected, "{spec}: {squares}");
    }
    let walled_in = super::referee("sheepfold", "").click(0, "d1".parse().unwrap(), None);
    assert_eq!(walled_in.unwrap_err().reason(), Some(Refusal::CannotMove));
}

#[test]
fn highlights_say_what_a_board_should_mark() {
    let with_mill = "WWW/.W./B../.W..B./.../B.B/..B w 0 0 - - - 0";
    let cases = [
        ("mill", "", "a1 b2 d1 d2 g1", "mill 0 [a1, d1, g1]"),
        ("mill", "", "a1 b2 d1 d2 g1xb2 f4", ""),
        ("mill", with_mill, "a7-a4", "barred_mill 0 [a7, d7, g7]"),
        ("sheepfold", "", "d4-d5 c5-d6 b4-b5", "must_jump 1 [e5, d6]"),
        ("wild-kingdom", "", "b2-c3 a3-a4", "marched 0 [a4, c3]"),
        (
            "wild-kingdom",
            "a3,b2,c3:10:0/k13,l12,m11:10:0 e5,g7,g7,g7 0 0 - - 0",
            "c3*e5",
            "shot 0 [c3, e5]",
        ),
    ];
    for (spec, position, moves, expected) in cases {
        let marks = game(spec, position, moves).highlights().into_iter().map(|it| {
            let squares: Vec<String> = it.squares.iter().map(ToString::to_string).collect();
            format!("{} {} [{}]", it.kind, it.owner, squares.join(", "))
        });
        assert_eq!(marks.collect::<String>(), expected);
    }
}

#[test]
fn whole_turns_are_written_as_players_write_them() {
    let has = |game: Game, turn: &str| game.legal_turns().unwrap().iter().any(|it| it == turn);
    assert!(has(game("mill", "", "a1 b2 d1 d2"), "g1xb2"));
    assert!(!has(game("mill", "", "a1 b2 d1 d2"), "g1"));
    let chain = game("sheepfold", ".../.../..W..../..S..../...S.../SSS/SSS w - 0", "");
    let chain = Game::setup("sheepfold(min_sheep=1)").position(&chain.position()).start().unwrap();
    assert!(has(chain.clone(), "c5xc3xe3 @d7") && has(chain, "c5xc3 stop @d7"));
    assert!(has(game("wild-kingdom", "", ""), "b2-b4 a3-a4"));
    assert_eq!(game("wild-kingdom", "", "b2-e5").legal_turns().unwrap().len(), 6);
}

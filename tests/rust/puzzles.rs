//! Puzzles: that they are what they claim, and how they are answered, saved and printed.

use std::sync::LazyLock;

use deskovky::{
    Error, Game, GameValue, Language, Puzzle, PuzzleOptions, Record, puzzle_sheet, puzzles,
    puzzles_in, puzzles_with,
};

use crate::game;
use crate::tables::THREE;

const NINE: &str = "nine-mens-morris";
/// Only g7-f4 closes a mill, and no other move wins later.
const IN_ONE: &str = "..W/.../.../...W.W/.B./.../.BB w 0 0 - - - 0";

static OF_BOTS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let mut options = wanted(2);
    options.longest = 2;
    options.seed = Some(1);
    puzzles_with("nine-mens-morris(men=3)", &options, |_, _| {}).unwrap()
});

fn wanted(count: usize) -> PuzzleOptions {
    let mut options = PuzzleOptions::default();
    options.count = count;
    options
}

fn in_one() -> Puzzle {
    puzzles_in(&[game(NINE, IN_ONE, "")], &wanted(1), |_, _| {}).unwrap().remove(0)
}

/// Whether a player wins against any defence, by trying every move for so many more turns.
fn wins_within(game: &mut Game, player: usize, last_turn: usize) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winners() == [player];
    }
    if game.turn() > last_turn {
        return false;
    }
    let is_own = game.whose_turn() == player;
    let decides = game.legal_moves().into_iter().any(|mv| {
        game.play(mv).unwrap();
        let wins = wins_within(game, player, last_turn);
        game.undo().unwrap();
        wins == is_own
    });
    decides == is_own
}

#[test]
fn the_tables_know_of_no_second_winning_move() {
    let games: Vec<Game> = crate::perfect_play::endgames(400).collect();
    let found = puzzles_in(&games, &wanted(30), |_, _| {}).unwrap();
    assert!(found.len() >= 5 && found.is_sorted_by_key(Puzzle::turns));
    for puzzle in found {
        let start = puzzle.game();
        let winning = start.legal_moves().into_iter().filter(|&mv| {
            let mut next = start.clone();
            next.play(mv).unwrap();
            let is_own = next.whose_turn() == start.whose_turn();
            let won = if is_own { GameValue::Win } else { GameValue::Loss };
            THREE.probe(&next).unwrap().unwrap().value == won
        });
        assert_eq!(winning.collect::<Vec<_>>(), puzzle.solution()[..1], "{}", start.position());
        assert_eq!(THREE.probe(start).unwrap().unwrap().turns, Some(2 * puzzle.turns() - 1));
    }
}

#[test]
fn the_grade_is_the_length_of_the_shortest_win() {
    assert_eq!(OF_BOTS.len(), 2);
    for puzzle in OF_BOTS.iter() {
        let (mut game, turns) = (puzzle.game().clone(), puzzle.turns() as usize);
        let (player, last_turn) = (game.whose_turn(), game.turn() + 2 * (turns - 1));
        assert!(wins_within(&mut game, player, last_turn));
        assert!(turns == 1 || !wins_within(&mut game, player, last_turn - 2));
    }
}

#[test]
fn a_position_with_two_wins_is_no_puzzle() {
    // White can place a man on d7 or on a4, and either closes a mill.
    let game = game("nine-mens-morris", "W.W/.../.../.BB.../.../.../WB. w 1 0 - - - 0", "");
    let fault = puzzles_in(&[game], &wanted(1), |_, _| {}).unwrap_err();
    assert!(fault.to_string().contains("no puzzle could be proved"), "{fault}");
}

#[test]
fn an_answer_is_judged_in_the_puzzles_language() {
    let mut puzzle = in_one();
    assert_eq!(puzzle.task(), "White to move and win in one turn.");
    assert!(puzzle.check("g7-f4").unwrap().is_right && puzzle.check("g7-f4xd1").unwrap().is_right);
    assert!(matches!(puzzle.check("d1-a1"), Err(Error::IllegalMove(_))));
    assert!(puzzle.check("").is_err());
    puzzle.set_language(Language::Czech);
    let wrong = puzzle.check("g7-a7").unwrap();
    assert_eq!((wrong.is_right, &*wrong.text), (false, "Tento tah nevyhrává."));
}

#[test]
fn a_puzzle_comes_back_from_its_record() {
    for puzzle in OF_BOTS.iter() {
        let text = puzzle.record().to_string();
        let again = Puzzle::from_record(&Record::parse(&text, None).unwrap()).unwrap();
        assert_eq!((again.solution(), again.record().to_string()), (puzzle.solution(), text));
    }
    let game = Record::parse("1. d2 d6", Some("mill")).unwrap();
    assert!(Puzzle::from_record(&game).unwrap_err().to_string().contains("Solution"));
}

#[test]
fn the_sheet_tells_the_solutions_only_at_its_end() {
    let sheet = puzzle_sheet(&[in_one(), in_one()]);
    let (tasks, solutions) = sheet.split_once("Solutions").unwrap();
    assert_eq!((tasks.matches("<svg").count(), tasks.matches("g7-f4").count()), (2, 0));
    assert_eq!(solutions.matches("<b>g7-f4</b>").count(), 2);
}

#[test]
fn what_cannot_give_puzzles_is_refused() {
    assert!(puzzles("wild-kingdom").unwrap_err().to_string().contains("dice"));
    assert!(puzzles_in(&[], &wanted(1), |_, _| {}).is_err());
    assert!(puzzles_with(NINE, &wanted(0), |_, _| {}).is_err());
    let mut options = wanted(1);
    options.cancel.cancel();
    assert_eq!(puzzles_with(NINE, &options, |_, _| {}).err(), Some(Error::Cancelled));
    options.shortest = 9;
    assert!(puzzles_with(NINE, &options, |_, _| {}).unwrap_err().to_string().contains("shortest"));
}

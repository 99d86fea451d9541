//! Bots and reviews with tables.

use deskovky::{Bot, Game, GameValue, Limits, Record, ReviewOptions, hint_with, review_with};

use crate::game;
use crate::tables::{THREE, long_win};

const NINE: &str = "nine-mens-morris";
/// Only f2-f4 holds the draw.
const ONE_WAY: &str = "BWW/.../.../..B.../W../..W/.B. w 0 0 - - - 0";

fn perfect() -> Bot {
    Bot::new(5).unwrap().with_seed(1).with_tables(THREE.clone())
}

fn nodes(nodes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    limits
}

/// The value for a player, from -1 to 1.
fn value(game: &Game, player: usize) -> i32 {
    let value = THREE.probe(game).unwrap().unwrap().value;
    let value = i32::from(value == GameValue::Win) - i32::from(value == GameValue::Loss);
    if game.whose_turn() == player { value } else { -value }
}

/// Three against three, by random placements.
pub fn endgames(count: u64) -> impl Iterator<Item = Game> {
    (0..count).filter_map(|seed| {
        let mut placing = game("nine-mens-morris(men=3)", "", "");
        let mut random = fastrand::Rng::with_seed(seed);
        while placing.history().len() < 6 && placing.outcome().is_none() {
            let legal = placing.legal_moves();
            placing.play(legal[usize::from(random.u8(..legal.len() as u8))]).unwrap();
        }
        placing.outcome().is_none().then(|| game(NINE, &placing.position(), ""))
    })
}

#[test]
fn the_only_move_that_holds_is_found_with_no_search() {
    let tables = deskovky::Tables::build(NINE, &crate::tables::up_to(4, None)).unwrap();
    let mut bot = Bot::new(5).unwrap().with_tables(tables);
    assert_eq!(bot.choose_with(&game(NINE, ONE_WAY, ""), &nodes(1)).unwrap().to_string(), "f2-f4");
}

#[test]
fn no_value_is_given_away() {
    let mut bot = perfect();
    for mut game in endgames(150) {
        let (mover, before) = (game.whose_turn(), value(&game, game.whose_turn()));
        game.play(bot.choose_with(&game, &nodes(200)).unwrap()).unwrap();
        assert_eq!(value(&game, mover), before, "{}", game.position());
    }
}

#[test]
fn a_win_takes_the_shortest_way_and_the_analysis_shows_it() {
    let (mut game, mut bot) = (game(NINE, &long_win(13), ""), perfect());
    let turns = THREE.probe(&game).unwrap().unwrap().turns.unwrap();
    let analysis = bot.analyse_with(&game, &nodes(100)).unwrap();
    assert_eq!(analysis.forced.map(|end| (end.wins, end.turns)), Some((true, turns)));
    assert_eq!(analysis.line.len(), turns as usize + 1);
    while game.outcome().is_none() {
        game.play(bot.choose_with(&game, &nodes(100)).unwrap()).unwrap();
    }
    assert!(game.outcome().unwrap().winners() == [0] && game.history().len() == turns as usize + 1);
}

#[test]
fn a_win_that_the_quiet_limit_may_stop_is_not_forced() {
    let game = game("nine-mens-morris(quiet_limit=6)", &long_win(13), "");
    assert_eq!(perfect().analyse_with(&game, &nodes(5000)).unwrap().forced, None);
}

#[test]
fn the_lower_levels_keep_their_handicap() {
    for game in endgames(20) {
        let mut plain = Bot::new(2).unwrap().with_seed(3);
        assert_eq!(plain.clone().with_tables(THREE.clone()).choose(&game), plain.choose(&game));
    }
}

#[test]
fn a_review_marks_the_move_that_gives_a_long_win_away() {
    let mut game = game(NINE, &long_win(13), "");
    let loses = |mv: &_| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        THREE
            .probe(&next)
            .unwrap()
            .is_some_and(|it| it.value == GameValue::Win && it.turns > Some(5))
    };
    let mistake = game.legal_moves().into_iter().find(loses).unwrap();
    game.play(mistake).unwrap();
    let mut options = ReviewOptions::default();
    (options.nodes, options.tables) = (Some(100), Some(THREE.clone()));
    let reviewed = review_with(&Record::new(game).unwrap(), &options, |_, _| {}).unwrap();
    assert_eq!(reviewed.marks(1), ["??"]);
    assert!(reviewed.variations(1).next().unwrap().game().outcome().unwrap().winners() == [0]);
}

/// The same position after so many quiet turns.
fn after_quiet_turns(position: &str, quiet: u32) -> Game {
    game(NINE, &format!("{} {quiet}", position.rsplit_once(' ').unwrap().0), "")
}

#[test]
fn hints_and_reviews_know_whether_a_win_fits_the_quiet_limit() {
    let position = long_win(13);
    let turns = THREE.probe(&game(NINE, &position, "")).unwrap().unwrap().turns.unwrap();
    let mut options = ReviewOptions::default();
    (options.nodes, options.tables) = (Some(100), Some(THREE.clone()));
    let reason = |quiet| hint_with(&after_quiet_turns(&position, quiet), &options).unwrap().reason;
    assert!(reason(100 - turns).contains("win"), "{}", reason(100 - turns));
    assert!(!reason(101 - turns).contains("win"), "{}", reason(101 - turns));

    // A slower win is a mistake only when there is no time for it.
    let mut slower_wins = endgames(500).filter(|game| value(game, 0) == 1).flat_map(|start| {
        let turns = |game: &Game| THREE.probe(game).unwrap().unwrap().turns.unwrap();
        start.legal_moves().into_iter().filter_map(move |mv| {
            let next = game(NINE, &start.position(), &mv.to_string());
            let is_slower = value(&next, 0) == 1 && turns(&next) > turns(&start);
            is_slower.then(|| (start.position(), turns(&start), mv))
        })
    });
    let (position, turns, slower) = slower_wins.next().unwrap();
    let is_marked = |quiet| {
        let mut game = after_quiet_turns(&position, quiet);
        game.play(slower).unwrap();
        !review_with(&Record::new(game).unwrap(), &options, |_, _| {}).unwrap().marks(1).is_empty()
    };
    assert_eq!([is_marked(0), is_marked(100 - turns)], [false, true]);
}

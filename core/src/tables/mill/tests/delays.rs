use alloc::vec::Vec;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::{build, solved_whole, store};
use crate::bits::Random;
use crate::history::Played;
use crate::mill::{Options, Position};
use crate::tables::files::Files;
use crate::tables::folder::Found;
use crate::tables::mill::part::Part;
use crate::tables::mill::store::Store;
use crate::tables::mill::whole::Stage;
use crate::tables::ruleset::Ruleset;
use crate::traits::{Engine, successors};
use crate::{Bot, Game, GameValue, Limits, Rules, Tables, TablesOptions};

/// No small game has a win that is late for the default quiet limit, so these are built for 5.
fn hurried(men: u8) -> Store {
    let rules = Options { men, fly_at: 0, ..Options::nine_mens_morris() };
    let files = Files::new(Ruleset::of_mill(rules), Found::default()).unwrap();
    let mut store = Store::new(rules, files);
    store.book.rounds_in_time = 2;
    let mut parts = Part::plan(rules, None).unwrap();
    parts.retain(|it| !matches!(it, Part::Endgame(..)));
    store.build(&parts, &TablesOptions::default(), &mut |_, _| {}).unwrap()
}

static THREE: LazyLock<Store> = LazyLock::new(|| hurried(3));

/// Whether `check` holds after every winning move that a bot may choose, or after every reply.
fn whatever_follows(store: &Store, position: &Position, check: &dyn Fn(&Position) -> bool) -> bool {
    let is_winning = position.whose_turn() == 1;
    let chosen = if is_winning { store.soonest(position, |_| true).unwrap() } else { Vec::new() };
    assert_eq!(is_winning, !chosen.is_empty(), "{position:?}");
    successors(*position).all(|(mv, next)| (is_winning && !chosen.contains(&mv)) || check(&next))
}

/// Each pair of turns makes progress or lowers the delay, and keeps the win. So none can be dragged
/// out for ever. Returns the number of wins.
fn every_win_comes_nearer(store: &Store) -> u32 {
    let mut wins = 0;
    for stage in (3..=store.book.options.men).map(Stage::moving) {
        for index in 0..store.positions(stage) {
            let position = store.nth_position(stage, index);
            if store.defends(&position, 0).is_ok_and(|holds| holds) || position.outcome().is_some()
            {
                continue;
            }
            let delay = store.delay(&position, 1).unwrap().expect("a win has a delay");
            let is_nearer = |next: &Position| {
                let left = store.delay(next, 1).unwrap();
                left.is_some_and(|left| left < delay || !next.starts_turn())
            };
            let after_reply = |next: &Position| match next.outcome() {
                Some(end) => end.is_winner(1),
                None if !next.starts_turn() => store.delay(next, 1).unwrap().is_some(),
                None => whatever_follows(store, next, &is_nearer),
            };
            assert!(whatever_follows(store, &position, &after_reply), "{position:?}");
            wins += 1;
        }
    }
    wins
}

/// By plain search under the position's own quiet limit, among the wins that there are without it.
fn black_wins(store: &Store, position: Position, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(end) = position.outcome() {
        return end.is_winner(1);
    }
    if let Some(&wins) = known.get(&position) {
        return wins;
    }
    let wanted = position.whose_turn() == 1;
    let is_stored = !wanted && position.starts_turn();
    if is_stored && store.defends(&position, 0).is_ok_and(|holds| holds) {
        return false;
    }
    let is_found = successors(position).any(|(_, next)| black_wins(store, next, known) == wanted);
    known.insert(position, is_found == wanted);
    is_found == wanted
}

/// Returns how many of the wins that it has met are late, and how many are in time.
fn late_wins_are_those_that_the_limit_draws(store: &Store, samples: u32) -> [u32; 2] {
    let limited = Options { quiet_limit: 5, ..store.book.options };
    let (mut random, mut known, mut seen) = (Random::stream(24, 0), HashMap::new(), [0; 2]);
    for stage in Stage::all(limited.men).filter(|stage| stage.hand <= 1) {
        for _ in 0..samples {
            let start = store.nth_position(stage, random.next() % store.positions(stage));
            let Some(delay) = store.delay(&start, 1).unwrap() else { continue };
            let start = Position::of_point_sets(limited, start.point_sets());
            let in_time = black_wins(store, start, &mut known);
            assert_eq!(store.verdict(&start).unwrap().unwrap().in_time, in_time, "{start:?}");
            assert_eq!(delay.is_late, !in_time, "{start:?}");
            seen[usize::from(in_time)] += 1;
        }
    }
    seen
}

#[test]
fn every_win_of_three_men_comes_nearer_against_any_defence() {
    assert!(every_win_comes_nearer(&THREE) > 1000);
}

#[test]
fn the_late_wins_of_three_men_are_those_that_the_limit_draws() {
    let seen = late_wins_are_those_that_the_limit_draws(&THREE, 1000);
    assert!(seen[0] > 10 && seen[1] > 10, "{seen:?}");
}

/// With four men a removal need not end the game, and the loser may make one too.
#[test]
#[ignore = "takes minutes"]
fn the_delays_of_four_men_are_right_too() {
    let four = hurried(4);
    let seen = late_wins_are_those_that_the_limit_draws(&four, 1000);
    assert!(seen[0] > 100 && seen[1] > 100, "{seen:?}");
    assert!(every_win_comes_nearer(&four) > 100_000);
}

/// Level 5 plays both sides of lost positions, with hardly any search. Returns the longest game.
fn play_out(tables: &Tables, draw_rules: fn(Options) -> Options, games: usize) -> usize {
    let (store, mut random) = (store(tables), Random::stream(24, 1));
    let (rules, mut bot) = (store.book.options, Bot::new(5).unwrap().with_tables(tables.clone()));
    let stages: Vec<Stage> = Stage::all(rules.men).filter(|stage| stage.hand <= 2).collect();
    let (mut lengths, limits) = (Vec::new(), Limits { nodes: Some(100), ..Limits::default() });
    while lengths.len() < games {
        let stage = stages[random.below(stages.len() as u32) as usize];
        let start = store.nth_position(stage, random.next() % store.positions(stage));
        let start = Position::of_point_sets(draw_rules(rules), start.point_sets());
        let mut game = Game::from(Played::new(start));
        if tables.probe(&game).unwrap().is_some_and(|it| it.value == GameValue::Loss && it.in_time)
        {
            while game.outcome().is_none() && game.history().len() < 2000 {
                game.play(bot.choose_with(&game, &limits).unwrap()).unwrap();
            }
            assert!(game.outcome().is_some_and(|end| end.is_winner(1)), "{start:?}");
            lengths.push(game.history().len());
        }
    }
    lengths.into_iter().max().unwrap_or(0)
}

fn no_draw_rules(options: Options) -> Options {
    Options { quiet_limit: 0, repetitions: 0, ..options }
}

#[test]
fn level_5_wins_what_has_no_distance() {
    let tables = build("nine-mens-morris(men=3,fly_at=0)", None);
    assert!(play_out(&tables, no_draw_rules, 30) > 5);
}

#[test]
#[ignore = "solves both games into the folder DESKOVKY_TABLES, or goes on from what is there"]
fn level_5_wins_samples_of_both_games() {
    for tables in ["nine-mens-morris", "mill"].map(solved_whole) {
        assert!(play_out(&tables, no_draw_rules, 300) > 20, "{tables:?}");
        assert!(play_out(&tables, |options| options, 300) > 20, "{tables:?}");
    }
}

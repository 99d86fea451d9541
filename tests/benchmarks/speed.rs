//! The speed of the rules, on one thread. `docs/performance.md` has the figures.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use deskovky::{Game, Rules, mill};

const SPECS: [&str; 4] = ["nine-mens-morris", "mill", "sheepfold", "wild-kingdom"];
const MIDDLE_GAME: &str = "e5 e4 e3 d5 c5 d3 f4 f6 d6 b2 d2 c4 g4 d7 a7 g7 d1 a4";

fn playouts(criterion: &mut Criterion) {
    const GAMES: u64 = 2000;
    let mut group = criterion.benchmark_group("playouts");
    for spec in SPECS {
        let game = Game::new(spec).unwrap();
        let moves = game.playouts(GAMES, 1).moves;
        println!("{spec}: {:.1} moves a game", moves as f64 / GAMES as f64);
        group.throughput(Throughput::Elements(moves));
        group.bench_function(spec, |bencher| bencher.iter(|| game.playouts(GAMES, 1)));
    }
}

/// Perft that makes every last move, as a user of the typed face would write it.
fn make_every_move(position: &impl Rules, depth: u32) -> u64 {
    let mut total = 0;
    let after = |mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        next
    };
    if depth == 1 {
        position.for_each_move(|mv| {
            black_box(&after(mv));
            total += 1;
        });
    } else {
        position.for_each_move(|mv| total += make_every_move(&after(mv), depth - 1));
    }
    total
}

fn perft(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("perft");
    group.sample_size(10);

    let start = mill::Position::new(mill::Options::nine_mens_morris()).unwrap();
    group.throughput(Throughput::Elements(96_223_680));
    group.bench_function("6 from the start, made", |bencher| {
        bencher.iter(|| assert_eq!(make_every_move(black_box(&start), 6), 96_223_680));
    });

    let mut middle = Game::new("nine-mens-morris").unwrap();
    MIDDLE_GAME.split(' ').for_each(|mv| middle.play(mv).unwrap());
    group.throughput(Throughput::Elements(227_986_455));
    group.bench_function("10 from a middle game, counted", |bencher| {
        bencher.iter(|| assert_eq!(middle.perft(10), Ok(227_986_455)));
    });
}

/// A game of Mill that wanders for so many moves without a mill, a repetition limit or an end.
fn long_game(moves: usize) -> Game {
    let setup = Game::setup("mill(fly_at=12,quiet_limit=0,repetitions=100)");
    let mut game = setup.position("W.B/.W./B../.W..B./..W/B../.WB w 0 0 - - - 0").start().unwrap();
    let mut state = 1_u64;
    while game.history().len() < moves {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let legal = game.legal_moves();
        game.play(legal[(state >> 33) as usize % legal.len()]).unwrap();
        if game.phase() == deskovky::Phase::Remove {
            game.undo().unwrap();
        }
    }
    game
}

/// The cost of a checked move, with history and the repetition rule, early and late in a game.
fn growth(criterion: &mut Criterion) {
    const STRETCH: usize = 100;
    let mut group = criterion.benchmark_group("growth");
    group.throughput(Throughput::Elements(STRETCH as u64));
    for played in [100, 100_000] {
        let mut game = long_game(played + STRETCH);
        let next: Vec<_> = game.history().skip(played).map(|ply| ply.mv).collect();
        let game = std::cell::RefCell::new(&mut game);
        let rewind = || {
            let mut game = game.borrow_mut();
            while game.history().len() > played {
                game.undo().unwrap();
            }
        };
        let replay = |()| {
            let mut game = game.borrow_mut();
            next.iter().for_each(|mv| game.play(mv).unwrap());
        };
        group.bench_function(format!("moves after move {played}"), |bencher| {
            bencher.iter_batched(rewind, replay, BatchSize::PerIteration);
        });
    }
}

criterion_group!(benches, playouts, perft, growth);
criterion_main!(benches);

//! The speed of the rules, on one thread. `docs/performance.md` has the figures.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use deskovky::{Bot, Game, Limits, Played, Referee, RefereeOptions, Rules, mill};
use fastrand::Rng;

const SPECS: [&str; 6] = [
    "nine-mens-morris",
    "twelve-mens-morris",
    "lasker-morris",
    "mill",
    "sheepfold",
    "wild-kingdom",
];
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

/// Playouts as a user of typed positions would write them.
fn own_playouts(criterion: &mut Criterion) {
    let start = mill::Position::new(mill::Options::nine_mens_morris()).unwrap();
    let play = || {
        black_box(start).accelerated(
            #[inline(always)]
            |start| {
                let (mut random, mut made) = (Rng::with_seed(1), 0);
                for _ in 0..2000 {
                    let mut position = *start;
                    loop {
                        let moves = position.move_set();
                        let n = random.u32(..moves.len().max(1) as u32);
                        let Some(mv) = moves.nth(n as usize) else { break };
                        position.play_unchecked(mv);
                        made += 1;
                    }
                }
                made
            },
        )
    };
    let mut group = criterion.benchmark_group("playouts");
    group.throughput(Throughput::Elements(play()));
    group.bench_function("nine-mens-morris, own loop", |bencher| bencher.iter(play));
}

/// Perft as such a user would write it. It makes the last moves, or only counts them.
fn own_perft<const MAKES_LAST: bool>(position: &impl Rules, depth: u32) -> u64 {
    position.accelerated(
        #[inline(always)]
        |position| {
            let mut total = 0;
            position.move_set().for_each(
                #[inline(always)]
                |mv| {
                    let mut next = *position;
                    next.play_unchecked(mv);
                    total += match depth {
                        2 if MAKES_LAST => make_each_move(&next),
                        2 => next.count_moves() as u64,
                        _ => own_perft::<MAKES_LAST>(&next, depth - 1),
                    };
                },
            );
            total
        },
    )
}

#[inline(always)]
fn make_each_move(position: &impl Rules) -> u64 {
    let mut made = 0;
    position.move_set().for_each(
        #[inline(always)]
        |mv| {
            let mut next = *position;
            next.play_unchecked(mv);
            black_box(next);
            made += 1;
        },
    );
    made
}

fn perft(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("perft");
    group.sample_size(10);
    let start = mill::Position::new(mill::Options::nine_mens_morris()).unwrap();
    let mut middle = start;
    MIDDLE_GAME.split(' ').for_each(|mv| middle.play(mv.parse().unwrap()).unwrap());
    let works: [(&str, &dyn Fn() -> u64); 4] = [
        ("5 from the start, made", &|| own_perft::<true>(black_box(&start), 5)),
        ("8 from a middle game, made", &|| own_perft::<true>(black_box(&middle), 8)),
        ("8 from a middle game, counted", &|| own_perft::<false>(black_box(&middle), 8)),
        ("8 from a middle game, by perft", &|| Played::new(middle).perft(8).unwrap()),
    ];
    for (name, work) in works {
        group.throughput(Throughput::Elements(work()));
        group.bench_function(name, |bencher| bencher.iter(work));
    }
}

fn search(criterion: &mut Criterion) {
    let mut limits = Limits::default();
    limits.nodes = Some(400_000);
    let nodes_after = |moves| {
        let mut game = Game::new("nine-mens-morris").unwrap();
        MIDDLE_GAME.split(' ').take(moves).for_each(|mv| game.play(mv).unwrap());
        Bot::new(5).unwrap().with_seed(1).analyse_with(&game, &limits).unwrap().nodes
    };
    let work = || [0, 6, 12, 18].map(nodes_after).iter().sum();
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10).throughput(Throughput::Elements(work()));
    group.bench_function("level 5", |bencher| bencher.iter(work));
}

/// A game of Mill that wanders for so many moves without a mill, a repetition limit or an end.
fn long_game(moves: usize) -> Game {
    let setup = Game::setup("mill(fly_at=12,quiet_limit=0,repetitions=100)");
    let mut game = setup.position("W.B/.W./B../.W..B./..W/B../.WB w 0 0 - - - 0").start().unwrap();
    let mut random = Rng::with_seed(1);
    while game.history().len() < moves {
        let legal = game.legal_moves();
        game.play(legal[random.usize(..legal.len())]).unwrap();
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

/// The cost of a referee's move with the views of both seats and a spectator, early and late.
fn referee(criterion: &mut Criterion) {
    const STRETCH: usize = 20;
    let mut group = criterion.benchmark_group("referee");
    group.throughput(Throughput::Elements(STRETCH as u64));
    let mut game = long_game(1001 + STRETCH);
    let moves: Vec<_> = game.history().map(|ply| (ply.player.unwrap(), ply.mv)).collect();
    game.seek(0).unwrap();
    for played in [10, 1000] {
        let mut start = Referee::new(game.clone(), &RefereeOptions::default()).unwrap();
        moves[..played].iter().for_each(|&(seat, mv)| start.play(seat, mv, None).unwrap());
        // A copy has no spare room, and knows no piece ids, until it has made a move.
        let running = || {
            let (mut referee, (seat, mv)) = (start.clone(), moves[played]);
            referee.play(seat, mv, None).unwrap();
            referee
        };
        let play = |referee: &mut Referee| {
            for &(seat, mv) in &moves[played + 1..][..STRETCH] {
                let revision = Some(referee.revision());
                referee.play(seat, mv, revision).unwrap();
                black_box(
                    [Some(0), Some(1), None].map(|it| referee.view(it, None, revision).unwrap()),
                );
            }
        };
        group.bench_function(format!("a move and its views after move {played}"), |bencher| {
            bencher.iter_batched_ref(running, play, BatchSize::PerIteration);
        });
    }
}

criterion_group!(benches, playouts, own_playouts, perft, search, growth, referee);
criterion_main!(benches);

use alloc::string::ToString;
use alloc::vec::Vec;
use std::collections::HashMap;

use super::{build, images, solved_whole, store, store_mut, verify};
use crate::bits::Random;
use crate::mill::Position;
use crate::tables::mill::part::Part;
use crate::tables::mill::probe::{Defence, covered};
use crate::tables::mill::store::Store;
use crate::tables::mill::whole::{Stage, get};
use crate::tables::progress::Progress;
use crate::traits::successors;
use crate::{Game, GameValue, Rules, Tables};

/// 1, 0 or -1 for the mover, by plain search from the placements down to the endgame tables.
fn searched(store: &Store, position: &Position) -> i32 {
    if let Some(outcome) = position.outcome() {
        return if outcome.is_winner(position.whose_turn()) { 1 } else { -1 };
    }
    if let Some(distance) = covered(store.distance(position)).unwrap() {
        return i32::from(distance.is_win()) - i32::from(distance.is_loss());
    }
    let sign = |next: &Position| if next.whose_turn() == position.whose_turn() { 1 } else { -1 };
    successors(position.without_quiet_limit())
        .map(|(_, next)| sign(&next) * searched(store, &next))
        .max()
        .unwrap()
}

/// Solves a small game by cubes of bits, and compares that with the endgames and with a search.
fn solve_both_ways(spec: &str) -> Tables {
    let tables = build(spec, None);
    let (store, book) = (store(&tables), &store(&tables).book);
    let load = |men| store.layer(Stage::moving(men), &Progress::default()).unwrap();
    let layers: Vec<_> = (3..=store.up_to).map(load).collect();
    let bit = |stage: Stage, place| Ok(layers[usize::from(stage.men) - 3].holds(place));
    let defence = Defence { store, defender: 0, bit };
    for mover in 3..=store.up_to {
        for table in (3..=store.up_to).map(|waiter| store.endgame(mover, waiter).unwrap()) {
            for (index, distance) in table.distances.iter().enumerate() {
                let sides = table.layout.sides(book, index);
                let position =
                    Position::of_point_sets(book.options, sides.map(|it| it.with_hand(0)));
                let holds = covered(defence.holds(&position)).unwrap();
                assert_eq!(holds, Some(!distance.is_loss()), "{position:?}");
            }
        }
    }

    let (mut random, mut seen) = (Random::stream(16, 0), [0; 3]);
    for _ in 0..150 {
        let mut position = Position::new(book.options).unwrap();
        while position.outcome().is_none() && position.point_sets()[0].hand > 0 {
            let moves = position.legal_moves();
            position.play(moves[random.below(moves.len() as u32) as usize]).unwrap();
            if position.point_sets().iter().map(|player| player.hand).sum::<u8>() <= 2 {
                let (value, mover) = (searched(store, &position), position.whose_turn());
                let defends = |player| covered(store.defends(&position, player)).unwrap().unwrap();
                assert_eq!(defends(mover), value >= 0, "{position:?}");
                assert_eq!(defends(mover ^ 1), value <= 0, "{position:?}");
                seen[(1 + value) as usize] += 1;
            }
        }
    }
    assert!(seen[0] > 0 && seen[2] > 0, "{spec}: {seen:?}");
    verify(&tables, 0, 50_000).unwrap();
    tables
}

#[test]
fn four_men_are_solved_alike_both_ways() {
    let spec = "nine-mens-morris(men=4,fly_at=0)";
    let start = solve_both_ways(spec).probe(&Game::new(spec).unwrap()).unwrap().unwrap();
    // A plain search from the start down to the endgames finds this too.
    assert_eq!((start.value, start.turns), (GameValue::Loss, None));
}

#[test]
fn flights_bars_and_diagonals_are_solved_alike_both_ways() {
    solve_both_ways("mill(men=3,diagonals=true)");
}

/// With four men a removal can leave a bar behind.
#[test]
#[ignore = "takes minutes"]
fn four_men_under_barred_mills_are_solved_alike_both_ways() {
    solve_both_ways("mill(men=4)");
    solve_both_ways("mill(men=4,fly_at=0)");
}

#[test]
fn one_flipped_bit_under_a_good_checksum_is_found() {
    let mut tables = build("nine-mens-morris(men=3,fly_at=0)", None);
    let stage = Stage { hand: 2, attacker_hand: 2, men: 1 };
    let mut bits = store(&tables).layer(stage, &Progress::default()).unwrap().bits;
    verify(&tables, 10_000, 0).unwrap();

    bits[0].0[0] ^= 1 << 0b100;
    store_mut(&mut tables).store(Part::Whole(stage), &bits, &Progress::default()).unwrap();
    let error = verify(&tables, 10_000, 0).unwrap_err().to_string();
    assert!(error.starts_with("hands-2v2-men-1.table is wrong at "), "{error}");
}

/// The positions with empty hands and no bar in which the defender, to move, holds.
fn held(store: &Store, defenders: u8, attackers: u32) -> u64 {
    let layer = store.layer(Stage::moving(defenders), &Progress::default()).unwrap();
    let cube = 0..256 * layer.layout.stage.main_len();
    let arrangements: Vec<usize> = cube.filter(|men| men.count_ones() == attackers).collect();
    (layer.layout.rows.sides().iter().enumerate())
        .map(|(family, &side)| {
            let held = arrangements.iter().filter(|&&men| get(layer.family(family), men)).count();
            images(&store.book, side) * held as u64
        })
        .sum()
}

/// The counts come from a separate solver. In `mill` its attacker was free of barred mills, so the
/// defender must hold more often here.
#[test]
#[ignore = "solves both games into the folder DESKOVKY_TABLES, or goes on from what is there"]
fn both_games_are_draws_with_the_known_counts() {
    let nine =
        [164_745_408, 494_168_284, 2_414_352_978, 5_723_092_604, 7_745_167_795, 5_076_052_612];
    let mill = [
        34_714_256,
        494_210_604,
        2_496_695_094,
        6_383_137_920,
        7_930_445_197,
        4_927_559_316,
        1_332_946_412,
    ];
    for (spec, counts) in [("nine-mens-morris", &nine[..]), ("mill", &mill[..])] {
        let tables = solved_whole(spec);
        for (&count, attackers) in counts.iter().zip(4..) {
            let found = held(store(&tables), attackers.max(5), attackers.into());
            assert!(if spec == "mill" { found > count } else { found == count }, "{spec}: {found}");
        }
        let start = tables.probe(&Game::new(spec).unwrap()).unwrap();
        assert_eq!(start.map(|verdict| verdict.value), Some(GameValue::Draw));
    }
}

#[test]
#[ignore = "solves the game into the folder DESKOVKY_TABLES, or goes on from what is there"]
fn every_position_of_the_first_four_turns_of_mill_has_a_value() {
    let (tables, mut games) = (solved_whole("mill"), Vec::from([Game::new("mill").unwrap()]));
    for expected in [[0, 4, 0], [0, 46, 0], [80, 348, 0], [484, 3607, 109]] {
        let mut different = HashMap::new();
        for game in &games {
            for mv in game.legal_moves() {
                let mut next = game.clone();
                next.play(mv).unwrap();
                different.insert(next.key(true), next);
            }
        }
        games = different.into_values().collect();
        let value = |game| tables.probe(game).unwrap().unwrap().value;
        let count = |wanted| games.iter().filter(|&it| value(it) == wanted).count();
        assert_eq!([GameValue::Win, GameValue::Draw, GameValue::Loss].map(count), expected);
    }
}

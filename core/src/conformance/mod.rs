//! One property suite for every game of the catalogue, with random options.

mod bots;
mod clients;
mod floors;
mod laws;
mod learning;
mod move_sets;
#[cfg(feature = "serde")]
mod referee;
mod saving;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::bits::Random;
use crate::{Game, GameInfo, Move, OptionValue, games};

/// Games of one kind, each option set at random half of the time.
fn any_start(info: &'static GameInfo) -> impl Strategy<Value = Game> {
    let picks = prop::collection::vec(any::<Option<Index>>(), info.options.len());
    (picks, any::<u64>()).prop_filter_map("the options must go together", move |(picks, seed)| {
        let mut setup = Game::setup(info.name).seed(seed);
        for (option, pick) in info.options.iter().zip(picks) {
            // Only small limits are ever reached.
            let values: Vec<OptionValue> = option.values.iter().take(60).collect();
            if let Some(pick) = pick {
                setup = setup.option(option.name, pick.get(&values));
            }
        }
        setup.start().ok()
    })
}

/// Checks a law on `cases` random starts of every game.
pub(crate) fn for_each_start(cases: u32, law: impl Fn(Game)) {
    for info in games() {
        let config = ProptestConfig {
            cases,
            rng_seed: RngSeed::Fixed(2026),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let result = TestRunner::new(config).run(&any_start(info), |game| {
            law(game);
            Ok(())
        });
        result.unwrap();
    }
}

/// Checks a law at every position of random games. It is given the move that comes next, or
/// `None` at the end.
pub(crate) fn for_each_position(cases: u32, law: impl Fn(&Game, Option<Move>)) {
    for_each_start(cases, |mut game| {
        let mut random = Random::stream(game.seed(), 1);
        for _ in 0..400 {
            let moves = game.legal_moves();
            let mv = (!moves.is_empty()).then(|| moves[random.below(moves.len() as u32) as usize]);
            law(&game, mv);
            let Some(mv) = mv else { break };
            game.play(mv).unwrap();
        }
    });
}

/// All that can be seen of a game, its next roll included.
pub(crate) fn snapshot(game: &Game) -> String {
    let state = (game.full_spec(), game.start_position(), game.position(), game.seed());
    let turn =
        (game.to_move(), game.whose_turn(), game.phase(), game.outcome(), game.legal_moves());
    let past = (game.history().len(), game.history().next_back(), game.last_events());
    let roll = game.is_chance().then(|| game.clone().roll().unwrap().to_string());
    alloc::format!("{state:?} {turn:?} {past:?} {roll:?}")
}

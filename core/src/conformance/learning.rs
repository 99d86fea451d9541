//! What must hold for observations, symmetries and batches in every game.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::RefCell;

use super::{for_each_position, for_each_start};
use crate::bits::Random;
use crate::{Batch, BatchOptions, Game, Transitions, Views};

#[test]
fn different_positions_never_share_an_observation() {
    let seen = RefCell::new(BTreeMap::new());
    // Siblings differ in the least, so they are the likeliest to be confused.
    for_each_position(5, |game, _| {
        for mv in game.legal_moves().into_iter().take(8) {
            let mut next = game.clone();
            next.play(mv).unwrap();
            for player in 0..next.players() {
                let observation = next.observation(player).unwrap();
                assert_eq!(observation.len(), next.observation_size());
                assert!(observation.iter().all(|value| (0.0..=1.0).contains(value)));
                let set = observation
                    .iter()
                    .map(|value| value.to_bits())
                    .enumerate()
                    .filter(|it| it.1 != 0);
                let key = (next.spec(), player, set.collect::<Vec<_>>());
                assert_eq!(
                    *seen.borrow_mut().entry(key).or_insert(next.position()),
                    next.position()
                );
            }
        }
    });
}

#[test]
fn a_mirrored_game_has_the_mirrored_observations_masks_and_outcome() {
    fn gather<T: Copy>(values: &[T], indexes: &[usize]) -> Vec<T> {
        indexes.iter().map(|&index| values[index]).collect()
    }
    for_each_start(6, |start| {
        let symmetries = start.symmetries();
        assert!(symmetries[0].actions.is_sorted() && symmetries[0].observation.is_sorted());
        for (index, symmetry) in symmetries.iter().enumerate() {
            assert!(!symmetries[..index].contains(symmetry));
            let (mut game, mut mirrored) = (start.clone(), start.clone());
            let mut random = Random::stream(start.seed(), index as u64);
            while game.outcome().is_none() && game.turn() < 150 {
                let actions = mirrored.legal_actions();
                let action = actions[random.below(actions.len() as u32) as usize];
                mirrored.play(action).unwrap();
                game.play(symmetry.actions[action]).unwrap();
                assert_eq!(symmetry.action(symmetry.actions[action]), Some(action));
                if game.turn() % 20 == 0 {
                    let planes = game.planes(0).map(|it| gather(&it, &symmetry.planes));
                    assert_eq!(mirrored.planes(0), planes);
                }
                assert_eq!(
                    mirrored.observation(1),
                    game.observation(1).map(|it| gather(&it, &symmetry.observation))
                );
                assert_eq!(mirrored.mask(), gather(&game.mask(), &symmetry.actions));
                assert_eq!(mirrored.outcome(), game.outcome());
            }
        }
    });
}

#[test]
fn a_batch_keeps_in_lockstep_with_a_game() {
    const MAX_MOVES: usize = 250;
    let reasons = RefCell::new(Vec::new());
    for_each_start(24, |start| {
        let options =
            BatchOptions { seed: Some(1), max_moves: MAX_MOVES as u64, ..BatchOptions::default() };
        let (mut batch, mut game) = (Batch::new(&start, 1, &options).unwrap(), start.clone());
        let (mut observation, mut mask) =
            (vec![9.0; game.observation_size()], vec![9; game.num_actions()]);
        let (mut to_move, mut rewards) = ([9], vec![9.0; game.players()]);
        let (mut terminated, mut truncated) = ([9], [9]);
        for step in 0..600 {
            // First moves go to and fro, which random ones seldom do.
            let action =
                if step % 100 < 50 { batch.random_actions()[0] } else { game.legal_actions()[0] };
            let views =
                Views { observations: &mut observation, masks: &mut mask, to_move: &mut to_move };
            let transitions = Transitions {
                rewards: &mut rewards,
                terminated: &mut terminated,
                truncated: &mut truncated,
            };
            batch.step(&[action], views, transitions).unwrap();

            // The batch has its own dice, so some roll must explain what it reports.
            game.play(action).unwrap();
            let rolled = game.legal_moves().into_iter().filter(|_| game.is_chance()).map(|roll| {
                let mut next = game.clone();
                next.play(roll).unwrap();
                next
            });
            let explains = |next: &Game| {
                let (outcome, is_long) = (next.outcome(), next.history().len() >= MAX_MOVES);
                let returns =
                    outcome.map_or(vec![0.0; next.players()], |outcome| outcome.returns());
                let last = next.observation(next.whose_turn()).unwrap();
                let restarted = (outcome.is_some() || is_long).then_some((next.whose_turn(), last));
                let finals = batch.final_observations().into_iter();
                let shown = if outcome.is_some() || is_long { &start } else { next };
                (terminated, truncated)
                    == ([outcome.is_some().into()], [(outcome.is_none() && is_long).into()])
                    && returns.iter().map(|&it| it as f32).eq(rewards.iter().copied())
                    && finals.map(|it| (it.to_move, it.observation)).eq(restarted)
                    && batch.position(0).unwrap() == shown.position()
            };
            game = rolled.chain((!game.is_chance()).then(|| game.clone())).find(explains).unwrap();
            reasons.borrow_mut().extend(game.outcome().map(|outcome| outcome.reason()));
            if terminated[0] + truncated[0] > 0 {
                game.reset();
            }
            assert_eq!(game.to_move(), Some(to_move[0].into()));
            assert_eq!(game.observation(game.whose_turn()).unwrap(), observation);
            assert!(game.mask().into_iter().map(u8::from).eq(mask.iter().copied()));
        }
    });
    assert!(reasons.borrow().contains(&crate::EndReason::Repetition));
}

#[test]
fn a_game_comes_out_of_a_copied_row_and_a_snapshot_as_it_went_in() {
    for_each_start(6, |start| {
        let options = BatchOptions { restart: false, ..BatchOptions::default() };
        let (mut batch, mut game) = (Batch::new(&start, 2, &options).unwrap(), start.clone());
        let mut random = Random::stream(start.seed(), 0);
        while game.outcome().is_none() && game.turn() < 120 {
            // First moves go to and fro, and so meet the repetition rule.
            let actions = game.legal_actions();
            let choices = if game.turn() < 30 { actions.len() } else { 1 };
            game.play(actions[random.below(choices as u32) as usize]).unwrap();
            assert_eq!(batch.set(0, &game).is_err(), game.is_chance());
            if !game.is_chance() {
                batch.copy_rows(&[0], &[1]).unwrap();
                batch = Batch::from_snapshot(&batch.snapshot()).unwrap();
                let back = batch.game(1).unwrap();
                assert_eq!((back.position(), back.outcome()), (game.position(), game.outcome()));
                assert_eq!(batch.is_finished(1).unwrap(), game.outcome().is_some());
            }
        }
    });
}

#[test]
fn a_row_takes_a_game_after_a_resignation_only_if_it_goes_on() {
    for_each_start(6, |start| {
        let options = BatchOptions { restart: false, ..BatchOptions::default() };
        let (mut batch, mut game) = (Batch::new(&start, 1, &options).unwrap(), start.clone());
        game.resign(game.whose_turn(), false).unwrap();
        assert_eq!(batch.set(0, &game).is_ok(), start.players() > 2);
        while game.outcome().is_none() && (game.turn() < 9 || game.is_chance()) {
            game.play(game.legal_actions()[0]).unwrap();
        }
        if batch.set(0, &game).is_ok() {
            assert_eq!(batch.game(0).unwrap().position(), game.position());
        }
    });
}

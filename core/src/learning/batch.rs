//! Many games of one kind, stepped together.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::observation_size;
use crate::bits::cpu::{Cpu, with_best_cpu};
use crate::bits::{Random, fresh_seed};
use crate::error::{Error, IllegalMove};
use crate::history::{Repetitions, outcome};
use crate::traits::{Encode, MoveSet, Rules, decode};
use crate::values::Outcome;

/// Settings for a [`Batch`](crate::Batch). Start from `default()` and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BatchOptions {
    /// Fixes the dice and the random actions, within one release. Without it, a seed comes from
    /// the operating system.
    pub seed: Option<u64>,
    /// A game is truncated after this many moves, rolls included. The default is 10000.
    pub max_moves: u64,
    /// A batch whose games and one step's output could take more is refused. The default is 4 GB.
    pub max_bytes: u64,
}

impl Default for BatchOptions {
    fn default() -> Self {
        Self { seed: None, max_moves: 10_000, max_bytes: 4_000_000_000 }
    }
}

/// Where a batch writes what its movers see, one row a game.
#[derive(Debug)]
pub struct Views<'a> {
    /// The observations, each from its mover's side.
    pub observations: &'a mut [f32],
    /// For each action id, 1 if it is legal and 0 if not.
    pub masks: &'a mut [u8],
    /// The player to move.
    pub to_move: &'a mut [u8],
}

/// Where a batch writes what a step did, one row a game.
#[derive(Debug)]
pub struct Transitions<'a> {
    /// Each player's return if the step ended the game, and otherwise 0.
    pub rewards: &'a mut [f32],
    /// 1 if the step ended the game by the rules.
    pub terminated: &'a mut [u8],
    /// 1 if the game was stopped at `max_moves` instead.
    pub truncated: &'a mut [u8],
}

/// The object-safe view of [`Games`].
pub(crate) trait Stepper: Send + Sync {
    fn len(&self) -> usize;
    fn position(&self, index: usize) -> Option<String>;
    fn random_actions(&mut self) -> Vec<usize>;
    fn view(&self, views: Views<'_>) -> Result<(), Error>;
    fn step(
        &mut self,
        actions: &[usize],
        views: Views<'_>,
        out: Transitions<'_>,
    ) -> Result<(), Error>;
}

pub(crate) struct Games<R: Rules> {
    start: R,
    games: Vec<Slot<R>>,
    /// A step's moves, all checked before any is played.
    moves: Vec<R::Move>,
    observation_size: usize,
    max_moves: u64,
    dice: Random,
    choices: Random,
}

/// A game with only as much of its past as the rules need.
struct Slot<R> {
    position: R,
    moves: u64,
    seen: Repetitions,
}

impl<R: Rules> Slot<R> {
    #[inline(always)]
    fn restart(&mut self, start: &R) {
        (self.position, self.moves) = (*start, 0);
        self.seen.clear();
        self.is_repeated();
    }

    /// Counts the position's appearance.
    #[inline(always)]
    fn is_repeated(&mut self) -> bool {
        self.position.repetition().is_some_and(|repetition| {
            if repetition.follows_progress {
                self.seen.clear();
            }
            self.seen.push(repetition)
        })
    }

    /// Plays a legal move and any dice after it.
    #[inline(always)]
    fn advance(&mut self, mv: R::Move, dice: &mut Random, cpu: impl Cpu) -> Option<Outcome> {
        let mut next = Some(mv);
        while let Some(mv) = next {
            self.position.play_unchecked(mv);
            self.moves += 1;
            next = if self.position.is_chance() {
                self.position.moves().pick(dice, cpu)
            } else {
                None
            };
        }
        let repeated = self.is_repeated();
        outcome(&self.position, repeated)
    }
}

impl<R: Encode> Games<R> {
    pub fn new(start: R, games: usize, options: &BatchOptions) -> Result<Self, Error> {
        let invalid = |message: String| Err(Error::InvalidArgument(message));
        if games == 0 || options.max_moves == 0 {
            return invalid("games and max_moves must be at least 1".into());
        }
        if start.to_move().is_none() {
            return invalid("a batch must start where a player is to move".into());
        }
        let observation_size = observation_size(&start);
        let remembered = start.most_remembered().map_or(u64::MAX, |most| most as u64);
        let state = size_of::<Slot<R>>() + size_of::<R::Move>();
        let output = 4 * (observation_size + start.players()) + start.num_actions() + 3;
        let each =
            (state + output) as u128 + Repetitions::bytes_for(remembered.min(options.max_moves));
        let bytes = each.saturating_mul(games as u128);
        if bytes > options.max_bytes.into() {
            let most = options.max_bytes;
            return invalid(format!(
                "{games} games need up to {bytes} bytes, and max_bytes is {most}"
            ));
        }
        let (mut slots, mut moves) = (Vec::new(), Vec::new());
        if slots.try_reserve_exact(games).and(moves.try_reserve_exact(games)).is_err() {
            return invalid(format!("the memory for {games} games is not available"));
        }
        slots.resize_with(games, || Slot {
            position: start,
            moves: 0,
            seen: Repetitions::default(),
        });
        slots.iter_mut().for_each(|slot| slot.restart(&start));
        let seed = options.seed.unwrap_or_else(fresh_seed);
        let (dice, choices) = (Random::stream(seed, 0), Random::stream(seed, 1));
        Ok(Self {
            start,
            games: slots,
            moves,
            observation_size,
            max_moves: options.max_moves,
            dice,
            choices,
        })
    }

    fn check_length(&self, name: &str, found: usize, row: usize) -> Result<(), Error> {
        let (games, expected) = (self.games.len(), self.games.len() * row);
        let message =
            || format!("{name} must have {expected} elements for {games} games, not {found}");
        if found == expected { Ok(()) } else { Err(Error::InvalidArgument(message())) }
    }

    fn check_views(&self, views: &Views<'_>) -> Result<(), Error> {
        self.check_length("observations", views.observations.len(), self.observation_size)?;
        self.check_length("masks", views.masks.len(), self.start.num_actions())?;
        self.check_length("to_move", views.to_move.len(), 1)
    }

    #[inline(always)]
    fn check_actions(&mut self, actions: &[usize]) -> Result<(), Error> {
        self.moves.clear();
        for (index, (slot, &action)) in self.games.iter().zip(actions).enumerate() {
            let checked = decode(&slot.position, action).and_then(|mv| {
                slot.position.check(mv).map(|()| mv).map_err(|why| IllegalMove::of(mv, why))
            });
            let name = |error: IllegalMove| {
                IllegalMove::new(error.reason(), format_args!("game {index}: {error}"))
            };
            self.moves.push(checked.map_err(name)?);
        }
        Ok(())
    }

    #[inline(always)]
    fn advance(&mut self, out: Transitions<'_>, cpu: impl Cpu) {
        out.rewards.fill(0.0);
        let rewards = out.rewards.chunks_exact_mut(self.start.players());
        for (index, (slot, rewards)) in self.games.iter_mut().zip(rewards).enumerate() {
            let outcome = slot.advance(self.moves[index], &mut self.dice, cpu);
            let truncated = outcome.is_none() && slot.moves >= self.max_moves;
            (out.terminated[index], out.truncated[index]) =
                (outcome.is_some().into(), truncated.into());
            if let Some(outcome) = outcome {
                for (player, reward) in rewards.iter_mut().enumerate() {
                    *reward = outcome.return_of(player) as f32;
                }
            }
            if outcome.is_some() || truncated {
                slot.restart(&self.start);
            }
        }
    }

    /// Each row is cleared just before it is written, while it is in the cache.
    #[inline(always)]
    fn write(&self, views: Views<'_>) {
        let observations = views.observations.chunks_exact_mut(self.observation_size);
        let masks = views.masks.chunks_exact_mut(self.start.num_actions());
        let rows = observations.zip(masks).zip(views.to_move);
        for (Slot { position, .. }, ((observation, mask), to_move)) in self.games.iter().zip(rows) {
            observation.fill(0.0);
            position.observe(position.whose_turn(), observation);
            mask.fill(0);
            position.moves().for_each(
                #[inline(always)]
                |mv| mask[position.action_of(mv)] = 1,
            );
            *to_move = position.whose_turn() as u8;
        }
    }
}

impl<R: Encode> Stepper for Games<R> {
    fn len(&self) -> usize {
        self.games.len()
    }

    fn position(&self, index: usize) -> Option<String> {
        self.games.get(index).map(|slot| slot.position.to_string())
    }

    fn random_actions(&mut self) -> Vec<usize> {
        let mut actions = Vec::with_capacity(self.games.len());
        with_best_cpu!(|cpu| cpu.run(
            #[inline(always)]
            || {
                for Slot { position, .. } in &self.games {
                    let mv = position.moves().pick(&mut self.choices, cpu);
                    actions.push(
                        position.action_of(mv.expect("a finished game is restarted at once")),
                    );
                }
            }
        ));
        actions
    }

    fn view(&self, views: Views<'_>) -> Result<(), Error> {
        self.check_views(&views)?;
        self.write(views);
        Ok(())
    }

    fn step(
        &mut self,
        actions: &[usize],
        views: Views<'_>,
        out: Transitions<'_>,
    ) -> Result<(), Error> {
        self.check_length("actions", actions.len(), 1)?;
        self.check_views(&views)?;
        self.check_length("rewards", out.rewards.len(), self.start.players())?;
        self.check_length("terminated", out.terminated.len(), 1)?;
        self.check_length("truncated", out.truncated.len(), 1)?;
        self.check_actions(actions)?;
        with_best_cpu!(|cpu| cpu.run(
            #[inline(always)]
            || {
                self.advance(out, cpu);
                self.write(views);
            }
        ));
        Ok(())
    }
}

//! Many games of one kind, stepped together.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::observation_size;
use super::row::Row;
use crate::bits::cpu::{Cpu, with_best_cpu};
use crate::bits::{Random, fresh_seed};
use crate::error::{Error, IllegalMove};
use crate::traits::{Encode, Masks, Rules, decode};

/// Settings for a [`Batch`](crate::Batch). Start from `default()` and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BatchOptions {
    /// Fixes the dice and the random actions, within one release. Without it, a seed comes from
    /// the operating system.
    pub seed: Option<u64>,
    /// Whether a finished game starts again in the same step, which is the default. If not, it
    /// stays as it is, and later steps ignore its action.
    pub restart: bool,
    /// A game is truncated after this many moves, rolls included. The default is 10000.
    pub max_moves: u64,
    /// A batch whose games and one step's output could take more is refused. The default is 4 GB.
    pub max_bytes: u64,
}

impl Default for BatchOptions {
    fn default() -> Self {
        Self { seed: None, restart: true, max_moves: 10_000, max_bytes: 4_000_000_000 }
    }
}

/// Where a batch writes what its movers see, one row a game.
#[derive(Debug)]
pub struct Views<'a> {
    /// The observations, each from its mover's side.
    pub observations: &'a mut [f32],
    /// For each action id, 1 if it is legal and 0 if not.
    pub masks: &'a mut [u8],
    /// The player to move. At the end: who would be next.
    pub to_move: &'a mut [u8],
}

/// Where a batch writes what a step did, one row a game.
#[derive(Debug)]
pub struct Transitions<'a> {
    /// Each player's return if the step ended the game, and otherwise 0.
    pub rewards: &'a mut [f32],
    /// 1 if the game ended by the rules, in this step or, without `restart`, an earlier one.
    pub terminated: &'a mut [u8],
    /// 1 if the game was stopped at `max_moves` instead.
    pub truncated: &'a mut [u8],
}

/// All that decides how a batch's games go on, apart from the games.
#[derive(Clone, Copy)]
pub(crate) struct Stepping {
    pub restart: bool,
    pub max_moves: u64,
    pub dice: Random,
    pub choices: Random,
}

impl Stepping {
    #[inline(always)]
    fn has_finished<R: Rules>(&self, row: &Row<R>) -> bool {
        row.is_over || row.moves >= self.max_moves
    }
}

#[derive(Clone)]
pub(crate) struct Games<R: Rules> {
    pub stepping: Stepping,
    pub(super) start: R,
    pub(super) rows: Vec<Row<R>>,
    /// A flag for each row, all false between calls.
    pub(super) marked: Vec<bool>,
    /// A step's moves, all checked before any is played. A finished game has none.
    checked: Vec<Option<R::Move>>,
    observation_size: usize,
}

pub(super) fn invalid(message: String) -> Error {
    Error::InvalidArgument(message)
}

impl<R: Encode> Games<R> {
    pub fn new(start: R, games: usize, options: &BatchOptions) -> Result<Self, Error> {
        let &BatchOptions { seed, restart, max_moves, max_bytes } = options;
        if games == 0 || max_moves == 0 {
            return Err(invalid("games and max_moves must be at least 1".into()));
        }
        if start.to_move().is_none() {
            return Err(invalid("a batch must start where a player is to move".into()));
        }
        let observation_size = observation_size(&start);
        let remembered = start.most_remembered().map_or(u64::MAX, |most| most as u64);
        let scratch = size_of::<bool>() + size_of::<Option<R::Move>>();
        let output = 4 * (observation_size + start.players()) + start.num_actions() + 3;
        let each = (scratch + output) as u128 + Row::<R>::bytes_for(remembered.min(max_moves));
        let bytes = each.saturating_mul(games as u128);
        if bytes > max_bytes.into() {
            return Err(invalid(format!(
                "{games} games need up to {bytes} bytes, and max_bytes is {max_bytes}"
            )));
        }
        let (mut rows, mut checked) = (Vec::new(), Vec::new());
        if rows.try_reserve_exact(games).and(checked.try_reserve_exact(games)).is_err() {
            return Err(invalid(format!("the memory for {games} games is not available")));
        }
        rows.resize(games, Row::new(&start));
        let seed = seed.unwrap_or_else(fresh_seed);
        let (dice, choices) = (Random::stream(seed, 0), Random::stream(seed, 1));
        let stepping = Stepping { restart, max_moves, dice, choices };
        Ok(Self {
            stepping,
            start,
            rows,
            marked: alloc::vec![false; games],
            checked,
            observation_size,
        })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn start(&self) -> &R {
        &self.start
    }

    pub(super) fn row(&self, index: usize) -> Result<&Row<R>, Error> {
        let message = || format!("index must be from 0 to {}, not {index}", self.len() - 1);
        self.rows.get(index).ok_or_else(|| invalid(message()))
    }

    pub fn position(&self, index: usize) -> Result<String, Error> {
        Ok(self.row(index)?.position.to_string())
    }

    pub fn moves(&self, index: usize) -> Result<u64, Error> {
        Ok(self.row(index)?.moves)
    }

    pub fn is_finished(&self, index: usize) -> Result<bool, Error> {
        Ok(self.stepping.has_finished(self.row(index)?))
    }

    pub fn random_actions(&mut self) -> Vec<usize> {
        let mut actions = Vec::with_capacity(self.len());
        with_best_cpu!(|cpu| cpu.run(
            #[inline(always)]
            || {
                for Row { position, is_over, .. } in &self.rows {
                    let mv = position.moves().pick(&mut self.stepping.choices, cpu);
                    actions.push(mv.filter(|_| !is_over).map_or(0, |mv| position.action_of(mv)));
                }
            }
        ));
        actions
    }

    pub fn view(&self, views: Views<'_>) -> Result<(), Error> {
        self.check_views(self.len(), &views)?;
        self.write(None, views);
        Ok(())
    }

    /// Steps these rows, or else all.
    pub fn step(
        &mut self,
        rows: Option<&[usize]>,
        actions: &[usize],
        views: Views<'_>,
        out: Transitions<'_>,
    ) -> Result<(), Error> {
        let games = rows.map_or(self.len(), <[_]>::len);
        self.check_distinct("rows", rows.unwrap_or_default())?;
        check_length(games, "actions", actions.len(), 1)?;
        self.check_views(games, &views)?;
        check_length(games, "rewards", out.rewards.len(), self.start.players())?;
        check_length(games, "terminated", out.terminated.len(), 1)?;
        check_length(games, "truncated", out.truncated.len(), 1)?;
        self.check_actions(rows, actions)?;
        with_best_cpu!(|cpu| cpu.run(
            #[inline(always)]
            || {
                self.advance(rows, out, cpu);
                self.write(rows, views);
            }
        ));
        Ok(())
    }

    fn check_views(&self, games: usize, views: &Views<'_>) -> Result<(), Error> {
        check_length(games, "observations", views.observations.len(), self.observation_size)?;
        check_length(games, "masks", views.masks.len(), self.start.num_actions())?;
        check_length(games, "to_move", views.to_move.len(), 1)
    }

    #[inline(always)]
    fn check_actions(&mut self, rows: Option<&[usize]>, actions: &[usize]) -> Result<(), Error> {
        self.checked.clear();
        for (at, &action) in actions.iter().enumerate() {
            let index = nth(rows, at);
            let row = &self.rows[index];
            if self.stepping.has_finished(row) {
                self.checked.push(None);
                continue;
            }
            let checked = decode(&row.position, action).and_then(|mv| {
                row.position.check(mv).map(|()| mv).map_err(|why| IllegalMove::of(mv, why))
            });
            let name = |error: IllegalMove| {
                IllegalMove::new(error.reason(), format_args!("game {index}: {error}"))
            };
            self.checked.push(Some(checked.map_err(name)?));
        }
        Ok(())
    }

    #[inline(always)]
    fn advance(&mut self, rows: Option<&[usize]>, out: Transitions<'_>, cpu: impl Cpu) {
        out.rewards.fill(0.0);
        let rewards = out.rewards.chunks_exact_mut(self.start.players());
        for (at, (&mv, rewards)) in self.checked.iter().zip(rewards).enumerate() {
            let row = &mut self.rows[nth(rows, at)];
            if let Some(mv) = mv
                && let Some(outcome) = row.advance(mv, &mut self.stepping.dice, cpu)
            {
                for (player, reward) in rewards.iter_mut().enumerate() {
                    *reward = outcome.return_of(player) as f32;
                }
            }
            let is_finished = self.stepping.has_finished(row);
            out.terminated[at] = row.is_over.into();
            out.truncated[at] = (is_finished && !row.is_over).into();
            if is_finished && self.stepping.restart {
                row.restart(&self.start);
            }
        }
    }

    /// Each row is cleared just before it is written, while it is in the cache.
    #[inline(always)]
    fn write(&self, rows: Option<&[usize]>, views: Views<'_>) {
        let observations = views.observations.chunks_exact_mut(self.observation_size);
        let masks = views.masks.chunks_exact_mut(self.start.num_actions());
        let outputs = observations.zip(masks).zip(views.to_move);
        for (at, ((observation, mask), to_move)) in outputs.enumerate() {
            let Row { position, is_over, .. } = &self.rows[nth(rows, at)];
            observation.fill(0.0);
            position.observe(position.whose_turn(), observation);
            mask.fill(0);
            if !is_over {
                position.moves().for_each(
                    #[inline(always)]
                    |mv| mask[position.action_of(mv)] = 1,
                );
            }
            *to_move = position.whose_turn() as u8;
        }
    }
}

/// The row that an element of a step's arrays is about.
#[inline(always)]
fn nth(rows: Option<&[usize]>, at: usize) -> usize {
    rows.map_or(at, |rows| rows[at])
}

fn check_length(games: usize, name: &str, found: usize, each: usize) -> Result<(), Error> {
    let expected = games * each;
    let message = || format!("{name} must have {expected} elements for {games} games, not {found}");
    if found == expected { Ok(()) } else { Err(invalid(message())) }
}

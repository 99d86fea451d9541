//! Many games of one kind.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::arrays::Widths;
use super::observation::Layout;
use super::row::Row;
use super::workers::Workers;
use crate::bits::{Random, fresh_seed};
use crate::error::Error;
use crate::traits::{Encode, Rules};

/// Settings for a [`Batch`](crate::Batch). Start from `default()` and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BatchOptions {
    /// Fixes the dice, the random actions and the bots' luck, within one release. Without it, a
    /// seed comes from the operating system.
    pub seed: Option<u64>,
    /// Whether a finished game starts again in the same step, which is the default. If not, it
    /// stays as it is, and later steps ignore its action.
    pub restart: bool,
    /// A game is truncated after this many moves, rolls included. The default is 10000.
    pub max_moves: u64,
    /// A batch whose games and one step's output could take more is refused. The default is 4 GB.
    pub max_bytes: u64,
    /// Whether the observations are those of [`Game::planes`](crate::Game::planes), and not flat.
    pub planes: bool,
    /// The threads that share the work, from the default of 1 to 1024. The results are the same
    /// for any number. More than 1 needs the `threads` feature.
    pub threads: usize,
}

impl Default for BatchOptions {
    fn default() -> Self {
        Self {
            seed: None,
            restart: true,
            max_moves: 10_000,
            max_bytes: 4_000_000_000,
            planes: false,
            threads: 1,
        }
    }
}

/// All that decides how a batch's games go on, apart from the games.
///
/// A call draws one number from `dice` or `choices`, and each game's luck follows from that and its
/// index. So it does not matter which thread has the game.
#[derive(Clone, Copy)]
pub(crate) struct Stepping {
    pub restart: bool,
    pub max_moves: u64,
    pub dice: Random,
    pub choices: Random,
}

impl Stepping {
    #[inline(always)]
    pub(super) fn has_finished<R: Rules>(&self, row: &Row<R>) -> bool {
        row.is_over || row.moves >= self.max_moves
    }

    fn streams(seed: u64) -> (Random, Random) {
        (Random::stream(seed, 0), Random::stream(seed, 1))
    }
}

/// One game's generator under the number that a call drew.
#[inline(always)]
pub(super) fn luck(drawn: u64, index: usize) -> Random {
    Random::resume(drawn.wrapping_add(index as u64))
}

#[derive(Clone)]
pub(crate) struct Games<R: Rules> {
    pub stepping: Stepping,
    pub layout: Layout,
    pub workers: Workers,
    pub(super) start: R,
    pub(super) rows: Vec<Row<R>>,
    /// A flag for each row, all false between calls.
    pub(super) marked: Vec<bool>,
    /// The move of each action id. Looking it up takes no branch, as decoding does.
    pub(super) decoded: Arc<[R::Move]>,
    /// For each part of the latest step, the games that started again: where each is in the step's
    /// arrays, and its last position.
    pub(super) ended: Vec<Vec<(usize, R)>>,
}

pub(super) fn invalid(message: String) -> Error {
    Error::InvalidArgument(message)
}

/// The row that an element of a call's arrays is about.
#[inline(always)]
pub(super) fn nth(rows: Option<&[usize]>, at: usize) -> usize {
    rows.map_or(at, |rows| rows[at])
}

impl<R: Encode> Games<R> {
    pub fn new(start: R, games: usize, options: &BatchOptions) -> Result<Self, Error> {
        let &BatchOptions { seed, restart, max_moves, max_bytes, planes, threads } = options;
        if games == 0 || max_moves == 0 {
            return Err(invalid("games and max_moves must be at least 1".into()));
        }
        if start.to_move().is_none() {
            return Err(invalid("a batch must start where a player is to move".into()));
        }
        let layout = Layout::new(&start, planes);
        let remembered = start.most_remembered().map_or(u64::MAX, |most| most as u64);
        let ending = if restart { size_of::<(usize, R)>() + 4 * layout.size } else { 0 };
        let output = 4 * (layout.size + start.players()) + start.num_actions() + 3;
        let row = Row::<R>::bytes_for(remembered.min(max_moves));
        let each = (size_of::<bool>() + ending + output) as u128 + row;
        let bytes = each.saturating_mul(games as u128);
        if bytes > max_bytes.into() {
            return Err(invalid(format!(
                "{games} games need up to {bytes} bytes, and max_bytes is {max_bytes}"
            )));
        }
        let (workers, mut rows) = (Workers::new(threads)?, Vec::new());
        if rows.try_reserve_exact(games).is_err() {
            return Err(invalid(format!("the memory for {games} games is not available")));
        }
        rows.resize(games, Row::new(&start));
        let (dice, choices) = Stepping::streams(seed.unwrap_or_else(fresh_seed));
        Ok(Self {
            stepping: Stepping { restart, max_moves, dice, choices },
            layout,
            workers,
            start,
            rows,
            marked: alloc::vec![false; games],
            decoded: (0..).map_while(|action| start.decode_action(action)).collect(),
            ended: Vec::new(),
        })
    }

    pub fn set_threads(&mut self, threads: usize) -> Result<(), Error> {
        self.workers = Workers::new(threads)?;
        Ok(())
    }

    pub fn reset(&mut self, seed: Option<u64>) {
        if let Some(seed) = seed {
            (self.stepping.dice, self.stepping.choices) = Stepping::streams(seed);
        }
        self.rows.iter_mut().for_each(|row| row.restart(&self.start));
        self.ended.clear();
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn start(&self) -> &R {
        &self.start
    }

    pub(super) fn widths(&self) -> Widths {
        let (actions, players) = (self.decoded.len(), self.start.players());
        Widths { observation: self.layout.size, actions, players }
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
}

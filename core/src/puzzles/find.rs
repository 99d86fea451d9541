//! Looking for puzzles in games.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;
#[cfg(feature = "tables")]
use std::path::PathBuf;

use super::prove::prove;
use super::puzzle::{Puzzle, afresh, refusal};
use super::sparring::close_game;
use crate::bits::{Random, fresh_seed};
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::{Language, PuzzleText, Win};
use crate::review::{Adviser, DECIDED, ReviewOptions, win_of};
#[cfg(feature = "tables")]
use crate::tables::Tables;
use crate::values::{CancelToken, HighlightKind};

/// The nodes that go to each position of a game, to see whether it is won at all.
const FIRST_LOOK: u64 = 5_000;

/// The bots give up after this many games in a row without a puzzle.
const PATIENCE: u32 = 200;

/// Short wins are found first. So this many games are searched for each puzzle, and a rare length
/// takes the place of a common one.
const GAMES_A_PUZZLE: usize = 4;

/// Which puzzles to look for. Start from `default()` and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The most puzzles to give, at least 1. The default is 12.
    pub count: usize,
    /// The fewest [`turns`](Puzzle::turns) of a win, at least 1, which is the default.
    pub shortest: u32,
    /// The most turns of a win. The default is 8.
    pub longest: u32,
    /// Fixes the bots' games. Without it, it comes from the operating system.
    pub seed: Option<u64>,
    /// The language of the puzzles. Without it, that of each game, or English.
    pub language: Option<Language>,
    /// Tables to prove with. The small endgames are built if these lack them, as in a review.
    #[cfg(feature = "tables")]
    pub tables: Option<Tables>,
    /// Where those are kept. Without it they live in memory.
    #[cfg(feature = "tables")]
    pub tables_folder: Option<PathBuf>,
    /// Makes the call fail with [`Error::Cancelled`].
    pub cancel: CancelToken,
}

impl Default for PuzzleOptions {
    fn default() -> Self {
        Self {
            count: 12,
            shortest: 1,
            longest: 8,
            seed: None,
            language: None,
            #[cfg(feature = "tables")]
            tables: None,
            #[cfg(feature = "tables")]
            tables_folder: None,
            cancel: CancelToken::new(),
        }
    }
}

/// Twelve puzzles from games that bots play under a spec, the shortest first.
///
/// There are fewer if 200 games in a row give none. Fails if there is none at all, and at once for
/// a game with dice.
pub fn puzzles(spec: &str) -> Result<Vec<Puzzle>, Error> {
    puzzles_with(spec, &PuzzleOptions::default(), |_, _| {})
}

/// Like [`puzzles`], and after each game calls `progress` with the puzzles done and the count.
pub fn puzzles_with(
    spec: &str,
    options: &PuzzleOptions,
    mut progress: impl FnMut(u64, u64),
) -> Result<Vec<Puzzle>, Error> {
    let (start, mut collection) = (Game::new(spec)?, Collection::new(options)?);
    collection.require_no_dice(&start)?;
    let (mut random, mut in_vain) = (Random::resume(options.seed.unwrap_or_else(fresh_seed)), 0);
    while !collection.is_finished() && in_vain < PATIENCE {
        let is_found = collection.search(&close_game(&start, &mut random)?)?;
        in_vain = if is_found { 0 } else { in_vain + 1 };
        progress(collection.done() as u64, options.count as u64);
    }
    collection.finish(&start)
}

/// The puzzles in your own games, at most one from each, the shortest first. A game with no moves
/// stands for its position. After each game `progress` gets the games done and the games in all.
///
/// Fails if there is no puzzle.
pub fn puzzles_in(
    games: &[Game],
    options: &PuzzleOptions,
    mut progress: impl FnMut(u64, u64),
) -> Result<Vec<Puzzle>, Error> {
    let mut collection = Collection::new(options)?;
    let first = games.first().ok_or(Error::InvalidArgument("games must not be empty".into()))?;
    if games.iter().all(Game::has_dice) {
        collection.require_no_dice(first)?;
    }
    for (done, game) in (1..).zip(games) {
        if !collection.is_finished() && !game.has_dice() {
            collection.search(game)?;
        }
        progress(done, games.len() as u64);
    }
    collection.finish(first)
}

struct Collection<'a> {
    options: &'a PuzzleOptions,
    adviser: Adviser,
    puzzles: Vec<Puzzle>,
    games: usize,
}

impl<'a> Collection<'a> {
    fn new(options: &'a PuzzleOptions) -> Result<Self, Error> {
        let PuzzleOptions { count, shortest, longest, .. } = *options;
        if count == 0 {
            return Err(Error::InvalidArgument("count must be at least 1".into()));
        }
        if !(1..=longest).contains(&shortest) {
            let message = format!("shortest must be from 1 to longest, {longest}, not {shortest}");
            return Err(Error::InvalidArgument(message));
        }
        let adviser = Adviser::new(ReviewOptions {
            #[cfg(feature = "tables")]
            tables: options.tables.clone(),
            #[cfg(feature = "tables")]
            tables_folder: options.tables_folder.clone(),
            cancel: options.cancel.clone(),
            ..ReviewOptions::default()
        })?;
        Ok(Self { options, adviser, puzzles: Vec::new(), games: 0 })
    }

    fn language(&self, game: &Game) -> Language {
        self.options.language.unwrap_or(game.language())
    }

    fn require_no_dice(&self, game: &Game) -> Result<(), Error> {
        if game.has_dice() {
            Err(refusal(PuzzleText::DiceDecide, self.language(game)))
        } else {
            Ok(())
        }
    }

    fn done(&self) -> usize {
        self.puzzles.len().min(self.games / GAMES_A_PUZZLE)
    }

    fn is_finished(&self) -> bool {
        self.done() == self.options.count
    }

    /// How many puzzles have this length.
    fn share(&self, turns: u32) -> usize {
        self.puzzles.iter().filter(|it| it.turns() == turns).count()
    }

    /// The place of a puzzle of the commonest length.
    fn commonest(&self) -> usize {
        (0..self.puzzles.len()).max_by_key(|&it| self.share(self.puzzles[it].turns())).unwrap_or(0)
    }

    fn is_wanted(&self, turns: u32) -> bool {
        let has_room = || {
            self.puzzles.len() < self.options.count
                || self.share(turns) + 1 < self.share(self.puzzles[self.commonest()].turns())
        };
        (self.options.shortest..=self.options.longest).contains(&turns) && has_room()
    }

    /// Adds one puzzle from a game, if it has any. The positions of one win would give each other
    /// away. It is of the length that is rarest so far.
    fn search(&mut self, game: &Game) -> Result<bool, Error> {
        self.adviser.go_on()?;
        self.adviser.prepare_for(game)?;
        self.games += 1;
        let mut won = Vec::new();
        for position in plain_positions(game)? {
            let start = afresh(game, &position)?;
            let is_known = |known: &Puzzle| known.game().key(true) == start.key(true);
            let line = self.adviser.glance(&start, FIRST_LOOK)?.lines.swap_remove(0);
            if let Win(Some(turns)) = win_of(&line)
                && line.score > DECIDED
                && self.is_wanted(turns)
                && !self.puzzles.iter().any(is_known)
            {
                won.push((turns, start));
            }
        }
        while let Some(next) =
            (0..won.len()).min_by_key(|&it| (self.share(won[it].0), Reverse(won[it].0)))
        {
            let proved = prove(&mut self.adviser, won.swap_remove(next).1)?;
            if let Some(mut puzzle) = proved.filter(|puzzle| self.is_wanted(puzzle.turns())) {
                puzzle.set_language(self.language(game));
                if self.puzzles.len() == self.options.count {
                    self.puzzles.remove(self.commonest());
                }
                let place = self.puzzles.partition_point(|known| known.turns() <= puzzle.turns());
                self.puzzles.insert(place, puzzle);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn finish(self, game: &Game) -> Result<Vec<Puzzle>, Error> {
        match self.puzzles.is_empty() {
            true => Err(refusal(PuzzleText::NoneFound, self.language(game))),
            false => Ok(self.puzzles),
        }
    }
}

/// The positions of a game that start a turn and leave a choice. Those with a barred mill are left
/// out, as a picture does not show the bar.
fn plain_positions(game: &Game) -> Result<Vec<String>, Error> {
    let (mut replay, mut positions) = (game.clone(), Vec::new());
    for moves in 0..=game.history().len() {
        replay.seek(moves)?;
        let starts_turn = replay.history().next_back().is_none_or(|ply| ply.turn != replay.turn());
        let has_bar = replay.highlights().iter().any(|it| it.kind == HighlightKind::BarredMill);
        if starts_turn && !has_bar && replay.legal_moves().len() > 1 {
            positions.push(replay.position());
        }
    }
    Ok(positions)
}

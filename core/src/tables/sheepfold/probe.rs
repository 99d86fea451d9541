//! Looking positions up.
//!
//! Only the start of the wolves' turn is read. Every other position follows from those that the
//! real generator leads to.

use alloc::vec::Vec;
use std::sync::PoisonError;

use super::class::Class;
use super::delays::Delays;
use super::flock::{CORNERS, Flock, point};
use super::placements::Placements;
use super::solve::MOST_ROUNDS;
use super::store::{Cache, Store};
use super::wins::{Moment, Wins};
use crate::bots::Known;
use crate::error::Error;
use crate::sheepfold::{Move, Position, Side};
use crate::tables::verdict::Verdict;
use crate::traits::{Engine, Rules, successors};
use crate::values::GameValue;

/// The bytes of classes that stay loaded.
const MOST_CACHED: usize = 256 << 20;

pub(super) const SHEEP: usize = Side::Sheep.player();

impl Store {
    pub fn verdict(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        self.probing(|probe| {
            if !probe.wins(position)? {
                return Ok(None);
            }
            let is_sheep = position.whose_turn() == SHEEP;
            let value = if is_sheep { GameValue::Win } else { GameValue::Loss };
            Ok(Some(Verdict { value, turns: None, in_time: probe.is_in_time(position)? }))
        })
    }

    /// Where nothing is proved, the tables can still tell the wolves which moves lose.
    pub fn known(&self, position: &Position) -> Result<Option<Known>, Error> {
        let open = Known { least: -1, most: 1, turns: None, in_time: false };
        let is_covered = self.flock_of(position).is_some();
        Ok(self.verdict(position)?.map(Known::from).or(is_covered.then_some(open)))
    }

    /// The sheep's winning moves that come soonest to an advance.
    pub fn onward(&self, position: &Position) -> Result<Option<Vec<Move>>, Error> {
        if position.whose_turn() != SHEEP {
            return Ok(None);
        }
        self.probing(|probe| Ok(Some(probe.onward(position)?.1).filter(|it| !it.is_empty())))
    }

    pub(super) fn probing<T>(&self, work: impl FnOnce(&mut Probe<'_>) -> T) -> T {
        let cache = &mut self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut Probe { store: self, cache })
    }

    /// The position's flock, if the tables have it.
    fn flock_of(&self, position: &Position) -> Option<Flock> {
        let [sheep, _] = position.point_sets();
        let flock = Flock(sheep & !CORNERS);
        (sheep & CORNERS == CORNERS && self.has(Class::of(flock))).then_some(flock)
    }
}

/// The tables with a cache that is one caller's alone.
pub(super) struct Probe<'a> {
    pub store: &'a Store,
    pub cache: &'a mut Cache,
}

impl Probe<'_> {
    /// Whether the sheep are proved to win, were there no quiet limit.
    pub fn wins(&mut self, position: &Position) -> Result<bool, Error> {
        let position = position.without_quiet_limit();
        let Some(flock) = self.store.flock_of(&position) else { return Ok(false) };
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.is_winner(SHEEP));
        }
        if position.whose_turn() == SHEEP || !position.starts_turn() {
            return self.wins_by_successors(&position);
        }
        let (kept, is_mirrored) = flock.kept();
        let [one, other] = Flock(position.point_sets()[1]).places(is_mirrored);
        Ok(self.class(Class::of(flock))?.row(kept, one) >> other & 1 == 1)
    }

    /// All the wins of a flock at the wolves' turn.
    pub fn wins_of(&mut self, flock: Flock) -> Result<Placements, Error> {
        let (class, (kept, is_mirrored), mut wins) =
            (Class::of(flock), flock.kept(), Placements::NONE);
        if self.store.has(class) {
            self.class(class)?.add_to(kept, &mut wins);
        }
        Ok(wins.mirrored_if(is_mirrored))
    }

    fn class(&mut self, class: Class) -> Result<&Wins, Error> {
        if !self.cache.wins.contains_key(&class) {
            let wins = self.store.wins(class, Moment::WolvesTurn)?;
            self.cache.bytes += wins.bytes();
            if self.cache.bytes > MOST_CACHED {
                (self.cache.wins, self.cache.bytes) = (Default::default(), wins.bytes());
            }
            self.cache.wins.insert(class, wins);
        }
        Ok(&self.cache.wins[&class])
    }

    /// One good move is enough for the sheep, and one for the wolves.
    pub fn wins_by_successors(&mut self, position: &Position) -> Result<bool, Error> {
        let wanted = position.whose_turn() == SHEEP;
        for (_, next) in successors(position.without_quiet_limit()) {
            if self.wins(&next)? == wanted {
                return Ok(wanted);
            }
        }
        Ok(!wanted)
    }

    /// Whether a win comes before the quiet limit.
    fn is_in_time(&mut self, position: &Position) -> Result<bool, Error> {
        let (limit, quiet) = (u32::from(position.options().quiet_limit), position.quiet_turns());
        if limit == 0 || position.without_quiet_limit().outcome().is_some() {
            return Ok(true);
        }
        // Any later class may need as many rounds as the worst one.
        if quiet_turns(MOST_ROUNDS.into()) >= limit {
            return Ok(false);
        }
        let class = Class::of(Flock(position.point_sets()[0] & !CORNERS));
        let at_most = 1 + quiet_turns(self.store.rounds(class)?);
        Ok(quiet + at_most < limit || quiet + self.delay(position)? < limit)
    }

    /// The most quiet turns that the wolves can force in a won position before the next progress.
    pub fn delay(&mut self, position: &Position) -> Result<u32, Error> {
        let position = &position.without_quiet_limit();
        if !position.starts_turn() || position.outcome().is_some() {
            return Ok(0);
        }
        if position.whose_turn() == SHEEP {
            return Ok(self.onward(position)?.0);
        }
        let [sheep, wolves] = position.point_sets();
        self.rounds(Flock(sheep & !CORNERS), Flock(wolves).places(false)).map(quiet_turns)
    }

    /// The steps to the side that a win at the wolves' turn needs.
    pub fn rounds(&mut self, flock: Flock, wolves: [usize; 2]) -> Result<u32, Error> {
        let (class, (kept, is_mirrored)) = (Class::of(flock), flock.kept());
        let wolves = Flock(point(wolves[0]) | point(wolves[1])).places(is_mirrored);
        let delays = match self.cache.delays.take_if(|(known, _)| *known == class) {
            Some((_, delays)) => delays,
            None => Delays::of(class, &|class, moment| self.store.wins(class, moment))?,
        };
        Ok(self.cache.delays.insert((class, delays)).1.get(kept, wolves))
    }

    /// The least delay of the sheep's winning moves, and the moves that have it.
    pub fn onward(&mut self, position: &Position) -> Result<(u32, Vec<Move>), Error> {
        let mut winning = Vec::new();
        for (mv, next) in successors(position.without_quiet_limit()) {
            if self.wins(&next)? {
                winning.push((mv, next));
            }
        }
        let is_progress = |next: &Position| next.quiet_turns() == 0 || next.outcome().is_some();
        if winning.iter().any(|(_, next)| is_progress(next)) {
            winning.retain(|(_, next)| is_progress(next));
            return Ok((0, winning.into_iter().map(|(mv, _)| mv).collect()));
        }
        let delays = winning.iter().map(|(_, next)| Ok(1 + self.delay(next)?));
        let delays = delays.collect::<Result<Vec<u32>, Error>>()?;
        let least = delays.iter().copied().min().unwrap_or(0);
        let soonest = winning.into_iter().zip(delays).filter(|&(_, delay)| delay == least);
        Ok((least, soonest.map(|((mv, _), _)| mv).collect()))
    }
}

/// From the wolves' turn on, each step to the side comes with one of theirs.
fn quiet_turns(rounds: u32) -> u32 {
    rounds.saturating_mul(2).saturating_add(1).min(u16::MAX.into())
}

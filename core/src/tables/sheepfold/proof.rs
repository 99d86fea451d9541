//! The proof that the sheep win: one strategy, played against every reply of the wolves.
//!
//! Every move is made by the real generator, and every game must end in a win under the default
//! rules. The tables only suggest the sheep's moves, so a fault in the solver cannot pass for a win.
//! The waves are taken in the order of play, and forgotten once they are done.

use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec::Vec;
use std::collections::HashMap;

use super::class::Class;
use super::flock::{CORNERS, Flock, point};
use super::placements::Placements;
use super::probe::{Probe, SHEEP};
use super::store::{Cache, Store};
use super::strategy::{Advance, Ready, choose_advances};
use super::wave::Wave;
use crate::bits::sort_by_key;
use crate::error::Error;
use crate::language::Flaw;
use crate::sheepfold::board::Point;
use crate::sheepfold::{Move, Options, Position, Side};
use crate::tables::parallel::{self, no_tools};
use crate::tables::progress::Progress;
use crate::traits::Rules;

/// Positions with the sheep to move. Of a flock and its mirror image, which is won just as well, it
/// holds the lesser.
#[derive(Default)]
struct Reached(HashMap<Flock, Placements>);

impl Store {
    /// Returns the number of positions in which the sheep have moved.
    pub(super) fn prove_the_start(&self, progress: &Progress) -> Result<u64, Error> {
        let (mut waves, mut reached) = (BTreeMap::<Wave, Reached>::new(), Reached::default());
        for side in [Side::Sheep, Side::Wolves] {
            self.follow(
                &Position::of_point_sets(Position::default().point_sets(), side),
                &mut reached,
            )?;
        }
        let mut positions = 0;
        loop {
            for (flock, wolves) in reached.0.drain() {
                waves.entry(Wave::of(Class::of(flock))).or_default().add(flock, wolves);
            }
            let Some((wave, now)) = waves.pop_last() else { return Ok(positions) };
            let mut classes = BTreeMap::<Class, Vec<_>>::new();
            for (flock, wolves) in now.0 {
                classes.entry(Class::of(flock)).or_default().push((flock, wolves));
            }
            let classes = parallel::map(classes.into_values(), no_tools, |(), it| {
                self.step_aside(it, progress)
            })?;
            let mut ready = Vec::new();
            for class in classes {
                positions += class.positions;
                ready.extend(class.ready);
                class.eaten.0.into_iter().for_each(|(flock, wolves)| reached.add(flock, wolves));
            }
            let is_reached = |flock| {
                waves.get(&Wave::of(Class::of(flock))).is_some_and(|it| it.0.contains_key(&flock))
            };
            let advances = choose_advances(&mut ready, is_reached);
            if let Some(it) = ready.iter().find(|it| it.wolves != Placements::NONE) {
                return Err(self.lost(&at(it.flock, it.wolves.pairs().next().unwrap_or_default())));
            }
            self.advance(advances, &mut reached, progress)?;
            progress.advance(wave.flocks());
        }
    }

    /// Plays the steps to the side in one class, until the sheep are ready to advance everywhere.
    fn step_aside(
        &self,
        mut flocks: Vec<(Flock, Placements)>,
        progress: &Progress,
    ) -> Result<Stepped, Error> {
        let probe = Probe { store: self, cache: &mut Cache::default() };
        let (ready, delays, eaten) = Default::default();
        let mut class = Stepping { probe, ready, delays, eaten, positions: 0 };
        sort_by_key(&mut flocks, |(flock, _)| [(flock.0 >> 31) as i32, flock.0 as i32 & i32::MAX]);
        for (flock, wolves) in flocks {
            progress.go_on()?;
            // The wolves may have stepped since the last progress.
            wolves
                .pairs()
                .try_for_each(|it| class.delay(&at(flock, it).with_quiet_turns(1)).map(drop))?;
        }
        let ready = class.ready.into_values().map(|(mut ready, _)| {
            ready.advances.retain(|(_, wins)| *wins & ready.wolves != Placements::NONE);
            ready.advances.shrink_to_fit();
            ready
        });
        Ok(Stepped { ready: ready.collect(), eaten: class.eaten, positions: class.positions })
    }

    /// Plays the advances, and every reply to each position that they leave.
    fn advance(
        &self,
        advances: Vec<(Flock, Advance)>,
        reached: &mut Reached,
        progress: &Progress,
    ) -> Result<(), Error> {
        let mut left = Reached::default();
        for (flock, (next, wolves)) in advances {
            let (from, to) = (Point::first(flock.0 & !next.0), Point::first(next.0 & !flock.0));
            for mut position in wolves.pairs().map(|it| at(flock, it)) {
                let is_legal = position.play(Move::Step { from, to }).is_ok();
                let arrives = position.point_sets()[0] == next.0 | CORNERS;
                if !(is_legal && arrives && position.quiet_turns() == 0) {
                    return Err(self.lost(&position));
                }
            }
            let (next, is_mirrored) = next.lesser();
            left.add(next, wolves.mirrored_if(is_mirrored));
        }
        for (flock, wolves) in left.0 {
            progress.go_on()?;
            // Most replies are steps, which leave the flock as it is and need no look-up.
            let mut stepped = Placements::NONE;
            for [one, other] in wolves.pairs() {
                let sets = [flock.0 | CORNERS, point(one) | point(other)];
                self.each_reply(
                    &Position::of_point_sets(sets, Side::Wolves),
                    &mut |next| match next.point_sets() {
                        [sheep, wolves] if sheep == sets[0] && wolves != 0 => {
                            stepped.insert(Flock(wolves).places(false));
                            Ok(())
                        }
                        _ => self.follow(next, reached),
                    },
                )?;
            }
            reached.add(flock, stepped);
        }
        Ok(())
    }

    /// Notes every position in which the sheep are next to move.
    fn follow(&self, position: &Position, reached: &mut Reached) -> Result<(), Error> {
        if position.whose_turn() != SHEEP {
            return self.each_reply(position, &mut |next| self.follow(next, reached));
        }
        if !self.is_over(position)? {
            let (flock, wolves) = lesser(position);
            reached.0.entry(flock).or_default().insert(wolves);
        }
        Ok(())
    }

    fn each_reply(
        &self,
        position: &Position,
        visit: &mut dyn FnMut(&Position) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let replies = position.legal_moves();
        if replies.is_empty() {
            return self.is_over(position).map(drop);
        }
        replies.iter().try_for_each(|&reply| {
            let mut next = *position;
            next.play_unchecked(reply);
            visit(&next)
        })
    }

    /// Fails if it is over and the sheep have not won.
    fn is_over(&self, position: &Position) -> Result<bool, Error> {
        match position.outcome() {
            Some(outcome) if !outcome.is_winner(SHEEP) => Err(self.lost(position)),
            outcome => Ok(outcome.is_some()),
        }
    }

    #[cold]
    fn lost(&self, position: &Position) -> Error {
        let class = Class::of(Flock(position.point_sets()[0] & !CORNERS));
        self.files.flaw(Wave::of(class), Flaw::WrongAt(position.to_string()))
    }
}

impl Reached {
    fn add(&mut self, flock: Flock, wolves: Placements) {
        if wolves != Placements::NONE {
            let known = self.0.entry(flock).or_default();
            *known = *known | wolves;
        }
    }
}

/// A class whose steps to the side are being played.
struct Stepping<'a> {
    probe: Probe<'a>,
    /// For each flock that has been met, also the placements in which any advance wins.
    ready: BTreeMap<Flock, (Ready, Placements)>,
    /// For each position in which the sheep have stepped aside, its [`delay`](Self::delay).
    delays: HashMap<(Flock, [usize; 2]), u32>,
    eaten: Reached,
    positions: u64,
}

struct Stepped {
    ready: Vec<Ready>,
    /// Where the wolves' jumps have led.
    eaten: Reached,
    positions: u64,
}

impl Stepping<'_> {
    /// Plays on from the sheep's turn, and returns the most quiet turns before the next progress.
    /// The positions keep their quiet count, so a circle ends as a lost game.
    fn delay(&mut self, position: &Position) -> Result<u32, Error> {
        let store = self.probe.store;
        if store.is_over(position)? {
            return Ok(0);
        }
        let key @ (flock, wolves) = lesser(position);
        if !self.ready.contains_key(&flock) {
            let advances = self.probe.advances(flock)?;
            let any = advances.iter().fold(Placements::NONE, |any, &(_, wins)| any | wins);
            self.ready.insert(flock, (Ready { flock, wolves: Placements::NONE, advances }, any));
        }
        if let Some((ready, _)) = self.ready.get_mut(&flock).filter(|it| it.1.contains(wolves)) {
            self.positions += u64::from(ready.wolves.insert(wolves));
            return Ok(0);
        }
        if let Some(&delay) = self.delays.get(&key) {
            let is_in_time = position.quiet_turns() + delay < Options::default().quiet_limit.into();
            return if is_in_time { Ok(delay) } else { Err(store.lost(position)) };
        }

        let steps = self.probe.onward(position)?.1.into_iter().filter_map(|step| {
            let mut next = *position;
            next.play(step).ok()?;
            (next.quiet_turns() > 0 && next.point_sets()[0] & CORNERS == CORNERS).then_some(next)
        });
        let next = steps.min_by_key(|next| !self.ready.contains_key(&lesser(next).0));
        let mut delay = 1;
        store.each_reply(&next.ok_or_else(|| store.lost(position))?, &mut |reply| match reply
            .quiet_turns()
        {
            0 => store.follow(reply, &mut self.eaten),
            _ => self.delay(reply).map(|later| delay = delay.max(2 + later)),
        })?;
        self.positions += 1;
        self.delays.insert(key, delay);
        Ok(delay)
    }
}

/// The sheep's turn.
fn at(flock: Flock, [one, other]: [usize; 2]) -> Position {
    Position::of_point_sets([flock.0 | CORNERS, point(one) | point(other)], Side::Sheep)
}

/// The flock and the wolves of a position or of its mirror image. No sheep has left a corner.
fn lesser(position: &Position) -> (Flock, [usize; 2]) {
    let [sheep, wolves] = position.point_sets();
    let (flock, is_mirrored) = Flock(sheep ^ CORNERS).lesser();
    let [one, other] = Flock(wolves).places(is_mirrored);
    (flock, [one.max(other), one.min(other)])
}

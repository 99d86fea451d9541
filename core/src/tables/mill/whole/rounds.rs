//! The work on a stage with empty hands, in which play can go round in circles.
//!
//! The defender is first taken to hold everywhere. Where a position falls, those that lead to it
//! are in doubt and are worked out anew. Bits are only ever cleared, so this ends, with all that the
//! attacker cannot force still set. Each round goes back by one turn of each player.

use alloc::vec::Vec;
use core::mem;

use super::defend::{Moved, Step};
use super::delays::Falls;
use super::fallen::Fallen;
use super::flights::Landings;
use super::follow_up::FollowUp;
use super::layer::{Layer, Layout};
use super::singly;
use super::vector::Vector;
use super::workbench::Workbench;
use crate::bits::sort_by_key;
use crate::error::Error;
use crate::tables::mill::rulebook::Rulebook;
use crate::tables::parallel::{self, no_tools};
use crate::tables::progress::Progress;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tables::mill) enum Goal {
    Values,
    /// The values of the defender's removals are then given, and no round changes them.
    Delays,
}

pub(super) struct Rounds<'a> {
    book: &'a Rulebook,
    layout: &'a Layout,
    goal: Goal,
    progress: &'a Progress,
    /// For each family, with the defender to move and with the attacker.
    own: Vec<Own<'a>>,
    moved: Vec<Moved<'a>>,
}

#[derive(Default)]
struct Own<'a> {
    /// Where the defender has held so far.
    bits: &'a mut [Vector],
    steps: Vec<Step>,
    /// What has fallen in the current round, and in all.
    fallen: Fallen,
    falls: Falls,
    /// The places of what has fallen after the rounds that are in time.
    long: Vec<u32>,
    /// See [`FollowUp::attack`].
    held_against_flights: usize,
}

impl<'a> Rounds<'a> {
    /// Plays round 0, in which only a defender who cannot move falls.
    pub fn new(
        book: &'a Rulebook,
        layout: &'a Layout,
        goal: Goal,
        (mut bits, moved): (&'a mut [Vector], Vec<Moved<'a>>),
        progress: &'a Progress,
    ) -> Result<Self, Error> {
        let steps = parallel::map(moved.iter(), no_tools, |(), it| {
            progress.go_on().map(|()| Step::all(book, it.family.men(), 0, &layout.rows, &moved))
        })?;
        let own = moved.iter().zip(steps).map(|(it, steps)| {
            let bits = bits.split_off_mut(..it.family.len).unwrap_or_default();
            Own { bits, steps, ..Own::default() }
        });
        let mut rounds = Self { book, layout, goal, progress, own: own.collect(), moved };
        rounds.follow_up(&|_| true, &|own, mut follow_up| {
            let FollowUp { bench, moved, stage, .. } = &mut follow_up;
            moved.hold_everywhere();
            own.bits.copy_from_slice(moved.plain);
            bench.block(moved.family, &own.steps);
            let fallen = Fallen::by_clearing(moved.family, *stage, &mut bench.falls, own.bits);
            if goal == Goal::Delays {
                own.falls.note(0, moved.family, &fallen, &bench.falls);
            }
            follow_up.attack(own.bits, fallen, &mut own.held_against_flights);
        })?;
        Ok(rounds)
    }

    /// Lets the attacker's removals lead to the `smaller` stage.
    pub fn count_losses(&mut self, smaller: Option<Layer>) -> Result<(), Error> {
        self.follow_up(&|_| true, &|own, it| it.count_losses(own.bits, smaller.as_ref()))
    }

    /// After that, lets the defender's lead to the `solved` one.
    pub fn count_removals(&mut self, solved: &Layer) -> Result<(), Error> {
        self.follow_up(&|_| true, &|_, it| it.count_removals(solved))
    }

    pub fn has_news(&self) -> bool {
        self.moved.iter().flat_map(|it| &it.news).any(|news| !news.is_empty())
    }

    /// All families defend before any attacks, so no news travels further than one round.
    pub fn play(&mut self, round: u32) -> Result<(), Error> {
        let Self { book, layout, goal, progress, .. } = *self;
        progress.round(round.into());
        // A slide changes the colour of a family. So if the two colours take turns, the work is
        // halved, and a position falls at most one round later.
        let take_turns = goal == Goal::Values && !book.flies(layout.stage.men);
        let is_due = |it: &Moved<'_>| (book.colour(it.family.men()) + round).is_multiple_of(2);

        let (moved, mut in_doubt) = (&self.moved[..], Vec::new());
        for (own, it) in self.own.iter_mut().zip(moved).filter(|it| !take_turns || is_due(it.1)) {
            let news = own.steps.iter().map(|step| step.news(moved).len());
            match news.fold(0, usize::saturating_add) {
                0 => {}
                // Two doubts cost about as much as five vectors.
                doubts => in_doubt.push((own, it, doubts / 2 > it.family.len / 5)),
            }
        }
        let whole = in_doubt.iter().filter(|it| it.2).map(|it| it.1.family.men());
        let landings = Landings::of(book, layout, whole, moved, progress)?;
        let bench = || Workbench::new(book, layout.stage);
        parallel::for_each(in_doubt.into_iter(), bench, |bench, (own, it, are_many)| {
            let family = it.family;
            own.fallen = if are_many {
                bench.defend(family, &own.steps, moved, landings.as_ref().map(|all| (all, it)));
                Fallen::by_clearing(family, layout.stage, &mut bench.falls, own.bits)
            } else {
                Fallen::Few(singly::defend(book, (family, own.bits), &own.steps, moved))
            };
            if goal == Goal::Delays {
                own.falls.note(round, family, &own.fallen, &bench.falls);
            }
            if round > book.rounds_in_time.into() {
                own.fallen.for_each_place(family, &bench.falls, &mut |it| own.long.push(it as u32));
            }
            progress.go_on()
        })?;
        drop(landings);
        for read in self.moved.iter_mut().filter(|it| !take_turns || !is_due(it)) {
            read.news = Default::default();
        }
        self.follow_up(&|own| !own.fallen.is_empty(), &|own, mut follow_up| {
            follow_up.attack(own.bits, mem::take(&mut own.fallen), &mut own.held_against_flights);
        })
    }

    /// Works on the families that are `wanted`, each by itself, on all threads.
    fn follow_up(
        &mut self,
        wanted: &(dyn Fn(&Own<'_>) -> bool + Sync),
        work: &(dyn Fn(&mut Own<'_>, FollowUp<'_, 'a>) + Sync),
    ) -> Result<(), Error> {
        let Self { book, layout, goal, progress, .. } = *self;
        let all = self.own.iter_mut().zip(&mut self.moved).enumerate().filter(|it| wanted(it.1.0));
        let (stage, has_fixed_removals) = (layout.stage, goal == Goal::Delays);
        parallel::for_each(
            all,
            || Workbench::new(book, stage),
            |bench, (number, (own, moved))| {
                work(own, FollowUp { bench, moved, stage, number, has_fixed_removals });
                progress.go_on()
            },
        )
    }

    /// Gives each family's falls, and the places of all that fell after the rounds that are in time,
    /// in ascending order.
    pub fn finish(self) -> (Vec<Falls>, Vec<u64>) {
        let (mut all, mut places) = (Vec::new(), Vec::new());
        for (family, Own { falls, mut long, .. }) in self.own.into_iter().enumerate() {
            let start = 256 * self.layout.span(family).start as u64;
            sort_by_key(&mut long, |&place| [place as i32]);
            places.extend(long.iter().map(|&place| start + u64::from(place)));
            all.push(falls);
        }
        (all, places)
    }
}

//! Following what has fallen in a family back through a turn of the attacker, and through the
//! defender's removal before it. What falls there is news for the families that lead to this one.

use core::mem;

use super::breakthrough::{Kind, Turns};
use super::defend::Moved;
use super::fallen::Fallen;
use super::family::Frame;
use super::layer::Layer;
use super::singly;
use super::stage::Stage;
use super::vector::Vector;
use super::workbench::Workbench;
use crate::bits::cpu::with_wide_vectors;

pub(super) struct FollowUp<'a, 'b> {
    pub bench: &'a mut Workbench<'b>,
    pub moved: &'a mut Moved<'b>,
    pub stage: Stage,
    /// Of the family.
    pub number: usize,
    /// Whether only [`count_removals`](Self::count_removals) changes the defender's removals.
    pub has_fixed_removals: bool,
}

impl FollowUp<'_, '_> {
    /// Follows up what has `fallen` in the family's `own` bits.
    ///
    /// Flights take as long as all slides, and are settled much sooner. So they are left out while
    /// as many positions hold against a flying attacker as the last time.
    pub fn attack(&mut self, own: &[Vector], fallen: Fallen, held_against_flights: &mut usize) {
        let (book, family) = (self.bench.book, self.moved.family);
        if let Fallen::Few(few) = fallen {
            let broken = singly::attack(book, self.moved, &few);
            return self.pass_on(Fallen::Few(broken));
        }
        let held = self.held_against_flights(own);
        let is_settled = mem::replace(held_against_flights, held) == held;
        let kind = if is_settled { Kind::Slides } else { Kind::SlidesAndFlights };
        self.break_through(Turns::quiet(family, own, kind));
        if book.removable(family.men()) == 0 {
            self.break_through(Turns::closing(family, own, kind));
        }
    }

    /// Follows up the attacker's removals, which lead to the `smaller` stage.
    pub fn count_losses(mut self, own: &[Vector], smaller: Option<&Layer>) {
        let after_mill = self.bench.after_losing_a_man(self.moved.family, smaller);
        let replies = after_mill.as_deref().unwrap_or(own);
        self.break_through(Turns::closing(self.moved.family, replies, Kind::SlidesAndFlights));
    }

    /// Gives the defender's removals their values in the `solved` stage. The attacker's must have
    /// been counted.
    pub fn count_removals(self, solved: &Layer) {
        let (family, kind) = (self.moved.family, Kind::SlidesAndFlights);
        if self.moved.with_removal.is_empty() {
            return;
        }
        let (replies, mut plain) = (solved.family(self.number), self.moved.plain.to_vec());
        let is_safe = self.bench.book.removable(family.men()) == 0;
        let closing = is_safe.then(|| Turns::closing(family, replies, kind));
        for turns in closing.into_iter().chain([Turns::quiet(family, replies, kind)]) {
            self.bench.attack(family, turns);
            Fallen::by_clearing(family, self.stage, &mut self.bench.falls, &mut plain);
        }
        self.bench.remove(family, &plain);
        let Moved { with_removal, news, .. } = self.moved;
        news[1].add(Fallen::by_clearing(family, self.stage, &mut self.bench.falls, with_removal));
    }

    fn held_against_flights(&self, own: &[Vector]) -> usize {
        let fly_at = self.bench.book.options.fly_at;
        with_wide_vectors!({
            let mut held = 0;
            for &frame in self.moved.family.rows.iter().flat_map(|row| &row.frames) {
                let cube = Frame { most: frame.most.min(fly_at), ..frame }.cube();
                for index in cube.vectors() {
                    held += (frame.of(own)[index] & Vector::with_fewer_than(cube.most + 1, index))
                        .count();
                }
            }
            held
        })
    }

    fn break_through(&mut self, turns: Turns<'_>) {
        let Self { bench, moved, stage, .. } = self;
        bench.attack(moved.family, turns);
        let broken = Fallen::by_clearing(moved.family, *stage, &mut bench.falls, moved.plain);
        self.pass_on(broken);
    }

    fn pass_on(&mut self, broken: Fallen) {
        let Self { bench, moved, stage, has_fixed_removals, .. } = self;
        if !broken.is_empty() && !moved.with_removal.is_empty() && !*has_fixed_removals {
            let fallen = match &broken {
                // Each leads to a doubt for every free point.
                Fallen::Few(few) if few.len() <= moved.family.len / 16 => {
                    Fallen::Few(singly::remove(bench.book, moved, few))
                }
                _ => {
                    bench.remove(moved.family, moved.plain);
                    Fallen::by_clearing(moved.family, *stage, &mut bench.falls, moved.with_removal)
                }
            };
            moved.news[1].add(fallen);
        }
        moved.news[0].add(broken);
    }
}

//! Solving one class, from the finished classes that its advances and jumps lead to.
//!
//! A set bit is a placement of the wolves with which the sheep are proved to win. Whatever is not
//! solved counts as lost, so a clear bit proves nothing.

use alloc::vec::Vec;

use super::class::{Class, DECIDING_RANK, Numbering};
use super::flock::{Flock, OUT, Places, RANKS, mirror, place};
use super::placements::{Placements, all_if, leaving_one_of, rows};
use super::wins::{Moment, Wins};
use crate::bits::cpu::with_wide_vectors;
use crate::error::Error;
use crate::sheepfold::board::Points;
use crate::tables::memory::reserve;

/// No win may need more steps to the side in a row. With the wolves' steps between them, these are
/// 99 quiet turns, one fewer than the default limit.
pub(super) const MOST_ROUNDS: u8 = 49;

/// Gives the wins of a finished class.
pub(super) type Reader<'a> = &'a dyn Fn(Class, Moment) -> Result<Wins, Error>;

/// What the wolves' jumps make of a flock.
#[derive(Clone, Copy)]
struct Jumps {
    /// The row's wolf can jump.
    possible: Placements,
    /// One of its jumps leads to no win for the sheep.
    saving: Placements,
}

/// A class that is being solved. Each list has an item for each flock.
pub(super) struct Solver {
    numbering: Numbering,
    flocks: Vec<Flock>,
    jumps: Vec<Jumps>,
    /// The wins so far at the sheep's turn, and at the wolves'.
    sheep_turn: Vec<Placements>,
    wolves_turn: Vec<Placements>,
    /// Whether the sheep's turn has gained wins since the wolves' turn was worked out.
    has_news: Vec<bool>,
}

impl Solver {
    /// Takes in all that leaves the class.
    pub fn new(class: Class, read: Reader<'_>) -> Result<Self, Error> {
        let by_rank = |next: fn(Class, usize) -> Option<Class>, moment| {
            let wins = |rank| next(class, rank).map(|next| read(next, moment)).transpose();
            (0..RANKS).map(wins).collect::<Result<Vec<_>, _>>()
        };
        let advanced = by_rank(Class::after_a_step_to, Moment::WolvesTurn)?;
        let smaller = by_rank(Class::without_one_on, Moment::Landed)?;
        let numbering = Numbering::of(class);
        let mut solver = Self {
            numbering,
            flocks: (0..numbering.len).map(|number| numbering.flock(number)).collect(),
            jumps: reserve(numbering.len)?,
            sheep_turn: reserve(numbering.len)?,
            wolves_turn: reserve(numbering.len)?,
            has_news: alloc::vec![true; numbering.len],
        };
        with_wide_vectors!({
            for &flock in &solver.flocks {
                solver.jumps.push(jumps(flock, &smaller));
                solver.sheep_turn.push(wins_by_advancing(flock, &advanced));
                solver.wolves_turn.push(Placements::NONE);
            }
        });
        Ok(solver)
    }

    /// Finds the wins at the wolves' turn that need one more step to the side than those of the
    /// round before, and tells `found` of them. Returns whether there were any.
    pub fn round(&mut self, found: &mut dyn FnMut(usize, Flock, &Placements)) -> bool {
        with_wide_vectors!({
            let mut changed = Vec::new();
            for (number, &flock) in self.flocks.iter().enumerate() {
                if !core::mem::take(&mut self.has_news[number]) {
                    continue;
                }
                let wins = against_every_move(flock, &self.jumps[number], &self.sheep_turn[number]);
                if wins != self.wolves_turn[number] {
                    found(number, flock, &(wins & !self.wolves_turn[number]));
                    self.wolves_turn[number] = wins;
                    changed.push(number);
                }
            }
            for &number in &changed {
                let (flock, wins) = (self.flocks[number], self.wolves_turn[number]);
                self.step_back(flock, !0, &wins);
                // A mirror image that is not kept can be a step away from a flock that is.
                if !flock.mirrored().is_kept() {
                    self.step_back(flock.mirrored(), DECIDING_RANK, &wins.mirrored());
                }
            }
            !changed.is_empty()
        })
    }

    /// Gives a flock's wins to those from which a step to the side by one of `movers` leads to it.
    #[inline(always)]
    fn step_back(&mut self, flock: Flock, movers: Points, wins: &Placements) {
        flock.sideways(
            movers,
            #[inline(always)]
            |from, earlier| {
                if earlier.is_kept() {
                    let number = self.numbering.number(earlier);
                    let known = self.sheep_turn[number];
                    self.sheep_turn[number] = known | (*wins & *Placements::avoiding(place(from)));
                    self.has_news[number] |= self.sheep_turn[number] != known;
                }
            },
        );
    }

    /// The words of the class's [`Wins`], once the last round is done.
    pub fn words(&self, moment: Moment) -> Vec<Places> {
        with_wide_vectors!({
            Wins::pack(
                self.flocks.len(),
                #[inline(always)]
                |at| match moment {
                    Moment::WolvesTurn => self.wolves_turn[at],
                    Moment::Landed => {
                        after_landing(self.flocks[at], &self.jumps[at], &self.sheep_turn[at])
                    }
                },
            )
        })
    }
}

fn rank_of(point: Points) -> usize {
    point.trailing_zeros() as usize / 8
}

#[inline(always)]
fn wins_by_advancing(flock: Flock, advanced: &[Option<Wins>]) -> Placements {
    // The wins of flocks that are kept as they are, and of those that are kept mirrored.
    let mut wins = [Placements::NONE; 2];
    flock.forwards(
        #[inline(always)]
        |to, next| {
            let Some(class) = &advanced[rank_of(to)] else { return };
            let (kept, is_mirrored) = next.kept();
            class.add_to(kept, &mut wins[usize::from(is_mirrored)]);
        },
    );
    (wins[0] | wins[1].mirrored()) & Placements::on(flock.free())
}

#[inline(always)]
fn jumps(flock: Flock, smaller: &[Option<Wins>]) -> Jumps {
    let (mut landings, mut saving) = (Placements::NONE, Placements::NONE);
    flock.exposed(
        #[inline(always)]
        |sheep, [one, other]| {
            let (kept, is_mirrored) = Flock(flock.0 ^ sheep).kept();
            let as_kept = |places| if is_mirrored { mirror(places) } else { places };
            let class = smaller[rank_of(sheep)].as_ref();
            for (from, to) in [(one, other), (other, one)] {
                let row = as_kept(1 << to).trailing_zeros() as usize;
                let wins = if let Some(class) = class { as_kept(class.row(kept, row)) } else { 0 };
                landings.0[from] |= 1 << to;
                saving.0[from] |= !wins & !(1 << to);
            }
        },
    );
    Jumps { possible: rows!(|place| leaving_one_of(landings.0[place])), saving }
}

/// The wins at the wolves' turn, from those at the sheep's. Wolves with no move have lost.
#[inline(always)]
fn against_every_move(flock: Flock, jumps: &Jumps, sheep_turn: &Placements) -> Placements {
    let free = flock.free();
    let all = Placements::on(free);
    if flock.fills_the_fold() {
        return all;
    }
    let open = all & !*sheep_turn;
    let (can_jump, other_can) = (jumps.possible, jumps.possible.transposed());
    // A step in place of a jump costs the wolf that stepped if it could jump, or else the other.
    let open_alone = open.0[OUT];
    let leaves = can_jump & Placements::stepping_to(free) & Placements([open_alone; 32]);
    let stays =
        (other_can & Placements::stepping_to(open_alone)) | (!other_can & open.before_a_step());
    let saved = jumps.saving | leaves | (!can_jump & stays);
    all & !(saved | saved.transposed())
}

/// The wins after the row's wolf has landed. It ends its turn, jumps again, or stops and leaves.
#[inline(always)]
fn after_landing(flock: Flock, jumps: &Jumps, sheep_turn: &Placements) -> Placements {
    const ALONE: Places = 1 << OUT;
    let all = Placements::on(flock.free());
    // A wolf that was out comes back, on any empty point.
    let at_the_end = rows!(|place| {
        let wins_everywhere = all.0[place] & !sheep_turn.0[place] & !ALONE == 0;
        (sheep_turn.0[place] & !ALONE) | (all_if(wins_everywhere) & ALONE)
    });
    let in_a_chain = !jumps.saving & Placements([at_the_end.0[OUT]; 32]);
    all & ((jumps.possible & in_a_chain) | (!jumps.possible & at_the_end))
}

//! Mill's rules once more, in the form that a solver needs: one player's men at a time, and
//! backwards as well as forwards. `verify.rs` ties them to the real generator.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::array;

use arrayvec::ArrayVec;

use crate::bits::{Bits, sort_by_key};
use crate::mill::point_sets::{PlayerSets, Points, mirror_point};
use crate::mill::{Options, RemoveFromMills};

pub(super) const POINTS: usize = 24;
pub(super) const ALL: Points = (1 << POINTS) - 1;

/// A player with fewer men has lost.
pub(in crate::tables) const FEWEST_MEN: u8 = 3;
pub(in crate::tables) const MOST_MEN: u8 = 12;

pub(super) const SYMMETRIES: usize = 16;

/// The ways to be barred: not at all, or at some point by a set of up to three lines.
pub(super) const MOST_BARS: usize = 1 + 7 * POINTS;

/// Three points off the board, which nobody ever holds.
const NO_LINE: Points = 0b111 << POINTS;

/// The indexes of the points of a set, in ascending order.
#[inline(always)]
pub(super) fn each(points: Points) -> impl Iterator<Item = usize> {
    Bits(points.into()).map(|point| point as usize)
}

/// One player's men on the board, and the mills that they may not complete on their next turn.
///
/// A bar counts only while the player holds two men of the mill. Mills that were broken by one move
/// all lack the same point, their *gap*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    pub men: Points,
    /// Every point of the barred mills, the gap included.
    pub barred: Points,
}

impl Side {
    #[inline(always)]
    pub fn unbarred(men: Points) -> Self {
        Self { men, barred: 0 }
    }

    #[inline(always)]
    pub fn count(self) -> u8 {
        self.men.count_ones() as u8
    }

    #[inline(always)]
    pub fn gap(self) -> Points {
        self.barred & !self.men
    }

    pub fn with_hand(self, hand: u8) -> PlayerSets {
        PlayerSets { men: self.men, hand, barred: self.barred }
    }
}

/// The options with the two draw rules, which tables ignore, at their defaults.
#[inline]
pub(in crate::tables) fn without_draw_rules(options: Options) -> Options {
    let Options { quiet_limit, repetitions, .. } = Options::default();
    Options { quiet_limit, repetitions, ..options }
}

/// The rules under one set of options, with the board's geometry laid out for looking up.
pub(super) struct Rulebook {
    pub options: Options,
    /// The greatest stored delay of a win that is not late. With one more turn of the winner it is
    /// 99 turns, which the default quiet limit allows. The files depend on it.
    pub rounds_in_time: u8,
    /// Filled up with [`NO_LINE`], so that a loop over them is a few vector instructions.
    lines: [Points; 24],
    /// For each point, the lines through it.
    through: [ArrayVec<Points, 3>; POINTS],
    neighbours: [Points; POINTS],
    /// The points that are an even number of slides from the first.
    dark: Points,
    /// Every way to be barred, as the fewest men that it takes. The first is not to be barred.
    bars: Vec<Side>,
    /// For each point, the places in `bars` of those with their gap there. They count in binary
    /// through the sets of its lines.
    bars_at: [ArrayVec<usize, 7>; POINTS],
    /// The places of those that a move can make, in the order of their lines.
    possible_bars: Vec<u8>,
    /// For each symmetry, the image of each point and the place of each bar's.
    point_images: [[u8; POINTS]; SYMMETRIES],
    bar_images: Box<[[u8; MOST_BARS]; SYMMETRIES]>,
    /// For each symmetry and each third of the points, the images of all its subsets.
    images: Box<[[[Points; 256]; 3]; SYMMETRIES]>,
    inverses: [usize; SYMMETRIES],
}

impl Rulebook {
    pub fn new(options: Options) -> Self {
        let lines = array::from_fn(|line| options.line_points().nth(line).unwrap_or(NO_LINE));
        let through: [ArrayVec<Points, 3>; POINTS] =
            array::from_fn(|at| lines.iter().copied().filter(|line| line >> at & 1 != 0).collect());
        let mut bars = Vec::from([Side::unbarred(0)]);
        let mut bars_at: [ArrayVec<usize, 7>; POINTS] = Default::default();
        for gap in each(if options.reform_delay { ALL } else { 0 }) {
            for chosen in 1..1 << through[gap].len() {
                let barred = each(chosen).fold(0, |all, line| all | through[gap][line]);
                bars_at[gap].push(bars.len());
                bars.push(Side { men: barred ^ 1 << gap, barred });
            }
        }
        let point_images: [[u8; POINTS]; SYMMETRIES] =
            array::from_fn(|symmetry| array::from_fn(|at| mirror_point(symmetry, at as u32) as u8));
        let images = Box::new(point_images.map(|image| {
            array::from_fn(|third| {
                array::from_fn(|set| {
                    each((set as u32) << (8 * third)).map(|at| 1 << image[at]).sum()
                })
            })
        }));
        let neighbours: [Points; POINTS] = array::from_fn(|at| options.neighbour_points(at as u32));
        let dark =
            (0..POINTS).fold(1, |reached, _| each(reached).fold(0, |all, at| all | neighbours[at]));
        let inverses = array::from_fn(|first| {
            let back = |second, at| mirror_point(second, mirror_point(first, at));
            let undoes = |&second: &usize| (0..POINTS as u32).all(|at| back(second, at) == at);
            (0..SYMMETRIES).find(undoes).expect("symmetries form a group")
        });
        let mut book = Self {
            options,
            rounds_in_time: 49,
            lines,
            through,
            neighbours,
            dark,
            bars,
            bars_at,
            possible_bars: Vec::new(),
            point_images,
            bar_images: Box::new([[0; MOST_BARS]; SYMMETRIES]),
            images,
            inverses,
        };
        book.number_bars();
        book
    }

    fn number_bars(&mut self) {
        for (place, &bar) in self.bars.iter().enumerate().skip(1) {
            for symmetry in 0..SYMMETRIES {
                self.bar_images[symmetry][place] = self.bar_of(self.mirror(symmetry, bar)) as u8;
            }
            // The man who has left the gap must have somewhere to go.
            let (men, gap) = (bar.count() + 1, bar.gap().ilog2() as usize);
            let goals = if self.flies(men) { ALL } else { self.neighbours[gap] };
            if men <= self.options.men && goals & !bar.barred != 0 {
                self.possible_bars.push(place as u8);
            }
        }
        sort_by_key(&mut self.possible_bars, |&bar| [self.bars[usize::from(bar)].barred as i32]);
    }

    /// Whether a game under `other` goes as one under these rules once the hands are empty, the two
    /// draw rules aside.
    #[inline]
    pub fn moves_like(&self, other: Options) -> bool {
        let Options { men, early_slides, .. } = self.options;
        Options { men, early_slides, ..without_draw_rules(other) } == self.options
    }
}

/// Mills and removals.
impl Rulebook {
    #[inline(always)]
    pub fn lines_through(&self, point: usize) -> &[Points] {
        &self.through[point]
    }

    /// The points of the mills that `men` hold through `point`, given one more man there.
    #[inline(always)]
    pub fn mills_at(&self, point: usize, men: Points) -> Points {
        let missing = !(men | 1 << point);
        self.through[point]
            .iter()
            .fold(0, |all, &line| all | if line & missing == 0 { line } else { 0 })
    }

    /// The points on which one more man would complete a mill.
    #[inline(always)]
    pub fn gaps(&self, men: Points) -> Points {
        self.lines.iter().fold(0, |gaps, line| {
            let missing = line & !men;
            gaps | if missing & missing.wrapping_sub(1) == 0 { missing } else { 0 }
        })
    }

    #[inline(always)]
    pub fn in_mills(&self, men: Points) -> Points {
        self.lines.iter().fold(0, |all, &line| all | if line & !men == 0 { line } else { 0 })
    }

    #[inline(always)]
    pub fn removes_from_mills(&self) -> bool {
        self.options.remove_from_mills == RemoveFromMills::IfAll
    }

    /// Those of `men` that an opposing mill may take.
    #[inline(always)]
    pub fn removable(&self, men: Points) -> Points {
        match men & !self.in_mills(men) {
            0 if self.removes_from_mills() => men,
            loose => loose,
        }
    }

    /// A side after the removal of one man.
    #[inline(always)]
    pub fn without(&self, side: Side, man: usize) -> Side {
        let men = side.men ^ 1 << man;
        let barred = each(side.gap()).next().map_or(0, |gap| self.mills_at(gap, men & side.barred));
        Side { men, barred }
    }
}

/// Slides and flights, for a player whose hand is empty.
impl Rulebook {
    #[inline(always)]
    pub fn neighbours(&self, point: usize) -> Points {
        self.neighbours[point]
    }

    /// The points have two colours, and neighbours differ. So each slide changes this from 0 to 1 or
    /// back.
    pub fn colour(&self, men: Points) -> u32 {
        (men & self.dark).count_ones() % 2
    }

    #[inline(always)]
    pub fn flies(&self, men: u8) -> bool {
        men <= self.options.fly_at
    }

    #[inline(always)]
    fn reach(&self, side: Side, point: usize) -> Points {
        if self.flies(side.count()) { ALL } else { self.neighbours[point] }
    }

    /// The point on which the man at `from` would complete a barred mill, if there is one.
    #[inline(always)]
    pub fn forbidden(&self, side: Side, from: usize) -> Points {
        // A man from inside the only barred mill just moves its gap along.
        let others = side.men & side.barred & !(1 << from);
        if others.count_ones() >= 2 { side.gap() } else { 0 }
    }

    /// Whether a side's bar forbids any of its moves.
    pub fn binds(&self, side: Side) -> bool {
        each(side.men).any(|from| self.reach(side, from) & self.forbidden(side, from) != 0)
    }

    /// Where among the `empty` points the man at `from` may go.
    #[inline(always)]
    pub fn goals(&self, side: Side, from: usize, empty: Points) -> Points {
        self.reach(side, from) & empty & !self.forbidden(side, from)
    }

    /// A side after a move, which lifts its bars and bars the mills that it breaks.
    #[inline(always)]
    pub fn moved(&self, side: Side, from: usize, to: usize) -> Side {
        let barred = if self.options.reform_delay { self.mills_at(from, side.men) } else { 0 };
        Side { men: side.men ^ 1 << from ^ 1 << to, barred }
    }

    /// Visits each side from which a legal move of the man that is now at `to` makes `after`.
    #[inline(always)]
    pub fn unmove(&self, after: Side, to: usize, empty: Points, mut visit: impl FnMut(Side)) {
        let origins = if after.barred == 0 { empty } else { empty & after.gap() };
        for from in each(self.reach(after, to) & origins) {
            let men = after.men ^ 1 << from ^ 1 << to;
            if self.moved(Side::unbarred(men), from, to) == after {
                self.for_each_bar(
                    men,
                    #[inline(always)]
                    |before| {
                        if self.forbidden(before, from) != 1 << to {
                            visit(before);
                        }
                    },
                );
            }
        }
    }

    /// Visits each side with these men: the one with no bar, and those with any that they allow.
    #[inline(always)]
    pub fn for_each_bar(&self, men: Points, mut visit: impl FnMut(Side)) {
        visit(Side::unbarred(men));
        for gap in each(if self.options.reform_delay { self.gaps(men) } else { 0 }) {
            for bar in self.bars_at(gap, men) {
                visit(Side { men, barred: self.bars[bar].barred });
            }
        }
    }
}

/// Barred mills and symmetries.
impl Rulebook {
    /// Every way to be barred, as the fewest men that it takes. The first is not to be barred.
    #[inline(always)]
    pub fn bars(&self) -> &[Side] {
        &self.bars
    }

    /// The places among them of the bars that a move can make. The first bar is not one.
    pub fn possible_bars(&self) -> &[u8] {
        &self.possible_bars
    }

    /// The places of those with this gap that `men` can be under.
    #[inline(always)]
    pub fn bars_at(&self, gap: usize, men: Points) -> impl Iterator<Item = usize> {
        self.bars_at[gap].iter().copied().filter(move |&bar| self.bars[bar].men & !men == 0)
    }

    /// The place of a side's bar among [`bars`](Self::bars).
    #[inline(always)]
    pub fn bar_of(&self, side: Side) -> usize {
        let Some(gap) = each(side.gap()).next() else { return 0 };
        let lines = self.through[gap].iter().rev();
        let chosen = lines.fold(0, |all, line| 2 * all + usize::from(line & !side.barred == 0));
        self.bars_at[gap][chosen - 1]
    }

    /// A player's side, with only the bars that can matter. Position text may also bar a mill that is
    /// whole, or mills with different gaps. No game leads there, and the answer is `None`.
    #[inline]
    pub fn side_of(&self, player: PlayerSets) -> Option<Side> {
        let mut side = Side::unbarred(player.men);
        if player.barred != 0 {
            for &line in self.lines.iter().filter(|&line| line & !player.barred == 0) {
                match (line & player.men).count_ones() {
                    3 => return None,
                    2 => side.barred |= line,
                    _ => {}
                }
            }
        }
        (side.gap().count_ones() <= 1).then_some(side)
    }

    #[inline(always)]
    pub fn mirror_points(&self, symmetry: usize, points: Points) -> Points {
        let [low, middle, high, _] = points.to_le_bytes().map(usize::from);
        let images = &self.images[symmetry % SYMMETRIES];
        images[0][low] | images[1][middle] | images[2][high]
    }

    #[inline(always)]
    pub fn mirror_point(&self, symmetry: usize, point: usize) -> usize {
        self.point_images[symmetry % SYMMETRIES][point].into()
    }

    #[inline(always)]
    pub fn mirror_bar(&self, symmetry: usize, bar: u8) -> u8 {
        self.bar_images[symmetry % SYMMETRIES][usize::from(bar)]
    }

    /// The symmetry that undoes another.
    #[inline(always)]
    pub fn inverse(&self, symmetry: usize) -> usize {
        self.inverses[symmetry]
    }

    #[inline(always)]
    pub fn mirror(&self, symmetry: usize, side: Side) -> Side {
        Side {
            men: self.mirror_points(symmetry, side.men),
            barred: self.mirror_points(symmetry, side.barred),
        }
    }
}

//! The turns for whole cubes, on random bits, against the rules taken one position at a time. The
//! families are those of large games, which no test has the time to solve.

use alloc::vec;
use alloc::vec::Vec;

use super::breakthrough::{Kind, Turns};
use super::family::{Attackers, Family, Frame, Row};
use super::overlay::Source;
use super::stage::Stage;
use super::vector::{Vector, get};
use super::workbench::Workbench;
use crate::bits::Random;
use crate::mill::point_sets::Points;
use crate::mill::{Options, RemoveFromMills};
use crate::tables::mill::rulebook::{ALL, Rulebook, Side, each};

fn books() -> [Rulebook; 3] {
    let most = Options { men: 12, diagonals: true, ..Options::default() };
    let flying = Options { fly_at: 7, remove_from_mills: RemoveFromMills::IfAll, ..most };
    [Options::default(), most, flying].map(Rulebook::new)
}

fn some_of(points: Points, count: u32, random: &mut Random) -> Points {
    (0..count.min(points.count_ones())).fold(0, |chosen, _| {
        let left: Vec<usize> = each(points ^ chosen).collect();
        chosen | 1 << left[random.below(left.len() as u32) as usize]
    })
}

/// Each bit is set once in `2^rarity` times.
fn rare_bits(len: usize, rarity: u32, random: &mut Random) -> Vec<Vector> {
    let mut word = || (0..rarity).fold(u64::MAX, |all, _| all & random.next());
    (0..len).map(|_| Vector([(); 4].map(|()| word()))).collect()
}

fn any_attackers(book: &Rulebook, frame: Frame, random: &mut Random) -> Side {
    let count = random.below(u32::from(frame.cube().most) + 1);
    Attackers::new(some_of(frame.free, count, random) | frame.fixed, frame.bar).side(book)
}

fn bit(book: &Rulebook, row: &Row, bits: &[Vector], attackers: Side) -> bool {
    get(bits, row.place(Attackers::of(book, attackers)).unwrap())
}

/// `falls` works a family's random bits out, and `expected` does so for one position.
fn compare(
    invert: bool,
    falls: impl Fn(&mut Workbench<'_>, &Family, &[Vector]),
    expected: impl Fn(&Rulebook, &Family, &Row, &[Vector], Side) -> bool,
) {
    let (mut random, mut seen) = (Random::stream(24, 2), [0; 2]);
    for book in &books() {
        for men in 8..=book.options.men {
            let stage = Stage::moving(men);
            let family = Family::new(book, stage, some_of(ALL, men.into(), &mut random), true);
            let mut bits = rare_bits(family.len, 3, &mut random);
            bits.iter_mut().filter(|_| invert).for_each(|it| *it = !*it);
            let mut bench = Workbench::new(book, stage);
            falls(&mut bench, &family, &bits);
            for row in &family.rows {
                for &frame in row.frames.iter().flat_map(|frame| [frame; 40]) {
                    let attackers = any_attackers(book, frame, &mut random);
                    let falls = expected(book, &family, row, &bits, attackers);
                    let found = bit(book, row, &bench.falls, attackers);
                    assert_eq!(found, falls, "{:?} {:?} {attackers:?}", book.options, row.side);
                    seen[usize::from(falls)] += 1;
                }
            }
        }
    }
    assert!(seen[0] > 1000 && seen[1] > 1000, "{seen:?}");
}

#[test]
fn the_attacker_tries_every_move_that_is_not_barred() {
    for close_mills in [false, true] {
        compare(
            true,
            |bench, family, bits| {
                let turns = Turns::quiet(family, bits, Kind::SlidesAndFlights);
                bench.attack(family, Turns { close_mills, ..turns });
            },
            |book, family, row, bits, attackers| {
                let empty = ALL ^ family.men() ^ attackers.men;
                each(attackers.men).any(|from| {
                    each(book.goals(attackers, from, empty)).any(|to| {
                        let after = book.moved(attackers, from, to);
                        let row = if row.side.gap() == 1 << to { &family.rows[0] } else { row };
                        (book.mills_at(to, after.men) != 0) == close_mills
                            && !bit(book, row, bits, after)
                    })
                })
            },
        );
    }
}

#[test]
fn the_defender_tries_every_removal() {
    compare(
        false,
        |bench, family, bits| bench.remove(family, bits),
        |book, _, row, bits, attackers| match book.removable(attackers.men) {
            0 => !bit(book, row, bits, attackers),
            men => each(men).all(|man| !bit(book, row, bits, book.without(attackers, man))),
        },
    );
}

#[test]
fn an_overlay_keeps_the_bit_of_every_shared_arrangement_and_adds_no_other() {
    let (book, mut random) = (Rulebook::new(Options::default()), Random::stream(24, 3));
    let mut bench = Workbench::new(&book, Stage::moving(10));
    for case in 0..400 {
        let (points, most) = (some_of(ALL, 14, &mut random), 5 + (case % 8) as u8);
        let (men, symmetry) = (some_of(points, 5, &mut random), case % 16);
        let mut frame = || {
            let settled = some_of(points, random.below(5), &mut random);
            Frame { free: points ^ settled, fixed: settled & men, most, bar: 0, start: 0 }
        };
        let (ours, theirs) = (frame(), frame());
        let there = |points| book.mirror_points(symmetry, points);
        let mirrored = Frame { free: there(theirs.free), fixed: there(theirs.fixed), ..theirs };
        let bits = rare_bits(theirs.cube().len(), 1, &mut random);
        let mut out = vec![Vector::NONE; ours.cube().len()];
        bench.overlay.add(Source { bits: &bits, frame: mirrored, symmetry }, ours, &mut out);
        for _ in 0..500 {
            let men = any_attackers(&book, ours, &mut random).men;
            let is_shared = men & !theirs.free == theirs.fixed;
            let expected = is_shared && get(&bits, mirrored.place(there(men)));
            assert_eq!(get(&out, ours.place(men)), expected, "case {case}");
        }
    }
}

//! The solver against a plain one, on the flocks that have nearly arrived.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use std::collections::HashMap;

use super::class::Numbering;
use super::store::{Finished, Store};
use super::verify::positions;
use super::wave::Wave;
use super::wins::{Moment, Wins};
use crate::sheepfold::{Position, Side};
use crate::tables::files::Files;
use crate::tables::folder::Found;
use crate::tables::progress::Progress;
use crate::tables::ruleset::Ruleset;
use crate::{Phase, Rules, TablesOptions};

/// A sheep that is eaten takes up to 6 from the advance, so no move leads out of these.
fn last_waves() -> Vec<Wave> {
    Wave::all().filter(|wave| wave.advance.0 >= 43 + 6 * (wave.sheep - 11)).collect()
}

fn build() -> Store {
    let store = Store::new(Files::new(Ruleset::Sheepfold, Found::default()).unwrap());
    store.build(&last_waves(), &TablesOptions::default(), &mut |_, _| {}).unwrap()
}

/// For each position that these lead to, the sheep's steps to the side before the next progress,
/// if they win.
/// It knows the real generator, and that the sheep need nine movers and their corners.
fn solve_plainly(starts: &[Position]) -> Vec<(Position, Option<u32>)> {
    let mut all = starts.to_vec();
    let mut numbers: HashMap<Position, usize> = all.iter().copied().zip(0..).collect();
    let (mut edges, mut is_won) = (Vec::<Vec<(usize, bool)>>::new(), Vec::new());
    while let Some(&position) = all.get(edges.len()) {
        let [sheep, _] = position.point_sets();
        let is_lost = sheep & 0x14 != 0x14 || sheep.count_ones() < 11;
        let winner = position.outcome().and_then(|outcome| outcome.winners().pop());
        is_won.push(!is_lost && winner == Some(Side::Sheep.player()));
        let mut out = Vec::new();
        for mv in position.legal_moves().into_iter().filter(|_| !is_lost) {
            let mut next = position;
            next.play(mv).unwrap();
            let is_quiet = next.quiet_turns() > 0;
            let next = next.with_quiet_turns(0);
            let number = *numbers.entry(next).or_insert(all.len());
            if number == all.len() {
                all.push(next);
            }
            out.push((number, is_quiet));
        }
        edges.push(out);
    }

    let is_sheep = |at: usize| all[at].whose_turn() == Side::Sheep.player();
    let is_over: Vec<bool> = edges.iter().map(Vec::is_empty).collect();
    let mut delays: Vec<Option<u32>> = is_won.iter().map(|won| won.then_some(0)).collect();
    loop {
        let before = delays.clone();
        for at in (0..all.len()).filter(|&at| !is_over[at]) {
            let after = |&(next, is_quiet): &(usize, bool)| {
                delays[next].map(|delay| if is_quiet { delay + u32::from(is_sheep(at)) } else { 0 })
            };
            let mut options = edges[at].iter().map(after);
            delays[at] = match is_sheep(at) {
                true => options.flatten().min(),
                false => options.try_fold(0, |most, delay| Some(most.max(delay?))),
            };
        }
        if delays == before {
            return all.into_iter().zip(delays).collect();
        }
    }
}

#[test]
fn a_plain_solver_agrees_on_every_position() {
    let (store, mut starts) = (build(), vec![]);
    for numbering in last_waves().iter().flat_map(|it| it.classes()).map(|&it| Numbering::of(it)) {
        // The one large class would only take time.
        let flocks = if numbering.len < 200 { numbering.len } else { 0 };
        starts.extend((0..flocks).flat_map(|number| positions(numbering.flock(number))));
    }
    let mut solved = solve_plainly(&starts);
    // A class is solved again each time that the probes come to it.
    solved.sort_by_key(|(it, _)| it.point_sets()[0].to_le_bytes().map(u8::count_ones));
    let (mut wins, mut longest) = (0, 0);
    store.probing(|probe| {
        for (position, delay) in &solved {
            assert_eq!(probe.wins(position).unwrap(), delay.is_some(), "{position}");
            let Some(steps) = delay.filter(|_| position.phase() == Phase::MoveWolf) else {
                continue;
            };
            assert_eq!(probe.delay(position).unwrap(), 2 * steps + 1, "{position}");
            (wins, longest) = (wins + 1, longest.max(steps));
        }
    });
    assert!(solved.len() > 100_000 && wins > 1000 && longest > 3, "{wins} {longest}");
}

#[test]
fn verifying_finds_wins_that_are_missing() {
    let (mut store, options) = (build(), TablesOptions::default());
    assert!(store.verify(&options, &mut |_, _| {}).unwrap() > 1000);

    let wave = last_waves()[1];
    let no_wins = |&class| {
        let words = Wins::pack(Numbering::of(class).len, |_| Default::default());
        Finished { words: Moment::BOTH.map(|_| words.clone()), rounds: 0 }
    };
    store.add(wave, wave.classes().iter().map(no_wins).collect(), &Progress::default()).unwrap();
    let error = Store::new(store.files).verify(&options, &mut |_, _| {}).unwrap_err().to_string();
    assert!(error.contains(".table is wrong at "), "{error}");
}

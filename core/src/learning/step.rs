//! A step of a batch: checking every action, playing them, and showing the games.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::arrays::{FinalObservation, Transitions, Views, check_length};
use super::batch::{Games, Stepping, luck, nth};
use super::observation::Layout;
use super::row::Row;
use crate::bits::cpu::{Cpu, clear_row, with_best_cpu, with_wide_vectors};
use crate::error::{Error, IllegalMove};
use crate::traits::{Encode, Rules, decode};

impl<R: Encode> Games<R> {
    pub fn view(&self, views: Views<'_>) -> Result<(), Error> {
        views.check(self.len(), self.widths())?;
        self.show(None, views);
        Ok(())
    }

    /// Steps these rows, or else all.
    pub fn step(
        &mut self,
        rows: Option<&[usize]>,
        actions: &[usize],
        views: Views<'_>,
        out: Transitions<'_>,
    ) -> Result<(), Error> {
        let (games, widths) = (rows.map_or(self.len(), <[_]>::len), self.widths());
        self.check_distinct("rows", rows.unwrap_or_default())?;
        check_length(games, "actions", actions.len(), 1)?;
        views.check(games, widths)?;
        out.check(games, widths)?;
        self.check_actions(rows, actions)?;

        let drawn = self.stepping.dice.next();
        let Self { stepping, start, decoded, layout, .. } = self;
        let play = Play { stepping: *stepping, start, decoded, drawn };
        if rows.is_some() {
            // Scattered rows cannot be lent to several threads, so those only write the arrays.
            self.ended.resize_with(1, Vec::new);
            play.advance((0, &mut self.rows), rows, actions, out, &mut self.ended[0]);
            self.show(rows, views);
            return Ok(());
        }
        let size = self.workers.part_size(games);
        self.ended.resize_with(games.div_ceil(size), Vec::new);
        let inputs = self.rows.chunks_mut(size).zip(actions.chunks(size)).enumerate();
        let outputs = views.parts(size, widths).zip(out.parts(size, widths)).zip(&mut self.ended);
        self.workers.each(
            inputs.zip(outputs),
            |((part, (rows, actions)), ((views, out), ended))| {
                play.advance((part * size, rows), None, actions, out, ended);
                write(layout, rows, None, views);
            },
        );
        Ok(())
    }

    pub fn final_observations(&self) -> Vec<FinalObservation> {
        let last = |&(row, position): &(usize, R)| {
            let to_move = position.whose_turn();
            let observation = self.layout.observe(&position, to_move).expect("it is a player");
            FinalObservation { row, to_move, observation }
        };
        self.ended.iter().flatten().map(last).collect()
    }

    fn check_actions(&self, rows: Option<&[usize]>, actions: &[usize]) -> Result<(), Error> {
        let (size, first_bad) = (self.workers.part_size(actions.len()), AtomicUsize::new(!0));
        self.workers.each(actions.chunks(size).enumerate(), |(part, actions)| {
            for (at, &action) in (part * size..).zip(actions) {
                let row = &self.rows[nth(rows, at)];
                let is_legal =
                    self.decoded.get(action).is_some_and(|&mv| row.position.is_legal(mv));
                if !is_legal && !self.stepping.has_finished(row) {
                    first_bad.fetch_min(at, Relaxed);
                    break;
                }
            }
        });
        let at = first_bad.into_inner();
        let Some(&action) = actions.get(at) else { return Ok(()) };
        let index = nth(rows, at);
        let position = &self.rows[index].position;
        let checked = decode(position, action)
            .and_then(|mv| position.check(mv).map_err(|why| IllegalMove::of(mv, why)));
        checked.map_err(|why| {
            IllegalMove::new(why.reason(), format_args!("game {index}: {why}")).into()
        })
    }

    fn show(&self, rows: Option<&[usize]>, views: Views<'_>) {
        let size = self.workers.part_size(views.to_move.len());
        self.workers.each(views.parts(size, self.widths()).enumerate(), |(part, views)| {
            let first = part * size;
            match rows {
                Some(rows) => write(&self.layout, &self.rows, Some(&rows[first..]), views),
                None => write(&self.layout, &self.rows[first..], None, views),
            }
        });
    }
}

/// What all the games of one step share.
struct Play<'a, R: Rules> {
    stepping: Stepping,
    start: &'a R,
    decoded: &'a [R::Move],
    /// What this step's dice follow from.
    drawn: u64,
}

impl<R: Encode> Play<'_, R> {
    /// Plays checked actions in the `chosen` ones of `rows`, or else in all. Both the rows and the
    /// arrays are a part of the whole that begins at `first`.
    fn advance(
        &self,
        (first, rows): (usize, &mut [Row<R>]),
        chosen: Option<&[usize]>,
        actions: &[usize],
        out: Transitions<'_>,
        ended: &mut Vec<(usize, R)>,
    ) {
        ended.clear();
        out.rewards.fill(0.0);
        let rewards = out.rewards.chunks_exact_mut(self.start.players());
        with_best_cpu!(|cpu| cpu.run(
            #[inline(always)]
            || {
                for (at, (&action, rewards)) in actions.iter().zip(rewards).enumerate() {
                    let index = nth(chosen, at);
                    let (row, dice) = (&mut rows[index], &mut luck(self.drawn, first + index));
                    if !self.stepping.has_finished(row)
                        && let Some(outcome) = row.advance(self.decoded[action], dice, cpu)
                    {
                        for (player, reward) in rewards.iter_mut().enumerate() {
                            *reward = outcome.return_of(player) as f32;
                        }
                    }
                    let is_finished = self.stepping.has_finished(row);
                    out.terminated[at] = row.is_over.into();
                    out.truncated[at] = (is_finished && !row.is_over).into();
                    if is_finished && self.stepping.restart {
                        ended.push((first + at, row.position));
                        row.restart(self.start);
                    }
                }
            }
        ));
    }
}

/// Fills `views` from the `chosen` ones of `rows`, or else from the first.
fn write<R: Encode>(layout: &Layout, rows: &[Row<R>], chosen: Option<&[usize]>, views: Views<'_>) {
    let observations = views.observations.chunks_exact_mut(layout.size);
    let masks = views.masks.chunks_exact_mut(rows[0].position.num_actions());
    let (outputs, mut scratch) = (observations.zip(masks).zip(views.to_move), layout.scratch());
    with_wide_vectors!({
        for (at, ((observation, mask), to_move)) in outputs.enumerate() {
            let Row { position, is_over, .. } = &rows[nth(chosen, at)];
            layout.write(position, position.whose_turn(), &mut scratch, observation);
            clear_row(mask);
            if !is_over {
                position.mark_actions(mask);
            }
            *to_move = position.whose_turn() as u8;
        }
    });
}

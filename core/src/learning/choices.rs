//! An action for each game of a batch, by chance or from a player.

use alloc::vec;
use alloc::vec::Vec;

use super::batch::{Games, luck, nth};
use crate::bits::cpu::{Cpu, with_best_cpu};
use crate::error::Error;
use crate::history::Played;
use crate::traits::{Encode, Masks};
use crate::values::CancelToken;

impl<R: Encode> Games<R> {
    pub fn random_actions(&mut self) -> Vec<usize> {
        let (drawn, size) = (self.stepping.choices.next(), self.workers.part_size(self.len()));
        let mut actions = vec![0; self.len()];
        let parts = actions.chunks_mut(size).zip(self.rows.chunks(size)).enumerate();
        self.workers.each(parts, |(part, (actions, rows))| {
            with_best_cpu!(|cpu| cpu.run(
                #[inline(always)]
                || {
                    for (index, (action, row)) in (part * size..).zip(actions.iter_mut().zip(rows))
                    {
                        let mv = row.position.moves().pick(&mut luck(drawn, index), cpu);
                        let mv = mv.filter(|_| !row.is_over);
                        *action = mv.map_or(0, |mv| row.position.action_of(mv));
                    }
                }
            ));
        });
        actions
    }

    /// What `choose` makes of each game and a random number, and 0 for a finished game.
    pub fn chosen_actions(
        &mut self,
        rows: Option<&[usize]>,
        cancel: &CancelToken,
        choose: &(dyn Fn(Played<R>, u64) -> Result<usize, Error> + Sync),
    ) -> Result<Vec<usize>, Error> {
        self.check_rows("rows", rows.unwrap_or_default())?;
        let mut choices = self.stepping.choices;
        let drawn = choices.next();
        let mut actions = vec![Ok(0); rows.map_or(self.len(), <[_]>::len)];
        self.workers.share(actions.iter_mut().enumerate(), Some(cancel), &|(at, action)| {
            let index = nth(rows, at);
            if !self.stepping.has_finished(&self.rows[index]) {
                *action = choose(self.rows[index].game(0), luck(drawn, index).next());
            }
        })?;
        let actions = actions.into_iter().collect::<Result<_, _>>()?;
        self.stepping.choices = choices;
        Ok(actions)
    }
}

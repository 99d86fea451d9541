//! Counting move sequences.

use alloc::format;

use crate::bits::cpu::{AtEachUse, Cpu};
use crate::error::Error;
use crate::history::Played;
use crate::traits::{Masks, Rules};
use crate::values::CancelToken;

/// The greatest depth that `perft` takes. It bounds the stack, and is far past what can finish.
pub const MAX_PERFT_DEPTH: u32 = 64;

/// A subtree this shallow takes a few milliseconds at most, and is counted without a pause.
const UNWATCHED_DEPTH: u32 = 3;

impl<R: Rules> Played<R> {
    /// The number of move sequences of exactly this length. The repetition rule does not apply.
    pub fn perft(&self, depth: u32) -> Result<u64, Error> {
        self.perft_until(depth, &CancelToken::new())
    }

    /// Like [`perft`](Self::perft), but fails with [`Error::Cancelled`] once `cancel` is set.
    pub fn perft_until(&self, depth: u32, cancel: &CancelToken) -> Result<u64, Error> {
        if depth > MAX_PERFT_DEPTH {
            let message = format!("depth must be from 0 to {MAX_PERFT_DEPTH}, not {depth}");
            return Err(Error::InvalidArgument(message));
        }
        if self.is_conceded() {
            return Ok(u64::from(depth == 0));
        }
        let unwatched = |position: &R| {
            AtEachUse.run(
                #[inline(always)]
                || last_three(position),
            )
        };
        watched(self.position(), depth, cancel, &unwatched)
    }
}

fn watched<R: Rules>(
    position: &R,
    depth: u32,
    cancel: &CancelToken,
    unwatched: &dyn Fn(&R) -> u64,
) -> Result<u64, Error> {
    if cancel.is_cancelled() {
        return Err(Error::Cancelled);
    }
    match depth {
        0 => Ok(1),
        1 => Ok(position.count_moves() as u64),
        UNWATCHED_DEPTH => Ok(unwatched(position)),
        _ => position.legal_moves().iter().try_fold(0, |total, &mv| {
            let mut next = *position;
            next.play_unchecked(mv);
            Ok(total + watched(&next, depth - 1, cancel, unwatched)?)
        }),
    }
}

#[inline(always)]
fn last_three<R: Rules>(position: &R) -> u64 {
    let mut total = 0;
    for &mv in &position.legal_moves() {
        let mut next = *position;
        next.play_unchecked(mv);
        total += next.specialised(
            #[inline(always)]
            |next| last_two(next),
        );
    }
    total
}

#[inline(always)]
fn last_two<R: Rules>(position: &R) -> u64 {
    let mut total = 0;
    position.moves().for_each(
        #[inline(always)]
        |mv| {
            let mut next = *position;
            next.play_unchecked(mv);
            total += next.count_moves() as u64;
        },
    );
    total
}

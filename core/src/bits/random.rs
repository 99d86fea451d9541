//! Seeded randomness that is the same on every platform.

/// SplitMix64's increment.
const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// SplitMix64's output function, a bijection. Saved dice depend on it, so it never changes.
#[inline(always)]
pub(crate) const fn mix(state: u64) -> u64 {
    let x = (state ^ (state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

/// The SplitMix64 generator.
#[derive(Clone, Copy)]
pub(crate) struct Random(u64);

impl Random {
    /// One of many independent generators under a seed. Saved dice depend on this too.
    #[inline]
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self(Self(mix(seed).wrapping_add(stream.wrapping_mul(GAMMA))).next())
    }

    /// The generator that had this [`state`](Self::state).
    pub fn resume(state: u64) -> Self {
        Self(state)
    }

    pub fn state(self) -> u64 {
        self.0
    }

    #[inline(always)]
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        mix(self.0)
    }

    /// A number below `bound`, with a bias of at most `bound` in 2^64.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.next()) * u128::from(bound)) >> 64) as u32
    }
}

/// A seed from the operating system. Each call asks anew, so forked processes differ.
#[cfg(feature = "std")]
pub(crate) fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| {
        // A sandbox may forbid the call, and dice from the clock are better than no game.
        let now = super::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        mix(now.as_nanos() as u64)
    })
}

/// There is no operating system to ask.
#[cfg(not(feature = "std"))]
pub(crate) fn fresh_seed() -> u64 {
    0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_splitmix64_sequence() {
        let mut random = Random(1_234_567);
        assert_eq!([random.next(), random.next()], [6457827717110365317, 3203168211198807973]);
    }
}

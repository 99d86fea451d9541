//! Seeded dice. Saved games depend on this file, so its results never change.

use crate::bits::Random;
use crate::values::Die;

/// The `n`-th roll under a seed, counting from 0.
pub(crate) fn nth_roll(seed: u64, n: u64) -> Die {
    // The last four values are drawn again, which leaves each face exactly as many as the others.
    const FAIR: u64 = u64::MAX - u64::MAX % 6;
    let mut random = Random::stream(seed, n);
    loop {
        let draw = random.next();
        if draw < FAIR {
            return Die::ALL[(draw % 6) as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_of_rolls_are_uniform() {
        let mut counts = [0_i32; 36];
        for n in 0..36_000 {
            counts[6 * nth_roll(n / 100, n).action() + nth_roll(n / 100, n + 1).action()] += 1;
        }
        let chi_squared = counts.iter().map(|count| (count - 1000).pow(2)).sum::<i32>() / 1000;
        // With 35 degrees of freedom, a fair die passes 999 times in 1000.
        assert!(chi_squared < 67, "{chi_squared}");
    }
}

//! Choosing CPU instructions at run time.
//!
//! Hot loops are generic over a [`Cpu`], so they are written once and compiled for each. Every
//! `Cpu` gives the same results.
#![allow(unsafe_code)]

/// A set of instructions that this processor is known to have.
pub(crate) trait Cpu: Copy {
    /// Runs `work`, compiled with these instructions as far as it is inlined.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// The index of the `n`-th set bit, counting from 0. `bits` must have more than `n` bits set.
    fn nth_bit(self, bits: u64, n: u32) -> u32;

    /// Starts to bring a value into the cache, if the processor can be asked to.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}
}

/// Evaluates an expression with a name bound to the fastest [`Cpu`] available.
macro_rules! with_best_cpu {
    (|$cpu:ident| $work:expr) => {
        match $crate::bits::cpu::Fastest::detect() {
            Some($cpu) => $work,
            None => {
                let $cpu = $crate::bits::cpu::Portable;
                $work
            }
        }
    };
}
pub(crate) use with_best_cpu;

/// Evaluates a block that is compiled a second time with 256-bit vectors, for the processors that
/// have them. Only what is inlined into the block gains from them.
macro_rules! with_wide_vectors {
    ($work:block) => {
        $crate::bits::cpu::run_wide(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use with_wide_vectors;

#[inline(always)]
pub(crate) fn run_wide<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    {
        use std::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if has!("avx2") && has!("popcnt") && has!("bmi1") && has!("bmi2") {
            // SAFETY: the processor has just been found to have these features.
            return unsafe { enabled(work) };
        }
    }
    work()
}

/// Zeroes one row of an array that is too large for the cache, and starts to fetch the next.
/// `fill` would wait for each row to arrive, but is the faster for a short one.
#[inline(always)]
pub(crate) fn clear_row<T: Copy + Default>(row: &mut [T]) {
    let bytes = size_of_val(row);
    if bytes < 2048 {
        return row.fill(T::default());
    }
    let mut lines = row.chunks_exact_mut(64 / size_of::<T>());
    for line in &mut lines {
        prefetch_address(line.as_ptr().wrapping_byte_add(bytes).cast());
        line.fill(T::default());
    }
    lines.into_remainder().fill(T::default());
}

/// Starts to bring a value into the cache, if the processor can be asked to.
#[cfg(feature = "tables")]
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    prefetch_address(core::ptr::from_ref(value).cast());
}

#[inline(always)]
fn prefetch_address(_address: *const i8) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the target has SSE, and a prefetch changes nothing, whatever the address.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(_address);
    }
}

/// For code that holds no [`Cpu`]. It asks each time, which is one predictable branch.
#[derive(Clone, Copy)]
pub(crate) struct AtEachUse;

impl Cpu for AtEachUse {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // Were `work` inlined here, a recursive one would call itself, and could then be inlined
        // nowhere, not even where it gains the newer instructions.
        #[inline(never)]
        fn apart<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        match Fastest::detect() {
            Some(cpu) => cpu.run(work),
            None => apart(work),
        }
    }

    #[inline(always)]
    fn nth_bit(self, bits: u64, n: u32) -> u32 {
        with_best_cpu!(|cpu| cpu.nth_bit(bits, n))
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        with_best_cpu!(|cpu| cpu.prefetch(value));
    }
}

/// Only the instructions that the build targets.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Counts the bits of all bytes at once, finds the byte by the running totals, and finishes
    /// with a table.
    #[inline(always)]
    fn nth_bit(self, bits: u64, n: u32) -> u32 {
        const ONES: u64 = u64::MAX / 255;
        const HIGHS: u64 = ONES * 0x80;
        let pairs = bits - ((bits >> 1) & (ONES * 0x55));
        let nibbles = (pairs & (ONES * 0x33)) + ((pairs >> 2) & (ONES * 0x33));
        let totals = ((nibbles + (nibbles >> 4)) & (ONES * 0x0F)).wrapping_mul(ONES);
        let reached = !(((u64::from(n) * ONES) | HIGHS) - totals) & HIGHS;
        let shift = reached.trailing_zeros() & 56;
        let passed = ((totals << 8) >> shift) as u8;
        let byte = usize::from((bits >> shift) as u8);
        shift + u32::from(NTH_IN_BYTE[byte][(n - u32::from(passed)) as usize & 7])
    }
}

static NTH_IN_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut n) = (byte, 0);
        while rest != 0 {
            table[byte][n] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            n += 1;
        }
        byte += 1;
    }
    table
};

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
pub(crate) use Portable as Fastest;

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
impl Portable {
    pub(crate) fn detect() -> Option<Self> {
        Some(Self)
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) use x86::Bmi2 as Fastest;

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86 {
    use core::arch::x86_64::{__cpuid, _pdep_u64};
    use std::is_x86_feature_detected as has;
    use std::sync::LazyLock;

    /// Proof that POPCNT, LZCNT, BMI1 and a fast BMI2 are there: only `detect` makes one.
    #[derive(Clone, Copy)]
    pub(crate) struct Bmi2(());

    impl Bmi2 {
        #[inline(always)]
        pub(crate) fn detect() -> Option<Self> {
            static FOUND: LazyLock<bool> = LazyLock::new(|| {
                has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && !slow_pdep()
            });
            FOUND.then_some(Self(()))
        }
    }

    /// Before Zen 3, AMD and Hygon run PDEP in microcode, slower than the portable code.
    fn slow_pdep() -> bool {
        #[allow(unused_unsafe, reason = "`__cpuid` is safe only in newer Rust")]
        // SAFETY: every x86-64 processor has CPUID and its leaf 1.
        let signature = unsafe { __cpuid(1) }.eax;
        let family = ((signature >> 8) & 0xF) + ((signature >> 20) & 0xFF);
        matches!(family, 0x15 | 0x17 | 0x18)
    }

    impl super::Cpu for Bmi2 {
        #[inline(always)]
        fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` exists, so the processor has these features.
            unsafe { enabled(work) }
        }

        #[inline(always)]
        fn nth_bit(self, bits: u64, n: u32) -> u32 {
            // SAFETY: `self` exists, so the processor has BMI2.
            unsafe { _pdep_u64(1 << n, bits) }.trailing_zeros()
        }

        #[inline(always)]
        fn prefetch<T>(self, value: &T) {
            super::prefetch_address(core::ptr::from_ref(value).cast());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::{Bits, mix};

    #[test]
    fn every_cpu_finds_the_nth_bit() {
        let sparse = (0..500).map(|i| mix(i) & mix(i + 1000));
        for bits in sparse.chain([1, 1 << 63, u64::MAX]) {
            for (n, index) in (0..).zip(Bits(bits)) {
                assert_eq!(Portable.nth_bit(bits, n), index);
                assert_eq!(with_best_cpu!(|cpu| cpu.nth_bit(bits, n)), index);
            }
        }
    }
}

//! Hashing that does not depend on the run.

use core::hash::{Hash, Hasher};

use super::mix;

/// A hash that is the same in every run, and on 32-bit and 64-bit targets.
pub(crate) fn fingerprint(value: &impl Hash) -> u64 {
    struct Mixer(u64);

    impl Hasher for Mixer {
        fn write(&mut self, bytes: &[u8]) {
            self.0 = bytes.iter().fold(self.0, |hash, &byte| mix(!hash) ^ u64::from(byte));
        }

        // Lengths and the tags of enums come this way, and must not depend on the word size.
        fn write_usize(&mut self, number: usize) {
            self.write_u64(number as u64);
        }

        fn write_isize(&mut self, number: isize) {
            self.write_i64(number as i64);
        }

        fn finish(&self) -> u64 {
            mix(self.0)
        }
    }

    let mut mixer = Mixer(0);
    value.hash(&mut mixer);
    mixer.finish()
}

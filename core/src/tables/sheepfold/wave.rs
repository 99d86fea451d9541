//! A wave is all classes with the same number of sheep and the same advance. None of them reads
//! another, so they are solved side by side, and kept in one file.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;
use core::cmp::Reverse;
use std::sync::LazyLock;

use super::class::{Class, FLOCK_SIZES, Numbering};
use super::flock::CORNERS;
use crate::error::Error;
use crate::tables::label::Label;

/// Each wave sorts after those that it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tables) struct Wave {
    /// On the whole board, with the two in the corners.
    pub sheep: u8,
    pub advance: Reverse<u8>,
}

const AT_HOME: u8 = CORNERS.count_ones() as u8;

static WAVES: LazyLock<BTreeMap<Wave, Vec<Class>>> = LazyLock::new(|| {
    let mut waves = BTreeMap::<_, Vec<_>>::new();
    Class::all().for_each(|class| waves.entry(Wave::of(class)).or_default().push(class));
    waves
});

impl Wave {
    pub(super) const MOST_SHEEP: u8 = *FLOCK_SIZES.end() + AT_HOME;

    pub(super) fn of(class: Class) -> Self {
        Self { sheep: class.sheep() + AT_HOME, advance: Reverse(class.advance()) }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        WAVES.keys().copied()
    }

    /// What a build makes, in order. With no `up_to` it is all of them.
    pub fn plan(up_to: Option<u8>) -> Result<Vec<Self>, Error> {
        let (fewest, most) = (*FLOCK_SIZES.start() + AT_HOME, Self::MOST_SHEEP);
        let up_to = up_to.unwrap_or(most);
        if !(fewest..=most).contains(&up_to) {
            let message = format!("up_to must be from {fewest} to {most} sheep, not {up_to}");
            return Err(Error::InvalidArgument(message));
        }
        Ok(Self::all().filter(|wave| wave.sheep <= up_to).collect())
    }

    pub(super) fn classes(self) -> &'static [Class] {
        &WAVES[&self]
    }

    pub(super) fn flocks(self) -> u64 {
        self.classes().iter().map(|&class| Numbering::of(class).len as u64).sum()
    }
}

impl From<Wave> for Label {
    fn from(wave: Wave) -> Self {
        Self([Self::FLOCKS, wave.sheep, wave.advance.0, 0])
    }
}

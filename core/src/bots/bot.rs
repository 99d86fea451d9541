//! A bot's settings.

use alloc::format;
use alloc::sync::Arc;
use core::any::Any;
use core::fmt;
use core::panic::RefUnwindSafe;

use super::oracle::Oracle;
use crate::bits::fresh_seed;
use crate::error::Error;
use crate::language::{LEVELS, Language};
use crate::traits::Rules;

/// A computer opponent for every game, from level 0, which a child can beat, to level 5.
///
/// Under a node limit, the default one included, its move depends only on the game and on its
/// level, seed, memory and tables, within one release. It never looks at the game's future dice.
///
/// ```
/// use deskovky::{Bot, Game};
///
/// let (mut game, mut bot) = (Game::new("sheepfold")?, Bot::new(3)?.with_seed(1));
/// game.play(bot.choose(&game)?)?;
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone)]
pub struct Bot {
    level: u8,
    seed: u64,
    memory: usize,
    /// An `Arc<dyn Oracle<R>>` for one kind of position.
    oracle: Option<Arc<dyn Any + Send + Sync + RefUnwindSafe>>,
}

impl Bot {
    /// The most bytes that a search takes unless set otherwise.
    pub const DEFAULT_MEMORY: usize = 16_000_000;

    const LEAST_MEMORY: u64 = 1 << 10;
    /// No allocation may take over half of the addresses.
    const MOST_MEMORY: u64 = if usize::BITS < 64 { isize::MAX as u64 } else { 1 << 34 };

    /// A bot of level 0 to 5. Its seed comes from the operating system, and is 0 without `std`.
    pub fn new(level: u8) -> Result<Self, Error> {
        if usize::from(level) >= LEVELS {
            return Err(Error::InvalidArgument(format!("level must be from 0 to 5, not {level}")));
        }
        Ok(Self { level, seed: fresh_seed(), memory: Self::DEFAULT_MEMORY, oracle: None })
    }

    /// What to call each level in front of a player, from level 0 up.
    ///
    /// ```
    /// use deskovky::{Bot, Language};
    ///
    /// assert_eq!(Bot::level_names(Language::Czech)[5], "Mistr");
    /// ```
    pub fn level_names(language: Language) -> &'static [&'static str] {
        language.level_names()
    }

    /// Fixes the bot's choice among equal moves, and its mistakes.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most bytes that a search takes for the positions that it remembers, from 1 KiB to
    /// 16 GiB, or to under 2 GiB on a 32-bit target. A short search takes less.
    pub fn with_memory(self, memory: usize) -> Result<Self, Error> {
        let (least, most) = (Self::LEAST_MEMORY, Self::MOST_MEMORY);
        if !(least..=most).contains(&(memory as u64)) {
            let message = format!("memory must be from {least} to {most} bytes, not {memory}");
            return Err(Error::InvalidArgument(message));
        }
        Ok(Self { memory, ..self })
    }

    /// The level, 0 to 5.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The most bytes that a search takes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    #[cfg(feature = "tables")]
    pub(crate) fn with_oracle<R: Rules>(self, oracle: Arc<dyn Oracle<R>>) -> Self {
        Self { oracle: Some(Arc::new(oracle)), ..self }
    }

    /// Its oracle, if that is for this kind of position.
    pub(crate) fn oracle<R: Rules>(&self) -> Option<&Arc<dyn Oracle<R>>> {
        (self.oracle.as_deref()? as &dyn Any).downcast_ref()
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot")
            .field("level", &self.level)
            .field("seed", &self.seed)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}

//! Which game a record is of.

use alloc::vec;
use alloc::vec::Vec;

use super::draft::{Draft, Located};
use super::sanmill;
use super::tags::Own;
use crate::dynamic::{Game, foreign_spec};
use crate::error::ParseError;
use crate::language::RecordFault;

/// The tags in which other programs name the game.
const NAMING_TAGS: [&str; 2] = ["Variant", "GameType"];

/// Values of those tags that name no game.
const VAGUE: [&str; 6] = ["", "?", "-", "Custom", "Standard", "From Position"];

/// What a record that names no game is tried as, in this order. A new one goes last, so that no
/// old file changes its meaning.
const GUESSES: [&str; 6] = [
    "nine-mens-morris",
    "mill",
    "sheepfold",
    "wild-kingdom",
    "twelve-mens-morris",
    "lasker-morris",
];

pub(super) enum Identity {
    /// The record's own spec, which binds in every option.
    Stated(Located),
    /// The name that another program or the caller gives.
    Named(Located),
    /// Nobody says.
    Unknown,
}

impl Identity {
    /// `asked` is the game that the caller names. It may set the options of a foreign record, but
    /// cannot make any record one of another game.
    pub fn of(draft: &Draft, asked: Option<&Game>) -> Result<Self, ParseError> {
        let told = match draft.own(Own::Spec) {
            Some(spec) => Self::Stated(spec.clone()),
            None if draft.own(Own::Version).is_some() => {
                return Err(draft.start.error(RecordFault::NoSpec));
            }
            None => foreign_name(draft)?.map_or(Self::Unknown, Self::Named),
        };
        let Some(asked) = asked else { return Ok(told) };
        if let Self::Stated(spec) | Self::Named(spec) = &told {
            let found = start(&spec.text).map_err(|error| spec.blame(error))?.info().name;
            if found != asked.info().name {
                let asked = asked.info().name;
                return Err(spec.place.error(RecordFault::OtherGame { found, asked }));
            }
        }
        Ok(match told {
            Self::Stated(_) => told,
            _ => Self::Named(draft.start.mark(asked.full_spec())),
        })
    }

    /// Whether the record comes from elsewhere, and so says nothing of our options.
    pub fn is_foreign(&self) -> bool {
        !matches!(self, Self::Stated(_))
    }

    /// The specs to try.
    pub fn candidates(&self, draft: &Draft) -> Vec<Located> {
        match self {
            Self::Stated(spec) | Self::Named(spec) => vec![spec.clone()],
            Self::Unknown => GUESSES.map(|spec| draft.start.mark(spec)).into(),
        }
    }
}

/// The game of a spec, at its start.
pub(super) fn start(spec: &str) -> Result<Game, crate::error::Error> {
    Game::setup(spec).seed(0).start()
}

fn foreign_name(draft: &Draft) -> Result<Option<Located>, ParseError> {
    let is_vague = |name: &str| VAGUE.iter().any(|vague| vague.eq_ignore_ascii_case(name.trim()));
    let mut tags = NAMING_TAGS.into_iter().filter_map(|tag| Some((tag, draft.tag(tag)?)));
    let Some((tag, name)) = tags.find(|(_, name)| !is_vague(&name.text)) else { return Ok(None) };
    let spec =
        sanmill::spec_of(&name.text).or_else(|| foreign_spec(&name.text)).unwrap_or(&name.text);
    if start(spec).is_ok() {
        return Ok(Some(name.place.mark(spec)));
    }
    let (found, known) = (name.text.clone(), GUESSES.join(", "));
    Err(name.place.error(RecordFault::NotPlayedHere { tag, found, known }))
}

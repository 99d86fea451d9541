//! Which game a record is of.

use alloc::string::String;

use super::draft::{Draft, Located};
use super::sanmill;
use super::specs::{name_of, start, without_draw_rules};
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
pub(super) const GUESSES: [&str; 6] = [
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
    /// `asked` is the game that the caller names. It may add to what the record says, and must not
    /// contradict it.
    pub fn of(draft: &Draft, asked: Option<&Game>) -> Result<Self, ParseError> {
        let told = match draft.own(Own::Spec) {
            Some(spec) => Self::Stated(spec.clone()),
            None if draft.version() == 1 => return Err(draft.start.error(RecordFault::NoSpec)),
            None => foreign_name(draft)?.map_or(Self::Unknown, Self::Named),
        };
        let Some(asked) = asked else { return Ok(told) };
        if let Self::Stated(spec) | Self::Named(spec) = &told {
            let found = start(&spec.text).map_err(|error| spec.blame(error))?;
            let agrees = match told {
                Self::Stated(_) => found.full_spec() == asked.full_spec(),
                // The name of a game leaves its options open, and that of a variant its draws.
                _ if found.spec() == found.info().name => found.info().name == asked.info().name,
                _ => without_draw_rules(&found) == without_draw_rules(asked),
            };
            if !agrees {
                let (found, asked) = (name_of(&found), name_of(asked));
                return Err(spec.place.error(RecordFault::OtherGame { found, asked }));
            }
        }
        Ok(match told {
            Self::Stated(_) => told,
            _ => Self::Named(draft.start.mark(asked.full_spec())),
        })
    }
}

/// The game that a title names, by itself or as one of its parts, as in `Mlýn, 2. kolo`.
pub(super) fn named_in_title(draft: &Draft) -> Option<Located> {
    let title = draft.tag("Title")?;
    let parts = title.text.split([',', ';', ':', '(', ')', '|', '–', '—']);
    let parts =
        parts.flat_map(|part| part.split(" - ")).map(|part| part.trim_matches(['"', '*', ' ']));
    let mut specs = parts.filter(|part| part.contains(char::is_alphabetic)).filter_map(spec_named);
    let first = specs.next()?;
    let spec = if start(&title.text).is_ok() { &title.text } else { &first };
    specs.all(|other| other == first).then(|| draft.start.mark(spec))
}

/// The spec of the game that we or other programs call `name`.
fn spec_named(name: &str) -> Option<String> {
    let spec = sanmill::spec_of(name).or_else(|| foreign_spec(name)).unwrap_or(name);
    start(spec).ok().map(|game| game.spec())
}

fn foreign_name(draft: &Draft) -> Result<Option<Located>, ParseError> {
    let is_vague = |name: &str| VAGUE.iter().any(|vague| vague.eq_ignore_ascii_case(name.trim()));
    let mut tags = NAMING_TAGS.into_iter().filter_map(|tag| Some((tag, draft.tag(tag)?)));
    let Some((tag, name)) = tags.find(|(_, name)| !is_vague(&name.text)) else { return Ok(None) };
    let spec = spec_named(&name.text).ok_or_else(|| {
        let (found, known) = (name.text.clone(), GUESSES.join(", "));
        name.place.error(RecordFault::NotPlayedHere { tag, found, known })
    })?;
    Ok(Some(name.place.mark(spec)))
}

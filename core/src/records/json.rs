//! The serde form of a record, and JSON.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::draft::{Draft, Line, Located, Place, VERSION};
use super::json_notes::Annotations;
use super::limits::{MAX_MOVES, MAX_TAGS, TOO_MANY_MOVES};
use super::record::Record;
use super::tags::{self, Own};
use super::{concessions, score};
use crate::dynamic::Game;
use crate::error::{Error, ParseError};
use crate::history::Concession;
use crate::language::{JsonFault, RecordFault};
use crate::values::EndReason;

const FORMAT: &str = "deskovky";

/// The fields of a record. `T` is text, or raw JSON that still knows where it stands.
///
/// Every field of a version is always written, as formats such as bincode need. The seed is text because many
/// JSON readers round numbers to 53 bits.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields, bound(deserialize = "T: Deserialize<'de>"))]
struct Fields<T> {
    format: T,
    version: u32,
    spec: T,
    position: Option<T>,
    seed: Option<T>,
    #[serde(default)]
    tags: Tags<T>,
    moves: Moves<T>,
    result: Option<T>,
    /// This and the next are there from version 2.
    #[serde(default)]
    concessions: Option<Vec<Conceded>>,
    #[serde(default = "Option::default")]
    annotations: Option<Annotations<T>>,
}

/// A [`Concession`] that is not checked yet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Conceded {
    reason: EndReason,
    player: Option<usize>,
    after: usize,
}

/// Reads [`Fields`] of any version. In a format without names, the version says how many follow.
struct AnyVersion;

impl<'de> de::Visitor<'de> for AnyVersion {
    type Value = Fields<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        Fields::deserialize(de::value::MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(list: &mut A) -> Result<T, A::Error> {
            list.next_element()?.ok_or_else(|| de::Error::custom("the record is cut short"))
        }
        let list = &mut list;
        let (format, version) = (next(list)?, next(list)?);
        Ok(Fields {
            format,
            version,
            spec: next(list)?,
            position: next(list)?,
            seed: next(list)?,
            tags: next(list)?,
            moves: next(list)?,
            result: next(list)?,
            concessions: if version > 1 { next(list)? } else { None },
            annotations: if version > 1 { next(list)? } else { None },
        })
    }
}

const FIELDS: [&str; 10] = [
    "format",
    "version",
    "spec",
    "position",
    "seed",
    "tags",
    "moves",
    "result",
    "concessions",
    "annotations",
];

/// A map that keeps its order.
struct Tags<T>(Vec<(String, T)>);

#[derive(Serialize)]
#[serde(transparent)]
struct Moves<T>(Vec<T>);

impl<T> Default for Tags<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Serialize> Serialize for Tags<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// Reads a collection, and stops at its limit before memory is spent on more.
struct Limited<C>(PhantomData<C>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Limited<Tags<T>> {
    type Value = Tags<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map of up to {MAX_TAGS} tags")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Tags<T>, A::Error> {
        let mut tags = Vec::new();
        while let Some(tag) = map.next_entry()? {
            tags.push(tag);
            if tags.len() > MAX_TAGS {
                return Err(de::Error::invalid_length(tags.len(), &self));
            }
        }
        Ok(Tags(tags))
    }
}

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Limited<Moves<T>> {
    type Value = Moves<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Moves<T>, A::Error> {
        let mut moves = Vec::new();
        while let Some(mv) = list.next_element()? {
            moves.push(mv);
            if moves.len() > MAX_MOVES {
                return Err(de::Error::custom(Error::from(TOO_MANY_MOVES)));
            }
        }
        Ok(Moves(moves))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Tags<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Limited::<Self>(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Moves<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Limited::<Self>(PhantomData))
    }
}

impl<T> Fields<T> {
    fn into_draft(
        self,
        start: Place,
        mut locate: impl FnMut(T) -> Result<Located, ParseError>,
    ) -> Result<Draft, ParseError> {
        let format = locate(self.format)?;
        if format.text != FORMAT {
            return Err(format.place.error(RecordFault::OtherFormat(format.text)));
        }
        let mut draft = Draft::default();
        draft.start = start;
        draft.add_tag(Own::Version.name(), start.mark(self.version.to_string()))?;
        let own =
            [(Own::Spec, Some(self.spec)), (Own::Position, self.position), (Own::Seed, self.seed)];
        for (tag, value) in own {
            value.map_or(Ok(()), |value| draft.add_tag(tag.name(), locate(value)?))?;
        }
        for (name, value) in self.tags.0 {
            let value = locate(value)?;
            tags::check(&name, &value.text, true).map_err(|why| value.place.error(why))?;
            draft.add_tag(&name, value)?;
        }
        draft.line = Line::of(self.moves.0, &mut locate)?;
        draft.closing = Some(self.result.map_or(Ok(start.mark(score::UNFINISHED)), &mut locate)?);
        for Conceded { reason, player, after } in self.concessions.unwrap_or_default() {
            let earliest = draft.line.concessions.last().map_or(0, |(last, _)| last.after);
            let fits = self.version > 1 && (earliest..=draft.line.words.len()).contains(&after);
            let concession = concessions::checked(reason, player, after).filter(|_| fits);
            draft
                .line
                .concessions
                .push((concession.ok_or_else(|| start.error(RecordFault::BadConcession))?, start));
        }
        match self.annotations {
            Some(_) if self.version < 2 => return Err(start.error(RecordFault::BadNote)),
            Some(annotations) => annotations.add_to(&mut draft.line, start, &mut locate)?,
            None => {}
        }
        Ok(draft)
    }
}

/// Reads one JSON object, which stands at `start` in its file.
pub(super) fn read(text: &str, start: Place) -> Result<Draft, ParseError> {
    /// A later version may have other fields, so this one is read first.
    #[derive(Deserialize)]
    struct Head {
        version: Option<u64>,
    }
    let misread = |error| place_error(&error, text, start);
    let head: Head = serde_json::from_str(text).map_err(misread)?;
    if let Some(version) = head.version.filter(|version| !(1..=VERSION.into()).contains(version)) {
        return Err(start
            .error(RecordFault::UnknownVersion { found: version.to_string(), latest: VERSION }));
    }
    // Values come in any order, so each place is counted from the milestone before it.
    const STRIDE: usize = 64;
    let mut milestones = alloc::vec![(0, start)];
    for (offset, _) in text.char_indices().step_by(STRIDE).skip(1) {
        let (from, place) = milestones[milestones.len() - 1];
        milestones.push((offset, place.after(&text[from..offset])));
    }
    let fields: Fields<&RawValue> = serde_json::from_str(text).map_err(misread)?;
    fields.into_draft(start, |raw| {
        let raw = raw.get();
        let offset = raw.as_ptr().addr() - text.as_ptr().addr();
        let (from, place) = milestones[milestones.partition_point(|&(from, _)| from <= offset) - 1];
        let place = place.after(&text[from..offset]);
        match serde_json::from_str::<String>(raw) {
            Ok(value) => Ok(place.after("\"").mark(value)),
            Err(_) if raw.bytes().all(|byte| byte.is_ascii_digit()) => Ok(place.mark(raw)),
            Err(_) => Err(place.error(RecordFault::NoString(raw.into()))),
        }
    })
}

/// `serde_json` counts columns in bytes, and quotes the input at any length.
fn place_error(error: &serde_json::Error, text: &str, start: Place) -> ParseError {
    const LONGEST: usize = 200;
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let end = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let end = (0..=end.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let whole = error.to_string();
    let why = whole.rsplit_once(" at line ").map_or(whole.as_str(), |(why, _)| why);
    let why: String = why.chars().filter(|&c| !tags::is_unseen(c)).take(LONGEST).collect();
    start.after(&text[..end]).error(fault(error.classify(), why))
}

/// Serde tells what is wrong with well-formed JSON only in its English.
fn fault(category: Category, why: String) -> RecordFault {
    let field = |start| Some(why.strip_prefix(start)?.split('`').nth(1)?.into());
    let fault = match category {
        Category::Eof => JsonFault::CutShort,
        Category::Syntax | Category::Io => JsonFault::Syntax,
        Category::Data if why == Error::from(TOO_MANY_MOVES).to_string() => return TOO_MANY_MOVES,
        Category::Data if why.starts_with("invalid length") && why.ends_with("tags") => {
            return RecordFault::TooManyTags(MAX_TAGS);
        }
        Category::Data => (field("unknown field").map(JsonFault::UnknownField))
            .or_else(|| field("missing field").map(JsonFault::MissingField))
            .or_else(|| field("duplicate field").map(JsonFault::FieldTwice))
            .unwrap_or(JsonFault::WrongValue),
    };
    RecordFault::BadJson(fault, why)
}

impl Record {
    /// The record as one line of JSON, with the same content as the text record. Fails if
    /// [several games fit](Self::candidates) it.
    pub fn to_json(&self) -> Result<String, Error> {
        self.require_known_game()?;
        let json = serde_json::to_string(self).expect("a record is strings and numbers");
        // JSON lets some characters stand raw that a terminal would obey.
        let mut safe = String::with_capacity(json.len());
        for c in json.chars() {
            if tags::is_unseen(c) {
                safe += &format!("\\u{:04x}", u32::from(c));
            } else {
                safe.push(c);
            }
        }
        Ok(safe)
    }
}

impl Game {
    /// The game's record as one line of JSON, which [`from_record`](Self::from_record) reads.
    /// It has the seed, and fails, as [`record`](Self::record) does.
    pub fn to_json(&self) -> Result<String, Error> {
        Record::new(self.clone())?.to_json()
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.require_known_game().map_err(ser::Error::custom)?;
        let conceded = self.game.concessions().into_iter();
        let conceded =
            conceded.map(|Concession { reason, player, after }| Conceded { reason, player, after });
        let fields = Fields {
            format: FORMAT.into(),
            version: VERSION,
            spec: self.game.full_spec(),
            position: Some(self.game.start_position()),
            seed: self.has_seed().then(|| self.game.seed().to_string()),
            tags: Tags(self.tags.clone()),
            moves: Moves(self.game.history().map(|ply| ply.mv.to_string()).collect()),
            result: Some(self.result()),
            concessions: Some(conceded.collect()),
            annotations: Some(Annotations::of(&self.notes)),
        };
        fields.serialize(serializer)
    }
}

/// Replays and checks every move.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let nowhere = Place::default();
        (deserializer.deserialize_struct("Record", &FIELDS, AnyVersion)?)
            .into_draft(nowhere, |text| Ok(nowhere.mark(text)))
            .and_then(|draft| draft.load(None))
            .map_err(|error| de::Error::custom(error.message()))
    }
}

/// As its [`Record`], so an unfinished game with dice leaves out its seed.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::new(self.clone()).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

/// From a [`Record`], whose tags and notes are dropped.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer).map(Record::into_game)
    }
}

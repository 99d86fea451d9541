//! The serde form of a record, and JSON.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;

use super::draft::{Draft, Located, Place, VERSION, Word, unknown_version};
use super::limits::{MAX_MOVES, MAX_TAGS, too_many_moves};
use super::tags::{self, Own};
use super::{Record, score};
use crate::dynamic::Game;
use crate::error::{Error, ParseError};
use crate::language::Quoted;

const FORMAT: &str = "deskovky";

/// The fields of a record. `T` is text, or raw JSON that still knows where it stands.
///
/// Every field is always written, as formats such as bincode need. The seed is text because many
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
}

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
                return Err(de::Error::custom(too_many_moves(Place::default()).message()));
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
            return Err(format.expected(format_args!("the format {FORMAT:?}")));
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
        for mv in self.moves.0 {
            draft.add_word(Word { written: locate(mv)?, number: None })?;
        }
        draft.closing = Some(self.result.map_or(Ok(start.mark(score::UNFINISHED)), locate)?);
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
    if let Some(version) = head.version.filter(|&version| version != u64::from(VERSION)) {
        return Err(unknown_version(start, version));
    }
    // Values mostly come in order, so counting on from the last keeps the whole linear.
    let mut last = (0, start);
    let fields: Fields<&RawValue> = serde_json::from_str(text).map_err(misread)?;
    fields.into_draft(start, |raw| {
        let raw = raw.get();
        let offset = raw.as_ptr().addr() - text.as_ptr().addr();
        let (from, place) = if last.0 <= offset { last } else { (0, start) };
        last = (offset, place.after(&text[from..offset]));
        match serde_json::from_str::<String>(raw) {
            Ok(value) => Ok(last.1.after("\"").mark(value)),
            Err(_) if raw.bytes().all(|byte| byte.is_ascii_digit()) => Ok(last.1.mark(raw)),
            Err(_) => Err(last.1.error(format_args!("expected a string, found {}", Quoted(raw)))),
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
    start.after(&text[..end]).error(format_args!("bad JSON: {why}"))
}

impl Record {
    /// The record as one line of JSON, with the same content as the text record.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string(self).expect("a record is strings and one number");
        // JSON lets some characters stand raw that a terminal would obey.
        let mut safe = String::with_capacity(json.len());
        for c in json.chars() {
            if tags::is_unseen(c) {
                safe += &format!("\\u{:04x}", u32::from(c));
            } else {
                safe.push(c);
            }
        }
        safe
    }
}

impl Game {
    /// The game's record as one line of JSON, which [`from_record`](Self::from_record) reads.
    /// Fails as [`Record::new`] does.
    pub fn to_json(&self) -> Result<String, Error> {
        Ok(Record::new(self.clone())?.to_json())
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = Fields {
            format: FORMAT.into(),
            version: VERSION,
            spec: self.game.full_spec(),
            position: Some(self.game.start_position()),
            seed: self.has_seed.then(|| self.game.seed().to_string()),
            tags: Tags(self.tags.clone()),
            moves: Moves(self.game.history().map(|ply| ply.mv.to_string()).collect()),
            result: Some(self.result()),
        };
        fields.serialize(serializer)
    }
}

/// Replays and checks every move.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let nowhere = Place::default();
        (Fields::<String>::deserialize(deserializer)?)
            .into_draft(nowhere, |text| Ok(nowhere.mark(text)))
            .and_then(|draft| draft.replay(None))
            .map_err(|error| de::Error::custom(error.message()))
    }
}

/// As its [`Record`].
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::new(self.clone()).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

/// From a [`Record`], whose tags are dropped.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer).map(Record::into_game)
    }
}

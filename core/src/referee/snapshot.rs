//! A whole referee as JSON. Every released version must keep loading.
//!
//! A snapshot holds what the referee was made from and every request since. Restoring checks and
//! carries out each of them again. The bots' answers are among them, so no search is repeated.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use serde::{Deserialize, Serialize};

use super::seat::Seat;
use super::state::{Referee, RefereeOptions, Request};
use crate::error::Error;
use crate::records::Record;

const FORMAT: &str = "deskovky-referee";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot<'a> {
    format: Cow<'a, str>,
    version: u32,
    language: Cow<'a, str>,
    seats: Cow<'a, [Seat]>,
    real_dice: bool,
    friendly: bool,
    record: Record,
    requests: Vec<Cow<'a, Request>>,
}

/// Saving.
impl Referee {
    /// Text from which [`restore`](Self::restore) makes an equal referee, with its revisions, its
    /// open offer and its dice. It tells the future throws, so keep it from the players.
    pub fn snapshot(&self) -> String {
        let mut record = self.start.0.clone();
        record.keep_seed();
        let RefereeOptions { ref seats, real_dice, friendly } = self.options;
        let snapshot = Snapshot {
            format: FORMAT.into(),
            version: VERSION,
            language: self.language().tag().into(),
            seats: seats.into(),
            real_dice,
            friendly,
            record,
            requests: self.log.iter().map(|revision| Cow::Borrowed(&revision.request)).collect(),
        };
        serde_json::to_string(&snapshot).expect("plain data always has a JSON form")
    }

    /// Reads what [`snapshot`](Self::snapshot) wrote, in this release or an earlier one.
    pub fn restore(snapshot: &str) -> Result<Self, Error> {
        /// A later version may have other fields, so these are read first.
        #[derive(Deserialize)]
        struct Head {
            format: String,
            version: u32,
        }
        let Head { format, version } = serde_json::from_str(snapshot).map_err(damaged)?;
        if (&*format, version) != (FORMAT, VERSION) {
            return Err(damaged(format_args!(
                "it is {format:.40} {version}, not {FORMAT} {VERSION}"
            )));
        }
        let Snapshot { language, seats, real_dice, friendly, record, requests, .. } =
            serde_json::from_str(snapshot).map_err(damaged)?;
        if !record.has_seed() {
            return Err(damaged("its record has no seed"));
        }
        let options = RefereeOptions { seats: seats.into(), real_dice, friendly };
        let mut referee = Self::from_record(record, &options).map_err(damaged)?;
        for (revision, request) in (1_u64..).zip(requests) {
            let refused = |error| damaged(format_args!("revision {revision}: {error}"));
            referee.apply(request.into_owned()).map_err(refused)?;
        }
        referee.set_language(language.parse().map_err(damaged)?);
        Ok(referee)
    }
}

fn damaged(why: impl Display) -> Error {
    let why: String = format!("{why}").chars().filter(|c| !c.is_control()).take(300).collect();
    Error::InvalidArgument(format!("this release cannot read the snapshot of a referee: {why}"))
}

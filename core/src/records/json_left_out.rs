//! What stands in for `json` in a build without `serde`.

use super::draft::{Draft, Place};
use crate::error::ParseError;
use crate::language::RecordFault;

pub(super) fn read(_: &str, start: Place) -> Result<Draft, ParseError> {
    Err(start.error(RecordFault::JsonLeftOut))
}

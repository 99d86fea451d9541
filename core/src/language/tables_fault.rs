//! What can stand in the way of Mill's tables, as data.
#![cfg_attr(not(feature = "tables"), expect(dead_code, reason = "only the tables have faults"))]

use alloc::format;
use alloc::string::String;

/// A first `String` names a file or a folder, and a second is the system's reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TablesFault {
    File(String, Flaw),
    CannotRead(String, String),
    CannotWrite(String, String),
    NoTables(String),
    /// Another build holds the folder.
    Busy(String),
    /// In bytes. The system may refuse without saying what is free.
    Memory {
        need: u64,
        free: Option<u64>,
    },
    Disk {
        need: u64,
        free: u64,
    },
    /// With the system's reason.
    NoThreads(String),
    /// With the game's spec.
    Unsolved(String),
    EarlySlides,
}

/// What is wrong with a table's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Missing,
    NotATable,
    NoHeader,
    Version {
        found: u32,
        known: u32,
    },
    Length {
        found: u64,
        expected: u64,
    },
    Header,
    Index,
    Block(usize),
    /// With the name that it should have.
    Misnamed(String),
    OtherRules {
        theirs: String,
        ours: String,
    },
    /// With a position whose value does not follow from its successors.
    WrongAt(String),
}

/// Bytes as `900 MB` or `2.5 GB`, with the language's decimal mark.
pub(super) fn size(bytes: u64, mark: char) -> String {
    match bytes / 100_000_000 {
        ..10 => format!("{} MB", bytes.div_ceil(1_000_000)),
        tenths => format!("{}{mark}{} GB", tenths / 10, tenths % 10),
    }
}

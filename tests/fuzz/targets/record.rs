#![no_main]

use deskovky::{Record, read_records};
use deskovky_fuzz::{check_error, check_record};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Every game takes a byte at least, so a reader that makes no progress fails here.
    let games: Vec<_> = read_records(data, None).unwrap().take(data.len() + 1).collect();
    assert!(games.len() <= data.len());
    games.iter().for_each(|game| game.as_ref().map_or_else(check_error, check_record));
    assert_eq!(Record::parse(data, None).is_ok(), matches!(games[..], [Ok(_)]));
});

//! A harmed table gives an error or the right verdicts, and a forged one never a crash.
//!
//! Random bytes would hardly pass a checksum. So the input is also read as edits to a good file,
//! which is tried as it is and then with its checksums made to fit.
#![no_main]

use std::sync::LazyLock;

use deskovky::{Error, Game, Tables, TablesOptions, Verdict};

const SPEC: &str = "nine-mens-morris(fly_at=0)";
const POSITIONS: [&str; 3] = [
    "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0",
    "WWW/.../.../B.B.../.B./.../.B. w 0 0 x - - 0",
    ".../.../.../....../.../.../... w 9 9 - - - 0",
];
const HEADER: usize = 48;

static GOOD: LazyLock<(Vec<u8>, Vec<Option<Verdict>>)> = LazyLock::new(|| {
    let mut options = TablesOptions::default();
    options.up_to = Some(3);
    let bytes = Tables::build(SPEC, &options).unwrap().to_bytes().unwrap();
    let verdicts = verdicts(&bytes).unwrap();
    (bytes, verdicts)
});

fn verdicts(bytes: &[u8]) -> Result<Vec<Option<Verdict>>, Error> {
    let tables = Tables::from_bytes(bytes)?;
    POSITIONS.iter().map(|text| tables.probe(&Game::setup(SPEC).position(text).start()?)).collect()
}

/// Makes the checksums fit, from the inside out, as far as the lengths allow.
fn seal(bytes: &mut [u8]) -> Option<()> {
    let table_len = u64::from_le_bytes(*bytes.get(24..)?.first_chunk()?);
    let (header, rest) = bytes.split_at_mut_checked(HEADER)?;
    let index_len = (table_len.div_ceil(1 << 15) * 8).min(rest.len() as u64);
    let (index, blocks) = rest.split_at_mut(index_len as usize);
    let mut blocks = &*blocks;
    for entry in index.chunks_exact_mut(8) {
        let len = u32::from_le_bytes(*entry.first_chunk()?) as usize;
        let block = blocks.split_off(..len.min(blocks.len()))?;
        entry[4..].copy_from_slice(&crc32fast::hash(block).to_le_bytes());
    }
    header[40..44].copy_from_slice(&crc32fast::hash(index).to_le_bytes());
    let checksum = crc32fast::hash(&header[..44]);
    header[44..].copy_from_slice(&checksum.to_le_bytes());
    Some(())
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _ = verdicts(input);

    let mut bytes = GOOD.0.clone();
    for &[kind, low, high, value] in input.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % bytes.len().max(1);
        match kind % 8 {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, value),
            2..=4 => bytes.get_mut(at).into_iter().for_each(|byte| *byte = value),
            // The header and the index are where a byte matters most.
            _ => bytes.get_mut(at % 160).into_iter().for_each(|byte| *byte = value),
        }
    }
    match verdicts(&bytes) {
        Ok(found) => assert_eq!(found, GOOD.1),
        Err(error) => assert!(matches!(error, Error::Tables(_))),
    }
    seal(&mut bytes);
    let _ = verdicts(&bytes);
});

//! The first bytes of a table's file. `docs/formats.md` lays them out.

use super::label::Label;
use super::ruleset::Ruleset;
use crate::language::Flaw;
use crate::mill::{Options, RemoveFromMills};
use crate::traits::Configure;

const MAGIC: &[u8; 8] = b"DSKTABLE";
const VERSION: u32 = 1;

/// Where the game is named. Mill is 0.
const GAME: usize = 18;
const SHEEPFOLD: u8 = 1;

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub rules: Ruleset,
    pub label: Label,
    /// The bytes of the table, unpacked.
    pub table_len: u64,
    pub file_len: u64,
    pub index_checksum: u32,
}

impl Header {
    pub const LEN: usize = 48;

    pub fn to_bytes(self) -> [u8; Self::LEN] {
        let mut bytes = [0; Self::LEN];
        bytes[..8].copy_from_slice(MAGIC);
        bytes[8..12].copy_from_slice(&VERSION.to_le_bytes());
        match self.rules {
            Ruleset::Mill(options) => bytes[12..18].copy_from_slice(&bytes_of_mill(options)),
            Ruleset::Sheepfold => bytes[GAME] = SHEEPFOLD,
        }
        bytes[20..24].copy_from_slice(&self.label.0);
        bytes[24..32].copy_from_slice(&self.table_len.to_le_bytes());
        bytes[32..40].copy_from_slice(&self.file_len.to_le_bytes());
        bytes[40..44].copy_from_slice(&self.index_checksum.to_le_bytes());
        let checksum = crc32fast::hash(&bytes[..44]);
        bytes[44..].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    /// Reads the start of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Flaw> {
        if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            return Err(Flaw::NotATable);
        }
        let bytes: &[u8; Self::LEN] = bytes.first_chunk().ok_or(Flaw::NoHeader)?;
        let version = u32::from_le_bytes(field(bytes, 8));
        if version != VERSION {
            return Err(Flaw::Version { found: version, known: VERSION });
        }
        let header = Self::decode(bytes).filter(|header| header.to_bytes() == *bytes);
        header.ok_or(Flaw::Header)
    }

    fn decode(bytes: &[u8; Self::LEN]) -> Option<Self> {
        let rules = match bytes[GAME] {
            SHEEPFOLD => Ruleset::Sheepfold,
            _ => Ruleset::Mill(mill_of_bytes(field(bytes, 12))?),
        };
        Some(Self {
            rules,
            label: Some(Label(field(bytes, 20))).filter(|label| rules.labels().contains(label))?,
            table_len: u64::from_le_bytes(field(bytes, 24)),
            file_len: u64::from_le_bytes(field(bytes, 32)),
            index_checksum: u32::from_le_bytes(field(bytes, 40)),
        })
    }
}

fn bytes_of_mill(options: Options) -> [u8; 6] {
    let Options { men, fly_at, reform_delay, diagonals, early_slides, .. } = options;
    let if_all = options.remove_from_mills == RemoveFromMills::IfAll;
    let [a, b, c, d] = [reform_delay, if_all, diagonals, early_slides].map(u8::from);
    [men, fly_at, a, b, c, d]
}

fn mill_of_bytes([men, fly_at, switches @ ..]: [u8; 6]) -> Option<Options> {
    let [reform_delay, if_all, diagonals, early_slides] = switches.map(|switch| switch != 0);
    let remove_from_mills = if if_all { RemoveFromMills::IfAll } else { RemoveFromMills::Never };
    let options = Options {
        men,
        fly_at,
        reform_delay,
        remove_from_mills,
        diagonals,
        early_slides,
        ..Options::default()
    };
    options.validate().is_ok().then_some(options)
}

fn field<const N: usize>(bytes: &[u8; Header::LEN], start: usize) -> [u8; N] {
    core::array::from_fn(|index| bytes[start + index])
}

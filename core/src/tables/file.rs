//! One table, packed: a header, an index, and blocks that can be read one by one.
//!
//! The header has a checksum of itself and of the index, and the index one of each block. No byte
//! is used before its checksum has passed, and no length is believed that the file could not hold.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempPath;

use super::cell::{BLOCK, Cell};
use super::header::Header;
use super::label::Label;
use super::memory::allocate;
use super::parallel::{self, no_tools};
use super::progress::Progress;
use super::ruleset::Ruleset;
use crate::error::Error;
use crate::language::{Flaw, TablesFault};

/// A block's entry in the index: its packed length and its checksum.
const ENTRY: usize = 8;

pub(super) struct TableFile {
    pub header: Header,
    place: Place,
    /// Read on first use, so that opening a folder costs one small read a file.
    index: OnceLock<Vec<Block>>,
}

enum Place {
    Disk(PathBuf),
    Memory(Vec<u8>),
}

struct Block {
    start: u64,
    len: usize,
    checksum: u32,
}

/// A table that is to be written. It need not lie in memory in one piece.
pub(super) struct Cells<'a, C: Cell> {
    pub len: usize,
    pub get: &'a (dyn Fn(Range<usize>) -> Cow<'a, [C]> + Sync),
}

/// Writing.
impl TableFile {
    /// Packs a table into `folder`, or into memory.
    pub fn create<C: Cell>(
        rules: Ruleset,
        label: Label,
        cells: Cells<'_, C>,
        folder: Option<&Path>,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let pack = |cells: &[C]| {
            let mut bytes = [0; BLOCK];
            C::write(cells, &mut bytes[..size_of_val(cells)]);
            lz4_flex::compress(&bytes[..size_of_val(cells)]).as_slice().to_vec()
        };
        let blocks: Vec<Vec<u8>> =
            parallel::map((0..cells.len).step_by(C::PER_BLOCK), no_tools, |(), start| {
                progress
                    .go_on()
                    .map(|()| pack(&(cells.get)(start..cells.len.min(start + C::PER_BLOCK))))
            })?;
        let entries = blocks.iter().flat_map(|block| [block.len() as u32, crc32fast::hash(block)]);
        let index: Vec<u8> = entries.flat_map(u32::to_le_bytes).collect();
        let packed: u64 = blocks.iter().map(|block| block.len() as u64).sum();
        let header = Header {
            rules,
            label,
            table_len: cells.len as u64 * size_of::<C>() as u64,
            file_len: (Header::LEN + index.len()) as u64 + packed,
            index_checksum: crc32fast::hash(&index),
        };
        let pieces: Vec<Vec<u8>> =
            [header.to_bytes().into(), index].into_iter().chain(blocks).collect();
        let place = match folder {
            None => Place::Memory(pieces.concat()),
            Some(folder) => {
                let path = folder.join(label.file_name());
                save(&path, &pieces).map_err(|why| cannot_write(&path, why))?;
                Place::Disk(path)
            }
        };
        Ok(Self { header, place, index: OnceLock::new() })
    }
}

/// The file gets its name only when it is whole and on the disk. Until then it has a fixed one, so
/// that the next build writes over what a killed one has left.
fn save(path: &Path, pieces: &[Vec<u8>]) -> io::Result<()> {
    let unfinished = TempPath::try_from_path(path.with_extension("unfinished"))?;
    let mut file = BufWriter::with_capacity(1 << 20, File::create(&unfinished)?);
    pieces.iter().try_for_each(|piece| file.write_all(piece))?;
    file.into_inner()?.sync_all()?;
    Ok(unfinished.persist(path)?)
}

/// Reading.
impl TableFile {
    /// Checks a file's header, its length and its name.
    pub fn open(path: PathBuf) -> Result<Self, Error> {
        let read_start = || {
            // Opening a pipe would wait for ever.
            let about = fs::metadata(&path)?;
            let mut start = Vec::new();
            if about.is_file() {
                File::open(&path)?.take(Header::LEN as u64).read_to_end(&mut start)?;
            }
            Ok((start, about.len()))
        };
        let (start, len) = read_start().map_err(|why| cannot_read(&path, why))?;
        let header =
            Header::from_bytes(&start).map_err(|flaw| TablesFault::File(shown(&path), flaw))?;
        let is_misnamed = !path.ends_with(header.label.file_name());
        let file = Self { header, place: Place::Disk(path), index: OnceLock::new() };
        if is_misnamed {
            return Err(file.flaw(Flaw::Misnamed(header.label.file_name())));
        }
        file.check_len(len)
    }

    /// Takes the first file off several that are laid end to end.
    pub fn take_from(bytes: &mut &[u8]) -> Result<Self, Error> {
        let header =
            Header::from_bytes(bytes).map_err(|flaw| TablesFault::File("<bytes>".into(), flaw))?;
        let (own, rest) = bytes.split_at(header.file_len.min(bytes.len() as u64) as usize);
        *bytes = rest;
        let file = Self { header, place: Place::Memory(own.into()), index: OnceLock::new() };
        file.check_len(own.len() as u64)
    }

    fn check_len(self, len: u64) -> Result<Self, Error> {
        let expected = self.header.file_len;
        if len != expected {
            return Err(self.flaw(Flaw::Length { found: len, expected }));
        }
        match Header::LEN as u64 + self.index_len() <= len {
            true => Ok(self),
            false => Err(self.flaw(Flaw::Header)),
        }
    }

    fn index_len(&self) -> u64 {
        self.header.table_len.div_ceil(BLOCK as u64) * ENTRY as u64
    }

    /// Fails unless the table has this many cells.
    pub fn expect<C: Cell>(&self, cells: usize) -> Result<(), Error> {
        match self.header.table_len == cells as u64 * size_of::<C>() as u64 {
            true => Ok(()),
            false => Err(self.flaw(Flaw::Header)),
        }
    }

    /// Fills `cells` with one block, which must be as long.
    pub fn read_block<C: Cell>(&self, number: usize, cells: &mut [C]) -> Result<(), Error> {
        let bytes = &mut [0; BLOCK][..size_of_val(cells)];
        if lz4_flex::decompress_into(&self.packed(number)?, bytes).ok() != Some(bytes.len()) {
            return Err(self.flaw(Flaw::Block(number)));
        }
        C::read(bytes, cells);
        Ok(())
    }

    /// Some of the cells, from the blocks that hold them.
    pub fn read_cells<C: Cell>(&self, wanted: Range<usize>) -> Result<Vec<C>, Error> {
        let len = (self.header.table_len / size_of::<C>() as u64) as usize;
        if wanted.end > len {
            return Err(self.flaw(Flaw::Index));
        }
        let first = wanted.start / C::PER_BLOCK;
        let (start, end) = (first * C::PER_BLOCK, wanted.end.next_multiple_of(C::PER_BLOCK));
        let mut cells = allocate(end.min(len) - start)?;
        for (number, block) in (first..).zip(cells.chunks_mut(C::PER_BLOCK)) {
            self.read_block(number, block)?;
        }
        cells.truncate(wanted.end - start);
        cells.drain(..wanted.start - start);
        Ok(cells)
    }

    /// Tests every checksum, for as long as `go_on` does not fail.
    pub fn check(&self, go_on: &dyn Fn() -> Result<(), Error>) -> Result<(), Error> {
        (0..self.index()?.len()).try_for_each(|it| go_on().and_then(|()| self.packed(it).map(drop)))
    }

    /// The bytes of a block, once its checksum has passed.
    fn packed(&self, number: usize) -> Result<Cow<'_, [u8]>, Error> {
        let damaged = || self.flaw(Flaw::Block(number));
        let block = self.index()?.get(number).ok_or_else(damaged)?;
        let packed = self.bytes(block.start, block.len)?;
        if crc32fast::hash(&packed) == block.checksum { Ok(packed) } else { Err(damaged()) }
    }

    pub fn whole(&self) -> Result<Cow<'_, [u8]>, Error> {
        self.bytes(0, self.header.file_len as usize)
    }

    fn index(&self) -> Result<&[Block], Error> {
        if let Some(index) = self.index.get() {
            return Ok(index);
        }
        let entries = self.bytes(Header::LEN as u64, self.index_len() as usize)?;
        let (mut index, mut start) = (Vec::new(), (Header::LEN + entries.len()) as u64);
        for &[a, b, c, d, e, f, g, h] in entries.as_chunks::<ENTRY>().0 {
            let len = u32::from_le_bytes([a, b, c, d]);
            index.push(Block {
                start,
                len: len as usize,
                checksum: u32::from_le_bytes([e, f, g, h]),
            });
            start = start.saturating_add(len.into());
        }
        if crc32fast::hash(&entries) != self.header.index_checksum || start != self.header.file_len
        {
            return Err(self.flaw(Flaw::Index));
        }
        Ok(self.index.get_or_init(|| index))
    }

    /// Bytes that lie within the header's `file_len`. No file is kept open, as there are many.
    fn bytes(&self, start: u64, len: usize) -> Result<Cow<'_, [u8]>, Error> {
        let path = match &self.place {
            Place::Memory(bytes) => return Ok(bytes[start as usize..][..len].into()),
            Place::Disk(path) => path,
        };
        let read = || {
            let (mut file, mut bytes) = (File::open(path)?, vec![0; len]);
            file.seek(SeekFrom::Start(start))?;
            file.read_exact(&mut bytes).map(|()| bytes.into())
        };
        read().map_err(|why| cannot_read(path, why))
    }

    #[cold]
    pub fn flaw(&self, flaw: Flaw) -> Error {
        let name = match &self.place {
            Place::Disk(path) => shown(path),
            Place::Memory(_) => self.header.label.file_name(),
        };
        TablesFault::File(name, flaw).into()
    }
}

pub(super) fn shown(path: &Path) -> String {
    path.display().to_string()
}

#[cold]
pub(super) fn cannot_read(path: &Path, cause: io::Error) -> Error {
    TablesFault::CannotRead(shown(path), cause.to_string()).into()
}

#[cold]
pub(super) fn cannot_write(path: &Path, cause: io::Error) -> Error {
    TablesFault::CannotWrite(shown(path), cause.to_string()).into()
}

//! The files of one set of rules, and which of them are damaged.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cell::Cell;
use super::file::{Cells, TableFile};
use super::folder::Found;
use super::label::Label;
use super::progress::Progress;
use super::ruleset::Ruleset;
use crate::error::Error;
use crate::language::{Flaw, TablesFault};
use crate::values::CancelToken;

pub(super) struct Files {
    pub rules: Ruleset,
    /// None if they are in memory.
    pub folder: Option<PathBuf>,
    files: BTreeMap<Label, TableFile>,
    /// What is wrong with each table that could not be opened or read.
    damaged: Mutex<BTreeMap<Label, Error>>,
}

impl Files {
    /// Fails if a file is for other rules.
    pub fn new(rules: Ruleset, Found { folder, files, damaged }: Found) -> Result<Self, Error> {
        if let Some(file) = files.iter().find(|file| file.header.rules != rules) {
            let (theirs, ours) = (file.header.rules.spec(), rules.spec());
            return Err(file.flaw(Flaw::OtherRules { theirs, ours }));
        }
        let mut all = Self { rules, folder, files: BTreeMap::new(), damaged: Mutex::new(damaged) };
        all.files.extend(files.into_iter().map(|file| (file.header.label, file)));
        Ok(all)
    }

    pub fn has(&self, table: impl Into<Label>) -> bool {
        self.files.contains_key(&table.into())
    }

    pub fn add<C: Cell>(
        &mut self,
        table: impl Into<Label>,
        cells: &[C],
        progress: &Progress,
    ) -> Result<(), Error> {
        let get = &|block: Range<usize>| cells[block].into();
        self.add_in_blocks(table.into(), Cells { len: cells.len(), get }, progress)
    }

    pub fn add_in_blocks<C: Cell>(
        &mut self,
        label: Label,
        cells: Cells<'_, C>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let file = TableFile::create(self.rules, label, cells, self.folder.as_deref(), progress)?;
        self.damaged().remove(&label);
        self.files.insert(label, file);
        Ok(())
    }

    /// Tests every checksum of a table, if it is there, and leaves it out if one fails.
    pub fn drop_if_damaged(&mut self, label: Label, cancel: &CancelToken) -> Result<(), Error> {
        let go_on = || if cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) };
        match self.files.get(&label).map(|file| file.check(&go_on)) {
            None | Some(Ok(())) => {}
            Some(Err(Error::Cancelled)) => return Err(Error::Cancelled),
            Some(Err(_)) => drop(self.files.remove(&label)),
        }
        Ok(())
    }

    pub fn damaged(&self) -> MutexGuard<'_, BTreeMap<Label, Error>> {
        self.damaged.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads from a table's file. One that has failed once is not tried again, as a search would
    /// ask for it at every node.
    pub fn read<T>(
        &self,
        table: impl Into<Label>,
        read: impl FnOnce(&TableFile) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let label = table.into();
        if let Some(error) = self.damaged().get(&label) {
            return Err(error.clone());
        }
        read(self.files.get(&label).ok_or_else(|| self.flaw(label, Flaw::Missing))?).inspect_err(
            |error| {
                if *error != Error::Cancelled {
                    self.damaged().insert(label, error.clone());
                }
            },
        )
    }

    #[cold]
    pub fn flaw(&self, table: impl Into<Label>, flaw: Flaw) -> Error {
        let label = table.into();
        match self.files.get(&label) {
            Some(file) => file.flaw(flaw),
            None => TablesFault::File(label.file_name(), flaw).into(),
        }
    }

    /// All of them, laid end to end.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.files.values().try_fold(Vec::new(), |mut bytes, file| {
            bytes.extend_from_slice(&file.whole()?);
            Ok(bytes)
        })
    }
}

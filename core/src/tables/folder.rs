//! Finding the tables in a folder, and keeping two builds apart.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fs4::{FileExt, TryLockError};

use super::file::{TableFile, cannot_read, cannot_write, shown};
use super::label::Label;
use super::ruleset::Ruleset;
use crate::error::Error;
use crate::language::TablesFault;

/// The tables that were found in one place.
#[derive(Default)]
pub(super) struct Found {
    /// None if they are in memory.
    pub folder: Option<PathBuf>,
    pub files: Vec<TableFile>,
    /// What is wrong with those that could not be opened.
    pub damaged: BTreeMap<Label, Error>,
}

impl Found {
    /// Looks only at files with the name of a table. A folder that is not there has none.
    pub fn in_folder(folder: &Path) -> Result<Self, Error> {
        // Files are read long after a call, when the working directory may be another.
        let folder = std::path::absolute(folder).map_err(|why| cannot_read(folder, why))?;
        let list = || fs::read_dir(&folder)?.map(|entry| Ok(entry?.file_name())).collect();
        let names: HashSet<OsString> = match list() {
            Err::<_, io::Error>(why) if why.kind() == io::ErrorKind::NotFound => HashSet::new(),
            listed => listed.map_err(|why| cannot_read(&folder, why))?,
        };
        let (mut files, mut damaged) = (Vec::new(), BTreeMap::new());
        for label in Ruleset::all_labels().filter(|it| names.contains(OsStr::new(&it.file_name())))
        {
            match TableFile::open(folder.join(label.file_name())) {
                Ok(file) => files.push(file),
                Err(error) => drop(damaged.insert(label, error)),
            }
        }
        Ok(Self { folder: Some(folder), files, damaged })
    }
}

/// Makes the folder, and keeps other builds out of it for as long as the result lives. The system
/// lifts the lock when a process is killed.
pub(super) fn lock(folder: &Path) -> Result<File, Error> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
    let file = file.map_err(|why| cannot_write(folder, why))?;
    match FileExt::try_lock(&file) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(TablesFault::Busy(shown(folder)).into()),
        Err(TryLockError::Error(why)) => Err(cannot_write(folder, why)),
    }
}

//! Planning a build, and starting it once the machine has room.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::files::Files;
use super::folder::{Found, lock};
use super::handle::{Solved, Tables};
use super::label::Label;
use super::options::TablesOptions;
use super::resources::TableSizes;
use super::ruleset::Ruleset;
use super::{mill, sheepfold};
use crate::error::Error;

/// A build that has not begun.
pub(crate) struct Build<'a> {
    files: Files,
    plan: Plan,
    options: &'a TablesOptions,
}

/// The tables that are asked for, in the order of their making.
enum Plan {
    Mill(crate::mill::Options, Vec<mill::Part>),
    Sheepfold(Vec<sheepfold::Wave>),
}

impl<'a> Build<'a> {
    /// Changes nothing on the disk.
    pub fn plan(rules: Ruleset, options: &'a TablesOptions) -> Result<Self, Error> {
        let plan = match rules {
            Ruleset::Mill(rules) => Plan::Mill(rules, mill::Part::plan(rules, options.up_to)?),
            Ruleset::Sheepfold => Plan::Sheepfold(sheepfold::Wave::plan(options.up_to)?),
        };
        let found = options.folder.as_deref().map(Found::in_folder).transpose()?;
        Ok(Self { files: Files::new(rules, found.unwrap_or_default())?, plan, options })
    }

    fn labels(&self) -> Vec<Label> {
        match &self.plan {
            Plan::Mill(_, parts) => parts.iter().copied().map(Label::from).collect(),
            Plan::Sheepfold(waves) => waves.iter().copied().map(Label::from).collect(),
        }
    }

    fn missing<T: Copy + Into<Label>>(&self, tables: &[T]) -> Vec<T> {
        tables.iter().copied().filter(|&table| !self.files.has(table)).collect()
    }

    fn is_done(&self) -> bool {
        self.missing(&self.labels()).is_empty()
    }

    pub fn sizes(&self) -> TableSizes {
        let need = match &self.plan {
            _ if self.is_done() => return TableSizes::default(),
            Plan::Mill(rules, parts) => mill::sizes(*rules, parts, &self.missing(parts)),
            Plan::Sheepfold(waves) => sheepfold::sizes(&self.missing(waves), self.options),
        };
        TableSizes::of(need, self.files.folder.is_some())
    }

    pub fn run(mut self, report: &mut dyn FnMut(u64, u64)) -> Result<Tables, Error> {
        for label in self.labels() {
            self.files.drop_if_damaged(label, &self.options.cancel)?;
        }
        let folder = self.files.folder.as_deref().filter(|_| !self.is_done());
        self.sizes().check(folder)?;
        let _lock = folder.map(lock).transpose()?;
        Ok(Tables(Arc::new(match &self.plan {
            Plan::Mill(rules, parts) => {
                let missing = self.missing(parts);
                let store = mill::Store::new(*rules, self.files);
                Solved::Mill(store.build(&missing, self.options, report)?.into())
            }
            Plan::Sheepfold(waves) => {
                let missing = self.missing(waves);
                let store = sheepfold::Store::new(self.files);
                Solved::Sheepfold(store.build(&missing, self.options, report)?.into())
            }
        })))
    }
}

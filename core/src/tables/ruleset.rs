//! The rules that a set of tables is for.

use alloc::string::String;
use alloc::vec::Vec;

use super::label::Label;
use super::mill::{MOST_MEN, Part, without_draw_rules};
use super::sheepfold::Wave;
use crate::traits::Configure;
use crate::{mill, sheepfold};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ruleset {
    /// The two draw rules, which tables ignore, are at their defaults.
    Mill(mill::Options),
    /// No option changes a proved win. Where wolves may not miss a jump, they only lose moves.
    Sheepfold,
}

impl Ruleset {
    pub fn of_mill(options: mill::Options) -> Self {
        Self::Mill(without_draw_rules(options))
    }

    pub fn spec(self) -> String {
        match self {
            Self::Mill(options) => options.spec(false),
            Self::Sheepfold => sheepfold::Options::default().spec(false),
        }
    }

    /// Every table that these rules can have.
    pub(super) fn labels(self) -> Vec<Label> {
        match self {
            Self::Mill(options) => Part::all(options.men).map(Label::from).collect(),
            Self::Sheepfold => Wave::all().map(Label::from).collect(),
        }
    }

    /// Every table that any rules can have.
    pub(super) fn all_labels() -> impl Iterator<Item = Label> {
        Part::all(MOST_MEN).map(Label::from).chain(Self::Sheepfold.labels())
    }
}

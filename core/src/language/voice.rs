//! How one game speaks: its language and its players' names.

use alloc::string::String;
use alloc::sync::Arc;

use super::{Language, Message, Role};

/// The default is English, with the games' own names for the players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Voice {
    pub language: Language,
    /// By player. An empty name leaves the role's own.
    pub names: Option<Arc<[String]>>,
}

impl Voice {
    pub fn of(language: Language) -> Self {
        Self { language, names: None }
    }

    pub fn say(&self, message: &Message) -> String {
        (self.language.wording().say)(message, self)
    }

    pub fn name(&self, role: Role) -> &str {
        let own = self.names.as_ref().and_then(|names| names.get(role.player()));
        own.filter(|name| !name.is_empty()).map_or(self.role(role), String::as_str)
    }

    /// What the language calls a role, whoever plays it.
    pub fn role(&self, role: Role) -> &'static str {
        (self.language.wording().role)(role)
    }

    /// The letter of a role's pieces on a board of text, or of the pieces that are nobody's.
    pub fn letter(&self, role: Option<Role>) -> char {
        let initial = role.and_then(|role| self.role(role).chars().next());
        initial.unwrap_or(self.language.wording().predator_letter)
    }

    pub fn den_letter(&self) -> char {
        self.language.wording().den_letter
    }
}

//! A game's players: their language, their names, and giving up.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::catalogue::each;
use super::game::Game;
use crate::error::Error;
use crate::history::Concession;
use crate::language::{Fault, Language, Message, Quoted, Role, Voice};
use crate::traits::Describe;

const LONGEST_NAME: usize = 255;

/// What players read. None of it changes codes, specs, position text or records.
impl Game {
    /// The language of the game's sentences, labels and pictures. It is English unless set.
    pub fn language(&self) -> Language {
        self.voice().language
    }

    /// Sets the language.
    ///
    /// ```
    /// use deskovky::{Game, Language};
    ///
    /// let mut game = Game::new("mill")?;
    /// game.set_language(Language::Czech);
    /// game.set_names(&["Sovy", "Lišky"])?;
    /// game.play("d2")?;
    /// assert_eq!(game.last_events()[0].text, "Sovy: nová figurka na d2.");
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn set_language(&mut self, language: Language) {
        self.voice_mut().language = language;
    }

    /// What sentences and pictures call each player: the name that was set, or else the game's
    /// own in its language.
    pub fn names(&self) -> Vec<&str> {
        self.roles().iter().map(|&role| self.voice().name(role)).collect()
    }

    /// Names each player. An empty name, or an empty list, brings back the game's own.
    ///
    /// A name has at most 255 characters. Sentences go to terminals as they are, so a name with a
    /// control character, a line break or a change of writing direction is refused.
    pub fn set_names(&mut self, names: &[impl AsRef<str>]) -> Result<(), Error> {
        let (players, given) = (self.players(), names.len());
        if given != players && given != 0 {
            let message =
                format!("names must have one name for each of {players} players, not {given}");
            return Err(Error::InvalidArgument(message));
        }
        if let Some(fault) = names.iter().find_map(|name| name_fault(name.as_ref())) {
            return Err(Error::InvalidArgument(self.voice().say(&fault.into())));
        }
        self.voice_mut().names = Some(names.iter().map(|name| name.as_ref().into()).collect());
        Ok(())
    }

    /// What to ask of the player whose turn it is.
    pub fn prompt(&self) -> String {
        self.voice().say(&Message::Prompt(self.phase()))
    }

    /// A few words for each of [`counters`](Self::counters), such as `coins 5` or `5 mincí`.
    pub fn counter_texts(&self) -> Vec<String> {
        self.counters().into_iter().map(|it| self.voice().say(&Message::Count(it))).collect()
    }

    /// Who must do what, or how the game ended.
    pub fn status(&self) -> String {
        each!(&self.0, |game| game.status())
    }
}

/// Off the board. These are allowed at any moment of an unfinished game, and can be undone.
impl Game {
    /// A player gives up, or with `timed_out` loses on the host's clock.
    ///
    /// That player can no longer win. When one other is left, that one wins at once, and
    /// otherwise the others play on.
    ///
    /// ```
    /// let mut game = deskovky::Game::new("wild-kingdom(players=3)")?;
    /// game.resign(0, false)?;
    /// assert_eq!(game.to_move(), Some(1));
    /// game.resign(2, true)?;
    /// assert_eq!(game.status(), "Won by Blue. A player ran out of time.");
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn resign(&mut self, player: usize, timed_out: bool) -> Result<(), Error> {
        each!(&mut self.0, |game| game.resign(player, timed_out))
            .map_err(|error| self.voiced(error))
    }

    /// All players agree to end the game with no winner. If somebody has resigned, the others
    /// share the win.
    pub fn agree_draw(&mut self) -> Result<(), Error> {
        each!(&mut self.0, |game| game.agree_draw()).map_err(|error| self.voiced(error))
    }

    /// The resignations, losses on time and agreed draw so far, in order.
    pub fn concessions(&self) -> Vec<Concession> {
        each!(&self.0, |game| game.concessions())
    }
}

impl Game {
    pub(crate) fn roles(&self) -> &'static [Role] {
        each!(&self.0, |game| game.position().roles())
    }

    fn voice_mut(&mut self) -> &mut Voice {
        each!(&mut self.0, |game| &mut game.voice)
    }
}

/// What makes a name unfit for sentences, if anything does.
pub(crate) fn name_fault(name: &str) -> Option<Fault> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let quoted = || Quoted(name).to_string();
    if name.chars().nth(LONGEST_NAME).is_some() {
        return Some(Fault::NameTooLong(quoted(), LONGEST_NAME));
    }
    name.chars().find(|&c| is_unsafe(c)).map(|control| Fault::NameHasControl(quoted(), control))
}

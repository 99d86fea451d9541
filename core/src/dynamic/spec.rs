//! Spec text: a game's name and its options, as in `mill(men=9,fly_at=3)`.

use alloc::vec::Vec;

use super::catalogue::{CATALOGUE, Row};
use crate::error::ParseError;
use crate::language::SetupFault;
use crate::text::Field;
use crate::traits::Settings;
use crate::values::Subject;

/// A spec, read but not yet turned into a game's typed options.
pub(super) struct Spec<'a> {
    pub row: &'static Row,
    /// What the spec itself sets, without its preset.
    own: Settings,
    preset: Option<&'static str>,
    /// The options as written.
    pub field: Field<'a>,
}

impl<'a> Spec<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ParseError> {
        let whole = Field::new(Subject::Spec, text).trim();
        let (name, rest) =
            whole.split_once('(').map_or((whole, None), |(name, rest)| (name, Some(rest)));
        let (row, preset) = find_game(name.trim())?;
        let mut spec =
            Self { row, own: Settings::new(row.info), preset, field: rest.unwrap_or(whole) };
        let Some(rest) = rest else { return Ok(spec) };
        let (list, after) =
            rest.split_once(')').ok_or_else(|| rest.end().fault(SetupFault::Unclosed))?;
        after.require(after.text.is_empty(), SetupFault::AfterOptions)?;
        for option in list.split(',').filter(|_| !list.trim().text.is_empty()) {
            let option = option.trim();
            let pair = option.split_once('=');
            let (name, value) =
                pair.ok_or_else(|| option.fault(SetupFault::NoOptionPair(option.quoted())))?;
            spec.set(name.trim(), value.trim())?;
        }
        Ok(spec)
    }

    pub fn set(&mut self, name: Field<'_>, value: Field<'_>) -> Result<(), ParseError> {
        let (game, options) = (self.row.info.name, self.row.info.options);
        let index =
            options.iter().position(|option| option.name == name.text).ok_or_else(|| {
                let known = options.iter().map(|option| option.name).collect();
                name.fault(SetupFault::NoOption { game, found: name.quoted(), known })
            })?;
        name.require(self.own.given[index].is_none(), SetupFault::SetTwice(options[index].name))?;
        self.own.given[index] = Some(options[index].parse(value)?);
        Ok(())
    }

    /// The spec's own settings over those of its preset.
    pub fn settings(self) -> Result<Settings, ParseError> {
        let mut settings = self.own;
        if let Some(preset) = self.preset {
            for (own, preset) in settings.given.iter_mut().zip(Spec::parse(preset)?.own.given) {
                *own = own.or(preset);
            }
        }
        Ok(settings)
    }
}

/// The game with this name or title, and the spec of the preset if it is that of one.
fn find_game(name: Field<'_>) -> Result<(&'static Row, Option<&'static str>), ParseError> {
    let is_called = |names: [&str; 2]| names.iter().any(|known| same_name(name.text, known));
    for row in CATALOGUE {
        for info in row.infos {
            if is_called([info.name, info.title]) {
                return Ok((row, None));
            }
            if let Some(preset) = info.presets.iter().find(|it| is_called([it.name, it.title])) {
                return Ok((row, Some(preset.spec)));
            }
        }
    }
    let mut known = Vec::new();
    for Row { info, .. } in CATALOGUE {
        known.push(info.name);
        known.extend(info.presets.iter().map(|preset| preset.name));
    }
    Err(name.fault(SetupFault::NoGame { found: name.quoted(), known }))
}

/// The spec of the game that another program calls `name`.
pub(crate) fn foreign_spec(name: &str) -> Option<&'static str> {
    let mut names = CATALOGUE.iter().flat_map(|row| row.foreign_names);
    names.find(|(known, _)| same_name(name, known)).map(|&(_, spec)| spec)
}

/// Case, Czech accents, spaces, hyphens, underscores and apostrophes do not matter.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        const ACCENTED: &str = "áčďéěíňóřšťúůýž";
        const PLAIN: &[u8] = b"acdeeinorstuuyz";
        let is_mark = |c: char| matches!(c, '-' | '_' | '\'' | '’' | '\u{300}'..='\u{36F}');
        (name.chars().filter(move |&c| !c.is_whitespace() && !is_mark(c)))
            .flat_map(char::to_lowercase)
            .map(|c| {
                ACCENTED.chars().position(|accented| accented == c).map_or(c, |at| PLAIN[at].into())
            })
    }
    letters(a).eq(letters(b))
}

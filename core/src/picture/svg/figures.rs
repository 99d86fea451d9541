//! The pieces, each made around the origin with a radius of 100. No two differ by colour alone.

use alloc::format;
use alloc::string::{String, ToString};

use super::canvas::{Canvas, INK};
use crate::bits::sort_by_key;
use crate::picture::Scene;
use crate::values::{Code, MAX_PLAYERS, PieceKind};

/// Red, blue, green and yellow.
const TEAM_COLOURS: [&str; MAX_PLAYERS] = ["#c8382e", "#2563b8", "#1f8049", "#c98a00"];

/// A disc, a square, a hexagon and a shield.
const TEAM_SHAPES: [&str; MAX_PLAYERS] = [
    "M-94 0a94 94 0 1 0 188 0a94 94 0 1 0-188 0z",
    "M-66-86H66q20 0 20 20V66q0 20-20 20H-66q-20 0-20-20V-66q0-20 20-20z",
    "M0-102 90-51V51L0 102-90 51V-51z",
    "M0-98Q44-78 88-82V8Q86 72 0 104-86 72-88 8V-82Q-44-78 0-98z",
];

const SHADOW: &str = "<circle cx='4' cy='10' r='100' fill='#000' opacity='.2'/>";

const LIGHT_MAN: &str = "<circle r='97' fill='#fffdf6' stroke='#75634a' stroke-width='6'/>\
    <g fill='none' stroke='#d6c8ab' stroke-width='7'><circle r='68'/><circle r='38'/></g>";

const DARK_MAN: &str = "<circle r='97' fill='#2f2b2e' stroke='#141214' stroke-width='6'/>\
    <circle r='68' fill='none' stroke='#5d565c' stroke-width='7'/>\
    <path d='M0-44 12-12 44 0 12 12 0 44-12 12-44 0-12-12z' fill='#a79ea5'/>";

const FLEECE: &str = "M-27-83A31 31 0 0 1 27-83 31 31 0 0 1 70-51 31 31 0 0 1 87 0 31 31 0 0 1 70 51 \
    31 31 0 0 1 27 83 31 31 0 0 1-27 83 31 31 0 0 1-70 51 31 31 0 0 1-87 0 31 31 0 0 1-70-51 \
    31 31 0 0 1-27-83z";

const SHEEP_FACE: &str = "<g fill='#4d423d'>\
    <path d='M-26-28Q-62-34-72-4-44 6-26-8zM26-28Q62-34 72-4 44 6 26-8z'/>\
    <path d='M-36-30H36Q42 14 24 46 0 70-24 46-42 14-36-30z'/></g>\
    <path d='M-40-34a17 17 0 0 0 26 14 17 17 0 0 0 28 0 17 17 0 0 0 26-14v-10h-80z' fill='#fffdf6'/>\
    <g fill='#fff'><circle cx='-16' cy='6' r='6'/><circle cx='16' cy='6' r='6'/></g>\
    <path d='M-9 33H9L0 44z' fill='#e8a9a0' stroke='#e8a9a0' stroke-width='4'/>";

const WOLF_HEAD: &str = "M-78-108-28-60H28L78-108 86-30 108 18 74 34 80 52 34 72 0 110-34 72\
    -80 52-74 34-108 18-86-30z";

const WOLF_FACE: &str = "<path d='M-68-82-44-54-70-36zM68-82 44-54 70-36z' fill='#262a33'/>\
    <path d='M-92 18-44 16-18 30 0-6 18 30 44 16 92 18 64 32 68 48 30 66 0 101-30 66-68 48-64 32z' \
    fill='#dfe2e6'/><path d='M-16-20H16L19 62H-19z' fill='#58606f'/>\
    <path d='M-60-20-22-4-42 5zM60-20 22-4 42 5z' fill='#ffc933' stroke='#ffc933' stroke-width='4'/>\
    <path d='M-18 60H18L0 82z' fill='#16181d' stroke='#16181d' stroke-width='8'/>";

const MANE: &str = "M0-108 24-88 54-94 64-64 94-54 88-24 108 0 88 24 94 54 64 64 54 94 24 88 0 108\
    -24 88-54 94-64 64-94 54-88 24-108 0-88-24-94-54-64-64-54-94-24-88z";

const LION_FACE: &str = "<g fill='#f7bc55'><circle cx='-46' cy='-48' r='20'/>\
    <circle cx='46' cy='-48' r='20'/><path d='M0-62Q62-62 62 0 56 44 0 72-56 44-62 0-62-62 0-62z'/></g>\
    <ellipse cy='38' rx='31' ry='26' fill='#fff1d2'/>\
    <path d='M-42-20-16-10-30-3zM42-20 16-10 30-3zM-13 17H13L0 31zM0 31V42M0 42-15 49M0 42 15 49' \
    fill='#3a1c0c' stroke='#3a1c0c' stroke-width='7'/>";

/// A head and shoulders under a hat with a feather.
const HUNTER: &str = "<g fill='#fff'><path d='M-54-14Q0-30 54-14 52-6 40-6H-40Q-52-6-54-14z'/>\
    <path d='M-28-18-19-56Q0-46 19-56L28-18z'/><path d='M24-30Q26-62 52-66 52-38 24-30z'/>\
    <path d='M-24 1H24A24 26 0 0 1-24 1z'/><path d='M-46 62Q-44 34-16 32L0 46 16 32Q44 34 46 62z'/></g>";

/// The mark of the den.
pub(super) const PAW: &str = "<g fill='#c9a97f'><path d='M0-4Q28-4 46 36 50 62 24 60 0 52-24 60\
    -50 62-46 36-28-4 0-4z'/><circle cx='-56' cy='-10' r='16'/><circle cx='-22' cy='-44' r='18'/>\
    <circle cx='22' cy='-44' r='18'/><circle cx='56' cy='-10' r='16'/></g>";

pub(super) fn team_colour(player: usize) -> &'static str {
    TEAM_COLOURS[player % MAX_PLAYERS]
}

/// An outline with its shadow, and what is drawn on it.
fn token(outline: &str, fill: &str, stroke: &str, face: &str) -> String {
    format!(
        "<path d='{outline}' transform='translate(4 10)' fill='#000' opacity='.2'/>\
         <path d='{outline}' fill='{fill}' stroke='{stroke}' stroke-width='6'/>{face}"
    )
}

pub(super) fn figure(kind: PieceKind, owner: Option<usize>) -> String {
    let team = owner.unwrap_or(0) % MAX_PLAYERS;
    match (kind, team) {
        (PieceKind::Man, 0) => [SHADOW, LIGHT_MAN].concat(),
        (PieceKind::Man, 1) => [SHADOW, DARK_MAN].concat(),
        (PieceKind::Man, _) => token(TEAM_SHAPES[team], team_colour(team), INK, ""),
        (PieceKind::Sheep, _) => token(FLEECE, "#fffdf6", "#75634a", SHEEP_FACE),
        (PieceKind::Wolf, _) => token(WOLF_HEAD, "#58606f", "#1d2027", WOLF_FACE),
        (PieceKind::Hunter, _) => token(TEAM_SHAPES[team], team_colour(team), "#fff", HUNTER),
        (PieceKind::Predator, _) => token(MANE, "#a8501a", "#4a220b", LION_FACE),
    }
}

/// An SVG element that draws nothing, and defines the figures for the web page. Their ids are a
/// kind and an owner, as in `hunter-2`, and `den`. It is no part of the stable interface.
#[doc(hidden)]
pub fn figure_definitions() -> String {
    let mut definitions = format!("<g id='den'>{PAW}</g>");
    for player in 0..MAX_PLAYERS {
        definitions += &format!("<style>:root{{--team-{player}:{}}}</style>", team_colour(player));
        for &kind in PieceKind::ALL {
            definitions += &format!("<g id='{kind}-{player}'>{}</g>", figure(kind, Some(player)));
        }
    }
    format!("<svg xmlns='http://www.w3.org/2000/svg'><defs>{definitions}</defs></svg>")
}

impl Canvas {
    /// Pieces that share a square are drawn once, with their number.
    pub fn pieces(&mut self, scene: &Scene) {
        let mut pieces = scene.pieces.clone();
        sort_by_key(&mut pieces, |piece| piece.square.order());
        for pile in pieces.chunk_by(|a, b| a.square == b.square) {
            let (x, y) = self.spot(pile[0].square);
            self.stamp((x, y), self.radius, figure(pile[0].kind, pile[0].owner));
            if pile.len() > 1 {
                let corner = (x + self.radius * 9 / 10, y - self.radius * 9 / 10);
                self.circle(
                    corner,
                    16,
                    format_args!("fill='#fff' stroke='{INK}' stroke-width='2'"),
                );
                self.text(corner, 24, "font-weight='700'", &pile.len().to_string());
            }
        }
    }
}

//! The core's sets of codes, as C names them. The header's constants are made from this list too.

use deskovky::Code;

#[allow(dead_code, reason = "only the header needs the name and the description")]
pub struct CodeSet {
    /// The number of its `DSK_CODES_*` constant.
    pub number: u32,
    /// The name of its C type.
    pub name: &'static str,
    pub description: &'static str,
    /// The number, name and description of each member.
    pub members: fn() -> Vec<(u16, &'static str, &'static str)>,
}

macro_rules! code_sets {
    ($($number:literal, $name:ident, $set:ident, $description:literal;)+) => {
        $(pub type $name = u16;)+

        pub const CODE_SETS: &[CodeSet] = &[$(CodeSet {
            number: $number,
            name: stringify!($name),
            description: $description,
            members: members::<deskovky::$set>,
        }),+];
    };
}

code_sets! {
    1, dsk_move_kind, MoveKind, "What sort of move a `dsk_move` is.";
    2, dsk_phase, Phase, "What the game is waiting for. The description is a prompt for the player.";
    3, dsk_end_reason, EndReason, "Why a game ended.";
    4, dsk_refusal, Refusal, "The rule that forbids a move.";
    5, dsk_event_kind, EventKind, "What a `dsk_event` does to the picture.";
    6, dsk_cause, Cause, "Why a `dsk_event` happens.";
    7, dsk_piece_kind, PieceKind, "What a `dsk_piece` is.";
    8, dsk_counter_kind, CounterKind, "What a `dsk_counter` counts.";
    9, dsk_zone_kind, ZoneKind, "What a `dsk_zone` is.";
    10, dsk_board_style, BoardStyle, "How a `dsk_board` is drawn.";
    11, dsk_subject, Subject, "The sort of text that a parse error is about.";
    12, dsk_game_value, GameValue, "What a position is worth to the player whose turn it is.";
    13, dsk_highlight_kind, HighlightKind, "What a `dsk_highlight` marks.";
    14, dsk_offer, Offer, "What a player proposes to the others through a referee.";
}

fn members<Set: Code>() -> Vec<(u16, &'static str, &'static str)> {
    Set::ALL.iter().map(|code| (code.number(), code.name(), code.description())).collect()
}

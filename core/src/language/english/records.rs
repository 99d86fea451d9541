//! The faults of saved games, in English.

use alloc::format;
use alloc::string::String;

use crate::language::{Quoted, Reading, RecordFault, Voice};
use crate::values::Subject;

pub(super) fn fault(fault: &RecordFault, voice: &Voice) -> String {
    use RecordFault::*;
    match fault {
        TooManyMebibytes(most) => format!("a record may be {most} MiB long at most"),
        TooManyMoves(most) => format!("a record may have {most} moves at most"),
        GameTooLong { moves, most } => {
            format!("a record may have {most} moves at most, and this game has {moves}")
        }
        TooDeep(most) => format!("a record may nest {most} levels deep at most"),
        TooManyTags(most) => format!("a record may have {most} free tags at most"),
        TagTooLong(name, most) => format!("the tag {name} is longer than {most} characters"),
        NotInEncoding(name) if cfg!(feature = "encodings") => format!(
            "this line is not {name}: save the file as UTF-8, or name its encoding, such as \
             windows-1250, with encoding= or --encoding"
        ),
        NotInEncoding(name) => format!("this line is not {name}: save the file as {name}"),
        NoGame => "there is no game in it".into(),
        OnlyText(found) => format!("expected tags or moves, found {}", Quoted(found)),
        SecondGame => "another game starts here, and only one was expected".into(),
        OpenComment => "this comment is never closed with \"}\"".into(),
        OpenVariation => "this variation is never closed with \")\"".into(),
        OpenList => "this \"[\" is never closed".into(),
        NotClosed => "the record is cut short: no result or * closes its moves".into(),
        TooFewMoves { moves, promised } => {
            format!("the record is cut short: it has {moves} of its {promised} moves")
        }
        BadTag(found) => format!("expected a tag such as [Round \"1\"], found {}", Quoted(found)),
        BadTagName { found, longest } => format!(
            "{} is no tag name: use up to {longest} letters, digits, _ and -, a letter first",
            Quoted(found)
        ),
        OwnTag(name) => format!("{name} is not a free tag: the record writes it itself"),
        TagTwice(name) => format!("the tag {name} has two values"),
        UnknownVersion { found, latest } => format!(
            "the record has format version {}, and this release reads versions 1 to {latest}",
            Quoted(found)
        ),
        NoSpec => "the Spec tag is missing".into(),
        BadValue(Subject::Spec, cause) => format!("bad spec: {}", voice.say(cause)),
        BadValue(_, cause) => format!("bad position: {}", voice.say(cause)),
        BadSeed(found) => {
            format!("expected a seed from 0 to {}, found {}", u64::MAX, Quoted(found))
        }
        BadFen { game, found } => {
            format!("expected a FEN that {game} can start from, found {}", Quoted(found))
        }
        FenFields(fields) => format!(
            "a FEN has 17 fields, or 11, 12 or 16 in older forms, and this one has {fields}"
        ),
        OtherGame { found, asked } => format!("this is a game of {found}, not {asked}"),
        SeveralGames(specs) => format!(
            "the record does not name its game, and its moves fit several: {}; choose one with \
             spec= or --spec",
            specs.join(", ")
        ),
        NotPlayedHere { tag, found, known } => {
            format!("{tag} {} is not played here; the games are {known}", Quoted(found))
        }
        BadMove { written: None, cause } => voice.say(cause),
        BadMove { written: Some(written), cause } => {
            format!("in {}, {}", Quoted(written), voice.say(cause))
        }
        WrongNumber { expected, found } => {
            format!("expected move number {expected}, found {found}")
        }
        UnevenRounds(number) => format!(
            "the moves before number {number} do not make whole rounds: either one is missing \
             or extra, or the numbers are wrong"
        ),
        MovesOrText(text) => format!(
            "{} could be the game's next moves or a note: number them as moves, or put the \
             note in braces with a word of its own",
            Quoted(text)
        ),
        OutOfTurn(found) => format!(
            "{} is not written as a move of the player whose turn it is: either a move is missing \
             or extra, or this is a note",
            Quoted(found)
        ),
        NumbersOrPoints => {
            "the numbers that count up from here could be move numbers or points: write a dot \
             after each move number"
                .into()
        }
        NumberAmongSquares(found) => format!(
            "{} could be a move number or a numbered point, but neither fits a game written \
             like this",
            Quoted(found)
        ),
        Guessed { likeliest, further: None } => {
            let Reading { spec, cause, .. } = &**likeliest;
            format!("{} (read as {spec})", voice.say(cause))
        }
        Guessed { likeliest, further: Some(further) } => {
            let Reading { spec, line, column, cause } = &**further;
            format!(
                "{} (read as {}; as {spec}, at line {line}, column {column}: {})",
                voice.say(&likeliest.cause),
                likeliest.spec,
                voice.say(cause)
            )
        }
        BadResult { found, win, draw } => {
            format!("expected a result such as {win}, {draw} or *, found {}", Quoted(found))
        }
        AgainstBoard { result, on_board } => {
            format!("the result {result} contradicts the board, where it is {on_board}")
        }
        AgainstTag { result, in_tag } => {
            format!("the result {result} contradicts the tag's {in_tag}")
        }
        BadConcession => {
            "a resignation, a loss on time or an agreed draw needs format version 2, a place \
             among the moves, and a player unless it is a draw"
                .into()
        }
        BadMark(found) => {
            format!("expected a mark such as !, ?!, += or $14, found {}", Quoted(found))
        }
        NoSuchMove { number, moves } => {
            format!("there is no move {number}: the game has {moves}, counted from 1")
        }
        NoBranch(number) => format!(
            "a variation of move {number} needs the same game up to that move, and only moves \
             from there on"
        ),
        BadNote => {
            "annotations need format version 2, and each must name a move of the game or of \
             an earlier variation"
                .into()
        }
        BadJson(_, why) => format!("bad JSON: {why}"),
        NoString(found) => format!("expected a string, found {}", Quoted(found)),
        OtherFormat(found) => format!("expected the format \"deskovky\", found {}", Quoted(found)),
        JsonLeftOut => "this is JSON, and the library was built without its `serde` feature".into(),
    }
}

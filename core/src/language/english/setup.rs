//! Faults in specs and position text, in English.

use alloc::format;
use alloc::string::String;

use crate::language::{Message, Part, SetupFault, Voice};

pub(super) fn fault(fault: &SetupFault, voice: &Voice) -> String {
    use SetupFault::*;
    let part = |&it| part(it, voice);
    match fault {
        NoGame { found, known } => {
            format!("there is no game {found}; the games are {}", known.join(", "))
        }
        NoOption { game, found, known } => {
            format!("{game} has no option {found}; its options are {}", known.join(", "))
        }
        Unclosed => "missing \")\"".into(),
        AfterOptions => "nothing may follow \")\"".into(),
        NoOptionPair(found) => format!("expected an option as name=value, found {found}"),
        BadValue { option, values, found } => {
            format!("expected {values} for {option}, found {found}")
        }
        SetTwice(option) => format!("{option} is set twice"),
        Disagree { option: (option, value), other: (other, implied), asked } => {
            format!("{option}={value} is for {implied} {other}, not {asked}")
        }

        Missing(it) => format!("missing {}", part(it)),
        NothingMayFollow(it) => format!("nothing may follow {}", part(it)),
        BadNumber { part: it, most, found } => {
            format!("expected 0 to {most} for {}, found {found}", part(it))
        }
        BadWord { part: it, words, found } => {
            format!("expected {} ({}), found {found}", part(it), words.join(" or "))
        }
        MissingRank(rank) => format!("missing rank {rank}"),
        BadRank { rank, points, found } => {
            format!("expected {points} points in rank {rank}, found {found}")
        }
        BadSymbol { symbols: [a, b], found } => {
            format!("expected {a}, {b} or a dot, found {found}")
        }
        ExtraRank => "the board has no more ranks".into(),

        NobodyHasThreeMen => "neither player has three men".into(),
        RemovalAfterLoss => "a removal is due, but a player has already lost".into(),
        RemovalWithoutMill => "a removal is due, but the mover has no mill".into(),
        RemovalOfNothing => "a removal is due, but no man may be taken".into(),
        TooManyMen { role, men, most } => format!(
            "{} has {men} men on the board and in hand, but the game has {most}",
            voice.role(*role)
        ),
        BarsAreOff => "no mill is barred with reform_delay=false".into(),
        BarredWithHand(role) => format!("{} has a barred mill and men in hand", voice.role(*role)),
        BadMill(found) => {
            format!("expected the two ends of a line in text order, such as a1g1, found {found}")
        }
        BarsOutOfOrder => "barred mills must be in text order".into(),
        BarsApart => "barred mills must share a point".into(),

        TooManySheep => "there are more than twenty sheep".into(),
        TooManyWolves => "there are more than two wolves".into(),
        WolvesNeverLeave => "no wolf is ever out with missed_jump=illegal".into(),
        NoWolfOut => "no wolf is out to come back".into(),
        NoWolf(point) => format!("no wolf stands on {point}"),
        WolfCannotJump(point) => format!("the wolf on {point} cannot jump"),
        SheepInMidTurn => "only the wolves can be in the middle of a turn".into(),
        DueAfterEnd => "a move is due, but the game is over".into(),

        PlayerCount { found, players } => format!("expected {players} players, found {found}"),
        TooManyCoins(most) => format!("there are more than {most} coins"),
        MoverHasLeft => "the player to move has left the game".into(),
        CoinsWithoutHunters => "a player with coins has three hunters".into(),
        HuntersWithoutCoins => "a player without coins has no hunters".into(),
        NotThreeHunters => "a player has three hunters or none".into(),
        TooManySquares(most) => format!("this list has at most {most} squares"),
        SquaresOutOfOrder => "squares must be listed by file and then by rank".into(),
        TwoFigures(square) => format!("two figures stand on {square}"),
        HunterInDen => "a hunter stands in the den".into(),
        HunterInForeignCamp => "a hunter stands in another player's live camp".into(),
        PredatorOffTrail => "a predator stands only on odd files and ranks".into(),
        PredatorInCamp => "a predator stands in a live camp".into(),
        PredatorCount(total) => format!("predators at large and gained make {total}, not 4"),
        BadDue(found) => {
            format!("expected -, march:N:squares, throw, predator:N or shot:e5*e9, found {found}")
        }
        IllegalShot(why) => format!("the shot is not legal: {}", voice.say(&Message::Why(*why))),
        NoHunter(square) => format!("the mover has no hunter on {square}"),
        HunterTwice => "a hunter is named twice".into(),
        MarchWithoutHunter => "a march in progress names a hunter".into(),
        MarchStuck => "the march cannot be completed".into(),
        NoLastGainer => "the player who gained the last predator must be named".into(),
        GainerHasNothing => "the last gainer has no predator".into(),
    }
}

fn part(part: Part, voice: &Voice) -> String {
    let name = match part {
        Part::Board => "the board",
        Part::SideToMove => "the side to move",
        Part::Due => "what is due",
        Part::QuietCount => "the quiet count",

        Part::Hand(role) => return format!("{}'s hand", voice.role(role)),
        Part::RemovalMark => "the removal mark",
        Part::BarredMills(role) => return format!("{}'s barred mills", voice.role(role)),

        Part::Players => "the players",
        Part::Predators => "the predators",
        Part::Bank => "the bank",
        Part::PlayerToMove => "the player to move",
        Part::LastGainer => "the last gainer",
        Part::Hunters => "hunters",
        Part::Coins => "coins",
        Part::PredatorsGained => "predators gained",
        Part::Hunter => "the hunter",
        Part::Target => "the target",
        Part::SquaresToGo => "the squares to go",
        Part::MarchedHunters => "the hunters that have moved",
    };
    name.into()
}

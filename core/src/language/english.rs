//! English.

mod lessons;
mod options;
mod records;
mod referee;
mod setup;
mod tables;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::catalogue::GameWords;
use super::{Deed, Fault, Happening, Message, Role, Voice, Wanted, Why, Wording, list};
use crate::values::{Code, Subject};

pub(super) const WORDING: Wording = Wording {
    tag: "en",
    games: GAMES,
    levels: ["Novice", "Beginner", "Intermediate", "Advanced", "Expert", "Master"],
    role,
    den_letter: 'D',
    predator_letter: 'P',
    computer: "computer",
    say,
};

fn role(role: Role) -> &'static str {
    match role {
        Role::White => "White",
        Role::Black => "Black",
        Role::Sheep => "Sheep",
        Role::Wolves => "Wolves",
        Role::Red => "Red",
        Role::Blue => "Blue",
        Role::Green => "Green",
        Role::Yellow => "Yellow",
    }
}

/// Prompts and reasons for the end are the descriptions of their codes.
fn say(message: &Message, voice: &Voice) -> String {
    match message {
        Message::Deed(role, what) => deed(voice.name(*role), *what),
        Message::Happening(what) => happening(*what),
        Message::Why(rule) => why(*rule, voice),
        Message::Fault(what) => fault(what, voice),
        Message::Prompt(phase) => phase.description().into(),
        Message::Result { winners, reason } => {
            let names: Vec<&str> = winners.iter().map(|&role| voice.name(role)).collect();
            match names[..] {
                [] => format!("A draw. {}", reason.description()),
                _ => format!("Won by {}. {}", list(&names, "and"), reason.description()),
            }
        }
        Message::Count(counter) => format!("{} {}", counter.kind, counter.value),
        Message::Unowned => "Table".into(),
        Message::Setup(what) => setup::fault(what, voice),
        Message::Ruling(what) => referee::ruling(what, voice),
        Message::Record(what) => records::fault(what, voice),
        Message::TablesFault(what) => tables::fault(what),
        Message::Lesson(what) => lessons::lesson(**what, voice),
        Message::Evaluation => "Evaluation".into(),
        Message::Verbatim(text) => text.clone(),
    }
}

fn deed(name: &str, deed: Deed) -> String {
    use Deed::*;
    match deed {
        Resigns => format!("{name} resigned."),
        TimesOut => format!("{name} ran out of time."),
        Throws(die) => format!("{name} throws a {}.", die.pips()),

        Places(point) => format!("{name} places a man on {point}."),
        HasInHand(men) => format!("{name} has {men} in hand."),
        Slides(from, to) => format!("{name} slides from {from} to {to}."),
        Flies(from, to) => format!("{name} flies from {from} to {to}."),
        BreaksMill(a, b) => format!("{name} breaks the mill {a}-{b}, which is barred for a turn."),
        CompletesMill(a, b) => format!("{name} completes the mill {a}-{b}."),
        Removes(point) => format!("{name} removes the man on {point}."),

        Marches(from, to) => format!("{name} marches from {from} to {to}."),
        Passes => format!("{name} cannot march."),
        Shoots { from, to, needs } => {
            format!("{name} shoots from {from} at {to}, and needs a {needs}.")
        }
        PaysCoin { left } => format!("{name} pays a coin and has {left} left."),
        PaysFine { left } => format!("{name} pays a fine and has {left} left."),
        ForfeitsCoins(1) => format!("{name} gives the last coin to the bank."),
        ForfeitsCoins(coins) => format!("{name} gives {coins} coins to the bank."),
        GainsPredator { total } => format!("{name} gains a predator, and has {total}."),
        HunterEaten(at, to) => format!("{name}'s hunter on {at} is eaten, and goes back to {to}."),
        HunterShot(at, to) => format!("{name}'s hunter on {at} is hit, and goes back to {to}."),
        GoesBroke => format!("{name} has no coins, and leaves the game."),
        Leaves => format!("{name} leaves the game."),
        HunterLeaves(square) => format!("{name}'s hunter leaves {square}."),
    }
}

fn happening(happening: Happening) -> String {
    use Happening::*;
    match happening {
        DrawAgreed => "A draw is offered and accepted.".into(),

        NothingToRemove => "No opposing man may be removed.".into(),

        SheepSteps(from, to) => format!("A sheep steps from {from} to {to}."),
        WolfSteps(from, to) => format!("A wolf steps from {from} to {to}."),
        WolfJumps(from, to) => format!("A wolf jumps from {from} to {to}."),
        SheepEaten(point) => format!("The sheep on {point} is eaten."),
        WolfMissedJump(point) => format!("The wolf on {point} missed a jump and leaves."),
        WolfBrokeChain(point) => format!("The wolf on {point} breaks off its chain and leaves."),
        WolfReturns(point) => format!("A wolf comes back on {point}."),
        SheepEatenSoFar(sheep) => format!("Sheep eaten: {sheep}."),
        WolvesOut(wolves) => format!("Wolves out: {wolves}."),

        PredatorMoves(from, to) => format!("A predator moves from {from} to {to}."),
        PredatorGoesHome(square) => format!("The predator on {square} goes back to the den."),
        PredatorTrapped(square) => format!("The predator on {square} is trapped."),
        PredatorShot(square) => format!("The predator on {square} is shot."),
        NearerPredatorShot(square) => {
            format!("The shot falls short, and hits the nearer predator on {square}.")
        }
        ShotMisses => "The shot misses.".into(),
        BankHolds(coins) => format!("The bank holds {coins}."),
    }
}

fn why(why: Why, voice: &Voice) -> String {
    use Why::*;
    match why {
        GameOver => "the game is over".into(),
        OtherGame => "it is a move of another game or board size".into(),
        AlreadyResigned(role) => format!("{} already resigned", voice.name(role)),
        OffBoard(square) => format!("the board has no square {square}"),
        Occupied(square) => format!("{square} is occupied"),
        NoPiece(square) => format!("nothing stands on {square}"),
        DieDue => "a die must be thrown first".into(),
        TurnIsOver => "the turn is over before it".into(),
        NoDieDue => "no die is due".into(),

        NoMan(point) => format!("no man stands on {point}"),
        OpponentsMan(point) => format!("the man on {point} is the opponent's"),
        NotNeighbours(a, b) => format!("{a} and {b} are not neighbours on a line"),
        MustPlace => "the men in hand must be placed first".into(),
        HandEmpty(role) => format!("{}'s hand is empty", voice.name(role)),
        RemovalDue => "an opposing man must be removed first".into(),
        NoRemovalDue => "no mill has earned a removal".into(),
        OwnMan(point) => format!("the man on {point} is the mover's own"),
        ManInMill(point) => format!("the man on {point} stands in a mill"),
        BarredMill(role, a, b) => {
            format!("it would complete the mill {a}-{b} that {} broke last turn", voice.name(role))
        }

        OpponentsPiece(point) => format!("the piece on {point} is the opponent's"),
        NoLine(from, to) => format!("no line leads from {from} to {to} in one such move"),
        SheepCannotGoBack => "a sheep never goes back".into(),
        SheepCannotJump => "a sheep never jumps".into(),
        NoSheepToJump(point) => format!("there is no sheep on {point} to jump over"),
        JumpCompulsory(point) => format!("the wolf on {point} can jump, and a jump is compulsory"),
        ChainInProgress(point) => format!("the wolf on {point} is in a chain of jumps"),
        NoChain => "there is no chain of jumps to stop".into(),
        ReturnDue => "a wolf must come back first".into(),
        NoReturnDue => "no wolf is due to come back".into(),

        NotYourHunter(square) => format!("the figure on {square} is not the mover's hunter"),
        NotStraight(a, b) => format!("{a} and {b} are not in a straight line"),
        MarchTooLong(left) => format!("the march may go only {left} more"),
        AlreadyMarched(at) => format!("the hunter on {at} has already moved in this march"),
        PathBlocked(square) => format!("the figure on {square} is in the way"),
        HunterInDen => "no hunter may enter the den".into(),
        ForeignCamp(square) => format!("{square} is in another player's camp"),
        MarchCannotBeCompleted => "the march could not be completed after it".into(),
        MarchInProgress => "the march must be finished first".into(),
        MarchPossible => "a march is possible".into(),
        PredatorMoveDue => "a predator must be moved first".into(),
        NoPredatorMoveDue => "a predator moves only after a march and a throw".into(),
        NoPredator(square) => format!("no predator stands on {square}"),
        NotAsThrown(die) => format!("a {} does not send the predator there", die.pips()),
        PredatorCanMove(at) => {
            format!("the predator on {at} can move as thrown, so it does not go back to the den")
        }
        PredatorInDen => "a predator in the den may not be shot".into(),
        OutOfRange(far) => format!("the target is {far} squares away, and a shot carries six"),
    }
}

fn fault(fault: &Fault, voice: &Voice) -> String {
    use Fault::*;
    match fault {
        CannotPlay(mv, rule) => format!("cannot play {mv}: {}", why(*rule, voice)),
        CannotRoll(rule) => format!("cannot roll: {}", why(*rule, voice)),
        CannotResign(rule) => format!("cannot resign: {}", why(*rule, voice)),
        CannotAgree(rule) => format!("cannot agree a draw: {}", why(*rule, voice)),
        NothingToUndo => "there is no move to undo".into(),
        NothingToRedo => "there is no move to redo".into(),
        Cancelled => "the call was cancelled".into(),
        CannotRead(cause) => format!("cannot read: {cause}"),
        BadText { subject: Subject::Record, line, column, cause } => {
            format!("bad record at line {line}, column {column}: {cause}")
        }
        BadText { subject, column, cause, .. } => {
            format!("bad {subject} at column {column}: {cause}")
        }
        Expected { wanted, found } => match wanted {
            Wanted::Square => format!("expected a square such as d2, found {found}"),
            Wanted::Throw => format!("expected a throw from 1 to 6, found {found}"),
            Wanted::MoveSuchAs(moves) => {
                format!("expected a move such as {}, found {found}", list(moves, "or"))
            }
        },
        NoPoint(square) => format!("the board has no point {square}"),
        NameTooLong(name, most) => format!("the name {name} is longer than {most} characters"),
        NameHasControl(name, control) => {
            format!("the name {name} has the control character U+{:04X}", u32::from(*control))
        }
        NoSuchLevel(name, least, most) => {
            format!("there is no computer player {name}: the levels are {least} to {most}")
        }
    }
}

#[rustfmt::skip]
const GAMES: &[GameWords] = &[
    GameWords {
        name: "mill",
        title: "Mill",
        description: "Line up three men to take an opposing man, until one player has only two.",
        rules: "Take turns to place your men on empty points. Then slide one man a turn along a \
            line to an empty neighbour.\n\
            Three of your men on one line make a mill, which lets you remove an opposing man that \
            stands in no mill.\n\
            You lose when you have two men left, or cannot move.",
        chosen_rules: options::mill,
        presets: &[
            ("nine-mens-morris", "Nine Men's Morris"),
            ("twelve-mens-morris", "Twelve Men's Morris"),
            ("lasker-morris", "Lasker Morris"),
        ],
        options: &[
            ("men", "Men", "The men that each player starts with.", &[]),
            ("fly_at", "Flying", "A player with this many men or fewer moves to any empty point; 0 is never.", &[]),
            ("reform_delay", "Barred mills", "A mill broken by a move may not be completed on its owner's next turn.", &[]),
            ("remove_from_mills", "Removing from mills", "Whether a man in a mill may be removed when all are in mills.", &["Never", "When all are in mills"]),
            ("quiet_limit", "Quiet turns", "The turns without a placement or a removal that draw the game; 0 is no limit.", &[]),
            ("repetitions", "Repetitions", "The appearance of one position that draws the game; 0 is off.", &[]),
            ("diagonals", "Diagonals", "Four more lines join the corners of the squares, for sliding and for mills.", &[]),
            ("early_slides", "Early slides", "A player with men in hand may slide instead of placing.", &[]),
        ],
    },
    GameWords {
        name: "sheepfold",
        title: "Sheepfold",
        description: "Twenty sheep try to fill the fold, and two wolves try to eat them first.",
        rules: "Everything moves along the lines. A sheep steps forward, diagonally forward or \
            sideways, and never back.\n\
            A wolf steps in any direction, or jumps over a sheep onto the empty point behind and \
            eats it. If it can jump again, it does so at once.\n\
            The sheep win by filling the nine points of the fold, or when no wolf can move. The \
            wolves win when the sheep cannot move.",
        chosen_rules: options::sheepfold,
        presets: &[],
        options: &[
            ("first", "First move", "The side that starts.", &["Sheep", "Wolves"]),
            ("missed_jump", "Missed jump", "Whether missing a jump costs a wolf, or is not allowed.", &["The wolf leaves", "Not allowed"]),
            ("min_sheep", "Sheep needed", "The wolves win when fewer sheep than this remain.", &[]),
            ("quiet_limit", "Quiet turns", "The turns without a jump or a step forward that end the game; 0 is no limit.", &[]),
            ("no_progress", "At the quiet limit", "Whether the quiet limit gives the wolves the win, or a draw.", &["The wolves win", "A draw"]),
        ],
    },
    GameWords {
        name: "wild-kingdom",
        title: "Wild Kingdom",
        description: "Two to four players shoot and trap four predators that move by the die.",
        rules: "On your turn, march or shoot. A march is three squares in straight lines, shared \
            among your hunters as you like.\n\
            After a march, throw the die and move a predator two squares towards the camp or the \
            edge with that number. If it lands in a camp, the camp's owner gains it. If it lands \
            on a hunter, he goes back to his camp and his owner pays a coin.\n\
            A shot costs a coin, and hits when the die shows the distance to the predator. \
            Hitting a hunter costs another. Nobody shoots into the den.\n\
            A player with no coins leaves. Whoever gains the most predators wins.",
        chosen_rules: options::wild_kingdom,
        presets: &[],
        options: &[
            ("players", "Players", "The number of players.", &[]),
            ("camps", "Camps", "One camp for each player, in turn order; 24, 234 or 2345 unless set.", &[]),
            ("size", "Board size", "The squares along a side of the board.", &[]),
            ("coins", "Coins", "The coins that each player starts with.", &[]),
            ("edges", "Numbered edges", "With four, 1 is up or down and 6 left or right; with two, 1 is up and 6 down.", &["Four", "Two"]),
            ("tiebreak", "Tiebreak", "Whether final coins decide between players with equally many predators.", &["None", "Coins"]),
            ("quiet_limit", "Quiet turns", "The turns without a coin paid or a predator gained that end the game; 0 is no limit.", &[]),
            ("den_exit", "Leaving the den", "Whether a predator leaves the den as thrown, or in any direction.", &["As thrown", "In any direction"]),
        ],
    },
    #[cfg(test)]
    GameWords {
        name: "noughts",
        title: "Noughts and Crosses",
        description: "The first to have three in a row wins.",
        rules: "Take turns to mark a point.",
        chosen_rules: |_| Vec::new(),
        presets: &[],
        options: &[],
    },
];

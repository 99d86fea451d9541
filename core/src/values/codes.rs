//! Every code that hosts see, with its stable number and name. Rows are only ever added.

use core::fmt;

/// A member of an open set of codes. Later releases may add members, never change one.
///
/// No code has the number 0, which C uses for "none".
pub trait Code: Copy + Eq + fmt::Display + sealed::Sealed + 'static {
    /// Every member of the set.
    const ALL: &'static [Self];

    /// The stable number.
    fn number(self) -> u16;

    /// The stable name, in `snake_case`. `Display` writes it too.
    fn name(self) -> &'static str;

    /// One sentence in English. Its wording may change.
    fn description(self) -> &'static str;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! codes {
    ($(
        $(#[$doc:meta])*
        $set:ident { $($member:ident = $number:literal, $name:literal, $text:literal;)+ }
    )+) => {
        /// Calls a macro with the name of every set.
        #[cfg(feature = "serde")]
        macro_rules! with_code_sets {
            ($call:ident) => { $call!($($set)+); };
        }
        #[cfg(feature = "serde")]
        pub(crate) use with_code_sets;
    $(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[repr(u16)]
        pub enum $set { $(#[doc = $text] $member = $number,)+ }

        impl sealed::Sealed for $set {}

        impl Code for $set {
            const ALL: &'static [Self] = &[$(Self::$member),+];

            #[inline]
            fn number(self) -> u16 {
                self as u16
            }

            fn name(self) -> &'static str {
                match self { $(Self::$member => $name,)+ }
            }

            fn description(self) -> &'static str {
                match self { $(Self::$member => $text,)+ }
            }
        }

        impl fmt::Display for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }
    )+};
}

codes! {
    /// What sort of move a [`Move`](crate::Move) is.
    MoveKind {
        Roll = 1, "roll", "A die shows a number.";
        Place = 2, "place", "A man goes from the hand to a point.";
        Slide = 3, "slide", "A man slides, or flies, to an empty point.";
        Remove = 4, "remove", "An opposing man is removed after a mill.";
        Step = 5, "step", "A sheep or a wolf steps to a neighbouring point.";
        Jump = 6, "jump", "A wolf jumps over a sheep and eats it.";
        Stop = 7, "stop", "A wolf breaks off a chain of jumps.";
        Return = 8, "return", "A wolf comes back to the board.";
        March = 9, "march", "A hunter goes his part of a march.";
        Pass = 10, "pass", "A player who cannot march goes on to the throw.";
        Predator = 11, "predator", "A predator moves as thrown, or goes back to the den.";
        Shot = 12, "shot", "A hunter shoots at a predator.";
        Resign = 13, "resign", "A resignation, as undo and redo report it. It cannot be played.";
        TimeOut = 14, "time_out", "A loss on time, as undo and redo report it. It cannot be played.";
        AgreeDraw = 15, "agree_draw", "An agreed draw, as undo and redo report it. It cannot be played.";
    }

    /// What the game is waiting for. [`Phase::prompt`] says it to a player.
    Phase {
        Over = 1, "over", "The game is over.";
        Place = 2, "place", "Place a man on an empty point.";
        Slide = 3, "slide", "Slide a man to an empty neighbour.";
        Fly = 4, "fly", "Move a man to any empty point.";
        Remove = 5, "remove", "Remove an opposing man.";
        MoveSheep = 6, "move_sheep", "Move a sheep forward or sideways.";
        MoveWolf = 7, "move_wolf", "Move a wolf, or jump over a sheep.";
        JumpAgain = 8, "jump_again", "Jump again with the same wolf.";
        ReturnWolf = 9, "return_wolf", "Put the wolf back on any empty point.";
        MarchOrShoot = 10, "march_or_shoot", "March three squares in all, or shoot.";
        PassOrShoot = 11, "pass_or_shoot", "No march is possible: pass, or shoot.";
        FinishMarch = 12, "finish_march", "Go on with the march with another hunter.";
        RollForPredator = 13, "roll_for_predator", "Throw the die for a predator's move.";
        MovePredator = 14, "move_predator", "Move a predator as the die shows.";
        RollForShot = 15, "roll_for_shot", "Throw the die for the shot.";
        PlaceOrSlide = 16, "place_or_slide", "Place a man, or slide one to an empty neighbour.";
    }

    /// Why a game ended.
    EndReason {
        NoProgress = 1, "no_progress", "The limit of quiet turns was reached.";
        Repetition = 2, "repetition", "The same position appeared too often.";
        TwoMen = 3, "two_men", "A player is down to two men.";
        Blocked = 4, "blocked", "The player to move has no legal move.";
        TooFewSheep = 5, "too_few_sheep", "Too few sheep are left.";
        FoldFilled = 6, "fold_filled", "The sheep have filled the fold.";
        WolvesGone = 7, "wolves_gone", "No wolf is left on the board.";
        WolvesBlocked = 8, "wolves_blocked", "The wolves cannot move.";
        SheepBlocked = 9, "sheep_blocked", "The sheep cannot move.";
        AllTaken = 10, "all_taken", "All the predators are taken.";
        NoCoins = 11, "no_coins", "Nobody has a coin left.";
        Resigned = 12, "resigned", "A player resigned.";
        TimedOut = 13, "timed_out", "A player ran out of time.";
        Agreed = 14, "agreed", "The players agreed to it.";
    }

    /// The rule that forbids a move.
    Refusal {
        GameOver = 1, "game_over", "The game is over.";
        OtherGame = 2, "other_game", "The move belongs to another game or board size.";
        NoSuchAction = 3, "no_such_action", "The game has no move with that action id.";
        OffBoard = 4, "off_board", "The square is not on the board.";
        Occupied = 5, "occupied", "The square is occupied.";
        NoPiece = 6, "no_piece", "Nothing stands on the square.";
        NotYourPiece = 7, "not_your_piece", "The piece is not the mover's.";
        NoLine = 8, "no_line", "No line joins the two points.";
        DieDue = 9, "die_due", "A die must be thrown first.";
        NoDieDue = 10, "no_die_due", "No die is due.";
        AlreadyResigned = 11, "already_resigned", "The player has already resigned.";

        MustPlace = 20, "must_place", "The men in hand must be placed first.";
        HandEmpty = 21, "hand_empty", "The mover has no man left to place.";
        RemovalDue = 22, "removal_due", "An opposing man must be removed first.";
        NoRemovalDue = 23, "no_removal_due", "No mill has earned a removal.";
        OwnMan = 24, "own_man", "A player cannot remove their own man.";
        ManInMill = 25, "man_in_mill", "The man stands in a mill.";
        BarredMill = 26, "barred_mill", "A mill broken last turn cannot be completed yet.";

        SheepCannotGoBack = 40, "sheep_cannot_go_back", "A sheep never goes back.";
        SheepCannotJump = 41, "sheep_cannot_jump", "A sheep never jumps.";
        NoSheepToJump = 42, "no_sheep_to_jump", "A wolf jumps only over a sheep.";
        JumpCompulsory = 43, "jump_compulsory", "A jump is possible, so it must be made.";
        ChainInProgress = 44, "chain_in_progress", "The jumping wolf must go on, or stop.";
        NoChain = 45, "no_chain", "There is no chain of jumps to stop.";
        ReturnDue = 46, "return_due", "A wolf must come back first.";
        NoReturnDue = 47, "no_return_due", "No wolf is due to come back.";

        NotStraight = 60, "not_straight", "The two squares are not in a straight line.";
        MarchTooLong = 61, "march_too_long", "The march has fewer squares left.";
        AlreadyMarched = 62, "already_marched", "The hunter has already moved in this march.";
        PathBlocked = 63, "path_blocked", "A figure stands in the way.";
        HunterInDen = 64, "hunter_in_den", "No hunter may enter the den.";
        ForeignCamp = 65, "foreign_camp", "No hunter may enter another player's live camp.";
        MarchCannotBeCompleted = 66, "march_cannot_be_completed", "The rest of the march would be impossible.";
        MarchInProgress = 67, "march_in_progress", "The march must be finished first.";
        MarchPossible = 68, "march_possible", "A player who can march may not pass.";
        PredatorMoveDue = 69, "predator_move_due", "A predator must be moved first.";
        NoPredatorMoveDue = 70, "no_predator_move_due", "A predator moves only after a march and a throw.";
        NoPredator = 71, "no_predator", "No predator stands on the square.";
        NotAsThrown = 72, "not_as_thrown", "The die sends the predator another way.";
        PredatorCanMove = 73, "predator_can_move", "A predator that can move as thrown does not go back to the den.";
        PredatorInDen = 74, "predator_in_den", "A predator in the den may not be shot.";
        OutOfRange = 75, "out_of_range", "A shot carries six squares at most.";

        OutOfTurn = 80, "out_of_turn", "It is another player's turn.";
        StaleRevision = 81, "stale_revision", "The request names another revision than the current one.";
        ThrowChosen = 82, "throw_chosen", "Nobody chooses a throw: the move is roll.";
        NoOffer = 83, "no_offer", "There is no offer to answer.";
        OfferOpen = 84, "offer_open", "Another offer is still waiting for an answer.";
        AlreadyAgreed = 85, "already_agreed", "The player has already agreed to the offer.";
        TooManyOffers = 86, "too_many_offers", "The player has made as many offers as a game allows.";
        NothingToTakeBack = 87, "nothing_to_take_back", "The player has no move to take back.";
        ConcessionStands = 88, "concession_stands", "A resignation or a loss on time cannot be taken back.";
        CannotMove = 89, "cannot_move", "The piece has no move now.";
    }

    /// What an [`Event`](crate::Event) does to the picture.
    EventKind {
        Put = 1, "put", "A piece appears on a square.";
        Move = 2, "move", "A piece goes from one square to another.";
        Remove = 3, "remove", "A piece leaves the board.";
        Counter = 4, "counter", "A counter takes a new value.";
        Note = 5, "note", "Something worth telling happens, and nothing moves.";
    }

    /// Why an [`Event`](crate::Event) happens.
    Cause {
        GameOver = 1, "game_over", "The game ends.";
        Rolled = 2, "rolled", "A die is thrown.";
        Eaten = 3, "eaten", "A sheep or a hunter is eaten.";
        Resigned = 4, "resigned", "A player resigns.";
        TimedOut = 5, "timed_out", "A player runs out of time.";
        Agreed = 6, "agreed", "The players agree a draw.";
        Offered = 7, "offered", "A player offers a draw, or asks to take back a turn.";
        Accepted = 8, "accepted", "A player agrees to an offer.";
        Declined = 9, "declined", "An offer is declined or withdrawn, or lapses.";
        TakenBack = 10, "taken_back", "Moves are taken back.";
        Reseated = 11, "reseated", "Other players take the seats.";

        Placed = 20, "placed", "A man is placed.";
        Slid = 21, "slid", "A man slides to a neighbour.";
        Flew = 22, "flew", "A man flies.";
        MillFormed = 23, "mill_formed", "A mill is completed.";
        MillBarred = 24, "mill_barred", "A mill is broken, and barred for a turn.";
        NothingToRemove = 25, "nothing_to_remove", "A mill earns nothing, as no man may be taken.";
        Removed = 26, "removed", "A man is removed after a mill.";

        Stepped = 40, "stepped", "A sheep or a wolf steps.";
        Jumped = 41, "jumped", "A wolf jumps.";
        Huffed = 42, "huffed", "A wolf leaves for missing a jump.";
        Returned = 43, "returned", "A wolf comes back.";

        Marched = 60, "marched", "A hunter marches.";
        Passed = 61, "passed", "A player cannot march.";
        Prowled = 62, "prowled", "A predator moves as thrown.";
        BackToDen = 63, "back_to_den", "A predator goes back to the den from the edge.";
        Trapped = 64, "trapped", "A predator is trapped in a camp.";
        Fired = 65, "fired", "A shot is paid for and aimed.";
        PredatorShot = 66, "predator_shot", "A shot hits a predator.";
        HunterShot = 67, "hunter_shot", "A shot hits a hunter.";
        Fined = 68, "fined", "The shooter pays for hitting a hunter.";
        Missed = 69, "missed", "A shot hits nothing.";
        LeftGame = 70, "left_game", "A player with no coins, or one who resigned, leaves the game.";
    }

    /// What a [`Piece`](crate::Piece) is.
    PieceKind {
        Man = 1, "man", "A man in Mill.";
        Sheep = 2, "sheep", "A sheep.";
        Wolf = 3, "wolf", "A wolf.";
        Hunter = 4, "hunter", "A hunter.";
        Predator = 5, "predator", "A predator, which belongs to nobody.";
    }

    /// What a [`Counter`](crate::Counter) counts.
    CounterKind {
        Hand = 1, "hand", "Men still to be placed.";
        Eaten = 2, "eaten", "Sheep that have been eaten.";
        Out = 3, "out", "Wolves that are off the board.";
        Coins = 4, "coins", "A player's coins.";
        Predators = 5, "predators", "Predators that a player has gained.";
        Bank = 6, "bank", "Coins in the bank.";
    }

    /// What a [`Zone`](crate::Zone) is.
    ZoneKind {
        Fold = 1, "fold", "The points that the sheep must fill.";
        Den = 2, "den", "The predators' home.";
        Camp = 3, "camp", "A corner where hunters start and predators are trapped.";
        Edge = 4, "edge", "A side of the board, with the number that sends predators to it.";
    }

    /// What a [`Highlight`](crate::Highlight) marks.
    HighlightKind {
        Mill = 1, "mill", "A mill that has just been closed.";
        BarredMill = 2, "barred_mill", "A mill that its owner may not complete on the next turn.";
        MustJump = 3, "must_jump", "The wolves that can jump, one of which must.";
        Marched = 4, "marched", "The hunters that have already moved in this march.";
        Shot = 5, "shot", "The hunter and the target of a shot whose die is due.";
    }

    /// What a player proposes to the others through a [`Referee`](crate::Referee).
    Offer {
        Draw = 1, "draw", "To end the game as a draw.";
        TakeBack = 2, "take_back", "To take back the player's latest turn, with all that followed.";
    }

    /// How a [`Board`](crate::Board) is drawn.
    BoardStyle {
        Points = 1, "points", "Pieces stand on points that are joined by lines.";
        Cells = 2, "cells", "Pieces stand in the cells of a grid.";
    }

    /// The sort of text that a [`ParseError`](crate::ParseError) is about.
    Subject {
        Spec = 1, "spec", "A game's name and options.";
        Position = 2, "position", "Position text.";
        Move = 3, "move", "Move text.";
        Square = 4, "square", "A square's name.";
        Record = 5, "record", "A saved game, as text or JSON.";
    }

    /// What a position is worth to the player whose turn it is, with best play on both sides.
    GameValue {
        Win = 1, "win", "The player can force a win.";
        Draw = 2, "draw", "Neither player can force a win.";
        Loss = 3, "loss", "The opponent can force a win.";
    }
}

impl Phase {
    /// What to ask of the player whose turn it is, in English. [`Game::prompt`](crate::Game::prompt)
    /// follows the game's language.
    pub fn prompt(self) -> &'static str {
        self.description()
    }
}

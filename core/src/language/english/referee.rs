//! What a referee says, in English.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::language::{Ruling, Voice, list};
use crate::values::Offer;

pub(super) fn ruling(ruling: &Ruling, voice: &Voice) -> String {
    use Ruling::*;
    let name = |&role| voice.name(role);
    match ruling {
        OutOfTurn(role) => format!("it is not your turn, but that of {}", name(role)),
        StaleRevision { named, current } => {
            format!("the game has changed meanwhile: it is at revision {current}, not {named}")
        }
        ThrowChosen => "nobody chooses a throw: roll the die".into(),
        NoOffer => "there is no offer to answer".into(),
        OfferOpen => "another offer is still waiting for an answer".into(),
        AlreadyAgreed => "you have already agreed to this offer".into(),
        TooManyOffers => "you have made too many offers in this game".into(),
        NothingToTakeBack => "you have no move to take back".into(),
        ConcessionStands(role) => {
            format!("{} left the game since then, and that cannot be taken back", name(role))
        }
        ChoosePiece(square) => format!("nothing stands on {square}: first choose a piece to move"),
        CannotMove(square) => format!("the piece on {square} has no move now"),

        Offers(role, Offer::Draw) => format!("{} offered a draw.", name(role)),
        Offers(role, Offer::TakeBack) => format!("{} asked to take back a turn.", name(role)),
        Accepts(role, offer) => format!("{} agreed to the {}.", name(role), noun(*offer)),
        Declines(role, offer) => format!("{} declined the {}.", name(role), noun(*offer)),
        Withdraws(role) => format!("{} withdrew the offer.", name(role)),
        OfferLapses => "The offer no longer stands.".into(),
        TakenBack(0) => "Taken back, and the game goes on.".into(),
        TakenBack(1) => "One move is taken back.".into(),
        TakenBack(moves) => format!("{moves} moves are taken back."),
        PutBack { from: Some(from), to: Some(to) } => {
            format!("The piece on {from} goes back to {to}.")
        }
        PutBack { from: Some(from), .. } => format!("The piece on {from} leaves the board."),
        PutBack { to: Some(to), .. } => format!("A piece comes back on {to}."),
        PutBack { .. } => unreachable!("a piece that stays off the board has no event"),
        SeatsChange => "The players change.".into(),

        LosesWolf => "This move misses a jump, so a wolf leaves the board.".into(),
        EndsByRepetition => "This move draws the game by repeating the position.".into(),
        EndsByQuietLimit => {
            "This move ends the game, which has gone too long without progress.".into()
        }
        QuietTurnsLeft(1) => "The game ends after one more turn without progress.".into(),
        QuietTurnsLeft(turns) => {
            format!("The game ends after {turns} more turns without progress.")
        }
        NextRepetitionDraws => "The game is drawn if this position appears once more.".into(),

        Declared(winners) => match winners.iter().map(name).collect::<Vec<_>>()[..] {
            [] => "A draw, as the record says.".into(),
            ref names => format!("Won by {}, as the record says.", list(names, "and")),
        },
        RollButton => "Throw the die".into(),
        StopButton => "Stop jumping".into(),
        PassButton => "Pass".into(),
    }
}

fn noun(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "draw",
        Offer::TakeBack => "take-back",
    }
}

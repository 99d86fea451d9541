//! What a referee says, as data.

use alloc::vec::Vec;

use super::message::Role;
use crate::values::{Offer, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "some are only for views"))]
pub(crate) enum Ruling {
    // Why a request is refused, each as a clause.
    /// With the player whose turn it is.
    OutOfTurn(Role),
    StaleRevision {
        named: u64,
        current: u64,
    },
    ThrowChosen,
    NoOffer,
    OfferOpen,
    AlreadyAgreed,
    TooManyOffers,
    NothingToTakeBack,
    ConcessionStands(Role),
    ChoosePiece(Square),
    CannotMove(Square),

    // Events.
    Offers(Role, Offer),
    Accepts(Role, Offer),
    Declines(Role, Offer),
    Withdraws(Role),
    OfferLapses,
    TakenBack(usize),
    /// A piece returns to where it was before the moves that are taken back.
    PutBack {
        from: Option<Square>,
        to: Option<Square>,
    },
    SeatsChange,

    // Warnings.
    LosesWolf,
    EndsByRepetition,
    EndsByQuietLimit,
    QuietTurnsLeft(u16),
    NextRepetitionDraws,

    /// The winners, by the result that a record gives to an unfinished game.
    Declared(Vec<Role>),
    // What to write on the button of a move that has no square.
    RollButton,
    StopButton,
    PassButton,
}

//! Offers of a draw or a take-back, and their answers.

use alloc::vec;
use alloc::vec::Vec;

use super::state::{OpenOffer, Referee};
use crate::bots::{Bot, Limits};
use crate::dynamic::{Game, each};
use crate::error::Error;
use crate::language::{RawEvent, Ruling};
use crate::values::{Cause, Offer, Refusal};

/// For each seat in one game. Every revision is kept, so offers alone must not fill the memory.
const MOST_OFFERS: u32 = 10_000;

/// A bot takes a draw unless a short search puts it further ahead than this.
const LEVEL_SCORE: f64 = 0.1;
const NODES_FOR_A_DRAW: u64 = 20_000;

impl Referee {
    /// Says why the seat cannot open this offer now, if it cannot.
    pub(super) fn check_offer(&self, seat: usize, kind: Offer) -> Result<(), Error> {
        match kind {
            Offer::Draw => self.require_playing(seat)?,
            Offer::TakeBack => _ = self.point_before_turn_of(seat)?,
        }
        if self.offer.is_some() {
            return Err(self.refusal(Refusal::OfferOpen, Ruling::OfferOpen));
        }
        if self.offers_made[seat] >= MOST_OFFERS {
            return Err(self.refusal(Refusal::TooManyOffers, Ruling::TooManyOffers));
        }
        Ok(())
    }

    pub(super) fn make_offer(&mut self, seat: usize, kind: Offer) -> Result<Vec<RawEvent>, Error> {
        if self.offer.as_ref().is_some_and(|open| open.kind == kind) {
            return self.answer_offer(seat, true);
        }
        self.check_offer(seat, kind)?;
        self.offers_made[seat] += 1;
        let others =
            (0..self.seats.len()).filter(|&other| other != seat && !self.has_resigned(other));
        self.offer = Some(OpenOffer { kind, seat, waiting: others.collect() });
        let offers = Ruling::Offers(self.current().roles()[seat], kind);
        self.settle_offer(vec![RawEvent::note(Cause::Offered, Some(seat), offers)])
    }

    pub(super) fn answer_offer(
        &mut self,
        seat: usize,
        agrees: bool,
    ) -> Result<Vec<RawEvent>, Error> {
        self.require_seat(seat)?;
        let Some(open) = &self.offer else {
            return Err(self.refusal(Refusal::NoOffer, Ruling::NoOffer));
        };
        let (role, kind, is_own) = (self.current().roles()[seat], open.kind, open.seat == seat);
        if self.has_resigned(seat) && !is_own {
            self.require_playing(seat)?;
        }
        if !agrees {
            self.offer = None;
            let says = if is_own { Ruling::Withdraws(role) } else { Ruling::Declines(role, kind) };
            return Ok(vec![RawEvent::note(Cause::Declined, Some(seat), says)]);
        }
        if !open.waiting.contains(&seat) {
            return Err(self.refusal(Refusal::AlreadyAgreed, Ruling::AlreadyAgreed));
        }
        self.stop_waiting_for(seat);
        self.settle_offer(vec![RawEvent::note(
            Cause::Accepted,
            Some(seat),
            Ruling::Accepts(role, kind),
        )])
    }

    /// What becomes of the open offer when a seat has resigned. Only a draw among others can stand.
    pub(super) fn offer_without(
        &mut self,
        seat: usize,
        events: Vec<RawEvent>,
    ) -> Result<Vec<RawEvent>, Error> {
        let stands = |open: &OpenOffer| open.kind == Offer::Draw && open.seat != seat;
        if self.is_over() || !self.offer.as_ref().is_some_and(stands) {
            return Ok(self.after_lapse(events));
        }
        self.stop_waiting_for(seat);
        self.settle_offer(events)
    }

    /// Ends the open offer, and tells of that before these events.
    pub(super) fn after_lapse(&mut self, mut events: Vec<RawEvent>) -> Vec<RawEvent> {
        if let Some(open) = self.offer.take() {
            events.insert(0, RawEvent::note(Cause::Declined, Some(open.seat), Ruling::OfferLapses));
        }
        events
    }

    /// Resigns or agrees a draw, and gives the events of that.
    pub(super) fn off_the_board(
        &mut self,
        concede: impl FnOnce(&mut Game) -> Result<(), Error>,
    ) -> Result<Vec<RawEvent>, Error> {
        self.record.keep_undone();
        concede(self.record.game_mut())?;
        Ok(each!(&self.current().0, |game| game.last_raw_events()))
    }

    /// A bot that the open offer waits for, and whether it agrees.
    pub(super) fn next_answer_of_a_bot(&self) -> Option<(usize, bool)> {
        let open = self.offer.as_ref()?;
        let &bot = open.waiting.iter().find(|&&seat| self.seats[seat].level().is_some())?;
        Some((bot, open.kind == Offer::TakeBack || self.is_not_ahead(bot)))
    }

    /// While a die is due there is nothing to search, and the bot wants to see the throw.
    fn is_not_ahead(&self, seat: usize) -> bool {
        let limits = Limits { nodes: Some(NODES_FOR_A_DRAW), ..Limits::default() };
        let judge = Bot::new(5).map(|bot| bot.with_seed(0));
        let analysis = judge.and_then(|mut bot| bot.analyse_with(self.current(), &limits));
        let sign = if self.current().whose_turn() == seat { 1.0 } else { -1.0 };
        analysis.is_ok_and(|analysis| sign * analysis.moves[0].score <= LEVEL_SCORE)
    }

    fn stop_waiting_for(&mut self, seat: usize) {
        self.offer.iter_mut().for_each(|open| open.waiting.retain(|&other| other != seat));
    }

    /// Carries out the open offer if everybody has agreed, and adds the events of that.
    fn settle_offer(&mut self, mut events: Vec<RawEvent>) -> Result<Vec<RawEvent>, Error> {
        if let Some(agreed) = self.offer.take_if(|open| open.waiting.is_empty()) {
            events.extend(match agreed.kind {
                Offer::Draw => self.off_the_board(Game::agree_draw)?,
                Offer::TakeBack => self.go_back_to(self.point_before_turn_of(agreed.seat)?),
            });
        }
        Ok(events)
    }
}

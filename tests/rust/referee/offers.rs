//! Draws and take-backs.

use deskovky::{EndReason, Offer, Record, Referee, RefereeOptions, Refusal};

use super::{play, referee, refused};
use crate::game;

fn friendly(record: &str, spec: &str, seats: &[&str]) -> Referee {
    let mut options = RefereeOptions::with_seats(seats.iter().copied());
    options.friendly = true;
    Referee::from_record(Record::parse(record, Some(spec)).unwrap(), &options).unwrap()
}

/// The record's moves, on one line. It must load as it was written.
fn moves(referee: &Referee) -> String {
    let text = referee.record();
    assert_eq!(Record::parse(&text, None).unwrap().to_string(), text);
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn an_offer_stands_until_all_agree_one_declines_or_a_move_is_made() {
    let mut referee = referee("wild-kingdom(players=3)", "");
    assert_eq!(refused(&mut referee, |it| it.answer(1, true, None)), Refusal::NoOffer);
    referee.offer(2, Offer::Draw, None).unwrap();
    assert_eq!(refused(&mut referee, |it| it.answer(2, true, None)), Refusal::AlreadyAgreed);
    referee.answer(0, true, None).unwrap();
    assert_eq!(referee.open_offer().unwrap().waiting, [1]);
    play(&mut referee, "b2-c3");
    assert_eq!(referee.open_offer(), None);

    referee.offer(1, Offer::Draw, None).unwrap();
    assert_eq!(refused(&mut referee, |it| it.offer(0, Offer::TakeBack, None)), Refusal::OfferOpen);
    referee.answer(2, false, None).unwrap();
    assert_eq!(referee.open_offer(), None);

    referee.offer(1, Offer::Draw, None).unwrap();
    referee.offer(0, Offer::Draw, None).unwrap();
    referee.resign(2, false, None).unwrap();
    let outcome = referee.game().outcome().unwrap();
    assert_eq!((outcome.reason(), outcome.winners()), (EndReason::Agreed, vec![0, 1]));
}

#[test]
fn a_bot_takes_a_draw_unless_it_is_ahead() {
    let position = "WWW/WW./W../W....B/.../B../..B w 0 0 - - - 0";
    for (seats, asker, is_drawn) in [(["me", "bot1"], 0, true), (["bot1", "me"], 1, false)] {
        let options = RefereeOptions::with_seats(seats);
        let mut referee = Referee::new(game("mill", position, ""), &options).unwrap();
        referee.offer(asker, Offer::Draw, None).unwrap();
        assert_eq!((referee.is_over(), referee.open_offer()), (is_drawn, None));
    }
}

#[test]
fn a_take_back_keeps_the_moves_and_their_notes() {
    let mut referee =
        friendly("1. d2 d6 2. f4! {bold} (2. b4) f6 3. f2 b2", "mill", &["me", "bot"]);
    referee.offer(0, Offer::TakeBack, None).unwrap();
    referee.offer(0, Offer::TakeBack, None).unwrap();
    assert_eq!(moves(&referee), "1. d2 d6 (1... d6 2. f4! {bold} (2. b4) f6 3. f2 b2) *");
    assert_eq!(referee.game().redo().ok(), None);

    let mut again = referee.clone();
    play(&mut again, "f4 b6");
    assert_eq!(moves(&again), "1. d2 d6 2. f4! {bold} (2. b4) b6 (2... f6 3. f2 b2) *");
    play(&mut referee, "a1");
    assert_eq!(moves(&referee), "1. d2 d6 2. a1 (2. f4! {bold} f6 3. f2 b2) (2. b4) *");

    referee.rewind(0).unwrap();
    assert_eq!(moves(&referee), "{(d2 d6 a1 (f4 ! [bold] f6 f2 b2) (b4))} *");
    assert_eq!(
        refused(&mut referee, |it| it.offer(0, Offer::TakeBack, None)),
        Refusal::NothingToTakeBack
    );
}

#[test]
fn lines_that_nest_too_deep_for_a_record_become_a_comment() {
    let mut referee =
        referee("mill(men=3,fly_at=0,quiet_limit=0,repetitions=0)", "a7 g1 b6 f2 c5 e3");
    (0..30).for_each(|_| play(&mut referee, "a7-d7 g1-d1 d7-a7 d1-g1"));
    for kept in (6..126).rev() {
        referee.rewind(kept).unwrap();
        play(&mut referee, if kept % 2 == 0 { "c5-d5" } else { "e3-d3" });
    }
    assert_eq!(moves(&referee).matches("a7-d7").count(), 30);
}

#[test]
fn a_take_back_never_cancels_the_resignation_of_another() {
    let mut referee = referee("wild-kingdom(players=3)", "b2-e5");
    referee.resign(1, false, None).unwrap();
    assert_eq!(
        refused(&mut referee, |it| it.offer(0, Offer::TakeBack, None)),
        Refusal::ConcessionStands
    );
    assert_eq!(
        refused(&mut referee, |it| it.offer(1, Offer::TakeBack, None)),
        Refusal::AlreadyResigned
    );
    referee.resign(2, false, None).unwrap();
    assert_eq!(refused(&mut referee, |it| it.offer(0, Offer::TakeBack, None)), Refusal::GameOver);
}

#[test]
fn in_a_friendly_game_one_may_take_back_ones_own_resignation_but_no_time_out() {
    let mut referee = friendly("1. d2 d6", "mill", &["me", "you"]);
    referee.resign(0, false, None).unwrap();
    assert_eq!(
        refused(&mut referee, |it| it.offer(1, Offer::TakeBack, None)),
        Refusal::ConcessionStands
    );
    referee.offer(0, Offer::TakeBack, None).unwrap();
    referee.answer(1, true, None).unwrap();
    assert_eq!(moves(&referee), "1. d2 d6 *");
    referee.resign(0, true, None).unwrap();
    assert_eq!(
        refused(&mut referee, |it| it.offer(0, Offer::TakeBack, None)),
        Refusal::ConcessionStands
    );
}

#[test]
fn a_throw_that_was_taken_back_says_nothing_of_the_next() {
    let mut same = 0;
    for seed in 0..120 {
        let game = game("wild-kingdom", "", "").copy_with_seed(seed);
        let mut referee = Referee::new(game, &RefereeOptions::with_seats(["me", "bot"])).unwrap();
        let mut throw = || {
            play(&mut referee, "b2-e5 roll");
            let thrown = referee.game().history().last().unwrap().mv;
            referee.offer(0, Offer::TakeBack, None).unwrap();
            thrown
        };
        same += u32::from(throw() == throw());
    }
    assert!((8..=34).contains(&same), "{same} of 120, where a fair die gives about 20");
}

#[test]
fn offers_alone_cannot_fill_the_memory_or_stop_the_game() {
    let mut referee = referee("mill", "");
    for _ in 0..10_000 {
        referee.offer(1, Offer::Draw, None).unwrap();
        referee.answer(1, false, None).unwrap();
    }
    assert_eq!(
        referee.offer(1, Offer::Draw, None).unwrap_err().reason(),
        Some(Refusal::TooManyOffers)
    );
    referee.offer(0, Offer::Draw, None).unwrap();
    play(&mut referee, "d2 d6");
}

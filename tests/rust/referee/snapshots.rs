//! Saving a whole referee.

use deskovky::{Error, Language, Offer, Record, Referee, RefereeOptions};

use super::{play, view};
use crate::data;

/// It has every kind of request, dice that a take-back has changed, and an open offer.
fn sample() -> Referee {
    let record = "[Spec \"wild-kingdom(players=4,size=9)\"]\n[Seed \"7\"]\n[Event \"Klub\"]\n1. b2-b4 {opatrně} *";
    let mut options = RefereeOptions::with_seats(["Anna", "bot2", "Bot", ""]);
    options.friendly = true;
    let mut referee = Referee::from_record(Record::parse(record, None).unwrap(), &options).unwrap();
    referee.set_language(Language::Czech);
    play(&mut referee, "a3-a4 roll");
    referee.offer(0, Offer::TakeBack, None).unwrap();
    referee.answer(2, true, None).unwrap();
    referee.answer(3, true, None).unwrap();
    play(&mut referee, "c1-f1 roll");
    referee.rewind(1).unwrap();
    referee.set_seats(["Anna", "Jan", "Bot", "Eva"]).unwrap();
    referee.resign(3, true, None).unwrap();
    referee.resign(2, false, None).unwrap();
    referee.offer(1, Offer::Draw, None).unwrap();
    referee
}

#[test]
fn version_1_opens_whole() {
    let (restored, sample) = (Referee::restore(&data("referee-v1.json")).unwrap(), sample());
    assert_eq!(view(&restored, Some(0), Some(0)), view(&sample, Some(0), Some(0)));
    assert_eq!(restored.record_with_seed(), sample.record_with_seed());
    assert!(restored.record_with_seed().contains("[Seed \"8781161378005620152\"]"));
    assert_eq!(restored.open_offer().unwrap().waiting, [0]);
}

#[test]
fn a_damaged_snapshot_is_refused_with_its_cause() {
    let snapshot = data("referee-v1.json");
    let cases = [
        (r#""version":1"#, r#""version":2"#, "deskovky-referee 2, not"),
        ("c1-f1", "c1-g1", "revision 7: "),
        (r#""seed":"7""#, r#""seed":null"#, "no seed"),
        (r#"{"resign":2}"#, r#"{"resign":9}"#, "seat must be"),
        (r#"{"bot":2}"#, r#"{"bot":200}"#, "levels are"),
        ("]}\n", "", "EOF"),
    ];
    for (good, bad, cause) in cases {
        let refused = Referee::restore(&snapshot.replacen(good, bad, 1)).unwrap_err();
        assert!(
            matches!(&refused, Error::InvalidArgument(why) if why.contains(cause)),
            "{refused}"
        );
    }
}

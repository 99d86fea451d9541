//! Typed positions, and what the types promise.

use deskovky::{Error, Game, Played, Rules, mill, sheepfold, wild_kingdom};

#[test]
fn positions_and_moves_are_small() {
    assert!(size_of::<mill::Position>() <= 32);
    assert!(size_of::<sheepfold::Position>() <= 32);
    assert!(size_of::<wild_kingdom::Position>() <= 64);
    assert_eq!([size_of::<mill::Move>(), size_of::<sheepfold::Move>()], [4, 3]);
    assert_eq!(size_of::<wild_kingdom::Move>(), 6);
}

#[test]
fn typed_and_dynamic_games_convert() {
    fn crosses_threads<T: Clone + Send + Sync + 'static>(value: T) -> T {
        std::thread::spawn(move || value).join().unwrap()
    }
    let mut typed = Played::with_seed(sheepfold::Position::default(), 3);
    typed.play("d4-d5".parse().unwrap()).unwrap();
    let dynamic = crosses_threads(Game::from(typed.clone()));
    let dynamic = Played::<mill::Position>::try_from(dynamic).unwrap_err();
    let back = Played::<sheepfold::Position>::try_from(dynamic).unwrap();
    assert_eq!((back.position(), back.seed(), back.history().len()), (typed.position(), 3, 1));
}

#[test]
fn options_set_by_hand_are_checked() {
    let mut options = wild_kingdom::Options::default();
    options.size = 200;
    let refused = Error::InvalidArgument("size must be 9, 13 or 17, not 200".into());
    assert_eq!(wild_kingdom::Position::new(options), Err(refused));
    assert_eq!(wild_kingdom::Camps::new(&[2, 2]), None);
}

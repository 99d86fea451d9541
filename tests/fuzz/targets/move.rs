//! The input is a spec, and then a move to a line.
#![no_main]

use deskovky::Game;
use deskovky_fuzz::check_error;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');
    let Some(Ok(mut game)) = lines.next().map(Game::new) else { return };
    for line in lines {
        if let Ok(mv) = game.parse_move(line) {
            assert_eq!(mv.to_string(), line);
        }
        let (before, is_legal) = (game.position(), game.is_legal(line));
        assert_eq!(game.preview(line).is_ok(), is_legal);
        match game.play(line) {
            Ok(()) => assert!(is_legal),
            Err(error) => {
                check_error(&error);
                assert!(!is_legal && game.position() == before);
            }
        }
    }
});

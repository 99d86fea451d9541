//! A batch of any game behind one object-safe trait.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;

use super::face::Complete;
use super::game::Game;
use crate::error::Error;
use crate::history::Played;
use crate::learning::{Games, Stepping, Transitions, Views};

pub(super) trait Stepper: Send + Sync {
    fn copy(&self) -> Box<dyn Stepper>;
    fn len(&self) -> usize;
    fn start(&self) -> Game;
    fn stepping(&self) -> Stepping;
    fn set_stepping(&mut self, stepping: Stepping);

    fn position(&self, index: usize) -> Result<String, Error>;
    fn moves(&self, index: usize) -> Result<u64, Error>;
    fn is_finished(&self, index: usize) -> Result<bool, Error>;
    fn game(&self, index: usize) -> Result<Game, Error>;
    fn set(&mut self, index: usize, game: &Game, moves: u64) -> Result<(), Error>;
    fn copy_rows(&mut self, sources: &[usize], targets: &[usize]) -> Result<(), Error>;

    fn random_actions(&mut self) -> Vec<usize>;
    fn view(&self, views: Views<'_>) -> Result<(), Error>;
    fn step(
        &mut self,
        rows: Option<&[usize]>,
        actions: &[usize],
        views: Views<'_>,
        out: Transitions<'_>,
    ) -> Result<(), Error>;
}

impl<R: Complete> Stepper for Games<R> {
    fn copy(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }

    fn len(&self) -> usize {
        self.len()
    }

    fn start(&self) -> Game {
        Played::with_seed(*self.start(), 0).into()
    }

    fn stepping(&self) -> Stepping {
        self.stepping
    }

    fn set_stepping(&mut self, stepping: Stepping) {
        self.stepping = stepping;
    }

    fn position(&self, index: usize) -> Result<String, Error> {
        self.position(index)
    }

    fn moves(&self, index: usize) -> Result<u64, Error> {
        self.moves(index)
    }

    fn is_finished(&self, index: usize) -> Result<bool, Error> {
        self.is_finished(index)
    }

    fn game(&self, index: usize) -> Result<Game, Error> {
        self.game(index).map(Game::from)
    }

    fn set(&mut self, index: usize, game: &Game, moves: u64) -> Result<(), Error> {
        let face: &dyn Any = &*game.0;
        let played = face.downcast_ref().ok_or_else(|| self.other_game(&game.spec()))?;
        self.set(index, played, moves)
    }

    fn copy_rows(&mut self, sources: &[usize], targets: &[usize]) -> Result<(), Error> {
        self.copy_rows(sources, targets)
    }

    fn random_actions(&mut self) -> Vec<usize> {
        self.random_actions()
    }

    fn view(&self, views: Views<'_>) -> Result<(), Error> {
        self.view(views)
    }

    fn step(
        &mut self,
        rows: Option<&[usize]>,
        actions: &[usize],
        views: Views<'_>,
        out: Transitions<'_>,
    ) -> Result<(), Error> {
        self.step(rows, actions, views, out)
    }
}

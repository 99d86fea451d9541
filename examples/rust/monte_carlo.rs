//! A Monte Carlo tree search of your own, on the move masks. It plays any of the three games.

use deskovky::{Error, Rules, mill, sheepfold, wild_kingdom};
use fastrand::Rng;

struct Node<R: Rules> {
    position: R,
    /// One for each move that has been tried, in the order of `MoveSet::nth`.
    children: Vec<Node<R>>,
    visits: f64,
    /// The sum of the returns of the player who moved here.
    earned: f64,
}

impl<R: Rules> Node<R> {
    fn new(position: R) -> Self {
        Self { position, children: Vec::new(), visits: 0.0, earned: 0.0 }
    }

    /// Grows the tree by one node, and gives each player's return from a random game.
    fn visit(&mut self, random: &mut Rng) -> Vec<f64> {
        self.visits += 1.0;
        let moves = self.position.move_set();
        if moves.is_empty() || self.visits == 1.0 {
            return play_out(self.position, random);
        }
        let chosen = if let Some(untried) = moves.nth(self.children.len()) {
            let mut next = self.position;
            next.play_unchecked(untried);
            self.children.push(Self::new(next));
            self.children.len() - 1
        } else if self.position.is_chance() {
            random.usize(..self.children.len())
        } else {
            let doubt = 2.0 * self.visits.ln();
            self.best(|child| child.earned / child.visits + (doubt / child.visits).sqrt())
        };
        let returns = self.children[chosen].visit(random);
        self.children[chosen].earned += returns[self.position.whose_turn()];
        returns
    }

    fn best(&self, worth: impl Fn(&Self) -> f64) -> usize {
        let worths = self.children.iter().map(worth).enumerate();
        worths.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }
}

/// Nearly all the time goes here, so this is the loop to accelerate.
fn play_out<R: Rules>(start: R, random: &mut Rng) -> Vec<f64> {
    let end = start.accelerated(
        #[inline(always)]
        |&(mut position)| loop {
            let moves = position.move_set();
            let Some(mv) = moves.nth(random.usize(..moves.len().max(1))) else { break position };
            position.play_unchecked(mv);
        },
    );
    end.outcome().expect("a game with no moves is over").returns()
}

fn choose<R: Rules>(position: R, visits: u32) -> R::Move {
    let (mut root, mut random) = (Node::new(position), Rng::with_seed(1));
    for _ in 0..visits {
        root.visit(&mut random);
    }
    position.move_set().nth(root.best(|child| child.visits)).expect("the game is not over")
}

fn main() -> Result<(), Error> {
    let text = "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0";
    let winning = choose(mill::Position::parse(mill::Options::default(), text)?, 2000);
    assert_eq!(winning.to_string(), "g4-g7");
    println!("Mill: {winning} closes a mill and wins");
    println!("Sheepfold: {}", choose(sheepfold::Position::default(), 2000));
    println!("Wild Kingdom: {}", choose(wild_kingdom::Position::default(), 500));
    Ok(())
}

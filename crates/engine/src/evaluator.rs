//! Chances and plays at a glance, with no look-ahead.

use std::cell::Cell;
use std::cmp::Ordering;
use std::sync::LazyLock;

use nardy::{CHECKERS, Dice, Game, Play, Plays, Position};

use crate::inputs::{self, BOARD_UNITS, SIDE_UNITS};
use crate::network::{Network, Pass, Ranker, softmax};
use crate::race::runner::Runner;
use crate::{Chances, house};

/// The two networks of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// Gives the chances of the six outcomes in a position with contact.
    pub judge: Network,
    /// A small network that scores plays, so that the judge sees only the likely ones.
    pub scout: Network,
}

impl Weights {
    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        Some(Self { judge: Network::read(&mut bytes)?, scout: Network::read(&mut bytes)? })
    }

    pub fn embedded(game: Game) -> &'static Self {
        const WHOLE: &str = "the embedded weights are whole";
        static SHORT: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../assets/short.net")).expect(WHOLE));
        static LONG: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../assets/long.net")).expect(WHOLE));
        if game == Game::Short { &SHORT } else { &LONG }
    }
}

/// Which of the scout's plays go on to the judge.
#[derive(Clone, Copy, Debug)]
pub struct Sieve {
    pub most: usize,
    /// How far a play's score may trail the best; a unit is about 0.04 of equity.
    pub margin: f32,
}

impl Sieve {
    /// For the plays inside a search or a played-out game.
    pub const QUICK: Self = Self { most: 6, margin: 3.0 };
    pub const ALL: Self = Self { most: usize::MAX, margin: f32::INFINITY };
}

/// A play with its outcome.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub play: Play,
    /// The position after the play, with the other side on roll.
    pub next: Position,
    /// The chances of the side that played.
    pub chances: Chances,
}

/// Positions remembered; 1 MB of them.
const CACHE_SLOTS: usize = 1 << 15;

/// Evaluates the positions of one game. It owns all the memory that it needs.
pub struct Evaluator<'a> {
    weights: &'a Weights,
    pub runner: Runner<'static>,
    pass: Pass,
    plays: Plays,
    scout: Ranker<'a>,
    scored: Vec<(f32, Play)>,
    judged: Vec<Judged>,
    cache: Vec<(u64, Chances)>,
}

impl Evaluator<'static> {
    /// Lends this thread's evaluator for a game, which saves setting one up for each question.
    pub fn with<T>(game: Game, work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static SPARE: [Cell<Option<Box<Evaluator<'static>>>>; 2] = const { [Cell::new(None), Cell::new(None)] });
        let spare = SPARE.with(|spare| spare[game as usize].take());
        let mut evaluator = spare.unwrap_or_else(|| Box::new(Self::new(Weights::embedded(game), Pass::default())));
        let result = work(&mut evaluator);
        SPARE.with(|spare| spare[game as usize].set(Some(evaluator)));
        result
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights, pass: Pass) -> Self {
        Self {
            weights,
            runner: Runner::default(),
            pass,
            plays: Plays::default(),
            scout: Ranker::new(&weights.scout),
            scored: Vec::new(),
            judged: Vec::new(),
            cache: vec![(0, Chances::default()); CACHE_SLOTS],
        }
    }

    /// The chances of the side on roll, in any position and under its [`nardy::Finish`].
    pub fn chances(&mut self, position: Position) -> Chances {
        if position.is_over() {
            return Chances::of_finished(position);
        }
        let key = position.fingerprint();
        let slot = key as usize % CACHE_SLOTS;
        if self.cache[slot].0 != key {
            let chances = if position.has_contact() {
                house::adjusted(
                    position,
                    Chances::from_outcomes(outcomes(&self.weights.judge, position, &mut self.pass)),
                )
            } else {
                self.runner.chances(position)
            };
            self.cache[slot] = (key, chances);
        }
        self.cache[slot].1
    }

    /// Judges, as one batch, the plays of a roll that pass `sieve`. A side that cannot move has one: the pass.
    pub fn judge_plays(&mut self, position: Position, dice: Dice, sieve: Sieve) -> &[Judged] {
        self.scored.clear();
        self.scored.extend(self.plays.generate(position, dice).iter().map(|&play| (0.0, play)));
        if self.scored.is_empty() {
            self.scored.push((0.0, Play::pass(position)));
        }
        // The scout learns from positions with contact, and knows nothing of races.
        if self.scored.len() > 2 && sieve.margin.is_finite() && position.has_contact() {
            self.sift(position, sieve);
        }
        self.judged.clear();
        for index in 0..self.scored.len() {
            let play = self.scored[index].1;
            let next = play.applied_to(position).flipped();
            let chances = self.chances(next).flipped();
            self.judged.push(Judged { play, next, chances });
        }
        &self.judged
    }

    /// The play whose chances `worth` values most.
    pub fn best_play(&mut self, position: Position, dice: Dice, worth: impl Fn(Chances) -> f32) -> Judged {
        let plays = self.judge_plays(position, dice, Sieve::QUICK).iter();
        let order = |a: &&Judged, b: &&Judged| {
            worth(a.chances).total_cmp(&worth(b.chances)).then_with(|| tidier(&a.play, &b.play))
        };
        *plays.max_by(order).expect("there is a play or a pass")
    }

    /// Keeps the plays that the scout likes. Sibling plays differ in a few inputs, so only those are added.
    fn sift(&mut self, position: Position, sieve: Sieve) {
        inputs::position(position, BOARD_UNITS, self.pass.input());
        self.scout.start(&self.pass);
        let mut top = f32::MIN;
        for (score, play) in &mut self.scored {
            let after = play.applied_to(position);
            let input = self.pass.input();
            inputs::change(position.mover(), after.mover(), 0, input);
            if after.other() != position.other() {
                inputs::change(position.other(), after.other(), SIDE_UNITS, input);
            }
            *score = self.scout.score(&self.pass);
            top = top.max(*score);
        }
        self.scored.retain(|(score, _)| *score >= top - sieve.margin);
        if self.scored.len() > sieve.most {
            self.scored.select_nth_unstable_by(sieve.most, |a, b| b.0.total_cmp(&a.0));
            self.scored.truncate(sieve.most);
        }
    }
}

/// Orders plays of equal worth, as in a race that is already decided: the one nearer to bearing off is greater.
pub fn tidier(a: &Play, b: &Play) -> Ordering {
    let left = |play: &Play| (play.side().checkers(), play.side().pips_to_home(), play.side());
    left(b).cmp(&left(a))
}

/// The judge's chances of the six outcomes, with those that the rules exclude at zero.
pub fn outcomes(judge: &Network, position: Position, pass: &mut Pass) -> [f32; 6] {
    inputs::position(position, judge.inputs(), pass.input());
    judge.run(pass);
    let mut scores = std::array::from_fn(|outcome| pass.output(outcome));
    for (first, loser) in [(0, position.other()), (3, position.mover())] {
        if loser.checkers() < CHECKERS {
            scores[first + 1] = f32::MIN;
        }
        if loser.checkers() < CHECKERS || position.game() == Game::Long {
            scores[first + 2] = f32::MIN;
        }
    }
    softmax(&mut scores);
    scores
}

//! Chances and plays at a glance, with no look-ahead.

use std::cell::Cell;
use std::cmp::Ordering;

use fearless_simd::Level;
use nardy::{Dice, Game, Play, Plays, Position};

use crate::race::runner::Runner;
use crate::rounded::{Judging, Scouting, Weights};
use crate::{Chances, house};

/// The most plays that the scout is ever asked for.
const MOST_SIFTED: usize = 6;

/// Which of the scout's plays go on to the judge.
#[derive(Clone, Copy, Debug)]
pub struct Sieve {
    /// Up to six, unless there is no margin.
    pub most: usize,
    /// How far a play's score may trail the best; a unit is about 0.04 of equity.
    pub margin: f32,
}

impl Sieve {
    /// For the first roll of a search, and in a played-out game.
    pub const QUICK: Self = Self { most: MOST_SIFTED, margin: 3.0 };
    pub const ALL: Self = Self { most: usize::MAX, margin: f32::INFINITY };

    /// For the later rolls of a search, where a miss is one among hundreds. Long nardy's scout misses more often.
    pub fn narrow(game: Game) -> Self {
        if game == Game::Short { Self { most: 4, margin: 2.0 } } else { Self::QUICK }
    }

    /// Gives the places of the scores that pass, the best first.
    fn sift(self, scores: &[f32]) -> impl Iterator<Item = usize> {
        let floor = scores.iter().copied().fold(f32::MIN, f32::max) - self.margin;
        let mut kept = [(f32::MIN, 0); MOST_SIFTED];
        let most = self.most.min(MOST_SIFTED);
        for (place, &score) in scores.iter().enumerate().filter(|&(_, &score)| score >= floor) {
            let mut entry = (score, place);
            for kept in &mut kept[..most] {
                (*kept, entry) = if entry.0 > kept.0 { (entry, *kept) } else { (*kept, entry) };
            }
        }
        kept.into_iter().take_while(|&(score, _)| score > f32::MIN).map(|(_, place)| place)
    }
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

/// From this chance a кокс may decide between plays.
const REAL_KOKS: f32 = 0.04;

/// Positions remembered; 1 MB of them.
const CACHE_SLOTS: usize = 1 << 15;

/// Evaluates the positions of one game. It owns all the memory that it needs.
pub struct Evaluator<'a> {
    pub runner: Runner<'static>,
    judge: Judging<'a>,
    plays: Plays,
    scout: Scouting<'a>,
    /// The plays that go on to the judge.
    likely: Vec<Play>,
    judged: Vec<Judged>,
    cache: Vec<(u64, Chances)>,
}

impl Evaluator<'static> {
    /// Lends this thread's evaluator for a game, which saves setting one up for each question.
    pub fn with<T>(game: Game, work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static SPARE: [Cell<Option<Box<Evaluator<'static>>>>; 2] = const { [Cell::new(None), Cell::new(None)] });
        let spare = SPARE.with(|spare| spare[game as usize].take());
        let mut evaluator = spare.unwrap_or_else(|| Box::new(Self::new(Weights::embedded(game))));
        let result = work(&mut evaluator);
        SPARE.with(|spare| spare[game as usize].set(Some(evaluator)));
        result
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self {
            runner: Runner::default(),
            judge: Judging::new(&weights.judge, Level::new()),
            plays: Plays::default(),
            scout: Scouting::new(&weights.scout, Level::new()),
            likely: Vec::new(),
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
                house::adjusted(position, Chances::from_outcomes(self.judge.outcomes(position)))
            } else {
                self.runner.chances(position)
            };
            self.cache[slot] = (key, chances);
        }
        self.cache[slot].1
    }

    /// Judges, as one batch, the plays of a roll that pass `sieve`. A side that cannot move has one: the pass.
    pub fn judge_plays(&mut self, position: Position, dice: Dice, sieve: Sieve) -> &[Judged] {
        // The scout learns from positions with contact, and knows nothing of races or of кокс.
        let is_sifted = sieve.margin.is_finite() && position.has_contact() && !self.threatens_koks(position);
        let plays = self.plays.generate(position, dice);
        self.likely.clear();
        match plays {
            [] => self.likely.push(Play::pass(position)),
            [_, _, ..] if is_sifted => {
                self.likely.extend(sieve.sift(self.scout.scores(position, plays)).map(|place| plays[place]));
            }
            _ => self.likely.extend(plays),
        }
        self.judged.clear();
        for index in 0..self.likely.len() {
            let play = self.likely[index];
            let next = play.applied_to(position).flipped();
            let chances = self.chances(next).flipped();
            self.judged.push(Judged { play, next, chances });
        }
        &self.judged
    }

    #[inline]
    fn threatens_koks(&mut self, position: Position) -> bool {
        position.finish().koks && {
            let chances = self.chances(position);
            chances.backgammon.max(chances.lose_backgammon) > REAL_KOKS
        }
    }

    /// The play whose chances `worth` values most.
    pub fn best_play(&mut self, position: Position, dice: Dice, worth: impl Fn(Chances) -> f32) -> Judged {
        self.best_sifted(position, dice, Sieve::QUICK, worth)
    }

    /// The same among the plays that pass `sieve`.
    pub fn best_sifted(
        &mut self,
        position: Position,
        dice: Dice,
        sieve: Sieve,
        worth: impl Fn(Chances) -> f32,
    ) -> Judged {
        let plays = self.judge_plays(position, dice, sieve).iter();
        let order = |a: &&Judged, b: &&Judged| {
            worth(a.chances).total_cmp(&worth(b.chances)).then_with(|| tidier(&a.play, &b.play))
        };
        *plays.max_by(order).expect("there is a play or a pass")
    }
}

/// Orders plays of equal worth, as in a race that is already decided: the one nearer to bearing off is greater.
pub fn tidier(a: &Play, b: &Play) -> Ordering {
    let left = |play: &Play| (play.side().checkers(), play.side().pips_to_home(), play.side());
    left(b).cmp(&left(a))
}

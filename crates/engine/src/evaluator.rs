//! Chances and plays at a glance, with no look-ahead.

use std::cell::Cell;
use std::cmp::Ordering;
use std::thread::LocalKey;

use fearless_simd::Level;
use nardy::{Dice, Game, HEAD, HOME, Play, Plays, Position};

use crate::quantized::{EvalPass, PruningPass, Weights};
use crate::race::runner::Runner;
use crate::{Chances, house};

/// The most plays that the pruning network is ever asked for.
const MAX_KEPT: usize = 6;

/// Which of the pruning network's plays go on to the evaluation network.
#[derive(Clone, Copy, Debug)]
pub struct MoveFilter {
    /// The most plays that pass. It is at most six, unless there is no margin.
    pub most: usize,
    /// How far a play's score may trail the best; a unit is about 0.04 of equity.
    pub margin: f32,
}

impl MoveFilter {
    /// The filter for the first roll of a search, and in a played-out game.
    pub const QUICK: Self = Self { most: MAX_KEPT, margin: 3.0 };
    pub const ALL: Self = Self { most: usize::MAX, margin: f32::INFINITY };

    /// The filter for the later rolls of a search, where a miss is one among hundreds. Long nardy's pruning network
    /// misses more often.
    pub fn narrow(game: Game) -> Self {
        if game == Game::Short { Self { most: 4, margin: 2.0 } } else { Self::QUICK }
    }

    /// Gives the places of the scores that pass, the best first.
    fn select(self, scores: &[f32]) -> impl Iterator<Item = usize> {
        let floor = scores.iter().copied().fold(f32::MIN, f32::max) - self.margin;
        let mut kept = [(f32::MIN, 0); MAX_KEPT];
        let most = self.most.min(MAX_KEPT);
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
pub struct EvaluatedPlay {
    pub play: Play,
    /// The position after the play, with the other side on roll.
    pub next: Position,
    /// The chances of the side that played.
    pub chances: Chances,
}

/// A side with no more checkers than this has few plays, and all of them are evaluated.
const FEW_CHECKERS: u8 = 6;

/// From this chance a кокс may decide between plays.
const REAL_KOKS: f32 = 0.04;

/// The number of positions whose chances are remembered. A larger cache would push the weights out of the processor's.
const CACHE_SLOTS: usize = 1 << 12;

/// Evaluates the positions of one game. It owns all the memory that it needs.
pub struct Evaluator<'a> {
    pub runner: Runner<'static>,
    eval_net: EvalPass<'a>,
    plays: Plays,
    pruning_net: PruningPass<'a>,
    /// The plays that go on to the evaluation network.
    likely: Vec<Play>,
    evaluated: Vec<EvaluatedPlay>,
    cache: Vec<(u64, Chances)>,
}

/// A thread's evaluator while it is not lent out.
type Spare = Cell<Option<Box<Evaluator<'static>>>>;

thread_local! {
    static FOR_SHORT: Spare = const { Cell::new(None) };
    static FOR_BACK_GAMES: Spare = const { Cell::new(None) };
    static FOR_LONG: Spare = const { Cell::new(None) };
}

impl Evaluator<'static> {
    /// Lends this thread's evaluator for a game, which saves setting one up for each question.
    pub fn with<T>(game: Game, work: impl FnOnce(&mut Self) -> T) -> T {
        Self::lend(if game == Game::Short { &FOR_SHORT } else { &FOR_LONG }, Weights::embedded(game), work)
    }

    /// Lends the evaluator that best knows `position` and all that can follow it.
    ///
    /// A search keeps to one evaluator, so that the differences between two networks never decide between two plays.
    pub fn for_position<T>(position: Position, work: impl FnOnce(&mut Self) -> T) -> T {
        if is_back_game(position) {
            Self::lend(&FOR_BACK_GAMES, Weights::for_back_games(), work)
        } else {
            Self::with(position.game(), work)
        }
    }

    fn lend<T>(spare: &'static LocalKey<Spare>, weights: &'static Weights, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut evaluator = spare.take().unwrap_or_else(|| Box::new(Self::new(weights)));
        let result = work(&mut evaluator);
        spare.set(Some(evaluator));
        result
    }
}

/// Whether a side holds two points of the other side's home in short backgammon.
pub(crate) fn is_back_game(position: Position) -> bool {
    position.game() == Game::Short
        && position.sides().iter().any(|side| side.made().within(HEAD - HOME + 1, HEAD).size() > 1)
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self {
            runner: Runner::default(),
            eval_net: EvalPass::new(&weights.eval_net, Level::new()),
            plays: Plays::default(),
            pruning_net: PruningPass::new(&weights.pruning_net, Level::new()),
            likely: Vec::new(),
            evaluated: Vec::new(),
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
                house::adjusted(position, Chances::from_outcomes(self.eval_net.outcomes(position)))
            } else {
                self.runner.chances(position)
            };
            self.cache[slot] = (key, chances);
        }
        self.cache[slot].1
    }

    /// Evaluates, as one batch, the plays of a roll that pass `filter`. A side that cannot move has one: the pass.
    pub fn evaluate_plays(&mut self, position: Position, dice: Dice, filter: MoveFilter) -> &[EvaluatedPlay] {
        let is_filtered = filter.margin.is_finite() && self.can_prune(position);
        let plays = self.plays.generate(position, dice);
        self.likely.clear();
        match plays {
            [] => self.likely.push(Play::pass(position)),
            [_, _, ..] if is_filtered => {
                self.likely.extend(filter.select(self.pruning_net.scores(position, plays)).map(|place| plays[place]));
            }
            _ => self.likely.extend(plays),
        }
        self.evaluated.clear();
        for index in 0..self.likely.len() {
            let play = self.likely[index];
            let next = play.applied_to(position).flipped();
            let chances = self.chances(next).flipped();
            self.evaluated.push(EvaluatedPlay { play, next, chances });
        }
        &self.evaluated
    }

    /// Whether the pruning network can be trusted. It knows nothing of races or of кокс, and it has seen few positions
    /// in which the mover has borne off most checkers.
    #[inline]
    fn can_prune(&mut self, position: Position) -> bool {
        position.has_contact() && position.mover().checkers() > FEW_CHECKERS && !self.threatens_koks(position)
    }

    #[inline]
    pub(crate) fn threatens_koks(&mut self, position: Position) -> bool {
        position.finish().koks && {
            let chances = self.chances(position);
            chances.backgammon.max(chances.lose_backgammon) > REAL_KOKS
        }
    }

    /// The play whose chances `worth` values most.
    pub fn best_play(&mut self, position: Position, dice: Dice, worth: impl Fn(Chances) -> f32) -> EvaluatedPlay {
        self.best_filtered(position, dice, MoveFilter::QUICK, worth)
    }

    /// The play whose chances `worth` values most, among those that pass `filter`.
    pub fn best_filtered(
        &mut self,
        position: Position,
        dice: Dice,
        filter: MoveFilter,
        worth: impl Fn(Chances) -> f32,
    ) -> EvaluatedPlay {
        let plays = self.evaluate_plays(position, dice, filter).iter();
        let order = |a: &&EvaluatedPlay, b: &&EvaluatedPlay| {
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

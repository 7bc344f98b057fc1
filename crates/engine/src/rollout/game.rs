//! One game of a rollout.
//!
//! The plays do not depend on where the cube is, so one game serves every state of the cube. The game is played
//! forward first. Its result is then carried back turn by turn, through the doubles and less the luck of each roll.

use nardy::{Dice, Position, Who};

use crate::Chances;
use crate::cube::{CubeStates, Equities, StateSet};
use crate::evaluator::{MoveFilter, tidier};
use crate::search::Search;

/// A game in which nobody can move is stopped after this many turns, and the evaluator's word is taken.
const LONGEST_GAME: usize = 300;
/// A game is also stopped once one result is this likely.
const DECIDED: f32 = 0.998;

/// A race in which neither side has more checkers than this is searched deeply.
const FEW_CHECKERS: u8 = 3;

/// The most plays that are told apart by looking one roll ahead.
const MAX_CLOSE_PLAYS: usize = 3;
/// How far such a play may trail the best with no look-ahead.
const CLOSE_PLAY: f32 = 0.03;
/// A cube decision that is this close one roll ahead is made two rolls ahead. One roll ahead, the search does not see
/// the leader's next chance to double, and so it doubles too early.
const CLOSE_CUBE: f32 = 0.07;

/// What one game comes to, less its luck, for the side on roll in the situation.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub(super) chances: Chances,
    /// In a rollout of the cube, the values of rolling without doubling. In a rollout of a play, the values before the
    /// other side decides on the cube.
    pub(super) values: Equities,
    /// The number of positions whose 21 rolls were all played, which is what takes the time.
    pub(super) work: usize,
}

/// One roll of a game. Its luck is the difference between the roll that was thrown and the mean of all rolls.
struct Turn {
    who: Who,
    /// Whether `who` had the choice of a double before this roll.
    may_double: bool,
    mean: (Chances, Equities),
    thrown: (Chances, Equities),
}

/// Plays game `number` from `position`, where `who` is on roll. The number alone decides the dice.
pub(super) fn play(search: &mut Search, mut position: Position, mut who: Who, number: usize) -> Played {
    let filter = MoveFilter::narrow(position.game());
    let mut random = fastrand::Rng::with_seed(fastrand::Rng::with_seed(number as u64).u64(..));
    let mut in_play = search.states().at_start(who);
    let mut turns = Vec::new();
    while position.has_contact() && turns.len() < LONGEST_GAME && (turns.is_empty() || is_open(search, position)) {
        // The first roll goes through all 36 in turn, and the second does as those are gone through again.
        let dice = Dice::nth(match turns.len() {
            0 => number,
            1 => number + number / 36,
            _ => random.usize(..36),
        });
        // A rollout of the cube begins after its first decision, and follows both answers to it.
        let may_double = !turns.is_empty() || who == Who::Other;
        let deciding = if may_double { in_play } else { StateSet::default() };
        search.play_for(in_play);
        let (_, first_look) = search.undoubled(position, who, 1, filter);
        let plies = if search.states().is_any_close(deciding, &first_look, who, CLOSE_CUBE) { 2 } else { 1 };
        let mean = search.undoubled(position, who, plies, filter);
        if may_double {
            in_play = search.states().after_doubles(in_play, &mean.1, who);
        }
        let reply = search.reply(position, who, dice, filter);
        let thrown = search.value(reply, who.flipped(), plies - 1, filter);
        turns.push(Turn { who, may_double, mean, thrown });
        search.play_for(in_play);
        position = best_play(search, position, who, dice);
        who = who.flipped();
    }
    let may_double = !turns.is_empty() || who == Who::Other;
    let end = if position.has_contact() || position.is_over() {
        search.glance(position, who)
    } else {
        let (chances, values) = search.in_race(position, who, race_plies(position));
        (chances, if may_double { search.states().with_doubles(values, who) } else { values })
    };
    let (chances, values) = turns.iter().rev().fold(end, |later, turn| turn.carried_back(search.states(), later));
    Played { chances, values, work: search.work() }
}

impl Turn {
    /// The game's result before this turn, from its result after it.
    fn carried_back(&self, states: &CubeStates, (chances, values): (Chances, Equities)) -> (Chances, Equities) {
        let (mean_chances, mean) = self.mean;
        let (thrown_chances, thrown) = self.thrown;
        let chances = chances.plus(mean_chances, 1.0).plus(thrown_chances, -1.0);
        let values = std::array::from_fn(|state| values[state] + mean[state] - thrown[state]);
        (chances, if self.may_double { states.with_doubles_by(mean, values, self.who) } else { values })
    }
}

/// How far to look ahead in the race that ends a game. In a race of a few checkers the cube model is rough, and a deep
/// look costs little.
fn race_plies(position: Position) -> u8 {
    if position.sides().iter().all(|side| side.checkers() <= FEW_CHECKERS) { 4 } else { 1 }
}

fn is_open(search: &mut Search, position: Position) -> bool {
    search.evaluator().chances(position).outcomes().iter().all(|&chance| chance < DECIDED)
}

/// The position after `who` has played `dice`. Close plays are told apart by looking one roll ahead.
fn best_play(search: &mut Search, position: Position, who: Who, dice: Dice) -> Position {
    let mut plays = search.evaluator().evaluate_plays(position, dice, MoveFilter::QUICK).to_vec();
    let states = search.states();
    let worth = |chances| states.normalised(states.worth(who, chances));
    plays.sort_by(|a, b| worth(b.chances).total_cmp(&worth(a.chances)).then_with(|| tidier(&b.play, &a.play)));
    let floor = worth(plays[0].chances) - CLOSE_PLAY;
    plays.truncate(plays.iter().take(MAX_CLOSE_PLAYS).take_while(|play| worth(play.chances) >= floor).count());
    if plays.len() == 1 || plays.iter().any(|play| !play.next.has_contact()) {
        return plays[0].next;
    }
    let looked = plays.iter().rev().map(|play| {
        let (chances, _) = search.undoubled(play.next, who.flipped(), 1, MoveFilter::narrow(position.game()));
        (search.states().worth(who, chances.seen_by(who)), play.next)
    });
    looked.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(position, |(_, next)| next)
}

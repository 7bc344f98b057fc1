//! A race, one side at a time: the home table, and a network that extends it to the whole board.

use std::sync::LazyLock;

use nardy::{CHECKERS, Dice, Game, HOME, Plays, Position, ROLL_PIPS, Side, Who};

use super::home::Table;
use super::rolls::{Goal, MAX_ROLLS, Rolls};
use crate::network::{Network, Pass, Sparse, softmax};
use crate::{Chances, inputs};

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::read(&mut &include_bytes!("../../assets/race.net")[..]).expect("the embedded race network is whole")
});

/// How many plays of a roll the network chooses among.
const LIKELY_PLAYS: usize = 6;

impl Goal {
    /// The output that holds the mean rolls beyond [`Self::plain_rolls`].
    pub fn mean_output(self) -> usize {
        self as usize
    }

    /// The first of the outputs that score each number of rolls.
    pub fn first_output(self) -> usize {
        8 + MAX_ROLLS * self as usize
    }

    /// The rolls that the pips alone would take.
    pub fn plain_rolls(self, side: Side) -> f32 {
        (if self == Self::Finish { side.pips() } else { side.pips_to_home() }) as f32 / ROLL_PIPS
    }

    /// About how many pips a play wastes, up to a constant: enough to tell the sensible plays of a roll.
    fn rough_cost(self, side: Side) -> f32 {
        const DEPTH: [f32; 7] = [0.0, 1.4, 0.8, 0.4, 0.15, 0.05, 0.0];
        let cost = |(point, count): (u8, u8)| {
            let crossings = f32::from((point - 1) / HOME);
            let count = f32::from(count);
            match self {
                Self::FirstOff => count * (f32::from(point.saturating_sub(HOME)) + 1.5 * crossings + 9.0),
                Self::Finish if point > HOME => count * (0.15 * crossings + 0.01 * count + 0.6),
                Self::Finish => count * (DEPTH[usize::from(point)] + 0.03 * count + 0.5) - 0.04 * f32::from(point),
            }
        };
        side.stacks().map(cost).sum()
    }

    pub fn is_reached(self, side: Side) -> bool {
        if self == Self::Finish { side.is_empty() } else { side.checkers() < CHECKERS }
    }
}

/// Sets the race network's inputs.
pub fn encode(side: Side, input: &mut Sparse) {
    inputs::checkers(side, 0, input);
    let crossings: u8 = side.stacks().map(|(point, count)| (point - 1) / HOME * count).sum();
    let totals = [
        side.pips() as f32 / 100.0,
        side.pips_to_home() as f32 / 50.0,
        f32::from(side.borne_off()) / 7.0,
        f32::from(crossings) / 8.0,
    ];
    input.extend(inputs::SIDE_UNITS, totals);
}

/// The rolls that a side needs for each way in which a race can end.
#[derive(Clone, Copy)]
pub struct Outlook {
    finish: Rolls,
    /// To save the gammon, if it is not yet saved.
    first_off: Option<Rolls>,
    /// To leave the other side's home, if a backgammon threatens.
    escape: Option<Rolls>,
}

impl Outlook {
    /// The chances of this side, on roll against `other`, when `last_roll` may draw.
    pub fn against(&self, other: &Self, last_roll: Option<Who>) -> Chances {
        let wins_before = |theirs: &Option<Rolls>| theirs.as_ref().map_or(0.0, |theirs| self.finish.beats(theirs));
        let loses_before = |mine: &Option<Rolls>| mine.as_ref().map_or(0.0, |mine| 1.0 - mine.beats(&other.finish));
        let draw = last_roll.map_or(0.0, |who| self.finish.trails_by(usize::from(who == Who::Mover), &other.finish));
        Chances {
            win: self.finish.beats(&other.finish) - if last_roll == Some(Who::Other) { draw } else { 0.0 },
            draw,
            gammon: wins_before(&other.first_off),
            backgammon: wins_before(&other.escape),
            lose_gammon: loses_before(&self.first_off),
            lose_backgammon: loses_before(&self.escape),
        }
        .consistent()
    }
}

/// Evaluates sides that nothing can block any more.
pub struct Runner<'a> {
    network: &'a Network,
    pass: Pass,
    plays: Plays,
    likely: Vec<(f32, Side)>,
}

impl Default for Runner<'static> {
    fn default() -> Self {
        Self::new(&NETWORK)
    }
}

impl<'a> Runner<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, pass: Pass::default(), plays: Plays::default(), likely: Vec::new() }
    }

    /// The mean number of rolls to a goal.
    pub fn mean(&mut self, side: Side, goal: Goal) -> f32 {
        mean(self.network, &mut self.pass, side, goal)
    }

    pub fn rolls(&mut self, side: Side, goal: Goal) -> Rolls {
        if goal.is_reached(side) {
            return Rolls::from_slice(&[1.0]);
        }
        if side.is_home() {
            return Table::of(goal).rolls(side);
        }
        let mean = self.mean(side, goal);
        let mut scores = std::array::from_fn(|rolls| self.pass.output(goal.first_output() + rolls));
        scores[0] = f32::MIN;
        softmax(&mut scores);
        Rolls(scores).with_mean(mean)
    }

    /// The side after the play that gets to a goal soonest.
    pub fn best(&mut self, side: Side, dice: Dice, goal: Goal) -> Side {
        self.likely.clear();
        self.likely.extend(self.plays.generate_alone(side, dice).iter().map(|play| (0.0, play.side())));
        if self.likely.len() > LIKELY_PLAYS && !side.is_home() {
            self.likely.iter_mut().for_each(|(cost, side)| *cost = goal.rough_cost(*side));
            self.likely.select_nth_unstable_by(LIKELY_PLAYS, |a, b| a.0.total_cmp(&b.0));
            self.likely.truncate(LIKELY_PLAYS);
        }
        let evaluated = self.likely.iter().map(|&(_, side)| (mean(self.network, &mut self.pass, side, goal), side));
        evaluated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(side, |(_, side)| side)
    }

    /// The side after the play that gets out of the other side's home soonest. `goal` decides between equal plays.
    pub fn best_escape(&mut self, side: Side, dice: Dice, goal: Goal) -> Side {
        if stragglers(side).is_none() {
            return self.best(side, dice, goal);
        }
        let evaluated = self.plays.generate_alone(side, dice).iter().map(|play| {
            let to_escape = stragglers(play.side()).map_or(0.0, |left| Table::of(Goal::Finish).mean(left));
            (to_escape, mean(self.network, &mut self.pass, play.side(), goal), play.side())
        });
        evaluated.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))).map_or(side, |(.., side)| side)
    }

    /// [`Self::rolls`], made sharper by playing out the first roll.
    pub fn rolls_looking_ahead(&mut self, side: Side, goal: Goal) -> Rolls {
        if goal.is_reached(side) || side.is_home() {
            return self.rolls(side, goal);
        }
        let mut rolls = Rolls([0.0; MAX_ROLLS]);
        for dice in Dice::ALL {
            let next = self.best(side, dice, goal);
            rolls.add_after_a_roll(&self.rolls(next, goal), dice.chance());
        }
        rolls
    }

    /// The outlook of `side`. Unless `in_danger`, gammons against it are left out.
    pub fn outlook(&mut self, game: Game, side: Side, in_danger: bool) -> Outlook {
        let in_danger = in_danger && side.checkers() == CHECKERS;
        let stragglers = if in_danger && game == Game::Short { stragglers(side) } else { None };
        Outlook {
            finish: self.rolls(side, Goal::Finish),
            first_off: in_danger.then(|| self.rolls(side, Goal::FirstOff)),
            escape: stragglers.map(|side| Table::of(Goal::Finish).rolls(side)),
        }
    }

    /// The chances in a position without contact.
    pub fn chances(&mut self, position: Position) -> Chances {
        let game = position.game();
        let [mover, other] = position.sides();
        let mine = self.outlook(game, mover, may_lose_gammon(mover, other));
        mine.against(&self.outlook(game, other, may_lose_gammon(other, mover)), position.finish().last_roll)
    }
}

/// A side's checkers in the other side's home, if it has any, as a home board. Leaving that home is all but the same
/// task as bearing off from it.
fn stragglers(side: Side) -> Option<Side> {
    let stacks = side.above(18).stacks().map(|(point, count)| ((point - 18).min(HOME), count));
    Side::new(stacks).filter(|stragglers| !stragglers.is_empty())
}

/// Whether `opponent` could finish, with the best dice, before `side` has one off with the worst.
pub fn may_lose_gammon(side: Side, opponent: Side) -> bool {
    let slowest = side.above(HOME).checkers() as u32 / 2 + side.pips_to_home() / 3 + 3;
    side.checkers() == CHECKERS
        && (opponent.pips().div_ceil(24)).max(u32::from(opponent.checkers()).div_ceil(4)) <= slowest
}

fn mean(network: &Network, pass: &mut Pass, side: Side, goal: Goal) -> f32 {
    if goal.is_reached(side) {
        0.0
    } else if side.is_home() {
        Table::of(goal).mean(side)
    } else {
        encode(side, pass.input());
        network.run(pass);
        (goal.plain_rolls(side) + pass.output(goal.mean_output())).max(1.0)
    }
}

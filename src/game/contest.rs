//! A match against the bot: its games, the bot's turns, and the turns that need no choice.

use engine::cube::NoCube;
use engine::evaluator::Evaluator;
use engine::{Chances, Choice, Depth, ERROR};
use nardy::{Action, Dice, Phase, Player, Refusal, State, Win};
use serde::{Deserialize, Serialize};

use super::dice::Seed;
use super::level::Level;
use super::round::{BOT, Credit, Deed, PERSON, Round};
use super::setup::Setup;
use crate::records::Record;
use crate::review::Tally;

/// The bot resigns a race that it would save less often than this.
const HOPELESS: f32 = 1e-4;
/// A resignation may fall short of the expected loss by this much.
const GRACE: f32 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Match {
    setup: Setup,
    seed: Seed,
    finished: Vec<Round>,
    round: Round,
    /// The person has given up the whole match.
    is_conceded: bool,
}

impl Match {
    /// Before the first roll.
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let round = Round::open(&seed, 1, |starter| Some(setup.opening(starter))).expect("some throw is no tie");
        Self { setup, seed, finished: Vec::new(), round, is_conceded: false }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn seed_hash(&self) -> String {
        self.seed.hash()
    }

    /// The seed, once the match is over.
    pub fn revealed_seed(&self) -> Option<&str> {
        self.winner().map(|_| self.seed.secret())
    }

    /// The faces of a game's throws so far.
    pub fn throws(&self, round: &Round) -> Vec<[u8; 2]> {
        (1..=round.throws()).map(|throw| self.seed.throw(round.number, throw)).collect()
    }

    /// All that a player has rolled in the match.
    pub fn rolls(&self, player: Player) -> Vec<Dice> {
        let steps = self.rounds().flat_map(|round| round.history().steps()).filter(|(state, _)| state.turn() == player);
        steps.filter_map(|&(_, action)| if let Action::Roll(dice) = action { Some(dice) } else { None }).collect()
    }

    /// The game in progress, or the last.
    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.finished.iter().chain([&self.round])
    }

    pub fn state(&self) -> State {
        self.round.state()
    }

    pub fn is_conceded(&self) -> bool {
        self.is_conceded
    }

    pub fn winner(&self) -> Option<Player> {
        let state = self.state();
        let is_last = self.setup.length.is_none() || state.next_game(PERSON).is_none();
        if self.is_conceded { Some(BOT) } else { state.outcome().filter(|_| is_last).map(|outcome| outcome.winner) }
    }

    /// Whether it is of one game, and that has just been drawn. It may be played again, or left at no cost.
    pub fn is_level(&self) -> bool {
        self.setup.length.is_none() && self.state().phase() == Phase::Drawn
    }

    /// Whether the person has made any choice. Until then the match can be dropped at no cost.
    pub fn has_begun(&self) -> bool {
        self.credits().next().is_some()
    }

    /// Whether it stands before the person's first choice in its first game.
    pub fn is_fresh(&self) -> bool {
        !self.has_begun() && self.finished.is_empty() && !self.state().is_over()
    }

    /// The person's last error that was let stand.
    pub fn last_mistake(&self) -> Option<(State, Action)> {
        let steps = self.rounds().flat_map(|round| round.history().steps().iter().zip(round.deeds()));
        let errors =
            steps.filter(|(_, (_, credit))| matches!(credit, Some(Credit::Own { loss, .. }) if *loss >= ERROR));
        errors.last().map(|(&step, _)| step)
    }

    fn credits(&self) -> impl Iterator<Item = Credit> {
        self.rounds().flat_map(Round::deeds).filter_map(|&(_, credit)| credit)
    }

    /// The person's decisions that were made with no help.
    pub fn tally(&self) -> Tally {
        let tally = |credit| match credit {
            Credit::Own { loss, is_decision } => Tally { decisions: is_decision.into(), loss },
            Credit::Aided => Tally::default(),
        };
        self.credits().map(tally).sum()
    }

    /// The number of the others.
    pub fn aided(&self) -> usize {
        self.credits().filter(|&credit| credit == Credit::Aided).count()
    }

    /// The match so far, for a review. `names` are the person's and the bot's.
    pub fn record(&self, names: [String; 2]) -> Option<Record> {
        let histories: Vec<_> = self.rounds().map(|round| round.history().clone()).collect();
        let mut record = Record::of_games(&histories, names, self.setup.has_cube)?;
        let steps = record.games.iter_mut().flat_map(|game| &mut game.steps);
        for (step, (_, credit)) in steps.zip(self.rounds().flat_map(Round::deeds)) {
            step.is_aided = *credit == Some(Credit::Aided);
        }
        Some(record)
    }

    /// Whether the side on roll has a double to think about.
    pub fn has_cube_decision(&self) -> bool {
        let state = self.state();
        state.may_double() && NoCube::of(state.situation()).is_none()
    }

    /// The one thing that can be done now, if there is no choice.
    fn forced(&self) -> Option<Choice> {
        let state = self.state();
        match state.phase() {
            Phase::Opening | Phase::ToRoll => (!self.has_cube_decision()).then_some(Choice::NoDouble),
            // A beaver is never passed or raccooned, so all that is left to do is to roll.
            Phase::Beavered(_) | Phase::LastRoll => Some(Choice::NoDouble),
            Phase::ToPlay(_) => <[_; 1]>::try_from(state.plays()).ok().map(|[only]| Choice::Play(only)),
            _ => None,
        }
    }

    /// Makes a choice of whoever is to act. One that is refused changes nothing.
    pub fn act(&mut self, deed: Deed, credit: Option<Credit>) -> Result<(), Refusal> {
        if deed == Deed::Double && self.state().may_double() && !self.has_cube_decision() {
            return Err(Refusal::CannotDouble);
        }
        self.round.act(&self.seed, deed, credit)
    }

    fn act_legally(&mut self, deed: Deed, credit: Option<Credit>) {
        self.act(deed, credit).expect("the rules and the engine offer only what is legal");
    }

    /// Plays on until the person has a choice that `stand_in` does not make for them, or the game is over.
    pub fn advance(&mut self, mut depth: Depth, mut stand_in: impl FnMut(State) -> Option<(Choice, Option<Credit>)>) {
        // The hash is no secret, so the bot's errors say nothing of the dice.
        let mood = u64::from_str_radix(&self.seed.hash()[..16], 16).unwrap_or_default();
        while !self.state().is_over() {
            let state = self.state();
            if let Some(win) = hopeless(state).filter(|_| state.turn() == BOT) {
                self.act_legally(Deed::resignation(BOT, win), None);
            } else if let Some(choice) = self.forced() {
                self.act_legally(choice.into(), None);
            } else if state.actor() == BOT {
                self.act_legally(super::choose(self.setup.level, state, depth, mood).into(), None);
                // While the person cannot move, the bot may have a dozen turns to make in one answer.
                depth = if state.dice().is_some() { depth.min(Depth::Plies(2)) } else { depth };
            } else if let Some((choice, credit)) = stand_in(state) {
                self.act_legally(choice.into(), credit);
            } else {
                break;
            }
        }
    }

    /// Has the engine play a race out for the person.
    pub(super) fn finish_race(&mut self, depth: Depth) {
        let depth = depth.min(Depth::Plies(1));
        self.advance(depth, |state| Some((super::choose(Level::Master, state, depth, 0), Some(Credit::Aided))));
    }

    /// The least resignation that the bot accepts: one that is worth what it expects to win.
    pub fn resignation(&self) -> Win {
        let state = self.state();
        let position = state.seen_by(PERSON).position;
        let chances = if state.turn() == BOT { glance(state) } else { glance(state).flipped() };
        let most = if state.phase() == Phase::Doubled { 1 } else { position.points_lost_by(position.mover()) };
        Win::worth(((chances.equity() - GRACE).ceil() as u32).min(most)).unwrap_or(Win::Single)
    }

    /// Gives up the game, if it is still on.
    pub(super) fn resign(&mut self) {
        if !self.state().is_over() {
            self.act_legally(Deed::resignation(PERSON, self.resignation()), None);
        }
    }

    pub(super) fn concede(&mut self) {
        self.resign();
        self.is_conceded = self.winner().is_none();
    }

    /// Opens the next game, if one is over and the match is not. Returns whether it did.
    pub fn next_round(&mut self) -> bool {
        let state = self.state();
        let next = Round::open(&self.seed, self.round.number + 1, |starter| state.next_game(starter));
        let Some(next) = next.filter(|_| self.winner().is_none()) else { return false };
        self.finished.push(std::mem::replace(&mut self.round, next));
        true
    }

    /// Goes back to before a step of the game in progress. The dice that follow stay the same.
    pub(super) fn rewind(&mut self, step: usize) {
        self.round.truncate(step);
    }
}

/// The chances of the side on roll.
fn glance(state: State) -> Chances {
    Evaluator::with(state.position().game(), |evaluator| evaluator.chances(state.position()))
}

/// What the side that is about to roll will lose in a race, if that is certain and no more can be lost.
fn hopeless(state: State) -> Option<Win> {
    let position = state.position();
    if state.phase() != Phase::ToRoll || position.has_contact() {
        return None;
    }
    let size = position.points_lost_by(position.mover());
    Win::worth(size).filter(|_| glance(state).outcomes()[2 + size as usize] > 1.0 - HOPELESS)
}

#[derive(Serialize, Deserialize)]
struct Stored {
    setup: Setup,
    seed: Seed,
    games: Vec<Vec<(Deed, Option<Credit>)>>,
    is_conceded: bool,
}

impl From<Match> for Stored {
    fn from(played: Match) -> Self {
        let games = played.rounds().map(|round| round.deeds().to_vec()).collect();
        Self { setup: played.setup, seed: played.seed, games, is_conceded: played.is_conceded }
    }
}

impl TryFrom<Stored> for Match {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut played = Self::new(stored.setup, stored.seed);
        for (index, deeds) in stored.games.into_iter().enumerate() {
            if index > 0 && !played.next_round() {
                return Err("a game follows one that does not lead to it");
            }
            for (deed, credit) in deeds {
                played.round.act(&played.seed, deed, credit).map_err(|_| "an action is illegal")?;
            }
        }
        Ok(Self { is_conceded: stored.is_conceded, ..played })
    }
}

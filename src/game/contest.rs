//! A match that is played here: its two seats, its dice, the bot's turns, and the turns that need no choice.

use engine::cube::NoCube;
use engine::evaluator::Evaluator;
use engine::{Chances, Choice, Depth, ERROR};
use nardy::{
    Action, Cost, Credit, Dice, GameLog, GameStep, MatchLog, Occupant, Phase, Player, Position, Refusal, Seat, State,
    Victory, Win,
};

use serde::{Deserialize, Serialize};

use super::Level;
use super::dice::Seed;
use super::level::choose;
use super::setup::Setup;
use super::stored::StoredMatch;
use crate::review::Tally;

/// The bot resigns a race that it would save less often than this.
const HOPELESS: f32 = 1e-4;
/// A resignation may fall short of the expected loss by this much.
const GRACE: f32 = 0.02;

/// Either seat may hold a person or the bot, which plays at the level of the [`Setup`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredMatch", try_from = "StoredMatch")]
pub struct Match {
    pub(super) setup: Setup,
    pub(super) seed: Seed,
    pub(super) log: MatchLog,
    /// The player who has given up the whole match.
    pub(super) conceded_by: Option<Player>,
}

/// The throws that open a game. Each side throws a die, the first player the first, until one is higher.
struct Opening {
    /// The player with the higher die, who will play those two dice.
    starter: Player,
    ties: usize,
}

impl Opening {
    fn of(seed: &Seed, game: u32) -> Self {
        let mut throws = (1..).map(|throw| seed.throw(game, throw)).enumerate();
        let (ties, [first, second]) =
            throws.find(|(_, [first, second])| first != second).expect("some throw is no tie");
        Self { starter: if first > second { Player::First } else { Player::Second }, ties }
    }
}

impl Match {
    /// A match before its first roll.
    pub fn new(setup: Setup, seats: [Seat; 2], seed: Seed) -> Self {
        let first = GameLog::new(setup.opening(Opening::of(&seed, 1).starter));
        Self { setup, seed, log: MatchLog::new(seats, first), conceded_by: None }
    }

    /// A match that goes on from a set-up position.
    pub(super) fn starting_at(state: State, setup: Setup, seats: [Seat; 2], seed: Seed) -> Self {
        Self { setup, seed, log: MatchLog::new(seats, GameLog::new(state)), conceded_by: None }
    }

    /// Puts these names on the match's seats, the first player's first.
    pub fn named(mut self, names: [String; 2]) -> Self {
        self.log.seats.iter_mut().zip(names).for_each(|(seat, name)| seat.name = name);
        self
    }

    /// The log for a review or a file. If the match was given up, its last game is worth the points that were missing.
    pub fn closed_log(&self) -> MatchLog {
        let mut log = self.log.clone();
        let last = log.current_mut();
        if let (Some(loser), Some(length), Some(victory)) = (self.conceded_by, self.setup.length, last.victory())
            && victory.winner != loser
        {
            last.award(Victory { points: length - last.score[victory.winner.index()], ..victory });
        }
        log
    }

    /// A number that grows with everything that happens in the match.
    pub fn progress(&self) -> usize {
        self.log.steps().count() + self.log.games().len() + usize::from(self.is_conceded())
    }

    /// The player who has a choice to make. `None` between two games and after the last.
    pub fn awaited(&self) -> Option<Player> {
        (!self.state().is_over()).then(|| self.state().actor())
    }

    /// The winner, if the match is over and counts: it began at the opening, somebody has made a choice in it, and
    /// it was not left at a draw.
    pub fn counted_winner(&self) -> Option<Player> {
        if self.is_whole() && self.has_begun() && !self.is_level() { self.winner() } else { None }
    }

    /// Whether it began as a new match does. A position that is set up with its dice is logged as an opening too, so
    /// the phase alone does not tell.
    fn is_whole(&self) -> bool {
        let first = &self.log.games()[0];
        let start = first.start();
        start.phase() == Phase::Opening
            && start.position().plain() == Position::start(start.position().game())
            && first.score == [0, 0]
            && start.situation().cube.value() == 1
            && self.rolls(start.turn()).first() == Some(&self.seed.opening_roll())
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn log(&self) -> &MatchLog {
        &self.log
    }

    /// The game in progress, or the last one.
    pub fn game(&self) -> &GameLog {
        self.log.current()
    }

    pub fn state(&self) -> State {
        self.game().state()
    }

    pub fn is_bot(&self, player: Player) -> bool {
        self.log.seat(player).occupant == Occupant::Bot
    }

    pub fn seed_hash(&self) -> String {
        self.seed.hash()
    }

    /// The seed, once the match is over.
    pub fn revealed_seed(&self) -> Option<&str> {
        self.winner().map(|_| self.seed.secret())
    }

    /// The faces of a game's throws so far.
    pub fn throws(&self, game: &GameLog) -> Vec<[u8; 2]> {
        (1..=self.throws_in(game)).map(|throw| self.seed.throw(game.number, throw)).collect()
    }

    /// The number of throws in the game in progress, opening ties included.
    pub fn throw_count(&self) -> usize {
        self.throws_in(self.game())
    }

    fn throws_in(&self, game: &GameLog) -> usize {
        let rolls = game.steps().iter().filter(|step| matches!(step.action, Action::Roll(_)));
        Opening::of(&self.seed, game.number).ties + rolls.count()
    }

    /// All that a player has rolled in the match.
    pub fn rolls(&self, player: Player) -> Vec<Dice> {
        self.steps_of(player)
            .filter_map(|step| if let Action::Roll(dice) = step.action { Some(dice) } else { None })
            .collect()
    }

    fn steps_of(&self, player: Player) -> impl Iterator<Item = &GameStep> {
        self.log.steps().filter(move |step| step.player() == player)
    }

    pub fn is_conceded(&self) -> bool {
        self.conceded_by.is_some()
    }

    pub fn winner(&self) -> Option<Player> {
        if let Some(loser) = self.conceded_by {
            return Some(loser.opponent());
        }
        let state = self.state();
        let is_last = self.setup.length.is_none() || state.next_game(Player::First).is_none();
        is_last.then_some(state.outcome()?.winner)
    }

    /// Whether it is of one game, and that has just been drawn. It may be played again, or left at no cost.
    pub fn is_level(&self) -> bool {
        self.setup.length.is_none() && self.game().is_drawn()
    }

    /// Whether a person has made any choice. Until then the match can be dropped at no cost.
    pub fn has_begun(&self) -> bool {
        self.log.steps().any(|step| step.credit.is_choice())
    }

    /// A person's errors that were let stand, in order.
    pub fn mistakes(&self, player: Player) -> Vec<&GameStep> {
        self.steps_of(player).filter(|step| matches!(step.credit, Credit::Own(cost) if cost.loss >= ERROR)).collect()
    }

    /// The place of a person's last choice among the steps of the game in progress.
    pub fn last_choice(&self, player: Player) -> Option<usize> {
        self.game().steps().iter().rposition(|step| step.player() == player && step.credit.is_choice())
    }

    /// What has happened since a person last did more than roll, that action included.
    pub fn news(&self, player: Player) -> &[GameStep] {
        let steps = self.game().steps();
        let is_own = |step: &GameStep| step.player() == player && step.credit.is_choice();
        &steps[steps.iter().rposition(|step| is_own(step) && !matches!(step.action, Action::Roll(_))).unwrap_or(0)..]
    }

    /// A person's decisions that were made with no help. A review of the match counts the same ones.
    pub fn tally(&self, player: Player) -> Tally {
        let decisions = self.steps_of(player).filter_map(|step| step.credit.cost()).filter(|cost| cost.is_decision);
        decisions.map(|cost| Tally { decisions: 1, loss: cost.loss }).sum()
    }

    /// The number of a person's choices that were made with help.
    pub fn aided(&self, player: Player) -> usize {
        self.steps_of(player).filter(|step| step.credit == Credit::Aided).count()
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

    /// Checks that whoever is to act may make a choice. A play comes back with its moves in the usual order.
    pub fn allowed(&self, choice: Choice) -> Result<Choice, Refusal> {
        let state = self.state();
        if choice == Choice::Double && state.may_double() && !self.has_cube_decision() {
            return Err(Refusal::CannotDouble);
        }
        let choice = match choice {
            Choice::Play(play) => Choice::Play(state.play_by(play.moves()).ok_or(Refusal::IllegalPlay)?),
            other => other,
        };
        state.apply(choice.action(Dice::ALL[0])).map(|_| choice)
    }

    /// Makes a choice of whoever is to act, and rolls the seed's next dice for it. A refused choice changes nothing.
    pub fn act(&mut self, choice: Choice, credit: Credit) -> Result<(), Refusal> {
        let choice = self.allowed(choice)?;
        let [first, second] = self.seed.throw(self.game().number, self.throw_count() + 1);
        let dice = Dice::new(first, second).expect("the seed throws 1 to 6");
        self.log.current_mut().apply_with(choice.action(dice), credit)
    }

    /// Plays on until a person has a choice that `stand_in` does not make for them, or the game is over.
    pub fn advance(&mut self, mut depth: Depth, mut stand_in: impl FnMut(State) -> Option<(Choice, Credit)>) {
        // The hash is no secret, so the bot's errors say nothing of the dice.
        let mood = u64::from_str_radix(&self.seed.hash()[..16], 16).unwrap_or_default();
        while !self.state().is_over() {
            let state = self.state();
            if self.is_bot(state.turn())
                && let Some(win) = hopeless(state)
            {
                return self.give_up(state.turn(), win).expect("the game is on, and can be lost so");
            }
            let (choice, credit) = if let Some(choice) = self.forced() {
                (choice, Credit::Automatic(Cost::default()))
            } else if self.is_bot(state.actor()) {
                let choice = choose(self.setup.level, state, depth, mood);
                // While the person cannot move, the bot may have a dozen turns to make in one answer.
                depth = if state.dice().is_some() { depth.min(Depth::Plies(2)) } else { depth };
                (choice, Credit::Ungraded)
            } else if let Some(chosen) = stand_in(state) {
                chosen
            } else {
                return;
            };
            self.act(choice, credit).expect("the rules and the engine offer only what is legal");
        }
    }

    /// Has the engine play a race out for the people at the board.
    pub(super) fn finish_race(&mut self, depth: Depth) {
        let depth = depth.min(Depth::Plies(1));
        self.advance(depth, |state| Some((choose(Level::Master, state, depth, 0), Credit::Aided)));
    }

    /// The least resignation that is accepted from a player: one that is worth what the other expects to win.
    pub fn resignation(&self, loser: Player) -> Win {
        let state = self.state();
        let position = state.seen_by(loser).position;
        let chances = if state.turn() == loser { glance(state).flipped() } else { glance(state) };
        let may_pass = state.phase() == Phase::Doubled && state.actor() == loser;
        let most = if may_pass { 1 } else { position.points_lost_by(position.mover()) };
        Win::worth(((chances.equity() - GRACE).ceil() as u32).min(most)).unwrap_or(Win::Single)
    }

    /// Gives up the game, if it is still on.
    pub fn resign(&mut self, loser: Player) {
        if !self.state().is_over() {
            self.give_up(loser, self.resignation(loser)).expect("the game is on, and can be lost so");
        }
    }

    /// Ends the game by a resignation of this size.
    pub fn give_up(&mut self, loser: Player, win: Win) -> Result<(), Refusal> {
        self.log.current_mut().apply(Action::Resign(loser, win))
    }

    /// Gives up the whole match.
    pub fn concede(&mut self, loser: Player) {
        self.resign(loser);
        self.conceded_by = self.winner().is_none().then_some(loser);
    }

    /// Opens the next game, if one is over and the match is not. Returns whether it did.
    pub fn next_game(&mut self) -> bool {
        let starter = Opening::of(&self.seed, self.game().number + 1).starter;
        let (None, Some(next)) = (self.winner(), self.state().next_game(starter)) else { return false };
        self.log.push(GameLog::new(next));
        true
    }

    /// Goes back to before a step of the game in progress. The dice that follow stay the same.
    pub(super) fn rewind(&mut self, step: usize) {
        self.log.current_mut().truncate(step);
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
    (glance(state).outcomes()[2 + size as usize] > 1.0 - HOPELESS).then_some(Win::worth(size)?)
}

//! A person at the board: the match, the play being entered, and whatever the game has been stopped for.

use engine::{Choice, Depth};
use jiff::Timestamp;
use nardy::{Action, Cost, Credit, Dice, Move, Phase, Play, Player, Refusal, Seat, State, Who};
use serde::{Deserialize, Serialize};

use super::aids::{self, Aids, Moment};
use super::contest::Match;
use super::dice::Seed;
use super::duel::Duel;
use super::entry::Entry;
use super::setup::Setup;
use super::stored::StoredSession;
use crate::quiz::Question;
use language::{Numbering, Query};

/// Why the game stands still.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The choice has not been made yet, so nothing of what would follow has been seen.
    Mistake {
        choice: Choice,
        loss: f32,
    },
    Count {
        question: Question,
        moment: Moment,
        is_aided: bool,
    },
    Counted {
        question: Question,
        answer: i32,
    },
}

/// What the board's message shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Board,
    Menu,
    /// The choices for another match.
    Setup,
    Resigning,
}

/// What is kept for the game in progress alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Notes {
    /// The moves entered so far.
    pub entered: Vec<Move>,
    pub stop: Option<Stop>,
    pub pauses: Vec<(Moment, usize)>,
    /// The step at which the person has had help.
    pub aided_step: Option<usize>,
    /// The throws that the person has seen, those that were taken back included.
    pub throws_seen: usize,
}

/// A person's play in a match: the match, their seat in it, and what their screen shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredSession", try_from = "StoredSession")]
pub struct Session {
    pub(super) played: Match,
    pub(super) player: Player,
    pub(super) notes: Notes,
    /// `None` against the bot. A duel is stored as its match and a [`SeatView`](super::SeatView) for each player.
    pub(super) duel: Option<Duel>,
    pub aids: Aids,
    /// What the next match will be.
    pub next: Setup,
    /// The seed of the next match, once its hash has been shown with the terms.
    pub next_seed: Option<Seed>,
    /// What the chat's settings asked for when the match began. A change in them carries over to the next.
    pub usual: Setup,
    pub screen: Screen,
    /// See [`Self::version`]. Against the bot it changes whenever the board is shown, and in a duel whenever the moves
    /// entered do.
    pub stamp: u16,
    /// The position that was last shown, and when.
    pub shown: Option<(Query, Timestamp)>,
}

/// How deeply the engine looks when it answers one of the person's choices.
#[derive(Clone, Copy, Debug)]
pub struct Depths {
    /// For the grade of that choice.
    grade: Depth,
    /// For the bot's own turns.
    reply: Depth,
}

impl Depths {
    /// A busy bot replies at the depth that the load allows. A grade is kept for the PR, so it is never hurried.
    pub fn under_load(reply: Depth) -> Self {
        Self { grade: Depth::Full, reply }
    }
}

impl From<Depth> for Depths {
    fn from(depth: Depth) -> Self {
        Self { grade: depth, reply: depth }
    }
}

impl Session {
    /// A match that has been played up to the person's first choice.
    pub fn new(setup: Setup, aids: Aids, seed: Seed, depth: Depth) -> Self {
        Self::seated(Player::First, setup, aids, seed, depth)
    }

    /// A new match in which the person is `player`, and the bot has the other seat.
    pub fn seated(player: Player, setup: Setup, aids: Aids, seed: Seed, depth: Depth) -> Self {
        let seats = Player::BOTH.map(|one| if one == player { Seat::default() } else { Seat::bot() });
        let mut session = Self::of(Match::new(setup, seats, seed), player, aids);
        session.advance(depth.into());
        session
    }

    /// A match against the bot whose terms the person has yet to accept. Nothing has been rolled.
    pub fn proposed(setup: Setup, aids: Aids, seed: Seed) -> Self {
        let played = Match::new(setup, [Seat::default(), Seat::bot()], seed);
        Self { screen: Screen::Setup, ..Self::of(played, Player::First, aids) }
    }

    /// A match against the bot that goes on from a query, whose writer is the person. `None` if it has no whole board,
    /// or its game is over.
    pub fn starting_at(query: Query, level: super::Level, aids: Aids, seed: Seed, depth: Depth) -> Option<Self> {
        let situation = query.situation().filter(|situation| !situation.position.is_over())?;
        let turn = if query.viewpoint.writer == Who::Mover { Player::First } else { Player::Second };
        let made = if query.subject.doubled { Some(Action::Double) } else { query.subject.dice.map(Action::Roll) };
        let state = made.into_iter().try_fold(State::new(situation, turn), State::apply).ok()?;
        let length = situation.stakes.score().map(|score| score.length());
        let setup = Setup { game: query.game(), length, level, has_cube: query.has_cube(), ..Setup::default() };
        let played = Match::starting_at(state, setup, [Seat::default(), Seat::bot()], seed);
        let mut session = Self::of(played, Player::First, aids);
        session.advance(depth.into());
        Some(session)
    }

    pub(super) fn of(played: Match, player: Player, aids: Aids) -> Self {
        Self {
            // So that the buttons of an earlier match are stale, even once that has been forgotten.
            stamp: u16::from_str_radix(&played.seed_hash()[..4], 16).unwrap_or_default(),
            next: played.setup(),
            next_seed: None,
            played,
            player,
            notes: Notes::default(),
            duel: None,
            aids,
            usual: Setup::default(),
            screen: Screen::Board,
            shown: None,
        }
    }

    /// See [`Self::proposed`].
    pub fn is_proposed(&self) -> bool {
        self.state().phase() == Phase::Opening
    }

    /// Whether the match has started and is not over.
    pub fn is_on(&self) -> bool {
        !self.is_proposed() && self.played.winner().is_none()
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    /// The person's seat.
    pub fn player(&self) -> Player {
        self.player
    }

    pub fn state(&self) -> State {
        self.played.state()
    }

    pub fn stop(&self) -> Option<&Stop> {
        self.notes.stop.as_ref()
    }

    /// A state as the person sees it, in their numbering.
    pub fn query_of(&self, state: State, numbering: Numbering) -> Query {
        let writer = if state.turn() == self.player { Who::Mover } else { Who::Other };
        Query::from(state.situation())
            .numbered(numbering)
            .with_dice(state.dice())
            .written_by(writer)
            .with_double_offered(state.phase() == Phase::Doubled)
    }

    /// The play being entered, if the person has a roll to play.
    pub fn entry(&self) -> Option<Entry> {
        self.entry_with(&[])
    }

    /// The play being entered with further moves, if they are legal.
    pub fn entry_with(&self, moves: &[Move]) -> Option<Entry> {
        let state = self.state();
        let dice = if self.is_waiting() { None } else { state.dice() };
        Entry::new(state.position(), dice?, &[&self.notes.entered, moves].concat())
    }

    /// Adds moves to the play. The entry that uses up the roll confirms it.
    pub fn enter(&mut self, moves: &[Move], depths: impl Into<Depths>) -> Result<(), Refusal> {
        let entry = self.entry_with(moves).ok_or(Refusal::IllegalPlay)?;
        if let Some(play) = entry.play() {
            return self.choose(Choice::Play(play), depths);
        }
        self.leave_stop();
        self.set_entered(entry.made().to_vec());
        Ok(())
    }

    fn set_entered(&mut self, moves: Vec<Move>) {
        self.notes.entered = moves;
        if self.is_duel() {
            self.stamp = self.stamp.wrapping_add(1);
        }
    }

    /// A choice that is made during a stop skips a pause, and takes the place of a mistake.
    fn leave_stop(&mut self) {
        if let Some(Stop::Mistake { .. }) = self.notes.stop.take() {
            self.note_help();
        }
    }

    /// Makes the person's choice, unless the tutor stops it. One that is refused changes nothing.
    pub fn choose(&mut self, choice: Choice, depths: impl Into<Depths>) -> Result<(), Refusal> {
        let depths: Depths = depths.into();
        if self.is_waiting() {
            return Err(Refusal::AnswerFirst);
        }
        let choice = self.played.allowed(choice)?;
        if matches!(self.stop(), Some(&Stop::Mistake { choice: stopped, .. }) if stopped == choice) {
            return self.go_on(depths);
        }
        self.leave_stop();
        let cost = cost(self.state(), choice, depths.grade);
        if self.aids.tutor && aids::is_worth_stopping(self.played.game(), choice, cost.loss) {
            self.notes.entered.clear();
            self.notes.stop = Some(Stop::Mistake { choice, loss: cost.loss });
            return Ok(());
        }
        self.commit(choice, cost, depths)
    }

    fn commit(&mut self, choice: Choice, cost: Cost, depths: Depths) -> Result<(), Refusal> {
        let has_seen_ahead = self.played.throw_count() < self.notes.throws_seen;
        let is_aided = self.notes.aided_step == Some(self.played.game().steps().len()) || has_seen_ahead;
        self.played.act(choice, if is_aided { Credit::Aided } else { Credit::Own(cost) })?;
        self.advance(depths);
        Ok(())
    }

    fn advance(&mut self, depths: Depths) {
        let auto_roll = self.aids.auto_roll;
        // A roll that is made unasked is rated as any other is, so that the PR does not depend on this aid.
        let roll = |state| (Choice::NoDouble, Credit::Automatic(cost(state, Choice::NoDouble, depths.grade)));
        self.played.advance(depths.reply, |state| (auto_roll && aids::is_far_from_double(state)).then(|| roll(state)));
        self.clear();
        let moment = self.aids.pauses.then(|| Moment::of(&self.played, &self.notes.pauses)).flatten();
        let position = self.state().seen_by(self.player).position;
        self.notes.stop = moment.and_then(|moment| {
            let question = aids::question_about(position)?;
            self.notes.pauses.push((moment, self.played.throw_count()));
            Some(Stop::Count { question, moment, is_aided: false })
        });
    }

    fn clear(&mut self) {
        self.notes.entered.clear();
        self.notes.stop = None;
    }

    /// Whether [`Self::go_on`] has anything to do in a match that is not over.
    pub fn can_go_on(&self) -> bool {
        let waits = matches!(self.state().phase(), Phase::ToRoll | Phase::Over(_) | Phase::Drawn);
        waits && !self.is_waiting() || self.stop().is_some()
    }

    /// Does what comes next with no more said: keeps a mistake, leaves a pause, rolls, or opens the next game.
    pub fn go_on(&mut self, depths: impl Into<Depths>) -> Result<(), Refusal> {
        let depths: Depths = depths.into();
        match self.notes.stop.take() {
            Some(Stop::Mistake { choice, loss }) => self.commit(choice, Cost { loss, is_decision: true }, depths),
            Some(_) => Ok(()),
            None if self.played.next_game() => {
                self.notes = Notes::default();
                self.advance(depths);
                Ok(())
            }
            None => self.choose(Choice::NoDouble, depths),
        }
    }

    /// Answers the pause's question. Returns it, if the answer is the person's own.
    pub fn answer(&mut self, answer: i32) -> Option<Question> {
        let Some(Stop::Count { question, is_aided, .. }) = self.notes.stop.clone() else { return None };
        self.notes.stop = Some(Stop::Counted { question: question.clone(), answer });
        (!is_aided).then_some(question)
    }

    /// Notes that the person has been told about this position. A mistake that is already made stays their own.
    pub fn note_help(&mut self) {
        match &mut self.notes.stop {
            Some(Stop::Mistake { .. }) => return,
            Some(Stop::Count { is_aided, .. }) => *is_aided = true,
            _ => {}
        }
        self.notes.aided_step = Some(self.played.game().steps().len());
    }

    /// A hint is about the whole roll, so the moves entered are taken back. It ends a pause.
    pub fn ask_for_hint(&mut self) {
        self.clear();
        self.note_help();
    }

    /// The play that the tutor has stopped.
    pub fn stopped_play(&self) -> Option<Play> {
        if let Some(&Stop::Mistake { choice: Choice::Play(play), .. }) = self.stop() { Some(play) } else { None }
    }

    pub fn can_take_back(&self) -> bool {
        let has_chosen = self.played.last_choice(self.player).is_some() && !self.state().is_over() && !self.is_duel();
        has_chosen || !self.notes.entered.is_empty() || matches!(self.notes.stop, Some(Stop::Mistake { .. }))
    }

    /// Takes back the moves entered, else the mistake that the tutor has stopped, else the last choice with all that
    /// followed it.
    pub fn take_back(&mut self) {
        if !self.can_take_back() || !self.notes.entered.is_empty() {
            return self.set_entered(Vec::new());
        }
        if !matches!(self.notes.stop, Some(Stop::Mistake { .. }))
            && let Some(step) = self.played.last_choice(self.player)
        {
            self.notes.throws_seen = self.notes.throws_seen.max(self.played.throw_count());
            self.played.rewind(step);
        }
        self.clear();
        self.note_help();
    }

    pub fn can_finish_race(&self) -> bool {
        !self.is_duel() && !self.state().is_over() && !self.state().position().has_contact()
    }

    pub fn finish_race(&mut self, depth: Depth) {
        if self.can_finish_race() {
            self.clear();
            self.played.finish_race(depth);
        }
    }

    pub fn resign(&mut self) {
        self.clear();
        self.played.resign(self.player);
    }

    /// Gives up the whole match.
    pub fn concede(&mut self) {
        self.clear();
        self.played.concede(self.player);
    }
}

/// What a choice adds to the rating. Rolling is graded as the choice not to double, so any dice will do, and the true
/// ones stay unseen.
fn cost(state: State, choice: Choice, depth: Depth) -> Cost {
    let grade = engine::grade_quickly(state, choice.action(Dice::ALL[0]), depth);
    grade.map(|grade| Cost { loss: grade.loss, is_decision: grade.is_decision }).unwrap_or_default()
}

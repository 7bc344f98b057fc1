//! A person at the board: the match, the play being entered, and whatever the game has been stopped for.

use engine::{Choice, Depth};
use fastrand::Rng;
use jiff::Timestamp;
use nardy::{Action, Dice, Move, Phase, Play, Point, Refusal, Situation, State, Who};
use serde::{Deserialize, Serialize};

use super::aids::{self, Aids, Moment};
use super::contest::Match;
use super::dice::Seed;
use super::entry::Entry;
use super::round::{Credit, Deed, PERSON, moves_of, pairs_of};
use super::setup::Setup;
use crate::notation::Query;
use crate::quiz::{self, Kind, Question};

/// Why the game stands still.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// The deed has not been done yet, so nothing of what would follow has been seen.
    Mistake {
        deed: Deed,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    #[default]
    Board,
    Menu,
    /// The choices for another match.
    Setup,
    Resigning,
}

/// What is kept for the game in progress alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Notes {
    /// The moves entered so far.
    entered: Vec<[Point; 2]>,
    stop: Option<Stop>,
    pauses: Vec<(Moment, usize)>,
    /// The step at which the person has had help.
    aided_step: Option<usize>,
    /// The throws that the person has seen, those that were taken back included.
    throws_seen: usize,
}

/// All that is stored of a person's play against the bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    played: Match,
    notes: Notes,
    pub aids: Aids,
    /// What the next match will be.
    pub next: Setup,
    /// What the chat's settings asked for when the match began. A change in them carries over to the next.
    #[serde(default)]
    pub usual: Setup,
    pub screen: Screen,
    /// It changes whenever the board is shown, and only a button that carries it is obeyed.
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
        // So that the buttons of an earlier match are stale, even once that has been forgotten.
        let stamp = u16::from_str_radix(&seed.hash()[..4], 16).unwrap_or_default();
        let played = Match::new(setup, seed);
        let mut session = Self {
            played,
            notes: Notes::default(),
            aids,
            next: setup,
            usual: Setup::default(),
            screen: Screen::Board,
            stamp,
            shown: None,
        };
        session.advance(depth);
        session
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn state(&self) -> State {
        self.played.state()
    }

    pub fn stop(&self) -> Option<&Stop> {
        self.notes.stop.as_ref()
    }

    /// A state as the person sees it, in their numbering for both sides if it `is_shared`.
    pub fn query_of(state: State, is_shared: bool) -> Query {
        let writer = if state.turn() == PERSON { Who::Mover } else { Who::Other };
        Query {
            dice: state.dice(),
            writer,
            shared: is_shared.then_some(writer),
            doubled: state.phase() == Phase::Doubled,
            ..state.situation().into()
        }
    }

    /// The play being entered, if the person has a roll to play.
    pub fn entry(&self) -> Option<Entry> {
        self.entry_with(&[])
    }

    /// The same with further moves, if they are legal.
    pub fn entry_with(&self, moves: &[Move]) -> Option<Entry> {
        let state = self.state();
        Entry::new(state.position(), state.dice()?, &[&moves_of(&self.notes.entered), moves].concat())
    }

    /// Adds moves to the play. The entry that uses up the roll confirms it.
    pub fn enter(&mut self, moves: &[Move], depths: impl Into<Depths>) -> Result<(), Refusal> {
        let entry = self.entry_with(moves).ok_or(Refusal::IllegalPlay)?;
        if let Some(play) = entry.play() {
            return self.choose(Choice::Play(play), depths);
        }
        self.leave_stop();
        self.notes.entered = pairs_of(entry.made());
        Ok(())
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
        let deed = Deed::from(choice);
        self.played.clone().act(deed.clone(), None)?;
        let state = self.state();
        // Rolling is graded as the choice not to double, so any dice will do, and the true ones stay unseen.
        let action_of = |deed: &Deed| deed.action(state, Dice::ALL[0]);
        if matches!(self.stop(), Some(Stop::Mistake { deed: stopped, .. }) if action_of(stopped) == action_of(&deed)) {
            return self.go_on(depths);
        }
        self.leave_stop();
        let grade = action_of(&deed).and_then(|action| engine::grade_quickly(state, action, depths.grade));
        let loss = grade.map_or(0.0, |grade| grade.loss);
        if self.aids.tutor && aids::is_worth_stopping(self.played.round(), &deed, loss) {
            self.notes.entered.clear();
            self.notes.stop = Some(Stop::Mistake { deed, loss });
            return Ok(());
        }
        self.commit(deed, Credit::Own { loss, is_decision: grade.is_some_and(|grade| grade.is_decision) }, depths.reply)
    }

    fn commit(&mut self, deed: Deed, credit: Credit, depth: Depth) -> Result<(), Refusal> {
        let round = self.played.round();
        let is_aided = self.notes.aided_step == Some(round.deeds().len()) || round.throws() < self.notes.throws_seen;
        self.played.act(deed, Some(if is_aided { Credit::Aided } else { credit }))?;
        self.advance(depth);
        Ok(())
    }

    fn advance(&mut self, depth: Depth) {
        let auto_roll = self.aids.auto_roll;
        self.played
            .advance(depth, |state| (auto_roll && aids::is_far_from_double(state)).then_some((Choice::NoDouble, None)));
        self.clear();
        let moment = self.aids.pauses.then(|| Moment::of(&self.played, &self.notes.pauses)).flatten();
        let position = self.state().seen_by(PERSON).position;
        let random = &mut Rng::with_seed(position.fingerprint());
        self.notes.stop = moment.and_then(|moment| {
            let question = quiz::about(Situation::money(position.plain()).into(), Kind::Difference, random)?;
            self.notes.pauses.push((moment, self.played.round().throws()));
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
        waits || self.stop().is_some()
    }

    /// Does what comes next with no more said: keeps a mistake, leaves a pause, rolls, or opens the next game.
    pub fn go_on(&mut self, depths: impl Into<Depths>) -> Result<(), Refusal> {
        let depths: Depths = depths.into();
        match self.notes.stop.take() {
            Some(Stop::Mistake { deed, loss }) => {
                self.commit(deed, Credit::Own { loss, is_decision: true }, depths.reply)
            }
            Some(_) => Ok(()),
            None if self.played.next_round() => {
                self.notes = Notes::default();
                self.advance(depths.reply);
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
        self.notes.aided_step = Some(self.played.round().deeds().len());
    }

    /// A hint is about the whole roll, so the moves entered are taken back. It ends a pause.
    pub fn ask_for_hint(&mut self) {
        self.clear();
        self.note_help();
    }

    /// The play that the tutor has stopped.
    pub fn stopped_play(&self) -> Option<Play> {
        let Some(Stop::Mistake { deed, .. }) = self.stop() else { return None };
        if let Action::Play(play) = deed.action(self.state(), Dice::ALL[0])? { Some(play) } else { None }
    }

    pub fn can_take_back(&self) -> bool {
        let has_chosen = self.played.round().last_choice().is_some() && !self.state().is_over();
        has_chosen || !self.notes.entered.is_empty() || matches!(self.notes.stop, Some(Stop::Mistake { .. }))
    }

    /// Takes back the moves entered, else the mistake that the tutor has stopped, else the last choice with all that
    /// followed it.
    pub fn take_back(&mut self) {
        if !self.can_take_back() || !self.notes.entered.is_empty() {
            return self.notes.entered.clear();
        }
        let round = self.played.round();
        if let Some(step) = round.last_choice().filter(|_| !matches!(self.notes.stop, Some(Stop::Mistake { .. }))) {
            self.notes.throws_seen = self.notes.throws_seen.max(round.throws());
            self.played.rewind(step);
        }
        self.clear();
        self.note_help();
    }

    pub fn can_finish_race(&self) -> bool {
        !self.state().is_over() && !self.state().position().has_contact()
    }

    pub fn finish_race(&mut self, depth: Depth) {
        if self.can_finish_race() {
            self.clear();
            self.played.finish_race(depth);
        }
    }

    pub fn resign(&mut self) {
        self.clear();
        self.played.resign();
    }

    /// Gives up the whole match.
    pub fn concede(&mut self) {
        self.clear();
        self.played.concede();
    }
}

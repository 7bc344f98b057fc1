//! Private training that adapts: it brings back what was missed, and raises the level with success.

use fastrand::Rng;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use nardy::{Game, Rules};

use super::{Kind, Level, Order, Question, Schedule, make};
use crate::coach::counting::Technique;

/// How long a missed thing waits before each return, in minutes: from three minutes to three weeks.
const INTERVALS: [i64; 5] = [3, 24 * 60, 3 * 24 * 60, 7 * 24 * 60, 21 * 24 * 60];
const MAX_REVIEWS: usize = 100;
const RIGHT_TO_RISE: i32 = 5;
const WRONG_TO_FALL: i32 = 2;
/// A person's very first question is a count of at most this many pips.
const MAX_FIRST_COUNT: i32 = 50;

/// What a person has chosen to train; `None` leaves it to the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrainingFilter {
    pub kind: Option<Kind>,
    pub technique: Option<Technique>,
    pub game: Option<Game>,
}

/// Something that was missed, and when it comes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Review {
    pub(super) topic: Topic,
    pub(super) due: Timestamp,
    /// Right answers since the miss.
    pub(super) step: usize,
}

impl Review {
    fn is_about(&self, question: &Question) -> bool {
        matches!(&self.topic, Topic::Question(own) if own.is_same_as(question))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// The very same question.
    Question(Box<Question>),
    /// A new position that needs the technique.
    Technique(Technique),
}

impl Topic {
    /// A question is asked in the person's numbering, which need not be the one that it was kept in.
    fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Question(one), Self::Question(other)) => one.is_same_as(other),
            _ => self == other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trainee {
    pub focus: TrainingFilter,
    pub level: Level,
    /// The question that waits for an answer, and when it was shown.
    pub open: Option<(Question, Timestamp)>,
    /// The open question came with the explanation of a miss, so the time that it takes is not all its own.
    pub is_rereading: bool,
    /// The answers of the round that is under way.
    pub round: Vec<Mark>,
    pub reminder: Option<Reminder>,
    /// Right answers in a row, or wrong ones if negative.
    pub(super) run: i32,
    pub(super) reviews: Vec<Review>,
}

impl Default for Trainee {
    fn default() -> Self {
        Self {
            focus: TrainingFilter::default(),
            level: Level::Easy,
            open: None,
            is_rereading: false,
            round: Vec::new(),
            reminder: None,
            run: 0,
            reviews: Vec::new(),
        }
    }
}

/// How one question of a round was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: Kind,
    pub right: bool,
    pub took: Option<SignedDuration>,
}

/// When a person wants to be reminded to train.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reminder {
    pub schedule: Schedule,
    /// Reminders since the person's last answer.
    pub ignored: u32,
}

impl Reminder {
    /// After this many it stops.
    pub const MAX_IGNORED: u32 = 3;
}

/// Days of training in a row, up to today or yesterday.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub days: usize,
    pub has_today: bool,
}

impl Streak {
    /// `trained` has each day once, the latest first, and none after `today`.
    pub fn of(trained: &[Date], today: Date) -> Self {
        let has_today = trained.first() == Some(&today);
        let back = today.series(jiff::Span::new().days(-1)).skip(usize::from(!has_today));
        Self { days: trained.iter().zip(back).take_while(|&(&day, expected)| day == expected).count(), has_today }
    }
}

/// A person's record in one kind of question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KindStats {
    pub kind: Kind,
    pub answered: u32,
    pub right: u32,
    /// The mean time of the right answers.
    pub seconds: Option<f32>,
}

impl Trainee {
    /// The questions of a round.
    pub const ROUND: usize = 10;

    /// The next question: one that is due again, else a new one. Says whether it is a repeat.
    pub fn next(
        &mut self,
        game: Game,
        rules: Rules,
        now: Timestamp,
        random: &mut Rng,
        mut is_unseen: impl FnMut(&Question) -> bool,
    ) -> (Question, bool) {
        let TrainingFilter { kind, technique, game: chosen } = self.focus;
        let fits = |review: &&Review| match &review.topic {
            Topic::Question(question) => {
                kind.is_none_or(|kind| kind == question.kind)
                    && chosen.is_none_or(|game| game == question.query.game())
                    && technique.is_none_or(|technique| question.technique() == Some(technique))
            }
            Topic::Technique(_) => kind.is_none_or(|kind| kind == Kind::Count) && technique.is_none(),
        };
        let technique =
            match self.reviews.iter().filter(|review| review.due <= now).filter(fits).min_by_key(|review| review.due) {
                Some(Review { topic: Topic::Question(question), .. }) => return (Question::clone(question), true),
                Some(Review { topic: Topic::Technique(weak), .. }) => Some(*weak),
                None => technique,
            };
        let game = chosen.unwrap_or(game);
        // Left to itself, training is mostly counting, and at the easy level it is nothing else.
        let others = if self.level == Level::Easy { Vec::new() } else { Kind::ALL.to_vec() };
        let mix = [Kind::Count, Kind::Count, Kind::Count, Kind::Difference].into_iter().chain(others);
        let mix: Vec<_> = mix.filter(|kind| kind.suits(game) && kind.is_asked_under(rules)).collect();
        let drawn = if self.is_new() { None } else { random.choice(mix) };
        let kind = technique.map(|_| Kind::Count).or(kind).or(drawn).unwrap_or(Kind::Count);
        let game = Game::BOTH.into_iter().find(|&other| !kind.suits(game) && kind.suits(other)).unwrap_or(game);
        let is_first_count = self.is_new() && kind == Kind::Count && technique.is_none();
        let is_small = |question: &Question| question.answer <= MAX_FIRST_COUNT;
        let suits = |question: &Question| (!is_first_count || is_small(question)) && is_unseen(question);
        let question = make(Order { game, rules, kind, level: self.level, technique }, random, suits);
        // No answer can settle a technique that this game and level give no position for, and it would stay first in line.
        if let Some(technique) = technique
            && question.technique() != Some(technique)
        {
            self.reviews.retain(|review| review.topic != Topic::Technique(technique));
        }
        (question, false)
    }

    /// Whether the person has yet to answer a question. A right answer begins a run, and a wrong one leaves a review.
    pub fn is_new(&self) -> bool {
        self.level == Level::Easy && self.run == 0 && self.reviews.is_empty()
    }

    /// Makes these questions due now, but for those that are on the schedule already.
    pub fn bring_back(&mut self, questions: &[Question], now: Timestamp) {
        for question in questions {
            if !self.reviews.iter().any(|review| review.is_about(question)) {
                self.reviews.push(Review { topic: Topic::Question(Box::new(question.clone())), due: now, step: 0 });
            }
        }
        self.drop_oldest();
    }

    /// Takes these questions off the schedule.
    pub fn drop_all(&mut self, questions: &[Question]) {
        self.reviews.retain(|review| !questions.iter().any(|question| review.is_about(question)));
    }

    /// A question that is due and has been skipped waits as a missed one does.
    pub fn put_off(&mut self, question: &Question, now: Timestamp) {
        for review in self.reviews.iter_mut().filter(|review| review.due <= now && review.is_about(question)) {
            review.due = now + SignedDuration::from_mins(INTERVALS[0]);
        }
    }

    fn drop_oldest(&mut self) {
        self.reviews.drain(..self.reviews.len().saturating_sub(MAX_REVIEWS));
    }

    /// Takes an answer into account.
    pub fn record(&mut self, question: &Question, right: bool, now: Timestamp) {
        let topics = [Some(Topic::Question(Box::new(question.clone()))), question.technique().map(Topic::Technique)];
        for topic in topics.into_iter().flatten() {
            let earlier = self.reviews.iter().find(|review| review.topic.is_same_as(&topic));
            let step = match (right, earlier) {
                (false, _) => 0,
                (true, Some(review)) if review.due <= now => review.step + 1,
                (true, _) => continue,
            };
            self.reviews.retain(|review| !review.topic.is_same_as(&topic));
            let due = INTERVALS.get(step).map(|&minutes| now + SignedDuration::from_mins(minutes));
            self.reviews.extend(due.map(|due| Review { topic, due, step }));
        }
        self.drop_oldest();
        self.reminder.iter_mut().for_each(|reminder| reminder.ignored = 0);
        // A position from the person's own game is of no level.
        if question.made.is_some() {
            return;
        }
        self.run = if right { self.run.max(0) + 1 } else { self.run.min(0) - 1 };
        if self.run >= RIGHT_TO_RISE || self.run <= -WRONG_TO_FALL {
            self.level = Level::ALL[(self.level as i32 + self.run.signum()).clamp(0, 2) as usize];
            self.run = 0;
        }
    }
}

//! The slow part of a review, and its first answer.

use std::collections::VecDeque;
use std::time::Duration;

use engine::Depth;
use fastrand::Rng;
use nardy::Player;
use serde::{Deserialize, Serialize};

use super::{Goal, pages, seats};
use crate::chat::features::analyse;
use crate::chat::{Attachment, Exchange, Job, JobLimits, Rate, Step, StepResult, Task, View, attachments};
use crate::notation::{self, Query, Reading};
use crate::records::{self, Batch, Contents, Error, Found, Record};
use crate::render::review::problems;
use crate::render::{Html, Language, t};
use crate::review::{Review, Takeaways, review};
use crate::store::{Result, ReviewId, Seat, StoredReview};

/// The positions among a message's files that get a card.
const MAX_CARDS: usize = 3;
/// The files that are named with what is wrong with them.
const MAX_FAILURES: usize = 5;
/// Ids are drawn below this, which keeps a button's data short.
const IDS: i64 = 1 << 47;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reviewing {
    Files(Vec<Attachment>),
    Text(String),
    /// Games played here as a `.mat`, and what that cannot say. An aided step is its game's number and its index.
    Played {
        mat: String,
        names: [String; 2],
        aided: Vec<(u32, usize)>,
        goal: Goal,
    },
}

/// What has come of the things that were sent.
#[derive(Default)]
pub struct Findings {
    reviews: Vec<(Review, Takeaways)>,
    positions: Vec<Query>,
    /// With the file's name.
    failures: Vec<(Option<String>, Error)>,
    /// A lone short file that is no match, which may hold a position or its ID.
    text: Option<String>,
    /// The files that have turned out to be pictures.
    pictures: Vec<Attachment>,
}

/// A job's work between two of its steps, each of which reviews one match.
#[derive(Default)]
pub struct ReviewState {
    files: Batch,
    waiting: VecDeque<Record>,
    /// The actions of the matches that have been reviewed, for the progress line.
    actions_done: usize,
    findings: Findings,
}

impl Reviewing {
    pub fn played(record: &Record, goal: Goal) -> Self {
        let aided = record.games.iter().flat_map(|game| {
            game.steps.iter().enumerate().filter(|(_, step)| step.is_aided).map(|(index, _)| (game.number, index))
        });
        Self::Played { mat: records::write_mat(record), names: record.names.clone(), aided: aided.collect(), goal }
    }

    fn sort(&self, found: Vec<Found>, state: &mut ReviewState) {
        for Found { name, contents } in found {
            match contents {
                Ok(Contents::Match(mut record)) => {
                    self.restore(&mut record);
                    state.waiting.push_back(record);
                }
                Ok(Contents::Position(situation, dice)) => {
                    state.findings.positions.push(Query { dice, ..situation.into() })
                }
                Err(error) => state.findings.failures.push((name, error)),
            }
        }
    }

    fn restore(&self, record: &mut Record) {
        let Self::Played { names, aided, .. } = self else { return };
        record.names.clone_from(names);
        record.event.clear();
        for game in &mut record.games {
            for (index, step) in game.steps.iter_mut().enumerate() {
                step.is_aided = aided.contains(&(game.number, index));
            }
        }
    }
}

impl Job for Reviewing {
    const KIND: &'static str = "review";
    const LIMITS: JobLimits = JobLimits {
        per_person: 10,
        in_all: 100,
        rate: Rate::new(20, 60_000),
        largest_file: records::MOST_BYTES as u64,
        step_time: Duration::from_mins(10),
    };

    type State = ReviewState;
    type Output = Findings;

    fn label(&self, language: Language) -> Html {
        t!(language, "review-label")
    }

    fn attachments(&self) -> &[Attachment] {
        if let Self::Files(files) = self { files } else { &[] }
    }

    fn read_file(&self, state: &mut ReviewState, file: &Attachment, bytes: &[u8]) {
        let found = state.files.read(file.name.as_deref(), bytes);
        if let [Found { contents: Err(Error::NotAMatch | Error::NoMoves), .. }] = found[..] {
            if vision::is_picture(bytes) {
                return state.findings.pictures.push(file.clone());
            }
            if self.attachments().len() == 1 {
                state.findings.text = records::position_text(bytes);
            }
        }
        self.sort(found, state);
    }

    fn work(&self, mut state: ReviewState, task: &mut Task) -> StepResult<ReviewState, Findings> {
        if let Self::Text(mat) | Self::Played { mat, .. } = self
            && state.findings.reviews.is_empty()
        {
            self.sort(records::read(mat.as_bytes()), &mut state);
        }
        let total = state.actions_done + state.waiting.iter().map(|record| record.steps().count()).sum::<usize>();
        if let Some(record) = state.waiting.pop_front() {
            let review = review(&record, Depth::Full, || {
                state.actions_done += 1;
                task.report(state.actions_done, total)
            })?;
            let review = Review { is_played_here: matches!(self, Self::Played { .. }), ..review };
            let takeaways = Takeaways::of(&review, &mut Rng::with_seed(review.fingerprint().unwrap_or(0) as u64));
            state.findings.reviews.push((review, takeaways));
        }
        Ok(if state.waiting.is_empty() { Step::Done(state.findings) } else { Step::Again(state) })
    }

    fn finish(self, findings: Findings, exchange: &mut Exchange) -> Result<()> {
        let Findings { reviews, positions, failures, text, pictures } = findings;
        let reading = text.and_then(|text| notation::parse(text.trim(), exchange.defaults()).ok());
        if let Some(reading) = reading.filter(|reading| reading.query.position().is_some()) {
            return analyse::typed(exchange, View::asked(&reading), &reading);
        }
        let is_alone = reviews.len() + positions.len() + failures.len() == 1;
        match self {
            Self::Played { mat, goal, .. } => keep_and_show(exchange, reviews, Some(mat), goal)?,
            _ => keep_and_show(exchange, reviews, None, Goal::Summary)?,
        }
        for &query in positions.iter().take(MAX_CARDS) {
            analyse::typed(exchange, View::Card, &Reading::from(query))?;
        }
        let language = exchange.language();
        let failed = failures.iter().take(MAX_FAILURES).map(|(name, error)| match name {
            Some(name) if !is_alone => problems::in_file(language, name, error),
            _ => problems::error(language, error),
        });
        let passed_over = positions.len().saturating_sub(MAX_CARDS) + failures.len().saturating_sub(MAX_FAILURES);
        let rest = (passed_over > 0).then(|| t!(language, "record-passed-over", files = passed_over));
        let text = Html::paragraphs(failed.chain(rest));
        if !text.is_empty() {
            exchange.say(text);
        }
        attachments::receive_as_pictures(exchange, pictures)
    }
}

fn keep_and_show(
    exchange: &mut Exchange,
    reviews: Vec<(Review, Takeaways)>,
    mat: Option<String>,
    goal: Goal,
) -> Result<()> {
    let person = exchange.event.person;
    let now = exchange.now;
    let nicknames = exchange.read(|db| db.nicknames(person))?;
    let mut kept = Vec::new();
    for (review, takeaways) in reviews {
        let seat = match takeaways.player_called(&nicknames) {
            _ if person.is_anonymous() => Seat::Onlooker,
            _ if mat.is_some() => Seat::Player(Player::First),
            Some(player) => Seat::Player(player),
            None => exchange.read(|db| seats::as_before(db, person, &review))?.map_or(Seat::Unknown, Seat::Player),
        };
        let id = ReviewId(fastrand::i64(0..IDS));
        kept.push((StoredReview { id, chat: exchange.event.chat, person, seat, review, mat: mat.clone() }, takeaways));
    }
    for (stored, takeaways) in kept.clone() {
        exchange.change(move |db| {
            db.add_review(&stored, &takeaways, now)?;
            stored.seat.player().map_or(Ok(()), |player| seats::credit(db, person, &takeaways, player, now))
        });
    }
    match &kept[..] {
        [] => Ok(()),
        [(stored, takeaways)] => pages::reach(exchange, stored, goal, takeaways.questions(stored.seat.player())),
        _ => pages::list(exchange, &kept.iter().map(|(stored, _)| stored).collect::<Vec<_>>()),
    }
}

//! The slow part of a review, and its first answer.

use std::collections::VecDeque;
use std::time::Duration;

use engine::Depth;
use fastrand::Rng;
use language::{Query, Reading};
use nardy::{MatchLog, Occupant, Player};

use super::{Goal, pages, seats};
use crate::chat::core::{Attachment, Exchange, FetchedFile, Job, JobLimits, Next, Rate, Step, StepResult, Task, View};
use crate::chat::services::{analyse, cards};
use crate::records::{self, Batch, Contents, Error, Found, Record};
use crate::render::review::problems;
use crate::render::{Doc, Language, t};
use crate::review::{Review, Takeaways, review};
use crate::store::{Result, ReviewId, Seat, StoredReview};

/// The positions among a message's files that get a card.
const MAX_CARDS: usize = 3;
/// The files that are named with what is wrong with them.
const MAX_FAILURES: usize = 5;
/// Ids are drawn below this, which keeps a button's data short.
const IDS: i64 = 1 << 47;

pub fn new_id() -> ReviewId {
    ReviewId(fastrand::i64(0..IDS))
}

/// The job that reviews matches, with where they come from.
pub enum Reviewing {
    /// `chat_has_cube` settles a record of long nardy that does not say whether it had a cube.
    Files {
        files: Vec<Attachment>,
        chat_has_cube: Option<bool>,
    },
    Text {
        text: String,
        chat_has_cube: Option<bool>,
    },
    /// Games that were followed or played here.
    Played {
        log: MatchLog,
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

impl ReviewState {
    fn sort(&mut self, found: Vec<Found>) {
        for Found { name, contents } in found {
            match contents {
                Ok(Contents::Match(record)) => self.waiting.push_back(record),
                Ok(Contents::Position(situation, dice)) => {
                    self.findings.positions.push(Query::from(situation).with_dice(dice))
                }
                Err(error) => self.findings.failures.push((name, error)),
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
        largest_file: records::MAX_BYTES as u64,
        step_time: Duration::from_mins(10),
    };

    type State = ReviewState;
    type Output = Findings;

    fn label(&self, language: Language) -> Doc {
        t!(language, "review-label")
    }

    fn attachments(&self) -> &[Attachment] {
        if let Self::Files { files, .. } = self { files } else { &[] }
    }

    fn read_file(&self, state: &mut ReviewState, FetchedFile { attachment: file, bytes, .. }: FetchedFile) {
        let Self::Files { chat_has_cube, .. } = *self else { return };
        let found = state.files.read(file.name.as_deref(), bytes, chat_has_cube);
        if let [Found { contents: Err(Error::NotAMatch | Error::NoMoves), .. }] = found[..] {
            if vision::is_picture(bytes) {
                return state.findings.pictures.push(file.clone());
            }
            if self.attachments().len() == 1 {
                state.findings.text = records::position_text(bytes);
            }
        }
        state.sort(found);
    }

    fn work(&self, mut state: ReviewState, task: &mut Task) -> StepResult<ReviewState, Findings> {
        match self {
            Self::Text { text, chat_has_cube } if state.findings.reviews.is_empty() => {
                state.sort(Batch::default().read(None, text.as_bytes(), *chat_has_cube));
            }
            Self::Played { log, .. } => state.waiting.push_back(log.clone().into()),
            Self::Text { .. } | Self::Files { .. } => {}
        }
        let total = state.actions_done + state.waiting.iter().map(|record| record.log.steps().count()).sum::<usize>();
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

    fn finish(self, findings: Findings, exchange: &mut Exchange) -> Result<Next> {
        let Findings { reviews, positions, failures, text, pictures } = findings;
        let reading = text.and_then(|text| language::parse(text.trim(), exchange.defaults()).ok());
        if let Some(reading) = reading.filter(|reading| reading.query.position().is_some()) {
            return cards::typed(exchange, View::asked(&reading), &reading).map(Next::from);
        }
        let is_alone = reviews.len() + positions.len() + failures.len() == 1;
        match self {
            Self::Played { log, goal } => keep_and_show(exchange, reviews, Some(&log), goal)?,
            _ => keep_and_show(exchange, reviews, None, Goal::Summary)?,
        }
        for &query in positions.iter().take(MAX_CARDS) {
            cards::typed(exchange, View::Card, &Reading::from(query.numbered(exchange.settings.numbering)))?;
        }
        let language = exchange.language();
        let failed = failures.iter().take(MAX_FAILURES).map(|(name, error)| match name {
            Some(name) if !is_alone => problems::in_file(language, name, error),
            _ => problems::error(language, error),
        });
        let passed_over = positions.len().saturating_sub(MAX_CARDS) + failures.len().saturating_sub(MAX_FAILURES);
        let rest = (passed_over > 0).then(|| t!(language, "record-passed-over", files = passed_over));
        let text = Doc::paragraphs(failed.chain(rest));
        if !text.is_empty() {
            exchange.say(text);
        }
        Ok(if pictures.is_empty() { Next::Done } else { Next::ReadFilesAsPictures(pictures) })
    }
}

fn keep_and_show(
    exchange: &mut Exchange,
    reviews: Vec<(Review, Takeaways)>,
    played: Option<&MatchLog>,
    goal: Goal,
) -> Result<()> {
    let person = exchange.event.person;
    let now = exchange.now;
    let nicknames = exchange.read(|db| db.nicknames(person))?;
    let mat = played.map(records::write_mat);
    let own_seat =
        played.and_then(|log| Player::BOTH.into_iter().find(|&player| log.seat(player).occupant == Occupant::Person));
    let mut kept = Vec::new();
    for (review, takeaways) in reviews {
        let seat = if person.is_anonymous() {
            Seat::Onlooker
        } else if let Some(player) = own_seat.or_else(|| takeaways.player_called(&nicknames)) {
            Seat::Player(player)
        } else {
            exchange.read(|db| seats::as_before(db, person, &review))?.map_or(Seat::Unknown, Seat::Player)
        };
        let id = new_id();
        kept.push((StoredReview { id, chat: exchange.event.chat, person, seat, review, mat: mat.clone() }, takeaways));
    }
    for (stored, takeaways) in kept.clone() {
        exchange.change(move |db| {
            db.add_review(&stored, &takeaways, now)?;
            stored.seat.player().map_or(Ok(()), |player| seats::credit(db, person, &takeaways, player, now))
        });
    }
    kept.iter_mut().try_for_each(|(stored, _)| analyse::withhold_turns(exchange, &mut stored.review))?;
    match &kept[..] {
        [] => Ok(()),
        [(stored, takeaways)] => pages::reach(exchange, stored, goal, takeaways.questions(stored.seat.player())),
        _ => pages::list(exchange, &kept.iter().map(|(stored, _)| stored).collect::<Vec<_>>()),
    }
}

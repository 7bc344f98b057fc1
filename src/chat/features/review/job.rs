//! The slow part of a review, and its first answer.

use engine::Depth;
use fastrand::Rng;
use nardy::Player;
use serde::{Deserialize, Serialize};

use super::{Goal, pages, seats};
use crate::chat::features::analyse;
use crate::chat::{Attachment, Cancelled, Exchange, Job, JobLimits, Rate, Task, View};
use crate::notation::{self, Query, Reading};
use crate::records::{self, Contents, Error, Found, Record};
use crate::render::review::problems;
use crate::render::{Html, Language, t};
use crate::review::{Review, Takeaways, review};
use crate::store::{Result, ReviewId, Seat, StoredReview};

/// The positions among a message's files that get a card.
const MOST_CARDS: usize = 3;
/// The files that are named with what is wrong with them.
const MOST_FAILURES: usize = 5;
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
}

impl Reviewing {
    pub fn played(record: &Record, goal: Goal) -> Self {
        let aided = record.games.iter().flat_map(|game| {
            game.steps.iter().enumerate().filter(|(_, step)| step.is_aided).map(|(index, _)| (game.number, index))
        });
        Self::Played { mat: records::write_mat(record), names: record.names.clone(), aided: aided.collect(), goal }
    }

    fn read(&self, files: &[Vec<u8>]) -> Vec<Found> {
        match self {
            Self::Files(attachments) => {
                let names = attachments.iter().map(|file| file.name.as_deref());
                records::read_together(names.zip(files.iter().map(Vec::as_slice)))
            }
            Self::Text(mat) | Self::Played { mat, .. } => records::read(mat.as_bytes()),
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
    };

    type Output = Findings;

    fn label(&self, language: Language) -> Html {
        t!(language, "review-label")
    }

    fn attachments(&self) -> &[Attachment] {
        if let Self::Files(files) = self { files } else { &[] }
    }

    fn work(&self, task: &mut Task) -> std::result::Result<Findings, Cancelled> {
        let files = std::mem::take(&mut task.files);
        let mut findings = Findings::default();
        let mut matches = Vec::new();
        for Found { name, contents } in self.read(&files) {
            match contents {
                Ok(Contents::Match(record)) => self.restore(matches.push_mut(record)),
                Ok(Contents::Position(situation, dice)) => findings.positions.push(Query { dice, ..situation.into() }),
                Err(error) => findings.failures.push((name, error)),
            }
        }
        if let ([file], [(_, Error::NotAMatch | Error::NoMoves)]) = (&files[..], &findings.failures[..]) {
            findings.text = records::position_text(file);
        }
        drop(files);
        let total = matches.iter().map(|record| record.steps().count()).sum();
        let mut done = 0;
        for record in &matches {
            let review = review(record, Depth::Full, || {
                done += 1;
                task.report(done, total)
            })?;
            let review = Review { is_played_here: matches!(self, Self::Played { .. }), ..review };
            let takeaways = Takeaways::of(&review, &mut Rng::with_seed(review.fingerprint().unwrap_or(0) as u64));
            findings.reviews.push((review, takeaways));
        }
        Ok(findings)
    }

    fn finish(self, findings: Findings, exchange: &mut Exchange) -> Result<()> {
        let Findings { reviews, positions, failures, text } = findings;
        let reading = text.and_then(|text| notation::parse(text.trim(), exchange.defaults()).ok());
        if let Some(reading) = reading.filter(|reading| reading.query.position().is_some()) {
            return analyse::typed(exchange, View::asked(&reading), &reading);
        }
        let is_alone = reviews.len() + positions.len() + failures.len() == 1;
        match self {
            Self::Played { mat, goal, .. } => keep_and_show(exchange, reviews, Some(mat), goal)?,
            _ => keep_and_show(exchange, reviews, None, Goal::Summary)?,
        }
        for &query in positions.iter().take(MOST_CARDS) {
            analyse::typed(exchange, View::Card, &Reading::from(query))?;
        }
        let language = exchange.language();
        let failed = failures.iter().take(MOST_FAILURES).map(|(name, error)| match name {
            Some(name) if !is_alone => problems::in_file(language, name, error),
            _ => problems::error(language, error),
        });
        let passed_over = positions.len().saturating_sub(MOST_CARDS) + failures.len().saturating_sub(MOST_FAILURES);
        let rest = (passed_over > 0).then(|| t!(language, "record-passed-over", files = passed_over));
        let text = Html::paragraphs(failed.chain(rest));
        if !text.is_empty() {
            exchange.say(text);
        }
        Ok(())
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

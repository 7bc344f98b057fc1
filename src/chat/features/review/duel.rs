//! The review of a finished duel. It is worked out once, for both players and for their club.

use engine::Depth;
use fastrand::Rng;
use jiff::Timestamp;
use nardy::{MatchLog, Player};
use serde::{Deserialize, Serialize};

use super::job::{self, Reviewing};
use super::{Goal, pages, seats};
use crate::chat::core::{Button, Callback, DuelNotice, Exchange, Job, JobLimits, Step, StepResult, Task};
use crate::chat::services::duels::{self, DuelButton};
use crate::chat::services::reviews::{ReviewButton, ReviewPage};
use crate::chat::services::{analyse, jobs, news, ratings};
use crate::game::{DuelId, MatchId};
use crate::records;
use crate::render::review::{View, summary};
use crate::render::{Doc, Language, game, t};
use crate::review::{Review, Takeaways, review};
use crate::store::{Db, Result, Seat, StoredDuel, StoredReview};

/// The job that reviews a duel.
pub struct DuelReview {
    pub(super) duel: DuelId,
    /// The log has no names, so that none is kept for a player who is forgotten meanwhile.
    pub(super) log: MatchLog,
}

impl DuelReview {
    fn of(duel: StoredDuel) -> Self {
        Self { duel: duel.id, log: duel.played.named(Default::default()).closed_log() }
    }
}

/// Starts the review of a duel that has just ended.
pub fn start(exchange: &mut Exchange, id: DuelId) -> Result<()> {
    match exchange.read(|db| db.duel(id))? {
        Some(duel) if !is_under_way(exchange, id)? => jobs::continue_with(exchange, DuelReview::of(duel)),
        _ => Ok(()),
    }
}

fn is_under_way(exchange: &Exchange, id: DuelId) -> Result<bool> {
    exchange.read(|db| db.has_duel_job(DuelReview::KIND, id))
}

/// Opens the person's review of a duel, or has it worked out if there is none.
pub fn open(exchange: &mut Exchange, id: DuelId, goal: Goal) -> Result<()> {
    let language = exchange.language();
    let Some(duel) = exchange.read(|db| db.duel(id))? else { return Ok(()) };
    if duel.played.winner().is_none() {
        exchange.refuse(t!(language, "duel-review-later"));
    } else if let Some(stored) = own_review(exchange, &duel)? {
        let takeaways = exchange.read(|db| db.takeaways(stored.id))?;
        let questions = takeaways.as_ref().map(|takeaways| takeaways.questions(stored.seat.player()));
        pages::reach(exchange, &stored, goal, questions.unwrap_or_default())?;
    } else {
        exchange.note(t!(language, "duel-review-coming"));
        if !is_under_way(exchange, id)? {
            jobs::start(exchange, DuelReview::of(duel))?;
        }
    }
    Ok(())
}

fn own_review(exchange: &Exchange, duel: &StoredDuel) -> Result<Option<StoredReview>> {
    let id = duel.player_of(exchange.event.person).and_then(|player| duel.seat(player)?.review);
    id.map_or(Ok(None), |id| analyse::review(exchange, id))
}

/// Shows a review that has just been worked out: to a player as its summary, and to the club as one post.
pub fn show(exchange: &mut Exchange, id: DuelId) -> Result<()> {
    let Some(duel) = exchange.read(|db| db.duel(id))? else { return Ok(()) };
    if exchange.in_group() {
        exchange.topic = duel.topic;
        let review = club_review(exchange, &duel)?;
        return review.map_or(Ok(()), |review| show_post(exchange, &duel, &review, PostPage::Result));
    }
    let Some(stored) = own_review(exchange, &duel)? else { return Ok(()) };
    if news::would_interrupt(exchange, MatchId::Duel(id))?.is_none() {
        return pages::reach(exchange, &stored, Goal::Summary, &[]);
    }
    let language = exchange.language();
    let open = Button::new(t!(language, "game-key-review"), ReviewButton(stored.id, ReviewPage::Listed));
    exchange.show(t!(language, "duel-review-ready"), vec![vec![open]], None);
    Ok(())
}

/// The pages between which the club's post is turned in place.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PostPage {
    Result,
    Review,
}

#[derive(Serialize, Deserialize)]
pub struct PostButton(DuelId, PostPage);

impl Callback for PostButton {
    const NAME: &'static str = "post";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, page) = self;
        if let Some(duel) = exchange.read(|db| db.duel(id))?
            && duel.club == Some(exchange.event.chat)
            && let Some(review) = club_review(exchange, &duel)?
        {
            exchange.in_place();
            return show_post(exchange, &duel, &review, page);
        }
        exchange.refuse(t!(exchange.language(), "duel-review-is-gone"));
        Ok(())
    }
}

/// The review that a duel's club may see. There is none once either player has been forgotten.
fn club_review(exchange: &Exchange, duel: &StoredDuel) -> Result<Option<Review>> {
    let [Some(first), Some(_)] = &duel.seats else { return Ok(None) };
    Ok(first.review.map_or(Ok(None), |id| analyse::review(exchange, id))?.map(|stored| stored.review))
}

fn show_post(exchange: &mut Exchange, duel: &StoredDuel, review: &Review, shown: PostPage) -> Result<()> {
    let language = exchange.language();
    let style = exchange.style();
    let (page, turn) = match shown {
        PostPage::Result => {
            let mut page = game::report(style, duel, review);
            page.text = Doc::paragraphs([page.text, duels::rating_changes(exchange, duel)?]);
            (page, Button::new(t!(language, "game-key-review"), PostButton(duel.id, PostPage::Review)))
        }
        PostPage::Review => (
            summary::page(View { style, review, reader: None }, pages::WORST),
            Button::new(t!(language, "duel-key-result"), PostButton(duel.id, PostPage::Result)),
        ),
    };
    let rematch = Button::new(t!(language, "game-key-rematch"), DuelButton::Rematch(duel.id));
    exchange.show(page, vec![vec![turn, rematch], vec![ratings::button(language)]], None);
    Ok(())
}

impl Job for DuelReview {
    const KIND: &'static str = "duel_review";
    const LIMITS: JobLimits = Reviewing::LIMITS;
    const IS_SILENT: bool = true;

    type State = ();
    type Output = (Review, Takeaways);

    fn label(&self, language: Language) -> Doc {
        t!(language, "review-label")
    }

    fn work(&self, (): (), task: &mut Task) -> StepResult<(), (Review, Takeaways)> {
        let total = self.log.steps().count();
        let mut done = 0;
        let review = review(&self.log.clone().into(), Depth::Full, || {
            done += 1;
            task.report(done, total)
        })?;
        let takeaways = Takeaways::of(&review, &mut Rng::with_seed(review.fingerprint().unwrap_or(0) as u64));
        Ok(Step::Done((Review { is_played_here: true, ..review }, takeaways)))
    }

    /// The first review of a duel goes to everybody. One that replaces an expired review is only for whoever has asked.
    fn finish(self, (review, takeaways): (Review, Takeaways), exchange: &mut Exchange) -> Result<()> {
        let id = self.duel;
        let Some(duel) = exchange.read(|db| db.duel(id))? else { return Ok(()) };
        let is_first = duel.seats.iter().flatten().all(|seat| seat.review.is_none());
        let mut readers = Vec::new();
        for player in Player::BOTH {
            let Some(seat) = duel.seat(player) else { continue };
            let has_one = seat.review.map_or(Ok(false), |review| exchange.read(|db| db.has_review(review)))?;
            if is_first || seat.person == exchange.event.person && !has_one {
                readers.push(player);
                duels::notify(exchange, seat.person.chat(), DuelNotice::Reviewed(id));
            }
        }
        if is_first && let Some(club) = duel.club {
            duels::notify(exchange, club, DuelNotice::Reviewed(id));
        }
        let now = exchange.now;
        exchange
            .change(move |db| readers.iter().try_for_each(|&player| keep(db, id, player, &review, &takeaways, now)));
        Ok(())
    }
}

/// Stores one player's copy of the review, and puts their mistakes into their training. The names are read within the
/// transaction, so a forgotten one cannot come back.
fn keep(db: Db, id: DuelId, player: Player, review: &Review, takeaways: &Takeaways, now: Timestamp) -> Result<()> {
    let Some(duel) = db.duel(id)? else { return Ok(()) };
    let Some(person) = duel.seat(player).map(|seat| seat.person) else { return Ok(()) };
    let log = duel.played.closed_log();
    let stored = StoredReview {
        id: job::new_id(),
        chat: person.chat(),
        person,
        seat: Seat::Player(player),
        review: Review { names: log.names(), ..review.clone() },
        mat: Some(records::write_mat(&log)),
    };
    db.add_review(&stored, takeaways, now)?;
    db.set_duel_review(id, person, stored.id)?;
    seats::credit(db, person, takeaways, player, now)
}

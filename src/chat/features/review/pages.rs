//! A finished review in the chat: its summary, its mistakes one by one, and the keys between them.

use nardy::{Game, Player};
use serde::{Deserialize, Serialize};

use super::html_export::Writing;
use super::{Goal, bookmark, seats};
use crate::chat::features::train::{self, Drill};
use crate::chat::features::{club, game, why};
use crate::chat::reply::rows;
use crate::chat::{Button, Exchange, Key, Keys, Receipt};
use crate::quiz::Question;
use crate::render::review::{View, summary, turn};
use crate::render::{Html, Language, t};
use crate::review::Placed;
use crate::store::{Activity, Result, ReviewId, Seat, StoredReview};

/// The errors that the summary names.
const WORST: usize = 3;
/// A long list is cut between its paragraphs.
const LINES_OF_A_PARAGRAPH: usize = 10;

#[derive(Serialize, Deserialize)]
pub struct Open(ReviewId, Part);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Summary,
    /// The summary in a message of its own, below a list of matches.
    Listed,
    /// Whose, its place among them from 0, and whether the arrows are those of the play made.
    Mistake(Whose, u16, bool),
    Page,
    Mat,
    /// The sender says which player they are.
    Seat(Seat),
}

/// A player by [`Player::index`], or `None` for both.
pub type Whose = Option<usize>;

impl Button for Open {
    const NAME: &'static str = "match";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, part) = self;
        let Some(stored) = exchange.read(|db| db.review(id))?.filter(|stored| stored.chat == exchange.event.chat)
        else {
            exchange.refuse(t!(exchange.language(), "review-is-gone"));
            return Ok(());
        };
        open(exchange, stored, part)
    }
}

/// Shows a part of a review, in place of the page whose key was pressed.
pub fn open(exchange: &mut Exchange, stored: StoredReview, part: Part) -> Result<()> {
    let language = exchange.language();
    let view = view(exchange, &stored);
    if matches!(part, Part::Summary | Part::Mistake(..) | Part::Seat(_)) && exchange.pressed().is_some() {
        exchange.in_place();
    }
    match (part, &stored.mat) {
        (Part::Summary | Part::Listed, _) => summary(exchange, &stored)?,
        (Part::Mistake(whose, index, shows_made), _) => mistake(exchange, &stored, whose, index, shows_made)?,
        (Part::Page, _) => exchange.start(Writing::new(view))?,
        (Part::Mat, Some(mat)) => {
            let caption = t!(language, "review-mat-caption", long = view.review.game == Game::Long);
            exchange.send_file(&view.file_name("mat"), mat.clone(), caption);
        }
        (Part::Mat, None) => exchange.refuse(t!(language, "stale-button")),
        (Part::Seat(seat), _) => take_seat(exchange, stored, seat)?,
    }
    Ok(())
}

/// Shows what was asked for in words, or at the end of a job. `questions` are the reader's mistakes for training.
pub fn reach(exchange: &mut Exchange, stored: &StoredReview, goal: Goal, questions: &[Question]) -> Result<()> {
    match (goal, first_mistake(stored, stored.seat.player())) {
        (Goal::Drill, _) if !questions.is_empty() => {
            bookmark::leave(exchange, stored.id, None)?;
            train::rework(exchange, questions)
        }
        (Goal::Mistakes, Part::Mistake(whose, index, _)) => mistake(exchange, stored, whose, index, false),
        _ => {
            if goal == Goal::Drill && stored.seat != Seat::Unknown {
                exchange.preface = t!(exchange.language(), "review-no-lessons");
            }
            summary(exchange, stored)
        }
    }
}

pub fn mistakes(stored: &StoredReview, whose: Whose) -> Vec<Placed<'_>> {
    stored.review.mistakes(whose.and_then(|index| Player::BOTH.get(index).copied()))
}

/// The costliest mistake of a player or of both; or the summary, which says that there is none or asks who is who.
pub fn first_mistake(stored: &StoredReview, of: Option<Player>) -> Part {
    let has_one = stored.seat != Seat::Unknown && !stored.review.mistakes(of).is_empty();
    if has_one { Part::Mistake(of.map(Player::index), 0, false) } else { Part::Summary }
}

pub fn back_key(language: Language, id: ReviewId, whose: Whose, index: u16) -> Key {
    Key::new(t!(language, "key-review-back"), Open(id, Part::Mistake(whose, index, false)))
}

fn view<'a>(exchange: &Exchange, stored: &'a StoredReview) -> View<'a> {
    View { style: exchange.style(), review: &stored.review, reader: stored.seat.player() }
}

fn take_seat(exchange: &mut Exchange, stored: StoredReview, seat: Seat) -> Result<()> {
    let StoredReview { id, person, seat: old, .. } = stored;
    let now = exchange.now;
    if person != exchange.event.person || person.is_anonymous() {
        exchange.refuse(t!(exchange.language(), "review-not-yours"));
        return Ok(());
    }
    exchange.change(move |db| seats::change(db, person, id, [old, seat], now));
    summary(exchange, &StoredReview { seat, ..stored })
}

fn summary(exchange: &mut Exchange, stored: &StoredReview) -> Result<()> {
    let language = exchange.language();
    let view = view(exchange, stored);
    let key = |label: Html, part: Part| Key::new(label, Open(stored.id, part));
    let mistakes = |label: &str, of: Option<Player>| {
        let count = view.review.mistakes(of).len();
        (count > 0).then(|| key(t!(language, label, count = count), Part::Mistake(of.map(Player::index), 0, false)))
    };
    let files = [
        Some(key(t!(language, "key-review-page"), Part::Page)),
        stored.mat.as_ref().map(|_| key(t!(language, "key-review-mat"), Part::Mat)),
    ];
    let ask_again = |label: &str| Some(key(t!(language, label), Part::Seat(Seat::Unknown)));
    let mut page = summary::page(view, if stored.seat == Seat::Unknown { 0 } else { WORST });
    let mut keys = match stored.seat {
        Seat::Unknown => {
            page.text = Html::paragraphs([page.text, t!(language, "review-who", named = view.review.has_nicknames())]);
            let claim = |player| {
                Some(key(t!(language, "key-review-me", name = view.name(player)), Part::Seat(Seat::Player(player))))
            };
            vec![
                Player::BOTH.map(claim),
                [Some(key(t!(language, "key-review-neither"), Part::Seat(Seat::Onlooker))), None],
            ]
        }
        Seat::Onlooker => {
            let claim = ask_again("key-review-mine").filter(|_| !stored.person.is_anonymous());
            vec![[mistakes("key-review-mistakes", None), claim], files]
        }
        Seat::Player(player) => {
            let has_lessons = !exchange.in_group() && view.review.has_lessons(player);
            let train = has_lessons.then(|| Key::new(t!(language, "key-review-train"), Drill::Mistakes));
            vec![
                [mistakes("key-review-own", Some(player)), mistakes("key-review-theirs", Some(player.opponent()))],
                files,
                [train, ask_again("key-review-not-me")],
            ]
        }
    };
    let has_blunders = view.review.mistakes(None).iter().any(|mistake| mistake.turn.is_blunder());
    keys.push([club::blunders_key(exchange, stored.id).filter(|_| has_blunders), game::resume_key(exchange)?]);
    exchange.show(page, filled(keys), Some(Receipt::Card(exchange.card_of(Activity::Review, None))));
    bookmark::leave(exchange, stored.id, None)
}

/// The rows that have any keys.
fn filled(rows: Vec<[Option<Key>; 2]>) -> Keys {
    rows.into_iter().map(|row| row.into_iter().flatten().collect::<Vec<_>>()).filter(|row| !row.is_empty()).collect()
}

fn mistake(exchange: &mut Exchange, stored: &StoredReview, whose: Whose, index: u16, shows_made: bool) -> Result<()> {
    let language = exchange.language();
    let view = view(exchange, stored);
    let mistakes = mistakes(stored, whose);
    let place = usize::from(index);
    let Some(&found) = mistakes.get(place) else {
        exchange.refuse(t!(language, "stale-button"));
        return Ok(());
    };
    let query = found.turn.query_of(view.near());
    let key = |label: &str, part: Part| Key::new(t!(language, label), Open(stored.id, part));
    let step = |label: &str, index: Option<u16>| {
        let index = index.filter(|&index| usize::from(index) < mistakes.len())?;
        Some(key(label, Part::Mistake(whose, index, false)))
    };
    let other_play = if shows_made { "key-review-best" } else { "key-review-made" };
    let mut keys = vec![
        [step("key-review-earlier", index.checked_sub(1)), step("key-review-later", index.checked_add(1))],
        [Some(why::key(language, query, found.turn.play().as_ref())), Some(key("key-review-summary", Part::Summary))],
    ];
    let page = if exchange.is_quizzed(query)? {
        t!(language, "quiz-is-open").into()
    } else {
        keys.push([found.turn.is_roll().then(|| key(other_play, Part::Mistake(whose, index, !shows_made))), None]);
        turn::mistake(view, found, [place, mistakes.len()], shows_made)
    };
    keys.push([game::resume_key(exchange)?, None]);
    exchange.show(page, filled(keys), Some(Receipt::Card(exchange.card_of(Activity::Review, Some(query)))));
    bookmark::leave(exchange, stored.id, Some((whose, index, query)))
}

/// A line and a key for each of several matches.
pub fn list(exchange: &mut Exchange, reviews: &[&StoredReview]) -> Result<()> {
    let language = exchange.language();
    let numbered = || reviews.iter().zip(1..);
    let lines: Vec<_> = numbered().map(|(stored, place)| summary::line(view(exchange, stored), place)).collect();
    let asks = reviews.iter().any(|stored| stored.seat == Seat::Unknown);
    let heading = t!(language, "review-list", matches = reviews.len(), asks = asks);
    let paragraphs = lines.chunks(LINES_OF_A_PARAGRAPH).map(|lines| Html::lines(lines.iter().cloned()));
    let keys =
        numbered().map(|(stored, place)| Key::new(Html::escaped(&place.to_string()), Open(stored.id, Part::Listed)));
    exchange.show(Html::paragraphs([heading].into_iter().chain(paragraphs)), rows(keys, 5), None);
    reviews.first().map_or(Ok(()), |first| bookmark::leave(exchange, first.id, None))
}

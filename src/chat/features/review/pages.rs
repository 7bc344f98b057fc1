//! A finished review in the chat: its summary, its mistakes one by one, and the buttons between them.

use nardy::{Game, Player};

use super::html_export::Writing;
use super::{Goal, seats};
use crate::chat::core::{Button, Callback, Exchange, Keyboard, Receipt, rows};
use crate::chat::services::app::{self, Place};
use crate::chat::services::drills::{self, Drill};
use crate::chat::services::reviews::{self, MistakePage, ReviewButton, ReviewPage};
use crate::chat::services::{analyse, duels, jobs, links, matches, secrets};
use crate::quiz::Question;
use crate::render::review::{View, summary, turn};
use crate::render::{Doc, t};
use crate::store::{Activity, Result, Seat, StoredReview};

/// The errors that the summary names.
pub const WORST: usize = 3;
/// A long list is cut between its paragraphs.
const LINES_OF_A_PARAGRAPH: usize = 10;

impl Callback for ReviewButton {
    const NAME: &'static str = "match";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, part) = self;
        let Some(stored) = analyse::review(exchange, id)?.filter(|stored| stored.chat == exchange.event.chat) else {
            exchange.refuse(t!(exchange.language(), "review-is-gone"));
            return Ok(());
        };
        open(exchange, stored, part)
    }
}

/// Shows a part of a review, in place of the page whose button was pressed.
pub fn open(exchange: &mut Exchange, stored: StoredReview, part: ReviewPage) -> Result<()> {
    let language = exchange.language();
    let view = view(exchange, &stored);
    if matches!(part, ReviewPage::Summary | ReviewPage::Mistake(..) | ReviewPage::Seat(_))
        && exchange.pressed().is_some()
    {
        exchange.in_place();
    }
    match (part, &stored.mat) {
        (ReviewPage::Summary | ReviewPage::Listed, _) => summary(exchange, &stored)?,
        (ReviewPage::Mistake(page), _) => mistake(exchange, &stored, page)?,
        (ReviewPage::Page, _) => jobs::start(exchange, Writing::new(view, exchange.bot.link_prefix()))?,
        (ReviewPage::Mat, Some(mat)) => {
            let caption = t!(language, "review-mat-caption", long = view.review.game == Game::Long);
            exchange.send_file(&view.file_name("mat"), mat.clone(), caption);
        }
        (ReviewPage::Mat, None) => exchange.refuse(t!(language, "stale-button")),
        (ReviewPage::Seat(seat), _) => take_seat(exchange, stored, seat)?,
    }
    Ok(())
}

/// Shows what was asked for in words, or at the end of a job. `questions` are the reader's mistakes for training.
pub fn reach(exchange: &mut Exchange, stored: &StoredReview, goal: Goal, questions: &[Question]) -> Result<()> {
    match (goal, first_mistake(stored, stored.seat.player())) {
        (Goal::Drill, _) if !questions.is_empty() => {
            reviews::leave(exchange, stored.id, None)?;
            drills::rework(exchange, questions)
        }
        (Goal::Mistakes, ReviewPage::Mistake(page)) => mistake(exchange, stored, page),
        _ => {
            if goal == Goal::Drill && stored.seat != Seat::Unknown {
                exchange.preface = t!(exchange.language(), "review-no-lessons");
            }
            summary(exchange, stored)
        }
    }
}

/// The costliest mistake of a player or of both; or the summary, which says that there is none or asks who is who.
pub fn first_mistake(stored: &StoredReview, of: Option<Player>) -> ReviewPage {
    let has_one = stored.seat != Seat::Unknown && !stored.review.mistakes(of).is_empty();
    if has_one { ReviewPage::mistake(of.map(Player::index), 0) } else { ReviewPage::Summary }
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
    let button = |label: Doc, part: ReviewPage| Button::new(label, ReviewButton(stored.id, part));
    let mistakes = |label: &str, of: Option<Player>| {
        let count = view.review.mistakes(of).len();
        (count > 0).then(|| button(t!(language, label, count = count), ReviewPage::mistake(of.map(Player::index), 0)))
    };
    let files = [
        Some(button(t!(language, "key-review-page"), ReviewPage::Page)),
        stored.mat.as_ref().map(|_| button(t!(language, "key-review-mat"), ReviewPage::Mat)),
    ];
    let ask_again = |label: &str| Some(button(t!(language, label), ReviewPage::Seat(Seat::Unknown)));
    let mut page = summary::page(view, if stored.seat == Seat::Unknown { 0 } else { WORST });
    page.text = Doc::paragraphs([page.text, analyse::note_on_withheld(exchange, view.review)?]);
    let mut buttons = match stored.seat {
        Seat::Unknown => {
            page.text = Doc::paragraphs([page.text, t!(language, "review-who", named = view.review.has_nicknames())]);
            let claim = |player| {
                Some(button(
                    t!(language, "key-review-me", name = view.name(player)),
                    ReviewPage::Seat(Seat::Player(player)),
                ))
            };
            vec![
                Player::BOTH.map(claim),
                [Some(button(t!(language, "key-review-neither"), ReviewPage::Seat(Seat::Onlooker))), None],
            ]
        }
        Seat::Onlooker => {
            let claim = if stored.person.is_anonymous() { None } else { ask_again("key-review-mine") };
            vec![[mistakes("key-review-mistakes", None), claim], files]
        }
        Seat::Player(player) => {
            let has_lessons = !exchange.in_group() && view.review.has_lessons(player);
            let train = has_lessons.then(|| Button::new(t!(language, "key-review-train"), Drill::Mistakes));
            vec![
                [mistakes("key-review-own", Some(player)), mistakes("key-review-theirs", Some(player.opponent()))],
                files,
                [train, duels::rematch_button(exchange, stored.id)?.or_else(|| ask_again("key-review-not-me"))],
            ]
        }
    };
    let has_blunders = view.review.mistakes(None).iter().any(|mistake| mistake.turn.is_blunder());
    let queue = if has_blunders { links::blunders(exchange, stored.id) } else { None };
    buttons.push([app_button(exchange, stored, Place::Review(stored.id)), None]);
    buttons.push([queue, matches::resume_button(exchange)?]);
    exchange.show(page, filled(buttons), Some(Receipt::Card(exchange.card_of(Activity::Review, None))));
    reviews::leave(exchange, stored.id, None)
}

/// The app shows a person only their own reviews.
fn app_button(exchange: &Exchange, stored: &StoredReview, place: Place) -> Option<Button> {
    if stored.person == exchange.event.person { app::button(exchange, place) } else { None }
}

/// The rows that have any buttons.
fn filled(rows: Vec<[Option<Button>; 2]>) -> Keyboard {
    rows.into_iter().map(|row| row.into_iter().flatten().collect::<Vec<_>>()).filter(|row| !row.is_empty()).collect()
}

fn mistake(exchange: &mut Exchange, stored: &StoredReview, shown: MistakePage) -> Result<()> {
    let MistakePage { whose, place: index, shows_made } = shown;
    let language = exchange.language();
    let view = view(exchange, stored);
    let mistakes = reviews::mistakes(stored, whose);
    let place = usize::from(index);
    let Some(&found) = mistakes.get(place) else {
        exchange.refuse(t!(language, "stale-button"));
        return Ok(());
    };
    let query = view.query(found.turn);
    let button = |label: &str, part: ReviewPage| Button::new(t!(language, label), ReviewButton(stored.id, part));
    let step = |label: &str, index: Option<u16>| {
        let index = index.filter(|&index| usize::from(index) < mistakes.len())?;
        Some(button(label, ReviewPage::mistake(whose, index)))
    };
    let other_play = if shows_made { "key-review-best" } else { "key-review-made" };
    let mut buttons = vec![
        [step("key-review-earlier", index.checked_sub(1)), step("key-review-later", index.checked_add(1))],
        [
            Some(links::why(language, query, found.turn.play().as_ref())),
            Some(button("key-review-summary", ReviewPage::Summary)),
        ],
    ];
    let page = if analyse::is_withheld(exchange, query)? {
        secrets::reason(exchange, query)?.into()
    } else {
        buttons.push([
            found
                .turn
                .is_roll()
                .then(|| button(other_play, ReviewPage::Mistake(MistakePage { shows_made: !shows_made, ..shown }))),
            None,
        ]);
        turn::mistake(view, found, [place, mistakes.len()], shows_made)
    };
    let in_app = reviews::index_of(&stored.review, found).map(|index| Place::Turn(stored.id, index));
    buttons.push([in_app.and_then(|place| app_button(exchange, stored, place)), matches::resume_button(exchange)?]);
    exchange.show(page, filled(buttons), Some(Receipt::Card(exchange.card_of(Activity::Review, Some(query)))));
    reviews::leave(exchange, stored.id, Some((whose, index, query)))
}

/// A line and a button for each of several matches.
pub fn list(exchange: &mut Exchange, reviews: &[&StoredReview]) -> Result<()> {
    let language = exchange.language();
    let numbered = || reviews.iter().zip(1..);
    let lines: Vec<_> = numbered().map(|(stored, place)| summary::line(view(exchange, stored), place)).collect();
    let asks = reviews.iter().any(|stored| stored.seat == Seat::Unknown);
    let heading = t!(language, "review-list", matches = reviews.len(), asks = asks);
    let paragraphs = lines.chunks(LINES_OF_A_PARAGRAPH).map(|lines| Doc::lines(lines.iter().cloned()));
    let buttons = numbered()
        .map(|(stored, place)| Button::new(Doc::text(&place.to_string()), ReviewButton(stored.id, ReviewPage::Listed)));
    exchange.show(Doc::paragraphs([heading].into_iter().chain(paragraphs)), rows(buttons, 5), None);
    reviews.first().map_or(Ok(()), |first| reviews::leave(exchange, first.id, None))
}

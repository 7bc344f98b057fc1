//! Going through a review by words.

use language::Focus;
use language::review::ReviewInput;
use nardy::Player;

use super::pages;
use crate::chat::core::Exchange;
use crate::chat::services::analyse;
use crate::chat::services::reviews::{self, ReviewPage};
use crate::render::t;
use crate::store::{Result, Seat};

pub fn focus(exchange: &Exchange) -> Result<Option<Focus>> {
    let Some(bookmark) = reviews::in_front(exchange)? else { return Ok(None) };
    Ok(analyse::review(exchange, bookmark.review)?.map(|stored| Focus::Review {
        names: stored.review.names.clone(),
        is_summary: bookmark.mistake.is_none(),
        asks_player: stored.seat == Seat::Unknown,
    }))
}

/// Goes to the page that the words ask for. Returns whether a review is in focus.
pub fn take(exchange: &mut Exchange, input: ReviewInput) -> Result<bool> {
    let Some(bookmark) = reviews::in_front(exchange)? else { return Ok(false) };
    let Some(stored) = analyse::review(exchange, bookmark.review)? else { return Ok(false) };
    let reader = stored.seat.player();
    let part = match (input, bookmark.mistake) {
        (ReviewInput::Next | ReviewInput::Why, None) => pages::first_mistake(&stored, reader),
        (ReviewInput::Next, Some((whose, place)))
            if usize::from(place) + 1 < reviews::mistakes(&stored, whose).len() =>
        {
            ReviewPage::mistake(whose, place + 1)
        }
        (ReviewInput::Next, Some(_)) => {
            exchange.preface = t!(exchange.language(), "review-no-more");
            ReviewPage::Summary
        }
        (ReviewInput::Previous, Some((whose, place @ 1..))) => ReviewPage::mistake(whose, place - 1),
        (ReviewInput::Previous | ReviewInput::Summary, _) => ReviewPage::Summary,
        (ReviewInput::Theirs, _) => pages::first_mistake(&stored, reader.map(Player::opponent)),
        (ReviewInput::Page, _) => ReviewPage::Page,
        (ReviewInput::NotMe, _) if reader.is_some() => ReviewPage::Seat(Seat::Unknown),
        (ReviewInput::NotMe | ReviewInput::Neither, _) => ReviewPage::Seat(Seat::Onlooker),
        (ReviewInput::IAm(player), _) => ReviewPage::Seat(Seat::Player(player)),
        (ReviewInput::Why, Some(_)) => return Ok(false),
    };
    pages::open(exchange, stored, part)?;
    Ok(true)
}

//! Where the person is in a review, so that words work as its keys do. It is kept in private chats alone.

use nardy::Play;

use super::pages::{self, Whose};
use crate::chat::{Exchange, Key};
use crate::notation::Query;
use crate::store::{Activity, Bookmark, Result, ReviewId, StoredReview};

fn load(exchange: &Exchange) -> Result<Option<Bookmark>> {
    if exchange.in_group() { Ok(None) } else { exchange.read(|db| db.review_bookmark(exchange.event.person)) }
}

/// See [`Bookmark::played`].
fn played(exchange: &Exchange) -> Result<(Option<u16>, usize)> {
    let steps = exchange.followed()?.and_then(|followed| Some(followed.log()?.steps().len()));
    let stamp = exchange.read(|db| db.session_stamp(exchange.event.person))?;
    Ok((stamp, steps.unwrap_or(0)))
}

/// Notes the page that is being shown. The position of a `mistake` becomes the person's last.
pub fn leave(exchange: &mut Exchange, review: ReviewId, mistake: Option<(Whose, u16, Query)>) -> Result<()> {
    if exchange.in_group() {
        return Ok(());
    }
    if let Some((.., query)) = mistake {
        let before = load(exchange)?.filter(|last| last.mistake.is_some()).and_then(|last| last.query);
        exchange.follow_in_place_of(before, query)?;
    }
    let bookmark = Bookmark {
        review,
        mistake: mistake.map(|(whose, place, _)| (whose, place)),
        query: exchange.followed()?.map(|followed| followed.query),
        played: played(exchange)?,
    };
    exchange.focus_on(Activity::Review, bookmark.query);
    let person = exchange.event.person;
    exchange.change(move |db| db.save_review_bookmark(person, bookmark));
    Ok(())
}

/// The review that the person has opened last, and whether they have played here since.
pub fn last(exchange: &Exchange) -> Result<Option<(StoredReview, bool)>> {
    let Some(bookmark) = load(exchange)? else { return Ok(None) };
    let has_played = bookmark.played != played(exchange)?;
    Ok(exchange.read(|db| db.review(bookmark.review))?.map(|stored| (stored, has_played)))
}

/// The bookmark, while its review is in focus. A reply to the summary brings the review back with no position.
pub fn in_front(exchange: &Exchange) -> Result<Option<Bookmark>> {
    let Some(bookmark) = load(exchange)? else { return Ok(None) };
    let is_at = |query| exchange.is_focused_on(Activity::Review, query);
    Ok(if is_at(bookmark.query) {
        Some(bookmark)
    } else {
        is_at(None).then_some(Bookmark { mistake: None, ..bookmark })
    })
}

/// The mistake that is in front.
pub struct OpenMistake {
    pub query: Query,
    pub made: Option<Play>,
    /// It leads back to the mistake's page.
    pub key: Key,
}

pub fn open_mistake(exchange: &Exchange) -> Result<Option<OpenMistake>> {
    let Some(Bookmark { review, mistake: Some((whose, place)), query: Some(query), .. }) = in_front(exchange)? else {
        return Ok(None);
    };
    let key = pages::back_key(exchange.language(), review, whose, place);
    let made = |stored: StoredReview| pages::mistakes(&stored, whose).get(usize::from(place))?.turn.play();
    Ok(Some(OpenMistake { query, made: exchange.read(|db| db.review(review))?.and_then(made), key }))
}

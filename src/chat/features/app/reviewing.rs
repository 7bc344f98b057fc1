//! The person's reviews: their list, every turn of one, and the words about a turn.

use nardy::{Game, Player};
use serde::Serialize;

use super::calls::{AppError, Result};
use super::legal::Legal;
use super::position::{Labels, Position, Seat};
use super::wire::{Grade, NamedChoice, Text};
use crate::chat::core::Exchange;
use crate::chat::services::{analyse, reviews};
use crate::render::review::{View, summary, turn};
use crate::render::{Doc, t};
use crate::review::Placed;
use crate::store::{ReviewId, StoredReview};

/// A review that is not the person's is answered exactly as one that does not exist.
fn own_review(exchange: &Exchange, id: ReviewId) -> Result<StoredReview> {
    let own = analyse::review(exchange, id)?.filter(|stored| stored.person == exchange.event.person);
    own.ok_or_else(|| not_found(exchange))
}

fn not_found(exchange: &Exchange) -> AppError {
    AppError::NotFound(t!(exchange.language(), "review-is-gone").plain())
}

fn view<'a>(exchange: &Exchange, stored: &'a StoredReview) -> View<'a> {
    View { style: exchange.style(), review: &stored.review, reader: stored.seat.player() }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Heading {
    id: ReviewId,
    game: Game,
    length: Option<u32>,
    score: [u32; 2],
    is_mine: bool,
    players: [PlayerFigures; 2],
}

#[derive(Serialize)]
struct PlayerFigures {
    name: String,
    pr: Option<f32>,
    decisions: u32,
    errors: usize,
    blunders: usize,
    luck: f32,
}

impl Heading {
    fn of(id: ReviewId, view: View) -> Self {
        let figures = |player| {
            let rating = view.review.rating(player);
            PlayerFigures {
                name: view.name(player),
                pr: rating.overall().pr(),
                decisions: rating.overall().decisions,
                errors: rating.errors,
                blunders: rating.blunders,
                luck: rating.luck,
            }
        };
        Self {
            id,
            game: view.review.game,
            length: view.review.length,
            score: view.ordered(view.review.score()),
            is_mine: view.reader.is_some(),
            players: view.players().map(figures),
        }
    }
}

#[derive(Serialize)]
pub struct List {
    reviews: Vec<Line>,
    pending: u32,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    heading: Heading,
    at: i64,
}

pub fn list(exchange: &Exchange) -> Result<List> {
    let person = exchange.event.person;
    // The jobs are counted first, so a review that finishes meanwhile is either pending or listed.
    let pending = exchange.read(|db| db.pending_reviews(person))?;
    let mut reviews = Vec::new();
    for (id, at) in exchange.read(|db| db.reviews_of(person))? {
        if let Some(stored) = analyse::review(exchange, id)? {
            reviews.push(Line { heading: Heading::of(id, view(exchange, &stored)), at: at.as_millisecond() });
        }
    }
    Ok(List { reviews, pending })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WholeReview {
    #[serde(flatten)]
    heading: Heading,
    text: Text,
    labels: Labels,
    has_match_chances: bool,
    games: Vec<GameLine>,
    turns: Vec<TurnLine>,
    mistakes: Vec<usize>,
}

#[derive(Serialize)]
struct GameLine {
    number: u32,
    score: [u32; 2],
    won: [u32; 2],
}

#[derive(Serialize)]
struct TurnLine {
    game: u32,
    number: usize,
    by: Seat,
    position: Position,
    made: Option<NamedChoice>,
    best: Option<NamedChoice>,
    loss: f32,
    grade: Option<Grade>,
    luck: f32,
    standing: f32,
}

impl TurnLine {
    fn of(view: View, Placed { game, number, turn }: Placed) -> Self {
        let query = view.query(turn);
        let named = |choice| NamedChoice::of(view.language(), query, choice);
        let standing = match view.near() {
            Player::First => turn.standing,
            Player::Second if view.review.has_match_chances() => 1.0 - turn.standing,
            Player::Second => -turn.standing,
        };
        Self {
            game: game.number,
            number,
            by: Seat { is_mine: turn.player == view.near() },
            position: Position::of(query),
            made: turn.made.map(named),
            best: turn.best.map(named),
            loss: turn.loss,
            grade: turn.best.map(|_| Grade::of(turn.loss)),
            luck: turn.luck,
            standing,
        }
    }
}

pub fn review(exchange: &Exchange, id: ReviewId) -> Result<WholeReview> {
    let stored = own_review(exchange, id)?;
    let view = view(exchange, &stored);
    let review = &stored.review;
    let opening = language::Defaults { game: review.game, ..exchange.defaults() }.opening();
    let games = review.games.iter().map(|game| GameLine {
        number: game.number,
        score: view.ordered(game.score),
        won: view.ordered(game.won),
    });
    let mistakes = review.mistakes(None).into_iter().filter_map(|mistake| reviews::index_of(review, mistake));
    Ok(WholeReview {
        heading: Heading::of(id, view),
        text: Doc::paragraphs([summary::text(view, 0), analyse::note_on_withheld(exchange, review)?]).into(),
        labels: Labels::of(review.turns().next().map_or(opening, |first| view.query(first))),
        has_match_chances: review.has_match_chances(),
        games: games.collect(),
        turns: review.placed().map(|placed| TurnLine::of(view, placed)).collect(),
        mistakes: mistakes.collect(),
    })
}

#[derive(Serialize)]
pub struct TurnDetails {
    text: Text,
    token: String,
    legal: Option<Legal>,
}

pub fn turn(exchange: &Exchange, id: ReviewId, index: usize) -> Result<TurnDetails> {
    let stored = own_review(exchange, id)?;
    let view = view(exchange, &stored);
    let graded = stored.review.turns().nth(index).ok_or_else(|| not_found(exchange))?;
    let query = view.query(graded);
    let language = exchange.language();
    let verdict = if analyse::is_withheld(exchange, query)? {
        t!(language, "quiz-is-open")
    } else {
        let verdict = if graded.is_error() { turn::verdict(language, query, graded) } else { Doc::default() };
        Doc::paragraphs([verdict, Doc::text(&graded.comment)])
    };
    Ok(TurnDetails { text: verdict.into(), token: query.token(), legal: Legal::of_query(query) })
}

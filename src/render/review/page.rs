//! The page to keep: every game, turn by turn, in one HTML file that loads nothing.
//!
//! It has no script, since a phone's file viewer may run none. Each turn is a radio button, and its panel shows
//! while it is checked; the keys that step through the match are labels of those buttons.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use nardy::Play;

use super::sprites::Sprites;
use super::{View, summary, turn};
use crate::render::picture::{BOARD_SIZE, standing_chart};
use crate::render::{Doc, t};
use crate::review::{GameReview, GradedTurn, Placed};

const STYLE: &str = include_str!("../../../assets/review/style.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
/// A roll that is worth this much more or less than the average one is remarked on.
const JOKER: f32 = 0.3;

/// The largest page. A phone's viewer must open it, and writing it takes a few times as much memory.
pub const MAX_BYTES: usize = 8 << 20;
/// The most turns that are tried on one page. A 25-point match has fewer.
const MAX_TURNS: usize = 3000;

/// A turn with its place on the page. Place 0 is the summary.
struct Stop<'a> {
    place: usize,
    found: Placed<'a>,
    board: usize,
    /// For an error, the board with the best play.
    best_board: Option<usize>,
}

struct Book<'a> {
    view: View<'a>,
    sprites: Sprites,
    stops: Vec<Stop<'a>>,
    /// The places of the errors: the reader's own, if the reader is known.
    errors: Vec<usize>,
}

/// The page, within [`MAX_BYTES`]. Where all the turns would not fit, it has the costliest ones, and says so.
pub fn html(view: View) -> String {
    html_within(view, MAX_BYTES)
}

/// The page, with so few turns that it takes no more than `max_bytes`, unless its summary alone does.
pub fn html_within(view: View, max_bytes: usize) -> String {
    let mut turns = view.review.turns().count().min(MAX_TURNS);
    loop {
        let page = html_of(view, costliest(view, turns));
        if page.len() <= max_bytes || turns == 0 {
            return page;
        }
        turns = (turns as f64 * 0.9 * max_bytes as f64 / page.len() as f64) as usize;
    }
}

/// The `count` turns that lost most, in the order in which they were played.
fn costliest(view: View, count: usize) -> Vec<Placed> {
    let mut turns: Vec<_> = view.review.placed().enumerate().collect();
    turns.sort_by(|(_, a), (_, b)| b.turn.loss.total_cmp(&a.turn.loss));
    turns.truncate(count);
    turns.sort_by_key(|&(index, _)| index);
    turns.into_iter().map(|(_, found)| found).collect()
}

fn html_of<'a>(view: View<'a>, turns: Vec<Placed<'a>>) -> String {
    let mut sprites = Sprites::default();
    let mut draw = |turn: &GradedTurn, play: Option<Play>| {
        sprites.add(&turn::board(view, turn, play).picture().map(|picture| picture.svg).unwrap_or_default())
    };
    let mut stops = Vec::new();
    for (found, place) in turns.into_iter().zip(1..) {
        let turn = found.turn;
        let best = if turn.is_error() { turn.best_play() } else { None };
        stops.push(Stop {
            place,
            found,
            board: draw(turn, turn.play()),
            best_board: best.map(|best| draw(turn, Some(best))),
        });
    }
    let is_wanted = |turn: &GradedTurn| turn.is_error() && view.reader.is_none_or(|reader| reader == turn.player);
    let errors = stops.iter().filter(|stop| is_wanted(stop.found.turn)).map(|stop| stop.place).collect();
    Book { view, sprites, stops, errors }.page().into_string()
}

/// The text with its styles. `html::render` escapes all the rest.
fn words(text: &Doc) -> Markup {
    PreEscaped(crate::render::html::render(text).replace('\n', "<br>"))
}

fn severity(turn: &GradedTurn) -> Option<&'static str> {
    turn.is_error().then(|| if turn.is_blunder() { "blunder" } else { "error" })
}

impl Book<'_> {
    fn page(&self) -> Markup {
        let language = self.view.language();
        let games = self.stops.chunk_by(|a, b| std::ptr::eq(a.found.game, b.found.game));
        html! {
            (DOCTYPE)
            html lang=(language.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (summary::title(View { reader: None, ..self.view }).plain()) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    svg.pieces aria-hidden="true" { defs { (PreEscaped(self.sprites.definitions())) } }
                    main {
                        (self.summary())
                        @for stops in games {
                            h2 { (words(&self.heading(stops[0].found.game))) }
                            div.game { @for stop in stops { (self.stop(stop)) } }
                        }
                    }
                }
            }
        }
    }

    fn summary(&self) -> Markup {
        let view = self.view;
        let language = view.language();
        let names = view.players().map(|player| view.name(player));
        let chart = standing_chart(language, view.review, view.near(), &names);
        html! {
            input #s0 type="radio" name="turn" checked;
            label.row.all for="s0" { (words(&t!(language, "key-review-summary"))) }
            section {
                article {
                    h1 { (words(&summary::title(view))) }
                    @if !view.review.event.is_empty() { p.aside { (view.review.event) } }
                    p { (words(&summary::levels(view))) }
                    table {
                        tr { td {} @for name in &names { th { bdi { (name) } } } }
                        @for row in summary::figures(view) { tr { @for cell in row { td { (cell) } } } }
                    }
                    p { (words(&Doc::lines([summary::causes(view), summary::notes(view)]))) }
                    @if self.stops.len() < view.review.turns().count() {
                        p { (words(&t!(language, "review-page-abridged", turns = self.stops.len()))) }
                    }
                    @if let Some(chart) = chart { figure { (PreEscaped(chart.svg)) } }
                    p.aside { (words(&t!(language, "review-legend"))) }
                }
                (self.keys(0))
            }
        }
    }

    fn heading(&self, game: &GameReview) -> Doc {
        let language = self.view.language();
        let [mine, theirs] = self.view.ordered(game.score);
        let result = match game.winner() {
            Some(winner) => {
                let points = game.won[winner.index()];
                t!(
                    language,
                    "review-game-won",
                    name = self.view.name(winner),
                    points = points,
                    resigned = game.resigned
                )
            }
            None if game.drawn => t!(language, "review-game-drawn"),
            None => t!(language, "review-game-unfinished"),
        };
        t!(language, "review-game", game = game.number, mine = mine, theirs = theirs, result = result)
    }

    fn stop(&self, stop: &Stop) -> Markup {
        let language = self.view.language();
        let turn = stop.found.turn;
        let id = format!("s{}", stop.place);
        let best_id = format!("b{}", stop.place);
        let side = if turn.player == self.view.near() { "near" } else { "far" };
        let place = t!(
            language,
            "review-turn",
            game = stop.found.game.number,
            turn = stop.found.number,
            name = self.view.name(turn.player)
        );
        let luck = t!(language, "review-joker", good = turn.luck > 0.0, luck = language.signed(turn.luck, 2));
        html! {
            input #(id) type="radio" name="turn";
            label.row.(side).(severity(turn).unwrap_or_default()) for=(id) {
                small { (stop.found.number) } (words(&turn::deed(language, turn)))
                @if turn.is_error() { b { @if turn.is_blunder() { " ??" } @else { " ?" } } }
            }
            section {
                @if stop.best_board.is_some() { input #(best_id) type="checkbox"; }
                (self.board("made", stop.board))
                @if let Some(board) = stop.best_board { (self.board("best", board)) }
                article {
                    p.aside { (words(&place)) }
                    p class=[severity(turn)] { (words(&self.verdict(turn))) }
                    @if stop.best_board.is_some() {
                        label.switch for=(best_id) {
                            span.made { (words(&t!(language, "key-review-best"))) }
                            span.best { (words(&t!(language, "key-review-made"))) }
                        }
                    }
                    @if turn.luck.abs() >= JOKER { p.aside { (words(&luck)) } }
                    @if !turn.comment.is_empty() { blockquote { (turn.comment) } }
                }
                (self.keys(stop.place))
            }
        }
    }

    fn verdict(&self, turn: &GradedTurn) -> Doc {
        let language = self.view.language();
        if turn.is_error() {
            return turn::verdict(language, turn);
        }
        let better = if turn.loss >= 0.0005 { turn.best } else { None };
        let better = better.map(|best| {
            t!(
                language,
                "review-slightly",
                best = turn::choice(language, turn.query, best),
                loss = language.decimal(turn.loss, 3)
            )
        });
        Doc::lines([t!(language, "review-done", deed = turn::deed(language, turn)), better.unwrap_or_default()])
    }

    fn board(&self, class: &str, picture: usize) -> Markup {
        let [width, height] = BOARD_SIZE;
        html! { svg.board.(class) viewBox={ "0 0 " (width) " " (height) } { (PreEscaped(self.sprites.picture(picture))) } }
    }

    fn keys(&self, place: usize) -> Markup {
        let language = self.view.language();
        let earlier = self.errors.partition_point(|&error| error < place);
        let later = self.errors.partition_point(|&error| error <= place);
        let error = t!(language, "review-key-error").plain();
        let keys = [
            ("back-error", format!("‹ {error}"), earlier.checked_sub(1).map(|index| self.errors[index])),
            ("back", "←".to_owned(), place.checked_sub(1)),
            ("on", "→".to_owned(), (place < self.stops.len()).then_some(place + 1)),
            ("on-error", format!("{error} ›"), self.errors.get(later).copied()),
        ];
        html! { nav { @for (class, text, target) in keys { label.(class) for=[target.map(|place| format!("s{place}"))] { (text) } } } }
    }
}

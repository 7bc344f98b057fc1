//! The page to keep: every game, turn by turn, in one HTML file that loads nothing.
//!
//! It has no script, since a phone's file viewer may run none. Each turn is a row with an address of its own, and its
//! panel shows while that row is the page's `:target`. So the keys are plain links, the list follows them, and neither
//! a reload nor Back loses the place.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use nardy::Player;

use super::sprites::Sprites;
use super::stops::{Stop, Stops};
use super::{View, summary, turn};
use crate::render::picture::{BOARD_SIZE, standing_chart};
use crate::render::{Doc, t};
use crate::review::{GameReview, GradedTurn, Placed};

const STYLE: &str = include_str!("../../../assets/review/style.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
/// A roll that is worth this much more or less than the average one is remarked on.
const JOKER: f32 = 0.3;
/// The length of the list of the costliest mistakes.
const LISTED_MISTAKES: usize = 8;

/// The largest page. A phone's viewer must open it, and writing it takes a few times as much memory.
pub const MAX_BYTES: usize = 8 << 20;
/// The most turns that are tried on one page. A 25-point match has fewer.
const MAX_TURNS: usize = 3000;

struct Book<'a> {
    view: View<'a>,
    link_prefix: Option<&'a str>,
    sprites: Sprites,
    stops: Stops<'a>,
}

/// The page, within [`MAX_BYTES`]. Where all the turns would not fit, it has the costliest ones, and says so.
/// With a `link_prefix`, which a query's token completes, each turn has a link that opens it in the bot.
pub fn html(view: View, link_prefix: Option<&str>) -> String {
    html_within(view, link_prefix, MAX_BYTES)
}

/// The page, with so few turns that it takes no more than `max_bytes`, unless its summary alone does.
pub fn html_within(view: View, link_prefix: Option<&str>, max_bytes: usize) -> String {
    let mut turns = view.review.turns().count().min(MAX_TURNS);
    loop {
        let page = Book::new(view, link_prefix, costliest(view, turns)).page().into_string();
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

/// The text with its styles. `html::render` escapes all the rest.
fn words(text: &Doc) -> Markup {
    PreEscaped(crate::render::html::render(text).replace('\n', "<br>"))
}

fn severity(turn: &GradedTurn) -> Option<&'static str> {
    turn.is_error().then(|| if turn.is_blunder() { "blunder" } else { "error" })
}

/// The address of a place. Place 0 is the summary.
fn address(place: usize) -> String {
    format!("#s{place}")
}

impl<'a> Book<'a> {
    fn new(view: View<'a>, link_prefix: Option<&'a str>, turns: Vec<Placed<'a>>) -> Self {
        let mut sprites = Sprites::default();
        let stops = Stops::new(view, turns, &mut sprites);
        Self { view, link_prefix, sprites, stops }
    }

    /// The players whose errors the reader may choose to follow, each with the class that shows what is about them.
    fn followed(&self) -> [(Option<Player>, &'static str); 3] {
        let [near, far] = self.view.players();
        [(None, "of-both"), (Some(near), "of-near"), (Some(far), "of-far")]
    }

    fn page(&self) -> Markup {
        let language = self.view.language();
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
                    @for (player, class) in self.followed() {
                        input #(class) type="radio" name="followed" checked[player == self.view.reader];
                    }
                    main #s0 {
                        (self.summary())
                        @for stops in self.stops.by_game() { (self.game(stops)) }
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
        let turns = self.stops.turn_count();
        html! {
            section.summary {
                article {
                    h1 { (words(&summary::title(view))) }
                    @if !view.review.event.is_empty() { p.aside { (view.review.event) } }
                    p { (words(&summary::levels(view))) }
                    (self.costliest())
                    table {
                        tr { td {} @for name in &names { th { bdi { (name) } } } }
                        @for row in summary::figures(view) { tr { @for cell in row { td { (cell) } } } }
                    }
                    p { (words(&Doc::lines([summary::causes(view), summary::notes(view)]))) }
                    @if turns < view.review.turns().count() {
                        p { (words(&t!(language, "review-page-abridged", turns = turns))) }
                    }
                    @if let Some(chart) = chart { figure { (PreEscaped(chart.svg)) } }
                    p.aside { (words(&t!(language, "review-legend"))) }
                }
                (self.keys(0, None))
            }
        }
    }

    /// The choice of a player, and a list of the costliest mistakes for each choice.
    fn costliest(&self) -> Markup {
        let language = self.view.language();
        let both = t!(language, "review-page-both").plain();
        html! {
            h2 { (words(&t!(language, "review-costliest"))) }
            div.choice {
                @for (player, class) in self.followed() {
                    label for=(class) { bdi { (player.map_or_else(|| both.clone(), |player| self.view.name(player))) } }
                }
            }
            @for (player, class) in self.followed() {
                @let mistakes = self.stops.costliest(player, LISTED_MISTAKES);
                div.costliest.(class) {
                    @if mistakes.is_empty() { p { (words(&t!(language, "review-no-mistakes", mine = false))) } }
                    @for (place, found) in mistakes {
                        a.(severity(found.turn).unwrap_or_default()) href=(address(place)) {
                            span { small { (words(&self.place(found))) } (words(&turn::fault(language, self.view.query(found.turn), found.turn))) }
                            b { (language.decimal(-found.turn.loss, 2)) }
                        }
                    }
                }
            }
        }
    }

    fn game(&self, stops: &[Stop]) -> Markup {
        html! {
            div.game {
                h2 { (words(&self.heading(stops[0].game))) }
                div.names { @for player in self.view.players() { bdi { (self.view.name(player)) } } }
                div.turns {
                    @for stop in stops {
                        @if let Some(found) = stop.found { (self.turn(stop, found)) } @else { (self.ending(stop)) }
                    }
                }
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

    fn place(&self, found: Placed) -> Doc {
        let name = self.view.name(found.turn.player);
        t!(self.view.language(), "review-turn", game = found.game.number, turn = found.number, name = name)
    }

    fn turn(&self, stop: &Stop, found: Placed) -> Markup {
        let language = self.view.language();
        let turn = found.turn;
        let switch = stop.best_board.map(|_| format!("b{}", stop.place));
        let side = if turn.player == self.view.near() { "near" } else { "far" };
        let luck = t!(language, "review-joker", good = turn.luck > 0.0, luck = language.signed(turn.luck, 2));
        html! {
            a.row.(side).(severity(turn).unwrap_or_default()) id={ "s" (stop.place) } href=(address(stop.place)) {
                small { (found.number) }
                span { (words(&turn::deed(language, self.view.query(turn), turn))) }
                @if turn.is_error() {
                    b { @if turn.is_blunder() { "?? " } @else { "? " } (language.decimal(-turn.loss, 2)) }
                }
            }
            section {
                @if let Some(id) = &switch { input #(id) type="checkbox"; }
                (self.shortcuts(stop))
                (self.board("made", stop.board))
                @if let Some(board) = stop.best_board { (self.board("best", board)) }
                article {
                    p.aside { (words(&self.place(found))) }
                    p class=[severity(turn)] { (words(&self.verdict(turn))) }
                    @if turn.luck.abs() >= JOKER { p.aside { (words(&luck)) } }
                    @if !turn.comment.is_empty() { blockquote { (turn.comment) } }
                    p.aside { (words(&t!(language, "review-page-query"))) " " code { (self.query(turn)) } }
                }
                (self.keys(stop.place, switch.as_deref()))
            }
        }
    }

    /// The turn's position as a message to the bot, whichever game the reader's chat is set to.
    fn query(&self, turn: &GradedTurn) -> String {
        turn.query.numbered(self.view.style.numbering).text_under(language::Defaults::default())
    }

    /// The last board of a game, with its result.
    fn ending(&self, stop: &Stop) -> Markup {
        let result = words(&self.heading(stop.game));
        html! {
            a.row.ending id={ "s" (stop.place) } href=(address(stop.place)) {
                (words(&t!(self.view.language(), "review-page-ending")))
            }
            section {
                (self.shortcuts(stop))
                (self.board("made", stop.board))
                article { p { b { (result) } } }
                (self.keys(stop.place, None))
            }
        }
    }

    fn verdict(&self, turn: &GradedTurn) -> Doc {
        let language = self.view.language();
        if turn.is_error() {
            return turn::verdict(language, self.view.query(turn), turn);
        }
        let better = if turn.loss >= 0.0005 { turn.best } else { None };
        let better = better.map(|best| {
            t!(
                language,
                "review-slightly",
                best = turn::choice(language, self.view.query(turn), best),
                loss = language.decimal(turn.loss, 3)
            )
        });
        Doc::lines([
            t!(language, "review-done", deed = turn::deed(language, self.view.query(turn), turn)),
            better.unwrap_or_default(),
        ])
    }

    fn board(&self, class: &str, picture: usize) -> Markup {
        let [width, height] = BOARD_SIZE;
        html! { svg.board.(class) viewBox={ "0 0 " (width) " " (height) } { (PreEscaped(self.sprites.picture(picture))) } }
    }

    /// The links to the summary, to the bot and to the next game.
    fn shortcuts(&self, stop: &Stop) -> Markup {
        let language = self.view.language();
        let link =
            self.link_prefix.zip(stop.found).map(|(prefix, found)| prefix.to_owned() + &found.turn.query.token());
        html! {
            header {
                a href=(address(0)) { (words(&t!(language, "key-review-summary"))) }
                @if let Some(link) = link { a href=(link) { (words(&t!(language, "review-page-open"))) } }
                @if let Some(place) = self.stops.next_game(stop.place) {
                    a.next-game href=(address(place)) { (words(&t!(language, "review-page-next-game"))) }
                }
            }
        }
    }

    /// The keys that step through the match. `switch` is the id of the checkbox that shows the best play.
    fn keys(&self, place: usize, switch: Option<&str>) -> Markup {
        let language = self.view.language();
        let error = t!(language, "review-key-error").plain();
        let next = (place < self.stops.last_place()).then_some(place + 1);
        html! {
            nav {
                @for (player, class) in self.followed() {
                    a.back-error.(class) href=[self.stops.error_before(place, player).map(address)] { "‹ " (error) }
                }
                a.back href=[place.checked_sub(1).map(address)] { "←" }
                label for=[switch] {
                    span.made { (words(&t!(language, "review-page-best"))) }
                    @if switch.is_some() { span.best { (words(&t!(language, "review-page-made"))) } }
                }
                a.on href=[next.map(address)] { "→" }
                @for (player, class) in self.followed() {
                    a.on-error.(class) href=[self.stops.error_after(place, player).map(address)] { (error) " ›" }
                }
            }
        }
    }
}

//! `/rating`: a club's ratings, its results, and two players' record against each other.

use language::quiz::Period;
use language::results::{Name, RatingRequest};
use language::{CommandName, Intent};
use nardy::Game;

use crate::chat::core::{Button, Callback, CallbackKind, Command, Exchange, Feature, Keyboard, Next, Topic};
use crate::chat::services::members::{self, Mention};
use crate::chat::services::ratings::{self, RatingPage};
use crate::render::ratings::{Book, name};
use crate::render::{Doc, club, t};
use crate::store::{Member, PersonId, RatedPlayer, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Club), ..Command::new(CommandName::Rating) }],
    callbacks: &[CallbackKind::of::<RatingPage>()],
    ..Feature::EMPTY
};

/// The clubs that a person's private summary covers.
const MAX_CLUBS: u32 = 3;

impl Callback for RatingPage {
    const NAME: &'static str = "rating";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        show(exchange, self)
    }
}

pub fn run(exchange: &mut Exchange, request: RatingRequest) -> Result<Next> {
    let chat = exchange.event.chat;
    if request.may_mean_league && !exchange.read(|db| db.has_results(chat))? {
        return Ok(Intent::Top(Period::Week).into());
    }
    let replied = exchange.replied_member().filter(|member| member.person != exchange.event.person);
    if exchange.in_group() && (replied.is_some() || !request.names.is_empty()) {
        record(exchange, replied, &request.names)?;
    } else {
        show(exchange, request.game.map_or(RatingPage::Tables, |game| RatingPage::Table(game, 0)))?;
    }
    Ok(Next::Done)
}

/// Shows a page in a new message, unless it is a later page of a list, which takes the place of the one before.
fn show(exchange: &mut Exchange, page: RatingPage) -> Result<()> {
    if !exchange.in_group() {
        return in_private(exchange);
    }
    if matches!(page, RatingPage::Table(_, 1..) | RatingPage::Results(1..)) {
        exchange.in_place();
    }
    let chat_game = exchange.settings.game;
    let other_game = Game::BOTH.into_iter().filter(|&game| game != chat_game);
    match page {
        RatingPage::Tables => tables(exchange, std::iter::once(chat_game).chain(other_game).collect(), 0),
        RatingPage::Table(game, page) => tables(exchange, vec![game], page),
        RatingPage::Mine => mine(exchange),
        RatingPage::Results(page) => ratings::list_results(exchange, page),
    }
}

fn tables(exchange: &mut Exchange, games: Vec<Game>, page: u16) -> Result<()> {
    let language = exchange.language();
    let mut buttons = Keyboard::new();
    let text = ratings::with_book(exchange, exchange.event.chat, |book| {
        let mut tables = Vec::new();
        for game in games {
            let (table, has_more) = book.table(game, page.into());
            tables.push(table);
            if has_more {
                let label = t!(language, "key-rating-more", game = game.name());
                buttons.push(vec![Button::new(label, RatingPage::Table(game, page.saturating_add(1)))]);
            }
        }
        let tables = Doc::paragraphs(tables);
        if tables.is_empty() { t!(language, "rating-empty") } else { Doc::paragraphs([tables, book.legend()]) }
    })?;
    if exchange.read(|db| db.has_results(exchange.event.chat))? {
        let mine = Button::new(t!(language, "key-rating-mine"), RatingPage::Mine);
        buttons.push(vec![mine, Button::new(t!(language, "key-results"), RatingPage::Results(0))]);
    }
    buttons.push(vec![Button::command(t!(language, "key-quiz-league"), CommandName::Top)]);
    exchange.show(text, buttons, None);
    Ok(())
}

fn career_of(book: &Book, person: PersonId) -> Doc {
    book.club.player_of(person).map(|player| book.career(player.id)).unwrap_or_default()
}

fn mine(exchange: &mut Exchange) -> Result<()> {
    let language = exchange.language();
    let event = exchange.event;
    let career = ratings::with_book(exchange, event.chat, |book| career_of(book, event.person))?;
    if career.is_empty() {
        exchange.refuse(t!(language, "rating-not-played"));
    } else {
        exchange.say(Doc::lines([t!(language, "rating-player", name = name(language, &event.name)), career]));
    }
    Ok(())
}

/// A private chat has no ratings of its own, so it shows the person's places in their clubs.
fn in_private(exchange: &mut Exchange) -> Result<()> {
    let language = exchange.language();
    let person = exchange.event.person;
    let mut parts = Vec::new();
    for chat in exchange.read(|db| db.rated_clubs(person, MAX_CLUBS))? {
        let career = ratings::with_book(exchange, chat, |book| career_of(book, person))?;
        if !career.is_empty() {
            parts.push(Doc::lines([club::title(language, &exchange.read(|db| db.club(chat))?), career]));
        }
    }
    let text = if parts.is_empty() { t!(language, "rating-in-private") } else { Doc::paragraphs(parts) };
    exchange.show(text, vec![vec![Button::command(t!(language, "key-quiz-league"), CommandName::Top)]], None);
    Ok(())
}

/// The record of the two players who are named or replied to. If only one is, the other is the person who asks.
fn record(exchange: &mut Exchange, replied: Option<&Member>, names: &[Name]) -> Result<()> {
    let language = exchange.language();
    let asker = exchange.event.person;
    let names = members::mentions(exchange, names)?;
    let answer = ratings::with_book(exchange, exchange.event.chat, |book| {
        let mut people: Vec<_> =
            named_players(&book.club.players, &names)?.iter().map(|player| player.person).collect();
        people.extend(replied.map(|member| member.person).filter(|person| !people.contains(person)));
        let pair = match people[..] {
            [other] => [asker, other],
            [first, second] => [first, second],
            _ => return None,
        };
        let players = pair.map(|person| book.club.player_of(person).map(|player| player.id));
        Some(match players {
            [Some(first), Some(second)] if first != second && !book.head_to_head([first, second]).is_empty() => {
                book.head_to_head([first, second])
            }
            [_, Some(named)] if people.len() == 1 => {
                let note = if pair[0] == pair[1] { Doc::default() } else { t!(language, "rating-never-met") };
                let title = t!(language, "rating-player", name = book.name(named));
                Doc::paragraphs([note, Doc::lines([title, book.career(named)])])
            }
            _ => t!(language, "rating-never-met"),
        })
    })?;
    match answer {
        Some(text) => exchange.show(text, vec![vec![ratings::button(language)]], None),
        None => exchange.refuse_with(t!(language, "rating-who"), vec![vec![ratings::button(language)]]),
    }
    Ok(())
}

/// The players whom some words name, in their order. A first name and a surname together name one player.
/// `None` if a word names nobody, or several.
fn named_players<'a>(players: &'a [RatedPlayer], mut names: &[Mention]) -> Option<Vec<&'a RatedPlayer>> {
    let mut found = Vec::new();
    while !names.is_empty() {
        let fitting =
            |player: &RatedPlayer| names.iter().take_while(|name| name.fits(player.person, &player.name)).count();
        let most = players.iter().map(fitting).max().filter(|&most| most > 0)?;
        let [player] = players.iter().filter(|player| fitting(player) == most).collect::<Vec<_>>()[..] else {
            return None;
        };
        found.push(player);
        names = &names[most..];
    }
    Some(found)
}

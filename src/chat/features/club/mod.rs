//! `/club` and `/queue`: an admin runs a group's or a channel's quizzes from the private chat, unseen by its members.

mod buttons;
mod queue;

use language::queue::{QueueRequest, QueueSubject};
use language::schedule::ScheduleRequest;
use language::{CommandName, Defaults};

use crate::chat::core::{
    Access, Button, Callback, CallbackKind, Capabilities, Command, Event, EventKind, Exchange, Feature, Next, Offered,
    Rate, Topic, View, Viewed, callback, rows,
};
use crate::chat::services::links::{self, Blunders, Claim};
use crate::chat::services::schedule::{self, Panel};
use crate::chat::services::{league, quizzes};
use crate::quiz::{Kind, Period};
use crate::render::{self, Doc, club, standings, t};
use crate::store::{ChatId, Club, Db, Result};
use buttons::{Add, Asked, ClubButton, ClubPage};

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { help: Some(Topic::Learning), access: Access::ClubAdmin, ..Command::new(CommandName::Club) },
        Command { help: Some(Topic::Learning), access: Access::ClubAdmin, ..Command::new(CommandName::Queue) },
    ],
    callbacks: &[
        CallbackKind::of::<ClubButton>(),
        CallbackKind::of::<Add>(),
        CallbackKind::of::<Blunders>(),
        CallbackKind::of::<Claim>(),
    ],
    card_buttons: Some(offer),
    ..Feature::EMPTY
};

/// Members who get no quiz may well ask again and again, and their admin need not hear of each try.
const UNPOSTED_NOTICES: Rate = Rate::new(2, 3_600_000);

/// The club that an event in a private chat would be about: the one that its button names, or else the person's latest.
pub fn concerned(db: Db, event: &Event) -> Result<Option<ChatId>> {
    let tended = db.tended(event.person)?;
    let pressed = match &event.kind {
        EventKind::Press { data, .. } => callback::payload_of(data),
        _ => None,
    };
    Ok(match pressed {
        Some(ClubButton(club, _)) => tended.contains(&club).then_some(club),
        None => tended.first().copied(),
    })
}

/// The club that an event in a private chat is about. The router has made sure that the person is its admin.
fn current(exchange: &Exchange) -> Result<Option<Club>> {
    exchange.admin_of.map(|chat| exchange.read(|db| db.club(chat))).transpose()
}

/// Says why the person may not run the club that the event is about, or that they have shown the bot none.
pub fn refuse_access(exchange: &mut Exchange, club: Option<ChatId>) -> Result<()> {
    let language = exchange.language();
    let Capabilities { channels, sees_admins, .. } = exchange.bot.capabilities();
    match club {
        None => exchange.refuse(t!(language, "club-none", channels = channels)),
        Some(chat) => {
            let buttons = rows(others(exchange, chat)?, 1);
            exchange.refuse_with(t!(language, "club-not-admin", sees_admins = sees_admins), buttons);
        }
    }
    Ok(())
}

/// A button for each of the person's clubs but one.
fn others(exchange: &Exchange, but: ChatId) -> Result<Vec<Button>> {
    let language = exchange.language();
    exchange.read(|db| {
        let button = |chat| Ok(Button::new(club::title(language, &db.club(chat)?), ClubButton(chat, ClubPage::Home)));
        db.tended(exchange.event.person)?.into_iter().filter(|&chat| chat != but).map(button).collect()
    })
}

/// In the club itself, an admin is sent to the private chat, and nothing of their request is done. One who writes in
/// the club's name has to press a button to be known.
fn send_to_private(exchange: &mut Exchange, has_text: bool) {
    let language = exchange.language();
    let &Event { chat, person, .. } = exchange.event;
    let bot = exchange.bot.name.as_str();
    if person.is_anonymous() {
        let buttons = vec![vec![links::claim(language)]];
        return exchange.show(t!(language, "club-claim"), buttons, None);
    }
    exchange.change(move |db| db.tend(person, chat));
    exchange.refuse(t!(language, "club-in-private", bot = bot, has_text = has_text));
}

/// The person has made the bot an admin of a channel, where a greeting would go to every subscriber.
pub fn added(exchange: &mut Exchange, chat: ChatId) -> Result<()> {
    let language = exchange.language();
    let person = exchange.event.person;
    let title = club::title(language, &exchange.read(|db| db.club(chat))?);
    exchange.change(move |db| db.tend(person, chat));
    let buttons = vec![vec![Button::new(t!(language, "key-club-daily"), ClubButton(chat, ClubPage::Schedule))]];
    exchange.show(t!(language, "club-added", title = title), buttons, None);
    Ok(())
}

/// Tells an admin that the platform would not take a quiz for their club.
pub fn report_unposted(exchange: &mut Exchange, chat: ChatId) -> Result<()> {
    let language = exchange.language();
    if exchange.bot.allows("unposted", exchange.event.person.0, UNPOSTED_NOTICES, exchange.now) {
        let title = club::title(language, &exchange.read(|db| db.club(chat))?);
        let buttons = vec![vec![Button::new(t!(language, "key-club-queue"), ClubButton(chat, ClubPage::Queue))]];
        exchange.show(t!(language, "quiz-unposted", title = title), buttons, None);
    }
    Ok(())
}

/// With a text, sets the club's daily quiz as `/daily` would there.
pub fn run_club(exchange: &mut Exchange, request: ScheduleRequest) -> Result<()> {
    if exchange.in_group() {
        send_to_private(exchange, request != ScheduleRequest::Show);
        return Ok(());
    }
    let Some(club) = current(exchange)? else { return Ok(()) };
    if request == ScheduleRequest::Show {
        home(exchange, &club)
    } else {
        with_panel(exchange, &club, |exchange, panel| schedule::typed(exchange, panel, request))
    }
}

pub fn run_queue(exchange: &mut Exchange, request: QueueRequest) -> Result<Next> {
    if exchange.in_group() {
        send_to_private(exchange, request.subject != QueueSubject::Unnamed || request.comment.is_some());
        return Ok(Next::Done);
    }
    current(exchange)?.map_or(Ok(Next::Done), |club| queue::typed(exchange, &club, request))
}

/// How positions are written in the club that the person runs from this private chat, if that club has chosen a way.
pub fn defaults(exchange: &Exchange) -> Result<Option<Defaults>> {
    if exchange.in_group() {
        return Ok(None);
    }
    let Some(club) = exchange.read(|db| concerned(db, exchange.event))? else { return Ok(None) };
    Ok(exchange.read(|db| db.settings(club))?.map(|settings| settings.defaults()))
}

/// Whoever runs a club can queue any position that they look at, however it came.
fn offer(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let query = viewed.report.query;
    let asked = match (viewed.view, quizzes::kind_asked(viewed.reading)) {
        (View::Card | View::Cube, Kind::Take) => Asked::Take,
        (View::Cube, _) | (View::Card, Kind::Double) => Asked::Double,
        (View::Card | View::Moves | View::Pips, _) => Asked::Query,
        _ => return,
    };
    if query.position().is_some() && links::has_club(exchange) {
        offered.details.push(Button::new(t!(exchange.language(), "key-queue-add"), Add(query, asked)));
    }
}

impl Callback for Claim {
    const NAME: &'static str = "claim";
    const ACCESS: Access = Access::Admin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        if exchange.in_group() {
            send_to_private(exchange, false);
        }
        Ok(())
    }
}

impl Callback for Add {
    const NAME: &'static str = "add";
    const ACCESS: Access = Access::ClubAdmin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, asked) = self;
        let kind = match asked {
            Asked::Double => Kind::Double,
            Asked::Take => Kind::Take,
            Asked::Query => quizzes::kind_asked(&query.into()),
        };
        current(exchange)?.map_or(Ok(()), |club| queue::add_shown(exchange, &club, query, kind, ""))
    }
}

impl Callback for Blunders {
    const NAME: &'static str = "blunders";
    const ACCESS: Access = Access::ClubAdmin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        current(exchange)?.map_or(Ok(()), |club| queue::add_blunders(exchange, &club, Some(self.0), ""))
    }
}

impl Callback for ClubButton {
    const NAME: &'static str = "at";
    const ACCESS: Access = Access::ClubAdmin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Some(club) = current(exchange)? else { return Ok(()) };
        let person = exchange.event.person;
        let chat = club.chat;
        exchange.change(move |db| db.tend(person, chat));
        exchange.in_place();
        match self.1 {
            ClubPage::Home => home(exchange, &club),
            ClubPage::Schedule => {
                with_panel(exchange, &club, |exchange, panel| schedule::typed(exchange, panel, ScheduleRequest::Show))
            }
            ClubPage::Daily(change) => {
                with_panel(exchange, &club, |exchange, panel| schedule::adjust(exchange, panel, change))
            }
            ClubPage::League(period) => league(exchange, &club, period),
            ClubPage::Export => league::export(exchange, chat),
            ClubPage::Queue => queue::list(exchange, &club),
            ClubPage::Match => queue::add_blunders(exchange, &club, None, ""),
            ClubPage::Item(id, action) => queue::handle(exchange, &club, id, action),
        }
    }
}

fn with_panel(
    exchange: &mut Exchange,
    club: &Club,
    work: impl FnOnce(&mut Exchange, &Panel) -> Result<()>,
) -> Result<()> {
    let language = exchange.language();
    let panel = Panel {
        chat: club.chat,
        command: "club",
        heading: t!(language, "club-heading", title = club::title(language, club)),
        data: |chat, change| ClubButton(chat, ClubPage::Daily(change)).data(),
        back: Some(buttons::back(language, club.chat)),
    };
    work(exchange, &panel)
}

fn home(exchange: &mut Exchange, club: &Club) -> Result<()> {
    let language = exchange.language();
    let chat = club.chat;
    let (schedule, queued) = exchange.read(|db| Ok((db.schedule(chat)?, db.queued(chat)?)))?;
    let text = Doc::lines([
        t!(language, "club-heading", title = club::title(language, club)),
        t!(
            language,
            "club-home",
            on = schedule.on,
            time = render::quiz::time(language, &schedule),
            queued = queued.len()
        ),
        t!(language, "club-evening"),
    ]);
    let parts = [
        ("key-club-daily", ClubPage::Schedule),
        ("key-club-queue", ClubPage::Queue),
        ("key-club-league", ClubPage::League(Period::Week)),
    ];
    let mut buttons = vec![parts.map(|(label, part)| Button::new(t!(language, label), ClubButton(chat, part))).into()];
    buttons.extend(others(exchange, chat)?.into_iter().map(|button| vec![button]));
    exchange.show(text, buttons, None);
    Ok(())
}

fn league(exchange: &mut Exchange, club: &Club, period: Period) -> Result<()> {
    let language = exchange.language();
    let chat = club.chat;
    let button = |other| {
        Button::choice(
            standings::period_button(language, other),
            other == period,
            ClubButton(chat, ClubPage::League(other)),
        )
    };
    let export = Button::new(t!(language, "key-export"), ClubButton(chat, ClubPage::Export));
    let buttons = vec![Period::ALL.map(button).into(), vec![export, buttons::back(language, chat)]];
    let heading = t!(language, "club-heading", title = club::title(language, club));
    exchange.show(Doc::lines([heading, league::tables(exchange, chat, period)?]), buttons, None);
    Ok(())
}

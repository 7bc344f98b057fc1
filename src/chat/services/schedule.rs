//! The panel that shows and changes a schedule of quizzes, in its own chat or in the private chat of its admin.

use jiff::{SignedDuration, Timestamp};
use language::schedule::{ScheduleRequest, TimeError};
use serde::{Deserialize, Serialize};

use super::{links, quizzes};
use crate::chat::core::{Button, Exchange, Keyboard, rows};
use crate::quiz::{Games, Kind, Level, Schedule, Zone};
use crate::render::{self, Doc, t};
use crate::store::{ChatId, Result, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Daily {
    On(bool),
    /// 0 is Monday.
    Weekday(u8, bool),
    Games(Games),
    Kind(Kind, bool),
    Level(Level),
    Buttons(bool),
}

/// Whose schedule is shown, and how its buttons lead back to it.
pub struct Panel {
    pub chat: ChatId,
    /// The command that changes it from here.
    pub command: &'static str,
    pub heading: Doc,
    /// A button's data.
    pub data: fn(ChatId, Daily) -> String,
    /// The button that leads back to where the panel was opened from.
    pub back: Option<Button>,
}

impl Panel {
    fn is_here(&self, exchange: &Exchange) -> bool {
        self.chat == exchange.event.chat
    }
}

/// Shows, switches or changes the panel's schedule.
pub fn typed(exchange: &mut Exchange, panel: &Panel, request: ScheduleRequest) -> Result<()> {
    let language = exchange.language();
    let command = panel.command;
    let schedule = exchange.read(|db| db.schedule(panel.chat))?;
    match request {
        ScheduleRequest::Show => show(exchange, panel, &schedule)?,
        ScheduleRequest::Switch(is_on) => adjust(exchange, panel, Daily::On(is_on))?,
        ScheduleRequest::Change { options, time: Some(time) } => {
            let topic = if panel.is_here(exchange) { exchange.topic } else { schedule.topic };
            save(exchange, panel, Schedule { topic, ..schedule.with(&options).at(time) }, exchange.now)?
        }
        ScheduleRequest::Change { options, time: None } => {
            save(exchange, panel, schedule.with(&options), since(exchange, panel)?)?
        }
        ScheduleRequest::Unreadable(TimeError::Time) => {
            exchange.refuse(t!(language, "daily-bad-time", command = command))
        }
        ScheduleRequest::Unreadable(TimeError::Zone(zone)) => {
            exchange.refuse(t!(language, "daily-bad-zone", zone = zone, command = command))
        }
    }
    Ok(())
}

pub fn adjust(exchange: &mut Exchange, panel: &Panel, change: Daily) -> Result<()> {
    let mut schedule = exchange.read(|db| db.schedule(panel.chat))?;
    match change {
        Daily::On(on) => {
            if on && !schedule.on && panel.is_here(exchange) {
                schedule.topic = exchange.topic;
            }
            schedule.on = on;
        }
        Daily::Weekday(day, on) => schedule.weekdays.get_mut(usize::from(day)).into_iter().for_each(|day| *day = on),
        Daily::Games(games) => schedule.games = games,
        Daily::Kind(kind, on) => {
            schedule.kinds = Kind::ALL
                .into_iter()
                .filter(|other| if *other == kind { on } else { schedule.kinds.contains(other) })
                .collect()
        }
        Daily::Level(level) => schedule.level = level,
        Daily::Buttons(on) => schedule.on_buttons = on,
    }
    save(exchange, panel, schedule, since(exchange, panel)?)
}

/// The moment after which to look for the next quiz, so that one which is due but not yet posted stays due.
fn since(exchange: &Exchange, panel: &Panel) -> Result<Timestamp> {
    let wakes_at = exchange.read(|db| db.wakes_at(panel.chat))?;
    Ok(wakes_at.map_or(exchange.now, |at| exchange.now.min(at - SignedDuration::from_millis(1))))
}

fn save(exchange: &mut Exchange, panel: &Panel, schedule: Schedule, since: Timestamp) -> Result<()> {
    let chat = panel.chat;
    let now = exchange.now;
    if schedule.kinds.is_empty() || !schedule.weekdays.contains(&true) {
        exchange.refuse(t!(exchange.language(), "daily-keep-one"));
        return Ok(());
    }
    let rules = exchange.bot.settings(chat)?.rules();
    let has_new_kinds = exchange.read(|db| db.schedule(chat))?.kinds != schedule.kinds;
    if has_new_kinds && !schedule.kinds.iter().any(|kind| kind.is_asked_under(rules)) {
        exchange.refuse(t!(exchange.language(), "quiz-no-cube"));
        return Ok(());
    }
    show(exchange, panel, &schedule)?;
    // No later quiz will come to close the last one.
    if !schedule.on && panel.is_here(exchange) {
        let open = exchange.read(|db| db.open_quizzes(chat))?;
        open.iter().filter(|quiz| quiz.daily.is_some()).try_for_each(|quiz| quizzes::close(exchange, quiz))?;
    } else if !schedule.on {
        exchange.change(move |db| db.end_daily(chat, now));
    }
    exchange.change(move |db| {
        // Changed from a private chat, the schedule may have posted a quiz since it was read.
        let Schedule { last_day, posted, .. } = db.schedule(chat)?;
        db.save_schedule(chat, &Schedule { last_day, posted, ..schedule.clone() }, since)
    });
    Ok(())
}

fn show(exchange: &mut Exchange, panel: &Panel, schedule: &Schedule) -> Result<()> {
    let language = exchange.language();
    let command = panel.command;
    let text = match schedule.next(exchange.now).map(|next| schedule.day(next)) {
        Some(day) => t!(
            language,
            "daily-on",
            time = schedule.time.strftime("%H:%M").to_string(),
            in_moscow = schedule.zone == Zone::default(),
            zone = schedule.zone_name(),
            days = (day - schedule.day(exchange.now)).get_days(),
            next = day.strftime("%d.%m").to_string(),
        ),
        None => t!(language, "daily-off", command = command),
    };
    let settings = exchange.bot.settings(panel.chat)?;
    let state = Doc::lines([panel.heading.clone(), text, render::quiz::mix(language, schedule, &settings)]);
    // The settings' buttons are not for a channel's readers to see.
    if exchange.in_channel()? {
        exchange.show(state, vec![vec![links::claim(language)]], None);
        return Ok(());
    }
    let more = if panel.chat.is_group() { t!(language, "daily-for-clubs") } else { Doc::default() };
    let how = Doc::lines([t!(language, "daily-how", command = command), t!(language, "quiz-kinds-explained"), more]);
    let buttons = buttons(exchange, panel, schedule, &settings)?;
    exchange.show(Doc::paragraphs([state, how]), buttons, None);
    Ok(())
}

fn buttons(exchange: &Exchange, panel: &Panel, schedule: &Schedule, settings: &Settings) -> Result<Keyboard> {
    let language = exchange.language();
    let has_polls = exchange.bot.capabilities().polls && !exchange.read(|db| db.is_channel(panel.chat))?;
    let button = |label, chosen, change: Daily| Button {
        data: (panel.data)(panel.chat, change),
        ..Button::choice(label, chosen, change)
    };
    let weekdays = (0..)
        .zip(schedule.weekdays)
        .map(|(day, on)| button(t!(language, "weekday", day = day), on, Daily::Weekday(day, !on)));
    let game = |(games, name): (Games, &str)| {
        let chosen = schedule.games == games || schedule.games == Games::Chat && settings.game.name() == name;
        button(t!(language, "daily-games", games = name), chosen, Daily::Games(games))
    };
    let kinds = Kind::ALL.into_iter().filter(|kind| kind.is_asked_under(settings.rules())).map(|kind| {
        let on = schedule.kinds.contains(&kind);
        button(render::quiz::kind_name(language, kind), on, Daily::Kind(kind, !on))
    });
    let level = |level| button(render::quiz::level_name(language, level), schedule.level == level, Daily::Level(level));
    let way = |on: bool| {
        button(t!(language, "key-daily-buttons", buttons = on), schedule.on_buttons == on, Daily::Buttons(on))
    };
    let switch = button(t!(language, "key-daily", on = schedule.on), false, Daily::On(!schedule.on));
    let buttons = [
        rows(std::iter::once(switch).chain(panel.back.clone()), 2),
        rows(weekdays, 4),
        rows([(Games::Short, "short"), (Games::Long, "long"), (Games::Both, "both")].map(game), 3),
        rows(kinds, 3),
        rows(Level::ALL.map(level), 3),
        if has_polls && panel.chat.is_group() { rows([false, true].map(way), 2) } else { Keyboard::new() },
    ];
    Ok(buttons.concat())
}

//! `/daily`: the schedule.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::chat::reply::rows;
use crate::chat::words::{folded, is_off};
use crate::chat::{Admin, Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Topic, quizzes};
use crate::quiz::{Games, Kind, Level, Schedule, ScheduleError, Zone};
use crate::render::{self, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &["расписание", "ежедневно"],
        menu: Menu::FirstInGroups,
        help: Some(Topic::Learning),
        admin: Admin::WithText,
        ..Command::new("daily", run)
    }],
    buttons: &[ButtonKind::of::<Daily>()],
    ..Feature::EMPTY
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Daily {
    On(bool),
    /// 0 is Monday.
    Weekday(u8, bool),
    Games(Games),
    Kind(Kind, bool),
    Level(Level),
}

impl Button for Daily {
    const NAME: &'static str = "daily";
    const FOR_ADMINS: bool = true;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        adjust(exchange, self)
    }
}

fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    let language = exchange.language();
    let chat = exchange.event.chat;
    let now = exchange.now;
    let schedule = exchange.read(|db| db.schedule(chat))?;
    if text.is_empty() {
        show(exchange, &schedule);
    } else if is_off(text) {
        adjust(exchange, Daily::On(false))?;
    } else if ["on", "вкл"].contains(&folded(text).as_str()) {
        adjust(exchange, Daily::On(true))?;
    } else {
        match schedule.at(text) {
            Ok(schedule) => {
                let schedule = Schedule { topic: exchange.topic, ..schedule };
                show(exchange, &schedule);
                exchange.change(move |db| db.save_schedule(chat, &schedule, now));
            }
            Err(ScheduleError::Time) => exchange.refuse(t!(language, "daily-bad-time")),
            Err(ScheduleError::Zone(zone)) => exchange.refuse(t!(language, "daily-bad-zone", zone = zone)),
        }
    }
    Ok(())
}

fn adjust(exchange: &mut Exchange, change: Daily) -> Result<()> {
    let chat = exchange.event.chat;
    let now = exchange.now;
    let (mut schedule, wakes_at, open) =
        exchange.read(|db| Ok((db.schedule(chat)?, db.wakes_at(chat)?, db.open_quizzes(chat)?)))?;
    match change {
        Daily::On(on) => {
            if on && !schedule.on {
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
    }
    if schedule.kinds.is_empty() || !schedule.weekdays.contains(&true) {
        exchange.refuse(t!(exchange.language(), "daily-keep-one"));
        return Ok(());
    }
    show(exchange, &schedule);
    // No later quiz will come to close the last one.
    for quiz in open.iter().filter(|quiz| quiz.daily.is_some() && !schedule.on) {
        quizzes::close(exchange, quiz)?;
    }
    // A quiz that is due but not yet posted stays due.
    let since = wakes_at.map_or(now, |at| now.min(at - SignedDuration::from_millis(1)));
    exchange.change(move |db| db.save_schedule(chat, &schedule, since));
    Ok(())
}

fn show(exchange: &mut Exchange, schedule: &Schedule) {
    let language = exchange.language();
    let key = |label, chosen, change: Daily| Key::choice(label, chosen, change);
    let weekdays = (0..)
        .zip(schedule.weekdays)
        .map(|(day, on)| key(t!(language, "weekday", day = day), on, Daily::Weekday(day, !on)));
    let game = |(games, name): (Games, &str)| {
        let chosen = schedule.games == games || schedule.games == Games::Chat && exchange.settings.game.name() == name;
        key(t!(language, "daily-games", games = name), chosen, Daily::Games(games))
    };
    let kinds = Kind::ALL.map(|kind| (kind, schedule.kinds.contains(&kind)));
    let keys = [
        rows(weekdays, 4),
        vec![[(Games::Short, "short"), (Games::Long, "long"), (Games::Both, "both")].map(game).into()],
        rows(kinds.map(|(kind, on)| key(render::quiz::kind_name(language, kind), on, Daily::Kind(kind, !on))), 3),
        vec![
            Level::ALL
                .map(|level| {
                    key(render::quiz::level_name(language, level), schedule.level == level, Daily::Level(level))
                })
                .into(),
        ],
        vec![vec![key(t!(language, "key-daily", on = schedule.on), false, Daily::On(!schedule.on))]],
    ];
    let text = match schedule.next(exchange.now).map(|next| schedule.day(next)) {
        Some(day) => t!(
            language,
            "daily-on",
            time = schedule.time.strftime("%H:%M").to_string(),
            in_moscow = schedule.zone == Zone::default(),
            zone = schedule.zone.name(),
            days = (day - schedule.day(exchange.now)).get_days(),
            next = day.strftime("%d.%m").to_string(),
        ),
        None => t!(language, "daily-off"),
    };
    exchange.show(text, keys.concat(), None);
}

//! The daily reminder to train. It is off until asked for, and stops by itself when it is ignored.

use jiff::SignedDuration;
use language::CommandName;
use language::schedule::ScheduleRequest;

use crate::chat::core::{Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Topic};
use crate::chat::services::drills;
use crate::chat::services::links::{self, Remind};
use crate::quiz::{Reminder, Schedule};
use crate::render::{self, t};
use crate::store::{Alarm, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        help: Some(Topic::Learning),
        access: Access::PrivateChat,
        ..Command::new(CommandName::Remind)
    }],
    callbacks: &[CallbackKind::of::<Remind>()],
    ..Feature::EMPTY
};

/// After an outage, a reminder that is this late might come at night.
const TOO_LATE: SignedDuration = SignedDuration::from_hours(3);

impl Callback for Remind {
    const NAME: &'static str = "nudge";
    const ACCESS: Access = Access::PrivateChat;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let schedule = drills::reminder_schedule(exchange)?;
        let now = schedule.zone.time_zone().to_datetime(exchange.now);
        let time = jiff::civil::time(now.hour(), now.minute(), 0, 0);
        set(exchange, Schedule { on: self.0, time, ..schedule })
    }
}

pub fn run(exchange: &mut Exchange, request: ScheduleRequest) -> Result<()> {
    let schedule = drills::reminder_schedule(exchange)?;
    match request {
        ScheduleRequest::Show => show(exchange, &Schedule { on: drills::has_reminder(exchange)?, ..schedule }),
        ScheduleRequest::Switch(on) => set(exchange, Schedule { on, ..schedule })?,
        ScheduleRequest::Change { options, time } if options.weekdays != Some([false; 7]) => {
            let changed = Schedule { on: true, ..schedule.with(&options) };
            set(exchange, time.map_or(changed.clone(), |time| changed.at(time)))?
        }
        ScheduleRequest::Change { .. } | ScheduleRequest::Unreadable(_) => {
            exchange.refuse(t!(exchange.language(), "remind-bad-time"))
        }
    }
    Ok(())
}

fn set(exchange: &mut Exchange, schedule: Schedule) -> Result<()> {
    show(exchange, &schedule);
    save(exchange, Reminder { schedule, ignored: 0 });
    Ok(())
}

fn save(exchange: &mut Exchange, reminder: Reminder) {
    let chat = exchange.event.chat;
    let next = reminder.schedule.next(exchange.now);
    exchange.change(move |db| {
        let mut trainee = db.trainee(chat.person())?;
        trainee.reminder = Some(reminder.clone());
        db.save_trainee(chat.person(), &trainee)?;
        db.set_alarm(chat, Alarm::Reminder, next)
    });
}

fn show(exchange: &mut Exchange, schedule: &Schedule) {
    let language = exchange.language();
    let text = if schedule.on {
        t!(language, "remind-on", time = render::quiz::time(language, schedule), most = Reminder::MAX_IGNORED)
    } else {
        t!(language, "remind-off")
    };
    exchange.show(text, vec![vec![links::remind(language, !schedule.on)]], None);
}

/// Reminds the chat's person, if it is time to and they have not trained today.
pub fn ring(exchange: &mut Exchange) -> Result<()> {
    let language = exchange.language();
    let chat = exchange.event.chat;
    let now = exchange.now;
    let Some(due) = exchange.read(|db| db.alarm(chat, Alarm::Reminder))?.filter(|&at| at <= now) else { return Ok(()) };
    let today = drills::today(exchange)?;
    let (trainee, streak) = exchange.read(|db| Ok((db.trainee(chat.person())?, db.streak(chat.person(), today)?)))?;
    let mut reminder = trainee.reminder.unwrap_or_default();
    if !streak.has_today && now.duration_since(due) < TOO_LATE {
        reminder.ignored += 1;
        let is_last = reminder.ignored >= Reminder::MAX_IGNORED;
        reminder.schedule.on &= !is_last;
        let buttons = vec![vec![
            Button::command(t!(language, "key-begin"), CommandName::Train),
            links::remind(language, is_last),
        ]];
        exchange.show(t!(language, "remind", days = streak.days, last = is_last), buttons, None);
    }
    save(exchange, reminder);
    Ok(())
}

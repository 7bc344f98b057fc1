//! A person's training: their state, their own day, and asking them the next question.

use jiff::civil::Date;
use nardy::Game;
use serde::{Deserialize, Serialize};

use super::analyse::Secrets;
use crate::chat::core::{Button, Exchange, Receipt, rows};
use crate::coach::counting::Technique;
use crate::quiz::{Kind, Question, Schedule, Trainee, TrainingFilter};
use crate::render::{self, Doc, Page, t};
use crate::store::{Activity, Alarm, Card, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drill {
    Next,
    Stop,
    Menu,
    Kind(Option<Kind>),
    Technique(Technique),
    Game(Game),
    /// The option's place from 1, and the low bits of the question's fingerprint.
    Answer(u8, u32),
    /// Leaves the choice to the bot, which brings back the person's own mistakes first.
    Mistakes,
}

pub fn trainee(exchange: &Exchange) -> Result<Trainee> {
    exchange.read(|db| db.trainee(exchange.event.person))
}

pub fn save(exchange: &mut Exchange, trainee: Trainee) {
    let person = exchange.event.person;
    exchange.change(move |db| db.save_trainee(person, &trainee));
}

/// Trains the person's own mistakes, with these due now among them.
pub fn rework(exchange: &mut Exchange, questions: &[Question]) -> Result<()> {
    let mut trainee = trainee(exchange)?;
    trainee.focus = TrainingFilter::default();
    trainee.bring_back(questions, exchange.now);
    ask(exchange, trainee, Doc::default(), false)
}

pub fn ask(exchange: &mut Exchange, mut trainee: Trainee, lead: Doc, after_a_miss: bool) -> Result<()> {
    let (language, person, store) = (exchange.language(), exchange.event.person, &exchange.bot.store);
    let last = trainee.open.take().map(|(question, _)| question);
    last.iter().for_each(|question| trainee.put_off(question, exchange.now));
    let last = last.as_ref().map(Question::fingerprint);
    let secrets = Secrets::of_clubs(exchange)?;
    let is_new = |question: &Question| {
        Some(question.fingerprint()) != last
            && !secrets.cover(question.query)
            && !store.read(|db| db.was_trained(person, question.fingerprint())).unwrap_or(false)
    };
    let (question, again) = loop {
        match trainee.next(
            exchange.settings.game,
            exchange.settings.rules(),
            exchange.now,
            &mut exchange.random,
            is_new,
        ) {
            // A mistake that is due has to wait while a club is asked about its position.
            (question, true) if secrets.cover(question.query) => trainee.put_off(&question, exchange.now),
            next => break next,
        }
    };
    let question = question.numbered(exchange.settings.numbering);
    let option = |(&value, place)| {
        Button::new(
            render::quiz::option(language, &question, value),
            Drill::Answer(place, question.fingerprint() as u32),
        )
    };
    let options = if question.kind.is_choice() { &question.options[..] } else { &[] };
    let mut buttons = rows(options.iter().zip(1..).map(option), if question.kind == Kind::Play { 1 } else { 2 });
    let controls = [("key-skip", Drill::Next), ("key-focus", Drill::Menu), ("key-stop", Drill::Stop)];
    buttons.push(controls.map(|(label, drill)| Button::new(t!(language, label), drill)).into());
    let template = if question.made.is_some() { "train-own-question" } else { "train-question" };
    let prompt = t!(language, template, prompt = render::quiz::prompt(language, &question), again = again);
    let how = t!(language, "train-how", kind = question.kind.name());
    let progress = t!(language, "train-progress", number = trainee.round.len() + 1, length = Trainee::ROUND);
    let pips = if trainee.is_new() { render::training::pips_defined(language, question.kind) } else { Doc::default() };
    let text =
        Doc::paragraphs([lead, pips, Doc::lines([prompt, render::quiz::terms(language, &question), how, progress])]);
    let card = Card { activity: Activity::Drill, ..exchange.quiz_card(question.query) };
    exchange.show(
        Page { text, picture: render::quiz::board(exchange.style(), &question).picture() },
        buttons,
        Some(Receipt::Drill(card)),
    );
    (trainee.open, trainee.is_rereading) = (Some((question, exchange.now)), after_a_miss);
    save(exchange, trainee);
    Ok(())
}

pub fn has_reminder(exchange: &Exchange) -> Result<bool> {
    Ok(exchange.read(|db| db.alarm(exchange.event.chat, Alarm::Reminder))?.is_some())
}

/// The reminder's own times, or else every day in the chat's zone.
pub fn reminder_schedule(exchange: &Exchange) -> Result<Schedule> {
    let chat = exchange.event.chat;
    let (trainee, daily) = exchange.read(|db| Ok((db.trainee(chat.person())?, db.schedule(chat)?)))?;
    Ok(trainee
        .reminder
        .map_or(Schedule { zone: daily.zone, zone_label: daily.zone_label, ..Schedule::default() }, |reminder| {
            reminder.schedule
        }))
}

/// The person's own day, by which their training is counted.
pub fn today(exchange: &Exchange) -> Result<Date> {
    Ok(reminder_schedule(exchange)?.day(exchange.now))
}

//! The routing table: which feature answers each intent.

use language::Intent;

use super::features::review::Goal;
use super::features::{
    analyse, choose, club, daily, editor, export, fix, forget, game, glossary, help, last_roll, learn, play, quiz,
    reminder, review, settings, shots, stats, top, train, why,
};
use super::{Command, Exchange, View};
use crate::render::t;
use crate::store::Result;

/// Performs an intent, if the person may and the message is no repeat. Returns false if the intent does not apply as
/// things stand, so that the next best should be tried.
pub fn perform(exchange: &mut Exchange, intent: Intent) -> Result<bool> {
    if let Some(command) = Command::of(&intent) {
        let is_repeat = !command.id.only_shows() && !exchange.may_take_step(command.can_be_mended)?;
        if is_repeat || command.needs_admin(&intent) && !exchange.insists_on_admin() {
            return Ok(true);
        }
    }
    route(exchange, intent)
}

fn route(exchange: &mut Exchange, intent: Intent) -> Result<bool> {
    match intent {
        // These handlers may find that the intent does not apply.
        Intent::InMatch(input) => return game::take(exchange, input),
        Intent::InDrill(input) => return train::take(exchange, input),
        Intent::InExercise(answer) => return learn::mark(exchange, answer),
        Intent::InReview(input) => return review::take(exchange, input),
        Intent::LastRoll { draws } => return last_roll::take(exchange, draws),
        Intent::Stop => return Ok(quiz::stop(exchange)? || train::stop_if_open(exchange)?),
        Intent::HouseRules(query) => return Ok(settings::offer_rules(exchange, query)),

        Intent::Position(reading) => analyse::stated(exchange, &reading)?,
        Intent::Change(reading) => analyse::follow_up(exchange, reading)?,
        Intent::Question(reading) => analyse::asked(exchange, View::asked(&reading), &reading)?,
        Intent::Show(page, target) => analyse::run(exchange, page.into(), target)?,
        Intent::Why(question) => why::run(exchange, question)?,
        Intent::Odds(question) => shots::run(exchange, question)?,
        Intent::Fix => fix::run(exchange)?,
        Intent::Editor => editor::offer(exchange, None)?,

        Intent::Turns(turns) => play::run(exchange, &turns)?,
        Intent::PlayOr { written, play, others } => play::or_else(exchange, &written, play, &others)?,
        Intent::Undo { is_certain } => play::undo_by_words(exchange, is_certain)?,
        Intent::NewGame(opening) => play::new(exchange, opening)?,
        Intent::Match(request) => game::run(exchange, request)?,
        Intent::Review(request) => review::run(exchange, request)?,
        Intent::Mistakes => review::of_last_game(exchange, Goal::Mistakes)?,
        Intent::Rework => review::rework(exchange)?,

        Intent::Quiz(request) => quiz::run(exchange, request)?,
        Intent::Train(request) => train::run(exchange, request)?,
        Intent::Lesson(number) => learn::run(exchange, number)?,
        Intent::Glossary(request) => glossary::run(exchange, request),
        Intent::Stats => stats::run(exchange)?,
        Intent::Remind(request) => reminder::run(exchange, request)?,
        Intent::Daily(request) => daily::run(exchange, request)?,
        Intent::Club(request) => club::run_club(exchange, request)?,
        Intent::Queue(request) => club::run_queue(exchange, request)?,
        Intent::Top(period) => top::show(exchange, period)?,
        Intent::Export => export::send(exchange, exchange.event.chat)?,

        Intent::Settings(changes) => settings::run(exchange, &changes)?,
        Intent::Start => help::start(exchange),
        Intent::Help => help::help(exchange),
        Intent::Forget => forget::ask(exchange)?,
        Intent::Courtesy(courtesy) => help::courteous(exchange, courtesy),

        Intent::Choose(texts) => choose::ask(exchange, texts)?,
        Intent::Perhaps(command) => choose::ask_about_command(exchange, command),
        Intent::Unclear { error, nearest } => analyse::unclear(exchange, View::Card, &error, &nearest),
        Intent::UnknownCommand => exchange.refuse(t!(exchange.language(), "unknown-command")),
        Intent::BrokenLink => exchange.refuse(t!(exchange.language(), "bad-link")),
    }
    Ok(true)
}

//! The routing table: which feature answers each intent.

use language::Intent;

use super::{attachments, edits, rights, steering, text};
use crate::chat::core::{DuelNotice, Exchange, Next, View};
use crate::chat::features::app;
use crate::chat::features::result::{self, strike};
use crate::chat::features::review::{self, Goal};
use crate::chat::features::{
    choose, club, daily, editor, fix, forget, game, glossary, help, landing, learn, numbering, picture, play, position,
    quiz, rating, reminder, rulebook, score, settings, shots, start, stats, top, train, vote, why,
};
use crate::chat::services::{league, misreadings};
use crate::render::t;
use crate::store::{Activity, Result};

/// Performs an intent, if the person may and the message is no repeat. Returns false if the intent does not apply as
/// things stand, so that the next best should be tried.
pub fn perform(exchange: &mut Exchange, intent: Intent) -> Result<bool> {
    if edits::is_second_step(exchange, &intent)? {
        // Away from the match's board, the edited words were more likely meant for something else.
        let is_in_match = exchange.focus.is_some_and(|focus| focus.activity == Activity::Match);
        return Ok(is_in_match || !matches!(intent, Intent::InMatch(_)));
    }
    if !rights::allow_intent(exchange, &intent)? {
        return Ok(true);
    }
    let club_defaults = if matches!(intent, Intent::Queue(_)) { club::defaults(exchange)? } else { None };
    if numbering::ask(exchange, &intent, club_defaults.unwrap_or(exchange.defaults()))? {
        return Ok(true);
    }
    let next = route(exchange, intent)?;
    go_on(exchange, next)
}

/// Does what a handler has left to other features. Returns false if the handler, or one of those, has declined.
pub fn go_on(exchange: &mut Exchange, next: Next) -> Result<bool> {
    match next {
        Next::Done => {}
        Next::Declined => return Ok(false),
        Next::Intent(intent) => return perform(exchange, *intent),
        Next::Command(name, arguments) => text::command(exchange, name, &arguments)?,
        Next::Text(clean) => text::clean(exchange, &clean)?,
        Next::ReviewMatch { id, at_mistakes } => {
            review::of_match(exchange, id, if at_mistakes { Goal::Mistakes } else { Goal::Summary })?
        }
        Next::ReadPictures { caption } => picture::receive(exchange, None, &caption)?,
        Next::ReadFilesAsPictures(files) => attachments::receive_as_pictures(exchange, files)?,
    }
    Ok(true)
}

fn route(exchange: &mut Exchange, intent: Intent) -> Result<Next> {
    match intent {
        // A handler that is returned from may decline its intent, or have another feature go on.
        Intent::Steer(word) => return steering::follow(exchange, word),
        Intent::Press(place) => return steering::press_label(exchange, place),
        Intent::Landing(number) => return landing::run(exchange, number).map(Next::done_if),
        Intent::InMatch(input) => return game::take(exchange, input),
        Intent::InDrill(input) => return train::take(exchange, input).map(Next::done_if),
        Intent::InExercise(answer) => {
            return Ok(Next::done_if(rulebook::mark(exchange, &answer)? || learn::mark(exchange, &answer)));
        }
        Intent::FirstAnswer(answer) => return start::take(exchange, answer),
        Intent::InReview(input) => return review::take(exchange, input).map(Next::done_if),
        Intent::LastRoll { draws } => return play::last_roll::take(exchange, draws),
        Intent::Stop => return Ok(Next::done_if(quiz::stop(exchange)? || train::stop_if_open(exchange)?)),
        Intent::HouseRules(query) => return Ok(Next::done_if(settings::offer_rules(exchange, query))),

        Intent::Position(reading) => position::stated(exchange, &reading)?,
        Intent::Change(reading) => position::follow_up(exchange, reading)?,
        Intent::Question(reading) => position::asked(exchange, View::asked(&reading), &reading)?,
        Intent::Show(page, target) => position::run(exchange, page.into(), target)?,
        Intent::Why(question) => {
            let has_position = matches!(question.position, Some(Ok(_)));
            if has_position || !rulebook::explain(exchange) {
                why::run(exchange, question)?;
            }
        }
        Intent::Odds(question) => shots::run(exchange, question)?,
        Intent::Score(query) => score::run(exchange, query),
        Intent::Attachment(caption) => attachments::receive(exchange, &caption)?,
        Intent::Fix => fix::run(exchange)?,
        Intent::App => app::run(exchange)?,
        Intent::Editor => editor::offer(exchange, None)?,

        Intent::Turns(turns) => return play::run(exchange, &turns),
        Intent::PlayOr { written, play, others } => play::or_else(exchange, &written, play, &others)?,
        Intent::Undo { is_certain } => return undo(exchange, is_certain),
        Intent::NewGame(opening) => play::new(exchange, opening)?,
        Intent::Match(request) => game::run(exchange, request)?,
        Intent::Duel(request) => game::challenge(exchange, request)?,
        Intent::Matches => game::list(exchange, 0)?,
        Intent::Review(request) => review::run(exchange, request)?,
        Intent::Mistakes => review::of_last_game(exchange, Goal::Mistakes)?,
        Intent::Rework => review::of_last_game(exchange, Goal::Drill)?,

        Intent::Quiz(request) => quiz::run(exchange, request)?,
        Intent::Train(request) => train::run(exchange, request)?,
        Intent::Lesson(number) => learn::run(exchange, number)?,
        Intent::Rules(request) => rulebook::run(exchange, request)?,
        Intent::Glossary(request) => glossary::run(exchange, request),
        Intent::Stats => stats::run(exchange)?,
        Intent::Remind(request) => reminder::run(exchange, request)?,
        Intent::Daily(request) => daily::run(exchange, request)?,
        Intent::Club(request) => club::run_club(exchange, request)?,
        Intent::Queue(request) => return club::run_queue(exchange, request),
        Intent::Top(period) => top::show(exchange, period)?,
        Intent::Export => league::export(exchange, exchange.event.chat)?,
        Intent::Result(request) => result::run(exchange, request)?,
        Intent::Strike(request) => strike::run(exchange, request)?,
        Intent::Rating(request) => return rating::run(exchange, request),
        Intent::Vote(target) => vote::run(exchange, target)?,

        Intent::ChooseNumbering => numbering::offer(exchange),
        Intent::Settings(changes) => settings::run(exchange, &changes)?,
        Intent::Start => start::start(exchange)?,
        Intent::Help => help::help(exchange),
        Intent::Forget => forget::ask(exchange)?,
        Intent::Courtesy(courtesy) => {
            let is_for_opponent = courtesy == language::Courtesy::Greeting && game::answer_greeting(exchange)?;
            if !is_for_opponent {
                start::courteous(exchange, courtesy)?;
            }
        }

        Intent::Choose(texts) => {
            if let Some(texts) = rights::offerable(exchange, texts)? {
                choose::ask(exchange, texts)?;
            }
        }
        Intent::Perhaps(command) => {
            if rights::offerable(exchange, vec![format!("/{}", command.as_str())])?.is_some() {
                choose::ask_about_command(exchange, command);
            }
        }
        Intent::Denied(request) => choose::accept_denial(exchange, request)?,
        Intent::Unclear { error, nearest } => misreadings::unclear(exchange, View::Card, &error, &nearest),
        Intent::UnknownCommand => exchange.refuse(t!(exchange.language(), "unknown-command")),
        Intent::BrokenLink => exchange.refuse(t!(exchange.language(), "bad-link")),
    }
    Ok(Next::Done)
}

/// Answers what another chat has to tell of a duel.
pub fn notice(exchange: &mut Exchange, notice: DuelNotice) -> Result<()> {
    match notice {
        DuelNotice::Challenged(code) => game::challenges::show_received(exchange, code),
        DuelNotice::Declined => game::challenges::show_declined(exchange),
        DuelNotice::Agreed(code) => game::challenges::begin_if_ready(exchange, code),
        DuelNotice::Accepted { duel, message } => game::challenges::show_accepted(exchange, duel, message),
        DuelNotice::Begun(duel) => game::notices::begun(exchange, duel),
        DuelNotice::Moved(duel) => game::notices::moved(exchange, duel),
        DuelNotice::Overdue(duel) => game::notices::overdue(exchange, duel),
        DuelNotice::Ended(duel) => review::duel::start(exchange, duel),
        DuelNotice::Reviewed(duel) => review::duel::show(exchange, duel),
    }
}

/// Takes back a step of the match if that is in focus, or else of the followed game.
fn undo(exchange: &mut Exchange, is_certain: bool) -> Result<Next> {
    let is_answered = !is_certain && play::ask_about_undo(exchange)? || game::undo(exchange)?;
    if is_answered { Ok(Next::Done) } else { play::undo(exchange, None) }
}

//! `/vote`: any member puts a position to the club. The engine's view is kept back until the vote closes, and nobody
//! earns points.

use language::show::Target;
use language::{CommandName, Query};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Keyboard, Rate, Receipt, Topic,
};
use crate::chat::services::{analyse, misreadings, positions, voting};
use crate::quiz::ballot::{self, EngineView};
use crate::quiz::{Secret, Unfit};
use crate::render::{self, Doc, Page, ratings, t};
use crate::store::{Ballot, BallotId, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Club), ..Command::new(CommandName::Vote) }],
    callbacks: &[CallbackKind::of::<Opinion>(), CallbackKind::of::<Close>()],
    ..Feature::EMPTY
};

/// The votes that may be open in one club. Each member may have one of them.
const MAX_OPEN: usize = 3;
/// How often a member may begin a vote.
const BEGINNINGS: Rate = Rate::new(6, 600_000);

pub fn run(exchange: &mut Exchange, target: Target) -> Result<()> {
    let language = exchange.language();
    let query = match target {
        Target::New(reading) | Target::Changed(reading) | Target::Asked(reading) => Some(reading.query),
        // The message is about its picture, which cannot be voted on, and not about an earlier position.
        Target::Last if !exchange.attachments().is_empty() => positions::quoted(exchange)?,
        Target::Last => positions::implied(exchange)?,
        Target::Unreadable(error) => {
            misreadings::unreadable_question(exchange, &error);
            return Ok(());
        }
        Target::UnknownMethod(_) => None,
    };
    match query {
        Some(query) if query.position().is_some() => open(exchange, query)?,
        Some(_) => exchange.refuse(t!(language, "error-needs-board")),
        None => exchange.refuse(t!(language, "ballot-how")),
    }
    Ok(())
}

/// Why the person cannot begin a vote now, if they cannot.
fn obstacle(exchange: &Exchange) -> Result<Option<Doc>> {
    let language = exchange.language();
    let open = exchange.read(|db| db.ballots(exchange.event.chat))?;
    Ok(if open.iter().any(|ballot| ballot.author == exchange.event.person) {
        Some(t!(language, "ballot-yours-is-open"))
    } else if open.len() >= MAX_OPEN {
        Some(t!(language, "ballot-too-many", most = MAX_OPEN))
    } else {
        None
    })
}

fn open(exchange: &mut Exchange, query: Query) -> Result<()> {
    let language = exchange.language();
    let event = exchange.event;
    if let Some(obstacle) = obstacle(exchange)? {
        exchange.refuse(obstacle);
        return Ok(());
    }
    if !analyse::admit(exchange, query)? {
        return Ok(());
    }
    let question = match ballot::question(query, exchange.depth, &mut exchange.random) {
        Ok(question) => question.numbered(exchange.settings.numbering),
        Err(unfit) => {
            exchange.refuse(t!(language, "ballot-no-choice", forced = unfit == Unfit::Forced));
            return Ok(());
        }
    };
    if !exchange.bot.allows("ballot", event.person.0, BEGINNINGS, exchange.now) {
        exchange.refuse(t!(language, "ballot-too-often"));
        return Ok(());
    }
    let id = BallotId(exchange.random.i64(..));
    let text = Doc::paragraphs([
        t!(
            language,
            "ballot-title",
            anonymous = event.person.is_anonymous(),
            name = ratings::name(language, &event.name),
            prompt = render::quiz::prompt(language, &question)
        ),
        render::quiz::terms(language, &question),
        t!(language, "ballot-terms", hours = Ballot::OPEN.as_hours()),
    ]);
    let option = |(&option, place)| Button::new(render::quiz::option(language, &question, option), Opinion(id, place));
    let mut buttons = voting::set_out(question.options.iter().zip(0..).map(option).collect());
    buttons.push(vec![Button::new(t!(language, "key-ballot-close"), Close(id))]);
    let picture = render::quiz::board(exchange.style(), &question).picture();
    let card = exchange.quiz_card(question.query);
    exchange.show(Page { text, picture }, buttons, Some(Receipt::Card(card)));
    let ballot = Ballot {
        id,
        chat: event.chat,
        author: event.person,
        topic: exchange.topic,
        thread: exchange.thread,
        question,
        closes_at: exchange.now + Ballot::OPEN,
    };
    exchange.change(move |db| db.open_ballot(&ballot));
    Ok(())
}

/// The chat's open ballot with this id. If there is none, the presser is told so.
fn find(exchange: &mut Exchange, id: BallotId) -> Result<Option<Ballot>> {
    let ballot = exchange.read(|db| db.ballots(exchange.event.chat))?.into_iter().find(|ballot| ballot.id == id);
    if ballot.is_none() {
        exchange.refuse(t!(exchange.language(), "ballot-is-closed"));
    }
    Ok(ballot)
}

/// A vote for the option with this place, from 0.
#[derive(Serialize, Deserialize)]
struct Opinion(BallotId, u8);

impl Callback for Opinion {
    const NAME: &'static str = "opinion";
    const ONLY_TOASTS: bool = true;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, place) = self;
        let language = exchange.language();
        let Some(Ballot { question, .. }) = find(exchange, id)? else { return Ok(()) };
        let Some(&option) = question.options.get(usize::from(place)) else {
            exchange.refuse(t!(language, "stale-button"));
            return Ok(());
        };
        let person = exchange.event.person;
        exchange.change(move |db| db.cast_vote(id, person, place));
        exchange.note(t!(language, "ballot-counted", option = render::quiz::option(language, &question, option)));
        Ok(())
    }
}

/// Closes a vote before its time. It is for the vote's author and for admins.
#[derive(Serialize, Deserialize)]
struct Close(BallotId);

impl Callback for Close {
    const NAME: &'static str = "tally";
    const ACCESS: Access = Access::AdminOrNot;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Some(ballot) = find(exchange, self.0)? else { return Ok(()) };
        if ballot.author == exchange.event.person || exchange.is_admin {
            return close(exchange, &ballot);
        }
        exchange.refuse(t!(exchange.language(), "ballot-not-yours"));
        Ok(())
    }
}

/// Closes the votes whose time is up.
pub fn close_due(exchange: &mut Exchange) -> Result<()> {
    let now = exchange.now;
    let open = exchange.read(|db| db.ballots(exchange.event.chat))?;
    open.iter().filter(|ballot| ballot.closes_at <= now).try_for_each(|ballot| close(exchange, ballot))
}

fn close(exchange: &mut Exchange, ballot: &Ballot) -> Result<()> {
    let Ballot { id, ref question, .. } = *ballot;
    let (votes, quizzes) = exchange.read(|db| Ok((db.tally(ballot)?, db.open_quizzes(ballot.chat)?)))?;
    exchange.change(move |db| db.remove_ballot(id));
    let topic = std::mem::replace(&mut exchange.topic, ballot.topic);
    let thread = std::mem::replace(&mut exchange.thread, ballot.thread);
    // The club's queue may have made a quiz of the same board since the vote began.
    if quizzes.into_iter().any(|quiz| Secret::new(quiz.question).is_given_away_by(question.query)) {
        exchange.say(t!(exchange.language(), "quiz-is-open"));
    } else {
        let page =
            render::ballot::outcome(exchange.style(), question, &EngineView::of(question, exchange.depth), &votes);
        let card = exchange.quiz_card(question.query);
        exchange.show(page, Keyboard::new(), Some(Receipt::Card(card)));
    }
    exchange.topic = topic;
    exchange.thread = thread;
    Ok(())
}

//! `/pips`, `/cube`, `/count`, `/move`, `/block`, `/board`, `/share`, and a position with no command.

use super::{play, settings};
use language::CommandName;
use language::show::Target;
use nardy::Who;

use crate::chat::views::Extras;
use crate::chat::{Button, ButtonKind, Change, Command, Exchange, Feature, Key, Keys, Menu, Open, Show, Topic, View};
use crate::follow::same_turn;
use crate::notation::{Error, Fault, Query, Question, Reading, Subject};
use crate::render::{Html, Language, errors, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { menu: Menu::Everywhere, help: Some(Topic::Position), ..Command::new(CommandName::Pips) },
        Command { menu: Menu::Everywhere, help: Some(Topic::Position), ..Command::new(CommandName::Cube) },
        Command { menu: Menu::Everywhere, help: Some(Topic::Position), ..Command::new(CommandName::Count) },
        Command { menu: Menu::Everywhere, help: Some(Topic::Position), ..Command::new(CommandName::Move) },
        Command { menu: Menu::Everywhere, help: Some(Topic::Position), ..Command::new(CommandName::Block) },
        Command { menu: Menu::Everywhere, help: Some(Topic::Position), ..Command::new(CommandName::Board) },
        Command { help: Some(Topic::Position), ..Command::new(CommandName::Share) },
    ],
    buttons: &[ButtonKind::of::<Show>(), ButtonKind::of::<Change>(), ButtonKind::of::<Open>()],
    ..Feature::EMPTY
};

/// In characters: what a key on a phone shows whole.
const LONGEST_LABEL: usize = 24;

impl Button for Show {
    const NAME: &'static str = "";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        exchange.view(self.0, &self.1.into(), Extras::default()).map(drop)
    }
}

impl Button for Change {
    const NAME: &'static str = "c";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(view, query) = self;
        exchange.in_place();
        if let Some(game) = exchange.followed()?.filter(|game| rolls_past_a_double(game.query, query)) {
            return exchange.ask_take_or_pass(game.query);
        }
        if exchange.view(view, &query.into(), Extras::default())? {
            exchange.amend_followed(query)?;
        }
        Ok(())
    }
}

impl Button for Open {
    const NAME: &'static str = "o";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        typed(exchange, self.0, &self.1.into())
    }
}

/// Shows a view of the position that a command gives or implies.
pub fn run(exchange: &mut Exchange, view: View, target: Target) -> Result<()> {
    let language = exchange.language();
    match target {
        Target::Last => match exchange.implied()? {
            Some(query) => asked(exchange, view, &query.into())?,
            None => exchange.refuse(t!(language, "no-last-position")),
        },
        Target::New(reading) => typed(exchange, of_writer(view, reading.query.writer), &reading)?,
        Target::Changed(reading) => {
            let last = exchange.implied()?.unwrap_or(reading.query);
            changed(exchange, Some(view), last, reading, Vec::new())?;
        }
        Target::Asked(reading) => asked(exchange, view, &reading)?,
        Target::Unreadable(error) => unreadable(exchange, view, &error),
        Target::UnknownMethod(piece) => exchange.refuse(t!(language, "error-unknown-way", piece = piece)),
    }
    Ok(())
}

/// Answers a message that changes the last position, with a button that takes the change back.
pub fn follow_up(exchange: &mut Exchange, reading: Reading) -> Result<()> {
    let before = exchange.implied()?.unwrap_or(reading.query);
    let mut keys = vec![Key::new(t!(exchange.language(), "key-undo-change"), play::Undo(reading.query))];
    if ![before.rules, before.rules.flipped()].contains(&reading.query.rules) {
        keys.extend(settings::adopt_key(exchange, reading.query));
    }
    changed(exchange, None, before, reading, keys)
}

/// A count starts with the writer's own side.
fn of_writer(view: View, writer: Who) -> View {
    if let View::Count(method, _) = view { View::Count(method, writer) } else { view }
}

/// Answers about a position that the person has given, which becomes their last one.
pub fn typed(exchange: &mut Exchange, view: View, reading: &Reading) -> Result<()> {
    taken(exchange, view, None, reading, Extras::default())
}

/// Answers a position in free words. Where no picture shows how they were taken, a line does.
pub fn stated(exchange: &mut Exchange, reading: &Reading) -> Result<()> {
    let query = reading.query;
    let understood = query.to_string();
    let has_terms = query != Query::about(query.subject).playing_by(exchange.settings.rules());
    let is_unshown = matches!(query.subject, Subject::Pips(..)) && has_terms && !exchange.text_is_canonical;
    let lead = is_unshown.then(|| t!(exchange.language(), "understood", query = understood));
    taken(exchange, View::asked(reading), None, reading, Extras { lead: lead.unwrap_or_default(), keys: Vec::new() })
}

/// Undo goes back from the new position to `since`, and then to the person's last.
fn taken(exchange: &mut Exchange, view: View, since: Option<Query>, reading: &Reading, extras: Extras) -> Result<()> {
    // Mending an old message does not take a person away from the game that they have gone on to.
    let shown = exchange.replaced()?;
    let is_latest = shown.is_none() || shown == exchange.followed()?.map(|game| game.query);
    if exchange.view(view, reading, extras)? && is_latest {
        exchange.follow(since, reading.query)?;
    }
    Ok(())
}

/// Answers a question about a position that stands, and leaves that as it is.
pub fn asked(exchange: &mut Exchange, view: View, reading: &Reading) -> Result<()> {
    exchange.view(of_writer(view, reading.query.writer), reading, Extras::default()).map(drop)
}

/// Answers about `last` with something changed. Unless that is only the roll, says what it has become, with `keys`.
pub fn changed(
    exchange: &mut Exchange,
    view: Option<View>,
    last: Query,
    reading: Reading,
    keys: Vec<Key>,
) -> Result<()> {
    let query = reading.query;
    if rolls_past_a_double(last, query) {
        return exchange.ask_take_or_pass(last);
    }
    let reading = Reading { question: reading.question.or(query.dice.map(|_| Question::Play)), ..reading };
    let view = of_writer(view.unwrap_or(View::asked(&reading)), query.writer);
    let extras = match same_turn(last, query) {
        true => Extras::default(),
        false => Extras { lead: t!(exchange.language(), "changed", query = query.to_string()), keys },
    };
    taken(exchange, view, Some(last), &reading, extras)
}

/// Whether `next` is a roll in the position where the double of `last` waits for its answer.
fn rolls_past_a_double(last: Query, next: Query) -> bool {
    last.doubled
        && last.position().is_some()
        && next.dice.is_some()
        && same_turn(Query { doubled: false, ..last }, next)
}

/// Explains an error, with a button for each reading that the person may have meant.
pub fn unreadable(exchange: &mut Exchange, view: View, error: &Error) {
    unclear(exchange, view, error, &error.fault.readings());
}

/// Explains an error, with a button for each of the `nearest` texts that would have been understood.
pub fn unclear(exchange: &mut Exchange, view: View, error: &Error, nearest: &[Query]) {
    let language = exchange.language();
    let mut text = errors::error(language, error);
    let keys = match &error.fault {
        Fault::SharedPoint(_, Some(other)) => {
            let label = t!(language, if other.shared.is_some() { "key-shared" } else { "key-own" });
            vec![vec![Key::new(label, Open(of_writer(view, other.writer), **other))]]
        }
        Fault::NoPosition => vec![vec![Key::command(t!(language, "key-help"), "help")]],
        Fault::Ambiguous(_) | Fault::AmbiguousOrder(_) => reading_keys(language, view, nearest, 1),
        _ if nearest.is_empty() => Keys::new(),
        _ => {
            let perhaps = Html::lines([t!(language, "perhaps"), errors::readings(language, nearest, 1)]);
            text = Html::paragraphs([text, perhaps]);
            reading_keys(language, view, nearest, 1)
        }
    };
    if error.fault == Fault::NoPosition || keys.is_empty() {
        exchange.refuse_with(text, keys);
    } else {
        exchange.ask(text, keys);
    }
}

/// A key for each reading, numbered from `first`: its own text where that fits.
pub fn reading_keys(language: Language, view: View, readings: &[Query], first: u8) -> Keys {
    let key = |(&query, number): (&Query, u8)| {
        let text = query.to_string();
        let label = match query.dice {
            _ if text.chars().count() <= LONGEST_LABEL => {
                t!(language, "key-reading-text", number = number, query = text)
            }
            Some(dice) => t!(language, "key-reading-dice", number = number, dice = dice.to_string()),
            None => t!(language, "key-reading", number = number),
        };
        vec![Key::new(label, Open(of_writer(view, query.writer), query))]
    };
    readings.iter().zip(first..).map(key).collect()
}

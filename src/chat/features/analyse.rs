//! `/pips`, `/cube`, `/count`, `/move`, `/block`, `/board`, `/share`, and a position with no command.

use nardy::Who;

use crate::chat::views::Extras;
use crate::chat::words::folded;
use crate::chat::{Button, ButtonKind, Change, Command, Exchange, Feature, Key, Keys, Menu, Open, Show, Topic, View};
use crate::coach::counting::Method;
use crate::follow::same_turn;
use crate::notation::{self, Error, Fault, Query, Question, Reading, Subject};
use crate::render::{Html, Language, errors, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        Command {
            words: &["пипы"],
            menu: Menu::Everywhere,
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("pips", |exchange, text| run(exchange, View::Pips, text))
        },
        Command {
            words: &["куб"],
            menu: Menu::Everywhere,
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("cube", |exchange, text| run(exchange, View::Cube, text))
        },
        Command {
            words: &["как считать", "как посчитать"],
            menu: Menu::Everywhere,
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("count", count)
        },
        Command {
            words: &["ходы", "все ходы", "другие ходы", "варианты", "все варианты", "другие варианты", "moves"],
            menu: Menu::Everywhere,
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("move", |exchange, text| run(exchange, View::Moves, text))
        },
        Command {
            words: &["блок"],
            menu: Menu::Everywhere,
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("block", |exchange, text| run(exchange, View::Block, text))
        },
        Command {
            words: &[
                "доска",
                "доску",
                "картинку",
                "картинкой",
                "доску картинкой",
                "диаграмму",
                "нарисуй",
                "нарисуй доску",
                "нарисуй позицию",
                "покажи позицию",
            ],
            menu: Menu::Everywhere,
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("board", |exchange, text| run(exchange, View::Board, text))
        },
        Command {
            words: &["поделиться", "xgid", "айди", "ссылку"],
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("share", |exchange, text| run(exchange, View::Share, text))
        },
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

/// Shows `view` of the position in `text`; with none there, of the one replied to or the person's last.
pub fn run(exchange: &mut Exchange, view: View, text: &str) -> Result<()> {
    if text.is_empty() {
        match exchange.implied()? {
            Some(query) => drop(exchange.view(of_writer(view, query.writer), &query.into(), Extras::default())?),
            None => exchange.refuse(t!(exchange.language(), "no-last-position")),
        }
        return Ok(());
    }
    let parsed = notation::parse(text, exchange.defaults());
    // `/move 65` is a roll, though the same text alone could be one side's checkers.
    let has_both_sides = parsed.as_ref().is_ok_and(|reading| reading.query.pips().is_some());
    if !has_both_sides && (parsed.is_err() || view == View::Moves) && amended(exchange, view, text)? {
        return Ok(());
    }
    match parsed {
        Ok(reading) => typed(exchange, of_writer(view, reading.query.writer), &reading)?,
        Err(error) => unreadable(exchange, view, &error),
    }
    Ok(())
}

/// A count starts with the writer's own side.
fn of_writer(view: View, writer: Who) -> View {
    if let View::Count(method, _) = view { View::Count(method, writer) } else { view }
}

/// `/count`, with a method's name first or last if one is wanted.
fn count(exchange: &mut Exchange, text: &str) -> Result<()> {
    let text = text.strip_prefix("--method").or(text.strip_prefix("по ")).unwrap_or(text).trim();
    let (first, after) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let (before, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
    let named = [(first, after), (last, before.strip_suffix("по").unwrap_or(before))]
        .into_iter()
        .find_map(|(word, rest)| Some((method(word)?, rest)));
    let unknown = notation::parse(text, exchange.defaults())
        .err()
        .filter(|error| matches!(error.fault, Fault::UnknownWord | Fault::NoPosition));
    if named.is_none()
        && unknown.is_some()
        && !text.is_empty()
        && (after.is_empty() || notation::parse(after, exchange.defaults()).is_ok())
    {
        exchange.refuse(t!(exchange.language(), "error-unknown-way", piece = notation::quote(first)));
        return Ok(());
    }
    let (method, text) = named.unwrap_or((Method::Cluster, text));
    run(exchange, View::Count(method, Who::Mover), text.trim())
}

fn method(word: &str) -> Option<Method> {
    const STEMS: [&[&str]; 5] =
        [&["групп", "кластер"], &["напрямую", "прям"], &["зон"], &["четверт", "квадрант"], &["вычерк"]];
    let word = folded(word);
    let is_named =
        |(method, stems): &(Method, &[&str])| method.name() == word || stems.iter().any(|stem| word.starts_with(stem));
    Method::ALL.into_iter().zip(STEMS).find(is_named).map(|(method, _)| method)
}

/// Answers about a position that the person has given, which becomes their last one.
pub fn typed(exchange: &mut Exchange, view: View, reading: &Reading) -> Result<()> {
    taken(exchange, view, None, reading, Extras::default())
}

/// The same for a position in free words. Where no picture shows how they were taken, a line does.
pub fn stated(exchange: &mut Exchange, text: &str, reading: &Reading) -> Result<()> {
    let query = reading.query;
    let understood = query.to_string();
    let has_terms = query != Query::about(query.subject).playing_by(exchange.settings.rules());
    let is_unshown = matches!(query.subject, Subject::Pips(..)) && has_terms && folded(text) != folded(&understood);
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

/// Applies a command's text to the implied position, if it is a follow-up. Returns whether it is.
fn amended(exchange: &mut Exchange, view: View, text: &str) -> Result<bool> {
    let Some(implied) = exchange.implied()? else { return Ok(false) };
    let Some(amendment) = notation::amend(text, implied) else { return Ok(false) };
    match amendment {
        Ok(change) if change.only_asks => asked(exchange, view, &change.reading)?,
        Ok(change) => changed(exchange, Some(view), implied, change.reading, Vec::new())?,
        Err(error) => unreadable(exchange, view, &error),
    }
    Ok(true)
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

/// The same, given the `nearest` texts that would have been understood.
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

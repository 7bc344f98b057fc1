//! `/pips`, `/cube`, `/count`, `/move`, `/block`, `/board`, `/share`, and a position with no command.

use nardy::Who;

use crate::chat::views::Extras;
use crate::chat::words::folded;
use crate::chat::{
    Button, ButtonKind, Change, Command, Exchange, Feature, Key, Keys, Menu, Open, Receipt, Show, Topic, View,
};
use crate::coach::counting::Method;
use crate::follow::same_turn;
use crate::notation::{self, Error, Fault, Query, Question, Reading};
use crate::render::{errors, t};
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
            words: &["ходы", "moves"],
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
            words: &["доска"],
            menu: Menu::Everywhere,
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("board", |exchange, text| run(exchange, View::Board, text))
        },
        Command {
            words: &["поделиться"],
            help: Some(Topic::Position),
            only_shows: true,
            ..Command::new("share", |exchange, text| run(exchange, View::Share, text))
        },
    ],
    buttons: &[ButtonKind::of::<Show>(), ButtonKind::of::<Change>(), ButtonKind::of::<Open>()],
    ..Feature::EMPTY
};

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
    match notation::parse(text, exchange.defaults()) {
        Ok(reading) => typed(exchange, of_writer(view, reading.query.writer), &reading)?,
        Err(_) if amended(exchange, Some(view), text)? => {}
        // After `/move`, two digits are the roll.
        Err(_) if view == View::Moves && text.len() <= 3 && amended(exchange, Some(view), &format!("dice {text}"))? => {
        }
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
        exchange.refuse(t!(exchange.language(), "error-unknown-method", piece = notation::quote(first)));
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
    // Mending an old message does not take a person away from the game that they have gone on to.
    let shown = exchange.replaced()?;
    let is_latest = shown.is_none() || shown == exchange.followed()?.map(|game| game.query);
    if exchange.view(view, reading, Extras::default())? && is_latest {
        exchange.follow(None, reading.query)?;
    }
    Ok(())
}

/// Applies a text of options or a question alone to the implied position. Returns whether it was such a text.
pub fn amended(exchange: &mut Exchange, view: Option<View>, text: &str) -> Result<bool> {
    let Some(implied) = exchange.implied()? else { return Ok(false) };
    let Some(amendment) = notation::amend(text, implied) else { return Ok(false) };
    match amendment {
        Ok(reading) if rolls_past_a_double(implied, reading.query) => exchange.ask_take_or_pass(implied)?,
        Ok(reading) if reading.question.is_some() => {
            let view = of_writer(view.unwrap_or(View::asked(&reading)), reading.query.writer);
            exchange.view(view, &reading, Extras::default())?;
        }
        Ok(reading) => {
            let reading = Reading { question: reading.query.dice.map(|_| Question::Play), ..reading };
            typed(exchange, of_writer(view.unwrap_or(View::Card), reading.query.writer), &reading)?;
        }
        Err(error) => unreadable(exchange, view.unwrap_or(View::Card), &error),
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
    let language = exchange.language();
    let open = |label, query: Query| Key::new(label, Open(of_writer(view, query.writer), query));
    let keys: Keys = match &error.fault {
        Fault::AmbiguousOrder(readings) => vec![
            readings
                .iter()
                .zip(1_u8..)
                .map(|(&query, number)| open(t!(language, "key-reading", number = number), query))
                .collect(),
        ],
        Fault::SharedPoint(_, Some(other)) => {
            vec![vec![open(t!(language, if other.shared.is_some() { "key-shared" } else { "key-own" }), **other)]]
        }
        Fault::NoPosition => vec![vec![Key::command(t!(language, "key-help"), "help")]],
        _ => Keys::new(),
    };
    exchange.show(errors::error(language, error), keys, Some(Receipt::Card(exchange.card(None))));
}

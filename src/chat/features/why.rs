//! `/why`: two plays side by side, or the case for a cube decision.

use nardy::{Dice, Play};
use serde::{Deserialize, Serialize};

use super::{analyse, game, review};
use crate::chat::words::folded;
use crate::chat::{
    Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Offered, Receipt, Show, Topic, View, Viewed,
};
use crate::follow;
use crate::notation::play::{self, Action};
use crate::notation::{self, Query, Reading};
use crate::render::{Html, Language, card, t, why};
use crate::report::Report;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &[
            "почему",
            "зачем",
            "объясни",
            "объясните",
            "поясни",
            "чем лучше",
            "чем ход лучше",
            "чем хуже",
            "обоснуй",
            "отчего",
            "explain",
            "в чем ошибка",
            "где ошибка",
            "где ошибся",
            "где ошиблась",
            "что не так",
        ],
        menu: Menu::Everywhere,
        help: Some(Topic::Position),
        only_shows: true,
        ..Command::new("why", run)
    }],
    buttons: &[ButtonKind::of::<Why>()],
    keys: Some(keys),
    ..Feature::EMPTY
};

/// What stands between two plays that are compared.
const OR: [&str; 8] = ["или", "либо", "чем", "вместо", "против", "or", "vs", "than"];
/// Words that ask about a double, and about the answer to one.
const DOUBLING: [&str; 6] = ["дабл", "редабл", "удв", "куб", "doubl", "cube"];
const TAKING: [&str; 8] = ["тейк", "пас", "брать", "прин", "дроп", "take", "pass", "drop"];

/// With the low bits of the fingerprint of the position that a named play leaves.
#[derive(Serialize, Deserialize)]
struct Why(Query, Option<u32>);

impl Button for Why {
    const NAME: &'static str = "why";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, mark) = self;
        let report = Report::new(query, exchange.depth);
        let plays = report.plays().iter().map(|ranked| ranked.play);
        let named: Vec<_> = plays.filter(|play| mark.is_some() && mark_of(query, play) == mark).take(1).collect();
        explain(exchange, &report, &named, query.doubled)
    }
}

fn mark_of(query: Query, play: &Play) -> Option<u32> {
    query.position().map(|position| play.applied_to(position).fingerprint() as u32)
}

/// «Почему?» for a query: about `play` beside the best one, or else about the best play or cube action.
pub fn key(language: Language, query: Query, play: Option<&Play>) -> Key {
    Key::new(t!(language, "key-why"), Why(query, play.and_then(|play| mark_of(query, play))))
}

fn keys(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let report = viewed.report;
    if matches!(viewed.view, View::Card | View::Cube | View::Moves) && viewed.advises && report.situation().is_some() {
        offered.details.insert(0, key(exchange.language(), report.query, None));
    }
}

/// `text` names a play or two, or holds a position, or is only more words of the question.
fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    let implied = exchange.implied()?;
    let pieces = alternatives(text);
    if let Some(open) = review::open_mistake(exchange)?.filter(|_| pieces.is_empty()) {
        return explain(exchange, &Report::new(open.query, exchange.depth), open.made.as_slice(), open.query.doubled);
    }
    if let Some((report, named)) = about_last_play(exchange, text, &pieces)? {
        return explain(exchange, &report, &named, false);
    }
    let names_plays =
        |query: &Query| query.position().is_some() && pieces.iter().all(|piece| moves(piece, *query).is_some());
    if let Some(query) = implied.filter(names_plays).filter(|_| !pieces.is_empty()) {
        return compare(exchange, query, &pieces);
    }
    let parsed = notation::parse(text, exchange.defaults());
    let reading = match (parsed, implied) {
        (Ok(reading), _) => {
            exchange.follow(None, reading.query)?;
            reading
        }
        (Err(_), Some(query)) if pieces.is_empty() => query.into(),
        (Err(_), Some(query)) if query.dice.is_some() && text.matches(char::is_numeric).count() < 12 => {
            return compare(exchange, query, &pieces);
        }
        (Err(error), _) if !pieces.is_empty() => {
            analyse::unreadable(exchange, View::Card, &error);
            return Ok(());
        }
        (Err(_), _) => {
            exchange.refuse(t!(exchange.language(), "no-last-position"));
            return Ok(());
        }
    };
    let as_taker = card::as_taker(&reading) || mentions(text, &TAKING);
    explain(exchange, &Report::new(reading.query, exchange.depth), &[], as_taker)
}

/// In a followed game, the turn just made, if the question is about it: a bare one after a mistake,
/// or one that names another play of that roll.
fn about_last_play(exchange: &Exchange, text: &str, pieces: &[String]) -> Result<Option<(Report, Vec<Play>)>> {
    let is_about_cube = pieces.is_empty() && mentions(text, &[&DOUBLING[..], &TAKING].concat());
    let Some(followed) = exchange.followed()?.filter(|_| !is_about_cube) else { return Ok(None) };
    let is_latest = exchange.implied()? == Some(followed.query);
    let Some((query, made)) = followed.last_play().filter(|_| is_latest) else { return Ok(None) };
    let report = Report::new(query, exchange.depth);
    let Ok(mut named) = pieces.iter().map(|piece| report.named_play(piece)).collect::<std::result::Result<Vec<_>, _>>()
    else {
        return Ok(None);
    };
    named.push(made);
    named.truncate(2);
    let was_mistake = || report.comparison(&named).is_some_and(|(comparison, _)| comparison.loss() >= follow::MISTAKE);
    let is_best = report.plays().first().is_some_and(|best| best.play.is_same_as(&made));
    Ok((!pieces.is_empty() || !is_best && was_mistake()).then_some((report, named)))
}

fn mentions(text: &str, stems: &[&str]) -> bool {
    folded(text).split_whitespace().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

/// The parts of a text that may each be a play, without the words of the question around them.
fn alternatives(text: &str) -> Vec<String> {
    let text = notation::plain(text).replace('?', " ").replace(", а не ", " или ").replace(" а не ", " или ");
    let words: Vec<_> = text.split_whitespace().collect();
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let starts_play =
        |word: &&str| has_digit(word) || ["бар", "bar", "сня", "выброс"].iter().any(|it| word.starts_with(it));
    let play = |words: &[&str]| {
        let first = words.iter().position(starts_play)?;
        let last = words.iter().rposition(has_digit)?;
        Some(words.get(first..=last)?.join(" ").trim_end_matches(',').to_owned())
    };
    words.split(|word| OR.contains(word)).filter_map(play).collect()
}

fn moves(piece: &str, query: Query) -> Option<Action> {
    play::parse(piece, query).filter(|action| matches!(action, Action::Play { moves, .. } if !moves.is_empty()))
}

fn compare(exchange: &mut Exchange, query: Query, pieces: &[String]) -> Result<()> {
    let language = exchange.language();
    let Some(dice) = query.dice.or_else(|| only_roll(query, pieces)) else {
        exchange.refuse(t!(language, "why-needs-dice"));
        return Ok(());
    };
    let report = Report::new(Query { dice: Some(dice), doubled: false, ..query }, exchange.depth);
    if exchange.is_quizzed(query)? {
        return explain(exchange, &report, &[], false);
    }
    let named =
        |piece: &String| report.named_play(piece).map_err(|misnamed| why::misnamed(language, &report, piece, misnamed));
    match pieces.iter().take(2).map(named).collect::<std::result::Result<Vec<_>, Html>>() {
        Ok(named) => explain(exchange, &report, &named, false)?,
        Err(problem) => exchange.refuse(problem),
    }
    Ok(())
}

/// The one roll with which all the written plays can be made.
fn only_roll(query: Query, pieces: &[String]) -> Option<Dice> {
    let mut rolls = Dice::ALL.to_vec();
    for piece in pieces {
        let Action::Play { dice, moves, hits } = moves(piece, query)? else { return None };
        let (_, fitting) = query.position()?.find_play(&moves, hits, dice).ok()?;
        rolls.retain(|roll| fitting.contains(roll));
    }
    (rolls.len() == 1).then(|| rolls[0])
}

fn explain(exchange: &mut Exchange, report: &Report, named: &[Play], as_taker: bool) -> Result<()> {
    let language = exchange.language();
    let query = report.query;
    if exchange.is_quizzed(query)? {
        exchange.refuse(t!(language, "quiz-is-open"));
        return Ok(());
    }
    if report.situation().is_none() {
        exchange.refuse(t!(language, "error-needs-board"));
        return Ok(());
    }
    let style = exchange.style_of(query)?;
    let page = why::page(style, report, named, as_taker);
    let page = card::with_warnings(style, &Reading::from(query), page);
    let back = match review::open_mistake(exchange)?.filter(|open| open.query == query) {
        Some(open) => open.key,
        None => Key::new(t!(language, "key-card"), Show(View::Card, query)),
    };
    let keys = [back].into_iter().chain(game::resume_key(exchange)?).collect();
    exchange.show(page, vec![keys], Some(Receipt::Card(exchange.card(Some(query)))));
    Ok(())
}

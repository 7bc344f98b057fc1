//! `/why`: two plays side by side, or the case for a cube decision.

use language::play::{WrittenAction, WrittenTurn};
use language::why::WhyQuestion;
use language::{CommandName, Query, Reading};
use nardy::{Dice, Play};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Command, Exchange, Feature, Offered, Receipt, Topic, View, Viewed,
};
use crate::chat::services::links::{self, Why};
use crate::chat::services::{analyse, matches, misreadings, positions, reviews};
use crate::follow;
use crate::render::{Doc, card, t, why};
use crate::report::Report;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Position), ..Command::new(CommandName::Why) }],
    callbacks: &[CallbackKind::of::<Why>(), CallbackKind::of::<WhyHere>()],
    card_buttons: Some(buttons),
    ..Feature::EMPTY
};

impl Callback for Why {
    const NAME: &'static str = "why";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, mark) = self;
        let Some(report) = analyse::report(exchange, query)? else { return Ok(()) };
        let plays = report.plays().iter().map(|ranked| ranked.play);
        let named: Vec<_> =
            plays.filter(|play| mark.is_some() && links::mark_of(query, play) == mark).take(1).collect();
        explain(exchange, &report, &named, query.subject.doubled)
    }
}

/// Explains a query in place of this view of it, to which «Назад» then returns.
#[derive(Serialize, Deserialize)]
struct WhyHere(View, Query);

impl Callback for WhyHere {
    const NAME: &'static str = "why_here";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(view, query) = self;
        let Some(report) = analyse::report(exchange, query)? else { return Ok(()) };
        exchange.in_place();
        explain_over(exchange, view, &report, &[], query.subject.doubled)
    }
}

fn buttons(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let report = viewed.report;
    if matches!(viewed.view, View::Card | View::Cube | View::Moves) && viewed.advises && report.situation().is_some() {
        offered.details.insert(0, Button::new(t!(exchange.language(), "key-why"), WhyHere(viewed.view, report.query)));
    }
}

/// Answers about the plays that are named, about a new position, or else about the last one.
pub fn run(exchange: &mut Exchange, question: WhyQuestion) -> Result<()> {
    let implied = positions::implied(exchange)?;
    let pieces = &question.plays;
    if pieces.is_empty()
        && let Some(open) = reviews::open_mistake(exchange)?
    {
        let Some(report) = analyse::report(exchange, open.query)? else { return Ok(()) };
        return explain(exchange, &report, open.made.as_slice(), open.query.subject.doubled);
    }
    if let Some((report, named)) = about_last_play(exchange, &question)? {
        return explain(exchange, &report, &named, false);
    }
    if let Some(query) = implied
        && query.position().is_some()
        && !pieces.is_empty()
        && pieces.iter().all(|piece| moves(piece, query).is_some())
    {
        return compare(exchange, query, pieces);
    }
    let reading = match (question.position, implied) {
        (Some(Ok(reading)), _) => {
            positions::follow(exchange, None, reading.query)?;
            reading
        }
        (Some(Err(_)), Some(query)) if query.subject.dice.is_some() && question.is_short => {
            return compare(exchange, query, pieces);
        }
        (Some(Err(error)), _) => {
            misreadings::unreadable(exchange, View::Card, &error);
            return Ok(());
        }
        (None, Some(query)) => query.into(),
        (None, None) => {
            exchange.refuse(t!(exchange.language(), "no-last-position"));
            return Ok(());
        }
    };
    let as_taker = card::as_taker(&reading) || question.mentions_take;
    let Some(report) = analyse::report(exchange, reading.query)? else { return Ok(()) };
    explain(exchange, &report, &[], as_taker)
}

/// In a followed game, the turn just made, if the question is about it: a bare one after a mistake,
/// or one that names another play of that roll.
fn about_last_play(exchange: &Exchange, question: &WhyQuestion) -> Result<Option<(Report, Vec<Play>)>> {
    let pieces = &question.plays;
    if pieces.is_empty() && (question.mentions_double || question.mentions_take) {
        return Ok(None);
    }
    let Some(followed) = positions::followed(exchange)? else { return Ok(None) };
    if positions::implied(exchange)? != Some(followed.query) {
        return Ok(None);
    }
    let Some((query, made)) = followed.last_play() else { return Ok(None) };
    let Some(report) = analyse::report_quietly(exchange, query)? else { return Ok(None) };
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

fn moves(piece: &WrittenTurn, query: Query) -> Option<WrittenAction> {
    piece.on(query).filter(|action| matches!(action, WrittenAction::Play { moves, .. } if !moves.is_empty()))
}

fn compare(exchange: &mut Exchange, query: Query, pieces: &[WrittenTurn]) -> Result<()> {
    let language = exchange.language();
    let Some(dice) = query.subject.dice.or_else(|| only_roll(query, pieces)) else {
        exchange.refuse(t!(language, "why-needs-dice"));
        return Ok(());
    };
    let rolled = query.with_dice(Some(dice)).with_double_offered(false);
    let Some(report) = analyse::report(exchange, rolled)? else { return Ok(()) };
    let named = |piece: &WrittenTurn| {
        report.named_play(piece).map_err(|misnamed| why::misnamed(language, &report, &piece.quote(), misnamed))
    };
    match pieces.iter().take(2).map(named).collect::<std::result::Result<Vec<_>, Doc>>() {
        Ok(named) => explain(exchange, &report, &named, false)?,
        Err(problem) => exchange.refuse(problem),
    }
    Ok(())
}

/// The one roll with which all the written plays can be made.
fn only_roll(query: Query, pieces: &[WrittenTurn]) -> Option<Dice> {
    let mut rolls = Dice::ALL.to_vec();
    for piece in pieces {
        let WrittenAction::Play { dice, moves, hits } = moves(piece, query)? else { return None };
        let (_, fitting) = query.position()?.find_play(&moves, hits, dice).ok()?;
        rolls.retain(|roll| fitting.contains(roll));
    }
    (rolls.len() == 1).then(|| rolls[0])
}

fn explain(exchange: &mut Exchange, report: &Report, named: &[Play], as_taker: bool) -> Result<()> {
    explain_over(exchange, View::Card, report, named, as_taker)
}

/// Shows the explanation, with a button that leads to `view`.
fn explain_over(exchange: &mut Exchange, view: View, report: &Report, named: &[Play], as_taker: bool) -> Result<()> {
    let language = exchange.language();
    let query = report.query;
    if report.situation().is_none() {
        exchange.refuse(t!(language, "error-needs-board"));
        return Ok(());
    }
    let style = positions::style_of(exchange, query)?;
    let page = why::page(style, report, named, as_taker);
    let page = card::with_warnings(style, &Reading::from(query), page);
    let back = match reviews::open_mistake(exchange)?.filter(|open| open.query == query) {
        Some(open) => open.button,
        None => links::way_back(exchange, view, query),
    };
    let buttons = [back].into_iter().chain(matches::resume_button(exchange)?).collect();
    exchange.show(page, vec![buttons], Some(Receipt::Card(exchange.card(Some(query)))));
    Ok(())
}

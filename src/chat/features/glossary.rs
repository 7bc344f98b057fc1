//! `/glossary`: what a term means. A term's texts are the templates `term-ID` and `term-ID-name`.

use language::glossary::{GlossaryRequest, Term};
use language::{CommandName, Defaults};
use nardy::{Game, HEAD, HOME, Point};
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Callback, CallbackKind, Command, Exchange, Feature, Receipt, Topic, rows};
use crate::render::{Doc, Language, numbering, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Learning), ..Command::new(CommandName::Glossary) }],
    callbacks: &[CallbackKind::of::<Define>()],
    ..Feature::EMPTY
};

/// The terms that the list leaves out for a chat that plays with no cube.
const CUBE_TERMS: &[&str] = &[
    "cube",
    "double",
    "redouble",
    "take",
    "pass",
    "beaver",
    "too-good",
    "take-point",
    "window",
    "market",
    "crawford",
    "jacoby",
    "free-drop",
    "race-rules",
];

/// Shows the term with this id.
#[derive(Serialize, Deserialize)]
struct Define(String);

impl Callback for Define {
    const NAME: &'static str = "term";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        match Term::all().into_iter().find(|term| term.id() == self.0) {
            Some(term) => define(exchange, term),
            None => exchange.refuse(t!(exchange.language(), "stale-button")),
        }
        Ok(())
    }
}

fn name(language: Language, term: Term) -> Doc {
    t!(language, &format!("term-{}-name", term.id()))
}

/// A term's meaning, with the points of long nardy as the chat numbers them. A player's own points in short backgammon
/// have the same numbers in every numbering.
fn meaning(language: Language, defaults: Defaults, term: Term) -> Doc {
    let Defaults { game, numbering, .. } = defaults;
    let range = |low: Point, high: Point| {
        let [first, second] = [low, high].map(|point| numbering.number(game, true, point));
        format!("{}–{}", first.min(second), first.max(second))
    };
    t!(
        language,
        &format!("term-{}", term.id()),
        head = numbering.number(Game::Long, true, HEAD),
        deepest = numbering.number(game, true, 1),
        home = range(1, HOME),
        outfield = range(7, 12),
        numbering = numbering::described(language, numbering.fitting(game), game)
    )
}

pub fn run(exchange: &mut Exchange, request: GlossaryRequest) {
    let language = exchange.language();
    match request {
        GlossaryRequest::Define(term) => define(exchange, term),
        GlossaryRequest::List => list(exchange),
        GlossaryRequest::Number(number) => {
            answer(
                exchange,
                t!(language, "glossary-number", number = number.to_string(), is_point = number <= u16::from(HEAD)),
            );
        }
        GlossaryRequest::Unknown(piece) => answer(exchange, t!(language, "glossary-unknown", piece = piece)),
    }
}

fn list(exchange: &mut Exchange) {
    let language = exchange.language();
    let has_cube = !exchange.settings.hide_cube;
    let terms = Term::all().into_iter().filter(|term| has_cube || !CUBE_TERMS.contains(&term.id()));
    let button = |term: Term| Button::new(name(language, term), Define(term.id().to_owned()));
    exchange.show(t!(language, "glossary"), rows(terms.map(button), 3), Some(Receipt::Card(exchange.card(None))));
}

fn define(exchange: &mut Exchange, term: Term) {
    answer(exchange, meaning(exchange.language(), exchange.defaults(), term));
}

fn answer(exchange: &mut Exchange, text: Doc) {
    let buttons = vec![vec![Button::command(t!(exchange.language(), "key-glossary"), CommandName::Glossary)]];
    exchange.show(text, buttons, Some(Receipt::Card(exchange.card(None))));
}

#[cfg(test)]
mod tests {
    use language::{Context, Intent, understand_exactly};

    use super::*;

    #[test]
    fn every_term_is_found_by_its_label_and_has_two_sentences() {
        for (term, language) in Term::all().into_iter().flat_map(|term| Language::BOTH.map(|it| (term, it))) {
            let question = format!("что такое {}?", name(language, term).plain());
            let understood = understand_exactly(&question, &Context::default());
            assert_eq!(understood.best(), Some(&Intent::Glossary(GlossaryRequest::Define(term))), "{question}");
            let text = meaning(language, Defaults::default(), term).plain();
            assert_eq!(text.matches(". ").count(), 1, "{text}");
        }
    }
}

//! Inline mode: short answers, in text alone, to be posted in any chat.

use language::Reading;

use super::Conversation;
use crate::chat::core::{Context, Event, EventKind};
use crate::chat::services::{analyse, positions};
use crate::render::{Doc, card, cube, plays, race, t};
use crate::store::{PersonId, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Article {
    pub title: String,
    pub description: String,
    pub text: Doc,
    /// A label, and the address of the full analysis.
    pub link: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Articles(Vec<Article>),
    /// The label of a button that leads to the help.
    Hint(String),
}

impl Conversation {
    /// What to offer for a text typed after the bot's name. An empty one means the person's last position.
    pub fn inline(&self, person: PersonId, text: &str, context: Context) -> Result<Offer> {
        let event = Event { person, ..Event::impersonal(person.chat(), context.now, EventKind::Wordless) };
        let exchange = &mut self.exchange(&event, context)?;
        let language = exchange.language();
        let reading = match text.trim() {
            "" => positions::followed(exchange)?.map(|game| Reading::from(game.query)),
            text => language::parse(text, exchange.defaults()).ok(),
        };
        let Some(reading) = reading else { return Ok(Offer::Hint(t!(language, "inline-hint").plain())) };
        let query = reading.query;
        let Some(report) = analyse::report(exchange, query)? else {
            return Ok(Offer::Hint(t!(language, "inline-quizzed").plain()));
        };
        // No event carries an inline query, so the note that it has helped in a match is stored here.
        if !exchange.outcome.notes.is_empty() {
            self.bot.store.write(|db| exchange.outcome.commit(db))?;
        }
        let advice = |assessment| {
            Doc::lines([
                cube::advice(language, &report, assessment, card::as_taker(&reading)),
                cube::chances(language, &report, assessment),
            ])
        };
        let answers = [
            query.position().and(query.subject.dice).map(|_| plays::best(language, &report, 3)),
            Some(race::counts(language, &report)),
            report
                .assessment()
                .map(|assessment| Doc::paragraphs([advice(assessment), race::verdict(language, &report)])),
        ];
        let article = |answer: Doc| {
            let plain = answer.plain();
            let mut lines = plain.lines().map(str::to_owned);
            let answer = card::with_warnings(exchange.style(), &reading, answer.into()).text;
            Article {
                title: lines.next().unwrap_or_default(),
                description: lines.next().unwrap_or_default(),
                text: Doc::paragraphs([t!(language, "inline-query", query = query.to_string()), answer]),
                link: self.bot.link(query).map(|link| (t!(language, "key-open").plain(), link)),
            }
        };
        Ok(Offer::Articles(answers.into_iter().flatten().map(article).collect()))
    }
}

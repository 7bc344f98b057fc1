//! Inline queries. They come with every keystroke, so only each person's latest is answered, and none is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use teloxide::payloads::AnswerInlineQuery;
use teloxide::payloads::setters::*;
use teloxide::types::{
    InlineKeyboardButton, InlineKeyboardMarkup, InlineQuery, InlineQueryResult, InlineQueryResultArticle,
    InlineQueryResultsButton, InlineQueryResultsButtonKind, InputMessageContent, InputMessageContentText, ParseMode,
    UserId,
};

use super::address;
use super::api::Api;
use crate::chat::{Article, Offer};
use crate::render::html;
use crate::runtime::Intake;

/// The pause in typing after which a query is answered.
const PAUSE: Duration = Duration::from_millis(300);
const MAX_PEOPLE: usize = 200;

/// For each person who has a task, their query that has yet to be looked at.
#[derive(Default)]
pub struct InlineDebouncer(Mutex<HashMap<UserId, Option<InlineQuery>>>);

impl InlineDebouncer {
    pub fn offer(self: &Arc<Self>, query: InlineQuery, api: &Arc<Api>, intake: &impl Intake) {
        let person = query.from.id;
        let mut waiting = self.lock();
        let has_room = waiting.len() < MAX_PEOPLE || waiting.contains_key(&person);
        if has_room && waiting.insert(person, Some(query)).is_none() {
            tokio::spawn(self.clone().attend(person, api.clone(), intake.clone()));
        }
    }

    async fn attend(self: Arc<Self>, person: UserId, api: Arc<Api>, intake: impl Intake) {
        while let Some(InlineQuery { id, query, .. }) = self.next(person) {
            tokio::time::sleep(PAUSE).await;
            if matches!(self.lock().get(&person), Some(Some(_))) {
                continue;
            }
            let answer = match intake.suggest(address(person), query).await {
                Some(Offer::Articles(articles)) => {
                    AnswerInlineQuery::new(id, articles.into_iter().enumerate().map(result))
                }
                Some(Offer::Hint(text)) => {
                    let kind = InlineQueryResultsButtonKind::StartParameter("help".to_owned());
                    AnswerInlineQuery::new(id, []).button(InlineQueryResultsButton { text, kind })
                }
                None => continue,
            };
            if let Err(fault) = api.send(&answer.is_personal(true).cache_time(0)).await {
                log::info!("an inline answer did not go: {fault:?}");
            }
        }
    }

    /// Takes a person's waiting query. If they have none, their task is over.
    fn next(&self, person: UserId) -> Option<InlineQuery> {
        let mut waiting = self.lock();
        waiting.get_mut(&person)?.take().or_else(|| waiting.remove(&person).flatten())
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<UserId, Option<InlineQuery>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn result((index, article): (usize, Article)) -> InlineQueryResult {
    let text = InputMessageContentText::new(html::render(&article.text)).parse_mode(ParseMode::Html);
    let result = InlineQueryResultArticle::new(index.to_string(), article.title, InputMessageContent::Text(text));
    let link = article.link.and_then(|(label, url)| Some(InlineKeyboardButton::url(label, url.parse().ok()?)));
    let reply_markup = link.map(|link| InlineKeyboardMarkup::new([[link]]));
    InlineQueryResultArticle { reply_markup, ..result.description(article.description) }.into()
}

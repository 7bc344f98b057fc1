//! Inline queries. They come with every keystroke, so only each person's latest is answered, and none is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::api::Api;
use super::wire::{self, InlineQuery};
use crate::chat::{Article, Offer};
use crate::runtime::Intake;

/// The pause in typing after which a query is answered.
const PAUSE: Duration = Duration::from_millis(300);
const MOST_TYPISTS: usize = 200;

/// For each person who has a task, their query that has yet to be looked at.
#[derive(Default)]
pub struct Typists(Mutex<HashMap<i64, Option<InlineQuery>>>);

impl Typists {
    pub fn offer(self: &Arc<Self>, query: InlineQuery, api: &Arc<Api>, intake: &impl Intake) {
        let person = query.from.id;
        let mut typists = self.lock();
        let has_room = typists.len() < MOST_TYPISTS || typists.contains_key(&person);
        if has_room && typists.insert(person, Some(query)).is_none() {
            tokio::spawn(self.clone().attend(person, api.clone(), intake.clone()));
        }
    }

    async fn attend(self: Arc<Self>, person: i64, api: Arc<Api>, intake: impl Intake) {
        while let Some(InlineQuery { id, query, .. }) = self.next(person) {
            tokio::time::sleep(PAUSE).await;
            if matches!(self.lock().get(&person), Some(Some(_))) {
                continue;
            }
            let mut fields = json!({"inline_query_id": id, "results": [], "is_personal": true, "cache_time": 0});
            match intake.suggest(wire::address(person), query.0).await {
                Some(Offer::Articles(articles)) => {
                    fields["results"] = articles.into_iter().enumerate().map(result).collect()
                }
                Some(Offer::Hint(text)) => fields["button"] = json!({"text": text, "start_parameter": "help"}),
                None => continue,
            }
            if let Err(fault) = api.call::<IgnoredAny>("answerInlineQuery", &fields).await {
                log::info!("an inline answer did not go: {fault:?}");
            }
        }
    }

    /// A person's waiting query. With none, their task is over.
    fn next(&self, person: i64) -> Option<InlineQuery> {
        let mut typists = self.lock();
        typists.get_mut(&person)?.take().or_else(|| typists.remove(&person).flatten())
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<i64, Option<InlineQuery>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn result((index, article): (usize, Article)) -> Value {
    let mut result = json!({
        "type": "article",
        "id": index.to_string(),
        "title": article.title,
        "description": article.description,
        "input_message_content": {"message_text": article.text.markup(), "parse_mode": "HTML"},
    });
    if let Some((label, url)) = article.link {
        result["reply_markup"] = json!({"inline_keyboard": [[{"text": label, "url": url}]]});
    }
    result
}

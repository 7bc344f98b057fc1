//! Inline queries. They come with every keystroke, so only each person's latest is answered, and none is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use engine::Depth;
use teloxide::payloads::setters::*;
use teloxide::requests::{HasPayload, Requester};
use teloxide::types as tg;

use super::Service;
use super::updates::InlineQuery;
use crate::chat::{Article, Offer};
use crate::store::{ChatId, PersonId};

/// The pause in typing after which a query is answered.
const PAUSE: Duration = Duration::from_millis(300);
const MOST_TYPISTS: usize = 200;

/// For each person who has a task, their query that has yet to be looked at.
#[derive(Default)]
pub struct Typists(Mutex<HashMap<PersonId, Option<InlineQuery>>>);

impl Typists {
    fn lock(&self) -> MutexGuard<'_, HashMap<PersonId, Option<InlineQuery>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A person's waiting query. With none, their task is over.
    fn next(&self, person: PersonId) -> Option<InlineQuery> {
        let mut typists = self.lock();
        typists.get_mut(&person)?.take().or_else(|| typists.remove(&person).flatten())
    }
}

impl Service {
    pub(super) fn suggest(self: &Arc<Self>, query: InlineQuery) {
        let (person, mut typists) = (query.person, self.typists.lock());
        let has_room = typists.len() < MOST_TYPISTS || typists.contains_key(&person);
        if has_room && self.club.admits(ChatId(person.0)) && typists.insert(person, Some(query)).is_none() {
            tokio::spawn(self.clone().attend(person));
        }
    }

    async fn attend(self: Arc<Self>, person: PersonId) {
        while let Some(InlineQuery { id, text, .. }) = self.typists.next(person) {
            tokio::time::sleep(PAUSE).await;
            if matches!(self.typists.lock().get(&person), Some(Some(_))) {
                continue;
            }
            let service = self.clone();
            let offer = self.pool.run(true, move |depth| {
                service.conversation.inline(person, &text, service.moment(Depth::Plies(depth.plies()), false))
            });
            let (articles, hint) = match offer.await {
                Some(Ok(Offer::Articles(articles))) => (articles, None),
                Some(Ok(Offer::Hint(text))) => (
                    Vec::new(),
                    Some(tg::InlineQueryResultsButton {
                        text,
                        kind: tg::InlineQueryResultsButtonKind::StartParameter("help".to_owned()),
                    }),
                ),
                _ => (Vec::new(), None),
            };
            let request = self
                .api
                .bot
                .answer_inline_query(id, articles.into_iter().enumerate().map(result))
                .is_personal(true)
                .cache_time(0);
            if let Err(fault) = self.api.call(request.with_payload_mut(|payload| payload.button = hint)).await {
                log::info!("an inline answer did not go: {fault:?}");
            }
        }
    }
}

fn result((index, article): (usize, Article)) -> tg::InlineQueryResult {
    let content = tg::InputMessageContentText::new(article.text.markup()).parse_mode(tg::ParseMode::Html);
    let mut result =
        tg::InlineQueryResultArticle::new(index.to_string(), article.title, tg::InputMessageContent::Text(content))
            .description(article.description);
    let link = article.link.and_then(|(label, url)| Some(tg::InlineKeyboardButton::url(label, url.parse().ok()?)));
    result.reply_markup = link.map(|link| tg::InlineKeyboardMarkup::new([[link]]));
    result.into()
}

//! Which position a request is about, and each person's last one.

use super::{Exchange, Message, Quote, Request};
use crate::notation::{self, Query, Subject};
use crate::quiz::Question;
use crate::store::{Followed, Result};

/// The earlier positions that undo can go back through.
const MOST_UNDONE: usize = 60;

/// Whether two queries are the same but for the roll.
pub fn same_turn(a: Query, b: Query) -> bool {
    Query { dice: None, ..a } == Query { dice: None, ..b }
}

impl Exchange<'_> {
    pub fn followed(&self) -> Result<Option<Followed>> {
        self.read(|db| db.followed(self.event.person))
    }

    pub fn save_followed(&mut self, game: Followed) {
        let person = self.event.person;
        self.change(move |db| db.save_followed(person, &game));
    }

    /// Makes a query the person's last position. Undo goes back through `since` and then to the one before.
    pub fn follow(&mut self, since: Option<Query>, query: Query) -> Result<()> {
        let mut line = self.followed()?.map(|game| [game.earlier, vec![game.query]].concat()).unwrap_or_default();
        for next in since.into_iter().chain([query]) {
            line.pop_if(|last| same_turn(*last, next));
            line.push(next);
        }
        line.pop();
        line.drain(..line.len().saturating_sub(MOST_UNDONE));
        self.save_followed(Followed { query, earlier: line });
        Ok(())
    }

    /// Carries another turn, cube or roll into the person's game, if it stands at the same board.
    pub fn amend_followed(&mut self, query: Query) -> Result<()> {
        let board = |query: Query| (query.position().map(Question::fingerprint_of), query.pips().map(|[a, b]| a + b));
        if let Some(game) = self.followed()?.filter(|game| board(game.query) == board(query)) {
            self.save_followed(Followed { query, ..game });
        }
        Ok(())
    }

    /// The position in the message that this one replies to.
    pub fn quoted(&self) -> Result<Option<Query>> {
        let (chat, quote) = (self.event.chat, self.event.message().and_then(|message| message.reply_to.as_ref()));
        match quote {
            None => Ok(None),
            Some(&Quote { id, text: None }) => self.read(|db| match db.card_query(chat, id)? {
                None => Ok(db.poll_question(chat, id)?.map(|question| question.query)),
                found => Ok(found),
            }),
            Some(Quote { id, text: Some(text) }) => {
                let message = Message { id: *id, text: text.clone(), edited: false, reply_to: None };
                let text = match Request::of(&message, chat, &self.bot.name) {
                    Some(Request::Command(_, text) | Request::Text(text)) => text,
                    _ => message.text,
                };
                Ok(notation::parse(&text, self.defaults()).ok().map(|reading| reading.query))
            }
        }
    }

    /// The position in the answer that an edited message's new one replaces.
    pub fn replaced(&self) -> Result<Option<Query>> {
        self.replaces.map_or(Ok(None), |old| self.read(|db| db.card_query(self.event.chat, old.id)))
    }

    /// What a request with no position of its own is about.
    pub fn implied(&self) -> Result<Option<Query>> {
        match self.quoted()? {
            None => Ok(self.followed()?.map(|game| game.query)),
            quoted => Ok(quoted),
        }
    }

    /// Whether an answer about a query would give away a quiz that is open in this chat.
    pub fn is_quizzed(&self, query: Query) -> Result<bool> {
        let gives_away = |question: &Question| {
            let mut boards = [Some(question.query), question.after].into_iter().flatten().filter_map(Query::position);
            boards.any(|board| match query.subject {
                Subject::Board(position) => position == board || position == board.flipped(),
                Subject::OneSide(_, side) => board.sides().contains(&side),
                Subject::Pips(..) => false,
            })
        };
        self.read(|db| {
            let drill = if self.in_group() { None } else { db.trainee(self.event.person)?.open };
            let in_poll = db.open_quizzes(self.event.chat)?.iter().any(|quiz| gives_away(&quiz.question));
            Ok(in_poll || drill.is_some_and(|(question, _)| gives_away(&question)))
        })
    }
}

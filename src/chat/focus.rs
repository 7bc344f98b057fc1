//! What a person is in the middle of in a chat.
//!
//! Whatever the bot shows with a card takes the focus. A reply to one of the bot's messages brings back the focus that
//! the message had. Otherwise a focus lapses after [`LIFETIME`].

use jiff::SignedDuration;

use super::{Exchange, Quote, Reply};
use crate::notation::Query;
use crate::store::{Activity, Card, Result, StoredFocus};

pub const LIFETIME: SignedDuration = SignedDuration::from_hours(24);

impl Exchange<'_> {
    /// Finds the focus that the event arrives in.
    pub(super) fn load_focus(&mut self) -> Result<()> {
        let chat = self.event.chat;
        let person = self.event.person;
        let quote = self.event.message().and_then(|message| message.reply_to.as_ref());
        let activity = match quote {
            Some(&Quote { id, text: None, .. }) => self.read(|db| db.card_activity(chat, id))?,
            _ => None,
        };
        let quoted = StoredFocus { activity: activity.unwrap_or_default(), query: self.quoted()? };
        if quoted != StoredFocus::default() {
            self.focus = Some(quoted);
            self.focus_on(quoted.activity, quoted.query);
        } else if let Some((focus, at)) = self.read(|db| db.focus(chat, person))? {
            self.focus = (self.now.duration_since(at) < LIFETIME).then_some(focus);
        }
        Ok(())
    }

    /// Whether the event has arrived in this activity, at this position.
    pub fn is_focused_on(&self, activity: Activity, query: Option<Query>) -> bool {
        self.focus == Some(StoredFocus { activity, query })
    }

    /// Sets the focus that the person's next message will arrive in.
    pub fn focus_on(&mut self, activity: Activity, query: Option<Query>) {
        let chat = self.event.chat;
        let person = self.event.person;
        let now = self.now;
        if !person.is_anonymous() {
            let focus = StoredFocus { activity, query };
            self.note_aside(move |db| db.save_focus(chat, person, focus, now));
        }
    }

    /// The activity that a new card about a position belongs to. A question about the board in focus does not lead
    /// away from it, except that an exercise is over once its solution has been shown.
    pub(super) fn activity_at(&self, query: Option<Query>) -> Activity {
        match self.focus {
            Some(focus) if query.is_some() && focus.query == query && focus.activity != Activity::Exercise => {
                focus.activity
            }
            _ => Activity::Position,
        }
    }

    /// Gives the focus to a card that is about to be shown. A card that shows nothing leaves it where it is, and so
    /// does a position that is redrawn for an edited message.
    pub(super) fn focus_on_card(&mut self, Card { activity, query, .. }: Card, reply: &Reply) {
        let is_redrawn = matches!(reply, Reply::Edit { .. }) && self.event.message().is_some_and(|it| it.edited);
        if activity != Activity::Position || query.is_some() && !is_redrawn {
            self.focus_on(activity, query);
        }
    }
}

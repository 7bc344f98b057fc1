//! Simpler forms of a reply, for when it cannot go as it is.

use super::Conversation;
use crate::chat::core::{Asker, Outgoing, Post, Receipt, Reply};
use crate::chat::services::voting;
use crate::render::{Doc, t};

impl Conversation {
    /// What to try once the platform has refused a reply, if anything.
    pub fn after_refusal(&self, outgoing: Outgoing) -> Option<Outgoing> {
        if outgoing.is_progress {
            return None;
        }
        let reply = match (&outgoing.reply, outgoing.receipt) {
            // With nothing but words that tell of a job, an edit is not worth a message of its own.
            (Reply::Edit { post, .. }, None) if post.picture.is_none() && post.buttons.is_empty() => return None,
            (Reply::Edit { post, .. }, _) => Reply::Send { post: post.clone(), reply_to: None },
            (Reply::Poll { question, options, .. }, Some(Receipt::Poll(quiz))) => {
                voting::on_buttons(quiz, question, options)
            }
            _ => return self.without_upload(&outgoing),
        };
        Some(Outgoing { reply, ..outgoing })
    }

    /// A reply that has a picture, with a diagram and the position's notation in its place.
    pub fn without_picture(&self, outgoing: &Outgoing) -> Option<Outgoing> {
        let (post, reply_to) = match &outgoing.reply {
            Reply::Send { post, reply_to } => (post, *reply_to),
            // The message's old picture would contradict its new words.
            Reply::Edit { post, .. } => (post, None),
            _ => return None,
        };
        let picture = post.picture.as_ref()?;
        // A diagram needs a monospaced font, but a crooked one is better than nothing where there is no notation.
        let has_diagram = !picture.text.is_empty() && (self.capabilities().monospace || picture.notation.is_empty());
        let diagram = if has_diagram { Doc::monospaced(&picture.text) } else { Doc::default() };
        let post = Post {
            text: Doc::paragraphs([diagram, Doc::text(&picture.notation), post.text.clone()]),
            picture: None,
            buttons: post.buttons.clone(),
        };
        (!post.text.is_empty()).then(|| outgoing.with(Reply::Send { post, reply_to }))
    }

    /// A reply that has a picture or a file, as text alone.
    pub fn without_upload(&self, outgoing: &Outgoing) -> Option<Outgoing> {
        let Reply::File { caption, if_unsent, .. } = &outgoing.reply else { return self.without_picture(outgoing) };
        let post = Post { text: Doc::paragraphs([caption.clone(), if_unsent.clone()]), ..Post::default() };
        Some(outgoing.with(Reply::Send { post, reply_to: None }))
    }
}

impl Asker {
    /// What a group is told in place of a file that it could not have opened.
    pub fn note_on_file(self, file: &Outgoing, is_sent: bool) -> Outgoing {
        let post = Post { text: t!(self.language, "file-in-private", is_sent = is_sent), ..Post::default() };
        file.with(Reply::Send { post, reply_to: None })
    }
}

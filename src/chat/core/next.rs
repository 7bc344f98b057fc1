//! How a feature has another one go on without importing it.

use language::{CommandName, Intent};

use super::Attachment;
use crate::game::MatchId;

/// What a handler leaves to the router. Most handlers have nothing to leave and return `()`, which is [`Self::Done`].
#[must_use]
pub enum Next {
    Done,
    /// The intent does not apply as things stand, so the next best reading of the message should be tried.
    Declined,
    /// Performs this intent, with all the checks that a typed one gets.
    Intent(Box<Intent>),
    /// Performs a command with this text after its name.
    Command(CommandName, String),
    /// Reads this clean text, and performs what it asks for.
    Text(String),
    /// Reviews one of the person's matches, and opens the review at its summary or at its worst mistake.
    ReviewMatch {
        id: MatchId,
        at_mistakes: bool,
    },
    /// Reads the pictures of the message, with this caption.
    ReadPictures {
        caption: String,
    },
    /// Reads files that were accepted as something else and have turned out to be pictures.
    ReadFilesAsPictures(Vec<Attachment>),
}

impl Next {
    pub fn done_if(applies: bool) -> Self {
        if applies { Self::Done } else { Self::Declined }
    }
}

impl From<()> for Next {
    fn from((): ()) -> Self {
        Self::Done
    }
}

impl From<Intent> for Next {
    fn from(intent: Intent) -> Self {
        Self::Intent(Box::new(intent))
    }
}

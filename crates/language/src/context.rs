//! All that a message is read against.

use super::quiz::Kind;
use super::{Defaults, Query};

/// What is known about a message besides its text. The default is a first message in a private chat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Context {
    pub defaults: Defaults,
    pub focus: Focus,
    /// The position that the message replies to, or else the person's last.
    pub last: Option<Query>,
    /// The `last` position is from a picture, so its colours are those of a real board.
    pub is_from_picture: bool,
    /// The board of the person's match against the bot, if they have one, whether or not it is in focus.
    pub match_board: Option<Query>,
    /// The defaults of the club that the person runs, which hold for the positions that they queue.
    pub club_defaults: Option<Defaults>,
    pub audience: Audience,
    /// The labels of the buttons under the bot's latest message. `None` where a message may be about an earlier one.
    pub labels: Option<Vec<String>>,
    pub attachment: Option<Attached>,
}

/// Where the picture or the file is that a message may be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attached {
    Here,
    /// It is in the message that this one replies to.
    InQuote,
}

/// Who a message is written to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Private,
    /// A message in a group that names the bot or gives a command.
    Group,
    /// A reply to the bot in a group. Members talk to each other that way too, so only a plain request gets an intent.
    GroupReply,
}

/// What the person is in the middle of, with what is needed to read their next message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// Nothing is waiting for an answer, so a message is about [`Context::last`] or stands alone.
    #[default]
    Position,
    /// A match against the bot, which may have paused to ask for the lead in pips.
    Match { asks_lead: bool },
    /// An open question of `/train`, with its position and the number of its options.
    Drill { kind: Kind, query: Query, options: usize },
    /// The exercise of a lesson, which asks for a cube decision or else for a number.
    Exercise { asks_cube: bool },
    /// The exercise of a lesson or of a rule, which asks for a play in this position.
    PlayExercise(Query),
    /// A page of a review. Its summary may be asking which of the two players the person is.
    Review { names: [String; 2], is_summary: bool, asks_player: bool },
    /// The question whether the last roll has drawn a game, once this query's roll has borne off.
    LastRoll(Query),
}

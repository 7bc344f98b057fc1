//! The boundary between the runtime and a messenger.

use std::net::SocketAddr;
use std::time::Duration;

use jiff::Timestamp;

use crate::chat::{Attachment, Delivered, EventKind, Offer, OutcomeKind, Outgoing, Profile, Rate};
use crate::store::{Address, MessageId, Venue};

/// A messenger: its wire format and nothing else. Each call is one try; the runtime stores, orders, paces and retries.
pub trait Platform: Send + Sync + 'static {
    /// The name that the platform's addresses are stored under, so it never changes.
    fn name(&self) -> &str;

    /// How fast the platform takes messages, or `None` where sends need no pacing.
    fn rates(&self) -> Option<SendRates>;

    /// Finds out who the bot is here, and what it can do.
    fn connect(&self) -> impl Future<Output = Result<Profile, Fault>> + Send;

    /// Hands what happens to `intake`, for as long as anything can.
    fn receive(&self, intake: impl Intake) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Sends a reply. Some, such as closing a poll, leave no message.
    fn deliver(&self, request: SendRequest) -> impl Future<Output = Result<Option<Delivered>, Fault>> + Send;

    /// Stops a button's spinner, with a note for the person who pressed it.
    fn answer_press(&self, press: &str, toast: Option<&str>) -> impl Future<Output = Result<(), Fault>> + Send;

    /// An attachment's bytes. Reading stops with [`Fault::TooLarge`] once there are more than `limit`.
    fn fetch(&self, attachment: &Attachment, limit: u64) -> impl Future<Output = Result<Vec<u8>, Fault>> + Send;

    fn is_admin(&self, chat: &Address, person: &Address) -> impl Future<Output = Result<bool, Fault>> + Send;

    /// Tells how an event was answered, before its replies are delivered. Only `pipbot chat --json` shows this.
    fn note_outcome(&self, _: OutcomeKind) {}
}

/// The runtime, as a platform that is receiving sees it.
pub trait Intake: Clone + Send + Sync + 'static {
    /// Returns once the updates are safely stored, so that they may be confirmed.
    fn take(&self, updates: Vec<Update>) -> impl Future<Output = ()> + Send;

    /// How far the updates had been read, for a platform that does not keep track of that. A backup has none.
    fn bookmark(&self) -> impl Future<Output = Option<String>> + Send;

    fn set_bookmark(&self, bookmark: String) -> impl Future<Output = ()> + Send;

    /// Says that all which waited at start-up has been taken. No quiz opens or closes before that.
    fn caught_up(&self);

    /// Waits until all that is due has been answered and delivered.
    fn settle(&self, jobs: Jobs) -> impl Future<Output = ()> + Send;

    /// What to offer somebody who is typing a query outside the bot's chat. `None` if they are not served.
    fn suggest(&self, person: Address, text: String) -> impl Future<Output = Option<Offer>> + Send;
}

/// Whether [`Intake::settle`] waits for slow work too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jobs {
    Finished,
    LeftRunning,
}

#[derive(Clone, Copy, Debug)]
pub struct SendRates {
    pub in_all: Rate,
    pub in_a_chat: Rate,
    pub in_a_group: Rate,
}

#[derive(Clone, Debug)]
pub struct Update {
    /// A number that stays the same whenever this update is repeated, across upgrades too. It is `None` where nothing is
    /// ever repeated.
    pub key: Option<i64>,
    pub content: UpdateKind,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every update is an event, so a box would save no memory")]
pub enum UpdateKind {
    Event(IncomingEvent),
    Vote {
        poll: String,
        voter: Address,
        name: String,
        username: Option<String>,
        option: u8,
    },
    /// What one of the bot's polls asks. It tells which quiz a poll is when the answer to its sending was lost.
    Poll {
        poll: String,
        question: String,
        options: Vec<String>,
    },
    /// The bot has been blocked or removed.
    Removed(Address),
    /// A group goes on under another address.
    Moved {
        from: Address,
        to: Address,
    },
}

/// An event whose chat and person still have the platform's ids.
#[derive(Clone, Debug)]
pub struct IncomingEvent {
    pub chat: Address,
    /// `None` in private, and where the platform tells nothing of a group.
    pub venue: Option<Box<Venue>>,
    pub topic: Option<i32>,
    pub thread: Option<MessageId>,
    pub sender: Option<Address>,
    pub name: String,
    /// What follows `@` where the members of a group name the sender.
    pub username: Option<String>,
    /// In a group, the person whose message this one replies to.
    pub replied_to: Option<Box<Author>>,
    pub at: Timestamp,
    pub kind: EventKind,
}

/// The writer of a message, as a platform knows them.
#[derive(Clone, Debug)]
pub struct Author {
    pub address: Address,
    pub name: String,
}

impl IncomingEvent {
    pub fn is_in_channel(&self) -> bool {
        self.venue.as_ref().is_some_and(|venue| venue.is_channel)
    }
}

/// A reply on its way out.
#[derive(Clone, Copy, Debug)]
pub struct SendRequest<'a> {
    /// The reply's number. It stays the same at every try, across restarts too, and is never used for another reply.
    pub serial: i64,
    /// When the reply was queued. A new or restored database counts its serials over again, but at other times.
    pub since: Timestamp,
    pub chat: &'a Address,
    pub outgoing: &'a Outgoing,
    /// The reply's picture, if it has one and the platform shows pictures.
    pub png: Option<&'a [u8]>,
}

/// Why a call has failed, in the terms that decide what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Too many calls: try again after this long.
    Wait(Duration),
    /// A broken connection or a failing server: worth another try.
    Unreachable(String),
    /// No answer in the time allowed: worth another try.
    Hung,
    BadToken,
    /// Another program takes this bot's updates.
    Conflict,
    /// The bot is blocked or removed, or the chat no longer exists.
    Gone,
    /// The group goes on under this address.
    Moved(Address),
    /// An edit that changes nothing.
    Unchanged,
    /// The topic is closed or deleted.
    NoTopic,
    TooLarge,
    /// The chat's members could not open a file that was sent there.
    FilesHidden,
    /// The call will never work in this form.
    Refused(String),
}

/// Why the bot cannot go on.
#[derive(Debug)]
pub enum Failure {
    Platform(Fault),
    Listen(SocketAddr, std::io::Error),
    Input(std::io::Error),
    Threads(String),
}

impl Failure {
    /// Whether the trouble may pass with no help, so that trying again is worth it.
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Platform(Fault::BadToken))
    }
}

//! What every layer above is made of: events and replies, the [`Exchange`] that gathers an answer, and what a feature
//! declares. Nothing here knows of any particular feature.

mod bot;
pub mod callback;
mod capabilities;
mod event;
mod exchange;
mod feature;
pub mod focus;
mod job;
mod next;
mod randomness;
mod rate;
mod reply;
mod request;
pub mod screens;
mod stored;
mod unread;
mod view;
mod watchers;

pub use bot::{AppAddress, Bot, Context};
pub use callback::{Callback, CallbackKind};
pub use capabilities::{Capabilities, Profile};
pub use event::{Attachment, AttachmentKind, DuelNotice, Event, EventKind, Message, Quote, SentMessage};
pub use exchange::Exchange;
pub use feature::{Access, Command, Feature, Offered, Topic, Viewed};
pub use job::{
    AnyJob, AnyValue, Cancelled, FetchedFile, Job, JobKind, JobLimits, MAX_TOTAL_BYTES, Progress, Slot, Step,
    StepResult, Task,
};
pub use next::Next;
pub use randomness::Randomness;
pub use rate::{Rate, RateLimiter};
pub use reply::{Asker, Button, Delivered, Keyboard, Outcome, OutcomeKind, Outgoing, Post, Receipt, Reply, rows};
pub use request::Request;
pub use view::{Change, MAX_PLAYS, Open, Show, View};
pub use watchers::Watch;

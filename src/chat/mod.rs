//! The conversation: an event in, replies and changes out. It knows no platform.
//!
//! It has four layers, and each imports only from those before it. `tests/it/layers.rs` holds them to that.
//!
//! | Layer | Its job |
//! | --- | --- |
//! | `core` | events, replies, and the `Exchange` that gathers an answer |
//! | `services` | what several features share, such as the way to the engine |
//! | `features` | one module for each thing that a person can ask for; none imports another |
//! | `router` | who may do what, and which feature answers |

#![allow(refining_impl_trait, reason = "a handler returns `()` or `Next`, whichever it needs")]

mod core;
mod features;
mod router;
mod services;

pub use self::core::{
    AnyValue, AppAddress, Attachment, AttachmentKind, Button, Cancelled, Capabilities, Context, Delivered, Event,
    EventKind, Keyboard, MAX_TOTAL_BYTES, Message, Outcome, OutcomeKind, Outgoing, Post, Profile, Progress, Quote,
    Randomness, Rate, RateLimiter, Receipt, Reply, SentMessage, Slot, Step,
};
pub use self::features::app::{AppAnswer, AppCall, AppError};
pub use self::features::help::Menu;
pub use self::router::{Article, Conversation, Offer};
pub use self::services::jobs::{PendingJob, Stop};
#[cfg(feature = "internals")]
pub use self::{core::DuelNotice, core::callback, router::callback_names};

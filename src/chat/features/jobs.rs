//! The keys that any feature's message may get: one that cancels a job, and those that lead to further keys.

use crate::chat::pending::Cancel;
use crate::chat::screens::Screen;
use crate::chat::{ButtonKind, Feature};

pub const FEATURE: Feature =
    Feature { buttons: &[ButtonKind::of::<Cancel>(), ButtonKind::of::<Screen>()], ..Feature::EMPTY };

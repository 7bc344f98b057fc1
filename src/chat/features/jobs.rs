//! The keys that any feature's message may get: one that cancels a job, and those that lead to further keys.

use crate::chat::core::screens::Screen;
use crate::chat::core::{ButtonKind, Feature};
use crate::chat::services::jobs::Cancel;

pub const FEATURE: Feature =
    Feature { buttons: &[ButtonKind::of::<Cancel>(), ButtonKind::of::<Screen>()], ..Feature::EMPTY };

//! The buttons that any feature's message may get: one that cancels a job, and those that lead to further buttons.

use crate::chat::core::screens::Screen;
use crate::chat::core::{CallbackKind, Feature};
use crate::chat::services::jobs::Cancel;

pub const FEATURE: Feature =
    Feature { callbacks: &[CallbackKind::of::<Cancel>(), CallbackKind::of::<Screen>()], ..Feature::EMPTY };

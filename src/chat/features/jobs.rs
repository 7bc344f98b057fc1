//! The key that cancels any job.

use crate::chat::pending::Cancel;
use crate::chat::{ButtonKind, Feature};

pub const FEATURE: Feature = Feature { buttons: &[ButtonKind::of::<Cancel>()], ..Feature::EMPTY };

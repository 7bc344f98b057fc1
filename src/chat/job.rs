//! What a feature declares for slow work. A job is stored, so it outlives a restart, and runs on a thread of its own.

use std::any::Any;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Attachment, Exchange, Keys, Rate};
use crate::render::{Html, Language};
use crate::store::Result;

/// A kind of slow work, and what one piece of it is about. It waits as JSON, which is part of the stored format.
/// [`Exchange::start`] starts one, and the feature lists it as a [`JobKind`].
pub trait Job: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Unique among the jobs, and stored.
    const KIND: &'static str;
    const LIMITS: JobLimits;
    /// It is mostly done in a moment, so its progress line comes only if it takes over a second.
    const IS_BRIEF: bool = false;

    type Output: Send + 'static;

    /// The words of its progress line.
    fn label(&self, language: Language) -> Html;

    /// What is fetched into [`Task::files`] before the work.
    fn attachments(&self) -> &[Attachment] {
        &[]
    }

    /// The keys that its line is left with if no result takes the line's place.
    fn way_back(&self, _: Language) -> Keys {
        Keys::new()
    }

    /// The slow part, which has no effects: after a restart it is done again.
    fn work(&self, task: &mut Task) -> std::result::Result<Self::Output, Cancelled>;

    /// Answers the event that asked for the job. The first page shown takes the place of the progress line.
    fn finish(self, output: Self::Output, exchange: &mut Exchange) -> Result<()>;
}

#[derive(Clone, Copy, Debug)]
pub struct JobLimits {
    /// Waiting or under way.
    pub per_person: u32,
    pub in_all: u32,
    /// For one person.
    pub rate: Rate,
    /// In bytes, for each attachment.
    pub largest_file: u64,
}

/// Nobody wants the result any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Takes the per cent done.
pub type Progress<'a> = &'a mut dyn FnMut(u8) -> std::result::Result<(), Cancelled>;

/// What a job has while it works.
pub struct Task<'a> {
    /// The bytes of [`Job::attachments`], in order.
    pub files: Vec<Vec<u8>>,
    pub(super) progress: Progress<'a>,
}

impl Task<'_> {
    /// Call it many times a second: this is where the job gives way to people's questions, and where it is stopped.
    pub fn report(&mut self, done: usize, total: usize) -> std::result::Result<(), Cancelled> {
        (self.progress)((100 * done / total.max(1)).min(99) as u8)
    }
}

/// A [`Job`] type, as a feature lists it.
pub struct JobKind {
    pub name: &'static str,
    pub limits: JobLimits,
    pub is_brief: bool,
    /// `None` if the JSON is not of this kind.
    pub read: fn(&str) -> Option<Box<dyn AnyJob>>,
}

impl JobKind {
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::KIND,
            limits: J::LIMITS,
            is_brief: J::IS_BRIEF,
            read: |json| Some(Box::new(serde_json::from_str::<J>(json).ok()?)),
        }
    }
}

/// The [`Job::Output`] of a job of any kind.
pub type AnyOutput = Box<dyn Any + Send>;

/// A [`Job`] of any kind.
pub trait AnyJob: Send + Sync {
    fn label(&self, language: Language) -> Html;
    fn attachments(&self) -> &[Attachment];
    fn way_back(&self, language: Language) -> Keys;
    fn work(&self, task: &mut Task) -> std::result::Result<AnyOutput, Cancelled>;
    fn finish(self: Box<Self>, output: AnyOutput, exchange: &mut Exchange) -> Result<()>;
}

impl<J: Job> AnyJob for J {
    fn label(&self, language: Language) -> Html {
        Job::label(self, language)
    }

    fn attachments(&self) -> &[Attachment] {
        Job::attachments(self)
    }

    fn way_back(&self, language: Language) -> Keys {
        Job::way_back(self, language)
    }

    fn work(&self, task: &mut Task) -> std::result::Result<AnyOutput, Cancelled> {
        Ok(Box::new(Job::work(self, task)?))
    }

    fn finish(self: Box<Self>, output: AnyOutput, exchange: &mut Exchange) -> Result<()> {
        Job::finish(*self, *output.downcast().expect("a job gets its own output"), exchange)
    }
}

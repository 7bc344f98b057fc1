//! What a feature declares for slow work. A job is stored, so it outlives a restart, and runs on a thread of its own.

use std::any::Any;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Attachment, Exchange, Feature, Keyboard, Next, Rate};
use crate::picture_reader::PictureReader;
use crate::render::{Doc, Language};
use crate::store::Result;

/// The most that the files of one job may come to.
pub const MAX_TOTAL_BYTES: u64 = 64 << 20;

/// A kind of slow work, and what one piece of it is about. It waits as JSON, so it needs a form in its feature's
/// `stored.rs` and a golden file. `services::jobs::start` starts one, and the feature lists it as a [`JobKind`].
pub trait Job: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Unique among the jobs, and stored.
    const KIND: &'static str;
    const LIMITS: JobLimits;
    /// It is mostly done in a moment, so its progress line comes only if it takes over a second.
    const IS_BRIEF: bool = false;
    /// Nobody has asked for it, so it has no progress line, and cannot be cancelled.
    const IS_SILENT: bool = false;
    /// Where its steps wait for their turn.
    const SLOT: Slot = Slot::OfKind(Self::KIND);

    /// What it has read and worked out so far. It is not stored: after a restart the job begins again.
    type State: Default + Send + 'static;
    type Output: Send + 'static;

    /// The words of its progress line.
    fn label(&self, language: Language) -> Doc;

    /// The files that are fetched and passed to [`Self::read_file`], one at a time, before the work.
    fn attachments(&self) -> &[Attachment] {
        &[]
    }

    /// The buttons that its line is left with if no result takes the line's place.
    fn way_back(&self, _: Language) -> Keyboard {
        Keyboard::new()
    }

    /// Takes from a file all that the work needs, since the bytes are dropped afterwards.
    fn read_file(&self, _: &mut Self::State, _: FetchedFile) {}

    /// One step of the slow part, which has no effects. Other people's jobs have their turn between two steps.
    fn work(&self, state: Self::State, task: &mut Task) -> StepResult<Self::State, Self::Output>;

    /// Answers the event that asked for the job. The first page shown takes the place of the progress line.
    fn finish(self, output: Self::Output, exchange: &mut Exchange) -> Result<impl Into<Next>>;
}

/// One of a job's attachments, in memory.
#[derive(Clone, Copy)]
pub struct FetchedFile<'a> {
    pub attachment: &'a Attachment,
    pub bytes: &'a [u8],
    pub picture_reader: &'a PictureReader,
}

#[derive(Clone, Copy, Debug)]
pub struct JobLimits {
    /// Waiting or under way.
    pub per_person: u32,
    /// Waiting or under way on one platform.
    pub in_all: u32,
    /// For one person.
    pub rate: Rate,
    /// In bytes, for each attachment.
    pub largest_file: u64,
    /// How long one step may take, not counting its pauses for questions.
    pub step_time: Duration,
}

/// One step at a time runs in each slot, whatever the platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// For steps that may take a hundred megabytes, as reading any file does. Each must be over in a few seconds.
    Memory,
    /// A kind's own slot, so that a short job never waits for a long one of another kind.
    OfKind(&'static str),
}

pub enum Step<State, Output> {
    Again(State),
    Done(Output),
}

pub type StepResult<State, Output> = std::result::Result<Step<State, Output>, Cancelled>;

/// Nobody wants the result any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Takes the per cent done.
pub type Progress<'a> = &'a mut dyn FnMut(u8) -> std::result::Result<(), Cancelled>;

/// What a job has while it works.
pub struct Task<'a> {
    pub(in crate::chat) progress: Progress<'a>,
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
    pub is_silent: bool,
    pub slot: Slot,
    /// `None` if the JSON is not of this kind.
    pub read: fn(&str) -> Option<Box<dyn AnyJob>>,
    #[cfg(test)]
    pub assert_golden: fn(&str),
}

impl JobKind {
    pub fn among(features: &'static [Feature], name: &str) -> Option<&'static Self> {
        features.iter().flat_map(|feature| feature.jobs).find(|kind| kind.name == name)
    }

    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::KIND,
            limits: J::LIMITS,
            is_brief: J::IS_BRIEF,
            is_silent: J::IS_SILENT,
            slot: J::SLOT,
            read: |json| Some(Box::new(serde_json::from_str::<J>(json).ok()?)),
            #[cfg(test)]
            assert_golden: crate::stored::assert_golden::<J>,
        }
    }
}

/// The [`Job::State`] or the [`Job::Output`] of a job of any kind.
pub type AnyValue = Box<dyn Any + Send>;

/// A [`Job`] of any kind.
pub trait AnyJob: Send + Sync {
    fn label(&self, language: Language) -> Doc;
    fn attachments(&self) -> &[Attachment];
    fn way_back(&self, language: Language) -> Keyboard;
    fn new_state(&self) -> AnyValue;
    fn read_file(&self, state: &mut AnyValue, file: FetchedFile);
    fn work(&self, state: AnyValue, task: &mut Task) -> StepResult<AnyValue, AnyValue>;
    fn finish(self: Box<Self>, output: AnyValue, exchange: &mut Exchange) -> Result<Next>;
}

impl<J: Job> AnyJob for J {
    fn label(&self, language: Language) -> Doc {
        Job::label(self, language)
    }

    fn attachments(&self) -> &[Attachment] {
        Job::attachments(self)
    }

    fn way_back(&self, language: Language) -> Keyboard {
        Job::way_back(self, language)
    }

    fn new_state(&self) -> AnyValue {
        Box::new(J::State::default())
    }

    fn read_file(&self, state: &mut AnyValue, file: FetchedFile) {
        Job::read_file(self, state.downcast_mut().expect("a job gets its own state"), file);
    }

    fn work(&self, state: AnyValue, task: &mut Task) -> StepResult<AnyValue, AnyValue> {
        Ok(match Job::work(self, *state.downcast().expect("a job gets its own state"), task)? {
            Step::Again(state) => Step::Again(Box::new(state)),
            Step::Done(output) => Step::Done(Box::new(output)),
        })
    }

    fn finish(self: Box<Self>, output: AnyValue, exchange: &mut Exchange) -> Result<Next> {
        Job::finish(*self, *output.downcast().expect("a job gets its own output"), exchange).map(Into::into)
    }
}

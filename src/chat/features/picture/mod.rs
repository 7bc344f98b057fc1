//! A photo or a screenshot of a board.

mod buttons;
mod question;
mod stored;
mod terms;

use std::time::Duration;

use language::{CommandName, leading_command};
use vision::Recognition;

use self::question::Asked;
use crate::chat::core::{
    Attachment, AttachmentKind, CallbackKind, Cancelled, Exchange, Feature, FetchedFile, Job, JobKind, JobLimits, Next,
    Rate, Step, StepResult, Task, View,
};
use crate::chat::services::cards::{self, Extras};
use crate::chat::services::{analyse, jobs, positions};
use crate::render::{Doc, Language, seen, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    callbacks: &[
        CallbackKind::of::<buttons::Seat>(),
        CallbackKind::of::<buttons::Layouts>(),
        CallbackKind::of::<terms::Terms>(),
    ],
    jobs: &[JobKind::of::<See>()],
    card_buttons: Some(buttons::offer),
    ..Feature::EMPTY
};

/// Reads the first of some pictures, and then starts a job for the rest: an album is answered in order, and only one
/// of its files is in memory at a time.
struct See {
    pictures: Vec<Attachment>,
    command: Option<String>,
    caption: String,
}

/// Starts on the pictures of a message, or of the one that it replies to.
pub fn receive(exchange: &mut Exchange, command: Option<CommandName>, caption: &str) -> Result<()> {
    let (pictures, too_large): (Vec<_>, Vec<_>) = (exchange.attachments().iter())
        .filter(|file| file.kind == AttachmentKind::Picture)
        .cloned()
        .partition(|file| file.size <= Some(vision::LARGEST_FILE));
    for _ in too_large {
        exchange.refuse(seen::problem(exchange.language(), vision::Error::LargeFile).1);
    }
    if pictures.is_empty() { Ok(()) } else { jobs::start(exchange, See::new(pictures, command, caption)) }
}

/// Goes on with files that have been accepted as something else, and have turned out to be pictures.
pub fn take_over(
    exchange: &mut Exchange,
    pictures: Vec<Attachment>,
    command: Option<CommandName>,
    caption: &str,
) -> Result<()> {
    jobs::continue_with(exchange, See::new(pictures, command, caption))
}

impl See {
    fn new(pictures: Vec<Attachment>, command: Option<CommandName>, caption: &str) -> Self {
        let command = command.filter(|command| command.only_shows()).map(|command| command.as_str().to_owned());
        Self { pictures, command, caption: caption.to_owned() }
    }

    fn answer(&self, recognition: &Recognition, exchange: &mut Exchange) -> Result<Next> {
        let language = exchange.language();
        let last = positions::followed(exchange)?.and_then(|followed| followed.seen);
        let Some(mut asked) = Asked::new(recognition, &self.caption, exchange.defaults(), last.as_ref()) else {
            exchange.refuse(seen::problem(language, vision::Error::NoBoard).1);
            return Ok(Next::Done);
        };
        // A word such as «почему» is a command too, and a command's own text may be all that the caption has.
        let command = match self.command.as_deref().and_then(CommandName::named) {
            Some(command) => Some((command, if asked.is_caption_read { "" } else { self.caption.as_str() })),
            None => {
                leading_command(&self.caption).filter(|(command, _)| command.only_shows() && !asked.is_caption_read)
            }
        };
        let is_unread = !asked.is_caption_read && command.is_none();
        if command.is_none_or(|(command, _)| command != CommandName::Cube) {
            asked.add_roll(recognition);
        }
        let Asked { seen, mut reading, .. } = asked;
        // The lead tells of missing checkers.
        reading.warnings.retain(|warning| !matches!(warning, language::Warning::MissingCheckers(..)));
        if !analyse::admit(exchange, reading.query)? {
            return Ok(Next::Done);
        }
        let is_remembered = last.is_some_and(|last| last.is_like(&seen) && last.mine == seen.mine);
        let lead = seen::lead(language, &seen, reading.query, recognition.is_sure(), is_remembered);
        let unread = is_unread.then(|| t!(language, "seen-caption-unread", caption = language::quote(&self.caption)));
        exchange.preface = Doc::lines([lead, unread.unwrap_or_default()]);
        positions::follow_seen(exchange, reading.query, seen)?;
        match command {
            Some((command, arguments)) => Ok(Next::Command(command, arguments.to_owned())),
            None => cards::show(exchange, View::asked(&reading), &reading, Extras::default()).map(|_| Next::Done),
        }
    }
}

impl Job for See {
    const KIND: &'static str = "picture";
    const LIMITS: JobLimits = JobLimits {
        per_person: 5,
        in_all: 50,
        rate: Rate::new(20, 10_000),
        largest_file: vision::LARGEST_FILE,
        step_time: Duration::from_mins(1),
    };
    const IS_BRIEF: bool = true;

    type State = Option<Self::Output>;
    type Output = std::result::Result<Recognition, vision::Error>;

    fn label(&self, language: Language) -> Doc {
        t!(language, "seen-label")
    }

    fn attachments(&self) -> &[Attachment] {
        self.pictures.get(..1).unwrap_or_default()
    }

    fn read_file(&self, state: &mut Self::State, file: FetchedFile) {
        *state = Some(file.picture_reader.read(file.bytes));
    }

    fn work(&self, state: Self::State, _: &mut Task) -> StepResult<Self::State, Self::Output> {
        state.map(Step::Done).ok_or(Cancelled)
    }

    fn finish(mut self, output: Self::Output, exchange: &mut Exchange) -> Result<Next> {
        let next = match output {
            Ok(recognition) => self.answer(&recognition, exchange)?,
            Err(error) => {
                exchange.refuse(seen::problem(exchange.language(), error).1);
                Next::Done
            }
        };
        self.pictures.remove(0);
        if !self.pictures.is_empty() {
            // The progress line is this picture's, whose answer may be still to come.
            let line = exchange.replaces.take();
            jobs::continue_with(exchange, self)?;
            exchange.replaces = line;
        }
        Ok(next)
    }
}

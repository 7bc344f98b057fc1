//! The page to keep. A long session's has thousands of boards, so it is written as a job.

use std::time::Duration;

use language::Numbering;
use nardy::Player;

use crate::chat::core::{Exchange, Job, JobLimits, Rate, Slot, Step, StepResult, Task};
use crate::render::review::{View, page, summary};
use crate::render::{Doc, Language, Style, t};
use crate::review::Review;
use crate::store::Result;

/// The job that writes a review's page.
pub struct Writing {
    pub(super) review: Review,
    /// The player whom the page is for, by [`Player::index`].
    pub(super) reader: Option<usize>,
    pub(super) language: Language,
    pub(super) home_left: bool,
    pub(super) numbering: Numbering,
    /// The start of the links that open a turn in the bot.
    pub(super) link_prefix: Option<String>,
}

impl Writing {
    pub fn new(view: View, link_prefix: Option<&str>) -> Self {
        let Style { language, home_left, numbering, .. } = view.style;
        let link_prefix = link_prefix.map(str::to_owned);
        Self {
            review: view.review.clone(),
            reader: view.reader.map(Player::index),
            language,
            home_left,
            numbering,
            link_prefix,
        }
    }

    fn view(&self) -> View<'_> {
        let style =
            Style { language: self.language, home_left: self.home_left, numbering: self.numbering, ..Style::default() };
        View { style, review: &self.review, reader: self.reader.and_then(|index| Player::BOTH.get(index).copied()) }
    }
}

impl Job for Writing {
    const KIND: &'static str = "review_page";
    const LIMITS: JobLimits = JobLimits {
        per_person: 2,
        in_all: 20,
        rate: Rate::new(5, 60_000),
        largest_file: 0,
        step_time: Duration::from_mins(1),
    };
    const IS_BRIEF: bool = true;
    const SLOT: Slot = Slot::Memory;

    type State = ();
    type Output = String;

    fn label(&self, language: Language) -> Doc {
        t!(language, "review-page-label")
    }

    fn work(&self, (): (), _: &mut Task) -> StepResult<(), String> {
        Ok(Step::Done(page::html(self.view(), self.link_prefix.as_deref())))
    }

    fn finish(self, html: String, exchange: &mut Exchange) -> Result<()> {
        let view = self.view();
        let caption = Doc::lines([summary::title(view), t!(self.language, "review-page-caption")]);
        exchange.send_file(&view.file_name("html"), html, caption);
        Ok(())
    }
}

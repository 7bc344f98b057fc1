//! What the runtime asks of the conversation about a job: its progress line, and its answer.

use super::{Conversation, routes};
use crate::chat::core::{AnyValue, Context, Outcome, Outgoing, Receipt, Reply};
use crate::chat::features;
use crate::chat::services::jobs::{self, PendingJob, Stop};
use crate::render::{Doc, t};
use crate::store::{Result, StoredJob};

impl PendingJob {
    /// Reads a stored job. `None` if it is of no known kind, or damaged.
    pub fn read(stored: StoredJob) -> Option<Self> {
        Self::among(features::ALL, stored)
    }
}

impl Conversation {
    /// What shows that a job is so far along.
    pub fn progress(&self, pending: &PendingJob, percent: u8, context: Context) -> Result<Vec<Outgoing>> {
        let exchange = &mut self.exchange(&pending.event, context)?;
        if !pending.kind.is_silent && (pending.line.is_none() || self.capabilities().edits) {
            jobs::write_progress(exchange, pending.id, &*pending.job, pending.line, percent);
        }
        let passing = |reply| Outgoing { urgent: false, is_progress: true, ..reply };
        Ok(exchange.outcome.replies.drain(..).map(passing).collect())
    }

    /// The answer to the event that asked for a job.
    pub fn finish(
        &self,
        pending: PendingJob,
        ending: std::result::Result<AnyValue, Stop>,
        context: Context,
    ) -> Result<Outcome> {
        let PendingJob { kind, event, job, line, .. } = pending;
        let exchange = &mut self.exchange(&event, context)?;
        let language = exchange.language();
        let way_back = job.way_back(language);
        let output = match ending {
            Ok(output) => output,
            Err(stop) => {
                let text = match stop {
                    Stop::Cancelled => t!(language, "job-cancelled"),
                    Stop::TooLarge => jobs::too_large(exchange, kind.limits.largest_file),
                    Stop::TooLargeTogether => jobs::too_large_together(exchange),
                    Stop::TimedOut => t!(language, "job-timed-out"),
                    Stop::NotFetched => t!(language, "file-not-fetched"),
                    Stop::Failed => t!(language, "apology"),
                };
                // When a card is edited to show something else, a reply to it still refers to the card's position.
                let is_card = line.is_some_and(|line| line.has_picture);
                let receipt = (!is_card).then(|| Receipt::Card(exchange.card(None)));
                jobs::write_line(exchange, line, text, way_back, receipt);
                return Ok(std::mem::take(&mut exchange.outcome));
            }
        };
        exchange.replaces = line;
        let next = job.finish(output, exchange)?;
        routes::go_on(exchange, next)?;
        // The press was answered long ago.
        if let Some(toast) = exchange.outcome.toast.take() {
            exchange.say(Doc::text(&toast));
        }
        let replaces_line = |reply: &Outgoing| matches!(reply.reply, Reply::Edit { on, .. } if Some(on) == line);
        // A job that follows on, with nothing said meanwhile, takes the line over.
        let is_handed_on = exchange.outcome.starts_job && exchange.outcome.replies.is_empty();
        let is_replaced = is_handed_on || exchange.outcome.replies.iter().any(replaces_line);
        if line.is_some() && self.capabilities().edits && !is_replaced {
            jobs::write_line(exchange, line, t!(language, "job-done"), way_back, None);
            exchange.outcome.replies.rotate_right(1);
        }
        Ok(std::mem::take(&mut exchange.outcome))
    }
}

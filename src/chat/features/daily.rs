//! `/daily`: a chat's own schedule of quizzes.

use language::CommandName;
use language::schedule::ScheduleRequest;

use crate::chat::core::{Access, Callback, CallbackKind, Command, Exchange, Feature, Topic};
use crate::chat::services::schedule::{self, Daily, Panel};
use crate::render::Doc;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        help: Some(Topic::Learning),
        access: Access::AdminWithArguments,
        ..Command::new(CommandName::Daily)
    }],
    callbacks: &[CallbackKind::of::<Daily>()],
    ..Feature::EMPTY
};

impl Callback for Daily {
    const NAME: &'static str = "daily";
    const ACCESS: Access = Access::Admin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        schedule::adjust(exchange, &here(exchange), self)
    }
}

pub fn run(exchange: &mut Exchange, request: ScheduleRequest) -> Result<()> {
    schedule::typed(exchange, &here(exchange), request)
}

fn here(exchange: &Exchange) -> Panel {
    let data = |_, change: Daily| change.data();
    Panel { chat: exchange.event.chat, command: "daily", heading: Doc::default(), data, back: None }
}

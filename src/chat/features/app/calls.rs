//! What the page may ask, how that can fail, and which function answers it.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::playing::{ActRequest, MatchName, StartRequest};
use super::position::{Position, Source};
use super::wire::Choice;
use super::{exploring, playing, reviewing};
use crate::chat::core::{Exchange, Next, Watch};
use crate::render::Doc;
use crate::store::{self, ChatId, ReviewId};

/// A call, by its name.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AppCall {
    Home {},
    Match { id: MatchName, after: Option<u16> },
    Act(ActRequest),
    Start(StartRequest),
    Advice { id: MatchName },
    Dice { id: MatchName },
    Position(Source),
    Analyse(Source),
    Try { position: Position, choice: Choice },
    Send(Source),
    Reviews {},
    Review { id: ReviewId },
    Turn { id: ReviewId, index: usize },
}

pub enum AppAnswer {
    Json(Box<RawValue>),
    /// Once the changes are stored, the answer is that of another call.
    SeeOther(AppCall),
    /// The change that the call waits for has not come. The call is to be asked again after a change in the
    /// person's chat or the opponent's.
    Unchanged {
        opponent: Option<ChatId>,
        /// It is to be kept for as long as the page waits.
        watch: Arc<Watch>,
        /// What to answer if the wait is over first.
        at_timeout: AppCall,
    },
}

/// Why a call gets no answer. Nothing has been changed. A text is a sentence for the person.
#[derive(Debug)]
pub enum AppError {
    BadRequest,
    Unauthorized,
    Withheld(String),
    NotFound(String),
    /// The match has moved on since the page saw it, and now stands so.
    Stale(Option<Box<RawValue>>),
    TooLarge,
    Refused(String),
    /// The person may call again after this long.
    TooMany(Duration),
    /// The bot is starting, stopping or overloaded, so the same call may work later.
    Unavailable,
    /// A bug has spoilt the call, and would do so again.
    Failed,
    Database(store::Error),
}

pub type Result<T> = std::result::Result<T, AppError>;

impl From<store::Error> for AppError {
    fn from(error: store::Error) -> Self {
        Self::Database(error)
    }
}

pub fn refused(why: Doc) -> AppError {
    AppError::Refused(why.plain())
}

pub fn to_json(answer: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(answer).expect("an answer has only strings for keys")
}

/// Answers a call, and says what the router has to do for it in the person's chat.
pub fn answer(exchange: &mut Exchange, call: &AppCall) -> Result<(AppAnswer, Next)> {
    let json = match call {
        AppCall::Match { id, after } => return Ok((playing::watch(exchange, *id, *after)?, Next::Done)),
        AppCall::Act(request) => return playing::act(exchange, request),
        AppCall::Start(request) => return Ok((playing::start(exchange, request)?, Next::Done)),
        AppCall::Send(source) => {
            let next = exploring::send(exchange, source)?;
            return Ok((AppAnswer::Json(to_json(&serde_json::Map::new())), next));
        }
        AppCall::Home {} => to_json(&playing::home(exchange)?),
        AppCall::Advice { id } => to_json(&playing::advice(exchange, *id)?),
        AppCall::Dice { id } => to_json(&playing::dice(exchange, *id)?),
        AppCall::Position(source) => to_json(&exploring::open(exchange, source)?),
        AppCall::Analyse(source) => to_json(&exploring::analyse(exchange, source)?),
        AppCall::Try { position, choice } => to_json(&exploring::try_choice(exchange, position, choice)?),
        AppCall::Reviews {} => to_json(&reviewing::list(exchange)?),
        AppCall::Review { id } => to_json(&reviewing::review(exchange, *id)?),
        AppCall::Turn { id, index } => to_json(&reviewing::turn(exchange, *id, *index)?),
    };
    Ok((AppAnswer::Json(json), Next::Done))
}

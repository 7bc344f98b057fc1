//! What the page may ask, how that can fail, and which function answers it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::position::{Position, Source};
use super::wire::Choice;
use super::{exploring, reviewing};
use crate::chat::core::{Exchange, Next};
use crate::render::Doc;
use crate::store::{self, ReviewId};

/// A call, by its name.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AppCall {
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
    /// The change that the call waits for has not come. The call is asked again after each change in the person's chat,
    /// which hears of an opponent's move too.
    Unchanged {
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
    Unavailable,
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
        AppCall::Send(source) => {
            let next = exploring::send(exchange, source)?;
            return Ok((AppAnswer::Json(to_json(&serde_json::Map::new())), next));
        }
        AppCall::Position(source) => to_json(&exploring::open(exchange, source)?),
        AppCall::Analyse(source) => to_json(&exploring::analyse(exchange, source)?),
        AppCall::Try { position, choice } => to_json(&exploring::try_choice(exchange, position, choice)?),
        AppCall::Reviews {} => to_json(&reviewing::list(exchange)?),
        AppCall::Review { id } => to_json(&reviewing::review(exchange, *id)?),
        AppCall::Turn { id, index } => to_json(&reviewing::turn(exchange, *id, *index)?),
    };
    Ok((AppAnswer::Json(json), Next::Done))
}

//! The small parts that the app's answers are made of: texts, moves and choices.

use engine::{BLUNDER, ERROR};
use language::Query;
use nardy::{Play, Point, Refusal, State};
use serde::{Deserialize, Serialize};

use crate::game::{Entry, moves_of};
use crate::render::Language;
use crate::render::doc::{Doc, Part, SpanStyle};
use crate::render::review::turn;

/// Paragraphs of spans and tables. They carry no markup, so nobody's name can be taken for any.
#[derive(Serialize)]
pub struct Text(Vec<Vec<TextPart>>);

#[derive(Serialize)]
#[serde(untagged)]
enum TextPart {
    Span {
        text: String,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        bold: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        italic: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        code: bool,
    },
    Table {
        table: Vec<Vec<String>>,
    },
}

impl Text {
    /// Leaves out each paragraph that holds `secret`.
    pub fn without(mut self, secret: &str) -> Self {
        let tells = |part: &TextPart| matches!(part, TextPart::Span { text, .. } if text.contains(secret));
        self.0.retain(|parts| !parts.iter().any(tells));
        self
    }
}

impl From<Doc> for Text {
    fn from(doc: Doc) -> Self {
        let part = |part: &Part| match part {
            Part::Table(table) => TextPart::Table { table: table.rows.clone() },
            Part::Diagram(text) => TextPart::Span { text: text.clone(), bold: false, italic: false, code: true },
            &Part::Span { ref text, style: SpanStyle { bold, italic, code, .. } } => {
                TextPart::Span { text: text.clone(), bold, italic, code }
            }
        };
        Self(doc.parts().iter().map(|parts| parts.iter().map(part).collect()).collect())
    }
}

/// One die's move, in the mover's own numbering.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Move {
    pub from: Point,
    pub to: Point,
    pub hit: bool,
}

impl Move {
    /// The moves of a play. Of two that land on a blot's point, the first is the one that hits.
    pub fn all_of(play: &Play) -> Vec<Self> {
        let mut moves: Vec<Self> = Vec::new();
        for &nardy::Move { from, to } in play.moves() {
            let hit = play.hits().contains(to) && moves.iter().all(|earlier| earlier.to != to);
            moves.push(Self { from, to, hit });
        }
        moves
    }
}

/// A choice as the page sends it, before the rules have been applied to it.
#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Choice {
    Play { moves: Vec<[Point; 2]> },
    Roll,
    Double,
    Take,
    Pass,
    Beaver,
}

impl Choice {
    /// Finds a play among the legal ones. Any other choice is checked when it is made.
    pub fn in_state(&self, state: State) -> Result<engine::Choice, Refusal> {
        Ok(match self {
            Self::Play { moves } => {
                let dice = state.dice().ok_or(Refusal::RollFirst)?;
                let entered = Entry::new(state.position(), dice, &moves_of(moves)).and_then(|entry| entry.play());
                let pass = || state.plays().into_iter().find(|play| play.moves().is_empty() && moves.is_empty());
                engine::Choice::Play(entered.or_else(pass).ok_or(Refusal::IllegalPlay)?)
            }
            Self::Roll => engine::Choice::NoDouble,
            Self::Double => engine::Choice::Double,
            Self::Take => engine::Choice::Take,
            Self::Pass => engine::Choice::Pass,
            Self::Beaver => engine::Choice::Beaver,
        })
    }
}

/// The page's word for a choice.
pub fn kind_of(choice: engine::Choice) -> &'static str {
    if choice == engine::Choice::NoDouble { "roll" } else { turn::choice_name(choice) }
}

/// The moves of a choice. A cube action has none.
pub fn moves_in(choice: engine::Choice) -> Vec<Move> {
    if let engine::Choice::Play(play) = choice { Move::all_of(&play) } else { Vec::new() }
}

#[derive(Serialize)]
pub struct NamedChoice {
    kind: &'static str,
    name: String,
    moves: Vec<Move>,
}

impl NamedChoice {
    pub fn of(language: Language, query: Query, choice: engine::Choice) -> Self {
        Self { kind: kind_of(choice), name: turn::choice(language, query, choice).plain(), moves: moves_in(choice) }
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Fine,
    Error,
    Blunder,
}

impl Grade {
    pub fn of(loss: f32) -> Self {
        match loss {
            BLUNDER.. => Self::Blunder,
            ERROR.. => Self::Error,
            ..=0.0 => Self::Best,
            _ => Self::Fine,
        }
    }
}

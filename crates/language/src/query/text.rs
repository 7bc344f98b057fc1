//! A query's canonical text.

use std::fmt::{self, Write};

use nardy::{BAR, Cube, Doubling, Game, Owner, Point, Position, Rules, Side, Stakes, Who};

use super::{Checkers, Query, Subject};
use crate::keyword::Keyword;
use crate::{Numbering, Reading};

impl Query {
    /// The text that reads back as this query in a chat of either game that has these `defaults`.
    pub fn text_under(self, defaults: crate::Defaults) -> String {
        let Rules { doubling, finish } = self.subject.rules;
        let usual = defaults.rules.fitting(self.game(), self.subject.stakes);
        let is_doubted = |reading: Reading| !reading.other_numberings().is_empty();
        let may_be_misread = || crate::parse(&self.to_string(), defaults).is_ok_and(is_doubted);
        let is_own = self.viewpoint.numbering == Numbering::Own;
        let unsaid = [
            (self.game() == Game::Short, Keyword::Short),
            (is_own && (defaults.numbering != Numbering::Own || may_be_misread()), Keyword::OwnNumbering),
            (usual.doubling == Doubling::Off && doubling == Doubling::Usual, Keyword::WithCube),
            (usual.doubling == Doubling::Beavers && doubling == Doubling::Usual, Keyword::NoBeavers),
            (usual.finish.koks && !finish.koks, Keyword::NoKoks),
            (usual.finish.last_roll.is_some() && finish.last_roll.is_none(), Keyword::NoDraws),
        ];
        let needed = unsaid.into_iter().filter(|&(is_needed, _)| is_needed);
        needed.fold(self.to_string(), |text, (_, word)| format!("{text} {word}"))
    }
}

/// A side in canonical form, in its own numbering.
pub fn side_text(side: Side) -> String {
    numbered_text(side, |point| point)
}

pub(crate) fn numbered_text(side: Side, number: impl Fn(Point) -> Point) -> String {
    let mut text = String::new();
    for (point, count) in side.stacks() {
        let _ = if point == BAR { write!(text, " {}", Keyword::Bar) } else { write!(text, " {}", number(point)) };
        if count > 1 {
            let _ = write!(text, ":{count}");
        }
    }
    if text.is_empty() { "-".to_owned() } else { text.split_off(1) }
}

/// A match's score in canonical form, with the writer's points first.
pub(crate) fn score_text([mine, theirs]: [u32; 2], length: u32) -> String {
    format!("{} {mine}-{theirs} {} {length}", Keyword::Score, Keyword::UpTo)
}

/// Two sides that could be taken for bare pip counts get their counts spelt out.
fn unmistakable(texts: [String; 2]) -> [String; 2] {
    match texts.each_ref().map(|text| text.parse::<u8>()) {
        [Ok(a), Ok(b)] if a.max(b) > 6 => texts.map(|text| text + ":1"),
        _ => texts,
    }
}

/// The two sides in canonical form.
pub fn position_text(position: Position) -> String {
    unmistakable(position.sides().map(side_text)).join(" / ")
}

/// Text that reads back as the same query when the game is short and each side has its own numbering by default.
impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mine, theirs] = match self.subject.checkers {
            Checkers::Board(position) => {
                let text = |who: Who| numbered_text(position.sides()[who.index()], |point| self.number(who, point));
                unmistakable(self.viewpoint.writer.first(Who::BOTH).map(text))
            }
            Checkers::Pips(_, pips) => self.viewpoint.writer.first(pips).map(|pips| pips.to_string()),
            Checkers::OneSide(_, side) => [numbered_text(side, |point| self.number(Who::Mover, point)), String::new()],
        };
        match self.subject.checkers {
            Checkers::OneSide(_, side) if side.checkers() == 2 && side.made().0 == 0 && side.on(BAR) == 0 => {
                write!(f, "{mine}:1")
            }
            Checkers::OneSide(..) => write!(f, "{mine}"),
            Checkers::Board(_) if self.viewpoint.numbering == Numbering::SharedFromOpponent => {
                write!(f, "{}: {theirs} {}: {mine}", Keyword::Opponent, Keyword::Me)
            }
            Checkers::Board(_) | Checkers::Pips(..) => write!(f, "{mine} / {theirs}"),
        }?;
        let mut option = |wanted: bool, text: &dyn fmt::Display| if wanted { write!(f, " {text}") } else { Ok(()) };
        option(self.viewpoint.dark, &Keyword::Dark)?;
        option(self.game() == Game::Long, &Keyword::Long)?;
        let numbering = self.viewpoint.numbering.fitting(self.game());
        option(numbering != Numbering::Own, &numbering.keyword())?;
        match (self.viewpoint.writer, self.subject.doubled) {
            (Who::Other, true) => option(true, &Keyword::TheyDoubled),
            (Who::Mover, true) => option(true, &Keyword::IDoubled),
            (writer, false) => option(writer == Who::Other, &Keyword::TheirTurn),
        }?;
        if let Some(dice) = self.subject.dice {
            option(true, &format_args!("{} {dice}", Keyword::Dice))?;
        }
        let Subject { cube, stakes, .. } = self.seen_by_writer().subject;
        let owner = match cube.owner() {
            Owner::Center => Keyword::Centred,
            Owner::Mine => Keyword::Mine,
            Owner::Theirs => Keyword::Theirs,
        };
        option(cube != Cube::CENTERED, &format_args!("{} {} {owner}", Keyword::Cube, cube.value()))?;
        match stakes {
            Stakes::Money { jacoby } => option(jacoby, &Keyword::Jacoby),
            Stakes::Match(score) => {
                option(true, &score_text(score.points(), score.length()))?;
                option(score.is_crawford(), &Keyword::Crawford)
            }
        }?;
        option(!self.has_cube(), &if self.is_cube_at_limit() { Keyword::NoRedouble } else { Keyword::NoCube })?;
        option(self.subject.rules.doubling == Doubling::Beavers, &Keyword::Beavers)?;
        option(self.subject.rules.finish.koks, &Keyword::Koks)?;
        let Some(starter) = self.starter() else { return Ok(()) };
        option(true, &Keyword::Draws)?;
        let name = if starter == self.viewpoint.writer { Keyword::Me } else { Keyword::Opponent };
        option(self.evident_starter().is_none(), &format_args!("{} {name}", Keyword::Began))
    }
}

//! A query's canonical text.

use std::fmt::{self, Write};

use nardy::{BAR, Cube, Doubling, Game, Owner, Point, Position, Rules, Side, Stakes, Who};

use super::{Checkers, Query};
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
            (self.game() == Game::Short, " короткие"),
            (is_own && (defaults.numbering != Numbering::Own || may_be_misread()), " своя"),
            (usual.doubling == Doubling::Off && doubling == Doubling::Usual, " с кубом"),
            (usual.doubling == Doubling::Beavers && doubling == Doubling::Usual, " без бивера"),
            (usual.finish.koks && !finish.koks, " без кокса"),
            (usual.finish.last_roll.is_some() && finish.last_roll.is_none(), " без ничьей"),
        ];
        unsaid.into_iter().filter(|&(is_needed, _)| is_needed).fold(self.to_string(), |text, (_, word)| text + word)
    }
}

/// A side in canonical form, in its own numbering.
pub fn side_text(side: Side) -> String {
    numbered_text(side, |point| point)
}

pub(crate) fn numbered_text(side: Side, number: impl Fn(Point) -> Point) -> String {
    let mut text = String::new();
    for (point, count) in side.stacks() {
        let _ = if point == BAR { write!(text, " бар") } else { write!(text, " {}", number(point)) };
        if count > 1 {
            let _ = write!(text, ":{count}");
        }
    }
    if text.is_empty() { "-".to_owned() } else { text.split_off(1) }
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
            _ if self.viewpoint.numbering == Numbering::SharedFromOpponent => write!(f, "соперник: {theirs} я: {mine}"),
            _ => write!(f, "{mine} / {theirs}"),
        }?;
        let mut option = |wanted: bool, text: fmt::Arguments| if wanted { write!(f, " {text}") } else { Ok(()) };
        option(self.viewpoint.dark, format_args!("я чёрными"))?;
        option(self.game() == Game::Long, format_args!("длинные"))?;
        let numbering = self.viewpoint.numbering.fitting(self.game());
        option(numbering != Numbering::Own, format_args!("{}", numbering.keyword()))?;
        match (self.viewpoint.writer, self.subject.doubled) {
            (Who::Other, true) => option(true, format_args!("мне дали куб")),
            (Who::Mover, true) => option(true, format_args!("я удвоил")),
            (writer, false) => option(writer == Who::Other, format_args!("ход соперника")),
        }?;
        self.subject.dice.map_or(Ok(()), |dice| option(true, format_args!("зары {dice}")))?;
        let seen = self.seen_by_writer();
        let owner = match seen.subject.cube.owner() {
            Owner::Center => "в центре",
            Owner::Mine => "мой",
            Owner::Theirs => "чужой",
        };
        option(seen.subject.cube != Cube::CENTERED, format_args!("куб {} {owner}", seen.subject.cube.value()))?;
        match seen.subject.stakes {
            Stakes::Money { jacoby } => option(jacoby, format_args!("якоби")),
            Stakes::Match(score) => {
                let [mine, theirs] = score.points();
                option(true, format_args!("счёт {mine}-{theirs} до {}", score.length()))?;
                option(score.is_crawford(), format_args!("кроуфорд"))
            }
        }?;
        option(!self.has_cube(), format_args!("без {}", if self.is_cube_at_limit() { "редабла" } else { "куба" }))?;
        option(self.subject.rules.doubling == Doubling::Beavers, format_args!("бивер"))?;
        option(self.subject.rules.finish.koks, format_args!("с коксом"))?;
        let Some(starter) = self.starter() else { return Ok(()) };
        option(true, format_args!("с ничьей"))?;
        let name = if starter == self.viewpoint.writer { "я" } else { "соперник" };
        option(self.evident_starter().is_none(), format_args!("начинал {name}"))
    }
}

//! A position and everything about it, and its canonical text.

use std::fmt::{self, Write};

use nardy::{BAR, CHECKERS, Cube, Dice, Doubling, Game, Owner, Point, Position, Rules, Side, Situation, Stakes, Who};

use super::Numbering;

/// What a query is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// The checkers alone: the house rules are the query's.
    Board(Position),
    OneSide(Game, Side),
    /// Bare counts, the side on roll first.
    Pips(Game, [u32; 2]),
}

/// Everything is as the side on roll sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    pub subject: Subject,
    pub cube: Cube,
    pub stakes: Stakes,
    pub rules: Rules,
    pub dice: Option<Dice>,
    /// Whose point of view the reply keeps.
    pub writer: Who,
    /// Whether the writer has the dark checkers.
    pub dark: bool,
    /// How the points are numbered in texts and on the picture. It is set by [`Self::numbered`].
    pub numbering: Numbering,
    /// The side on roll has doubled, and the other has yet to answer.
    pub doubled: bool,
}

/// What a reply should lead with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Pips,
    Double,
    Take,
    Play,
    Count,
    /// Of a win or of a gammon.
    Chances,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A position of short backgammon is answered as typed, but this reading in the other numbering is likelier.
    CheckNumbering(Query),
    /// A position of long nardy may as well be one of these, in other numberings. The likeliest is first.
    WhichNumbering(Vec<Query>),
    /// The position is illegal in the numbering that was expected, and has been read in the query's.
    Renumbered,
    MissingCheckers(Who, u8),
    /// An XGID does not say who is on roll.
    NoTurn,
    /// A diagram has a score, and does not say whether it is of a match.
    NoLength,
    /// A piece of a diagram that has a number in it and was not understood.
    Unread(String),
    /// The pip counts beside a diagram are not those of its checkers. Each pair has the side on roll first.
    PipsDiffer {
        written: [u32; 2],
        drawn: [u32; 2],
    },
    /// The Crawford game has a turned cube, or both sides one point from the end.
    OddCrawford,
    /// Only the learned reader has understood the text, so the person should check how it was read.
    FromWords,
}

/// A text, understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub query: Query,
    pub question: Option<Question>,
    pub warnings: Vec<Warning>,
}

impl Reading {
    /// The other positions that the text may as well be, in other numberings. The chat asks before it answers.
    pub fn other_numberings(&self) -> &[Query] {
        let found = self.warnings.iter().find_map(|warning| match warning {
            Warning::WhichNumbering(others) => Some(&others[..]),
            _ => None,
        });
        found.unwrap_or_default()
    }

    pub(super) fn with_board_warnings(mut self) -> Self {
        let sides = self.query.position().map(Position::sides).into_iter().flatten().zip(Who::BOTH);
        let short = sides.filter(|(side, _)| side.checkers() < CHECKERS && !side.is_home());
        self.warnings.extend(short.map(|(side, who)| Warning::MissingCheckers(who, side.checkers())));
        self
    }

    pub(super) fn with_term_warnings(mut self) -> Self {
        let crawford = self.query.stakes.score().filter(|score| score.is_crawford());
        let is_odd = crawford
            .is_some_and(|score| self.query.cube != Cube::CENTERED || score.away() == [1, 1] && score.length() > 1);
        self.warnings.extend(is_odd.then_some(Warning::OddCrawford));
        self
    }
}

impl From<Query> for Reading {
    fn from(query: Query) -> Self {
        Self { query, question: None, warnings: Vec::new() }
    }
}

impl From<Situation> for Query {
    fn from(situation: Situation) -> Self {
        let Situation { position, cube, stakes, .. } = situation;
        Self { cube, stakes, rules: situation.rules(), ..Self::about(Subject::Board(position.plain())) }
    }
}

impl Query {
    /// Money play, the writer on roll.
    pub fn about(subject: Subject) -> Self {
        let (cube, stakes) = (Cube::CENTERED, Stakes::MONEY);
        Self {
            subject,
            cube,
            stakes,
            rules: Rules::default(),
            dice: None,
            writer: Who::Mover,
            dark: false,
            numbering: Numbering::Own,
            doubled: false,
        }
    }

    pub fn game(self) -> Game {
        match self.subject {
            Subject::Board(position) => position.game(),
            Subject::OneSide(game, _) | Subject::Pips(game, _) => game,
        }
    }

    pub fn position(self) -> Option<Position> {
        if let Subject::Board(position) = self.subject { Some(position) } else { None }
    }

    pub fn situation(self) -> Option<Situation> {
        self.position().map(|position| self.situation_on(position))
    }

    /// Its cube, stakes and rules on a board that stands in for its own.
    pub fn situation_on(self, position: Position) -> Situation {
        Situation { cube: self.cube, stakes: self.stakes, ..Situation::money(position) }.under(self.rules)
    }

    /// Both counts, the side on roll first.
    pub fn pips(self) -> Option<[u32; 2]> {
        match self.subject {
            Subject::Board(position) => Some(position.pips()),
            Subject::Pips(_, pips) => Some(pips),
            Subject::OneSide(..) => None,
        }
    }

    /// Whether the board, if there is one, would get no warning of a typo.
    pub(super) fn has_sound_board(self) -> bool {
        Reading::from(self).with_board_warnings().warnings.is_empty()
    }

    /// Whether the rules let the side on roll offer the cube.
    pub fn may_double(self) -> bool {
        self.has_cube() && self.cube.owner() != Owner::Theirs && !self.stakes.is_crawford()
    }

    /// This board and writer with the other side about to roll.
    pub fn turn_passed(self) -> Self {
        let subject = match self.subject {
            Subject::Board(position) => Subject::Board(position.flipped()),
            Subject::Pips(game, [mover, other]) => Subject::Pips(game, [other, mover]),
            Subject::OneSide(..) => return self,
        };
        Self {
            subject,
            cube: self.cube.flipped(),
            stakes: self.stakes.flipped(),
            // Whoever makes the first move has no last roll.
            rules: if self.is_opening() { self.rules } else { self.rules.flipped() },
            dice: None,
            writer: self.writer.flipped(),
            dark: self.dark,
            numbering: self.numbering,
            doubled: false,
        }
    }

    /// Bare counts once their roll is played in full, unless that ends the race.
    pub fn after_roll(self) -> Option<Self> {
        let Subject::Pips(game, [mover, other]) = self.subject else { return None };
        let left = mover.checked_sub(self.dice?.pips().into()).filter(|&left| left > 0)?;
        Some(Self { subject: Subject::Pips(game, [left, other]), dice: None, ..self }.turn_passed())
    }

    pub fn is_opening(self) -> bool {
        self.position() == Some(Position::start(self.game()))
    }

    /// This query with the writer on roll.
    pub fn seen_by_writer(self) -> Self {
        if self.writer == Who::Mover { self } else { self.turn_passed() }
    }

    /// The text that reads back as this query in a chat of either game that has these `defaults`.
    pub fn text_under(self, defaults: super::Defaults) -> String {
        let Rules { doubling, finish } = self.rules;
        let usual = defaults.rules.fitting(self.game(), self.stakes);
        let is_doubted = |reading: Reading| !reading.other_numberings().is_empty();
        let may_be_misread = || super::parse(&self.to_string(), defaults).is_ok_and(is_doubted);
        let is_own = self.numbering == Numbering::Own;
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

    /// This query in a person's numbering, or in the one that stands for it in this game. Bare counts have no points.
    pub fn numbered(self, numbering: Numbering) -> Self {
        let has_points = !matches!(self.subject, Subject::Pips(..));
        Self { numbering: if has_points { numbering.fitting(self.game()) } else { Numbering::Own }, ..self }
    }

    /// The number by which this query calls a point of `who`'s.
    pub fn number(self, who: Who, point: Point) -> Point {
        self.numbering.number(self.game(), who == self.writer, point)
    }

    /// The inverse of [`Self::number`], for a number up to 25.
    pub fn point(self, who: Who, number: Point) -> Point {
        self.number(who, number)
    }
}

/// A side in canonical form, in its own numbering.
pub fn side_text(side: Side) -> String {
    numbered_text(side, |point| point)
}

pub(super) fn numbered_text(side: Side, number: impl Fn(Point) -> Point) -> String {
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
        let [mine, theirs] = match self.subject {
            Subject::Board(position) => {
                let text = |who: Who| numbered_text(position.sides()[who.index()], |point| self.number(who, point));
                unmistakable(self.writer.first(Who::BOTH).map(text))
            }
            Subject::Pips(_, pips) => self.writer.first(pips).map(|pips| pips.to_string()),
            Subject::OneSide(_, side) => [numbered_text(side, |point| self.number(Who::Mover, point)), String::new()],
        };
        match self.subject {
            Subject::OneSide(_, side) if side.checkers() == 2 && side.made().0 == 0 && side.on(BAR) == 0 => {
                write!(f, "{mine}:1")
            }
            Subject::OneSide(..) => write!(f, "{mine}"),
            _ if self.numbering == Numbering::SharedFromOpponent => write!(f, "соперник: {theirs} я: {mine}"),
            _ => write!(f, "{mine} / {theirs}"),
        }?;
        let mut option = |wanted: bool, text: fmt::Arguments| if wanted { write!(f, " {text}") } else { Ok(()) };
        option(self.dark, format_args!("я чёрными"))?;
        option(self.game() == Game::Long, format_args!("длинные"))?;
        let numbering = self.numbering.fitting(self.game());
        option(numbering != Numbering::Own, format_args!("{}", numbering.keyword()))?;
        match (self.writer, self.doubled) {
            (Who::Other, true) => option(true, format_args!("мне дали куб")),
            (Who::Mover, true) => option(true, format_args!("я удвоил")),
            (writer, false) => option(writer == Who::Other, format_args!("ход соперника")),
        }?;
        self.dice.map_or(Ok(()), |dice| option(true, format_args!("зары {dice}")))?;
        let seen = self.seen_by_writer();
        let owner = match seen.cube.owner() {
            Owner::Center => "в центре",
            Owner::Mine => "мой",
            Owner::Theirs => "чужой",
        };
        option(seen.cube != Cube::CENTERED, format_args!("куб {} {owner}", seen.cube.value()))?;
        match seen.stakes {
            Stakes::Money { jacoby } => option(jacoby, format_args!("якоби")),
            Stakes::Match(score) => {
                let [mine, theirs] = score.points();
                option(true, format_args!("счёт {mine}-{theirs} до {}", score.length()))?;
                option(score.is_crawford(), format_args!("кроуфорд"))
            }
        }?;
        option(!self.has_cube(), format_args!("без {}", if self.is_cube_at_limit() { "редабла" } else { "куба" }))?;
        option(self.rules.doubling == Doubling::Beavers, format_args!("бивер"))?;
        option(self.rules.finish.koks, format_args!("с коксом"))?;
        let Some(starter) = self.starter() else { return Ok(()) };
        option(true, format_args!("с ничьей"))?;
        let name = if starter == self.writer { "я" } else { "соперник" };
        option(self.evident_starter().is_none(), format_args!("начинал {name}"))
    }
}

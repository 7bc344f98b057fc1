//! Answers to the bot's own questions: drills, exercises, and the last roll of a game.

use serde::Deserialize;

use super::quiz::Kind;
use crate::message::Message;
use crate::play::{WrittenAction, WrittenTurn};
use crate::vocabulary::{folded, is_off, vocabulary};
use crate::{Audience, Context, Focus, Query, amend, parse, reader};

/// A number, and whether the text says which way it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub value: i32,
    pub is_signed: bool,
}

/// What a text says of a cube decision. Either half may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CubeCall {
    pub double: Option<bool>,
    pub take: Option<bool>,
}

/// An answer to the exercise of a lesson or of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Figure(Figure),
    Cube(CubeCall),
    /// A play, which need not be legal.
    Play(WrittenTurn),
    /// `дальше`
    Skip,
}

/// What a newcomer says that they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstAnswer {
    Long,
    Short,
    Cube,
    NoCube,
}

/// What is said while a drill's question is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillInput {
    /// The number that is asked for or, where there are options, the place of one from 1.
    Answer(i32),
    /// Words about the cube, which have at least the half that the drill leads with.
    Cube(CubeCall),
    /// A play, which answers the drill if it is legal there.
    Play(WrittenTurn),
    Skip,
    Stop,
    /// The message is neither an answer nor anything else.
    NoAnswer,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Ahead,
    Behind,
    Level,
    White,
    Black,
    Double,
    Take,
    Pass,
    TooGood,
    Unit,
    Filler,
    Cube,
    Not,
    Yes,
    No,
    Genitive,
    Skip,
    FirstOption,
    SecondOption,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LastRoll {
    Draw,
    Loss,
}

vocabulary!(WORDS: Class = "answers.txt");
vocabulary!(FIRST_ANSWERS: FirstAnswer = "first-answers.txt");
vocabulary!(LAST_ROLL: LastRoll = "last-roll.txt");

pub(crate) fn to_drill(text: &str, focus: &Focus) -> Option<DrillInput> {
    let &Focus::Drill { kind, query, options } = focus else { return None };
    let whole = folded(text);
    if is_off(text) {
        return Some(DrillInput::Stop);
    }
    if WORDS.is(&whole, Class::Skip) {
        return Some(DrillInput::Skip);
    }
    let option = |is_first| if is_first { 1 } else { 2 };
    let listed = || {
        let is_first = WORDS.is(&whole, Class::FirstOption);
        (is_first || WORDS.is(&whole, Class::SecondOption)).then_some(is_first)
    };
    let answer = match kind {
        Kind::Play => match whole.parse::<u8>() {
            Ok(place) => (1..=options).contains(&place.into()).then_some(place.into()),
            Err(_) => {
                let written = WrittenTurn::new(text);
                return written.on(query).map(|_| DrillInput::Play(written));
            }
        },
        Kind::Plan => listed().map(option),
        Kind::Double | Kind::Take => match whole.parse::<u8>() {
            Ok(place) => (1..=options).contains(&place.into()).then_some(place.into()),
            Err(_) => return cube_answer(text, kind).map(DrillInput::Cube),
        },
        _ => figure(text).map(|figure| figure.value),
    };
    answer.map(DrillInput::Answer)
}

/// Reads an answer to a cube drill. A bare «да» or «нет» answers the half that the drill leads with.
fn cube_answer(text: &str, kind: Kind) -> Option<CubeCall> {
    let call = cube_call(text)?;
    if kind == Kind::Double {
        return call.double.map(|_| call);
    }
    let is_bare = WORDS.is_any(&folded(text), &[Class::Yes, Class::No]);
    if is_bare { Some(CubeCall { double: None, take: call.double }) } else { call.take.map(|_| call) }
}

/// Reads an answer to a question of `/start`, which a newcomer can only be giving while they have sent no position.
pub(crate) fn to_first_question(message: &Message, context: &Context) -> Option<FirstAnswer> {
    let is_new = context.audience == Audience::Private && context.focus == Focus::Position && context.last.is_none();
    if is_new { FIRST_ANSWERS.class_of(&folded(message.text)) } else { None }
}

/// A message as a try at a play in an exercise's position, whether or not it is legal there.
fn tried_play(message: &Message, query: Query, context: &Context) -> Option<WrittenTurn> {
    let text = message.text;
    let turn = WrittenTurn::new(text);
    let has_moves = matches!(turn.on(query), Some(WrittenAction::Play { moves, .. }) if !moves.is_empty());
    let on_board = Context { defaults: context.defaults, last: Some(query), ..Context::default() };
    let is_position = parse(text, context.defaults).is_ok_and(|reading| reading.query.pips().is_some());
    // A part of a play, such as `13/9`, may also spell a position, but here it can only be a try.
    let is_written_as_play = text.contains(['/', '→']) && !text.contains(':') && !text.contains(" /");
    let is_try = !text.contains('?') && (is_written_as_play || !is_position);
    (has_moves && (is_try || reader::is_turn(message, &on_board))).then_some(turn)
}

pub(crate) fn to_exercise(message: &Message, context: &Context) -> Option<Answer> {
    let text = message.text;
    match context.focus {
        Focus::PlayExercise(_) | Focus::Exercise { .. } if WORDS.is(&folded(text), Class::Skip) => Some(Answer::Skip),
        Focus::PlayExercise(query) => {
            let play = tried_play(message, query, context).map(Answer::Play);
            play.or_else(|| figure(text).map(Answer::Figure))
        }
        Focus::Exercise { asks_cube: true } => {
            let place = figure(text).filter(|figure| (1..=2).contains(&figure.value));
            cube_call(text).map(Answer::Cube).or(place.map(Answer::Figure))
        }
        Focus::Exercise { asks_cube: false } => figure(text).map(Answer::Figure),
        _ => None,
    }
}

/// Whether the other side's last roll has drawn, by a word for that or by the roll itself.
pub(crate) fn last_roll(message: &Message, query: Query) -> Option<bool> {
    if let Some(said) = message.whole(LAST_ROLL.entries()) {
        return Some(said == LastRoll::Draw);
    }
    // The text is taken as a roll even if it could be something else as well.
    let readings = match amend(message.text, query.turn_passed())? {
        Ok(change) => vec![change.reading.query],
        Err(error) => error.fault.readings(),
    };
    let dice = readings.into_iter().find_map(|reading| reading.subject.dice)?;
    Some(query.position()?.flipped().drawing_rolls().any(|drawing| drawing == dice))
}

fn words(text: &str) -> Vec<String> {
    folded(text).split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Reads `155`, `155 пипов`, `−5`, `90%`, `впереди на 5`, `чёрные на 5` or `поровну`. The writer is White.
pub(crate) fn figure(text: &str) -> Option<Figure> {
    use Class::{Ahead, Behind, Black, Filler, Level, Unit, White};
    let words = words(text);
    let has = |class| WORDS.has(&words, class);
    if !words.iter().all(|word| WORDS.is_any(word, &[Filler, Ahead, Behind, Level, White, Black, Unit])) {
        return None;
    }
    let numbers: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let size: u16 = match numbers[..] {
        [] if has(Level) => 0,
        [digits] => digits.parse().ok()?,
        _ => return None,
    };
    let has_minus = text.trim_start().starts_with(['-', '−', '–', '—']);
    let is_negative = (has_minus || has(Behind)) != has(Black);
    let is_signed = has_minus || text.contains('+') || [Ahead, Behind, White, Black].into_iter().any(has);
    Some(Figure { value: if is_negative { -i32::from(size) } else { size.into() }, is_signed })
}

/// The class of each word of a clause. In «нет дабла» and «дабла нет» the «нет» is given as a «не» before its noun.
fn classes(clause: &[String]) -> Vec<Option<Class>> {
    let mut classes: Vec<_> = clause.iter().map(|word| WORDS.class_of(word)).collect();
    for noun in (0..clause.len()).filter(|&at| WORDS.is(&clause[at], Class::Genitive)) {
        if noun > 0 && classes[noun - 1] == Some(Class::No) {
            classes[noun - 1] = Some(Class::Not);
        } else if classes.get(noun + 1) == Some(&Some(Class::No)) {
            classes[noun + 1] = classes[noun].replace(Class::Not);
        }
    }
    classes
}

/// Reads `дабл, тейк`, `не удваивать` or `да, пас`.
fn cube_call(text: &str) -> Option<CubeCall> {
    let mut call = CubeCall::default();
    let mut is_denied = false;
    let mut is_too_good = false;
    let words: Vec<_> = text.split([',', ';', '.']).map(words).collect();
    for class in words.iter().flat_map(|clause| classes(clause)) {
        match class? {
            Class::Not => is_denied = true,
            Class::Filler | Class::Cube | Class::White | Class::Black => {}
            Class::Double => call.double = Some(!std::mem::take(&mut is_denied)),
            Class::Take => call.take = Some(!std::mem::take(&mut is_denied)),
            Class::Pass => call.take = Some(std::mem::take(&mut is_denied)),
            Class::TooGood => is_too_good = true,
            said @ (Class::Yes | Class::No) if call.double.is_none() => call.double = Some(said == Class::Yes),
            said @ (Class::Yes | Class::No) => call.take = Some(said == Class::Yes),
            _ => return None,
        }
    }
    if is_too_good {
        call = CubeCall { double: Some(false), take: call.take.or(Some(false)) };
    }
    if is_denied && call.double.replace(false).is_some() {
        return None;
    }
    (call != CubeCall::default() && !text.contains(|c: char| c.is_ascii_digit())).then_some(call)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_read_with_its_direction() {
        let read = |text| figure(text).map(|figure| (figure.value, figure.is_signed));
        assert_eq!(read("155 пипов"), Some((155, false)));
        assert_eq!(read("около 90%"), Some((90, false)));
        assert_eq!(read("Впереди на 5"), Some((5, true)));
        assert_eq!(read("чёрные отстают на 5"), Some((5, true)));
        for behind in ["−5", "я отстаю на 5", "чёрные впереди на 5", "бот ведёт на 5", "black by 5"]
        {
            assert_eq!(read(behind), Some((-5, true)), "{behind}");
        }
        assert_eq!(read("поровну"), Some((0, false)));
        for other in ["92 100", "зары 52", "урок 6", "пипы", "99999999"] {
            assert_eq!(read(other), None, "{other}");
        }
    }

    #[test]
    fn either_half_of_a_cube_decision_is_read() {
        let read = |text| cube_call(text).map(|call| (call.double, call.take));
        assert_eq!(read("Дабл, тейк"), Some((Some(true), Some(true))));
        assert_eq!(read("удваивать, не брать"), Some((Some(true), Some(false))));
        assert_eq!(read("нет, да"), Some((Some(false), Some(true))));
        assert_eq!(read("без дабла"), Some((Some(false), None)));
        assert_eq!(read("пас"), Some((None, Some(false))));
        assert_eq!(read("нет дабла, тейк"), Some((Some(false), Some(true))));
        assert_eq!(read("дабла нет"), Some((Some(false), None)));
        assert_eq!(read("дабл, тейка нет"), Some((Some(true), Some(false))));
        for other in ["удваивать не", "куб", "92 100 дабл?", "что такое тейк"] {
            assert_eq!(read(other), None, "{other}");
        }
    }
}

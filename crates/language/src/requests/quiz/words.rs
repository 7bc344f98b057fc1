//! Reading the options of a quiz: kinds, game, level, weekdays and the way of answering.

use serde::Deserialize;

use super::{Games, Kind, Level, QuizOptions};
use crate::message::normalized;
use crate::requests::schedule::Clock;
use crate::vocabulary::{folded, vocabulary, words_of};
use crate::zone::Zone;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Pips,
    Difference,
    Cube,
    Double,
    Take,
    Play,
    Plan,
    Block,
    Any,
    Short,
    Long,
    Both,
    Easy,
    Medium,
    Hard,
    Workdays,
    Weekend,
    EveryDay,
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
    Buttons,
    Polls,
    Queue,
    Series,
    From,
    Except,
    Noon,
    Midnight,
    MoscowTime,
    InTheMorning,
    InTheAfternoon,
    InTheEvening,
    AtNight,
    Half,
    Filler,
    And,
    Task,
    OfTheDay,
    Remind,
    At,
    EachDay,
}

vocabulary!(WORDS: Class = "quiz.txt");

/// A longer text, in bytes, is no list of options.
const MAX_BYTES: usize = 400;

#[derive(Clone, Copy)]
enum Meaning {
    Kinds(&'static [Kind]),
    Games(Games),
    Level(Level),
    /// A span of weekdays, 0 being Monday.
    Days {
        first: usize,
        last: usize,
    },
    Buttons(bool),
    Queue,
    Series,
    /// The next day begins a span.
    From,
    Except,
    /// Another way to say this word of a time.
    Says(&'static str),
    /// A part of the day, which may stand before its hour.
    PartOfDay(Clock),
    /// The next number is the hour that is half an hour away.
    Half,
    Filler,
}

impl Class {
    fn meaning(self) -> Option<Meaning> {
        let day = |day| Meaning::Days { first: day, last: day };
        Some(match self {
            Self::Pips => Meaning::Kinds(&[Kind::Count, Kind::Difference, Kind::AfterPlay]),
            Self::Difference => Meaning::Kinds(&[Kind::Difference]),
            Self::Cube => Meaning::Kinds(&[Kind::Double, Kind::Take]),
            Self::Double => Meaning::Kinds(&[Kind::Double]),
            Self::Take => Meaning::Kinds(&[Kind::Take]),
            Self::Play => Meaning::Kinds(&[Kind::Play]),
            Self::Plan => Meaning::Kinds(&[Kind::Plan]),
            Self::Block => Meaning::Kinds(&[Kind::Block]),
            Self::Any => Meaning::Kinds(&Kind::ALL),
            Self::Short => Meaning::Games(Games::Short),
            Self::Long => Meaning::Games(Games::Long),
            Self::Both => Meaning::Games(Games::Both),
            Self::Easy => Meaning::Level(Level::Easy),
            Self::Medium => Meaning::Level(Level::Medium),
            Self::Hard => Meaning::Level(Level::Hard),
            Self::Workdays => Meaning::Days { first: 0, last: 4 },
            Self::Weekend => Meaning::Days { first: 5, last: 6 },
            Self::EveryDay => Meaning::Days { first: 0, last: 6 },
            Self::Monday => day(0),
            Self::Tuesday => day(1),
            Self::Wednesday => day(2),
            Self::Thursday => day(3),
            Self::Friday => day(4),
            Self::Saturday => day(5),
            Self::Sunday => day(6),
            Self::Buttons => Meaning::Buttons(true),
            Self::Polls => Meaning::Buttons(false),
            Self::Queue => Meaning::Queue,
            Self::Series => Meaning::Series,
            Self::From => Meaning::From,
            Self::Except => Meaning::Except,
            Self::Noon => Meaning::Says("12"),
            Self::Midnight => Meaning::Says("0"),
            Self::MoscowTime => Meaning::Says(Clock::Moscow.word()),
            Self::InTheMorning => Meaning::PartOfDay(Clock::Morning),
            Self::InTheAfternoon => Meaning::PartOfDay(Clock::Afternoon),
            Self::InTheEvening => Meaning::PartOfDay(Clock::Evening),
            Self::AtNight => Meaning::PartOfDay(Clock::Night),
            Self::Half => Meaning::Half,
            Self::Filler => Meaning::Filler,
            Self::And | Self::Task | Self::OfTheDay | Self::Remind | Self::At | Self::EachDay => return None,
        })
    }
}

fn meaning(word: &str) -> Option<Meaning> {
    let word = folded(word);
    let plain = |word| WORDS.class_of(word)?.meaning();
    let Some((first, last)) = word.split_once(['-', '–', '—']) else { return plain(&word) };
    match (plain(first)?, plain(last)?) {
        (Meaning::Days { first, .. }, Meaning::Days { last, .. }) => Some(Meaning::Days { first, last }),
        _ => None,
    }
}

/// Whether a word may stand in a request for a quiz.
pub(crate) fn knows(word: &str) -> bool {
    meaning(word).is_some()
}

/// Whether a text speaks of questions after its first word, and not of the question of the day.
pub(super) fn mentions_questions(text: &str) -> bool {
    let words = words_of(text);
    WORDS.has(words.get(1..).unwrap_or_default(), Class::Task) && !WORDS.has(&words, Class::OfTheDay)
}

/// Whether a text begins with «напомни» and has «в» in it.
pub(crate) fn is_reminder(text: &str) -> bool {
    let words = words_of(text);
    words.first().is_some_and(|first| WORDS.is(first, Class::Remind)) && WORDS.has(&words, Class::At)
}

/// Whether the lexer may correct a word. It knows no days and no cities, and would take «четверг» for a number.
fn is_strange(word: &str) -> bool {
    !knows(word) && Zone::parse(word).is_none()
}

/// The words of a text, with each number that is spelt out in digits.
fn words(text: &str) -> Vec<String> {
    let digits = |word: &str| {
        let is_spelt = word.chars().all(char::is_alphabetic) && is_strange(word);
        is_spelt.then(|| normalized(word)).filter(|digits| digits.parse::<u8>().is_ok())
    };
    let half = Clock::Half.word();
    let mut words = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()) {
        match word.to_lowercase().strip_prefix(half).and_then(|hour| digits(hour.trim_start_matches('-'))) {
            Some(hour) => words.extend([half.to_owned(), hour]),
            None => words.push(digits(word).unwrap_or_else(|| word.to_owned())),
        }
    }
    words
}

/// What «кроме» applies to at a place in a text.
#[derive(Clone, Copy, PartialEq)]
enum Exception {
    None,
    /// Whatever comes next, as just after «кроме» or after an «и» within its list.
    Next,
    Days,
    Kinds,
}

impl Exception {
    /// Goes on to a word of this `sort`. Returns whether that word is wanted rather than excepted.
    fn admits(&mut self, sort: Self) -> bool {
        *self = if *self == Self::Next || *self == sort { sort } else { Self::None };
        *self == Self::None
    }
}

/// A text parted into the options of a quiz and its other words.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct QuizWords {
    pub options: QuizOptions,
    /// The other words as they were typed, but for numbers, which are in digits.
    pub rest: Vec<String>,
}

impl QuizWords {
    /// `None` for a text that is too long.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let mut options = QuizOptions::default();
        let mut rest = Vec::new();
        let mut exception = Exception::None;
        let mut excepted_days = None;
        let mut awaits_start = false;
        let mut start = None;
        let mut is_half = false;
        let mut part_of_day = None;
        for word in words(text) {
            if exception != Exception::None && WORDS.is(&folded(&word), Class::And) {
                exception = Exception::Next;
            }
            // «по» begins a new list, unless it is the middle of a span: «кроме пятницы по будням».
            if start.is_none() && Clock::By.has(&folded(&word)) {
                exception = Exception::None;
            }
            // The lexer corrects a typo and the wrong keyboard layout.
            match meaning(&word).or_else(|| is_strange(&word).then(|| meaning(&normalized(&word)))?) {
                Some(Meaning::Kinds(kinds)) => {
                    if exception.admits(Exception::Kinds) {
                        options.kinds.extend(kinds);
                        continue;
                    }
                    if options.kinds.is_empty() {
                        options.kinds = Kind::ALL.into();
                    }
                    options.kinds.retain(|kind| !kinds.contains(kind));
                }
                Some(Meaning::Games(games)) => {
                    let has_other = options.games.is_some_and(|other| other != games);
                    options.games = Some(if has_other { Games::Both } else { games });
                }
                Some(Meaning::Level(level)) => options.level = Some(level),
                Some(Meaning::Days { first, last }) => {
                    let is_wanted = exception.admits(Exception::Days);
                    let first = start.take().unwrap_or(first);
                    let days = if is_wanted { &mut options.weekdays } else { &mut excepted_days };
                    let days = days.get_or_insert([false; 7]);
                    (0..=(last + 7 - first) % 7).for_each(|step| days[(first + step) % 7] = true);
                    start = std::mem::take(&mut awaits_start).then_some(first);
                }
                Some(Meaning::Buttons(on)) => options.on_buttons = Some(on),
                Some(Meaning::Queue) => options.from_queue = true,
                Some(Meaning::Series) => options.is_series = true,
                Some(Meaning::From) => awaits_start = true,
                Some(Meaning::Except) => exception = Exception::Next,
                Some(Meaning::Says(other)) => rest.push(other.to_owned()),
                Some(Meaning::PartOfDay(part)) => part_of_day = Some(part.word()),
                Some(Meaning::Half) => is_half = true,
                Some(Meaning::Filler) => {}
                None => match word.parse::<u8>() {
                    Ok(hour @ 1..=12) if std::mem::take(&mut is_half) => {
                        rest.push(format!("{}:30", (hour + 10) % 12 + 1))
                    }
                    _ => rest.push(word),
                },
            }
        }
        if let Some(part) = part_of_day {
            rest.insert(rest.iter().take_while(|word| word.starts_with(char::is_numeric)).count(), part.to_owned());
        }
        let says_every_day = WORDS.entries_of(Class::EachDay).any(|phrase| text.to_lowercase().contains(phrase));
        options.weekdays = options.weekdays.or(says_every_day.then_some([true; 7]));
        if let Some(excepted) = excepted_days {
            let wanted = options.weekdays.unwrap_or([true; 7]);
            options.weekdays = Some(std::array::from_fn(|day| wanted[day] && !excepted[day]));
        }
        options.kinds = Kind::ALL.into_iter().filter(|kind| options.kinds.contains(kind)).collect();
        Some(Self { options, rest })
    }

    /// The number among the other words, unless it is one of minutes.
    pub fn how_many(&self) -> Option<u32> {
        if self.rest.iter().any(|word| Clock::Minutes.has(word)) {
            return None;
        }
        self.rest.iter().find_map(|word| word.parse().ok())
    }

    /// Whether the other words say at most how many questions are wanted, or name the five minutes of a round.
    pub fn is_complete(&self) -> bool {
        match &self.rest[..] {
            [] => true,
            [number] => number.parse::<u32>().is_ok(),
            [number, unit] => number == "5" && Clock::Minutes.has(unit),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(text: &str) -> QuizOptions {
        QuizWords::read(text).unwrap().options
    }

    #[test]
    fn every_weekday_is_read_in_every_case() {
        let days = [
            "понедельник понедельника понедельникам Понедельники",
            "вторник вторника вторникам Вторники",
            "среда среду среды средам",
            "четверг четверга четвергам Четверги",
            "пятница пятницу пятницы пятницам",
            "суббота субботу субботы субботам",
            "воскресенье воскресенья воскресеньям Воскресение",
        ];
        for (day, words) in days.iter().enumerate() {
            let options =
                QuizOptions { weekdays: Some(std::array::from_fn(|other| other == day)), ..Default::default() };
            for word in words.split(' ') {
                assert_eq!(
                    QuizWords::read(word),
                    Some(QuizWords { options: options.clone(), rest: Vec::new() }),
                    "{word}"
                );
            }
        }
    }

    #[test]
    fn kinds_games_and_levels_are_read_in_any_order() {
        let words = QuizWords::read("10 трудных задач на Ход и куб, длинные и короткие").unwrap();
        assert_eq!(words.options.kinds, [Kind::Double, Kind::Take, Kind::Play]);
        assert_eq!((words.options.games, words.options.level), (Some(Games::Both), Some(Level::Hard)));
        assert_eq!(words.rest, ["10"]);
        assert!(!options("кроме куба").kinds.contains(&Kind::Take));
    }

    #[test]
    fn an_exception_ends_with_its_list() {
        let read = options("кроме пятницы ход куб");
        assert_eq!(read.kinds, [Kind::Double, Kind::Take, Kind::Play]);
        assert_eq!(read.weekdays, Some([true, true, true, true, false, true, true]));
        assert_eq!(options("кроме пятницы по будням ход и куб"), options("пн-чт ход и куб"));
        assert_eq!(options("кроме куба по выходным").weekdays, options("по выходным").weekdays);
        assert_eq!(options("кроме пятницы и куба").kinds, options("кроме куба").kinds);
    }
}

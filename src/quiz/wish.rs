//! What an admin asks of the quizzes in words: kinds, game, level, weekdays and the way of answering.

use nardy::Game;

use super::Zone;
use super::question::{Kind, Level};
use super::schedule::{Games, Schedule, ScheduleError};
use crate::notation;

#[derive(Clone, Copy)]
enum Meaning {
    Kinds(&'static [Kind]),
    Games(Games),
    Level(Level),
    /// From one weekday to another, 0 being Monday.
    Days(usize, usize),
    Buttons(bool),
    Queue,
    Series,
    /// The next day begins a span.
    From,
    Except,
    /// Another way to say this.
    Says(&'static str),
    /// The same for a part of the day, which may stand before its hour.
    PartOfDay(&'static str),
    /// The next number is the hour that is half an hour away.
    Half,
    Idle,
}

/// In lower case and with `е` for `ё`. A `*` stands for any ending, and the first row that fits counts.
#[rustfmt::skip]
const WORDS: &[(&str, Meaning)] = &[
    ("пип* подсчет pip* count*", Meaning::Kinds(&[Kind::Count, Kind::Difference, Kind::AfterPlay])),
    ("разниц* difference", Meaning::Kinds(&[Kind::Difference])),
    ("куб куба кубу кубе кубом cube", Meaning::Kinds(&[Kind::Double, Kind::Take])),
    ("дабл даблы double doubles", Meaning::Kinds(&[Kind::Double])),
    ("тейк тейки take takes", Meaning::Kinds(&[Kind::Take])),
    ("ход ходы хода ходов ходам сыграть play plays move moves", Meaning::Kinds(&[Kind::Play])),
    ("план планы plan", Meaning::Kinds(&[Kind::Plan])),
    ("блок блоки block blocks", Meaning::Kinds(&[Kind::Block])),
    ("любые разные вперемешку микс any mixed", Meaning::Kinds(&Kind::ALL)),
    ("коротк* short backgammon", Meaning::Games(Games::Short)),
    ("длинн* long", Meaning::Games(Games::Long)),
    ("обе оба both", Meaning::Games(Games::Both)),
    ("легк* полегче прост* попроще easy", Meaning::Level(Level::Easy)),
    ("средн* medium", Meaning::Level(Level::Medium)),
    ("трудн* потруднее сложн* посложнее hard", Meaning::Level(Level::Hard)),
    ("будн* рабоч* weekdays", Meaning::Days(0, 4)),
    ("выходн* weekend*", Meaning::Days(5, 6)),
    ("ежедневно everyday", Meaning::Days(0, 6)),
    ("пн понедельник* mon monday*", Meaning::Days(0, 0)),
    ("вт вторник* tue tuesday*", Meaning::Days(1, 1)),
    ("ср сред* wed wednesday*", Meaning::Days(2, 2)),
    ("чт четверг* thu thursday*", Meaning::Days(3, 3)),
    ("пт пятниц* fri friday*", Meaning::Days(4, 4)),
    ("сб суббот* sat saturday*", Meaning::Days(5, 5)),
    ("вс воскресен* sun sunday*", Meaning::Days(6, 6)),
    ("кнопк* buttons", Meaning::Buttons(true)),
    ("опрос* poll*", Meaning::Buttons(false)),
    ("очеред* queue", Meaning::Queue),
    ("серия серию вечер турнир series evening", Meaning::Series),
    ("с со from", Meaning::From),
    ("кроме except", Meaning::Except),
    ("полдень noon", Meaning::Says("12")), ("полночь midnight", Meaning::Says("0")), ("московскому", Meaning::Says("мск")),
    ("утром утрам", Meaning::PartOfDay("утра")), ("днем", Meaning::PartOfDay("дня")),
    ("вечером вечерам", Meaning::PartOfDay("вечера")), ("ночью", Meaning::PartOfDay("ночи")),
    ("пол половин*", Meaning::Half),
    ("в во по на про о об и из до как только кажд* день дни дням времени мне пожалуйста", Meaning::Idle),
    ("дай давай хочу еще задач* вопрос* штук* подряд лучш* нард* игр* уров* напомни* трениров* потренир*", Meaning::Idle),
    ("at on in and to of only every day days me best level question* nardy", Meaning::Idle),
];

fn meaning(word: &str) -> Option<Meaning> {
    let word = word.trim_end_matches(['.', '!', '?']).to_lowercase().replace('ё', "е");
    let fits = |known: &str| known.strip_suffix('*').map_or(known == word, |stem| word.starts_with(stem));
    let whole = |word: &str| meaning(word).filter(|meaning| matches!(meaning, Meaning::Days(..)));
    match word.split_once(['-', '–', '—']).map(|(first, last)| (whole(first), whole(last))) {
        Some((Some(Meaning::Days(first, _)), Some(Meaning::Days(_, last)))) => Some(Meaning::Days(first, last)),
        Some(_) => None,
        None => WORDS.iter().find(|(words, _)| words.split(' ').any(fits)).map(|&(_, meaning)| meaning),
    }
}

/// Whether the reader may mend a word. It knows no days and no cities, and would take «четверг» for a number.
fn is_strange(word: &str) -> bool {
    meaning(word).is_none() && Zone::parse(word).is_none()
}

/// The words of a text, a number that is spelt out being in digits.
fn words(text: &str) -> Vec<String> {
    let digits = |word: &str| {
        let is_spelt = word.chars().all(char::is_alphabetic) && is_strange(word);
        is_spelt.then(|| notation::plain(word)).filter(|plain| plain.parse::<u8>().is_ok())
    };
    let mut words = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()) {
        match word.to_lowercase().strip_prefix("пол").and_then(|hour| digits(hour.trim_start_matches('-'))) {
            Some(hour) => words.extend(["пол".to_owned(), hour]),
            None => words.push(digits(word).unwrap_or_else(|| word.to_owned())),
        }
    }
    words
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub kinds: Vec<Kind>,
    pub games: Option<Games>,
    pub level: Option<Level>,
    pub weekdays: Option<[bool; 7]>,
    pub on_buttons: Option<bool>,
    pub from_queue: bool,
    pub is_series: bool,
    /// The words that are none of these, as typed but for numbers, which are in digits.
    pub rest: String,
}

impl Wish {
    /// `None` for a text too long to be one.
    pub fn read(text: &str) -> Option<Self> {
        const LONGEST: usize = 400;
        let text = Some(text).filter(|text| text.len() <= LONGEST)?;
        let mut wish = Self::default();
        let mut rest = Vec::new();
        let mut is_wanted = true;
        let mut awaits_start = false;
        let mut start = None;
        let mut is_half = false;
        let mut part_of_day = None;
        for word in words(text) {
            // The reader mends a slip and the wrong keyboard layout.
            match meaning(&word).or_else(|| meaning(&notation::plain(&word)).filter(|_| is_strange(&word))) {
                Some(Meaning::Kinds(kinds)) if is_wanted => wish.kinds.extend(kinds),
                Some(Meaning::Kinds(kinds)) => {
                    if wish.kinds.is_empty() {
                        wish.kinds = Kind::ALL.into();
                    }
                    wish.kinds.retain(|kind| !kinds.contains(kind));
                }
                Some(Meaning::Games(games)) => {
                    wish.games = Some(if wish.games.is_some_and(|other| other != games) { Games::Both } else { games })
                }
                Some(Meaning::Level(level)) => wish.level = Some(level),
                Some(Meaning::Days(first, last)) => {
                    let first = start.take().unwrap_or(first);
                    let days = wish.weekdays.get_or_insert([!is_wanted; 7]);
                    (0..=(last + 7 - first) % 7).for_each(|step| days[(first + step) % 7] = is_wanted);
                    start = std::mem::take(&mut awaits_start).then_some(first);
                }
                Some(Meaning::Buttons(on)) => wish.on_buttons = Some(on),
                Some(Meaning::Queue) => wish.from_queue = true,
                Some(Meaning::Series) => wish.is_series = true,
                Some(Meaning::From) => awaits_start = true,
                Some(Meaning::Except) => is_wanted = false,
                Some(Meaning::Says(other)) => rest.push(other.to_owned()),
                Some(Meaning::PartOfDay(part)) => part_of_day = Some(part),
                Some(Meaning::Half) => is_half = true,
                Some(Meaning::Idle) => {}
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
        let says_every_day = ["каждый день", "every day"].iter().any(|words| text.to_lowercase().contains(words));
        wish.weekdays = wish.weekdays.or(says_every_day.then_some([true; 7]));
        wish.kinds = Kind::ALL.into_iter().filter(|kind| wish.kinds.contains(kind)).collect();
        wish.rest = rest.join(" ");
        Some(wish)
    }

    /// The number among the rest, unless it is one of minutes.
    pub fn how_many(&self) -> Option<u32> {
        self.rest.split(' ').find_map(|word| word.parse().ok()).filter(|_| !self.rest.contains("минут"))
    }

    /// Whether the rest is at most how many questions are wanted.
    pub fn is_whole(&self) -> bool {
        self.rest.is_empty() || self.rest.parse::<u32>().is_ok() || self.rest == "5 минут"
    }

    /// The schedule as wished, and switched on if the rest is a time.
    pub fn scheduled(&self, schedule: &Schedule) -> Result<Schedule, ScheduleError> {
        let wished = self.applied_to(schedule);
        let is_number = |word: &str| word.parse::<u8>().is_ok();
        let time = match self.rest.split(' ').filter(|word| !word.starts_with("минут")).collect::<Vec<_>>()[..] {
            [""] => return Ok(wished),
            ["час", ref after @ ..] => format!("1 {}", after.join(" ")),
            [hour, minute, ref after @ ..] | [hour, "час" | "часа" | "часов", minute, ref after @ ..]
                if is_number(hour) && is_number(minute) =>
            {
                format!("{hour}:{minute} {}", after.join(" "))
            }
            _ => self.rest.clone(),
        };
        wished.at(&time)
    }

    /// The schedule with all that is wished. Kinds that only one game has bring that game with them.
    pub fn applied_to(&self, schedule: &Schedule) -> Schedule {
        let suits = |game| self.kinds.iter().any(|kind| kind.suits(game));
        let needed = match Game::BOTH.map(suits) {
            [true, false] => Some(Games::Short),
            [false, true] => Some(Games::Long),
            _ => None,
        };
        Schedule {
            kinds: if self.kinds.is_empty() { schedule.kinds.clone() } else { self.kinds.clone() },
            games: needed.or(self.games).unwrap_or(schedule.games),
            level: self.level.unwrap_or(schedule.level),
            weekdays: self.weekdays.unwrap_or(schedule.weekdays),
            on_buttons: self.on_buttons.unwrap_or(schedule.on_buttons),
            ..schedule.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_and_times_are_read_as_people_say_them() {
        let cases = [
            ("по будням в 9", "1111100", 9),
            ("в семь вечера по выходным", "0000011", 19),
            ("пн, ср и пт 19:00 по Москве", "1010100", 19),
            ("вт-чт вечером в 8", "0111000", 20),
            ("с пятницы по понедельник в полдень", "1000111", 12),
            ("каждый день кроме воскресенья в 10 утра", "1111110", 10),
            ("по средам, средние, в 6 вечера", "0010000", 18),
            ("Every day at 7 pm", "1111111", 19),
        ];
        for (text, days, hour) in cases {
            let wish = Wish::read(text).unwrap();
            let never = Schedule { weekdays: [false; 7], ..Schedule::default() };
            let schedule = wish.scheduled(&never).unwrap();
            let read: String = schedule.weekdays.iter().map(|&on| if on { '1' } else { '0' }).collect();
            assert_eq!((read.as_str(), schedule.time.hour()), (days, hour), "{text}");
        }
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
        for (day, word) in
            days.iter().enumerate().flat_map(|(day, words)| words.split(' ').map(move |word| (day, word)))
        {
            let weekdays = Some(std::array::from_fn(|other| other == day));
            assert_eq!(Wish::read(word), Some(Wish { weekdays, ..Wish::default() }), "{word}");
        }
    }

    #[test]
    fn minutes_and_zones_are_read_as_people_say_them() {
        let cases = [
            ("в полвосьмого вечера", "19:30 Europe/Moscow"),
            ("в половине первого дня", "12:30 Europe/Moscow"),
            ("вечером в семь тридцать", "19:30 Europe/Moscow"),
            ("в 9 часов 15 минут по московскому времени", "09:15 Europe/Moscow"),
            ("в час дня, Нижний Новгород", "13:00 Europe/Moscow"),
            ("по будням 9.05 МСК + 2", "09:05 UTC+05:00"),
            ("утром в 8 Europe/Berlin", "08:00 Europe/Berlin"),
        ];
        for (text, expected) in cases {
            let schedule = Wish::read(text).unwrap().scheduled(&Schedule::default()).unwrap();
            assert_eq!(format!("{} {}", schedule.time.strftime("%H:%M"), schedule.zone.name()), expected, "{text}");
        }
    }

    #[test]
    fn kinds_games_and_levels_are_read_in_any_order() {
        let wish = Wish::read("10 трудных задач на Ход и куб, длинные и короткие").unwrap();
        assert_eq!(wish.kinds, [Kind::Double, Kind::Take, Kind::Play]);
        assert_eq!((wish.games, wish.level, wish.rest.as_str()), (Some(Games::Both), Some(Level::Hard), "10"));
        assert_eq!(Wish::read("блок").unwrap().applied_to(&Schedule::default()).games, Games::Long);
        assert!(!Wish::read("кроме куба").unwrap().kinds.contains(&Kind::Take));
    }
}

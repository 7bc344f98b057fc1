//! When a chat gets its daily quiz, and of what.

use fastrand::Rng;
use jiff::Timestamp;
use jiff::civil::{Date, Time};
pub use language::quiz::Games;
use nardy::{Game, Rules};
use serde::{Deserialize, Serialize};

use super::{Kind, Level, Order, Zone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScheduleError {
    Time,
    Zone(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Schedule {
    pub on: bool,
    pub time: Time,
    pub zone: Zone,
    /// See [`Zone::label`].
    pub zone_label: Option<String>,
    pub topic: Option<i32>,
    /// Monday first.
    pub weekdays: [bool; 7],
    pub games: Games,
    pub kinds: Vec<Kind>,
    pub level: Level,
    /// Questions have buttons even where a poll could be posted.
    pub on_buttons: bool,
    /// The local day of the last daily quiz, which stops a second one on that day and no other: a wrong clock may have
    /// put it in the future.
    pub last_day: Option<Date>,
    /// Daily quizzes so far.
    pub posted: u32,
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            on: false,
            time: Time::constant(19, 0, 0, 0),
            zone: Zone::default(),
            zone_label: None,
            topic: None,
            weekdays: [true; 7],
            games: Games::default(),
            kinds: Kind::ALL.into(),
            level: Level::default(),
            on_buttons: false,
            last_day: None,
            posted: 0,
        }
    }
}

impl Schedule {
    /// This schedule, switched on at a time such as `19:00 Europe/Moscow`, `в 7 вечера` or `19 МСК+2`. With no zone
    /// given, it keeps its own.
    pub fn at(&self, text: &str) -> Result<Self, ScheduleError> {
        let text = text.trim().trim_end_matches('.');
        let text = ["в ", "В ", "at "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text).trim_start();
        let (clock, zone) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit() && !":.-".contains(c)).unwrap_or(text.len()));
        let (hour, minute) = clock.split_once([':', '.', '-']).unwrap_or((clock, "00"));
        let (hour, zone) = with_part_of_day(hour.parse().map_err(|_| ScheduleError::Time)?, zone);
        let minute = minute.parse().ok().filter(|_| minute.len() == 2);
        let time = minute.and_then(|minute| Time::new(hour, minute, 0, 0).ok()).ok_or(ScheduleError::Time)?;
        let timed = Self { on: true, time, ..self.clone() };
        let named = zone.trim_start_matches(',').trim();
        if named.is_empty() {
            return Ok(timed);
        }
        let zone = Zone::parse(named).ok_or_else(|| ScheduleError::Zone(named.chars().take(40).collect()))?;
        Ok(Self { zone, zone_label: Zone::label(named), ..timed })
    }

    /// The zone as the admin has called it.
    pub fn zone_name(&self) -> &str {
        self.zone_label.as_deref().unwrap_or(self.zone.name())
    }

    pub fn day(&self, now: Timestamp) -> Date {
        self.zone.time_zone().to_datetime(now).date()
    }

    /// When a day's quiz is due, if it has one still to come. A time that a clock change skips falls just after it.
    fn moment(&self, day: Date) -> Option<Timestamp> {
        let wanted =
            self.on && self.weekdays[day.weekday().to_monday_zero_offset() as usize] && Some(day) != self.last_day;
        wanted.then(|| self.zone.time_zone().to_timestamp(day.to_datetime(self.time)).ok()).flatten()
    }

    /// The first quiz after `now`.
    pub fn next(&self, now: Timestamp) -> Option<Timestamp> {
        self.day(now)
            .series(jiff::Span::new().days(1))
            .take(10)
            .filter_map(|day| self.moment(day))
            .find(|&moment| moment > now)
    }

    /// Whether today's quiz should have gone out. Those of earlier days are never made up.
    pub fn is_due(&self, now: Timestamp) -> bool {
        self.moment(self.day(now)).is_some_and(|moment| moment <= now)
    }

    /// What to ask next, in a chat whose own game is `game`. `turn` counts the quizzes, for taking the games in turn.
    pub fn order(&self, game: Game, rules: Rules, turn: u32, random: &mut Rng) -> Order {
        let game = match self.games {
            Games::Chat => game,
            Games::Short => Game::Short,
            Games::Long => Game::Long,
            Games::Both => Game::BOTH[turn as usize % 2],
        };
        let kinds: Vec<_> = self.kinds.iter().filter(|kind| kind.suits(game) && kind.is_asked_under(rules)).collect();
        let kind = random.choice(kinds).copied().unwrap_or(Kind::Count);
        Order { game, rules, kind, level: self.level, technique: None }
    }
}

/// The hour of 24 that is meant, given the words after it, and what is left of those words.
fn with_part_of_day(mut hour: i8, mut rest: &str) -> (i8, &str) {
    loop {
        let (word, after) = rest.trim_start().split_once([' ', ',']).unwrap_or((rest.trim_start(), ""));
        hour = match (word.to_lowercase().as_str(), hour) {
            ("вечера" | "pm", 1..=11) | ("дня", 1..=6) | ("ночи", 9..=11) => hour + 12,
            ("ночи" | "вечера" | "am", 12) => 0,
            ("утра" | "дня" | "вечера" | "ночи" | "am" | "pm" | "час" | "часа" | "часов" | "ч", _) => {
                hour
            }
            _ => return (hour, rest),
        };
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moment(text: &str) -> Timestamp {
        text.parse().unwrap()
    }

    #[test]
    fn a_time_that_spring_skips_still_gets_its_quiz() {
        let schedule = Schedule::default().at("2:30 Europe/Berlin").unwrap();
        assert_eq!(schedule.next(moment("2027-03-27T12:00Z")), Some(moment("2027-03-28T01:30Z")));
    }

    #[test]
    fn a_time_that_autumn_repeats_gets_one_quiz() {
        let mut schedule = Schedule::default().at("2:30 Europe/Berlin").unwrap();
        let first = schedule.next(moment("2027-10-30T12:00Z")).unwrap();
        schedule.last_day = Some(schedule.day(first));
        assert!(!schedule.is_due(moment("2027-10-31T01:30Z")));
        assert_eq!(schedule.next(first), Some(moment("2027-11-01T01:30Z")));
    }

    #[test]
    fn a_new_time_keeps_the_zone() {
        let schedule = Schedule::default().at("19:00 Asia/Yekaterinburg").unwrap().at("10:00").unwrap();
        assert_eq!(schedule.next(moment("2027-03-01T00:00Z")), Some(moment("2027-03-01T05:00Z")));
    }

    #[test]
    fn times_are_read_as_people_type_them() {
        for typed in
            ["19:00", "в 19.00", "19", "19-00 мск", "19:00, Москва.", "в 7 вечера", "7 часов вечера по Москве", "7pm"]
        {
            let schedule = Schedule::default().at(typed).unwrap();
            assert_eq!((schedule.time.hour(), schedule.zone), (19, Zone::default()), "{typed}");
        }
        assert_eq!(Schedule::default().at("25:00"), Err(ScheduleError::Time));
    }
}

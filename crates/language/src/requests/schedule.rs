//! Requests about a schedule: of the daily quiz, of a club's, or of a reminder to train.

use jiff::civil::Time;
use serde::Deserialize;

use super::quiz::{self, QuizOptions, QuizWords};
use super::zone::Zone;
use crate::vocabulary::{folded, switch, vocabulary};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScheduleRequest {
    Show,
    Switch(bool),
    /// A time also switches the schedule on.
    Change {
        options: QuizOptions,
        time: Option<TimeOfDay>,
    },
    Unreadable(TimeError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeOfDay {
    pub time: Time,
    /// `None` keeps the zone that the schedule has.
    pub zone: Option<Zone>,
    /// See [`Zone::label`].
    pub zone_label: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TimeError {
    Time,
    /// The words after the time name no zone.
    Zone(String),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Clock {
    At,
    Morning,
    Afternoon,
    Evening,
    Night,
    Am,
    Pm,
    OneHour,
    Hours,
    Minutes,
    Half,
    Moscow,
    By,
    NotWanted,
}

vocabulary!(WORDS: Clock = "clock.txt");

impl Clock {
    /// The usual word of this class.
    pub(super) fn word(self) -> &'static str {
        WORDS.entries_of(self).next().unwrap_or_default()
    }

    pub(super) fn has(self, word: &str) -> bool {
        WORDS.is(word, self)
    }
}

impl ScheduleRequest {
    /// Reads a time, days, kinds of question, a game and a level, any of them, or a word that switches the schedule.
    pub(crate) fn read(text: &str) -> Self {
        if text.is_empty() {
            return Self::Show;
        }
        if let Some(is_on) = switch(text).or(Clock::NotWanted.has(&folded(text)).then_some(false)) {
            return Self::Switch(is_on);
        }
        if let Ok(time) = TimeOfDay::read(text) {
            return Self::Change { options: QuizOptions::default(), time: Some(time) };
        }
        let Some(QuizWords { options, rest }) = QuizWords::read(text) else { return Self::Unreadable(TimeError::Time) };
        match time_among(&rest) {
            Ok(time) => Self::Change { options, time },
            Err(error) => Self::Unreadable(error),
        }
    }
}

/// Reads «напомни в 7 вечера». With no time after it, «напомни» is mere filler.
pub(crate) fn reminder(text: &str) -> Option<ScheduleRequest> {
    let request = quiz::is_reminder(text).then(|| ScheduleRequest::read(text))?;
    matches!(request, ScheduleRequest::Change { time: Some(_), .. }).then_some(request)
}

/// The time that is given by the words which are no option, if there are any such words.
fn time_among(words: &[String]) -> Result<Option<TimeOfDay>, TimeError> {
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    let is_hours = |word: &str| Clock::OneHour.has(word) || Clock::Hours.has(word);
    let kept: Vec<_> = words.iter().map(String::as_str).filter(|word| !Clock::Minutes.has(word)).collect();
    let text = match kept[..] {
        [] if words.is_empty() => return Ok(None),
        [first, ref after @ ..] if Clock::OneHour.has(first) => format!("1 {}", after.join(" ")),
        [hour, minute, ref after @ ..] if is_number(hour) && is_number(minute) => {
            format!("{hour}:{minute} {}", after.join(" "))
        }
        [hour, unit, minute, ref after @ ..] if is_number(hour) && is_hours(unit) && is_number(minute) => {
            format!("{hour}:{minute} {}", after.join(" "))
        }
        _ => words.join(" "),
    };
    TimeOfDay::read(&text).map(Some)
}

impl TimeOfDay {
    /// Reads a time such as `19:00 Europe/Moscow`, `в 7 вечера` or `19 МСК+2`.
    pub fn read(text: &str) -> Result<Self, TimeError> {
        let text = text.trim().trim_end_matches('.');
        let after_at = text.split_once(' ').filter(|(first, _)| Clock::At.has(&folded(first)));
        let text = after_at.map_or(text, |(_, rest)| rest.trim_start());
        let (clock, zone) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit() && !":.-".contains(c)).unwrap_or(text.len()));
        let (hour, minute) = clock.split_once([':', '.', '-']).unwrap_or((clock, "00"));
        if minute.len() != 2 {
            return Err(TimeError::Time);
        }
        let (hour, zone) = with_part_of_day(hour.parse().map_err(|_| TimeError::Time)?, zone);
        let time = minute.parse().ok().and_then(|minute| Time::new(hour, minute, 0, 0).ok()).ok_or(TimeError::Time)?;
        let named = zone.trim_start_matches(',').trim();
        if named.is_empty() {
            return Ok(Self { time, zone: None, zone_label: None });
        }
        let zone = Zone::parse(named).ok_or_else(|| TimeError::Zone(named.chars().take(40).collect()))?;
        Ok(Self { time, zone: Some(zone), zone_label: Zone::label(named) })
    }
}

/// The hour of 24 that is meant, given the words after it, and what is left of those words.
fn with_part_of_day(mut hour: i8, mut rest: &str) -> (i8, &str) {
    use Clock::{Afternoon, Am, Evening, Hours, Morning, Night, OneHour, Pm};
    loop {
        let (word, after) = rest.trim_start().split_once([' ', ',']).unwrap_or((rest.trim_start(), ""));
        hour = match (WORDS.class_of(&word.to_lowercase()), hour) {
            (Some(Evening | Pm), 1..=11) | (Some(Afternoon), 1..=6) | (Some(Night), 9..=11) => hour + 12,
            (Some(Night | Evening | Am), 12) => 0,
            (Some(Morning | Afternoon | Evening | Night | Am | Pm | OneHour | Hours), _) => hour,
            _ => return (hour, rest),
        };
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (QuizOptions, TimeOfDay) {
        let ScheduleRequest::Change { options, time: Some(time) } = ScheduleRequest::read(text) else {
            panic!("{text}")
        };
        (options, time)
    }

    #[test]
    fn times_are_read_as_people_type_them() {
        for typed in
            ["19:00", "в 19.00", "19", "19-00 мск", "19:00, Москва.", "в 7 вечера", "7 часов вечера по Москве", "7pm"]
        {
            let TimeOfDay { time, zone, .. } = TimeOfDay::read(typed).unwrap();
            assert_eq!((time.hour(), zone.unwrap_or_default()), (19, Zone::default()), "{typed}");
        }
        assert_eq!(TimeOfDay::read("25:00"), Err(TimeError::Time));
    }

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
            let (options, time) = read(text);
            let read: String = options.weekdays.unwrap().iter().map(|&on| if on { '1' } else { '0' }).collect();
            assert_eq!((read.as_str(), time.time.hour()), (days, hour), "{text}");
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
            let (_, TimeOfDay { time, zone, .. }) = read(text);
            assert_eq!(format!("{} {}", time.strftime("%H:%M"), zone.unwrap_or_default().name()), expected, "{text}");
        }
    }
}

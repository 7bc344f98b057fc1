//! A time zone as a club's admin would name it.

use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

use super::schedule::Clock;
use crate::endings::Ending;
use crate::vocabulary::vocabulary;

vocabulary!(CITIES: &'static str = "cities.txt");

/// A name from the zone database, or `UTC+05:00`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone(String);

impl Default for Zone {
    fn default() -> Self {
        Self("Europe/Moscow".to_owned())
    }
}

impl Zone {
    /// `Europe/Samara`, `Екатеринбург`, `МСК+2`, `UTC`, `+5:30`
    pub fn parse(text: &str) -> Option<Self> {
        let plain = plain(text);
        if let Some((zone, _)) = city(&plain) {
            return Some(Self(zone.to_owned()));
        }
        let named = || {
            let is_a_name = plain.contains('/') || plain == "utc";
            if is_a_name { TimeZone::get(&plain).ok()?.iana_name().map(str::to_owned) } else { None }
        };
        offset(&plain.replace(' ', ""))
            .map(|seconds| {
                Self(format!(
                    "UTC{}{:02}:{:02}",
                    if seconds < 0 { '-' } else { '+' },
                    seconds.abs() / 3600,
                    seconds.abs() / 60 % 60
                ))
            })
            .or_else(|| named().map(Self))
    }

    /// What to call the zone of a text, if its own name would not be recognised: the city, or `МСК+2`.
    pub fn label(text: &str) -> Option<String> {
        let plain = plain(text);
        let capitalised = |part: &str| {
            let mut letters = part.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
        };
        let of_city = city(&plain).map(|(_, city)| city.split_inclusive([' ', '-']).map(capitalised).collect());
        of_city.or_else(|| plain.starts_with(Clock::Moscow.word()).then(|| plain.replace(' ', "").to_uppercase()))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn time_zone(&self) -> TimeZone {
        let fixed = offset(&self.0.to_lowercase()).and_then(|seconds| Offset::from_seconds(seconds).ok());
        fixed.map(TimeZone::fixed).or_else(|| TimeZone::get(&self.0).ok()).unwrap_or(TimeZone::UTC)
    }
}

fn plain(text: &str) -> String {
    let plain = text.trim().to_lowercase().replace('ё', "е").replace(['−', '–', '—'], "-");
    plain.split_once(' ').filter(|(first, _)| Clock::By.has(first)).map_or(&*plain, |(_, rest)| rest).to_owned()
}

/// The zone and the name of a city in any grammatical case.
fn city(text: &str) -> Option<(&'static str, &'static str)> {
    fn word_stem(word: &str) -> &str {
        let word = Ending::CityAdjective.all().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
        word.trim_end_matches(|letter| Ending::City.has_letter(letter))
    }
    let stem = |name: &str| name.split([' ', '-']).map(word_stem).collect::<Vec<_>>().join(" ");
    let wanted = stem(text);
    let mut cities = CITIES.entries().filter(|(_, city)| city.chars().next() == text.chars().next());
    cities.find(|(_, city)| stem(city) == wanted)
}

/// Seconds east of Greenwich.
fn offset(text: &str) -> Option<i32> {
    let (base, shift) = text.split_at(text.find(['+', '-']).or((text == "gmt").then_some(3))?);
    let base = match base {
        moscow if Clock::Moscow.has(moscow) => 3,
        "" | "utc" | "gmt" => 0,
        _ => return None,
    };
    let (hours, minutes) = shift.get(1..).map_or(("0", "0"), |shift| shift.split_once(':').unwrap_or((shift, "0")));
    let minutes = 60 * i32::from(hours.parse::<u8>().ok()?)
        + i32::from(minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?);
    Some(3600 * base + 60 * if shift.starts_with('-') { -minutes } else { minutes })
        .filter(|seconds| (-12 * 3600..=14 * 3600).contains(seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_are_read_as_people_name_them() {
        let names = [
            ("МСК+2", "UTC+05:00"),
            ("Пермь", "Asia/Yekaterinburg"),
            ("по Еревану", "Asia/Yerevan"),
            ("по Перми", "Asia/Yekaterinburg"),
            ("по Нижнему Новгороду", "Europe/Moscow"),
            ("utc", "UTC"),
            ("europe/berlin", "Europe/Berlin"),
            ("GMT −3:30", "UTC-03:30"),
        ];
        for (typed, name) in names {
            assert_eq!(Zone::parse(typed).unwrap().name(), name);
        }
        assert_eq!((Zone::parse("Нарния"), Zone::parse("UTC+40")), (None, None));
    }

    #[test]
    fn every_city_has_a_real_zone() {
        assert!(CITIES.entries().all(|(zone, _)| TimeZone::get(zone).is_ok()));
    }
}

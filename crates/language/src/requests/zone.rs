//! A time zone as a club's admin would name it.

use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

/// Cities by zone, in lower case and with `е` for `ё`.
const CITIES: [(&str, &str); 26] = [
    ("Europe/Kaliningrad", "калининград"),
    (
        "Europe/Moscow",
        "москва,мск,msk,moscow,санкт-петербург,петербург,питер,спб,казань,нижний новгород,ростов,ростов-на-дону,краснодар,сочи,воронеж,волгоград,махачкала,грозный,владикавказ,нальчик,ставрополь,ярославль,тула,рязань,пенза,липецк,киров,чебоксары,тверь,мурманск,архангельск,белгород,курск",
    ),
    ("Europe/Samara", "самара,тольятти,ижевск,саратов,ульяновск,астрахань"),
    ("Asia/Yekaterinburg", "екатеринбург,екб,челябинск,уфа,пермь,тюмень,оренбург,сургут,курган,магнитогорск"),
    ("Asia/Omsk", "омск"),
    ("Asia/Novosibirsk", "новосибирск,барнаул,томск,кемерово,новокузнецк"),
    ("Asia/Krasnoyarsk", "красноярск,абакан,норильск"),
    ("Asia/Irkutsk", "иркутск,улан-удэ"),
    ("Asia/Yakutsk", "якутск,чита,благовещенск"),
    ("Asia/Vladivostok", "владивосток,хабаровск"),
    ("Asia/Magadan", "магадан,южно-сахалинск,сахалин"),
    ("Asia/Kamchatka", "петропавловск-камчатский,камчатка,анадырь"),
    ("Europe/Minsk", "минск"),
    ("Europe/Kyiv", "киев"),
    ("Europe/Chisinau", "кишинев"),
    ("Europe/Riga", "рига"),
    ("Europe/Berlin", "берлин"),
    ("Asia/Yerevan", "ереван"),
    ("Asia/Tbilisi", "тбилиси"),
    ("Asia/Baku", "баку"),
    ("Asia/Almaty", "алматы,алма-ата,астана"),
    ("Asia/Tashkent", "ташкент,самарканд"),
    ("Asia/Bishkek", "бишкек"),
    ("Asia/Dushanbe", "душанбе"),
    ("Asia/Ashgabat", "ашхабад"),
    ("Asia/Jerusalem", "тель-авив,иерусалим,хайфа"),
];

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
            TimeZone::get(&plain).ok().filter(|_| plain.contains('/') || plain == "utc")?.iana_name().map(str::to_owned)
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
        of_city.or_else(|| plain.starts_with("мск").then(|| plain.replace(' ', "").to_uppercase()))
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
    plain.strip_prefix("по ").unwrap_or(&plain).to_owned()
}

/// The zone and the name of a city in any grammatical case.
fn city(text: &str) -> Option<(&'static str, &'static str)> {
    let stem = |name: &str| {
        let words =
            name.split([' ', '-']).map(|word| word.strip_suffix("ему").or(word.strip_suffix("ому")).unwrap_or(word));
        words
            .map(|word| word.trim_end_matches(['а', 'е', 'и', 'й', 'у', 'ы', 'ь', 'ю', 'я']))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let wanted = stem(text);
    let mut cities = CITIES.iter().flat_map(|&(zone, cities)| cities.split(',').map(move |city| (zone, city)));
    cities.find(|(_, city)| stem(city) == wanted)
}

/// Seconds east of Greenwich.
fn offset(text: &str) -> Option<i32> {
    let (base, shift) = text.split_at(text.find(['+', '-']).or((text == "gmt").then_some(3))?);
    let base = match base {
        "мск" | "msk" => 3,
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
        assert!(CITIES.iter().all(|(zone, _)| TimeZone::get(zone).is_ok()));
    }
}

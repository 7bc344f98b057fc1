//! The few plain words that commands take.

/// A word as it is compared: in lower case, with `е` for `ё` and no full stop.
pub fn folded(text: &str) -> String {
    text.trim().trim_end_matches(['.', '!', '?']).to_lowercase().replace('ё', "е")
}

pub fn is_off(text: &str) -> bool {
    ["off", "stop", "выкл", "выключить", "стоп", "хватит"].contains(&folded(text).as_str())
}

//! The few plain words that commands take.

/// A word as it is compared: in lower case, with `е` for `ё` and no full stop.
pub fn folded(text: &str) -> String {
    text.trim().trim_end_matches(['.', '!', '?']).to_lowercase().replace('ё', "е")
}

pub fn is_off(text: &str) -> bool {
    ["off", "stop", "выкл", "выключи", "выключить", "отключи", "отключить", "стоп", "хватит"]
        .contains(&folded(text).as_str())
}

pub fn is_on(text: &str) -> bool {
    ["on", "вкл", "включи", "включить"].contains(&folded(text).as_str())
}

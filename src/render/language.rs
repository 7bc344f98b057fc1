//! The Fluent templates of `locales/`, and numbers as each language writes them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use super::doc::{Doc, Part, SpanStyle};
use super::template;

/// Fills in a template: `t!(language, "key", name = value, …)`.
///
/// A key that is written out here and has no template fails the build. Keys that are worked out at run time are checked
/// by the tests in `tests/it/locales/keys.rs`.
macro_rules! t {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!($crate::render::is_key($key), concat!("a language in locales/ has no template ", $key));
        $language.text($key, vec![$((stringify!($name), $crate::render::Argument::from($value))),*])
    }};
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.text($key, vec![$((stringify!($name), $crate::render::Argument::from($value))),*])
    };
}
pub(crate) use t;

/// The keys that every language has a template for, in order. The build script lists them.
const KEYS: &[&str] = &include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// Every key that all the languages have, in order.
pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.iter().copied()
}

/// Whether every language has a template with this key. It is a binary search, since the compiler runs it for each `t!`.
pub const fn is_key(key: &str) -> bool {
    let key = key.as_bytes();
    let (mut low, mut high) = (0, KEYS.len());
    while low < high {
        let middle = (low + high) / 2;
        let other = KEYS[middle].as_bytes();
        let mut at = 0;
        while at < key.len() && at < other.len() && key[at] == other[at] {
            at += 1;
        }
        match (at == key.len(), at == other.len()) {
            (true, true) => return true,
            (true, false) => high = middle,
            (false, false) if key[at] < other[at] => high = middle,
            (false, _) => low = middle + 1,
        }
    }
    false
}

// The build script joins each language's files.
static RUSSIAN: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| load("ru", include_str!(concat!(env!("OUT_DIR"), "/ru.ftl"))));
static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| load("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));

fn load(code: &str, templates: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(templates.to_owned()).expect("the embedded templates parse");
    bundle.add_resource(resource).expect("each key is defined once");
    bundle
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Ru,
    En,
}

impl Language {
    pub const BOTH: [Self; 2] = [Self::Ru, Self::En];

    pub fn code(self) -> &'static str {
        if self == Self::Ru { "ru" } else { "en" }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn text(self, key: &str, arguments: Vec<(&'static str, Argument)>) -> Doc {
        let bundle = if self == Self::Ru { &RUSSIAN } else { &ENGLISH };
        let mut inserts = Vec::new();
        let value = |(name, argument)| match argument {
            Argument::Value(value) => (name, value),
            Argument::Insert(doc) => {
                inserts.push(doc);
                (name, template::placeholder(inserts.len() - 1).into())
            }
        };
        let arguments: FluentArgs = arguments.into_iter().map(value).collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        if text.is_none() || !errors.is_empty() {
            debug_assert!(false, "template {key}: {errors:?}");
            log::error!("template {key} is missing or misused: {errors:?}");
        }
        template::read(text.as_deref().unwrap_or("…"), &inserts)
    }

    /// A number with so many decimals, and a true minus sign.
    pub fn decimal(self, number: impl Into<f64>, places: usize) -> String {
        let number = number.into();
        let digits = format!("{:.places$}", number.abs()).replace('.', if self == Self::Ru { "," } else { "." });
        if number < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit)) {
            format!("−{digits}")
        } else {
            digits
        }
    }

    /// A number with so many decimals, and with its sign always shown.
    pub fn signed(self, number: impl Into<f64>, places: usize) -> String {
        let text = self.decimal(number, places);
        if text.starts_with('−') || text == "0" { text } else { format!("+{text}") }
    }

    /// A number with as few decimals as it needs, up to two.
    pub fn brief(self, number: f64) -> String {
        self.decimal(number, 2).trim_end_matches('0').trim_end_matches([',', '.']).to_owned()
    }

    pub fn percent(self, share: f32, places: usize) -> String {
        self.decimal(100.0 * share, places) + "%"
    }
}

/// A value for a template.
pub enum Argument {
    /// A number, or text with nothing in it that looks like markup. A template can choose its wording by it.
    Value(FluentValue<'static>),
    /// Any other text. It is put in after the template's own markup has been read.
    Insert(Doc),
}

impl From<Doc> for Argument {
    fn from(doc: Doc) -> Self {
        let is_plain = |part: &Part| matches!(part, Part::Span { style, .. } if *style == SpanStyle::default());
        if doc.parts().iter().flatten().all(is_plain) { doc.plain().into() } else { Self::Insert(doc) }
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        if text.contains('<') { Self::Insert(Doc::text(text)) } else { Self::Value(text.to_owned().into()) }
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Value(if flag { "yes" } else { "no" }.into())
    }
}

macro_rules! whole_numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(number: $kind) -> Self {
                Self::Value(number.into())
            }
        }
    )*};
}
whole_numbers!(u8, u32, i32, i64, u64, usize);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::html;

    #[test]
    fn a_key_is_found_only_if_it_has_a_template() {
        assert!(
            KEYS.len() > 500
                && KEYS.iter().all(|key| is_key(key) && RUSSIAN.has_message(key) && ENGLISH.has_message(key))
        );
        assert!(["", "share-quer", "share-queryy", "zzz"].into_iter().all(|key| !is_key(key)));
    }

    #[test]
    fn an_argument_is_never_markup() {
        let text = t!(Language::En, "inline-query", query = "</code><0> &amp;");
        assert_eq!(html::render(&text), "<code>&lt;/code&gt;&lt;0&gt; &amp;amp;</code>");
    }
}

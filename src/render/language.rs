//! The Fluent templates of `locales/`, and numbers as each language writes them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use super::Html;

/// Fills in a template: `t!(language, "key", name = value, …)`.
macro_rules! t {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.text($key, vec![$((stringify!($name), $crate::render::Argument::from($value))),*])
    };
}
pub(crate) use t;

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

    pub fn text(self, key: &str, arguments: Vec<(&'static str, Argument)>) -> Html {
        let bundle = if self == Self::Ru { &RUSSIAN } else { &ENGLISH };
        let arguments: FluentArgs = arguments.into_iter().map(|(name, argument)| (name, argument.0)).collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        if text.is_none() || !errors.is_empty() {
            debug_assert!(false, "template {key}: {errors:?}");
            log::error!("template {key} is missing or misused: {errors:?}");
        }
        Html::from_template(text.unwrap_or_else(|| key.to_owned()))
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

    /// The same, with its sign always shown.
    pub fn signed(self, number: impl Into<f64>, places: usize) -> String {
        let text = self.decimal(number, places);
        if text.starts_with('−') || text == "0" { text } else { format!("+{text}") }
    }

    /// With as few decimals as it needs, up to two.
    pub fn brief(self, number: f64) -> String {
        self.decimal(number, 2).trim_end_matches('0').trim_end_matches([',', '.']).to_owned()
    }

    pub fn percent(self, share: f32, places: usize) -> String {
        self.decimal(100.0 * share, places) + "%"
    }
}

/// A value for a template. Text is escaped; only [`Html`] goes in as it is.
pub struct Argument(FluentValue<'static>);

impl From<Html> for Argument {
    fn from(html: Html) -> Self {
        Self(html.markup().to_owned().into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Html::escaped(text).into()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self(if flag { "yes" } else { "no" }.into())
    }
}

macro_rules! whole_numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(number: $kind) -> Self {
                Self(number.into())
            }
        }
    )*};
}
whole_numbers!(u8, u32, i32, i64, u64, usize);

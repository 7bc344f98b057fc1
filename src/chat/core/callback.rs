//! What buttons carry: a version digit and compact JSON, in 64 bytes.
//!
//! Old messages keep their buttons, so neither a button's name nor the JSON of its type may ever change.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Access, Exchange, Next};
use crate::store::Result;

const VERSION: char = '1';
const MAX_BYTES: usize = 64;

/// A kind of button, and what one carries. That may be stale or forged, so it is checked like typed text.
pub trait Callback: Serialize + DeserializeOwned {
    /// Unique among the buttons. It is empty for the one kind that is a bare list.
    const NAME: &'static str;
    const ACCESS: Access = Access::Everybody;
    /// It puts nothing into the chat, so a whole group or channel may press it at once.
    const ONLY_TOASTS: bool = false;

    /// Answers a press. It returns `()`, or a [`Next`] to have another feature go on.
    fn press(self, exchange: &mut Exchange) -> Result<impl Into<Next>>;

    fn data(&self) -> String {
        data(Self::NAME, json!(self))
    }
}

/// A [`Callback`] type, as a feature lists it.
pub struct CallbackKind {
    pub name: &'static str,
    pub access: Access,
    pub only_toasts: bool,
    /// `None` if the payload is not of this kind.
    pub press: fn(&mut Exchange, Value) -> Option<Result<Next>>,
}

impl CallbackKind {
    pub const fn of<C: Callback>() -> Self {
        Self {
            name: C::NAME,
            access: C::ACCESS,
            only_toasts: C::ONLY_TOASTS,
            press: |exchange, payload| Some(C::deserialize(payload).ok()?.press(exchange).map(Into::into)),
        }
    }
}

/// `1{"name":payload}`; `1"name"` with no payload, and `1[…]` with no name.
pub fn data(name: &str, payload: Value) -> String {
    let json = match payload {
        Value::Null => json!(name),
        list if name.is_empty() => list,
        payload => json!({ name: payload }),
    };
    let data = format!("{VERSION}{json}");
    debug_assert!(data.len() <= MAX_BYTES, "{data}");
    data
}

/// A button's name and payload; `None` for data of another shape or version.
pub fn read(data: &str) -> Option<(String, Value)> {
    match serde_json::from_str(data.strip_prefix(VERSION)?).ok()? {
        Value::String(name) => Some((name, Value::Null)),
        Value::Object(fields) if fields.len() == 1 => fields.into_iter().next(),
        list @ Value::Array(_) => Some((String::new(), list)),
        _ => None,
    }
}

/// What a button carries, if it is of the kind `C`.
pub fn payload_of<C: Callback>(data: &str) -> Option<C> {
    let (_, payload) = read(data).filter(|(name, _)| name == C::NAME)?;
    C::deserialize(payload).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_is_fixed() {
        let cases = [
            (r#"1{"daily":{"weekday":[6,false]}}"#, "daily", json!({ "weekday": [6, false] })),
            (r#"1"help""#, "help", Value::Null),
            (r#"1["card","token"]"#, "", json!(["card", "token"])),
        ];
        for (text, name, payload) in cases {
            assert_eq!(read(text), Some((name.to_owned(), payload.clone())));
            assert_eq!(data(name, payload), text);
        }
        assert_eq!(read(r#"2"help""#), None);
    }
}

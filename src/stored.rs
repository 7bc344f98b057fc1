//! Keeps the form in which a value is stored apart from the type that the code works with.
//!
//! Each module whose types go into the database as JSON has a `stored.rs`, which spells out their stored forms. Every
//! form has a golden file in `tests/data/formats/3`, so a change of the format cannot pass unnoticed.

/// Declares the stored forms of live types, and makes those types serialise by them.
///
/// A form is written like the live type of its name, with serde's attributes. It is serde's
/// [remote derive](https://serde.rs/remote-derive.html), so the compiler reports any difference between the two:
///
/// - After renaming a live field or variant, rename it in the form too, and add `#[serde(rename = "the old name")]`.
/// - After adding or reshaping a field, have a migration rewrite the old rows, and update the golden file.
macro_rules! stored {
    ($($(#[$attribute:meta])* $kind:ident $live:ident { $($body:tt)* })*) => {$(
        const _: () = {
            type Live = $live;

            #[derive(serde::Serialize, serde::Deserialize)]
            // The empty bound lets `#[serde(default)]` take the default of the live type.
            #[serde(remote = "Live", bound = "")]
            $(#[$attribute])*
            $kind Stored { $($body)* }

            impl serde::Serialize for Live {
                fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                    Stored::serialize(self, serializer)
                }
            }

            impl<'de> serde::Deserialize<'de> for Live {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                    Stored::deserialize(deserializer)
                }
            }
        };
    )*};
}

pub(crate) use stored;

/// Asserts that each line of the golden file `NAME.jsonl` is read as a `T`, and is written back unchanged.
#[cfg(test)]
#[track_caller]
pub fn assert_golden<T: serde::Serialize + serde::de::DeserializeOwned>(name: &str) {
    let path = format!("{}/tests/data/formats/3/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let golden = std::fs::read_to_string(&path).expect(&path);
    assert!(!golden.is_empty(), "{path} is empty");
    for (line, number) in golden.lines().zip(1..) {
        let written = serde_json::from_str::<T>(line).and_then(|value| serde_json::to_string(&value));
        let written = written.unwrap_or_else(|error| panic!("{path}:{number} can no longer be read: {error}"));
        let [before, after] = [line, &written].map(|json| serde_json::from_str::<serde_json::Value>(json).unwrap());
        assert!(before == after, "{path}:{number} is now written as\n{written}");
    }
}

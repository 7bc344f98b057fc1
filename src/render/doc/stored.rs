//! The form that a [`Doc`] has in the database: a list of paragraphs, each a list of parts. It may change only with a
//! migration.

use serde::{Deserialize, Serialize};

use super::{Doc, Part, SpanStyle, Table};

#[derive(Serialize, Deserialize)]
pub struct StoredDoc(Vec<Vec<StoredPart>>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPart {
    Text(String),
    Styled {
        text: String,
        bold: bool,
        italic: bool,
        code: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        folded: bool,
    },
    Table(Vec<Vec<String>>),
    Diagram(String),
}

impl From<Doc> for StoredDoc {
    fn from(doc: Doc) -> Self {
        let stored = |part| match part {
            Part::Span { text, style } if style == SpanStyle::default() => StoredPart::Text(text),
            Part::Span { text, style: SpanStyle { bold, italic, code, folded } } => {
                StoredPart::Styled { text, bold, italic, code, folded }
            }
            Part::Table(Table { rows }) => StoredPart::Table(rows),
            Part::Diagram(text) => StoredPart::Diagram(text),
        };
        Self(doc.paragraphs.into_iter().map(|parts| parts.into_iter().map(stored).collect()).collect())
    }
}

impl From<StoredDoc> for Doc {
    fn from(stored: StoredDoc) -> Self {
        let live = |part| match part {
            StoredPart::Text(text) => Part::Span { text, style: SpanStyle::default() },
            StoredPart::Styled { text, bold, italic, code, folded } => {
                Part::Span { text, style: SpanStyle { bold, italic, code, folded } }
            }
            StoredPart::Table(rows) => Part::Table(Table { rows }),
            StoredPart::Diagram(text) => Part::Diagram(text),
        };
        Self { paragraphs: stored.0.into_iter().map(|parts| parts.into_iter().map(live).collect()).collect() }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_kind_of_part_keeps_its_stored_form() {
        let stored = json!([
            [{"styled": {"text": "Дабл", "bold": true, "italic": false, "code": false}}, {"text": ", тейк"}],
            [{"table": [["Пас", "+1"]]}],
            [{"diagram": "2O ·"}],
        ]);
        let doc: Doc = serde_json::from_value(stored.clone()).unwrap();
        assert_eq!(doc.plain(), "Дабл, тейк\n\nПас +1\n\n2O ·");
        assert_eq!(json!(doc), stored);
    }
}

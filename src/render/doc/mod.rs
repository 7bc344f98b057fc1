//! The text of a reply, as paragraphs of styled spans, tables and diagrams. Each platform renders it in its own way.
//!
//! A [`Doc`] has no markup in it, so a person's words can never be taken for any. Styles come only from the templates
//! in `locales/`.

mod stored;
mod table;

use serde::{Deserialize, Serialize};
pub use table::Table;

const PARAGRAPH_BREAK: &str = "\n\n";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "stored::StoredDoc", from = "stored::StoredDoc")]
pub struct Doc {
    /// An empty line stands between each paragraph and the next. No span has an empty line in it.
    paragraphs: Vec<Vec<Part>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Span {
        text: String,
        style: SpanStyle,
    },
    Table(Table),
    /// Lines that read only in a monospaced font, such as a board drawn in characters.
    Diagram(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SpanStyle {
    pub bold: bool,
    pub italic: bool,
    /// The text is something to type or to copy.
    pub code: bool,
    /// Few readers want the text, so a messenger that can fold it away does.
    pub folded: bool,
}

impl Doc {
    /// Plain text. An empty line in it begins a new paragraph.
    pub fn text(text: &str) -> Self {
        let mut doc = Self::default();
        doc.push_text(text, SpanStyle::default());
        doc
    }

    /// A table of these rows. [`Table`] says which row is taken for the heads of the columns.
    pub fn table(rows: &[Vec<String>]) -> Self {
        Self { paragraphs: vec![vec![Part::Table(Table { rows: rows.to_vec() })]] }
    }

    pub fn monospaced(diagram: &str) -> Self {
        Self { paragraphs: vec![vec![Part::Diagram(diagram.to_owned())]] }
    }

    /// Joins the parts that are not empty, with `between` between them.
    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        let mut whole = Self::default();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            if !whole.is_empty() {
                whole.push_text(between, SpanStyle::default());
            }
            whole.append(part, SpanStyle::default());
        }
        whole
    }

    pub fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(lines, "\n")
    }

    pub fn paragraphs(paragraphs: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(paragraphs, PARAGRAPH_BREAK)
    }

    pub fn is_empty(&self) -> bool {
        self.paragraphs.is_empty()
    }

    /// The parts of each paragraph, for a platform to render.
    pub fn parts(&self) -> &[Vec<Part>] {
        &self.paragraphs
    }

    /// The text as it is read, with no styles, and with the columns of its tables lined up by spaces.
    pub fn plain(&self) -> String {
        let paragraph = |parts: &Vec<Part>| parts.iter().map(Part::plain).collect::<String>();
        self.paragraphs.iter().map(paragraph).collect::<Vec<_>>().join(PARAGRAPH_BREAK)
    }

    /// The length in UTF-16 units, which is what the messengers' limits count.
    pub fn length(&self) -> usize {
        self.plain().encode_utf16().count()
    }

    /// Cuts the text between paragraphs, into pieces of at most `limit` where no single paragraph is longer.
    pub fn split(&self, limit: usize) -> Vec<Self> {
        let mut pieces = vec![Self::default()];
        let mut length = 0;
        for parts in self.paragraphs.iter().filter(|parts| !parts.is_empty()) {
            let paragraph = Self { paragraphs: vec![parts.clone()] };
            let own_length = paragraph.length();
            match pieces.last_mut() {
                Some(last) if last.is_empty() || length + own_length <= limit => {
                    last.paragraphs.extend(paragraph.paragraphs)
                }
                _ => {
                    pieces.push(paragraph);
                    length = 0;
                }
            }
            length += own_length + PARAGRAPH_BREAK.len();
        }
        pieces
    }

    /// Puts each table into words, for a font in which columns do not line up.
    pub fn without_columns(&self) -> Self {
        let in_words = |part: &Part| match part {
            Part::Table(table) => Part::Span { text: table.in_words(), style: SpanStyle::default() },
            other => other.clone(),
        };
        let paragraphs = self.paragraphs.iter().map(|parts| parts.iter().map(in_words).collect()).collect();
        let mut doc = Self::default();
        doc.append(Self { paragraphs }, SpanStyle::default());
        doc
    }

    /// The cells of a template that holds a table's row, parted by `|`.
    pub fn cells(&self) -> Vec<String> {
        self.plain().split('|').map(|cell| cell.trim().to_owned()).collect()
    }

    /// Continues the last paragraph with the first of `other`. Its spans keep their own styles, and gain `outer`.
    pub(super) fn append(&mut self, other: Self, outer: SpanStyle) {
        for (index, parts) in other.paragraphs.into_iter().enumerate() {
            if index > 0 {
                self.push_text(PARAGRAPH_BREAK, outer);
            }
            for part in parts {
                match part {
                    Part::Span { text, style } => self.push_text(&text, style.within(outer)),
                    block => self.last_paragraph().push(block),
                }
            }
        }
    }

    /// Adds text to the end. Neighbouring spans of one style become one, so that texts that look equal are equal.
    pub(super) fn push_text(&mut self, text: &str, style: SpanStyle) {
        if text.is_empty() {
            return;
        }
        let is_alike = |last: &mut Part| matches!(last, Part::Span { style: last, .. } if *last == style);
        let text = match self.last_paragraph().pop_if(is_alike) {
            Some(Part::Span { text: before, .. }) => before + text,
            _ => text.to_owned(),
        };
        for (index, text) in text.split(PARAGRAPH_BREAK).enumerate() {
            if index > 0 {
                self.paragraphs.push(Vec::new());
            }
            if !text.is_empty() {
                self.last_paragraph().push(Part::Span { text: text.to_owned(), style });
            }
        }
    }

    fn last_paragraph(&mut self) -> &mut Vec<Part> {
        if self.paragraphs.is_empty() {
            self.paragraphs.push(Vec::new());
        }
        self.paragraphs.last_mut().expect("there is a paragraph by now")
    }
}

impl Part {
    pub fn plain(&self) -> String {
        match self {
            Self::Span { text, .. } | Self::Diagram(text) => text.clone(),
            Self::Table(table) => table.in_columns(),
        }
    }

    pub fn style(&self) -> SpanStyle {
        if let Self::Span { style, .. } = self { *style } else { SpanStyle::default() }
    }
}

impl SpanStyle {
    fn within(self, outer: Self) -> Self {
        Self {
            bold: self.bold || outer.bold,
            italic: self.italic || outer.italic,
            code: self.code || outer.code,
            folded: self.folded || outer.folded,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(rows: &[&str]) -> Doc {
        Doc::table(&rows.iter().map(|row| Doc::text(row).cells()).collect::<Vec<_>>())
    }

    #[test]
    fn plain_text_reads_back_unchanged() {
        for text in ["<b>Tom &amp; Jerry</b> 1 < 2", "\n\na\n\n\nb\n\n", ""] {
            assert_eq!(Doc::text(text).plain(), text);
        }
    }

    #[test]
    fn a_table_reads_with_columns_and_without() {
        let odds = table(&["Gap | of 36 | a <b>", "6 | 17 | 47%", "In all | | 9%", "None | |"]);
        assert_eq!(odds.plain(), "Gap    of 36 a <b>\n6         17   47%\nIn all          9%\nNone");
        assert_eq!(odds.without_columns().plain(), "Gap 6: of 36 — 17 · a <b> 47%\nIn all: a <b> 9%\nNone");
        let pairs = Doc::lines([Doc::text("Equities"), table(&["No double | +0.5", "Pass | −1"])]);
        assert_eq!(pairs.without_columns(), Doc::text("Equities\nNo double: +0.5\nPass: −1"));
    }

    #[test]
    fn a_long_text_is_cut_between_paragraphs_and_never_inside_a_diagram() {
        let pieces = |doc: Doc| doc.split(8).iter().map(Doc::plain).collect::<Vec<_>>();
        assert_eq!(
            pieces(Doc::paragraphs(["aaaa", "bb", "cccccc", "d"].map(Doc::text))),
            ["aaaa\n\nbb", "cccccc", "d"]
        );
        assert_eq!(pieces(Doc::monospaced("aaaa\n\nbbbb")), ["aaaa\n\nbbbb"]);
        assert_eq!(pieces(Doc::default()), [""]);
    }
}

//! Text in Telegram's HTML. Only templates make markup; everything else is escaped on its way in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Html(String);

impl Html {
    pub(super) fn from_template(markup: String) -> Self {
        Self(markup)
    }

    /// Text that stays text, in HTML and in SVG.
    pub fn escaped(text: &str) -> Self {
        Self(text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
    }

    pub fn markup(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text as it is read, with no markup.
    pub fn plain(&self) -> String {
        let mut parts = self.0.split('<');
        let first = parts.next().unwrap_or_default().to_owned();
        let text = parts.fold(first, |text, part| text + part.split_once('>').map_or("", |(_, after)| after));
        text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    }

    /// The length that Telegram's limits count.
    pub fn length(&self) -> usize {
        self.plain().encode_utf16().count()
    }

    /// The parts that are not empty, with `between` between them.
    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        let parts: Vec<_> = parts.into_iter().map(|part| part.0).filter(|part| !part.is_empty()).collect();
        Self(parts.join(&Self::escaped(between).0))
    }

    pub fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(lines, "\n")
    }

    pub fn paragraphs(paragraphs: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(paragraphs, "\n\n")
    }

    /// Pieces of at most `limit`, cut between paragraphs. No markup spans an empty line.
    pub fn split(&self, limit: usize) -> Vec<Self> {
        let mut pieces: Vec<Self> = Vec::new();
        for paragraph in self.0.split("\n\n").map(|paragraph| Self(paragraph.to_owned())) {
            match pieces.last_mut() {
                Some(last) if last.length() + 2 + paragraph.length() <= limit => {
                    *last = Self::paragraphs([last.clone(), paragraph])
                }
                _ => pieces.push(paragraph),
            }
        }
        pieces
    }

    /// A monospaced table: the first column to the left, the others to the right.
    pub fn table(rows: &[Vec<String>]) -> Self {
        let width = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max().unwrap_or(0)
        };
        let line = |row: &Vec<String>| {
            let cell = |(column, cell): (usize, &String)| match (column, width(column)) {
                (0, width) => format!("{cell:<width$}"),
                (_, width) => format!(" {cell:>width$}"),
            };
            row.iter().enumerate().map(cell).collect::<String>().trim_end().to_owned()
        };
        Self::monospaced(&rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }

    pub fn monospaced(text: &str) -> Self {
        Self(format!("<pre>{}</pre>", Self::escaped(text).0))
    }

    /// The cells of a template that holds a table's row, parted by `|`.
    pub fn cells(&self) -> Vec<String> {
        self.plain().split('|').map(|cell| cell.trim().to_owned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_reads_back_unchanged() {
        let name = "<b>Tom &amp; Jerry</b> 1 < 2";
        assert_eq!(Html::escaped(name).plain(), name);
    }

    #[test]
    fn a_long_text_is_cut_between_paragraphs() {
        let text = Html::paragraphs(["aaaa", "bb", "cccccc"].map(Html::escaped));
        assert_eq!(text.split(8).iter().map(Html::plain).collect::<Vec<_>>(), ["aaaa\n\nbb", "cccccc"]);
    }
}

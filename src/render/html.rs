//! Text in Telegram's HTML. Only templates make markup; everything else is escaped on its way in.

use serde::{Deserialize, Serialize};

/// The space before each cell of a table but a row's first. Spelt so, it tells the cells apart again.
const GAP: &str = "&#32;";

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

    /// Each tag, as `b` or `/b`, with the plain text that follows it. The first has an empty tag.
    pub fn runs(&self) -> impl Iterator<Item = (&str, String)> {
        let mut parts = self.0.split('<');
        let first = parts.next().map(|text| ("", text));
        let runs = first.into_iter().chain(parts.filter_map(|part| part.split_once('>')));
        runs.map(|(tag, text)| {
            (tag, text.replace(GAP, " ").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
        })
    }

    /// The text as it is read, with no markup.
    pub fn plain(&self) -> String {
        self.runs().map(|(_, text)| text).collect()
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

    /// A monospaced table: the first column to the left, the others to the right. With more than two columns, the
    /// first row is their heads.
    pub fn table(rows: &[Vec<String>]) -> Self {
        let width = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max().unwrap_or(0)
        };
        let line = |row: &Vec<String>| {
            let cell = |(column, cell): (usize, &String)| match (column, width(column)) {
                (0, width) => Self::escaped(&format!("{cell:<width$}")).0,
                (_, width) => GAP.to_owned() + &Self::escaped(&format!("{cell:>width$}")).0,
            };
            let filled = row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
            row[..filled].iter().enumerate().map(cell).collect::<String>().trim_end().to_owned()
        };
        Self(format!("<pre>{}</pre>", rows.iter().map(line).collect::<Vec<_>>().join("\n")))
    }

    /// The same text with each table put into words, for a font in which columns do not line up.
    pub fn without_columns(&self) -> Self {
        let mut parts = self.0.split("<pre>");
        let first = parts.next().unwrap_or_default().to_owned();
        Self(parts.fold(first, |text, part| match part.split_once("</pre>") {
            Some((table, after)) if table.contains(GAP) => text + &in_words(table) + after,
            _ => text + "<pre>" + part,
        }))
    }

    pub fn monospaced(text: &str) -> Self {
        Self(format!("<pre>{}</pre>", Self::escaped(text).0))
    }

    /// The cells of a template that holds a table's row, parted by `|`.
    pub fn cells(&self) -> Vec<String> {
        self.plain().split('|').map(|cell| cell.trim().to_owned()).collect()
    }
}

/// A table's rows as lines in which each cell has its column's head: `Point 13: played 86% · loss 1.2`.
fn in_words(table: &str) -> String {
    let is_figure = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit() || "+−-".contains(c));
    let mut rows = table.lines().map(|line| line.split(GAP).map(str::trim).collect::<Vec<_>>()).peekable();
    let heads = rows.next_if(|first| first.len() > 2 || first.last().is_some_and(|last| !is_figure(last)));
    let heads = heads.unwrap_or_default();
    let headed = |column: usize, cell: &str| match heads.get(column) {
        Some(head) if head.ends_with(|c: char| c.is_ascii_digit()) => format!("{head} — {cell}"),
        Some(head) if !head.is_empty() && (column > 0 || is_figure(cell)) => format!("{head} {cell}"),
        _ => cell.to_owned(),
    };
    let line = |row: Vec<&str>| {
        let cells = row.iter().enumerate().skip(1).filter(|(_, cell)| !cell.is_empty());
        let cells = cells.map(|(column, cell)| headed(column, cell)).collect::<Vec<_>>().join(" · ");
        let name = headed(0, row[0]);
        let colon = if name.is_empty() || cells.is_empty() { "" } else { ": " };
        format!("{name}{colon}{cells}")
    };
    rows.map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_reads_back_unchanged() {
        let name = "<b>Tom &amp; Jerry</b> 1 < 2";
        assert_eq!(Html::escaped(name).plain(), name);
    }

    fn table(rows: &[&str]) -> Html {
        Html::table(&rows.iter().map(|row| Html::escaped(row).cells()).collect::<Vec<_>>())
    }

    #[test]
    fn a_table_reads_with_columns_and_without() {
        let odds = table(&["Gap | of 36 | a <b>", "6 | 17 | 47%", "In all | | 9%", "None | |"]);
        assert_eq!(odds.plain(), "Gap    of 36 a <b>\n6         17   47%\nIn all          9%\nNone");
        assert_eq!(odds.without_columns().plain(), "Gap 6: of 36 — 17 · a <b> 47%\nIn all: a <b> 9%\nNone");
        let pairs = Html::lines([Html::escaped("Equities"), table(&["No double | +0.5", "Pass | −1"])]);
        assert_eq!(pairs.without_columns().markup(), "Equities\nNo double: +0.5\nPass: −1");
    }

    #[test]
    fn a_long_text_is_cut_between_paragraphs() {
        let text = Html::paragraphs(["aaaa", "bb", "cccccc"].map(Html::escaped));
        assert_eq!(text.split(8).iter().map(Html::plain).collect::<Vec<_>>(), ["aaaa\n\nbb", "cccccc"]);
    }
}

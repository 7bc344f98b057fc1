//! A table, written in columns for a monospaced font and in words for any other.

/// The first row holds the heads of the columns, unless it is just a name and a figure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Lines the first column up to the left, and the others to the right.
    pub fn in_columns(&self) -> String {
        let width = |column: usize| {
            self.rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max().unwrap_or(0)
        };
        let line = |row: &Vec<String>| {
            let cell = |(column, cell): (usize, &String)| match (column, width(column)) {
                (0, width) => format!("{cell:<width$}"),
                (_, width) => format!(" {cell:>width$}"),
            };
            row.iter().enumerate().map(cell).collect::<String>().trim_end().to_owned()
        };
        self.rows.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    /// Writes each row as a line in which every cell has its column's head: `Point 13: played 86% · loss 1.2`.
    pub fn in_words(&self) -> String {
        let is_figure = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit() || "+−-".contains(c));
        let mut rows = self.rows.iter().map(|row| row.iter().map(|cell| cell.trim()).collect::<Vec<_>>()).peekable();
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
            let name = headed(0, row.first().unwrap_or(&""));
            let colon = if name.is_empty() || cells.is_empty() { "" } else { ": " };
            format!("{name}{colon}{cells}")
        };
        rows.map(line).collect::<Vec<_>>().join("\n")
    }
}

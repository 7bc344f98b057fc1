//! Hundreds of boards on one page. They are made of the same few hundred pieces, so each piece is written once.

use std::fmt::Write;

use rustc_hash::FxHashMap;

/// Pictures whose SVG has an element a line, between its opening and closing tags.
#[derive(Default)]
pub struct Sprites {
    numbers: FxHashMap<String, usize>,
    elements: Vec<Element>,
    pictures: Vec<Vec<usize>>,
}

struct Element {
    markup: String,
    before: Neighbour,
    after: Neighbour,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Neighbour {
    Unseen,
    Always(usize),
    Various,
}

impl Neighbour {
    fn meet(&mut self, other: Option<usize>) {
        *self = match (*self, other) {
            (Self::Unseen, Some(other)) => Self::Always(other),
            (Self::Always(known), Some(other)) if known == other => *self,
            _ => Self::Various,
        };
    }
}

impl Sprites {
    /// Returns the picture's number.
    pub fn add(&mut self, svg: &str) -> usize {
        let lines = svg.lines().skip(1).filter(|&line| line != "</svg>");
        let picture: Vec<_> = lines.map(|line| self.number(line)).collect();
        for (index, &number) in picture.iter().enumerate() {
            self.elements[number].before.meet(index.checked_sub(1).map(|before| picture[before]));
            self.elements[number].after.meet(picture.get(index + 1).copied());
        }
        self.pictures.push(picture);
        self.pictures.len() - 1
    }

    fn number(&mut self, markup: &str) -> usize {
        self.numbers.get(markup).copied().unwrap_or_else(|| {
            self.numbers.insert(markup.to_owned(), self.elements.len());
            self.elements.push(Element {
                markup: markup.to_owned(),
                before: Neighbour::Unseen,
                after: Neighbour::Unseen,
            });
            self.elements.len() - 1
        })
    }

    /// Whether an element is only ever drawn together with the one before it, so that they make one piece.
    fn is_joined(&self, number: usize) -> bool {
        let follows = |before: usize| self.elements[before].after == Neighbour::Always(number);
        matches!(self.elements[number].before, Neighbour::Always(before) if follows(before))
    }

    /// Every piece, for a `<defs>`. The elements of a piece were first met together, so they are numbered in a row.
    pub fn definitions(&self) -> String {
        let mut markup = String::new();
        for (number, element) in self.elements.iter().enumerate() {
            if !self.is_joined(number) {
                // Writing to a string cannot fail.
                let _ = write!(markup, "{}<g id=\"p{number}\">", if number > 0 { "</g>" } else { "" });
            }
            markup += &element.markup;
        }
        if markup.is_empty() { markup } else { markup + "</g>" }
    }

    /// What goes inside one picture's `<svg>`, once all have been added.
    pub fn picture(&self, index: usize) -> String {
        let pieces = self.pictures[index].iter().filter(|&&number| !self.is_joined(number));
        pieces.map(|number| format!("<use href=\"#p{number}\"/>")).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_always_comes_together_is_one_piece() {
        let mut sprites = Sprites::default();
        sprites.add("<svg>\n<a/>\n<b/>\n<c/>\n</svg>\n");
        sprites.add("<svg>\n<a/>\n<b/>\n<d/>\n<c/>\n</svg>\n");
        assert_eq!(sprites.definitions(), r#"<g id="p0"><a/><b/></g><g id="p2"><c/></g><g id="p3"><d/></g>"#);
        assert_eq!(sprites.picture(1), r##"<use href="#p0"/><use href="#p3"/><use href="#p2"/>"##);
    }
}

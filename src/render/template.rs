//! Reads the markup of the templates in `locales/`, which is `<b>`, `<i>`, `<code>` and `<fold>`.

use super::doc::{Doc, SpanStyle};

/// What stands in a filled template for the argument with this index in [`read`]'s `inserts`.
pub fn placeholder(index: usize) -> String {
    format!("<{index}>")
}

/// Turns a filled template into a [`Doc`]. Each of the `inserts` goes in whole, so nothing in it is taken for markup.
pub fn read(filled: &str, inserts: &[Doc]) -> Doc {
    let mut doc = Doc::default();
    let mut style = SpanStyle::default();
    let mut pieces = filled.split('<');
    doc.push_text(pieces.next().unwrap_or_default(), style);
    for piece in pieces {
        let (tag, mut text) = piece.split_once('>').unwrap_or_default();
        match (tag, tag.parse().ok().and_then(|index: usize| inserts.get(index))) {
            (_, Some(insert)) => doc.append(insert.clone(), style),
            ("b" | "/b", _) => style.bold = tag == "b",
            ("i" | "/i", _) => style.italic = tag == "i",
            ("code" | "/code", _) => style.code = tag == "code",
            ("fold" | "/fold", _) => style.folded = tag == "fold",
            _ => {
                doc.push_text("<", style);
                text = piece;
            }
        }
        doc.push_text(text, style);
    }
    doc
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bracket_that_opens_no_tag_is_text() {
        assert_eq!(read("1 < 2 <x> <7>", &[]), Doc::text("1 < 2 <x> <7>"));
    }
}

//! Writes a [`Doc`] as HTML, in the few tags that both Telegram and a browser show.

use super::doc::{Doc, Part, SpanStyle};

/// Makes text stay text between the tags of HTML or SVG.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Line breaks stay as they are, since Telegram has no tag for them.
pub fn render(doc: &Doc) -> String {
    doc.parts().iter().map(|parts| paragraph(parts)).collect::<Vec<_>>().join("\n\n")
}

fn paragraph(parts: &[Part]) -> String {
    let mut html = String::new();
    let mut open = Vec::new();
    for part in parts {
        let tags = tags(part);
        switch_tags(&mut html, &open, &tags);
        html += &escape(&part.plain());
        open = tags;
    }
    switch_tags(&mut html, &open, &[]);
    html
}

/// The tags around a part, outermost first.
fn tags(part: &Part) -> Vec<&'static str> {
    let &Part::Span { style: SpanStyle { bold, italic, code, folded }, .. } = part else { return vec!["pre"] };
    let tags = [("blockquote expandable", folded), ("b", bold), ("i", italic), ("code", code)];
    tags.into_iter().filter_map(|(tag, is_on)| is_on.then_some(tag)).collect()
}

fn switch_tags(html: &mut String, open: &[&str], wanted: &[&str]) {
    let kept = open.iter().zip(wanted).take_while(|(open, wanted)| open == wanted).count();
    html.extend(open[kept..].iter().rev().map(|tag| format!("</{}>", tag.split(' ').next().unwrap_or(tag))));
    html.extend(wanted[kept..].iter().map(|tag| format!("<{tag}>")));
}

#[cfg(test)]
mod tests {
    use super::super::template;
    use super::*;

    #[test]
    fn styles_nest_and_text_stays_text() {
        let title = template::read("<b>Дабл <code><0></code></b>, тейк", &[Doc::text("</b> & <i>")]);
        let table = Doc::table(&[vec!["a<".to_owned(), "1".to_owned()]]);
        assert_eq!(
            render(&Doc::paragraphs([title, table])),
            "<b>Дабл <code>&lt;/b&gt; &amp; &lt;i&gt;</code></b>, тейк\n\n<pre>a&lt; 1</pre>"
        );
    }
}

//! A step of the migration to format 3. Formats 1 and 2 stored the text of a reply as Telegram's HTML, and format 3
//! stores its paragraphs and parts. The JSON is spelt out here, so that no later change of a type changes this step.

use serde_json::{Value, json};

/// What format 2 put before each cell of a table but a row's first. Format 1 had plain spaces there.
const GAP: &str = "&#32;";

/// Rewrites the texts of a row of the outbox.
pub(super) fn reply(outgoing: &mut Value) {
    if let Some(Value::Object(file)) = outgoing.pointer_mut("/reply/file") {
        file.entry("if_unsent").or_insert("".into());
    }
    for place in ["send/post/text", "edit/post/text", "file/caption", "file/if_unsent", "editor/text"] {
        rewrite(outgoing.pointer_mut(&format!("/reply/{place}")));
    }
    for place in ["send", "edit"] {
        if let Some(Value::Object(picture)) = outgoing.pointer_mut(&format!("/reply/{place}/post/picture")) {
            picture.entry("notation").or_insert("".into());
        }
    }
}

/// Rewrites the text that a message's screens of buttons are shown under.
pub(super) fn screens(content: &mut Value) {
    rewrite(content.get_mut("text"));
}

fn rewrite(text: Option<&mut Value>) {
    if let Some(text) = text
        && let Some(html) = text.as_str()
    {
        *text = paragraphs(html).into();
    }
}

fn paragraphs(html: &str) -> Vec<Vec<Value>> {
    if html.is_empty() {
        return Vec::new();
    }
    let mut done = Vec::new();
    let mut parts = Vec::new();
    let mut open = Vec::new();
    let mut pieces = html.split('<');
    let first = pieces.next().map(|text| ("", text));
    for (tag, text) in first.into_iter().chain(pieces.filter_map(|piece| piece.split_once('>'))) {
        if tag.starts_with('/') {
            open.pop();
        } else if !tag.is_empty() {
            open.push(tag);
        }
        if tag == "pre" {
            parts.push(preformatted(text));
            continue;
        }
        let [bold, italic, code] = ["b", "i", "code"].map(|tag| open.contains(&tag));
        for (index, text) in unescaped(text).split("\n\n").enumerate() {
            if index > 0 {
                done.push(std::mem::take(&mut parts));
            }
            if text.is_empty() {
                continue;
            }
            let styled = json!({"styled": {"text": text, "bold": bold, "italic": italic, "code": code}});
            parts.push(if open.is_empty() { json!({"text": text}) } else { styled });
        }
    }
    done.push(parts);
    done
}

fn preformatted(text: &str) -> Value {
    if !text.contains(GAP) {
        return json!({"diagram": unescaped(text)});
    }
    let row = |line: &str| line.split(GAP).map(|cell| unescaped(cell.trim())).collect::<Vec<_>>();
    json!({"table": text.lines().map(row).collect::<Vec<_>>()})
}

fn unescaped(text: &str) -> String {
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Doc, html};

    #[test]
    fn an_old_text_is_sent_as_it_was_meant() {
        for old in [
            "",
            "<b>Дабл <code>1 &lt; 2</code></b>, <i>тейк</i>\n\nTom &amp;amp; Jerry",
            "Эквити:\n<pre>Без дабла &#32;+0,768\nДабл, тейк&#32;    +1</pre>\nЦена",
            "<pre>2O  ·\n\n ·  X</pre>\n\nПипы",
        ] {
            let doc: Doc = serde_json::from_value(paragraphs(old).into()).unwrap();
            assert_eq!(html::render(&doc), old.replace(GAP, " "));
        }
    }
}

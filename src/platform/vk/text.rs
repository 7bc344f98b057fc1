//! Text on its way to VK and back. VK finds mentions and links in plain text, which may be a person's name or words.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::{Value, json};

use super::wire::Community;
use crate::render::doc::{Doc, Part, SpanStyle};

/// Unseen, and no place to break a line, but the end of any name or address.
const JOINER: char = '\u{2060}';

/// Each group ends where a joiner spoils a mention, a hashtag or a link.
static LIVE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([@*])\w|(\[)[A-Za-z#]|(#)\pL|(:)//|(\.)\pL{2}").expect("the pattern is sound"));
static MENTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[(id|club|public|event)([0-9]+)\|([^\[\]]*)\]").expect("the pattern is sound"));

/// Renders a text as a message's words, and its `format_data` if it has any.
pub fn outgoing(doc: &Doc, me: &Community) -> (String, Option<Value>) {
    let doc = doc.without_columns();
    let mut joints = joints(&doc.plain(), me).into_iter().peekable();
    let mut text = String::new();
    let mut read = 0;
    let mut written = 0;
    let mut ranges: Vec<(&str, Range<usize>)> = Vec::new();
    let paragraph_break = [Part::Span { text: "\n\n".to_owned(), style: SpanStyle::default() }];
    for part in doc.parts().join(&paragraph_break[..]) {
        let start = written;
        for character in part.plain().chars() {
            read += character.len_utf8();
            // VK would drop such a space, and shift all that is counted from the start.
            if character == ' ' && (text.is_empty() || text.ends_with([' ', '\n'])) {
                continue;
            }
            for character in [character].into_iter().chain(joints.next_if_eq(&read).map(|_| JOINER)) {
                text.push(character);
                written += character.len_utf16();
            }
        }
        let SpanStyle { bold, italic, code, .. } = part.style();
        // With no monospace, italics set off what is to be typed.
        for (kind, is_on) in [("bold", bold), ("italic", italic || code)] {
            if is_on && start < written {
                match ranges.iter_mut().find(|(other, range)| *other == kind && range.end == start) {
                    Some((_, range)) => range.end = written,
                    None => ranges.push((kind, start..written)),
                }
            }
        }
    }
    let item =
        |(kind, range): &(&str, Range<usize>)| json!({"type": kind, "offset": range.start, "length": range.len()});
    (text, (!ranges.is_empty()).then(|| json!({"version": 1, "items": ranges.iter().map(item).collect::<Value>()})))
}

/// The places in a text that take a joiner. The bot's own name and links stay alive.
fn joints(text: &str, me: &Community) -> Vec<usize> {
    let link = me.link();
    let is_own = |word: &str| {
        let is_token = |token: &str| token.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let is_route = |route: &str| route.split(['?', '=', '/', '#']).all(is_token);
        word.strip_prefix('@') == Some(me.name.as_str())
            || word.strip_prefix(&link).is_some_and(is_token)
            || me.app_url.as_ref().and_then(|url| word.strip_prefix(url.as_str())).is_some_and(is_route)
    };
    let mut joints = Vec::new();
    let mut start = 0;
    for word in text.split_inclusive(char::is_whitespace) {
        if !is_own(word.trim().trim_end_matches(['.', ',', ':'])) {
            let ends = LIVE.captures_iter(word).filter_map(|found| Some(found.iter().flatten().last()?.end()));
            joints.extend(ends.map(|end| start + end));
        }
        start += word.len();
    }
    joints
}

/// A person's words as they see them, with a mention of the bot as `@name`.
pub fn incoming(text: &str, me: &Community) -> String {
    let seen = |mention: &Captures| {
        let is_the_bot = &mention[1] != "id" && mention[2].parse() == Ok(me.id);
        if is_the_bot { format!("@{}", me.name) } else { mention[3].to_owned() }
    };
    MENTION.replace_all(text, seen).replace(JOINER, "")
}

/// At most `most` UTF-16 units: whole sentences if any fit, else as much as does.
pub fn cut(text: &str, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text.to_owned();
    }
    let mut length = 0;
    let fits = |character: &char| {
        length += character.len_utf16();
        length < most
    };
    let start: String = text.chars().take_while(fits).collect();
    match start.rfind(". ").filter(|&end| end > start.len() / 4) {
        Some(end) => start[..=end].to_owned(),
        None => start + "…",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn me() -> Community {
        Community { id: 7, name: "pip".to_owned(), app_url: None }
    }

    fn sent(text: &str) -> String {
        outgoing(&Doc::text(text), &me()).0.replace(JOINER, "^")
    }

    #[test]
    fn nobodys_words_become_a_mention_or_a_link() {
        assert_eq!(sent("[id1|Pavel] @all *id1 @все #tag"), "[^id1|Pavel] @^all *^id1 @^все #^tag");
        assert_eq!(sent("http://1.2.3.4 a.bc.de сайт.рф @pip.x"), "http:^//1.2.3.4 a.^bc.^de сайт.^рф @^pip.x");
        assert_eq!(sent("https://vk.me/pip?ref=a/@all"), "https:^//vk.^me/pip?ref=a/@^all");
    }

    #[test]
    fn notation_and_the_bots_own_addresses_are_untouched() {
        for text in ["24/18* 13/7*/5 0.5 26.12 XGID=-b--E-:0:0", "@pip, https://vk.me/pip?ref=A-b_1"] {
            assert_eq!(sent(text), text);
        }
    }

    #[test]
    fn formatting_is_counted_in_the_units_that_vk_keeps() {
        let bold = |text, code| json!({"styled": {"text": text, "bold": true, "italic": false, "code": code}});
        let doc = serde_json::from_value(json!([[{"text": "🎲  @a "}, bold("Дабл ", false), bold("1 < 2", true)]]));
        let (text, format) = outgoing(&doc.unwrap(), &me());
        assert_eq!(text, "🎲 @\u{2060}a Дабл 1 < 2");
        let italic = json!({"type": "italic", "offset": 12, "length": 5});
        assert_eq!(format.unwrap()["items"], json!([{"type": "bold", "offset": 7, "length": 10}, italic]));
    }

    #[test]
    fn a_mention_is_the_bots_by_its_number_alone() {
        let text = "[public7|Бот], [id7|Иван] [club77|@pip2] 8/5*\u{2060}6/5";
        assert_eq!(incoming(text, &me()), "@pip, Иван @pip2 8/5*6/5");
    }

    #[test]
    fn a_long_note_loses_whole_sentences_first() {
        assert_eq!(cut("One two. Three four five.", 20), "One two.");
        assert_eq!(cut("🎲🎲🎲", 5), "🎲🎲…");
    }
}

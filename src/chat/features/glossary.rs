//! `/glossary`: what a term means. A term is the templates `term-ID` and `term-ID-names`.

use serde::{Deserialize, Serialize};

use crate::chat::reply::rows;
use crate::chat::words::folded;
use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Receipt, Topic};
use crate::notation;
use crate::render::{Html, Language, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &["словарь", "термины", "глоссарий"],
        recognises: Some(|text| asked_about(text).is_some() || rule_asked(text).is_some()),
        menu: Menu::Private,
        help: Some(Topic::Learning),
        only_shows: true,
        ..Command::new("glossary", run)
    }],
    buttons: &[ButtonKind::of::<Term>()],
    ..Feature::EMPTY
};

#[rustfmt::skip]
const TERMS: &[&str] = &[
    "pips", "point", "home", "outfield", "bar", "dice", "doubles", "blot", "shot", "anchor", "prime", "builder", "slot",
    "split", "midpoint", "bear-off", "contact", "race", "wastage", "single", "gammon", "backgammon", "draw",
    "cube", "double", "redouble", "take", "pass", "beaver", "too-good", "take-point", "window", "market", "equity",
    "money", "crawford", "jacoby", "free-drop", "race-rules",
    "opening", "holding", "blitz", "back-game", "timing", "head", "block", "short", "long", "set-up", "first-move",
    "engine", "rollout", "blunder", "pr", "luck", "id", "numbering",
];

/// What comes before a term in a question about it, and what comes after.
const BEFORE: &[&str] = &[
    "что такое",
    "что значит",
    "что означает",
    "что за",
    "что это за",
    "кто такой",
    "что есть",
    "как понять",
    "объясни термин",
    "объясни правило",
    "расскажи про",
    "расскажи о",
    "зачем нужен",
    "сколько очков за",
    "what is",
    "what's",
    "what are",
    "what does",
    "define",
];
const AFTER: [&str; 6] = ["это что", "что это", "что такое", "что значит", "что это такое", "что это значит"];

/// Questions about the rules, by the beginnings of words that they must all have, and the term that answers each.
const QUESTIONS: [(&[&str], &str); 8] = [
    (&["можно", "голов"], "head"),
    (&["сколько", "снима", "голов"], "head"),
    (&["можно", "подряд"], "block"),
    (&["отлича", "длинн"], "long"),
    (&["кто", "перв", "ход"], "first-move"),
    (&["кто", "начинает"], "first-move"),
    (&["как", "расстав", "шашк"], "set-up"),
    (&["зачем", "64"], "cube"),
];

#[derive(Serialize, Deserialize)]
struct Term(String);

impl Button for Term {
    const NAME: &'static str = "term";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        match TERMS.iter().find(|&&id| id == self.0) {
            Some(id) => define(exchange, id),
            None => exchange.refuse(t!(exchange.language(), "stale-button")),
        }
        Ok(())
    }
}

fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The words that a question asks the meaning of. An English one may be about anything, so its term must be known.
fn asked_about(text: &str) -> Option<Vec<String>> {
    let all = words(text);
    let after_question = BEFORE.iter().map(|phrase| words(phrase)).find_map(|phrase| {
        let at = all.windows(phrase.len()).position(|window| window == phrase)?;
        Some(&all[at + phrase.len()..]).filter(|rest| !rest.is_empty() && at <= 3)
    });
    let before_question = || AFTER.iter().find_map(|phrase| all.strip_suffix(&words(phrase)[..]));
    let subject = after_question.or_else(before_question).filter(|subject| (1..=4).contains(&subject.len()))?;
    let is_plain_question = all.windows(2).any(|pair| pair == ["что", "такое"]);
    let names_only_a_term = subject.iter().filter(|word| !["a", "an", "the", "mean"].contains(&word.as_str())).count();
    let fits = find(subject).is_some_and(|(_, length)| length == names_only_a_term || !text.is_ascii());
    (fits || is_plain_question).then(|| subject.to_vec())
}

fn rule_asked(text: &str) -> Option<&'static str> {
    let all = words(text);
    let has = |stem: &&str| all.iter().any(|word| word.starts_with(stem));
    let has_position = all.iter().filter(|word| word.starts_with(char::is_numeric)).count() > 1;
    QUESTIONS.iter().find(|(stems, _)| !has_position && stems.iter().all(has)).map(|&(_, id)| id)
}

fn names(language: Language, id: &str) -> Vec<String> {
    t!(language, &format!("term-{id}-names")).plain().split(',').map(|name| name.trim().to_owned()).collect()
}

/// The term with the longest name among the words, in either language, and that name's length in words.
fn find(asked: &[String]) -> Option<(&'static str, usize)> {
    let fit = |name: Vec<String>| {
        let is_form = |window: &[String]| window.iter().zip(&name).all(|(word, name)| is_form_of(word, name));
        let window = asked.windows(name.len()).find(|window| is_form(window))?;
        Some((name.len(), window == name))
    };
    let best_fit = |id: &&'static str| {
        let all_names = Language::BOTH.into_iter().flat_map(|language| names(language, id));
        Some((all_names.filter_map(|name| fit(words(&name))).max()?, *id))
    };
    TERMS.iter().filter_map(best_fit).max_by_key(|&(fit, _)| fit).map(|((length, _), id)| (id, length))
}

/// Whether a word is `name` in some case or number.
fn is_form_of(word: &str, name: &str) -> bool {
    let stem = name.trim_end_matches(['а', 'я', 'о', 'е', 'ы', 'и', 'ь', 'й']);
    let is_ending = |ending: &str| ending.chars().count() <= 3 && ending.chars().all(|c| "аяоеыиьйуюмвхгs".contains(c));
    word == name || stem.chars().count() > 2 && word.strip_prefix(stem).is_some_and(is_ending)
}

fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    let language = exchange.language();
    let subject = asked_about(text).unwrap_or_else(|| words(text));
    let mended = || find(&words(&notation::plain(&subject.join(" "))));
    if let Some(id) = rule_asked(text).or_else(|| Some(find(&subject).or_else(mended)?.0)) {
        define(exchange, id);
        return Ok(());
    }
    let lead = match subject.is_empty() {
        true => t!(language, "glossary"),
        false => t!(language, "glossary-unknown", piece = notation::quote(&subject.join(" "))),
    };
    let key = |id: &&str| Key::new(Html::escaped(&names(language, id)[0]), Term((*id).to_owned()));
    exchange.show(lead, rows(TERMS.iter().map(key), 3), Some(Receipt::Card(exchange.card(None))));
    Ok(())
}

fn define(exchange: &mut Exchange, id: &str) {
    let language = exchange.language();
    let keys = vec![vec![Key::command(t!(language, "key-glossary"), "glossary")]];
    exchange.show(t!(language, &format!("term-{id}")), keys, Some(Receipt::Card(exchange.card(None))));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn term(text: &str) -> Option<&'static str> {
        find(&asked_about(text)?).map(|(id, _)| id)
    }

    #[test]
    fn every_name_finds_its_own_term_of_two_sentences() {
        for (id, language) in TERMS.iter().flat_map(|id| Language::BOTH.map(|language| (*id, language))) {
            for name in names(language, id) {
                assert_eq!(term(&format!("что такое {name}?")), Some(id), "{name}");
            }
            let text = t!(language, &format!("term-{id}")).plain();
            assert_eq!(text.matches(". ").count(), 1, "{text}");
        }
    }

    #[test]
    fn questions_are_read_as_people_put_them() {
        assert_eq!(term("А что значит «анкер»?"), Some("anchor"));
        assert_eq!(term("шоты это что"), Some("shot"));
        assert_eq!(term("what is a take point"), Some("take-point"));
        assert_eq!(term("что за правило Кроуфорда"), Some("crawford"));
        for text in ["тейк", "что ты умеешь?", "what is my pip count", "92 100 что это", "что это"]
        {
            assert_eq!(asked_about(text), None, "{text}");
        }
    }
}

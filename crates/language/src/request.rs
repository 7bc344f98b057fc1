//! Requests in plain words: matching the phrases that features declare, and telling mere courtesy.

use super::lexer::{Kind, Lexed, Token};
use super::spelling;
use super::words::Word;

/// The fewest letters in which a slip is looked for.
const SHORTEST_SLIPPED: usize = 5;
/// A request is looked for among this many tokens at either end of a message.
const REACH: usize = 12;

/// A message that asks for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Courtesy {
    Greeting,
    Thanks,
    Farewell,
    /// `ок`, `👍`
    Nod,
}

pub fn courtesy(lexed: &Lexed) -> Option<Courtesy> {
    let is_empty = |token: &Token| token.is_idle() && !token.is(Word::Advice) || token.is(Word::Itself);
    lexed.tokens.iter().all(is_empty).then(|| courtesy_among(lexed).unwrap_or(Courtesy::Nod))
}

/// The courtesy that a message has among its other words.
pub fn courtesy_among(lexed: &Lexed) -> Option<Courtesy> {
    let kinds = [(Word::Thanks, Courtesy::Thanks), (Word::Hello, Courtesy::Greeting), (Word::Bye, Courtesy::Farewell)];
    kinds.into_iter().find(|&(word, _)| lexed.words.has(word)).map(|(_, kind)| kind)
}

/// A text in lower case, with the layout and slips mended and its numbers in digits.
pub fn plain(text: &str) -> String {
    let lexed = Lexed::new(text);
    let mut plain = String::new();
    let mut end = 0;
    for token in &lexed.tokens {
        if token.start > end && end > 0 {
            plain.push(' ');
        }
        plain += &match token.kind {
            Kind::Number(number) | Kind::Ordinal(number) => number.to_string(),
            _ => lexed.spelling(token),
        };
        end = token.end;
    }
    plain
}

/// A phrase that stands in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoken<'a, T> {
    pub meaning: T,
    /// The rest of the message, as typed; empty if it says nothing.
    pub rest: &'a str,
    /// The rest stands before the phrase.
    pub is_last: bool,
}

/// One token, in each spelling that may have been meant.
struct Spellings {
    as_typed: Vec<String>,
    slips: Vec<String>,
}

impl Spellings {
    fn of(lexed: &Lexed, token: &Token) -> Self {
        let typed = spelling::fold(&lexed.text[token.start..token.end]);
        let is_doubtful = token.is(Word::Unknown) || token.mended.is_some();
        let may_slip = is_doubtful && (SHORTEST_SLIPPED..24).contains(&typed.chars().count());
        let slips = if may_slip { spelling::slips(&typed).collect() } else { Vec::new() };
        let retyped = is_doubtful.then(|| spelling::in_other_layout(&typed)).flatten();
        Self { as_typed: [Some(typed), retyped, token.mended.clone()].into_iter().flatten().collect(), slips }
    }

    fn is(&self, wanted: &str) -> bool {
        let fits = |word: &String| wanted.strip_suffix('*').map_or(word == wanted, |stem| word.starts_with(stem));
        let typed = &self.as_typed[0];
        let may_slip = || {
            let letters = wanted.chars().count();
            let is_as_long = wanted.ends_with('*') || letters.abs_diff(typed.chars().count()) <= 1;
            typed.chars().next() == wanted.chars().next() && letters > SHORTEST_SLIPPED && is_as_long
        };
        self.as_typed.iter().any(fits) || !self.slips.is_empty() && may_slip() && self.slips.iter().any(fits)
    }
}

/// The longest of the `phrases` that begins the text or, failing that, ends it. Idle words do not count.
/// A `*` at the end of a word in a phrase stands for any ending.
pub fn spoken<'a, T: Copy>(text: &'a str, phrases: impl Iterator<Item = (T, &'static str)>) -> Option<Spoken<'a, T>> {
    let lexed = Lexed::new(text);
    let tokens = &lexed.tokens;
    let spellings: Vec<_> = (0..tokens.len())
        .map(|index| (index < REACH || index + REACH >= tokens.len()).then(|| Spellings::of(&lexed, &tokens[index])))
        .collect();
    let is_passed = |token: &Token| token.is_idle() || token.words.has(Word::Me) || token.kind == Kind::Colon;
    // The place after a phrase whose first word stands at `start`.
    let end_of = |phrase: &str, start: usize| {
        phrase.split(' ').try_fold(start, |at, word| {
            let is_here = |index: usize| {
                spellings.get(index).is_some_and(|found| found.as_ref().is_some_and(|found| found.is(word)))
            };
            let passed = if at == start {
                0
            } else {
                tokens[at..].iter().take(REACH).take_while(|token| is_passed(token)).count()
            };
            (at..=at + passed).find(|&index| is_here(index)).map(|index| index + 1)
        })
    };
    let first_said = tokens.iter().position(|token| !is_passed(token)).unwrap_or(tokens.len());
    let last_said = tokens.iter().rposition(|token| !token.is_idle() || token.is(Word::Cue)).map_or(0, |at| at + 1);
    let says_nothing = |end: usize| {
        end >= last_said || last_said - end == 1 && tokens[end].is(Word::Me) && tokens[end].is(Word::Object)
    };
    let starts = (0..tokens.len()).filter(|&start| spellings[start].is_some()).collect::<Vec<_>>();
    let found = phrases.flat_map(|(meaning, phrase)| {
        starts.iter().filter_map(move |&start| {
            let end = end_of(phrase, start)?;
            let is_last = start > first_said;
            (!is_last || says_nothing(end)).then_some((meaning, start, end, is_last, phrase.split(' ').count()))
        })
    });
    let (meaning, start, end, is_last, _) = found.max_by_key(|&(_, _, end, is_last, words)| (!is_last, end, words))?;
    let rest = match is_last {
        true => &text[..tokens[start].start],
        false if says_nothing(end) => "",
        false => text[tokens[end - 1].end..].trim_start_matches([':', ',']),
    };
    Some(Spoken { meaning, rest: rest.trim(), is_last })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Option<(&'static str, &str)> {
        let phrases = ["задач*", "новая партия", "новая", "статистика", "почему", "куб"];
        spoken(text, phrases.into_iter().map(|phrase| (phrase, phrase))).map(|found| (found.meaning, found.rest))
    }

    #[test]
    fn a_phrase_is_found_past_idle_words_slips_and_the_wrong_layout() {
        assert_eq!(found("Ну дай мне задачку, пожалуйста!"), Some(("задач*", "")));
        assert_eq!(found("новая  партия: длинные"), Some(("новая партия", "длинные")));
        assert_eq!(found("задача стоп"), Some(("задач*", "стоп")));
        assert_eq!(found("статситика"), Some(("статистика", "")));
        assert_eq!(found("yjdfz gfhnbz"), Some(("новая партия", "")));
        assert_eq!(found("92 100 почему?"), Some(("почему", "92 100")));
        assert_eq!(found("мне попалась задача про блок"), None);
    }

    #[test]
    fn plain_text_has_digits_and_mended_words() {
        assert_eq!(plain("Шанс  gjgfcnm с восьми на ШЕСТОЙ, тайк?"), "шанс gjgfcnm с 8 на 6, тейк?");
    }
}

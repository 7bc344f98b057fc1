//! A message that has been split into tokens once, and the search for a phrase in it.

use std::cell::OnceCell;

use super::lexer::{Kind, Lexed, Token};
use super::spelling;
use super::vocabulary::fits;
use super::words::Word;

/// The fewest letters in which a typo is looked for.
const MIN_TYPO_LETTERS: usize = 5;
/// A phrase is looked for among this many tokens at either end of a message.
const REACH: usize = 12;

/// A message that asks for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Courtesy {
    Greeting,
    Thanks,
    Farewell,
    /// `ты кто?`
    WhoAreYou,
    /// `ок`, `👍`
    Nod,
}

pub struct Message<'a> {
    pub text: &'a str,
    pub lexed: Lexed<'a>,
    /// The spellings of each token that is within [`REACH`] of an end.
    spellings: OnceCell<Vec<Option<Spellings>>>,
}

/// A phrase of a vocabulary that stands in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<'a, T> {
    pub class: T,
    /// The index of the phrase's first token, and of the token after its last.
    pub start: usize,
    pub end: usize,
    /// The rest of the message, as typed. It is empty if it has only filler.
    pub rest: &'a str,
    /// The phrase ends the message, so the rest stands before it.
    pub is_last: bool,
}

/// One token, in each spelling that may have been meant. The first is the one typed.
struct Spellings {
    variants: Vec<String>,
    may_have_typo: bool,
}

impl Spellings {
    fn of(lexed: &Lexed, token: &Token) -> Self {
        let typed = spelling::fold(&lexed.text[token.start..token.end]);
        let is_doubtful = token.is(Word::Unknown) || token.corrected.is_some();
        let may_have_typo = is_doubtful && (MIN_TYPO_LETTERS..24).contains(&typed.chars().count());
        let retyped = is_doubtful.then(|| spelling::in_other_layout(&typed)).flatten();
        let variants = [Some(typed), retyped, token.corrected.clone()].into_iter().flatten().collect();
        Self { variants, may_have_typo }
    }

    fn is(&self, wanted: &str) -> bool {
        self.variants.iter().any(|word| fits(word, wanted))
            || self.may_have_typo
                && spelling::is_typo_of(&self.variants[0], wanted)
                && wanted.chars().count() > MIN_TYPO_LETTERS
    }
}

/// Whether a token may stand before a phrase or inside it.
pub fn is_passed_over(token: &Token) -> bool {
    token.is_filler() || token.is(Word::Me) || token.kind == Kind::Colon
}

impl<'a> Message<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, lexed: Lexed::new(text), spellings: OnceCell::new() }
    }

    /// The courtesy that is all of the message.
    pub fn only_courtesy(&self) -> Option<Courtesy> {
        let is_empty = |token: &Token| token.is_filler() && !token.is(Word::Advice) || token.is(Word::Itself);
        self.lexed.tokens.iter().all(is_empty).then(|| self.courtesy().unwrap_or(Courtesy::Nod))
    }

    /// The courtesy that the message has among its other words.
    pub fn courtesy(&self) -> Option<Courtesy> {
        let kinds =
            [(Word::Thanks, Courtesy::Thanks), (Word::Hello, Courtesy::Greeting), (Word::Bye, Courtesy::Farewell)];
        kinds.into_iter().find(|&(word, _)| self.lexed.words.has(word)).map(|(_, kind)| kind)
    }

    /// The text in lower case, with its keyboard layout and typos corrected and its numbers in digits.
    pub fn normalized(&self) -> String {
        let mut normalized = String::new();
        let mut end = 0;
        for token in &self.lexed.tokens {
            if token.start > end && end > 0 {
                normalized.push(' ');
            }
            normalized += &match token.kind {
                Kind::Number(number) | Kind::Ordinal(number) => number.to_string(),
                _ => self.lexed.spelling(token),
            };
            end = token.end;
        }
        normalized
    }

    /// Whether the message has as many numbers as the smallest position that is written out.
    pub fn looks_like_a_position(&self) -> bool {
        self.text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count() >= 6
    }

    /// The class of the phrase that is all of the message, but for filler.
    pub fn whole<T: Copy>(&self, phrases: impl Iterator<Item = (T, &'static str)>) -> Option<T> {
        self.find(phrases).filter(|found| found.rest.is_empty()).map(|found| found.class)
    }

    /// The longest of the `phrases` that begins the message or, failing that, ends it. Filler does not count.
    pub fn find<T: Copy>(&self, phrases: impl Iterator<Item = (T, &'static str)>) -> Option<Found<'a, T>> {
        let tokens = &self.lexed.tokens;
        let first_said = tokens.iter().position(|token| !is_passed_over(token)).unwrap_or(tokens.len());
        let last_said =
            tokens.iter().rposition(|token| !token.is_filler() || token.is(Word::Cue)).map_or(0, |at| at + 1);
        let says_no_more = |end: usize| {
            end >= last_said || last_said - end == 1 && tokens[end].is(Word::Me) && tokens[end].is(Word::Object)
        };
        let starts: Vec<_> = (0..tokens.len()).filter(|&start| self.spellings()[start].is_some()).collect();
        let mut best = None;
        for (class, phrase) in phrases {
            let first_word = phrase.split(' ').next().unwrap_or_default();
            for &start in starts.iter().filter(|&&start| self.is_at(start, first_word)) {
                let is_last = start > first_said;
                let Some(end) = self.end_of(phrase, start).filter(|&end| !is_last || says_no_more(end)) else {
                    continue;
                };
                let rank = (!is_last, end, phrase.split(' ').count());
                if best.as_ref().is_none_or(|(other, _)| rank >= *other) {
                    best = Some((rank, Found { class, start, end, rest: "", is_last }));
                }
            }
        }
        let (_, found) = best?;
        let rest = if found.is_last {
            &self.text[..tokens[found.start].start]
        } else if says_no_more(found.end) {
            ""
        } else {
            self.text[tokens[found.end - 1].end..].trim_start_matches([':', ','])
        };
        Some(Found { rest: rest.trim(), ..found })
    }

    /// The class of the longest of the `phrases` that begins at the token `start`.
    pub fn phrase_at<T>(&self, start: usize, phrases: impl Iterator<Item = (T, &'static str)>) -> Option<T> {
        let here = phrases.filter(|(_, phrase)| self.is_at(start, phrase.split(' ').next().unwrap_or_default()));
        let ends = here.filter_map(|(class, phrase)| Some((class, self.end_of(phrase, start)?)));
        ends.max_by_key(|&(_, end)| end).map(|(class, _)| class)
    }

    /// The index of the token after a phrase whose first word is the token `start`.
    fn end_of(&self, phrase: &str, start: usize) -> Option<usize> {
        phrase.split(' ').skip(1).try_fold(start + 1, |at, word| {
            let passed = self.lexed.tokens[at..].iter().take(REACH).take_while(|token| is_passed_over(token)).count();
            (at..=at + passed).find(|&index| self.is_at(index, word)).map(|index| index + 1)
        })
    }

    fn is_at(&self, index: usize, word: &str) -> bool {
        matches!(self.spellings().get(index), Some(Some(spellings)) if spellings.is(word))
    }

    fn spellings(&self) -> &[Option<Spellings>] {
        self.spellings.get_or_init(|| {
            let tokens = &self.lexed.tokens;
            let is_in_reach = |index| index < REACH || index + REACH >= tokens.len();
            let spell = |(index, token)| is_in_reach(index).then(|| Spellings::of(&self.lexed, token));
            tokens.iter().enumerate().map(spell).collect()
        })
    }
}

/// See [`Message::normalized`].
pub fn normalized(text: &str) -> String {
    Message::new(text).normalized()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Option<(&'static str, &str)> {
        let phrases = ["задач*", "новая партия", "новая", "статистика", "почему", "куб"];
        let found = Message::new(text).find(phrases.into_iter().map(|phrase| (phrase, phrase)))?;
        Some((found.class, found.rest))
    }

    #[test]
    fn a_phrase_is_found_past_filler_typos_and_the_wrong_layout() {
        assert_eq!(found("Ну дай мне задачку, пожалуйста!"), Some(("задач*", "")));
        assert_eq!(found("новая  партия: длинные"), Some(("новая партия", "длинные")));
        assert_eq!(found("задача стоп"), Some(("задач*", "стоп")));
        assert_eq!(found("статситика"), Some(("статистика", "")));
        assert_eq!(found("yjdfz gfhnbz"), Some(("новая партия", "")));
        assert_eq!(found("92 100 почему?"), Some(("почему", "92 100")));
        assert_eq!(found("мне попалась задача про блок"), None);
    }

    #[test]
    fn normalized_text_has_digits_and_corrected_words() {
        assert_eq!(normalized("Шанс  gjgfcnm с восьми на ШЕСТОЙ, тайк?"), "шанс gjgfcnm с 8 на 6, тейк?");
    }
}

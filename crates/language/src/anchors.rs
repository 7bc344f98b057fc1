//! «Якорь на 20» is two checkers on that point, unless another count is given.

use super::lexer::{Kind, Token};
use super::words::{Word, Words};

/// A text with fewer numbers than this lists no side's checkers: «взять якорь на 20?» asks about a play.
const MIN_NUMBERS_IN_A_LIST: usize = 5;

/// Gives the class [`Word::Anchor`] to each point that an anchor is said to be on. In a list of checkers the word itself
/// can then be passed over. Anywhere else it is left to the learned reader, as an unknown one.
pub fn mark(tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        if tokens[index].kind != Kind::Word(Word::Anchor) {
            continue;
        }
        let is_a_list = tokens.iter().filter(|token| token.is_numeric()).nth(MIN_NUMBERS_IN_A_LIST - 1).is_some();
        let points = points_of(tokens, index);
        let (kind, class) = match points.first() {
            // The sign keeps «13 якорь на 20» from being thirteen checkers.
            Some(&point) if is_a_list && point > index => (Kind::Comma, Word::Anchor),
            Some(_) if is_a_list => (Kind::Word(Word::Filler), Word::Filler),
            _ => (Kind::Word(Word::Unknown), Word::Unknown),
        };
        tokens[index].kind = kind;
        tokens[index].words = Words::of(&[class]);
        for point in points {
            tokens[point].words = tokens[point].words.with(Words::of(&[Word::Anchor]));
        }
    }
}

/// The indexes of the points that go with the word at `index`: «якорь на 20», «якоря на 20 и 22», «на 20 якорь».
fn points_of(tokens: &[Token], index: usize) -> Vec<usize> {
    let has = |at: usize, word| tokens.get(at).is_some_and(|token| token.is(word));
    let is_point = |at: usize| tokens.get(at).is_some_and(|token| token.is_numeric() && !token.is(Word::Tally));
    let after = |at: usize| at + 1 + usize::from(has(at + 1, Word::On));
    let first = after(index);
    let follows_its_point = index >= 2 && has(index - 2, Word::On) && is_point(index - 1);
    let has_count_before = index >= 3 && (tokens[index - 3].is_numeric() || tokens[index - 3].is(Word::Checkers));
    if follows_its_point && !has_count_before && !has(index + 1, Word::On) {
        return vec![index - 1];
    }
    // In «якорь 2 на 20» the first number is the count.
    let is_back_point = || matches!(tokens[first].kind, Kind::Number(18..) | Kind::Ordinal(18..));
    if !is_point(first) || !(has(index + 1, Word::On) || is_back_point()) {
        return Vec::new();
    }
    let second = after(first + 1);
    if has(index, Word::Anchors) && has(first + 1, Word::And) && is_point(second) {
        vec![first, second]
    } else {
        vec![first]
    }
}

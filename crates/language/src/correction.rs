//! Corrections of the roll, the cube's holder or the turn, in which «не X, а Y» and «Y, а не X» both mean Y.

use nardy::Dice;

use crate::lexer::{Kind, Lexed, Token};
use crate::words::Word;
use crate::{Context, Intent, pattern, understand_exactly};

/// The text without what it takes back, if it is such a correction and the rest is about a position.
pub fn corrected(text: &str, context: &Context) -> Option<String> {
    let lexed = Lexed::new(text);
    let tokens = &lexed.tokens[..];
    let not = tokens.iter().position(|token| token.is(Word::Not))?;
    let is_end = |token: &Token| token.is(Word::But) || token.kind == Kind::Comma;
    let end = tokens[not..].iter().position(is_end).map_or(tokens.len(), |length| not + length);
    let denied = &tokens[not + 1..end];
    let is_said = |token: &&Token| !token.is_filler();
    let (dropped, meant) = if let Some(but) = (end..tokens.len()).take(2).find(|&at| tokens[at].is(Word::But)) {
        (not..but + 1, tokens[but..].iter().filter(is_said).collect::<Vec<_>>())
    } else {
        let but = not.checked_sub(1).filter(|&at| tokens[at].is(Word::But))?;
        (but..end, tokens[..but].iter().rev().filter(is_said).collect())
    };
    let is_of_a_roll = roll(denied).is_some_and(|dice| {
        let is_standing = denied.len() > 1 && context.last.is_some_and(|last| last.subject.dice == Some(dice));
        (is_standing || lexed.words.has_any(&[Word::Dice, Word::Threw]))
            && meant.first().is_some_and(|token| token.is_numeric())
            && tokens.iter().filter(|token| token.is_numeric()).count() <= 4
    });
    // In «куб не у меня, а у него 90» the second side may be the owner of a count.
    let is_of_a_holder = lexed.words.has_any(&[Word::Cube, Word::Turn])
        && denied.iter().any(is_holder)
        && denied.iter().filter(is_said).all(is_holder)
        && meant.first().is_some_and(|token| is_holder(token))
        && !meant.get(1).is_some_and(|token| token.is_numeric());
    if !is_of_a_roll && !is_of_a_holder {
        return None;
    }
    let rest = format!("{} {}", &text[..tokens[dropped.start].start], &text[tokens[dropped.end - 1].end..]);
    let is_position = |intent: &Intent| matches!(intent, Intent::Position(_) | Intent::Change(_) | Intent::Question(_));
    understand_exactly(&rest, context).intents().any(is_position).then_some(rest)
}

/// The roll that these tokens spell, if they say nothing else.
fn roll(tokens: &[Token]) -> Option<Dice> {
    let said = tokens.iter().filter(|token| !token.is_filler() && !matches!(token.kind, Kind::Dash | Kind::Colon));
    let number = |token: &Token| if let Kind::Number(n) | Kind::Die(n) = token.kind { Some(n) } else { None };
    let numbers: Vec<_> = said.map(number).collect::<Option<_>>()?;
    pattern::roll(&numbers).filter(|_| !matches!(numbers[..], [0..=9]))
}

/// Whether a token names a side, or the centre where the cube may stand.
fn is_holder(token: &Token) -> bool {
    token.words.label().is_some() || token.is(Word::Centre)
}

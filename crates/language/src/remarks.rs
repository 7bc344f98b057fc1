//! Short remarks about the last position that the learned reader has no action for. Every word of one has to be known.

use nardy::Who;
use serde::Deserialize;

use crate::glossary::GlossaryRequest;
use crate::lexer::Lexed;
use crate::show::{Page, Target};
use crate::spelling::fold;
use crate::vocabulary::{vocabulary, words_of};
use crate::{Audience, Context, Focus, Intent, Query};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Played,
    Already,
    Roll,
    Writer,
    Opponent,
    Filler,
    Author,
    Opinion,
}

vocabulary!(WORDS: Class = "remarks.txt");

pub fn read(text: &str, context: &Context) -> Option<Intent> {
    let last = context.last.filter(|_| context.focus == Focus::Position && context.audience != Audience::GroupReply)?;
    if asks_for_formulas(text) && last.pips().is_some() {
        return Some(Intent::Show(Page::Formulas, Target::Last));
    }
    // Only a move ends a turn of a match.
    let passed = roll_played(text, last).filter(|_| context.match_board != Some(last))?;
    Some(Intent::Change(passed.into()))
}

/// «что скажет Кит?»
fn asks_for_formulas(text: &str) -> bool {
    if !WORDS.has(&words_of(text), Class::Author) || GlossaryRequest::in_words(text).is_some() {
        return false;
    }
    Lexed::new(text).tokens.iter().all(|token| {
        token.is_filler() || WORDS.is_any(&fold(&text[token.start..token.end]), &[Class::Author, Class::Opinion])
    })
}

/// The position after «бросок уже сыгран», which says that the checkers stand as the roll has left them.
fn roll_played(text: &str, last: Query) -> Option<Query> {
    let classes: Vec<_> = words_of(text).iter().map(|word| WORDS.class_of(word)).collect::<Option<_>>()?;
    let has = |class| classes.contains(&class);
    let is_said = has(Class::Played) && (has(Class::Already) || has(Class::Roll)) && !text.contains('?');
    if !is_said || has(Class::Author) || has(Class::Opinion) || last.subject.dice.is_none() || last.pips().is_none() {
        return None;
    }
    let player = match (has(Class::Writer), has(Class::Opponent)) {
        (false, false) => Who::Mover,
        (true, false) => last.viewpoint.writer,
        (false, true) => last.viewpoint.writer.flipped(),
        (true, true) => return None,
    };
    Some(if player == Who::Mover { last.turn_passed() } else { last.with_dice(None) })
}

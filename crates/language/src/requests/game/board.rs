//! What is said at the board in a match against the bot.

use nardy::{BAR, Move, Who};
use serde::Deserialize;

use super::MatchOptions;
use crate::lexer::{Kind, Token};
use crate::message::Message;
use crate::play::WrittenAction;
use crate::vocabulary::{vocabulary, words_of};
use crate::words::Word;
use crate::{Checkers, Context, Focus, Query, answers, moves, parse, reader};

/// A message as the match would take it. Whether it applies depends on how the match stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchInput {
    Word(BoardWord),
    /// The person's lead in pips, in a pause for counting.
    Lead(i32),
    /// Other terms for the match: «без куба», «до 5», «полегче».
    Options(MatchOptions),
    /// A turn on the board that is in focus. If it is illegal and the text `is_also_position`, it was meant as that.
    Turn {
        action: WrittenAction,
        is_also_position: bool,
    },
    /// A turn on the match's board while another position is the last. If it fits that one too, `other` is its clean
    /// text there.
    TurnFromAway {
        action: WrittenAction,
        other: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardWord {
    Roll,
    NoDouble,
    GoOn,
    /// Goes on at the board, and from elsewhere leads back to it.
    Continue,
    Return,
    Yes,
    No,
    Redo,
    Double,
    Beaver,
    Hint,
    Why,
    Mistake,
    Score,
    Finish,
    Resign,
    Concede,
    Again,
    Rematch,
    /// Claims the win of a duel whose other player has gone silent.
    Claim,
    Menu,
    /// Asks for the proof that the dice are fair.
    Dice,
    TutorOn,
    TutorOff,
    PausesOn,
    PausesOff,
    AutoRollOn,
    AutoRollOff,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cheating {
    Accusation,
    Doubt,
    Dice,
}

vocabulary!(PHRASES: BoardWord = "board-words.txt");
vocabulary!(PLAYING_ON: BoardWord = "playing-on.txt");
vocabulary!(CHEATING: Cheating = "cheating.txt");

/// All that a message may mean to the person's match, the likeliest first.
pub(crate) fn inputs(message: &Message, context: &Context) -> Vec<MatchInput> {
    let Some(board) = context.match_board else { return Vec::new() };
    let text = message.text;
    let action = || {
        let on_board = Context { defaults: context.defaults, last: Some(board), ..Context::default() };
        let action = moves::read(&message.lexed, board)?;
        reader::is_turn(message, &on_board).then_some(action)
    };
    let mut inputs: Vec<_> = word(message).map(MatchInput::Word).into_iter().collect();
    if let Focus::Match { asks_lead } = context.focus {
        if !board.subject.doubled && !text.contains('?') {
            inputs.extend(message.whole(PLAYING_ON.entries()).map(MatchInput::Word));
        }
        if asks_lead {
            inputs.extend(lead(text, context).map(MatchInput::Lead));
        }
        inputs.extend(MatchOptions::at_the_board(text).map(MatchInput::Options));
        let is_also_position = || parse(text, context.defaults).is_ok();
        // A part of a play, such as `4/1(3)`, is no legal turn and may spell a position, but the match can take it.
        let is_written_as_play = text.contains('/') && !text.contains([':', '?']) && !text.contains(" /");
        let part = || if is_written_as_play && is_also_position() { moves::read(&message.lexed, board) } else { None };
        inputs.extend(
            action().or_else(part).map(|action| MatchInput::Turn { action, is_also_position: is_also_position() }),
        );
    } else if let Some(last) = context.last.filter(|&last| last != board) {
        inputs.extend(action().map(|action| MatchInput::TurnFromAway { action, other: clean_turn(message, last) }));
    }
    if context.last == Some(board) {
        inputs.extend(bare_moves(message, board).map(|action| MatchInput::Turn { action, is_also_position: true }));
    }
    inputs
}

/// Moves that are written with no sign of being a play, as in «11 на 5» or «19 17». They may also spell checkers or pip
/// counts, so the match takes them only if they are legal.
fn bare_moves(message: &Message, board: Query) -> Option<WrittenAction> {
    let is_bare = |token: &Token| token.is_numeric() || token.is(Word::On) || token.kind == Kind::Comma;
    let action = if message.lexed.tokens.iter().all(is_bare) { moves::read(&message.lexed, board) } else { None };
    action.filter(|action| matches!(action, WrittenAction::Play { moves, .. } if !moves.is_empty()))
}

fn word(message: &Message) -> Option<BoardWord> {
    use BoardWord::{Continue, Dice, Hint, Mistake, Rematch, Return, Score, Why};
    let word = message.whole(PHRASES.entries()).or_else(|| doubts_the_dice(message.text).then_some(Dice))?;
    // «дабл?» asks, and «дабл» doubles.
    if !message.text.contains('?') || matches!(word, Hint | Why | Mistake | Score | Dice | Return | Rematch) {
        Some(word)
    } else {
        (word == Continue).then_some(Return)
    }
}

fn doubts_the_dice(text: &str) -> bool {
    let words = words_of(text);
    let has = |class| CHEATING.has(&words, class);
    has(Cheating::Accusation) || has(Cheating::Doubt) && has(Cheating::Dice) && !text.contains(char::is_numeric)
}

/// Reads a lead in pips: `+7`, «отстаю на 5», «поровну», or both counts.
fn lead(text: &str, context: &Context) -> Option<i32> {
    answers::figure(text).map(|figure| figure.value).or_else(|| {
        let query = parse(text, context.defaults).ok()?.query;
        let Checkers::Pips(_, pips) = query.subject.checkers else { return None };
        let [mine, theirs] = query.viewpoint.writer.first(pips);
        (mine.min(theirs) > BAR.into()).then(|| theirs as i32 - mine as i32)
    })
}

/// A turn in few words, if it can be made in this position.
fn clean_turn(message: &Message, query: Query) -> Option<String> {
    let number = |point| query.number(Who::Mover, point);
    let step = |step: &Move| format!("{}/{} ", number(step.from), number(step.to));
    Some(match moves::read(&message.lexed, query)? {
        WrittenAction::Play { dice, moves, hits } => {
            let (play, _) = query.position()?.find_play(&moves, hits, dice.or(query.subject.dice)).ok()?;
            play.moves().iter().map(step).collect()
        }
        WrittenAction::Double => "double".to_owned(),
        WrittenAction::Take => "take".to_owned(),
        WrittenAction::Pass => "pass".to_owned(),
        WrittenAction::Beaver => "beaver".to_owned(),
    })
}

//! The general reading of a message: a position, a follow-up to the last one, a turn, or a command's phrase.

use super::follow_up::Standing;
use super::lexer::{Kind, Lexed, Token};
use super::message::{Courtesy, Found, Message};
use super::play::WrittenTurn;
use super::rivals::{self, Rivals, Verdict};
use super::terms::Origin;
use super::vocabulary::folded;
use super::words::Word;
use super::{
    Audience, Candidate, Checkers, Clash, CommandName, Context, Error, Fault, Intent, Query, Question, Reading,
    negation, position, spoken,
};

pub fn read(message: &Message, context: &Context) -> Candidate {
    // In private, «какой результат?» is about something other than a club's matches.
    let phrases =
        CommandName::phrases().filter(|(name, _)| context.audience != Audience::Private || !name.needs_group());
    read_with(message, message.find(phrases), context)
}

/// Reads a reply to the bot in a group. `None` if it may be mere talk among the members.
pub fn read_group_reply(message: &Message, context: &Context) -> Option<Candidate> {
    let phrase = message.find(CommandName::phrases());
    let candidate = read_with(message, phrase, context);
    let is_for_the_bot = match &candidate.intent {
        Intent::Position(reading) | Intent::Question(reading) => {
            !matches!(reading.query.subject.checkers, Checkers::OneSide(..)) || message.looks_like_a_position()
        }
        Intent::Turns(_) if candidate.rule == TURN => {
            context.last.is_some() || phrase.is_some_and(|found| found.class == CommandName::Play && !found.is_last)
        }
        Intent::Why(_) if candidate.rule == TURN => true,
        Intent::Change(_) | Intent::PlayOr { .. } => true,
        Intent::Unclear { .. } => message.looks_like_a_position(),
        intent => candidate.rule == spoken::ALONE && intent.command().is_some_and(CommandName::only_shows),
    };
    is_for_the_bot.then_some(candidate)
}

/// Whether a message is a turn on the context's last board, and no question about one.
pub fn is_turn(message: &Message, context: &Context) -> bool {
    let is_courtesy = message.only_courtesy().is_some() && !message.lexed.words.has(Word::HowMany);
    let verdict = || turn(&message.lexed, context, &statement(&message.lexed, context));
    !is_courtesy && matches!(verdict(), Some(Verdict::Turns | Verdict::Ask(..)))
}

/// The name of the rule that reads turns.
const TURN: &str = "turn";

fn read_with(message: &Message, phrase: Option<Found<CommandName>>, context: &Context) -> Candidate {
    let Message { text, lexed, .. } = message;
    let stated = statement(lexed, context);
    let courtesy = message.only_courtesy();
    if let Some(found @ Found { rest: "", is_last: false, .. }) = phrase
        // `а если куб мой` is no command.
        && !matches!(stated, Ok(Intent::Change(_)))
        && !(courtesy == Some(Courtesy::Thanks) && lexed.words.has(Word::For))
    {
        return spoken::alone(message, found, context);
    }
    if let Some(courtesy) = courtesy
        && !lexed.words.has(Word::HowMany)
    {
        return Candidate::new("courtesy", Intent::Courtesy(courtesy));
    }
    if let Some(verdict) = turn(lexed, context, &stated) {
        let intent = match verdict {
            Verdict::Turns => CommandName::Play.intent(text, context),
            Verdict::WhatIf => CommandName::Why.intent(text, context),
            Verdict::Ask(play, others) => Intent::PlayOr { written: WrittenTurn::new(text), play, others },
        };
        return Candidate::new(TURN, intent);
    }
    match stated {
        Ok(Intent::Position(reading)) if reading.query.pips().is_none() => {
            Candidate::new("one-side", one_side(lexed, reading, context))
        }
        Ok(intent) => Candidate::new("grammar", intent),
        Err(error) => not_a_position(message, phrase, error, context),
    }
}

/// Reads a message that the grammar has refused with this `error`.
fn not_a_position(message: &Message, phrase: Option<Found<CommandName>>, error: Error, context: &Context) -> Candidate {
    let Message { text, lexed, .. } = message;
    if matches!(error.fault, Fault::Ambiguous(_)) {
        return Candidate::new("grammar", Intent::Unclear { nearest: error.fault.readings(), error });
    }
    let is_query = |rest| position::parse(rest, context.defaults).is_ok_and(|reading| reading.query.pips().is_some());
    // `куб 3 мой` is a mistake in an option, but `куб 92 100` is a command with a position.
    let is_foreign = matches!(error.fault, Fault::UnknownWord | Fault::NoPosition | Fault::Garbled);
    let is_mere_talk = is_foreign && lexed.tokens.iter().all(|token| !token.is_numeric() || token.is(Word::Tally));
    // `ничего не понял` is no typo in a position.
    let is_wordy =
        lexed.tokens.iter().filter(|token| token.is_numeric()).count() < 2 && !text.contains(char::is_numeric);
    let error = if is_wordy && error.fault == Fault::Garbled { Error::bare(Fault::NoPosition) } else { error };
    if let Some(found) = phrase
        && (is_foreign && !found.is_last || (is_foreign || !found.is_last) && is_query(found.rest))
    {
        return spoken::with_arguments(message, found, context);
    }
    if (is_foreign || error.fault == Fault::OneCount)
        && let Some(question) = context.last.and_then(|last| loose_question(lexed, last))
    {
        return Candidate::loose("key-word", Intent::Question(question));
    }
    if let Some(found) = phrase
        && is_mere_talk
        && !lexed.words.has(Word::Not)
    {
        return spoken::alone(message, found, context);
    }
    if error.fault == Fault::OnlyOptions
        && let Some(intent) = from_the_opening(lexed, context)
    {
        return Candidate::new("opening", intent);
    }
    if is_mere_talk && let Some(courtesy) = message.courtesy() {
        return Candidate::loose("courtesy", Intent::Courtesy(courtesy));
    }
    if error.fault == Fault::NoPosition
        && let Some(command) = spoken::mentioned(message)
    {
        return Candidate::loose("mention", Intent::Perhaps(command));
    }
    Candidate::new("unclear", Intent::Unclear { nearest: nearest(text, &error, context), error })
}

/// One side alone becomes the last position only where it is plainly that, and no scrap of something else.
fn one_side(lexed: &Lexed, reading: Reading, context: &Context) -> Intent {
    let Checkers::OneSide(_, side) = reading.query.subject.checkers else { return Intent::Position(reading) };
    let is_advice_asked = reading.question.is_some_and(|asked| !matches!(asked, Question::Pips | Question::Count));
    let has_more =
        is_advice_asked || reading.query.subject.dice.is_some() || lexed.words.has_any(&[Word::Cue, Word::Opponent]);
    let is_scrap = side.stacks().count() < 3 && context.last.is_some_and(|last| last.pips().is_some());
    let kept = if has_more || is_scrap { Intent::Question(reading) } else { Intent::Position(reading) };
    from_the_opening(lexed, context).unwrap_or(kept)
}

/// What a message asks of the last position, by its key word alone. Nothing is changed, so no word has to be known.
fn loose_question(lexed: &Lexed, last: Query) -> Option<Reading> {
    let has = |words: &[Word]| lexed.words.has_any(words);
    let is_its_count = |token: &Token| matches!(token.kind, Kind::Number(pips) if last.position().is_some_and(|board| board.pips().contains(&pips)));
    let numbers: Vec<_> = lexed.tokens.iter().filter(|token| token.is_numeric()).collect();
    let tells = has(&[Word::If, Word::Doubled, Word::Redoubled, Word::Gave, Word::Long, Word::Short, Word::Without])
        || has(&[Word::Score]) && !has(&[Word::Pips]);
    if tells {
        return None;
    }
    let question = match numbers[..] {
        [only] if is_its_count(only) && has(&[Word::How]) => Question::Count,
        [_, ..] => return None,
        [] if has(&[Word::Chances]) => Question::Chances,
        [] if has(&[Word::HowMany]) && !has(&[Word::Unknown]) => Question::Pips,
        [] => return None,
    };
    Some(Reading { question: Some(question), ..last.into() })
}

/// The message as a position, or as a follow-up to the last one.
fn statement(lexed: &Lexed, context: &Context) -> Result<Intent, Error> {
    let standing = context.last.map(|query| Standing {
        query,
        origin: Origin::Standing,
        is_from_picture: context.is_from_picture,
    });
    match standing.and_then(|standing| position::change(lexed, standing)).transpose()? {
        Some(change) if change.only_asks => Ok(Intent::Question(change.reading)),
        Some(change) => Ok(Intent::Change(change.reading)),
        None => position::whole(lexed, context.defaults, &[]).map(Intent::Position),
    }
}

/// `как сыграть 3-1?` with no position at all is about the first move, and `шансы при 4-2 до 5` about a game yet to begin.
/// `когда брать при 2-away 4-away?` is about the score itself.
fn from_the_opening(lexed: &Lexed, context: &Context) -> Option<Intent> {
    let standing = Standing { query: context.defaults.opening(), origin: Origin::Typed, is_from_picture: false };
    let reading = position::change(lexed, standing)?.ok()?.reading;
    let is_about_the_cube = matches!(reading.question, Some(Question::Double | Question::Take));
    if is_about_the_cube && reading.query.subject.stakes.score().is_some() && reading.query.subject.dice.is_none() {
        return Some(Intent::Score(Some(reading.query.seen_by_writer().with_double_offered(false))));
    }
    let is_about_a_roll = reading.question == Some(Question::Play) && reading.query.subject.dice.is_some();
    let is_about_a_score =
        reading.question == Some(Question::Chances) && reading.query.subject.stakes.score().is_some();
    ((is_about_a_roll || is_about_a_score) && reading.query.is_opening()).then_some(Intent::Position(reading))
}

/// The message as a turn of the game, if it can be one. `stated` is what else it can be.
fn turn(lexed: &Lexed, context: &Context, stated: &Result<Intent, Error>) -> Option<Verdict> {
    let queries = match stated {
        Ok(Intent::Position(reading) | Intent::Change(reading) | Intent::Question(reading)) => vec![reading.query],
        Err(Error { fault: Fault::Ambiguous(readings), .. }) => readings.clone(),
        _ => Vec::new(),
    };
    let rivals = Rivals { queries, are_changes: matches!(stated, Ok(Intent::Change(_))) };
    let game = context.last.filter(|last| last.position().is_some());
    rivals::weigh(lexed, game, context.defaults.opening(), rivals)
}

/// What a text would have meant with its fault corrected in the likeliest ways.
fn nearest(text: &str, error: &Error, context: &Context) -> Vec<Query> {
    let piece = error.piece.as_str();
    let after_piece = |endings: &[&str]| -> Vec<_> {
        endings.iter().map(|ending| text.replacen(piece, &format!("{piece} {ending} ,"), 1)).collect()
    };
    let texts = match &error.fault {
        Fault::UnknownWord => {
            let lexed = Lexed::new(text);
            let unknown = lexed.tokens.iter().filter(|token| token.is(Word::Unknown));
            let mut corrected = text.to_owned();
            unknown.for_each(|token| {
                corrected.replace_range(token.start..token.end, &" ".repeat(token.end - token.start))
            });
            vec![corrected]
        }
        // Without its «не», a text says the opposite.
        Fault::Garbled if !piece.is_empty() && !negation::is_negation(&folded(piece)) => {
            vec![text.replacen(piece, " ", 1)]
        }
        Fault::Clash(Clash::DrawInShort | Clash::NoKoksInShort, _) => {
            vec![format!("{text} long"), text.replacen(piece, " ", 1)]
        }
        Fault::Clash(_, other) => vec![text.replacen(piece, " ", 1), text.replacen(other, " ", 1)],
        Fault::CubeNeedsOwner => after_piece(&["mine", "theirs"]),
        Fault::ScoreNeedsLength => after_piece(&["to 5", "to 7", "to 11"]),
        Fault::OnlyOptions => vec![format!("start {text}")],
        fault => return fault.readings(),
    };
    let reading = |text: &String| match statement(&Lexed::new(text), context) {
        Ok(Intent::Position(reading) | Intent::Change(reading)) => Some(reading.query),
        _ => None,
    };
    let is_sound = |query: &Query| query.pips().is_some() && query.has_sound_board();
    texts.iter().filter_map(reading).filter(is_sound).collect()
}

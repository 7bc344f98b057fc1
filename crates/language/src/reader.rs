//! The one reading of a message: given what the person is in the middle of, what they want, or a question back.

use nardy::Play;

use super::follow_up::Standing;
use super::lexer::{Kind, Lexed, Token};
use super::request::{self, Courtesy, Spoken};
use super::rivals::{self, Rivals, Verdict};
use super::terms::Origin;
use super::words::Word;
use super::{Clash, Defaults, Error, Fault, Query, Question, Reading, Subject, position};

/// What a message is read against.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub defaults: Defaults,
    /// The position that the message replies to, or else the person's last.
    pub last: Option<Query>,
    /// That position is from a picture, so its colours are those of a real board.
    pub is_seen: bool,
}

/// What a message means. `T` is whatever a request's phrase stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent<'a, T> {
    /// A feature's phrase, and the rest of the message.
    Request(T, &'a str),
    /// A position of its own.
    Position(Reading),
    /// The last position with something changed.
    Change(Reading),
    /// Something to answer that leaves the last position as it is.
    Question(Reading),
    /// One or more turns of the game.
    Turns,
    /// A play that is asked about, and not made.
    WhatIf,
    Courtesy(Courtesy),
    /// It may be a play, given here with its position and roll, or one of these queries. With no play here, it looks like one and is not legal.
    PlayOr(Option<(Query, Play)>, Vec<Query>),
    /// With the nearest texts that would have been understood.
    Unclear(Error, Vec<Query>),
}

impl<T> Intent<'_, T> {
    /// Every query that it holds.
    pub fn queries(self) -> Vec<Query> {
        match self {
            Self::Position(reading) | Self::Change(reading) | Self::Question(reading) => vec![reading.query],
            Self::PlayOr(_, queries) | Self::Unclear(_, queries) => queries,
            Self::Request(..) | Self::Turns | Self::WhatIf | Self::Courtesy(_) => Vec::new(),
        }
    }
}

/// Reads a message. `phrases` are the features' own words.
pub fn read<'a, T: Copy>(
    text: &'a str,
    context: Context,
    phrases: impl Iterator<Item = (T, &'static str)>,
) -> Intent<'a, T> {
    let lexed = match position::lexed(text) {
        Ok(lexed) => lexed,
        Err(error) => return Intent::Unclear(error, Vec::new()),
    };
    let spoken = request::spoken(text, phrases);
    let stated = statement(&lexed, context);
    let courtesy = request::courtesy(&lexed);
    if let Some(Spoken { meaning, rest: "", is_last: false }) = spoken
        // `а если куб мой` is no command.
        && !matches!(stated, Ok(Intent::Change(_)))
        && !(courtesy == Some(Courtesy::Thanks) && lexed.words.has(Word::For))
    {
        return Intent::Request(meaning, "");
    }
    if let Some(courtesy) = courtesy.filter(|_| !lexed.words.has(Word::HowMany)) {
        return Intent::Courtesy(courtesy);
    }
    if let Some(turn) = turn(&lexed, context, &stated) {
        return turn;
    }
    let error = match stated {
        Ok(Intent::Position(reading)) if reading.query.pips().is_none() => return one_side(&lexed, reading, context),
        Ok(intent) => return intent,
        Err(error) => error,
    };
    let is_query = |rest| position::parse(rest, context.defaults).is_ok_and(|reading| reading.query.pips().is_some());
    // `куб 3 мой` is a mistake in an option, but `куб 92 100` is a command with a position.
    let is_foreign = matches!(error.fault, Fault::UnknownWord | Fault::NoPosition | Fault::Garbled);
    let is_mere_talk = is_foreign && lexed.tokens.iter().all(|token| !token.is_numeric() || token.is(Word::Tally));
    // `ничего не понял` is no slip in a position.
    let is_wordy =
        lexed.tokens.iter().filter(|token| token.is_numeric()).count() < 2 && !text.contains(char::is_numeric);
    let error = if is_wordy && error.fault == Fault::Garbled { Error::bare(Fault::NoPosition) } else { error };
    let question = context.last.filter(|_| is_foreign || error.fault == Fault::OneCount);
    let question = question.and_then(|last| loose_question(&lexed, last));
    match (spoken, question) {
        _ if matches!(error.fault, Fault::Ambiguous(_)) => Intent::Unclear(error.clone(), error.fault.readings()),
        (Some(spoken), _) if (is_foreign || !spoken.is_last) && is_query(spoken.rest) => {
            Intent::Request(spoken.meaning, spoken.rest)
        }
        (Some(spoken), _) if is_foreign && !spoken.is_last => Intent::Request(spoken.meaning, spoken.rest),
        (_, Some(question)) => Intent::Question(question),
        (Some(spoken), _) if is_mere_talk && !lexed.words.has(Word::Not) => Intent::Request(spoken.meaning, ""),
        _ => (error.fault == Fault::OnlyOptions)
            .then(|| from_the_opening(&lexed, context))
            .flatten()
            .or_else(|| request::courtesy_among(&lexed).filter(|_| is_mere_talk).map(Intent::Courtesy))
            .unwrap_or_else(|| Intent::Unclear(error.clone(), nearest(text, &error, context))),
    }
}

/// One side alone becomes the last position only where it is plainly that, and no scrap of something else.
fn one_side<'a, T>(lexed: &Lexed, reading: Reading, context: Context) -> Intent<'a, T> {
    let Subject::OneSide(_, side) = reading.query.subject else { return Intent::Position(reading) };
    let is_advice_asked = reading.question.is_some_and(|asked| !matches!(asked, Question::Pips | Question::Count));
    let has_more = is_advice_asked || reading.query.dice.is_some() || lexed.words.has_any(&[Word::Cue, Word::Opponent]);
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
    let question = match numbers[..] {
        _ if tells => return None,
        [only] if is_its_count(only) && has(&[Word::How]) => Question::Count,
        [_, ..] => return None,
        [] if has(&[Word::Count]) => Question::Count,
        [] if has(&[Word::Take, Word::Pass]) => Question::Take,
        [] if has(&[Word::Double, Word::Offer, Word::Redouble, Word::Cube]) => Question::Double,
        [] if has(&[Word::Chances]) => Question::Chances,
        [] if has(&[Word::Pips, Word::Ahead, Word::Behind, Word::Gap]) => Question::Pips,
        [] if has(&[Word::HowMany]) && !has(&[Word::Unknown]) => Question::Pips,
        [] if has(&[Word::Play]) && last.dice.is_some() => Question::Play,
        [] => return None,
    };
    Some(Reading { question: Some(question), ..last.into() })
}

/// The message as a position, or as a follow-up to the last one.
fn statement<'a, T>(lexed: &Lexed, context: Context) -> Result<Intent<'a, T>, Error> {
    let standing = context.last.map(|query| Standing { query, origin: Origin::Standing, is_seen: context.is_seen });
    match standing.and_then(|standing| position::change(lexed, standing)).transpose()? {
        Some(change) if change.only_asks => Ok(Intent::Question(change.reading)),
        Some(change) => Ok(Intent::Change(change.reading)),
        None => position::whole(lexed, context.defaults, &[]).map(Intent::Position),
    }
}

/// `как сыграть 3-1?` with no position at all is about the first move, and `шансы при 4-2 до 5` about a game yet to begin.
fn from_the_opening<'a, T>(lexed: &Lexed, context: Context) -> Option<Intent<'a, T>> {
    let standing = Standing { query: context.defaults.opening(), origin: Origin::Typed, is_seen: false };
    let reading = position::change(lexed, standing)?.ok()?.reading;
    let is_about_a_roll = reading.question == Some(Question::Play) && reading.query.dice.is_some();
    let is_about_a_score = reading.question == Some(Question::Chances) && reading.query.stakes.score().is_some();
    ((is_about_a_roll || is_about_a_score) && reading.query.is_opening()).then_some(Intent::Position(reading))
}

/// The message as a turn of the game, if it can be one. `stated` is what else it can be.
fn turn<'a, T>(lexed: &Lexed, context: Context, stated: &Result<Intent<T>, Error>) -> Option<Intent<'a, T>> {
    let queries = match stated {
        Ok(Intent::Position(reading) | Intent::Change(reading) | Intent::Question(reading)) => vec![reading.query],
        Err(Error { fault: Fault::Ambiguous(readings), .. }) => readings.clone(),
        _ => Vec::new(),
    };
    let rivals = Rivals { queries, are_changes: matches!(stated, Ok(Intent::Change(_))) };
    let game = context.last.filter(|last| last.position().is_some());
    Some(match rivals::weigh(lexed, game, context.defaults.opening(), rivals)? {
        Verdict::Turns => Intent::Turns,
        Verdict::WhatIf => Intent::WhatIf,
        Verdict::Ask(play, others) => Intent::PlayOr(play, others),
    })
}

/// What a text would have meant with its fault mended in the likeliest ways.
fn nearest(text: &str, error: &Error, context: Context) -> Vec<Query> {
    let piece = error.piece.as_str();
    let after_piece = |endings: &[&str]| -> Vec<_> {
        endings.iter().map(|ending| text.replacen(piece, &format!("{piece} {ending} ,"), 1)).collect()
    };
    let texts = match &error.fault {
        Fault::UnknownWord => {
            let lexed = Lexed::new(text);
            let unknown = lexed.tokens.iter().filter(|token| token.is(Word::Unknown));
            let mut mended = text.to_owned();
            unknown
                .for_each(|token| mended.replace_range(token.start..token.end, &" ".repeat(token.end - token.start)));
            vec![mended]
        }
        Fault::Garbled if !piece.is_empty() => vec![text.replacen(piece, " ", 1)],
        Fault::Clash(Clash::DrawInShort | Clash::NoKoksInShort, _) => {
            vec![format!("{text} long"), text.replacen(piece, " ", 1)]
        }
        Fault::Clash(_, other) => vec![text.replacen(piece, " ", 1), text.replacen(other, " ", 1)],
        Fault::CubeNeedsOwner => after_piece(&["mine", "theirs"]),
        Fault::ScoreNeedsLength => after_piece(&["to 5", "to 7", "to 11"]),
        Fault::OnlyOptions => vec![format!("start {text}")],
        fault => return fault.readings(),
    };
    let reading = |text: &String| match statement::<()>(&Lexed::new(text), context) {
        Ok(Intent::Position(reading) | Intent::Change(reading)) => Some(reading.query),
        _ => None,
    };
    let is_sound = |query: &Query| query.pips().is_some() && query.has_sound_board();
    texts.iter().filter_map(reading).filter(is_sound).collect()
}

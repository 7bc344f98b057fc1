//! The one reading of a message: a text and its context in, ranked intents out.

use super::answers::{self, DrillInput};
use super::attachment::Caption;
use super::game::DuelRequest;
use super::glossary::GlossaryRequest;
use super::learned::{self, Rewrite};
use super::message::Message;
use super::odds::OddsQuestion;
use super::requests::{landing, score, steering};
use super::results::ResultRequest;
use super::rulebook::RulesRequest;
use super::show::Target;
use super::vocabulary::{folded, is_off};
use super::words::Word;
use super::{
    Audience, CommandName, Context, Defaults, Error, Fault, Focus, Intent, Query, Reading, Warning, correction, game,
    negation, parse, position, quiz, reader, remarks, review, schedule, settings, topics,
};

/// What a message may mean.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Understanding {
    /// The best first. The chat acts on the first one that applies, and it may find that one for a match, a review
    /// or the like does not. There are none for talk in a group that is not meant for the bot.
    pub candidates: Vec<Candidate>,
    /// The text is a position in its canonical form, so there is no need to show how it was read.
    pub is_canonical: bool,
    /// The text only supposes its change to the last position, as «а если 6-5?» does.
    pub is_what_if: bool,
    /// The clean message that the candidates were read from, if only the learned reader has understood the text.
    pub rewrite: Option<Rewrite>,
}

/// One meaning of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub intent: Intent,
    /// The name of the rule that has given it, for the trace.
    pub rule: &'static str,
    /// The rule went by key words and passed over others that may matter.
    pub is_loose: bool,
}

impl Candidate {
    pub fn new(rule: &'static str, intent: Intent) -> Self {
        Self { intent, rule, is_loose: false }
    }

    pub fn loose(rule: &'static str, intent: Intent) -> Self {
        Self { intent, rule, is_loose: true }
    }

    /// Whether the reading rests on key words or on the network, and not on every word of the message.
    pub(crate) fn is_guess(&self) -> bool {
        self.is_loose || self.rule == learned::RULE
    }
}

impl Understanding {
    pub(crate) fn only(rule: &'static str, intent: Intent) -> Self {
        Self { candidates: vec![Candidate::new(rule, intent)], ..Self::default() }
    }

    pub fn best(&self) -> Option<&Intent> {
        self.intents().next()
    }

    /// Every position that the message states or that is offered as a reading of it.
    pub fn queries(&self) -> Vec<Query> {
        let of_intent = |intent: &Intent| match intent {
            Intent::Position(reading) | Intent::Change(reading) | Intent::Question(reading) => vec![reading.query],
            Intent::Show(_, Target::New(reading) | Target::Changed(reading)) => vec![reading.query],
            Intent::PlayOr { others: queries, .. } | Intent::Unclear { nearest: queries, .. } => queries.clone(),
            _ => Vec::new(),
        };
        self.intents().flat_map(of_intent).collect()
    }

    pub fn intents(&self) -> impl Iterator<Item = &Intent> {
        self.candidates.iter().map(|candidate| &candidate.intent)
    }
}

/// Reads a message. It depends on nothing but its arguments.
pub fn understand(text: &str, context: &Context) -> Understanding {
    if let Some(caption) = Caption::read(text.trim(), context) {
        // Members send each other all sorts of things in reply to the bot.
        let is_asked = context.audience != Audience::GroupReply;
        let candidates = is_asked.then(|| Candidate::new("attachment", Intent::Attachment(caption)));
        return Understanding { candidates: candidates.into_iter().collect(), ..Understanding::default() };
    }
    let mut understanding = by_both_readers(text, context);
    let is_change = understanding.intents().any(|intent| matches!(intent, Intent::Change(_)));
    understanding.is_what_if = is_change && Message::new(text).lexed.words.has(Word::If);
    let steering = steering::candidates(text.trim(), context, &understanding);
    understanding.candidates.splice(..0, steering);
    understanding
}

fn by_both_readers(text: &str, context: &Context) -> Understanding {
    if position::is_too_long(text) || split_command(text.trim()).is_some() {
        return understand_exactly(text, context);
    }
    if let Some(intent) = remarks::read(text, context) {
        return Understanding::only("remark", intent);
    }
    let corrected = correction::corrected(text, context);
    let text = &negation::with_each_denial(corrected.as_deref().unwrap_or(text));
    let read = |text: &str| in_words(text, context);
    let understanding = negation::heeded(text, context, read(text), read);
    if context.audience == Audience::Group
        && let Some(intent) = understanding.best().and_then(|best| DuelRequest::in_group(best, text))
    {
        return Understanding::only("challenge", intent);
    }
    understanding
}

/// What the two readers together make of a message that is no slash command.
fn in_words(text: &str, context: &Context) -> Understanding {
    let understanding = learned::second_opinion(text, context, understand_exactly(text, context));
    topics::question(text, context, &understanding).map_or(understanding, |it| Understanding::only("topic", it))
}

/// Reads a message by the notation, the grammar and the word lists alone.
pub fn understand_exactly(text: &str, context: &Context) -> Understanding {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if position::is_too_long(text) {
        let too_long = Intent::Unclear { error: Error::bare(Fault::TooLong), nearest: Vec::new() };
        return Understanding::only("too-long", too_long);
    }
    let text = &*negation::with_each_denial(text);
    let candidates = if let Some((name, arguments)) = split_command(text) {
        slash_command(name, arguments, context)
    } else if context.audience == Audience::GroupReply {
        reader::read_group_reply(&Message::new(text), context).into_iter().collect()
    } else {
        words(&Message::new(text), context)
    };
    let is_canonical = candidates.iter().any(|candidate| match &candidate.intent {
        Intent::Position(reading) => folded(text) == folded(&reading.query.to_string()),
        _ => false,
    });
    Understanding { candidates, is_canonical, ..Understanding::default() }
}

/// The word after the slash and the text after that word, if a text is a slash command.
pub fn split_command(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('/').filter(|text| text.starts_with(char::is_alphabetic))?;
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    let rest = rest.trim();
    Some((name, if rest.chars().all(|c| ".?!".contains(c)) { "" } else { rest }))
}

fn slash_command(name: &str, arguments: &str, context: &Context) -> Vec<Candidate> {
    let mut intents = Vec::new();
    match CommandName::named(name) {
        Some(CommandName::Stop) if context.audience == Audience::Private => {
            match context.focus {
                Focus::Match { .. } => intents.push(Intent::InMatch(game::MatchInput::Word(game::BoardWord::Resign))),
                Focus::Drill { .. } => intents.push(Intent::InDrill(DrillInput::Stop)),
                _ => {}
            }
            intents.extend([Intent::Stop, CommandName::Stop.intent(arguments, context)]);
        }
        Some(command) => intents.push(command.intent(arguments, context)),
        None => intents.push(Intent::UnknownCommand),
    }
    intents.into_iter().map(|intent| Candidate::new("slash-command", intent)).collect()
}

/// The candidates for a message in plain words: a whole request, or else what the focus is waiting for and then the
/// general reading.
fn words(message: &Message, context: &Context) -> Vec<Candidate> {
    if let Some(request) = whole_request(message, context) {
        return vec![request];
    }
    let mut candidates = Vec::new();
    let mut add = |rule, intent: Option<Intent>| candidates.extend(intent.map(|intent| Candidate::new(rule, intent)));
    if let Focus::LastRoll(query) = context.focus {
        add("last-roll", answers::last_roll(message, query).map(|draws| Intent::LastRoll { draws }));
    }
    add("landing", landing::point(message.text, context).map(Intent::Landing));
    for input in game::inputs(message, context) {
        add("match", Some(Intent::InMatch(input)));
    }
    add("review", review::input(message, &context.focus).map(Intent::InReview));
    add("drill", answers::to_drill(message.text, &context.focus).map(Intent::InDrill));
    add("stop", (context.audience == Audience::Private && is_off(message.text)).then_some(Intent::Stop));
    add("exercise", answers::to_exercise(message, context).map(Intent::InExercise));
    add("first-question", answers::to_first_question(message, context).map(Intent::FirstAnswer));

    let general = reader::read(message, context);
    let says_nothing = general.intent.is_unclear() || matches!(general.intent, Intent::Courtesy(_));
    if says_nothing && matches!(context.focus, Focus::Drill { .. }) && !message.looks_like_a_position() {
        add("drill", Some(Intent::InDrill(DrillInput::NoAnswer)));
    }
    if matches!(&general.intent, Intent::Unclear { error, .. } if error.fault == Fault::OnlyOptions) {
        add("house-rules", settings::house_rules(message.text, context.defaults).map(Intent::HouseRules));
    }
    candidates.push(general);
    candidates
}

/// A request that has no fixed phrase, and whose numbers or words the general reading would take for a position's.
fn whole_request(message: &Message, context: &Context) -> Option<Candidate> {
    let text = message.text;
    let odds = || Some(Candidate::loose("odds", Intent::Odds(OddsQuestion::in_words(message)?)));
    let score = || Some(Candidate::new("score", Intent::Score(Some(score::in_words(text, context)?))));
    let invitation = || Some(Candidate::new("invitation", Intent::Match(game::invitation(text)?)));
    let series = || Some(Candidate::new("quiz-series", Intent::Quiz(quiz::series(text)?)));
    let rule = || RulesRequest::in_words(message, context);
    let term = || Some(Candidate::loose("term", Intent::Glossary(GlossaryRequest::in_words(text)?)));
    let reminder = || Some(Candidate::new("reminder", Intent::Remind(schedule::reminder(text)?)));
    let result = || Some(Candidate::new("result", ResultRequest::in_words(text, context.audience)?));
    let challenge = || Some(Candidate::new("challenge", Intent::Duel(DuelRequest::in_words(message)?)));
    let numbering =
        || settings::wants_another_numbering(text).then(|| Candidate::new("numbering", Intent::ChooseNumbering));
    let wish = || match (context.audience, &context.focus) {
        (Audience::Group, _) => Some(Candidate::new("challenge", Intent::Duel(DuelRequest::in_wish(message)?))),
        (_, Focus::Position) => Some(Candidate::new("invitation", Intent::Match(game::wish(message)?))),
        _ => None,
    };
    challenge()
        .or_else(wish)
        .or_else(numbering)
        .or_else(result)
        .or_else(score)
        .or_else(odds)
        .or_else(invitation)
        .or_else(series)
        .or_else(rule)
        .or_else(term)
        .or_else(reminder)
}

/// Reads a position as [`parse`] does, or else from a stranger's words. There is nobody to ask, so a text that the chat
/// would ask about is an error that lists its readings.
pub fn parse_words(text: &str, defaults: Defaults) -> Result<Reading, Error> {
    parse(text, defaults).or_else(|error| {
        let understanding = understand(text, &Context { defaults, ..Context::default() });
        match understanding.best() {
            Some(Intent::Position(reading)) if understanding.rewrite.is_some() => {
                let warnings = [&reading.warnings[..], &[Warning::FromWords]].concat();
                Ok(Reading { warnings, ..reading.clone() })
            }
            Some(Intent::Choose(texts)) => {
                let readings: Vec<_> =
                    texts.iter().filter_map(|text| Some(parse(text, defaults).ok()?.query)).collect();
                Err(if readings.len() > 1 { Error::bare(Fault::Ambiguous(readings)) } else { error })
            }
            _ => Err(error),
        }
    })
}

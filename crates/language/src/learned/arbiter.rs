//! Sets the learned reading of a message beside the exact one. Agreement is an answer, and disagreement or doubt a question.

use super::gist::{self, Gist};
use super::{Rewrite, rewrites};
use crate::lexer::Lexed;
use crate::odds::OddsQuestion;
use crate::words::Word;
use crate::{
    Audience, Candidate, CommandName, Context, Error, Fault, Intent, Question, Reading, Understanding, ids, moves,
    split_command, spoken, understand_exactly,
};

/// A longer message is unlike any that the network has been taught, and is left to the exact reader.
const MAX_TOKENS: usize = 160;
/// Only this many of the likeliest clean messages are put to the rules of the game.
const MAX_REWRITES: usize = 12;
/// The grammar is less reliable on a message of this many words.
const LONG_MESSAGE_WORDS: usize = 8;
/// In a message of fewer words than this, the filler cannot hide another meaning.
const MIN_GUESSED_WORDS: usize = 4;
const MAX_CHOICES: usize = 2;
/// The share of the chance of impossible readings that still counts as doubt about the possible ones.
const LOST_CHANCE_KEPT: f32 = 0.08;

/// How sure the network must be to answer alone.
const SURE: f32 = 0.75;
/// How sure it must be to change something beside a negation, to name a person's mistake, or to speak unasked in a group.
const VERY_SURE: f32 = 0.9;
/// How sure it must be to question an exact reading that has accounted for every word of a long or a short message.
const SURE_TO_DISPUTE_LONG: f32 = 0.85;
const SURE_TO_DISPUTE_SHORT: f32 = 0.95;
/// A clean message that the network itself finds less likely than this is never sure, however few others are possible.
const MIN_OWN_CHANCE: f32 = 0.2;
/// The chance at which mere talk gets no error about its words, and a command that the grammar suspects is carried out.
const LIKELY: f32 = 0.5;
/// How likely another meaning must be to question an exact reading that has passed over words.
const WORTH_DISPUTING: f32 = 0.3;
/// A request that is less likely than this gets no button.
const WORTH_OFFERING: f32 = 0.25;
/// A position or a play has found a use for the numbers of the message, so it gets a button at a smaller chance.
const WORTH_ASKING: f32 = 0.02;

/// One meaning of the message, with the chances of all the clean messages that come to it.
struct Meaning {
    rewrite: Rewrite,
    /// `None` for talk that asks nothing of the bot.
    read: Option<(Understanding, Gist)>,
    chance: f32,
}

impl Meaning {
    fn intent(&self) -> Option<&Intent> {
        self.read.as_ref()?.0.best()
    }

    fn gist(&self) -> Option<&Gist> {
        self.read.as_ref().map(|(_, gist)| gist)
    }

    /// Whether it asks for something, and so is worth a button.
    fn is_request(&self) -> bool {
        self.intent().is_some_and(|intent| !matches!(intent, Intent::Courtesy(_)))
    }
}

/// Reads a message again by the network, unless it is notation, and joins that reading to the `exact` one.
pub fn second_opinion(text: &str, context: &Context, exact: Understanding) -> Understanding {
    if crate::position::is_too_long(text) || split_command(text.trim()).is_some() {
        return exact;
    }
    let lexed = Lexed::new(text);
    let first = exact.candidates.first().filter(|first| gist::is_sound(&first.intent, context));
    let form = Form::of(&lexed);
    let is_notation = first.is_some() && (form.is_terse() || form.figures >= 2 * form.words);
    // The grammar is at its best on a few known words beside figures, which give the network little to go by.
    let is_grammars = (1..=4).contains(&form.figures) && form.words <= 3 && !lexed.words.has(Word::Unknown);
    if form.words == 0 || is_notation || is_grammars || lexed.tokens.len() > MAX_TOKENS || ids::find(text).is_some() {
        return exact;
    }
    let meanings = meanings(&lexed, context);
    let verdict = match first {
        Some(first) => weigh(first, &meanings, &lexed, context),
        None => judge_alone(&exact, &meanings, &lexed, context),
    };
    let only = |intent| Understanding { candidates: vec![Candidate::new(RULE, intent)], ..Understanding::default() };
    match (verdict, meanings.into_iter().next()) {
        (Verdict::Learned, Some(Meaning { rewrite, read: Some((mut learned, _)), .. })) => {
            learned.candidates.iter_mut().for_each(|candidate| candidate.rule = RULE);
            Understanding { rewrite: Some(rewrite), is_canonical: false, ..learned }
        }
        (Verdict::Ask(_) | Verdict::SmallTalk, _) if context.audience == Audience::GroupReply => {
            Understanding::default()
        }
        (Verdict::Ask(texts), _) => only(Intent::Choose(texts)),
        (Verdict::SmallTalk, _) => only(Intent::Unclear { error: Error::bare(Fault::NoPosition), nearest: Vec::new() }),
        (Verdict::Exact | Verdict::Learned, _) => exact,
    }
}

/// The name under which the trace lists what the network has decided.
const RULE: &str = "learned";

enum Verdict {
    Exact,
    /// The likeliest of the network's meanings.
    Learned,
    /// A question, with a button for each of these clean messages.
    Ask(Vec<String>),
    SmallTalk,
}

/// How much of a message is in words, and how much in figures.
struct Form {
    words: usize,
    figures: usize,
    names_a_side: bool,
}

impl Form {
    fn of(lexed: &Lexed) -> Self {
        let count = |begins: fn(char) -> bool| {
            lexed.tokens.iter().filter(|token| lexed.text[token.start..].starts_with(begins)).count()
        };
        let names_a_side = lexed.words.has_any(&[Word::Me, Word::Opponent]);
        Self { words: count(char::is_alphabetic), figures: count(char::is_numeric), names_a_side }
    }

    /// Whether the message is notation with a word or two beside it. An unknown one of those may be a mistyped option.
    fn is_terse(&self) -> bool {
        self.figures > 0 && self.words <= 2 && !self.names_a_side
    }
}

/// The meanings that the rules of the game and the context allow, the likeliest first.
fn meanings(lexed: &Lexed, context: &Context) -> Vec<Meaning> {
    let audience = if context.audience == Audience::GroupReply { Audience::Group } else { context.audience };
    let context = &Context { audience, ..context.clone() };
    let mut meanings: Vec<Meaning> = Vec::new();
    for rewrite in rewrites(lexed, context).into_iter().take(MAX_REWRITES) {
        let understanding = understand_exactly(&rewrite.text, context);
        let read = match understanding.best() {
            _ if rewrite.text.is_empty() => None,
            // A follow-up that changes nothing and asks nothing is unlikely to be what was meant.
            Some(Intent::Question(Reading { question: None, .. })) => continue,
            Some(intent) if gist::is_sound(intent, context) || is_plain_mistake(intent, &rewrite) => {
                let gist = Gist::of(intent, context);
                Some((understanding, gist))
            }
            _ => continue,
        };
        let meaning = Meaning { chance: rewrite.chance, rewrite, read };
        match meanings.iter_mut().find(|other| other.gist() == meaning.gist()) {
            Some(same) => same.chance += meaning.chance,
            None => meanings.push(meaning),
        }
    }
    let possible: f32 = meanings.iter().map(|meaning| meaning.chance).sum();
    meanings.iter_mut().for_each(|meaning| meaning.chance /= possible + LOST_CHANCE_KEPT * (1.0 - possible));
    meanings.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    meanings
}

/// Whether the words are clear and the person has made a mistake, such as a sixteenth checker, which its error should name.
fn is_plain_mistake(intent: &Intent, rewrite: &Rewrite) -> bool {
    let is_about_the_rules = match intent {
        Intent::Unclear { error, .. } => !error.fault.is_about_words() && error.fault != Fault::OnlyOptions,
        _ => matches!(intent, Intent::Turns(_) | Intent::Glossary(_)),
    };
    is_about_the_rules && rewrite.chance >= VERY_SURE
}

/// The verdict on a message that the exact reader has understood.
fn weigh(exact: &Candidate, meanings: &[Meaning], lexed: &Lexed, context: &Context) -> Verdict {
    let gist = Gist::of(&exact.intent, context);
    let support: f32 = meanings.iter().filter(|it| it.gist() == Some(&gist)).map(|it| it.chance).sum();
    let Some(best) = meanings.first().filter(|best| best.gist() != Some(&gist)) else { return Verdict::Exact };
    let is_harmless = gist::only_shows(&exact.intent);
    let command = exact.intent.command();
    let is_same_command = command.is_some() && command == best.intent().and_then(Intent::command);
    let words = Form::of(lexed).words;
    // The grammar knows more of a command's arguments than the network does.
    let has_arguments = !exact.intent.is_bare() || exact.intent == Intent::Odds(OddsQuestion::Tables);
    if is_same_command && (is_harmless && has_arguments || !is_guess(exact, words)) {
        return Verdict::Exact;
    }
    let is_disputed = if is_guess(exact, words) {
        let needed = if exact.rule == spoken::ALONE { VERY_SURE } else { SURE };
        if best.is_request() && best.chance >= needed && is_sure(best, lexed, context) {
            return Verdict::Learned;
        }
        let is_likely = best.chance >= WORTH_DISPUTING && best.rewrite.chance >= MIN_OWN_CHANCE;
        is_likely && support < best.chance / 4.0 && (best.is_request() || !is_harmless)
    } else {
        let changes_nothing = is_harmless && best.intent().is_none_or(gist::only_shows);
        let needed = if words >= LONG_MESSAGE_WORDS { SURE_TO_DISPUTE_LONG } else { SURE_TO_DISPUTE_SHORT };
        // The network has no label for who began the game, which the draw rule depends on.
        let may_judge = words > 2 && !lexed.words.has(Word::Draw);
        let can_offer_both = clean_text(&exact.intent, context).is_some();
        may_judge && can_offer_both && best.rewrite.chance >= needed && support < WORTH_ASKING && !changes_nothing
    };
    let learned = best.is_request().then(|| button_text(best, context));
    let texts: Vec<_> = learned.into_iter().chain(clean_text(&exact.intent, context)).collect();
    if is_disputed && !texts.is_empty() { Verdict::Ask(texts) } else { Verdict::Exact }
}

/// Whether an exact reading has passed over words that may matter. A courtesy, a question and one side alone are
/// what the grammar is left with when it takes the rest of a message for filler.
fn is_guess(exact: &Candidate, words: usize) -> bool {
    let is_leftover = match &exact.intent {
        Intent::Courtesy(_) => return true,
        Intent::Question(_) => true,
        Intent::Position(reading) => reading.query.pips().is_none(),
        _ => false,
    };
    exact.is_loose || is_leftover && words >= MIN_GUESSED_WORDS
}

/// The verdict on a message that the exact reader has not understood.
fn judge_alone(exact: &Understanding, meanings: &[Meaning], lexed: &Lexed, context: &Context) -> Verdict {
    let fault = exact.intents().find_map(|intent| match intent {
        Intent::Unclear { error, .. } => Some(&error.fault),
        _ => None,
    });
    let has_read_every_word = fault.is_some_and(|fault| !fault.is_about_words()) && !lexed.words.has(Word::Unknown);
    let is_self_contradictory =
        matches!(fault, Some(Fault::Contradiction | Fault::CannotDouble | Fault::Clash(..) | Fault::OneCount));
    let is_out_of_turn = context.last.is_some_and(|last| moves::starting_from(lexed, last).is_none());
    let mentioned = if let Some(Intent::Perhaps(command)) = exact.best() { Some(*command) } else { None };
    let awaits_answer = matches!(exact.best(), Some(Intent::InDrill(_)));
    let is_worth_asking = |it: &&Meaning| match it.gist() {
        Some(Gist::Sets(..) | Gist::Plays(_)) => it.chance >= WORTH_ASKING,
        _ => it.is_request() && it.chance >= WORTH_OFFERING && it.rewrite.chance >= MIN_OWN_CHANCE / 2.0,
    };
    let has_better_reading = |best: &Meaning| {
        let has_every_number = best.rewrite.unused.is_empty() && is_sure(best, lexed, context);
        let is_mistake = matches!(best.intent(), Some(Intent::Unclear { .. }));
        best.is_request()
            && !is_mistake
            && (has_every_number || Form::of(lexed).words >= LONG_MESSAGE_WORDS && is_worth_asking(&best))
    };
    let requests = meanings.iter().filter(is_worth_asking);
    let choices: Vec<_> = requests.take(MAX_CHOICES).map(|it| button_text(it, context)).collect();
    match meanings.first() {
        Some(best) if context.audience == Audience::GroupReply && !best.is_request() && best.chance >= LIKELY => {
            Verdict::SmallTalk
        }
        _ if has_read_every_word && is_self_contradictory => Verdict::Exact,
        Some(best) if is_out_of_turn && matches!(best.intent(), Some(Intent::Turns(_))) => Verdict::Exact,
        // The grammar's error stands unless the network has a better reading of the whole message.
        Some(best) if has_read_every_word && !has_better_reading(best) => Verdict::Exact,
        Some(best) if Form::of(lexed).is_terse() && matches!(best.gist(), Some(Gist::Sets(..))) => Verdict::Exact,
        Some(best) if is_sure(best, lexed, context) && (best.is_request() || !awaits_answer) => Verdict::Learned,
        _ if context.audience == Audience::GroupReply => Verdict::Exact,
        // The grammar has found a command's phrase, and the network agrees that the message asks for it.
        Some(best)
            if mentioned.is_some() && best.intent().and_then(Intent::command) == mentioned && best.chance >= LIKELY =>
        {
            Verdict::Learned
        }
        _ if matches!(exact.best(), Some(Intent::Choose(_))) => Verdict::Exact,
        _ if !choices.is_empty() => Verdict::Ask(choices),
        _ if awaits_answer || has_read_every_word || fault.is_none() => Verdict::Exact,
        Some(best) if !best.is_request() && best.chance >= LIKELY => Verdict::SmallTalk,
        // An error about notation is no help to somebody who has written none.
        _ if lexed.tokens.iter().filter(|token| token.is_numeric()).count() < 2 => Verdict::SmallTalk,
        _ => Verdict::Exact,
    }
}

/// Whether a meaning is likely enough to act on with no question.
fn is_sure(meaning: &Meaning, lexed: &Lexed, context: &Context) -> bool {
    let Some(intent) = meaning.intent() else { return false };
    if context.audience == Audience::GroupReply {
        return matches!(intent, Intent::Position(_)) && meaning.chance >= VERY_SURE;
    }
    // «не надо мне задач» must start no quiz, however much it sounds like a request for one.
    let needed = if lexed.words.has(Word::Not) && !gist::only_shows(intent) { VERY_SURE } else { SURE };
    // Wrong labels seldom add up to a legal play of the roll that uses every number.
    let is_legal_play = matches!(meaning.gist(), Some(Gist::Plays(_))) && meaning.rewrite.unused.is_empty();
    // A board that lacks checkers has more likely lost one in the reading than in the telling.
    let lacks_checkers = matches!(intent, Intent::Position(reading) if !reading.query.has_sound_board());
    !lacks_checkers && meaning.chance >= needed && (meaning.rewrite.chance >= MIN_OWN_CHANCE || is_legal_play)
}

/// The clean message that a button for a meaning stands for. A position is written out in its canonical form.
fn button_text(meaning: &Meaning, context: &Context) -> String {
    match meaning.intent() {
        Some(intent @ (Intent::Position(_) | Intent::Change(_))) => clean_text(intent, context),
        Some(intent @ Intent::Question(_)) if meaning.rewrite.text.starts_with("if") => clean_text(intent, context),
        _ => None,
    }
    .unwrap_or_else(|| meaning.rewrite.text.clone())
}

/// A clean message that has this intent, if one is easily written.
fn clean_text(intent: &Intent, context: &Context) -> Option<String> {
    match intent {
        Intent::Question(Reading { question: Some(question), query, .. }) if Some(*query) == context.last => {
            let command = match question {
                Question::Pips => CommandName::Pips,
                Question::Count => CommandName::Count,
                Question::Play => CommandName::Move,
                Question::Double | Question::Take | Question::Chances => CommandName::Cube,
            };
            Some(format!("/{}", command.as_str()))
        }
        Intent::Position(reading) | Intent::Change(reading) | Intent::Question(reading) => {
            let text = reading.query.to_string();
            let reads_back = crate::parse(&text, context.defaults).is_ok_and(|read| read.query == reading.query);
            Some(if reads_back { text } else { reading.query.text_under(context.defaults) })
        }
        _ => intent.command().filter(|_| intent.is_bare()).map(|command| format!("/{}", command.as_str())),
    }
}

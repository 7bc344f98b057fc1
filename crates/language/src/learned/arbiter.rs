//! Sets the learned reading of a message beside the exact one. Agreement is an answer, and disagreement or doubt a question.
//!
//! The thresholds were chosen on model-written messages by authors whose sentences the network had not been taught.

use super::gist::{self, Gist};
use super::meaning::{Meaning, clean_text, meanings};
use crate::glossary::GlossaryRequest;
use crate::lexer::Lexed;
use crate::odds::OddsQuestion;
use crate::show::Target;
use crate::words::Word;
use crate::{Audience, Candidate, CommandName, Context, Error, Fault, Intent, Understanding, ids, moves, spoken};

/// The name under which the trace lists what the network has decided.
pub const RULE: &str = "learned";

/// A longer message is unlike any that the network has been taught, and is left to the exact reader.
const MAX_TOKENS: usize = 160;
/// The grammar is less reliable on a message of this many words.
const LONG_MESSAGE_WORDS: usize = 8;
/// In a message of fewer words than this, the filler cannot hide another meaning.
const MIN_GUESSED_WORDS: usize = 4;
const MAX_CHOICES: usize = 2;

/// How sure the network must be to answer alone.
const SURE: f32 = 0.75;
/// How sure it must be to change something beside a negation, to overrule a command's phrase, or to speak unasked in a group.
const VERY_SURE: f32 = 0.9;
/// The chance at which mere talk gets no error about its words, and a command that the grammar suspects is carried out.
const LIKELY: f32 = 0.5;
/// A clean message that the network itself finds less likely than this is never sure, however few others are possible.
const MIN_OWN_CHANCE: f32 = 0.2;

/// How sure the network must be to question an exact reading that has accounted for every word of a long or a short message.
const SURE_TO_DISPUTE_LONG: f32 = 0.85;
const SURE_TO_DISPUTE_SHORT: f32 = 0.95;
/// How likely another meaning must be to question an exact reading that has passed over words.
const WORTH_DISPUTING: f32 = 0.3;
/// A request that is less likely than this gets no button.
const WORTH_OFFERING: f32 = 0.25;
/// A position or a play has found a use for the numbers of the message, so it gets a button at a smaller chance.
const WORTH_ASKING: f32 = 0.02;

/// Reads a message again by the network, unless it is notation, and joins that reading to the `exact` one.
pub fn second_opinion(text: &str, context: &Context, exact: Understanding) -> Understanding {
    let arbiter = Arbiter::new(text, context);
    let understood = exact.candidates.first().filter(|first| gist::is_sound(&first.intent, context));
    if understood.is_some_and(|exact| !exact.is_loose && is_untaught(&exact.intent))
        || !arbiter.needs_network(understood.is_some())
    {
        return exact;
    }
    let meanings = meanings(&arbiter.lexed, context);
    let verdict = match understood {
        Some(candidate) => arbiter.check(candidate, &meanings),
        None => arbiter.rescue(&exact, &meanings),
    };
    let only = |intent| Understanding::only(RULE, intent);
    match (verdict, meanings.into_iter().next()) {
        (Verdict::Learned, Some(Meaning { rewrite, read: Some((mut learned, _)), .. })) => {
            learned.candidates.iter_mut().for_each(|candidate| candidate.rule = RULE);
            Understanding { rewrite: Some(rewrite), is_canonical: false, ..learned }
        }
        (Verdict::Ask(_) | Verdict::SmallTalk, _) if arbiter.is_unasked() => Understanding::default(),
        (Verdict::Ask(texts), _) => only(Intent::Choose(texts)),
        (Verdict::SmallTalk, _) => only(Intent::Unclear { error: Error::bare(Fault::NoPosition), nearest: Vec::new() }),
        (Verdict::Exact | Verdict::Learned, _) => exact,
    }
}

/// Whether the network has no action for an intent, and so can only take its words for something else.
fn is_untaught(intent: &Intent) -> bool {
    use CommandName::{App, Duel, Matches, Mistakes, Rating, Result, Rework, Score, Strike, Vote};
    let untaught = [App, Duel, Matches, Mistakes, Rating, Result, Rework, Score, Strike, Vote];
    *intent == Intent::ChooseNumbering || intent.command().is_some_and(|command| untaught.contains(&command))
}

enum Verdict {
    Exact,
    /// The likeliest of the network's meanings.
    Learned,
    /// A question, with a button for each of these clean messages.
    Ask(Vec<String>),
    SmallTalk,
}

/// A message that is being judged, and how much of it is in words and in figures.
struct Arbiter<'a> {
    lexed: Lexed<'a>,
    context: &'a Context,
    words: usize,
    figures: usize,
}

impl<'a> Arbiter<'a> {
    fn new(text: &'a str, context: &'a Context) -> Self {
        let lexed = Lexed::new(text);
        let count = |begins: fn(char) -> bool| {
            lexed.tokens.iter().filter(|token| text[token.start..].starts_with(begins)).count()
        };
        Self { words: count(char::is_alphabetic), figures: count(char::is_numeric), lexed, context }
    }

    fn has(&self, word: Word) -> bool {
        self.lexed.words.has(word)
    }

    /// Whether the message is a reply in a group, which may not be meant for the bot.
    fn is_unasked(&self) -> bool {
        self.context.audience == Audience::GroupReply
    }

    /// Whether the message is notation with a word or two beside it. An unknown one of those may be a mistyped option.
    fn is_terse(&self) -> bool {
        self.figures > 0 && self.words <= 2 && !self.has(Word::Me) && !self.has(Word::Opponent)
    }

    fn needs_network(&self, is_understood: bool) -> bool {
        let is_notation = is_understood && (self.is_terse() || self.figures >= 2 * self.words);
        // The grammar is at its best on a few known words beside figures, which give the network little to go by.
        let is_brief = (1..=4).contains(&self.figures) && self.words <= 3 && !self.has(Word::Unknown);
        let is_in_words = self.words > 0 && !is_notation && !is_brief;
        is_in_words && self.lexed.tokens.len() <= MAX_TOKENS && ids::find(self.lexed.text).is_none()
    }

    /// Whether a meaning is likely enough to act on with no question.
    fn is_sure(&self, meaning: &Meaning) -> bool {
        let Some(intent) = meaning.intent() else { return false };
        if self.is_unasked() {
            return matches!(intent, Intent::Position(_)) && meaning.chance >= VERY_SURE;
        }
        // «не надо мне задач» must start no quiz, however much it sounds like a request for one.
        let needed = if self.has(Word::Not) && !gist::only_shows(intent) { VERY_SURE } else { SURE };
        // Wrong labels seldom add up to a legal play of the roll that uses every number.
        let is_legal_play = matches!(meaning.gist(), Some(Gist::Plays(_))) && meaning.rewrite.unused.is_empty();
        // A board that lacks checkers has more likely lost one in the reading than in the telling.
        let lacks_checkers = matches!(intent, Intent::Position(reading) if !reading.query.has_sound_board());
        !lacks_checkers && meaning.chance >= needed && (meaning.rewrite.chance >= MIN_OWN_CHANCE || is_legal_play)
    }

    /// Whether an exact reading has passed over words that may matter. A courtesy, a question and one side alone are
    /// what the grammar is left with when it takes the rest of a message for filler.
    fn is_guess(&self, exact: &Candidate) -> bool {
        let has_room = self.words >= MIN_GUESSED_WORDS;
        exact.is_loose
            || match &exact.intent {
                Intent::Courtesy(_) | Intent::Undo { is_certain: false } => true,
                Intent::Question(_) => has_room,
                Intent::Position(reading) => has_room && reading.query.pips().is_none(),
                _ => false,
            }
    }

    /// The verdict on a message that the exact reader has understood.
    fn check(&self, exact: &Candidate, meanings: &[Meaning]) -> Verdict {
        let gist = Gist::of(&exact.intent, self.context);
        let Some(best) = meanings.first().filter(|best| best.gist() != Some(&gist)) else { return Verdict::Exact };
        // A question about the last position is no rival where there is none.
        if self.context.last.is_none() && matches!(best.intent(), Some(Intent::Why(_) | Intent::Show(_, Target::Last)))
        {
            return Verdict::Exact;
        }
        let support: f32 = meanings.iter().filter(|it| it.gist() == Some(&gist)).map(|it| it.chance).sum();
        let (is_guess, is_harmless) = (self.is_guess(exact), gist::only_shows(&exact.intent));

        // A term that is asked about by name is a more exact answer than the rule in which it occurs.
        if matches!((&exact.intent, best.intent()), (Intent::Glossary(_), Some(Intent::Rules(_)))) {
            return Verdict::Exact;
        }
        // The grammar knows more of a command's arguments than the network does.
        let is_same_command = best.command().is_some() && best.command() == exact.intent.command();
        let has_arguments = !exact.intent.is_bare() || exact.intent == Intent::Odds(OddsQuestion::Tables);
        if is_same_command && (is_harmless && has_arguments || !is_guess) {
            return Verdict::Exact;
        }
        let overrules =
            best.is_request() && self.is_sure(best) && (exact.rule != spoken::ALONE || best.chance >= VERY_SURE);
        if is_guess && overrules {
            return Verdict::Learned;
        }

        let exact_text = clean_text(&exact.intent, self.context);
        let is_disputed = if is_guess {
            let is_likely = best.chance >= WORTH_DISPUTING && best.rewrite.chance >= MIN_OWN_CHANCE;
            is_likely && support < best.chance / 4.0 && (best.is_request() || !is_harmless)
        } else {
            let changes_nothing = is_harmless && best.intent().is_none_or(gist::only_shows);
            self.may_dispute(best) && support < WORTH_ASKING && exact_text.is_some() && !changes_nothing
        };
        let mut texts: Vec<_> =
            best.is_request().then(|| best.button_text(self.context)).into_iter().chain(exact_text).collect();
        texts.dedup();
        if !is_disputed {
            Verdict::Exact
        } else if !texts.is_empty() {
            Verdict::Ask(texts)
        } else if self.is_sure(best) {
            Verdict::Learned
        } else if best.intent().is_none() && best.chance >= VERY_SURE {
            Verdict::SmallTalk
        } else {
            Verdict::Exact
        }
    }

    /// Whether a meaning is strong enough to question an exact reading that has accounted for every word.
    fn may_dispute(&self, meaning: &Meaning) -> bool {
        let needed = if self.words >= LONG_MESSAGE_WORDS { SURE_TO_DISPUTE_LONG } else { SURE_TO_DISPUTE_SHORT };
        // The network has no label for who began the game, which the draw rule depends on.
        meaning.rewrite.chance >= needed && self.words > 2 && !self.has(Word::Draw)
    }

    /// The verdict on a message that the exact reader has not understood.
    fn rescue(&self, exact: &Understanding, meanings: &[Meaning]) -> Verdict {
        let best = meanings.first();
        let is_talk = best.is_some_and(|best| !best.is_request() && best.chance >= LIKELY);
        if is_talk && self.is_unasked() {
            return Verdict::SmallTalk;
        }
        // To be told that a term is unknown is more use than the list of all the others.
        let list = Intent::Glossary(GlossaryRequest::List);
        if matches!(exact.best(), Some(Intent::Glossary(GlossaryRequest::Unknown(_))))
            && meanings.iter().all(|meaning| !is_worth_a_button(meaning) || meaning.intent() == Some(&list))
        {
            return Verdict::Exact;
        }
        let fault = exact.intents().find_map(|intent| match intent {
            Intent::Unclear { error, .. } => Some(&error.fault),
            _ => None,
        });
        let numbers = self.lexed.tokens.iter().filter(|token| token.is_numeric()).count();
        // «кинь зары за меня» is no roll with its numbers left out.
        let is_bare_mention =
            |fault: &Fault| *fault == Fault::BadDice && numbers == 0 && self.words >= MIN_GUESSED_WORDS;
        let broken_rule =
            fault.filter(|fault| !fault.is_about_words() && !self.has(Word::Unknown) && !is_bare_mention(fault));
        if best.is_some_and(|best| self.is_error_kept(broken_rule, best)) {
            return Verdict::Exact;
        }

        let awaits_answer = matches!(exact.best(), Some(Intent::InDrill(_)));
        // The grammar may have found a command's phrase, and only doubted that the message asks for it.
        let is_confirmed = |best: &Meaning| {
            let is_suspected = matches!(exact.best(), Some(&Intent::Perhaps(name)) if best.command() == Some(name));
            is_suspected && best.chance >= LIKELY && !self.is_unasked()
        };
        if best.is_some_and(|best| self.is_sure(best) && (best.is_request() || !awaits_answer) || is_confirmed(best)) {
            return Verdict::Learned;
        }
        if self.is_unasked() || matches!(exact.best(), Some(Intent::Choose(_))) {
            return Verdict::Exact;
        }

        let offered = meanings.iter().filter(|meaning| is_worth_a_button(meaning)).take(MAX_CHOICES);
        let mut choices: Vec<_> = offered.map(|meaning| meaning.button_text(self.context)).collect();
        choices.dedup();
        // An error about notation is no help to somebody who has written none.
        let has_no_notation = numbers < 2;
        if !choices.is_empty() {
            Verdict::Ask(choices)
        } else if fault.is_some() && broken_rule.is_none() && !awaits_answer && (is_talk || has_no_notation) {
            Verdict::SmallTalk
        } else {
            Verdict::Exact
        }
    }

    /// Whether the exact reader's error says more than the network's `best` meaning. `broken_rule` is that error if
    /// the grammar has known every word and the rules have refused its reading.
    fn is_error_kept(&self, broken_rule: Option<&Fault>, best: &Meaning) -> bool {
        let is_out_of_turn = || self.context.last.is_some_and(|last| moves::starting_from(&self.lexed, last).is_none());
        if matches!(best.intent(), Some(Intent::Turns(_))) && is_out_of_turn()
            || matches!(best.gist(), Some(Gist::Sets(..))) && self.is_terse()
        {
            return true;
        }
        match broken_rule {
            None => false,
            Some(Fault::Contradiction | Fault::CannotDouble | Fault::Clash(..) | Fault::OneCount) => true,
            // The grammar may have broken the rule itself, by taking a roll or a score for checkers.
            Some(_) => {
                let has_every_number = best.rewrite.unused.is_empty() && self.is_sure(best);
                let is_better = has_every_number || self.words >= LONG_MESSAGE_WORDS && is_worth_a_button(best);
                !is_better || !best.is_request() || matches!(best.intent(), Some(Intent::Unclear { .. }))
            }
        }
    }
}

fn is_worth_a_button(meaning: &Meaning) -> bool {
    match meaning.gist() {
        Some(Gist::Sets(..) | Gist::Plays(_)) => meaning.chance >= WORTH_ASKING,
        _ => meaning.is_request() && meaning.chance >= WORTH_OFFERING && meaning.rewrite.chance >= MIN_OWN_CHANCE / 2.0,
    }
}

//! Negations. A reader that passes over one does the opposite of what was asked, so every reading that may have done
//! so is checked: the message is read again without the negation, and without the words that it denies.

use std::borrow::Cow;
use std::ops::Range;

use serde::Deserialize;

use crate::answers::DrillInput;
use crate::game::{BoardWord, MatchInput, MatchRequest};
use crate::learned::{self, Gist};
use crate::lexer::{Kind, Lexed, Token};
use crate::play::WrittenAction;
use crate::quiz::QuizRequest;
use crate::schedule::ScheduleRequest;
use crate::settings::ChatSetting;
use crate::spelling::fold;
use crate::training::TrainRequest;
use crate::vocabulary::{begins_with, vocabulary};
use crate::words::Word;
use crate::{Audience, Context, Error, Fault, Intent, Understanding, understand_exactly};

/// The name under which the trace lists a reading that a negation has stopped.
const RULE: &str = "negation";
/// A longer clause has most likely lost its commas, so a negation may deny only a part of it.
const MAX_CLAUSE: usize = 6;
/// The words after a negation that it denies in such a clause.
const REACH: usize = 2;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Not,
    No,
    Refusal,
    Harmless,
    Stopping,
    Genitive,
    Caseless,
}

vocabulary!(WORDS: Class = "negation.txt");

/// A word that denies something. Its places are indexes of tokens.
pub struct Negation {
    pub at: usize,
    /// All the words that it may deny, with the negation itself.
    clause: Range<usize>,
    /// The part of the clause that it surely denies.
    scope: Range<usize>,
    class: Class,
}

/// Whether a folded word may deny something.
pub fn is_negation(word: &str) -> bool {
    WORDS.is_any(word, &[Class::Not, Class::No, Class::Refusal])
}

fn ends_clause(token: &Token) -> bool {
    matches!(token.kind, Kind::Comma | Kind::Line) || token.is(Word::But)
}

/// Where a clause that seems to end at `end` really does, if an aside has broken it: «не ставь, пожалуйста, напоминание».
fn past_asides(tokens: &[Token], end: usize) -> usize {
    let mut parts = tokens.get(end + 1..).unwrap_or_default().split(ends_clause);
    match (parts.next(), parts.next()) {
        (Some(aside @ [_, ..]), Some(rest)) if aside.iter().all(Token::is_filler) => end + aside.len() + rest.len() + 2,
        _ => end,
    }
}

/// The negations of a text that deny something.
pub fn find(lexed: &Lexed) -> Vec<Negation> {
    let tokens = &lexed.tokens;
    let words: Vec<_> = tokens.iter().map(|token| fold(&lexed.text[token.start..token.end])).collect();
    let begins = |class, at: usize| WORDS.entries_of(class).any(|phrase| begins_with(&words[at..], phrase));
    let negation = |at: usize| {
        let class = [Class::Not, Class::No, Class::Refusal].into_iter().find(|&class| begins(class, at))?;
        let start = tokens[..at].iter().rposition(ends_clause).map_or(0, |end| end + 1);
        let end = tokens[at..].iter().position(ends_clause).map_or(tokens.len(), |length| at + length);
        let after = &tokens[at + 1..end];
        // In «не, беру» and «ой нет» the word is an answer of its own.
        let is_answer = after.is_empty() && tokens[start..at].iter().all(Token::is_filler) && class != Class::Refusal
            || class == Class::No && !after.is_empty();
        // «не сыграть ли нам» is an offer, and «не 92, а 94» a correction.
        let is_offer = after.iter().take(REACH + 1).any(|token| token.is(Word::Whether));
        let has_but = at > 0 && tokens[at - 1].is(Word::But) && tokens[..at].iter().any(Token::is_numeric)
            || tokens[end..].iter().take(2).any(|token| token.is(Word::But));
        let is_correction = has_but && after.iter().take(REACH).any(Token::is_numeric);
        let is_harmless =
            begins(Class::Harmless, at) || at > 0 && WORDS.is(&words[at - 1..=at].join(" "), Class::Harmless);
        let reach = after.iter().take(REACH).count();
        let scope = if end - start <= MAX_CLAUSE { start..end } else { at..at + 1 + reach };
        let clause = start..past_asides(tokens, end);
        (!is_answer && !is_offer && !is_correction && !is_harmless).then_some(Negation { at, clause, scope, class })
    };
    (0..tokens.len()).filter_map(negation).collect()
}

/// The text with «без» repeated before each thing that it denies: «без куба и кокса» becomes «без куба и без кокса».
pub fn with_each_denial(text: &str) -> Cow<'_, str> {
    let is_noun = |word: &str| WORDS.is_any(word, &[Class::Genitive, Class::Caseless]);
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    if words.filter(|word| is_noun(&fold(word))).count() < 2 {
        return text.into();
    }
    let lexed = Lexed::new(text);
    let mut spread = String::new();
    let mut copied = 0;
    for (at, without) in lexed.tokens.iter().enumerate().filter(|(_, token)| token.is(Word::Without)) {
        let mut noun = at + 1;
        while is_noun(&lexed.spelling_at(noun))
            && let [joint, next, ..] = &lexed.tokens[noun + 1..]
            && (joint.words.has_any(&[Word::And, Word::Or]) && is_noun(&lexed.spelling(next))
                || joint.kind == Kind::Comma && WORDS.is(&lexed.spelling(next), Class::Genitive))
        {
            spread.extend([&text[copied..next.start], &text[without.start..without.end], " "]);
            copied = next.start;
            noun += 2;
        }
    }
    (spread + &text[copied..]).into()
}

/// The `understanding` of a text, unless it has passed over a negation. `read` reads any other text in the same way.
pub fn heeded(
    text: &str,
    context: &Context,
    understanding: Understanding,
    read: impl Fn(&str) -> Understanding,
) -> Understanding {
    let Some(best) = understanding.candidates.first() else { return understanding };
    let is_guess = best.is_guess() || matches!(best.intent, Intent::Perhaps(_) | Intent::Choose(_));
    if !is_guess || learned::only_shows(&best.intent) {
        return understanding;
    }
    let lexed = Lexed::new(text);
    let check = Check { negations: find(&lexed), lexed, context, read: &read };
    if check.negations.is_empty() {
        return understanding;
    }
    let instead = match &best.intent {
        Intent::Choose(texts) => check.of_choices(texts),
        intent if !check.denies(intent) => None,
        intent if sets_a_position(intent, context) => Some(check.unclear(intent)),
        Intent::Perhaps(command) => Some(check.withheld(Some(command.text_with("")))),
        intent => {
            let rewritten = understanding.rewrite.as_ref().map(|rewrite| rewrite.text.clone());
            Some(check.withheld(rewritten.or_else(|| learned::clean_text(intent, context))))
        }
    };
    let Some(instead) = instead else { return understanding };
    // The network may have disputed an exact reading only because it has overlooked the negation.
    let exact = understand_exactly(text, context);
    if exact.candidates.first().is_some_and(|first| !first.is_loose && learned::is_sound(&first.intent, context)) {
        exact
    } else if context.audience == Audience::GroupReply {
        Understanding::default()
    } else {
        Understanding::only(RULE, instead)
    }
}

fn sets_a_position(intent: &Intent, context: &Context) -> bool {
    matches!(Gist::of(intent, context), Gist::Sets(..))
}

/// Whether an intent is a refusal or ends something, which is what a negation usually asks for.
fn is_negative(intent: &Intent) -> bool {
    use BoardWord::{No, NoDouble, Resign};
    match intent {
        Intent::Turns(turns) => turns.iter().all(|(_, turn)| turn.is_refusal()),
        Intent::InMatch(MatchInput::Turn { action: WrittenAction::Play { moves, .. }, .. }) => moves.is_empty(),
        Intent::Settings(changes) => changes.iter().all(|change| {
            use ChatSetting::{Beavers, CountsOnly, Draws, HideCube, Koks};
            matches!(change, HideCube(true) | CountsOnly(true) | Draws(false) | Koks(false) | Beavers(false))
        }),
        Intent::InDrill(DrillInput::Cube(call)) => call.double == Some(false) || call.take == Some(false),
        _ => matches!(
            intent,
            Intent::Stop
                | Intent::Forget
                | Intent::Quiz(QuizRequest::Stop)
                | Intent::Train(TrainRequest::Stop)
                | Intent::Match(MatchRequest::Stop)
                | Intent::Remind(ScheduleRequest::Switch(false))
                | Intent::Daily(ScheduleRequest::Switch(false))
                | Intent::InMatch(MatchInput::Word(No | NoDouble | Resign))
                | Intent::InMatch(MatchInput::Turn { action: WrittenAction::Pass, .. })
                | Intent::InDrill(DrillInput::Skip | DrillInput::Stop | DrillInput::NoAnswer)
                | Intent::LastRoll { draws: false }
        ),
    }
}

/// A message that has negations, and the means to read it again.
struct Check<'a> {
    lexed: Lexed<'a>,
    negations: Vec<Negation>,
    context: &'a Context,
    read: &'a dyn Fn(&str) -> Understanding,
}

impl Check<'_> {
    /// Whether the message denies what an intent does.
    fn denies(&self, intent: &Intent) -> bool {
        if is_negative(intent) {
            return self.denied().any(|at| WORDS.is(&self.lexed.spelling_at(at), Class::Stopping));
        }
        if !sets_a_position(intent, self.context) {
            let clauses = self.negations.iter().flat_map(|negation| negation.clause.clone());
            return self.ends_in_a_refusal() || !self.holds_without(clauses, intent);
        }
        // A position may rightly come from a negation, as in «он ещё не ходил». Then it changes with that word.
        let words =
            self.negations.iter().filter(|negation| negation.class != Class::Refusal).map(|negation| negation.at);
        words.clone().next().is_some()
            && self.holds_without(words, intent)
            && !self.holds_without(self.denied_terms(), intent)
    }

    /// The indexes of the negations and of the tokens that they surely deny.
    fn denied(&self) -> impl Iterator<Item = usize> {
        self.negations.iter().flat_map(|negation| negation.scope.clone())
    }

    /// The denied tokens that a position can do without, which its numbers and the names of its sides are not.
    fn denied_terms(&self) -> impl Iterator<Item = usize> {
        self.denied().filter(|&at| {
            let token = &self.lexed.tokens[at];
            !token.is_numeric() && !token.is_filler() && token.words.label().is_none()
        })
    }

    /// Whether the last clause takes back the others, as in «сыграем, но не сейчас».
    fn ends_in_a_refusal(&self) -> bool {
        let tokens = &self.lexed.tokens;
        let is_bare =
            |last: &Negation| (last.scope.start..tokens.len()).all(|at| at == last.at || tokens[at].is_filler());
        self.negations.last().is_some_and(is_bare)
    }

    /// Whether the message is still read as `intent`, or still offers it, once these tokens are left out.
    fn holds_without(&self, tokens: impl Iterator<Item = usize>, intent: &Intent) -> bool {
        let gist = Gist::of(intent, self.context);
        let is_same = |other: &Intent| Gist::of(other, self.context) == gist;
        match self.read_without(tokens).best() {
            Some(Intent::Choose(texts)) => {
                texts.iter().take(1).filter_map(|text| self.intent_of(text)).any(|it| is_same(&it))
            }
            other => other.is_some_and(is_same),
        }
    }

    fn read_without(&self, tokens: impl Iterator<Item = usize>) -> Understanding {
        let mut text = self.lexed.text.to_owned();
        for token in tokens.map(|at| &self.lexed.tokens[at]) {
            text.replace_range(token.start..token.end, &" ".repeat(token.end - token.start));
        }
        (self.read)(&text)
    }

    fn intent_of(&self, clean: &str) -> Option<Intent> {
        understand_exactly(clean, self.context).best().cloned()
    }

    /// What takes the place of a question that offers something which the message denies.
    fn of_choices(&self, texts: &[String]) -> Option<Intent> {
        let choices = texts.iter().filter_map(|text| Some((text.clone(), self.intent_of(text)?)));
        let acting = choices.filter(|(_, intent)| !learned::only_shows(intent));
        let (denied, kept): (Vec<_>, Vec<_>) = acting.partition(|(_, intent)| self.denies(intent));
        let (text, intent) = denied.into_iter().next()?;
        Some(if sets_a_position(&intent, self.context) {
            self.unclear(&intent)
        } else if kept.is_empty() {
            self.withheld(Some(text))
        } else {
            Intent::Choose(kept.into_iter().map(|(text, _)| text).collect())
        })
    }

    /// The answer to a denied `request`. Where another clause may still ask for it, that is a question.
    fn withheld(&self, request: Option<String>) -> Intent {
        let is_denied = |at: &usize| self.negations.iter().any(|negation| negation.clause.contains(at));
        let may_ask = |token: &Token| {
            matches!(token.kind, Kind::Word(_))
                && !token.words.has_any(&[Word::No, Word::But, Word::Hello, Word::Thanks])
        };
        let says_more = self.lexed.tokens.iter().enumerate().any(|(at, token)| may_ask(token) && !is_denied(&at));
        match request {
            Some(request) if says_more => Intent::Choose(vec![request]),
            request => Intent::Denied(request),
        }
    }

    /// The error for a `guess` at a position that has passed over a negation. It offers the position without the denied
    /// words, and then the guess.
    fn unclear(&self, guess: &Intent) -> Intent {
        let denied = &self.lexed.tokens[self.negations[0].scope.clone()];
        let piece = &self.lexed.text[denied[0].start..denied[denied.len() - 1].end];
        let without = self.read_without(self.denied_terms());
        let query = |intent: &Intent| match intent {
            Intent::Position(reading) | Intent::Change(reading) => Some(reading.query),
            _ => None,
        };
        let nearest = without.best().into_iter().chain([guess]).filter_map(query).collect();
        Intent::Unclear { error: Error::new(Fault::Negation, piece), nearest }
    }
}

//! Finding the phrases of `data/grammar.txt` in a text.

use std::sync::LazyLock;

use nardy::Dice;
use serde::Deserialize;

use super::doubt::Way;
use super::draft::Place;
use super::lexer::{Kind, Tokens};
use super::pattern::{self, Capture, Pattern};
use super::words::{Label, Word, Words, named};

/// A section of the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Dice,
    Opening,
    Turn,
    NotTurn,
    Doubled,
    WasDoubled,
    HadDoubled,
    Took,
    Cube,
    CentredCube,
    NotCube,
    Score,
    ScoreAndLength,
    LengthAndScore,
    Leader,
    Points,
    Length,
    Away,
    BothAway,
    Crawford,
    NoCrawford,
    Jacoby,
    NoJacoby,
    Money,
    Game,
    OtherGame,
    Numbering,
    Rule,
    NoRule,
    Starter,
    NotStarter,
    Colour,
    Both,
    Same,
    Lead,
    Gap,
    AskTake,
    AskDouble,
    AskToGive,
    AskRedouble,
    Ask,
    Add,
    Remove,
    Shift,
    ShiftBack,
    Swap,
    Denied,
    Nothing,
    BadDice,
    BadScore,
}

struct Grammar {
    rules: Vec<(Meaning, Pattern)>,
    rolls: Vec<Pattern>,
}

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let mut sections: Vec<(&str, Vec<String>)> = Vec::new();
    let lines = include_str!("../data/grammar.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with('[') {
            sections.push((line.trim_matches(['[', ']']), Vec::new()));
            continue;
        }
        let patterns = match sections.iter().find(|(name, _)| name.starts_with('<') && line.contains(name)) {
            Some((name, patterns)) => patterns.iter().map(|pattern| line.replace(name, pattern)).collect(),
            None => vec![line.to_owned()],
        };
        sections.last_mut().expect("a pattern stands in a section").1.extend(patterns);
    }
    let mut grammar = Grammar { rules: Vec::new(), rolls: Vec::new() };
    for (name, patterns) in &sections {
        let patterns = patterns.iter().map(|text| Pattern::new(text));
        if *name == "<roll>" {
            grammar.rolls.extend(patterns);
        } else if !name.starts_with('<') {
            grammar.rules.extend(patterns.map(|pattern| (named(name), pattern)));
        }
    }
    grammar
});

/// A phrase that was found.
pub struct Phrase<'a> {
    pub meaning: Meaning,
    pub captures: Vec<Capture>,
    /// The classes of its words.
    pub words: Words,
    pub text: &'a str,
    /// The pattern that has matched, as the grammar writes it.
    pub pattern: &'static str,
}

impl Phrase<'_> {
    pub fn numbers(&self) -> Vec<u32> {
        numbers(&self.captures)
    }

    pub fn sides(&self) -> impl Iterator<Item = Label> {
        self.captures.iter().filter_map(|capture| if let Capture::Side(side) = capture { Some(*side) } else { None })
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.captures.iter().filter_map(|capture| if let Capture::Place(place) = capture { Some(*place) } else { None })
    }

    /// Each number with the side named before it; with none, the writer and then the other side.
    pub fn by_side(&self) -> Vec<(Label, u32)> {
        let mut side = Label::Me;
        let mut found = Vec::new();
        for &capture in &self.captures {
            match capture {
                Capture::Side(named) => side = named,
                Capture::Number(number) => {
                    found.push((side, number));
                    side = side.opposite();
                }
                Capture::Place(_) => {}
            }
        }
        found
    }
}

fn numbers(captures: &[Capture]) -> Vec<u32> {
    captures
        .iter()
        .filter_map(|capture| if let Capture::Number(number) = capture { Some(*number) } else { None })
        .collect()
}

/// The rules that a text has the words for.
pub struct Rules(Vec<&'static (Meaning, Pattern)>);

impl Rules {
    pub fn for_words(words: Words) -> Self {
        Self(GRAMMAR.rules.iter().filter(|(_, pattern)| pattern.may_match(words)).collect())
    }

    /// Takes the longest phrase off the front of `tokens`, if one stands there.
    pub fn read<'a>(&self, tokens: &mut Tokens<'a, '_>, way: &Way) -> Option<Phrase<'a>> {
        let start = tokens.mark();
        let mut captures = Vec::new();
        let mut found = Vec::new();
        for (meaning, pattern) in self.0.iter().copied() {
            if let Some(left) = pattern.read(*tokens, cuts_no_stack, &mut captures) {
                found.push((*meaning, pattern, left, captures.clone()));
            }
        }
        found.sort_by_key(|(meaning, _, left, _)| {
            (matches!(meaning, Meaning::BadDice | Meaning::BadScore), std::cmp::Reverse(left.mark()))
        });
        let mut refused = None;
        let (meaning, pattern, left, captures) = found.into_iter().find(|&(meaning, pattern, ..)| {
            let is_turned = pattern.doubt.is_some_and(|doubt| way.turns(doubt));
            // Another pattern for the same score would undo the doubt.
            refused = refused.or((is_turned && meaning == Meaning::ScoreAndLength).then_some(meaning));
            !is_turned && refused != Some(meaning)
        })?;
        *tokens = left;
        let words = left.parted().0[start..].iter().fold(Words::NONE, |words, token| words.with(token.words));
        Some(Phrase { meaning, captures, words, text: left.since(start), pattern: &pattern.source })
    }
}

/// Whether a phrase may end here: not on the first number of `6:2` or of `2 на 6`.
fn cuts_no_stack(tokens: Tokens) -> bool {
    let last = tokens.behind(0);
    let Kind::Number(number) = last.kind else { return true };
    let is_tight = tokens.token(0).end == tokens.token(1).start && last.end == tokens.token(0).start;
    match (tokens.peek(0), tokens.peek(1)) {
        (Kind::Colon | Kind::Dash | Kind::Dot | Kind::Star | Kind::Word(Word::Times), Kind::Number(_)) => !is_tight,
        (Kind::Word(Word::On), _) => {
            let ends_a_pair = tokens.behind(1).is_numeric() || tokens.behind(2).is_numeric();
            ends_a_pair || number > 15 && tokens.behind(1).is(Word::Dice) || pattern::place(tokens.token(1)).is_none()
        }
        (Kind::Word(Word::Checkers), _) => false,
        _ => true,
    }
}

/// Takes a roll off the front of `tokens`, in any way of writing one that has a single reading.
pub fn roll(tokens: &mut Tokens) -> Option<Dice> {
    let mut captures = Vec::new();
    let (pattern, left) =
        GRAMMAR.rolls.iter().find_map(|pattern| Some((pattern, pattern.read(*tokens, |_| true, &mut captures)?)))?;
    if pattern.doubt.is_some() {
        return None;
    }
    let dice = pattern::roll(&numbers(&captures))?;
    *tokens = left;
    Some(dice)
}

//! A text to a draft: the grammar's phrases are noted here, and what stands between them is read as checkers.

use std::ops::Range;

use nardy::Game;

use super::doubt::{Doubt, Way};
use super::draft::{Correction, Draft, Gap, Item, Lead, SaidEdit, SaidRules, SaidStakes};
use super::grammar::{Meaning, Phrase, Rules};
use super::lexer::{Kind, Lexed, Token, Tokens};
use super::words::{Label, Word};
use super::{Clash, Error, Fault, Numbering, Question, checkers, pattern};

pub fn read<'a>(lexed: &Lexed<'a>, way: &Way) -> Result<Draft<'a>, Error> {
    read_observed(lexed, way, &mut |_| {})
}

/// Reads a text's options and checkers, and shows each phrase of the grammar to `observe` as it is found.
pub fn read_observed<'a>(lexed: &Lexed<'a>, way: &Way, observe: &mut dyn FnMut(&Phrase)) -> Result<Draft<'a>, Error> {
    if let Some(unknown) = lexed.tokens.iter().find(|token| token.is(Word::Unknown)) {
        let has_numbers = lexed.tokens.iter().any(Token::is_numeric) || lexed.words.has(Word::Start);
        let fault = if has_numbers { Fault::UnknownWord } else { Fault::NoPosition };
        return Err(Error::new(fault, &lexed.text[unknown.start..unknown.end]));
    }
    let rules = Rules::for_words(lexed.words);
    let mut draft = Draft { words: lexed.words, ..Draft::default() };
    let mut tokens = lexed.reader();
    let mut between = Vec::new();
    while tokens.peek(0) != Kind::End {
        let token = tokens.token(0);
        let is_inside = token.kind == Kind::Colon || continues_checkers(&between, token);
        let phrase = if is_inside { None } else { rules.read(&mut tokens, way) };
        phrase.iter().for_each(&mut *observe);
        match phrase {
            Some(Phrase { meaning: Meaning::Nothing, .. }) => {}
            Some(phrase @ Phrase { meaning: Meaning::Denied, .. }) => draft.denied = phrase.numbers().pop(),
            Some(phrase) => {
                checkers::read(Tokens::new(lexed.text, &std::mem::take(&mut between)), &mut draft, way)?;
                if !note(&phrase, &mut draft, way)? {
                    return Err(Error::new(Fault::Contradiction, phrase.text));
                }
            }
            None => {
                let matters = !token.is(Word::Filler) || token.words.has_any(&[Word::And, Word::But, Word::No]);
                between.extend(matters.then(|| token.clone()));
                tokens.skip(1);
            }
        }
    }
    checkers::read(Tokens::new(lexed.text, &between), &mut draft, way)?;
    Ok(draft)
}

/// A numbering that a text names.
pub struct NamedNumbering {
    pub numbering: Numbering,
    /// Where the words that name it stand in the text.
    pub span: Range<usize>,
}

/// Finds a numbering's name in a text whose other words need not be known.
pub fn named_numbering(lexed: &Lexed) -> Option<NamedNumbering> {
    if !lexed.words.has_any(&[Word::Shared, Word::Own, Word::Board, Word::Origin, Word::Numbering]) {
        return None;
    }
    let rules = Rules::for_words(lexed.words);
    lexed.tokens.iter().enumerate().find_map(|(index, first)| {
        let mut tokens = lexed.reader();
        tokens.skip(index);
        let phrase = rules.read(&mut tokens, &Way::default()).filter(|phrase| phrase.meaning == Meaning::Numbering)?;
        Some(NamedNumbering { numbering: numbering_of(&phrase), span: first.start..tokens.behind(0).end })
    })
}

fn numbering_of(phrase: &Phrase) -> Numbering {
    let keys = [(Word::Head, Numbering::FromHead), (Word::Board, Numbering::Board), (Word::Shared, Numbering::Shared)];
    keys.into_iter().find(|&(word, _)| phrase.words.has(word)).map_or(Numbering::Own, |(_, numbering)| numbering)
}

/// Whether a token is the second half of `6:2`, `2 на 6` or `с 4 до 8`, and so begins no phrase.
fn continues_checkers(before: &[Token], token: &Token) -> bool {
    let [.., first, joint] = before else { return false };
    match joint.kind {
        Kind::Colon | Kind::Dot | Kind::Star | Kind::Word(Word::Times | Word::On) => {
            token.is_numeric() && (pattern::place(first).is_some() || first.is_numeric() || first.is(Word::Checkers))
        }
        Kind::Dash => token.is_numeric() && first.is_numeric() && first.end == joint.start,
        Kind::Number(_) => token.is(Word::UpTo) && first.is(Word::From),
        _ => false,
    }
}

fn set<T: PartialEq + Copy>(slot: &mut Option<T>, value: T) -> bool {
    slot.replace(value).is_none_or(|earlier| earlier == value)
}

/// Notes a phrase. Returns whether it agrees with what was said before.
fn note<'a>(phrase: &Phrase<'a>, draft: &mut Draft<'a>, way: &Way) -> Result<bool, Error> {
    let side = phrase.sides().next();
    let numbers = phrase.numbers();
    let number = numbers.first().copied();
    let has = |word| phrase.words.has(word);
    let error = |fault| Error::new(fault, phrase.text);
    let mut item = Item::Gap(Gap::Option);
    let mut agrees = true;
    match phrase.meaning {
        Meaning::Dice => {
            agrees = set(&mut draft.dice, pattern::roll(&numbers).ok_or_else(|| error(Fault::BadDice))?);
            agrees &= side.is_none_or(|side| set(&mut draft.turn, side));
            draft.question = draft.question.or(has(Word::Play).then_some(Question::Play));
        }
        Meaning::Opening => {
            agrees = side.is_none_or(|side| set(&mut draft.turn, side));
            if draft.checkers().all(|item| item != Item::Start) || draft.labels().count() > 1 {
                item = Item::Start;
            }
        }
        Meaning::Turn => agrees = side.is_none_or(|side| set(&mut draft.turn, side)),
        Meaning::NotTurn => agrees = side.is_none_or(|side| set(&mut draft.turn, side.opposite())),
        Meaning::Doubled | Meaning::WasDoubled => {
            let doubler = if phrase.meaning == Meaning::Doubled { side } else { side.map(Label::opposite) };
            agrees = doubler.is_none_or(|doubler| set(&mut draft.cube.doubler, doubler));
            draft.cube.offered = draft.cube.offered.or(number);
            draft.cube.is_returned |=
                phrase.words.has_any(&[Word::Redouble, Word::Redoubled, Word::Returned, Word::Back, Word::Again]);
        }
        Meaning::HadDoubled => draft.cube.taker = side.map(Label::opposite),
        Meaning::Took => {
            draft.cube.taker = side;
            draft.cube.value = draft.cube.value.or(number.map(|value| (value, phrase.text)));
        }
        Meaning::Cube | Meaning::CentredCube => {
            let holder = if phrase.meaning == Meaning::Cube { side.map(Some) } else { Some(None) };
            agrees = holder.is_none_or(|holder| set(&mut draft.cube.holder, holder));
            if let Some(value) = number {
                agrees &= draft.cube.value.replace((value, phrase.text)).is_none_or(|(earlier, _)| earlier == value);
            }
        }
        Meaning::NotCube => {
            let holder = if way.turns(Doubt::Holder) { None } else { side.map(Label::opposite) };
            agrees = set(&mut draft.cube.holder, holder);
        }
        Meaning::Game | Meaning::OtherGame => {
            let is_long = has(Word::Long) == (phrase.meaning == Meaning::Game);
            agrees = set(&mut draft.game, if is_long { Game::Long } else { Game::Short });
        }
        Meaning::Numbering => {
            let numbering = numbering_of(phrase);
            agrees = set(&mut draft.numbering, numbering);
            // Only long nardy has a head.
            agrees &= numbering != Numbering::FromHead || set(&mut draft.game, Game::Long);
        }
        Meaning::Colour => {
            let owner = phrase.sides().find(|side| !side.is_colour()).ok_or_else(|| error(Fault::Garbled))?;
            agrees = set(&mut draft.dark, has(Word::Black) == (owner == Label::Me));
            draft.items.push((item, phrase.text));
            item = Item::Label(owner);
        }
        Meaning::Both => item = Item::Both,
        Meaning::Same => item = Item::Same,
        Meaning::Lead | Meaning::Gap => {
            let is_behind = match phrase.meaning {
                Meaning::Gap => way.turns(Doubt::Doubler),
                _ => has(Word::Behind) || has(Word::More),
            };
            let pips = i64::from(number.unwrap_or(0)) * if is_behind { -1 } else { 1 };
            let lead = Lead { side: subject(phrase), pips, is_comparative: has(Word::More) || has(Word::Less) };
            agrees = draft.lead.replace((lead, phrase.text)).is_none();
        }
        Meaning::AskTake => ask(draft, Question::Take, side),
        Meaning::AskDouble => {
            ask(draft, Question::Double, side);
            draft.cube.offered = draft.cube.offered.or(number);
            draft.cube.is_returned |= number > Some(2);
        }
        Meaning::AskToGive => ask(draft, Question::Double, None),
        Meaning::AskRedouble => {
            ask(draft, Question::Double, side);
            draft.cube.is_returned |= draft.cube.doubler.is_none();
            draft.cube.offered = draft.cube.offered.or(number);
        }
        Meaning::Ask if has(Word::Advice) => {}
        Meaning::Ask if has(Word::Chances) || has(Word::Take) => ask(draft, Question::Chances, None),
        Meaning::Ask if has(Word::Play) || has(Word::Turn) => ask(draft, Question::Play, None),
        Meaning::Ask if has(Word::Count) && !phrase.text.starts_with(['p', 'P']) => ask(draft, Question::Count, None),
        Meaning::Ask => {
            let is_claim = (has(Word::Ahead) || has(Word::Behind)) && !draft.words.has_any(&[Word::Who, Word::Asks]);
            draft.leading = draft.leading.or(is_claim.then(|| leader(phrase)));
            ask(draft, Question::Pips, None);
        }
        Meaning::Add | Meaning::Remove | Meaning::Shift | Meaning::ShiftBack => {
            let edit = match (phrase.meaning, &phrase.places().collect::<Vec<_>>()[..]) {
                (Meaning::Add, &[place]) => SaidEdit::Add(place),
                (Meaning::Shift, &[from, to]) | (Meaning::ShiftBack, &[to, from]) => SaidEdit::Shift(from, to),
                (_, &[place]) => SaidEdit::Remove(place),
                _ => return Err(error(Fault::Garbled)),
            };
            draft.corrections.push((Correction { edit, side, count: number.unwrap_or(1) }, phrase.text));
        }
        Meaning::Swap => draft.swap = Some(phrase.text),
        // `что делать с кубом`
        Meaning::Rule if has(Word::Cube) && draft.words.has(Word::Advice) => ask(draft, Question::Double, None),
        Meaning::Rule | Meaning::NoRule => note_rule(phrase, &mut draft.rules)?,
        Meaning::Starter => agrees = side.is_none_or(|side| set(&mut draft.rules.starter, side)),
        Meaning::NotStarter => agrees = side.is_none_or(|side| set(&mut draft.rules.starter, side.opposite())),
        Meaning::BadDice => return Err(error(Fault::BadDice)),
        Meaning::BadScore => return Err(error(Fault::BadScore)),
        _ => {
            agrees = note_stakes(phrase, &numbers, &mut draft.stakes);
            if draft.stakes.piece.is_empty() {
                draft.leading = draft.leading.or(draft.stakes.leader);
            }
        }
    }
    let tells_of_the_cube = matches!(
        phrase.meaning,
        Meaning::Doubled
            | Meaning::WasDoubled
            | Meaning::HadDoubled
            | Meaning::Took
            | Meaning::Cube
            | Meaning::CentredCube
            | Meaning::NotCube
    );
    draft.cube.piece = draft.cube.piece.or(tells_of_the_cube.then_some(phrase.text));
    draft.items.push((item, phrase.text));
    Ok(agrees)
}

/// The first question is the one that the reply leads with, but a decision comes before a figure.
fn ask(draft: &mut Draft, question: Question, asker: Option<Label>) {
    let is_decision = |question| matches!(question, Question::Double | Question::Take | Question::Play);
    if draft
        .question
        .is_none_or(|earlier| !is_decision(earlier) && (is_decision(question) || earlier == Question::Pips))
    {
        draft.question = Some(question);
        draft.asker = asker;
    }
}

/// Who leads or trails: the side that is named, or else the one that the verb's form suits.
fn subject(phrase: &Phrase) -> Label {
    phrase.sides().next().unwrap_or(if phrase.words.has(Word::NotMe) { Label::Opponent } else { Label::Me })
}

fn leader(phrase: &Phrase) -> Label {
    let is_turned = phrase.words.has(Word::Behind) != phrase.words.has(Word::Not);
    if is_turned { subject(phrase).opposite() } else { subject(phrase) }
}

fn note_rule<'a>(phrase: &Phrase<'a>, rules: &mut SaidRules<'a>) -> Result<(), Error> {
    let rule = if phrase.words.has(Word::Beaver) {
        &mut rules.beavers
    } else if phrase.words.has(Word::Draw) {
        &mut rules.draws
    } else if phrase.words.has(Word::Backgammon) {
        &mut rules.koks
    } else if phrase.words.has(Word::Redouble) {
        &mut rules.redoubles
    } else {
        &mut rules.cube
    };
    let is_on = phrase.meaning == Meaning::Rule;
    match rule.replace((is_on, phrase.text)) {
        Some((was_on, earlier)) if was_on != is_on => Err(Error::clash(Clash::Opposites, earlier, phrase.text)),
        _ => Ok(()),
    }
}

fn note_stakes<'a>(phrase: &Phrase<'a>, numbers: &[u32], stakes: &mut SaidStakes<'a>) -> bool {
    let both = |mine, theirs| [(Label::Me, mine), (Label::Opponent, theirs)];
    let flag = |on| Some((on, phrase.text));
    let mut length = None;
    match (phrase.meaning, numbers) {
        (Meaning::Score | Meaning::Leader, &[mine, theirs]) => stakes.points.extend(both(mine, theirs)),
        (Meaning::Score, &[each]) => stakes.points.extend(both(each, each)),
        (Meaning::ScoreAndLength, &[mine, theirs, to]) | (Meaning::LengthAndScore, &[to, mine, theirs]) => {
            let first = phrase.sides().next().unwrap_or(Label::Me);
            stakes.points.extend([(first, mine), (first.opposite(), theirs)]);
            length = Some(to);
        }
        (Meaning::Length, &[to]) => length = Some(to),
        (Meaning::Points, _) => stakes.points.extend(phrase.by_side()),
        (Meaning::Away, _) => stakes.away.extend(phrase.by_side()),
        (Meaning::BothAway, &[each]) => stakes.away.extend(both(each, each)),
        (Meaning::Crawford | Meaning::NoCrawford, _) => stakes.crawford = flag(phrase.meaning == Meaning::Crawford),
        (Meaning::Jacoby | Meaning::NoJacoby, _) => stakes.jacoby = flag(phrase.meaning == Meaning::Jacoby),
        (Meaning::Money, _) => stakes.money = true,
        _ => {}
    }
    if phrase.meaning == Meaning::Leader {
        stakes.leader = Some(leader(phrase));
    }
    if stakes.piece.is_empty() && !numbers.is_empty() {
        stakes.piece = phrase.text;
    }
    length.is_none_or(|length| set(&mut stakes.length, length))
}

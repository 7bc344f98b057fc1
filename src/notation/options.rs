//! The phrases that say things about a position: dice, cube, score, turn and questions.

use nardy::Dice;

use super::draft::{Draft, Holder};
use super::lexer::{Kind, Tokens};
use super::words::{Label, Word};
use super::{Error, Fault, Question};

const FILLER: Kind = Kind::Word(Word::Filler);

/// Takes an option off the front of `tokens`, if one stands there.
pub fn read<'a>(tokens: &mut Tokens<'a>, draft: &mut Draft<'a>) -> Result<bool, Error> {
    let start = tokens.mark();
    let agrees = match [0, 1, 2, 3].map(|ahead| tokens.peek(ahead)) {
        [Kind::Number(_), Kind::Colon | Kind::Dash, Kind::Number(_), Kind::Word(Word::UpTo)]
        | [Kind::Word(Word::Score), ..]
        | [Kind::Word(Word::UpTo), Kind::Number(_), ..] => {
            let score = score(tokens).ok_or_else(|| tokens.error(Fault::BadScore, start))?;
            draft.score.replace((score, tokens.since(start))).is_none_or(|(earlier, _)| earlier == score)
        }
        [Kind::Word(Word::Label(label)), Kind::Word(Word::Turn), after, _]
            if !matches!(after, Kind::Word(Word::Label(_))) =>
        {
            tokens.skip(2);
            set(&mut draft.turn, label)
        }
        [
            Kind::Word(Word::Label(label)),
            Kind::Word(Word::UpTo | Word::On),
            Kind::Word(Word::Turn | Word::Dice | Word::Question(Question::Play)),
            _,
        ] => {
            tokens.skip(3);
            set(&mut draft.turn, label)
        }
        [Kind::Word(Word::Label(label)), Kind::Word(Word::Doubled | Word::Gave), ..] => doubled(tokens, draft, label),
        [Kind::Word(Word::ToMe), Kind::Word(Word::Doubled | Word::Gave), ..] => doubled(tokens, draft, Label::Opponent),
        [Kind::Word(Word::Label(label)), Kind::Word(Word::Cube), Kind::Number(_), _] => {
            tokens.skip(2);
            cube(tokens, draft, start, Some(Some(label)))?
        }
        [Kind::Word(word), ..] => {
            tokens.skip(1);
            match keyword(word, tokens, draft, start)? {
                Some(agrees) => agrees,
                None => {
                    tokens.rewind(start);
                    return Ok(false);
                }
            }
        }
        _ => return Ok(false),
    };
    if agrees { Ok(true) } else { Err(tokens.error(Fault::Contradiction, start)) }
}

/// Reads the option that `word` begins. Returns whether it agrees with what was said before.
fn keyword<'a>(
    word: Word,
    tokens: &mut Tokens<'a>,
    draft: &mut Draft<'a>,
    start: usize,
) -> Result<Option<bool>, Error> {
    let mut ask = |question| draft.question = draft.question.or(Some(question));
    match word {
        Word::Game(game) => return Ok(Some(set(&mut draft.game, game))),
        Word::Shared | Word::Own => return Ok(Some(set(&mut draft.shared, word == Word::Shared))),
        Word::Dice => {
            let dice = dice(tokens).ok_or_else(|| tokens.error(Fault::BadDice, start))?;
            return Ok(Some(set(&mut draft.dice, dice)));
        }
        Word::Cube => return cube(tokens, draft, start, None).map(Some),
        Word::Turn => {
            tokens.eat_all(&[Kind::Colon, FILLER]);
            if let Kind::Word(Word::Label(label)) = tokens.peek(0) {
                tokens.skip(1);
                return Ok(Some(set(&mut draft.turn, label)));
            }
            ask(Question::Play);
        }
        Word::Question(question) => ask(question),
        Word::How => _ = tokens.eat_word(Word::ToMe) || tokens.eat_word(Word::UpTo),
        Word::ToMe if matches!(tokens.peek(0), Kind::Word(Word::Question(_))) => {}
        Word::On if tokens.eat_word(Word::Money) => draft.money = true,
        Word::Money => draft.money = true,
        Word::Crawford => draft.crawford = Some(tokens.since(start)),
        Word::Jacoby => draft.jacoby = Some(tokens.since(start)),
        _ => return Ok(None),
    }
    Ok(Some(true))
}

fn set<T: PartialEq + Copy>(slot: &mut Option<T>, value: T) -> bool {
    slot.replace(value).is_none_or(|earlier| earlier == value)
}

/// `мне дали куб`, `соперник удвоил`
fn doubled(tokens: &mut Tokens, draft: &mut Draft, doubler: Label) -> bool {
    let gave = tokens.peek(1) == Kind::Word(Word::Gave);
    tokens.skip(2);
    if gave {
        tokens.eat_word(Word::ToMe);
        tokens.eat(&[Kind::Word(Word::Cube), Kind::Word(Word::Question(Question::Double))]);
    }
    draft.doubled = true;
    set(&mut draft.turn, doubler)
}

/// `52`, `5-2`, `5:2`, `5 2`
pub fn dice(tokens: &mut Tokens) -> Option<Dice> {
    tokens.eat(&[Kind::Colon, Kind::Dash]);
    let first = tokens.number()?;
    let (a, b) = if first >= 10 {
        (first / 10, first % 10)
    } else {
        tokens.eat(&[Kind::Dash, Kind::Colon, Kind::Comma, Kind::Dot, Kind::Slash, Kind::Word(Word::Times), FILLER]);
        (first, tokens.number()?)
    };
    Dice::new(a.try_into().ok()?, b.try_into().ok()?)
}

/// `счёт 3-2 до 7`, `3:2 до 7`, `до 7`
fn score(tokens: &mut Tokens) -> Option<[u32; 3]> {
    let mut points = [0, 0];
    if tokens.eat_word(Word::Score) || tokens.peek(0) != Kind::Word(Word::UpTo) {
        tokens.eat(&[Kind::Colon]);
        points[0] = tokens.number()?;
        tokens.eat(&[Kind::Dash, Kind::Colon]);
        points[1] = tokens.number()?;
    }
    let end = tokens.mark();
    tokens.eat_all(&[Kind::Comma, FILLER]);
    if !tokens.eat_word(Word::UpTo) {
        tokens.rewind(end);
        return None;
    }
    Some([points[0], points[1], tokens.number()?])
}

fn holder(tokens: &mut Tokens) -> Option<Holder> {
    let start = tokens.mark();
    tokens.eat_all(&[FILLER]);
    match tokens.take() {
        Kind::Word(Word::Centre) => Some(None),
        // With a colon, `соперник:` begins a side.
        Kind::Word(Word::Label(label)) if tokens.peek(0) != Kind::Colon => Some(Some(label)),
        _ => {
            tokens.rewind(start);
            None
        }
    }
}

/// What follows `куб`: a value and an owner in either order, or neither, which asks about the cube.
fn cube<'a>(
    tokens: &mut Tokens<'a>,
    draft: &mut Draft<'a>,
    start: usize,
    owner: Option<Holder>,
) -> Result<bool, Error> {
    tokens.eat(&[Kind::Colon, Kind::Word(Word::On)]);
    let owner = owner.or_else(|| holder(tokens));
    let cube = match (tokens.number(), owner) {
        (None, None) => {
            draft.question = draft.question.or(Some(Question::Double));
            return Ok(true);
        }
        (None, Some(None)) => (1, None),
        (None, Some(Some(_))) => return Err(tokens.error(Fault::BadCubeValue, start)),
        (Some(value), owner) => match owner.or_else(|| holder(tokens)) {
            Some(owner) => (value, owner),
            None if value == 1 => (1, None),
            None if value.is_power_of_two() => return Err(tokens.error(Fault::CubeNeedsOwner, start)),
            None => return Err(tokens.error(Fault::BadCubeValue, start)),
        },
    };
    Ok(draft.cube.replace((cube, tokens.since(start))).is_none_or(|(earlier, _)| earlier == cube))
}

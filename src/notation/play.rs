//! Plays as people write them, and in standard notation.

use nardy::{BAR, Dice, Game, HEAD, Move, OFF, Play, Point, Points, Who};

use super::lexer::{Kind, Tokens};
use super::words::Word;
use super::{Query, Question, options};

/// More moves than any roll has, so that a mistake is named by the rules and not by the parser.
const MOST_MOVES: usize = 16;

/// One turn of a game, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// No moves at all is a turn with no move.
    Play {
        dice: Option<Dice>,
        moves: Vec<Move>,
        hits: Points,
    },
    Double,
    Take,
    Pass,
}

/// Reads one turn of the side on roll in `query`, in that query's numbering.
pub fn parse(text: &str, query: Query) -> Option<Action> {
    let plain = text.trim().trim_end_matches(['.', '!']).to_lowercase().replace('ё', "е");
    let plain = plain.strip_prefix("ход ").unwrap_or(&plain).trim();
    match plain {
        "дабл" | "редабл" | "куб" | "удваиваю" | "double" | "redouble" => {
            return Some(Action::Double);
        }
        "тейк" | "беру" | "принимаю" | "take" => return Some(Action::Take),
        "пас" | "дроп" | "pass" | "drop" => return Some(Action::Pass),
        _ => {}
    }
    let no_move = [
        "нет хода",
        "хода нет",
        "без хода",
        "пропуск",
        "не вошел",
        "no move",
        "cannot move",
        "can't move",
        "-",
        "—",
        "–",
    ];
    let stripped = no_move.iter().find_map(|words| plain.strip_suffix(words));
    let mut tokens = Tokens::new(stripped.unwrap_or(plain));
    let dice = leading_dice(&mut tokens);
    let (mut moves, mut hits) = (Vec::new(), Points(0));
    loop {
        tokens.eat_all(&[Kind::Comma, Kind::Word(Word::Filler)]);
        if tokens.peek(0) == Kind::End {
            let says_something = !moves.is_empty() || dice.is_some() || stripped.is_some();
            return says_something.then_some(Action::Play { dice, moves, hits });
        }
        checker(&mut tokens, query, &mut moves, &mut hits).filter(|()| moves.len() <= MOST_MOVES)?;
    }
}

/// `52:`, `5-2:`, `зары 52`, or `52` before the moves.
fn leading_dice(tokens: &mut Tokens) -> Option<Dice> {
    let start = tokens.mark();
    let named = tokens.eat_word(Word::Dice);
    let in_one_number = matches!(tokens.peek(0), Kind::Number(11..));
    let dice = options::dice(tokens);
    let apart = in_one_number && !matches!(tokens.peek(0), Kind::Slash | Kind::Dash | Kind::Word(Word::On));
    let dice = dice.filter(|_| tokens.eat(&[Kind::Colon]) || named || apart);
    if dice.is_none() {
        tokens.rewind(start);
    }
    dice
}

fn point(tokens: &mut Tokens, query: Query) -> Option<Point> {
    match tokens.take() {
        Kind::Number(number @ 0..=25) => Some(query.point(Who::Mover, number as Point)),
        Kind::Word(Word::Bar) => Some(BAR),
        Kind::Word(Word::Head) => Some(HEAD),
        Kind::Word(Word::Off) => Some(OFF),
        _ => None,
    }
}

/// `13/7*/4`, `6/4(2)`, `13-8`, `с 13 на 8`, `снял с 5`, `снял с 5 и 3`
fn checker(tokens: &mut Tokens, query: Query, moves: &mut Vec<Move>, hits: &mut Points) -> Option<()> {
    let mut way = Vec::new();
    if tokens.eat_word(Word::Off) {
        let times = if tokens.peek(1) == Kind::Word(Word::From) || tokens.peek(1) == Kind::Word(Word::Checkers) {
            tokens.number()?
        } else {
            1
        };
        tokens.eat_word(Word::Checkers);
        loop {
            tokens.eat_word(Word::From);
            way.extend(std::iter::repeat_n(Move { from: point(tokens, query)?, to: OFF }, times.min(5) as usize));
            tokens.eat(&[Kind::Comma, Kind::Word(Word::Filler)]);
            let number = usize::from(tokens.peek(0) == Kind::Word(Word::From));
            let another = matches!(tokens.peek(number), Kind::Number(_));
            if !another || matches!(tokens.peek(number + 1), Kind::Slash | Kind::Dash | Kind::Word(Word::On)) {
                break;
            }
        }
    } else {
        tokens.eat_word(Word::From);
        let mut from = point(tokens, query)?;
        while tokens.eat(&[Kind::Slash, Kind::Dash, Kind::Word(Word::On)]) {
            let to = point(tokens, query)?;
            // The books' shared numbering counts upward and bears off to 25.
            let to = if to == BAR && query.game() == Game::Long { OFF } else { to };
            hits.0 |= u32::from(tokens.eat(&[Kind::Star])) << to;
            way.push(Move { from, to });
            from = to;
        }
    }
    let times = if tokens.eat(&[Kind::Open, Kind::Word(Word::Times)]) {
        tokens.number().filter(|times| (1..=4).contains(times))?
    } else {
        1
    };
    tokens.eat(&[Kind::Close]);
    hits.0 |= u32::from(tokens.eat(&[Kind::Star])) << way.last()?.to;
    moves.extend(way.repeat(times as usize));
    Some(())
}

/// Whether a text is one of the bare words that ask about the cube rather than turn it.
pub fn is_question(text: &str) -> bool {
    text.contains('?')
        || matches!(
            Tokens::new(text).peek(0),
            Kind::Word(Word::Cube | Word::Question(Question::Double | Question::Take))
        )
}

/// Each checker's way as the points at which it starts, hits and ends; the rearmost checker first.
pub fn ways(play: &Play) -> Vec<Vec<Point>> {
    let mut moves = play.moves().to_vec();
    moves.sort_unstable_by(|a, b| b.cmp(a));
    let mut ways: Vec<Vec<Point>> = Vec::new();
    for Move { from, to } in moves {
        let first_to_land =
            |ways: &[Vec<Point>], index: usize| ways.iter().position(|way| way[1..].contains(&from)) == Some(index);
        match ways.iter().rposition(|way| way.last() == Some(&from)) {
            Some(index) => {
                if !(play.hits().contains(from) && first_to_land(&ways, index)) {
                    ways[index].pop();
                }
                ways[index].push(to);
            }
            None => ways.push(vec![from, to]),
        }
    }
    ways
}

/// A play of the side on roll in standard notation, with the given words for the bar and for bearing off.
pub fn text(play: &Play, query: Query, [bar, off]: [&str; 2]) -> String {
    let like_the_books = query.shared.is_some() && query.game() == Game::Long;
    let (joint, between) = if like_the_books { ("-", ", ") } else { ("/", " ") };
    let mut unmarked = play.hits();
    let mut name = |(index, &point): (usize, &Point)| match point {
        BAR => bar.to_owned(),
        OFF => off.to_owned(),
        _ if index > 0 && unmarked.contains(point) => {
            unmarked.0 ^= 1 << point;
            format!("{}*", query.number(Who::Mover, point))
        }
        _ => query.number(Who::Mover, point).to_string(),
    };
    let ways = ways(play);
    let written = ways.chunk_by(|a, b| a == b).map(|same| {
        let way = same[0].iter().enumerate().map(&mut name).collect::<Vec<_>>().join(joint);
        if same.len() > 1 { format!("{way}({})", same.len()) } else { way }
    });
    written.collect::<Vec<_>>().join(between)
}

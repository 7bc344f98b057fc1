//! Reading a turn as players and match records write it.

pub use nardy::WrittenAction;
use nardy::{BAR, Dice, Game, HEAD, Move, OFF, Play, Point, Points, Who};

use super::draft::Place;
use super::lexer::{Kind, Lexed, Token, Tokens};
use super::words::{Label, Word, Words};
use super::{Defaults, Numbering, Query, grammar, negation, options, pattern};

/// More moves than any roll has, so that a mistake is named by the rules and not by the parser.
const MAX_MOVES: usize = 16;
/// Stands for the point that a move is from while that is not known. No move is from there.
const UNSAID: Point = OFF;
const JOINTS: [Kind; 5] = [Kind::Slash, Kind::Dash, Kind::Dot, Kind::Word(Word::On), Kind::Word(Word::UpTo)];

impl Query {
    /// Whether a written turn is a play that the rules allow in this position.
    pub fn allows(self, action: &WrittenAction) -> bool {
        self.legal_play(action).is_some()
    }

    /// The play that a written turn makes in this position, with a roll that allows it.
    pub fn legal_play(self, action: &WrittenAction) -> Option<(Play, Dice)> {
        let WrittenAction::Play { dice, moves, hits } = action else { return None };
        let (play, rolls) = self.position()?.find_play(moves, *hits, dice.or(self.subject.dice)).ok()?;
        Some((play, rolls[0]))
    }
}

/// A turn as it reads in one numbering.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedTurn {
    pub numbering: Numbering,
    pub action: WrittenAction,
}

/// Reads one turn of the side on roll in `query`. It is in the numbering that it names, or else in the query's. A play
/// that is illegal there is read in another numbering, if that leaves only one legal play.
pub fn parse(text: &str, query: Query) -> Option<WrittenAction> {
    read(&Lexed::new(text), query)
}

pub(super) fn read(lexed: &Lexed, query: Query) -> Option<WrittenAction> {
    let typed = as_typed(lexed, query)?;
    let renumbered = <[_; 1]>::try_from(in_other_numberings(lexed, query, &typed));
    Some(renumbered.map_or(typed, |[only]| only.action))
}

/// The legal plays that a text is in other numberings, if it is none in the query's and names no numbering.
pub(super) fn renumbered(lexed: &Lexed, query: Query) -> Vec<NumberedTurn> {
    as_typed(lexed, query).map(|typed| in_other_numberings(lexed, query, &typed)).unwrap_or_default()
}

fn as_typed(lexed: &Lexed, query: Query) -> Option<WrittenAction> {
    let plain = in_numbering(lexed, query);
    let Some(named) = options::named_numbering(lexed) else { return plain };
    let rest = [&lexed.text[..named.span.start], &lexed.text[named.span.end..]].join(" ");
    let numbering =
        if named.numbering == query.viewpoint.numbering.choice() { query.viewpoint.numbering } else { named.numbering };
    let renumbered = in_numbering(&Lexed::new(&rest), query.numbered(numbering)).filter(has_moves);
    // «от головы 6 5» is a play by itself.
    if plain.as_ref().is_some_and(|plain| query.allows(plain)) { plain } else { renumbered.or(plain) }
}

fn in_other_numberings(lexed: &Lexed, query: Query, typed: &WrittenAction) -> Vec<NumberedTurn> {
    // Bare numbers are too easily something else.
    let is_joined = lexed.tokens.iter().any(|token| JOINTS.contains(&token.kind) || token.is(Word::Off));
    if !has_moves(typed) || !is_joined || query.allows(typed) || options::named_numbering(lexed).is_some() {
        return Vec::new();
    }
    let mut sides_left = Vec::new();
    let mut turns = Vec::new();
    for numbering in Numbering::CHOICES.map(|numbering| numbering.fitting(query.game())) {
        if let Some(action) = in_numbering(lexed, query.numbered(numbering)).filter(has_moves)
            && let Some((play, _)) = query.legal_play(&action)
            && !sides_left.contains(&play.side())
        {
            sides_left.push(play.side());
            turns.push(NumberedTurn { numbering, action });
        }
    }
    turns
}

fn in_numbering(lexed: &Lexed, query: Query) -> Option<WrittenAction> {
    let action = as_written(lexed, query)?;
    if !lexed.words.has(Word::Hit) {
        return Some(action);
    }
    let is_whole = |found: &WrittenAction| !matches!(found, WrittenAction::Play { moves, .. } if moves.iter().any(|step| step.from == UNSAID));
    Some(with_hitter(&action, query).unwrap_or(action)).filter(is_whole)
}

/// `бью на 10` names no checker, and after another move it reads as that checker going on. Where it cannot be so,
/// this is the play with the one checker that the roll lets hit there.
fn with_hitter(action: &WrittenAction, query: Query) -> Option<WrittenAction> {
    let WrittenAction::Play { dice, moves, hits } = action else { return None };
    let position = query.position()?;
    let roll = dice.or(query.subject.dice)?;
    let blots = position.game().all_across(position.other().blots());
    let goes_on = |index: usize| index > 0 && moves[index - 1].to == moves[index].from;
    let is_open = |&index: &usize| blots.contains(moves[index].to) && (moves[index].from == UNSAID || goes_on(index));
    let open = (0..moves.len()).find(is_open)?;
    if query.allows(action) {
        return None;
    }
    let with = |from| {
        let mut moves = moves.clone();
        moves[open].from = from;
        WrittenAction::Play { dice: *dice, moves, hits: *hits }
    };
    let to = moves[open].to;
    let sources: Vec<_> = position.mover().stacks().map(|(point, _)| point).filter(|&point| point > to).collect();
    let mut fitting: Vec<_> = sources.iter().filter(|&&from| query.allows(&with(from))).collect();
    if moves.len() == 1 {
        // A lone move may be the first part of a play.
        fitting.extend(sources.iter().filter(|&&from| [roll.high(), roll.low()].contains(&(from - to))));
        fitting.dedup();
    }
    <[_; 1]>::try_from(fitting).ok().map(|[&from]| with(from))
}

fn as_written(lexed: &Lexed, query: Query) -> Option<WrittenAction> {
    let kept: Vec<_> = meaningful(lexed).cloned().collect();
    let tokens = Tokens::new(lexed.text, &kept);
    if let Some(action) = cube_action(tokens) {
        return with_negations(action, lexed, tokens.token(0));
    }
    // Where a text says that it is a play, `24:18` is no stack.
    let has_colons = lexed.reader().token(0).is(Word::Turn) || lexed.words.has(Word::Played);
    let tells_of_hit = lexed.words.has(Word::Hit);
    let checkers = |tokens, dice| {
        checkers(Reader { tokens, query, dice, has_colons, tells_of_hit, moves: Vec::new(), hits: Points(0) })
    };
    let says_stuck = is_stuck(lexed);
    let mut after_dice = tokens;
    let is_named = after_dice.token(0).words.has_any(&[Word::Dice, Word::Threw]);
    after_dice.skip(is_named.into());
    let dice = roll(&mut after_dice);
    let rolled = dice.and_then(|dice| match from_the_head(tokens, query) {
        Some(action) => Some(action),
        None => checkers(after_dice, Some(dice)),
    });
    let unrolled = from_the_head(tokens, query).or_else(|| checkers(tokens, None));
    let unrolled = unrolled.filter(|action| says_stuck || has_moves(action));
    // `5-3 8-3 6-3` begins with a roll and `5-3 8-4` with a move: only the board can tell.
    let is_roll_alone = rolled.as_ref().is_some_and(|action| !has_moves(action));
    match (rolled, unrolled) {
        (Some(rolled), Some(unrolled)) if query.allows(&rolled) && !begins_with_a_move(tokens, &unrolled, query) => {
            Some(rolled).filter(has_moves).or(Some(unrolled))
        }
        (Some(_), Some(unrolled)) if query.allows(&unrolled) => Some(unrolled),
        (Some(rolled), Some(_)) if is_roll_alone && tokens.peek(1) != Kind::Slash || query.allows(&rolled) => {
            Some(rolled)
        }
        (rolled, unrolled) => unrolled.or(rolled),
    }
    .filter(|action| !(says_stuck && has_moves(action)))
}

/// Whether a first pair of numbers that could be the roll looks like the moves after it, and has a checker to move.
fn begins_with_a_move(tokens: Tokens, unrolled: &WrittenAction, query: Query) -> bool {
    let (WrittenAction::Play { moves, .. }, Some(position)) = (unrolled, query.position()) else { return false };
    let later_joint = (3..6).map(|ahead| tokens.peek(ahead)).find(|kind| JOINTS.contains(kind) || *kind == Kind::Colon);
    let has_checker = moves.first().is_some_and(|first| position.mover().on(first.from) > 0);
    // `6-3 24-18 13-10` could be three moves of a doublet only by chance, unless that is the books' way of writing.
    let is_a_list = tokens.peek(1) == Kind::Slash
        || query.viewpoint.numbering != Numbering::Own
        || query.subject.dice.is_some_and(Dice::is_double);
    has_checker && (moves.len() <= 2 || is_a_list) && later_joint.is_none_or(|joint| joint == tokens.peek(1))
}

fn has_moves(action: &WrittenAction) -> bool {
    matches!(action, WrittenAction::Play { moves, .. } if !moves.is_empty())
}

/// Whether a text says that there was no move.
pub(super) fn is_stuck(lexed: &Lexed) -> bool {
    let has = |word| lexed.words.has(word);
    let ends_in_a_dash = lexed.tokens.last().is_some_and(|last| last.kind == Kind::Dash);
    ends_in_a_dash
        || lexed.words.has_any(&[Word::Stuck, Word::Cannot])
        || has(Word::Turn)
            && (has(Word::No) || has(Word::Without))
            && !lexed.tokens.iter().any(|token| token.kind == Kind::Slash)
            && lexed.words.label().is_none_or(|_| !has(Word::Possessive))
        || has(Word::Not) && (has(Word::Entered) || has(Word::Can))
}

/// The tokens that say what was done, without the number of a record's line.
fn meaningful<'t>(lexed: &'t Lexed) -> impl Iterator<Item = &'t Token> {
    use Word::*;
    let passed =
        Words::of(&[Me, Opponent, White, Black, Played, IMove, Play, Not, Without, Stuck, Can, Cannot, Hit, Compare]);
    let is_stuck = is_stuck(lexed);
    let announced = usize::from(lexed.reader().token(0).is(Turn));
    let numbered = match &lexed.tokens[announced..] {
        [number, sign, _, ..]
            if number.is_numeric()
                && matches!(&lexed.text[sign.start..sign.end], ")" | ".")
                && sign.kind != Kind::Dot =>
        {
            announced + 2
        }
        _ => 0,
    };
    let tokens = &lexed.tokens[numbered..];
    let is_kept = move |&(index, token): &(usize, &Token)| {
        let next = tokens.get(index + 1);
        let before = index.checked_sub(1).map(|index| &tokens[index]);
        let is_first_turn = token.is(First) && next.is_some_and(|next| next.is(Turn));
        let ends_a_label =
            token.kind == Kind::Colon && before.is_some_and(|before| matches!(before.kind, Kind::Word(_)));
        let is_filler =
            token.is(Filler) && !token.is(And) || token.is(Turn) && !token.is(Dice) || token.words.meets(passed);
        let tells_of_no_move = is_stuck && (token.is(Entered) || token.kind == Kind::Dash && next.is_none());
        !(is_filler || is_first_turn || ends_a_label || tells_of_no_move)
    };
    tokens
        .iter()
        .enumerate()
        .filter(is_kept)
        .map(|(_, token)| token)
        .skip_while(|token| token.kind != Kind::Open && token.is_filler())
}

/// `дабл`, `он дал куб`, `Doubles => 2`, `беру`, `Drops`
fn cube_action(mut tokens: Tokens) -> Option<WrittenAction> {
    use Word::*;
    let gave = tokens.token(0).words.has_any(&[Gave, Give, Returned]);
    tokens.skip(gave.into());
    let words = tokens.token(0).words;
    let action = if words.has_any(&[Offer, Cube, Double, Doubled, Redouble, Redoubled]) {
        WrittenAction::Double
    } else if words.has(Beaver) {
        WrittenAction::Beaver
    } else if !gave && words.has_any(&[Take, Took]) {
        WrittenAction::Take
    } else if !gave && words.has_any(&[Pass, Passed, Dropped]) {
        WrittenAction::Pass
    } else {
        return None;
    };
    tokens.skip(1);
    tokens.eat_word(Cube);
    if matches!(action, WrittenAction::Double | WrittenAction::Beaver)
        && tokens.eat(&[Kind::Slash, Kind::Word(On), Kind::Word(UpTo)])
    {
        tokens.number()?;
    }
    tokens.eat_while(Token::is_filler);
    (tokens.peek(0) == Kind::End).then_some(action)
}

/// A cube action as the negations around its first `word` leave it: «не беру» passes, and «не, беру» takes.
fn with_negations(action: WrittenAction, lexed: &Lexed, word: &Token) -> Option<WrittenAction> {
    if lexed.words.has_any(&[Word::Without, Word::Cannot]) {
        return None;
    }
    let stands_before = |at: usize| {
        let mut between = lexed.tokens[at..].iter().take_while(|token| token.start != word.start);
        lexed.tokens[at].start < word.start && between.all(|token| token.kind != Kind::Comma)
    };
    match (&negation::find(lexed)[..], action) {
        ([], action) => Some(action),
        ([only], WrittenAction::Take) if stands_before(only.at) => Some(WrittenAction::Pass),
        ([only], WrittenAction::Pass) if stands_before(only.at) => Some(WrittenAction::Take),
        _ => None,
    }
}

/// Whether a text passes a double or says that there was no move.
pub(super) fn is_refusal(lexed: &Lexed) -> bool {
    is_stuck(lexed) || as_written(lexed, Defaults::default().opening()) == Some(WrittenAction::Pass)
}

/// `52:`, `(5 2)`, `5-2,`
fn roll(tokens: &mut Tokens) -> Option<Dice> {
    tokens.eat(&[Kind::Open]);
    let dice = grammar::roll(tokens)?;
    tokens.eat(&[Kind::Close]);
    // `61 - 13/7`, and not `24-13`.
    let is_apart = tokens.behind(0).end < tokens.token(0).start;
    tokens.eat(if is_apart { &[Kind::Colon, Kind::Dash] } else { &[Kind::Colon] });
    Some(dice)
}

/// `с головы 6 5` or `шеш беш с головы`: one checker goes the whole roll.
fn from_the_head(mut tokens: Tokens, query: Query) -> Option<WrittenAction> {
    tokens.eat_word(Word::Off);
    let head = |tokens: &mut Tokens| tokens.eat_word(Word::From) && tokens.eat_word(Word::Head);
    let comes_first = head(&mut tokens);
    let may_be_a_point = matches!(tokens.peek(0), Kind::Number(7..=24));
    let dice = roll(&mut tokens).filter(|dice| !dice.is_double() && !may_be_a_point)?;
    if !comes_first && !head(&mut tokens) {
        return None;
    }
    tokens.eat_while(Token::is_filler);
    let moves = vec![Move { from: HEAD, to: HEAD - dice.pips() }];
    (tokens.peek(0) == Kind::End && query.game() == Game::Long).then_some(WrittenAction::Play {
        dice: Some(dice),
        moves,
        hits: Points(0),
    })
}

fn checkers(mut reader: Reader) -> Option<WrittenAction> {
    loop {
        reader.tokens.eat_while(|token| token.is_filler() && token.kind != Kind::Open);
        match reader.tokens.peek(0) {
            Kind::End => {
                return Some(WrittenAction::Play { dice: reader.dice, moves: reader.moves, hits: reader.hits });
            }
            Kind::Open if reader.dice.is_none() => reader.dice = Some(roll(&mut reader.tokens)?),
            _ => reader.checker()?,
        }
        if reader.moves.len() > MAX_MOVES {
            return None;
        }
    }
}

struct Reader<'a, 't> {
    tokens: Tokens<'a, 't>,
    query: Query,
    dice: Option<Dice>,
    has_colons: bool,
    tells_of_hit: bool,
    moves: Vec<Move>,
    hits: Points,
}

impl Reader<'_, '_> {
    fn point(&mut self) -> Option<Point> {
        let token = self.tokens.token(0);
        self.tokens.skip(1);
        match pattern::place(token) {
            Some(Place::Number(number @ 0..=25)) => Some(self.query.point(Who::Mover, number as Point)),
            Some(Place::Own(point)) => Some(point),
            _ => token.is(Word::Off).then_some(OFF),
        }
    }

    /// `две с`, `2 шашки с`, `2x`
    fn count_before(&mut self) -> Option<usize> {
        let counts = self.tokens.token(0).is(Word::Tally)
            || self.tokens.token(1).words.has_any(&[Word::From, Word::Checkers, Word::Times]);
        let count = if counts { self.tokens.number() } else { None };
        self.tokens.eat(&[Kind::Word(Word::Checkers), Kind::Word(Word::Times)]);
        Some(count.unwrap_or(1) as usize).filter(|count| (1..=4).contains(count))
    }

    /// `13/7*/4`, `6/4(2)`, `13-8`, `две с 13 на 8`, `с 8 и 6 на 5`, `вошёл на 20`, `6 off`
    fn checker(&mut self) -> Option<()> {
        if self.tokens.eat_word(Word::Off) {
            return self.borne_off();
        }
        let mut times = self.count_before()?;
        let enters = self.tokens.eat_word(Word::Entered);
        let has_from = self.tokens.eat_word(Word::From);
        let mut from = match has_from {
            false if enters => BAR,
            false if self.tells_of_hit && self.tokens.peek(0) == Kind::Word(Word::On) => UNSAID,
            _ => self.point()?,
        };
        let mut joining = None;
        if has_from && self.tokens.eat_word(Word::And) {
            self.tokens.eat_word(Word::From);
            joining = Some(self.point()?);
        }
        let mut way = Vec::new();
        // In «с головы пятёрку» the word is the die that is played, and in «с головы на пятёрку» it is a point.
        if has_from && joining.is_none() && self.tokens.token(0).is(Word::Face) {
            let (Kind::Number(die) | Kind::Ordinal(die)) = self.tokens.take() else { return None };
            let to = from.saturating_sub(Point::try_from(die).ok()?);
            way.push(Move { from, to });
            from = to;
        }
        while self.joint() || way.is_empty() || self.tokens.token(0).is(Word::Off) && self.is_last() {
            let to = self.point()?;
            // A numbering that counts up bears off to 25.
            let to = if to == BAR && self.query.game() == Game::Long { OFF } else { to };
            way.push(Move { from, to });
            self.hit(to);
            from = to;
        }
        if matches!(
            [0, 1].map(|ahead| self.tokens.peek(ahead)),
            [Kind::Open | Kind::Star | Kind::Word(Word::Times), Kind::Number(1..=4)]
        ) && !matches!(self.tokens.peek(2), Kind::Number(_) | Kind::Dash | Kind::Colon if self.tokens.peek(0) == Kind::Open)
        {
            self.tokens.skip(1);
            times = self.tokens.number()? as usize;
            self.tokens.eat(&[Kind::Close]);
            self.hit(from);
        }
        if self.tokens.eat_word(Word::Twice) {
            times = 2;
        }
        way.extend(joining.map(|other| Move { from: other, to: from }));
        self.moves.extend(way.repeat(times));
        Some(())
    }

    fn joint(&mut self) -> bool {
        // `на 18 и дальше на 13`
        let goes_on = self.tokens.token(0).is_filler() && self.tokens.peek(1) == Kind::Word(Word::On);
        self.tokens.skip(goes_on.into());
        self.tokens.eat(&JOINTS) || self.has_colons && self.tokens.eat(&[Kind::Colon])
    }

    fn is_last(&self) -> bool {
        self.tokens.peek(1) == Kind::End
    }

    /// A `*` or an `x` that no count follows at once.
    fn hit(&mut self, point: Point) {
        let counts = self.tokens.token(1).is_numeric()
            && matches!(self.tokens.peek(1), Kind::Number(..=4))
            && !JOINTS.contains(&self.tokens.peek(2))
            && (self.tokens.peek(0) != Kind::Star || self.tokens.token(0).end == self.tokens.token(1).start);
        let is_marked = !counts && self.tokens.eat(&[Kind::Star, Kind::Word(Word::Times)]);
        self.hits.0 |= u32::from(is_marked) << point;
    }

    /// What follows `снял`: `с 5`, `6 и 5`, `две с 6 и две с 5`.
    fn borne_off(&mut self) -> Option<()> {
        // In `с 8 на 3 и снимаю её`, the checker that has just moved goes off.
        if self.tokens.peek(0) == Kind::End {
            let from = self.moves.last().map(|last| last.to).filter(|&point| point != OFF)?;
            self.moves.push(Move { from, to: OFF });
            return Some(());
        }
        for _ in 0..4 {
            let times = self.count_before()?;
            self.tokens.eat_word(Word::From);
            let from = self.point()?;
            self.moves.extend(std::iter::repeat_n(Move { from, to: OFF }, times));
            self.tokens.eat_while(Token::is_filler);
            let number = usize::from(self.tokens.token(0).is(Word::From));
            if !self.tokens.token(number).is_numeric() || JOINTS.contains(&self.tokens.peek(number + 1)) {
                break;
            }
        }
        Some(())
    }
}

/// The turns of a text, each with the number of its line. A record has both players' on one line.
pub fn turns<'a>(message: &Lexed<'a>) -> Vec<(usize, &'a str)> {
    let mut turns = Vec::new();
    for (number, line) in (1..).zip(message.text.lines()) {
        let part = message.part(line);
        let tokens = &part.tokens;
        let is_roll = |pair: &[Token]| {
            matches!(pair[0].kind, Kind::Number(roll @ 11..) if pattern::roll(&[roll]).is_some())
                && pair[1].kind == Kind::Colon
        };
        let second = tokens.windows(2).filter(|pair| is_roll(pair)).nth(1).map(|pair| pair[0].start);
        let is_record = tokens.iter().any(|token| token.kind == Kind::Slash);
        let second = if is_record { second.or_else(|| reply_in(tokens)) } else { None };
        let (left, right) = line.split_at(second.unwrap_or(line.len()));
        let left = if right.is_empty() { left } else { left.trim_end().trim_end_matches(',') };
        turns.extend(
            [left, right].map(str::trim).into_iter().filter(|turn| !turn.is_empty()).map(|turn| (number, turn)),
        );
    }
    turns
}

/// Where the other side's turn begins in `он сыграл 24/18 13/9, у меня 55`.
fn reply_in(tokens: &[Token]) -> Option<usize> {
    let played = tokens.iter().position(|token| token.words.has(Word::Played))?;
    let player = tokens[..played].iter().find_map(|token| token.words.label())?;
    let comma = played + tokens[played..].iter().rposition(|token| token.kind == Kind::Comma)?;
    let named = tokens[comma..].iter().find(|token| !token.is_filler())?.words.label()?;
    (named == player.opposite()).then(|| tokens[comma].end)
}

/// The position in which a turn is made, given whom its text names: `он сыграл 24/13`. Either side may open a game.
/// `None` if it is not that side's turn.
pub fn starting_from(lexed: &Lexed, query: Query) -> Option<Query> {
    let named = lexed.tokens.iter().filter(|token| !token.is(Word::Dative)).find_map(|token| token.words.label());
    let to_act = if query.subject.doubled { Who::Other } else { Who::Mover };
    let is_out_of_turn = |label: Label| label.is_writer(query.viewpoint.dark) != (query.viewpoint.writer == to_act);
    match named {
        Some(label) if is_out_of_turn(label) => {
            (query.is_opening() && !query.subject.doubled).then(|| query.turn_passed())
        }
        _ => Some(query),
    }
}

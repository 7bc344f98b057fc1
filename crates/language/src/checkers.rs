//! The phrases that put checkers on the board.

use nardy::{BAR, HEAD, HOME};

use super::doubt::{Doubt, Way};
use super::draft::{Draft, Gap, Item, Place};
use super::lexer::{Kind, Token, Tokens};
use super::words::Word;
use super::{Error, Fault, pattern};

const TIMES: [Kind; 2] = [Kind::Word(Word::Times), Kind::Star];
const ON: Kind = Kind::Word(Word::On);
const CHECKERS: Kind = Kind::Word(Word::Checkers);
/// A side stands on no more points than this, so no list is followed further.
const LONGEST_LIST: usize = 15;

/// Adds to the draft what a stretch of text with no options in it says.
pub fn read<'a>(tokens: Tokens<'a, '_>, draft: &mut Draft<'a>, way: &Way) -> Result<(), Error> {
    let mut reader = Reader { tokens, way, counts_all: draft.words.has(Word::Left), found: Vec::new() };
    while reader.tokens.peek(0) != Kind::End {
        let start = reader.tokens.mark();
        let begins_a_side = draft.items.last().is_none_or(|(item, _)| !item.is_checkers());
        let may_be_home = begins_a_side && draft.words.has(Word::Home) && has_six_counts(reader.tokens);
        let read = if may_be_home && way.turns(Doubt::HomeCounts) {
            reader.home().ok_or(Fault::HomeNeedsSix)
        } else {
            reader.phrase()
        };
        read.map_err(|fault| reader.tokens.error(fault, start))?;
        draft.items.extend(reader.found.drain(..).map(|item| (item, reader.tokens.since(start))));
    }
    Ok(())
}

struct Reader<'a, 't> {
    tokens: Tokens<'a, 't>,
    way: &'t Way,
    /// The text says how many checkers are left, so `две на 5 и 2` is two in all.
    counts_all: bool,
    found: Vec<Item>,
}

impl Reader<'_, '_> {
    fn phrase(&mut self) -> Result<(), Fault> {
        let token = self.tokens.token(0);
        self.tokens.skip(1);
        let read = match token.kind {
            Kind::Number(point) | Kind::Ordinal(point) if token.is(Word::Anchor) => self.anchor(Place::Number(point)),
            Kind::Word(Word::On) if self.tokens.token(0).is(Word::Anchor) => {
                self.place().and_then(|place| self.anchor(place))
            }
            Kind::Number(number) => self.after_number(number, token.is(Word::Tally)),
            Kind::Ordinal(point) if self.tokens.peek(0) != Kind::End => self.counted(Place::Number(point), None),
            // `на его ходу`, `с кубом`: what it governs is a phrase of its own, or says nothing.
            Kind::Word(Word::On | Word::From | Word::Each | Word::All | Word::Can) if self.governs_nothing() => {
                Some(())
            }
            Kind::Word(Word::Bar) => self.after_place(Place::Own(BAR)),
            Kind::Word(Word::Head) => self.after_place(Place::Own(HEAD)),
            Kind::Word(Word::On) => self.place().and_then(|place| self.after_on(place)),
            Kind::Word(Word::Checkers) if self.tokens.peek(0) == ON && !self.count_follows_place() => self.each_on(1),
            Kind::Word(Word::All | Word::Rest) if !matches!(self.tokens.peek(0), Kind::Number(_)) => self.rest(),
            Kind::Word(Word::Each) => self.each(),
            Kind::Word(Word::Home) => return self.home().ok_or(Fault::HomeNeedsSix),
            Kind::Word(Word::Off) => {
                self.tokens.eat(&[Kind::Colon]);
                self.count().and_then(|count| self.add(Item::Off(count)))
            }
            Kind::Word(Word::Start) => self.add(Item::Start),
            Kind::Slash | Kind::Word(Word::Versus | Word::Towards) => self.add(Item::Gap(Gap::Sign)),
            Kind::Line => self.add(Item::Gap(Gap::Line)),
            // A dash alone is a side with no checkers left.
            Kind::Dash if self.stands_alone() => self.add(Item::Off(15)),
            Kind::Dash | Kind::Colon | Kind::Word(Word::Checkers | Word::All | Word::Level) => Some(()),
            _ => self.filler_or_label(token),
        };
        read.ok_or(Fault::Garbled)
    }

    fn filler_or_label(&mut self, token: &Token) -> Option<()> {
        if token.is_filler() {
            return Some(());
        }
        let label = token.words.label()?;
        self.tokens.eat(&[Kind::Colon, Kind::Dash]);
        self.add(Item::Label(label))
    }

    /// Takes the front token, which must be one of `kinds`.
    fn expect(&mut self, kinds: &[Kind]) -> Option<()> {
        self.tokens.eat(kinds).then_some(())
    }

    fn governs_nothing(&self) -> bool {
        self.tokens.peek(0) == Kind::End
            || self.tokens.token(0).is_filler()
            || self.tokens.token(0).words.label().is_some()
    }

    /// Whether the last token is all that there is on its side of a slash.
    fn stands_alone(&self) -> bool {
        let around = [self.tokens.behind(1).kind, self.tokens.peek(0)];
        matches!(around, [Kind::Slash, Kind::End] | [Kind::End, Kind::Slash])
    }

    fn add(&mut self, item: Item) -> Option<()> {
        self.found.push(item);
        Some(())
    }

    /// A number, with the word for checkers if it follows.
    fn count(&mut self) -> Option<u32> {
        let count = self.tokens.number()?;
        self.tokens.eat(&[CHECKERS]);
        Some(count)
    }

    fn place(&mut self) -> Option<Place> {
        let place = pattern::place(self.tokens.token(0));
        self.tokens.skip(1);
        place
    }

    fn after_number(&mut self, number: u32, is_tally: bool) -> Option<()> {
        if self.tokens.eat(&TIMES) {
            return match self.place()? {
                Place::Number(other) => self.add(Item::Product(number, other)),
                named => self.add(Item::Stack(named, number)),
            };
        }
        let counted = self.tokens.eat(&[CHECKERS]) || is_tally;
        match [0, 1, 2].map(|ahead| self.tokens.peek(ahead)) {
            [ON, ..] => {
                self.tokens.skip(1);
                self.spread(number)
            }
            [Kind::Word(Word::Off), next, _] if counted || !matches!(next, Kind::Number(_) | Kind::Colon) => {
                self.tokens.skip(1);
                self.add(Item::Off(number))
            }
            [Kind::Colon | Kind::Comma | Kind::Dash, ON, _] if counted => {
                self.tokens.skip(2);
                self.spread(number)
            }
            [Kind::Ordinal(_), ..] if number <= u32::from(nardy::CHECKERS) => self.spread(number),
            // `шесть шашек: три на 6, …` is checked like `снято 9`.
            [Kind::Colon | Kind::Comma, Kind::Number(_), ON | CHECKERS] if counted => {
                self.add(Item::Off(u32::from(nardy::CHECKERS).checked_sub(number)?))
            }
            _ => self.after_point_or_count(number, counted),
        }
    }

    /// What follows a number with no `на` after it. It is a count of checkers if it `is_count`, and otherwise a point.
    fn after_point_or_count(&mut self, number: u32, is_count: bool) -> Option<()> {
        if is_count {
            return self.spread(number);
        }
        let ahead = [0, 1, 2].map(|ahead| self.tokens.peek(ahead));
        // `6 пункт 3 шашки`
        if matches!(ahead, [Kind::Number(_), CHECKERS, next] if next != ON) {
            let count = self.count()?;
            return self.add(Item::Stack(Place::Number(number), count));
        }
        // Among phrases with `на`, a small number in words is a count that has lost its point.
        if self.is_stray_count(number) {
            return None;
        }
        match ahead {
            [Kind::Open, Kind::Number(_), Kind::Close] => self.after_place(Place::Number(number)),
            [Kind::Colon | Kind::Dot, ..] | [Kind::Dash, Kind::Number(_), _] => {
                self.tokens.skip(1);
                let count = self.count()?;
                self.add(Item::Pair(number, count))
            }
            _ => self.add(Item::Bare(number)),
        }
    }

    /// What follows `якорь на 20`: a count such as `три шашки` or `:3`, or else nothing, for two checkers.
    fn anchor(&mut self, place: Place) -> Option<()> {
        let is_in_words = self.tokens.token(0).is(Word::Spelled) || self.tokens.peek(1) == CHECKERS;
        let has_count = match self.tokens.peek(0) {
            Kind::Number(_) => is_in_words && counts_come_last(self.tokens),
            Kind::Colon | Kind::Open | Kind::Dot | Kind::Star | Kind::Word(Word::Times) => true,
            Kind::Dash => matches!(self.tokens.peek(1), Kind::Number(_)) && self.tokens.peek(2) != ON,
            _ => false,
        };
        if has_count { self.counted(place, None) } else { self.add(Item::Stack(place, 2)) }
    }

    fn is_stray_count(&self, number: u32) -> bool {
        self.tokens.behind(0).is(Word::Spelled) && number <= u32::from(HOME) && self.tokens.behind(2).kind == ON
    }

    /// What follows `на 6` may be `и 5 по три`, or `у меня три`.
    fn after_on(&mut self, first: Place) -> Option<()> {
        let mut ahead = self.tokens;
        let others = more_places(&mut ahead, true);
        if ahead.eat(&[Kind::Word(Word::Each)]) && counts_come_last(ahead) && !ahead.token(1).is(Word::From) {
            self.tokens = ahead;
            let count = self.count()?;
            self.found.extend([first].into_iter().chain(others).map(|place| Item::Stack(place, count)));
            return Some(());
        }
        let mut ahead = self.tokens;
        ahead.skip(1);
        let opens_a_side = self.tokens.behind(2).kind == Kind::End || self.tokens.behind(2).is_filler();
        let is_count = ahead.token(0).is(Word::Spelled) || is_last_count(ahead);
        if opens_a_side && is_count && counts_come_last(ahead) {
            let label = self.tokens.token(0).words.label();
            self.tokens.skip(label.is_some().into());
            self.found.extend(label.map(Item::Label));
        }
        self.counted(first, Some(1))
    }

    /// What follows `две на`: one point, or a list such as `5 и 2`.
    fn spread(&mut self, count: u32) -> Option<()> {
        let first = self.place()?;
        let mut after = self.tokens;
        let list = more_places(&mut after, self.counts_all);
        let fits = count > 1 && list.len() + 1 == count as usize;
        let repeats_on = self.tokens.peek(1) == ON && count > 1 && !list.is_empty();
        let each = match (fits, repeats_on) {
            (true, _) if self.counts_all || self.way.turns(Doubt::OneEach) => 1,
            (true, true) => count,
            (false, true) if self.way.turns(Doubt::OneEach) => count,
            _ => return self.add(Item::Stack(first, count)),
        };
        self.tokens = after;
        self.found.extend([first].into_iter().chain(list).map(|place| Item::Stack(place, each)));
        Some(())
    }

    /// The count that may follow a point: `:2`, `-2`, `.2`, `(2)` or `×2`.
    fn after_place(&mut self, place: Place) -> Option<()> {
        let bracket = self.tokens.eat(&[Kind::Open]);
        let counted = bracket || self.tokens.eat(&[Kind::Colon, Kind::Dash, Kind::Dot]) || self.tokens.eat(&TIMES);
        let count = if counted || self.tokens.token(0).is(Word::Tally) && self.tokens.peek(1) != ON {
            self.count()?
        } else {
            1
        };
        if bracket {
            self.expect(&[Kind::Close])?;
        }
        self.add(Item::Stack(place, count))
    }

    /// What follows `на 6`: `две`, `нет`, or with nothing, `otherwise`.
    fn counted(&mut self, place: Place, otherwise: Option<u32>) -> Option<()> {
        if self.tokens.eat_word(Word::No) {
            self.tokens.eat(&[CHECKERS]);
            return self.add(Item::Stack(place, 0));
        }
        let count = match self.tokens.peek(0) {
            Kind::Number(_) if counts_come_last(self.tokens) => self.count()?,
            // `на 6 2 на 5` has lost a number, and there is no telling which.
            Kind::Number(_) if matches!(place, Place::Number(_)) && self.tokens.peek(1) == ON => return None,
            Kind::Colon | Kind::Dash | Kind::Dot | Kind::Open | Kind::Star | Kind::Word(Word::Times) => {
                return self.after_place(place);
            }
            CHECKERS if self.tokens.peek(1) != ON => {
                self.tokens.skip(1);
                1
            }
            _ => otherwise?,
        };
        self.add(Item::Stack(place, count))
    }

    /// Whether the front is `на 6 две`, as after `мои шашки`.
    fn count_follows_place(&self) -> bool {
        self.tokens.token(2).is(Word::Spelled) && self.tokens.peek(3) != ON || {
            let mut after = self.tokens;
            after.skip(2);
            after.peek(1) == ON && counts_come_last(after)
        }
    }

    /// `остальные на голове`
    fn rest(&mut self) -> Option<()> {
        self.tokens.eat(&[CHECKERS]);
        self.expect(&[ON])?;
        let place = self.place()?;
        self.add(Item::Rest(place))
    }

    /// `по 2 на 6 5 4`, `по две с 4 по 8`, and `по 80` of both sides' pips.
    fn each(&mut self) -> Option<()> {
        let count = self.count()?;
        if count > nardy::CHECKERS.into() {
            self.found.extend([Item::Both, Item::Bare(count)]);
            return Some(());
        }
        if !self.tokens.eat_word(Word::From) {
            return self.each_on(count);
        }
        let Place::Number(first) = self.place()? else { return None };
        self.expect(&[Kind::Word(Word::Each), Kind::Word(Word::UpTo), Kind::Dash])?;
        let Place::Number(last) = self.place()? else { return None };
        // A range that runs off the board is cut to its first wrong point, which is then reported.
        let points = (first.min(last)..=first.max(last)).take(27);
        self.found.extend(points.map(|point| Item::Stack(Place::Number(point), count)));
        Some(())
    }

    fn each_on(&mut self, count: u32) -> Option<()> {
        self.expect(&[ON])?;
        let mut places = vec![self.place()?];
        while is_lone_place(self.tokens) {
            places.push(self.place()?);
        }
        // `по` is said of several points, so a comma after the first does not end the list.
        let is_alone = places.len() == 1;
        places.extend(more_places(&mut self.tokens, is_alone));
        self.found.extend(places.into_iter().map(|place| Item::Stack(place, count)));
        Some(())
    }

    /// `дом 3 3 2 2 1 1`, `дом 332211`. Before `2 на 6` or `по 2`, the word says nothing.
    fn home(&mut self) -> Option<()> {
        if matches!(self.tokens.peek(0), ON | Kind::Word(Word::Each)) || matches!(self.tokens.peek(1), ON | CHECKERS) {
            return Some(());
        }
        self.tokens.eat(&[Kind::Colon]);
        let token = self.tokens.token(0);
        if let Kind::Number(digits) = token.kind
            && token.end - token.start == usize::from(HOME)
            && !token.is(Word::Spelled)
        {
            self.tokens.skip(1);
            let count = |point: u8| digits / 10_u32.pow((point - 1).into()) % 10;
            self.found.extend((1..=HOME).map(|point| Item::Stack(Place::Own(point), count(point))));
            return Some(());
        }
        for point in (1..=HOME).rev() {
            self.tokens.eat(&[Kind::Colon, Kind::Comma, Kind::Dash]);
            let count = self.tokens.number()?;
            if self.tokens.peek(0) == Kind::Colon {
                return None;
            }
            self.found.push(Item::Stack(Place::Own(point), count));
        }
        Some(())
    }
}

/// Whether just six numbers stand at the front, which could be the counts of a home board.
fn has_six_counts(tokens: Tokens) -> bool {
    let is_count = |ahead| matches!(tokens.peek(ahead), Kind::Number(count) if count <= nardy::CHECKERS.into());
    (0..usize::from(HOME)).all(is_count) && !tokens.token(HOME.into()).is_numeric()
}

/// Whether all that is left is a number that can be a count of checkers.
fn is_last_count(mut tokens: Tokens) -> bool {
    let is_count = tokens.number().is_some_and(|count| count <= nardy::CHECKERS.into());
    tokens.eat(&[CHECKERS]);
    is_count && tokens.parted().1.iter().all(Token::is_filler)
}

/// Whether the front token is a point that begins no phrase.
fn is_lone_place(tokens: Tokens) -> bool {
    use Kind::{Colon, Dash, Dot, Open, Star};
    let is_ordinal = matches!(tokens.peek(0), Kind::Ordinal(_));
    let begins_phrase = matches!(
        tokens.peek(1),
        Colon | Dash | Dot | Open | Star | ON | CHECKERS | Kind::Word(Word::Times) | Kind::Ordinal(_)
    );
    tokens.token(0).is_numeric() && pattern::place(tokens.token(0)).is_some() && (is_ordinal || !begins_phrase)
}

/// Takes the rest of a list such as `6, 5 и 4`. One of plain numbers needs its `и`, unless `any_joint` will do.
fn more_places(tokens: &mut Tokens, any_joint: bool) -> Vec<Place> {
    let mut ahead = *tokens;
    let mut places = Vec::new();
    let mut sure = 0;
    while places.len() < LONGEST_LIST {
        ahead.eat(&[Kind::Comma]);
        let is_last = ahead.eat_word(Word::And);
        let repeats_on = ahead.eat(&[ON]);
        let has_own_count = repeats_on && matches!(ahead.peek(1), Kind::Number(_)) && ahead.peek(2) != ON;
        let Some(place) = pattern::place(ahead.token(0)) else { break };
        if has_own_count || !is_lone_place(ahead) {
            break;
        }
        let is_ordinal = matches!(ahead.take(), Kind::Ordinal(_));
        places.push(place);
        if is_last || any_joint || is_ordinal && !repeats_on {
            sure = places.len();
            *tokens = ahead;
        }
        if is_last {
            break;
        }
    }
    places.truncate(sure);
    places
}

/// Whether the number at the front is the count of the point before it: it is in `на 6 2 на 5 3`, which ends on a count.
fn counts_come_last(mut tokens: Tokens) -> bool {
    for _ in 0..LONGEST_LIST {
        if tokens.number().is_none() {
            return false;
        }
        tokens.eat(&[CHECKERS]);
        match tokens.take() {
            ON => tokens.skip(1),
            Kind::Colon | Kind::Dash | Kind::Dot | Kind::Open | Kind::Star | Kind::Word(Word::Times) => return false,
            _ => return true,
        }
    }
    false
}

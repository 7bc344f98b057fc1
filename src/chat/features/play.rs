//! `/play`, `/undo` and `/new`: following a game by its moves.

use engine::{Choice, Depth};
use nardy::{Illegal, Play, Plays, Position, Situation, Who};
use serde::{Deserialize, Serialize};

use super::analyse;
use crate::chat::views::Extras;
use crate::chat::{
    Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Offered, Open, Receipt, Topic, View, Viewed,
};
use crate::follow::{self, Deed, Followed, Refusal, Step, Turn, same_turn};
use crate::notation::play::{self, Action};
use crate::notation::{self, Query, Question, Reading};
use crate::render::{Html, Language, following, plays, t};
use crate::report::Report;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        PLAY,
        Command {
            words: &["отмена", "отменить", "назад"],
            help: Some(Topic::Games),
            ..Command::new("undo", |exchange, _| undo(exchange, None))
        },
        Command {
            words: &["новая партия", "новая игра", "новая", "заново"],
            menu: Menu::Private,
            help: Some(Topic::Games),
            can_be_mended: true,
            ..Command::new("new", new)
        },
    ],
    buttons: &[ButtonKind::of::<MakePlay>(), ButtonKind::of::<Answer>(), ButtonKind::of::<Undo>()],
    keys: Some(keys),
    ..Feature::EMPTY
};

const PLAY: Command =
    Command { words: &["ход"], menu: Menu::Everywhere, can_be_mended: true, ..Command::new("play", run) };

/// Makes the play that leaves the position whose fingerprint has these low bits.
#[derive(Serialize, Deserialize)]
struct MakePlay(Query, u32);

impl Button for MakePlay {
    const NAME: &'static str = "play";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        chosen(exchange, self.0, self.1)
    }
}

/// Takes an offered cube, or passes.
#[derive(Serialize, Deserialize)]
struct Answer(Query, bool);

impl Button for Answer {
    const NAME: &'static str = "take";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        answered(exchange, self.0, self.1)
    }
}

#[derive(Serialize, Deserialize)]
struct Undo(Query);

impl Button for Undo {
    const NAME: &'static str = "undo";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        undo(exchange, Some(self.0))
    }
}

/// The best plays that are offered as buttons.
const PLAYS: usize = 3;
/// The turns that one message may hold.
const MOST_TURNS: usize = 200;
/// Of several turns, the last ones are told in full; of the others, only the mistakes.
const TOLD: usize = 4;

/// Plays a text that says it is a play: one that begins with «ход», or a reply to a card. Returns whether it did.
pub fn meant(exchange: &mut Exchange, text: &str) -> Result<bool> {
    let announced = Command::spoken(text).filter(|(command, _)| **command == PLAY).map(|(_, rest)| rest);
    let Some(query) = (if announced.is_some() { Some(starting_point(exchange)?) } else { exchange.quoted()? }) else {
        return Ok(false);
    };
    let text = announced.unwrap_or(text);
    let Some(action) = lines(text).next().and_then(|(_, line)| play::parse(line, query)) else { return Ok(false) };
    let is_query = notation::parse(text, exchange.defaults()).is_ok();
    let is_play = announced.is_some()
        || match Turn::written(query, &action) {
            _ if play::is_question(text) || exchange.is_quizzed(query)? => false,
            // `20/25` may be two counts, and a few words may be the start of a position.
            Err(Refusal::Illegal(Illegal::NoChecker(_) | Illegal::Backwards(_)) | Refusal::NoBoard) => {
                !is_query && query.position().is_some()
            }
            _ => !is_query || lines(text).all(|(_, line)| play::parse(line, query).is_some()),
        };
    if is_play {
        PLAY.call(exchange, text)?;
    }
    Ok(is_play)
}

/// Plays a text that is no position but reads as a play in the person's game. Returns whether it did.
pub fn unannounced(exchange: &mut Exchange, text: &str) -> Result<bool> {
    let query = exchange.implied()?.filter(|query| query.position().is_some() && !play::is_question(text));
    let is_play = query.zip(lines(text).next()).is_some_and(|(query, (_, line))| play::parse(line, query).is_some());
    if is_play {
        PLAY.call(exchange, text)?;
    }
    Ok(is_play)
}

/// The lines that are not empty, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn opening(exchange: &Exchange) -> Query {
    let shared = exchange.settings.shared_numbering.then_some(Who::Mover);
    Query { shared, ..Situation::money(Position::start(exchange.settings.game)).into() }
}

fn starting_point(exchange: &Exchange) -> Result<Query> {
    Ok(exchange.implied()?.unwrap_or_else(|| opening(exchange)))
}

fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    let language = exchange.language();
    if text.is_empty() || lines(text).count() > MOST_TURNS {
        exchange.refuse(t!(language, "play-how", most = MOST_TURNS));
        return Ok(());
    }
    let Some(start) = redone(exchange)? else { return Ok(()) };
    let mut query = start;
    let mut turns = Vec::<Turn>::new();
    for (number, line) in lines(text) {
        let turn = match play::parse(line, query) {
            _ if turns.last().is_some_and(|turn| matches!(turn.step, Step::Over(_))) => {
                Err(Refusal::OutOfTurn(nardy::Refusal::GameOver))
            }
            Some(Action::Play { .. }) if query.doubled && turns.is_empty() && query.position().is_some() => {
                return exchange.ask_take_or_pass(query);
            }
            Some(Action::Play { dice: Some(dice), moves, .. })
                if moves.is_empty()
                    && line == text
                    && follow::can_move(query, dice)
                    && !line.contains(char::is_alphabetic) =>
            {
                let reading = Reading { question: Some(Question::Play), ..Query { dice: Some(dice), ..query }.into() };
                return analyse::typed(exchange, View::Card, &reading);
            }
            Some(action) => Turn::written(query, &action),
            None => Err(Refusal::Unreadable),
        };
        match turn {
            Ok(turn) => {
                query = if let Step::Next(next) = turn.step { next } else { query };
                turns.push(turn);
            }
            Err(refusal) => {
                let piece = notation::quote(line);
                let place = (lines(text).count() > 1)
                    .then(|| t!(language, "play-line", number = number, piece = piece.as_str()));
                exchange.refuse(Html::lines([
                    place.unwrap_or_default(),
                    following::refusal(language, query, refusal, &piece),
                    t!(language, "play-unchanged"),
                ]));
                return Ok(());
            }
        }
    }
    tell(exchange, &turns)
}

/// The position that a message's plays start from. An edit of the latest play takes that play back; `None` for an older one.
fn redone(exchange: &mut Exchange) -> Result<Option<Query>> {
    let shown = exchange.replaced()?;
    let Some(shown) = shown else { return starting_point(exchange).map(Some) };
    Ok(exchange.followed()?.filter(|game| game.query == shown).and_then(|game| game.previous()))
}

/// A play chosen by its button.
fn chosen(exchange: &mut Exchange, query: Query, after: u32) -> Result<()> {
    let found = query.position().zip(query.dice).and_then(|(position, dice)| {
        let plays = Plays::default().generate(position, dice).to_vec();
        let pass = plays.is_empty().then(|| Play::pass(position));
        plays
            .into_iter()
            .chain(pass)
            .find(|play| play.applied_to(position).fingerprint() as u32 == after)
            .and_then(|play| Turn::new(query, Deed::Play(play, vec![dice])).ok())
    });
    by_button(exchange, query, found)
}

/// An offered cube, taken or passed by a button.
fn answered(exchange: &mut Exchange, query: Query, take: bool) -> Result<()> {
    by_button(exchange, query, Turn::new(query, if take { Deed::Take } else { Deed::Pass }).ok())
}

/// A button moves only the game of the person who presses it, and only from where that game stands.
fn by_button(exchange: &mut Exchange, query: Query, turn: Option<Turn>) -> Result<()> {
    let is_own = exchange.followed()?.is_some_and(|game| same_turn(game.query, query));
    match turn.filter(|_| is_own) {
        Some(turn) => tell(exchange, &[turn])?,
        None => exchange.refuse(t!(exchange.language(), "not-your-game")),
    }
    Ok(())
}

/// Shows where the turns have led, and makes that the person's position.
fn tell(exchange: &mut Exchange, turns: &[Turn]) -> Result<()> {
    let language = exchange.language();
    let Some((first, last)) = turns.first().zip(turns.last()) else { return Ok(()) };
    let start = first.before;
    if exchange.is_quizzed(start)? {
        exchange.refuse(t!(language, "quiz-is-open"));
        return Ok(());
    }
    let lead = commentary(exchange, turns);
    let undo = |query| Key::new(t!(language, "key-undo"), Undo(query));
    let next = match last.step {
        Step::Next(next) => {
            exchange.view(View::Card, &next.into(), Extras { lead, keys: vec![undo(next)] })?;
            next
        }
        Step::Over(ending) => {
            let next = ending.next_game.unwrap_or_else(|| Query { subject: opening_of(start), ..opening(exchange) });
            let keys = [next, next.turn_passed()].map(|query| {
                Key::new(t!(language, "key-next-game", mine = query.writer == Who::Mover), Open(View::Card, query))
            });
            let text = Html::paragraphs([lead, following::ending(language, ending)]);
            exchange.show(text, vec![keys.to_vec(), vec![undo(next)]], Some(Receipt::Card(exchange.card(Some(next)))));
            next
        }
    };
    exchange.update_followed(start, |followed| followed.play(turns, next))
}

/// The last turns, and every turn with a mistake in it.
fn commentary(exchange: &Exchange, turns: &[Turn]) -> Html {
    let style = exchange.style();
    let told_from = turns.len().saturating_sub(TOLD);
    // A long message is answered in seconds: its earlier turns get a glance, and a second look if that finds fault.
    let glance = exchange.depth.min(Depth::Plies(1));
    let second_look = exchange.depth.min(Depth::Plies(2));
    // A side that never doubles would hear of it on every line.
    let mut reminded = [style.hide_cube; 2];
    let mut lines = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let is_told = index >= told_from;
        let reminded = &mut reminded[turn.before.writer.index()];
        let mistakes = match is_told {
            _ if style.counts_only => Vec::new(),
            true => turn.mistakes(exchange.depth, !style.hide_cube),
            false if turn.mistakes(glance, !*reminded).is_empty() => Vec::new(),
            false => turn.mistakes(second_look, !*reminded),
        };
        *reminded |= mistakes.iter().any(|grade| grade.made == Choice::NoDouble);
        if is_told || !mistakes.is_empty() {
            let number = (told_from > 0).then_some(index + 1);
            lines.push(following::turn(style.language, number, turn, &mistakes));
        }
    }
    Html::lines(lines)
}

fn opening_of(query: Query) -> notation::Subject {
    notation::Subject::Board(Position::start(query.game()))
}

/// Goes back a step; by a button, only from the position `from` that it was shown under.
fn undo(exchange: &mut Exchange, from: Option<Query>) -> Result<()> {
    let language = exchange.language();
    let mut followed = exchange.followed()?;
    if from.is_some_and(|from| followed.as_ref().is_none_or(|followed| !same_turn(followed.query, from))) {
        exchange.refuse(t!(language, "not-your-game"));
    } else if let Some(undone) = followed.take_if(Followed::undo) {
        let query = undone.query;
        let keys = undone.previous().map(|_| Key::new(t!(language, "key-undo"), Undo(query))).into_iter().collect();
        if exchange.view(View::Card, &query.into(), Extras { lead: t!(language, "play-undone"), keys })? {
            exchange.update_followed(query, |followed| *followed = undone)?;
        }
    } else {
        exchange.refuse(t!(language, "nothing-to-undo"));
    }
    Ok(())
}

/// The opening position, with any options: `/new длинные счёт 3-2 до 7`.
fn new(exchange: &mut Exchange, options: &str) -> Result<()> {
    match notation::parse(&format!("start {options}"), exchange.defaults()) {
        Ok(reading) => {
            if exchange.view(
                View::Card,
                &reading,
                Extras { lead: t!(exchange.language(), "play-new"), keys: Vec::new() },
            )? {
                exchange.update_followed(reading.query, |followed| followed.begin(reading.query))?;
            }
        }
        Err(error) => analyse::unreadable(exchange, View::Card, &error),
    }
    Ok(())
}

/// The best plays of a roll, and the answers to a double.
fn keys(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let language = exchange.language();
    let query = viewed.report.query;
    if matches!(viewed.view, View::Card | View::Moves) && viewed.advises {
        offered.rows.push(best_plays(language, viewed.report));
    }
    if viewed.view == View::Card && query.doubled && query.position().is_some() {
        let answers = [("key-take", true), ("key-pass", false)];
        offered.rows.push(answers.map(|(key, take)| Key::new(t!(language, key), Answer(query, take))).into());
    }
}

fn best_plays(language: Language, report: &Report) -> Vec<Key> {
    let query = report.query;
    let Some(position) = query.position().filter(|_| query.dice.is_some()) else { return Vec::new() };
    let key =
        |label: Html, play: Play| Key::new(label, MakePlay(query, play.applied_to(position).fingerprint() as u32));
    if report.plays().is_empty() {
        return vec![key(t!(language, "key-no-move"), Play::pass(position))];
    }
    report
        .plays()
        .iter()
        .take(PLAYS)
        .map(|ranked| key(Html::escaped(&plays::name(language, query, &ranked.play)), ranked.play))
        .collect()
}

//! `/play`, `/undo` and `/new`: following a game by its moves.

pub mod last_roll;

use engine::{Choice, Depth};
use language::game::{BoardWord, MatchInput};
use language::play::{NumberedTurn, WrittenAction, WrittenTurn};
use language::{CommandName, Defaults, Error, Intent, Query, Question, Reading};
use nardy::{Doubling, Play, Plays, Position, Who};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Command, Exchange, Feature, Next, Offered, Open, Receipt, Show, Topic, View, Viewed,
};
use crate::chat::services::cards::{self, Extras};
use crate::chat::services::links::Undo;
use crate::chat::services::{analyse, matches, misreadings, positions};
use crate::follow::{self, Followed, Refusal, Step, Turn, same_turn};
use crate::render::{Doc, Language, errors, following, numbering, plays, t};
use crate::report::Report;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { can_be_mended: true, ..Command::new(CommandName::Play) },
        Command { help: Some(Topic::Games), ..Command::new(CommandName::Undo) },
        Command { help: Some(Topic::Games), can_be_mended: true, ..Command::new(CommandName::New) },
    ],
    callbacks: &[
        CallbackKind::of::<MakePlay>(),
        CallbackKind::of::<Answer>(),
        CallbackKind::of::<Beaver>(),
        CallbackKind::of::<Undo>(),
        CallbackKind::of::<last_roll::LastRoll>(),
    ],
    card_buttons: Some(buttons),
    ..Feature::EMPTY
};

/// Makes the play that leaves the position whose fingerprint has these low bits.
#[derive(Serialize, Deserialize)]
struct MakePlay(Query, u32);

impl Callback for MakePlay {
    const NAME: &'static str = "play";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        chosen(exchange, self.0, self.1)
    }
}

/// Takes an offered cube, or passes.
#[derive(Serialize, Deserialize)]
struct Answer(Query, bool);

impl Callback for Answer {
    const NAME: &'static str = "take";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        answered(exchange, self.0, self.1)
    }
}

#[derive(Serialize, Deserialize)]
struct Beaver(Query);

impl Callback for Beaver {
    const NAME: &'static str = "beaver";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        by_button(exchange, self.0, Turn::of_cube(self.0, Choice::Beaver).ok())
    }
}

impl Callback for Undo {
    const NAME: &'static str = "undo";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        undo(exchange, Some(self.0))
    }
}

/// The best plays that are offered as buttons.
const PLAYS: usize = 3;
/// The turns that one message may hold.
const MAX_TURNS: usize = 200;
/// Of several turns, the last ones are told in full; of the others, only the mistakes.
const TOLD: usize = 4;

fn undo_button(language: Language, query: Query) -> Button {
    Button::new(t!(language, "key-undo"), Undo(query))
}

fn play_button(language: Language, query: Query, play: &Play) -> Option<Button> {
    let after = play.applied_to(query.position()?).fingerprint() as u32;
    let label = match play.moves() {
        [] => t!(language, "key-no-move"),
        _ => Doc::text(&plays::name(language, query, play)),
    };
    Some(Button::new(label, MakePlay(query, after)))
}

/// Asks whether a text is a play or one of the `others`. With no legal `play`, says what is wrong with it as one.
pub fn or_else(
    exchange: &mut Exchange,
    written: &WrittenTurn,
    play: Option<(Query, Play)>,
    others: &[Query],
) -> Result<()> {
    let language = exchange.language();
    let first = 1 + u8::from(play.is_some());
    let mut buttons = misreadings::reading_buttons(language, View::Card, others, first);
    let lead = match play {
        Some((query, play)) => {
            let name = plays::name(language, query, &play);
            let label = t!(language, "key-reading-play", play = name.as_str()).plain();
            buttons.splice(..0, play_button(language, query, &play).map(|button| vec![Button { label, ..button }]));
            Doc::lines([t!(language, "error-ambiguous"), t!(language, "reading-play", play = name)])
        }
        None => {
            let query = starting_point(exchange)?;
            buttons.push(vec![Button::new(t!(language, "key-keep-game"), Show(View::Card, query))]);
            let action = written.on(query).ok_or(Refusal::Unreadable);
            let refusal = action.and_then(|action| Turn::written(query, &action)).err();
            let why = refusal.map(|refusal| following::refusal(language, query, refusal, &written.quote()));
            Doc::paragraphs([why.unwrap_or_default(), t!(language, "perhaps-no-play")])
        }
    };
    exchange.ask(Doc::lines([lead, errors::readings(language, others, first)]), buttons);
    Ok(())
}

fn starting_point(exchange: &Exchange) -> Result<Query> {
    Ok(positions::implied(exchange)?.unwrap_or_else(|| exchange.defaults().opening()))
}

pub fn run(exchange: &mut Exchange, written: &[(usize, WrittenTurn)]) -> Result<Next> {
    let language = exchange.language();
    if written.is_empty() || written.len() > MAX_TURNS {
        exchange.refuse(t!(language, "play-how", most = MAX_TURNS));
        return Ok(Next::Done);
    }
    let Some(start) = redone(exchange)? else { return Ok(Next::Done) };
    let mut query = start;
    let mut turns = Vec::<Turn>::new();
    let mut is_renumbered = false;
    for (index, (_, line)) in written.iter().enumerate() {
        let is_last = index + 1 == written.len();
        let Some(turned) = line.starting_from(query) else {
            let is_mine = (query.viewpoint.writer == Who::Mover) != query.subject.doubled;
            let text = Doc::lines([t!(language, "play-other-side", mine = is_mine), t!(language, "play-unchanged")]);
            // It may be meant in place of the turn just made.
            let game = positions::followed(exchange)?.filter(|game| game.query == start && game.has_just_moved());
            exchange.refuse_with(text, game.map(|_| vec![undo_button(language, start)]).into_iter().collect());
            return Ok(Next::Done);
        };
        query = turned;
        match &line.renumbered(query)[..] {
            [only] if !is_renumbered => {
                is_renumbered = true;
                let taken = numbering::taken(language, only.numbering, query.game());
                exchange.preface = Doc::lines([std::mem::take(&mut exchange.preface), taken]);
            }
            readings @ [_, _, ..] if written.len() == 1 => {
                ask_which_numbering(exchange, query, readings);
                return Ok(Next::Done);
            }
            _ => {}
        }
        if turns.last().is_some_and(|turn| !matches!(turn.step, Step::Next(_))) {
            refuse_line(exchange, written, index, query, Refusal::OutOfTurn(nardy::Refusal::GameOver));
            return Ok(Next::Done);
        }
        let turn = match line.on(query) {
            Some(WrittenAction::Play { .. })
                if query.subject.doubled && turns.is_empty() && query.position().is_some() =>
            {
                return cards::ask_take_or_pass(exchange, query).map(Next::from);
            }
            Some(WrittenAction::Play { dice: Some(dice), moves, .. })
                if moves.is_empty()
                    && is_last
                    && !query.subject.doubled
                    && follow::can_move(query, dice)
                    && !line.is_stuck() =>
            {
                let rolled = query.with_dice(Some(dice));
                let Some(last) = turns.last_mut() else {
                    return cards::typed(
                        exchange,
                        View::Card,
                        &Reading { question: Some(Question::Play), ..rolled.into() },
                    )
                    .map(Next::from);
                };
                last.step = Step::Next(rolled);
                break;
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
                refuse_line(exchange, written, index, query, refusal);
                return Ok(Next::Done);
            }
        }
    }
    tell(exchange, &turns)
}

/// Says why the turn at `index` of a message cannot be made in `query`.
fn refuse_line(
    exchange: &mut Exchange,
    written: &[(usize, WrittenTurn)],
    index: usize,
    query: Query,
    refusal: Refusal,
) {
    let language = exchange.language();
    let (number, line) = &written[index];
    let piece = line.quote();
    let place = (written.len() > 1).then(|| t!(language, "play-line", number = *number, piece = piece.as_str()));
    exchange.refuse(Doc::lines([
        place.unwrap_or_default(),
        following::refusal(language, query, refusal, &piece),
        t!(language, "play-unchanged"),
    ]));
}

/// Asks which of the plays that a text is in different numberings was meant.
fn ask_which_numbering(exchange: &mut Exchange, query: Query, readings: &[NumberedTurn]) {
    let language = exchange.language();
    let mut lines = vec![t!(language, "numbering-play-question")];
    let mut buttons = Vec::new();
    for reading in readings {
        let Some((play, dice)) = query.legal_play(&reading.action) else { continue };
        let described = numbering::described(language, reading.numbering, query.game());
        let name = plays::name(language, query, &play);
        lines.push(t!(language, "numbering-play-reading", play = name, numbering = described));
        buttons.extend(play_button(language, query.with_dice(Some(dice)), &play).map(|button| vec![button]));
    }
    exchange.ask(Doc::lines(lines), buttons);
}

/// The position that a message's plays start from. An edit of the latest play takes that play back; `None` for an older
/// one.
fn redone(exchange: &mut Exchange) -> Result<Option<Query>> {
    let shown = positions::replaced(exchange)?;
    let Some(shown) = shown else { return starting_point(exchange).map(Some) };
    Ok(positions::followed(exchange)?.filter(|game| game.query == shown).and_then(|game| game.previous()))
}

/// A play chosen by its button.
fn chosen(exchange: &mut Exchange, query: Query, after: u32) -> Result<Next> {
    by_button(exchange, query, turn_leaving(query, |position| position.fingerprint() as u32 == after))
}

/// The turn that plays the query's roll to a position that `is_meant`.
fn turn_leaving(query: Query, is_meant: impl Fn(Position) -> bool) -> Option<Turn> {
    let (position, dice) = query.position().zip(query.subject.dice)?;
    let plays = Plays::default().generate(position, dice).to_vec();
    let pass = plays.is_empty().then(|| Play::pass(position));
    let play = plays.into_iter().chain(pass).find(|play| is_meant(play.applied_to(position)))?;
    Turn::of_play(query, play, dice).ok()
}

/// An offered cube, taken or passed by a button.
fn answered(exchange: &mut Exchange, query: Query, take: bool) -> Result<Next> {
    by_button(exchange, query, Turn::of_cube(query, if take { Choice::Take } else { Choice::Pass }).ok())
}

/// A button moves only the game of the person who presses it, and only from where that game stands.
fn by_button(exchange: &mut Exchange, query: Query, turn: Option<Turn>) -> Result<Next> {
    let is_own = positions::followed(exchange)?.is_some_and(|game| same_turn(game.query, query));
    match turn {
        Some(turn) if is_own => return tell(exchange, &[turn]),
        _ => exchange.refuse(t!(exchange.language(), "not-your-game")),
    }
    Ok(Next::Done)
}

/// Shows where the turns have led, and makes that the person's position.
fn tell(exchange: &mut Exchange, turns: &[Turn]) -> Result<Next> {
    let language = exchange.language();
    let Some((first, last)) = turns.first().zip(turns.last()) else { return Ok(Next::Done) };
    if let Some(action) = matches::action_of(exchange, first)? {
        if turns.len() == 1 {
            return Ok(Intent::InMatch(MatchInput::Turn { action, is_also_position: false }).into());
        }
        exchange.refuse(t!(language, "game-one-turn"));
        return Ok(Next::Done);
    }
    let start = first.before;
    if !analyse::admit_turns(exchange, turns)? {
        return Ok(Next::Done);
    }
    let begins_rolled = positions::followed(exchange)?.unwrap_or_else(|| Followed::new(start)).begins_rolled(start);
    let lead = commentary(exchange, turns, begins_rolled);
    let undo = |query| undo_button(language, query);
    let next = match last.step {
        Step::Next(next) => {
            cards::show(exchange, View::Card, &next.into(), Extras { lead, buttons: vec![undo(next)] })?;
            next
        }
        Step::LastRoll(throws) => return last_roll::ask(exchange, turns, lead, throws).map(Next::from),
        Step::Over(ending) => {
            let afresh =
                Defaults { game: start.game(), rules: start.subject.rules, numbering: start.viewpoint.numbering };
            let next = ending.next_game.unwrap_or_else(|| afresh.opening());
            let buttons = [next, next.turn_passed()].map(|query| {
                Button::new(
                    t!(language, "key-next-game", mine = query.viewpoint.writer == Who::Mover),
                    Open(View::Card, query),
                )
            });
            let text = Doc::paragraphs([lead, following::ending(language, ending)]);
            let review = Button::command(t!(language, "key-review-game"), CommandName::Review);
            exchange.show(
                text,
                vec![buttons.to_vec(), vec![undo(next), review]],
                Some(Receipt::Card(exchange.card(Some(next)))),
            );
            next
        }
    };
    positions::update_followed(exchange, start, |followed| followed.play(turns, next)).map(Next::from)
}

/// The last turns, and every turn with a mistake in it. Where the record `begins_rolled`, the first turn's dice were
/// thrown before it, so no missed double is blamed on that turn.
fn commentary(exchange: &Exchange, turns: &[Turn], begins_rolled: bool) -> Doc {
    let style = exchange.style();
    let told_from = turns.len().saturating_sub(TOLD);
    // A long message is answered in seconds: its earlier turns get a glance, and a second look if that finds fault.
    let glance = exchange.depth.min(Depth::Plies(1));
    let second_look = exchange.depth.min(Depth::Plies(2));
    // A side that never doubles would hear of it on every line.
    let mut reminded = [false; 2];
    let mut lines = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let is_told = index >= told_from;
        let reminded = &mut reminded[turn.before.viewpoint.writer.index()];
        let is_cube_judged = !(index == 0 && begins_rolled || style.hide_cube || *reminded && !is_told);
        let mistakes = if style.counts_only || !is_told && turn.mistakes(glance, is_cube_judged).is_empty() {
            Vec::new()
        } else {
            turn.mistakes(if is_told { exchange.depth } else { second_look }, is_cube_judged)
        };
        *reminded |= mistakes.iter().any(|grade| grade.made == Choice::NoDouble);
        if is_told || !mistakes.is_empty() {
            let number = (told_from > 0).then_some(index + 1);
            lines.push(following::turn(style.language, number, turn, &mistakes));
        }
    }
    Doc::lines(lines)
}

/// Asks whether a message that only mentions undoing has meant it. Returns false if there is nothing to undo.
pub fn ask_about_undo(exchange: &mut Exchange) -> Result<bool> {
    let language = exchange.language();
    let Some(game) = positions::followed(exchange)?.filter(|game| game.previous().is_some()) else { return Ok(false) };
    exchange.ask(t!(language, "perhaps-command"), vec![vec![undo_button(language, game.query)]]);
    Ok(true)
}

/// Goes back a step; by a button, only from the position `from` that it was shown under.
pub fn undo(exchange: &mut Exchange, from: Option<Query>) -> Result<Next> {
    let language = exchange.language();
    let mut followed = positions::followed(exchange)?;
    let was_turn = followed.as_ref().is_some_and(|followed| {
        followed.has_just_moved() && followed.previous().is_some_and(|previous| !same_turn(previous, followed.query))
    });
    if from.is_some_and(|from| followed.as_ref().is_none_or(|followed| !same_turn(followed.query, from))) {
        exchange.refuse(t!(language, "not-your-game"));
    } else if let Some(undone) = followed.take_if(Followed::undo) {
        let query = undone.query;
        // A match's position comes back as its board, since its card would give advice that nobody has asked for.
        if matches::standing_at(exchange, query)?.is_some() {
            positions::update_followed(exchange, query, |followed| *followed = undone)?;
            return Ok(Intent::InMatch(MatchInput::Word(BoardWord::Return)).into());
        }
        let buttons = undone.previous().map(|_| undo_button(language, query)).into_iter().collect();
        if cards::show(
            exchange,
            View::Card,
            &query.into(),
            Extras { lead: t!(language, if was_turn { "play-undone" } else { "change-undone" }), buttons },
        )? {
            positions::update_followed(exchange, query, |followed| *followed = undone)?;
        }
    } else if from.is_none() && exchange.read(|db| db.has_results(exchange.event.chat))? {
        let strike = Button::command(t!(language, "key-strike"), CommandName::Strike);
        exchange.refuse_with(t!(language, "strike-instead-of-undo"), vec![vec![strike]]);
    } else {
        exchange.refuse(t!(language, "nothing-to-undo"));
    }
    Ok(Next::Done)
}

/// The opening position, with any options: `/new длинные счёт 3-2 до 7`.
pub fn new(exchange: &mut Exchange, opening: std::result::Result<Reading, Error>) -> Result<()> {
    match opening {
        Ok(reading) => {
            if cards::show(
                exchange,
                View::Card,
                &reading,
                Extras {
                    lead: t!(exchange.language(), "play-new", play = numbering::example(reading.query, &[[24, 16]])),
                    buttons: Vec::new(),
                },
            )? {
                positions::update_followed(exchange, reading.query, |followed| followed.begin(reading.query))?;
            }
        }
        Err(error) => misreadings::unreadable(exchange, View::Card, &error),
    }
    Ok(())
}

/// The best plays of a roll, and the answers to a double.
fn buttons(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let language = exchange.language();
    let query = viewed.report.query;
    if matches!(viewed.view, View::Card | View::Moves) && viewed.advises {
        offered.rows.push(best_plays(language, viewed.report));
    }
    if viewed.view == View::Card && query.subject.doubled && query.position().is_some() {
        let answers = [("key-take", true), ("key-pass", false)];
        let answers = answers.map(|(label, take)| Button::new(t!(language, label), Answer(query, take)));
        let may_beaver = query.subject.rules.doubling == Doubling::Beavers;
        let beaver = may_beaver.then(|| Button::new(t!(language, "key-beaver"), Beaver(query)));
        offered.rows.push(answers.into_iter().chain(beaver).collect());
    }
}

fn best_plays(language: Language, report: &Report) -> Vec<Button> {
    let query = report.query;
    let (Some(position), Some(_)) = (query.position(), query.subject.dice) else { return Vec::new() };
    if report.plays().is_empty() {
        return play_button(language, query, &Play::pass(position)).into_iter().collect();
    }
    report.plays().iter().take(PLAYS).filter_map(|ranked| play_button(language, query, &ranked.play)).collect()
}

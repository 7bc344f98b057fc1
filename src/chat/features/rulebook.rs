//! `/rules`: one rule on each screen, with a move to make.

use language::answers::Answer;
use language::play::{WrittenAction, WrittenTurn};
use language::rulebook::{RuleTopic, RulesRequest};
use language::steering::Steering;
use language::{CommandName, Focus, Query};
use nardy::{Game, HEAD, Move, Play, Points, Who};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Command, Exchange, Feature, Keyboard, Next, Receipt, Topic, rows,
};
use crate::chat::services::first_steps::{self, FirstGame, FirstStep, OpenPath, OpenRule};
use crate::chat::services::{matches, positions};
use crate::quiz::rulebook::RuleScreen;
use crate::render::{Doc, Page, errors, rulebook, t};
use crate::store::{Activity, Milestone, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Learning), ..Command::new(CommandName::Rules) }],
    callbacks: &[CallbackKind::of::<OpenRule>(), CallbackKind::of::<Attempt>(), CallbackKind::of::<FirstGame>()],
    ..Feature::EMPTY
};

impl Callback for OpenRule {
    const NAME: &'static str = "rule";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        match self {
            Self(game, Some(topic)) => open(exchange, game, topic),
            Self(game, None) => {
                contents(exchange, game);
                Ok(())
            }
        }
    }
}

/// Answers the screen about a topic with the option in this place. On the cube's screen, the first option doubles.
#[derive(Serialize, Deserialize)]
struct Attempt(Game, RuleTopic, usize);

impl Callback for Attempt {
    const NAME: &'static str = "rule_move";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(game, topic, place) = self;
        match RuleScreen::about(game, topic) {
            Some(screen) if topic == RuleTopic::Cube => mark_double(exchange, screen, place == 0),
            Some(screen) if place < screen.options.len() => {
                mark_play(exchange, screen, &screen.options[place], Points::default());
            }
            _ => exchange.refuse(t!(exchange.language(), "stale-button")),
        }
        Ok(())
    }
}

impl Callback for FirstGame {
    const NAME: &'static str = "first_game";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        let Self(game) = self;
        // Long nardy has a cube only for somebody who has been asked about it.
        let is_cubeless = game == Game::Long && !first_steps::has_reached(exchange, Milestone::CubeAsked)?;
        let cube = if is_cubeless { " no cube" } else { "" };
        Ok(Next::Command(CommandName::Game, format!("{} beginner{cube}", game.name())))
    }
}

pub fn run(exchange: &mut Exchange, request: RulesRequest) -> Result<()> {
    let knows_game = request.game.is_some() || first_steps::knows_game(exchange)?;
    let first = if knows_game { RuleTopic::Goal } else { RuleTopic::Differences };
    open(exchange, request.game.unwrap_or(exchange.settings.game), request.topic.unwrap_or(first))
}

fn open(exchange: &mut Exchange, game: Game, topic: RuleTopic) -> Result<()> {
    let Some(screen) = RuleScreen::about(game, topic) else { return differences(exchange) };
    first_steps::reach(exchange, Milestone::RuleSeen { game: screen.game, id: screen.id });
    let page = rulebook::page(exchange.style(), screen);
    let mut buttons = [options(exchange, screen), onward(exchange, screen)].concat();
    buttons.extend(matches::resume_button(exchange)?.map(|button| vec![button]));
    let is_busy = exchange.focus.is_some_and(|focus| matches!(focus.activity, Activity::Match | Activity::Drill));
    if is_busy && exchange.pressed().is_none() {
        // A question in the middle of a match or a drill is an aside, and the next typed move still belongs there.
        exchange.show(page, buttons, Some(Receipt::Card(exchange.card(None))));
    } else {
        await_answer(exchange, screen, page, buttons);
    }
    Ok(())
}

/// Tells the two games apart. For somebody who has not said what they play, the choice of one is also that answer.
fn differences(exchange: &mut Exchange) -> Result<()> {
    let language = exchange.language();
    let knows_game = first_steps::knows_game(exchange)?;
    let button = |game: Game| {
        let label = t!(language, "key-rulebook-of", game = game.name());
        if knows_game {
            Button::new(label, OpenRule(game, Some(RuleTopic::Goal)))
        } else {
            Button::new(label, FirstStep::Learn(game))
        }
    };
    let buttons = vec![[Game::Long, Game::Short].map(button).into()];
    exchange.show(t!(language, "rulebook-differences"), buttons, Some(Receipt::Card(exchange.card(None))));
    Ok(())
}

fn contents(exchange: &mut Exchange, game: Game) {
    let language = exchange.language();
    let button =
        |screen: &RuleScreen| Button::new(rulebook::title(language, screen), OpenRule(game, Some(screen.topic)));
    let other = if game == Game::Long { Game::Short } else { Game::Long };
    let other = Button::new(t!(language, "key-rulebook-of", game = other.name()), OpenRule(other, None));
    let has_cube = !exchange.settings.hide_cube;
    let screens = RuleScreen::all_of(game).filter(|screen| has_cube || screen.topic != RuleTopic::Cube);
    let buttons = rows(screens.map(button).chain([other]), 2);
    exchange.show(t!(language, "rulebook-contents", game = game.name()), buttons, None);
}

fn options(exchange: &Exchange, screen: &RuleScreen) -> Keyboard {
    let language = exchange.language();
    let query = rulebook::query(exchange.style(), screen);
    let labels: Vec<_> = if screen.topic == RuleTopic::Cube {
        [true, false].map(|doubles| t!(language, "key-rulebook-double", doubles = doubles)).into()
    } else {
        screen.options.iter().map(|moves| rulebook::option(language, query, moves)).collect()
    };
    let width = if screen.options.iter().all(|moves| moves.len() == 1) { labels.len() } else { 1 };
    let button = |(place, label)| Button::new(label, Attempt(screen.game, screen.topic, place));
    rows(labels.into_iter().enumerate().map(button), width)
}

/// The list of the rules and the next of them or, after the last, a first game and the lessons.
fn onward(exchange: &Exchange, screen: &RuleScreen) -> Keyboard {
    let language = exchange.language();
    let game = screen.game;
    let all = Button::new(t!(language, "key-rulebook-all"), OpenRule(game, None));
    if let Some(next) = screen.next(!exchange.settings.hide_cube) {
        return vec![vec![all, Button::new(t!(language, "key-rulebook-next"), OpenRule(game, Some(next.topic)))]];
    }
    let play = (!exchange.in_group()).then(|| vec![Button::new(t!(language, "key-game"), FirstGame(game))]);
    play.into_iter().chain([vec![all, Button::new(t!(language, "key-lessons"), OpenPath(game))]]).collect()
}

/// Shows a page after which a typed play is an answer to the screen.
fn await_answer(exchange: &mut Exchange, screen: &RuleScreen, page: Page, buttons: Keyboard) {
    let card = exchange.card_of(Activity::Exercise, Some(rulebook::query(exchange.style(), screen)));
    exchange.show(page, buttons, Some(Receipt::Card(card)));
}

pub fn focus(shown: Query) -> Option<Focus> {
    let is_about_cube = RuleScreen::showing(shown)?.topic == RuleTopic::Cube;
    Some(if is_about_cube { Focus::Exercise { asks_cube: true } } else { Focus::PlayExercise(shown) })
}

/// Puts the rule in focus more simply. Returns false if there is none.
pub fn explain(exchange: &mut Exchange) -> bool {
    let Some(screen) = in_focus(exchange) else { return false };
    let text = rulebook::simply(exchange.style(), screen);
    ask_again(exchange, screen, text);
    true
}

/// Answers a word of steering that is about the rules. Returns whether it is one.
pub fn steer(exchange: &mut Exchange, word: Steering) -> Result<bool> {
    match (word, in_focus(exchange)) {
        (Steering::NumberRows, screen) => {
            let game = screen.map_or(exchange.settings.game, |screen| screen.game);
            let is_common = exchange.settings.numbering.is_common(game);
            let text = t!(exchange.language(), "rulebook-number-rows", common = is_common);
            match screen {
                Some(screen) => ask_again(exchange, screen, text),
                None => exchange.say(text),
            }
        }
        (Steering::BackToRules, Some(screen)) => open(exchange, screen.game, screen.topic)?,
        (Steering::BackToRules, None) => resume(exchange)?,
        (_, None) => return Ok(false),
        (Steering::Lost | Steering::Puzzled, Some(_)) => return Ok(explain(exchange)),
        (Steering::GiveUp, Some(screen)) => {
            let page = rulebook::solution(exchange.style(), screen);
            let buttons = onward(exchange, screen);
            await_answer(exchange, screen, page, buttons);
        }
        (Steering::Next | Steering::More, Some(screen)) => go_on(exchange, screen)?,
        (Steering::Back, Some(screen)) => match screen.previous() {
            Some(previous) => open(exchange, previous.game, previous.topic)?,
            None => contents(exchange, screen.game),
        },
    }
    Ok(true)
}

/// Opens the last screen that the person has come to by reading the rules of their game in order.
fn resume(exchange: &mut Exchange) -> Result<()> {
    let mut topic = None;
    for screen in RuleScreen::all_of(exchange.settings.game) {
        if !first_steps::has_reached(exchange, Milestone::RuleSeen { game: screen.game, id: screen.id })? {
            break;
        }
        topic = Some(screen.topic);
    }
    run(exchange, RulesRequest { game: None, topic })
}

fn go_on(exchange: &mut Exchange, screen: &RuleScreen) -> Result<()> {
    match screen.next(!exchange.settings.hide_cube) {
        Some(next) => open(exchange, next.game, next.topic)?,
        None => exchange.show(t!(exchange.language(), "rulebook-end"), onward(exchange, screen), None),
    }
    Ok(())
}

fn in_focus(exchange: &Exchange) -> Option<&'static RuleScreen> {
    let focus = exchange.focus.filter(|focus| focus.activity == Activity::Exercise)?;
    RuleScreen::showing(focus.query?)
}

/// Marks a typed answer to the screen in focus. Returns whether it is one. A play that fits only the person's own game is
/// left to that game.
pub fn mark(exchange: &mut Exchange, answer: &Answer) -> Result<bool> {
    let Some(screen) = in_focus(exchange) else { return Ok(false) };
    let shown = rulebook::query(exchange.style(), screen);
    match answer {
        Answer::Play(written) => {
            let Some(WrittenAction::Play { moves, hits, .. }) = written.on(shown) else { return Ok(false) };
            let followed = positions::followed(exchange)?;
            if !is_legal(written, shown) && followed.is_some_and(|game| is_legal(written, game.query)) {
                return Ok(false);
            }
            mark_play(exchange, screen, &moves, hits);
        }
        Answer::Cube(call) => {
            let Some(doubles) = call.double else { return Ok(false) };
            mark_double(exchange, screen, doubles);
        }
        Answer::Skip => go_on(exchange, screen)?,
        Answer::Figure(figure) => {
            let number = u8::try_from(figure.value).ok().filter(|number| (1..=HEAD).contains(number));
            let Some(number) = number else { return Ok(false) };
            mark_number(exchange, screen, number);
        }
    }
    Ok(true)
}

/// A number is the point where the one checker to move lands or, if no option ends there, the place of a button.
fn mark_number(exchange: &mut Exchange, screen: &RuleScreen, number: u8) {
    if screen.topic == RuleTopic::Cube {
        return mark_double(exchange, screen, number == 1);
    }
    let to = rulebook::query(exchange.style(), screen).point(Who::Mover, number);
    let landing = screen.only_checker().map(|from| vec![Move { from, to }]);
    let offered = landing.as_ref().filter(|moves| screen.options.contains(moves));
    match offered.or(screen.options.get(usize::from(number) - 1)).or(landing.as_ref()) {
        Some(moves) => mark_play(exchange, screen, moves, Points::default()),
        None => {
            let text = t!(exchange.language(), "rulebook-how");
            ask_again(exchange, screen, text);
        }
    }
}

fn is_legal(written: &WrittenTurn, query: Query) -> bool {
    let Some(WrittenAction::Play { dice, moves, hits }) = written.on(query) else { return false };
    query.position().is_some_and(|position| position.find_play(&moves, hits, dice.or(query.subject.dice)).is_ok())
}

/// Any legal play is right, since the screens teach what is allowed and not what is best.
fn mark_play(exchange: &mut Exchange, screen: &RuleScreen, moves: &[Move], hits: Points) {
    let query = rulebook::query(exchange.style(), screen);
    let Some(position) = query.position() else { return };
    match position.find_play(moves, hits, query.subject.dice) {
        Ok((play, _)) => praise(exchange, screen, Some(&play)),
        // The first screen comes before the words in which the other rules are put.
        Err(_) if screen.topic == RuleTopic::Goal => {
            correct(exchange, screen, t!(exchange.language(), "rulebook-goal-wrong"));
        }
        Err(illegal) => correct(exchange, screen, errors::illegal(exchange.language(), query, illegal)),
    }
}

fn mark_double(exchange: &mut Exchange, screen: &RuleScreen, doubles: bool) {
    if doubles {
        praise(exchange, screen, None);
    } else {
        correct(exchange, screen, t!(exchange.language(), "rulebook-no-double"));
    }
}

fn correct(exchange: &mut Exchange, screen: &RuleScreen, reason: Doc) {
    let text = t!(exchange.language(), "rulebook-wrong", reason = reason);
    ask_again(exchange, screen, text);
}

/// Says something about a screen, with its buttons once more.
fn ask_again(exchange: &mut Exchange, screen: &RuleScreen, text: Doc) {
    let buttons = [options(exchange, screen), onward(exchange, screen)].concat();
    await_answer(exchange, screen, text.into(), buttons);
}

fn praise(exchange: &mut Exchange, screen: &RuleScreen, play: Option<&Play>) {
    if screen.topic == RuleTopic::Winning {
        first_steps::reach(exchange, Milestone::RulesRead(screen.game));
    }
    let page = rulebook::solved(exchange.style(), screen, play);
    let is_last = screen.next(!exchange.settings.hide_cube).is_none();
    let ending = if is_last { t!(exchange.language(), "rulebook-end") } else { Doc::default() };
    let page = Page { text: Doc::paragraphs([page.text, ending]), ..page };
    // The screen keeps the focus, so that a typed «дальше» leads on from it.
    let buttons = onward(exchange, screen);
    await_answer(exchange, screen, page, buttons);
}

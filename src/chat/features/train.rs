//! `/train`: question after question, in private.

use jiff::SignedDuration;
use nardy::Game;
use serde::{Deserialize, Serialize};

use super::reminder;
use crate::chat::reply::rows;
use crate::chat::words::{folded, is_off};
use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Keys, Menu, Receipt, Topic};
use crate::coach::counting::Technique;
use crate::quiz::{Focus, Kind, Mark, Question, Trainee, Wish, own};
use crate::render::{self, Html, Language, Page, t, training};
use crate::store::{Attempt, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &["трениров*", "потренир*", "тренир*", "поупражн*", "упражнени*", "practice"],
        menu: Menu::Private,
        help: Some(Topic::Learning),
        ..Command::new("train", run)
    }],
    buttons: &[ButtonKind::of::<Drill>()],
    awaits: Some(answer),
    ..Feature::EMPTY
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drill {
    Next,
    Stop,
    Menu,
    Kind(Option<Kind>),
    Technique(Technique),
    Game(Game),
    /// The option's place from 1, and the low bits of the question's fingerprint.
    Answer(u8, u32),
    /// Leaves the choice to the bot, which brings back the person's own mistakes first.
    Mistakes,
}

impl Button for Drill {
    const NAME: &'static str = "drill";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        press(exchange, self)
    }
}

/// After this long the person was away, and the time says nothing of their speed.
const AWAY: SignedDuration = SignedDuration::from_mins(5);

const SKIPPING: [&str; 7] = ["не знаю", "хз", "пропустить", "пропусти", "дальше", "skip", "next"];

fn trainee(exchange: &Exchange) -> Result<Trainee> {
    exchange.read(|db| db.trainee(exchange.event.person))
}

fn save(exchange: &mut Exchange, trainee: Trainee) {
    let person = exchange.event.person;
    exchange.change(move |db| db.save_trainee(person, &trainee));
}

/// The choices of what to train, each with its label and its name in English.
fn choices(language: Language) -> Vec<(Html, &'static str, Drill)> {
    let any = (t!(language, "train-any"), "auto", Drill::Kind(None));
    let kinds = Kind::ALL.map(|kind| (render::quiz::kind_name(language, kind), kind.name(), Drill::Kind(Some(kind))));
    let techniques =
        Technique::TAUGHT.map(|one| (t!(language, "technique", name = one.name()), one.name(), Drill::Technique(one)));
    let games =
        Game::BOTH.map(|game| (t!(language, "daily-games", games = game.name()), game.name(), Drill::Game(game)));
    [any].into_iter().chain(kinds).chain(techniques).chain(games).collect()
}

fn focused(focus: Focus, choice: Drill) -> Focus {
    match choice {
        Drill::Kind(kind) => Focus { kind, technique: None, ..focus },
        Drill::Technique(technique) => Focus { kind: None, technique: Some(technique), ..focus },
        Drill::Game(game) => Focus { game: Some(game), ..focus },
        _ => focus,
    }
}

/// `text` may name a kind, a technique and a game, or stop the training.
fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    if !exchange.insists_on_private() {
        return Ok(());
    }
    if is_off(text) {
        return press(exchange, Drill::Stop);
    }
    let (mut trainee, mut rest) = (trainee(exchange)?, folded(text));
    let mut names: Vec<_> = choices(exchange.language())
        .into_iter()
        .flat_map(|(label, name, choice)| [(folded(&label.plain()), choice), (name.to_owned(), choice)])
        .chain([("знакомые блоки".to_owned(), Drill::Technique(Technique::Block))])
        .collect();
    names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    for (name, choice) in names {
        if rest.contains(&name) {
            (rest, trainee.focus) = (rest.replace(&name, ""), focused(trainee.focus, choice));
        }
    }
    let wished = Wish::read(text).filter(|wish| wish.rest.is_empty()).and_then(|wish| wish.kinds.first().copied());
    let is_unread = rest.contains(char::is_alphanumeric);
    if let Some(kind) = wished.filter(|_| is_unread) {
        trainee.focus = focused(trainee.focus, Drill::Kind(Some(kind)));
    }
    if is_unread && wished.is_none() {
        menu(exchange, trainee.focus);
    } else {
        trainee.round.clear();
        ask(exchange, trainee, t!(exchange.language(), "train-begins"), false);
    }
    Ok(())
}

fn press(exchange: &mut Exchange, drill: Drill) -> Result<()> {
    if !exchange.insists_on_private() {
        return Ok(());
    }
    let (language, mut trainee) = (exchange.language(), trainee(exchange)?);
    match drill {
        Drill::Next => ask(exchange, trainee, Html::default(), false),
        Drill::Mistakes => rework(exchange, &[])?,
        Drill::Menu => menu(exchange, trainee.focus),
        Drill::Stop => {
            let round = std::mem::take(&mut trainee.round);
            trainee.open = None;
            save(exchange, trainee);
            exchange.say(Html::paragraphs([training::summary(language, &round), t!(language, "train-stopped")]));
        }
        Drill::Answer(place, board)
            if trainee.open.as_ref().is_some_and(|(open, _)| open.fingerprint() as u32 == board) =>
        {
            mark(exchange, trainee, place.into())?;
        }
        Drill::Answer(..) => exchange.refuse(t!(language, "stale-button")),
        Drill::Kind(_) | Drill::Technique(_) | Drill::Game(_) => {
            trainee.focus = focused(trainee.focus, drill);
            exchange.in_place();
            menu(exchange, trainee.focus);
            save(exchange, trainee);
        }
    }
    Ok(())
}

/// Trains the person's own mistakes, with these due now among them.
pub fn rework(exchange: &mut Exchange, questions: &[Question]) -> Result<()> {
    let mut trainee = trainee(exchange)?;
    trainee.focus = Focus::default();
    trainee.bring_back(questions, exchange.now);
    ask(exchange, trainee, Html::default(), false);
    Ok(())
}

fn menu(exchange: &mut Exchange, focus: Focus) {
    let language = exchange.language();
    let shown = Focus { game: focus.game.or(Some(exchange.settings.game)), ..focus };
    let choices = choices(language)
        .into_iter()
        .map(|(label, _, choice)| Key::choice(label, focused(shown, choice) == shown, choice));
    let begin = vec![Key::new(t!(language, "key-begin"), Drill::Next)];
    exchange.show(
        Html::lines([t!(language, "train-menu"), t!(language, "quiz-kinds-explained")]),
        [rows(choices, 2), vec![begin]].concat(),
        None,
    );
}

fn ask(exchange: &mut Exchange, mut trainee: Trainee, lead: Html, after_a_miss: bool) {
    let (language, person, store) = (exchange.language(), exchange.event.person, &exchange.bot.store);
    let last = trainee.open.take().map(|(question, _)| question);
    last.iter().for_each(|question| trainee.put_off(question, exchange.now));
    let last = last.as_ref().map(Question::fingerprint);
    let is_new = |question: &Question| {
        Some(question.fingerprint()) != last
            && !store.read(|db| db.was_trained(person, question.fingerprint())).unwrap_or(false)
    };
    let (question, again) =
        trainee.next(exchange.settings.game, exchange.settings.rules(), exchange.now, &mut exchange.random, is_new);
    let option = |(&value, place)| {
        Key::new(render::quiz::option(language, &question, value), Drill::Answer(place, question.fingerprint() as u32))
    };
    let options = question.options.iter().filter(|_| question.kind.is_choice());
    let mut keys = rows(options.zip(1..).map(option), if question.kind == Kind::Play { 1 } else { 2 });
    let controls = [("key-skip", Drill::Next), ("key-focus", Drill::Menu), ("key-stop", Drill::Stop)];
    keys.push(controls.map(|(key, drill)| Key::new(t!(language, key), drill)).into());
    let template = if question.made.is_some() { "train-own-question" } else { "train-question" };
    let prompt = t!(language, template, prompt = render::quiz::prompt(language, &question), again = again);
    let how = t!(language, "train-how", kind = question.kind.name());
    let progress = t!(language, "train-progress", number = trainee.round.len() + 1, length = Trainee::ROUND);
    let text = Html::paragraphs([lead, Html::lines([prompt, render::quiz::terms(language, &question), how, progress])]);
    let card = exchange.quiz_card(question.query);
    exchange.show(
        Page { text, picture: render::quiz::board(exchange.style(), &question).picture() },
        keys,
        Some(Receipt::Drill(card)),
    );
    (trainee.open, trainee.is_rereading) = (Some((question, exchange.now)), after_a_miss);
    save(exchange, trainee);
}

/// Takes a text as the answer to the open question, if there is one and the text is an answer.
fn answer(exchange: &mut Exchange, text: &str) -> Result<bool> {
    let trainee = if exchange.in_group() { Trainee::default() } else { trainee(exchange)? };
    let Some((question, _)) = &trainee.open else { return Ok(false) };
    if is_off(text) {
        return press(exchange, Drill::Stop).map(|()| true);
    }
    if SKIPPING.contains(&folded(text).as_str()) {
        return press(exchange, Drill::Next).map(|()| true);
    }
    let typed =
        if question.kind == Kind::Play { own::typed_play(question, text) } else { typed_answer(question.kind, text) };
    let Some(typed) = typed else { return Ok(false) };
    // An edited answer is not a second try.
    if !exchange.event.message().is_some_and(|message| message.edited) {
        mark(exchange, trainee, typed)?;
    }
    Ok(true)
}

/// A number, with any sign and unit; for a choice, the option's place or a word for it.
fn typed_answer(kind: Kind, text: &str) -> Option<i32> {
    let text = folded(text).replace(['−', '–', '—'], "-");
    if kind.is_choice() {
        let yes = ["1", "да", "yes", "дабл", "удваивать", "тейк", "принимать", "бежать", "double", "take", "run"];
        let no = [
            "2",
            "нет",
            "no",
            "без дабла",
            "не удваивать",
            "пас",
            "не брать",
            "держать",
            "держать контакт",
            "no double",
            "pass",
            "hold",
        ];
        return [&yes[..], &no].iter().position(|words| words.contains(&text.as_str())).map(|place| place as i32 + 1);
    }
    let units = ["%", "пипов", "пипа", "пип", "pips"];
    let number = units.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(&text).trim();
    let (sign, digits) = number.strip_prefix('-').map_or((1, number.trim_start_matches('+')), |digits| (-1, digits));
    digits.trim().parse::<u16>().ok().map(|number| sign * i32::from(number))
}

/// Says how to answer, if a question is open. Returns whether one is.
pub fn remind(exchange: &mut Exchange) -> Result<bool> {
    let open = if exchange.in_group() { None } else { trainee(exchange)?.open };
    let Some((question, _)) = open else { return Ok(false) };
    let language = exchange.language();
    exchange.say(t!(language, "train-reminder", how = t!(language, "train-how", kind = question.kind.name())));
    Ok(true)
}

fn mark(exchange: &mut Exchange, mut trainee: Trainee, typed: i32) -> Result<()> {
    let (language, now, person) = (exchange.language(), exchange.now, exchange.event.person);
    let Some((question, shown)) = trainee.open.clone() else { return Ok(()) };
    let (right, level) = (question.accepts(typed), trainee.level);
    let took = Some(now.duration_since(shown))
        .filter(|took| (SignedDuration::ZERO..AWAY).contains(took) && !trainee.is_rereading);
    let day = reminder::today(exchange)?;
    let attempt = Attempt { at: now, day, kind: question.kind, fingerprint: question.fingerprint(), right, took };
    exchange.change(move |db| db.save_attempt(person, attempt));
    trainee.record(&question, right, now);
    trainee.round.push(Mark { kind: question.kind, right, took });
    let answer = render::quiz::option(language, &question, question.answer);
    let mut lead = Vec::new();
    if right {
        let time = took.map(|took| t!(language, "train-time", seconds = language.decimal(took.as_secs_f64(), 1)));
        lead.push(Html::joined([t!(language, "train-right", answer = answer), time.unwrap_or_default()], " "));
    } else {
        let page = render::quiz::explanation(exchange.style(), &question, question.option_at(typed));
        let text = Html::paragraphs([t!(language, "train-wrong", answer = answer), page.text]);
        let card = exchange.quiz_card(question.query);
        exchange.show(Page { text, ..page }, Keys::new(), Some(Receipt::Card(card)));
    }
    lead.extend((trainee.level != level).then(|| {
        t!(
            language,
            "train-level",
            up = trainee.level > level,
            level = render::quiz::level_name(language, trainee.level)
        )
    }));
    if trainee.round.len() >= Trainee::ROUND {
        return end_round(exchange, trainee, Html::lines(lead));
    }
    ask(exchange, trainee, Html::lines(lead), !right);
    Ok(())
}

fn end_round(exchange: &mut Exchange, mut trainee: Trainee, lead: Html) -> Result<()> {
    let language = exchange.language();
    let today = reminder::today(exchange)?;
    let streak = exchange.read(|db| db.streak(exchange.event.person, today))?;
    // The last answer, which is not stored yet, may be the day's first.
    let days = streak.days + usize::from(!streak.has_today);
    let summary = Html::lines([training::summary(language, &trainee.round), training::streak(language, days)]);
    let onward = [("key-another-round", Drill::Next), ("key-focus", Drill::Menu)];
    let mut keys = vec![onward.map(|(key, drill)| Key::new(t!(language, key), drill)).into()];
    keys.extend((!reminder::is_set(exchange)?).then(|| vec![reminder::key(language, true)]));
    exchange.show(Html::paragraphs([lead, summary]), keys, None);
    trainee.round.clear();
    trainee.open = None;
    save(exchange, trainee);
    Ok(())
}

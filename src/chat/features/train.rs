//! `/train`: question after question, in private.

use jiff::SignedDuration;
use language::CommandName;
use language::answers::DrillInput;
use language::steering::Steering;
use language::training::{TrainChoice, TrainRequest};
use nardy::Game;

use crate::chat::core::{
    Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Keyboard, Receipt, Topic, focus, rows,
};
use crate::chat::services::analyse::Secrets;
use crate::chat::services::drills::{self, Drill};
use crate::chat::services::links;
use crate::coach::counting::Technique;
use crate::quiz::{Kind, Mark, Question, Trainee, TrainingFilter, own};
use crate::render::{self, Doc, Language, Page, t, training};
use crate::store::{Activity, Attempt, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        help: Some(Topic::Learning),
        access: Access::PrivateChat,
        ..Command::new(CommandName::Train)
    }],
    callbacks: &[CallbackKind::of::<Drill>()],
    ..Feature::EMPTY
};

impl Callback for Drill {
    const NAME: &'static str = "drill";
    const ACCESS: Access = Access::PrivateChat;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        press(exchange, self)
    }
}

/// After this long the person was away, and the time says nothing of their speed.
const AWAY: SignedDuration = SignedDuration::from_mins(5);

/// The choices of what to train, each with its label.
fn choices(language: Language) -> Vec<(Doc, Drill)> {
    let any = (t!(language, "train-any"), Drill::Kind(None));
    let kinds = Kind::ALL.map(|kind| (render::quiz::kind_name(language, kind), Drill::Kind(Some(kind))));
    let techniques = Technique::TAUGHT.map(|one| (t!(language, "technique", name = one.name()), Drill::Technique(one)));
    let games = Game::BOTH.map(|game| (t!(language, "daily-games", games = game.name()), Drill::Game(game)));
    [any].into_iter().chain(kinds).chain(techniques).chain(games).collect()
}

impl From<TrainChoice> for Drill {
    fn from(choice: TrainChoice) -> Self {
        match choice {
            TrainChoice::Kind(kind) => Self::Kind(kind),
            TrainChoice::Technique(technique) => Self::Technique(technique),
            TrainChoice::Game(game) => Self::Game(game),
        }
    }
}

fn focused(focus: TrainingFilter, choice: Drill) -> TrainingFilter {
    match choice {
        Drill::Kind(kind) => TrainingFilter { kind, technique: None, ..focus },
        Drill::Technique(technique) => TrainingFilter { kind: None, technique: Some(technique), ..focus },
        Drill::Game(game) => TrainingFilter { game: Some(game), ..focus },
        _ => focus,
    }
}

pub fn run(exchange: &mut Exchange, request: TrainRequest) -> Result<()> {
    let mut trainee = drills::trainee(exchange)?;
    let chosen = |choices: Vec<TrainChoice>| choices.into_iter().map(Drill::from).fold(trainee.focus, focused);
    match request {
        TrainRequest::Stop => press(exchange, Drill::Stop)?,
        TrainRequest::Menu(choices) => menu(exchange, chosen(choices)),
        TrainRequest::Start(choices) => {
            trainee.focus = chosen(choices);
            trainee.round.clear();
            drills::ask(exchange, trainee, t!(exchange.language(), "train-begins"), false)?;
        }
    }
    Ok(())
}

fn press(exchange: &mut Exchange, drill: Drill) -> Result<()> {
    let (language, mut trainee) = (exchange.language(), drills::trainee(exchange)?);
    match drill {
        Drill::Next => drills::ask(exchange, trainee, Doc::default(), false)?,
        Drill::Mistakes => drills::rework(exchange, &[])?,
        Drill::Menu => menu(exchange, trainee.focus),
        Drill::Stop => {
            let round = std::mem::take(&mut trainee.round);
            trainee.open = None;
            drills::save(exchange, trainee);
            exchange.say(Doc::paragraphs([training::summary(language, &round), t!(language, "train-stopped")]));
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
            drills::save(exchange, trainee);
        }
    }
    Ok(())
}

fn menu(exchange: &mut Exchange, focus: TrainingFilter) {
    let language = exchange.language();
    let shown = TrainingFilter { game: focus.game.or(Some(exchange.settings.game)), ..focus };
    let rules = exchange.settings.rules();
    let choices = choices(language)
        .into_iter()
        .filter(|(_, choice)| !matches!(choice, Drill::Kind(Some(kind)) if !kind.is_asked_under(rules)))
        .map(|(label, choice)| Button::choice(label, focused(shown, choice) == shown, choice));
    let begin = vec![Button::new(t!(language, "key-begin"), Drill::Next)];
    exchange.show(
        Doc::lines([t!(language, "train-menu"), t!(language, "quiz-kinds-explained")]),
        [rows(choices, 2), vec![begin]].concat(),
        None,
    );
}

/// The open question, if it is in focus.
pub fn focus(exchange: &Exchange) -> Result<Option<language::Focus>> {
    let Some((Question { kind, query, options, .. }, _)) = drills::trainee(exchange)?.open else { return Ok(None) };
    let is_in_focus = focus::is_on(exchange, Activity::Drill, Some(query));
    Ok(is_in_focus.then_some(language::Focus::Drill { kind, query, options: options.len() }))
}

/// Takes what is said about the open question. Returns false for a play that is not legal in it.
pub fn take(exchange: &mut Exchange, input: DrillInput) -> Result<bool> {
    let language = exchange.language();
    let trainee = drills::trainee(exchange)?;
    let Some((question, _)) = &trainee.open else { return Ok(false) };
    let typed = match input {
        DrillInput::Stop => return press(exchange, Drill::Stop).map(|()| true),
        DrillInput::Skip => return press(exchange, Drill::Next).map(|()| true),
        DrillInput::NoAnswer => {
            let how = t!(language, "train-how", kind = question.kind.name());
            exchange.refuse(t!(language, "train-reminder", how = how));
            return Ok(true);
        }
        DrillInput::Answer(number) => Some(number),
        DrillInput::Cube(call) => question.place_of(call),
        DrillInput::Play(written) => own::typed_play(question, &written),
    };
    let Some(typed) = typed else { return Ok(false) };
    mark(exchange, trainee, typed)?;
    Ok(true)
}

/// Explains the question in focus to somebody who has not understood it. Returns whether it did.
pub fn steer(exchange: &mut Exchange, word: Steering) -> Result<bool> {
    let language = exchange.language();
    let (Steering::Lost, Some(language::Focus::Drill { kind, .. })) = (word, focus(exchange)?) else {
        return Ok(false);
    };
    let reminder = t!(language, "train-reminder", how = t!(language, "train-how", kind = kind.name()));
    exchange.say(Doc::paragraphs([training::pips_defined(language, kind), reminder]));
    Ok(true)
}

/// Ends the training, if a question is open. Returns whether one is.
pub fn stop_if_open(exchange: &mut Exchange) -> Result<bool> {
    if drills::trainee(exchange)?.open.is_none() {
        return Ok(false);
    }
    press(exchange, Drill::Stop).map(|()| true)
}

fn mark(exchange: &mut Exchange, mut trainee: Trainee, typed: i32) -> Result<()> {
    let (language, now, person) = (exchange.language(), exchange.now, exchange.event.person);
    let Some((question, shown)) = trainee.open.clone() else { return Ok(()) };
    if Secrets::of_clubs(exchange)?.cover(question.query) {
        exchange.refuse(t!(language, "quiz-is-open"));
        return Ok(());
    }
    let (right, level) = (question.accepts(typed), trainee.level);
    let took = Some(now.duration_since(shown))
        .filter(|took| (SignedDuration::ZERO..AWAY).contains(took) && !trainee.is_rereading);
    let day = drills::today(exchange)?;
    let attempt = Attempt { at: now, day, kind: question.kind, fingerprint: question.fingerprint(), right, took };
    exchange.change(move |db| db.save_attempt(person, attempt));
    trainee.record(&question, right, now);
    trainee.round.push(Mark { kind: question.kind, right, took });
    let answer = render::quiz::option(language, &question, question.answer);
    let mut lead = Vec::new();
    if right {
        let time = took.map(|took| t!(language, "train-time", seconds = language.decimal(took.as_secs_f64(), 1)));
        lead.push(Doc::joined([t!(language, "train-right", answer = answer), time.unwrap_or_default()], " "));
    } else {
        let page = render::quiz::explanation(exchange.style(), &question, question.option_at(typed));
        let text = Doc::paragraphs([t!(language, "train-wrong", answer = answer), page.text]);
        let card = exchange.quiz_card(question.query);
        exchange.show(Page { text, ..page }, Keyboard::new(), Some(Receipt::Card(card)));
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
        return end_round(exchange, trainee, Doc::lines(lead));
    }
    drills::ask(exchange, trainee, Doc::lines(lead), !right)
}

fn end_round(exchange: &mut Exchange, mut trainee: Trainee, lead: Doc) -> Result<()> {
    let language = exchange.language();
    let today = drills::today(exchange)?;
    let streak = exchange.read(|db| db.streak(exchange.event.person, today))?;
    // The last answer, which is not stored yet, may be the day's first.
    let days = streak.days + usize::from(!streak.has_today);
    let summary = Doc::lines([training::summary(language, &trainee.round), training::streak(language, days)]);
    let onward = [("key-another-round", Drill::Next), ("key-focus", Drill::Menu)];
    let mut buttons = vec![onward.map(|(label, drill)| Button::new(t!(language, label), drill)).into()];
    buttons.extend((!drills::has_reminder(exchange)?).then(|| vec![links::remind(language, true)]));
    exchange.show(Doc::paragraphs([lead, summary]), buttons, None);
    trainee.round.clear();
    trainee.open = None;
    drills::save(exchange, trainee);
    Ok(())
}

#[cfg(test)]
mod tests {
    use language::{Context, Intent};

    use super::*;

    #[test]
    fn the_label_of_every_choice_can_be_typed() {
        for (label, choice) in Language::BOTH.into_iter().flat_map(choices) {
            let intent = CommandName::Train.intent(&label.plain(), &Context::default());
            let Intent::Train(TrainRequest::Start(read)) = intent else { panic!("{label:?} is read as {intent:?}") };
            assert_eq!(read.into_iter().map(Drill::from).collect::<Vec<_>>(), [choice], "{label:?}");
        }
    }
}

//! All that the bot can be asked: the intents, the commands, and which intent each command's text becomes.

use nardy::{Play, Point};
use serde::Deserialize;

use super::answers::{Answer, DrillInput, FirstAnswer};
use super::attachment::Caption;
use super::game::{ChallengeCode, DuelRequest, MatchInput, MatchRequest};
use super::glossary::GlossaryRequest;
use super::odds::OddsQuestion;
use super::play::{self, WrittenTurn};
use super::queue::QueueRequest;
use super::quiz::{Period, QuizRequest};
use super::requests::score;
use super::results::{RatingRequest, ResultRequest, StrikeRequest};
use super::review::{ReviewInput, ReviewRequest};
use super::rulebook::RulesRequest;
use super::schedule::ScheduleRequest;
use super::settings::{self, ChatSetting};
use super::show::{self, Page, Target};
use super::steering::Steering;
use super::training::{self, TrainRequest};
use super::vocabulary::{fits, vocabulary};
use super::why::WhyQuestion;
use super::{Context, Courtesy, Error, Numbering, Query, Reading, parse};

/// What a message asks for, with all its arguments. Each comment gives a clean text that has that intent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// `92 100`: a position of its own.
    Position(Reading),
    /// `куб 2 мой`: the last position with something changed.
    Change(Reading),
    /// `дабл?`: something to answer that leaves the last position as it is.
    Question(Reading),
    /// `/cube`, `/pips 92 100`
    Show(Page, Target),
    /// `/why 24/13 или 13/2`
    Why(WhyQuestion),
    /// `почему нельзя на 13?`: whether the rules let a checker go to the point with this number.
    Landing(Point),
    /// `/shots 8`
    Odds(OddsQuestion),
    /// `/score 2-away 4-away`: a position at the score that is asked about, if the message gives one.
    Score(Option<Query>),
    /// A picture or a file is to be read, with these words.
    Attachment(Caption),
    /// `/fix`
    Fix,
    /// `/editor`
    Editor,
    /// `/app`
    App,

    /// `/play 24/13`: turns of the followed game, each with the number of its line.
    Turns(Vec<(usize, WrittenTurn)>),
    /// A text that may be a play or one of the `others`. With no `play`, it looks like one and is not legal.
    PlayOr {
        written: WrittenTurn,
        play: Option<(Query, Play)>,
        others: Vec<Query>,
    },
    /// `/undo`. With other words beside it, the request may be for something else.
    Undo {
        is_certain: bool,
    },
    /// `/new длинные`
    NewGame(Result<Reading, Error>),
    /// `/game длинные до 5`
    Match(MatchRequest),
    /// `/duel длинные до 5`
    Duel(DuelRequest),
    /// `/matches`
    Matches,
    /// `/review`
    Review(ReviewRequest),
    /// `/mistakes`
    Mistakes,
    /// `/rework`
    Rework,

    /// `/quiz 5 куб`
    Quiz(QuizRequest),
    /// `/train пипы`
    Train(TrainRequest),
    /// `стоп` in private: ends a quiz or a training, if one is open.
    Stop,
    /// `/learn 3`: a lesson by its number from 1, or else the list.
    Lesson(Option<usize>),
    /// `/rules длинные голова`
    Rules(RulesRequest),
    /// `/glossary блот`
    Glossary(GlossaryRequest),
    /// `/stats`
    Stats,
    /// `/remind 19:00`
    Remind(ScheduleRequest),
    /// `/daily выкл`
    Daily(ScheduleRequest),
    /// `/club по будням 19:00`
    Club(ScheduleRequest),
    /// `/queue убери 3`
    Queue(QueueRequest),
    /// `/top месяц`
    Top(Period),
    /// `/export`
    Export,
    /// `/result 7:4`
    Result(ResultRequest),
    /// `/result убери 12`
    Strike(StrikeRequest),
    /// `/rating длинные`
    Rating(RatingRequest),
    /// `/vote старт зары 43`
    Vote(Target),

    /// `/settings длинные`: the changes to make before the settings are shown.
    Settings(Vec<ChatSetting>),
    /// `с ничьей`, with no position: the opening under the house rules that are named.
    HouseRules(Query),
    /// A wish to have the points numbered in another way.
    ChooseNumbering,
    /// `/start`
    Start,
    /// `длинные`, `без куба`: a typed answer to a question of `/start`.
    FirstAnswer(FirstAnswer),
    /// `/help`
    Help,
    /// `/forget`
    Forget,
    /// `спасибо`
    Courtesy(Courtesy),

    /// `бросок`, `24/13`: words or a turn for the match against the bot.
    InMatch(MatchInput),
    /// `155`, `дальше`
    InDrill(DrillInput),
    /// `155`, `дабл, тейк`, `24/13`
    InExercise(Answer),
    /// `дальше`, `не я`
    InReview(ReviewInput),
    /// `да`, `нет`, `65`: whether the last roll has drawn the game.
    LastRoll {
        draws: bool,
    },

    /// `назад`, `не понял`: a word about the page in sight.
    Steer(Steering),
    /// The label of the button that has this place in [`Context::labels`].
    Press(usize),

    /// A question back, with a button for each of up to three clean texts, the likeliest first.
    Choose(Vec<String>),
    /// The message mentions a command and does not plainly ask for it.
    Perhaps(CommandName),
    /// `не хочу играть`: the message says not to do something. The clean text of that request is given if it has one.
    Denied(Option<String>),
    /// A message that is not understood, with the nearest positions that would have been.
    Unclear {
        error: Error,
        nearest: Vec<Query>,
    },
    UnknownCommand,
    /// A link to the bot whose position is damaged.
    BrokenLink,
}

macro_rules! command_names {
    ($($variant:ident = $name:literal),* $(,)?) => {
        /// A slash command. `data/commands.txt` has the plain phrases that do the same.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
        pub enum CommandName {
            $(#[serde(rename = $name)] $variant),*
        }

        impl CommandName {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// What follows the slash.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }
        }
    };
}

command_names! {
    Pips = "pips", Cube = "cube", Count = "count", Move = "move", Block = "block", Board = "board", Share = "share",
    Why = "why", Shots = "shots", Score = "score", Fix = "fix", Editor = "editor", App = "app",
    Game = "game", Play = "play", Undo = "undo", New = "new",
    Rules = "rules",
    Duel = "duel", Matches = "matches",
    Review = "review", Mistakes = "mistakes", Rework = "rework",
    Train = "train", Quiz = "quiz", Stop = "stop", Learn = "learn", Glossary = "glossary", Stats = "stats",
    Remind = "remind", Unremind = "unremind", Daily = "daily", Club = "club", Queue = "queue", Top = "top",
    Result = "result", Strike = "strike", Rating = "rating", Ranking = "ranking", Vote = "vote",
    Export = "export", Settings = "settings", Help = "help", Intro = "intro", About = "about", Start = "start", Forget = "forget",
}

vocabulary!(PHRASES: CommandName = "commands.txt");

impl CommandName {
    /// The command that has this name, or this word among its phrases, as in `/пипы`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let by_phrase = || Self::phrases().find(|(_, phrase)| fits(&name, phrase)).map(|(command, _)| command);
        Self::ALL.iter().copied().find(|command| command.as_str() == name).or_else(by_phrase)
    }

    /// The slash command with these arguments, of which there may be none.
    pub(crate) fn text_with(self, arguments: &str) -> String {
        format!("/{} {arguments}", self.as_str()).trim_end().to_owned()
    }

    pub(crate) fn phrases() -> impl Iterator<Item = (Self, &'static str)> {
        PHRASES.entries()
    }

    /// The command starts and moves nothing, so an edit may redo it, and its phrase alone is a request in a group.
    pub fn only_shows(self) -> bool {
        use CommandName::*;
        matches!(
            self,
            Pips | Cube | Count | Move | Block | Board | Share | Why | Shots | Score | Fix | Glossary | Rules
        )
    }

    /// The command does its work only in a group.
    pub fn needs_group(self) -> bool {
        matches!(self, Self::Result | Self::Strike | Self::Vote)
    }

    /// The command starts or changes something even with no arguments, so a mere mention must not set it off.
    pub(crate) fn acts_at_once(self) -> bool {
        use CommandName::*;
        matches!(self, Game | Duel | New | Undo | Rework | Train | Quiz | Unremind | Vote)
    }

    /// The intent of this command with `text` after its name.
    pub fn intent(self, text: &str, context: &Context) -> Intent {
        let page = |page| Intent::Show(page, show::target(page, text, context));
        match self {
            Self::Pips => page(Page::Pips),
            Self::Cube => page(Page::Cube),
            Self::Count => show::count(text, context),
            Self::Move => page(Page::Moves),
            Self::Block => page(Page::Block),
            Self::Board => page(Page::Board),
            Self::Share => page(Page::Share),
            Self::Why => Intent::Why(WhyQuestion::read(text, context)),
            Self::Shots => Intent::Odds(OddsQuestion::after_command(text, context)),
            Self::Score => Intent::Score(score::after_command(text, context)),
            Self::Fix => Intent::Fix,
            Self::Editor => Intent::Editor,
            Self::App => Intent::App,
            Self::Game => Intent::Match(MatchRequest::read(text)),
            Self::Duel => Intent::Duel(DuelRequest::read(text)),
            Self::Matches => Intent::Matches,
            Self::Play => Intent::Turns(play::written_turns(text)),
            Self::Undo => Intent::Undo { is_certain: text.is_empty() },
            Self::New => Intent::NewGame(parse(&format!("start {text}"), context.defaults)),
            Self::Review => ReviewRequest::intent(text, context),
            Self::Mistakes => Intent::Mistakes,
            Self::Rework => Intent::Rework,
            Self::Train => Intent::Train(TrainRequest::read(text)),
            Self::Quiz => Intent::Quiz(QuizRequest::read(text, context.defaults)),
            Self::Stop => Intent::Quiz(QuizRequest::Stop),
            Self::Learn => Intent::Lesson(training::lesson(text)),
            Self::Rules => RulesRequest::intent(text, context),
            Self::Glossary => Intent::Glossary(GlossaryRequest::read(text)),
            Self::Stats => Intent::Stats,
            Self::Remind => Intent::Remind(ScheduleRequest::read(text)),
            Self::Unremind => Intent::Remind(ScheduleRequest::Switch(false)),
            Self::Daily => Intent::Daily(ScheduleRequest::read(text)),
            Self::Club => Intent::Club(ScheduleRequest::read(text)),
            Self::Queue => Intent::Queue(QueueRequest::read(text, context)),
            Self::Top => Intent::Top(Period::read(text)),
            Self::Export => Intent::Export,
            Self::Result => ResultRequest::intent(text),
            Self::Strike => Intent::Strike(StrikeRequest::read(text)),
            Self::Rating => Intent::Rating(RatingRequest::read(text)),
            Self::Ranking => RatingRequest::or_league(text, context.audience),
            Self::Vote => Intent::Vote(show::target(Page::Moves, text, context)),
            Self::Settings => Intent::Settings(settings::changes(text)),
            Self::Help => Intent::Help,
            Self::Intro => Intent::Start,
            Self::About => Intent::Courtesy(Courtesy::WhoAreYou),
            Self::Start => link(text, context),
            Self::Forget => Intent::Forget,
        }
    }
}

impl Intent {
    /// The command whose rules on rights and on edits hold for this intent.
    pub fn command(&self) -> Option<CommandName> {
        Some(match self {
            Self::Show(page, _) => page.command()?,
            Self::Why(_) => CommandName::Why,
            Self::Odds(_) => CommandName::Shots,
            Self::Score(_) => CommandName::Score,
            Self::Fix => CommandName::Fix,
            Self::Editor => CommandName::Editor,
            Self::App => CommandName::App,
            Self::Turns(_) => CommandName::Play,
            Self::Undo { .. } => CommandName::Undo,
            Self::NewGame(_) => CommandName::New,
            Self::Match(_) => CommandName::Game,
            Self::Duel(_) => CommandName::Duel,
            Self::Matches => CommandName::Matches,
            Self::Review(_) => CommandName::Review,
            Self::Mistakes => CommandName::Mistakes,
            Self::Rework => CommandName::Rework,
            Self::Quiz(_) => CommandName::Quiz,
            Self::Train(_) => CommandName::Train,
            Self::Lesson(_) => CommandName::Learn,
            Self::Rules(_) => CommandName::Rules,
            Self::Glossary(_) => CommandName::Glossary,
            Self::Stats => CommandName::Stats,
            Self::Remind(_) => CommandName::Remind,
            Self::Daily(_) => CommandName::Daily,
            Self::Club(_) => CommandName::Club,
            Self::Queue(_) => CommandName::Queue,
            Self::Top(_) => CommandName::Top,
            Self::Export => CommandName::Export,
            Self::Result(_) => CommandName::Result,
            Self::Strike(_) => CommandName::Strike,
            Self::Rating(_) => CommandName::Rating,
            Self::Vote(_) => CommandName::Vote,
            Self::Settings(_) => CommandName::Settings,
            Self::Start | Self::Courtesy(Courtesy::WhoAreYou) => CommandName::Start,
            Self::Help => CommandName::Help,
            Self::Forget => CommandName::Forget,
            _ => return None,
        })
    }

    /// Whether the intent is what its command means with nothing after it.
    pub fn is_bare(&self) -> bool {
        self.command().is_some_and(|command| command.intent("", &Context::default()) == *self)
    }

    /// Whether the intent only says that the message was not understood.
    pub fn is_unclear(&self) -> bool {
        matches!(self, Self::Unclear { .. } | Self::Perhaps(_) | Self::Denied(_) | Self::InDrill(DrillInput::NoAnswer))
    }
}

/// What a link to the bot asks for. It arrives as `/start` with the link's parameter.
fn link(parameter: &str, context: &Context) -> Intent {
    /// A longer parameter was meant to be a position.
    const MAX_WORD_BYTES: usize = 16;
    if let Some(code) = ChallengeCode::find_in(parameter) {
        return Intent::Duel(DuelRequest::Open(code));
    }
    match Query::from_token(parameter) {
        Some(query) => {
            // A link keeps a numbering that its author chose, and otherwise opens in the reader's.
            let numbering = if query.viewpoint.numbering == Numbering::Own {
                context.defaults.numbering
            } else {
                query.viewpoint.numbering
            };
            Intent::Show(Page::Card, Target::New(query.numbered(numbering).into()))
        }
        None if parameter == "help" => Intent::Help,
        None if parameter.len() > MAX_WORD_BYTES => Intent::BrokenLink,
        None => Intent::Start,
    }
}

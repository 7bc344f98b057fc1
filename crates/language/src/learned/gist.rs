//! What an intent comes to, so that two readings of a message can be compared.

use nardy::{Position, Stakes, WrittenAction};

use crate::answers::DrillInput;
use crate::game::{DuelRequest, MatchRequest};
use crate::glossary::GlossaryRequest;
use crate::play::WrittenTurn;
use crate::quiz::{Period, QuizRequest};
use crate::schedule::ScheduleRequest;
use crate::show::{Page, Target};
use crate::training::TrainRequest;
use crate::{CommandName, Context, Fault, Intent, Numbering, Query, Question, Reading};

/// An intent without the differences that do not change its answer's substance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gist {
    /// This position becomes the last one. A score is kept as the points to go, and the colour and the numbering are dropped.
    Sets(Query, Option<([u32; 2], bool)>),
    /// The advice on the race and the cube of a position that does not become the last one, whichever part leads.
    Advice(Query),
    BestPlay(Query),
    /// A turn that the rules allow on the last board, by the position that it leaves.
    Plays(Position),
    /// How to count the last position.
    Counting,
    /// What the bot can do.
    Introduction,
    Other(Box<Intent>),
}

impl Gist {
    pub fn of(intent: &Intent, context: &Context) -> Self {
        let advice = match intent {
            Intent::Position(reading) | Intent::Change(reading) => return Self::sets(reading.query),
            Intent::Show(_, Target::New(reading) | Target::Changed(reading)) => return Self::sets(reading.query),
            Intent::Question(Reading { question: Some(Question::Count), .. })
            | Intent::Show(Page::Count(_), Target::Last) => return Self::Counting,
            Intent::Rating(request) if request.may_mean_league => {
                return Self::Other(Box::new(Intent::Top(Period::Week)));
            }
            Intent::Start | Intent::Help => return Self::Introduction,
            Intent::Question(Reading { question: Some(Question::Play), query, .. }) => return Self::BestPlay(*query),
            Intent::Question(reading) => Some(reading.query),
            Intent::Show(Page::Card | Page::Pips | Page::Cube, Target::Last) => context.last,
            Intent::Turns(turns) if let [(_, turn)] = &turns[..] => {
                return played(turn, context).map_or_else(|| Self::Other(Box::new(intent.clone())), Self::Plays);
            }
            _ => None,
        };
        advice.map_or_else(|| Self::Other(Box::new(intent.clone())), Self::Advice)
    }

    fn sets(query: Query) -> Self {
        let to_go = query.subject.stakes.score().map(|score| (score.away(), score.is_crawford()));
        let stakes = if to_go.is_some() { Stakes::MONEY } else { query.subject.stakes };
        Self::Sets(query.numbered(Numbering::Own).with_dark_checkers(false).with_stakes(stakes), to_go)
    }
}

/// The last position after a written play, if the play has one legal meaning there.
fn played(turn: &WrittenTurn, context: &Context) -> Option<Position> {
    let query = turn.starting_from(context.last.unwrap_or(context.defaults.opening()))?;
    let position = query.position()?;
    let WrittenAction::Play { dice, moves, hits } = turn.on(query)? else { return None };
    let (play, _) = position.find_play(&moves, hits, dice.or(query.subject.dice)).ok()?;
    Some(play.applied_to(position))
}

/// Whether acting on an intent leaves everything as it was, so that a mistaken reading costs only a glance.
pub fn only_shows(intent: &Intent) -> bool {
    use CommandName::{Help, Learn, Start, Stats, Top};
    match intent {
        Intent::Show(_, Target::New(_) | Target::Changed(_)) => false,
        Intent::Question(_) | Intent::Courtesy(_) | Intent::Unclear { .. } | Intent::Rating(_) => true,
        Intent::Settings(changes) => changes.is_empty(),
        _ => intent.command().is_some_and(|name| name.only_shows() || [Help, Learn, Start, Stats, Top].contains(&name)),
    }
}

/// Whether an intent leads to an answer, or to a question about a position, and not to an error.
pub fn is_sound(intent: &Intent, context: &Context) -> bool {
    match intent {
        Intent::Unclear { error, .. } => matches!(error.fault, Fault::Ambiguous(_) | Fault::AmbiguousOrder(_)),
        Intent::Turns(turns) if let [(_, turn)] = &turns[..] => {
            let action = context.last.and_then(|last| turn.on(last));
            played(turn, context).is_some()
                || turn.is_stuck()
                || action.is_some_and(|it| !matches!(it, WrittenAction::Play { .. }))
        }
        Intent::Perhaps(_)
        | Intent::Choose(_)
        | Intent::UnknownCommand
        | Intent::PlayOr { play: None, .. }
        | Intent::Show(_, Target::Unreadable(_) | Target::UnknownMethod(_))
        | Intent::NewGame(Err(_))
        | Intent::Match(MatchRequest::Unreadable(_))
        | Intent::Duel(DuelRequest::Unreadable(_))
        | Intent::Quiz(QuizRequest::Own(Err(_)))
        | Intent::Train(TrainRequest::Menu(_))
        | Intent::Glossary(GlossaryRequest::Unknown(_))
        | Intent::Remind(ScheduleRequest::Unreadable(_))
        | Intent::Daily(ScheduleRequest::Unreadable(_))
        | Intent::InDrill(DrillInput::NoAnswer) => false,
        _ => true,
    }
}

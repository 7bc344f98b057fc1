//! The questions which numbering a position is typed in, and which the chat should use.

use language::odds::OddsQuestion;
use language::queue::{QueueRequest, QueueSubject};
use language::quiz::QuizRequest;
use language::settings::ChatSetting;
use language::show::Target;
use language::why::WhyQuestion;
use language::{CommandName, Defaults, Intent, Numbering, Query, Reading, Warning};
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Callback, CallbackKind, Exchange, Feature, Offered, View, Viewed};
use crate::chat::services::misreadings::MAX_BUTTONS;
use crate::chat::services::{cards, choices, quizzes};
use crate::render::{numbering, t};
use crate::store::Result;

pub const FEATURE: Feature =
    Feature { callbacks: &[CallbackKind::of::<Meant>()], card_buttons: Some(buttons), ..Feature::EMPTY };

/// Opens the reading that the person has meant.
#[derive(Serialize, Deserialize)]
struct Meant(View, Query);

impl Callback for Meant {
    const NAME: &'static str = "num";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(view, query) = self;
        let is_unusual = query.viewpoint.numbering.choice() != exchange.settings.numbering;
        let warnings = if is_unusual { vec![Warning::Renumbered] } else { Vec::new() };
        cards::typed(exchange, view, &Reading { warnings, ..query.into() })
    }
}

/// Under a position that came in another numbering than the chat's, offers to make that one the chat's.
fn buttons(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let numbering = viewed.reading.query.viewpoint.numbering.choice();
    let is_unusual = numbering != exchange.settings.numbering
        && (numbering != Numbering::Own || viewed.reading.warnings.contains(&Warning::Renumbered));
    if is_unusual && !exchange.in_group() {
        let label = t!(exchange.language(), "key-keep-numbering");
        offered.rows.insert(0, vec![Button::new(label, ChatSetting::Numbering(numbering))]);
    }
}

/// What becomes of the reading that the person chooses.
enum Purpose {
    View(View),
    /// It is put to a club, and so gets no card. The command is given again, with the position between these texts.
    Command {
        before: String,
        after: String,
    },
}

impl Purpose {
    fn of_question(command: CommandName, reading: &Reading, comment: Option<&str>) -> Self {
        Self::Command {
            before: format!("/{} {}", command.as_str(), quizzes::kind_asked(reading).name()),
            after: comment.map(|comment| format!(" // {comment}")).unwrap_or_default(),
        }
    }
}

/// Asks which numbering is meant, if an intent has a new position that leaves it in doubt. Returns whether it did.
/// `defaults` are those that the position has been read under.
pub fn ask(exchange: &mut Exchange, intent: &Intent, defaults: Defaults) -> Result<bool> {
    let (reading, purpose) = match intent {
        Intent::Position(reading) => (reading, Purpose::View(View::asked(reading))),
        Intent::Show(page, Target::New(reading)) => (reading, Purpose::View(View::from(*page))),
        Intent::Why(WhyQuestion { position: Some(Ok(reading)), is_short: false, .. })
        | Intent::Odds(OddsQuestion::ShotsIn(Ok(reading))) => (reading, Purpose::View(View::Card)),
        Intent::Vote(Target::New(reading)) => {
            (reading, Purpose::Command { before: format!("/{}", CommandName::Vote.as_str()), after: String::new() })
        }
        Intent::Quiz(QuizRequest::Own(Ok(reading))) => {
            (reading, Purpose::of_question(CommandName::Quiz, reading, None))
        }
        // In the club itself nothing is queued, and its members are not to see the boards.
        Intent::Queue(QueueRequest { subject: QueueSubject::Position(reading), comment }) if !exchange.in_group() => {
            (reading, Purpose::of_question(CommandName::Queue, reading, comment.as_deref()))
        }
        _ => return Ok(false),
    };
    let others = reading.other_numberings();
    if others.is_empty() {
        return Ok(false);
    }
    let language = exchange.language();
    let readings: Vec<_> = [reading.query].into_iter().chain(others.iter().copied()).take(MAX_BUTTONS).collect();
    let labelled = readings.iter().zip(1..).map(|(&query, place)| (numbering::label(language, place, query), query));
    let buttons = match purpose {
        Purpose::View(view) => labelled
            .map(|(label, query)| vec![Button::new(label, Meant(view.of_writer(query.viewpoint.writer), query))])
            .collect(),
        Purpose::Command { before, after } => {
            // Only each side's own numbering is sure to be read back with no further question.
            let text =
                |query: Query| format!("{before} {}{after}", query.numbered(Numbering::Own).text_under(defaults));
            choices::buttons(exchange, labelled.map(|(label, query)| (label, text(query))).collect())?
        }
    };
    let page = numbering::question(exchange.style(), &readings);
    exchange.ask(page, buttons);
    Ok(true)
}

/// Asks for the chat's numbering by what every player knows: the numbers of the two heads.
pub fn offer(exchange: &mut Exchange) {
    let language = exchange.language();
    let button = |numbering: Numbering| {
        let label = t!(language, "key-numbering-by-heads", numbering = numbering.name());
        vec![Button::choice(label, numbering == exchange.settings.numbering, ChatSetting::Numbering(numbering))]
    };
    let buttons = Numbering::CHOICES.map(button).into();
    exchange.ask(t!(language, "numbering-choice"), buttons);
}

//! The questions which numbering a position is typed in, and which the chat should use.

use language::odds::OddsQuestion;
use language::queue::{QueueRequest, QueueSubject};
use language::quiz::QuizRequest;
use language::settings::ChatSetting;
use language::show::Target;
use language::why::WhyQuestion;
use language::{Intent, Numbering, Query, Reading, Warning};
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Callback, CallbackKind, Exchange, Feature, Offered, View, Viewed};
use crate::chat::services::cards;
use crate::chat::services::misreadings::MAX_BUTTONS;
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

/// Asks which numbering is meant, if an intent has a new position that leaves it in doubt. Returns whether it did.
pub fn ask(exchange: &mut Exchange, intent: &Intent) -> bool {
    let (view, reading) = match intent {
        Intent::Position(reading) => (View::asked(reading), reading),
        Intent::Show(page, Target::New(reading)) => (View::from(*page), reading),
        Intent::Why(WhyQuestion { position: Some(Ok(reading)), is_short: false, .. })
        | Intent::Vote(Target::New(reading))
        | Intent::Quiz(QuizRequest::Own(Ok(reading)))
        | Intent::Queue(QueueRequest { subject: QueueSubject::Position(reading), .. })
        | Intent::Odds(OddsQuestion::ShotsIn(Ok(reading))) => (View::Card, reading),
        _ => return false,
    };
    let others = reading.other_numberings();
    if others.is_empty() {
        return false;
    }
    let readings: Vec<_> = [reading.query].into_iter().chain(others.iter().copied()).take(MAX_BUTTONS).collect();
    let button = |(&query, place): (&Query, usize)| {
        let label = numbering::label(exchange.language(), place, query);
        vec![Button::new(label, Meant(view.of_writer(query.viewpoint.writer), query))]
    };
    let buttons = readings.iter().zip(1..).map(button).collect();
    let page = numbering::question(exchange.style(), &readings);
    exchange.ask(page, buttons);
    true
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

//! What a picture cannot say is asked by buttons: whose side, which way, which of two readings, and whether the
//! roll is still to be played.

use language::Query;
use nardy::Who;
use serde::{Deserialize, Serialize};
use vision::Layout;

use super::terms::Terms;
use crate::chat::core::{Button, Callback, Change, Exchange, Keyboard, Offered, Receipt, Show, View, Viewed, rows};
use crate::chat::services::cards::{self, Extras};
use crate::chat::services::{analyse, positions, terms};
use crate::follow::PhotoState;
use crate::render::picture::{Board, PhotoStyle};
use crate::render::{Doc, Language, Page, Style, names, seen, t};
use crate::store::Result;

const MAX_LAYOUTS_OFFERED: usize = 1;
/// Another reading that differs on more points than this would not fit on a button.
const MAX_POINTS_NAMED: u8 = 2;

/// Takes the picture to show this query, lying this way.
#[derive(Serialize, Deserialize)]
pub struct Seat(pub Query, pub Layout);

/// Offers every other way in which the board of this query and layout may lie.
#[derive(Serialize, Deserialize)]
pub struct Layouts(Query, Layout);

pub fn offer(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let query = viewed.report.query;
    let language = exchange.language();
    let is_first_answer = !exchange.preface.is_empty();
    if viewed.view != View::Card && !is_first_answer {
        return;
    }
    let Ok(Some(seen)) = &positions::seen_as(exchange, query) else { return };
    let Some(open) = &seen.open else { return };
    let rivals = seen.rivals(query).into_iter().filter(|(_, points)| points.size() <= MAX_POINTS_NAMED);
    let rivals = rivals
        .map(|(rival, points)| Button::new(seen::rival_label(language, seen, rival, points), Seat(rival, seen.layout)));
    let layouts = open.layouts.iter().filter_map(|&layout| layout_button(language, seen, layout, query));
    let other = seen.mine.other();
    let side = seen.reseated(seen.layout, other, query).map(|query| {
        Button::new(
            t!(language, "key-seen-side", colour = seen::colour(language, seen, other)),
            Seat(query, seen.layout),
        )
    });
    let more = Button::new(t!(language, "key-seen-layouts"), Layouts(query, seen.layout));
    offered.rows.splice(..0, rows(rivals.chain(layouts.take(MAX_LAYOUTS_OFFERED)), 1));
    // Many pictures show a roll that has been played. A row of its own keeps that button out of «Ещё».
    let mut about_roll = roll_buttons(language, query, seen.layout).into_iter();
    offered.rows.extend(about_roll.next().map(|played| vec![played]));
    offered.details.splice(..0, side.into_iter().chain([more]));
    offered.details.extend(about_roll);
    offered.terms = Some(Button::new(terms::label(exchange, query), Terms(query, seen.layout)));
}

/// The other things that a roll in a picture may mean.
fn roll_buttons(language: Language, query: Query, layout: Layout) -> Vec<Button> {
    let Some(dice) = query.subject.dice else { return Vec::new() };
    let passed = query.turn_passed();
    let mut buttons =
        vec![Button::new(t!(language, "key-seen-played", dice = names::dice(dice)), Seat(passed, layout))];
    if query.may_double() {
        buttons.push(Button::new(t!(language, "key-seen-before-roll"), Change(View::Cube, query.with_dice(None))));
    }
    let label = t!(language, "key-seen-thrower", mine = query.viewpoint.writer == Who::Other);
    buttons.push(Button::new(label, Seat(passed.with_dice(Some(dice)), layout)));
    buttons
}

fn layout_button(language: Language, seen: &PhotoState, layout: Layout, like: Query) -> Option<Button> {
    let query = seen.reseated(layout, seen.mine, like)?;
    Some(Button::new(seen::layout_label(language, layout, seen.mine), Seat(query, layout)))
}

/// The presser's picture, as a button has it. Says so if they have none.
pub fn pressed(exchange: &mut Exchange, query: Query, layout: Layout) -> Result<Option<PhotoState>> {
    let seen = positions::followed(exchange)?.and_then(|followed| followed.seen?.set_as(query, layout));
    if seen.is_none() {
        exchange.refuse(t!(exchange.language(), "seen-not-yours"));
    }
    exchange.in_place();
    Ok(seen)
}

impl Callback for Seat {
    const NAME: &'static str = "seat";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, layout) = self;
        let Some(seen) = pressed(exchange, query, layout)? else { return Ok(()) };
        let lead = seen::lead(exchange.language(), &seen, query, seen.doubtful().size() == 0, false);
        positions::follow_seen(exchange, query, seen)?;
        cards::show(exchange, View::Card, &query.into(), Extras { lead, ..Extras::default() }).map(drop)
    }
}

impl Callback for Layouts {
    const NAME: &'static str = "layouts";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, layout) = self;
        let language = exchange.language();
        let Some(seen) = pressed(exchange, query, layout)? else { return Ok(()) };
        let others = Layout::all().filter(|&other| other != layout);
        let buttons = rows(others.filter_map(|other| layout_button(language, &seen, other, query)), 1);
        let text = t!(language, "seen-which-layout", colour = seen::colour(language, &seen, seen.mine));
        ask(exchange, &seen, query, text, buttons)
    }
}

/// Shows the picture's board with a question, its answers, and the way back to the card.
pub fn ask(exchange: &mut Exchange, seen: &PhotoState, query: Query, text: Doc, mut buttons: Keyboard) -> Result<()> {
    let language = exchange.language();
    if !analyse::admit(exchange, query)? {
        return Ok(());
    }
    buttons.push(vec![Button::new(t!(language, "key-card"), Show(View::Card, query))]);
    let style = Style { photo_style: Some(PhotoStyle::of(seen)), ..exchange.style() };
    let receipt = Receipt::Card(exchange.card(Some(query)));
    exchange.show(Page { text, picture: Board::new(style, query).picture() }, buttons, Some(receipt));
    Ok(())
}

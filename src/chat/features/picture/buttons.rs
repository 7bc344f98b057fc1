//! What a picture cannot say is asked by buttons: whose side, which way, and which of two readings.

use language::Query;
use serde::{Deserialize, Serialize};
use vision::Layout;

use crate::chat::core::{Button, Callback, Exchange, Offered, Receipt, Show, View, Viewed, rows};
use crate::chat::services::cards::{self, Extras};
use crate::chat::services::{analyse, positions};
use crate::follow::Seen;
use crate::render::picture::{Board, Likeness};
use crate::render::{Language, Page, Style, seen, t};
use crate::store::Result;

const MAX_LAYOUTS_OFFERED: usize = 1;
/// Another reading that differs on more points than this would not fit on a button.
const MAX_POINTS_NAMED: u8 = 2;

/// Takes the picture to show this query, lying this way.
#[derive(Serialize, Deserialize)]
pub struct Seat(Query, Layout);

/// Offers every other way in which the board of this query and layout may lie.
#[derive(Serialize, Deserialize)]
pub struct Layouts(Query, Layout);

pub fn offer(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let query = viewed.report.query;
    let language = exchange.language();
    let is_first_answer = !exchange.preface.is_empty();
    let seen =
        positions::seen_as(exchange, query).ok().flatten().filter(|_| viewed.view == View::Card || is_first_answer);
    let Some((seen, open)) = seen.as_ref().and_then(|seen| Some((seen, seen.open.as_ref()?))) else { return };
    let rivals = seen.rivals(query).into_iter().filter(|(_, points)| points.size() <= MAX_POINTS_NAMED);
    let rivals = rivals
        .map(|(rival, points)| Button::new(seen::rival_key(language, seen, rival, points), Seat(rival, seen.layout)));
    let layouts = open.layouts.iter().filter_map(|&layout| layout_button(language, seen, layout, query));
    let other = seen.mine.other();
    let side = seen.reseated(seen.layout, other, query).map(|query| {
        Button::new(
            t!(language, "key-seen-side", colour = seen::colour(language, seen, other)),
            Seat(query, seen.layout),
        )
    });
    let more = Button::new(t!(language, "key-seen-layouts"), Layouts(query, seen.layout));
    let mut questions = rows(rivals.chain(layouts.take(MAX_LAYOUTS_OFFERED)), 1);
    questions.push(side.into_iter().chain([more]).collect());
    offered.rows.splice(..0, questions);
}

fn layout_button(language: Language, seen: &Seen, layout: Layout, like: Query) -> Option<Button> {
    let query = seen.reseated(layout, seen.mine, like)?;
    Some(Button::new(seen::layout_key(language, layout, seen.mine), Seat(query, layout)))
}

/// The presser's picture, as a button has it. Says so if they have none.
fn pressed(exchange: &mut Exchange, query: Query, layout: Layout) -> Result<Option<Seen>> {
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
        positions::follow_seen(exchange, query, seen)?;
        cards::show(exchange, View::Card, &query.into(), Extras::default()).map(drop)
    }
}

impl Callback for Layouts {
    const NAME: &'static str = "layouts";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, layout) = self;
        let language = exchange.language();
        let Some(seen) = pressed(exchange, query, layout)? else { return Ok(()) };
        if !analyse::admit(exchange, query)? {
            return Ok(());
        }
        let others = Layout::all().filter(|&other| other != layout);
        let mut buttons = rows(others.filter_map(|other| layout_button(language, &seen, other, query)), 1);
        buttons.push(vec![Button::new(t!(language, "key-card"), Show(View::Card, query))]);
        let style = Style { likeness: Some(Likeness::of(&seen)), ..exchange.style() };
        let text = t!(language, "seen-which-layout", colour = seen::colour(language, &seen, seen.mine));
        let receipt = Receipt::Card(exchange.card(Some(query)));
        exchange.show(Page { text, picture: Board::new(style, query).picture() }, buttons, Some(receipt));
        Ok(())
    }
}

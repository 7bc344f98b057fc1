//! `/fix`: correcting a position by buttons. Points have the numbers that the picture gives them.

use language::{CommandName, Edit, Query};
use nardy::{BAR, Point, Who};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Command, Exchange, Feature, Keyboard, Offered, Receipt, Show, Topic, View, Viewed,
    rows,
};
use crate::chat::services::{analyse, positions};
use crate::render::picture::Board;
use crate::render::{Doc, Language, Page, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Position), ..Command::new(CommandName::Fix) }],
    callbacks: &[CallbackKind::of::<Choose>(), CallbackKind::of::<Corrected>()],
    card_buttons: Some(buttons),
    ..Feature::EMPTY
};

/// Points in a row of buttons, as in a quarter of the board.
const ROW: usize = 6;

/// What is being chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Choice {
    #[serde(rename = "m")]
    Menu,
    #[serde(rename = "a")]
    Add(Mine),
    #[serde(rename = "r")]
    Remove,
    /// The checker to move.
    #[serde(rename = "s")]
    Lift,
    /// Where the checker from this point of its own goes.
    #[serde(rename = "p")]
    Put(Mine, Point),
}

/// Whether the checkers are the writer's.
type Mine = bool;

#[derive(Serialize, Deserialize)]
struct Choose(Query, Choice);

impl Callback for Choose {
    const NAME: &'static str = "f";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        show(exchange, self.0, self.1).map(drop)
    }
}

/// Makes a corrected position the person's last.
#[derive(Serialize, Deserialize)]
struct Corrected(Query);

impl Callback for Corrected {
    const NAME: &'static str = "fixed";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        let before = positions::replaced(exchange)?;
        if show(exchange, self.0, Choice::Menu)? {
            positions::follow(exchange, before, self.0)?;
        }
        Ok(())
    }
}

/// The button that opens the corrections of a position.
pub fn button(language: Language, query: Query) -> Button {
    Button::new(t!(language, "key-fix"), Choose(query, Choice::Menu))
}

fn buttons(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let query = viewed.report.query;
    if viewed.view == View::Card && query.position().is_some() && !query.is_opening() {
        offered.details.push(button(exchange.language(), query));
    }
}

pub fn run(exchange: &mut Exchange) -> Result<()> {
    match positions::implied(exchange)? {
        Some(query) => drop(show(exchange, query, Choice::Menu)?),
        None => exchange.refuse(t!(exchange.language(), "no-last-position")),
    }
    Ok(())
}

/// Returns whether the position could be shown.
fn show(exchange: &mut Exchange, query: Query, choice: Choice) -> Result<bool> {
    let language = exchange.language();
    if !analyse::admit(exchange, query)? {
        return Ok(false);
    }
    let Some(position) = query.position() else {
        exchange.refuse(t!(language, "error-needs-board"));
        return Ok(false);
    };
    let [mine, theirs] = query.viewpoint.writer.first(position.sides());
    let text = match choice {
        Choice::Menu => t!(language, "fix", mine = mine.checkers(), theirs = theirs.checkers()),
        Choice::Add(mine) => t!(language, "fix-add", mine = mine),
        Choice::Remove => t!(language, "fix-remove"),
        Choice::Lift => t!(language, "fix-lift"),
        Choice::Put(..) => t!(language, "fix-put"),
    };
    let buttons = match choice {
        Choice::Menu => menu(language, query),
        _ => {
            let back = Button::new(t!(language, "key-card"), Choose(query, Choice::Menu));
            [rows(points(language, query, choice), ROW), vec![vec![back]]].concat()
        }
    };
    let page = Page { text, picture: Board::new(positions::style_of(exchange, query)?, query).picture() };
    exchange.show(page, buttons, Some(Receipt::Card(exchange.card(Some(query)))));
    Ok(true)
}

fn menu(language: Language, query: Query) -> Keyboard {
    let choices = [
        (t!(language, "key-fix-add", mine = true), Choice::Add(true)),
        (t!(language, "key-fix-add", mine = false), Choice::Add(false)),
        (t!(language, "key-fix-move"), Choice::Lift),
        (t!(language, "key-fix-remove"), Choice::Remove),
    ];
    let possible = choices.into_iter().filter(|&(_, choice)| !points(language, query, choice).is_empty());
    let swapped = query.sides_swapped().with_dark_checkers(!query.viewpoint.dark);
    let turned = query.turn_passed().with_dice(query.subject.dice);
    let mut buttons = rows(possible.map(|(label, choice)| Button::new(label, Choose(query, choice))), 2);
    buttons.push(vec![
        Button::new(t!(language, "key-fix-swap", dark = swapped.viewpoint.dark), Corrected(swapped)),
        Button::new(t!(language, "key-fix-turn", mine = turned.viewpoint.writer == Who::Mover), Corrected(turned)),
    ]);
    buttons.push(vec![Button::new(t!(language, "key-fix-done"), Show(View::Card, query))]);
    buttons
}

/// A button for each point at which a choice leaves a legal position, in the picture's order.
fn points(language: Language, query: Query, choice: Choice) -> Vec<Button> {
    let side = |mine: Mine| if mine { query.viewpoint.writer } else { query.viewpoint.writer.flipped() };
    let corrected = |edit| query.edited(&[edit]).ok().filter(|edited| *edited != query).map(Corrected);
    let button = |mine: Mine, point: Point| {
        let who = side(mine);
        let label = match point {
            BAR => t!(language, "key-fix-bar", mine = mine),
            _ => Doc::text(&pictured(query, who, point).to_string()),
        };
        let stands = query.position()?.sides()[who.index()].on(point) > 0;
        match choice {
            Choice::Add(whose) if whose == mine => Some(Button::new(label, corrected(Edit::Add(who, point, 1))?)),
            Choice::Remove if stands => Some(Button::new(label, corrected(Edit::Remove(who, point, 1))?)),
            Choice::Lift if stands => Some(Button::new(label, Choose(query, Choice::Put(mine, point)))),
            Choice::Put(whose, from @ 1..=BAR) if whose == mine => {
                Some(Button::new(label, corrected(Edit::Shift { who, from, to: point, count: 1 })?))
            }
            _ => None,
        }
    };
    let mut places: Vec<_> = (1..=BAR).flat_map(|point| [(true, point), (false, point)]).collect();
    places.sort_by_key(|&(mine, point)| pictured(query, side(mine), point));
    places.into_iter().filter_map(|(mine, point)| button(mine, point)).collect()
}

/// The number that the picture has beside one of a side's own points.
fn pictured(query: Query, who: Who, point: Point) -> Point {
    let is_across = who != query.viewpoint.writer && point != BAR;
    query.number(query.viewpoint.writer, if is_across { query.game().across(point) } else { point })
}

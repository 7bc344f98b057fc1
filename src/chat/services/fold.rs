//! Keeps a card to a few buttons, with the rest behind «Ещё».

use language::Query;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Exchange, Keyboard, Offered, Receipt, rows, screens};
use crate::render::{Doc, Page, t};

/// The most buttons in sight, «Ещё» among them.
const MAX_BUTTONS: usize = 7;
/// Three labels of this many letters fit in one row on a phone.
const SHORT_LABEL: usize = 12;

/// Turns to a screen of a card's buttons: the id of the screens, the place of one, and the card's query. The query lets
/// the card be drawn afresh once its screens are no longer stored.
#[derive(Serialize, Deserialize)]
pub struct Fold(pub u32, pub usize, pub Query);

/// The buttons of a card, parted into those in sight and the rest.
#[derive(Default)]
pub struct Folded {
    top: Keyboard,
    details: Vec<Button>,
    bottom: Keyboard,
    rest: Keyboard,
}

impl Folded {
    /// Buttons that all stay in sight, however many they are.
    pub fn open(buttons: Keyboard) -> Self {
        Self { top: buttons, ..Self::default() }
    }

    /// The `bottom` rows always stay in sight. A row of the offer is kept whole, and comes before any single button.
    pub fn new(offered: Offered, bottom: Keyboard) -> Self {
        let kept = count(&bottom) + usize::from(offered.terms.is_some());
        let fits = count(&offered.rows) + offered.details.len() + kept <= MAX_BUTTONS;
        let mut room = MAX_BUTTONS.saturating_sub(kept + usize::from(!fits));
        let mut folded = Self { bottom, ..Self::default() };
        for row in offered.rows {
            if row.len() <= room {
                room -= row.len();
                folded.top.push(row);
            } else {
                folded.rest.push(row);
            }
        }
        folded.details = offered.details;
        folded.rest.extend(set_out(folded.details.split_off(room.min(folded.details.len()))));
        folded.details.extend(offered.terms);
        folded
    }

    /// Shows a page about a query with these buttons.
    pub fn show(self, exchange: &mut Exchange, page: Page, query: Query) {
        let language = exchange.language();
        let receipt = Some(Receipt::Card(exchange.card(Some(query))));
        let in_sight = |more: Option<Button>| -> Keyboard {
            let details = set_out(self.details.iter().cloned().chain(more).collect());
            [self.top.clone(), details, self.bottom.clone()]
                .into_iter()
                .flatten()
                .filter(|row| !row.is_empty())
                .collect()
        };
        if self.rest.is_empty() {
            return exchange.show(page, in_sight(None), receipt);
        }
        let text = Doc::paragraphs([exchange.preface.clone(), page.text.clone()]);
        let id = screens::id_of(&text, &[in_sight(None), self.rest.clone()].concat());
        let first = in_sight(Some(Button::new(t!(language, "key-more"), Fold(id, 1, query))));
        let back = vec![Button::new(t!(language, "key-card"), Fold(id, 0, query))];
        exchange.show(page, first.clone(), receipt);
        screens::keep_for_last(exchange, id, vec![first, [self.rest, vec![back]].concat()]);
    }
}

fn count(buttons: &Keyboard) -> usize {
    buttons.iter().map(Vec::len).sum()
}

/// Sets single buttons out in threes where their labels are short enough, and else in pairs.
fn set_out(buttons: Vec<Button>) -> Keyboard {
    let are_short = buttons.iter().all(|button| button.label.chars().count() <= SHORT_LABEL);
    let width = if are_short && buttons.len() % 3 != 1 { 3 } else { 2 };
    rows(buttons, width)
}

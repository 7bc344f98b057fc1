//! More buttons than the platform shows at once, or than a card should. They are stored, and shown a screen at a time
//! under the same words.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Button, Callback, Capabilities, EventKind, Exchange, Keyboard, Post, Reply, rows};
use crate::render::{Doc, Language, t};
use crate::store::Result;

/// The letters that a row of buttons has room for on a phone.
const ROW_WIDTH: usize = 32;
/// The longest label in a series, such as a roll.
const SHORT_LABEL: usize = 4;
/// The id under which the latest buttons of a private chat are stored.
const LATEST: u32 = 0;

/// A message's words, and each screen of its buttons.
pub(super) struct Screens {
    pub text: Doc,
    pub screens: Vec<Keyboard>,
}

/// The id of a message's screens, and the one to show.
#[derive(Serialize, Deserialize)]
pub struct Screen(u32, usize);

impl Callback for Screen {
    const NAME: &'static str = "screen";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, place) = self;
        if !turn_to(exchange, id, place)? {
            exchange.refuse(t!(exchange.language(), "stale-button"));
        }
        Ok(())
    }
}

/// Shows one of a message's screens in place of the pressed one. Returns false if they are no longer stored.
pub fn turn_to(exchange: &mut Exchange, id: u32, place: usize) -> Result<bool> {
    if id == LATEST {
        return Ok(false);
    }
    let stored = exchange.read(|db| db.screens::<Screens>(exchange.event.chat, id))?;
    let Some((text, buttons)) = stored.and_then(|found| Some((found.text, found.screens.into_iter().nth(place)?)))
    else {
        return Ok(false);
    };
    let post = Post { text, picture: None, buttons };
    let reply = match exchange.pressed() {
        Some(on) if exchange.bot.capabilities().edits => Reply::Edit { post, on },
        _ => Reply::Send { post, reply_to: None },
    };
    exchange.push(reply, None);
    Ok(true)
}

/// The id under which the screens of some words and buttons are stored.
pub fn id_of(text: &Doc, buttons: &Keyboard) -> u32 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    buttons.iter().flatten().for_each(|button| (&button.label, &button.data).hash(&mut hasher));
    hasher.finish() as u32
}

/// Stores screens of buttons for the message that has just been shown, so that [`turn_to`] finds them.
pub fn keep_for_last(exchange: &mut Exchange, id: u32, screens: Vec<Keyboard>) {
    if let Some(Reply::Send { post, .. } | Reply::Edit { post, .. }) =
        exchange.outcome.replies.last().map(|it| &it.reply)
    {
        let stored = Screens { text: post.text.clone(), screens };
        save(exchange, id, stored);
    }
}

/// Stores the buttons that a private chat is about to be shown, so that a typed word can stand for one of them.
pub(super) fn keep_as_latest(exchange: &mut Exchange, buttons: &Keyboard) {
    let chat = exchange.event.chat;
    let now = exchange.now;
    if !chat.is_group() && !buttons.is_empty() {
        let stored = Screens { text: Doc::default(), screens: vec![buttons.clone()] };
        exchange.note_aside(move |db| db.save_screens(chat, LATEST, chat.person(), &stored, now));
    }
}

/// The buttons that a private chat was shown last, but for those that open a page.
pub fn latest(exchange: &Exchange) -> Result<Vec<Button>> {
    let stored = exchange.read(|db| db.screens::<Screens>(exchange.event.chat, LATEST))?;
    let buttons = stored.into_iter().flat_map(|stored| stored.screens).flatten().flatten();
    Ok(buttons.filter(|button| button.mini_app_url().is_none()).collect())
}

fn save(exchange: &mut Exchange, id: u32, stored: Screens) {
    let chat = exchange.event.chat;
    let person = exchange.event.person;
    let now = exchange.now;
    exchange.note_aside(move |db| db.save_screens(chat, id, person, &stored, now));
}

/// Leaves a post with buttons that the platform takes, from which all the others can be reached.
pub fn fit(exchange: &mut Exchange, post: &mut Post) {
    let limits = exchange.bot.capabilities();
    let arranged = arranged(post.buttons.clone(), limits);
    if fits(&arranged, limits) {
        post.buttons = arranged;
        return;
    }
    let layout = Layout { id: id_of(&post.text, &post.buttons), limits, language: exchange.language() };
    let screens = layout.in_two_steps(&post.buttons).unwrap_or_else(|| layout.in_pages(&post.buttons));
    let pressed = if let EventKind::Press { data, .. } = &exchange.event.kind { Some(data) } else { None };
    post.buttons = screens[pressed.and_then(|data| screen_of(data, &screens)).unwrap_or(0)].clone();
    save(exchange, layout.id, Screens { text: post.text.clone(), screens });
}

#[derive(Clone, Copy)]
struct Layout {
    id: u32,
    limits: Capabilities,
    language: Language,
}

impl Layout {
    /// Each series, such as the rolls with a six, behind one button. `None` if that does not make room enough.
    fn in_two_steps(self, buttons: &Keyboard) -> Option<Vec<Keyboard>> {
        let (series, others): (Keyboard, Keyboard) = buttons.iter().cloned().partition(|row| is_series(row));
        let back = Button::new(t!(self.language, "key-all-series"), Screen(self.id, 0));
        let mut screens = Vec::new();
        let mut openers = Vec::new();
        for row in series {
            let [first, .., last] = &row[..] else {
                openers.extend(row);
                continue;
            };
            let label = Doc::text(&format!("{}…{}", first.label, last.label));
            openers.push(Button::new(label, Screen(self.id, screens.len() + 1)));
            screens.push(arranged(vec![row, vec![back.clone()]], self.limits));
        }
        screens.insert(0, arranged([rows(openers, 3), others].concat(), self.limits));
        screens.iter().all(|screen| fits(screen, self.limits)).then_some(screens)
    }

    /// Whole rows in their order, with a button on each page that leads round to the next.
    fn in_pages(self, buttons: &Keyboard) -> Vec<Keyboard> {
        let Capabilities { max_buttons, max_rows, max_in_a_row, .. } = self.limits;
        let mut pages: Vec<Keyboard> = Vec::new();
        for row in narrowed(buttons, max_in_a_row.min(max_buttons - 1)) {
            match pages.last_mut() {
                Some(page) if page.len() + 1 < max_rows && count(page) + row.len() < max_buttons => page.push(row),
                _ => pages.push(vec![row]),
            }
        }
        let all = pages.len();
        for (page, number) in pages.iter_mut().zip(1_usize..) {
            let label = t!(self.language, "key-next-screen", number = number, all = all, is_last = number == all);
            page.push(vec![Button::new(label, Screen(self.id, number % all))]);
        }
        pages
    }
}

fn count(buttons: &Keyboard) -> usize {
    buttons.iter().map(Vec::len).sum()
}

fn fits(buttons: &Keyboard, limits: Capabilities) -> bool {
    count(buttons) <= limits.max_buttons && buttons.len() <= limits.max_rows
}

/// Short labels that begin alike, so that the first and the last tell what lies between.
fn is_series(row: &[Button]) -> bool {
    let initial = |button: &Button| button.label.chars().next().filter(|initial| initial.is_alphanumeric());
    let is_short = |button: &Button| button.label.chars().count() <= SHORT_LABEL;
    row.iter().all(|button| is_short(button) && initial(button).is_some() && initial(button) == initial(&row[0]))
}

/// The rows, with those of over `most` buttons cut into even parts.
fn narrowed(buttons: &Keyboard, most: usize) -> Keyboard {
    let filled = buttons.iter().filter(|row| !row.is_empty());
    filled.flat_map(|row| rows(row.clone(), row.len().div_ceil(row.len().div_ceil(most)))).collect()
}

/// Sets buttons out in rows that are narrow enough, and few enough if joining the shortest can make them so.
fn arranged(buttons: Keyboard, limits: Capabilities) -> Keyboard {
    let mut buttons = narrowed(&buttons, limits.max_in_a_row);
    while buttons.len() > limits.max_rows {
        // The buttons of a row are all of one width.
        let width =
            |row: &[Button]| row.len() * row.iter().map(|button| button.label.chars().count()).max().unwrap_or(0);
        let joined = buttons.windows(2).map(<[_]>::concat).enumerate();
        let roomy = joined.filter(|(_, row)| row.len() <= limits.max_in_a_row && width(row) <= ROW_WIDTH);
        let Some((place, row)) = roomy.min_by_key(|(_, row)| width(row)) else { break };
        buttons.splice(place..=place + 1, [row]);
    }
    buttons
}

/// The screen that has the button just pressed, or that button with another value, so that a switch stays in sight.
fn screen_of(pressed: &str, screens: &[Keyboard]) -> Option<usize> {
    fn stem(data: &str) -> &str {
        data.rfind([',', ':']).map_or(data, |end| &data[..end])
    }
    let with = |is_wanted: &dyn Fn(&str) -> bool| {
        screens.iter().position(|screen| screen.iter().flatten().any(|button| is_wanted(&button.data)))
    };
    with(&|data| data == pressed).or_else(|| with(&|data| stem(data) == stem(pressed)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LIMITS: Capabilities = Capabilities {
        polls: false,
        edits: true,
        pictures: true,
        monospace: false,
        commands: false,
        outside_links: false,
        sees_admins: false,
        channels: false,
        mini_apps: false,
        max_buttons: 10,
        max_rows: 6,
        max_in_a_row: 5,
        longest_text: 4096,
        longest_caption: 4096,
    };
    const LAYOUT: Layout = Layout { id: u32::MAX, limits: LIMITS, language: Language::En };

    fn buttons(rows: &str) -> Keyboard {
        let button = |label: &str| Button { label: label.to_owned(), data: label.to_owned() };
        rows.split(" / ").map(|row| row.split(' ').map(button).collect()).collect()
    }

    fn labels(buttons: &Keyboard) -> String {
        let row = |row: &Vec<Button>| row.iter().map(|button| button.label.as_str()).collect::<Vec<_>>().join(" ");
        buttons.iter().map(row).collect::<Vec<_>>().join(" / ")
    }

    #[test]
    fn a_roll_takes_two_taps() {
        let dice = buttons("61 62 63 64 65 66 / 51 52 53 54 55 / 41 42 43 44 / 31 32 33 / 21 22 / 11 / Cancel");
        let screens = LAYOUT.in_two_steps(&dice).unwrap();
        assert_eq!(labels(&screens[0]), "61…66 51…55 41…44 / 31…33 21…22 11 / Cancel");
        assert_eq!(labels(&screens[1]), "61 62 63 / 64 65 66 / ◂ Others");
    }

    #[test]
    fn short_rows_are_joined_rather_than_paged() {
        let joined = arranged(buttons("first / second / third / fourth / fifth / yes / no"), LIMITS);
        assert_eq!(labels(&joined), "first / second / third / fourth / fifth / yes no");
    }

    #[test]
    fn a_switch_stays_in_sight() {
        let screens = [buttons("day:1,on day:2,on"), buttons("day:3,on level:1 level:2")];
        let found = ["day:3,off", "level:2", "day:1,off", "other"].map(|data| screen_of(data, &screens));
        assert_eq!(found, [Some(1), Some(1), Some(0), None]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_screen_fits_and_every_key_is_on_one(rows in prop::collection::vec(prop::collection::vec("[ab]{1,5}", 1..12), 1..12)) {
            let all = buttons(&rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / "));
            let screens = LAYOUT.in_two_steps(&all).unwrap_or_else(|| LAYOUT.in_pages(&all));
            prop_assert!(screens.iter().all(|screen| fits(screen, LIMITS) && screen.iter().all(|row| row.len() <= 5)));
            let own = screens.concat().concat().into_iter().filter(|button| button.label == button.data);
            let [mut shown, mut wanted] = [own.map(|button| button.label).collect(), rows.concat()];
            shown.sort();
            wanted.sort();
            prop_assert_eq!(shown, wanted);
        }
    }
}

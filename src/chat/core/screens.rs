//! More buttons than the platform shows at once. They are stored, and shown a screen at a time under the same words.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Button, Capabilities, EventKind, Exchange, Key, Keys, Post, Reply, rows};
use crate::render::{Html, Language, t};
use crate::store::Result;

/// The letters that a row of buttons has room for on a phone.
const ROW_WIDTH: usize = 32;
/// The longest label in a series, such as a roll.
const SHORT_LABEL: usize = 4;

#[derive(Serialize, Deserialize)]
struct Stored {
    text: Html,
    screens: Vec<Keys>,
}

/// The id of a message's screens, and the one to show.
#[derive(Serialize, Deserialize)]
pub struct Screen(u32, usize);

impl Button for Screen {
    const NAME: &'static str = "screen";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, place) = self;
        let stored = exchange.read(|db| db.screens::<Stored>(exchange.event.chat, id))?;
        let Some((text, keys)) = stored.and_then(|found| Some((found.text, found.screens.into_iter().nth(place)?)))
        else {
            exchange.refuse(t!(exchange.language(), "stale-button"));
            return Ok(());
        };
        let post = Post { text, picture: None, keys };
        let reply = match exchange.pressed() {
            Some(on) if exchange.bot.capabilities().edits => Reply::Edit { post, on },
            _ => Reply::Send { post, reply_to: None },
        };
        exchange.push(reply, None);
        Ok(())
    }
}

/// Leaves a post with keys that the platform takes, from which all the others can be reached.
pub fn fit(exchange: &mut Exchange, post: &mut Post) {
    let limits = exchange.bot.capabilities();
    let arranged = arranged(post.keys.clone(), limits);
    if fits(&arranged, limits) {
        post.keys = arranged;
        return;
    }
    let mut hasher = DefaultHasher::new();
    post.text.hash(&mut hasher);
    post.keys.iter().flatten().for_each(|key| (&key.label, &key.data).hash(&mut hasher));
    let layout = Layout { id: hasher.finish() as u32, limits, language: exchange.language() };
    let screens = layout.in_two_steps(&post.keys).unwrap_or_else(|| layout.in_pages(&post.keys));
    let pressed = if let EventKind::Press { data, .. } = &exchange.event.kind { Some(data) } else { None };
    post.keys = screens[pressed.and_then(|data| screen_of(data, &screens)).unwrap_or(0)].clone();
    let stored = Stored { text: post.text.clone(), screens };
    let chat = exchange.event.chat;
    let person = exchange.event.person;
    let now = exchange.now;
    exchange.change(move |db| db.save_screens(chat, layout.id, person, &stored, now));
}

#[derive(Clone, Copy)]
struct Layout {
    id: u32,
    limits: Capabilities,
    language: Language,
}

impl Layout {
    /// Each series, such as the rolls with a six, behind one key. `None` if that does not make room enough.
    fn in_two_steps(self, keys: &Keys) -> Option<Vec<Keys>> {
        let (series, others): (Keys, Keys) = keys.iter().cloned().partition(|row| is_series(row));
        let back = Key::new(t!(self.language, "key-all-series"), Screen(self.id, 0));
        let mut screens = Vec::new();
        let mut openers = Vec::new();
        for row in series {
            let [first, .., last] = &row[..] else {
                openers.extend(row);
                continue;
            };
            let label = Html::escaped(&format!("{}…{}", first.label, last.label));
            openers.push(Key::new(label, Screen(self.id, screens.len() + 1)));
            screens.push(arranged(vec![row, vec![back.clone()]], self.limits));
        }
        screens.insert(0, arranged([rows(openers, 3), others].concat(), self.limits));
        screens.iter().all(|screen| fits(screen, self.limits)).then_some(screens)
    }

    /// Whole rows in their order, with a key on each page that leads round to the next.
    fn in_pages(self, keys: &Keys) -> Vec<Keys> {
        let Capabilities { most_keys, most_rows, most_in_a_row, .. } = self.limits;
        let mut pages: Vec<Keys> = Vec::new();
        for row in narrowed(keys, most_in_a_row.min(most_keys - 1)) {
            match pages.last_mut() {
                Some(page) if page.len() + 1 < most_rows && count(page) + row.len() < most_keys => page.push(row),
                _ => pages.push(vec![row]),
            }
        }
        let all = pages.len();
        for (page, number) in pages.iter_mut().zip(1_usize..) {
            let label = t!(self.language, "key-next-screen", number = number, all = all, is_last = number == all);
            page.push(vec![Key::new(label, Screen(self.id, number % all))]);
        }
        pages
    }
}

fn count(keys: &Keys) -> usize {
    keys.iter().map(Vec::len).sum()
}

fn fits(keys: &Keys, limits: Capabilities) -> bool {
    count(keys) <= limits.most_keys && keys.len() <= limits.most_rows
}

/// Short labels that begin alike, so that the first and the last tell what lies between.
fn is_series(row: &[Key]) -> bool {
    let initial = |key: &Key| key.label.chars().next().filter(|initial| initial.is_alphanumeric());
    let is_short = |key: &Key| key.label.chars().count() <= SHORT_LABEL;
    row.iter().all(|key| is_short(key) && initial(key).is_some() && initial(key) == initial(&row[0]))
}

/// The rows, with those of over `most` keys cut into even parts.
fn narrowed(keys: &Keys, most: usize) -> Keys {
    let filled = keys.iter().filter(|row| !row.is_empty());
    filled.flat_map(|row| rows(row.clone(), row.len().div_ceil(row.len().div_ceil(most)))).collect()
}

/// Sets keys out in rows that are narrow enough, and few enough if joining the shortest can make them so.
fn arranged(keys: Keys, limits: Capabilities) -> Keys {
    let mut keys = narrowed(&keys, limits.most_in_a_row);
    while keys.len() > limits.most_rows {
        // The keys of a row are all of one width.
        let width = |row: &[Key]| row.len() * row.iter().map(|key| key.label.chars().count()).max().unwrap_or(0);
        let joined = keys.windows(2).map(<[_]>::concat).enumerate();
        let roomy = joined.filter(|(_, row)| row.len() <= limits.most_in_a_row && width(row) <= ROW_WIDTH);
        let Some((place, row)) = roomy.min_by_key(|(_, row)| width(row)) else { break };
        keys.splice(place..=place + 1, [row]);
    }
    keys
}

/// The screen that has the key just pressed, or that key with another value, so that a switch stays in sight.
fn screen_of(pressed: &str, screens: &[Keys]) -> Option<usize> {
    fn stem(data: &str) -> &str {
        data.rfind([',', ':']).map_or(data, |end| &data[..end])
    }
    let with = |is_wanted: &dyn Fn(&str) -> bool| {
        screens.iter().position(|screen| screen.iter().flatten().any(|key| is_wanted(&key.data)))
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
        sees_admins: false,
        channels: false,
        most_keys: 10,
        most_rows: 6,
        most_in_a_row: 5,
        longest_text: 4096,
        longest_caption: 4096,
    };
    const LAYOUT: Layout = Layout { id: u32::MAX, limits: LIMITS, language: Language::En };

    fn keys(rows: &str) -> Keys {
        let key = |label: &str| Key { label: label.to_owned(), data: label.to_owned() };
        rows.split(" / ").map(|row| row.split(' ').map(key).collect()).collect()
    }

    fn labels(keys: &Keys) -> String {
        let row = |row: &Vec<Key>| row.iter().map(|key| key.label.as_str()).collect::<Vec<_>>().join(" ");
        keys.iter().map(row).collect::<Vec<_>>().join(" / ")
    }

    #[test]
    fn a_roll_takes_two_taps() {
        let dice = keys("61 62 63 64 65 66 / 51 52 53 54 55 / 41 42 43 44 / 31 32 33 / 21 22 / 11 / Cancel");
        let screens = LAYOUT.in_two_steps(&dice).unwrap();
        assert_eq!(labels(&screens[0]), "61…66 51…55 41…44 / 31…33 21…22 11 / Cancel");
        assert_eq!(labels(&screens[1]), "61 62 63 / 64 65 66 / ◂ Others");
    }

    #[test]
    fn short_rows_are_joined_rather_than_paged() {
        let joined = arranged(keys("first / second / third / fourth / fifth / yes / no"), LIMITS);
        assert_eq!(labels(&joined), "first / second / third / fourth / fifth / yes no");
    }

    #[test]
    fn a_switch_stays_in_sight() {
        let screens = [keys("day:1,on day:2,on"), keys("day:3,on level:1 level:2")];
        let found = ["day:3,off", "level:2", "day:1,off", "other"].map(|data| screen_of(data, &screens));
        assert_eq!(found, [Some(1), Some(1), Some(0), None]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_screen_fits_and_every_key_is_on_one(rows in prop::collection::vec(prop::collection::vec("[ab]{1,5}", 1..12), 1..12)) {
            let all = keys(&rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / "));
            let screens = LAYOUT.in_two_steps(&all).unwrap_or_else(|| LAYOUT.in_pages(&all));
            prop_assert!(screens.iter().all(|screen| fits(screen, LIMITS) && screen.iter().all(|row| row.len() <= 5)));
            let own = screens.concat().concat().into_iter().filter(|key| key.label == key.data);
            let [mut shown, mut wanted] = [own.map(|key| key.label).collect(), rows.concat()];
            shown.sort();
            wanted.sort();
            prop_assert_eq!(shown, wanted);
        }
    }
}

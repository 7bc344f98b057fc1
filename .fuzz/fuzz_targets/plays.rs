//! Any text as a play: what is accepted is legal with each roll that is named for it.
#![no_main]

use std::sync::LazyLock;

use nardy::Plays;
use pipbot::internals::notation::play::{self, Action};
use pipbot::internals::notation::{self, Defaults, Query};

static QUERIES: LazyLock<[Query; 4]> = LazyLock::new(|| {
    let texts = ["start", "bar 13:2 6:2 / 18 16 6:2 5:2", "5:2 3 1 / 23 6:2", "start long shared"];
    texts.map(|text| notation::parse(text, Defaults::default()).unwrap().query)
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &query in QUERIES.iter() {
        let (position, Some(Action::Play { dice, moves, hits })) =
            (query.position().unwrap(), play::parse(text, query))
        else {
            continue;
        };
        let Ok((play, rolls)) = position.find_play(&moves, hits, dice) else { continue };
        for roll in rolls {
            let legal: Vec<_> =
                Plays::default().generate(position, roll).iter().map(|legal| legal.applied_to(position)).collect();
            assert!(legal.contains(&play.applied_to(position)) || legal.is_empty() && moves.is_empty());
        }
    }
});

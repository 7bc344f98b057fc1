//! Any text as a play: what is accepted is legal with each roll that is named for it.
#![no_main]

use std::sync::LazyLock;

use language::play::{self, WrittenAction};
use language::{Defaults, Query};
use nardy::Plays;

static QUERIES: LazyLock<[Query; 4]> = LazyLock::new(|| {
    let texts = ["start", "bar 13:2 6:2 / 18 16 6:2 5:2", "5:2 3 1 / 23 6:2", "start long shared"];
    texts.map(|text| language::parse(text, Defaults::default()).unwrap().query)
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Each input is read once, on the board that its length picks, and the fuzzer soon varies the length.
    let query = QUERIES[text.len() % QUERIES.len()];
    let position = query.position().unwrap();
    let Some(WrittenAction::Play { dice, moves, hits }) = play::parse(text, query) else { return };
    let Ok((play, rolls)) = position.find_play(&moves, hits, dice) else { return };
    for roll in rolls {
        let legal: Vec<_> =
            Plays::default().generate(position, roll).iter().map(|legal| legal.applied_to(position)).collect();
        assert!(legal.contains(&play.applied_to(position)) || legal.is_empty() && moves.is_empty());
    }
});

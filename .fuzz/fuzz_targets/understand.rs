//! Any message in any focus: it has an intent, and each position in it can be written out and read again.
#![no_main]

use std::sync::LazyLock;

use language::quiz::Kind;
use language::{Audience, Context, Defaults, Focus, Query};

static CONTEXTS: LazyLock<Vec<Context>> = LazyLock::new(|| {
    let query = |text| language::parse(text, Defaults::default()).unwrap().query;
    let after = |text| Context { last: Some(query(text)), ..Context::default() };
    let rolled = query("start dice 65");
    let bearing_off = query("1 / 3:2 длинные с ничьей зары 21");
    let names = ["Анна".to_owned(), "Boris 2".to_owned()];
    vec![
        Context::default(),
        after("6:2 5 / 13 4:2"),
        after("92 100 score 3-1 to 7"),
        after("start long dice 65"),
        Context { audience: Audience::GroupReply, ..after("6:2 5") },
        Context { match_board: Some(rolled), ..after("start") },
        Context { match_board: Some(rolled), focus: Focus::Match { asks_lead: true }, ..after("start dice 65") },
        Context { focus: Focus::Drill { kind: Kind::Play, query: rolled, options: 4 }, ..Context::default() },
        Context { focus: Focus::Exercise { asks_cube: true }, ..Context::default() },
        Context { focus: Focus::Review { names, is_summary: true, asks_player: true }, ..Context::default() },
        Context { focus: Focus::LastRoll(bearing_off), last: Some(bearing_off), ..Context::default() },
    ]
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Each input is read once, in the context that its length picks, and the fuzzer soon varies the length.
    let context = &CONTEXTS[text.len() % CONTEXTS.len()];
    let understanding = language::understand(text, context);
    assert!(understanding.best().is_some() || context.audience == Audience::GroupReply);
    for query in understanding.queries() {
        assert_eq!(Query::from_token(&query.token()), Some(query));
        let again = language::parse(&query.to_string(), Defaults::default()).map(|again| again.query.subject.checkers);
        assert_eq!(again, Ok(query.subject.checkers), "{query}");
    }
});

//! Marked messages are written as clean ones with no network, so that retraining moves none of these tests.

use super::actions::Action;
use super::frame::{Frame, Mark};
use super::network::NETWORK;
use super::written;
use crate::lexer::Lexed;
use crate::{Context, Defaults, Intent, parse, understand_exactly};

/// The clean messages for a message in the trainer's format, in which every word stands between spaces.
fn clean(action: &str, marked: &'static str, last: &str) -> Vec<String> {
    let (flags, words): (Vec<_>, Vec<_>) = marked.split(' ').partition(|word| word.starts_with('@'));
    let words: Vec<_> = words.into_iter().map(|word| word.split_once('~').unwrap_or((word, ""))).collect();
    let text = words.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" ");
    let lexed = Lexed::new(&text);
    assert_eq!(lexed.tokens.len(), words.len(), "{marked}");
    let marks = lexed.tokens.iter().zip(words).map(|(token, (_, role))| Mark { role, token });
    let marks = marks.filter(|mark| !mark.role.is_empty()).collect();
    let frame = Frame { action: Action::named(action).unwrap(), marks, flags, chance: 1.0 };
    let last = parse(last, Defaults::default()).ok().map(|reading| reading.query);
    written(&frame, &lexed, last).unwrap_or_default()
}

/// The position that the exact reader makes of the one clean message.
fn position(action: &str, marked: &'static str, last: &str) -> String {
    let [text] = &clean(action, marked, last)[..] else { return "none".to_owned() };
    let last = parse(last, Defaults::default()).ok().map(|reading| reading.query);
    match understand_exactly(text, &Context { last, ..Context::default() }).best() {
        Some(Intent::Position(reading) | Intent::Change(reading)) => reading.query.to_string(),
        other => format!("{text}: {other:?}"),
    }
}

#[test]
fn a_new_position_is_put_together_from_its_marks() {
    let cases = [
        ("Олег 91~C я 85~x нет 86~c", "86 / 91"),
        ("у него 90~C я впереди на 6~ahead @their-turn", "84 / 90 ход соперника"),
        ("оба по 70~c @same", "70 / 70"),
        ("78~c 70~C вернул на 4~offer @they-doubled", "78 / 70 мне дали куб куб 2 чужой"),
        ("80~c 88~C мне 2~w ему 4~W до 7~len", "80 / 88 счёт 5-3 до 7"),
        ("по две~e> с 4~p по 6~thru и одна~n> на 1~p он 3~P и 2~P по три~E<", "6:2 5:2 4:2 1 / 3:3 2:3"),
        ("на 6~p три~n< снято 12~out он дом~P закрыл", "6:3 / 6:2 5:2 4:2 3:2 2:2 1:2"),
        ("две~n> на 18~p остальные~n> на голове~p он все~N> на голове~P", "24:13 18:2 / 24:15 длинные"),
        ("ду~d шеш~d @start @long", "24:15 / 24:15 длинные зары 66"),
        // A count with no point, a lead against the counts and a third die make no position.
        ("две~n> на 6~p три~n> он 2~P", "none"),
        ("80~c 90~C впереди на 4~ahead", "none"),
        ("80~c 90~C 1~d 2~d 3~d", "none"),
    ];
    for (marked, wanted) in cases {
        assert_eq!(position("position", marked, ""), wanted, "{marked}");
    }
}

#[test]
fn a_change_alters_only_what_it_names() {
    let cases = [
        ("ему на 4~MORE больше", "92 100 куб 2 мой", "92 / 104 куб 2 мой"),
        ("мне на 4~less ближе", "92 100 ход соперника", "88 / 100 ход соперника"),
        ("у него 4~S очка", "92 100 счёт 3-1 до 7", "92 / 100 счёт 3-4 до 7"),
        ("никто не трогал @cube-centre", "92 100 куб 2 мой", "92 / 100"),
        ("на 6~p три~n<", "6:2 5 / 4:2", "6:3 5 / 4:2"),
        ("ему одну~N> на 3~P @add", "6:2 5 / 4:2", "6:2 5 / 4:2 3"),
        ("лишняя на 5~p @remove", "6:2 5 / 4:2", "6:2 / 4:2"),
        ("не на 5~from а на 3~to", "6:2 5 / 4:2", "6:2 3 / 4:2"),
    ];
    for (marked, last, wanted) in cases {
        assert_eq!(position("change", marked, last), wanted, "{marked}");
    }
}

#[test]
fn a_play_in_words_is_found_among_the_legal_ones() {
    let cases: [(&str, &str, &[&str]); 8] = [
        ("заднюю~back на 14~to", "старт зары 64", &["ход 24/14"]),
        ("закрыл седьмой~make", "старт зары 61", &["ход 13/7 8/7"]),
        ("две~n> с головы~from", "старт длинные зары 66", &["ход 24/18(2)"]),
        ("шестёрку~by с 24~from тройку~by с 13~from", "старт зары 63", &["ход 24/18 13/10"]),
        ("снял две~out", "6:2 4:2 / 6:3 зары 64", &["ход 6/off 4/off"]),
        // Each die may have moved either checker.
        ("с 24~from и с 13~from", "старт зары 43", &["ход 24/20 13/10", "ход 24/21 13/9"]),
        // A part of a play, and a play that the rules refuse, are left for the exact reader to answer.
        ("шестёрку~by с 13~from", "старт зары 62", &["ход 13/7"]),
        ("с 24~from на 19~to", "старт зары 52", &["ход 24/19"]),
    ];
    for (marked, last, wanted) in cases {
        let mut plays = clean("play", marked, last);
        plays.sort();
        assert_eq!(plays, wanted, "{marked}");
    }
}

#[test]
fn a_request_is_written_with_its_arguments() {
    assert_eq!(clean("quiz", "пяток 5~num задач @on-cube @hard", ""), ["/quiz 5 куб трудные"]);
    assert_eq!(clean("remind", "зови по~when будням~when в~when 9~when", ""), ["/remind по будням в 9"]);
    assert_eq!(clean("glossary", "чем блиц отличается от слота~term", ""), ["/glossary блиц", "/glossary слота"]);
    assert_eq!(clean("ask", "как считать @ask-count", ""), ["/learn"]);
    assert_eq!(clean("rule", "можно ли @rule-head @long", ""), ["/rules голова длинные"]);
}

#[test]
fn every_action_and_role_of_the_network_has_its_clean_words() {
    let actions: Vec<_> = NETWORK.actions.iter().map(|name| Action::named(name).expect(name)).collect();
    for role in &NETWORK.roles[1..] {
        assert!(actions.iter().any(|action| action.takes(role)), "{role}");
    }
}

#[test]
fn a_message_is_marked_as_the_trainer_reads_it() {
    assert_eq!(super::marked("у меня 92,\nу него 100 | ~"), "## position\nу меня 92~c,\\nу него 100~C");
}

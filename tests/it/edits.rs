//! Edited messages, and reactions, which may be reported as edits.

use pipbot::internals::store::MessageId;

use crate::table::{Table, has};

const PLAYS: [&str; 3] = ["ход 24/18 13/9", "ход 8/5 6/5", "ход 13/8 13/11"];

fn table() -> Table {
    let mut table = Table::private();
    table.depth = engine::Depth::Plies(0);
    table
}

/// Says something, and returns the message's number.
fn send(table: &mut Table, text: &str) -> MessageId {
    let id = table.next_id();
    table.say(text);
    id
}

#[test]
fn no_edit_takes_a_step_again() {
    let mut table = table();
    let new = send(&mut table, "/new");
    let plays = PLAYS.map(|play| send(&mut table, play));
    let undo = send(&mut table, "/undo");
    let position = table.followed();
    let edits = [
        (undo, "/undo"),
        (undo, "/undo."),
        (undo, "назад"),
        (new, "/new"),
        (new, "/new длинные"),
        (plays[0], PLAYS[2]),
    ];
    for (message, text) in edits {
        assert_eq!(table.edit_message(message, text), "", "{text}");
        assert_eq!(table.followed(), position, "{text}");
    }
}

#[test]
fn a_position_is_answered_anew_only_when_it_changes() {
    let mut table = table();
    let message = send(&mut table, "70 80");
    assert_eq!(table.edit_message(message, "70 80"), "");
    has(table.edit_message(message, "72 80"), "у вас 72");
    has(table.edit_message(message, "70 80"), "у вас 70");
}

#[test]
fn a_refused_command_may_be_mended_once() {
    let mut table = table();
    let message = send(&mut table, "/quiz 26:2 / 6:2");
    has(table.edit_message(message, "/quiz 6:5 5:5 4:5 / 13:5 6:5 5:5"), "(poll)");
    assert_eq!(table.edit_message(message, "/quiz 6:5 5:5 4:4 / 13:5 6:5 5:5"), "");
}

#[test]
fn the_latest_play_may_be_mended_even_after_a_slip() {
    let mut wanted = table();
    ["/new", PLAYS[2]].into_iter().for_each(|text| drop(wanted.say(text)));
    let mut table = table();
    table.say("/new");
    let play = send(&mut table, PLAYS[0]);
    table.edit_message(play, "ход 12/8 13/11");
    table.edit_message(play, PLAYS[2]);
    assert_eq!(table.followed(), wanted.followed());
}

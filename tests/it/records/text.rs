//! The dialects of `.mat`.

use nardy::{Action, Player, Stakes, Victory};
use pipbot::internals::records;
use regex::Regex;

use super::{MATCH, assert_same, record};

/// One game for money between `a` and `b`.
pub fn game(rows: &str) -> String {
    format!("0 point match\nGame 1\na : 0          b : 0\n{rows}")
}

fn actions(text: &str) -> Vec<Action> {
    record(text).log.steps().map(|step| step.action).collect()
}

#[test]
fn every_sites_spelling_gives_the_same_match() {
    let clean = records::write_mat(&MATCH.log);
    let dialects: [(&str, &[(&str, &str)]); 14] = [
        ("no tags", &[(r"(?m)^;.*\n", "")]),
        ("no stars", &[(r"\*", "")]),
        ("words for the bar and off", &[(r"\b25/", "Bar/"), (r"/0\b", "/off")]),
        ("the low die first", &[(r"\b([1-6])([1-6]):", "$2$1:")]),
        ("cannot move", &[(r"(?m)([1-6]{2}:)(  |$)", "$1 Cannot Move ")]),
        ("a far right column", &[(r"(?m)^(.{37}) ", "$1                              ")]),
        ("spaces squeezed", &[(r" +", " ")]),
        ("tabs", &[(r" {6,}", "\t\t\t")]),
        ("no-break spaces", &[(r"  ", "\u{a0}\u{a0}")]),
        ("no space before the score", &[(r" : ", ": ")]),
        ("CRLF and blank lines", &[(r"\n", " \r\n\r\n")]),
        ("CR", &[(r"\n", "\r")]),
        ("other cube words", &[("=>", "==>"), ("Takes", "Accepts"), ("Drops", "Passes")]),
        ("points that cannot be trusted", &[(r"Wins \d+ points?", "Wins 4016 point and the match")]),
    ];
    for (name, changes) in dialects {
        let change =
            |text: String, &(from, to): &(&str, &str)| Regex::new(from).unwrap().replace_all(&text, to).into_owned();
        let text = changes.iter().fold(clean.clone(), change);
        assert_ne!(text, clean, "{name}");
        assert_same(&record(&text), &MATCH, name);
        assert!(records::is_record(&text), "{name}");
    }
    let wide: Vec<_> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_same(&record(wide), &MATCH, "UTF-16");
    assert_same(&record(encoding_rs::WINDOWS_1251.encode(&clean).0), &MATCH, "Windows-1251");
    assert_eq!(records::read(clean.repeat(2).as_bytes()).len(), 2);
}

#[test]
fn steps_may_be_joined_repeated_or_in_any_order() {
    let clean = actions(&game("1) 65: 24/18 18/13   33: 8/5 8/5 6/3 6/3\n2) 21: 6/4 6/5   31: 24/21* 21/20*"));
    for rows in [
        "1) 65: 24/13 33: 8/5(2) 6/3(2)\n2) 12: 6/5 6/4 31: 24/21*/20*",
        "1)56:18/13, 24/18   33: 6/3 (2) 8/5 8/5\n2) 21: 6-4 6-5   13: 21/20 24/21",
    ] {
        assert_eq!(actions(&game(rows)), clean, "{rows}");
    }
    let hits = |rows: &str| {
        let Some(Action::Play(play)) = actions(&game(rows)).pop() else { panic!("{rows}") };
        play.hits().size()
    };
    // A step of both dice hits on its way only if the other way is closed.
    assert_eq!([hits("1) 21: 6/4 24/23   31: 24/20"), hits("1) 21: 6/4 24/23   53: 24/16")], [0, 1]);
}

#[test]
fn names_may_look_like_anything() {
    for [left, right] in [["beaver 31: x", "Wins,1780"], ["; Анна", "Game 2"], ["", "b"]] {
        let text = format!("3 point match\n Game 1\n {left} : 1        {right}: 0\n 1) 31: 8/5 6/5");
        let read = record(text);
        assert_eq!((read.log.names(), read.log.games()[0].score), ([left, right].map(str::to_owned), [1, 0]));
    }
}

#[test]
fn a_resignation_is_read_in_each_spelling() {
    let opening = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n";
    let endings = [
        ("  2) 65: ????                    Wins 2 point", 5),
        ("  2) 65:\n                                 Wins 2 points", 5),
        ("  2)  Losses 2 point             Wins 2 point", 4),
        ("  2) 00: ????                    Wins 2 point", 4),
        ("  2) Resigns\n  3)                             Wins 2 points and the match", 4),
        (" Losses 2 point\n\n                                 Resigned Game  Wins 2 point", 4),
    ];
    for (ending, steps) in endings {
        let read = record(game(&format!("{opening}{ending}")));
        let victory = Victory { winner: Player::Second, points: 2, resigned: true };
        // The resignation is a step too.
        assert_eq!((read.log.steps().count(), read.log.games()[0].victory()), (steps + 1, Some(victory)), "{ending}");
    }
    assert_eq!(record(game(opening)).log.games()[0].victory(), None);
}

#[test]
fn beavers_raccoons_and_the_jacoby_rule_hold() {
    let rows = "1) 31: 8/5 6/5   Doubles => 2\n2) Beavers => 4   Raccoons => 8\n3)                         42: 8/4 6/4\n4) Doubles => 16  Drops";
    let read = record(format!("; [Jacoby \"On\"]\n{}", game(rows)));
    assert_eq!(read.log.games()[0].victory(), Some(Victory { winner: Player::First, points: 8, resigned: false }));
    assert_eq!(read.log.games()[0].steps()[0].state.situation().stakes, Stakes::Money { jacoby: true });
    assert_eq!(record(records::write_mat(&read.log)).log.games(), read.log.games());
}

#[test]
fn the_crawford_game_is_the_first_at_match_point_unless_somebody_doubles() {
    let crawfords = |tag: &str, reply: &str| {
        let game = |number, score| format!("Game {number}\na : 2      b : {score}\n1) 31: 8/5 6/5   {reply}\n");
        let read = record(format!("{tag}\n3 point match\n{}{}", game(1, 0), game(2, 1)));
        read.log.games().iter().map(|game| game.steps()[0].state.situation().stakes.is_crawford()).collect::<Vec<_>>()
    };
    assert_eq!(crawfords("", ""), [true, false]);
    assert_eq!(crawfords("", "Doubles => 2"), [false, false]);
    assert_eq!(crawfords("; [Crawford \"Off\"]", ""), [false, false]);
}

#[test]
fn an_illegal_play_stands_and_the_game_goes_on() {
    let board = "0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-2;0;-4;0;-2;0;0;2;0";
    let dumped = format!("Illegal play (7;0;1;0;0;Takes 31: (x);b;0;0;0;1;0;{board};0;0;)");
    for written in ["8/4 6/4", &dumped] {
        let read = record(game(&format!("1) 31: {written} 65: 24/13\n2) 21: 4/2 4/3")));
        let steps: Vec<_> = read.log.steps().collect();
        assert!(matches!(steps[1].action, Action::Misplay(after) if after.pips() == [161, 167]), "{written}");
        assert!(matches!(steps[5].action, Action::Play(_)));
        assert_eq!(record(records::write_mat(&read.log)).log.games(), read.log.games());
    }
    assert!(matches!(actions(&game("1) 21: 6/8 6/5   65: 24/13"))[1], Action::Misplay(_)));
}

#[test]
fn a_game_may_start_from_a_position_and_skip_a_player_who_is_shut_out() {
    let read = record(game("; Set Pos=aBBBBBB---A--------bb-----/1\n1) 21: 10/7\n2) 61: 7/1 2/1"));
    let start = read.log.games()[0].steps()[0].state.situation();
    assert_eq!((start.position.pips(), start.cube.value(), read.log.steps().count()), ([52, 47], 2, 4));
    let again = record(records::write_mat(&read.log));
    assert_eq!(again.log.games(), read.log.games());
}

#[test]
fn a_position_or_a_play_is_not_taken_for_a_record() {
    for text in ["1) 31: 8/5 6/5", "31: 8/5 6/5\n42: 8/4 6/4", "1) 24:2 13:5 / 24:2\n2) 13:5 8:3 / 6:5", "(; привет"]
    {
        assert!(!records::is_record(text), "{text}");
    }
}

//! Records with a slip in them: a slip costs its own game at most.

use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use nardy::{Action, Game, Player, Victory};
use pipbot::internals::records::{self, Caveat, Record};

use super::text::game;
use super::{MATCH, files, record};
use crate::support::matches::played;

fn numbers(record: &Record) -> [Vec<u32>; 2] {
    [
        record.log.games().iter().map(|game| game.number).collect(),
        record.broken.iter().map(|broken| broken.game).collect(),
    ]
}

#[test]
fn a_slip_in_the_first_game_costs_only_that_game() {
    for played in [MATCH.clone(), played(Game::Long, 0, 6, 4)] {
        let clean = records::write_mat(&played.log).replace("Variation", "Note");
        let second_row = clean.lines().find(|line| line.starts_with("  2)")).unwrap();
        for slip in ["  2) 31: 2/1 3/x   42: 8/4 6/4", "  2) 71: 13/6 6/5", "  2)  Takes", "  2) 21: 3/1 2/1   21:"] {
            let read = record(clean.replacen(second_row, slip, 1));
            assert_eq!((read.log.games(), &numbers(&read)[1][..]), (&played.log.games()[1..], &[1][..]), "{slip}");
        }
    }
    let clean = files::sgf(&MATCH);
    for slip in ["\n;W[77ab]\n;", "\n%%\n;", ")\n;"] {
        let read = record(clean.replacen("\n;", slip, 1));
        assert_eq!((read.log.games(), &numbers(&read)[1][..]), (&MATCH.log.games()[1..], &[1][..]), "{slip}");
    }
}

#[test]
fn a_slip_between_two_games_costs_neither() {
    let clean = records::write_mat(&MATCH.log);
    let players = clean.lines().skip_while(|line| line.trim() != "Game 2").nth(1).unwrap();
    let slips = [
        clean.replace("Game 2", "Gmae 2"),
        clean.replace(" Game 2\n", ""),
        clean.replace(&format!(" Game 2\n{players}"), ""),
        clean.replace(players, &players.replace(':', "")),
        files::sgf(&MATCH).replacen(")\n(;", "\n(;", 1),
        files::sgf(&MATCH).replacen(")\n(;", ")\nthe next (second) game\n(;", 1),
    ];
    for (index, text) in slips.iter().enumerate() {
        let read = record(text);
        assert_eq!((read.log.games(), read.broken.len()), (MATCH.log.games(), 0), "slip {index}");
    }
}

#[test]
fn an_impossible_score_costs_its_own_game() {
    let game = |number, points| format!("Game {number}\na : {points}    b : 0\n1) 31: 8/5 6/5\n   Wins 1 point\n");
    let read = record(format!("5 point match\n{}{}{}", game(1, 0), game(2, 11), game(3, 2)));
    assert_eq!((numbers(&read), read.log.games()[0].victory().unwrap().points), ([vec![1, 3], vec![2]], 1));
}

#[test]
fn whatever_is_left_of_a_play_before_a_resignation_is_no_play() {
    for rest in ["24/18", "24/21 13/2", "17/11 17/12", "24/18 18/", "x?"] {
        let read = record(game(&format!("1) 31: 8/5 6/5   42: 8/4 6/4\n2) 65: {rest}\n{:35}Wins 1 point", "")));
        let victory = Victory { winner: Player::Second, points: 1, resigned: true };
        assert!(matches!(read.log.steps().nth(4).unwrap().action, Action::Roll(_)), "{rest}");
        assert_eq!((read.log.steps().count(), read.log.games()[0].victory()), (6, Some(victory)), "{rest}");
    }
}

#[test]
fn a_resignation_is_worth_no_more_than_the_cube_allows_unless_the_match_was_given_up() {
    let points = |length: u32, rows: &str, result: &str| {
        let text = format!("{length} point match\nGame 1\na : 0    b : 0\n1) 31: 8/5 6/5  {rows}\n      Wins {result}");
        record(text).log.games()[0].victory().unwrap().points
    };
    assert_eq!(points(9, "", "4 points"), 3);
    assert_eq!(points(0, "", "5 points and the match"), 3);
    assert_eq!(points(11, "Doubles => 2\n2) Takes", "8 points"), 6);
    assert_eq!(points(9, "", "9 points and the match"), 9);
    assert_eq!(points(9, "", "100 points"), 9);
}

#[test]
fn a_lone_game_has_its_names_and_says_that_it_was_taken_for_money() {
    let read = record(" Анна Б                         Boris\n  1) 31: 8/5 6/5                 42: 8/4 6/4\n");
    assert_eq!((read.log.names(), read.caveats), (["Анна Б", "Boris"].map(str::to_owned), vec![Caveat::AssumedMoney]));
    assert_eq!(record(game("1) 31: 8/5 6/5")).caveats, []);
}

#[test]
fn names_are_read_in_the_code_page_that_they_were_saved_in() {
    let cases = [
        (WINDOWS_1252, ["Søren", "José Muñoz"]),
        (WINDOWS_1252, ["Müller", "Bob"]),
        (WINDOWS_1252, ["André", "Éric"]),
        (WINDOWS_1250, ["Łukasz Wałęsa", "Małgorzata"]),
        (WINDOWS_1251, ["Ян", "Bob"]),
        (WINDOWS_1251, ["куб", "ОЛЕГ"]),
        (WINDOWS_1251, ["Maxим", "Вера"]),
    ];
    for (encoding, [left, right]) in cases {
        let text = format!("3 point match\nGame 1\n{left} : 0     {right} : 0\n1) 31: 8/5 6/5\n");
        assert_eq!(record(encoding.encode(&text).0).log.names(), [left, right]);
    }
    let cut = "3 point match\nGame 1\nАнна : 0     Вера : 0\n1) 31: 8/5 6/5\n; ход".as_bytes();
    assert_eq!(record(&cut[..cut.len() - 1]).log.names(), ["Анна", "Вера"]);
}

#[test]
fn comments_are_kept_within_a_limit_in_bytes() {
    let long = format!("; {}\n", "я".repeat(900));
    let commented = records::write_mat(&MATCH.log).replace("\n  ", &format!("\n{long};\n;\n  "));
    let found = records::read(commented.repeat(5).as_bytes());
    let mut read = found.iter().map(|found| match &found.contents {
        Ok(records::Contents::Match(record)) => record,
        other => panic!("{other:?}"),
    });
    let bytes: usize = read.clone().flat_map(|record| record.log.steps()).map(|step| step.comment.len()).sum();
    assert!((records::MAX_COMMENT_BYTES - long.len()..=records::MAX_COMMENT_BYTES).contains(&bytes), "{bytes}");
    assert_eq!(read.next_back().unwrap().caveats, [Caveat::CommentsCut]);
}

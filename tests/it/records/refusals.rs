//! Files that are broken, too large, or of another game.

use fastrand::Rng;
use pipbot::internals::records::{self, Break, Error, Fault, Limit, Place};

use super::files::{self, Xg};
use super::text::game;
use super::{MATCH, contents, record};

#[test]
fn a_break_is_named_by_game_and_line_and_the_other_games_are_kept() {
    let clean = records::write_mat(&MATCH.log);
    let mut lines: Vec<_> = clean.lines().collect();
    let line = lines.iter().position(|line| line.trim() == "Game 2").unwrap() + 3;
    lines[line] = "  2) 31: 8/5 6/x";
    let read = record(lines.join("\n"));
    let fault = Fault::Unreadable("31: 8/5 6/x".to_owned());
    assert_eq!(read.broken, [Break { game: 2, place: Place::Line(line + 1), fault }]);
    assert_eq!(read.log.games(), [&MATCH.log.games()[..1], &MATCH.log.games()[2..]].concat());

    let sgf = files::sgf(&MATCH);
    let xg = Xg::file(&files::xg(&MATCH));
    for cut in [&sgf.as_bytes()[..sgf.len() - 9], &xg[..xg.len() - 60]] {
        let read = record(cut);
        assert_eq!(read.log.games(), &MATCH.log.games()[..MATCH.log.games().len() - 1]);
        assert!(
            matches!(read.broken[..], [Break { game, fault: Fault::CutShort, .. }] if game as usize == MATCH.log.games().len())
        );
    }
}

#[test]
fn each_fault_is_told_apart() {
    let cases = [
        ("1) 31: 9/6 6/5", 4, Fault::NoChecker(9)),
        ("1) 51: 24/19 6/5", 4, Fault::Board),
        ("1) 71: 13/6 6/5", 4, Fault::Unreadable("71: 13/6 6/5".to_owned())),
        ("1) 31: 8/5 6/5  42: 8/4 6/4\n2) 65: 24/13\n3) 65: 24/13", 6, Fault::OutOfTurn),
        ("1) 31: 8/5 6/5  Doubles => 2\n> 2) Drops", 5, Fault::Unreadable("> 2) Drops".to_owned())),
        ("1) 31: 8/5 6/5  Takes", 4, Fault::Cube),
        ("1) 31: ????  42: 8/4 6/4", 4, Fault::PlayUnknown),
        ("1) 31: 8/5 6/5  Doubles => 2\n2) Drops  42: 8/4 6/4", 5, Fault::AfterTheEnd),
        ("1) 31: 13/8  42: 13/8\n2) 21: 13/8  61: 13/8", 4, Fault::Misfit),
    ];
    for (rows, line, fault) in cases {
        assert_eq!(
            contents(game(rows)),
            Err(Error::Broken(Break { game: 1, place: Place::Line(line), fault })),
            "{rows}"
        );
    }
    let fault = |text: &str| if let Err(Error::Broken(broken)) = contents(text) { Some(broken.fault) } else { None };
    assert_eq!(fault("3 point match\nGame 1\na : 3   b : 0\n1) 31: 8/5 6/5"), Some(Fault::Score));
    assert_eq!(fault(" 14) 31: 8/5 6/5  42: 8/4 6/4\nGame 3\na : 1   b : 2\n1) 31: 8/5 6/5"), Some(Fault::NoBeginning));
    assert_eq!(contents("Game 2\na : 1   b : 0\n1) 31: 8/5 6/5"), Err(Error::NoLength));
    assert_eq!(contents(game("")), Err(Error::NoMoves));
    for other in [&b""[..], b"1) milk\n2) bread", b"\x89PNG\r\n", &files::zip(&[("a.txt", b"hello")])] {
        assert_eq!(contents(other), Err(Error::NotAMatch));
    }
    for cut in [&b"RGMH"[..], &files::bgf(&MATCH)[..300], &files::zip(&[("a.txt", b"hello")])[..40]] {
        assert_eq!(contents(cut), Err(Error::Damaged));
    }
}

#[test]
fn another_variant_is_refused_by_name() {
    let cases = [
        (format!("; [Variation \"HyperGammon (3)\"]\n{}", game("1) 31: 24/20")).into_bytes(), "HyperGammon (3)"),
        (game("; Set Pos=-bb---D-C---dD---c-d---BB-/0\n1) 31: 8/5 6/5").into_bytes(), "Nackgammon"),
        (b"(;GM[6]RU[Crawford:Nackgammon];W[31hefe])".to_vec(), "Nackgammon"),
        (b"(;GM[1]SZ[19];B[pd])".to_vec(), "Go"),
        (Xg::file(&[Xg::new(0).numbers(96, &[2])]), "Hypergammon"),
    ];
    for (bytes, name) in cases {
        assert_eq!(contents(bytes), Err(Error::Variant(name.to_owned())));
    }
}

#[test]
fn a_file_past_a_limit_is_refused_whole() {
    let one = game("1) 31: 8/5 6/5\n");
    let cases = [
        (vec![b' '; records::MAX_BYTES + 1], Limit::Bytes),
        (files::bgf_file(&vec![0; records::MAX_UNPACKED + 1]), Limit::Unpacked),
        (files::zip(&[("a", &vec![0; records::MAX_BYTES + 1])]), Limit::Bytes),
        ((one.clone() + &"Game 2\n".repeat(records::MAX_GAMES)).into_bytes(), Limit::Games),
        (game(&"1) 31: 8/5 6/5\n".repeat(records::MAX_TURNS + 1)).into_bytes(), Limit::Turns),
        (one.repeat(records::MAX_MATCHES + 1).into_bytes(), Limit::Matches),
    ];
    for (bytes, limit) in cases {
        assert_eq!(contents(bytes), Err(Error::TooLarge(limit)));
    }
    assert_eq!(contents(files::bgf_file(&[&b":)\n\x01"[..], &[0xf8; 100_000]].concat())), Err(Error::Damaged));
}

#[test]
fn a_damaged_text_gives_games_that_write_and_read_back_the_same() {
    let mut random = Rng::with_seed(1);
    let mut reviewed = 0;
    for clean in [records::write_mat(&MATCH.log), files::sgf(&MATCH)] {
        for _ in 0..100 {
            let mut bytes = clean.clone().into_bytes();
            let at = random.usize(..bytes.len());
            bytes[at] = bytes[random.usize(..bytes.len())];
            if let Ok(records::Contents::Match(read)) = contents(bytes) {
                let actions = |record: &records::Record| record.log.steps().map(|step| step.action).collect::<Vec<_>>();
                assert_eq!(actions(&record(records::write_mat(&read.log))), actions(&read));
                reviewed += 1;
            }
        }
    }
    assert!(reviewed > 100);
}

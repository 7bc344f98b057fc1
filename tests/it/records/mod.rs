//! Match files: every format and dialect reads as the match that was played.

mod archives;
pub mod files;
mod refusals;
mod round_trip;
mod slips;
mod text;

use std::sync::LazyLock;

use files::Xg;
use nardy::{Action, Dice, Game, State};
use pipbot::internals::records::{self, Caveat, Contents, Error, Record};

use crate::support::matches::{played, with_games};

/// The first match that has a take, a pass, a Crawford game and a turn with no move.
pub static MATCH: LazyLock<Record> = LazyLock::new(|| {
    let mut matches = (1..100).map(|seed| played(Game::Short, 5, 6, seed));
    matches.find(has_everything).expect("one match in a hundred has it all")
});

fn has_everything(record: &Record) -> bool {
    let has = |wanted: &dyn Fn(State, Action) -> bool| record.log.steps().any(|step| wanted(step.state, step.action));
    has(&|_, action| action == Action::Take)
        && has(&|_, action| action == Action::Pass)
        && has(&|state, _| state.situation().stakes.is_crawford())
        && has(&|_, action| matches!(action, Action::Play(play) if play.moves().is_empty()))
}

pub fn contents(bytes: impl AsRef<[u8]>) -> Result<Contents, Error> {
    let [found] = records::read(bytes.as_ref()).try_into().unwrap();
    found.contents
}

#[track_caller]
pub fn record(bytes: impl AsRef<[u8]>) -> Record {
    match contents(bytes) {
        Ok(Contents::Match(record)) => record,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn assert_same(read: &Record, played: &Record, what: &str) {
    assert_eq!(Record { event: String::new(), ..read.clone() }, *played, "{what}");
}

#[test]
fn every_format_reads_as_the_match_that_was_played() {
    for played in [MATCH.clone(), played(Game::Short, 0, 6, 2)] {
        let formats = [
            ("mat", records::write_mat(&played.log).into_bytes()),
            ("sgf", files::sgf(&played).into_bytes()),
            ("xg", Xg::file(&files::xg(&played))),
            ("bgf", files::bgf(&played)),
        ];
        for (format, bytes) in &formats {
            assert_same(&record(bytes), &played, format);
        }
        let mut members: Vec<_> = formats.iter().map(|(name, bytes)| (*name, &bytes[..])).collect();
        members.extend([("readme.txt", &b"1) unpack\n2) enjoy"[..]), ("__MACOSX/._mat", &[0, 5, 22, 7])]);
        let found = records::read(&files::zip(&members));
        assert_eq!(
            found.iter().map(|found| found.name.as_deref().unwrap()).collect::<Vec<_>>(),
            ["mat", "sgf", "xg", "bgf"]
        );
        assert!(found.iter().all(
            |found| matches!(&found.contents, Ok(Contents::Match(read)) if read.log.games() == played.log.games())
        ));
    }
}

#[test]
fn long_nardy_is_told_by_its_tag_or_by_its_moves() {
    let played = played(Game::Long, 1, 6, 3);
    let text = records::write_mat(&played.log);
    assert_same(&record(&text), &played, "tagged");
    let bare = record(&text[text.find(" 1 point match").unwrap()..]);
    let mut cubeless = Record { caveats: vec![Caveat::AssumedNoCube], ..played };
    cubeless.log.games_mut().iter_mut().for_each(|game| *game = game.clone().without_cube());
    assert_same(&bare, &cubeless, "untagged");
    assert!(!bare.log.has_cube());

    let in_a_chat = |has_cube| match records::Batch::default()
        .read(None, &text.as_bytes()[text.find(" 1 point match").unwrap()..], Some(has_cube))
        .remove(0)
        .contents
    {
        Ok(Contents::Match(read)) => (read.log.has_cube(), read.caveats),
        other => panic!("{other:?}"),
    };
    assert_eq!([true, false].map(in_a_chat), [(true, vec![Caveat::AssumedCube]), (false, Vec::new())]);
}

#[test]
fn a_position_file_is_a_position() {
    let step =
        MATCH.log.steps().find(|step| step.state.dice().is_some() && step.state.situation().cube.value() > 1).unwrap();
    let game = MATCH.log.games().iter().position(|game| game.steps().contains(step)).unwrap();
    let mut records = files::xg(&with_games(&MATCH, &MATCH.log.games()[game..=game]))[..2].to_vec();
    records.push(Xg::cube(step.state, 0, -1));
    assert_eq!(contents(Xg::file(&records)), Ok(Contents::Position(step.state.situation(), None)));
    records.push(Xg::play(step.state, step.state.position()));
    assert_eq!(contents(Xg::file(&records)), Ok(Contents::Position(step.state.situation(), step.state.dice())));

    let saved = "(;GM[6]MI[length:0];PL[B]AE[a:y]AW[a][e]AB[x][s][s];CV[2];CP[b];PL[B]DI[21])";
    let Ok(Contents::Position(situation, dice)) = contents(saved) else { panic!() };
    assert_eq!((situation.position.pips(), situation.cube.value(), dice), ([13, 6], 2, Dice::new(2, 1)));
    assert_eq!(situation.cube.owner(), nardy::Owner::Mine);
}

#[test]
fn gnubgs_beavers_lost_dice_illegal_plays_and_comments_are_read() {
    let text = "(;GM[6]MI[length:0]PW[a\\]b]RE[B+4Resign];W[hefe]C[a <b>point</b>];B[double];W[double];B[take];B[65aggl]
        ;PL[W]DI[21];PL[B]AE[a:y]AW[x][x][m][m][m][m][h][h][f][f][f][f][e][e][e]AB[a][l][l][l][l][l][l][q][q][q][s][s][s][s][s]
        ;B[54lqqu](;W[resign:1];B[accept])(;W[66]))";
    let read = record(text);
    let steps: Vec<_> = read.log.steps().collect();
    assert_eq!((read.log.names()[0].as_str(), steps[1].comment.as_str()), ("a]b", "a <b>point</b>"));
    assert_eq!([steps[0].action, steps[3].action], [Action::Roll(Dice::new(3, 1).unwrap()), Action::Beaver]);
    assert!(matches!(steps[7].action, Action::Misplay(after) if after.pips() == [155, 156]));
    assert_eq!(steps[10].action, Action::Resign(nardy::Player::First, nardy::Win::Single));
    assert_eq!((steps.len(), read.log.games()[0].victory().unwrap().points), (11, 4));
}

//! Following a game by its moves.

use engine::{Depth, self_play};
use fastrand::Rng;
use nardy::{Game, Who};
use pipbot::internals::notation::{play, position_text};
use pipbot::internals::store::PersonId;

use crate::support::games;
use crate::table::{Table, has};

fn position(table: &Table) -> String {
    position_text(table.followed().unwrap().position().unwrap())
}

#[test]
fn whole_games_of_both_kinds_are_replayed_move_by_move() {
    for (game, seed) in Game::BOTH.into_iter().flat_map(|game| [1, 2, 3].map(|seed| (game, seed))) {
        let mut table = Table::private();
        table.depth = Depth::Plies(0);
        let mut answer = table.say(if game == Game::Long { "/new длинные" } else { "/new" });
        for (index, turn) in self_play(game, &mut Rng::with_seed(seed)).iter().enumerate() {
            let query = table.followed().unwrap();
            assert_eq!((query.position(), query.writer), (Some(turn.position), Who::BOTH[index % 2]), "{answer}");
            let moves = play::text(&turn.play, games::query(turn, false), ["бар", "off"]);
            answer = match index % 3 {
                _ if moves.is_empty() => table.say("ход нет хода"),
                0 => table.say(&format!("ход {moves}")),
                1 => table.reply(&format!("{}: {moves}", turn.dice)),
                _ => table.say(&format!("/play {}", moves.replace('/', "-"))),
            };
        }
        has(answer, "Партия окончена");
    }
}

#[test]
fn plays_are_taken_as_people_write_them() {
    let cases = [
        ("старт", "ход 24/13", "24:2 13:5 8:3 6:5 / 24 13:6 8:3 6:5"),
        ("старт", "Ход 13-8, 13–11.", "24:2 13:5 8:3 6:5 / 24:2 13:3 11 8:4 6:5"),
        ("старт", "8/5 6/5", "24:2 13:5 8:3 6:5 / 24:2 13:5 8:2 6:4 5:2"),
        ("старт", "ход 11: 8/7(2) 6/5(2)", "24:2 13:5 8:3 6:5 / 24:2 13:5 8 7:2 6:3 5:2"),
        ("13:2 6:2 / 18 6:2", "ход 13/7* 13/8", "бар 6:2 / 8 7 6:2"),
        ("бар 6:2 / 6:2 3:2", "ход бар/20 6/4", "6:2 3:2 / 20 6 4"),
        ("5:2 3:2 / 6:3", "ход снял с 5 и 3", "6:3 / 5 3"),
        ("старт", "ход 31: 8/5 6/5\n\n64: 24/14", "24:2 13:5 8:2 6:4 5:2 / 24 14 13:5 8:3 6:5"),
    ];
    for (start, text, after) in cases {
        let mut table = Table::private();
        table.depth = Depth::Plies(0);
        table.say(start);
        let answer = table.say(text);
        assert_eq!(position(&table), after, "{text}: {answer}");
    }
}

#[test]
fn an_illegal_play_names_its_rule_and_changes_nothing() {
    let cases = [
        ("старт", "ход 24/19 13/11", "Пункт 19 закрыт"),
        ("старт", "ход 6/off 6/5", "когда все шашки в доме"),
        ("старт зары 52", "ход 13/8", "сыграть целиком"),
        ("бар 6:2 / 6:2 3:2", "ход 6/4 6/5", "войти с бара"),
        ("старт длинные", "ход 24/19 24/22", "С головы"),
        ("старт", "ход 8/5 6/5\n7/4 6/4", "Строка 2"),
        ("старт", "ход тейк", "никто не предлагал"),
        ("старт куб 2 чужой", "ход дабл", "Удвоить нельзя"),
        ("старт", "ход конём", "Не могу прочесть ход «конём»"),
    ];
    for (start, text, rule) in cases {
        let mut table = Table::private();
        table.depth = Depth::Plies(0);
        table.say(start);
        let before = table.followed();
        has(table.say(text), rule);
        assert_eq!(table.followed(), before);
    }
}

#[test]
fn a_roll_offers_plays_and_undo_takes_one_back() {
    let mut table = Table::private();
    table.say("/new");
    table.say("зары 31");
    assert!(!table.press("8/5 6/5").contains("шибка"));
    table.press("Отменить");
    assert_eq!(position(&table), "24:2 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5");
    has(table.say("ход 6/3 6/5"), "Лучше: 8/5 6/5");
    table.edit("ход 8/5 6/5");
    assert_eq!(position(&table), "24:2 13:5 8:3 6:5 / 24:2 13:5 8:2 6:4 5:2");
}

#[test]
fn a_question_does_not_turn_the_cube_but_a_play_does() {
    let mut table = Table::private();
    table.say("6:2 / 6:3 счёт 5-2 до 7");
    let before = table.followed();
    table.reply("дабл?");
    table.say("дабл");
    assert_eq!(table.followed(), before);
    table.say("ход дабл");
    has(table.say("куб 2 чужой"), "удвоить не может");
    has(table.say("ход 6/1 6/2"), "Сначала ответ на куб");
    has(table.say("ход пас"), "Счёт в матче 6:2");
    assert!(table.followed().unwrap().stakes.score().unwrap().is_crawford());
}

#[test]
fn in_a_group_one_persons_game_is_not_moved_by_another() {
    let mut table = Table::group();
    table.say("/move старт зары 31");
    let before = table.followed();
    table.person = PersonId(8);
    has(table.press("8/5 6/5"), "(toast)");
    has(table.reply("24/20"), "Вы сыграли");
    table.person = PersonId(7);
    assert_eq!(table.followed(), before);
}

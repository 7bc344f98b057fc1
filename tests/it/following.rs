//! Following a game by its moves.

use engine::{Depth, self_play};
use fastrand::Rng;
use language::{play, position_text};
use nardy::{Action, Dice, Game, GameLog, Player, Position, Who};
use pipbot::internals::store::PersonId;

use crate::support::games;
use crate::table::{Table, has};
use crate::telegram::running;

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
            assert_eq!(
                (query.position(), query.viewpoint.writer),
                (Some(turn.position), Who::BOTH[index % 2]),
                "{answer}"
            );
            let moves = play::text(&turn.play, games::query(turn, false), ["бар", "off"]);
            answer = match index % 3 {
                _ if moves.is_empty() => table.say("ход нет хода"),
                0 => table.say(&format!("ход {moves}")),
                1 => table.reply(&format!("{}: {moves}", turn.dice)),
                _ => table.say(&format!("/play {}", moves.replace('/', "-"))),
            };
        }
        has(answer, "Партия окончена");
        assert!(history(&table).unwrap().state().outcome().is_some());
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
    has(table.say("ход 6/3 6/5"), "Лучше было 8/5 6/5");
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
    assert!(table.followed().unwrap().subject.stakes.score().unwrap().is_crawford());
}

#[test]
fn in_a_group_one_persons_game_is_not_moved_by_another() {
    let mut table = Table::group();
    table.say("/move старт зары 31");
    let before = table.followed();
    table.person = PersonId(8);
    has(table.press("8/5 6/5"), "(toast)");
    has(table.reply("24/20"), "вы сыграли 24/20");
    table.person = PersonId(7);
    assert_eq!(table.followed(), before);
}

/// The side on roll bears off with 19 rolls of 36 or loses, so not doubling costs 2/36.
const CLOSE_DOUBLE: &str = "5 2 / 1";

#[test]
fn a_missed_double_is_flagged_unless_the_chat_plays_without_the_cube() {
    let mut table = Table::private();
    table.say(CLOSE_DOUBLE);
    has(table.say("ход 21: 2/off 5/4"), "нужно было удвоить: это ошибка, она стоит 0,056");
    table.say("/undo");
    table.say("зары 21");
    has(table.press_key(&table.keys[0].clone()), "нужно было удвоить");
    table.say(&format!("{CLOSE_DOUBLE} куб 2 чужой"));
    assert!(!table.say("ход 21: 2/off 5/4").contains("нужно было"));
    table.say("/settings");
    table.press("Без куба");
    table.say(CLOSE_DOUBLE);
    assert!(!table.say("ход 21: 2/off 5/4").contains("нужно было"));
}

#[test]
fn every_turn_of_a_long_message_is_graded() {
    let mut table = Table::private();
    table.depth = Depth::Plies(1);
    let answer = table.say("/play 31: 6/3 6/5\n61: 13/7 8/7\n21: 5/3 24/23\n42: 8/4 6/4\n61: 13/7 8/7\n31: 8/5 6/5");
    has(&answer, "1. 3-1: вы сыграли 6/5 6/3. Грубая ошибка");
    has(&answer, "3. 2-1: вы сыграли");
    assert!(!answer.contains("2. Соперник"), "{answer}");
}

#[test]
fn dice_sent_while_a_double_is_on_offer_get_take_or_pass() {
    for text in ["зары 31", "ход 31", "/move 31", "/move", "ход 31: 5/2 2/1"] {
        let mut table = Table::private();
        table.say(CLOSE_DOUBLE);
        table.say("ход дабл");
        let before = table.followed();
        has(table.say(text), "тейк или пас?");
        assert_eq!(table.followed(), before, "{text}");
        has(table.press("Тейк"), "Соперник принял куб");
    }
    let mut table = Table::private();
    table.say(&format!("/move {CLOSE_DOUBLE}"));
    let old_dice = table.keys[0].clone();
    table.say("ход дабл");
    has(table.press_key(&old_dice), "тейк или пас?");
}

fn history(table: &Table) -> Option<GameLog> {
    table.store.read(|db| db.followed(table.person, table.chat)).unwrap()?.log().cloned()
}

#[test]
fn a_games_actions_are_kept_through_undo_edits_and_side_questions() {
    let actions = |table: &Table| history(table).map_or(0, |history| history.steps().len());
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.say("/new");
    table.say("ход 31: 8/5 6/5\n64: 24/14");
    table.say("ход 21: 13/10");
    table.edit("ход 21: 13/11 24/23");
    assert_eq!(history(&table).unwrap().state().position(), table.followed().unwrap().position().unwrap());
    assert_eq!(actions(&table), 6);
    table.say("/undo");
    assert_eq!(actions(&table), 4);
    table.say("92 100");
    table.say("/undo");
    table.say("ход дабл\nпас");
    table.say("/new");
    let game = history(&table).unwrap();
    assert_eq!(game.start().position(), Position::start(Game::Short));
    assert_eq!((game.steps().len(), game.state().outcome().unwrap().winner), (6, Player::First));
    table.say("ход 13/7");
    assert_eq!(history(&table).unwrap().steps()[0].action, Action::Roll(Dice::new(5, 1).unwrap()));
    assert_eq!(actions(&table), 2);
}

#[test]
fn the_button_of_a_game_that_cannot_be_read_says_so() {
    let (telegram, _bot, folder) = running(&[]);
    let card = telegram.ask(5, 5, &format!("{CLOSE_DOUBLE} я удвоил"));
    let database = rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap();
    database.execute("UPDATE games SET game = 'rubbish'", []).unwrap();
    telegram.press(&card, 5, "Тейк");
    has(telegram.next_in(5).text(), "Не смог прочесть вашу последнюю позицию");
}

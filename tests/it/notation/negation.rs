//! No negation is dropped: a message that denies something never does it.

use language::game::MatchInput;
use language::play::{self, WrittenAction};
use language::{Audience, Context, Defaults, Fault, Focus, Intent, Query, understand};

use crate::table::{Table, has};

fn query(text: &str) -> Query {
    language::parse(text, Defaults::default()).unwrap_or_else(|error| panic!("{text}: {error:?}")).query
}

fn best(text: &str, context: &Context) -> Intent {
    understand(text, context).best().cloned().unwrap()
}

fn at_the_board(text: &str) -> Context {
    let board = Some(query(text));
    Context { focus: Focus::Match { asks_lead: false }, last: board, match_board: board, ..Context::default() }
}

#[test]
fn a_request_that_is_denied_is_not_carried_out() {
    let private = [
        "не хочу играть в длинные",
        "давай не будем играть",
        "сыграем не сейчас",
        "нет желания играть",
        "не давай задачу",
        "не ставь мне напоминание в 7 вечера",
        "не ставь, пожалуйста, напоминание на 19:00",
        "задачу не про куб",
        "не нужна тренировка",
        "не начинай новую партию",
        "не отменяй ход",
        "не удаляй мои данные",
        "разбор не нужен",
        "не выключай напоминания",
        "не останавливай задачи",
    ];
    let cases: [(Context, &[&str]); 4] = [
        (Context::default(), &private),
        (at_the_board("старт"), &["не бросай", "реванш не хочу"]),
        (at_the_board("старт зары 31"), &["пятый пункт не строю"]),
        (Context { audience: Audience::Group, ..Context::default() }, &["дуэль не нужна", "задачу дня не выключай"]),
    ];
    for (context, texts) in cases {
        for text in texts {
            let intent = best(text, &context);
            assert!(matches!(intent, Intent::Denied(_)), "{text}: {intent:?}");
        }
    }
}

#[test]
fn a_negation_that_asks_politely_or_is_about_something_else_stops_nothing() {
    let context = Context::default();
    for (text, clean) in [
        ("не хочешь сыграть?", "/game"),
        ("не дашь задачку?", "/quiz"),
        ("нет, давай задачу", "/quiz"),
        ("не спится, давай задачу", "/quiz"),
        ("не ставь напоминание", "/remind выкл"),
        ("у меня 80 у него 90, мы не в длинные играем", "80 90"),
        ("хочу играть без куба", "/game без куба"),
        ("у меня 92 у него 100, куб мне никто не предлагал", "92 100"),
    ] {
        assert_eq!(best(text, &context), best(clean, &context), "{text}");
    }
}

#[test]
fn a_denied_request_is_one_press_away_in_private() {
    let mut table = Table::private();
    has(table.say("не хочу играть"), "ничего не делаю");
    let button = table.keys[0].clone();
    let terms = Table::private().say("/game");
    has(table.press_key(&button), terms.lines().next().unwrap());
    has(Table::group().say("@pip_bot не хочу играть"), "ничего не делаю");
}

#[test]
fn a_cube_action_is_turned_only_by_its_own_negation() {
    use WrittenAction::{Double, Pass, Take};
    let doubled = query("старт мне дали куб");
    for (text, action) in [
        ("не беру", Some(Pass)),
        ("не пасую", Some(Take)),
        ("не, беру", Some(Take)),
        ("беру, не вопрос", Some(Take)),
        ("нет, удваиваю", Some(Double)),
        ("не удваиваю", None),
        ("без дабла", None),
        ("нет дабла", None),
        ("дабла нет", None),
    ] {
        assert_eq!(play::parse(text, doubled), action, "{text}");
    }
    for text in ["не буду удваивать", "удваивать не буду", "куб не даю", "нет дабла", "без удвоения"]
    {
        let no_double = Intent::InMatch(MatchInput::Word(language::game::BoardWord::NoDouble));
        assert_eq!(best(text, &at_the_board("старт")), no_double, "{text}");
    }
}

#[test]
fn one_without_denies_a_whole_list() {
    for (text, clean) in [
        ("80 90 длинные без куба и кокса", "80 90 длинные без куба"),
        ("80 90 длинные без куба, кокса и ничьей", "80 90 длинные без куба"),
        ("80 90 без бивера и якоби", "80 90"),
        ("80 90 длинные без куба и с коксом", "80 90 длинные без куба с коксом"),
        ("80 90 без якоби, бивер", "80 90 бивер"),
    ] {
        assert_eq!(query(text), query(clean), "{text}");
    }
    let context = Context::default();
    assert_eq!(best("сыграем без куба и тренера", &context), best("/game без куба без тренера", &context));
}

#[test]
fn what_is_denied_of_a_position_is_read_or_asked_about() {
    assert_eq!(query("92 100 не короткие"), query("92 100 длинные"));
    assert_eq!(query("92 100 нет якоби"), query("92 100"));
    let context = Context { last: Some(query("92 100")), ..Context::default() };
    let Intent::Unclear { nearest, .. } = best("куб не у меня", &context) else {
        panic!("the cube has two places left")
    };
    assert_eq!(nearest, ["92 100 куб 2 чужой", "92 100"].map(query));
    let Intent::Unclear { error, nearest } = best("у Глеба 90, у меня 80, мы не в длинные играем", &context)
    else {
        panic!("the game is denied")
    };
    assert_eq!((error.fault, nearest[0]), (Fault::Negation, query("80 90")));
}

#[test]
fn a_refusal_to_give_up_is_a_take_only_after_a_double() {
    let to_the_board = Intent::InMatch(MatchInput::Word(language::game::BoardWord::Return));
    for text in ["не сдаюсь", "я не сдаюсь!", "не хочу сдаваться", "сдаваться не буду"]
    {
        assert_eq!(best(text, &at_the_board("старт зары 53")), to_the_board, "{text}");
    }
    let answer = best("не сдаюсь", &at_the_board("старт мне дали куб"));
    assert!(matches!(answer, Intent::InMatch(MatchInput::Turn { action: WrittenAction::Take, .. })), "{answer:?}");
}

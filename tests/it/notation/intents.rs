//! Which intent a message has in each focus, with no chat around the reader.

use language::quiz::Kind;
use language::{Attached, Audience, Context, Defaults, Focus, Intent, Query, trace, understand, understand_exactly};

fn query(text: &str) -> Query {
    language::parse(text, Defaults::default()).unwrap().query
}

/// The best intent as `Debug` writes it, or `-` if there is none.
fn best(text: &str, context: &Context) -> String {
    understand_exactly(text, context).best().map_or("-".to_owned(), |intent| format!("{intent:?}"))
}

/// Checks that each message's best intent begins as its case says, and reports all that do not.
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a Context, &'a str)>) {
    let fault = |(text, context, wanted): (&str, &Context, &str)| {
        let found = best(text, context);
        (!found.starts_with(wanted)).then(|| format!("{text} in {:?}: {found:.120}, not {wanted}", context.focus))
    };
    let faults: Vec<_> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_focus_decides_what_a_message_means() {
    let board = query("старт");
    let within = |focus| Context { focus, last: Some(board), ..Context::default() };
    let names = ["Анна".to_owned(), "Борис".to_owned()];
    let bearing_off = query("1 / 3:2 длинные с ничьей зары 21");
    let contexts = [
        within(Focus::Position),
        Context { match_board: Some(board), ..within(Focus::Match { asks_lead: true }) },
        within(Focus::Drill { kind: Kind::Difference, query: board, options: 4 }),
        within(Focus::Exercise { asks_cube: false }),
        within(Focus::Review { names, is_summary: true, asks_player: true }),
        Context { last: Some(bearing_off), ..within(Focus::LastRoll(bearing_off)) },
    ];
    const NOD: &str = "Courtesy(Nod)";
    const NO_ANSWER: &str = "InDrill(NoAnswer)";
    const FIGURE: &str = "InExercise(Figure";
    // The columns are a position, a match, a drill, an exercise, a review and the last roll.
    #[rustfmt::skip]
    let table = [
        ("65", ["Change", "InMatch(Lead(65))", "InDrill(Answer(65))", FIGURE, "Change", "LastRoll { draws: true }"]),
        ("отстаю на 5", ["Unclear", "InMatch(Lead(-5))", "InDrill(Answer(-5))", FIGURE, "Unclear", "Unclear"]),
        ("да", [NOD, "InMatch(Word(Yes))", NO_ANSWER, NOD, NOD, "LastRoll { draws: true }"]),
        ("нет", [NOD, "InMatch(Word(No))", NO_ANSWER, NOD, NOD, "LastRoll { draws: false }"]),
        ("дальше", [NOD, "InMatch(Word(GoOn))", "InDrill(Skip)", "InExercise(Skip)", "InReview(Next)", NOD]),
        ("стоп", ["Stop", "InMatch(Word(Resign))", "InDrill(Stop)", "Stop", "Stop", "Stop"]),
        ("/stop", ["Stop", "InMatch(Word(Resign))", "InDrill(Stop)", "Stop", "Stop", "Stop"]),
        ("назад", ["Undo", "Undo", "Undo", "Undo", "InReview(Previous)", "Undo"]),
        ("почему?", ["Why", "InMatch(Word(Why))", "Why", "Why", "InReview(Why)", "Why"]),
        ("меню", ["Help", "InMatch(Word(Menu))", "Help", "Help", "Help", "Help"]),
        ("Борис", ["Unclear", "Unclear", NO_ANSWER, "Unclear", "InReview(IAm(Second))", "Unclear"]),
        ("ход 24/13", ["Turns", "InMatch(Turn", "Turns", "Turns", "Turns", "Turns"]),
        ("4/1(3)", ["Position", "InMatch(Turn", "Position", "Position", "Position", "Position"]),
        ("6:3 5:2 / 4:3 2:2", ["Position"; 6]),
        ("что такое блот?", ["Glossary(Define(Term(\"blot\")))"; 6]),
        ("/cube", ["Show(Cube, Last)"; 6]),
    ];
    check(table.iter().flat_map(|(text, row)| contexts.iter().zip(row).map(|(context, cell)| (*text, context, *cell))));
}

#[test]
fn a_command_fires_only_when_the_whole_message_asks_for_it() {
    let context = Context::default();
    let cases = [
        ("всё, хватит задач", "Quiz(Stop)"),
        ("хватит задач", "Quiz(Stop)"),
        ("тренировки хватит", "Train(Stop)"),
        ("выключи задачу дня", "Daily(Switch(false))"),
        ("надоели эти задачи", "Perhaps(Quiz)"),
        ("вчера была тренировка", "Perhaps(Train)"),
        ("брат требует реванш", "Perhaps(Game)"),
        ("отработать ошибки некогда", "Choose([\"/rework\"])"),
        ("устал, давай задачу", "Quiz(Ask"),
        ("ещё одну задачу", "Quiz(Ask"),
        ("в длинные сыграем", "Match(Start(MatchOptions { settings: [Game(Long)]"),
    ];
    check(cases.map(|(text, wanted)| (text, &context, wanted)));
}

#[test]
fn a_command_carries_its_arguments() {
    let context = Context::default();
    let cases = [
        ("/game длинные до 5", "Match(Start(MatchOptions { settings: [Game(Long), Length(Some(5))], aids: [] }))"),
        ("/daily выкл", "Daily(Switch(false))"),
        ("/remind в 25:00", "Remind(Unreadable(Time))"),
        ("/settings длинные без куба, дом слева", "Settings([Game(Long), HideCube(true), HomeLeft(true)])"),
        ("/settings не длинные", "Settings([])"),
        ("/train куб длинные", "Train(Start([Game(Long), Kind(Some(Double))]))"),
        ("/count по зонам", "Show(Count(Zones), Last)"),
        ("/top за месяц", "Top(Month)"),
        ("/learn 3", "Lesson(Some(3))"),
        ("/shots 8", "Odds(For(Hit(8)))"),
        ("/queue убери 3", "Queue(QueueRequest { subject: Item(3, Remove), comment: None })"),
        ("/пипы", "Show(Pips, Last)"),
        ("/weather", "UnknownCommand"),
    ];
    check(cases.map(|(text, wanted)| (text, &context, wanted)));
}

#[test]
fn talk_in_a_group_has_no_intent() {
    let context = Context { audience: Audience::GroupReply, last: Some(query("92 100")), ..Context::default() };
    let cases =
        [("спасибо", "-"), ("задача", "-"), ("куб у вас странный", "-"), ("пипы", "Show"), ("90 100", "Position")];
    check(cases.map(|(text, wanted)| (text, &context, wanted)));
}

#[test]
fn a_request_in_words_equals_its_clean_form() {
    let intent = |text| understand_exactly(text, &Context::default()).best().cloned();
    for (words, clean) in [("дай трудную задачу", "/quiz трудные"), ("давай в длинные", "/game длинные")]
    {
        assert!(matches!(intent(clean), Some(Intent::Quiz(_) | Intent::Match(_))));
        assert_eq!(intent(words), intent(clean), "{words}");
    }
}

#[test]
fn the_trace_names_the_rule_that_read_each_part() {
    let lines = trace("100 92 счёт 3-1 до 7, тайк?", &Context::default());
    let has = |parts: &[&str]| lines.lines().any(|line| parts.iter().all(|part| line.contains(part)));
    assert!(has(&["token", "тайк", "corrected to \"тейк\""]), "{lines}");
    assert!(has(&["grammar", "счёт 3-1", "Score"]), "{lines}");
    assert!(has(&["intent", "grammar: Position"]), "{lines}");
}

#[test]
fn words_about_the_page_in_sight_and_captions_are_intents_too() {
    let at_page =
        Context { labels: Some(vec!["← Назад".to_owned(), "Тема".to_owned()]), ..Context::default() };
    let with = |attachment| Context { attachment: Some(attachment), ..Context::default() };
    let [own, quoted] = [Attached::Here, Attached::InQuote].map(with);
    for (text, context, wanted) in [
        ("назад", &at_page, "Steer(Back)"),
        ("назад", &Context::default(), "Undo"),
        ("тема", &at_page, "Press(1)"),
        ("92 100", &at_page, "Position"),
        ("/cube мой ход", &own, "Attachment(Caption { command: Some(Cube), text: \"мой ход\" })"),
        ("92 100", &own, "Attachment"),
        ("92 100", &quoted, "Position"),
        ("старт", &own, "Position"),
        ("/quiz", &own, "Quiz"),
    ] {
        let found = format!("{:?}", understand(text, context).best().unwrap());
        assert!(found.starts_with(wanted), "{text}: {found}");
    }
}

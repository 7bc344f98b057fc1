//! The screens of `/rules`: each has one rule, a position, and a move to make in it. Their texts are in `locales/`.

use std::sync::LazyLock;

use language::Query;
use language::rulebook::RuleTopic;
use nardy::{Game, Move, Point};

use super::examples;

pub struct RuleScreen {
    /// Part of its keys in `rulebook.ftl`. A rule that is the same in both games has one id.
    pub id: &'static str,
    pub game: Game,
    pub topic: RuleTopic,
    pub query: Query,
    /// The plays on offer, of which exactly one is legal. The screen about the cube has none, and asks for a double.
    pub options: Vec<Vec<Move>>,
}

const BEARING_OFF: &str = "8 6:4 5:4 3:3 2:3 / 6:5 5:5 4:5 зары 53";
const WINNING: &str = "1:2 / 8 6:5 5:5 4:4 зары 21";
const RACE: &str = "12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3";

/// The screens of both games, each game's in the order in which they are read.
pub static SCREENS: LazyLock<Vec<RuleScreen>> = LazyLock::new(|| {
    use RuleTopic::{BearingOff, Cube, Doubles, Goal, Head, Hitting, Moving, Points, Six, Winning};
    let long = |id, topic, position, options: &[&str]| RuleScreen::new(Game::Long, id, topic, position, options);
    let short = |id, topic, position, options: &[&str]| RuleScreen::new(Game::Short, id, topic, position, options);
    vec![
        long("long-goal", Goal, "старт зары 21", &["24/22", "24/21", "24/3"]),
        long("moving", Moving, "24:13 20 15 / 24:13 21 19 зары 43", &["20/16 15/18", "20/16", "20/17 15/11"]),
        long("head", Head, "24:14 19 / 24:14 20 зары 42", &["24/20 24/22", "24/20 19/17"]),
        long(
            "long-points",
            Points,
            "24:13 16 13 / 24:12 22 21 19 зары 63",
            &["24/18 16/13", "16/10 24/21", "13/7 24/21"],
        ),
        long("doubles", Doubles, "24:13 21 17 / 24:13 22 19 зары 22", &["21/17", "21/13", "21/11"]),
        long("six", Six, "24:9 23 22 21:2 20 16 / 24:12 22 20 17 зары 21", &["21/19 16/15", "21/20 16/14"]),
        long("bearing-off", BearingOff, BEARING_OFF, &["5/off 3/off", "8/3 3/off"]),
        long("long-winning", Winning, WINNING, &["1/off", "1/off 1/off"]),
        long("cube", Cube, RACE, &[]),
        short("short-goal", Goal, "старт зары 21", &["13/11", "13/10", "13/16"]),
        short("moving", Moving, "старт зары 43", &["13/9 8/11", "13/9", "13/9 13/10"]),
        short("short-points", Points, "старт зары 65", &["24/18 13/8", "24/18 24/19", "13/7 6/1"]),
        short("hitting", Hitting, "бар 24 13:5 8:3 6:5 / 24:2 13:5 8:3 6:4 4 зары 42", &["13/9 13/11", "bar/21 13/11"]),
        short("doubles", Doubles, "старт зары 22", &["13/9", "13/5", "13/3"]),
        short("bearing-off", BearingOff, BEARING_OFF, &["5/off 3/off", "8/3 3/off"]),
        short("short-winning", Winning, WINNING, &["1/off", "1/off 1/off"]),
        short("cube", Cube, RACE, &[]),
    ]
});

impl RuleScreen {
    fn new(game: Game, id: &'static str, topic: RuleTopic, position: &str, options: &[&str]) -> Self {
        let cube = if topic == RuleTopic::Cube { "" } else { "без куба" };
        let query = examples::query(&format!("{position} {} {cube}", game.name()));
        Self { id, game, topic, query, options: options.iter().map(|option| examples::moves(option)).collect() }
    }

    pub fn all_of(game: Game) -> impl Iterator<Item = &'static Self> {
        SCREENS.iter().filter(move |screen| screen.game == game)
    }

    /// The screen that answers a question about a topic. Long nardy has no hitting, which its screen about points says,
    /// and a rule that only the other game has is shown in that game.
    pub fn about(game: Game, topic: RuleTopic) -> Option<&'static Self> {
        let topic = if game == Game::Long && topic == RuleTopic::Hitting { RuleTopic::Points } else { topic };
        Self::all_of(game).chain(SCREENS.iter()).find(|screen| screen.topic == topic)
    }

    /// The screen whose position was shown.
    pub fn showing(query: Query) -> Option<&'static Self> {
        SCREENS.iter().find(|screen| examples::is_same(query, screen.query))
    }

    /// The point of the checker to move, if every option moves just that one. The point where it lands is then an answer.
    pub fn only_checker(&self) -> Option<Point> {
        let from = self.options.first()?.first()?.from;
        self.options.iter().all(|moves| matches!(moves[..], [step] if step.from == from)).then_some(from)
    }

    pub fn previous(&self) -> Option<&'static Self> {
        Self::all_of(self.game).take_while(|screen| screen.topic != self.topic).last()
    }

    /// The screen after this one. Somebody who plays with no cube is not led to the cube's.
    pub fn next(&self, has_cube: bool) -> Option<&'static Self> {
        let next = Self::all_of(self.game).skip_while(|screen| screen.topic != self.topic).nth(1)?;
        (has_cube || next.topic != RuleTopic::Cube).then_some(next)
    }
}

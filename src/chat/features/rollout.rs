//! «Доиграть»: a rollout that shows its progress on the card.

use engine::rollout::Rollout;
use engine::{Chances, Depth};
use nardy::Play;
use serde::{Deserialize, Serialize};

use crate::chat::{
    Button, ButtonKind, Cancelled, Exchange, Feature, Job, JobKind, JobLimits, Key, Keys, Offered, Rate, Show, Task,
    View, Viewed,
};
use crate::notation::Query;
use crate::render::picture::Board;
use crate::render::{Html, Language, Page, cube, plays, t};
use crate::report::Report;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    buttons: &[ButtonKind::of::<RollOut>()],
    jobs: &[JobKind::of::<RollOut>()],
    keys: Some(keys),
    ..Feature::EMPTY
};

/// Multiples of 36, so that each first roll comes up equally often.
const GAMES: usize = 648;
const GAMES_FOR_A_PLAY: usize = 324;
const MOST_PLAYS: usize = 3;

/// Both the button and the job that it starts.
#[derive(Serialize, Deserialize)]
struct RollOut(Query);

impl Button for RollOut {
    const NAME: &'static str = "rollout";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query) = self;
        let language = exchange.language();
        if exchange.pressed().is_none() || !query.position().is_some_and(|position| position.has_contact()) {
            exchange.refuse(t!(language, "stale-button"));
        } else if exchange.is_quizzed(query)? {
            exchange.refuse(t!(language, "quiz-is-open"));
        } else {
            exchange.in_place();
            exchange.start(self)?;
        }
        Ok(())
    }
}

fn keys(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let report = viewed.report;
    let fits = matches!(viewed.view, View::Card | View::Cube | View::Moves) && viewed.advises;
    if fits && report.has_contact() && (report.query.dice.is_none() || report.plays().len() > 1) {
        offered.details.push(Key::new(t!(exchange.language(), "key-rollout"), RollOut(report.query)));
    }
}

/// The rollout of each of the best plays, or with no dice that of the position.
struct Played {
    report: Report,
    plays: Vec<Play>,
    rollouts: Vec<Rollout>,
}

impl Job for RollOut {
    const KIND: &'static str = "rollout";
    const LIMITS: JobLimits = JobLimits { per_person: 3, in_all: 10, rate: Rate::new(3, 120_000), largest_file: 0 };

    type Output = Played;

    fn label(&self, language: Language) -> Html {
        t!(language, "rollout-label")
    }

    fn way_back(&self, language: Language) -> Keys {
        vec![vec![Key::new(t!(language, "key-card"), Show(View::Card, self.0))]]
    }

    fn work(&self, task: &mut Task) -> std::result::Result<Played, Cancelled> {
        let report = Report::new(self.0, Depth::Full);
        let situation = self.0.situation().ok_or(Cancelled)?;
        let plays: Vec<_> = report.plays().iter().take(MOST_PLAYS).map(|ranked| ranked.play).collect();
        let mut rollouts: Vec<_> =
            plays.iter().map(|play| Rollout::after_play(situation, play.applied_to(situation.position))).collect();
        let games = if plays.is_empty() { GAMES } else { GAMES_FOR_A_PLAY };
        if plays.is_empty() {
            rollouts.push(Rollout::new(situation));
        }
        for done in 0..games {
            task.report(done, games)?;
            rollouts.iter_mut().for_each(|rollout| rollout.play(1));
        }
        Ok(Played { report, plays, rollouts })
    }

    fn finish(self, Played { report, plays, rollouts }: Played, exchange: &mut Exchange) -> Result<()> {
        let Self(query) = self;
        let language = exchange.language();
        let mut results: Vec<_> = plays
            .into_iter()
            .zip(&rollouts)
            .map(|(play, rollout)| (play, rollout.equity(), rollout.margin(Chances::equity)))
            .collect();
        results.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut board = Board::new(exchange.style_of(query)?, query);
        let text = match (results.first(), &rollouts[0]) {
            (Some((best, ..)), rollout) => {
                board.arrows = plays::arrows(best);
                plays::rolled_out(language, query, &results, rollout.games())
            }
            (None, rollout) => report.assessment().map_or_else(Html::default, |searched| {
                cube::rolled_out(
                    language,
                    &report,
                    rollout.corrected(searched),
                    rollout.games(),
                    rollout.margin(|chances| chances.win),
                )
            }),
        };
        exchange.show(Page { text, picture: board.picture() }, self.way_back(language), None);
        Ok(())
    }
}

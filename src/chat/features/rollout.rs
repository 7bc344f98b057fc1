//! «Доиграть»: a rollout that shows its progress on the card.

use std::sync::LazyLock;
use std::time::Duration;

use engine::Depth;
use engine::rollout::{Finding, RolloutComparison};
use language::Query;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Cancelled, Exchange, Feature, Job, JobKind, JobLimits, Keyboard, Offered, Rate,
    Show, Step, StepResult, Task, View, Viewed,
};
use crate::chat::services::{analyse, jobs, positions};
use crate::render::{Doc, Language, rollout, t};
use crate::report::Report;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    callbacks: &[CallbackKind::of::<RollOut>()],
    jobs: &[JobKind::of::<RollOut>()],
    card_buttons: Some(buttons),
    ..Feature::EMPTY
};

const GAMES_FOR_A_CORE: usize = 3;

/// A thread a core, up to eight: each keeps an evaluator's memory.
static CORES: LazyLock<rayon::ThreadPool> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
    rayon::ThreadPoolBuilder::new().num_threads(cores).build().expect("the system can start threads")
});

/// Both the button and the job that it starts. Either is stored as the query's token alone.
#[derive(Serialize, Deserialize)]
struct RollOut(Query);

impl Callback for RollOut {
    const NAME: &'static str = "rollout";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query) = self;
        let language = exchange.language();
        if exchange.pressed().is_none() || !query.position().is_some_and(|position| position.has_contact()) {
            exchange.refuse(t!(language, "stale-button"));
        } else if analyse::admit(exchange, query)? {
            exchange.in_place();
            jobs::start(exchange, self)?;
        }
        Ok(())
    }
}

fn buttons(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let report = viewed.report;
    let fits = matches!(viewed.view, View::Card | View::Cube | View::Moves) && viewed.advises;
    if fits && report.has_contact() && (report.query.subject.dice.is_none() || report.plays().len() > 1) {
        offered.details.push(Button::new(t!(exchange.language(), "key-rollout"), RollOut(report.query)));
    }
}

struct Rolled {
    report: Report,
    finding: Finding,
    games: usize,
}

impl Job for RollOut {
    const KIND: &'static str = "rollout";
    const LIMITS: JobLimits = JobLimits {
        per_person: 3,
        in_all: 10,
        rate: Rate::new(3, 120_000),
        largest_file: 0,
        step_time: Duration::from_mins(20),
    };

    type State = ();
    type Output = Rolled;

    fn label(&self, language: Language) -> Doc {
        t!(language, "rollout-label")
    }

    fn way_back(&self, language: Language) -> Keyboard {
        vec![vec![Button::new(t!(language, "key-position"), Show(View::Card, self.0))]]
    }

    fn work(&self, (): (), task: &mut Task) -> StepResult<(), Rolled> {
        let report = Report::new(self.0, Depth::Full);
        let situation = self.0.situation().ok_or(Cancelled)?;
        let mut comparison = RolloutComparison::of(situation, report.plays());
        loop {
            let round = comparison.next_round();
            if round.is_empty() {
                return Ok(Step::Done(Rolled { report, finding: comparison.finding(), games: comparison.games() }));
            }
            // A few games for each core at a time, so that a question waits for the cores no longer than they take.
            for trials in round.chunks(GAMES_FOR_A_CORE * CORES.current_num_threads()) {
                task.report((100.0 * comparison.progress()) as usize, 100)?;
                let games: Vec<_> = CORES.install(|| trials.par_iter().map(|&trial| comparison.play(trial)).collect());
                trials.iter().zip(games).for_each(|(&trial, played)| comparison.record(trial, played));
            }
        }
    }

    fn finish(self, Rolled { report, finding, games }: Rolled, exchange: &mut Exchange) -> Result<()> {
        // A quiz may have opened while the games were being played.
        if !analyse::admit(exchange, self.0)? {
            return Ok(());
        }
        let style = positions::style_of(exchange, self.0)?;
        exchange.show(rollout::page(style, &report, &finding, games), self.way_back(style.language), None);
        Ok(())
    }
}

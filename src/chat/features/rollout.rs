//! «Точнее»: a rollout that shows its progress on the card.

use engine::rollout::Rollout;
use engine::{Chances, Depth};
use serde::{Deserialize, Serialize};

use crate::chat::{
    Button, ButtonKind, Event, EventKind, Exchange, Feature, Key, Keys, Offered, Outgoing, Post, Rate, Reply,
    SentMessage, Show, View, Viewed,
};
use crate::notation::Query;
use crate::render::picture::Board;
use crate::render::{Html, Page, cube, plays, t};
use crate::report::Report;
use crate::store::{Queue, Result, SLOW_LANE};

pub const FEATURE: Feature = Feature { buttons: &[ButtonKind::of::<RollOut>()], keys: Some(keys), ..Feature::EMPTY };

#[derive(Serialize, Deserialize)]
struct RollOut(Query);

impl Button for RollOut {
    const NAME: &'static str = "rollout";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        order(exchange, exchange.pressed(), self.0)
    }
}

fn keys(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let report = viewed.report;
    let fits = matches!(viewed.view, View::Card | View::Cube | View::Moves) && viewed.advises;
    if fits && report.has_contact() && (report.query.dice.is_none() || report.plays().len() > 1) {
        offered.details.push(Key::new(t!(exchange.language(), "key-rollout"), RollOut(report.query)));
    }
}

const PER_PERSON: Rate = Rate::new(3, 120_000);
const MOST_WAITING: u32 = 10;
/// Each stage ends in an edit of the message.
const STAGES: usize = 3;
/// Multiples of 36, so that each first roll comes up equally often.
const GAMES_A_STAGE: usize = 216;
const GAMES_A_STAGE_FOR_A_PLAY: usize = 108;
const MOST_PLAYS: usize = 3;

fn order(exchange: &mut Exchange, on: Option<SentMessage>, query: Query) -> Result<()> {
    let (language, event) = (exchange.language(), exchange.event);
    let has_contact = query.position().is_some_and(|position| position.has_contact());
    match on.filter(|_| has_contact) {
        None => exchange.refuse(t!(language, "stale-button")),
        Some(_) if exchange.is_quizzed(query)? => exchange.refuse(t!(language, "quiz-is-open")),
        Some(_) if exchange.read(|db| db.lane_length(Queue::Inbox, SLOW_LANE))? >= MOST_WAITING => {
            exchange.refuse(t!(language, "rollout-busy"))
        }
        Some(_) if !exchange.bot.allows("rollout", event.person.0, PER_PERSON, exchange.now) => {
            exchange.refuse(t!(language, "rollout-limit"))
        }
        Some(on) => {
            let reply = progress_report(exchange, on, 0);
            exchange.push(reply, None);
            exchange.outcome.later = Some(Event { kind: EventKind::Rollout { on, query }, ..event.clone() });
        }
    }
    Ok(())
}

fn progress_report(exchange: &Exchange, on: SentMessage, stage: usize) -> Reply {
    let bar = "▰".repeat(3 * stage) + &"▱".repeat(3 * (STAGES - stage));
    let text = t!(exchange.language(), "rollout-progress", bar = bar, percent = 100 * stage / STAGES);
    Reply::Edit { post: Post { text, picture: None, keys: Keys::new() }, on }
}

pub fn run(exchange: &mut Exchange, on: SentMessage, query: Query, progress: &mut dyn FnMut(Outgoing)) {
    let (language, report) = (exchange.language(), Report::new(query, Depth::Full));
    let Some(situation) = query.situation() else { return };
    let candidates: Vec<_> = report.plays().iter().take(MOST_PLAYS).map(|ranked| ranked.play).collect();
    let mut rollouts: Vec<_> =
        candidates.iter().map(|play| Rollout::after_play(situation, play.applied_to(situation.position))).collect();
    let games = if rollouts.is_empty() { GAMES_A_STAGE } else { GAMES_A_STAGE_FOR_A_PLAY };
    if rollouts.is_empty() {
        rollouts.push(Rollout::new(situation));
    }
    for stage in 1..=STAGES {
        rollouts.iter_mut().for_each(|rollout| rollout.play(games));
        if stage < STAGES {
            progress(Outgoing {
                topic: exchange.topic,
                reply: progress_report(exchange, on, stage),
                memo: None,
                urgent: false,
            });
        }
    }
    let mut results: Vec<_> = candidates
        .into_iter()
        .zip(&rollouts)
        .map(|(play, rollout)| (play, rollout.equity(), rollout.margin(Chances::equity)))
        .collect();
    results.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut board = Board::new(exchange.style(), query);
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
    exchange.replaces = Some(on);
    let back = Key::new(t!(language, "key-card"), Show(View::Card, query));
    exchange.show(Page { text, picture: board.picture() }, vec![vec![back]], None);
}

//! The time that «Доиграть» takes on one core, and how it and the search agree with a referee:
//! `cargo bench --bench rollouts [FILE [CASES]]`. The file has cube cases as `tests/data/contact.jsonl` does, or
//! plays, each as a `query` and the `loss` of every position that it may leave.

use cpu_time::ThreadTime;
use engine::cube::Decision;
use engine::rollout::{Finding, RolloutComparison, Verdict};
use engine::{Depth, ERROR};
use language::{Defaults, position_text};
use nardy::Play;
use pipbot::internals::report::Report;
use serde_json::Value;

const CASES: usize = 40;

/// Of a pair, the search's figure is first and the rollout's second.
struct Case {
    seconds: f64,
    games: usize,
    verdict: Verdict,
    losses: [f64; 2],
    /// How far the referee's equities are; for plays, its gaps to the rollout's best play.
    errors: [f64; 2],
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let file = arguments.next().unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/contact.jsonl").to_owned());
    let count = arguments.next().map_or(CASES, |count| count.parse().unwrap());
    let text = std::fs::read_to_string(file).unwrap();
    let cases: Vec<_> = text.lines().take(count).map(|line| case(&serde_json::from_str(line).unwrap())).collect();
    let mean = |figure: &dyn Fn(&Case) -> f64| cases.iter().map(figure).sum::<f64>() / cases.len() as f64;
    let longest = cases.iter().map(|case| case.seconds).fold(0.0, f64::max);
    println!("{} cases: {:.1} s on average, {longest:.1} s at most", cases.len(), mean(&|case| case.seconds));
    println!("{:.0} games on average", mean(&|case| case.games as f64));
    for (index, name) in ["the search", "the rollout"].into_iter().enumerate() {
        let [loss, error] = [mean(&|case| case.losses[index]), mean(&|case| case.errors[index])];
        println!("{name}: a loss of {:.2} thousandths, and equities {error:.4} from the referee's", 1000.0 * loss);
    }
    for verdict in [Verdict::Clear, Verdict::Level, Verdict::Open] {
        let alike = || cases.iter().filter(move |case| case.verdict == verdict);
        let errors = alike().filter(|case| case.losses[1] >= ERROR.into()).count();
        println!("{verdict:?}: {}, of which the referee calls {errors} an error", alike().count());
    }
}

fn case(referee: &Value) -> Case {
    let query = language::parse(referee["query"].as_str().unwrap(), Defaults::default()).unwrap().query;
    let situation = query.situation().unwrap();
    let report = Report::new(query, Depth::Full);
    let started = ThreadTime::now();
    let comparison = RolloutComparison::of(situation, report.plays()).finished();
    let seconds = started.elapsed().as_secs_f64();
    let (verdicts, [searched, rolled]): (Vec<_>, _) = match comparison.finding() {
        Finding::Cube { assessment, gaps, .. } => {
            let decisions = [report.assessment().unwrap(), assessment].map(|found| found.decision.unwrap());
            (gaps.unwrap().map(|gap| gap.verdict).into(), decisions.map(|decision| of_cube(referee, decision)))
        }
        Finding::Plays { best, others, .. } => {
            let loss = |play: Play| {
                referee["loss"][position_text(play.applied_to(situation.position))].as_f64().unwrap_or(0.1)
            };
            let equity = |play: Play| report.plays().iter().find(|ranked| ranked.play == play).unwrap().equity;
            let rival = others[0];
            let gap = loss(rival.play) - loss(best);
            let searched = (loss(report.plays()[0].play), (f64::from(equity(best) - equity(rival.play)) - gap).abs());
            let rolled = (loss(best), (f64::from(rival.loss.size.mean) - gap).abs());
            (others.iter().map(|other| other.loss.verdict).collect(), [searched, rolled])
        }
    };
    let verdict =
        [Verdict::Open, Verdict::Level].into_iter().find(|doubt| verdicts.contains(doubt)).unwrap_or(Verdict::Clear);
    Case { seconds, games: comparison.games(), verdict, losses: [searched.0, rolled.0], errors: [searched.1, rolled.1] }
}

/// What the doubler and the taker lose together by a decision, and how far its equities are.
fn of_cube(referee: &Value, decision: Decision) -> (f64, f64) {
    let [no_double, double_take] = ["no_double", "take"].map(|key| referee[key].as_f64().unwrap() as f32);
    let right = Decision { no_double, double_take, ..decision };
    let doubling = if right.double() == decision.double() { 0.0 } else { right.doubling_error() };
    let taking = if right.take() == decision.take() { 0.0 } else { right.taking_error() };
    let error = ((decision.no_double - no_double).abs() + (decision.double_take - double_take).abs()) / 2.0;
    ((doubling + taking).into(), error.into())
}

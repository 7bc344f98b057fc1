//! A counting route in words and on the board. Every sum here is written out from a step's own terms.

use nardy::{BAR, Point, Side, Who};

use super::picture::{Arrow, Board, Mark};
use super::{Html, Language, Page, Style, person, t};
use crate::coach::counting::{Figure, Method, Quadrants, Route, Slide, Step, Technique, Term, Zones};
use crate::notation::Query;

/// `10 × 7 − 2 = 68`, or a lone number.
pub fn arithmetic(terms: &[Term]) -> String {
    let mut text = String::new();
    for term in terms.iter().filter(|term| term.value() != 0) {
        text += match (text.is_empty(), term.times < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        text += &if term.times.abs() == 1 {
            term.each.to_string()
        } else {
            format!("{} × {}", term.times.abs(), term.each)
        };
    }
    let value = terms.iter().map(|term| term.value()).sum::<i32>().to_string();
    if text == value || text.is_empty() { value } else { format!("{text} = {value}") }
}

fn point(language: Language, point: Point) -> String {
    if point == BAR { t!(language, "play-bar").plain() } else { point.to_string() }
}

/// `8(2), 7, 6(2)`
fn points(language: Language, side: Side) -> String {
    let stack = |(at, count)| if count > 1 { format!("{}({count})", point(language, at)) } else { point(language, at) };
    side.stacks().map(stack).collect::<Vec<_>>().join(" ")
}

fn figure(language: Language, step: &Step) -> Html {
    let shape = step.shape();
    let (high, low) = (shape.rear(), shape.occupied().lowest().unwrap_or_default());
    let (list, whole_centre) = (points(language, shape), (high + low) % 2 == 0);
    match step.figure {
        Figure::Mirrors => t!(language, "figure-mirrors", pairs = shape.checkers() / 2, points = list),
        Figure::Row => t!(language, "figure-row", each = shape.on(high), low = low, high = high, whole = whole_centre),
        Figure::Symmetric => t!(
            language,
            "figure-symmetric",
            points = list,
            whole = whole_centre,
            centre = (high + low) / 2,
            ends = high + low
        ),
        Figure::ClosedBoard => t!(language, "figure-closed-board"),
        Figure::Known => t!(language, "figure-known", points = list),
        Figure::Stacks => Html::escaped(&list),
    }
}

/// One step, ending in its value.
pub fn step(language: Language, step: &Step) -> Html {
    let slide = |slide: &Slide| {
        let way = format!("{}→{}", point(language, slide.from), slide.to);
        if slide.count > 1 { format!("{way}({})", slide.count) } else { way }
    };
    let slides = step.slides.iter().map(slide).collect::<Vec<_>>().join(", ");
    let (sum, list) = (arithmetic(&step.terms), points(language, step.checkers));
    match step.technique {
        Technique::Plain => t!(
            language,
            "step-plain",
            points = list,
            sum = sum,
            checkers = step.checkers.checkers(),
            bar = step.checkers.on(BAR) > 0
        ),
        Technique::Centre => t!(language, "step-centre", points = list, centre = step.terms[0].each, sum = sum),
        Technique::Broken => t!(language, "step-broken", slides = slides, figure = figure(language, step), sum = sum),
        Technique::Shift => t!(language, "step-shift", slides = slides, figure = figure(language, step), sum = sum),
        Technique::Quadrant => {
            t!(language, "step-quadrant", slides = slides, figure = figure(language, step), sum = sum)
        }
        Technique::Zone => t!(
            language,
            "step-zone",
            zone = language.decimal(Zones::number(step.checkers.rear()), 0),
            points = list,
            sum = sum
        ),
        Technique::Crossing => t!(language, "step-crossing", quadrant = (step.checkers.rear() - 1) / 6, sum = sum),
        Technique::Cancelled => t!(language, "step-cancelled", points = list, value = step.value()),
        Technique::Mirror | Technique::Symmetric | Technique::ClosedBoard | Technique::Block => {
            t!(language, "step-figure", figure = figure(language, step), sum = sum)
        }
    }
}

/// Numbered steps with the running total.
pub fn steps(language: Language, steps: &[Step]) -> Html {
    let mut total = 0;
    Html::lines(steps.iter().zip(1..).map(|(one, number): (_, u32)| {
        total += one.value();
        t!(language, "step-line", number = number, step = capitalised(step(language, one)), total = total)
    }))
}

fn capitalised(text: Html) -> Html {
    let plain = text.plain();
    let mut letters = plain.chars();
    Html::escaped(&letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>())
}

fn zones(language: Language, side: Side, route: &Route) -> Html {
    let row = |step: &Step| {
        let (zone, zones) = (Zones::number(step.checkers.rear()), Zones::of(step.checkers));
        let stretch = if zone == 7 { point(language, BAR) } else { format!("{}–{}", 3 * zone + 4, 3 * zone + 6) };
        let [zone, checkers, sum] = [zone, zones.checkers, zones.sum].map(|number| language.decimal(number, 0));
        vec![stretch, zone, checkers, sum, language.signed(zones.correction, 0)]
    };
    let all = Zones::of(side);
    let total = t!(
        language,
        "zones-total",
        checkers = all.checkers,
        sum = language.decimal(all.sum, 0),
        correction = language.signed(all.correction, 0)
    );
    let rows: Vec<_> = [t!(language, "zones-head").cells()]
        .into_iter()
        .chain(route.steps.iter().map(row))
        .chain([total.cells()])
        .collect();
    Html::lines([Html::table(&rows), t!(language, "zones-formula", sum = arithmetic(&all.terms()))])
}

/// The working of `route` for one side.
pub fn working(language: Language, method: Method, side: Side, route: &Route) -> Html {
    match method {
        Method::Zones => zones(language, side, route),
        Method::Quadrants => {
            let Quadrants { crossings, remainder } = Quadrants::of(side);
            let (rough, sum) = (
                arithmetic(&[Term::new(crossings, 6)]),
                arithmetic(&[Term::number(6 * crossings), Term::number(remainder)]),
            );
            Html::lines([
                steps(language, &route.steps),
                t!(language, "quadrants-total", crossings = crossings, rough = rough, sum = sum),
            ])
        }
        _ => steps(language, &route.steps),
    }
}

/// Marks each step's checkers with its number, and draws its slides.
pub fn mark(board: &mut Board, who: Who, steps: &[Step]) {
    for (step, number) in steps.iter().zip(1..) {
        board.marks.push(Mark { who, checkers: step.checkers, number });
        let slides = step.slides.iter().filter(|_| step.technique != Technique::Centre);
        board
            .arrows
            .extend(slides.flat_map(|slide| vec![Arrow { who, from: slide.from, to: slide.to }; slide.count.into()]));
    }
}

pub fn method_name(language: Language, method: Method) -> Html {
    t!(language, &format!("method-{}", method.name()))
}

/// How to count the side `who`, by `method`; by clusters, `route` may be the second easiest.
pub fn page(style: Style, query: Query, sides: [Side; 2], who: Who, method: Method, route: &Route) -> Page {
    let language = style.language;
    let [side, other] = who.first(sides);
    // A count needs each side's own numbers, whatever numbering the chat uses.
    let mut board = Board { numbered_for: who, ..Board::new(style, Query { shared: None, dice: None, ..query }) };
    let body = if method == Method::Cancel {
        cancel(language, query, sides, &mut board)
    } else {
        mark(&mut board, who, if matches!(method, Method::Cluster | Method::Quadrants) { &route.steps } else { &[] });
        let title = t!(
            language,
            "count-title",
            who = person(query, who),
            pips = side.pips(),
            method = method_name(language, method)
        );
        Html::lines([title, working(language, method, side, route)])
    };
    let other = (!other.is_empty() && method != Method::Cancel)
        .then(|| t!(language, "count-other", who = person(query, who.flipped()), pips = other.pips()));
    let easiest = Method::easiest(sides);
    let best = t!(
        language,
        "count-easiest",
        method = method_name(language, easiest),
        this = easiest == method,
        difference = easiest == Method::Cancel
    );
    Page {
        text: Html::paragraphs([body, Html::joined([other.unwrap_or_default(), best], " ")]),
        picture: board.picture(),
    }
}

fn cancel(language: Language, query: Query, sides: [Side; 2], board: &mut Board) -> Html {
    let mut left = [0; 2];
    let [mine, theirs] = query.writer.first(Who::BOTH).map(|who| {
        let [side, other] = who.first(sides);
        let mut route = Method::Cancel.route(side, other);
        route.steps.retain(|step| step.technique != Technique::Cancelled);
        mark(board, who, &route.steps);
        let total: i32 = route.steps.iter().map(Step::value).sum();
        left[who.index()] = total;
        Html::lines([
            t!(language, "cancel-left", who = person(query, who), pips = total),
            steps(language, &route.steps),
        ])
    });
    let [my_left, their_left] = query.writer.first(left);
    let (lead, sum) = (their_left - my_left, [my_left.max(their_left), -my_left.min(their_left)].map(Term::number));
    let title = t!(language, "cancel-title", lead = lead.signum(), pips = lead.abs());
    Html::paragraphs([
        Html::lines([title, t!(language, "cancel-idea")]),
        mine,
        theirs,
        t!(language, "cancel-difference", sum = arithmetic(&sum)),
    ])
}

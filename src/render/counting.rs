//! A counting route in words and on the board. Every sum here is written out from a step's own terms.

use nardy::{BAR, Game, HEAD, Point, Side, Who};

use super::picture::{Arrow, Board, Mark};
use super::{Doc, Language, Page, Style, person, t};
use crate::coach::counting::{Count, Figure, Method, Quadrants, Route, Slide, Step, Technique, Term, Zones};
use language::{Numbering, Query};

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

/// How a count calls the points of the side that it is about. Its sums are always of distances from home.
#[derive(Clone, Copy)]
pub struct PointNames {
    language: Language,
    numbering: Numbering,
    game: Game,
    is_writers: bool,
}

impl PointNames {
    /// The names of `who`'s points in a query's numbering.
    pub fn new(language: Language, query: Query, who: Who) -> Self {
        Self {
            language,
            numbering: query.viewpoint.numbering,
            game: query.game(),
            is_writers: who == query.viewpoint.writer,
        }
    }

    /// Each point by its distance from home, which is its name in the side's own numbering in either game.
    pub fn own(language: Language) -> Self {
        Self { language, numbering: Numbering::Own, game: Game::Short, is_writers: true }
    }

    fn number(self, point: Point) -> Point {
        self.numbering.number(self.game, self.is_writers, point)
    }

    fn point(self, point: Point) -> String {
        if point == BAR { t!(self.language, "play-bar").plain() } else { self.number(point).to_string() }
    }

    /// `8:2 7 6:2`, as people type it.
    fn points(self, side: Side) -> String {
        let stack = |(at, count)| if count > 1 { format!("{}:{count}", self.point(at)) } else { self.point(at) };
        side.stacks().map(stack).collect::<Vec<_>>().join(" ")
    }

    /// The numbers of the two ends of a row, in the order in which the numbers run.
    fn ends(self, low: Point, high: Point) -> [Point; 2] {
        let is_reversed = self.number(1) > self.number(2);
        (if is_reversed { [high, low] } else { [low, high] }).map(|point| self.number(point))
    }

    /// Tells how many pips a point is worth, unless that is its number.
    pub fn worth(self) -> Doc {
        match self.number(HEAD) {
            HEAD => Doc::default(),
            1 => t!(self.language, "count-worth-from-25"),
            _ => t!(self.language, "count-worth-in-second-row"),
        }
    }
}

fn figure(names: PointNames, step: &Step) -> Doc {
    let language = names.language;
    let shape = step.shape();
    let high = shape.rear();
    let low = shape.occupied().lowest().unwrap_or_default();
    let list = names.points(shape);
    let whole_centre = (high + low).is_multiple_of(2);
    match step.figure {
        Figure::Mirrors => t!(language, "figure-mirrors", pairs = shape.checkers() / 2, points = list),
        Figure::Row | Figure::Symmetric if shape.occupied().size() == 2 => {
            t!(
                language,
                "figure-pair",
                each = shape.on(high),
                high = names.point(high),
                low = names.number(low),
                whole = whole_centre,
                ends = high + low
            )
        }
        Figure::Row => {
            let [first, last] = names.ends(low, high);
            t!(language, "figure-row", each = shape.on(high), low = first, high = last, whole = whole_centre)
        }
        Figure::Symmetric => t!(
            language,
            "figure-symmetric",
            points = list,
            whole = whole_centre,
            centre = names.number((high + low) / 2),
            ends = high + low
        ),
        Figure::ClosedBoard => t!(language, "figure-closed-board"),
        Figure::OpenBoard => t!(language, "figure-open-board", points = names.points(step.lacking())),
        Figure::Known if high == low => t!(language, "figure-stack", each = shape.on(high), point = names.number(high)),
        Figure::Known => t!(language, "figure-known", points = list),
        Figure::Head => t!(language, "figure-head", each = shape.on(high), point = names.number(HEAD)),
        Figure::Stacks => Doc::text(&list),
    }
}

/// One step, ending in its value.
pub fn step(names: PointNames, step: &Step) -> Doc {
    let language = names.language;
    let slide = |slide: &Slide| {
        t!(language, "step-slide", count = slide.count, from = names.point(slide.from), to = names.number(slide.to))
            .plain()
    };
    let slides = step.slides.iter().map(slide).collect::<Vec<_>>().join(", ");
    let sum = arithmetic(&step.terms);
    let list = names.points(step.checkers);
    if matches!(step.figure, Figure::OpenBoard | Figure::Head) {
        return t!(language, "step-figure", figure = figure(names, step), sum = sum);
    }
    match step.technique {
        Technique::Start => {
            let way = |slide: &Slide| {
                let way = format!("{}→{}", names.number(slide.to), names.point(slide.from));
                if slide.count > 1 { format!("{way}({})", slide.count) } else { way }
            };
            let ways = step.slides.iter().map(way).collect::<Vec<_>>().join(", ");
            t!(language, "step-start", moved = step.slides.len(), ways = ways, sum = sum)
        }
        Technique::Plain if step.checkers.checkers() > 1 && step.checkers.stacks().count() == 1 => {
            t!(
                language,
                "step-stack",
                checkers = step.checkers.checkers(),
                point = names.number(step.checkers.rear()),
                sum = sum
            )
        }
        Technique::Plain => t!(
            language,
            "step-plain",
            points = list,
            sum = sum,
            checkers = step.checkers.checkers(),
            bar = step.checkers.on(BAR) > 0
        ),
        Technique::Centre => {
            t!(language, "step-centre", points = list, centre = names.number(step.terms[0].each as Point), sum = sum)
        }
        Technique::Broken => t!(language, "step-broken", slides = slides, figure = figure(names, step), sum = sum),
        Technique::Shift => t!(language, "step-shift", slides = slides, figure = figure(names, step), sum = sum),
        Technique::Quadrant => {
            t!(language, "step-quadrant", slides = slides, figure = figure(names, step), sum = sum)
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
            t!(language, "step-figure", figure = figure(names, step), sum = sum)
        }
    }
}

/// Numbered steps with the running total.
pub fn steps(names: PointNames, steps: &[Step]) -> Doc {
    let language = names.language;
    let mut total = 0;
    Doc::lines(steps.iter().zip(1..).map(|(one, number): (_, u32)| {
        total += one.value();
        t!(language, "step-line", number = number, step = capitalised(step(names, one)), total = total)
    }))
}

fn capitalised(text: Doc) -> Doc {
    let plain = text.plain();
    let mut letters = plain.chars();
    Doc::text(&letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>())
}

fn zones(names: PointNames, side: Side, route: &Route) -> Doc {
    let language = names.language;
    let row = |step: &Step| {
        let zone = Zones::number(step.checkers.rear());
        let zones = Zones::of(step.checkers);
        let stretch = if zone == 7 {
            names.point(BAR)
        } else {
            let [first, last] = names.ends((3 * zone + 4) as Point, (3 * zone + 6) as Point);
            format!("{first}–{last}")
        };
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
    Doc::lines([Doc::table(&rows), t!(language, "zones-formula", sum = arithmetic(&all.terms()))])
}

/// The working of `route` for one side.
pub fn working(names: PointNames, method: Method, side: Side, route: &Route) -> Doc {
    let language = names.language;
    match method {
        Method::Zones => zones(names, side, route),
        Method::Quadrants => {
            let Quadrants { crossings, remainder } = Quadrants::of(side);
            let rough = arithmetic(&[Term::new(crossings, 6)]);
            let sum = arithmetic(&[Term::number(6 * crossings), Term::number(remainder)]);
            Doc::lines([
                steps(names, &route.steps),
                t!(language, "quadrants-total", crossings = crossings, rough = rough, sum = sum),
            ])
        }
        _ => steps(names, &route.steps),
    }
}

/// Marks each step's checkers with its number, and draws its slides.
pub fn mark(board: &mut Board, who: Who, steps: &[Step]) {
    board.counted[who.index()] = true;
    for (step, number) in steps.iter().zip(1..) {
        board.marks.push(Mark { who, checkers: step.checkers, number });
        if !matches!(step.technique, Technique::Centre | Technique::Start) {
            let arrows = |slide: &Slide| vec![Arrow { who, from: slide.from, to: slide.to }; slide.count.into()];
            board.arrows.extend(step.slides.iter().flat_map(arrows));
        }
    }
}

pub fn method_name(language: Language, method: Method) -> Doc {
    t!(language, &format!("method-{}", method.name()))
}

/// The label of the key that shows a method.
pub fn method_key(language: Language, method: Method) -> Doc {
    capitalised(method_name(language, method))
}

/// How to count the side `who`, or the difference if the method is to cancel.
pub fn page(style: Style, query: Query, count: &Count, who: Who) -> Page {
    let language = style.language;
    let method = count.method;
    let [side, other] = who.first(count.sides);
    let route = &count.routes[who.index()];
    let names = PointNames::new(language, query, who);
    let mut board = Board::new(style, query.with_dice(None));
    if method == Method::Cancel {
        return Page { text: cancel(language, query, count, &mut board), picture: board.picture() };
    }
    mark(&mut board, who, if matches!(method, Method::Cluster | Method::Quadrants) { &route.steps } else { &[] });
    let title = t!(
        language,
        "count-title",
        who = person(query, who),
        pips = side.pips(),
        method = method_name(language, method),
        renumbered = who != query.viewpoint.writer && !query.viewpoint.numbering.is_common(query.game())
    );
    let other = (!other.is_empty())
        .then(|| t!(language, "count-other", who = person(query, who.flipped()), pips = other.pips()));
    let text = Doc::paragraphs([
        Doc::lines([title, names.worth(), working(names, method, side, route)]),
        other.unwrap_or_default(),
    ]);
    Page { text, picture: board.picture() }
}

fn cancel(language: Language, query: Query, count: &Count, board: &mut Board) -> Doc {
    let left = count.routes.each_ref().map(Route::uncancelled);
    let [mine, theirs] = query.viewpoint.writer.first(Who::BOTH).map(|who| {
        let route = &left[who.index()];
        mark(board, who, &route.steps);
        let title = t!(language, "cancel-left", who = person(query, who), pips = route.total());
        let names = PointNames::new(language, query, who);
        Doc::lines([title, names.worth(), steps(names, &route.steps)])
    });
    let [my_left, their_left] = query.viewpoint.writer.first(left.each_ref().map(Route::total));
    let lead = their_left - my_left;
    let sum = [my_left.max(their_left), -my_left.min(their_left)].map(Term::number);
    let title = t!(language, "cancel-title", lead = lead.signum(), pips = lead.abs());
    Doc::paragraphs([
        Doc::lines([title, t!(language, "cancel-idea")]),
        mine,
        theirs,
        t!(language, "cancel-difference", sum = arithmetic(&sum)),
    ])
}

//! The board. It is drawn 720 wide to be read at half that, and nothing on it is told by colour alone.

use nardy::{BAR, Dice, Doubling, Finish, Game, OFF, Owner, Point, Rules, Side, Stakes, Who};

use super::layout::{
    self, BAND, BOTTOM, FITS, HALF, HEIGHT, Layout, MIDDLE, NARROW_BAND, POINT, RADIUS, TOP, TRAY, WIDTH,
};
use super::numbers::{self, NumberRow};
use super::photo_style::{Paint, PhotoStyle};
use super::svg::{ACCENT, Anchor, Font, INK, PAPER, Spot, Svg};
use super::{Picture, diagram};
use crate::render::{Language, Style, rules, t};
use language::{Checkers, Query};

const BACKGROUND: &str = "#23201e";
const FRAME: &str = "#553622";
const WELL: &str = "#3a2416";
/// Okabe and Ito's colours, which stay apart with any colour vision, lightened to carry a dark digit.
const STEP_COLOURS: [&str; 6] = ["#ffb62e", "#6cc4f5", "#5fd6a8", "#f2a6cf", "#f5ec6a", "#ff8f5e"];

/// Checkers that belong to a numbered step.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub who: Who,
    pub checkers: Side,
    pub number: usize,
}

/// A checker's move, in its own side's numbering.
#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub who: Who,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub language: Language,
    pub home_left: bool,
    pub photo_style: Option<PhotoStyle>,
    pub query: Query,
    /// Whether each side's pips are being counted, the side on roll first.
    pub counted: [bool; 2],
    /// For a puzzle: sides with no names go by their colours, and the counts are left off.
    pub puzzle: bool,
    /// What the sides are called in place of "you" and "opponent", the side on roll first.
    pub names: Option<[String; 2]>,
    /// The game has no cube, so none is drawn unless it has been turned or offered.
    pub cubeless: bool,
    pub marks: Vec<Mark>,
    pub arrows: Vec<Arrow>,
    /// The moves that have led to the board, in their order.
    pub trail: Vec<Arrow>,
    /// The dice of the last play, which stay on the board.
    pub last_roll: Option<(Who, Dice)>,
    /// Nobody is on roll any more.
    pub is_over: bool,
}

impl Board {
    pub fn new(style: Style, query: Query) -> Self {
        let Style { language, home_left, photo_style, .. } = style;
        Self {
            language,
            home_left: photo_style.map_or(home_left, |photo_style| photo_style.home_left),
            photo_style,
            query,
            counted: [false; 2],
            puzzle: false,
            names: None,
            cubeless: style.hide_cube || !query.has_cube(),
            marks: Vec::new(),
            arrows: Vec::new(),
            trail: Vec::new(),
            last_roll: None,
            is_over: false,
        }
    }

    /// `None` for bare counts, which have no board.
    pub fn picture(&self) -> Option<Picture> {
        if matches!(self.query.subject.checkers, Checkers::Pips(..)) {
            return None;
        }
        let mut svg = Svg::new(WIDTH, HEIGHT, BACKGROUND);
        self.furniture(&mut svg);
        for who in Who::BOTH.into_iter().filter(|&who| self.has(who)) {
            self.band(&mut svg, who);
            self.tray(&mut svg, who);
            self.side(who).stacks().for_each(|(point, count)| self.stack(&mut svg, who, point, count));
        }
        self.cube(&mut svg);
        self.doubts(&mut svg);
        self.draw_arrows(&mut svg);
        self.draw_trail(&mut svg);
        for (who, dice) in self.query.subject.dice.map(|dice| (Who::Mover, dice)).into_iter().chain(self.last_roll) {
            self.dice(&mut svg, who, dice);
        }
        Some(Picture { svg: svg.finish(), text: self.diagram(), notation: self.notation() })
    }

    fn notation(&self) -> String {
        let writer = self.query.viewpoint.writer;
        let name = match &self.names {
            Some(names) => names[writer.index()].clone(),
            None => t!(self.language, "board-colour", dark = self.is_dark(writer)).plain(),
        };
        let is_named = self.puzzle || self.names.is_some();
        t!(self.language, "board-notation", is_named = is_named, name = name, query = self.query.to_string()).plain()
    }

    fn diagram(&self) -> String {
        let sign = |who: Who| diagram::sign(self.is_dark(who));
        let stack = |point: Point| {
            let counts = Who::BOTH.map(|who| (who, self.side(who).on(self.across(who, point))));
            let held = counts.into_iter().find(|&(_, count)| count > 0);
            held.map_or("·".to_owned(), |(who, count)| format!("{count}{}", sign(who)))
        };
        let player = |who: Who| {
            let side = self.side(who);
            let name = format!("{} {}", sign(who), self.name(who));
            let turn = who == Who::Mover && !self.is_over;
            let line = t!(
                self.language,
                "diagram-player",
                name = name,
                bar = side.on(BAR),
                off = side.borne_off(),
                turn = turn
            );
            if self.has(who) { line.plain() } else { String::new() }
        };
        let players = [self.query.viewpoint.writer.flipped(), self.query.viewpoint.writer].map(player);
        diagram::diagram(players, self.layout(), &self.number_rows(), &sign, &stack)
    }

    fn layout(&self) -> Layout {
        Layout { home_left: self.home_left, home_top: self.photo_style.is_some_and(|photo_style| photo_style.home_top) }
    }

    fn side(&self, who: Who) -> Side {
        match self.query.subject.checkers {
            Checkers::Board(position) => position.sides()[who.index()],
            Checkers::OneSide(_, side) if who == Who::Mover => side,
            _ => Side::EMPTY,
        }
    }

    /// Whether a side is known, even one that has borne off all its checkers.
    fn has(&self, who: Who) -> bool {
        self.query.position().is_some() || !self.side(who).is_empty()
    }

    /// One of the 24 points between `who`'s numbering and the writer's, either way.
    fn across(&self, who: Who, point: Point) -> Point {
        if who == self.query.viewpoint.writer { point } else { self.query.game().across(point) }
    }

    /// The numbers along the edge, the inner row first. They are all that a text about the board can use.
    fn number_rows(&self) -> Vec<NumberRow> {
        let opponent = self.query.viewpoint.writer.flipped();
        let is_moved = self.arrows.iter().chain(&self.trail).any(|arrow| arrow.who == opponent);
        let is_named = opponent == Who::Mover || is_moved || self.counted[opponent.index()];
        // In short backgammon the opponent's numbers are plain to see, so they are printed only while they are in use.
        let names_opponent = self.has(opponent) && (is_named || self.query.game() == Game::Long);
        numbers::rows(self.query, names_opponent, self.counted)
    }

    fn is_dark(&self, who: Who) -> bool {
        (who == self.query.viewpoint.writer) == self.query.viewpoint.dark
    }

    fn name(&self, who: Who) -> String {
        if let Some(names) = &self.names {
            let name = &names[who.index()];
            return if self.puzzle { name.clone() } else { format!("{name} · {}", self.side(who).pips()) };
        }
        let name = match (self.puzzle, who == self.query.viewpoint.writer) {
            (true, _) => t!(self.language, "board-colour", dark = self.is_dark(who)),
            (false, mine) => t!(self.language, "board-player", mine = mine, pips = self.side(who).pips()),
        };
        name.plain()
    }

    /// +1 for the player who sits at the bottom, and −1 for the other.
    fn seat(&self, who: Who) -> f32 {
        if (who == self.query.viewpoint.writer) != self.layout().home_top { 1.0 } else { -1.0 }
    }

    fn paint(&self, who: Who) -> Paint {
        Paint::new(self.photo_style, self.is_dark(who))
    }

    /// Frames the points that may have been misread.
    fn doubts(&self, svg: &mut Svg) {
        let layout = self.layout();
        for point in self.photo_style.into_iter().flat_map(|photo_style| photo_style.doubtful) {
            let [(x, foot), (_, tip)] = match point {
                BAR => [(layout.bar(), BOTTOM), (layout.bar(), TOP + 14.0)],
                _ => [0.0, BOTTOM - MIDDLE - 14.0].map(|depth| layout.along(point, depth)),
            };
            let frame = format!("M{} {foot}h{POINT}V{tip}h-{POINT}z", x - POINT / 2.0);
            svg.stroke(&frame, 4.0, ACCENT);
            svg.circle((x, tip), 14.0, ACCENT);
            svg.text((x, tip), Font::new(22.0, INK).bold(), "?");
        }
    }

    fn furniture(&self, svg: &mut Svg) {
        let layout = self.layout();
        let [field, light, dark] = match self.query.game() {
            Game::Short => ["#2f6150", "#cdb98c", "#9a4a3a"],
            Game::Long => ["#b9854c", "#e3c48f", "#7b4a26"],
        };
        svg.rect((0.0, self.band_height()), (WIDTH, HEIGHT - 2.0 * self.band_height()), 0.0, FRAME);
        for home in [false, true] {
            svg.rect((layout.half(home) - HALF / 2.0, TOP), (HALF, BOTTOM - TOP), 0.0, field);
        }
        svg.rect((layout.tray() - TRAY / 2.0, TOP), (TRAY, BOTTOM - TOP), 0.0, WELL);
        for point in 1..=24 {
            let ((x, base), tip) = (layout.along(point, 0.0), layout.along(point, 208.0));
            svg.polygon(
                &[(x - POINT / 2.0 + 1.0, base), tip, (x + POINT / 2.0 - 1.0, base)],
                if point % 2 == 0 { dark } else { light },
            );
        }
        numbers::draw(svg, layout, &self.number_rows(), |who| self.paint(who));
    }

    /// A second row of numbers takes its room from the bands.
    fn band_height(&self) -> f32 {
        if self.number_rows().len() > 1 { NARROW_BAND } else { BAND }
    }

    fn band(&self, svg: &mut Svg, who: Who) {
        let y = MIDDLE + self.seat(who) * (HEIGHT - self.band_height()) / 2.0;
        checker(svg, (30.0, y), 16.0, &self.paint(who));
        svg.text((56.0, y), Font::new(27.0, PAPER).bold().anchored(Anchor::Start), &self.name(who));
        if who == Who::Mover && self.query.position().is_some() && !self.is_over {
            svg.rect((338.0, y - 18.0), (108.0, 36.0), 18.0, ACCENT);
            svg.text(
                (392.0, y - 1.0),
                Font::new(22.0, INK).bold(),
                &t!(self.language, "board-turn", doubled = self.query.subject.doubled).plain(),
            );
        }
        let is_writer = who == self.query.viewpoint.writer;
        let stakes = match self.query.subject.stakes {
            Stakes::Match(score) if is_writer => {
                let [mine, theirs] = who.first(score.points());
                t!(self.language, "board-score", mine = mine, theirs = theirs, length = score.length())
            }
            Stakes::Match(score) if score.is_crawford() => t!(self.language, "board-crawford"),
            Stakes::Money { jacoby: true } if is_writer => t!(self.language, "board-jacoby"),
            Stakes::Money { .. } if is_writer && self.query.position().is_some() => {
                // There is room for two, and the board shows whether it has a cube.
                let Rules { doubling, finish } = self.query.subject.rules;
                let doubling = if finish == Finish::USUAL { doubling } else { Doubling::Usual };
                let names = rules::names(self.language, Rules { doubling, finish });
                if names.is_empty() {
                    return;
                }
                names
            }
            _ => t!(self.language, "board-game", game = self.query.game().name()),
        };
        svg.text((WIDTH - 14.0, y), Font::new(23.0, "#d9cfbf").anchored(Anchor::End), &stakes.plain());
    }

    fn in_tray(&self, who: Who, index: u8) -> Spot {
        (self.layout().tray(), MIDDLE + self.seat(who) * (BOTTOM - MIDDLE - 8.0 - 12.0 * f32::from(index)))
    }

    fn tray(&self, svg: &mut Svg, who: Who) {
        let off = self.side(who).borne_off();
        let Paint { rim, face, .. } = self.paint(who);
        for (x, y) in (0..off).map(|index| self.in_tray(who, index)) {
            svg.rect((x - 21.0, y - 5.0), (42.0, 11.0), 0.0, rim);
            svg.rect((x - 20.0, y - 4.0), (40.0, 9.0), 0.0, &face);
        }
        if off > 0 {
            svg.text(self.in_tray(who, off + 1), Font::new(25.0, PAPER).bold(), &off.to_string());
        }
    }

    /// The centre of the checker at `index` from the bottom of a stack, of which `slots` are drawn.
    fn spot(&self, who: Who, point: Point, index: u8, slots: u8) -> Spot {
        match point {
            BAR => (self.layout().bar(), MIDDLE + self.seat(who) * (30.0 + layout::depth(index, slots + 2))),
            OFF => (
                self.layout().tray(),
                MIDDLE + self.seat(who) * (215.0 - 12.0 * f32::from(self.side(who).borne_off() + index)).max(30.0),
            ),
            _ => self.layout().along(self.across(who, point), layout::depth(index, slots)),
        }
    }

    /// The step numbers of a point's checkers, from the bottom up. Those that slide away lie on top.
    fn numbers(&self, who: Who, point: Point) -> Vec<usize> {
        let marks = self.marks.iter().filter(|mark| mark.who == who);
        marks.flat_map(|mark| std::iter::repeat_n(mark.number, mark.checkers.on(point).into())).collect()
    }

    /// How many of a stack's checkers are drawn. A marked stack shows them all, closer together.
    fn slots(&self, who: Who, point: Point) -> u8 {
        let count = self.side(who).on(point);
        if self.numbers(who, point).is_empty() { count.min(if point == BAR { 3 } else { FITS }) } else { count }
    }

    fn stack(&self, svg: &mut Svg, who: Who, point: Point, count: u8) {
        let slots = self.slots(who, point);
        let numbers = self.numbers(who, point);
        let paint = self.paint(who);
        for index in 0..slots {
            let spot = self.spot(who, point, index, slots);
            checker(svg, spot, RADIUS, &paint);
            if let Some(&number) = numbers.get(usize::from(index)) {
                svg.circle(spot, RADIUS - 6.0, STEP_COLOURS[(number - 1) % STEP_COLOURS.len()]);
            }
        }
        for (index, &number) in (0..).zip(&numbers) {
            // In a crowded stack only the top checker of each step has room for its digit.
            if slots <= FITS + 1 || numbers.get(usize::from(index) + 1) != Some(&number) {
                svg.text(self.spot(who, point, index, slots), Font::new(24.0, INK).bold(), &number.to_string());
            }
        }
        let (x, y) = self.spot(who, point, slots - 1, slots);
        if count > slots {
            svg.text((x, y), Font::new(26.0, paint.ink).bold(), &count.to_string());
        } else if count > FITS {
            let y = y + (MIDDLE - y).signum() * (RADIUS + 11.0);
            svg.rect((x - 25.0, y - 11.0), (50.0, 22.0), 6.0, INK);
            svg.text((x, y), Font::new(19.0, PAPER).bold(), &format!("×{count}"));
        }
    }

    fn dice(&self, svg: &mut Svg, who: Who, dice: Dice) {
        let middle = self.layout().half(self.query.viewpoint.writer == who);
        let Paint { rim, face, ink, .. } = self.paint(who);
        for (x, die) in [(middle - 27.0, dice.high()), (middle + 27.0, dice.low())] {
            svg.rect((x - 23.0, MIDDLE - 23.0), (46.0, 46.0), 9.0, rim);
            svg.rect((x - 21.0, MIDDLE - 21.0), (42.0, 42.0), 7.0, &face);
            let pairs = [(1.0, -1.0), (1.0, 1.0), (1.0, 0.0)].into_iter().take((die / 2).into());
            for (across, down) in
                pairs.flat_map(|(a, b)| [(a, b), (-a, -b)]).chain((die % 2 == 1).then_some((0.0, 0.0)))
            {
                svg.circle((x + 11.0 * across, MIDDLE + 11.5 * down), 4.6, ink);
            }
        }
    }

    /// The cube stands on the bar: in the middle, or at its owner's end. One that is offered lies on the board.
    fn cube(&self, svg: &mut Svg) {
        let query = self.query;
        let is_unused = self.cubeless && query.subject.cube.value() == 1 && !query.subject.doubled;
        if query.position().is_none() || query.subject.stakes.is_crawford() || is_unused {
            return;
        }
        let reach = BOTTOM - MIDDLE - 22.0;
        let resting = match query.subject.cube.owner() {
            Owner::Center => MIDDLE,
            Owner::Mine => MIDDLE + self.seat(Who::Mover) * reach,
            Owner::Theirs => MIDDLE + self.seat(Who::Other) * reach,
        };
        let ((x, y), value) = if query.subject.doubled {
            ((self.layout().half(query.viewpoint.writer == Who::Other), MIDDLE), query.subject.cube.taken().value())
        } else {
            ((self.layout().bar(), resting), query.subject.cube.value())
        };
        let digits = value.to_string();
        svg.rect((x - 21.0, y - 21.0), (42.0, 42.0), 6.0, if value > 1 { ACCENT } else { "#d9cfbf" });
        svg.text((x, y), Font::new((54.0 / digits.len() as f32).min(28.0), INK).bold(), &digits);
    }

    fn draw_arrows(&self, svg: &mut Svg) {
        for (&Arrow { to, .. }, [start, end]) in self.arrows.iter().zip(self.ends(self.arrows.iter().copied())) {
            if to != OFF {
                ghost(svg, end);
            }
            arrow(svg, start, end);
        }
    }

    /// Undoing the moves, the last first, finds where each checker stands and where it stood.
    fn draw_trail(&self, svg: &mut Svg) {
        let undone = self.trail.iter().rev().map(|&Arrow { who, from, to }| Arrow { who, from: to, to: from });
        for (Arrow { who, from, .. }, [end, start]) in undone.clone().zip(self.ends(undone)) {
            ghost(svg, start);
            arrow(
                svg,
                start,
                if from == OFF { self.in_tray(who, self.side(who).borne_off().saturating_sub(1)) } else { end },
            );
        }
    }

    /// Where each of some moves, made one after another, would begin and end.
    fn ends(&self, arrows: impl Iterator<Item = Arrow>) -> Vec<[Spot; 2]> {
        let mut heights = Who::BOTH.map(|who| std::array::from_fn::<_, 26, _>(|point| self.slots(who, point as Point)));
        let ends = |Arrow { who, from, to }| {
            let heights = &mut heights[who.index()];
            let place = |point: Point, index: u8| {
                let slots = self.slots(who, point).max(FITS);
                self.spot(who, point, index.min(slots - 1), if point == BAR { self.slots(who, point) } else { slots })
            };
            heights[usize::from(from)] = heights[usize::from(from)].saturating_sub(1);
            let ends = [from, to].map(|point| place(point, heights[usize::from(point)]));
            heights[usize::from(to)] += 1;
            ends
        };
        arrows.map(ends).collect()
    }
}

/// The outline of a checker that is not there.
fn ghost(svg: &mut Svg, (x, y): Spot) {
    svg.add(format_args!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="20" fill="{INK}" fill-opacity="0.25" stroke="{PAPER}" stroke-width="3" stroke-dasharray="7 5.56"/>"#));
}

fn checker(svg: &mut Svg, spot: Spot, radius: f32, Paint { rim, face, ring, .. }: &Paint) {
    svg.circle(spot, radius, rim);
    svg.circle(spot, radius - 1.6, face);
    svg.circle(spot, radius * 0.68, ring);
}

/// An arrow that bends toward the middle of the board, and starts clear of a digit on its checker.
fn arrow(svg: &mut Svg, start: Spot, end: Spot) {
    let same_half = (start.1 - MIDDLE) * (end.1 - MIDDLE) > 0.0;
    let bend =
        if same_half { (MIDDLE - start.1).signum() * (30.0 + 0.16 * (end.0 - start.0).abs()).min(80.0) } else { 0.0 };
    let control = ((start.0 + end.0) / 2.0, (start.1 + end.1) / 2.0 + bend);
    let toward = |from: Spot, distance: f32| {
        let length = (control.0 - from.0).hypot(control.1 - from.1).max(1.0);
        ((control.0 - from.0) / length * distance, (control.1 - from.1) / length * distance)
    };
    let (lead, (dx, dy)) = (toward(start, 19.0), toward(end, 1.0));
    let at = |back: f32, aside: f32| (end.0 + dx * back - dy * aside, end.1 + dy * back + dx * aside);
    let (start, neck) = ((start.0 + lead.0, start.1 + lead.1), at(17.0, 0.0));
    let path = format!("M{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}", start.0, start.1, control.0, control.1, neck.0, neck.1);
    svg.stroke(&path, 10.0, INK);
    svg.polygon(&[at(-4.0, 0.0), at(22.0, 15.0), at(22.0, -15.0)], INK);
    svg.stroke(&path, 6.0, ACCENT);
    svg.polygon(&[at(0.0, 0.0), at(20.0, 11.5), at(20.0, -11.5)], ACCENT);
}

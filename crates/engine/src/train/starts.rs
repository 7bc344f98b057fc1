//! Where training games begin. Self-play alone seldom reaches back games, blocks and wild stacks.

use fastrand::Rng;
use nardy::{BAR, CHECKERS, Dice, Game, Plays, Point, Position, Side};

pub fn start(game: Game, random: &mut Rng) -> Position {
    loop {
        let position = match (random.u8(..20), game) {
            (0, _) => heaps(game, random),
            (1 | 2, _) => Some(wandered(game, random)),
            (3, Game::Short) => back_game(random),
            (4..=8, Game::Short) => late_hit(random),
            (3..=5, Game::Long) => block(random),
            (6..=8, Game::Long) => late_block(random),
            _ => Some(Position::start(game)),
        };
        if let Some(position) = position.filter(|position| position.has_contact()) {
            return if random.bool() { position } else { position.flipped() };
        }
    }
}

/// The opening, after some turns played at random.
fn wandered(game: Game, random: &mut Rng) -> Position {
    let mut position = Position::start(game);
    let mut plays = Plays::default();
    let most = random.u8(4..if game == Game::Short { 36 } else { 70 });
    for _ in 0..random.u8(2..most) {
        let plays = plays.generate(position, Dice::nth(random.usize(..36)));
        position = random.choice(plays).map_or(position, |play| play.applied_to(position)).flipped();
    }
    position
}

/// Two sides being set up, one checker at a time.
struct Setup {
    game: Game,
    sides: [Vec<Point>; 2],
}

impl Setup {
    fn new(game: Game, first: Vec<Point>) -> Self {
        Self { game, sides: [first, Vec::new()] }
    }

    /// Brings a side up to `total` checkers, on free points of a range.
    fn fill(
        &mut self,
        side: usize,
        total: u8,
        points: std::ops::RangeInclusive<Point>,
        clumping: f32,
        random: &mut Rng,
    ) {
        let is_free = |point: &Point| *point == BAR || !self.sides[1 - side].contains(&self.game.across(*point));
        let free: Vec<_> = points.filter(is_free).collect();
        let mut point = None;
        while self.sides[side].len() < total.into() {
            point = point.filter(|_| random.f32() < clumping).or_else(|| random.choice(&free).copied());
            let Some(point) = point else { return };
            self.sides[side].push(point);
        }
    }

    fn position(self) -> Option<Position> {
        let [first, second] = self.sides.map(Side::of_checkers);
        Position::new(self.game, first?, second?).ok()
    }
}

fn heaps(game: Game, random: &mut Rng) -> Option<Position> {
    let mut setup = Setup::new(game, Vec::new());
    for side in 0..2 {
        let rear = random.u8(6..=if game == Game::Short { BAR } else { 24 });
        let total = if random.u8(..6) == 0 { random.u8(1..=CHECKERS) } else { CHECKERS };
        setup.fill(side, total, 1..=rear, random.f32(), random);
    }
    setup.position()
}

fn back_game(random: &mut Rng) -> Option<Position> {
    let anchors = (0..random.u8(2..=3)).flat_map(|_| [random.u8(20..=24); 2]).collect();
    let mut setup = Setup::new(Game::Short, anchors);
    setup.fill(1, CHECKERS, 3..=random.u8(8..=16), 0.55, random);
    setup.fill(0, CHECKERS, 3..=random.u8(8..=22), 0.4, random);
    setup.position()
}

/// A side that was bearing off has been hit, and the other tries to hold the checker.
fn late_hit(random: &mut Rng) -> Option<Position> {
    let mut setup = Setup::new(Game::Short, vec![BAR; 1 + usize::from(random.u8(..4) == 0)]);
    setup.fill(0, random.u8(2..=CHECKERS), 1..=random.u8(2..=5), 0.5, random);
    let front = random.u8(1..=6);
    setup.sides[1] = (front..front + random.u8(3..=6)).flat_map(|point| [point; 2]).collect();
    setup.fill(1, CHECKERS, 4..=24, 0.1, random);
    setup.position()
}

/// A row of five or six, with most of the other side waiting behind it.
fn block(random: &mut Rng) -> Option<Position> {
    let front = random.u8(2..=17);
    let rear = front + random.u8(4..=5);
    let mut setup = Setup::new(Game::Long, (front..=rear).map(|point| Game::Long.across(point)).collect());
    setup.fill(1, random.u8(1..=8).min(random.u8(1..=12)), 1..=front - 1, 0.4, random);
    setup.fill(1, CHECKERS, rear + 1..=(rear + random.u8(1..=7)).min(24), random.f32(), random);
    setup.fill(0, CHECKERS, 1..=random.u8(4..=24), 0.4, random);
    setup.position()
}

/// A row of three to six that holds the other side's last stacks, when the rest of both sides is near home.
fn late_block(random: &mut Rng) -> Option<Position> {
    let rear = random.u8(7..=14).min(12);
    let front = rear - random.u8(2..=6).min(5);
    let mut setup = Setup::new(Game::Long, (front..=rear).map(|point| Game::Long.across(point)).collect());
    let past = random.u8(1..=12);
    setup.fill(1, past, 1..=random.u8(2..=6).min(front - 1), 0.4, random);
    let nearest = rear + random.u8(1..=3);
    setup.fill(1, CHECKERS, nearest..=nearest + random.u8(0..=4).min(random.u8(0..=4)), 0.6, random);
    setup.fill(0, CHECKERS, 1..=random.u8(3..=12), 0.4, random);
    setup.position()
}

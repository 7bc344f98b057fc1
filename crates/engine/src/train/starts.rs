//! Where training games begin. Self-play alone seldom reaches back games, blocks and wild stacks.

use fastrand::Rng;
use nardy::{BAR, CHECKERS, Dice, Game, HEAD, OFF, Plays, Point, Position, Side};

pub fn start(game: Game, random: &mut Rng) -> Position {
    loop {
        let position = match (random.u8(..20), game) {
            (0, _) => heaps(game, random),
            (1 | 2, _) => Some(wandered(game, random)),
            (3, Game::Short) => back_game(random),
            (4..=8, Game::Short) => late_hit(random),
            (3..=5, Game::Long) => block(random),
            (6..=8, Game::Long) => late_block(random),
            (9, Game::Long) => Some(cornered(random)),
            _ => Some(Position::start(game)),
        };
        if let Some(position) = position.filter(|position| position.has_contact()) {
            return if random.bool() { position } else { position.flipped() };
        }
    }
}

/// A start of a back game in short backgammon, with either side on roll.
pub fn any_back_game(random: &mut Rng) -> Position {
    loop {
        let position = if random.u8(..4) == 0 { back_game(random) } else { sent_back(random) };
        if let Some(position) = position.filter(|position| position.has_contact()) {
            return if random.bool() { position } else { position.flipped() };
        }
    }
}

/// A position from the first half of an ordinary game, in which one side's checkers have been sent back to hold two or
/// three points of the other side's home.
fn sent_back(random: &mut Rng) -> Option<Position> {
    let position = crate::self_play(Game::Short, random).get(random.usize(2..24))?.position;
    let [mut side, other] = position.sides();
    let mut free: Vec<_> = (19..=24).filter(|&point| other.on(Game::Short.across(point)) == 0).collect();
    random.shuffle(&mut free);
    let anchors = free.get(..if random.u8(..6) == 0 { 3 } else { 2 })?;
    let mut places: Vec<_> = anchors.iter().flat_map(|&point| [point; 2]).collect();
    for _ in 0..random.u8(..4).min(random.u8(..5)) {
        places.push(if random.bool() { BAR } else { random.choice(&free).copied()? });
    }
    // The rearmost checkers go first, and then spares and blots, as in a game.
    for _ in &places {
        let exposure = |point: Point| match (point, side.on(point)) {
            (19.., _) => 3.0,
            (_, 2) => 0.0,
            (_, count) => 0.4 + 0.05 * f32::from(count),
        };
        let taken = side.occupied().map(|point| (exposure(point) + random.f32(), point));
        side = side.moved(taken.max_by(|a, b| a.0.total_cmp(&b.0))?.1, OFF);
    }
    Position::new(Game::Short, Side::of_checkers(side.each_checker().chain(places))?, other).ok()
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

/// In long nardy, one side is far ahead, and the other has checkers in the first quarter.
pub fn cornered(random: &mut Rng) -> Position {
    loop {
        let rear = if random.bool() { random.u8(1..=6) } else { random.u8(7..=20) };
        let front = random.u8(1..=3);
        let count = if rear <= 6 { random.u8(1..=15).min(random.u8(1..=20)) } else { 15 };
        let winner =
            (0..count).map(|_| if random.u8(..3) == 0 { random.u8(1..=rear) } else { random.u8(front..=6).min(rear) });
        let winner = Side::of_checkers(winner).expect("up to 15 checkers");
        let closed = Game::Long.closed_by(winner);
        let behind = random.u8(1..=(2 + rear).min(1 + count).min(13));
        let on_head = random.u8(..=behind) * u8::from(random.bool());
        let mut free =
            |from, to| (0..8).map(|_| random.u8(from..=to)).find(|&point| !closed.contains(point)).unwrap_or(to);
        let loser = (0..15).map(|index| {
            if index < on_head {
                HEAD
            } else if index < behind {
                free(19, HEAD)
            } else {
                free(1, 18)
            }
        });
        if let Ok(position) = Position::new(Game::Long, winner, Side::of_checkers(loser).expect("15 checkers")) {
            return if random.bool() { position } else { position.flipped() };
        }
    }
}

//! The board of a person's last picture: how it lay, which side was theirs, and the score that they gave.

use nardy::{BAR, Cube, Game, Owner, Points, Score, Stakes, Who};
use vision::{Board, Colour, Layout, Place, Recognition, Roll, Thrower, TurnedCube};

use language::{Checkers, Query};

/// A position with no more checkers moved than this follows from the last: a correction, or a turn each.
const MAX_MOVED: u32 = 8;
/// Checkers whose red, green and blue are all this close are taken for the same set.
const SAME_COLOUR: u8 = 48;
/// What a layout gains, in nats, for being of the game that the person plays, and for being that of their last picture.
const USUAL_GAME: f32 = 1.5;
const SAME_BOARD: f32 = 7.0;
/// A layout within this many nats of the best leaves the homes in doubt.
const OPEN_QUESTION: f32 = 4.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhotoState {
    /// As read, and then as corrected or played on.
    pub(super) board: Board,
    pub layout: Layout,
    pub mine: Colour,
    /// The checkers' red, green and blue, the lighter colour first.
    pub colours: [[u8; 3]; 2],
    /// What is still open. It is emptied by the first turn that is played on the board.
    pub open: Option<Open>,
    /// The score that the person last gave for this board. Their next picture of it starts from that.
    pub(super) score: Option<KeptScore>,
}

/// A match score, the sender's points first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KeptScore {
    pub(super) points: [u32; 2],
    pub(super) length: u32,
    pub(super) is_crawford: bool,
}

/// What the picture leaves to its sender.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Open {
    pub(super) doubtful: Vec<Place>,
    /// Other readings of the checkers.
    pub(super) boards: Vec<Board>,
    /// Other layouts that fit about as well.
    pub layouts: Vec<Layout>,
    /// The cube as it lies in the picture. Whose it is depends on the layout and on the sender's side.
    pub(super) cube: Option<TurnedCube>,
}

/// The colour on roll, if the writer has `mine`.
fn on_roll(query: Query, mine: Colour) -> Colour {
    if query.viewpoint.writer == Who::Mover { mine } else { mine.other() }
}

impl PhotoState {
    /// The likeliest way to read a picture as one of `games`, for a person who mostly plays `usual`.
    pub fn guess(recognition: &Recognition, games: &[Game], usual: Game, last: Option<&Self>) -> Option<Self> {
        let last = last.filter(|last| last.has_colours(recognition.colours));
        let remembered = |layout: Layout| last.filter(|last| last.layout == layout);
        let mut layouts = recognition.layouts();
        layouts.retain(|(layout, _)| games.contains(&layout.game));
        let mut favour = |gain: f32, test: &dyn Fn(Layout) -> bool| {
            layouts.iter_mut().filter(|(layout, _)| test(*layout)).for_each(|(_, cost)| *cost -= gain);
            layouts.sort_by(|a, b| a.1.total_cmp(&b.1));
            layouts.first().copied()
        };
        let (unaided, _) = favour(USUAL_GAME, &|layout| layout.game == usual)?;
        // A guess that was itself in doubt, and that nobody has confirmed, is no evidence.
        let (layout, least) = favour(SAME_BOARD, &|layout| remembered(layout).is_some_and(Self::is_sure_of_homes))?;
        // Players change sides between games, so the last picture settles a conflict only if this one follows from it.
        let follows = last.is_some_and(|last| last.board.distance(&recognition.board) <= MAX_MOVED);
        let is_open = |&&(other, cost): &&(Layout, f32)| cost - least < OPEN_QUESTION || (other == unaided && !follows);
        let open = Open {
            doubtful: recognition.doubtful(),
            boards: recognition.rivals.clone(),
            layouts: layouts[1..].iter().filter(is_open).map(|&(other, _)| other).collect(),
            cube: recognition.cube,
        };
        let mine = remembered(layout).map_or(layout.near(), |last| last.mine);
        let score = remembered(layout).and_then(|last| last.score);
        Some(Self { board: recognition.board, layout, mine, colours: recognition.colours, open: Some(open), score })
    }

    /// Whether the checkers fit no other game, and no other place for the homes, nearly as well.
    pub fn is_sure_of_homes(&self) -> bool {
        self.open.as_ref().is_none_or(|open| open.layouts.is_empty())
    }

    /// Whether two pictures are of one board, lying the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        self.layout == other.layout && self.has_colours(other.colours)
    }

    fn has_colours(&self, colours: [[u8; 3]; 2]) -> bool {
        self.colours.as_flattened().iter().zip(colours.as_flattened()).all(|(a, &b)| a.abs_diff(b) <= SAME_COLOUR)
    }

    /// The sender about to roll, with the picture's cube, at the score that they last gave or else for money.
    pub fn query(&self) -> Option<Query> {
        let position = self.layout.position(&self.board, self.mine)?;
        let cube = self.pictured_cube().unwrap_or(Cube::CENTERED);
        // A turned cube shows that the Crawford game is over.
        let score =
            |kept: KeptScore| Score::new(kept.points, kept.length, kept.is_crawford && cube == Cube::CENTERED).ok();
        let stakes = self.score.and_then(score).map_or(Stakes::MONEY, Stakes::Match);
        Some(
            Query::about(Checkers::Board(position))
                .with_dark_checkers(self.mine == Colour::Dark)
                .with_cube(cube)
                .with_stakes(stakes),
        )
    }

    /// A query about this board with a roll still to be played, by whoever seems to have thrown it.
    pub fn with_roll(&self, query: Query, roll: Roll) -> Query {
        let thrower = match roll.thrower {
            Some(Thrower::Playing(colour)) => colour,
            Some(Thrower::Sitting(row)) => self.layout.seated_at(row),
            None => self.mine,
        };
        let query = if thrower == on_roll(query, self.mine) { query } else { query.turn_passed() };
        query.with_dice(Some(roll.dice))
    }

    /// The picture's turned cube, as the sender sees it.
    fn pictured_cube(&self) -> Option<Cube> {
        let TurnedCube { value, at } = self.open.as_ref()?.cube?;
        Cube::new(value.into(), if self.layout.seated_at(at) == self.mine { Owner::Mine } else { Owner::Theirs })
    }

    /// The checkers under another layout or for another colour, with the writer's turn, dice and score from `like`.
    /// A cube that was read from the picture stays at its end of the board.
    pub fn reseated(&self, layout: Layout, mine: Colour, mut like: Query) -> Option<Query> {
        // Whoever changes sides while a roll is shown as the opponent's has just named the thrower's colour as theirs.
        if mine != self.mine && like.subject.dice.is_some() {
            like = like.seen_by_writer().with_dice(like.subject.dice);
        }
        if self.pictured_cube() == Some(like.seen_by_writer().subject.cube) {
            let cube = Self { layout, mine, ..self.clone() }.pictured_cube()?;
            like.subject.cube = if like.viewpoint.writer == Who::Mover { cube } else { cube.flipped() };
        }
        let position = layout.position(&self.board, on_roll(like, mine))?;
        Some(
            like.with_checkers(Checkers::Board(position))
                .with_dark_checkers(mine == Colour::Dark)
                .under(like.subject.rules),
        )
    }

    /// The other readings of the checkers, each with the sender's points on which it differs.
    pub fn rivals(&self, like: Query) -> Vec<(Query, Points)> {
        let rival = |&board: &Board| {
            let query = Self { board, ..self.clone() }.reseated(self.layout, self.mine, like)?;
            Some((query, self.points_where(|place| board[place] != self.board[place])))
        };
        self.open.iter().flat_map(|open| &open.boards).filter_map(rival).collect()
    }

    /// This set of checkers standing as in a query, under a layout of its game. A correction settles its points.
    pub fn set_as(&self, query: Query, layout: Layout) -> Option<Self> {
        let mine = if query.viewpoint.dark { Colour::Dark } else { Colour::Light };
        let position = query.position().filter(|position| position.game() == layout.game)?;
        let board = layout.board(position, on_roll(query, mine));
        let kept = |score: Score| KeptScore {
            points: score.points(),
            length: score.length(),
            is_crawford: score.is_crawford(),
        };
        let score = query.seen_by_writer().subject.stakes.score().map(kept);
        let mut next = Self { board, layout, mine, score, ..self.clone() };
        if let Some(open) = &mut next.open {
            open.doubtful.retain(|&place| board[place] == self.board[place]);
            if board != self.board {
                open.boards.clear();
            }
            if layout != self.layout {
                open.layouts.clear();
            }
        }
        Some(next)
    }

    /// The picture's board as a query has it, if that follows from it and is not some other position.
    pub fn carried_to(&self, query: Query) -> Option<Self> {
        let next = self.set_as(query, self.layout)?;
        let most = if next.mine == self.mine { MAX_MOVED } else { 0 };
        (next.board.distance(&self.board) <= most).then_some(next)
    }

    /// The sender's numbers for the places that pass a test; [`BAR`] stands for either bar.
    fn points_where(&self, test: impl Fn(Place) -> bool) -> Points {
        let passes = |&point: &u8| {
            Colour::BOTH
                .into_iter()
                .any(|colour| test(self.layout.place(if point == BAR { colour } else { self.mine }, point)))
        };
        Points((1..=BAR).filter(passes).fold(0, |points, point| points | 1 << point))
    }

    pub fn doubtful(&self) -> Points {
        self.points_where(|place| self.open.as_ref().is_some_and(|open| open.doubtful.contains(&place)))
    }
}

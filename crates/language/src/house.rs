//! The house rules of a query: a chat's, and those that a text states.

use nardy::{Cube, Doubling, Finish, Game, Position, Rules, Stakes, Who};

use super::draft::Draft;
use super::keyword::Keyword;
use super::query::text::score_text;
use super::terms::Origin;
use super::{Clash, Error, Fault, Query, Question};

impl Query {
    pub fn has_cube(self) -> bool {
        self.subject.rules.doubling != Doubling::Off
    }

    /// Whether the cube has been turned and may be turned no more.
    pub fn is_cube_at_limit(self) -> bool {
        !self.has_cube() && self.subject.cube != Cube::CENTERED
    }

    pub fn with_cube_allowed(self) -> Self {
        let doubling = if self.has_cube() { self.subject.rules.doubling } else { Doubling::Usual };
        self.with_rules(Rules { doubling, ..self.subject.rules })
    }

    /// The side that moved first, where that matters: it is the other one that has a last roll.
    pub fn starter(self) -> Option<Who> {
        self.subject.rules.finish.last_roll.map(Who::flipped)
    }

    /// The side that moved first, while the board still shows it.
    pub fn evident_starter(self) -> Option<Who> {
        let unmoved = Position::start(self.game()).mover();
        let sides = self.position()?.sides();
        Who::BOTH.into_iter().find(|who| sides[who.flipped().index()] == unmoved)
    }

    /// This query under those of the `rules` that fit its game and its stakes.
    pub fn under(self, rules: Rules) -> Self {
        let last_roll = rules.finish.last_roll.map(|who| self.evident_starter().map_or(who, Who::flipped));
        let rules = Rules { finish: Finish { last_roll, ..rules.finish }, ..rules };
        self.with_rules(rules.fitting(self.game(), self.subject.stakes))
    }

    /// This query under a chat's rules, but for any that it contradicts. White is taken to have moved first.
    pub fn playing_by(self, usual: Rules) -> Self {
        let needs_cube = self.subject.cube != Cube::CENTERED
            || self.subject.doubled
            || self.subject.stakes != self.subject.stakes.without_cube();
        let is_settled =
            self.subject.rules.doubling != Doubling::Usual || needs_cube && usual.doubling == Doubling::Off;
        let doubling = if is_settled { self.subject.rules.doubling } else { usual.doubling };
        let last_roll = usual.finish.last_roll.and(Some(self.black()));
        self.under(Rules { doubling, finish: Finish { last_roll, ..usual.finish } })
    }

    fn black(self) -> Who {
        if self.viewpoint.dark { self.viewpoint.writer } else { self.viewpoint.writer.flipped() }
    }
}

/// `query` with the cube or without it. What a text says of the cube overrules a chat's setting and an earlier message.
pub fn with_doubling(draft: &Draft, query: Query, origin: Origin) -> Result<Query, Error> {
    let said = &draft.rules;
    let on = |flag| Option::filter(flag, |&(on, _)| on).map(|(_, piece)| piece);
    let about_the_cube = draft.cube.piece.or(on(said.beavers)).or(on(draft.stakes.jacoby));
    let with = |doubling| query.with_rules(Rules { doubling, ..query.subject.rules });
    // `кроуфорд, куба нет` tells of one game of a match that has a cube.
    if let Some((false, piece)) = said.cube
        && on(draft.stakes.crawford).is_none()
    {
        let is_turned = origin == Origin::Id && (query.subject.cube != Cube::CENTERED || query.subject.doubled);
        let in_the_id = is_turned.then(|| format!("{} {}", Keyword::Cube, query.subject.cube.value().max(2)));
        return match about_the_cube.or(in_the_id.as_deref()) {
            Some(other) => Err(Error::clash(Clash::NoCube, piece, other)),
            None => {
                let stakes = query.subject.stakes.without_cube();
                Ok(with(Doubling::Off).with_cube(Cube::CENTERED).with_double_offered(false).with_stakes(stakes))
            }
        };
    }
    if said.redoubles.is_some() {
        return Ok(with(Doubling::Off));
    }
    if query.is_cube_at_limit() && said.cube.is_none() && about_the_cube.is_none() {
        return Ok(query);
    }
    let asks = origin != Origin::Standing && matches!(draft.question, Some(Question::Double | Question::Take));
    let has_cube = said.cube.is_some() || about_the_cube.is_some() || draft.stakes.crawford.is_some() || asks;
    Ok(with(match (said.beavers, query.subject.rules.doubling) {
        (Some((true, _)), _) => Doubling::Beavers,
        (Some((false, _)), Doubling::Beavers) => Doubling::Usual,
        (_, Doubling::Off) if has_cube => Doubling::Usual,
        (_, earlier) => earlier,
    }))
}

/// `query`, whose game and stakes are settled, with the rest of the draft's rules. `starter` is the side said to have begun.
pub fn with_finish(draft: &Draft, query: Query, starter: Option<Who>) -> Result<Query, Error> {
    let said = &draft.rules;
    if let Some((_, piece)) = said.redoubles
        && query.subject.cube == Cube::CENTERED
    {
        return Err(Error::new(Fault::Garbled, piece));
    }
    if let (Some((true, piece)), Stakes::Match(score)) = (said.beavers, query.subject.stakes) {
        let standing = score_text(query.viewpoint.writer.first(score.points()), score.length());
        let typed = Some(draft.stakes.piece).filter(|piece| !piece.is_empty());
        return Err(Error::clash(Clash::BeaversInMatch, piece, typed.unwrap_or(&standing)));
    }
    match (query.game(), said.draws, said.koks) {
        (Game::Short, Some((true, piece)), _) => return Err(Error::clash(Clash::DrawInShort, piece, "")),
        (Game::Short, _, Some((false, piece))) => return Err(Error::clash(Clash::NoKoksInShort, piece, "")),
        _ => {}
    }
    let earlier = query.subject.rules.finish;
    let has_draws = said.draws.map_or(earlier.last_roll.is_some(), |(on, _)| on);
    let last_roll = has_draws.then(|| starter.map(Who::flipped).or(earlier.last_roll).unwrap_or(query.black()));
    let koks = said.koks.map_or(earlier.koks, |(on, _)| on);
    Ok(query.under(Rules { finish: Finish { koks, last_roll }, ..query.subject.rules }))
}

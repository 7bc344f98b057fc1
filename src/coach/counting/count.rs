//! A position counted by one method.

use nardy::{Side, Who};

use super::method::{Method, Route};

#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// The side on roll first; the second is empty if only one side was given.
    pub sides: [Side; 2],
    pub method: Method,
    /// A route for each of `sides`.
    pub routes: [Route; 2],
}

impl Count {
    pub fn of(sides: [Side; 2], method: Method) -> Self {
        let routes = Who::BOTH.map(|who| who.first(sides)).map(|[side, other]| Route::of(method, side, other));
        Self { sides, method, routes }
    }

    /// By clusters, with `who` counted along its second easiest route, if it has one.
    pub fn by_detour(sides: [Side; 2], who: Who) -> Option<Self> {
        let mut count = Self::of(sides, Method::Cluster);
        count.routes[who.index()] = Route::second(sides[who.index()])?;
        Some(count)
    }
}

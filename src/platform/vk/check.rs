//! What the operator has to switch on in the community.

use serde::Deserialize;
use serde_json::{Value, json};

use super::api::Api;
use super::updates::WANTED;
use super::uploads::Calls;
use super::wire::{self, Community};
use crate::runtime::Fault;

/// Without this right, the long poll can be neither joined nor looked at.
const MANAGE: &str = "manage";
const RIGHTS: [&str; 4] = [MANAGE, "messages", "photos", "docs"];
/// The first Long Poll version whose new messages have today's shape, and that tells of presses.
const OLDEST_VERSION: (u32, u32) = (5, 103);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoRight(&'static str),
    LongPollOff,
    OldVersion(String),
    EventOff(&'static str),
    /// A trial upload has failed, for this reason.
    PhotosFail(String),
}

#[derive(Deserialize)]
struct Rights {
    permissions: Vec<Right>,
}

#[derive(Deserialize)]
struct Right {
    name: String,
}

#[derive(Deserialize)]
struct LongPoll {
    #[serde(deserialize_with = "wire::flag")]
    is_enabled: bool,
    api_version: Option<String>,
    events: Value,
}

pub async fn flaws(api: &Api, me: &Community, png: &[u8]) -> Result<Vec<Flaw>, Fault> {
    let Rights { permissions } = api.call("groups.getTokenPermissions", json!({})).await?;
    let lacking = RIGHTS.into_iter().filter(|&right| permissions.iter().all(|given| given.name != right));
    let mut flaws: Vec<_> = lacking.map(Flaw::NoRight).collect();
    if !flaws.contains(&Flaw::NoRight("photos")) {
        match (Calls { api, peer: 0, urgent: true }).photo(png).await {
            Err(Fault::Refused(why) | Fault::Unreachable(why)) => flaws.push(Flaw::PhotosFail(why)),
            uploaded => drop(uploaded?),
        }
    }
    if flaws.contains(&Flaw::NoRight(MANAGE)) {
        return Ok(flaws);
    }
    let poll: LongPoll = api.call("groups.getLongPollSettings", json!({"group_id": me.id})).await?;
    flaws.extend((!poll.is_enabled).then_some(Flaw::LongPollOff));
    let is_old = |version: &String| {
        let parts = version.split_once('.').and_then(|(major, minor)| major.parse().ok().zip(minor.parse().ok()));
        parts.is_some_and(|parts| parts < OLDEST_VERSION)
    };
    flaws.extend(poll.api_version.filter(is_old).map(Flaw::OldVersion));
    // VK's schema leaves out some of the switches, so one that is not told of is not called off.
    flaws.extend(WANTED.into_iter().filter(|&event| poll.events[event] == 0).map(Flaw::EventOff));
    Ok(flaws)
}

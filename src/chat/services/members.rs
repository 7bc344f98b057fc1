//! Which member of a group some words name.

use language::results::Name;

use crate::chat::core::Exchange;
use crate::store::{Member, PersonId, Result};

/// A word that may name a member.
pub struct Mention<'a> {
    name: &'a Name,
    /// The person whose username the word is.
    owner: Option<PersonId>,
}

impl Mention<'_> {
    pub fn fits(&self, person: PersonId, full_name: &str) -> bool {
        self.owner == Some(person) || self.name.fits(full_name)
    }
}

pub fn mentions<'a>(exchange: &Exchange, names: &'a [Name]) -> Result<Vec<Mention<'a>>> {
    let mention = |name: &'a Name| {
        let owner = name.username().map(|username| exchange.read(|db| db.person_with_username(username)));
        Ok(Mention { name, owner: owner.transpose()?.flatten() })
    };
    names.iter().map(mention).collect()
}

pub enum Opponent {
    Known(Member),
    /// The writer has to choose among these members, of whom there may be none.
    OneOf(Vec<Member>),
}

/// The writer's opponent: the member who is replied to, or else the one whom most of the words fit.
pub fn opponent(exchange: &Exchange, names: &[Name]) -> Result<Opponent> {
    let mentions = mentions(exchange, names)?;
    let fitting = |member: &Member| mentions.iter().filter(|word| word.fits(member.person, &member.name)).count();
    let mut known = exchange.read(|db| db.named_members(exchange.event.chat))?;
    known.retain(|member| member.person != exchange.event.person);
    let most = known.iter().map(fitting).max().unwrap_or(0);
    known.retain(|member| fitting(member) == most);
    let names_another = |member: &Member| mentions.iter().filter_map(|word| word.owner).any(|it| it != member.person);
    Ok(match (exchange.replied_member(), &known[..]) {
        (Some(replied), _) if fitting(replied) >= most && !names_another(replied) => Opponent::Known(replied.clone()),
        (None, [only]) if most > 0 => Opponent::Known(only.clone()),
        // The words name nobody, several members, or somebody other than the member who is replied to.
        _ => Opponent::OneOf(known),
    })
}

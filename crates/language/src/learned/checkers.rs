//! Pairs the points of one side with their counts.

use nardy::{CHECKERS, HOME};

use super::frame::{Frame, Mark};
use crate::keyword::Keyword;
use crate::words::Word;

/// Whose numbers a role is about. The writer's roles are in lower case, and the opponent's in upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Writer,
    Opponent,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::Writer, Self::Opponent];

    /// The name that a role has when it is about this player.
    pub fn role(self, role: &str) -> String {
        if self == Self::Writer { role.to_owned() } else { role.to_uppercase() }
    }

    /// The keyword by which the exact reader knows this player.
    pub fn keyword(self) -> Keyword {
        if self == Self::Writer { Keyword::IHave } else { Keyword::TheyHave }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Number(u32),
    /// All the checkers that are not told of otherwise.
    Rest,
}

#[derive(Clone, Copy, Debug)]
pub struct Stack {
    pub point: u32,
    /// The point is named as the head, whose number depends on the numbering.
    pub is_head: bool,
    /// With no count, a point holds one checker.
    pub count: Option<Count>,
}

impl Stack {
    /// The point as the exact reader takes it.
    pub fn place(self) -> String {
        if self.is_head { Keyword::Head.to_string() } else { self.point.to_string() }
    }
}

fn count(mark: Mark) -> Option<Count> {
    let is_rest = mark.token.words.has_any(&[Word::Rest, Word::All]);
    mark.value()
        .map(Count::Number)
        .or(mark.token.is(Word::Both).then_some(Count::Number(2)))
        .or(is_rest.then_some(Count::Rest))
}

/// The stacks of one player, in the order told. `None` if a count is left with no point.
pub fn stacks(frame: &Frame, player: Player) -> Option<Vec<Stack>> {
    let mut stacks: Vec<Stack> = Vec::new();
    // A count that waits for its point, and one that holds for every point that follows.
    let (mut waiting, mut each) = (None, None);
    let mut home = (1..=u32::from(HOME)).rev();
    let mut anchors = Vec::new();
    for &mark in &frame.marks {
        let role = mark.role.to_lowercase();
        if player.role(&role) != mark.role {
            continue;
        }
        match role.as_str() {
            // «по две на каждом пункте дома», or «дом закрыт»
            "p" if mark.token.is(Word::Home) => {
                let count = waiting.take().or(Some(Count::Number(2)));
                stacks.extend(home.by_ref().map(|point| Stack { point, is_head: false, count }));
            }
            "p" => {
                let count = waiting.take().or(each);
                anchors.extend(mark.token.is(Word::Anchor).then_some(stacks.len()));
                stacks.push(Stack { point: mark.value()?, is_head: mark.token.is(Word::Head), count });
            }
            // In «все 15 на голове» two words give one count.
            "n>" | "e>" if waiting.is_some_and(|waiting| waiting != Count::Rest) => return None,
            "n>" => (waiting, each) = (Some(count(mark)?), None),
            "e>" => (waiting, each) = (Some(count(mark)?), count(mark)),
            "n<" => {
                let last = stacks.last_mut().filter(|last| [None, each, Some(Count::Rest)].contains(&last.count))?;
                (last.count, each) = (Some(count(mark)?), None);
            }
            "e<" => {
                let counted = stacks.iter().rposition(|stack| stack.count.is_some()).map_or(0, |last| last + 1);
                let uncounted = stacks.get_mut(counted..).filter(|stacks| !stacks.is_empty())?;
                uncounted.iter_mut().for_each(|stack| stack.count = count(mark));
            }
            "thru" => {
                let (first, last) = (*stacks.last()?, mark.value().filter(|&point| point <= 24)?);
                let run = (first.point.min(last)..=first.point.max(last).min(24)).filter(|&point| point != first.point);
                stacks.extend(run.map(|point| Stack { point, ..first }));
            }
            "h" => stacks.push(Stack { point: home.next()?, is_head: false, count: Some(count(mark)?) }),
            _ => {}
        }
    }
    for index in anchors {
        stacks[index].count.get_or_insert(Count::Number(2));
    }
    let is_home_whole = [0, usize::from(HOME)].contains(&home.count());
    (waiting.is_none() && is_home_whole).then_some(stacks)
}

/// A whole side as the exact reader takes it. It is empty if the frame says nothing of that side.
pub fn side_text(frame: &Frame, player: Player) -> Option<String> {
    let stacks = stacks(frame, player)?;
    // In «три шашки, все на пятом» the word for all does not mean fifteen.
    if matches!(stacks[..], [Stack { count: Some(Count::Rest), is_head: false, .. }])
        && frame.only(&player.role("out"))?.is_none()
    {
        return None;
    }
    let off = frame.only(&player.role("out"))?;
    let number = |stack: &Stack| match stack.count {
        Some(Count::Number(count)) => Some(count),
        Some(Count::Rest) => None,
        None => Some(1),
    };
    let told: u32 = stacks.iter().filter_map(number).chain(off).sum();
    let rest = u32::from(CHECKERS).saturating_sub(told);
    let written = stacks.iter().filter(|stack| number(stack) != Some(0)).map(|stack| {
        let count = number(stack).unwrap_or(rest);
        if stack.is_head {
            format!("{count} {} {}", Keyword::OnPoint, Keyword::Head)
        } else {
            format!("{}:{count}", stack.point)
        }
    });
    Some(written.chain(off.map(|off| format!("{} {off}", Keyword::Off))).collect::<Vec<_>>().join(", "))
}

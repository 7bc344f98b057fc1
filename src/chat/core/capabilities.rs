//! What the conversation knows about its platform. Features look at these, never at the platform's name.

/// Who the bot is on a platform.
#[derive(Clone, Debug)]
pub struct Profile {
    /// The bot's username; empty where it has none.
    pub name: String,
    /// With a query's token after it, an address that opens the query in the bot.
    pub link: Option<String>,
    pub capabilities: Capabilities,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// Without polls, a quiz is asked with buttons.
    pub polls: bool,
    /// Without edits, every page is a new message, and a job tells no progress between its start and its end.
    pub edits: bool,
    /// Without pictures, nothing is drawn, and the platform shows a picture's text.
    pub pictures: bool,
    /// Without monospaced text, a table is put into words, no diagram stands in for a picture, and a tap copies
    /// nothing.
    pub monospace: bool,
    /// Without native commands, a command is mere text: it cannot be tapped, a link gives none, and a group passes one
    /// on only after a mention of the bot.
    pub commands: bool,
    /// Whether a link to another site can be followed. If not, only the links to the bot itself work.
    pub outside_links: bool,
    /// If this is false, the bot learns who a group's admins are only by being one.
    pub sees_admins: bool,
    /// Whether the bot can be put in a channel.
    pub channels: bool,
    /// Whether a button can open the web app inside the messenger, which then vouches for the person.
    pub mini_apps: bool,
    /// The buttons of one message. More than fit are shown a screen at a time.
    pub max_buttons: usize,
    pub max_rows: usize,
    pub max_in_a_row: usize,
    /// The longest message, in UTF-16 units.
    pub longest_text: usize,
    /// The longest text under a picture, in UTF-16 units.
    pub longest_caption: usize,
}

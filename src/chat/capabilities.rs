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
    /// Without them, a quiz is asked with buttons.
    pub polls: bool,
    /// Without them, every page is a new message, and a job tells no progress between its start and its end.
    pub edits: bool,
    /// Without them, nothing is drawn, and the platform shows a picture's text.
    pub pictures: bool,
    /// Without it, no diagram stands in for a picture that cannot be sent.
    pub monospace: bool,
    /// The buttons of one message. The rest follow in messages of their own.
    pub most_keys: usize,
    /// In UTF-16 units.
    pub longest_text: usize,
    /// The same for the text under a picture.
    pub longest_caption: usize,
}

//! The commands and flags. Their help is in `locales/`, under `help-` and the command's or the flag's name.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches};
use engine::Depth;

use crate::render::{Language, t};

#[derive(clap::Parser)]
#[command(name = "pipbot", version)]
pub struct Arguments {
    #[arg(long, global = true, value_name = "ru|en", value_parser = |code: &str| Language::from_code(code).ok_or("ru | en"))]
    pub lang: Option<Language>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    Pips(Input),
    Cube {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        search: Search,
        #[arg(long, conflicts_with = "depth")]
        rollout: bool,
    },
    Count {
        #[command(flatten)]
        input: Input,
        #[arg(long, default_value = "cluster")]
        method: String,
    },
    Move {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        search: Search,
        #[arg(long, conflicts_with = "depth")]
        rollout: bool,
    },
    Why {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        search: Search,
        #[arg(long, value_name = "PLAY")]
        play: Option<String>,
        #[arg(long, value_name = "PLAY")]
        against: Option<String>,
    },
    Shots(Input),
    Block(Input),
    Board {
        #[command(flatten)]
        input: Input,
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[arg(long)]
        home_left: bool,
    },
    Review {
        #[arg(required = true, value_name = "FILE")]
        records: Vec<PathBuf>,
        #[arg(long)]
        json: bool,
        #[arg(short = 'o', long = "output", value_name = "PAGE.html")]
        page: Option<PathBuf>,
        #[command(flatten)]
        search: Search,
    },
    See(super::seeing::Arguments),
    #[command(name = crate::picture_reader::CHILD_COMMAND, hide = true)]
    ReadPicture,
    Chat {
        #[arg(long)]
        json: bool,
    },
    Understand {
        #[arg(required = true)]
        message: Vec<String>,
        #[arg(long, value_name = "QUERY")]
        last: Option<String>,
        #[arg(long)]
        trace: bool,
    },
    Misread,
    Check,
    Backup {
        file: Option<PathBuf>,
    },
    Editor {
        #[arg(short, long, value_name = "FILE", default_value = "editor.html")]
        output: PathBuf,
    },
    /// Train and measure the networks
    #[cfg(feature = "train")]
    #[command(subcommand)]
    Train(super::training::Command),
}

#[derive(clap::Args)]
pub struct Input {
    pub query: Vec<OsString>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Search {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=i64::from(Depth::MAX_PLIES)))]
    depth: Option<u8>,
}

impl Search {
    pub fn depth(&self) -> Depth {
        self.depth.map_or(Depth::Full, Depth::Plies)
    }
}

impl Arguments {
    /// Exits with the help or an error where the arguments ask for that.
    pub fn read(language: Language) -> Self {
        Self::from_arg_matches(&described(Self::command(), language).get_matches()).unwrap_or_else(|error| error.exit())
    }
}

fn described(command: clap::Command, language: Language) -> clap::Command {
    let help = |name: &str| t!(language, &format!("help-{}", name.replace('_', "-"))).plain();
    if command.get_name() == "train" || command.is_hide_set() {
        return command;
    }
    let about = help(command.get_name());
    let command = command.about(about).long_about(None).mut_args(|argument| {
        let text = help(argument.get_id().as_str());
        argument.help(text)
    });
    command.mut_subcommands(|command| described(command, language))
}

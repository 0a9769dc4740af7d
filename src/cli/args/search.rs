//! The grammar of `search`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand};

use super::{InputArgs, OutputFlags, parse_rule, parse_seed, whole_in};
use crate::geometry::{Pos, Size};
use crate::search::{MAX_NUMBER, parse_shift, parse_time_limit};
use crate::world::Symmetry;

#[derive(Subcommand)]
pub enum SearchArgs {
    /// A board that turns into the given one, or a proof that there is none
    Before {
        #[command(flatten)]
        input: InputArgs,
        /// Go back this many turns
        #[arg(long, value_name = "N", default_value = "1", value_parser = whole_in(1..=MAX_NUMBER))]
        turns: u64,
        /// On the plane, how far the earlier board may reach beyond the rectangle around the live
        /// cells [default: 3 more than the turns]
        #[arg(long, value_name = "CELLS", value_parser = whole_in(0..=MAX_NUMBER))]
        margin: Option<u64>,
        #[command(flatten)]
        common: SearchFlags,
    },
    /// A pattern that never changes
    Still {
        #[command(flatten)]
        object: ObjectFlags,
        #[command(flatten)]
        with: WithFlag,
    },
    /// A pattern that comes again in its place
    Oscillator {
        #[command(flatten)]
        object: ObjectFlags,
        /// After how many turns it first comes again
        #[arg(long, value_name = "P", value_parser = whole_in(1..=MAX_NUMBER))]
        period: u64,
        #[command(flatten)]
        with: WithFlag,
    },
    /// A pattern that comes again in another place
    Spaceship {
        #[command(flatten)]
        object: ObjectFlags,
        /// After how many turns it first comes again
        #[arg(long, value_name = "P", value_parser = whole_in(1..=MAX_NUMBER))]
        period: u64,
        /// How far it has then moved, to the right and down
        #[arg(long, value_name = "DX,DY", value_parser = parse_shift, allow_hyphen_values = true)]
        moves: Pos,
        #[command(flatten)]
        with: WithFlag,
    },
}

// The flags of every search for an object.
#[derive(Args)]
pub struct ObjectFlags {
    /// The box that holds every phase
    #[arg(long, value_name = "WxH")]
    pub size: Size,
    /// The turns and mirrors under which every phase looks the same
    #[arg(long, default_value = "C1", ignore_case = true)]
    pub symmetry: Symmetry,
    /// Any rule of two states over the nearest cells [default: that of --with, else B3/S23]
    #[arg(long, value_parser = parse_rule)]
    pub rule: Option<String>,
    /// Look for .rule files here first; it may be repeated
    #[arg(long, value_name = "DIR")]
    pub rule_path: Vec<PathBuf>,
    #[command(flatten)]
    pub common: SearchFlags,
}

#[derive(Args)]
pub struct WithFlag {
    /// Cells that must be alive in the first phase, in the middle of the box
    #[arg(long = "with", id = "with", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

// The flags of every search.
#[derive(Args)]
pub struct SearchFlags {
    /// Give up after this long, with the result unknown [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit, allow_hyphen_values = true)]
    pub time_limit: Option<Duration>,
    /// One seed always gives the same answer, and another seed may give another
    #[arg(long, value_name = "S", default_value = "0", value_parser = parse_seed)]
    pub seed: u64,
    /// Print one line of JSON, with the board as text in it
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub output: OutputFlags,
}

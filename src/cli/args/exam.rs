//! The arguments of `exam`.
//!
//! Doc comments on the struct and its fields would be shown by `--help`.

use std::path::PathBuf;

use clap::Args;

use super::judging::RULE_HELP;
use super::{ShortRuleFlags, parse_seed, whole_in};
use crate::course::ExamOptions;
use crate::geometry::Size;

#[derive(Args)]
#[command(mut_arg("rule", |flag| flag.help(RULE_HELP)))]
pub struct ExamArgs {
    /// The exercise whose rule is asked: ecosystem, practical or a file [default: ecosystem]
    #[arg(long, value_name = "E")]
    pub exercise: Option<PathBuf>,
    #[command(flatten)]
    pub rule_flags: ShortRuleFlags,
    /// The size of the boards, with sides up to 10 [default: 4x3 for an ecosystem, 5x5 for Life]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// How many different papers to make, up to 1,000
    #[arg(long, value_name = "N", value_parser = whole_in(1..=ExamOptions::MAX_COPIES))]
    pub copies: u64,
    /// How many turns a student works out, up to 5
    #[arg(long, value_name = "T", value_parser = whole_in(1..=ExamOptions::MAX_TURNS))]
    pub turns: u64,
    /// One seed always gives the same papers [default: a new one, which is reported]
    #[arg(long, value_name = "S", value_parser = parse_seed)]
    pub seed: Option<u64>,
    /// Write the papers, by the extension: .pdf to print, or .xml for a Moodle quiz
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    pub papers: Option<PathBuf>,
    /// Write the answers, and what each classic mistake would give, to this PDF
    #[arg(long, value_name = "KEY")]
    pub key: Option<PathBuf>,
    /// Print one line of JSON per paper
    #[arg(long)]
    pub json: bool,
}

//! The arguments of `test`, `grade`, `exercise` and `cases`.
//!
//! Doc comments on the structs and their fields would be shown by `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::{RuleFlags, TurnFlags};
use crate::formats::{Format, Site};
use crate::judge::{Limits, MAX_INPUTS, Sides, Template, parse_file_name};
use crate::support::typed_numbers::parse_whole;

const MAX_JOBS: u64 = 256;
pub const RULE_HELP: &str = "The rule. For an ecosystem: judge, or any of diagonals, same_species and \
    nearest or up, joined by commas. For Life, of two states: x,y,z such as 3,2,3, or B/S such as \
    B36/S23";

#[derive(Args)]
#[command(next_help_heading = "The exercise")]
#[command(mut_arg("rule", |flag| flag.help(RULE_HELP)))]
#[command(mut_arg("edges", |flag| flag.help("What lies beyond the board: dead or wrap")))]
pub struct ExerciseFlags {
    /// An exercise's file, or the built-in `ecosystem` or `practical`; the other flags change it
    #[arg(long, value_name = "FILE|ecosystem|practical")]
    pub exercise: Option<PathBuf>,
    /// A sample input, which sets the model, the format and the symbols [default: the ecosystem]
    #[arg(long, value_name = "FILE")]
    pub like: Option<PathBuf>,
    /// Read the sample as this format, instead of detecting it: ecosystem, framed, grid, rle or cells
    #[arg(long, value_name = "FORMAT", value_parser = Format::named)]
    pub from: Option<Format>,
    /// The symbols of the sample's live cells, for a board such as one of X and O
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub alive: Option<String>,
    /// The shortest and the longest side that a board may have
    #[arg(long, value_name = "MIN..MAX", value_parser = Sides::parse)]
    pub sides: Option<Sides>,
    /// Every board is a square
    #[arg(long)]
    pub square: bool,
    #[command(flatten)]
    pub turn_flags: TurnFlags,
    /// The right output is only rows, with an empty line between boards
    #[arg(long)]
    pub bare: bool,
    #[command(flatten)]
    pub rule_flags: RuleFlags,
    /// How many inputs to make, from the corner cases up [default: 100]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = |n: &str| parse_whole(n, 0..=MAX_INPUTS))]
    pub count: Option<u64>,
    /// One seed always gives the same inputs [default: 1]
    #[arg(long, value_name = "S")]
    #[arg(value_parser = |n: &str| parse_whole(n, 0..=u64::MAX))]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub way: WayFlags,
}

#[derive(Args)]
#[command(next_help_heading = "How the program reads and writes")]
pub struct WayFlags {
    /// What to type into the program. \n ends a line, and {file}, {board}, {rows}, {columns},
    /// {count}, {cells}, {probability}, {turns}, {x}, {y} and {z} are filled in
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    #[arg(value_parser = Template::parse)]
    pub input: Option<Template>,
    /// The program's arguments, split at spaces and then filled in as for --input
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    #[arg(value_parser = Template::parse)]
    pub args: Option<Template>,
    /// The file, in the program's folder, that holds the board [default: board.txt]
    #[arg(long, value_name = "NAME", value_parser = parse_file_name)]
    pub input_file: Option<PathBuf>,
    /// The file, in the program's folder, to judge in place of standard output
    #[arg(long, value_name = "NAME", value_parser = parse_file_name)]
    pub output_file: Option<PathBuf>,
    /// The Life program may go on, and is stopped after the boards that are due
    #[arg(long)]
    pub endless: bool,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Limits of each run")]
pub struct LimitFlags {
    /// How long the program may take for one input [default: 2]
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    #[arg(value_parser = Limits::parse_time)]
    pub time_limit: Option<Duration>,
    /// How much memory it may take [default: 512]
    #[arg(long, value_name = "MIB", value_parser = |n: &str| parse_whole(n, Limits::MEBIBYTES))]
    pub memory_limit: Option<u64>,
}

#[derive(Args)]
pub struct TestArgs {
    /// A source file in C, C++, Python, Java, Pascal or Rust, a folder with one program, or an
    /// executable
    pub program: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Keep the failing input and both outputs in this folder
    #[arg(short = 'o', long = "output", value_name = "DIR")]
    pub folder: Option<PathBuf>,
    #[command(flatten)]
    pub exercise: ExerciseFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args)]
pub struct GradeArgs {
    /// A folder or a zip, with a source file or a subfolder for each student; or a class's file
    #[arg(value_name = "FOLDER|ZIP|CLASS.marks")]
    pub class: PathBuf,
    /// How many submissions to test at once [default: one per core]
    #[arg(long, value_name = "N", value_parser = |n: &str| parse_whole(n, 1..=MAX_JOBS))]
    pub jobs: Option<u64>,
    /// Print one line of JSON per submission
    #[arg(long)]
    pub json: bool,
    /// Also write, by its extension: the class's file (.marks), a report (.html, .xlsx, .csv or
    /// .json), or each student's feedback for Moodle (.zip)
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    pub report: Option<PathBuf>,
    /// Add the submissions to this class's file, in place of the same students' earlier work
    #[arg(long, value_name = "CLASS.marks")]
    pub into: Option<PathBuf>,
    /// Moodle's grading worksheet, to be filled in and written to OUT
    #[arg(long, value_name = "CSV")]
    pub worksheet: Option<PathBuf>,
    /// Mark the programs in a class's file again, or only that of --student
    #[arg(long)]
    pub again: bool,
    /// One student of a class's file, by Moodle's number or by name
    #[arg(long, value_name = "ID|NAME")]
    pub student: Option<String>,
    /// That student's mark, in place of the mark of the skills; '' takes it back
    #[arg(long, requires = "student")]
    pub mark: Option<String>,
    /// Your comment for that student
    #[arg(long, value_name = "TEXT", requires = "student", allow_hyphen_values = true)]
    pub comment: Option<String>,
    /// Run the submissions even where this system cannot keep them from your files
    #[arg(long)]
    pub unconfined: bool,
    #[command(flatten)]
    pub exercise: ExerciseFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args)]
pub struct ExerciseArgs {
    /// The exercise's file (.toml), or its statement (.pdf) [default: the file, on standard output]
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    pub path: Option<PathBuf>,
    /// Print a link for students, to the browser's version of Vivarium at this address
    #[arg(long, value_name = "URL", value_parser = Site::parse, conflicts_with = "path")]
    pub site: Option<Site>,
    /// The title of the statement, the exams and the feedback
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    #[command(flatten)]
    pub exercise: ExerciseFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args)]
pub struct CasesArgs {
    /// The folder for the pairs of NAME.inp and NAME.cor
    #[arg(short = 'o', long = "output", value_name = "DIR")]
    pub folder: PathBuf,
    #[command(flatten)]
    pub exercise: ExerciseFlags,
}

//! The command line's grammar and help.
//!
//! Clap turns the doc comments of its items into `--help` text, so notes for programmers on those
//! items are plain comments.

mod compare;
mod exam;
mod experiments;
mod judging;
mod search;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
pub use compare::CompareArgs;
pub use exam::ExamArgs;
pub use experiments::{CensusArgs, SweepArgs, SweepCommon};
pub use judging::{CasesArgs, ExerciseArgs, ExerciseFlags, GradeArgs, LimitFlags, TestArgs};
pub use search::{ObjectFlags, SearchArgs, SearchFlags, WithFlag};

use crate::ecosystem::SpeciesTable;
use crate::error::Result;
use crate::export::MAX_CELL_SIZE;
use crate::formats::{Format, Site};
use crate::geometry::Size;
use crate::life::{RequestedEdges, Rule};
use crate::render::Colouring;
use crate::support::typed_numbers::{parse_probability, parse_whole};
use crate::timeline::{BoardSelection, DEFAULT_HORIZON};
use crate::words::Language;
use crate::world::{MAX_TURN, ModelKind, ModelRule, Symmetry, parse_lives, parse_species};

const EXAMPLES: &str = "\
Examples:
  vivarium                                         open the window
  vivarium board.txt lesson.vivarium               open files in it
  vivarium random life --size 10x10 -o board.txt   make a random world
  vivarium run board.txt --turns 5                 print six boards
  vivarium run board.txt --rule 3,2,3 --final      print only the last
  vivarium run gun.rle --turns 59 -o gun.gif       make an animation
  vivarium run board.txt --turns 5 -o sheet.pdf    make a handout
  vivarium link gun.rle --site https://a.example/  make a link that opens it
  vivarium identify board.txt                      tell how it ends
  vivarium census acorn.rle                        count what it leaves behind
  vivarium search before board.txt                 find a board that turns into it
  vivarium run eco.txt --rule diagonals,up         run an ecosystem under another rule
  vivarium compare eco.txt --with-mistake in_place tell when a mistake first shows
  ./a.out < in.txt | vivarium check in.txt -       find a program's first mistake
  vivarium test solution.cc                        find the input on which it fails
  vivarium exercise --count 50 -o lab.toml         set an exercise
  vivarium grade class.zip -o class.marks          mark a class
  vivarium grade class.marks -o feedback.zip       write each student's page
  vivarium exam --copies 30 --turns 2 -o exam.pdf  make a paper for each student

Exit status:
  0     success
  1     check found a fault, a program was not accepted, or search found nothing
  2     anything refused, no program to test, or a fault of this machine
  130   stopped by Ctrl+C";

/// A workbench for Life and a multi-species ecosystem. Without a subcommand it opens the window.
#[derive(Parser)]
#[command(name = "vivarium", version, after_help = EXAMPLES)]
#[command(override_usage = "vivarium [OPTIONS] [FILE]...\n       vivarium <COMMAND>")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    /// Files to open in the window
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: ReadFlags,
    /// How many threads may step a large world, or many small ones [default: one per core]
    #[arg(long, global = true, value_name = "N", value_parser = whole_in(1..=1024))]
    pub threads: Option<u64>,
    /// The language of messages and captions; files and JSON keys never change [default: en]
    #[arg(long, global = true)]
    pub language: Option<Language>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Print the history of a world
    Run {
        #[command(flatten)]
        input: InputArgs,
        #[command(flatten)]
        turn_flags: TurnFlags,
        /// Print only rows, with an empty line between boards
        #[arg(long)]
        bare: bool,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Make a random world
    #[command(subcommand)]
    Random(RandomArgs),
    /// Write a file in another format, or with another rule, edges or size
    Convert {
        #[command(flatten)]
        input: InputArgs,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Print a link that holds a world, and opens it in a browser
    Link {
        #[command(flatten)]
        input: InputArgs,
        /// The address at which the browser's version of Vivarium is served
        #[arg(long, value_name = "URL", value_parser = Site::parse)]
        site: Site,
        /// Print the HTML of a frame that shows only the board and the transport
        #[arg(long)]
        embed: bool,
    },
    /// Describe the world at a turn
    Info {
        #[command(flatten)]
        input: InputArgs,
        /// Run this many turns first
        #[arg(long, value_name = "N", default_value = "0", value_parser = parse_turns)]
        turns: u64,
        #[command(flatten)]
        json: JsonFlag,
    },
    /// Tell how a world ends: dying out, stable, in a cycle or as a spaceship
    Identify {
        #[command(flatten)]
        input: InputArgs,
        /// Look this many turns ahead
        #[arg(long, value_name = "N", default_value_t = DEFAULT_HORIZON)]
        #[arg(value_parser = parse_turns)]
        turns: u64,
        /// Print all of the pattern's figures and its RLE, as for a forum post
        #[arg(long, conflicts_with = "json")]
        post: bool,
        #[command(flatten)]
        json: JsonFlag,
    },
    /// Tell when a pattern settles and into which objects, list an ecosystem's regions, or search
    /// random soups
    Census(CensusArgs),
    /// Run a world beside itself under another rule, a classic mistake or one changed cell
    Compare(CompareArgs),
    /// Run many random worlds for each combination of settings
    #[command(subcommand)]
    Sweep(SweepArgs),
    /// Find a board before a board, a still life, an oscillator or a spaceship
    #[command(subcommand)]
    Search(SearchArgs),
    /// Find the first mistake in what a program printed for a world
    Check {
        /// The world that the program was given
        file: PathBuf,
        /// What it printed; - for standard input
        output: PathBuf,
        #[command(flatten)]
        reading: ReadFlags,
        #[command(flatten)]
        turn_flags: TurnFlags,
        #[command(flatten)]
        json: JsonFlag,
    },
    /// Run a program on many inputs, and find the smallest on which it fails
    Test(TestArgs),
    /// Write an exercise as a file to hand out, or as a statement to print
    Exercise(ExerciseArgs),
    /// Mark a class, keep its marks, and send them back to Moodle
    Grade(GradeArgs),
    /// Write an exercise's inputs with their right outputs, for a judge
    Cases(CasesArgs),
    /// Make a different exam paper for each student, with a key or as a Moodle quiz
    Exam(ExamArgs),
    /// Print a script that completes commands and flags in a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Manual,
}

#[derive(Subcommand)]
pub enum RandomArgs {
    /// A Life world
    Life {
        #[command(flatten)]
        common: RandomCommon,
        /// The chance that a cell is alive: 0.3, 0,3 or 30%
        #[arg(long, value_name = "P", default_value = "0.3")]
        #[arg(value_parser = parse_probability, allow_hyphen_values = true)]
        probability: f64,
        /// The turns and mirrors under which the world looks the same
        #[arg(long, default_value = "C1", ignore_case = true)]
        symmetry: Symmetry,
        #[command(flatten)]
        rule_flags: RuleFlags,
    },
    /// An ecosystem
    Ecosystem {
        #[command(flatten)]
        common: RandomCommon,
        /// The species, each with an optional weight: gos,gat:2
        #[arg(long, value_name = "LIST", default_value = "gos,gat,mona")]
        #[arg(value_parser = parse_species)]
        species: SpeciesTable,
        /// The least and the greatest life
        #[arg(long, value_name = "MIN..MAX", default_value = "0..99")]
        #[arg(value_parser = parse_lives, allow_hyphen_values = true)]
        lives: RangeInclusive<u32>,
        #[command(flatten)]
        rule_flags: ShortRuleFlags,
    },
}

// The flags that `random` takes for both models.
#[derive(Args)]
pub struct RandomCommon {
    /// The playable area
    #[arg(long, value_name = "WxH")]
    pub size: Size,
    /// One seed always gives the same world [default: a new one, which is reported]
    #[arg(long, value_name = "S", value_parser = parse_seed)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub output: OutputFlags,
}

// A file of worlds, and how to read it.
#[derive(Args)]
pub struct InputArgs {
    /// The world; - or nothing for standard input
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadFlags,
}

// The flags that say how to read a file, and what to change in its worlds.
#[derive(Args, Clone, Default)]
pub struct ReadFlags {
    /// Read the file as this format, instead of detecting it: ecosystem, framed, grid, rle, cells,
    /// life105, life106, mc, mcl or project
    #[arg(long, value_name = "FORMAT", value_parser = Format::named)]
    pub from: Option<Format>,
    /// The symbols of live cells, for a board such as one of X and O
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub alive: Option<String>,
    /// Use only this case of the file, counted from 1
    #[arg(long, value_name = "K", value_parser = parse_case)]
    pub case: Option<usize>,
    /// Centre the pattern in a world of this size; live cells are never cut. A board that is
    /// written on one line is cut into rows of this size
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    #[command(flatten)]
    pub rule_flags: RuleFlags,
}

impl ReadFlags {
    /// Returns the name of one of the flags that were given, if any was.
    pub fn first_flag(&self) -> Option<&'static str> {
        let flags = [
            ("--from", self.from.is_some()),
            ("--alive", self.alive.is_some()),
            ("--case", self.case.is_some()),
            ("--size", self.size.is_some()),
            ("--rule", self.rule_flags.rule.is_some()),
            ("--edges", self.rule_flags.edges.is_some()),
            ("--rule-path", !self.rule_flags.rule_path.is_empty()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

// The flags that set the rule and the edges.
#[derive(Args, Clone, Default)]
pub struct RuleFlags {
    /// The rule. For Life: x,y,z such as 3,2,3, B/S such as B36/S23, B2-a/S12 or B2/S34H, MAP…,
    /// Generations such as 345/2/4, Larger than Life such as R2,C2,S6-9,B7-8, a name such as
    /// HighLife or WireWorld, or that of a .rule file. For an ecosystem: judge, or any of
    /// diagonals, same_species and nearest or up, joined by commas
    #[arg(long, value_parser = parse_rule)]
    pub rule: Option<String>,
    /// Look for .rule files here first; it may be repeated
    #[arg(long, value_name = "DIR")]
    pub rule_path: Vec<PathBuf>,
    /// What lies beyond a world: dead or wrap. For Life also open, klein, cross, sphere or tube; or
    /// with a size, as Golly writes it, such as T30+5,20
    #[arg(long, value_parser = RequestedEdges::read)]
    pub edges: Option<RequestedEdges>,
}

// The same flags, for a subcommand that has no use for rule files or Golly's surfaces.
#[derive(Args, Clone)]
pub struct ShortRuleFlags {
    /// The rule: judge, or any of diagonals, same_species and nearest or up, joined by commas
    #[arg(long, value_parser = parse_rule)]
    rule: Option<String>,
    /// What lies beyond the board: dead or wrap
    #[arg(long, value_parser = RequestedEdges::read)]
    edges: Option<RequestedEdges>,
}

impl From<ShortRuleFlags> for RuleFlags {
    fn from(ShortRuleFlags { rule, edges }: ShortRuleFlags) -> Self {
        Self { rule, edges, rule_path: Vec::new() }
    }
}

// The flags that say how far to run, and which boards are wanted.
#[derive(Args)]
pub struct TurnFlags {
    /// Run this many turns [default: until just before a board comes again]
    #[arg(long, value_name = "N", value_parser = parse_turns, allow_hyphen_values = true)]
    pub turns: Option<u64>,
    /// Only the last board
    #[arg(long = "final", conflicts_with = "cycle")]
    last: bool,
    /// Only one period of the first cycle
    #[arg(long)]
    cycle: bool,
}

impl TurnFlags {
    /// Returns the boards that `--final` or `--cycle` asks for.
    pub fn boards(&self) -> BoardSelection {
        match (self.last, self.cycle) {
            (true, _) => BoardSelection::Final,
            (_, true) => BoardSelection::Cycle,
            _ => BoardSelection::All,
        }
    }
}

// The flags that say where to write, and in what form.
#[derive(Args, Clone)]
pub struct OutputFlags {
    /// The format to write: ecosystem, framed, grid, rle, cells, life106, mc, project, png, gif,
    /// csv, svg or pdf [default: by OUT's extension, else the world's own]
    #[arg(long, value_name = "FORMAT", value_parser = Format::named)]
    pub to: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    pub path: Option<PathBuf>,
    /// The side of a cell in a picture or a figure [default: what suits the world]
    #[arg(long, value_name = "PIXELS", value_parser = whole_in(1..=MAX_CELL_SIZE))]
    pub cell_size: Option<u64>,
    /// What the colours of an ecosystem tell, in a picture or a figure [default: species]
    #[arg(long, alias = "color", value_name = "BY")]
    pub colour: Option<Colouring>,
    #[command(flatten)]
    pub figure: FigureFlags,
}

#[derive(Args, Clone)]
pub struct FigureFlags {
    /// Only every Kth turn, in a figure or a GIF
    #[arg(long, value_name = "K", help_heading = "Figures", value_parser = whole_in(1..=MAX_TURN))]
    pub every: Option<u64>,
    /// Panels in a row; a PDF has at most 24 [default: what suits the board]
    #[arg(long, value_name = "C", help_heading = "Figures", value_parser = whole_in(1..=1000))]
    pub columns: Option<u64>,
    /// For a black-and-white printer
    #[arg(long, alias = "gray", help_heading = "Figures")]
    pub grey: bool,
    /// Panels after turn K are empty grids to fill in
    #[arg(long, value_name = "K", help_heading = "Figures", value_parser = parse_turns)]
    pub blank_after: Option<u64>,
    /// Give a PNG or GIF the look that SVG and PDF have: labels, grid, caption and legend
    #[arg(long, help_heading = "Figures")]
    pub figure: bool,
}

#[derive(Args)]
pub struct JsonFlag {
    /// Print one line of JSON per case
    #[arg(long)]
    json: bool,
}

/// Whether a report is in words for a person, or in JSON for a script.
#[derive(Clone, Copy)]
pub enum ReportStyle {
    Words,
    Json,
}

impl JsonFlag {
    pub fn style(&self) -> ReportStyle {
        if self.json { ReportStyle::Json } else { ReportStyle::Words }
    }
}

/// Checks the spelling of a rule, and keeps the text. A rule file's name can be looked up only once
/// the folders are known.
fn parse_rule(typed: &str) -> Result<String> {
    if Rule::file_name_in(typed).is_none() {
        ModelRule::read(typed, ModelKind::Life, Rule::read)?;
    }
    Ok(typed.into())
}

/// Returns a parser of the whole numbers in `range`.
fn whole_in(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64> + Clone {
    move |typed| parse_whole(typed, range.clone())
}

/// Accepts 0 too, which is refused later with the number of cases that the file has.
fn parse_case(typed: &str) -> Result<usize> {
    Ok(parse_whole(typed, 0..=usize::MAX as u64)? as usize)
}

fn parse_seed(typed: &str) -> Result<u64> {
    parse_whole(typed, 0..=u64::MAX)
}

fn parse_turns(typed: &str) -> Result<u64> {
    parse_whole(typed, 0..=MAX_TURN)
}

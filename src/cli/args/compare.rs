//! The grammar of `compare`.

use clap::Args;

use super::{InputArgs, JsonFlag, OutputFlags, parse_rule, parse_turns, whole_in};
use crate::ecosystem::MAX_LIFE;
use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::words::msg;

#[derive(Args)]
#[command(mut_arg("to", |flag| flag.help("Draw both runs as svg, pdf, png or gif [default: by OUT's extension]")))]
#[command(mut_arg("path", |flag| flag.help("Draw both runs into this file")))]
#[command(mut_arg("json", |flag| flag.conflicts_with_all(["to", "path"])))]
pub struct CompareArgs {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub twin: TwinFlags,
    /// The life that the cell of --with-cell gets, in an ecosystem
    #[arg(long, value_name = "N", conflicts_with_all = ["with_rule", "with_mistake"])]
    #[arg(value_parser = whole_in(0..=MAX_LIFE.into()))]
    pub with_life: Option<u64>,
    /// Look this many turns ahead [default: 10000], or draw this many [default: as run does]
    #[arg(long, value_name = "N", value_parser = parse_turns)]
    pub turns: Option<u64>,
    #[command(flatten)]
    pub json: JsonFlag,
    #[command(flatten)]
    pub output: OutputFlags,
}

// The flags that say what sets the second board apart.
#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct TwinFlags {
    /// The second board has this rule, spelled as for --rule
    #[arg(long, value_name = "RULE", value_parser = parse_rule)]
    pub with_rule: Option<String>,
    /// The second board is worked out with this classic mistake, such as in_place or wrapping
    #[arg(long, value_name = "ID")]
    pub with_mistake: Option<String>,
    /// The second board starts with this cell changed; 0,0 is the top left corner
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    pub with_cell: Option<[i64; 2]>,
}

fn parse_cell(typed: &str) -> Result<[i64; 2]> {
    let numbers = typed.split_once(',').and_then(|(x, y)| {
        let [x, y] = [x, y].map(|number| number.trim().parse().ok());
        Some([x?, y?])
    });
    numbers.ok_or_else(|| Error::Invalid(msg!("compare-not-a-cell", found = quoted(typed))))
}

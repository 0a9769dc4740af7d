//! Recovery files of release 0.1: one line of JSON, for what board files do not hold, and then an
//! ordinary board file.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::formats::{self, About, Format, SaveTarget, Style, WorldFile};
use crate::life::{EdgesWish, Rule};
use crate::world::{Edit, MAX_TURN};

pub const EXTENSION: &str = "recovery";
/// In bytes. The comments and the cases that any file may have fit.
const LONGEST_HEADER: u64 = 128 << 20;

#[derive(Deserialize)]
struct Header {
    path: Option<PathBuf>,
    format: String,
    end_mark: bool,
    about: About,
    cases: Vec<CaseHeader>,
}

#[derive(Deserialize)]
struct CaseHeader {
    turn: u64,
    rule: Option<String>,
    edges: Option<String>,
}

pub fn read(path: &Path) -> Result<WorldFile> {
    let name = path.display().to_string();
    let failed = |error| Error::reading(&name, error);
    let mut input = BufReader::new(File::open(path).map_err(failed)?);
    let mut line = String::new();
    input.by_ref().take(LONGEST_HEADER).read_line(&mut line).map_err(failed)?;
    let header: Header = serde_json::from_str(&line).map_err(|error| failed(error.into()))?;
    let is_ecosystem = header.cases.first().is_some_and(|case| case.rule.is_none());
    let mut cases = formats::read(&name, input, is_ecosystem.then_some(Format::Ecosystem))?.cases;
    for (case, CaseHeader { turn, rule, edges }) in cases.iter_mut().zip(header.cases) {
        if let Some(rule) = rule {
            let edges = edges.as_deref().map(EdgesWish::read).transpose()?.map(|wish| wish.edges);
            case.world.apply(&case.world.reshaping(edges, None)?.edit())?;
            case.world.apply(&Edit::Rule(Rule::read(&rule)?))?;
        }
        case.world.set_turn(turn.min(MAX_TURN));
    }
    let format = Format::named(&header.format)?;
    let mut file = WorldFile::new(format, cases);
    file.style = Style { format, end_mark: header.end_mark, about: header.about };
    file.setup.home = header.path.map(|path| SaveTarget { path, is_project: false, stamp: None });
    Ok(file)
}

//! Recovery files of release 0.1: one line of JSON, for what board files do not hold, and then an
//! ordinary board file.

use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::formats::{self, About, FileStyle, Format, SaveTarget, WorldFile};
use crate::life::{RequestedEdges, Rule};
use crate::workspace::storage;
use crate::world::{Edit, MAX_TURN};

pub const EXTENSION: &str = "recovery";
/// This leaves room for as many comments and cases as any file may have.
const MAX_HEADER_BYTES: u64 = 128 << 20;

#[derive(Deserialize)]
struct RecoveryHeader {
    path: Option<PathBuf>,
    format: String,
    end_mark: bool,
    about: About,
    cases: Vec<CaseHeader>,
}

#[derive(Deserialize)]
struct CaseHeader {
    turn: u64,
    /// Only a Life world has a rule and edges.
    rule: Option<String>,
    edges: Option<String>,
}

/// Reads such a file as the project that a later release would have written.
pub fn read(path: &Path) -> Result<WorldFile> {
    let name = path.display().to_string();
    let failed = |error| Error::reading(&name, error);
    let mut input = storage::open(path)?;
    let mut line = String::new();
    input.by_ref().take(MAX_HEADER_BYTES).read_line(&mut line).map_err(failed)?;
    let header: RecoveryHeader =
        serde_json::from_str(&line).map_err(|error| failed(error.into()))?;
    let is_ecosystem = header.cases.first().is_some_and(|case| case.rule.is_none());
    let mut cases = formats::read(&name, input, is_ecosystem.then_some(Format::Ecosystem))?.cases;
    for (case, CaseHeader { turn, rule, edges }) in cases.iter_mut().zip(header.cases) {
        if let Some(rule) = rule {
            let edges =
                edges.as_deref().map(RequestedEdges::read).transpose()?.map(|wish| wish.edges);
            case.world.apply(&case.world.plan_reshape(edges, None)?.edit())?;
            case.world.apply(&Edit::Rule(Rule::read(&rule)?))?;
        }
        case.world.set_turn(turn.min(MAX_TURN));
    }
    let format = Format::named(&header.format)?;
    let mut file = WorldFile::new(format, cases);
    file.style = FileStyle { format, end_mark: header.end_mark, about: header.about };
    file.setup.save_target =
        header.path.map(|path| SaveTarget { path, is_project: false, stamp: None });
    Ok(file)
}

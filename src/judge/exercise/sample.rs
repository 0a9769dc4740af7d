//! What a sample input says about the exercise.

use std::fs::File;

use super::grid::Grid;
use super::lives::Shapes;
use super::spelling::{Rows, Spelling};
use super::{Like, Model};
use crate::error::{Error, Result};
use crate::formats::{Case, Format, Lines, WorldFile, read_text};
use crate::geometry::Rect;
use crate::life::{Edges, Life, Rule};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::words::{Message, msg};

const MOST_BYTES: u64 = 1 << 20;
const MOST_CELLS: u128 = 1 << 16;
/// Cells times boards.
pub const MOST_WORK: u64 = 2_000_000;

pub struct Sample {
    /// In UTF-8 with plain line ends, however the file was saved.
    pub text: String,
    pub cases: Vec<Grid>,
    pub model: Model,
    pub rule: Option<Rule>,
    pub spelling: Spelling,
    pub holds_several: bool,
    pub remarks: Vec<Message>,
}

impl Sample {
    pub fn of(like: &Like, edges: Option<Edges>, progress: &Progress) -> Result<Option<Self>> {
        progress.check()?;
        let (name, text) = match like {
            Like::Ecosystem => return Ok(None),
            Like::Practical => {
                ("life.txt".into(), include_str!("../../../assets/examples/life.txt").into())
            }
            Like::File(path) => {
                let name = path.display().to_string();
                let file = File::open(path).map_err(|error| Error::reading(&name, error))?;
                let text = text_of(&name, file).map_err(|error| match error {
                    Error::Limit(_) => Error::Limit(msg!("sample-size", limit = MOST_CELLS)),
                    other => other,
                })?;
                (name, text)
            }
        };
        let mut sample = Self::read(&name, text, edges)?;
        // How a built-in sample was read is no news.
        sample.remarks.retain(|_| *like != Like::Practical);
        Ok(Some(sample))
    }

    fn read(name: &str, text: String, edges: Option<Edges>) -> Result<Self> {
        let file = read_text(name, &text)?;
        let first = &file.cases[0].world;
        let own_edges = first.life().map(Life::edges).filter(|&edges| edges != Edges::Open);
        // A rectangle of dots opens on the plane, but a program takes it for a world of that size.
        let edges = edges.or(own_edges).or(file.drawn_size.map(|_| Edges::Dead));
        let edges = edges.filter(|edges| matches!(edges, Edges::Dead | Edges::Wrap));
        if !first.settles() && edges.is_none() {
            return Err(Error::Invalid(msg!("sample-needs-edges")));
        }
        let area_of = |case: &Case| {
            case.world
                .area()
                .or(file.drawn_size.map(Rect::at_origin))
                .unwrap_or(case.world.extent())
        };
        let cells = file
            .cases
            .iter()
            .map(|case| area_of(case).size().cells())
            .fold(0, u128::saturating_add);
        if !(1..=MOST_CELLS).contains(&cells) {
            return Err(Error::Limit(msg!("sample-size", limit = MOST_CELLS)));
        }
        let cases: Vec<Grid> =
            file.cases.iter().map(|case| Grid::of(&case.world, area_of(case))).collect();
        let mut remarks = file.remarks.clone();
        let spelling = spelling_of(name, &text, &file, &cases, &mut remarks)?;
        let is_practical =
            file.style.format == Format::Framed && cases[0].width == cases[0].height();
        let needs_squares = matches!(spelling, Spelling::Rows(rows) if rows.needs_squares());
        let shapes =
            if is_practical || needs_squares { Shapes::Squares } else { Shapes::Rectangles };
        Ok(Self {
            model: edges
                .filter(|_| !first.settles())
                .map_or(Model::Ecosystem, |edges| Model::Life { edges, shapes }),
            rule: first.rule(),
            holds_several: cases.len() > 1 || file.style.end_mark,
            text,
            cases,
            spelling,
            remarks,
        })
    }
}

fn text_of(name: &str, file: File) -> Result<String> {
    let mut lines = Lines::new(name, file, MOST_BYTES)?;
    let mut text = String::new();
    while lines.advance()? {
        text.extend([lines.text(), "\n"]);
    }
    Ok(text)
}

fn spelling_of(
    name: &str,
    text: &str,
    file: &WorldFile,
    cases: &[Grid],
    remarks: &mut Vec<Message>,
) -> Result<Spelling> {
    let format = file.style.format;
    let is_rows = matches!(format, Format::Framed | Format::Grid | Format::Cells);
    if let Some(rows) = is_rows.then(|| Rows::of_sample(text, file, cases)).flatten() {
        return Ok(Spelling::Rows(rows));
    }
    // The last two keep no size, so a program could not know where the world ends.
    if file.is_foreign
        || file.is_project
        || file.is_history
        || matches!(format, Format::Life105 | Format::Life106)
    {
        return Err(Error::Invalid(msg!(
            "sample-inimitable",
            name = excerpt(name, 300),
            example = r"{rows} {columns} {turns}\n{board}"
        )));
    }
    remarks.extend(is_rows.then(|| msg!("sample-written-plainly", format)));
    Ok(Spelling::Format(format))
}

//! Reads a sample input, and works out what it says about the exercise.

use std::io::Read;

use super::WorldSpec;
use super::draft::DraftBoard;
use super::input_format::{InputFormat, RowLayout};
use super::spec::{ExerciseSpec, SampleSource};
use crate::error::{Error, Result};
use crate::formats::{Format, Lines, ReadOptions, WorldFile, read};
use crate::geometry::Rect;
use crate::judge::files::{self, shown_path};
use crate::life::{Edges, Life, Rule};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{Model, World};

const MAX_BYTES: u64 = 1 << 20;
const MAX_CELLS: u128 = 1 << 16;
/// The most cells that a sample's runs may have, over all their boards.
pub const MAX_SAMPLE_WORK: u64 = 2_000_000;
pub const PRACTICAL_SAMPLE: &str = include_str!("../../../assets/examples/life.txt");

/// A sample input, and what the generated inputs are to copy from it.
pub struct ExerciseSample {
    /// The sample in UTF-8 with plain line ends, however its file was saved.
    pub text: String,
    pub cases: Vec<DraftBoard>,
    pub world_spec: WorldSpec,
    pub rule: Option<Rule>,
    pub input_format: InputFormat,
    /// Whether it is a world of the practical, or its format can give the size only of a square.
    pub needs_squares: bool,
    /// Whether the sample shows that the program reads more than one case.
    pub allows_several_cases: bool,
    /// How the sample was understood, where there was a choice.
    pub remarks: Vec<Message>,
}

impl SampleSource {
    /// Returns the sample in UTF-8 with plain line ends, if there is a sample.
    pub fn text(&self) -> Result<Option<String>> {
        let decoded = match self {
            Self::Ecosystem => return Ok(None),
            Self::Practical => Ok(PRACTICAL_SAMPLE.into()),
            Self::File(path) => decode(&self.name(), files::open(path)?),
            Self::Text(text) => decode(&self.name(), text.as_bytes()),
        };
        if let Err(Error::Limit(_)) = decoded { Err(wrong_size()) } else { decoded.map(Some) }
    }

    /// Returns what messages call the sample.
    fn name(&self) -> String {
        if let Self::File(path) = self { path.display().to_string() } else { "sample".into() }
    }
}

impl ExerciseSample {
    /// Reads the sample that `spec` names, if any.
    pub fn load(spec: &ExerciseSpec, progress: &Progress) -> Result<Option<Self>> {
        progress.check()?;
        let Some(text) = spec.like.text()? else { return Ok(None) };
        let mut sample = Self::parse(&spec.like.name(), text, spec)?;
        // The user has no need to know how the built-in sample was read.
        if !spec.like.is_own() {
            sample.remarks.clear();
        }
        Ok(Some(sample))
    }

    /// Reads a sample's boards, and infers from them the exercise's model, edges, shapes and input
    /// format.
    fn parse(name: &str, text: String, spec: &ExerciseSpec) -> Result<Self> {
        let options =
            ReadOptions { from: spec.from, alive: spec.alive.clone(), ..ReadOptions::default() };
        let file = read(name, text.as_bytes(), options)?;
        let first = &file.cases[0].world;
        let world_spec = match first.model() {
            Model::Ecosystem(cells) => {
                WorldSpec::Ecosystem { rule: cells.rule(), wraps: cells.wraps() }
            }
            Model::Life(life) => {
                WorldSpec::Life { edges: spec.edges.unwrap_or(edges_of(life, &file)) }
            }
        };
        let cases = boards_of(&file)?;
        let mut remarks = file.remarks.clone();
        let input_format = input_format_of(name, &text, &file, &cases, &mut remarks)?;
        let is_practical =
            file.style.format == Format::Framed && cases[0].width == cases[0].height();
        let needs_squares = is_practical || input_format.needs_squares();
        let allows_several_cases = cases.len() > 1 || file.style.end_mark;
        let rule = first.rule();
        Ok(Self {
            text,
            cases,
            world_spec,
            rule,
            input_format,
            needs_squares,
            allows_several_cases,
            remarks,
        })
    }
}

fn wrong_size() -> Error {
    Error::Limit(msg!("sample-size", limit = MAX_CELLS))
}

/// Reads a file as clean text in which every line ends with `\n`. A file of more than `MAX_BYTES`
/// is refused.
fn decode(name: &str, file: impl Read) -> Result<String> {
    let mut lines = Lines::new(name, file, MAX_BYTES)?;
    let mut text = String::new();
    while lines.advance()? {
        text.extend([lines.text(), "\n"]);
    }
    Ok(text)
}

fn edges_of(life: &Life, file: &WorldFile) -> Edges {
    // A rectangle of dots opens on the plane, but a program takes it for a world of that size.
    let is_drawn = life.edges() == Edges::Open && file.drawn_size.is_some();
    if is_drawn { Edges::Dead } else { life.edges() }
}

/// Returns the board of each case of `file`, and refuses a sample that is empty or too large.
fn boards_of(file: &WorldFile) -> Result<Vec<DraftBoard>> {
    let drawn_area = file.drawn_size.map(Rect::at_origin);
    let area_of =
        |world: &World| world.bounded_area().or(drawn_area).unwrap_or(world.content_bounds());
    let worlds = file.cases.iter().map(|case| &case.world);
    let cells = worlds.clone().map(|world| area_of(world).size().cell_count());
    if !(1..=MAX_CELLS).contains(&cells.fold(0, u128::saturating_add)) {
        return Err(wrong_size());
    }
    Ok(worlds.map(|world| DraftBoard::of(world, area_of(world))).collect())
}

/// Finds a way to write other boards as the sample is written, or refuses the sample.
fn input_format_of(
    name: &str,
    text: &str,
    file: &WorldFile,
    cases: &[DraftBoard],
    remarks: &mut Vec<Message>,
) -> Result<InputFormat> {
    let format = file.style.format;
    if matches!(format, Format::Framed | Format::Grid | Format::Cells) {
        if let Some(layout) = RowLayout::of_sample(text, file, cases) {
            return Ok(InputFormat::Rows(layout));
        }
        if let [case] = cases
            && !file.is_history
            && !file.style.end_mark
            && let Some(printed) =
                InputFormat::printed_like(text, &case.to_board()?, format == Format::Framed)
        {
            return Ok(printed);
        }
        remarks.push(msg!("sample-written-plainly", format));
    }
    // From a format that keeps no size, a program could not know where the world ends.
    let has_no_size = format == Format::Life105;
    if format == Format::Life106 {
        let example = r"{rows} {columns}\n{count}\n{cells}";
        return Err(Error::Invalid(msg!(
            "sample-of-places",
            name = shown_path(name.as_ref()),
            example
        )));
    } else if file.is_foreign || file.is_project || file.is_history || has_no_size {
        let name = shown_path(name.as_ref());
        let example = r"{rows} {columns} {turns}\n{board}";
        return Err(Error::Invalid(msg!("sample-inimitable", name, example)));
    }
    Ok(InputFormat::Standard(format))
}

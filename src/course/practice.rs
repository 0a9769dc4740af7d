//! An exercise for a student who runs the program elsewhere: copy an input, and paste the output.

use super::Assignment;
use super::statement::given_texts;
use crate::check::Expectation;
use crate::error::{Error, OrWriteError, Result};
use crate::formats::{Link, LinkKind, WorldFile, decode_text};
use crate::judge::{Exercise, TestInput};
use crate::support::progress::Progress;
use crate::words::{Language, Message, msg};
use crate::world::World;

/// A link gives no more of each part's inputs than anyone would try by hand.
const MAX_INPUTS_OF_A_PART: u64 = 100;

/// The inputs of an exercise that came as a link.
pub struct Practice {
    pub link: Link,
    /// It may be empty.
    pub title: String,
    /// There is at least one.
    pub inputs: Vec<PracticeInput>,
}

/// One input, with all that is needed to check an output for it.
pub struct PracticeInput {
    /// The title of its part, if there are several.
    pub part: Option<Message>,
    /// What the program is given, such as its arguments, a file and what is typed, with captions.
    pub given: Vec<(Message, String)>,
    /// The first board of each case.
    pub starts: Vec<World>,
    pub expectation: Expectation,
    /// The boards, for the window to show.
    pub file: WorldFile,
}

impl Assignment {
    /// Packs the exercise into a link, unless a student could not use that link.
    pub fn to_link(&self, progress: &Progress) -> Result<Link> {
        if self.exercises(progress)?.iter().all(|part| part.way.asks_for_a_random_world()) {
            return Err(Error::Invalid(msg!("practice-only-random")));
        }
        let file = self.to_toml(Language::English)?;
        let file = without_comments(&file)?;
        Link::pack(LinkKind::Exercise, |out| out.write_all(file.as_bytes()).or_write_error())
    }
}

/// The comments are for a teacher who edits the file, and would be most of a link.
fn without_comments(file: &str) -> Result<String> {
    let failed = |reason: String| Error::Invalid(msg!("assignment-damaged", reason));
    let table: toml::Table =
        file.parse().map_err(|error: toml::de::Error| failed(error.to_string()))?;
    toml::to_string(&table).map_err(|error| failed(error.to_string()))
}

impl Practice {
    /// Makes the inputs of the exercise in `link`. A part in which the program makes up its own
    /// world has no right output to compare with, and is left out.
    pub fn of(link: Link, progress: &Progress) -> Result<Self> {
        let mut assignment = Assignment::of_toml("#exercise", &decode_text(&link.unpack()?))?;
        for part in &mut assignment.parts {
            part.spec.count = part.spec.count.min(MAX_INPUTS_OF_A_PART);
        }
        let mut inputs = Vec::new();
        for (part, exercise) in assignment.parts.iter().zip(assignment.exercises(progress)?) {
            if exercise.way.asks_for_a_random_world() {
                continue;
            }
            for input in exercise.inputs(progress)? {
                let title = (assignment.parts.len() > 1).then(|| part.title());
                inputs.push(PracticeInput::of(&exercise, input, title)?);
            }
        }
        if inputs.is_empty() {
            return Err(Error::Invalid(msg!("practice-only-random")));
        }
        Ok(Self { link, title: assignment.title, inputs })
    }
}

impl PracticeInput {
    fn of(exercise: &Exercise, input: TestInput, part: Option<Message>) -> Result<Self> {
        Ok(Self {
            part,
            given: given_texts(exercise, &input)?,
            expectation: exercise.expectation(&input),
            file: exercise.file_of(&input),
            starts: input.worlds,
        })
    }
}

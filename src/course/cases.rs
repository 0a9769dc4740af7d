//! Writes an exercise's inputs with their right outputs, as Jutge.org names them.

use std::path::Path;

use super::assignment::Assignment;
use crate::error::{Error, OrWriteError, Result};
use crate::export::Destination;
use crate::judge::{Exercise, shown_path, write_error};
use crate::support::progress::Progress;
use crate::words::{Message, msg};

/// The numbers in the names of test files have at least this many digits, so that they sort.
const MIN_DIGITS: usize = 3;

/// Writes the file `name` in `folder`, which is made if it does not exist.
pub fn write_into(folder: &Path, name: &str, bytes: &[u8], progress: &Progress) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| write_error(folder, error))?;
    Destination::agreed(folder.join(name))
        .write(progress, |out| out.write_all(bytes).or_write_error())
}

/// Writes the tests of every part that has one right output. Returns what the teacher should know.
pub fn write_cases(
    assignment: &Assignment,
    folder: &Path,
    progress: &Progress,
) -> Result<Vec<Message>> {
    let exercises = assignment.exercises(progress)?;
    let mut remarks = Vec::new();
    let mut count = 0;
    for (exercise, number) in exercises.iter().zip(1..) {
        if exercise.way.asks_for_a_random_world() {
            remarks.push(msg!("cli-cases-random"));
            continue;
        }
        let prefix = if exercises.len() > 1 { format!("part{number}-") } else { String::new() };
        count += write_part(exercise, folder, &prefix, progress)?;
        remarks.extend(exercise.remarks.iter().cloned());
        let board_file = exercise.way.board_file().map(shown_path);
        remarks.extend(board_file.map(|name| msg!("cli-cases-board-files", name)));
    }
    if count == 0 {
        return Err(Error::Invalid(msg!("cli-cases-random")));
    }
    remarks.dedup();
    remarks.insert(0, msg!("cli-cases-written", count, folder = shown_path(folder)));
    Ok(remarks)
}

/// Writes the tests of one part, under names that begin with `prefix`, and counts them.
fn write_part(
    exercise: &Exercise,
    folder: &Path,
    prefix: &str,
    progress: &Progress,
) -> Result<usize> {
    let inputs = exercise.inputs(progress)?;
    let digits = inputs.len().to_string().len().max(MIN_DIGITS);
    let first_number = if exercise.sample().is_some() { 0 } else { 1 };
    for (input, number) in inputs.iter().zip(first_number..) {
        progress.report(number, inputs.len() as u64);
        // Jutge.org shows its students the tests with "sample" in their names.
        let name = if number == 0 { "sample".into() } else { format!("test-{number:0digits$}") };
        let feed = exercise.feed(input, &exercise.way)?;
        let mut files =
            vec![("inp", feed.standard_input().into()), ("cor", exercise.right_output(input)?)];
        if !feed.files.is_empty() {
            files.push(("txt", input.text.clone()));
        }
        if !feed.arguments.is_empty() {
            files.push(("args", feed.arguments.join("\n") + "\n"));
        }
        for (extension, text) in files {
            write_into(folder, &format!("{prefix}{name}.{extension}"), text.as_bytes(), progress)?;
        }
    }
    Ok(inputs.len())
}

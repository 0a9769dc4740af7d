//! Reads any bytes as an exercise's file, a class's file and a worksheet. What is read must be read
//! again the same once it is written, and a refusal must be safe to print.
#![no_main]

use vivarium::internals::{Assignment, Gradebook, Language, Progress, ReportFormat, Worksheet};

const CLASS: &[u8] = include_bytes!("../../tests/stored/0.4/ecosystem.marks");

fn read_class(bytes: &[u8]) -> Result<Gradebook, String> {
    Gradebook::read("class", bytes, &Progress::default()).map_err(|error| error.to_string())
}

fn try_exercise(text: &str) -> Result<(), String> {
    let assignment = Assignment::of_toml("exercise", text).map_err(|error| error.to_string())?;
    let written = assignment.to_toml(Language::English).unwrap();
    let again = Assignment::of_toml("exercise", &written).unwrap();
    assert_eq!(again.to_toml(Language::English).unwrap(), written);
    Ok(())
}

fn try_class(bytes: &[u8]) -> Result<(), String> {
    let book = read_class(bytes)?;
    let mut written = Vec::new();
    book.write(&mut written).unwrap();
    assert_eq!(read_class(&written).unwrap().students, book.students);
    use ReportFormat::*;
    for format in [Html, Csv, Xlsx, Json, Feedback] {
        format.write(&mut std::io::sink(), &book, Language::Catalan).unwrap();
    }
    Ok(())
}

fn try_worksheet(bytes: &[u8]) -> Result<(), String> {
    let sheet = Worksheet::read("sheet", bytes).map_err(|error| error.to_string())?;
    let filled = sheet.write_filled(&mut std::io::sink(), &read_class(CLASS)?, Language::English);
    filled.map(drop).map_err(|error| error.to_string())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let results =
        [try_exercise(&String::from_utf8_lossy(bytes)), try_class(bytes), try_worksheet(bytes)];
    for refusal in results.into_iter().filter_map(Result::err) {
        assert!(!refusal.contains(char::is_control), "{refusal:?}");
    }
});

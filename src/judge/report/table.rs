//! A class as CSV.

use std::io::Write;

use csv::{QuoteStyle, WriterBuilder};

use super::Record;
use crate::error::{Result, Written};
use crate::export::csv_cause;
use crate::text::excerpt;

pub fn write(out: &mut dyn Write, records: impl Iterator<Item = Record>) -> Result<()> {
    let mut table = WriterBuilder::new().quote_style(QuoteStyle::Necessary).from_writer(out);
    for record in records {
        let record = Record { name: as_text(&record.name), message: as_text(&record.message), ..record };
        table.serialize(record).map_err(csv_cause).written()?;
    }
    table.flush().written()
}

/// On one line, with an apostrophe wherever a spreadsheet could begin a formula. One that parts cells at semicolons
/// does so inside quotes too.
fn as_text(text: &str) -> String {
    let line = excerpt(&text.lines().collect::<Vec<_>>().join(" "), 2000);
    let defused = |piece: &str| match piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
        true => format!("'{piece}"),
        false => piece.to_owned(),
    };
    line.split_inclusive([';', ',']).map(defused).collect()
}

//! A class as CSV.

use std::io::Write;

use csv::{QuoteStyle, WriterBuilder};

use super::Record;
use crate::error::{Result, Written};
use crate::export::{csv_cause, csv_text};

pub fn write(out: &mut dyn Write, records: impl Iterator<Item = Record>) -> Result<()> {
    let mut table = WriterBuilder::new().quote_style(QuoteStyle::Necessary).from_writer(out);
    for record in records {
        let record =
            Record { name: csv_text(&record.name), message: csv_text(&record.message), ..record };
        table.serialize(record).map_err(csv_cause).written()?;
    }
    table.flush().written()
}

//! `vivarium census`, of a file or of random soups.

use serde::Serialize;

use super::args::{CensusArgs, ReportStyle};
use super::console::{Console, json_line};
use super::report::{CaseReport, report_each_case};
use crate::error::{OrWriteError, Result};
use crate::experiment::{
    Effort, Fate, ObjectKind, SoupSearch, SoupTotals, census, check_census_rule,
};
use crate::formats::{Case, Format, WorldFile};
use crate::timeline::Replay;
use crate::words::{Message, Value};

/// The JSON for one kind of object.
#[derive(Serialize)]
struct ObjectRecord {
    apgcode: String,
    name: Option<String>,
    count: u64,
    /// A soup that leaves this object, as RLE.
    #[serde(skip_serializing_if = "Option::is_none")]
    soup: Option<String>,
}

/// The JSON for the census of a pattern. `period` and `growth` are for a pattern that keeps
/// growing.
#[derive(Serialize)]
struct PatternRecord {
    lifespan: Option<u64>,
    objects: Vec<ObjectRecord>,
    period: Option<u64>,
    growth: Option<u64>,
}

/// The JSON for a search of soups.
#[derive(Serialize)]
struct SoupSearchRecord {
    soups: u64,
    unsettled: u64,
    seed: u64,
    objects: Vec<ObjectRecord>,
}

impl ObjectRecord {
    fn new(kind: &ObjectKind, count: u64, soup: Option<String>) -> Self {
        let name = kind.name.as_ref().map(Message::to_string);
        Self { apgcode: kind.apgcode.clone(), name, count, soup }
    }
}

/// Returns `heading`, and under it a line for each kind of object with its count.
fn listing<'a>(
    console: &Console,
    heading: Message,
    kinds: impl Iterator<Item = (&'a ObjectKind, u64)>,
) -> Message {
    let mut lines = vec![Value::from(heading)];
    for (kind, count) in kinds {
        let name = kind.name.as_ref().map(|name| console.language.say(name)).unwrap_or_default();
        let line = format!("{:>11}  {:<24}  {name}", console.language.say(count), kind.apgcode);
        lines.push(line.trim_end().into());
    }
    Message::verbatim(Value::Joined(lines, "\n"))
}

impl CensusArgs {
    /// Prints the census of each case of the file, or of the soups if `--soups` is given.
    pub fn run(&self, console: &Console) -> Result<()> {
        match self.soups {
            Some(soups) => self.search_soups(console, soups),
            None => report_each_case(console, &self.input, self.json.style(), |replay, _, _| {
                self.report_case(console, &replay)
            }),
        }
    }

    /// Takes the census of a case as it is just after its last edit, and returns the result both in
    /// words and as a record for JSON.
    fn report_case(&self, console: &Console, replay: &Replay) -> Result<CaseReport<PatternRecord>> {
        let world = replay.after_last_edit(&console.progress)?;
        let fate = census(&world, self.turns, Effort::FULL, &console.progress)?;
        // The JSON has no key that could say why it lists nothing.
        if let (Fate::TooLarge(_), ReportStyle::Json) = (&fate, self.json.style()) {
            console.note(fate.message());
        }
        let kinds = fate.remains().map(|remains| remains.kinds()).unwrap_or_default();
        let counts = kinds.iter().map(|(kind, count)| (&**kind, *count));
        let words = listing(console, fate.message(), counts.clone());
        let objects = counts.map(|(kind, count)| ObjectRecord::new(kind, count, None)).collect();
        let lifespan = fate.remains().map(|remains| remains.lifespan);
        let growing = if let Fate::Grows(growth) = fate { Some(growth) } else { None };
        let period = growing.map(|growth| growth.period);
        let growth = growing.map(|growth| growth.cells);
        Ok(CaseReport { words, record: PatternRecord { lifespan, objects, period, growth } })
    }

    /// Runs random soups and prints what they leave. After Ctrl+C it reports the soups so far.
    fn search_soups(&self, console: &Console, soups: u64) -> Result<()> {
        let rule = self.input.reading.rule_flags.resolve()?.rule.unwrap_or_default();
        check_census_rule(rule)?;
        let seed = console.seed(self.seed);
        let symmetry = self.symmetry.unwrap_or_default();
        let search = SoupSearch { rule, symmetry, seed, soups, turns: self.turns };
        let mut totals = SoupTotals::default();
        console.cancel_on_interrupt();
        let ended = search.run(&console.progress, |batch| totals.add(batch));
        let finds = totals.finds();
        let text = match self.json.style() {
            ReportStyle::Words => {
                let counts = finds.iter().map(|find| (&*find.kind, find.count));
                console.line(listing(console, totals.message(), counts))
            }
            ReportStyle::Json => {
                let mut objects = Vec::new();
                for find in &finds {
                    let soup =
                        WorldFile::new(Format::Rle, vec![Case::of(search.soup(find.first_soup)?)]);
                    objects.push(ObjectRecord::new(&find.kind, find.count, Some(soup.to_text()?)));
                }
                let SoupTotals { soups, unsettled, .. } = totals;
                json_line(&SoupSearchRecord { soups, unsettled, seed, objects })?
            }
        };
        console.output_even_if_cancelled(None, |out| {
            out.write_all(text.as_bytes()).or_write_error()
        })?;
        console.check_not_stopped().and(ended)
    }
}

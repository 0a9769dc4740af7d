//! `vivarium census`, of a file or of random soups.

use serde::Serialize;

use super::args::{Census, Voice};
use super::console::{Console, json_line};
use super::report::{Report, for_each_case};
use crate::error::{Result, Written};
use crate::experiment::{Effort, Fate, Find, Kind, Search, SoupTotals, census, check_rule};
use crate::formats::{Case, Format, WorldFile};
use crate::words::{Message, Value, msg};

#[derive(Serialize)]
struct Counted {
    apgcode: String,
    name: Option<String>,
    count: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    soup: Option<String>,
}

#[derive(Serialize)]
struct OfPattern {
    lifespan: Option<u64>,
    objects: Vec<Counted>,
    period: Option<u64>,
    growth: Option<u64>,
}

#[derive(Serialize)]
struct OfSoups {
    soups: u64,
    unsettled: u64,
    seed: u64,
    objects: Vec<Counted>,
}

impl Counted {
    fn of(kind: &Kind, count: u64) -> Self {
        Self {
            apgcode: kind.apgcode.clone(),
            name: kind.name.as_ref().map(Message::to_string),
            count,
            soup: None,
        }
    }
}

/// A line for each kind, under a first one.
fn listing<'a>(
    console: &Console,
    first: Message,
    kinds: impl Iterator<Item = (&'a Kind, u64)>,
) -> Message {
    let lines = kinds.map(|(kind, count)| {
        let name = kind.name.as_ref().map(|name| console.language.say(name)).unwrap_or_default();
        format!("{:>11}  {:<24}  {name}", console.language.say(count), kind.apgcode)
            .trim_end()
            .into()
    });
    Message::verbatim(Value::Joined([first.into()].into_iter().chain(lines).collect(), "\n"))
}

impl Census {
    pub fn run(&self, console: &Console) -> Result<()> {
        if let Some(soups) = self.soups {
            return self.search(console, soups);
        }
        for_each_case(console, &self.input, self.json.voice(), |replay, _, _| {
            let fate = census(
                &replay.after_last_edit(&console.progress)?,
                self.turns,
                Effort::FULL,
                &console.progress,
            )?;
            if let (Fate::TooLarge(_), Voice::Json) = (&fate, self.json.voice()) {
                console.note(fate.message());
            }
            let kinds = fate.remains().map(|remains| remains.kinds()).unwrap_or_default();
            let growth = if let Fate::Grows(growth) = fate { Some(growth) } else { None };
            Ok(Report {
                words: listing(
                    console,
                    fate.message(),
                    kinds.iter().map(|(kind, count)| (&**kind, *count)),
                ),
                record: OfPattern {
                    lifespan: fate.remains().map(|remains| remains.lifespan),
                    objects: kinds.iter().map(|(kind, count)| Counted::of(kind, *count)).collect(),
                    period: growth.map(|growth| growth.period),
                    growth: growth.map(|growth| growth.cells),
                },
            })
        })
    }

    /// After Ctrl+C it still reports the soups so far.
    fn search(&self, console: &Console, soups: u64) -> Result<()> {
        let rule = self.input.reading.physics.laws()?.rule.unwrap_or_default();
        check_rule(rule)?;
        let seed = console.seed(self.seed);
        let search = Search {
            rule,
            symmetry: self.symmetry.unwrap_or_default(),
            seed,
            soups,
            turns: self.turns,
        };
        let mut haul = SoupTotals::default();
        console.cancel_on_interrupt();
        let ended = search.run(&console.progress, |batch| haul.add(batch));
        let finds = haul.finds();
        let text = match self.json.voice() {
            Voice::Words => console.line(listing(
                console,
                haul.message(),
                finds.iter().map(|find| (&*find.kind, find.count)),
            )),
            Voice::Json => {
                let counted = |find: &Find| {
                    let soup = WorldFile::new(Format::Rle, vec![Case::of(search.soup(find.soup)?)])
                        .to_text()?;
                    Ok(Counted { soup: Some(soup), ..Counted::of(&find.kind, find.count) })
                };
                let objects = finds.iter().map(counted).collect::<Result<_>>()?;
                json_line(&OfSoups { soups: haul.soups, unsettled: haul.unsettled, seed, objects })?
            }
        };
        console.output_regardless(None, |out| out.write_all(text.as_bytes()).written())?;
        console.progress.check().inspect_err(|_| console.note(msg!("lab-stopped"))).and(ended)
    }
}

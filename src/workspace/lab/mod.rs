//! Experiments in the background: the census of the world on show, a soup search and a sweep.

mod foresight;
mod running;

use std::time::Duration;

use foresight::CensusTask;
pub use foresight::Forecast;
pub use running::Running;

use super::Workspace;
use super::errand::{Exported, PendingExport};
use super::jobs::JobKind;
use super::notice::Notice;
use super::tab::Tab;
use crate::error::Result;
use crate::experiment::{Fate, Find, Part, Search, SoupTotals, Summary, Sweep};
use crate::formats::{Case, Format, WorldFile};
use crate::geometry::Rect;
use crate::support::task::Waker;
use crate::words::{Language, Message, msg};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabPage {
    Census,
    Soups,
    Sweep,
}

pub enum LabRequest {
    /// Without a page the panel closes. What runs goes on.
    Show(Option<LabPage>),
    /// The objects with that code, or none.
    Highlight(Option<String>),
    Search(Search),
    StopSearch,
    OpenSoup(Find, Language),
    Sweep(Sweep),
    StopSweep,
    OpenRun {
        combination: u64,
        language: Language,
    },
    SaveTable,
    /// Of the measure at that place.
    SaveChart(usize, Language),
}

/// What a search has found so far, the commonest first.
#[derive(Default)]
pub struct Finds {
    pub tally: Option<Message>,
    pub finds: Vec<Find>,
}

#[derive(Default)]
pub struct Lab {
    pub page: Option<LabPage>,
    pub highlighted: Option<String>,
    pub search: Option<Running<Search, Finds>>,
    pub sweep: Option<Running<Sweep, Vec<Summary>>>,
    foresight: CensusTask,
}

impl Lab {
    pub fn forecast(&self) -> &Forecast {
        self.foresight.forecast()
    }

    /// Of the world on show, once it is known.
    pub fn fate(&self) -> Option<&Fate> {
        if let Forecast::Known(fate) = self.forecast() { Some(fate) } else { None }
    }

    /// Where the objects of the highlighted kind are at that turn.
    pub fn highlighted_areas(&self, turn: u64) -> impl Iterator<Item = Rect> {
        self.fate().and_then(Fate::remains).zip(self.highlighted.as_ref()).into_iter().flat_map(
            move |(remains, code)| {
                let objects =
                    remains.objects.iter().filter(move |object| object.kind.apgcode == *code);
                objects.filter_map(move |object| remains.place(object, turn))
            },
        )
    }

    pub(super) fn poll(&mut self, tab: &Tab, wake: &Waker) -> Option<Duration> {
        self.search.iter_mut().for_each(Running::poll);
        self.sweep.iter_mut().for_each(Running::poll);
        self.foresight.poll(tab, self.page == Some(LabPage::Census), wake)
    }
}

fn named(world: World, name: String, note: String) -> WorldFile {
    let mut file = WorldFile::new(
        if world.rule().is_some() { Format::Rle } else { Format::Ecosystem },
        vec![Case::of(world)],
    );
    (file.style.about.name, file.style.about.comments) = (Some(name), vec![note]);
    file
}

impl Workspace {
    pub fn lab(&self) -> &Lab {
        &self.lab
    }

    pub fn request_of_lab(&mut self, request: LabRequest) {
        if let Err(error) = self.serve_lab(request) {
            self.tell(Notice::problem(error));
        }
    }

    fn serve_lab(&mut self, request: LabRequest) -> Result<()> {
        let lab = &mut self.lab;
        match (request, &lab.search, &lab.sweep) {
            (LabRequest::Show(page), ..) => (lab.page, lab.highlighted) = (page, None),
            (LabRequest::Highlight(code), ..) => lab.highlighted = code,
            (LabRequest::Search(search), ..) => {
                lab.search =
                    Some(Running::start(search, &self.wake, |search, progress, publish| {
                        let mut haul = SoupTotals::default();
                        search.run(progress, |batch| {
                            haul.add(batch);
                            let mut finds =
                                Finds { tally: Some(haul.message()), finds: haul.finds() };
                            publish(&mut |shown| std::mem::swap(shown, &mut finds));
                        })
                    }));
            }
            (LabRequest::Sweep(sweep), ..) => {
                lab.sweep = Some(Running::start(sweep, &self.wake, |sweep, progress, publish| {
                    sweep.summaries(Part::WHOLE, progress, |latest| {
                        publish(&mut |all| Summary::merge(all, latest));
                        Ok(())
                    })
                }));
            }
            (LabRequest::StopSearch, Some(search), _) => search.stop(),
            (LabRequest::StopSweep, _, Some(sweep)) => sweep.stop(),
            (LabRequest::OpenSoup(find, language), Some(search), _) => {
                let (object, number, seed) =
                    (find.kind.title(), find.soup + 1, search.plan.seed.to_string());
                let (name, note) = (msg!("soups-name", object), msg!("soups-note", number, seed));
                let file = named(
                    search.plan.soup(find.soup)?,
                    language.sentence(name),
                    language.sentence(note),
                );
                self.open_world(file);
                self.lab.highlighted = Some(find.kind.apgcode.clone());
            }
            (LabRequest::OpenRun { combination, language }, _, Some(sweep)) => {
                let (sweep, probability) =
                    (sweep.plan.clone(), sweep.plan.probability(combination));
                let make = move |_: &_| {
                    let (world, seed) = sweep.world(combination, 0)?;
                    let note = language.sentence(msg!("sweep-note", seed = seed.to_string()));
                    Ok(named(world, language.say(sweep.describe(combination)), note))
                };
                self.start_job(JobKind::Open, make, move |workspace, file| {
                    workspace.open_world(file);
                    let random = &mut workspace.tab_mut().random;
                    random.probability = probability.unwrap_or(random.probability);
                });
            }
            (LabRequest::SaveTable, _, Some(sweep)) => {
                let subject = Exported::Sweep(Box::new(sweep.plan.clone()), sweep.look(Vec::clone));
                self.ask_where_to_export(PendingExport {
                    subject,
                    name: "sweep.csv".into(),
                    format: Format::Csv,
                });
            }
            (LabRequest::SaveChart(measure, language), _, Some(sweep)) => {
                let subject = Exported::Chart(
                    sweep.look(|all| sweep.plan.chart(all, measure, language)).chart,
                    language,
                );
                self.ask_where_to_export(PendingExport {
                    subject,
                    name: "sweep.svg".into(),
                    format: Format::Svg,
                });
            }
            _ => {}
        }
        Ok(())
    }
}

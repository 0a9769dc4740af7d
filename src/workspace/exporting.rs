//! Exports and checks. Both replay the document apart from the board on show, which never moves for
//! them.

use std::fs::File;
use std::io::Read;

use super::disk::file_name;
use super::errand::{Exported, PathPurpose, PendingCheck, PendingExport};
use super::jobs::JobKind;
use super::notice::Notice;
use super::question::Question;
use super::request::{CheckOrder, ExportOrder, Printed};
use super::{Event, Review, Workspace};
use crate::check::Checker;
use crate::document::{Cases, Span};
use crate::error::{Error, Result};
use crate::experiment::SweepTable;
use crate::export::{Chart, Destination, Preview};
use crate::formats::{Format, Loss};
use crate::timeline::End;
use crate::words::{Language, Value, msg};

/// An export that is expected to be larger is confirmed first.
const HUGE_FILE: u128 = 200_000_000;
/// The longer side of a figure on the clipboard, in pixels.
const COPIED_PICTURE: usize = 2000;

impl Workspace {
    pub(super) fn begin_export(&mut self, index: usize, order: ExportOrder) -> Result<()> {
        let tab = &self.tabs[index];
        let export = order.export_of(&tab.document);
        export.check()?;
        let (format, bytes) = (export.style.format, export.estimated_bytes());
        let mut remarks = Vec::new();
        match tab.document.case_count() {
            1 => {}
            cases if order.cases == Cases::All => remarks.push(msg!("exported-all-cases", cases)),
            cases => remarks.push(msg!(
                "exported-one-case",
                case = tab.document.current_case() + 1,
                cases
            )),
        }
        remarks.extend(Loss::note(&format.losses_of(tab.document.world()), format));
        let name = match format.is_readable() {
            true => format!("{}-history.txt", tab.stem()),
            false => format!("{}.{}", tab.stem(), format.extension()),
        };
        let export = PendingExport {
            subject: Exported::Runs { export: Box::new(export), remarks },
            name,
            format,
        };
        match bytes > HUGE_FILE {
            true => {
                self.questions.push_back(Question::HugeExport { export: Box::new(export), bytes })
            }
            false => self.ask_where_to_export(export),
        }
        Ok(())
    }

    pub fn export_chart(&mut self, chart: Chart, format: Format, language: Language) {
        let name = format!("{}-plot.{}", self.tab().stem(), format.extension());
        self.ask_where_to_export(PendingExport {
            subject: Exported::Chart(chart, language),
            name,
            format,
        });
    }

    pub(super) fn ask_where_to_export(&mut self, export: PendingExport) {
        let name = export.name.clone();
        self.ask_for_path(PathPurpose::Export(Box::new(export)), Some(name));
    }

    pub(super) fn export_to(&mut self, pending: PendingExport, to: Destination) {
        let PendingExport { subject, format, .. } = pending;
        let write = move |progress: &_| {
            let mut said = Vec::new();
            to.write(progress, |out| match subject {
                Exported::Chart(chart, language) => chart.write(out, format, language),
                Exported::Sweep(sweep, summaries) => {
                    SweepTable::of_summaries(&sweep, out)?.add_summaries(&summaries)
                }
                Exported::Runs { export, remarks } => {
                    said = remarks;
                    export.write(out, progress, &mut |note| said.push(note))
                }
            })?;
            Ok((to.path().to_owned(), said))
        };
        self.start_job(JobKind::Export, write, |workspace, (path, remarks)| {
            let name = file_name(&path);
            workspace.tell(Notice::success(match remarks.is_empty() {
                true => msg!("notice-exported", name),
                false => msg!(
                    "notice-exported-with-remarks",
                    name,
                    remarks = Value::joined(remarks, "; ")
                ),
            }));
            workspace.events.push(Event::Exported(path));
        });
    }

    pub fn copy_figure(&mut self, order: &ExportOrder) {
        let export = order.export_of(&self.tab().document);
        self.start_job(
            JobKind::Copy,
            move |progress| match export.preview(COPIED_PICTURE, progress)? {
                Preview { flaw: Some(flaw), .. } => Err(Error::Invalid(flaw)),
                preview => Ok(preview),
            },
            |workspace, preview| {
                workspace.tell(Notice::success(match preview.pages {
                    1 => msg!("notice-copied-picture"),
                    pages => msg!("notice-copied-first-page", pages),
                }));
                workspace.events.push(Event::CopyPicture(preview.image));
            },
        );
    }

    pub(super) fn begin_check(
        &mut self,
        index: usize,
        order: CheckOrder,
        printed: Option<Printed>,
    ) {
        let tab = &self.tabs[index];
        let starts =
            tab.document.coloured_runs(Span::Turns { first: 0, last: End::At(0) }, order.cases);
        let check = PendingCheck {
            tab: tab.id,
            starts: starts.into_iter().map(|(run, _)| run).collect(),
            first_case: if order.cases == Cases::All { 1 } else { tab.document.current_case() + 1 },
            expectation: order.expectation,
        };
        match printed {
            Some(printed) => self.check(check, printed),
            None => self.ask_for_path(PathPurpose::Check(check), None),
        }
    }

    pub(super) fn check(&mut self, check: PendingCheck, printed: Printed) {
        let PendingCheck { tab, starts, first_case, expectation } = check;
        let judge = move |progress: &_| {
            let starts = starts
                .into_iter()
                .map(|run| run.into_first(progress))
                .collect::<Result<Vec<_>>>()?;
            let (name, output): (String, Box<dyn Read>) = match &printed {
                Printed::Text(text) => {
                    (crate::system::desktop::PASTE_KEYS.into(), Box::new(text.as_bytes()))
                }
                Printed::File(path) => {
                    let name = path.display().to_string();
                    let file = File::open(path).map_err(|error| Error::reading(&name, error))?;
                    (name, Box::new(file))
                }
            };
            Checker::new(&name, output, expectation, progress)?.report(&starts, first_case)
        };
        self.start_job(JobKind::Check, judge, move |workspace, report| {
            workspace.show_tab(tab);
            workspace.notice = Some(match report.difference {
                None => Notice::success(msg!(
                    "notice-correct",
                    boards = report.boards_compared,
                    cases = report.cases
                )),
                Some(_) => Notice::news(report.tally()),
            });
            if let Some(tab) = workspace.find_mut(tab) {
                tab.document.rest();
                tab.review =
                    report.difference.map(|difference| Review::Output(Box::new(difference)));
            }
        });
    }
}

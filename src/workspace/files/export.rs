//! One export. It replays the document apart from the board on show, which never moves for it.

use crate::document::CaseSelection;
use crate::error::Result;
use crate::experiment::{Summary, Sweep, SweepTable};
use crate::export::{Chart, Destination, Export};
use crate::formats::{Format, Loss};
use crate::support::progress::Progress;
use crate::words::{Language, Message, msg};
use crate::workspace::tabs::{ExportOrder, Tab};

/// An export that is expected to take more bytes than this is confirmed first.
const HUGE_EXPORT_BYTES: u128 = 200_000_000;

enum ExportContent {
    Runs { export: Box<Export>, remarks: Vec<Message> },
    Chart(Chart, Language),
    Sweep(Box<Sweep>, Vec<Summary>),
}

/// An export that waits for its path.
pub struct PendingExport {
    content: ExportContent,
    /// The name to propose, without its extension.
    stem: String,
    format: Format,
}

impl PendingExport {
    /// Prepares a history, a table or a figure of a tab's runs.
    pub fn of_runs(tab: &Tab, order: &ExportOrder) -> Result<Self> {
        let export = Box::new(order.export_of(&tab.document));
        export.check()?;
        let format = export.style.format;
        let mut remarks = Vec::new();
        match tab.document.case_count() {
            1 => {}
            cases if order.cases == CaseSelection::All => {
                remarks.push(msg!("exported-all-cases", cases))
            }
            cases => {
                let case = tab.document.current_case() + 1;
                remarks.push(msg!("exported-one-case", case, cases));
            }
        }
        remarks.extend(Loss::note(&format.losses_of(tab.document.world()), format));
        let mut stem = tab.file_stem();
        if !format.is_export() {
            stem += "-history";
        }
        Ok(Self { content: ExportContent::Runs { export, remarks }, stem, format })
    }

    pub fn of_chart(chart: Chart, stem: &str, format: Format, language: Language) -> Self {
        Self { content: ExportContent::Chart(chart, language), stem: stem.into(), format }
    }

    /// Prepares the table of a sweep's results so far.
    pub fn of_sweep(sweep: Sweep, summaries: Vec<Summary>) -> Self {
        let content = ExportContent::Sweep(Box::new(sweep), summaries);
        Self { content, stem: "sweep".into(), format: Format::Csv }
    }

    /// Returns the expected number of bytes, if that is so large that the user should confirm it.
    pub fn size_to_confirm(&self) -> Option<u128> {
        let ExportContent::Runs { export, .. } = &self.content else { return None };
        Some(export.estimated_bytes()).filter(|&bytes| bytes > HUGE_EXPORT_BYTES)
    }

    /// Returns the usual extension. A history is a text, whatever the format of its boards.
    pub fn extension(&self) -> &'static str {
        if self.format.is_export() { self.format.extension() } else { "txt" }
    }

    pub fn proposed_name(&self) -> String {
        format!("{}.{}", self.stem, self.extension())
    }

    /// Writes the file, and returns the remarks that the user should see.
    pub(super) fn write(self, to: &Destination, progress: &Progress) -> Result<Vec<Message>> {
        let mut all_remarks = Vec::new();
        to.write(progress, |out| match self.content {
            ExportContent::Chart(chart, language) => chart.write(out, self.format, language),
            ExportContent::Sweep(sweep, summaries) => {
                SweepTable::of_summaries(&sweep, out)?.add_summaries(&summaries)
            }
            ExportContent::Runs { export, remarks } => {
                all_remarks = remarks;
                export.write(out, progress, &mut |remark| all_remarks.push(remark))
            }
        })?;
        Ok(all_remarks)
    }
}

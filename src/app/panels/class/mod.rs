//! A class's tab: its table, and beside it one student's source and failing board.

mod evidence;
mod source;
mod student;
mod table;

use egui::{CentralPanel, Label, Panel, Ui};
use source::SourceView;
use table::ClassTable;

use super::verdict;
use crate::app::action::{Action, Actions};
use crate::app::commands::{Command, TeachCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::app::{buttons, theme};
use crate::judge::MissingProtection;
use crate::words::msg;
use crate::workspace::{ClassRequest, MarkingScope, OpenClass};

/// In a narrower bar, the buttons show only their icons.
const ROOMY_BAR: f32 = 900.0;

#[derive(Default)]
pub struct ClassPanel {
    table: ClassTable,
    source: SourceView,
}

impl ClassPanel {
    /// Returns the student so many `steps` below the chosen one in the table.
    pub fn neighbour(&self, class: &OpenClass, steps: isize) -> Option<usize> {
        self.table.neighbour(class.chosen, steps)
    }

    /// Fills all the room that the bars have left.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, class: &OpenClass, actions: &mut Actions) {
        let bar = Panel::top("class bar").frame(theme::bar_frame(ui, 10, 0)).exact_size(42.0);
        bar.show(ui, |ui| top_bar(ui, scene, class, actions));
        let width = (ui.available_width() * 0.36).min(640.0);
        let list = Panel::left("class table").frame(theme::bar_frame(ui, 6, 4)).resizable(false);
        list.exact_size(width).show(ui, |ui| {
            marking(ui, class, actions);
            self.table.ui(ui, class, actions);
        });
        CentralPanel::default().frame(theme::bar_frame(ui, 12, 8)).show(ui, |ui| {
            match class.chosen_student() {
                Some((index, _)) => student::ui(ui, class, index, &mut self.source, actions),
                None => overview(ui, class),
            }
        });
    }
}

/// Shows the tally, and the buttons that send the marks on.
fn top_bar(ui: &mut Ui, scene: &Scene, class: &OpenClass, actions: &mut Actions) {
    let is_roomy = ui.available_width() >= ROOMY_BAR;
    widgets::from_the_right(ui, ui.available_height(), |ui| {
        for command in [TeachCommand::Report, TeachCommand::Feedback, TeachCommand::FillWorksheet] {
            let command = Command::from(command);
            if is_roomy {
                let button = widgets::labelled_button(command.icon(), ui.say(command.label()));
                buttons::command(ui, scene, command, button, actions);
            } else {
                buttons::icon(ui, scene, command, actions);
            }
        }
        let tally = Label::new(ui.sentence(class.book.tally())).truncate();
        widgets::rest_from_the_left(ui, |ui| ui.add(tally));
    });
}

/// Shows the request for consent, the progress, or a button that goes on with a marking.
fn marking(ui: &mut Ui, class: &OpenClass, actions: &mut Actions) {
    let students = class.book.students.iter();
    let count = students.filter(|row| row.findings.is_pending() && row.program.is_some()).count();
    let request = match class.run.as_ref().map(|run| run.progress()) {
        Some(None) => {
            let agrees = verdict::asks_consent(ui, &class.book.missing_protections);
            let declines = ui.button(ui.say(msg!("answer-cancel"))).clicked();
            agrees
                .then_some(ClassRequest::Consent)
                .or(declines.then_some(ClassRequest::StopMarking))
        }
        Some(Some(progress)) => {
            ui.label(ui.say(msg!("testing-marking")));
            let stops = widgets::progress_row(ui, progress.fraction(), msg!("answer-cancel"));
            stops.then_some(ClassRequest::StopMarking)
        }
        None if count > 0 => {
            let button = widgets::primary(ui, None, ui.say(msg!("class-mark-pending", count)));
            ui.add(button).clicked().then_some(ClassRequest::MarkAgain(MarkingScope::Pending))
        }
        None => None,
    };
    actions.extend(request.map(Action::class));
}

/// Shows what there is to say of the whole class, until a student is chosen.
fn overview(ui: &mut Ui, class: &OpenClass) {
    ui.label(ui.say(msg!("class-choose")));
    for remark in &class.book.remarks {
        widgets::remark(ui, remark.in_language(ui.language()));
    }
    if let Some(warning) = MissingProtection::warning(&class.book.missing_protections) {
        widgets::remark(ui, warning);
    }
}

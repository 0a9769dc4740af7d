//! Questions and messages that take over the window until they are answered.

use std::path::{Path, PathBuf};

use egui::{Align, Key, Layout, RichText, Ui};

use super::export_form::ExportForm;
use super::files::Purpose;
use super::form::{Field, Form};
use super::intent::Intent;
use super::library::{LibraryForm, Use};
use super::recovery::Recovered;
use super::review::{CheckForm, Printed};
use super::{App, capitalised, theme};
use crate::ecosystem::{Individual, MAX_LIFE};
use crate::error::Error;
use crate::export::Export;
use crate::geometry::{Pos, Rect, pos};
use crate::text::{byte_size, grouped};
use crate::world::{Clip, Edit, Ink, Reshaping, World};

pub enum Dialog {
    Discard(Intent),
    Failure {
        activity: &'static str,
        error: Error,
    },
    /// Stands in for the system's file dialog.
    Path(Purpose, PathForm),
    Export(ExportForm),
    Huge(Box<Export>, u128),
    Cell(CellForm),
    Check(CheckForm),
    Cut(Reshaping),
    Library(LibraryForm),
    Recover(Box<Recovered>),
    /// A save has left something out, and the document is about to go.
    Lossy(String, Intent),
    Shortcuts,
}

#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Yes,
    No,
    Cancel,
}

pub struct PathForm {
    typed: String,
    opened: bool,
}

impl PathForm {
    pub fn new(suggestion: &Path) -> Self {
        Self { typed: suggestion.to_string_lossy().into(), opened: false }
    }

    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        typed.strip_prefix("~/").zip(std::env::home_dir()).map_or(typed.into(), |(rest, home)| home.join(rest))
    }

    fn ui(&mut self, ui: &mut Ui, form: &mut Form, purpose: &Purpose) -> Option<Reply> {
        theme::remark(ui, "This system has no file dialog (zenity would give it one), so type the file's path.");
        let field =
            Field { take_focus: !std::mem::replace(&mut self.opened, true), ..Field::live("Path", f32::INFINITY) };
        let typed = form.field(ui, field, &self.typed, |typed| Ok::<_, Error>(typed.to_owned()));
        self.typed = typed.unwrap_or_else(|| self.typed.clone());
        let replaces = purpose.writes() && self.path().is_file();
        if replaces {
            ui.colored_label(ui.visuals().warn_fg_color, "That file exists, and will be replaced.");
        }
        buttons(ui, form, if replaces { "Replace" } else { purpose.title() }, None)
    }
}

pub struct CellForm {
    row: u64,
    column: u64,
    life: u64,
    opened: bool,
}

impl CellForm {
    pub fn new(world: &World, at: Pos) -> Option<Self> {
        let cell = world.ecosystem()?.get(at)?;
        Some(Self { row: at.y as u64 + 1, column: at.x as u64 + 1, life: cell.life.into(), opened: false })
    }

    fn at(&self) -> Pos {
        pos(self.column as i64 - 1, self.row as i64 - 1)
    }

    fn ui(&mut self, ui: &mut Ui, form: &mut Form, world: &World) {
        let size = world.extent().size();
        form.row(ui, "Row", |form, ui| form.whole(ui, Field::live("Row", 110.0), &mut self.row, 1..=size.height));
        form.row(ui, "Column", |form, ui| {
            form.whole(ui, Field::live("Column", 110.0), &mut self.column, 1..=size.width)
        });
        let field =
            Field { take_focus: !std::mem::replace(&mut self.opened, true), ..Field::live("Life of the cell", 110.0) };
        form.row(ui, "Life", |form, ui| form.whole(ui, field, &mut self.life, 0..=MAX_LIFE.into()));
        if let Some(casella) = world.casella(self.at().x, self.at().y) {
            theme::remark(ui, format!("Before this change: {casella}."));
        }
    }

    fn edit(&self, world: &World) -> Option<Edit> {
        let cell = Individual { life: self.life as u32, ..world.ecosystem()?.get(self.at())? };
        Some(Edit::Paint { areas: vec![Rect::cell(self.at())], ink: Ink::Ecosystem(cell) })
    }
}

/// Enter gives the first answer, unless another button has the focus.
fn buttons(ui: &mut Ui, form: &Form, yes: &str, no: Option<&str>) -> Option<Reply> {
    ui.add_space(8.0);
    let enter = form.submitted
        || ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.focused().is_none());
    let mut reply = (enter && form.is_valid()).then_some(Reply::Yes);
    ui.allocate_ui_with_layout([ui.available_width(), 26.0].into(), Layout::right_to_left(Align::Center), |ui| {
        if ui.add_enabled(form.is_valid(), theme::primary(ui, yes)).clicked() {
            reply = Some(Reply::Yes);
        }
        if no.is_some_and(|no| ui.button(no).clicked()) {
            reply = Some(Reply::No);
        }
        if yes != CLOSE && ui.button("Cancel").clicked() {
            reply = Some(Reply::Cancel);
        }
    });
    reply
}

const CLOSE: &str = "Close";

impl App {
    pub(super) fn show_dialog(&mut self, ctx: &egui::Context) {
        let Some(mut dialog) = self.dialog.take() else { return };
        if let Dialog::Check(form) = dialog
            && let Some(printed) =
                super::pasted_text(ctx).map(Printed::Text).or_else(|| super::dropped_file(ctx).map(Printed::File))
        {
            return self.check(form, printed);
        }
        let modal = egui::Modal::new(egui::Id::unique(std::mem::discriminant(&dialog)))
            .frame(egui::Frame::popup(&ctx.global_style()).inner_margin(16))
            .show(ctx, |ui| {
                let is_wide = matches!(dialog, Dialog::Library(_) | Dialog::Shortcuts);
                ui.set_width(if is_wide { 640.0 } else { 460.0 });
                self.dialog_contents(ui, &mut dialog)
            });
        match modal.inner.or(modal.should_close().then_some(Reply::Cancel)) {
            None => self.dialog = Some(dialog),
            Some(reply) => {
                self.act_on(dialog, reply);
                ctx.request_repaint();
            }
        }
    }

    fn dialog_contents(&mut self, ui: &mut Ui, dialog: &mut Dialog) -> Option<Reply> {
        let (form, document) = (&mut Form::default(), &self.tab().document);
        match dialog {
            Dialog::Discard(_) => {
                ui.heading(format!("Save the changes to {}?", self.tab().name()));
                ui.label("If you do not, they will be lost.");
                buttons(ui, form, "Save", Some("Discard"))
            }
            Dialog::Failure { activity, error } => {
                ui.heading(format!("{activity} failed"));
                match error {
                    Error::Syntax { text, line, .. } if !text.is_empty() => {
                        let shown = RichText::new(format!("{} | {text}", grouped(*line))).monospace();
                        ui.label(error.to_string());
                        egui::Frame::canvas(ui.style()).inner_margin(6).show(ui, |ui| ui.label(shown));
                    }
                    _ => drop(ui.label(capitalised(&error.to_string()))),
                }
                theme::remark(ui, "The open world and the files on disk are as they were.");
                buttons(ui, form, CLOSE, None)
            }
            Dialog::Path(purpose, path) => {
                ui.heading(format!("{} a file", purpose.title()));
                path.ui(ui, form, purpose)
            }
            Dialog::Export(choices) => {
                ui.heading(choices.title());
                choices.ui(ui, form, document);
                buttons(ui, form, "Export…", None)
            }
            Dialog::Huge(_, bytes) => {
                ui.heading("This will be a huge file");
                ui.label(format!("It may take about {}. You can cancel while it is being written.", byte_size(*bytes)));
                buttons(ui, form, "Export anyway…", Some("Choose a range…"))
            }
            Dialog::Check(check) => {
                ui.heading("Check my output");
                check.ui(ui, form, document);
                buttons(ui, form, "Open output…", Some("Paste"))
            }
            Dialog::Cut(reshaping) => {
                ui.heading("Cut the pattern?");
                ui.label(format!(
                    "It spans {}, so cells would be lost in a world of {}.",
                    reshaping.cuts.unwrap_or_default(),
                    reshaping.size
                ));
                buttons(ui, form, "Cut", None)
            }
            Dialog::Library(library) => {
                ui.heading("Library");
                library.ui(ui, document.world());
                buttons(ui, form, CLOSE, None).or(library.chosen.is_some().then_some(Reply::Yes))
            }
            Dialog::Recover(found) => {
                ui.heading("Recover unsaved work?");
                ui.label(format!("Vivarium was stopped with unsaved changes to {}.", found.describe()));
                theme::remark(ui, "If you cancel, it is offered again at the next start.");
                buttons(ui, form, "Recover", Some("Discard"))
            }
            Dialog::Lossy(loss, _) => {
                ui.heading("The cells are saved, but not everything");
                ui.label(format!("Note that {loss}. Cancel to stay, and choose another format under File."));
                buttons(ui, form, "Go on", None)
            }
            Dialog::Shortcuts => {
                ui.heading("Keyboard shortcuts");
                super::menu::shortcut_sheet(ui);
                buttons(ui, form, CLOSE, None)
            }
            Dialog::Cell(cell) => {
                ui.heading("Set a cell");
                cell.ui(ui, form, document.world());
                buttons(ui, form, "Set", None)
            }
        }
    }

    fn act_on(&mut self, dialog: Dialog, reply: Reply) {
        match (dialog, reply) {
            (_, Reply::Cancel) | (Dialog::Failure { .. } | Dialog::Shortcuts, _) => {}
            (Dialog::Discard(intent), Reply::Yes) => self.save(Some(intent)),
            (Dialog::Discard(intent), Reply::No) => self.discard_and(intent),
            (Dialog::Path(purpose, form), _) => self.use_path(purpose, form.path()),
            (Dialog::Export(choices), _) => self.offer_export(&choices),
            (Dialog::Huge(export, _), Reply::Yes) => self.pick(Purpose::Export(export)),
            (Dialog::Huge(..), Reply::No) => self.execute(super::commands::Command::ExportRange),
            (Dialog::Check(form), Reply::Yes) => self.pick(Purpose::Check(form)),
            (dialog @ Dialog::Check(_), Reply::No) => {
                self.dialog = Some(dialog);
                self.ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
            (Dialog::Cut(reshaping), _) => self.apply_reshaping(&reshaping),
            (Dialog::Library(library), _) => match library.chosen {
                Some((file, Use::Open)) => self.guard(Intent::Replace(Box::new(file), None)),
                Some((file, Use::Stamp)) => {
                    let result = Clip::of(&file.cases[0].world).map(|clip| self.float(clip, "stamp"));
                    self.report(result);
                }
                None => {}
            },
            (Dialog::Recover(found), Reply::Yes) => self.guard(Intent::Recover(found)),
            (Dialog::Recover(found), Reply::No) => found.discard(),
            (Dialog::Lossy(_, intent), _) => self.guard(intent),
            (Dialog::Cell(form), _) => {
                if let Some(edit) = form.edit(self.tab().document.world()) {
                    self.edit("typed life", edit);
                }
            }
        }
    }

    pub(super) fn edit(&mut self, name: &str, edit: Edit) {
        let result = self.tab_mut().document.edit(name, edit);
        self.notice = result.err().map(super::Notice::problem);
    }
}

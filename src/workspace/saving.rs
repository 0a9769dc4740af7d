//! Save writes what the user made, as it was when the key was pressed, and asks before anything
//! would be lost.

use super::disk::file_name;
use super::errand::PathPurpose;
use super::jobs::JobKind;
use super::notice::{Notice, Offer};
use super::question::Question;
use super::request::SaveKind;
use super::save::{Save, Subject};
use super::tab::PartialSave;
use super::{Event, Workspace};
use crate::error::Error;
use crate::export::{Destination, Objection};
use crate::formats::{Format, Loss, SaveTarget};
use crate::words::msg;

impl Workspace {
    pub(super) fn begin_save(&mut self, index: usize, kind: SaveKind) {
        let tab = &self.tabs[index];
        if kind == SaveKind::ThisTurn {
            let stem = format!("{}-turn-{}", tab.stem(), tab.document.world().turn());
            let save = Save::of(tab, Subject::Board(Box::new(tab.document.shown_as_file())), stem);
            return self.go_on_saving(save, None);
        }
        let save = Save::of(tab, Subject::Document(tab.snapshot()), tab.stem());
        let is_project =
            kind == SaveKind::AsProject || tab.home().is_some_and(|home| home.is_project);
        let mut save = if is_project { save.in_format(Format::Project) } else { save };
        let home = tab.home().filter(|_| kind == SaveKind::InPlace);
        // One answer does for every save to that file, unless the tab is about to go or the loss
        // can grow.
        if let Some(earlier) =
            tab.partial_save.as_ref().filter(|_| home.is_some() && self.leaving.is_none())
        {
            save.agreed =
                earlier.losses.iter().copied().filter(|&loss| loss != Loss::LaterEdits).collect();
        }
        self.go_on_saving(save, home.map(Destination::back_to));
    }

    /// Without a destination, one is asked for.
    fn go_on_saving(&mut self, save: Save, to: Option<Destination>) {
        let losses = save.losses();
        if losses.iter().any(|loss| !save.agreed.contains(loss)) {
            return self.questions.push_back(Question::TextLoses { save, to, losses });
        }
        match to {
            Some(to) => self.write(save, to),
            None => self.ask_where_to_save(save),
        }
    }

    pub(super) fn save_regardless(&mut self, save: Save, to: Option<Destination>) {
        self.go_on_saving(save.accepting_losses(), to);
    }

    pub(super) fn ask_where_to_save(&mut self, save: Save) {
        let name = format!("{}.{}", save.stem, save.format.extension());
        self.ask_for_path(PathPurpose::Save(save), Some(name));
    }

    /// The name's extension may choose another format, which may lose other things.
    pub(super) fn save_to(&mut self, save: Save, to: Destination) {
        let path = to.path();
        let is_plain_text =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        let format = Format::of_path(path).unwrap_or(if is_plain_text {
            save.text_format
        } else {
            save.format
        });
        if !format.is_readable() {
            let refusal = match format {
                Format::Csv => msg!("csv-is-no-board"),
                _ => msg!("save-only-exported", format = format.name()),
            };
            return self.fail(JobKind::Save(save.tab), Error::Invalid(refusal));
        }
        self.go_on_saving(save.in_format(format), Some(to));
    }

    pub(super) fn write(&mut self, save: Save, to: Destination) {
        self.start_job(
            JobKind::Save(save.tab),
            move |progress| Ok((save.write(&to, progress)?, save, to.path().to_owned())),
            |workspace, (written, save, path)| match written {
                Ok(stamp) => {
                    workspace.finish_save(
                        &save,
                        SaveTarget { path, is_project: save.format == Format::Project, stamp },
                    );
                }
                Err(objection) => workspace.questions.push_back(match objection {
                    Objection::ChangedOnDisk => Question::ChangedOnDisk { save, path },
                    Objection::OtherLayout(misfit) => Question::OtherLayout { save, path, misfit },
                    Objection::CannotReplace(error) => Question::CannotReplace { save, error },
                }),
            },
        );
    }

    fn finish_save(&mut self, save: &Save, home: SaveTarget) {
        let name = file_name(&home.path);
        let losses = save.losses();
        let is_whole = losses.is_empty();
        self.events.push(Event::UsedWorld(home.path.clone()));
        // An offer is taken up for the tab on show.
        let can_offer = matches!(save.subject, Subject::Document(_)) && save.tab == self.tab().id;
        self.tell(match is_whole {
            true => Notice::success(msg!("notice-saved", name)),
            false => Notice::problem(msg!(
                "notice-saved-with-losses",
                name,
                losses = Loss::in_plain_words(&losses)
            ))
            .offering(can_offer.then_some(Offer::SaveAsProject)),
        });
        let (Subject::Document(snapshot), Some(tab)) = (&save.subject, self.find_mut(save.tab))
        else {
            return;
        };
        let version = snapshot.document.version();
        tab.home = Some(home);
        // What the file lacks keeps the tab marked, and so keeps its recovery file.
        tab.saved = is_whole.then_some(version);
        tab.partial_save = (!is_whole).then_some(PartialSave { version, losses });
        if save.text_format != snapshot.document.format() {
            tab.document.set_saved_format(save.text_format);
        }
        if !is_whole {
            self.give_up(version);
        }
    }
}

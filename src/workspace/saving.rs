//! Save writes what the user made, as it was when the key was pressed, and asks before anything would be lost.

use std::path::PathBuf;

use super::disk::{file_name, with_extension};
use super::errand::Errand;
use super::jobs::JobKind;
use super::notice::{Notice, Offer};
use super::question::Question;
use super::request::SaveKind;
use super::save::{Save, Subject, Written};
use super::{Event, Workspace};
use crate::error::Error;
use crate::formats::{Format, Home};
use crate::words::{Value, msg};

impl Workspace {
    pub(super) fn begin_save(&mut self, index: usize, kind: SaveKind) {
        let tab = &self.tabs[index];
        if kind == SaveKind::ThisTurn {
            let stem = format!("{}-turn-{}", tab.stem(), tab.document.world().turn());
            let save = Save::of(tab, Subject::Board(Box::new(tab.document.shown_as_file())), stem);
            return self.go_on_saving(save, None, true);
        }
        let save = Save::of(tab, Subject::Document(tab.snapshot()), tab.stem());
        let is_project = kind == SaveKind::AsProject || tab.home().is_some_and(|home| home.is_project);
        let save = if is_project { save.in_format(Format::Project) } else { save };
        let home = tab.home.clone().filter(|_| kind == SaveKind::InPlace);
        // A save in place only says what it left out, unless the tab will be gone before that can be read.
        let asks_about_losses = home.is_none() || self.leaving.is_some();
        self.go_on_saving(save, home, asks_about_losses);
    }

    fn go_on_saving(&mut self, save: Save, home: Option<Home>, asks_about_losses: bool) {
        let losses = save.losses();
        let must_ask = !losses.is_empty() && (asks_about_losses || !save.fits_as_text());
        match home {
            home if !save.losses_accepted && save.leaves_out_edits() => {
                self.questions.push_back(Question::LaterEdits { save, home })
            }
            home if !save.losses_accepted && must_ask => {
                self.questions.push_back(Question::TextLoses { save, home, losses })
            }
            Some(home) => self.write(save, home),
            None => self.ask_where_to_save(save),
        }
    }

    pub(super) fn ask_where_to_save(&mut self, save: Save) {
        let name = format!("{}.{}", save.stem, save.format.extension());
        self.ask_for_path(Errand::Save(save), Some(name));
    }

    /// The name's extension may choose another format, which may lose other things.
    pub(super) fn save_to(&mut self, save: Save, path: PathBuf) {
        let is_plain_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        let format = Format::of_path(&path).unwrap_or(if is_plain_text { save.text_format } else { save.format });
        if !format.is_readable() {
            return self
                .fail(JobKind::Save(save.tab), Error::Invalid(msg!("save-only-exported", format = format.name())));
        }
        let home =
            Home { path: with_extension(path, format.extension()), is_project: format == Format::Project, stamp: None };
        self.go_on_saving(save.in_format(format), Some(home), self.leaving.is_some());
    }

    /// Unless `home` has no stamp, the file must still be as that says.
    pub(super) fn write(&mut self, save: Save, home: Home) {
        self.start_job(
            JobKind::Save(save.tab),
            move |progress| Ok((save.write(&home, progress)?, save, home)),
            |workspace, (written, save, home)| match written {
                Written::Whole(stamp) => workspace.finish_save(&save, Home { stamp, ..home }),
                Written::ChangedOnDisk => workspace.questions.push_back(Question::ChangedOnDisk { save, home }),
                Written::CannotReplace(error) => workspace.questions.push_back(Question::CannotReplace { save, error }),
            },
        );
    }

    fn finish_save(&mut self, save: &Save, home: Home) {
        let name = file_name(&home.path);
        let mut losses = save.losses();
        losses.extend(save.leaves_out_edits().then(|| msg!("loss-later-edits")));
        self.events.push(Event::UsedWorld(home.path.clone()));
        // An offer is taken up for the tab on show.
        let can_offer = matches!(save.subject, Subject::Document(_)) && save.tab == self.tab().id;
        self.tell(match losses.is_empty() {
            true => Notice::success(msg!("notice-saved", name)),
            false => Notice::problem(msg!("notice-saved-with-losses", name, losses = Value::joined(losses, "; ")))
                .offering(can_offer.then_some(Offer::SaveAsProject)),
        });
        let (Subject::Document(snapshot), Some(tab)) = (&save.subject, self.find_mut(save.tab)) else { return };
        tab.home = Some(home);
        // The edits that the file lacks keep the tab marked, and so keep its recovery file.
        tab.saved = (!save.leaves_out_edits()).then(|| snapshot.document.version());
        if save.text_format != snapshot.document.format() {
            tab.document.set_saved_format(save.text_format);
        }
        if save.leaves_out_edits() {
            self.give_up(snapshot.document.version());
        }
    }
}

//! What the flags for output come to: a format, a look, and a written file.

use std::io::IsTerminal;
use std::path::PathBuf;

use super::args::{FigureFlags, Input, Output};
use super::console::{Console, check_output, is_standard_stream};
use crate::error::{Error, Result};
use crate::export::{Look, write_boards};
use crate::formats::{Format, Loss, WorldFile, write_project};
use crate::words::{Message, msg};

impl Output {
    fn named_format(&self) -> Option<Format> {
        self.to.or_else(|| Format::of_path(self.path.as_deref()?))
    }

    /// For a file that `--rule` or `--edges` has changed. Unless a format is named, it gets one
    /// that keeps them.
    pub fn keep_laws(&self, file: &mut WorldFile) {
        let drops_them =
            file.cases.iter().any(|case| !file.style.format.losses_of(&case.world).is_empty());
        if drops_them && self.named_format().is_none() {
            file.style.format = if file.cases.len() == 1 { Format::Rle } else { Format::Project };
        }
    }

    /// A sheet's name ends in `.csv` too, so whoever writes to it expects a board and no figures.
    pub fn refuse_csv_over_input(&self, input: &Input) -> Result<()> {
        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        let is_the_input = real(&self.path).is_some_and(|path| Some(path) == real(&input.file));
        if is_the_input && self.to.is_none() && self.named_format() == Some(Format::Csv) {
            return Err(Error::Invalid(msg!("cli-csv-over-input")));
        }
        Ok(())
    }

    /// Refuses flags that the format cannot honour, and a file that cannot be written.
    pub fn format(&self, input: &WorldFile) -> Result<Format> {
        check_output(self.path.as_deref())?;
        let of_input =
            input.cases.iter().fold(input.style.format, |format, case| format.suiting(&case.world));
        let format = self.named_format().unwrap_or(of_input.for_writing());
        let is_binary = matches!(format, Format::Png | Format::Gif | Format::Pdf);
        if is_binary && is_standard_stream(self.path.as_deref()) && std::io::stdout().is_terminal()
        {
            return Err(Error::Invalid(msg!("cli-not-for-a-terminal", format = format.name())));
        }
        if self.cell_size.is_some() && (format.is_readable() || format == Format::Csv) {
            return Err(Error::Invalid(msg!(
                "cli-flag-for-pictures",
                flag = "--cell-size",
                format
            )));
        }
        self.figure.misfit(format).map_or(Ok(format), |misfit| Err(Error::Invalid(misfit)))
    }

    pub fn look(&self, console: &Console, file: &WorldFile) -> Look {
        let FigureFlags { every, columns, grey, blank_after, figure } = self.figure;
        Look {
            cell_size: self.cell_size,
            figure,
            every: every.unwrap_or(1),
            columns,
            grey,
            blank_after,
            seed: if let [only] = &file.cases[..] { only.course.seed } else { None },
            language: console.language,
            ..Look::default()
        }
    }

    /// Writes the file's starting boards, or all of it as a project.
    pub fn save(&self, console: &Console, file: WorldFile) -> Result<()> {
        self.save_noting(console, file, |_| true)
    }

    /// The same for the last boards of a run, whose turn the user has chosen and need not be told
    /// of.
    pub fn save_final(&self, console: &Console, file: WorldFile) -> Result<()> {
        self.save_noting(console, file, |loss| !matches!(loss, Loss::Turn(_)))
    }

    fn save_noting(
        &self,
        console: &Console,
        mut file: WorldFile,
        is_news: fn(&Loss) -> bool,
    ) -> Result<()> {
        let format = self.format(&file)?;
        if format == Format::Project {
            return console.output(self.path.as_deref(), |out| write_project(out, &file));
        }
        file.style.format = format;
        if !format.is_readable() {
            let species = file.species();
            file.cases.iter_mut().for_each(|case| case.world.apply_species_style(&species));
        }
        let look = self.look(console, &file);
        console.output(self.path.as_deref(), |out| {
            write_boards(out, &file, look, &console.progress)
        })?;
        let losses: Vec<Loss> = file.losses().into_iter().filter(is_news).collect();
        if let Some(note) = Loss::note(&losses, format) {
            console.note(note);
        }
        if format == Format::Csv && self.to.is_none() {
            console.note(msg!("csv-is-no-board"));
        }
        Ok(())
    }
}

impl FigureFlags {
    fn misfit(&self, format: Format) -> Option<Message> {
        let is_picture = matches!(format, Format::Png | Format::Gif);
        let is_figure = matches!(format, Format::Svg | Format::Pdf) || is_picture && self.figure;
        if self.columns.is_some() && format == Format::Gif {
            return Some(msg!("cli-gif-has-no-columns"));
        }
        let given = [
            ("--figure", self.figure),
            ("--every", self.every.is_some() && format != Format::Gif),
            ("--columns", self.columns.is_some()),
            ("--grey", self.grey),
            ("--blank-after", self.blank_after.is_some()),
        ];
        let (flag, _) = given.into_iter().find(|&(_, is_given)| is_given && !is_figure)?;
        Some(if is_picture {
            msg!("cli-flag-needs-figure", flag, format = format.name())
        } else {
            msg!("cli-flag-for-figures", flag, format = format.name())
        })
    }
}

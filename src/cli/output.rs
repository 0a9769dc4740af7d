//! Turns the output flags into a format and picture options, and writes a file of boards.

use std::io::{IsTerminal, Write, stdout};
use std::path::PathBuf;

use super::args::{FigureFlags, InputArgs, OutputFlags};
use super::console::{Console, check_output, is_standard_stream};
use crate::error::{Error, Result};
use crate::export::{PictureOptions, write_boards};
use crate::formats::{Format, Loss, WorldFile, write_project};
use crate::words::{Message, msg};
use crate::world::ModelKind;

impl OutputFlags {
    /// Returns the format that `--to` names, or else the extension of `-o`.
    fn named_format(&self) -> Option<Format> {
        self.to.or_else(|| Format::of_path(self.path.as_deref()?))
    }

    /// Whether any of these flags was given.
    pub fn is_given(&self) -> bool {
        let FigureFlags { every, columns, grey, blank_after, figure } = self.figure;
        let has_number = [self.cell_size, every, columns, blank_after].iter().any(Option::is_some);
        self.to.is_some()
            || self.path.is_some()
            || self.colour.is_some()
            || has_number
            || grey
            || figure
    }

    /// Returns the same flags, with `--figure` where the format could be a plain picture.
    pub fn as_figure(&self) -> Self {
        let mut flags = self.clone();
        flags.figure.figure |= matches!(self.named_format(), Some(Format::Png | Format::Gif));
        flags
    }

    /// Gives `file` a format that keeps its rule and edges, unless the user has named a format.
    pub fn keep_rule_and_edges(&self, console: &Console, file: &mut WorldFile) {
        let format = file.style.format;
        let loses_them = file.cases.iter().any(|case| !format.losses_of(&case.world).is_empty());
        if loses_them && self.named_format().is_none() {
            file.style.format = match (file.cases[0].world.kind(), file.cases.len()) {
                (ModelKind::Life, 1) => Format::Rle,
                (ModelKind::Life | ModelKind::Ecosystem, _) => Format::Project,
            };
            if file.style.format == Format::Project {
                console.note(msg!("cli-project-for-rule", format = format.name()));
            }
        }
    }

    /// Refuses to replace a board that was read from a `.csv` sheet with a table of figures.
    pub fn refuse_csv_over_input(&self, input: &InputArgs) -> Result<()> {
        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        let is_the_input = real(&self.path).is_some_and(|path| Some(path) == real(&input.file));
        if is_the_input && self.to.is_none() && self.named_format() == Some(Format::Csv) {
            return Err(Error::Invalid(msg!("cli-csv-over-input")));
        }
        Ok(())
    }

    /// Returns the format to write, which by default is that of `input`. Refuses flags that the
    /// format cannot honour, and a file that cannot be written.
    pub fn format(&self, input: &WorldFile) -> Result<Format> {
        let path = self.path.as_deref();
        check_output(path)?;
        let worlds = input.cases.iter().map(|case| &case.world);
        let of_input = worlds.fold(input.style.format, Format::or_rle_for);
        let format = self.named_format().unwrap_or(of_input.for_writing());
        let is_binary = matches!(format, Format::Png | Format::Gif | Format::Pdf);
        if is_binary && is_standard_stream(path) && stdout().is_terminal() {
            return Err(Error::Invalid(msg!("cli-not-for-a-terminal", format = format.name())));
        }
        let for_pictures =
            [("--cell-size", self.cell_size.is_some()), ("--colour", self.colour.is_some())];
        if let Some((flag, _)) = for_pictures.into_iter().find(|&(_, is_given)| is_given)
            && (!format.is_export() || format == Format::Csv)
        {
            return Err(Error::Invalid(msg!("cli-flag-for-pictures", flag, format)));
        }
        if self.colour.is_some() && input.cases[0].world.life_scale().is_none() {
            return Err(Error::Invalid(msg!("cli-colour-for-ecosystem")));
        }
        self.figure.check_suit(format)?;
        Ok(format)
    }

    /// Returns the options for a picture of `file`. A caption names a seed only for a single case.
    pub fn picture_options(&self, console: &Console, file: &WorldFile) -> PictureOptions {
        let FigureFlags { every, columns, grey, blank_after, figure } = self.figure;
        PictureOptions {
            cell_size: self.cell_size,
            colouring: self.colour.unwrap_or_default(),
            figure,
            every: every.unwrap_or(1),
            columns,
            grey,
            blank_after,
            seed: if let [only] = &file.cases[..] { only.log.seed } else { None },
            language: console.language,
            ..PictureOptions::default()
        }
    }

    /// Writes the file's starting boards, or the whole file as a project, where the flags say. Of
    /// what the format leaves out, a note tells the losses that are `worth_noting`.
    pub fn save(
        &self,
        console: &Console,
        file: WorldFile,
        worth_noting: fn(&Loss) -> bool,
    ) -> Result<()> {
        let format = self.format(&file)?;
        let mut notes = Vec::new();
        console.output(self.path.as_deref(), |out| {
            notes = self.write(console, file, format, worth_noting, out)?;
            Ok(())
        })?;
        console.note_all(&notes);
        Ok(())
    }

    /// Writes to `out` what [`Self::save`] saves, and returns the notes.
    pub fn write(
        &self,
        console: &Console,
        mut file: WorldFile,
        format: Format,
        worth_noting: fn(&Loss) -> bool,
        out: &mut dyn Write,
    ) -> Result<Vec<Message>> {
        if format == Format::Project {
            return write_project(out, &file).map(|()| Vec::new());
        }
        file.style.format = format;
        if format.is_export() {
            let species = file.species();
            for case in &mut file.cases {
                case.world.apply_species_style(&species);
            }
        }
        let options = self.picture_options(console, &file);
        write_boards(out, &file, options, &console.progress)?;
        let losses: Vec<Loss> = file.losses().into_iter().filter(worth_noting).collect();
        let is_no_board = format == Format::Csv && self.to.is_none();
        let notes = [Loss::note(&losses, format), is_no_board.then(|| msg!("csv-is-no-board"))];
        Ok(notes.into_iter().flatten().collect())
    }
}

impl FigureFlags {
    /// Refuses a flag that has no meaning in `format`.
    fn check_suit(&self, format: Format) -> Result<()> {
        if self.columns.is_some() && format == Format::Gif {
            return Err(Error::Invalid(msg!("cli-gif-has-no-columns")));
        }
        let figure_only = [
            ("--figure", self.figure),
            ("--every", self.every.is_some() && format != Format::Gif),
            ("--columns", self.columns.is_some()),
            ("--grey", self.grey),
            ("--blank-after", self.blank_after.is_some()),
        ];
        let given = figure_only.into_iter().find(|&(_, is_given)| is_given);
        let Some((flag, _)) = given else { return Ok(()) };
        let name = format.name();
        let refusal = match format {
            Format::Svg | Format::Pdf => return Ok(()),
            Format::Png | Format::Gif if self.figure => return Ok(()),
            Format::Png | Format::Gif => msg!("cli-flag-needs-figure", flag, format = name),
            _ => msg!("cli-flag-for-figures", flag, format = name),
        };
        Err(Error::Invalid(refusal))
    }
}

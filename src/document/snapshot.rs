//! What other threads get of a document: a copy of it as it was, and runs that replay apart from
//! it.

use super::Document;
use super::content::Content;
use crate::error::Result;
use crate::formats::{Case, Course, Format, Holdings, Loss, Style, Symbols, WorldFile};
use crate::timeline::{End, Replay, Run};
use crate::world::MAX_TURN;

#[derive(Clone)]
pub struct Snapshot {
    content: Content,
    case: usize,
    places: Vec<(usize, u64, u64)>,
}

impl Snapshot {
    pub fn version(&self) -> u64 {
        self.content.version
    }

    pub fn format(&self) -> Format {
        self.content.format
    }

    /// What a file in `format` would not give back.
    pub fn losses(&self, format: Format) -> Vec<Loss> {
        let Content { cases, about, species, has_chosen_colours, .. } = &self.content;
        let holdings = Holdings {
            starts: cases.iter().map(|case| case.script.start_outline()),
            about,
            has_chosen_colours: *has_chosen_colours && !species.is_as_in_text(),
            has_later_edits: cases.iter().any(|case| !case.script.later_entries().is_empty()),
        };
        holdings.lost_in(format)
    }

    /// Every case with its start and its later edits. For large boards this takes longer than a
    /// frame.
    pub fn to_file(&self) -> Result<WorldFile> {
        let cases = self.content.cases.iter().map(|case| {
            let course = Course {
                edits: case.script.later_entries().to_vec(),
                seed: case.seed,
                ..Course::default()
            };
            Ok(Case { world: case.script.first_world()?, symbols: case.symbols, course })
        });
        let mut file = file_of(&self.content, cases.collect::<Result<_>>()?);
        for &(index, shown, furthest) in &self.places {
            file.cases[index].course.shown = shown;
            file.cases[index].course.furthest = furthest;
        }
        file.setup.view.case = self.case;
        Ok(file)
    }
}

fn file_of(content: &Content, cases: Vec<Case>) -> WorldFile {
    let mut file = WorldFile::new(content.format, cases);
    file.style = Style {
        format: content.format,
        end_mark: content.end_mark,
        about: (*content.about).clone(),
    };
    file.setup.species = (*content.species).clone();
    file
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    All,
    Shown,
}

/// Which turns of a case are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// An ecosystem's up to stability. Life's up to the furthest reached, or this many if it has
    /// not run.
    Whole {
        turns: u64,
    },
    Turns {
        first: u64,
        last: End,
    },
}

impl Document {
    /// The document must be [settled](Self::is_settled), or the copy lacks what was last asked for.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { content: self.content.clone(), case: self.case, places: self.places() }
    }

    /// The board on show, as a file of its own.
    pub fn shown_as_file(&self) -> WorldFile {
        file_of(
            &self.content,
            vec![Case::spelled(self.world().clone(), self.content.cases[self.case].symbols)],
        )
    }

    /// The first and the last turn that `span` means for the case on show.
    pub fn turns_of(&self, span: Span) -> (u64, End) {
        self.turns_in_case(span, self.case)
    }

    fn turns_in_case(&self, span: Span, index: usize) -> (u64, End) {
        let case = &self.content.cases[index];
        let start = case.script.start();
        let end = match self.bookmarks.get(&case.id) {
            _ if index == self.case => self.timeline(|timeline| timeline.end()),
            bookmark => {
                bookmark.map_or(start, |bookmark| bookmark.future.end).max(case.script.last_edit())
            }
        };
        match span {
            Span::Turns { first, last: End::At(last) } => {
                (first.max(start), End::At(last.max(first).max(start)))
            }
            Span::Turns { first, last } => (first.max(start), last),
            Span::Whole { .. } if case.script.origin().settles() => (start, End::Stable),
            Span::Whole { turns } if end == start => {
                (start, End::At(start.saturating_add(turns).min(MAX_TURN)))
            }
            Span::Whole { .. } => (start, End::At(end)),
        }
    }

    /// A run stands a turn before its first, where there is one, so that what led to that can be
    /// told too.
    pub fn runs(&self, span: Span, cases: Cases) -> Vec<(Run, Symbols)> {
        let wanted =
            if cases == Cases::All { 0..self.case_count() } else { self.case..self.case + 1 };
        let run_of = |index: usize| {
            let (case, (first, last)) =
                (&self.content.cases[index], self.turns_in_case(span, index));
            let replay = match index == self.case {
                true => self.timeline(|timeline| {
                    timeline.replay_towards(first.saturating_sub(1).max(timeline.start()))
                }),
                false => Replay::new(case.script.origin().clone(), case.script.log()),
            };
            (Run { replay, first, last }, case.symbols)
        };
        wanted.map(run_of).collect()
    }

    /// The same in the document's colours, for pictures.
    pub fn coloured_runs(&self, span: Span, cases: Cases) -> Vec<(Run, Symbols)> {
        let mut runs = self.runs(span, cases);
        runs.iter_mut().for_each(|(run, _)| run.replay.apply_species_style(self.shared_species()));
        runs
    }
}

//! Writes a run as text, board after board.

use std::io::Write;

use super::Export;
use crate::error::{OrWriteError, Result};
use crate::formats::ecosystem_history::{COLUMN, RowPrinter};
use crate::formats::{CASE_END, FileStyle, write_board, write_rule_as_comments};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{Model, ModelKind};

/// Writes every board of every run. `note` is told once if cells are too wide for their columns.
pub fn write(
    out: &mut dyn Write,
    export: Export,
    progress: &Progress,
    note: &mut dyn FnMut(Message),
) -> Result<()> {
    let Export { runs, style, bare, .. } = export;
    // Comments belong to a file, and would be repeated with every board.
    let style = FileStyle::of(style.format);
    let has_several_cases = runs.len() > 1;
    let mut is_first_board = true;
    let mut has_warned = false;
    for (run, symbols) in runs {
        let marks_end_of_case = match run.replay.world().kind() {
            ModelKind::Life => has_several_cases,
            ModelKind::Ecosystem => true,
        };
        let mut boards = run.boards(progress);
        let mut last_rule = None;
        while let Some(world) = boards.next_board()? {
            if bare && !is_first_board {
                writeln!(out).or_write_error()?;
            }
            is_first_board = false;
            match world.model() {
                Model::Life(life) => {
                    if !bare {
                        writeln!(out, "Turn {}", world.turn()).or_write_error()?;
                    }
                    write_board(out, world, symbols, &style, bare)?;
                    if last_rule != Some(life.rule()) {
                        last_rule = Some(life.rule());
                        write_rule_as_comments(out, world, style.format)?;
                    }
                }
                Model::Ecosystem(ecosystem) => {
                    let printer = RowPrinter::new(ecosystem);
                    if printer.is_widened() && !has_warned {
                        has_warned = true;
                        note(msg!("history-wide-cell", width = COLUMN));
                    }
                    printer.write(out)?;
                }
            }
            if !bare {
                writeln!(out).or_write_error()?;
            }
        }
        if marks_end_of_case && !bare {
            writeln!(out, "{CASE_END}").or_write_error()?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_text;
    use crate::test_support::{JUDGE_INPUT, JUDGE_OUTPUT};
    use crate::timeline::{BoardSelection, PlannedRun};

    fn history(
        input: &str,
        turns: Option<u64>,
        boards: BoardSelection,
        bare: bool,
    ) -> (String, usize) {
        let (file, progress) = (read_text("test", input).unwrap(), Progress::default());
        let plan = |world| PlannedRun::plan(world, turns, boards, &progress, &mut drop).unwrap();
        let runs = file.cases.into_iter().map(|case| (plan(case.world), case.symbols)).collect();
        let (mut out, mut notes) = (Vec::new(), 0);
        write(&mut out, Export::new(runs, file.style, bare), &progress, &mut |_| notes += 1)
            .unwrap();
        (String::from_utf8(out).unwrap(), notes)
    }

    #[test]
    fn the_judges_sample_byte_for_byte() {
        let written = history(JUDGE_INPUT, None, BoardSelection::All, false);
        assert_eq!(written, (JUDGE_OUTPUT.into(), 0));
    }

    #[test]
    fn wide_cells_widen_their_board_with_one_warning() {
        let expected = format!(" lleóniño 12         a 0\n\nlleóniño 6       a 6\n\n{CASE_END}\n");
        let written = history("1 2\nlleóniño 12 a 0", None, BoardSelection::All, false);
        assert_eq!(written, (expected, 1));
    }

    #[test]
    fn a_history_carries_its_rule_file_once() {
        let rule = "@RULE Still\n\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n";
        let rle = format!("x = 1, y = 1, rule = Still\nB!\n{rule}");
        let mut file = read_text("test", &rle).unwrap();
        file.style.format = crate::formats::Format::Macrocell;
        for (input, bare) in [(&rle, false), (&rle, true), (&file.to_text().unwrap(), true)] {
            let (text, _) = history(input, Some(2), BoardSelection::All, bare);
            let back = read_text("history", &text).unwrap();
            assert!(back.is_history && back.cases[0].world == file.cases[0].world, "{text}");
            assert_eq!(text.matches("@TABLE").count(), 1);
        }
    }

    #[test]
    fn life_stops_before_the_first_repeat() {
        let blinker = "3 3\n...\nBBB\n...\n";
        let (text, _) = history(blinker, None, BoardSelection::All, false);
        assert_eq!(text, format!("Turn 0\n{blinker}\nTurn 1\n3 3\n.B.\n.B.\n.B.\n\n"));
        assert_eq!(history("2 2\nBB\nB.\n", None, BoardSelection::Cycle, true).0, "BB\nBB\n");
        let (text, _) = history("1 1\n1\n1 2\n11\n", Some(1), BoardSelection::All, true);
        assert_eq!(text, "1\n\n0\n\n11\n\n00\n");
    }
}

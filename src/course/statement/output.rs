//! Says which boards a program prints, where and how.

use crate::course::pages::Pages;
use crate::course::rule_words::Paragraph;
use crate::formats::CASE_END;
use crate::formats::ecosystem_history::COLUMN;
use crate::judge::{Exercise, OutputPlace, Placeholder, shown_path};
use crate::timeline::BoardSelection;
use crate::words::{Message, Value, msg};
use crate::world::ModelKind;

pub fn write(pages: &mut Pages, exercise: &Exercise) {
    pages.subheading(msg!("statement-output-heading"));
    pages.paragraph(what_is_printed(exercise));
    pages.paragraph(layout(exercise));
}

pub fn what_is_printed(exercise: &Exercise) -> Paragraph {
    let way = &exercise.way;
    let mut sentences = Vec::new();
    if way.asks_for_a_random_world() {
        sentences.push(msg!("statement-prints-random-world"));
    }
    sentences.push(due_boards(exercise));
    if exercise.input_bounds().has_several_cases {
        sentences.push(msg!("statement-prints-each-case"));
    }
    sentences.push(match &way.output {
        OutputPlace::File(file) => msg!("statement-output-in-file", name = shown_path(file)),
        OutputPlace::Standard | OutputPlace::WrittenFiles => msg!("statement-standard-output"),
    });
    sentences.push(if way.is_endless {
        msg!("statement-may-go-on")
    } else {
        msg!("statement-must-end")
    });
    sentences
}

fn due_boards(exercise: &Exercise) -> Message {
    use BoardSelection::{All, Cycle, Final};
    use ModelKind::{Ecosystem, Life};
    let last_turn = if exercise.has_varying_turns() {
        Some(Value::from(Placeholder::Turns.name()))
    } else {
        exercise.fixed_turns().map(Value::from)
    };
    let can_cycle = exercise.can_end_in_cycle();
    match (exercise.kind(), exercise.printed_boards(), last_turn) {
        (_, All | Final, Some(Value::Count(0))) => msg!("statement-prints-start"),
        (_, All, None) if can_cycle => msg!("statement-prints-until-repeat"),
        (_, All, Some(turn)) if can_cycle => msg!("statement-prints-until-repeat-or-turn", turn),
        (_, Final, None) if can_cycle => msg!("statement-prints-last-new"),
        (_, Final, Some(turn)) if can_cycle => msg!("statement-prints-last-new-or-turn", turn),
        (_, Cycle, _) if can_cycle => msg!("statement-prints-cycle"),
        (_, Final, Some(turn)) => msg!("statement-prints-one-turn", turn),
        (Ecosystem, All, None) => msg!("statement-prints-until-stable"),
        (Ecosystem, All, Some(turn)) => msg!("statement-prints-until-stable-or-turn", turn),
        (Ecosystem, Final | Cycle, _) => msg!("statement-prints-stable"),
        (Life, All, None) => msg!("statement-prints-until-repeat"),
        (Life, All, Some(turn)) => msg!("statement-prints-until-turn", turn),
        (Life, Final, None) => msg!("statement-prints-last-new"),
        (Life, Cycle, _) => msg!("statement-prints-cycle"),
    }
}

fn layout(exercise: &Exercise) -> Paragraph {
    match exercise.kind() {
        ModelKind::Life => vec![msg!("statement-free-layout")],
        ModelKind::Ecosystem => {
            let between_boards = if exercise.has_bare_output() {
                msg!("statement-bare-boards")
            } else {
                msg!("statement-asterisks", count = CASE_END.len())
            };
            vec![msg!("statement-columns", width = COLUMN), between_boards, msg!("statement-exact")]
        }
    }
}

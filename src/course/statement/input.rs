//! Says what a program is given: its arguments, what is typed, and the board.

use strum::VariantArray;

use crate::course::pages::Pages;
use crate::course::rule_words::Paragraph;
use crate::formats::ecosystem_history::COLUMN;
use crate::judge::{Exercise, Placeholder, Sides, Template, shown_path};
use crate::words::{Message, msg};

pub fn write(pages: &mut Pages, exercise: &Exercise) {
    let way = &exercise.way;
    pages.subheading(msg!("statement-input-heading"));
    pages.paragraph(source_of_board(exercise));
    if let Some(arguments) = &way.arguments {
        pages.listing(msg!("statement-arguments"), &with_names(arguments));
    }
    if let Some(typed) = &way.typed {
        pages.listing(msg!("statement-typed"), &with_names(typed));
    }
    let used = Placeholder::VARIANTS.iter().filter(|&&placeholder| way.has(placeholder));
    let meanings = Vec::from_iter(used.map(|&used| (used.name(), meaning(used, exercise))));
    if !meanings.is_empty() {
        pages.paragraph([msg!("statement-names-in-braces")]);
        pages.definitions(&meanings);
    }
    if way.gives_text() {
        pages.paragraph(exercise.input_format_in_words());
    }
    pages.paragraph(bounds(exercise));
}

fn with_names(template: &Template) -> String {
    template.fill(|placeholder| placeholder.name().into())
}

/// Says where the board comes from, unless a template shows that.
fn source_of_board(exercise: &Exercise) -> Option<Message> {
    let way = &exercise.way;
    if way.asks_for_a_random_world() {
        Some(msg!("statement-random-world"))
    } else if let Some(file) = way.board_file() {
        Some(msg!("statement-board-in-file", name = shown_path(file)))
    } else if way.typed.is_none() && !way.names_the_board() {
        Some(msg!("statement-board-on-input"))
    } else {
        None
    }
}

fn meaning(placeholder: Placeholder, exercise: &Exercise) -> Message {
    let bounds = exercise.input_bounds();
    match placeholder {
        Placeholder::File => msg!("statement-means-file"),
        Placeholder::Board => msg!("statement-means-board"),
        Placeholder::Rows | Placeholder::Columns if bounds.is_square => {
            msg!("statement-means-side")
        }
        Placeholder::Rows => msg!("statement-means-rows"),
        Placeholder::Columns => msg!("statement-means-columns"),
        Placeholder::Count => msg!("statement-means-count"),
        Placeholder::Cells => msg!("statement-means-cells"),
        Placeholder::Probability => msg!("statement-means-probability"),
        Placeholder::Turns => match exercise.fixed_turns() {
            Some(turns) => msg!("statement-means-fixed-turns", turns),
            None => msg!("statement-means-turns", most = bounds.max_turns),
        },
        Placeholder::X => msg!("statement-means-x"),
        Placeholder::Y => msg!("statement-means-y"),
        Placeholder::Z => msg!("statement-means-z"),
    }
}

/// Says what a program may take for granted.
fn bounds(exercise: &Exercise) -> Paragraph {
    let bounds = exercise.input_bounds();
    let mut sentences = Vec::new();
    if bounds.has_several_cases {
        sentences.push(msg!("statement-several-cases"));
    }
    if bounds.is_square {
        sentences.push(msg!("statement-square"));
    }
    sentences.push(match bounds.sides {
        Sides { least, most } if least == most => msg!("statement-one-side", side = least),
        Sides { least, most } if most == Sides::ANY.most => msg!("statement-least-side", least),
        Sides { least, most } => msg!("statement-sides", least, most),
    });
    if bounds.has_plain_cells {
        sentences.push(msg!("statement-plain-cells", width = COLUMN));
    }
    if !exercise.way.asks_for_a_random_world() {
        sentences.push(msg!("statement-work", cells = bounds.max_work));
    }
    sentences
}

//! The rule of a statement, with one cell worked out.

use crate::check::values_of;
use crate::course::pages::{Pages, Panel, PanelGrid};
use crate::course::rule_words::{Paragraph, life_board_in_words, rule_in_words};
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::judge::{DraftBoard, DraftCell, Exercise};
use crate::support::progress::Progress;
use crate::words::msg;
use crate::world::{ModelKind, Stepper};

/// The cell that is worked out. In the ecosystem, it has a neighbour of its own species and a mean
/// that must be rounded.
const WORKED_CELL: Pos = pos(1, 1);
const ECOSYSTEM: [[(&str, u32); 4]; 3] = [
    [("gos", 4), ("mona", 12), ("mona", 3), ("lleo", 8)],
    [("gos", 15), ("gos", 6), ("lleo", 9), ("gos", 1)],
    [("lleo", 2), ("mona", 4), ("lleo", 17), ("mona", 10)],
];
const LIFE: [&[u8; 5]; 4] = [b"...#.", b"#.#..", b".#.#.", b"...#."];
const MAX_BOARD_HEIGHT: f32 = 170.0;
const MAX_CELL: f32 = 42.0;

/// Returns the rule in words, which names x, y and z if each input has a rule of its own.
pub fn words(exercise: &Exercise) -> Vec<Paragraph> {
    let least_side = exercise.input_bounds().sides.least;
    if !exercise.has_varying_rule() {
        return rule_in_words(exercise, least_side);
    }
    let fates =
        vec![msg!("rule-words-at-once"), msg!("rule-words-xyz"), msg!("rule-words-others-dead")];
    vec![life_board_in_words(exercise, least_side), fates]
}

pub fn write(pages: &mut Pages, exercise: &Exercise) -> Result<()> {
    for paragraph in words(exercise) {
        pages.paragraph(paragraph);
    }
    let board = example(exercise.kind());
    let mut world = exercise.world_of(&board)?;
    let mut sentences = Vec::new();
    if let (true, Some([x, y, z])) = (exercise.has_varying_rule(), exercise.rule().as_xyz()) {
        sentences.push(msg!("statement-example-rule", x, y, z));
    }
    if let Some(why) = world.why(WORKED_CELL) {
        let reason = why.reason();
        sentences.push(match (exercise.kind(), why.note()) {
            (ModelKind::Ecosystem, Some(note)) => msg!("statement-worked-mean", reason, note),
            (ModelKind::Ecosystem, None) => msg!("statement-worked-mean-of-all", reason),
            (ModelKind::Life, _) => msg!("statement-worked-cell", reason),
        });
    }
    pages.paragraph(sentences);

    let before = values_of(&world);
    Stepper::default().advance(&mut world, 1, &Progress::default())?;
    let after = values_of(&world);
    let index = WORKED_CELL.y as usize * board.width + WORKED_CELL.x as usize;
    let panels = [(0, &before), (1, &after)].map(|(turn, values)| Panel {
        shaded: vec![index],
        ..Panel::new(msg!("figure-turn", turn), &board, Some(values))
    });
    pages.panels(&panels, PanelGrid::filling(&board, panels.len(), MAX_BOARD_HEIGHT, MAX_CELL));
    Ok(())
}

fn example(kind: ModelKind) -> DraftBoard {
    match kind {
        ModelKind::Life => DraftBoard::from_fn(LIFE[0].len(), LIFE.len(), |x, y| {
            DraftCell::of_life(LIFE[y][x] == b'#')
        }),
        ModelKind::Ecosystem => DraftBoard::from_fn(ECOSYSTEM[0].len(), ECOSYSTEM.len(), |x, y| {
            let (species, value) = ECOSYSTEM[y][x];
            DraftCell { species: species.into(), value }
        }),
    }
}

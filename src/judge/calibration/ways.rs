//! The other ways in which a program may want to be driven, and the words for them.

use strum::VariantArray;

use super::Driving;
use super::clues::Clues;
use super::trial::Trial;
use crate::judge::exercise::Exercise;
use crate::judge::exercise::template::{Placeholder, Template};
use crate::judge::exercise::way::{CellForm, CellKey, Conventions, OutputPlace, Way};
use crate::judge::files::short_list;
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};

/// How programs take their board: their arguments, and what is typed. The likeliest come first.
const ENTRIES: [(&str, &str); 25] = [
    ("{file}", ""),
    ("", "{file}"),
    ("{file} {turns}", ""),
    ("", r"{file}\n{turns}"),
    ("", "{turns}"),
    ("", r"{turns}\n{file}"),
    ("{turns} {file}", ""),
    ("{file}", "{turns}"),
    ("{turns}", "{board}"),
    ("", r"{board}\n{turns}"),
    ("", r"{turns}\n{board}"),
    ("", r"{rows}\n{columns}\n{board}\n{turns}"),
    ("", r"{rows} {columns}\n{board}\n{turns}"),
    ("", r"{rows} {columns} {turns}\n{board}"),
    ("", r"\n{file}\n{turns}"),
    ("", r"{file}\nout.txt\n{turns}"),
    ("", r"{file}\n{turns}\nout.txt"),
    ("{file} out.txt", ""),
    ("{file} out.txt {turns}", ""),
    ("{file} {turns} out.txt", ""),
    ("{rows} {columns} {file}", ""),
    ("{rows} {columns} {turns} {file}", ""),
    ("{file} {rows} {columns} {turns}", ""),
    ("-f {file}", ""),
    ("", ""),
];
/// What is typed into a menu for which the user gave no template. `KEY` stands for each key.
const MENU_ENTRIES: [&str; 3] =
    [r"KEY\n{file}\n{turns}", r"KEY\n{board}\n{turns}", r"KEY\n{turns}"];
/// How many of the likeliest keys are tried in pairs.
const PAIRED_KEYS: usize = 5;
/// What a program that asks before each turn may want to hear.
const REPLIES: [&str; 4] = ["", "y", "s", "1"];

/// Lists the ways that may mend what the `best` trial lacks. If the program `is_as_told`, it has
/// taken its board as the user said.
pub fn near(best: &Trial, is_as_told: bool, exercise: &Exercise, clues: &Clues) -> Vec<Way> {
    let merit = best.merit;
    let mut way = best.way.clone();
    let mut ways = Vec::new();
    if !merit.is_proven && !merit.is_explained {
        ways.extend(other_conventions(&way));
        ways.extend(other_spellings_of_cells(&way, None));
    }
    // A program that splits its text at line breaks takes the last one for a row more.
    if !merit.is_complete && way.gives_text() {
        let conventions = Conventions { lacks_last_break: true, ..way.conventions };
        ways.push(Way { conventions, ..way.clone() });
    }
    if !merit.is_driven && !way.asks_for_a_random_world() {
        // The board lies under all the names at once, so that any other change may find it.
        way.other_files.clone_from(&clues.file_names);
        way.other_files.retain(|name| best.way.output != OutputPlace::File(name.clone()));
        ways.push(way.clone());
        ways.extend(with_typing_in_a_file(&way));
        for cell_key in cell_keys(&clues.keys) {
            ways.extend(other_spellings_of_cells(&way, Some(cell_key)));
        }
    }
    let steps = way.typed_or_default().steps();
    let typing =
        |steps: Vec<Template>| Way { typed: Some(Template::of_steps(&steps)), ..way.clone() };
    let keys: Vec<Template> = clues.keys.iter().map(|key| Template::of_text(key)).collect();
    let is_flawed = !merit.is_complete || !merit.has_no_surplus;
    if merit.is_driven && !merit.is_complete {
        let replying = |reply: &str| Way { reply: Some(reply.into()), ..way.clone() };
        ways.extend(REPLIES.map(replying));
    }
    if merit.right_boards == 0 {
        ways.extend(other_orders(&steps).into_iter().map(typing));
    }
    if is_flawed {
        ways.extend(other_keys(&steps, &keys).into_iter().map(typing));
    }
    if merit.is_complete && !merit.ends_cleanly {
        ways.extend(other_endings(&steps, &keys).into_iter().map(typing));
    }
    if is_flawed && !is_as_told && !way.asks_for_a_random_world() {
        ways.extend(other_entries(&way, &steps, exercise, &clues.keys));
    }
    if is_flawed {
        ways.extend(
            other_key_pairs(&steps, &keys[..PAIRED_KEYS.min(keys.len())]).into_iter().map(typing),
        );
    }
    ways
}

fn other_conventions(way: &Way) -> Vec<Way> {
    let mut ways = Vec::new();
    for is_column_first in [false, true] {
        for counts_from_one in [false, true] {
            for is_width_first in [is_column_first, !is_column_first] {
                let conventions = Conventions {
                    is_width_first,
                    is_column_first,
                    counts_from_one,
                    ..way.conventions
                };
                ways.push(Way { conventions, ..way.clone() });
            }
        }
    }
    ways
}

/// Lists the keys that may go with each cell: the likeliest `keys`, and the first letters of "add"
/// and of "yes" in two languages.
fn cell_keys(keys: &[String]) -> Vec<CellKey> {
    let likely = || keys.iter().take(PAIRED_KEYS).cloned();
    let leading = std::iter::once("a".into()).chain(likely()).map(CellKey::Leading);
    let replies = likely().chain(["y".into(), "s".into()]);
    let apart = replies.flat_map(|key| [CellKey::Before(key.clone()), CellKey::Between(key)]);
    leading.chain(apart).collect()
}

/// Offers other spellings of the live cells, with any `cell_key` along with each.
fn other_spellings_of_cells(way: &Way, cell_key: Option<CellKey>) -> Vec<Way> {
    let forms = match cell_key {
        _ if !way.has(Placeholder::Cells) => &[],
        None => CellForm::VARIANTS,
        Some(CellKey::Leading(_)) => &[CellForm::Spaced],
        Some(_) => &[CellForm::Spaced, CellForm::Lines],
    };
    let splits_cells = way.arguments.as_ref().is_some_and(|words| words.has(Placeholder::Cells));
    let mut ways = Vec::new();
    for is_column_first in [false, true] {
        for &cell_form in forms {
            for counts_from_one in [false, true] {
                let conventions = Conventions {
                    cell_form,
                    counts_from_one,
                    is_column_first,
                    splits_cells,
                    ..way.conventions
                };
                ways.push(Way { conventions, cell_key: cell_key.clone(), ..way.clone() });
            }
        }
    }
    ways
}

/// Offers to put what is typed into the board's file, since no flag can give a file such a text.
fn with_typing_in_a_file(way: &Way) -> Vec<Way> {
    let typed = way.typed_or_default();
    let is_only_the_board =
        typed.steps().iter().all(|step| step.to_string() == Placeholder::Board.name());
    if is_only_the_board || !(typed.has(Placeholder::Board) || typed.has(Placeholder::Cells)) {
        return Vec::new();
    }
    let file = Template::parse(Placeholder::File.name()).ok();
    let file_text = Some(Template::of_steps(&typed.steps()));
    let filed = Way { file_text, typed: Some(Template::default()), ..way.clone() };
    let as_an_argument = Way { arguments: file.clone(), ..filed.clone() };
    let at_a_prompt = Way { typed: file, ..filed.clone() };
    [filed, as_an_argument, at_a_prompt].iter().flat_map(other_conventions).collect()
}

/// Returns the places of the `steps` that may be keys.
fn key_places(steps: &[Template]) -> Vec<usize> {
    (0..steps.len()).filter(|&place| steps[place].is_constant()).collect()
}

/// Returns `steps` with `new` in place of so many `old` ones from `place` on.
fn spliced(steps: &[Template], place: usize, old: usize, new: &[&Template]) -> Vec<Template> {
    let mut changed = steps.to_vec();
    changed.splice(place..place + old, new.iter().copied().cloned());
    changed
}

/// Offers the turns and the rule's three numbers in other orders, if they are asked in a row.
fn other_orders(steps: &[Template]) -> Vec<Vec<Template>> {
    let usual = [Placeholder::Turns, Placeholder::X, Placeholder::Y, Placeholder::Z];
    let is_usual = |four: &[Template]| four.iter().zip(usual).all(|(step, blank)| step.has(blank));
    let Some(place) = steps.windows(usual.len()).position(is_usual) else { return Vec::new() };
    let [turns, x, y, z] = [0, 1, 2, 3].map(|offset| &steps[place + offset]);
    [[x, y, z, turns], [turns, y, z, x]]
        .map(|order| spliced(steps, place, usual.len(), &order))
        .into()
}

/// Offers other ways to leave the program: another last key, or one more.
fn other_endings(steps: &[Template], keys: &[Template]) -> Vec<Vec<Template>> {
    let enter = Template::default();
    let end = steps.len();
    let mut endings = vec![spliced(steps, end, 0, &[&enter, &enter, &enter])];
    for key in keys {
        if steps.last().is_some_and(Template::is_constant) {
            endings.push(spliced(steps, end - 1, 1, &[key]));
        }
        endings.push(spliced(steps, end, 0, &[key]));
    }
    endings
}

/// Offers the `steps` with one key changed, one step left out, or one more Enter or key.
fn other_keys(steps: &[Template], keys: &[Template]) -> Vec<Vec<Template>> {
    let places = key_places(steps);
    if places.is_empty() {
        return Vec::new();
    }
    let (likely, others) = keys.split_at(PAIRED_KEYS.min(keys.len()));
    let changed = |keys: &[Template]| {
        let pairs = places.iter().flat_map(|&place| keys.iter().map(move |key| (place, key)));
        pairs.map(|(place, key)| spliced(steps, place, 1, &[key])).collect::<Vec<_>>()
    };
    let mut offers = changed(likely);
    let is_needless =
        |&place: &usize| steps[place].is_constant() || steps[place].has(Placeholder::File);
    offers.extend((0..steps.len()).filter(is_needless).map(|place| spliced(steps, place, 1, &[])));
    offers.extend(changed(others));
    for key in std::iter::once(&Template::default()).chain(likely.first()) {
        offers.extend((0..steps.len()).map(|place| spliced(steps, place, 0, &[key])));
    }
    offers
}

/// Offers the `steps` with both of their first two keys changed.
fn other_key_pairs(steps: &[Template], keys: &[Template]) -> Vec<Vec<Template>> {
    let [first, second, ..] = key_places(steps)[..] else { return Vec::new() };
    let pairs = keys.iter().flat_map(|one| keys.iter().map(move |other| (one, other)));
    pairs
        .map(|(one, other)| spliced(&spliced(steps, first, 1, &[one]), second, 1, &[other]))
        .collect()
}

/// Offers other ways to give the board and the turns. `steps` are what `way` types.
fn other_entries(way: &Way, steps: &[Template], exercise: &Exercise, keys: &[String]) -> Vec<Way> {
    let template = |text: &str| {
        // Without a number of turns, a run ends by itself and the program is not told.
        let text = if exercise.knows_turns() { text.into() } else { text.replace("{turns}", "") };
        Template::parse(&text).unwrap_or_default()
    };
    let entry = |arguments: &str, typed: &str| Way {
        arguments: (!arguments.is_empty()).then(|| template(arguments)),
        typed: Some(Template::of_steps(&template(typed).steps())),
        ..way.clone()
    };
    // The rest of what the user types may be right, wherever the board goes.
    let is_board = |step: &Template| Placeholder::BOARD.iter().any(|&board| step.has(board));
    let replaced = |new: &str| {
        let kept = steps.iter().flat_map(|step| {
            if is_board(step) { template(new).steps() } else { vec![step.clone()] }
        });
        Some(Template::of_steps(&kept.collect::<Vec<_>>()))
    };
    let mut ways = vec![
        Way { arguments: Some(template("{file}")), typed: replaced(""), ..way.clone() },
        Way { typed: replaced("{file}"), ..way.clone() },
        Way { typed: replaced(""), ..way.clone() },
    ];
    ways.extend(ENTRIES.map(|(arguments, typed)| entry(arguments, typed)));
    if key_places(steps).is_empty() {
        let keys: Vec<String> = keys.iter().map(|key| Template::of_text(key).to_string()).collect();
        for typed in MENU_ENTRIES {
            ways.extend(keys.iter().map(|key| entry("", &typed.replace("KEY", key))));
        }
        let likely = &keys[..PAIRED_KEYS.min(keys.len())];
        for load in likely {
            ways.extend(
                likely.iter().map(|run| entry("", &format!(r"{load}\n{{file}}\n{run}\n{{turns}}"))),
            );
        }
    }
    ways
}

/// Says how the `driving` that was found differs from the `given` way, if it does.
pub fn describe(driving: &Driving, given: &Way) -> Option<Message> {
    let Driving { way: found, fixed_size, is_unframed, .. } = driving;
    let spelled = |template: &Template| format!("'{template}'");
    let name = |path: &std::path::PathBuf| path.display().to_string();
    let mut parts = Vec::new();
    if found.arguments != given.arguments {
        parts.push(match &found.arguments {
            Some(arguments) => msg!("driven-arguments", arguments = spelled(arguments)),
            None => msg!("driven-no-arguments"),
        });
    }
    let typed = found.typed_or_default();
    if typed.steps() != given.typed_or_default().steps() && !typed.steps().is_empty() {
        parts.push(msg!("driven-typed", typed = spelled(&typed)));
    }
    parts.extend(
        found.file_text.as_ref().map(|text| msg!("driven-file-text", text = spelled(text))),
    );
    if !found.other_files.is_empty() {
        let names: Vec<String> = found.other_files.iter().map(name).collect();
        parts.push(msg!("driven-file", names = short_list(&names)));
    }
    if found.output != given.output {
        parts.push(match &found.output {
            OutputPlace::Standard => msg!("driven-standard-output"),
            OutputPlace::File(file) => msg!("driven-output-file", name = quoted(&name(file))),
            OutputPlace::WrittenFiles => msg!("driven-written-files"),
        });
    }
    let Conventions {
        is_width_first,
        is_column_first,
        counts_from_one,
        cell_form,
        splits_cells,
        lacks_last_break,
    } = found.conventions;
    let has_cells = found.has(Placeholder::Cells);
    parts.extend(is_width_first.then(|| msg!("driven-width-first")));
    parts.extend((is_column_first && has_cells).then(|| msg!("driven-column-first")));
    parts.extend((counts_from_one && has_cells).then(|| msg!("driven-from-one")));
    parts.extend(match cell_form {
        CellForm::Spaced => None,
        CellForm::Lines => Some(msg!("driven-cell-lines")),
        CellForm::Comma => Some(msg!("driven-cell-commas")),
        CellForm::CommaAndSpace => Some(msg!("driven-cell-commas-and-spaces")),
        CellForm::OneLine => Some(msg!("driven-cells-on-one-line")),
    });
    parts.extend(found.cell_key.as_ref().map(|key| match key {
        CellKey::Before(key) => msg!("driven-key-before", key = quoted(key)),
        CellKey::Leading(key) => msg!("driven-key-leading", key = quoted(key)),
        CellKey::Between(key) => msg!("driven-key-between", key = quoted(key)),
    }));
    parts.extend(splits_cells.then(|| msg!("driven-cell-arguments")));
    parts.extend(lacks_last_break.then(|| msg!("driven-no-last-break")));
    parts.extend(found.reply.as_ref().map(|reply| match reply.as_str() {
        "" => msg!("driven-enter"),
        reply => msg!("driven-reply", reply = quoted(reply)),
    }));
    parts.extend(found.keeps_asking.then(|| msg!("driven-keeps-asking")));
    parts.extend(found.ignores_status.then(|| msg!("driven-any-status")));
    parts.extend(driving.needs_a_live_cell.then(|| msg!("driven-no-empty-board")));
    parts.extend(is_unframed.then(|| msg!("driven-unframed")));
    parts.extend(fixed_size.map(|(columns, rows)| msg!("driven-fixed-size", rows, columns)));
    (!parts.is_empty()).then(|| msg!("driven", ways = Value::joined(parts, "; ")))
}

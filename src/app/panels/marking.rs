//! The panel of a program that is being tested.

use egui::{Label, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use super::verdict;
use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::StudyCommand;
use crate::app::exercise::ExerciseKind;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::judge::{Conclusion, Extract, MissingProtection, RunExcerpt, TestOutcome, Verdict};
use crate::words::msg;
use crate::workspace::{MarkingRequest, MarkingRun, MarkingStage, Review};

/// Returns the panel's width in a window `window` points wide.
pub fn width(run: &MarkingRun, window: f32) -> f32 {
    let verdict = run.outcome().map(TestOutcome::verdict);
    let has_listing = matches!(verdict, Some(Verdict::BuildError | Verdict::NotJudged));
    (window * 0.45).min(if has_listing { 620.0 } else { 300.0 })
}

/// Shows the state of `run`.
pub fn ui(ui: &mut Ui, scene: &Scene, run: &MarkingRun, actions: &mut Actions) {
    widgets::from_the_right(ui, 28.0, |ui| title(ui, run, actions));
    let area = ScrollArea::vertical().id_salt("state").auto_shrink([false, true]);
    area.show(ui, |ui| overview(ui, scene, run, actions));
}

/// Adds, from the right, the buttons that close and repeat the test, and the program's name.
fn title(ui: &mut Ui, run: &MarkingRun, actions: &mut Actions) {
    if widgets::named_icon(ui, Icon::X, msg!("testing-close")).clicked() {
        actions.push(Action::Test(MarkingRequest::Close.into()));
    }
    if matches!(run.stage, MarkingStage::Finished(_) | MarkingStage::Stopped(_))
        && widgets::named_icon(ui, Icon::RefreshCw, msg!("testing-again")).clicked()
    {
        actions.push(Action::Test(MarkingRequest::Run.into()));
    }
    let name = Label::new(RichText::new(run.name()).heading()).truncate();
    widgets::rest_from_the_left(ui, |ui| ui.add(name));
}

/// Shows the exercise, how far the test has come, and its result in brief.
fn overview(ui: &mut Ui, scene: &Scene, run: &MarkingRun, actions: &mut Actions) {
    let label = ui.say(msg!("testing-exercise", exercise = scene.settings.exercise.name()));
    let button = widgets::labelled_button(Some(Icon::SlidersHorizontal), label).truncate();
    buttons::command(ui, scene, StudyCommand::Exercise, button, actions);
    stage(ui, run, actions);
    if let Some(outcome) = run.outcome() {
        program(ui, scene, outcome, actions);
    }
    for remark in &run.remarks {
        widgets::remark(ui, remark);
    }
    // While consent is wanted, `stage` has shown this warning already.
    if !matches!(run.stage, MarkingStage::NeedsConsent)
        && let Some(warning) = MissingProtection::warning(&run.missing_protections)
    {
        widgets::remark(ui, warning);
    }
}

/// Shows the request for consent, the progress, or why the test stopped.
fn stage(ui: &mut Ui, run: &MarkingRun, actions: &mut Actions) {
    match &run.stage {
        MarkingStage::NeedsConsent => {
            if verdict::asks_consent(ui, &run.missing_protections) {
                actions.push(Action::Test(MarkingRequest::Run.into()));
            }
        }
        MarkingStage::Running { task, .. } => {
            let fraction = task.progress().fraction();
            ui.label(ui.say(match fraction {
                None => msg!("testing-building"),
                Some(..1.0) => msg!("testing-running"),
                Some(_) => msg!("testing-shrinking"),
            }));
            if widgets::progress_row(ui, fraction, msg!("answer-cancel")) {
                actions.push(Action::Test(MarkingRequest::Cancel.into()));
            }
        }
        MarkingStage::Finished(_) => {}
        MarkingStage::Stopped(reason) => widgets::warning(ui, reason),
    }
}

/// Shows the verdict on a single program, with advice.
fn program(ui: &mut Ui, scene: &Scene, outcome: &TestOutcome, actions: &mut Actions) {
    ui.add_space(6.0);
    let verdict = outcome.verdict();
    let colour = verdict::colour(ui, verdict);
    ui.horizontal(|ui| {
        let icon = match verdict {
            Verdict::Accepted => Icon::CircleCheck,
            Verdict::NotJudged => Icon::CircleQuestionMark,
            _ => Icon::CircleX,
        };
        ui.label(widgets::icon(icon).color(colour));
        let heading = RichText::new(ui.sentence(verdict.message())).heading().color(colour);
        ui.add(Label::new(heading).wrap());
    });
    ui.label(ui.sentence(outcome.tally()));
    if outcome.failure().is_some()
        && !matches!(scene.tab().review, Some(Review::Program(_)))
        && ui.button(ui.say(msg!("testing-show"))).clicked()
    {
        actions.push(Action::Test(MarkingRequest::ShowFailure.into()));
    }
    // A program that fails everything, by no known mistake, may be for another exercise.
    if outcome.run().is_some() && outcome.passed == 0 && outcome.mistake().is_none() {
        if scene.settings.exercise.first_part.kind == ExerciseKind::Ecosystem {
            widgets::warning(ui, msg!("testing-other-exercise"));
        } else if outcome.not_judged().is_some() {
            widgets::warning(ui, msg!("testing-other-menu"));
        }
    }
    details(ui, outcome);
    widgets::remark(ui, msg!("testing-watching"));
}

/// Shows the remarks on a program, and what the compiler said or the run that could not be judged.
fn details(ui: &mut Ui, outcome: &TestOutcome) {
    for remark in outcome.remarks() {
        ui.label(ui.sentence(remark));
    }
    let run = outcome.not_judged().and_then(|why| why.run.as_ref());
    for (title, part) in run.into_iter().flat_map(RunExcerpt::parts) {
        widgets::remark(ui, &title);
        widgets::listing(ui, &ui.say(title), &Extract::of(&part).text());
    }
    if let Conclusion::Unbuilt { compiler_output: said, .. } = &outcome.conclusion
        && !said.is_empty()
    {
        widgets::code_frame(ui).show(ui, |ui| {
            ui.add(Label::new(RichText::new(said).monospace()).wrap().selectable(true));
        });
    }
}

//! A tab's requests are carried out strictly in order: each waits for the slow ones before it.

use super::Workspace;
use super::jobs::JobKind;
use super::notice::{Notice, Offer};
use super::question::Question;
use super::request::{Request, Travel};
use super::tab::Tab;
use crate::document::{Document, Operation, StepName};
use crate::error::Result;
use crate::geometry::{Rect, Size, size};
use crate::life::{Edges, Rule};
use crate::words::msg;
use crate::world::ModelKind;
use crate::world::{Edit, Scatter, World, fresh_seed};

impl Workspace {
    /// For the tab on show.
    pub fn request(&mut self, request: Request) {
        if !matches!(request, Request::Check(..)) {
            self.tab_mut().review = None;
        }
        // Not when its turn comes: by then the notice may tell of a failure just before.
        if !matches!(request, Request::Save(_) | Request::Travel(_)) {
            self.notice = None;
        }
        self.tab_mut().waiting.push_back(request);
        self.serve(self.current);
    }

    pub(super) fn serve(&mut self, index: usize) {
        while let Some(request) = self.next_request(index) {
            if let Err(error) = self.carry_out(index, request) {
                self.tell(Notice::problem(error));
            }
        }
    }

    fn next_request(&mut self, index: usize) -> Option<Request> {
        let Tab { id, document, waiting, .. } = &mut self.tabs[index];
        if self.questions.iter().any(|question| question.holds_up(*id)) {
            return None;
        }
        let is_being_saved = self.jobs.iter().any(|job| job.kind == JobKind::Save(*id));
        waiting.pop_front_if(|request| match request {
            // Two saves at once could land in either order.
            Request::Save(_) if is_being_saved => false,
            _ if request.needs_the_board_on_show() => document.is_ready(),
            _ => document.is_settled(),
        })
    }

    fn carry_out(&mut self, index: usize, request: Request) -> Result<()> {
        let document = &mut self.tabs[index].document;
        match request {
            Request::Operate(name, operation) => return document.operate(name, operation),
            Request::Clear(None) => {
                return document.operate(
                    StepName::Clear,
                    Operation::Restart(Some(document.world().clearing())),
                );
            }
            Request::Clear(Some(area)) => return clear(document, area, StepName::Clear),
            Request::FillAtRandom(area) => return self.fill_at_random(index, area),
            Request::Reshape { edges, size } => return self.reshape(index, edges, size),
            Request::Rule(rule) => return self.change_rule(index, rule),
            Request::Step(direction) => document.take_step(direction),
            Request::ShowCase(case) => document.show_case(case),
            Request::Travel(travel) => return go(document, travel),
            Request::Copy(area) => return self.copy(index, area),
            Request::Cut(area) => {
                // A copy that is refused must not clear anything.
                self.copy(index, Some(area))?;
                return clear(&mut self.tabs[index].document, area, StepName::Cut);
            }
            Request::Save(kind) => self.begin_save(index, kind),
            Request::Export(order) => return self.begin_export(index, *order),
            Request::Check(order, printed) => self.begin_check(index, order, printed),
        }
        Ok(())
    }

    fn fill_at_random(&mut self, index: usize, area: Option<Rect>) -> Result<()> {
        let tab = &mut self.tabs[index];
        let (fill, seed) = random_fill(tab, area.unwrap_or(whole_of(tab.document.world())));
        let operation =
            if area.is_some() { Operation::Edit(fill) } else { Operation::Restart(Some(fill)) };
        tab.document.operate(StepName::RandomFill, operation)?;
        self.tell(Notice::news(msg!("notice-filled", seed = seed.to_string())));
        Ok(())
    }

    fn change_rule(&mut self, index: usize, rule: Rule) -> Result<()> {
        let document = &mut self.tabs[index].document;
        document.world().check_edges_suit(rule)?;
        if document.world().state_beyond(rule).is_none() {
            return document.operate(StepName::Rule, Operation::Edit(Edit::Rule(rule)));
        }
        let problem =
            msg!("notice-states-in-the-way", last = rule.states() - 1, rule = rule.short_name());
        self.tell(Notice::problem(problem).offering(Some(Offer::FewerStates(rule))));
        Ok(())
    }

    fn reshape(&mut self, index: usize, edges: Option<Edges>, size: Option<Size>) -> Result<()> {
        let tab = &mut self.tabs[index];
        let world = tab.document.world();
        let reshaping = world.reshaping(edges, size)?;
        let resizes =
            edges.is_none() && world.area().is_some_and(|area| area.size() != reshaping.size);
        let name = if resizes { StepName::Resize } else { StepName::Edges };
        // Cropping the example, or a board that is all chance, would keep nothing that anyone drew.
        let is_chance = tab.document.seed().is_some()
            && tab.document.timeline(|run| run.last_edit() == run.start());
        if resizes && (tab.is_untouched_example() || is_chance && tab.home.is_none()) {
            let (fill, _) = random_fill(tab, Rect::at_origin(reshaping.size));
            return tab.document.operate(
                name,
                Operation::Restart(Some(Edit::Several(vec![reshaping.edit(), fill]))),
            );
        }
        match reshaping.cuts {
            // Leaving the plane may cut cells that are far out of sight.
            Some(span) if world.area().is_none() => {
                self.questions.push_back(Question::Cut {
                    tab: tab.id,
                    span,
                    size: reshaping.size,
                    edit: reshaping.edit(),
                });
            }
            cuts => {
                tab.document.operate(name, Operation::Edit(reshaping.edit()))?;
                if cuts.is_some() {
                    self.tell(Notice::news(msg!("notice-cells-cut", size = reshaping.size)));
                }
            }
        }
        Ok(())
    }
}

/// On the plane, the pattern's own rectangle, and at least 32 cells a side.
fn whole_of(world: &World) -> Rect {
    let around = world.extent().union(Rect::new(world.extent().centre(), size(0, 0)).grown(16));
    world.area().or(around.intersection(world.room())).unwrap_or(around)
}

fn random_fill(tab: &Tab, area: Rect) -> (Edit, u64) {
    let seed = tab.random.seed.unwrap_or_else(fresh_seed);
    let scatter = match tab.model() {
        ModelKind::Life => Scatter::Life { probability: tab.random.probability },
        ModelKind::Ecosystem => Scatter::Ecosystem {
            species: tab.document.species().clone(),
            lives: tab.random.lives.clone(),
        },
    };
    (Edit::Scatter { area, scatter, seed }, seed)
}

fn clear(document: &mut Document, area: Rect, name: StepName) -> Result<()> {
    document.operate(
        name,
        Operation::Edit(Edit::Paint { areas: vec![area], ink: document.world().blank_ink() }),
    )
}

fn go(document: &mut Document, travel: Travel) -> Result<()> {
    match travel {
        Travel::Play(turns) => {
            document.play(turns.map(|turns| document.world().turn_after(turns)).transpose()?)
        }
        Travel::Rewind => document.rewind(),
        Travel::Pause => document.pause(),
        Travel::By(turns) => document.seek(document.cursor().saturating_add_signed(turns)),
        Travel::To(turn) => document.seek(turn),
        Travel::ToEnd => document.seek(document.timeline(|timeline| timeline.end())),
    }
    Ok(())
}

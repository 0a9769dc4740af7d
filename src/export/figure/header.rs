//! What stands above a run's panels: its title, caption and legend.

use super::board::{coats, state_coat};
use super::colours::Paper;
use super::drawing::{Drawing, Point, Text, TextStyle};
use super::legend::Legend;
use super::survey::{Facts, Survey};
use crate::export::look::Look;
use crate::words::{Message, Value, msg};

const TITLE_HEIGHT: f32 = 27.0;
const CAPTION_LINE: f32 = 18.0;
const SEPARATOR: &str = " · ";
const MOST_CHANGES: usize = 6;

pub struct Header {
    title: Text,
    caption: Vec<Text>,
    legend: Legend,
}

impl Header {
    pub fn new(title: &str, survey: &Survey, look: Look, paper: Paper, width: f32) -> Self {
        let style = TextStyle::regular(12.0, paper.soft_ink);
        let mut lines: Vec<String> = Vec::new();
        for (index, part) in caption(survey, look).into_iter().enumerate() {
            let part =
                if index == 0 { look.language.sentence(part) } else { look.language.say(part) };
            match lines.last_mut() {
                Some(line) if style.width(&format!("{line}{SEPARATOR}{part}")) <= width => {
                    line.extend([SEPARATOR, &part]);
                }
                _ => lines.push(part),
            }
        }
        let states: Vec<_> = (survey.states.iter())
            .map(|(&state, &rule)| {
                (look.language.say(rule.state_name(state)), state_coat(rule, state, survey, look))
            })
            .collect();
        let entries: Vec<_> =
            coats(survey, look).chain(states.iter().map(|(name, coat)| (name, *coat))).collect();
        Self {
            title: TextStyle::bold(19.0, paper.ink).fit(title, width, 11.0),
            caption: lines.iter().map(|line| style.fit(line, width, 6.0)).collect(),
            legend: Legend::new(&entries, width, paper, look.language),
        }
    }

    fn legend_top(&self) -> f32 {
        TITLE_HEIGHT + self.caption.len() as f32 * CAPTION_LINE + 6.0
    }

    /// With the space below it.
    pub fn height(&self) -> f32 {
        self.legend_top() + self.legend.height() + 10.0
    }

    pub fn draw(&self, drawing: &mut Drawing, [left, top]: Point) {
        drawing.text(self.title.clone(), [left, top + 17.0]);
        for (index, line) in self.caption.iter().enumerate() {
            drawing.text(
                line.clone(),
                [left, top + TITLE_HEIGHT + index as f32 * CAPTION_LINE + 11.0],
            );
        }
        self.legend.draw(drawing, [left, top + self.legend_top()]);
    }
}

fn caption(survey: &Survey, look: Look) -> Vec<Message> {
    let first = survey.facts.first().map(|&(_, facts)| facts).unwrap_or_default();
    let mut parts = differences(Facts::default(), first, survey);
    if first.size.is_none() || look.crop.is_some() {
        parts.push(msg!("figure-in-view", size = survey.frame.size()));
    }
    parts.extend(look.seed.map(|seed| msg!("figure-seed", seed = seed.to_string())));
    parts.extend(
        survey
            .ceiling
            .filter(|&life| life > 0)
            .map(|life| msg!("figure-scale", life = life.to_string())),
    );
    for pair in survey.facts.windows(2).take(MOST_CHANGES) {
        let (turn, facts) = pair[1];
        let changes = Value::joined(differences(pair[0].1, facts, survey), ", ");
        parts.push(msg!("figure-change", turn, changes));
    }
    if survey.facts.len() > MOST_CHANGES + 1 {
        parts.push(msg!("figure-more-changes"));
    }
    parts
}

/// What `now` has and `before` had not.
fn differences(before: Facts, now: Facts, survey: &Survey) -> Vec<Message> {
    let size =
        now.size.filter(|_| now.size != before.size).map(|size| match survey.is_ecosystem() {
            true => msg!("figure-size-ecosystem", size),
            false => msg!("figure-size-life", size),
        });
    let rule = now.rule.filter(|_| now.rule != before.rule).map(|rule| match rule.as_xyz() {
        Some(numbers) => {
            msg!("figure-rule-xyz", rule = rule.to_string(), xyz = Value::joined(numbers, ","))
        }
        None => msg!("figure-rule", rule = rule.short_name()),
    });
    let edges = now.edges.filter(|_| now.edges != before.edges).map(|edges| edges.message());
    [size, rule, edges].into_iter().flatten().collect()
}

//! Tells a finger that draws from the first finger of a pinch, which must not change the board.

use egui::{Event, InputState, PointerButton, Pos2};

/// A finger that has moved this far alone, in points, is drawing.
const DRAWING_DISTANCE: f32 = 12.0;

/// What the fingers on the screen have turned out to be doing.
#[derive(Default)]
pub enum Fingers {
    /// There is no finger, or there is one that draws as a mouse does.
    #[default]
    Pointing,
    /// One finger has landed there, and its press is held back.
    Undecided(Pos2),
    /// A second finger has come. The tool hears nothing more until all have left.
    Pinching,
}

pub fn is_touching(input: &InputState) -> bool {
    input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }))
}

impl Fingers {
    /// Returns those of this frame's events that are for the tool.
    pub fn events_for_tool(&mut self, input: &InputState) -> Vec<Event> {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: input.modifiers,
        };
        if !is_touching(input) {
            *self = Self::Pointing;
            return input.events.clone();
        }
        if let Some(pinch) = input.multi_touch() {
            // A stroke that has begun ends here.
            *self = Self::Pinching;
            return vec![button(pinch.center_pos, false)];
        }
        let mut events = Vec::new();
        for event in &input.events {
            match (&*self, event) {
                (Self::Pinching, _) => continue,
                (Self::Pointing, &Event::PointerButton { pos, pressed: true, .. }) => {
                    *self = Self::Undecided(pos);
                    continue;
                }
                (&Self::Undecided(start), Event::PointerMoved(to))
                    if start.distance(*to) < DRAWING_DISTANCE =>
                {
                    continue;
                }
                (&Self::Undecided(start), Event::PointerMoved(_) | Event::PointerButton { .. }) => {
                    events.push(button(start, true));
                    *self = Self::Pointing;
                }
                _ => {}
            }
            events.push(event.clone());
        }
        if matches!(self, Self::Pinching) && !input.any_touches() {
            *self = Self::Pointing;
        }
        events
    }
}

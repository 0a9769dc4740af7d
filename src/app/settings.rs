//! The user's preferences.

use super::commands::Command;

#[derive(Clone, Debug, PartialEq)]
pub struct ViewOptions {
    pub explain: bool,
    pub mark_changed: bool,
    pub mark_coming: bool,
    pub plot: bool,
    pub follow: bool,
    pub pause_at_outcome: bool,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self {
            explain: true,
            mark_changed: false,
            mark_coming: false,
            plot: true,
            follow: false,
            pause_at_outcome: false,
        }
    }
}

impl ViewOptions {
    /// The option that a command turns on and off.
    pub fn switch(&mut self, command: Command) -> Option<&mut bool> {
        match command {
            Command::Explain => Some(&mut self.explain),
            Command::MarkChanged => Some(&mut self.mark_changed),
            Command::MarkComing => Some(&mut self.mark_coming),
            Command::Follow => Some(&mut self.follow),
            Command::ShowPlot => Some(&mut self.plot),
            Command::PauseAtOutcome => Some(&mut self.pause_at_outcome),
            _ => None,
        }
    }
}

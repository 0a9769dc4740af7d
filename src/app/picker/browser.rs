//! The browser's file dialog, which only opens files.

use std::path::PathBuf;

use super::Reply;
use crate::support::task::{Task, Waker};
use crate::system::disk;
use crate::words::Language;
use crate::workspace::PathRequest;

/// Lets the user choose a file to read. A download takes its proposed name, unless the name must
/// choose between formats, and then it is asked for in the window.
pub fn ask(request: &PathRequest, _: PathBuf, _: Language, wake: &Waker) -> Task<Reply> {
    let name = request.name.clone();
    let has_choice = request.extensions().len() > 1;
    Task::spawn(wake.clone(), move |_| {
        Ok(match name {
            Some(_) if has_choice => Reply::NoDialog,
            Some(name) => Reply::Chosen(name.into()),
            None => disk::choose().map_or(Reply::Cancelled, Reply::Chosen),
        })
    })
}

//! The files of a page, which `web/files.js` holds.
//!
//! Files under [`OWN_FOLDER`] are kept in the browser's storage. Any other file that can be read
//! was chosen, dropped or pasted by the user, and lasts until the page closes. Any other file that
//! is written becomes a download.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::support::threads;
use crate::words::{Message, msg};

/// A page sees none of the user's folders. It cannot read a download, nor an opened file after a
/// reload.
pub const HAS_FOLDERS: bool = false;
/// Holds the settings, the user's rules and the recovery files.
pub const OWN_FOLDER: &str = "browser";

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn file_length(path: &str) -> Option<f64>;
    fn read_file(path: &str) -> Option<Vec<u8>>;
    fn paths_in(folder: &str) -> Vec<String>;
    fn keep_file(path: &str, bytes: &[u8]) -> Promise;
    fn delete_file(path: &str);
    fn download_file(name: &str, bytes: &[u8]);
    fn choose_file() -> Promise;
}

pub type File = Cursor<Vec<u8>>;

fn refusal(cause: Message) -> io::Error {
    io::Error::other(Error::Invalid(cause))
}

pub fn open(path: &Path) -> io::Result<File> {
    let text = path.to_string_lossy();
    match read_file(&text) {
        Some(bytes) => Ok(Cursor::new(bytes)),
        // The page knows of the file, but the browser would not hand over its bytes.
        None if file_length(&text).is_some() => Err(refusal(msg!("browser-unreadable"))),
        None => Err(refusal(msg!("error-not-found"))),
    }
}

pub fn length_of(path: &Path) -> Option<u64> {
    file_length(&path.to_string_lossy()).map(|length| length as u64)
}

/// Returns what messages call the file at `path`. The folders of the user's files are made up.
pub fn name_for_user(path: &Path) -> String {
    let name = path.file_name().filter(|_| !path.starts_with(OWN_FOLDER));
    name.unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// Lists the files in `folder`, the newest last.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    paths_in(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
}

/// Keeps a file and waits until it is stored, or else hands it over as a download.
pub fn write(path: &Path, bytes: &[u8]) -> crate::error::Result<()> {
    if !path.starts_with(OWN_FOLDER) {
        download_file(&name_for_user(path), bytes);
        return Ok(());
    }
    match threads::wait_for(&keep_file(&path.to_string_lossy(), bytes)) {
        Ok(_) => Ok(()),
        Err(reason) if reason == "full" => Err(Error::Limit(msg!("browser-storage-full"))),
        Err(_) => Err(Error::Invalid(msg!("browser-storage-blocked"))),
    }
}

pub fn delete(path: &Path) {
    delete_file(&path.to_string_lossy());
}

/// Shows the browser's file dialog, and waits for the user's choice.
pub fn choose() -> Option<PathBuf> {
    threads::wait_for(&choose_file()).ok()?.as_string().map(PathBuf::from)
}

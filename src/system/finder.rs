//! Two requests of macOS that winit does not pass on: to open a double-clicked file, and to quit at
//! Cmd+Q.

#![expect(unsafe_code, reason = "calls into the system's Objective-C classes")]

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::NSObject;
use objc2::{AnyThread, MainThreadMarker, define_class, msg_send, sel};
use objc2_app_kit::{NSApplication, NSApplicationWillFinishLaunchingNotification};
use objc2_foundation::{
    NSAppleEventDescriptor as Descriptor, NSAppleEventManager, NSNotification, NSNotificationCenter,
};

use crate::support::task::Waker;

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

// Apple events come on the window's own thread.
thread_local! {
    static HANDED: RefCell<Vec<PathBuf>> = RefCell::default();
    static WANTS_TO_QUIT: Cell<bool> = Cell::default();
    static WAKE: RefCell<Option<Waker>> = RefCell::default();
}

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and each method has the signature that its
    // caller documents.
    #[unsafe(super(NSObject))]
    struct Listener;

    impl Listener {
        /// Installs the handler for opening files. Any sooner, AppKit's own handler would replace
        /// it. Any later, the first file would be missed.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _notification: &NSNotification) {
            let events = NSAppleEventManager::sharedAppleEventManager();
            let method = sel!(openDocuments:withReply:);
            // SAFETY: the method is defined below, and the listener is never freed.
            unsafe {
                events.setEventHandler_andSelector_forEventClass_andEventID(
                    self, method, CORE_EVENTS, OPEN_DOCUMENTS,
                )
            }
        }

        #[unsafe(method(openDocuments:withReply:))]
        fn open_documents(&self, event: &Descriptor, _reply: Option<&Descriptor>) {
            HANDED.with_borrow_mut(|handed| handed.extend(files_of(event)));
            wake_the_window();
        }

        #[unsafe(method(askToQuit:))]
        fn ask_to_quit(&self, _sender: Option<&NSObject>) {
            WANTS_TO_QUIT.set(true);
            wake_the_window();
        }
    }
);

fn wake_the_window() {
    if let Some(wake) = WAKE.with_borrow(Option::clone) {
        wake();
    }
}

/// Returns the paths that an Apple event asks to open. Items that are not file URLs are skipped.
fn files_of(event: &Descriptor) -> Vec<PathBuf> {
    let Some(files) = event.paramDescriptorForKeyword(DIRECT_OBJECT) else { return Vec::new() };
    // One file may come alone, and not in a list.
    let items = match files.numberOfItems() {
        0 => vec![files],
        count => (1..=count).filter_map(|index| files.descriptorAtIndex(index)).collect(),
    };
    items.iter().filter_map(|file| file.fileURLValue()?.to_file_path()).collect()
}

/// Starts to collect the files that macOS asks the program to open. Call it on the main thread,
/// before the window is made.
pub fn listen_for_files() {
    // SAFETY: `init` is `NSObject`'s own, the method is defined above, and the listener is never
    // freed.
    unsafe {
        let listener: Retained<Listener> = msg_send![Listener::alloc(), init];
        let method = sel!(willFinishLaunching:);
        let name = NSApplicationWillFinishLaunchingNotification;
        let centre = NSNotificationCenter::defaultCenter();
        centre.addObserver_selector_name_object(&listener, method, Some(name), None);
        std::mem::forget(listener);
    }
}

/// The files that macOS has asked to open since the last call. `wake` is called when more come.
pub fn take_handed_files(wake: &Waker) -> Vec<PathBuf> {
    WAKE.set(Some(wake.clone()));
    HANDED.take()
}

/// Turns the menu's Quit, which would end the program without a question, into a request. Call it
/// once the window, and so the menu, exists.
pub fn listen_for_quit() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let Some(bar) = NSApplication::sharedApplication(main_thread).mainMenu() else { return };
    let menus = bar.itemArray().into_iter().filter_map(|title| title.submenu());
    let items = menus.flat_map(|menu| menu.itemArray());
    for quit in items.filter(|item| item.action() == Some(sel!(terminate:))) {
        // SAFETY: `init` is `NSObject`'s own, the method is defined above, and the listener is
        // never freed.
        unsafe {
            let listener: Retained<Listener> = msg_send![Listener::alloc(), init];
            quit.setTarget(Some(&listener));
            quit.setAction(Some(sel!(askToQuit:)));
            std::mem::forget(listener);
        }
    }
}

/// Whether the user has chosen Quit since the last call.
pub fn take_quit_request() -> bool {
    WANTS_TO_QUIT.take()
}

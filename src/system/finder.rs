//! What macOS asks of the program, and winit does not pass on: to open a double-clicked file, and
//! to quit at Cmd+Q.

#![expect(unsafe_code, reason = "calls into the system's Objective-C classes")]

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::NSObject;
use objc2::{AnyThread, MainThreadMarker, define_class, msg_send, sel};
use objc2_app_kit::{NSApplication, NSApplicationWillFinishLaunchingNotification};
use objc2_foundation::{
    NSAppleEventDescriptor, NSAppleEventManager, NSNotification, NSNotificationCenter,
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
        /// Any sooner, AppKit's own handler would replace this one. Any later, the first file would
        /// be missed.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _notification: &NSNotification) {
            let (events, method) = (NSAppleEventManager::sharedAppleEventManager(), sel!(openDocuments:withReply:));
            // SAFETY: the method is defined below, and the listener is never freed.
            unsafe { events.setEventHandler_andSelector_forEventClass_andEventID(self, method, CORE_EVENTS, OPEN_DOCUMENTS) }
        }

        #[unsafe(method(openDocuments:withReply:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _reply: Option<&NSAppleEventDescriptor>) {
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
    WAKE.with_borrow(|wake| wake.iter().for_each(|wake| wake()));
}

fn files_of(event: &NSAppleEventDescriptor) -> Vec<PathBuf> {
    let Some(files) = event.paramDescriptorForKeyword(DIRECT_OBJECT) else { return Vec::new() };
    let listed = (1..=files.numberOfItems()).filter_map(|index| files.descriptorAtIndex(index));
    // One file may come alone, and not in a list.
    let alone = (files.numberOfItems() == 0).then(|| files.clone());
    listed.chain(alone).filter_map(|file| file.fileURLValue()?.to_file_path()).collect()
}

/// To be called on the main thread, before the window is made.
pub fn listen_for_files() {
    // SAFETY: `init` is `NSObject`'s own, the method is defined above, and the listener is never
    // freed.
    unsafe {
        let listener: Retained<Listener> = msg_send![Listener::alloc(), init];
        let (method, name) =
            (sel!(willFinishLaunching:), NSApplicationWillFinishLaunchingNotification);
        NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
            &listener,
            method,
            Some(name),
            None,
        );
        std::mem::forget(listener);
    }
}

/// `wake` is called when more come.
pub fn take_handed_files(wake: &Waker) -> Vec<PathBuf> {
    WAKE.set(Some(wake.clone()));
    HANDED.take()
}

/// The menu's Quit would end the program without a question. To be called once the window, and so
/// the menu, exists.
pub fn listen_for_quit() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let Some(bar) = NSApplication::sharedApplication(main_thread).mainMenu() else { return };
    let items = bar
        .itemArray()
        .into_iter()
        .filter_map(|title| title.submenu())
        .flat_map(|menu| menu.itemArray());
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

pub fn take_wish_to_quit() -> bool {
    WANTS_TO_QUIT.take()
}

//! Files from Finder's "Open With" and the Dock, which come as Apple events and not as arguments.
//! winit passes none on, and stops if its application delegate is replaced.

#![allow(unsafe_code, reason = "defines an Objective-C class")]

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use objc2::rc::Retained;
use objc2::runtime::NSObject;
use objc2::{AnyThread, DefinedClass, define_class, msg_send, sel};
use objc2_app_kit::NSApplicationWillFinishLaunchingNotification;
use objc2_core_services::{kAEOpenDocuments, kCoreEventClass, keyDirectObject, typeAEList};
use objc2_foundation::{
    NSAppleEventDescriptor, NSAppleEventManager, NSNotification, NSNotificationCenter,
};

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[ivars = Sender<PathBuf>]
    struct Listener;

    impl Listener {
        // Any earlier, AppKit's own handler would replace this one. Any later, the file that
        // started the app would be missed.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _: &NSNotification) {
            // SAFETY: the method is defined below, with the arguments of an event handler.
            unsafe {
                NSAppleEventManager::sharedAppleEventManager()
                    .setEventHandler_andSelector_forEventClass_andEventID(
                        self,
                        sel!(openDocuments:withReply:),
                        kCoreEventClass,
                        kAEOpenDocuments,
                    );
            }
        }

        #[unsafe(method(openDocuments:withReply:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _: Option<&NSAppleEventDescriptor>) {
            for file in files(event).unwrap_or_default() {
                // Once the app has closed there is nobody to tell.
                let _ = self.ivars().send(file);
            }
        }
    }
);

fn files(event: &NSAppleEventDescriptor) -> Option<Vec<PathBuf>> {
    let named = event.paramDescriptorForKeyword(keyDirectObject)?;
    let list = named.coerceToDescriptorType(typeAEList)?;
    let file = |index| {
        list.descriptorAtIndex(index)?
            .fileURLValue()?
            .to_file_path()
    };
    // Apple's lists count from one.
    Some((1..=list.numberOfItems()).filter_map(file).collect())
}

/// Call it before the event loop starts.
pub fn listen() -> Receiver<PathBuf> {
    let (sender, files) = mpsc::channel();
    let listener = Listener::alloc().set_ivars(sender);
    // SAFETY: `init` is NSObject's, and the selector is defined above, taking a notification.
    unsafe {
        let listener: Retained<Listener> = msg_send![super(listener), init];
        NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
            &listener,
            sel!(willFinishLaunching:),
            Some(NSApplicationWillFinishLaunchingNotification),
            None,
        );
        // Neither the centre nor the manager keeps it alive.
        std::mem::forget(listener);
    }
    files
}

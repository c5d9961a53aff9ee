//! Two things that winit does not pass on from macOS.
//!
//! Files from Finder's "Open With" and the Dock come as Apple events and not as arguments, and
//! winit stops if its application delegate is replaced. Quit, from the menu, the Dock or a logout,
//! does not close the window but ends the process, and that delegate only hears that it will end.

#![allow(unsafe_code, reason = "defines and extends Objective-C classes")]

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};

use objc2::rc::Retained;
use objc2::runtime::{AnyClass, AnyObject, Imp, NSObject, Sel};
use objc2::{AnyThread, DefinedClass, define_class, ffi, msg_send, sel};
use objc2_app_kit::{NSApplicationTerminateReply, NSApplicationWillFinishLaunchingNotification};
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
pub fn listen_for_files() -> Receiver<PathBuf> {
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

static MAY_QUIT: OnceLock<Box<dyn Fn() -> bool + Send + Sync>> = OnceLock::new();

type ShouldTerminate =
    extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject) -> NSApplicationTerminateReply;

extern "C-unwind" fn should_terminate(
    _delegate: *mut AnyObject,
    _: Sel,
    _application: *mut AnyObject,
) -> NSApplicationTerminateReply {
    if MAY_QUIT.get().is_none_or(|may_quit| may_quit()) {
        NSApplicationTerminateReply::TerminateNow
    } else {
        NSApplicationTerminateReply::TerminateCancel
    }
}

/// Call it once the event loop exists, which registers the delegate's class.
pub fn ask_before_quitting(may_quit: impl Fn() -> bool + Send + Sync + 'static) {
    MAY_QUIT.get_or_init(|| Box::new(may_quit));
    let Some(delegate) = AnyClass::get(c"WinitApplicationDelegate") else {
        return;
    };
    // SAFETY: the function has the signature of this method of NSApplicationDelegate, which the
    // last argument spells. If winit comes to define the method, this adds nothing.
    let _ = unsafe {
        ffi::class_addMethod(
            std::ptr::from_ref(delegate).cast_mut(),
            sel!(applicationShouldTerminate:),
            std::mem::transmute::<ShouldTerminate, Imp>(should_terminate),
            c"Q@:@".as_ptr(),
        )
    };
}

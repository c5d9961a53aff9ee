//! Lets the app refuse Quit on macOS, from the menu, the Dock or a logout. These do not close the
//! window but end the process, and winit's application delegate only hears that it will end.

#![allow(unsafe_code, reason = "adds a method to an Objective-C class")]

use std::sync::OnceLock;

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{ffi, sel};
use objc2_app_kit::NSApplicationTerminateReply;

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
pub fn ask_first(may_quit: impl Fn() -> bool + Send + Sync + 'static) {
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

//! ALSA's default device. The audio crates all link to its library, which would need its headers to
//! build and would stop the app from starting where it is missing, so it is loaded here instead.

#![allow(unsafe_code, reason = "calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;

use libloading::Library;

use super::synthesis::RATE;

// The numbers and signatures are those of <alsa/pcm.h> and <alsa/error.h>.
const PLAYBACK: c_int = 0;
const BLOCKING: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
/// Some cards refuse a single channel.
const CHANNELS: usize = 2;
const RESAMPLE: c_int = 1;
const SILENTLY: c_int = 1;
const LATENCY_IN_MICROSECONDS: c_uint = 60_000;

type Handle = *mut c_void;
type Open = unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Handle, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Handle) -> c_int;
type Complain = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, Handle);
type SetComplain = unsafe extern "C" fn(Complain) -> Option<Complain>;

pub struct Pcm {
    handle: Handle,
    write: Write,
    recover: Recover,
    close: Close,
}

/// Never unloaded, since its plug-ins start threads.
fn library() -> Option<&'static Library> {
    static LIBRARY: std::sync::OnceLock<Option<Library>> = std::sync::OnceLock::new();
    // SAFETY: the library asks nothing of whoever loads it.
    let load = || unsafe { Library::new("libasound.so.2") }.ok();
    LIBRARY.get_or_init(load).as_ref()
}

/// Without it, having no sound card prints errors on stderr.
extern "C" fn ignore(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: Handle,
) {
}

impl Pcm {
    /// `None` with no library, or no device that works.
    pub fn open() -> Option<Self> {
        let library = library()?;
        // SAFETY: each function has the type it is given here, and the handle is used only once open.
        unsafe {
            if let Ok(set) = library.get::<SetComplain>(b"snd_lib_error_set_local") {
                set(ignore);
            }
            let open = library.get::<Open>(b"snd_pcm_open").ok()?;
            let set_params = library.get::<SetParams>(b"snd_pcm_set_params").ok()?;
            let write = *library.get(b"snd_pcm_writei").ok()?;
            let recover = *library.get(b"snd_pcm_recover").ok()?;
            let close = *library.get(b"snd_pcm_close").ok()?;
            let mut handle = ptr::null_mut();
            if open(&mut handle, c"default".as_ptr(), PLAYBACK, BLOCKING) < 0 {
                return None;
            }
            let pcm = Self {
                handle,
                write,
                recover,
                close,
            };
            let set = set_params(
                handle,
                SIGNED_16_LITTLE_ENDIAN,
                INTERLEAVED,
                CHANNELS as c_uint,
                RATE,
                RESAMPLE,
                LATENCY_IN_MICROSECONDS,
            );
            (set >= 0).then_some(pcm)
        }
    }

    /// Waits until the device has room for the samples. `false` if it has gone.
    pub fn write(&mut self, samples: &[f32]) -> bool {
        // The cast holds a loud sum at the limit.
        let frame = |sample: &f32| [((sample * f32::from(i16::MAX)) as i16).to_le(); CHANNELS];
        let frames: Vec<_> = samples.iter().map(frame).collect();
        let (first, count) = (frames.as_ptr().cast(), frames.len() as c_ulong);
        // SAFETY: the handle is open, and `count` frames of the agreed format lie at `first`.
        unsafe {
            let written = (self.write)(self.handle, first, count);
            // A device that has run dry refuses samples until it is started again.
            written >= 0
                || (self.recover)(self.handle, written as c_int, SILENTLY) >= 0
                    && (self.write)(self.handle, first, count) >= 0
        }
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.handle) };
    }
}

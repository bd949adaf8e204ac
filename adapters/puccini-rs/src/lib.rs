//! The in-process adapter for Rust Puccini: the plugin ABI of `tosca_conform_plugin.h` around [`processor`].

mod processor;

use std::ffi::{CStr, CString, c_char, c_int, c_void};

#[repr(C)]
pub struct Plugin {
    abi: u32,
    size: u32,
    open: Option<unsafe extern "C" fn(*const c_char) -> *mut c_void>,
    invoke: unsafe extern "C" fn(*mut c_void, *const c_char, *mut *mut c_char) -> c_int,
    free_reply: unsafe extern "C" fn(*mut c_void, *mut c_char),
    close: Option<unsafe extern "C" fn(*mut c_void)>,
}

unsafe extern "C" fn invoke(_: *mut c_void, request: *const c_char, reply: *mut *mut c_char) -> c_int {
    // SAFETY: the host passes a NUL-terminated request.
    let Ok(request) = serde_json::from_slice(unsafe { CStr::from_ptr(request) }.to_bytes()) else { return 1 };
    let Ok(text) = CString::new(processor::answer(&request).to_string()) else { return 1 };
    // SAFETY: the host passes a place for the reply.
    unsafe { reply.write(text.into_raw()) };
    0
}

unsafe extern "C" fn free_reply(_: *mut c_void, reply: *mut c_char) {
    // SAFETY: the host hands back, once, what `invoke` gave it.
    drop(unsafe { CString::from_raw(reply) });
}

#[unsafe(no_mangle)]
pub extern "C" fn tosca_plugin_entry() -> &'static Plugin {
    &Plugin { abi: 1, size: size_of::<Plugin>() as u32, open: None, invoke, free_reply, close: None }
}

//! Gives a new file the access list of the file that it replaces, so that saving changes nobody's
//! access.

use std::fs::File;
use std::io;
use std::path::Path;

/// Copies the access list, which is an extended attribute. Other attributes, such as a file
/// manager's tags, are copied where that is allowed.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn copy(old: &Path, new: &File) -> io::Result<()> {
    use xattr::FileExt;
    const ACCESS_LISTS: [&str; 2] = ["system.posix_acl_access", "system.nfs4_acl"];

    // The folder may have handed down a list that the old file did not have.
    if let Err(error) = new.remove_xattr(ACCESS_LISTS[0]) {
        log::debug!("no inherited access list was removed: {error}");
    }
    let names = xattr::list(old).inspect_err(|error| log::debug!("no attributes: {error}"));
    for name in names.into_iter().flatten() {
        let copied = xattr::get(old, &name)
            .and_then(|value| new.set_xattr(&name, &value.unwrap_or_default()));
        if ACCESS_LISTS.iter().any(|list| name == *list) {
            copied?;
        } else if let Err(error) = copied {
            log::debug!("the attribute {name:?} was not copied: {error}");
        }
    }
    Ok(())
}

/// Copies the access list and the extended attributes.
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "a system call that the standard library lacks")]
pub fn copy(old: &Path, new: &File) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    let old = File::open(old)?;
    let parts = libc::COPYFILE_ACL | libc::COPYFILE_XATTR;
    // SAFETY: both descriptors are open for the length of the call, and it needs no state.
    match unsafe { libc::fcopyfile(old.as_raw_fd(), new.as_raw_fd(), std::ptr::null_mut(), parts) }
    {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Copies the access list, unless the new file already has the same.
#[cfg(windows)]
#[expect(unsafe_code, reason = "system calls that the standard library lacks")]
pub fn copy(old: &Path, new: &File) -> io::Result<()> {
    use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};

    use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
    use windows_sys::Win32::Security::{DACL_SECURITY_INFORMATION, SetKernelObjectSecurity};
    use windows_sys::Win32::Storage::FileSystem::{
        FILE_SHARE_DELETE, FILE_SHARE_READ, FILE_SHARE_WRITE, ReOpenFile, WRITE_DAC,
    };

    let Some(mut list) = read_list(&File::open(old)?) else { return Ok(()) };
    if read_list(new).as_ref() == Some(&list) {
        return Ok(());
    }
    let sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    // SAFETY: the new handle is checked before it is owned, and `list` is as the system wrote it.
    unsafe {
        let handle = ReOpenFile(new.as_raw_handle(), WRITE_DAC, sharing, 0);
        if handle == INVALID_HANDLE_VALUE {
            return Err(io::Error::last_os_error());
        }
        let handle = OwnedHandle::from_raw_handle(handle);
        match SetKernelObjectSecurity(
            handle.as_raw_handle(),
            DACL_SECURITY_INFORMATION,
            list.as_mut_ptr().cast(),
        ) {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }
}

/// Reads a file's access list. Some file systems have none.
#[cfg(windows)]
#[expect(unsafe_code, reason = "a system call that the standard library lacks")]
fn read_list(file: &File) -> Option<Vec<u32>> {
    use windows_sys::Win32::Security::{DACL_SECURITY_INFORMATION, GetKernelObjectSecurity};

    // A list takes at most 64 KiB.
    let mut list = vec![0u32; 1 << 15];
    let room = size_of_val(list.as_slice()) as u32;
    let buffer = list.as_mut_ptr().cast();
    let handle = std::os::windows::io::AsRawHandle::as_raw_handle(file);
    let mut needed = 0;
    // SAFETY: the handle is open, and `buffer` has `room` bytes.
    let is_read = unsafe {
        GetKernelObjectSecurity(handle, DACL_SECURITY_INFORMATION, buffer, room, &mut needed)
    };
    (is_read != 0).then_some(list)
}

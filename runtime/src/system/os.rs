//! Requests that make large amounts of input and output cheaper on Linux. Each may be refused.

use std::fs::File;
use std::ops::Range;

/// Lets a pipe hold this many bytes, so that its two ends take turns less often.
#[cfg(target_os = "linux")]
pub fn enlarge_pipe(file: &File, bytes: usize) {
    use std::os::fd::AsRawFd;
    let descriptor = file.as_raw_fd();
    // SAFETY: the descriptor is open, and the calls touch no memory. They fail if it is no pipe.
    unsafe {
        if (0..bytes as libc::c_int).contains(&libc::fcntl(descriptor, libc::F_GETPIPE_SZ)) {
            libc::fcntl(descriptor, libc::F_SETPIPE_SZ, bytes as libc::c_int);
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn enlarge_pipe(_: &File, _: usize) {}

/// Has the system provide the memory at these addresses now, in huge pages where it can.
#[cfg(target_os = "linux")]
pub fn populate(addresses: Range<usize>) {
    const HUGE_PAGE: usize = 2 << 20;
    // Whole huge pages from the one that it begins in, so that neighbouring ranges leave no gap.
    let first = addresses.start / HUGE_PAGE * HUGE_PAGE;
    let length = addresses.end / HUGE_PAGE * HUGE_PAGE - first;
    for advice in [libc::MADV_HUGEPAGE, libc::MADV_POPULATE_WRITE] {
        // SAFETY: neither advice changes what any memory holds, or who may reach it.
        unsafe { libc::madvise(std::ptr::without_provenance_mut(first), length, advice) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn populate(_: Range<usize>) {}

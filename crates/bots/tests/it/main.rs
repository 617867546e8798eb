//! Real Python, Java and Node programs, taken in and played at Truco.

mod archives;
mod faults;
mod folders;
mod java;
#[cfg(target_os = "linux")]
mod sandbox;
mod support;

//! The start and the end of the program.

use std::convert::Infallible;
use std::fmt::Debug;
use std::intrinsics::{Site, site};

extern "go" {
    #[go = "rt/std.ExitAt"] fn exit_at(status: i32, at: Site) -> !;
    #[go = "rt/startup.Main"] fn enter<M>(run: fn(M) -> u8, main: M);
    #[go = "os.Getpid"] #[quiet] fn process_id() -> isize;
}

/// Ends the program at once with `status`. No destructors run. In a generated package it panics instead.
pub fn exit(status: i32) -> ! { exit_at(status, site()) }

/// The number that the system knows this process by.
pub fn id() -> u32 { process_id() as u32 }

/// An exit status for `main` to return.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct ExitCode(u8);

impl ExitCode {
    /// Status 0.
    pub const SUCCESS: ExitCode = ExitCode(0);
    /// Status 1.
    pub const FAILURE: ExitCode = ExitCode(1);
}

impl From<u8> for ExitCode {
    fn from(status: u8) -> ExitCode { ExitCode(status) }
}

/// What `main` may return.
#[lang = "termination"]
pub trait Termination {
    /// Reports a failure, if it is one, and gives the exit status.
    fn report(self) -> ExitCode;
}

impl Termination for () {
    fn report(self) -> ExitCode { ExitCode(0) }
}

impl Termination for ExitCode {
    fn report(self) -> ExitCode { self }
}

#[each(T: !, Infallible)]
impl Termination for T {
    fn report(self) -> ExitCode { match self {} }
}

impl<T: Termination, E: Debug> Termination for Result<T, E> {
    fn report(self) -> ExitCode {
        match self {
            Ok(value) => value.report(),
            Err(error) => {
                eprintln!("Error: {:?}", error);
                ExitCode(1)
            }
        }
    }
}

/// Runs `main` and ends the process with its status, or with 101 if it panics.
#[lang = "main_plain"]
pub(crate) fn run_main<T: Termination, M: FnOnce() -> T>(main: M) { enter(exit_status::<T, M>, main) }

fn exit_status<T: Termination, M: FnOnce() -> T>(main: M) -> u8 { main().report().0 }

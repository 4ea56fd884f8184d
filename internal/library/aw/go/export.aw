//! The tasks of the functions that a generated package exports.

use go::Error;
use std::fmt::{Debug, Display};
use std::intrinsics::type_id;
use std::task::raw::{Head, RawTask, new_task, take_output};

#[lang = "export_task"]
fn task<T, F: Future<Output = T>>(future: F) -> *mut RawTask { new_task(future) as *mut RawTask }

/// The error becomes Go's inside the task, since showing it and dropping it run the program's code.
#[lang = "export_fallible_task"]
fn fallible_task<T, E, F: Future<Output = Result<T, E>>, C: FnOnce(E) -> Error>(future: F, convert: C) -> *mut RawTask {
    task(converting(future, convert))
}

async fn converting<T, E, F: Future<Output = Result<T, E>>, C: FnOnce(E) -> Error>(future: F, convert: C) -> Result<T, Error> {
    future.await.map_err(convert)
}

#[lang = "export_output"]
fn output<T>(task: *mut RawTask) -> T { take_output(task as *mut Head<T>) }

trait Displayed {
    #[lang = "export_displayed"]
    fn into_displayed_error(self) -> Error;
}

impl<E: Display> Displayed for E {
    fn into_displayed_error(self) -> Error { original(&self).unwrap_or_else(|| Error::new(self.to_string().as_str())) }
}

trait Debugged {
    #[lang = "export_debugged"]
    fn into_debugged_error(self) -> Error;
}

impl<E: Debug> Debugged for E {
    fn into_debugged_error(self) -> Error { Error::new(format!("{:?}", self).as_str()) }
}

/// Finds an error that came from Go, so that `errors.Is` still knows it.
fn original<E>(error: &E) -> Option<Error> {
    if let Some(boxed) = viewed::<E, Box<dyn std::error::Error>>(error) { return boxed.downcast_ref::<Error>().copied(); }
    if let Some(boxed) = viewed::<E, Box<dyn std::error::Error + Send + Sync>>(error) { return boxed.downcast_ref::<Error>().copied(); }
    viewed::<E, Error>(error).copied()
}

fn viewed<E, T>(value: &E) -> Option<&T> {
    if type_id::<E>() == type_id::<T>() { Some(&*(value as *mut E as *mut T)) } else { None }
}

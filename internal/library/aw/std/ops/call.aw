//! The traits of things that can be called.

/// Things that can be called once.
#[lang = "fn_once"]
pub trait FnOnce<Args> {
    /// The type of the result.
    type Output;
    #[doc(hidden)]
    #[lang = "call_once"]
    fn call_once(self, args: Args) -> Self::Output;
}

/// Things that can be called again and again, and may change themselves.
#[lang = "fn_mut"]
pub trait FnMut<Args>: FnOnce<Args> {
    #[doc(hidden)]
    #[lang = "call_mut"]
    fn call_mut(&mut self, args: Args) -> Self::Output;
}

/// Things that can be called through a shared reference.
#[lang = "fn"]
pub trait Fn<Args>: FnMut<Args> {
    #[doc(hidden)]
    #[lang = "call"]
    fn call(&self, args: Args) -> Self::Output;
}

impl<A, F: Fn<A> + ?Sized> FnOnce<A> for &F {
    type Output = F::Output;
    fn call_once(self, args: A) -> F::Output { F::call(self, args) }
}

impl<A, F: Fn<A> + ?Sized> FnMut<A> for &F {
    fn call_mut(&mut self, args: A) -> F::Output { F::call(*self, args) }
}

impl<A, F: Fn<A> + ?Sized> Fn<A> for &F {
    fn call(&self, args: A) -> F::Output { F::call(*self, args) }
}

impl<A, F: FnMut<A> + ?Sized> FnOnce<A> for &mut F {
    type Output = F::Output;
    fn call_once(self, args: A) -> F::Output { F::call_mut(self, args) }
}

impl<A, F: FnMut<A> + ?Sized> FnMut<A> for &mut F {
    fn call_mut(&mut self, args: A) -> F::Output { F::call_mut(&mut **self, args) }
}

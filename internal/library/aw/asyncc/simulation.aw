// What the compiler and the library call in a simulated program, and in no other.

extern "go" {
    #[lang = "simulate"] #[go = "rt/debug/sim.Main"] fn simulate(run: fn());
    #[lang = "test_selected"] #[go = "rt/debug/sim.Selected"] fn is_selected(test: usize) -> bool;
    #[lang = "loop_turn"] #[go = "rt/debug/sim.Turn"] fn turn(at: &str);
    #[lang = "select_goes_on"] #[go = "rt/debug/sim.GoesOn"] fn goes_on(cx: &mut Context) -> bool;

    /// Keeps the task's next operation from being made to yield.
    #[go = "rt/debug/sim.Spare"] pub(crate) fn spare();
    /// Whether a timeout may win over a future that has just returned `Pending`.
    #[go = "rt/debug/sim.MayExpire"] pub(crate) fn may_expire() -> bool;
    /// A position up to and including `last`, which it is without a seed.
    #[go = "rt/debug/sim.Position"] pub(crate) fn position(last: usize) -> usize;
    /// How many of `count` bytes a read or a write should move.
    #[go = "rt/debug/sim.Portion"] pub(crate) fn portion(count: usize) -> usize;
}

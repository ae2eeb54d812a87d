//! Marks the code that a browser loads only when a match needs it.

/// Does work that soldiers playing alone never need: that of armies, vehicles, peers, snapshots,
/// custom arenas and the editor.
///
/// The site's build moves all that is reached only from here into a later module, which the worker
/// loads first when it will be wanted. See "Loading the engine" in `docs/architecture.md`.
#[inline(never)]
pub fn deferred<R>(work: impl FnOnce() -> R) -> R {
    // Without this, the compiler could merge it with a like function that is not deferred.
    std::hint::black_box(work)()
}

/// The same, for generic code of which only some instances are to be deferred.
#[inline(always)]
pub(crate) fn deferred_if<R>(is_deferred: bool, work: impl FnOnce() -> R) -> R {
    if is_deferred { deferred(work) } else { work() }
}

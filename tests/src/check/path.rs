//! The ways through the library, all of which must give the same bits.

use winsor_core::internals::{Backend, Fallback, with_backend, with_fallback};

/// A backend, and the fallback that it is forced into, if any.
#[derive(Clone, Copy, Debug)]
pub struct CodePath {
    /// The backend.
    pub backend: Backend,
    /// The forced fallback.
    pub fallback: Option<Fallback>,
}

impl CodePath {
    /// Every backend that this CPU runs, left to itself.
    pub fn backends() -> Vec<Self> {
        let unforced = |backend| Self {
            backend,
            fallback: None,
        };
        Backend::available().map(unforced).collect()
    }

    /// Every backend that this CPU runs, in each fallback.
    pub fn fallbacks() -> Vec<Self> {
        let fallbacks = [
            Fallback::MissedAim,
            Fallback::Bisection,
            Fallback::LittleRoom,
            Fallback::CloseCall,
        ]
        .map(Some);
        Backend::available()
            .flat_map(|backend| fallbacks.map(|fallback| Self { backend, fallback }))
            .collect()
    }

    /// Every backend that this CPU runs, left to itself and in each fallback.
    pub fn all() -> Vec<Self> {
        [Self::backends(), Self::fallbacks()].concat()
    }

    /// Runs `job` with this thread held to the path.
    pub fn run(self, job: &mut dyn FnMut()) {
        with_backend(self.backend, || match self.fallback {
            Some(fallback) => with_fallback(fallback, job),
            None => job(),
        });
    }
}

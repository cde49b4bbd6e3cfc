//! The one way in which work is shared among threads.
//!
//! Each thread takes the next item and carries it through every step. So memory holds one item a
//! thread, and that item stays in its core's cache.

use std::{
    hint,
    num::NonZero,
    sync::{
        Condvar, Mutex,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    thread,
};

/// More threads than this only wait for their turns.
const MAX_THREADS: usize = 8;
/// Most turns come sooner than a sleeping thread could be woken.
const SPINS: u32 = 4000;

pub fn all_threads() -> usize {
    thread::available_parallelism()
        .map_or(1, NonZero::get)
        .min(MAX_THREADS)
}

/// What follows an item.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    More,
    /// More, but the source may wait long for it. A failure must not be kept waiting too, so it is
    /// not asked until this item is through.
    Wait,
    End,
}

type Serial<'a, T, E> = Box<dyn FnMut(&mut T) -> Result<(), E> + Send + 'a>;
type Shared<'a, T, E> = Box<dyn Fn(&mut T) -> Result<(), E> + Sync + 'a>;

pub enum Step<'a, T, E> {
    /// With the number of the item whose turn it is.
    InOrder(AtomicU64, Mutex<Serial<'a, T, E>>),
    Parallel(Shared<'a, T, E>),
}

impl<'a, T, E> Step<'a, T, E> {
    /// A step that sees one item at a time, in the order of the source.
    pub fn in_order(step: impl FnMut(&mut T) -> Result<(), E> + Send + 'a) -> Self {
        Self::InOrder(AtomicU64::new(0), Mutex::new(Box::new(step)))
    }

    pub fn parallel(step: impl Fn(&mut T) -> Result<(), E> + Sync + 'a) -> Self {
        Self::Parallel(Box::new(step))
    }
}

/// Has `source` fill in items until it ends, and takes each through `steps`. After a failure the
/// earlier items still go through, so the error is that of the first item to fail.
pub fn run<T: Default, E: Send>(
    threads: usize,
    source: impl FnMut(&mut T) -> Then + Send,
    steps: &[Step<'_, T, E>],
) -> Result<(), E> {
    let pipeline = Pipeline {
        source: Mutex::new((source, 0..u64::MAX)),
        steps,
        stop: AtomicU64::new(u64::MAX),
        failure: Mutex::new(None),
        changed: Condvar::new(),
    };
    thread::scope(|scope| {
        pipeline.work(&|| {
            for _ in 1..threads {
                // Where no thread can be started, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || pipeline.work(&|| {}));
            }
        })
    });
    pipeline
        .failure
        .into_inner()
        .ok()
        .flatten()
        .map_or(Ok(()), Err)
}

struct Pipeline<'s, 'a, S, T, E> {
    /// With the numbers of the items to come.
    source: Mutex<(S, std::ops::Range<u64>)>,
    steps: &'s [Step<'a, T, E>],
    /// The items from this one on are abandoned.
    stop: AtomicU64,
    failure: Mutex<Option<E>>,
    /// Tells of a turn that has passed, and of a stop.
    changed: Condvar,
}

impl<S: FnMut(&mut T) -> Then, T: Default, E> Pipeline<'_, '_, S, T, E> {
    /// Carries items until there is nothing more to do. One item alone needs no other thread.
    fn work(&self, start_others: &dyn Fn()) -> Option<()> {
        // A caller's reader may panic, and the others must not wait for ever on its item.
        let _alarm = OnPanic(|| self.fail(0, None));
        let mut item = T::default();
        loop {
            let mut source = self.source.lock().ok()?;
            let number = source
                .1
                .next()
                .filter(|_| self.stop.load(SeqCst) == u64::MAX)?;
            let then = (source.0)(&mut item);
            if then == Then::End {
                source.1 = 0..0;
            } else if number == 0 {
                start_others();
            }
            let _waiting = Some(source).filter(|_| then == Then::Wait);
            for step in self.steps {
                self.take(step, number, &mut item)?;
            }
        }
    }

    fn take(&self, step: &Step<'_, T, E>, number: u64, item: &mut T) -> Option<()> {
        let fail = |error| self.fail(number, Some(error));
        match step {
            Step::Parallel(step) => step(item).map_err(fail).ok(),
            Step::InOrder(turn, step) => {
                self.wait_for(turn, number)?;
                step.lock().ok()?(item).map_err(fail).ok()?;
                let _sleepers = self.failure.lock().ok()?;
                turn.store(number + 1, SeqCst);
                self.changed.notify_all();
                Some(())
            }
        }
    }

    fn wait_for(&self, turn: &AtomicU64, number: u64) -> Option<()> {
        let is_wanted = || number < self.stop.load(SeqCst);
        let is_early = || turn.load(SeqCst) != number && is_wanted();
        (0..SPINS)
            .take_while(|_| is_early())
            .for_each(|_| hint::spin_loop());
        if is_early() {
            drop(
                self.changed
                    .wait_while(self.failure.lock().ok()?, |_| is_early()),
            );
        }
        (!is_early() && is_wanted()).then_some(())
    }

    fn fail(&self, number: u64, error: Option<E>) {
        if let Ok(mut failure) = self.failure.lock()
            && self.stop.fetch_min(number, SeqCst) > number
        {
            *failure = error;
        }
        self.changed.notify_all();
    }
}

struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            (self.0)();
        }
    }
}

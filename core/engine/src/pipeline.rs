//! The one way in which work is shared among threads.
//!
//! A thread takes an item from the source and carries it through the steps, so that it stays in one
//! core's cache. If it comes to a step before its turn, it puts the item down and takes another, so
//! a slow core does not hold up a quick one.

use std::{
    num::NonZero,
    sync::{Condvar, Mutex, MutexGuard},
    thread,
};

/// More threads than this only wait for their turns.
const MAX_THREADS: usize = 8;
/// This bounds the memory.
const ITEMS_A_THREAD: usize = 3;

/// How many threads are worth starting on this machine.
pub fn all_threads() -> usize {
    thread::available_parallelism()
        .map_or(1, NonZero::get)
        .min(MAX_THREADS)
}

/// What follows an item.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    /// The source may be asked for the next at once.
    More,
    /// The source is not asked again until this item is through, as when it may wait long: a
    /// failure must not be kept waiting too.
    Wait,
}

type Serial<'a, T, E> = Box<dyn FnMut(&mut T) -> Result<(), E> + Send + 'a>;
type Shared<'a, T, E> = Box<dyn Fn(&mut T) -> Result<(), E> + Sync + 'a>;

/// One thing that is done to each item.
pub enum Step<'a, T, E> {
    /// See [`Step::in_order`].
    InOrder(Mutex<Serial<'a, T, E>>),
    /// See [`Step::parallel`].
    Parallel(Shared<'a, T, E>),
}

impl<'a, T, E> Step<'a, T, E> {
    /// A step that sees one item at a time, in the order of the source.
    pub fn in_order(step: impl FnMut(&mut T) -> Result<(), E> + Send + 'a) -> Self {
        Self::InOrder(Mutex::new(Box::new(step)))
    }

    /// A step that may see several items at once, in any order.
    pub fn parallel(step: impl Fn(&mut T) -> Result<(), E> + Sync + 'a) -> Self {
        Self::Parallel(Box::new(step))
    }
}

/// Has `source` fill in items until it gives `None`, and takes each through `steps`.
///
/// # Errors
///
/// That of the first item to fail. The items before it still go through.
pub fn run<T: Default + Send, E: Send>(
    threads: usize,
    source: impl FnMut(&mut T) -> Option<Then> + Send,
    steps: &[Step<'_, T, E>],
) -> Result<(), E> {
    let pipeline = Pipeline {
        source: Mutex::new(source),
        steps,
        most_items: threads * ITEMS_A_THREAD,
        schedule: Mutex::new(Schedule {
            then: Some(Then::More),
            started: 0,
            unfinished: 0,
            carried: 0,
            turns: vec![0; steps.len()],
            waiting: Vec::new(),
            spare: Vec::new(),
            stop: u64::MAX,
            failure: None,
        }),
        changed: Condvar::new(),
    };
    on_threads(threads, &|start_others| {
        pipeline.work(start_others);
    });
    let schedule = pipeline.schedule.into_inner().ok();
    schedule
        .and_then(|schedule| schedule.failure)
        .map_or(Ok(()), Err)
}

/// Runs `work` here, and on the other threads once it calls what it is given to start them. This is
/// not generic, so that the code which starts threads is compiled only once.
fn on_threads(threads: usize, work: &(dyn Fn(StartOthers<'_>) + Sync)) {
    thread::scope(|scope| {
        work(Some(&|| {
            for _ in 1..threads {
                // Where no thread can be started, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(None));
            }
        }));
    });
}

type StartOthers<'a> = Option<&'a dyn Fn()>;

struct Pipeline<'s, 'a, S, T, E> {
    source: Mutex<S>,
    steps: &'s [Step<'a, T, E>],
    most_items: usize,
    schedule: Mutex<Schedule<T, E>>,
    changed: Condvar,
}

struct Schedule<T, E> {
    /// What the source last said, unless it is being asked or has ended.
    then: Option<Then>,
    /// Items are numbered in the order of the source.
    started: u64,
    /// One that has failed stays so, and no other is started.
    unfinished: usize,
    /// How many of those a thread has in hand.
    carried: usize,
    /// For each step, the number of the item whose turn it is.
    turns: Vec<u64>,
    /// The items that were put down: the number of each, its next step, and itself.
    waiting: Vec<(u64, usize, T)>,
    spare: Vec<T>,
    /// The items from this one on are abandoned.
    stop: u64,
    failure: Option<E>,
}

impl<T, E> Schedule<T, E> {
    fn is_turn(&self, number: u64, step: usize) -> bool {
        self.turns[step] == number && number < self.stop
    }
}

impl<S: FnMut(&mut T) -> Option<Then>, T: Default, E> Pipeline<'_, '_, S, T, E> {
    /// Carries items until there is nothing more to do, or a thread has panicked.
    fn work(&self, mut start_others: StartOthers<'_>) -> Option<()> {
        // A caller's reader may panic, and the others must not wait for ever on its item.
        let _alarm = OnPanic(|| self.update(|all| (all.stop, all.carried) = (0, all.carried - 1)));
        let mut schedule = self.schedule.lock().ok()?;
        loop {
            let is_due = |&(number, step, _): &(u64, usize, T)| schedule.is_turn(number, step);
            let due = schedule.waiting.iter().position(is_due);
            let has_room = match schedule.then {
                Some(Then::More) => schedule.unfinished < self.most_items,
                then => then == Some(Then::Wait) && schedule.unfinished == 0,
            };
            if due.is_none() && !(has_room && schedule.stop == u64::MAX) {
                let idle = Some(schedule).filter(|schedule| schedule.carried > 0)?;
                schedule = self.changed.wait(idle).ok()?;
                continue;
            }
            schedule.carried += 1;
            let next = match due {
                Some(due) => {
                    let item = schedule.waiting.remove(due);
                    drop(schedule);
                    Some(item)
                }
                None => self.start(schedule, &mut start_others),
            };
            schedule = match next {
                Some((number, step, item)) => self.carry(number, step, item)?,
                None => self.schedule.lock().ok()?,
            };
            schedule.carried -= 1;
            self.changed.notify_all();
        }
    }

    /// Asks the source for the next item. Other threads are started once there is work for them.
    fn start(
        &self,
        mut schedule: MutexGuard<'_, Schedule<T, E>>,
        start_others: &mut StartOthers<'_>,
    ) -> Option<(u64, usize, T)> {
        let (number, mut item) = (schedule.started, schedule.spare.pop().unwrap_or_default());
        schedule.then = None;
        schedule.started += 1;
        schedule.unfinished += 1;
        drop(schedule);
        let then = self.source.lock().ok()?(&mut item)?;
        self.update(|schedule| schedule.then = Some(then));
        if let Some(start_others) = start_others.take_if(|_| then == Then::More) {
            start_others();
        }
        Some((number, 0, item))
    }

    /// Takes an item from the step at `first` as far as it can go.
    fn carry(
        &self,
        number: u64,
        first: usize,
        mut item: T,
    ) -> Option<MutexGuard<'_, Schedule<T, E>>> {
        for (nth, step) in self.steps.iter().enumerate().skip(first) {
            let outcome = match step {
                Step::Parallel(step) => step(&mut item),
                Step::InOrder(step) => {
                    let mut schedule = self.schedule.lock().ok()?;
                    if !schedule.is_turn(number, nth) {
                        schedule.waiting.push((number, nth, item));
                        return Some(schedule);
                    }
                    drop(schedule);
                    let outcome = step.lock().ok()?(&mut item);
                    outcome.map(|()| self.update(|schedule| schedule.turns[nth] += 1))
                }
            };
            if let Err(error) = outcome {
                let mut schedule = self.schedule.lock().ok()?;
                if number < schedule.stop {
                    (schedule.stop, schedule.failure) = (number, Some(error));
                }
                return Some(schedule);
            }
        }
        let mut schedule = self.schedule.lock().ok()?;
        schedule.unfinished -= 1;
        schedule.spare.push(item);
        Some(schedule)
    }

    fn update(&self, change: impl FnOnce(&mut Schedule<T, E>)) {
        if let Ok(mut schedule) = self.schedule.lock() {
            change(&mut schedule);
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

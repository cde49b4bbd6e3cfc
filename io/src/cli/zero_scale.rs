//! What is said of a scale of zero: fences close on the median, and Algorithm A cannot start.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use winsor_core::{Error, Method};

use super::console;
use winsor_engine::{DataCut, Samples, Spelled, Statistic, Value, ZeroScale};

pub const ADVICE: &str =
    "--min-scale X sets a least scale, such as the noise of the readings, and 0 allows none";

/// Watches the groups, windows or rows that some cuts and statistics are applied to, until it has
/// told of each kind.
pub struct ScaleWatch {
    users: Vec<(User, ZeroScale)>,
    /// Of fences, and of estimators.
    has_told: [AtomicBool; 2],
}

/// What needs a scale.
enum User {
    Fences(DataCut),
    Estimator(Spelled),
}

impl ScaleWatch {
    pub fn new(cuts: impl IntoIterator<Item = DataCut>) -> Self {
        let watched = |cut| Some((User::Fences(cut), ZeroScale::of(&cut)?));
        Self {
            users: cuts.into_iter().filter_map(watched).collect(),
            has_told: Default::default(),
        }
    }

    pub fn of_stats(stats: &[Spelled]) -> Self {
        let mut watch = Self::new(stats.iter().filter_map(|stat| stat.cut()));
        let estimator = stats.iter().find(|stat| stat.starts_from_mad()).cloned();
        (watch.users).extend(estimator.map(|stat| (User::Estimator(stat), ZeroScale::MAD)));
        watch
    }

    /// Which user is the first that a zero scale harms, unless it has told of that kind.
    #[inline(always)]
    pub fn find(&self, answer: impl FnMut(&Statistic) -> Result<Value, Error>) -> Option<usize> {
        // `roll` asks for each row, mostly with nothing to watch.
        (!self.users.is_empty()).then(|| self.search(answer))?
    }

    fn search(&self, mut answer: impl FnMut(&Statistic) -> Result<Value, Error>) -> Option<usize> {
        self.users.iter().position(|(user, zero)| {
            !self.has_told(user).load(Relaxed)
                && match user {
                    User::Fences(_) => zero.is_in(&mut answer),
                    User::Estimator(_) => zero.is_zero(&mut answer),
                }
        })
    }

    /// Looks at the samples of a whole column, which it may reorder.
    #[inline]
    pub fn find_in(&self, samples: &mut dyn Samples) -> Option<usize> {
        self.find(|stat| samples.answer(stat, 0))
    }

    /// Words for the user that was `found` in `place`.
    pub fn message(&self, found: usize, place: &str) -> String {
        let (user, ZeroScale { name, .. }) = &self.users[found];
        let outcome = match user {
            User::Fences(DataCut { cut, .. }) => {
                let cut = cut.with_method(Method::default());
                format!("{cut} puts every value but the median in a tail; {ADVICE}")
            }
            User::Estimator(stat) => format!("{stat} has no result"),
        };
        format!("the {name} is zero, first {place}, so {outcome}")
    }

    /// Says them, unless it has told of that kind before.
    pub fn report(&self, found: usize, place: &str) {
        match &self.users[found].0 {
            user if self.has_told(user).swap(true, Relaxed) => {}
            User::Fences(_) => console::warn(self.message(found, place)),
            User::Estimator(_) => console::note(self.message(found, place)),
        }
    }

    fn has_told(&self, user: &User) -> &AtomicBool {
        &self.has_told[usize::from(matches!(user, User::Estimator(_)))]
    }
}

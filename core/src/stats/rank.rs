//! The sample of a rank.

use crate::arith::Count;
use crate::param::Position;
use crate::select::sifting::Aim;
use crate::source::{Ranks, SiftCache, Source};
use crate::{Error, Sample};

#[inline(always)]
pub fn select<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    rank: impl TryInto<u64>,
) -> Result<T, Error> {
    let rank = rank.try_into().unwrap_or(u64::MAX);
    let aim = |count| (rank < u64::from(count)).then(|| Aim::at(Position::at(rank as u32)));
    let cache = &mut SiftCache::new();
    let mut ranks = source.ranks_for(aim, cache)?;
    match Count::saturating(rank) {
        rank if rank < ranks.count() => Ok(ranks.at(rank)),
        _ => Err(Error::RankOutOfRange),
    }
}

#[inline(always)]
pub fn min<T: Sample>(source: &mut (impl Source<T> + ?Sized)) -> Result<T, Error> {
    Ok(source.ranks_at_ends()?.all().low)
}

#[inline(always)]
pub fn max<T: Sample>(source: &mut (impl Source<T> + ?Sized)) -> Result<T, Error> {
    Ok(source.ranks_at_ends()?.all().high)
}

//! A stored tally: any bytes are refused, or give the pairs that a plain reading does, and store again.
#![no_main]

use std::collections::BTreeMap;

use libfuzzer_sys::fuzz_target;
use winsor_engine::stored::{read, write};

fuzz_target!(|bytes: &[u8]| {
    let _ = read::<f32>(bytes);
    // Chance would never find a right checksum, and seldom a right head.
    let Some((left_out, rest)) = bytes.split_first_chunk::<9>() else {
        return;
    };
    let words = rest.as_chunks::<8>().0;
    let (values, counts) = words[..words.len() / 2 * 2].split_at(words.len() / 2);
    let distinct = (values.len() as u64).to_le_bytes();
    let parts = [
        &b"WINSORTL\x01\0i8"[..],
        left_out,
        &distinct,
        values.as_flattened(),
        counts.as_flattened(),
    ];
    let mut stored = parts.concat();
    stored.extend(crc32fast::hash(&stored).to_le_bytes());

    let counts = Vec::from_iter(counts.iter().map(|&count| u64::from_le_bytes(count)));
    let mut expected = BTreeMap::<i64, u128>::new();
    for (&value, &count) in values.iter().zip(&counts) {
        *expected.entry(i64::from_le_bytes(value)).or_default() += u128::from(count);
    }
    let is_sound = left_out[8] < 0x80
        && !counts.contains(&0)
        && expected.values().sum::<u128>() <= i64::MAX as u128;
    let outcome = read::<i64>(&stored);
    assert_eq!(outcome.is_ok(), is_sound);
    let Ok((tally, left_out)) = outcome else {
        return;
    };
    assert!(
        (tally
            .pairs()
            .map(|(value, count)| (value, u128::from(count))))
        .eq(expected)
    );

    let ((values, counts), mut again): ((Vec<_>, Vec<_>), _) = (tally.pairs().unzip(), Vec::new());
    write(&values, &counts, left_out, &mut again);
    let (copy, copied) = read::<i64>(&again).expect("it was just written");
    assert!(copy.pairs().eq(tally.pairs()) && copied == left_out);
});

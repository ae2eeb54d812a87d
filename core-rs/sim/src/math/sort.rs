//! Sorting for short lists. Each use of the library's sorts adds about 2 KB to the first download.

/// Sorts by insertion, and keeps equal items in their order.
pub fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && key(&items[at]) < key(&items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn it_sorts_as_the_library_does(mut items in prop::collection::vec((0..5u8, any::<u8>()), 0..20)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_few(&mut items, |item| item.0);
            prop_assert_eq!(items, expected);
        }
    }
}

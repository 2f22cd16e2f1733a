//! Each type that the standard library sorts adds 5 to 20 KB to the browser's module, so the
//! engine sorts only `u64`s.

/// The items by ascending key, and equal ones in their old order. Keys have up to 48 bits.
pub fn sorted<T: Copy>(items: &[T], key: impl Fn(&T) -> u64) -> Vec<T> {
    assert!(items.len() <= 1 << 16);
    let mut order: Vec<u64> = (0..)
        .zip(items)
        .map(|(index, item)| key(item) << 16 | index)
        .collect();
    order.sort_unstable();
    order
        .iter()
        .map(|&entry| items[usize::from(entry as u16)])
        .collect()
}

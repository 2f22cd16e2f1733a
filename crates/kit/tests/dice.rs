//! The dice against a plain ChaCha8 written from the method in `docs/record.md`.
#![allow(clippy::unwrap_used)]

use sutja_kit::{Day, Deal, Seed};

fn plain_block(key: [u8; 32], stream: u64) -> [u32; 16] {
    let mut start = [0; 16];
    let words = b"expand 32-byte k".chunks(4).chain(key.chunks(4));
    for (word, bytes) in start.iter_mut().zip(words) {
        *word = u32::from_le_bytes(bytes.try_into().unwrap());
    }
    [start[14], start[15]] = [stream as u32, (stream >> 32) as u32];
    let mut x = start;
    for round in 0..8 {
        for a in 0..4 {
            let [b, c, d] = [1, 2, 3].map(|row| row * 4 + (a + row * (round % 2)) % 4);
            for (sum, added, mixed, turn) in
                [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)]
            {
                x[sum] = x[sum].wrapping_add(x[added]);
                x[mixed] = (x[mixed] ^ x[sum]).rotate_left(turn);
            }
        }
    }
    std::array::from_fn(|i| x[i].wrapping_add(start[i]))
}

fn plain_key(domain: u8, text: &str) -> [u8; 32] {
    let mut key = [0; 32];
    key[0] = domain;
    key[1..5].copy_from_slice(&(text.len() as u32).to_le_bytes());
    for piece in text.as_bytes().chunks(32) {
        let block = plain_block(key, 0);
        key =
            std::array::from_fn(|i| block[i / 4].to_le_bytes()[i % 4] ^ piece.get(i).unwrap_or(&0));
    }
    key
}

#[test]
fn draws_agree_with_the_twin() {
    let long = "숫자".repeat(100);
    for (deal, domain, text) in [
        (Deal::Chosen("a".parse().unwrap()), b's', "a"),
        (Deal::Drawn(long.parse().unwrap()), b's', &long),
        (
            Deal::Daily(Day::read("2026-12-25").unwrap()),
            b'd',
            "2026-12-25",
        ),
    ] {
        for number in [0, 1, 50_000, u64::MAX] {
            // The last bound rejects a quarter of all words.
            for bound in [1, 10, 3024, 3 << 30] {
                let mut roll = deal.dice().roll(number);
                let words = plain_block(plain_key(domain, text), number).into_iter();
                for word in words.filter(|word| word / bound < u32::MAX / bound) {
                    assert_eq!(roll.below(bound), word % bound);
                }
            }
        }
    }
}

#[test]
fn a_seed_has_1_to_200_characters_of_any_width() {
    assert!("".parse::<Seed>().is_err());
    assert!("가".repeat(200).parse::<Seed>().is_ok());
    assert!("a".repeat(201).parse::<Seed>().is_err());
}

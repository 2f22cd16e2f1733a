//! The network as a file, which `docs/2048-engine.md` describes.

use std::{error, fmt};

use super::Network;
use super::bits::Reader;
use super::scale::Scale;
use super::shape::{STEMS, TIPS_PER_STEM};

const MAGIC: &[u8] = b"sutja 2048 network\n";
const VERSION: u8 = 2;
/// The most that a network's file may hold.
pub const MAX_NETWORK_BYTES: usize = 4_000_000;
/// The code orders of a stem's weight, and of the code order of its tips' weights.
const STEM_ORDER: u32 = 7;
const ORDER_ORDER: u32 = 2;

/// Why some bytes are no network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkError {
    NoNetwork,
    /// It is in this version of the format, which is another release's.
    Version(u8),
    TooLarge,
    Damaged,
}

impl Network {
    pub fn read(bytes: &[u8]) -> Result<Self, NetworkError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NoNetwork)?;
        match rest.split_first_chunk::<5>() {
            Some((&[version, ..], _)) if !(1..=VERSION).contains(&version) => {
                Err(NetworkError::Version(version))
            }
            _ if bytes.len() > MAX_NETWORK_BYTES => Err(NetworkError::TooLarge),
            Some((&[version, a, b, c, d], body))
                if crc32fast::hash(body).to_le_bytes() == [a, b, c, d] =>
            {
                let scale = if version == 1 {
                    Scale::Moves
                } else {
                    Scale::Odds
                };
                read_body(Reader::new(body), scale).ok_or(NetworkError::Damaged)
            }
            _ => Err(NetworkError::Damaged),
        }
    }
}

fn read_body(mut bits: Reader, scale: Scale) -> Option<Network> {
    let mut network = Network::empty(scale);
    let mut next_stem = 0;
    for _ in 0..bits.number(0)? {
        let stem = Some(next_stem + bits.number(0)? as usize).filter(|&stem| stem < STEMS)?;
        next_stem = stem + 1;
        network.set_stem(stem, bits.signed(STEM_ORDER)?.try_into().ok()?);
        let count = bits.number(0)?;
        if count == 0 {
            continue;
        }
        let tips = network.add_tips(stem)?;
        let gap_order = bits.number(0)?;
        let weight_order = bits.number(ORDER_ORDER)?;
        let mut next_tip = 0;
        for _ in 0..count {
            let tip = Some(next_tip + bits.number(gap_order)?)
                .filter(|&tip| tip < TIPS_PER_STEM as u32)?;
            next_tip = tip + 1;
            tips[tip as usize] = bits.signed(weight_order)?.try_into().ok()?;
        }
    }
    bits.is_at_end().then_some(network)
}

/// A stem's weight, and those of its tips that are kept, in the order of their numbers.
#[cfg(feature = "train")]
pub(crate) struct Stem {
    pub number: u32,
    pub weight: i16,
    pub tips: Vec<(u8, i16)>,
}

/// The file of `stems`, which are in the order of their numbers.
#[cfg(feature = "train")]
pub(crate) fn write(stems: &[Stem]) -> Vec<u8> {
    use super::bits::Writer;

    fn gaps(numbers: impl Iterator<Item = u32>) -> Vec<u32> {
        let gap = |next: &mut u32, number| Some(number - std::mem::replace(next, number + 1));
        numbers.scan(0, gap).collect()
    }

    let mut bits = Writer::default();
    bits.number(stems.len() as u32, 0);
    for (stem, gap) in stems.iter().zip(gaps(stems.iter().map(|stem| stem.number))) {
        bits.number(gap, 0);
        bits.number(Writer::unsigned(stem.weight.into()), STEM_ORDER);
        bits.number(stem.tips.len() as u32, 0);
        if stem.tips.is_empty() {
            continue;
        }
        let gaps = gaps(stem.tips.iter().map(|tip| tip.0.into()));
        let weights: Vec<_> = stem
            .tips
            .iter()
            .map(|tip| Writer::unsigned(tip.1.into()))
            .collect();
        let gap_order = Writer::best_order(&gaps);
        let weight_order = Writer::best_order(&weights);
        bits.number(gap_order, 0);
        bits.number(weight_order, ORDER_ORDER);
        for (gap, weight) in gaps.into_iter().zip(weights) {
            bits.number(gap, gap_order);
            bits.number(weight, weight_order);
        }
    }
    let checksum = crc32fast::hash(&bits.bytes).to_le_bytes();
    [MAGIC, &[VERSION], &checksum, &bits.bytes].concat()
}

impl fmt::Display for NetworkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoNetwork => f.write_str("this is no network of Sutja's"),
            Self::Version(version) => write!(
                f,
                "the network is in format {version}, and this release reads formats 1 to {VERSION}"
            ),
            Self::TooLarge => write!(f, "a network has at most {MAX_NETWORK_BYTES} bytes"),
            Self::Damaged => f.write_str("the network is damaged or cut short"),
        }
    }
}

impl error::Error for NetworkError {}

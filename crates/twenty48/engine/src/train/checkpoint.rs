//! A training's state as a file: a heading, the entries in use, and a checksum.

use std::io::{self, Read, Write};

use crc32fast::Hasher;

use super::tables::{ENTRIES, Errors, Tables, Weight};

const MAGIC: [u8; 16] = *b"sutja training 2";
/// Entries come in groups: a bit for each that says whether it is in use, then those that are.
const GROUP: usize = u64::BITS as usize;

/// The numbers that say which training this is, and how far it has come.
pub(super) type Heading = [u64; 3];

pub(super) fn write(
    heading: Heading,
    tables: Tables,
    is_pruned: bool,
    mut file: impl Write,
) -> io::Result<()> {
    let mut checksum = Hasher::new();
    let mut put = |bytes: &[u8]| {
        checksum.update(bytes);
        file.write_all(bytes)
    };
    put(&MAGIC)?;
    put(heading.map(u64::to_le_bytes).as_flattened())?;
    let mut numbers = Vec::new();
    for first in (0..ENTRIES).step_by(GROUP) {
        let mut in_use = 0u64;
        numbers.clear();
        for bit in 0..GROUP {
            let weight = tables.weight(first + bit);
            let errors = tables.errors(first + bit);
            // After the pruning, a tip that is left out counts as pruned, even one that is zero.
            if weight != Weight::PRUNED && (is_pruned || weight.0 != 0 || errors.gross != 0.0) {
                in_use |= 1 << bit;
                numbers.extend([
                    weight.0.to_le_bytes(),
                    errors.net.to_le_bytes(),
                    errors.gross.to_le_bytes(),
                ]);
            }
        }
        put(&in_use.to_le_bytes())?;
        put(numbers.as_flattened())?;
    }
    file.write_all(&checksum.finalize().to_le_bytes())?;
    file.flush()
}

/// Fills empty `tables`, once `prepare` has seen the heading and readied them.
pub(super) fn read(
    tables: Tables,
    file: impl Read,
    prepare: impl FnOnce(Heading),
) -> io::Result<Heading> {
    let mut file = Checked(file, Hasher::new());
    if file.take().ok() != Some(MAGIC) {
        return Err(invalid("this is no checkpoint of this version of Sutja"));
    }
    let mut heading = Heading::default();
    for number in &mut heading {
        *number = u64::from_le_bytes(file.take()?);
    }
    prepare(heading);
    for first in (0..ENTRIES).step_by(GROUP) {
        let mut in_use = u64::from_le_bytes(file.take()?);
        while in_use != 0 {
            let place = first + in_use.trailing_zeros() as usize;
            tables.set_weight(place, Weight(i32::from_le_bytes(file.take()?)));
            let net = f32::from_le_bytes(file.take()?);
            let gross = f32::from_le_bytes(file.take()?);
            tables.set_errors(place, Errors { net, gross });
            in_use &= in_use - 1;
        }
    }
    let checksum = file.1.clone().finalize();
    if file.take()? == checksum.to_le_bytes() && file.0.read(&mut [0])? == 0 {
        Ok(heading)
    } else {
        Err(invalid("the checkpoint is damaged"))
    }
}

struct Checked<R>(R, Hasher);

impl<R: Read> Checked<R> {
    fn take<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.0
            .read_exact(&mut bytes)
            .map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => invalid("the checkpoint is cut short"),
                _ => error,
            })?;
        self.1.update(&bytes);
        Ok(bytes)
    }
}

pub(super) fn invalid(message: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

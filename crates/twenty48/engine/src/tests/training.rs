use std::num::NonZeroUsize;

use super::*;
use crate::grid::Grid;
use crate::network::file::{Stem, write};
use crate::network::shape::{address, features};
use crate::random::Random;
use crate::train::{Plan, Trainer};

fn finish(mut trainer: Trainer) -> Vec<u8> {
    while trainer.play_round(NonZeroUsize::MIN).is_some() {}
    trainer.network_file()
}

#[test]
fn a_training_resumed_before_and_after_the_pruning_gives_the_same_file() {
    let plan = Plan {
        seed: 1,
        moves: 80_000,
    };
    let mut trainer = Trainer::new(plan).unwrap();
    let mut checkpoint = Vec::new();
    for rounds in [3, 4] {
        (0..rounds).for_each(|_| assert!(trainer.play_round(NonZeroUsize::MIN).is_some()));
        checkpoint.clear();
        trainer.save(&mut checkpoint).unwrap();
        trainer = Trainer::resume(plan, &checkpoint[..]).unwrap();
    }
    assert!(finish(trainer) == finish(Trainer::new(plan).unwrap()));

    *checkpoint.last_mut().unwrap() ^= 1;
    for (bytes, cause) in [
        (&checkpoint[..], "damaged"),
        (&checkpoint[..30], "cut short"),
    ] {
        let error = Trainer::resume(plan, bytes).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn a_written_network_sums_the_weights_that_went_in(ranks in ranks_up_to(13), salt: u64) {
        let weight = |number: u32| Random::new(&[salt, number.into()]).next() as i16 >> (number % 16);
        let addresses = features(Grid::of(ranks), false).map(address);
        let mut numbers = addresses.map(|address| address >> 8).to_vec();
        numbers.sort_unstable();
        numbers.dedup();
        let stem = |number: u32| {
            let tips = (0..=255).map(|tip| (tip, weight(number << 8 | u32::from(tip))));
            Stem { number, weight: weight(!number), tips: tips.filter(|tip| tip.1 != 0).collect() }
        };
        let network = Network::read(&write(&numbers.into_iter().map(stem).collect::<Vec<_>>())).unwrap();
        let each = addresses.map(|address| i32::from(weight(address)) + i32::from(weight(!(address >> 8))));
        prop_assert_eq!(network.sum(Grid::of(ranks)), each.iter().sum::<i32>());
    }
}

#[test]
fn the_trainers_new_tiles_have_the_chances_of_the_rules() {
    let grid = Grid(0x0123_1111_1101_1110);
    let mut random = Random::new(&[1]);
    let drawn: Vec<_> = (0..30_000)
        .map(|_| grid.with_new_tile(random.next()))
        .collect();
    for [two, four] in grid.new_tiles() {
        let count = |grid| drawn.iter().filter(|&&drawn| drawn == grid).count();
        assert!(count(two).abs_diff(9000) < 300 && count(four).abs_diff(1000) < 120);
    }
}

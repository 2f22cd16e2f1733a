use sutja_kit::Grade;

/// A smaller share of the chance is not worth a player's worry.
pub(super) const SLIGHT: f64 = 0.01;

/// `chance_lost` is a share of the best guess's chance, and `excess` is in guesses.
pub(super) fn grade(chance_lost: f64, excess: f64) -> Grade {
    let by_chance = match chance_lost {
        ..=0.0 => Grade::Best,
        ..SLIGHT => Grade::Good,
        ..0.1 => Grade::Inaccuracy,
        ..0.25 => Grade::Mistake,
        _ => Grade::Blunder,
    };
    by_chance.max(match excess {
        ..=0.0 => Grade::Best,
        ..0.1 => Grade::Good,
        ..0.3 => Grade::Inaccuracy,
        ..0.7 => Grade::Mistake,
        _ => Grade::Blunder,
    })
}

/// The cube spreads real games over the scale: one wasted guess in five scores 57, not 83.
pub(super) fn skill(optimal: f64, loss: f64) -> u8 {
    let efficiency = optimal / (optimal + loss);
    (100.0 * efficiency * efficiency * efficiency) as u8
}

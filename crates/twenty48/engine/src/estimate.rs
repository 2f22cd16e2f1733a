//! What a sample of games says about all games.

use std::fmt;

/// A mean and its standard error. It displays as `mean ± error`, both to the given precision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// A single game gives none.
    pub error: Option<f64>,
}

impl Estimate {
    /// ```
    /// let estimate = sutja_twenty48_engine::Estimate::of([1.0, 2.0, 6.0].into_iter());
    /// assert_eq!(format!("{estimate:.2}"), "3.00 ± 1.53");
    /// ```
    pub fn of(sample: impl Iterator<Item = f64> + Clone) -> Self {
        let count = sample.clone().count() as f64;
        let mean = sample.clone().sum::<f64>() / count;
        let squares: f64 = sample.map(|value| (value - mean).powi(2)).sum();
        let error = (count > 1.0).then(|| (squares / (count - 1.0) / count).sqrt());
        Self { mean, error }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.mean.fmt(f)?;
        self.error.map_or(Ok(()), |error| {
            f.write_str(" ± ")?;
            error.fmt(f)
        })
    }
}

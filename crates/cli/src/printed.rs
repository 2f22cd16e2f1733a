use serde_json::Value;
use sutja_app::GameUi;
use sutja_kit::Record;
use sutja_kit::puzzle::PuzzleId;

use crate::output::Failure;

/// What `sutja replay`, `review` and `puzzle` need of a game. Each gives its text and its JSON fields.
pub trait Printed: GameUi {
    fn position(&self) -> (String, Value);

    /// Asked only of a game that has a coach.
    fn review(_record: &Record<Self>) -> Result<(String, Value), Failure> {
        Err(Failure::Refused("the game has no coach".into()))
    }

    fn puzzle(_id: &PuzzleId) -> Option<(String, Value)> {
        None
    }
}

use serde_json::{Map, Value, json};
use sutja_app::Lang;
use sutja_twenty48::Direction;
use sutja_twenty48_engine::{Advice, Endgame, Engine, Goal, HINT_DEPTH};

use super::board::read;
use super::weights::{Weights, coach_for};
use crate::output::{Failure, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// 16 values, row by row, such as "2 4 8 16/0 0 2 4/0 0 0 0/0 0 0 2"; - is standard input
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// The rest of a board that was not put in quotes.
    #[arg(hide = true)]
    rest: Vec<String>,
    /// How many moves the engine looks ahead, 1 to 6
    #[arg(long, value_name = "D", default_value_t = HINT_DEPTH, value_parser = super::depths())]
    depth: u8,
    #[command(flatten)]
    weights: Weights,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let board = read(&arguments.board, &arguments.rest)?;
    let values = Engine::new(arguments.weights.read()?).values(&board, arguments.depth);
    let advice = coach_for(&board)?.advise(&board);
    let advice = advice.ok_or(Failure::Other("the coach has no advice".into()))?;
    // One more free cell than the coach's tables have is worth some seconds here.
    let endgame = Endgame::of(&board);
    let advice = advice.with_endgame(endgame.or(advice.endgame));

    let by_direction = |value: &dyn Fn(Direction) -> Option<Value>| -> Map<_, _> {
        let named = |direction: Direction| Some((direction.name().into(), value(direction)?));
        Direction::ALL.into_iter().filter_map(named).collect()
    };
    let coach = json!({
        "goal": advice.goal.map(Goal::value),
        "best": advice.best.map(Direction::name),
        "grades": by_direction(&|way| Some(advice.of(way)?.grade.name().into())),
        "chances": by_direction(&|way| Some(advice.goal.and(Some(advice.of(way)?.outlook)).into())),
    });
    let endgame = match endgame {
        Some(Endgame::Exact(exact)) => json!({
            "tile": exact.tile.value(),
            "chances": by_direction(&|way| Some(exact.chance(way)?.into())),
        }),
        Some(Endgame::Skipped | Endgame::OutOfMemory) | None => Value::Null,
    };
    let fields = json!({
        "best": values.best().map(Direction::name),
        "moves": by_direction(&|way| Some(values.of(way)?.into())),
        "coach": coach,
        "endgame": endgame,
    });
    format.print(&in_words(&advice, values.best()), &fields)
}

fn in_words(advice: &Advice, engines_move: Option<Direction>) -> String {
    const LANG: Lang = Lang::En;
    let Some(best) = advice.best else {
        return "No tile can move.".into();
    };
    let mut text = format!(
        "Best move: {}\n{}\n\n{}:",
        best.name(),
        LANG.merit(advice, None),
        LANG.outlook_title(advice.goal)
    );
    let mut moves: Vec<_> = advice.moves().collect();
    moves.sort_by(|a, b| a.1.loss.total_cmp(&b.1.loss));
    for (direction, prospect) in moves {
        let chance = LANG.chance(prospect.outlook);
        text += &format!(
            "\n  {:<5} {chance:>4}  {}",
            direction.name(),
            prospect.grade.name()
        );
    }
    if let Some(endgame) = LANG.endgame_in_words(advice) {
        text += &format!("\n\n{endgame}");
    }
    if let Some(other) = engines_move.filter(|&other| other != best) {
        text += &format!(
            "\n\nThe engine, in its own style, would play {}.",
            other.name()
        );
    }
    text
}

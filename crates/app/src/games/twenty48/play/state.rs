use sutja_archive::{Category, Summary};
use sutja_kit::{Aid, Kept};
use sutja_twenty48::{Direction, Size, Step, Twenty48};
use sutja_twenty48_engine::Advice;
use sutja_worker::twenty48::{Advise, ChooseMove};

use crate::games::twenty48::board::{NOTED_TILE, Slider};
use crate::shell::session::state::{Chance, Player, Session};

/// The note that keeps the win from being announced twice, even across an undo or a reload.
const CELEBRATED: &str = "won";
/// For so many moves a feat stays in view.
const FEAT_LASTS: usize = 10;
const LATEST_GAMES: usize = 5;

pub struct Play {
    pub session: Session<Twenty48>,
    /// What to animate and to say aloud.
    pub latest: Option<Happening>,
    /// Counts happenings, so that two alike are still drawn and heard as two.
    pub events: usize,
    /// The best scores of other games on this size of board, without help and with it.
    best: [u64; 2],
    /// The highest tile of any of those.
    best_tile: u64,
    /// The last few of those, for a wide screen.
    pub latest_games: Vec<Summary>,
    /// The last one, and its number among the happenings.
    pub feat: Option<(Feat, usize)>,
    pub coaching: Coaching,
    pub hints_asked: usize,
    pub speed: Speed,
    /// The choice in the new-game dialog.
    pub size_to_start: Size,
    pub to_open: Option<Popup>,
}

pub enum Happening {
    Moved(Step),
    Stuck(Direction),
    Undone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// The highest of this game.
    Tile(u64),
    /// The highest of all games.
    FirstTile(u64),
    BestScore,
    TileAndBestScore(u64),
    FirstTileAndBestScore(u64),
}

#[derive(Debug, PartialEq)]
pub enum Popup {
    Help,
    NewGame,
    Autoplay,
    Result,
    NoCoach,
}

/// What the coach is doing about the board as it stands.
pub enum Coaching {
    Nothing,
    Asked,
    Hint(Advice),
    /// Autoplay is waiting for its next move.
    Choosing,
    /// Autoplay is between moves.
    Pausing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Flat,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Flat];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn pause_millis(self) -> i32 {
        [800, 250, 40, 0][self as usize]
    }
}

impl Player for Play {
    type Game = Twenty48;

    fn session(&mut self) -> &mut Session<Twenty48> {
        &mut self.session
    }

    fn session_in_view(&self) -> &Session<Twenty48> {
        &self.session
    }

    fn begin(&mut self, chance: Chance) {
        self.session.deal(chance);
        self.leave_board();
    }

    fn arrived(&mut self, chance: Chance) {
        if self.session.record().is_none() {
            return self.begin(chance);
        }
        self.leave_board();
    }
}

/// Whatever the player does takes over from autoplay.
impl Slider for Play {
    fn slide(&mut self, direction: Direction) {
        if self.is_autoplay() {
            self.coaching = Coaching::Nothing;
        }
        if self.play(direction) {
            self.coaching = Coaching::Nothing;
        }
    }

    fn undo(&mut self) {
        self.coaching = Coaching::Nothing;
        if self.session.undo().is_some() {
            self.leave_board();
            self.show(Happening::Undone);
        }
    }
}

impl Play {
    pub fn new(session: Session<Twenty48>) -> Self {
        Self {
            session,
            latest: None,
            events: 0,
            best: [0; 2],
            best_tile: 0,
            latest_games: Vec::new(),
            feat: None,
            coaching: Coaching::Nothing,
            hints_asked: 0,
            speed: Speed::Normal,
            size_to_start: Size::default(),
            to_open: None,
        }
    }

    /// Returns whether the board changed.
    fn play(&mut self, direction: Direction) -> bool {
        let tile_before = self.highest_tile();
        let was_best = self.is_new_best();
        match self.session.play(direction) {
            Some(Ok(step)) => self.show(Happening::Moved(step)),
            Some(Err(_)) => {
                self.show(Happening::Stuck(direction));
                return false;
            }
            None => return false,
        }
        // A player who moves on no longer waits for a dialog that they asked for.
        self.to_open.take_if(|popup| *popup != Popup::Result);
        let tile = self.highest_tile();
        let passed_best = self.is_new_best() && !was_best;
        if tile > tile_before && tile >= NOTED_TILE {
            let is_first = (1..tile).contains(&self.best_tile) && !self.is_autoplay();
            let feat = match (is_first, passed_best) {
                (false, false) => Feat::Tile,
                (true, false) => Feat::FirstTile,
                (false, true) => Feat::TileAndBestScore,
                (true, true) => Feat::FirstTileAndBestScore,
            };
            self.feat = Some((feat(tile), self.events));
        } else if passed_best {
            self.feat = Some((Feat::BestScore, self.events));
        }
        let reached_goal = (tile_before + 1..=tile).contains(&self.goal());
        let first_win = reached_goal && self.session.note(CELEBRATED).is_none();
        if first_win {
            self.session.set_note(CELEBRATED, "1");
        }
        if self.session.is_over() || (first_win && !self.is_autoplay()) {
            self.to_open = Some(Popup::Result);
        }
        true
    }

    /// Drops all that was about the board in view, such as a dialog that waits for the extras.
    fn leave_board(&mut self) {
        self.latest = None;
        self.feat = None;
        self.coaching = Coaching::Nothing;
        self.to_open = None;
    }

    fn show(&mut self, happening: Happening) {
        self.latest = Some(happening);
        self.events += 1;
    }

    pub fn highest_tile(&self) -> u64 {
        self.session.game().map_or(0, Kept::highest_tile)
    }

    /// The tile that the page aims at. The smallest board has no room for 2048.
    pub fn goal(&self) -> u64 {
        match self.session.address().setup.size().side() {
            3 => 256,
            _ => 2048,
        }
    }

    pub fn has_just_made_goal(&self) -> bool {
        let is_goal = self.highest_tile() == self.goal();
        (self.feat)
            .is_some_and(|(feat, event)| event == self.events && feat != Feat::BestScore && is_goal)
    }

    pub fn recent_feat(&self) -> Option<(Feat, usize)> {
        self.feat
            .filter(|(_, event)| self.events < event + FEAT_LASTS)
    }

    /// The last move and its number, if it has the time to be seen.
    pub fn motion(&self) -> Option<(&Step, usize)> {
        let is_hurried = self.is_autoplay() && matches!(self.speed, Speed::Fast | Speed::Flat);
        match &self.latest {
            Some(Happening::Moved(step)) if !is_hurried => Some((step, self.events)),
            _ => None,
        }
    }

    pub fn ask_for_new_game(&mut self) {
        self.coaching = Coaching::Nothing;
        self.size_to_start = self.session.address().setup.size();
        self.to_open = Some(Popup::NewGame);
    }

    pub fn is_aided(&self) -> bool {
        let record = self.session.record();
        record.is_some_and(Summary::is_aided_record)
    }

    /// Takes the bests and the latest from all stored games.
    pub fn compare_with(&mut self, summaries: &[Summary]) {
        let Some(current) = self.session.record().map(Summary::of) else {
            return;
        };
        self.best = [false, true].map(|aided| {
            let category = Category {
                aided,
                ..Category::of(&current)
            };
            let is_rival = |other: &&Summary| other.id != current.id && category.holds(other);
            let rivals = summaries.iter().filter(is_rival);
            rivals.map(|other| other.result).max().unwrap_or(0)
        });
        let others = summaries.iter().filter(|other| {
            other.id != current.id && other.rules == current.rules && other.is_counted()
        });
        self.best_tile = others
            .clone()
            .map(|other| other.highest_tile)
            .max()
            .unwrap_or(0);
        self.latest_games.clear();
        for other in others.filter(|other| other.is_over) {
            let place = self
                .latest_games
                .partition_point(|later| later.started > other.started);
            self.latest_games.insert(place, other.clone());
            self.latest_games.truncate(LATEST_GAMES);
        }
        self.session.look_back(summaries);
    }

    /// Among the games that this one is counted with.
    pub fn best_score(&self) -> u64 {
        self.earlier_best().max(self.score_that_counts())
    }

    /// The best score with help, where the games before this one give no other.
    pub fn only_aided_best(&self) -> Option<u64> {
        let [unaided, aided] = self.best;
        (unaided == 0 && aided > 0 && !self.is_aided()).then_some(aided)
    }

    pub fn is_new_best(&self) -> bool {
        (1..self.score_that_counts()).contains(&self.earlier_best())
    }

    fn earlier_best(&self) -> u64 {
        self.best[usize::from(self.is_aided())]
    }

    /// The score, unless the engine helped to make it.
    fn score_that_counts(&self) -> u64 {
        let record = self.session.record();
        let own = record.filter(|record| !record.aids().has(Aid::Autoplay));
        own.map_or(0, |record| record.game().score())
    }

    pub fn is_autoplay(&self) -> bool {
        matches!(self.coaching, Coaching::Choosing | Coaching::Pausing)
    }

    pub fn ask_for_hint(&mut self) {
        if self.has_coach() {
            self.coaching = Coaching::Asked;
            self.hints_asked += 1;
        } else {
            self.to_open = Some(Popup::NoCoach);
        }
    }

    pub fn ask_for_autoplay(&mut self) {
        self.to_open = Some(if self.has_coach() {
            Popup::Autoplay
        } else {
            Popup::NoCoach
        });
    }

    fn has_coach(&self) -> bool {
        Twenty48::has_coach(&self.session.address().setup)
    }

    pub fn awaits_coach(&self) -> bool {
        matches!(self.coaching, Coaching::Asked | Coaching::Choosing)
    }

    pub fn hint_question(&self) -> Option<Advise> {
        let board = *self.session.game()?.board();
        matches!(self.coaching, Coaching::Asked).then_some(Advise(board))
    }

    pub fn autoplay_question(&self) -> Option<ChooseMove> {
        matches!(self.coaching, Coaching::Choosing).then_some(ChooseMove {
            board: *self.session.game()?.board(),
            is_hurried: self.speed == Speed::Flat,
        })
    }

    pub fn hear_hint(&mut self, advice: Advice) {
        self.session.note_aid(Aid::Hint);
        self.coaching = Coaching::Hint(advice);
    }

    pub fn hear_move(&mut self, chosen: Option<Direction>) {
        self.session.note_aid(Aid::Autoplay);
        let has_moved = chosen.is_some_and(|chosen| self.play(chosen));
        self.coaching = if !has_moved || self.session.is_over() {
            Coaching::Nothing
        } else if self.speed == Speed::Flat {
            Coaching::Choosing
        } else {
            Coaching::Pausing
        };
    }
}

#[cfg(test)]
mod tests {
    use sutja_archive::Query;
    use sutja_twenty48_engine::Coach;

    use super::*;
    use crate::testing::{any_record, chance, on_first_visit, record, session};

    const ALMOST_WON: &str = "seed=a&position=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,2";

    fn play(query: &str) -> Play {
        on_first_visit(Play::new(session(query)))
    }

    fn advice(play: &Play) -> Advice {
        Coach::default()
            .advise(play.session.game().unwrap().board())
            .unwrap()
    }

    #[test]
    fn the_win_is_announced_once_even_across_an_undo() {
        let mut play = play(ALMOST_WON);
        play.slide(Direction::Left);
        assert_eq!(play.to_open.take(), Some(Popup::Result));
        play.undo();
        play.slide(Direction::Left);
        assert_eq!(play.to_open, None);
    }

    #[test]
    fn the_smallest_board_celebrates_256_and_its_record_stays_undecided() {
        use sutja_kit::{Game, Outcome};
        for (query, popup) in [
            ("size=3&position=128,128,0/0,0,0/0,0,2", Some(Popup::Result)),
            ("size=3&position=128,128,0/0,0,0/0,0,256", None),
            ("position=128,128,0,0/0,0,0,0/0,0,0,0/0,0,0,2", None),
        ] {
            let mut play = play(query);
            play.slide(Direction::Left);
            assert_eq!(play.to_open, popup, "{query}");
            assert_eq!(play.session.game().unwrap().outcome(), Outcome::Undecided);
        }
    }

    fn earlier(highest_tile: u64) -> Summary {
        Summary {
            result: 130,
            highest_tile,
            ..any_record(9, "game: 2048; seed: b; used: undo;", "L").summary()
        }
    }

    #[test]
    fn a_new_highest_tile_and_passing_the_best_score_are_each_noticed_once() {
        for (best_tile, feat) in [(64, Feat::FirstTile(128)), (128, Feat::Tile(128))] {
            let mut play = play("seed=a&position=64,64,0,0/8,0,0,0/8,0,0,0/4,0,0,0");
            play.compare_with(&[earlier(best_tile)]);
            for (way, noticed) in [
                (Direction::Left, (feat, 1)),
                (Direction::Up, (Feat::BestScore, 2)),
                (Direction::Right, (Feat::BestScore, 2)),
            ] {
                play.slide(way);
                assert_eq!(play.recent_feat(), Some(noticed));
            }
            play.undo();
            assert_eq!(play.recent_feat(), None);
        }
    }

    #[test]
    fn a_move_that_makes_the_goal_and_passes_the_best_score_is_noticed_for_both() {
        for (best_tile, feat) in [
            (64, Feat::FirstTileAndBestScore(2048)),
            (2048, Feat::TileAndBestScore(2048)),
        ] {
            let mut play = play(ALMOST_WON);
            play.compare_with(&[earlier(best_tile)]);
            play.slide(Direction::Left);
            assert_eq!(play.recent_feat(), Some((feat, 1)));
            assert!(play.has_just_made_goal());
        }
    }

    #[test]
    fn a_result_that_has_not_opened_goes_with_its_board() {
        let changes: [fn(&mut Play); 3] = [
            Play::undo,
            |play| play.begin(chance(2)),
            |play| play.loaded(Some((record("seed: a;", ""), Query::default())), chance(2)),
        ];
        for change in changes {
            let mut play = play(ALMOST_WON);
            play.slide(Direction::Left);
            assert_eq!(play.to_open, Some(Popup::Result));
            change(&mut play);
            assert_eq!(play.to_open, None);
        }
    }

    #[test]
    fn moving_on_withdraws_a_dialog_that_has_not_opened_but_not_the_win() {
        let mut play = play(ALMOST_WON);
        play.ask_for_new_game();
        play.slide(Direction::Down);
        assert_eq!(play.to_open, None);
        play.slide(Direction::Left);
        play.slide(Direction::Up);
        assert_eq!(play.to_open, Some(Popup::Result));
    }

    #[test]
    fn a_hint_counts_once_it_is_shown_and_lasts_until_the_board_changes() {
        let mut play = play(ALMOST_WON);
        play.ask_for_hint();
        assert!(play.hint_question().is_some() && !play.session.record().unwrap().used_hint());
        play.hear_hint(advice(&play));
        assert!(!play.awaits_coach() && play.session.record().unwrap().used_hint());
        play.slide(Direction::Down);
        assert!(matches!(play.coaching, Coaching::Nothing));
    }

    #[test]
    fn other_sizes_ask_no_coach() {
        let mut play = play("size=5");
        play.ask_for_hint();
        assert!(!play.awaits_coach());
        assert_eq!(play.to_open, Some(Popup::NoCoach));
    }

    #[test]
    fn autoplay_sets_no_record_and_any_move_takes_over() {
        let mut play = play("seed=a");
        play.speed = Speed::Flat;
        play.coaching = Coaching::Choosing;
        for _ in 0..10 {
            play.hear_move(advice(&play).best);
        }
        assert!(play.session.game().unwrap().score() > 0 && play.motion().is_none());
        assert_eq!(play.best_score(), 0);
        play.slide(Direction::Left);
        assert!(!play.awaits_coach());
    }

    #[test]
    fn the_best_score_is_among_games_of_the_same_size_and_help() {
        let others =
            [("", 12), ("used: hint;", 34), ("size: 5;", 56)].map(|(fields, result)| Summary {
                result,
                ..any_record(9, &format!("game: 2048; seed: golden; {fields}"), "L").summary()
            });
        let mut play = play("seed=golden");
        play.compare_with(&others);
        assert_eq!(play.best_score(), 12);
        play.slide(Direction::Left);
        play.undo();
        assert_eq!(play.best_score(), 34);
    }

    #[test]
    fn an_aided_best_is_named_until_there_is_one_without_help() {
        let aided = any_record(9, "game: 2048; seed: golden; used: undo;", "L").summary();
        let aided = Summary {
            result: 34,
            ..aided
        };
        let mut play = play("");
        play.compare_with(std::slice::from_ref(&aided));
        assert_eq!((play.best_score(), play.only_aided_best()), (0, Some(34)));
        let unaided = Summary {
            aids: Default::default(),
            ..aided.clone()
        };
        play.compare_with(&[aided, unaided]);
        assert_eq!(play.only_aided_best(), None);
    }
}

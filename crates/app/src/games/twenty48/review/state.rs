use sutja_kit::Grade;
use sutja_twenty48::{Board, Direction};
use sutja_twenty48_engine::{MomentKind, Move, Review};

use crate::games::twenty48::board::Slider;
use crate::shell::opened::Opened;

pub struct Reviewer {
    /// `None` for a game that was played elsewhere.
    pub opened: Option<Opened>,
    pub moves: Vec<Move>,
    /// How many moves the coach has judged so far.
    pub judged: usize,
    pub review: Option<Review>,
    /// The move in view, from 0.
    pub position: usize,
    pub retry: Option<Retry>,
    /// Counts the moments chosen from the list, each of which brings its move into view.
    pub jumps: usize,
}

/// The player's second go at the move in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Retry {
    Choosing,
    Tried(Direction),
}

/// Every try starts from the board before the move in view.
impl Slider for Reviewer {
    fn slide(&mut self, direction: Direction) {
        if self.retry.is_some() && self.before().slid(direction).is_some() {
            self.retry = Some(Retry::Tried(direction));
        }
    }

    fn undo(&mut self) {
        self.retry = self.retry.and(Some(Retry::Choosing));
    }
}

impl Reviewer {
    pub fn new(moves: Vec<Move>, opened: Option<Opened>) -> Self {
        Self {
            opened,
            moves,
            judged: 0,
            review: None,
            position: 0,
            retry: None,
            jumps: 0,
        }
    }

    /// Opens where the game was lost, else at its worst moment, else at its end.
    pub fn finish(&mut self, review: Review) {
        let moment = review.turning_point().or(review.worst_moment(|_| true));
        self.seek(moment.map_or(usize::MAX, |moment| moment.place));
        self.review = Some(review);
    }

    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.moves.len().saturating_sub(1));
        self.retry = None;
    }

    pub fn jump(&mut self, position: usize) {
        self.seek(position);
        self.jumps += 1;
    }

    pub fn positions_to_practise(&self) -> Vec<String> {
        let places = self.review.iter().flat_map(Review::clear_mistakes);
        places
            .map(|place| self.moves[place].0.to_string())
            .collect()
    }

    pub fn before(&self) -> Board {
        self.moves[self.position].0
    }
}

/// The value of a move's `data-grade`.
pub fn colour(review: &Review, place: usize) -> &'static str {
    match review.moment_at(place).map(|moment| moment.kind) {
        Some(MomentKind::Unlucky) => "luck",
        Some(MomentKind::Find) => Grade::Best.name(),
        Some(MomentKind::Fault) | None => review.moves[place].prospect.grade.name(),
    }
}

#[cfg(test)]
mod tests {
    use sutja_reading::read_game;
    use sutja_twenty48_engine::Coach;

    use super::*;

    /// The second move, Down, takes the 512 out of its corner.
    fn reviewer() -> Reviewer {
        let boards = "512 256 128 32/0 16 8 4/0 0 2 0/0 0 0 0
            512 256 128 32/16 8 4 0/2 0 0 0/0 0 2 0
            0 2 0 0/512 0 128 0/16 256 4 0/2 8 2 32
            2 0 0 0/512 128 0 2/16 256 4 0/2 8 2 32";
        let moves = read_game(boards).unwrap();
        let mut coach = Coach::default();
        let judged = moves.iter().map(|turn| coach.judge(turn).unwrap());
        let review = Review::new(judged.collect());
        let mut reviewer = Reviewer::new(moves, None);
        reviewer.finish(review);
        reviewer
    }

    #[test]
    fn it_opens_at_the_worst_moment_and_stays_within_the_game() {
        let mut reviewer = reviewer();
        assert_eq!(reviewer.position, 1);
        reviewer.seek(99);
        assert_eq!(reviewer.position, 2);
    }

    #[test]
    fn a_retry_takes_only_legal_moves_and_ends_with_its_move() {
        let mut reviewer = reviewer();
        reviewer.slide(Direction::Up);
        assert_eq!(reviewer.retry, None);
        reviewer.seek(2);
        reviewer.retry = Some(Retry::Choosing);
        reviewer.slide(Direction::Up);
        assert_eq!(reviewer.retry, Some(Retry::Tried(Direction::Up)));
        reviewer.undo();
        reviewer.slide(Direction::Down);
        assert_eq!(reviewer.retry, Some(Retry::Tried(Direction::Down)));
        reviewer.seek(0);
        assert_eq!(reviewer.retry, None);
    }
}

use sutja_kit::Grade;
use sutja_reading::GameError;
use sutja_twenty48::Tile;
use sutja_twenty48_engine::{Exile, Judgement, MomentKind, Pattern, Review, Sentence};

use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        accuracy: "정확도", "Accuracy";
        accuracy_means: "정확도는 아무렇게나 밀면 0, 코치처럼 밀면 100이에요.", "Accuracy is 0 for moving at random, and 100 for moving as the coach does.";
        chance_means:
            "성공률은 큰 타일을 구석에 모으되 가끔 실수도 하는 사람이 그 판을 이어받았을 때의 확률이에요. 목표가 클수록 더 잘하는 사람을 기준으로 해요.",
            "The chance is that of a player who keeps large tiles in a corner and sometimes slips. Each higher goal is measured by a better such player.";
        about_the_figures: "숫자 읽는 법", "About these figures";
        outlook_graph: "그래프에서 수 고르기", "Move, on the graph of the game";
        move_number(number: Grouped): "{number}번째 수", "Move {number}";
        board_before: "두기 전", "Before";
        move_played: "둔 수", "Played";
        move_better: "더 좋은 수", "Better";
        move_tempting: "함정", "Tempting";
        marked_cell: "표시한 칸", "marked";
        key_moments: "승부처", "The moves that mattered";
        no_key_moments: "크게 실수한 수도, 운이 나빴던 타일도 없었어요.", "No move was a real mistake, and no tile was very unlucky.";
        bad_luck: "불운", "Bad luck";
        well_found: "좋은 발견", "Well found";
        open_in_analysis: "분석판에서 보기", "Analyse";
        try_move: "다시 둬 보기", "Retry this move";
        stop_trying: "돌아가기", "Done";
        your_try: "어느 쪽으로 밀까요?", "Which way would you go?";
        try_holds: "좋아요, 이 수는 괜찮아요.", "Yes, that holds.";
        try_fails: "다른 수를 찾아보세요.", "Try another way.";

        forced_move: "움직일 수 있는 방향이 하나뿐이었어요.", "It was the only move.";
        no_move_better: "이보다 좋은 수는 없었어요.", "No move was better.";
        unlucky_tile: "그다음 타일이 나쁜 자리에 나왔어요.", "The tile that followed was unlucky.";
        tile_left_no_move: "그다음 타일이 운 나쁘게 나와서 판이 막혔어요.", "An unlucky tile followed, and left no move.";
        tile_left_one_move(way: &str):
            "그다음 타일이 운 나쁘게 나와서 {way} 밀 수밖에 없었어요.", "An unlucky tile followed, and left {way} as the only move.";
        no_fault: "수는 괜찮았어요.", "The move was sound.";
        found_over(way: &str, trap: &str):
            "{trap} 밀기 쉬운 자리에서 {way} 미는 수를 찾았어요.", "You found {way}, where {trap} was tempting.";
        forced_out(number: Grouped, tile: Tile):
            "{number}번째 수에는 {tile} 타일을 구석에서 뺄 수밖에 없었어요.",
            "At move {number} your only move took the {tile} out of its corner.";
        went_out(number: Grouped, tile: Tile):
            "{number}번째 수에 {tile} 타일이 구석을 떠났어요.", "At move {number} the {tile} left its corner.";
        never_back: "끝내 돌아오지 못했어요.", "It never got back.";
        back_after(moves: Grouped): "구석을 되찾는 데 {moves}수가 걸렸어요.", "It took {moves} moves to get a corner back.";

        story_made(goal: u64, number: Grouped): "{number}번째 수에 {goal} 타일을 만들었어요.", "You made {goal} at move {number}.";
        story_in_sight(goal: u64, number: Grouped):
            "{number}번째 수까지는 {goal} 타일을 노려 볼 만했어요.", "You had {goal} in sight until move {number}.";
        story_unlucky: "그때 새 타일이 운 나쁜 자리에 나왔어요.", "Then an unlucky tile came.";
        story_slipped(goal: u64): "{goal} 타일이 조금씩 멀어졌어요.", "{goal} slipped away a little at a time.";
        story_early(top: Tile): "{top} 타일까지 만들고 일찍 판이 막혔어요.", "The board filled up early, with {top} as its largest tile.";
        story_open(goal: u64, chance: &str):
            "마지막 판에서 {goal} 성공률은 {chance}예요.", "On the last board, the chance of {goal} stands at {chance}.";
        story_went_on(top: Tile):
            "{top} 타일까지 갔고, 8192부터는 성공률 대신 형세로 채점했어요.", "The game got as far as {top}, and from 8192 on it is judged by its outlook.";
        story_exile(number: Grouped, tile: Tile):
            "{number}번째 수에 구석을 떠난 {tile} 타일은 끝내 돌아오지 못했어요.",
            "At move {number} the {tile} lost its corner for good.";
        story_costliest(pattern: &str, count: usize):
            "게임 전체로 보면 ‘{pattern}’ 유형({count}번)의 손해가 가장 컸어요.",
            "Over the whole game, “{pattern}” ({count}×) cost you most.";
        story_too_short:
            "아직 어려운 수가 없어서 정확도는 큰 의미가 없어요.", "No hard choice has come up yet, so the accuracy says little.";
        story_found(number: Grouped): "{number}번째 수는 찾기 어려운 좋은 수였어요.", "Move {number} was a hard one to find.";
        story_faultless: "크게 손해 본 수는 없었어요.", "No move gave much away.";
        story_no_habit: "되풀이한 실수는 보이지 않아요.", "No one habit stands out in your slips.";

        review_elsewhere: "다른 앱 게임 복기", "Review another app's game";
        boards_invitation:
            "다른 앱에서 한 2048은 판을 한 줄에 하나씩 차례로 적으면 복기할 수 있어요. 예: 2,0,0,0/0,0,0,0/2,0,0,0/0,0,0,0",
            "For 2048 played in another app, give its boards in order, one on each line, such as 2,0,0,0/0,0,0,0/2,0,0,0/0,0,0,0";
        another_game: "다른 게임", "Another game";
        played_elsewhere: "2048 · 다른 앱에서 한 게임", "2048 · played elsewhere";
        no_move_between(from: usize):
            "{from}번째 줄의 판에서 한 번 밀고 새 타일 하나가 나와서는 이 판이 될 수 없어요.",
            "No move and new tile lead to this board from the one on line {from}.";
        too_few_boards:
            "복기하려면 판이 둘 이상 있어야 해요. 한 줄에 한 판씩 적어 주세요.",
            "A review takes at least two boards, each on a line of its own.";
    }

    pub fn game_error(self, error: &GameError) -> String {
        match error {
            GameError::Unreadable(line, error) => self.on_line(*line, &self.board_error(error)),
            GameError::NoMove { from, to } => self.on_line(*to, &self.no_move_between(*from)),
            GameError::NoBoards | GameError::OneBoard => self.too_few_boards().into(),
        }
    }

    /// The name of a move's pattern, else of its kind of moment, else its grade. Moves count from 0.
    pub fn move_title(self, review: &Review, place: usize) -> &'static str {
        let judged = &review.moves[place];
        match (
            review.moment_at(place).map(|moment| moment.kind),
            judged.pattern(),
        ) {
            (Some(MomentKind::Unlucky), _) => self.bad_luck(),
            (Some(MomentKind::Find), _) => self.well_found(),
            (_, Some(pattern)) => self.pattern(pattern),
            (_, None) => self.grade(judged.prospect.grade),
        }
    }

    /// The chance before and after what went wrong, or else just the move's own.
    pub fn swing(self, judged: &Judgement) -> String {
        let [before, after] = judged.swing();
        if before > after {
            format!("{} → {}", self.chance(before), self.chance(after))
        } else {
            self.chance(after)
        }
    }

    /// Why a move got its grade, and what came of it.
    pub fn move_reason(self, review: &Review, place: usize) -> String {
        let judged = &review.moves[place];
        let advice = &judged.advice;
        let sure = advice.goal.zip(judged.prospect.sure_within);
        let mut sentences = vec![match (judged.trap, sure) {
            _ if judged.is_marked_down() => self.fault(advice, judged.played),
            (Some(trap), _) => {
                self.found_over(self.way(judged.played), self.way(trap))
                    + " "
                    + &self.merit(advice, Some(trap))
            }
            (_, Some((goal, moves))) => self.sure_win(goal, moves),
            _ if judged.is_forced() => self.forced_move().into(),
            _ if judged.is_unlucky => self.no_fault().into(),
            _ if judged.prospect.grade == Grade::Best => self.no_move_better().into(),
            _ => self.nearly_best().into(),
        }];
        if judged.is_unlucky {
            sentences.push(match review.moves.get(place + 1) {
                Some(next) if next.is_forced() => self.tile_left_one_move(self.way(next.played)),
                None if judged.is_stuck => self.tile_left_no_move().into(),
                _ => self.unlucky_tile().into(),
            });
        }
        if let Some(Exile {
            tile,
            place: left,
            end,
        }) = review.moment_at(place).and_then(|moment| moment.exile)
        {
            if review.moves[left].is_forced() {
                sentences.push(self.forced_out((left + 1).into(), tile));
            } else if left != place || judged.pattern() != Some(Pattern::CornerLost) {
                sentences.push(self.went_out((left + 1).into(), tile));
            }
            sentences.push(end.map_or(self.never_back().into(), |end| {
                self.back_after((end - left).into())
            }));
        }
        sentences.join(" ")
    }

    pub fn story(self, review: &Review) -> Vec<String> {
        let number = |place: usize| Grouped::from(place + 1);
        let tell = |sentence| match sentence {
            Sentence::Made { goal, place } => self.story_made(goal.value(), number(place)),
            Sentence::InSightUntil { goal, place } => {
                self.story_in_sight(goal.value(), number(place))
            }
            Sentence::Then(moment) if moment.kind == MomentKind::Unlucky => {
                self.story_unlucky().into()
            }
            Sentence::Then(moment) => {
                let judged = &review.moves[moment.place];
                self.fault(&judged.advice, judged.played)
            }
            Sentence::SlippedAway { goal } => self.story_slipped(goal.value()),
            Sentence::EndedEarly { top } => self.story_early(top),
            Sentence::StillOpen { goal, chance } => {
                self.story_open(goal.value(), &self.chance(chance))
            }
            Sentence::WentOn { top } => self.story_went_on(top),
            Sentence::Exile(exile) => self.story_exile(number(exile.place), exile.tile),
            Sentence::NeverBack => self.never_back().into(),
            Sentence::Costliest(pattern, count) => {
                self.story_costliest(self.pattern(pattern), count)
            }
            Sentence::TooShort => self.story_too_short().into(),
            Sentence::Found { place } => self.story_found(number(place)),
            Sentence::Faultless => self.story_faultless().into(),
            Sentence::NoHabit => self.story_no_habit().into(),
        };
        review.story().into_iter().map(tell).collect()
    }
}

#[cfg(test)]
mod tests {
    use sutja_reading::read_game;
    use sutja_twenty48_engine::Coach;

    use super::*;

    fn first_reason(boards: &str) -> String {
        let mut coach = Coach::default();
        let moves = read_game(boards).unwrap();
        let judged = moves.iter().map(|turn| coach.judge(turn).unwrap());
        Lang::En.move_reason(&Review::new(judged.collect()), 0)
    }

    #[test]
    fn an_unlucky_tile_is_told_by_what_it_did() {
        let stuck = first_reason(
            "1024 512 256 128/8 16 32 64/4 2 8 16/0 8 4 2
            1024 512 256 128/8 16 32 64/4 2 8 16/8 4 2 4",
        );
        assert!(stuck.ends_with("left no move."), "{stuck}");
        let forced = first_reason(
            "2048 1024 512 256/4 8 16 32/0 2 4 8/0 0 0 0
            2048 1024 512 256/4 8 16 32/2 4 8 2/0 0 0 0
            2 0 0 0/2048 1024 512 256/4 8 16 32/2 4 8 2",
        );
        assert!(forced.ends_with("Down as the only move."), "{forced}");
    }
}

use sutja_kit::Grade;
use sutja_twenty48::{Direction, Tile};
use sutja_twenty48_engine::{Advice, Goal, Pattern, Reason, percent};

use crate::words::Lang;

impl Lang {
    words! {
        best_move(direction: &str): "최선의 수: {direction}.", "Best move: {direction}.";
        no_move_left: "더 움직일 수 없는 판이에요.", "No move is left on this board.";
        cannot_move: "막힘", "No move";
        comparison: "네 방향 비교", "The four directions";
        chance_of(goal: u64): "{goal} 성공률 (구석 전략 기준)", "Chance of {goal}, for a corner player";
        engines_outlook: "코치가 본 형세", "The coach's outlook";
        ways: "왼쪽으로|오른쪽으로|위로|아래로", "Left|Right|Up|Down";
        sides: "맨 왼쪽 줄|맨 오른쪽 줄|맨 윗줄|맨 아랫줄", "left column|right column|top row|bottom row";

        // Why a move is worse. `way` is the move.
        missed_win(way: &str, goal: u64, moves: u8):
            "{moves}수 안에 {goal} 타일을 확실히 만들 수 있었는데 {way} 밀었어요.",
            "{way} missed a sure {goal}, which was at most {moves} moves away.";
        missed_win_at_once(way: &str, goal: u64):
            "바로 {goal} 타일을 만들 수 있었는데 {way} 밀었어요.", "{way} missed making {goal} at once.";
        risked_at_once(way: &str, percent: u8, best: u8):
            "{way} 밀어서 바로 막힐 확률이 {best}%에서 {percent}%로 커졌어요.",
            "{way} raised the chance of being stuck at once from {best}% to {percent}%.";
        risked_within(way: &str, moves: u8, percent: u8, best: u8):
            "{way} 밀어서 {moves}수 안에 막힐 확률이 {best}%에서 {percent}%로 커졌어요.",
            "{way} raised the chance of being stuck within {moves} moves from {best}% to {percent}%.";
        left_corner(way: &str, tile: Tile):
            "{way} 밀어서 {tile} 타일이 구석에서 빠져나왔어요.", "{way} pulled the {tile} out of its corner.";
        switched_corner(way: &str, tile: Tile):
            "{way} 밀어서 {tile} 타일이 다른 구석으로 옮겨 갔어요.", "{way} moved the {tile} to another corner.";
        missed_corner(way: &str, tile: Tile):
            "{tile} 타일을 구석에 넣을 수 있었는데 {way} 밀었어요.", "{way} missed a chance to put the {tile} in a corner.";
        risked_force(way: &str, tile: Tile, percent: u8):
            "{way} 밀어서, 다음 수에 {tile} 타일을 구석에서 뺄 수밖에 없을 확률이 {percent}%가 됐어요.",
            "After {way}, {percent}% of new tiles would force the {tile} out of its corner.";
        left_anchor_open(way: &str, side: &str):
            "{way} 밀어서 {side}이 고정되지 않고 움직일 수 있게 남았어요.", "After {way}, the {side} was free to slide.";
        buried_tile(way: &str, tile: Tile):
            "{way} 밀어서 {tile} 타일이 훨씬 큰 타일 사이에 끼었어요.", "After {way}, one {tile} was wedged between much larger tiles.";
        buried_gap(way: &str):
            "{way} 밀어서 큰 타일 사이에 빈칸이 남았어요. 새 타일이 거기 나오면 갇혀요.",
            "After {way} there was a gap between large tiles, where a new tile would be wedged.";
        missed_merge(way: &str, tile: Tile):
            "{tile} 타일을 만들 수 있었는데 {way} 밀었어요.", "{way} passed up the merge that makes {tile}.";
        missed_pair(way: &str, tile: u64):
            "{tile} 타일 둘을 한 줄에 맞출 수 있었는데 {way} 밀었어요.",
            "{way} missed a chance to line up two {tile}s.";
        parted(way: &str, tile: Tile, half: u64):
            "{way} 밀어서 {tile} 타일 옆에 {half} 타일이 없게 됐어요.", "After {way}, the {tile} had no {half} beside it.";
        dislodged(way: &str, tile: Tile):
            "{way} 밀어서 그대로 둘 수 있던 {tile} 타일이 밀려났어요.", "{way} shifted the {tile}, which could have stayed put.";
        less_room(way: &str, empty: u8, best: u8):
            "{way} 밀어서 여유가 줄었어요. 새 타일을 빼고 세면, 한 수 뒤의 빈칸이 {best}개 대신 {empty}개예요.",
            "{way} made less room: one move later, new tiles aside, {empty} of the cells can be empty instead of {best}.";
        harder_game(way: &str, better: &str):
            "{way} 밀어서, {better} 밀 때보다 풀어 가기 어려운 판이 됐어요.", "{way} made for a harder game than {better}.";

        // Why a move is better.
        wins_at_once(goal: u64): "바로 {goal} 타일을 만들어요.", "It makes {goal} at once.";
        wins_within(goal: u64, moves: u8):
            "어떤 타일이 나와도 {moves}수 안에 {goal} 타일을 만들 수 있어요.",
            "It makes {goal} within {moves} moves, whatever tiles come.";
        only_move: "움직일 수 있는 방향이 이것뿐이에요.", "It is the only move.";
        risks_less(way: &str, percent: u8, best: u8):
            "곧 막힐 확률이 {best}%예요. {way} 밀면 {percent}%예요.",
            "Its risk of being stuck soon is {best}%. {way} risks {percent}%.";
        keeps_corner(tile: Tile): "{tile} 타일을 구석에 그대로 둬요.", "It keeps the {tile} in its corner.";
        takes_corner(tile: Tile): "{tile} 타일을 구석에 넣어요.", "It puts the {tile} in a corner.";
        keeps_a_move(way: &str, tile: Tile):
            "{way} 밀 때보다 {tile} 타일을 구석에서 빼야 할 위험이 적어요.",
            "It is less likely than {way} to force the {tile} out of its corner.";
        locks_anchor(side: &str): "{side}이 꽉 차서 움직이지 않아요.", "It leaves the {side} full, so that it cannot slide.";
        buries_nothing(way: &str, wall: Tile):
            "{way} 밀 때와 달리 {wall} 이상 타일 사이에 작은 타일이 끼지 않아요.",
            "Unlike {way}, it wedges nothing small between tiles of {wall} or more.";
        merges(tile: Tile): "{tile} 타일을 만들어요.", "It makes a new {tile}.";
        lines_up(tile: u64): "{tile} 타일 둘을 한 줄에 맞춰 놓아요.", "It lines up two {tile}s for the next move.";
        links(tile: Tile, half: u64): "{tile} 타일 옆에 {half} 타일이 와요.", "It leaves the {tile} beside the {half}.";
        keeps_in_place(tile: Tile): "{tile} 타일을 제자리에 둬요.", "It leaves the {tile} where it is.";
        makes_room(way: &str): "{way} 밀 때보다 빈칸을 더 만들 수 있어요.", "It makes more room than {way}.";
        about_as_good(way: &str): "{way} 밀어도 거의 같아요.", "{way} is about as good.";
        easiest_game: "앞으로 풀어 가기가 가장 쉬워요.", "It leaves the easiest board to play on.";

        corner_lost: "구석 이탈", "Corner lost";
        corner_missed: "구석 복귀 놓침", "Corner not taken";
        anchor_open: "기준 줄 열림", "Anchor row open";
        forced_wrong_way: "외길 위험", "Forced move risked";
        tile_buried: "갇힌 타일", "Buried tile";
        chain_broken: "순서 깨짐", "Chain out of order";
        merge_missed: "합치기 놓침", "Merge passed up";
        board_choked: "판 막힘", "Board choked";
        win_missed: "확실한 승리 놓침", "Sure win missed";

        keep_the_corner:
            "가장 큰 타일을 구석에서 떼어 내는 방향은 다른 수가 없을 때만 쓰세요.",
            "Save the direction that takes the largest tile off its corner for when nothing else moves.";
        take_the_corner:
            "가장 큰 타일은 기회가 올 때 바로 구석에 넣으세요.",
            "Put the largest tile in a corner at the first chance.";
        fill_the_anchor:
            "가장 큰 타일이 있는 줄부터 채우세요. 그러면 세 방향을 마음 놓고 쓸 수 있어요.",
            "Fill the largest tile's line first, and three directions are safe.";
        keep_a_move:
            "줄이 네모반듯하게 차기 전에, 새 타일이 나와도 안전한 수가 남는지 보세요.",
            "Before the tiles pack into a solid block, check that a safe move will be left.";
        keep_large_together:
            "큰 타일끼리 붙여 두고, 작은 타일은 바깥쪽에서 합치세요.",
            "Keep the large tiles together, and merge small ones on the open side.";
        keep_the_chain:
            "큰 타일부터 차례로 이어 두면 한 번에 줄줄이 합칠 수 있어요.",
            "Keep the tiles in falling order, so that one merge leads to the next.";
        merge_large_first:
            "밀기 전에 같은 타일을 찾아보고, 큰 것부터 서로 만나게 하세요.",
            "Before you move, look for the largest equal tiles that you can bring together.";
        make_room_first:
            "판이 빽빽할 때는 모양을 따지기보다, 다음 수에 합칠 타일이 남게 미세요.",
            "On a crowded board, forget about order and leave yourself a merge for the next move.";
        count_the_chain:
            "목표가 가까우면 잠깐 멈추고, 작은 타일부터 줄줄이 합쳐지는지 세어 보세요.",
            "Near the goal, stop and follow the merges up from the smallest tile.";
    }

    /// A direction as it stands in a sentence.
    pub fn way(self, direction: Direction) -> &'static str {
        self.ways()
            .split('|')
            .nth(direction as usize)
            .unwrap_or_default()
    }

    fn side(self, side: Direction) -> &'static str {
        self.sides()
            .split('|')
            .nth(side as usize)
            .unwrap_or_default()
    }

    /// Whose chance of what the coach's figures are.
    pub fn outlook_title(self, goal: Option<Goal>) -> String {
        goal.map_or(self.engines_outlook().into(), |goal| {
            self.chance_of(goal.value())
        })
    }

    pub fn chance(self, outlook: f32) -> String {
        format!("{}%", percent(outlook.into()))
    }

    pub fn pattern(self, pattern: Pattern) -> &'static str {
        match pattern {
            Pattern::CornerLost => self.corner_lost(),
            Pattern::CornerMissed => self.corner_missed(),
            Pattern::AnchorOpen => self.anchor_open(),
            Pattern::ForcedMove => self.forced_wrong_way(),
            Pattern::BuriedTile => self.tile_buried(),
            Pattern::ChainBroken => self.chain_broken(),
            Pattern::MergeMissed => self.merge_missed(),
            Pattern::BoardChoked => self.board_choked(),
            Pattern::WinMissed => self.win_missed(),
        }
    }

    /// What to do another time.
    pub fn lesson(self, pattern: Pattern) -> &'static str {
        match pattern {
            Pattern::CornerLost => self.keep_the_corner(),
            Pattern::CornerMissed => self.take_the_corner(),
            Pattern::AnchorOpen => self.fill_the_anchor(),
            Pattern::ForcedMove => self.keep_a_move(),
            Pattern::BuriedTile => self.keep_large_together(),
            Pattern::ChainBroken => self.keep_the_chain(),
            Pattern::MergeMissed => self.merge_large_first(),
            Pattern::BoardChoked => self.make_room_first(),
            Pattern::WinMissed => self.count_the_chain(),
        }
    }

    /// What was wrong with a move, beside the best.
    pub fn fault(self, advice: &Advice, played: Direction) -> String {
        let way = self.way(played);
        let Some(drawback) = advice.of(played).and_then(|prospect| prospect.drawback) else {
            return self.harder_game(way, self.way(advice.best.unwrap_or(played)));
        };
        match drawback.reason {
            Reason::MissedWin { goal, moves: 1 } => self.missed_win_at_once(way, goal.value()),
            Reason::MissedWin { goal, moves } => self.missed_win(way, goal.value(), moves),
            Reason::RiskedBeingStuck {
                moves: 1,
                percent,
                best_percent,
            } => self.risked_at_once(way, percent, best_percent),
            Reason::RiskedBeingStuck {
                moves,
                percent,
                best_percent,
            } => self.risked_within(way, moves, percent, best_percent),
            Reason::LeftCorner {
                tile,
                is_in_another: false,
            } => self.left_corner(way, tile),
            Reason::LeftCorner {
                tile,
                is_in_another: true,
            } => self.switched_corner(way, tile),
            Reason::MissedCorner { tile } => self.missed_corner(way, tile),
            Reason::RiskedBeingForced { tile, percent, .. } => {
                self.risked_force(way, tile, percent)
            }
            Reason::OpenAnchor { side } => self.left_anchor_open(way, self.side(side)),
            Reason::Buried {
                tile: Some(tile), ..
            } => self.buried_tile(way, tile),
            Reason::Buried { tile: None, .. } => self.buried_gap(way),
            Reason::MissedMerge { tile } => self.missed_merge(way, tile),
            Reason::MissedPair { tile } => self.missed_pair(way, tile.value() / 2),
            Reason::Parted { tile } => self.parted(way, tile, tile.value() / 2),
            Reason::Dislodged { tile } => self.dislodged(way, tile),
            Reason::LessRoom { empty, best_empty } => self.less_room(way, empty, best_empty),
        }
    }

    /// Why the best move is better than `other`, or than its nearest rival if none is given.
    pub fn merit(self, advice: &Advice, other: Option<Direction>) -> String {
        let Some(best) = advice.best.and_then(|best| advice.of(best)) else {
            return self.no_move_left().into();
        };
        if let Some((goal, moves)) = advice.goal.zip(best.sure_within) {
            return self.sure_win(goal, moves);
        }
        let rival = other.or(advice.rival());
        let Some((way, rival)) = rival.and_then(|rival| Some((self.way(rival), advice.of(rival)?)))
        else {
            return self.only_move().into();
        };
        match rival.drawback.map(|drawback| drawback.reason) {
            None if rival.grade <= Grade::Good => self.about_as_good(way),
            None => self.easiest_game().into(),
            Some(Reason::MissedWin { goal, moves }) => self.sure_win(goal, moves),
            Some(Reason::RiskedBeingStuck {
                percent,
                best_percent,
                ..
            }) => self.risks_less(way, percent, best_percent),
            Some(Reason::LeftCorner { tile, .. }) => self.keeps_corner(tile),
            Some(Reason::MissedCorner { tile }) => self.takes_corner(tile),
            Some(Reason::RiskedBeingForced { tile, .. }) => self.keeps_a_move(way, tile),
            Some(Reason::OpenAnchor { side }) => self.locks_anchor(self.side(side)),
            Some(Reason::Buried { wall, .. }) => self.buries_nothing(way, wall),
            Some(Reason::MissedMerge { tile }) => self.merges(tile),
            Some(Reason::MissedPair { tile }) => self.lines_up(tile.value() / 2),
            Some(Reason::Parted { tile }) => self.links(tile, tile.value() / 2),
            Some(Reason::Dislodged { tile }) => self.keeps_in_place(tile),
            Some(Reason::LessRoom { .. }) => self.makes_room(way),
        }
    }

    pub fn sure_win(self, goal: Goal, moves: u8) -> String {
        match moves {
            1 => self.wins_at_once(goal.value()),
            _ => self.wins_within(goal.value(), moves),
        }
    }

    /// The best move, and why.
    pub fn advice_in_words(self, advice: &Advice) -> String {
        let best = advice
            .best
            .map(|best| self.best_move(self.direction(best)) + " ");
        best.unwrap_or_default() + &self.merit(advice, None)
    }
}

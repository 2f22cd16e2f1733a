use sutja_twenty48::Direction;
use sutja_twenty48_engine::{Aim, CORNER, Puzzle, Reply};

use crate::words::Lang;

impl Lang {
    words! {
        twenty48_practice: "2048 연습", "2048 practice";
        twenty48_practice_description:
            "어떤 타일이 나와도 통하는 단 한 수를 찾아보세요.", "Find the one move that works whatever tiles come.";
        one_move: "한 수", "1 move";
        several_moves(count: u8): "{count}수", "{count} moves";
        aim_make(tile: u64, moves: &str): "{moves} 안에 {tile} 타일을 만드세요.", "Make {tile} within {moves}.";
        aim_alive(moves: &str): "{moves}를 둔 뒤에도 움직일 수 있어야 해요.", "Survive {moves}, with one to spare.";
        aim_keep_corner(moves: &str):
            "구석을 지키며 {moves}를 두고, 안전한 수도 하나 남기세요.", "Keep the corner for {moves}, with a safe move left.";
        aim_leave_in_corner: "가장 큰 타일을 구석에 둔 채로 한 수 두세요.", "Make a move that leaves the largest tile in its corner.";
        aim_take_corner(moves: &str):
            "{moves} 안에 왼쪽 아래 구석에 가장 큰 타일을 놓으세요.", "Have the largest value in the bottom left corner in {moves}.";
        aim_free_corner(moves: &str):
            "{moves} 안에 구석을 비우고, 가장 큰 타일은 그 옆에 두세요.", "Empty the corner in {moves}, with the largest tile beside it.";
        aim_lock_row(moves: &str):
            "구석을 지키며 {moves} 안에 맨 아랫줄을 고정하세요.", "Keep the corner, and lock the bottom row in {moves}.";
        only_one_is_sure:
            "새 타일은 늘 가장 불리하게 나와요. 통하는 첫 수는 하나뿐이에요.",
            "The worst tiles will come. Only one first move always works.";
        so_far_so_good(moves: &str): "좋아요. {moves} 남았어요.", "Good. {moves} to go.";
        find_a_better_move: "여기서 실수했어요. 더 좋은 수를 찾아보세요.", "You went wrong here. Find a good move.";
        board_is_turned: "같은 판을 돌리거나 뒤집은 거예요.", "It is the same board, turned or mirrored.";
        help_is(way: &str): "{way} 밀어 보세요.", "Try {way}.";
        play_line_again: "처음부터", "Play it again";

        if_tile_comes(tile: &str, row: usize, column: usize):
            "{row}행 {column}열에 {tile} 나오면", "If a {tile} comes in row {row}, column {column},";
        then_stuck: "더 움직일 수 없어요.", "nothing can move.";
        then_forced: "어느 쪽으로 밀어도 구석을 잃어요.", "every move gives up the corner.";
        then_cannot_last: "어떻게 두어도 끝까지 버틴다는 보장이 없어요.", "no move is sure to last to the end.";
        then_not_sure(moves: &str): "남은 {moves}로는 확실히 해낼 수 없어요.", "the goal cannot be forced in the {moves} left.";
        any_tile_would_do: "어떤 타일이 나와도 안 되는 수예요.", "That move fails whatever tile comes.";
        gave_up_corner: "가장 큰 타일이 구석에서 빠져나왔어요.", "That took the largest tile out of its corner.";
        row_has_gap: "맨 아랫줄에 빈칸이 남았어요.", "The bottom row is left with a gap.";
        row_has_pair: "맨 아랫줄에 합쳐질 짝이 남았어요.", "The bottom row is left with a pair.";
        corner_taken(tile: &str): "{tile} 구석을 차지하고 있어요.", "The {tile} is in the corner.";
        tile_not_made(tile: u64): "마지막 수였는데 {tile} 타일이 되지 않았어요.", "That was the last move, and it made no {tile}.";
        corner_not_reached: "가장 큰 타일이 제자리에 오지 못했어요.", "The largest tile is not where it should be.";

        on_your_own: "이번에는 설명 없이, 배운 대로 해 보세요.", "No tip this time. Use what you have learned.";

        the_corner: "구석 지키기", "The corner";
        two_safe_ways:
            "가장 큰 타일은 구석에 있어야 걸리적거리지 않아요. 여기서 위나 오른쪽으로 밀면 64가 빠져나오고, 왼쪽과 아래는 안전해요.",
            "In a corner the largest tile is out of the way. Here Up or Right would pull the 64 out; Left and Down would not.";
        third_way:
            "왼쪽으로도 아래로도 움직이지 않아요. 남은 두 방향 중 하나만 128을 제자리에 둬요.",
            "Nothing moves left or down. Just one of the other two ways leaves the 128 where it is.";
        which_line_is_full:
            "이번에도 왼쪽과 아래는 막혔어요. 꽉 찬 줄은 밀리지 않아요. 256이 있는 두 줄 중 어느 쪽이 꽉 찼나요?",
            "Left and Down are blocked again. A full line cannot slide: which of the 256’s two lines is full?";
        only_looks_full:
            "맨 아랫줄이 꽉 찼지만 16 두 개가 합쳐지기 때문에, 오른쪽으로 밀면 128이 밀려나요.",
            "The bottom row is full, but its two 16s merge, so Right would shift the 128.";

        the_full_row: "꽉 찬 줄", "The full row";
        fill_the_gap:
            "빈칸도 합쳐질 짝도 없는 줄은 고정돼서, 세 방향을 마음 놓고 쓸 수 있어요. 이 줄은 오른쪽 끝이 비어 있어요.",
            "A row with no gap and no pair is locked, which makes three directions safe. This one has a gap at its right end.";
        merge_then_fill:
            "꽉 찼지만 32 두 개가 붙어 있어서 고정되지 않았어요. 구석 쪽으로 합치고, 생긴 빈칸을 바로 채우세요.",
            "It is full, but two 32s side by side leave it loose. Merge them toward the corner, and fill the gap at once.";
        fill_twice:
            "아래로 밀면 빈칸에 8이 들어와 8 옆에 놓여요. 짝이 생기면 아직 고정된 게 아니에요.",
            "Down fills the gap with an 8, beside another 8. A row with a pair is not locked yet.";

        the_chain: "사슬 만들기", "The chain";
        one_merge_starts_it:
            "맨 아랫줄이 64, 32, 16 순서로 놓여 있고 끝에 16이 하나 더 있어요. 하나를 합치면 다음이 줄줄이 이어져요.",
            "The bottom row falls from 64 to 32 to 16, and ends in another 16. Each merge sets up the next.";
        twin_above:
            "사슬은 가장 작은 끝에서 시작해요. 맨 끝 16의 짝이 바로 위에 있어요.",
            "A chain starts from its small end. The last 16 has its twin right above it.";
        like_a_snake:
            "사슬은 뱀처럼 꺾여서 윗줄로 이어져요. 8, 8, 16을 맨 끝 32 위로 모으면 32가 하나 더 생겨요.",
            "The chain bends into the next row like a snake. Gather the 8, 8 and 16 above the 32, and they make its twin.";

        a_move_in_hand: "여유 수 남기기", "A move in hand";
        block_of_two_rows:
            "타일이 네모반듯하게 차면 안전한 수가 없어져요. 여기서 왼쪽으로 밀면, 새 타일 하나로 위쪽 말고는 다 막힐 수 있어요.",
            "When the tiles pack into a solid block, no safe move is left. After Left here, one new tile can leave only Up.";
        block_of_three_columns:
            "세로로도 막혀요. 왼쪽으로 밀면 새 타일 하나로 3×3 덩어리가 되어 구석을 내줘야 할 수 있어요.",
            "Columns pack too. After Left, one new tile can complete a 3×3 block that costs the corner.";
        keep_a_pair:
            "합칠 짝이 있으면 수가 하나 남아 있는 셈이에요. 왼쪽으로 밀면 오른쪽 끝의 4 두 개가 어긋나요.",
            "A pair that can merge is a move in hand. Left would part the two 4s on the right.";

        corner_back: "구석 되찾기", "Getting the corner back";
        back_at_once:
            "128이 방금 구석에서 밀려났고 그 자리는 아직 비어 있어요. 왼쪽으로 밀면 8이 차지해 버려요.",
            "The 128 has just been pushed out, and its corner is still empty. Left would put the 8 there.";
        pin_and_empty:
            "2가 구석을 차지했어요. 128이 있는 세로줄은 꽉 차서, 위아래로 밀어도 움직이지 않아요.",
            "A 2 has taken the corner. The 128’s column is full, so it stays put when the others move up or down.";
        tile_fell_elsewhere:
            "새 타일이 구석을 피해 갔어요. 빈칸이 8개였으니 여덟 번에 일곱 번은 이렇게 돼요.",
            "The new tile missed the corner. With 8 cells empty, it does so seven times in eight.";
        grow_the_intruder:
            "운에 기대지 않는 방법도 있어요. 구석의 32 위에 16이 두 개 있으니 64로 키울 수 있어요.",
            "There is also a way that needs no luck: with the two 16s above it, the 32 in the corner can grow to 64.";
    }

    pub(super) fn count_of_moves(self, count: u8) -> String {
        match count {
            1 => self.one_move().into(),
            _ => self.several_moves(count),
        }
    }

    /// What is to be done.
    pub fn aim(self, puzzle: &Puzzle) -> String {
        let moves = &self.count_of_moves(puzzle.moves);
        match puzzle.aim {
            Aim::Make(rank) => self.aim_make(1 << rank, moves),
            Aim::StayAlive => self.aim_alive(moves),
            Aim::KeepCorner => self.aim_keep_corner(moves),
            Aim::LeaveInCorner => self.aim_leave_in_corner().into(),
            Aim::TakeCorner => self.aim_take_corner(moves),
            Aim::FreeCorner => self.aim_free_corner(moves),
            Aim::LockRow => self.aim_lock_row(moves),
        }
    }

    /// Why the move that left `rest` was wrong.
    pub(super) fn punishment(self, rest: &Puzzle, reply: &Reply) -> String {
        let Some((cell, tile)) = reply.tile else {
            return self.shortfall(rest);
        };
        let is_stuck = Direction::ALL
            .iter()
            .all(|&way| rest.board.slid(way).is_none());
        let consequence = if is_stuck {
            self.then_stuck().into()
        } else if !rest.aim.lasts() {
            self.then_not_sure(&self.count_of_moves(rest.moves))
        } else if (Puzzle { moves: 0, ..*rest }).sure_moves().is_empty() {
            self.then_forced().into()
        } else {
            self.then_cannot_last().into()
        };
        let if_tile = self.if_tile_comes(&self.subject(tile), cell / 4 + 1, cell % 4 + 1);
        let cause = if is_corner_lost(rest) {
            Some(self.gave_up_corner())
        } else {
            reply.is_hopeless.then(|| self.any_tile_would_do())
        };
        Vec::from_iter(cause.into_iter().chain([&*if_tile, &*consequence])).join(" ")
    }

    /// What is amiss with a board on which a line has failed before any new tile.
    fn shortfall(self, rest: &Puzzle) -> String {
        let bottom_row = &rest.board.cells()[CORNER..];
        match (rest.aim, bottom_row[0]) {
            _ if is_corner_lost(rest) => self.gave_up_corner().into(),
            (Aim::Make(rank), _) => self.tile_not_made(1 << rank),
            (Aim::LockRow, _) if bottom_row.contains(&None) => self.row_has_gap().into(),
            (Aim::LockRow, _) => self.row_has_pair().into(),
            (_, Some(intruder)) => self.corner_taken(&self.subject(intruder)),
            (_, None) => self.corner_not_reached().into(),
        }
    }
}

fn is_corner_lost(Puzzle { board, aim, .. }: &Puzzle) -> bool {
    matches!(aim, Aim::LeaveInCorner | Aim::KeepCorner | Aim::LockRow)
        && board.cells()[CORNER] != board.highest()
}

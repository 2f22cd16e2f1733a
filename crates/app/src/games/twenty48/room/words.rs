use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        score_aim:
            "모두 같은 타일로 시작해요. 시간이 끝났을 때 점수가 높은 사람이 이겨요.",
            "All get the same deal. The highest score at the bell wins.";
        short_points(score: Grouped): "{score}점", "{score}";
        your_rank: "내 순위", "Your rank";
        still_sliding(playing: usize, all: usize): "{all}명 중 {playing}명 진행 중", "{playing} of {all} still playing";
        tile_tier(tile: u64): "{tile} 타일", "Tile {tile}";
        class_scored(players: usize, mean: Grouped): "{players}명 평균 {mean}점", "{players} scored, {mean} on average";
        nobody_scored: "아무도 점수를 내지 못했어요", "Nobody scored";
    }
}

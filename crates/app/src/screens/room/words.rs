use crate::words::Lang;

impl Lang {
    words! {
        join_by_code: "코드로 참가", "Join by code";
        join_room: "참가하기", "Join";
        nickname_or_drawn: "비워 두면 지어 드려요", "Leave it empty to get one";
        new_room: "방 만들기", "Make a room";
        how_many_rounds: "몇 회까지", "Rounds";
        time_for_a_round: "한 회 시간", "Time for a round";
        a_day_means:
            "각자 시간 날 때 풀어요. 시도 횟수가 같으면 공동 순위예요.",
            "Each plays when they have time. Equal guesses share a rank.";
        nicknames: "별명", "Nicknames";
        nicknames_free: "직접 정하기", "Players may choose";
        nicknames_given: "자동으로만", "Generated only";
    }
}

use sutja_together::room::{Contest, IDLE_DAYS, MOST_PLAYERS};
use sutja_together::{Code, Nickname};

use super::failure::Failure;
use crate::words::Lang;

/// A code in two halves, as it is read out.
pub fn spaced(code: &str) -> String {
    let (first, second) = code.split_at_checked(3).unwrap_or((code, ""));
    format!("{first} {second}")
}

impl Lang {
    words! {
        room: "단체전", "Room";
        room_tagline:
            "코드 하나로 반 전체나 단톡방이 같은 문제로 겨뤄요.",
            "One code, and a whole class or group chat plays the same game.";
        room_numbered(code: &str): "방 {code}", "Room {code}";
        room_code: "방 코드", "Room code";
        room_is_locked: "잠김", "Locked";
        join_another_room: "다른 방에 들어가기", "Join another room";
        room_points:
            "한 회가 끝날 때마다 승점을 받아요. 맞히거나 점수를 내면 1점, 제친 사람마다 1점씩 더해요. 힌트와 되돌리기는 없어요.",
            "Each round gives points: one for solving or scoring, and one for every player you beat. There are no hints and no undo.";

        round_of(round: u32, rounds: u32): "{round} / {rounds}회", "Round {round} of {rounds}";
        rounds_in_all(rounds: u32): "총 {rounds}회", "{rounds} rounds";
        single_round: "단판", "One round";
        in_seconds(seconds: u32): "{seconds}초", "{seconds} s";
        in_minutes(minutes: u32): "{minutes}분", "{minutes} min";
        in_hours(hours: u32): "{hours}시간", "{hours} h";
        a_day: "하루", "A day";
        time_of_round(time: &str): "회당 {time}", "{time} a round";
        round_numbered(round: u32): "{round}회", "Round {round}";
        time_left: "남은 시간", "Time left";
        round_has_begun: "시작했어요", "The round is on";
        time_is_up: "시간이 다 됐어요!", "Time is up!";
        wait_for_round_end: "이번 회가 끝나면 결과가 나와요.", "The results come when the round ends.";
        wait_for_host: "방장이 시작하면 바로 열려요.", "The round opens when the host starts it.";
        host_may_go_on: "방장이 한 회 더 열면 바로 시작해요.", "If the host adds a round, it starts here.";

        players: "참가자", "Players";
        players_in(count: usize): "{count}명 참가 중", "Players: {count}";
        nobody_yet: "QR 코드를 찍거나 방 코드를 입력해서 들어오세요", "Scan the QR code, or enter the room code";
        your_nickname: "내 별명", "Your nickname";
        change_nickname: "별명 바꾸기", "Change nickname";
        names_are_given: "이 방에서는 지어 준 별명만 써요.", "This room uses generated names only.";
        use_nickname: "이 별명으로 하기", "Use this nickname";

        standings: "순위", "Standings";
        podium: "시상대", "Podium";
        final_results: "최종 결과", "Final results";
        room_points_of(points: usize): "승점 {points}", "{points} pt";
        points_gained(points: usize): "승점 +{points}", "+{points} pt";
        short_round(round: u32, rounds: u32): "{round} / {rounds}회", "{round} / {rounds}";
        points_so_far(points: usize): "누적 승점 {points}", "{points} pt so far";
        came_after_round: "이번 회가 끝난 뒤에 들어왔어요.", "You joined after this round had ended.";
        no_rank: "이번 회는 순위 밖", "No rank this round";
        winners_game(name: &str): "1위의 게임: {name}", "A winning game: {name}";
        review_winner: "1위 복기", "Review the winner";

        invite_to_room_means: "링크를 연 사람은 바로 참가할 수 있어요.", "Whoever opens it can join.";
        big_screen: "큰 화면 링크", "Big screen link";
        big_screen_means: "코드와 순위만 보여 줘요. 프로젝터나 TV에서 여세요.", "It shows the code and the standings. Open it on a projector or TV.";
        move_room_seat_means: "나만 쓰는 링크예요. 링크를 연 사람이 내 자리를 그대로 쓰게 돼요.", "A private link: whoever opens it acts as you in this room.";

        manage_room: "방 관리", "Manage";
        take_part: "나도 참가", "Play too";
        take_part_question: "이 화면에서 참가할까요?", "Play on this screen?";
        take_part_warning:
            "경기 중에는 순위 대신 내 게임이 나와요. 모두가 보는 화면이라면 휴대폰으로 참가하거나, 공유에서 큰 화면 링크를 따로 열어 주세요.",
            "During a round it shows your own game, not the standings. If everyone can see it, join on a phone, or put up the big screen link from Share.";
        own_secret: "숫자 직접 내기 (선택)", "Own secret (optional)";
        typing_sits_out: "숫자를 직접 내면 그 회에는 참가할 수 없어요.", "You sit out a round whose secret you type.";
        start_round(round: u32): "{round}회 시작", "Start round {round}";
        one_more_round: "한 회 더", "One more round";
        end_round: "이번 회 끝내기", "End the round";
        end_round_question: "이번 회를 지금 끝낼까요?", "End this round now?";
        end_round_warning: "아직 하고 있는 사람도 여기서 멈춰요.", "Those who are still playing stop here.";
        download_results: "결과 받기 (CSV)", "Results (CSV)";
        new_players: "새 참가자", "New players";
        door_open: "받기", "May join";
        door_locked: "잠그기", "Locked out";
        remove_player: "내보내기", "Remove";
        remove_named(name: &str): "{name} 내보내기", "Remove {name}";
        remove_warning:
            "순위와 결과에서도 빠져요. 다른 기기로 다시 들어오지 못하게 하려면 방을 잠그세요.",
            "They leave the standings and the results too. Lock the room to keep them from joining on another device.";

        bad_room_code: "방 코드는 숫자 6자리예요.", "A room code has six digits.";
        no_such_room: "그런 방이 없어요. 코드를 다시 확인해 주세요.", "There is no such room. Please check the code.";
        room_expired(days: i64):
            "{days}일 동안 아무도 쓰지 않아서 닫힌 방이에요.",
            "This room has expired, as nobody used it for {days} days.";
        room_locked: "방장이 방을 잠가서 지금은 들어갈 수 없어요.", "The host has locked this room, so you cannot join now.";
        room_full(most: usize): "방이 가득 찼어요. {most}명까지 들어갈 수 있어요.", "This room is full. It holds {most} players.";
        removed_from_room: "방장이 나를 방에서 내보냈어요.", "The host has removed you from this room.";
        not_your_room: "이어 하기 링크가 올바르지 않아요. 방 코드로 들어와 주세요.", "That is not the key to a place in this room. Join with its code.";
        too_many_codes:
            "이 네트워크에서 틀린 코드를 너무 많이 입력했어요. 잠시 뒤에 다시 시도해 주세요.",
            "Too many wrong codes came from this network. Please try again shortly.";
        came_too_late: "시간 안에 전송되지 않은 수는 반영되지 않았어요.", "What had not reached the server by the bell did not count.";
        moved_elsewhere: "다른 곳에서 먼저 둔 수가 있어서 그쪽을 따랐어요.", "You moved elsewhere first, and those moves stand.";
        round_still_running: "이번 회가 아직 끝나지 않았어요.", "This round is not over yet.";
        room_damaged: "서버에 저장된 방이 손상되어 열 수 없어요.", "The server's copy of this room is damaged.";
    }

    pub fn round_count(self, rounds: u32) -> String {
        match rounds {
            1 => self.single_round().into(),
            _ => self.rounds_in_all(rounds),
        }
    }

    pub fn duration(self, seconds: u32) -> String {
        match (seconds % 3600, seconds % 60) {
            _ if seconds == 24 * 3600 => self.a_day().into(),
            (0, _) => self.in_hours(seconds / 3600),
            (_, 0) => self.in_minutes(seconds / 60),
            _ => self.in_seconds(seconds),
        }
    }

    pub fn room_failure(self, failure: Failure, contest: Option<Contest>) -> String {
        let Failure::Refused(code) = failure else {
            return self.server_unreachable().into();
        };
        if let (Some(refusal), Some(Contest::Baseball(rules))) = (code.refusal(), contest) {
            return self.refusal(refusal, &rules);
        }
        match code {
            Code::BadCode => self.bad_room_code(),
            Code::UnknownRoom => self.no_such_room(),
            Code::ExpiredRoom => return self.room_expired(IDLE_DAYS),
            Code::RoomLocked => self.room_locked(),
            Code::RoomFull => return self.room_full(MOST_PLAYERS),
            Code::Removed => self.removed_from_room(),
            Code::WrongToken => self.not_your_room(),
            Code::TooManyCodes => self.too_many_codes(),
            Code::RoundOver | Code::TooFast => self.came_too_late(),
            Code::TurnUsed | Code::MovesDiffer | Code::GameOver => self.moved_elsewhere(),
            Code::RoundRunning | Code::SecretChosen => self.round_still_running(),
            Code::DamagedRoom => self.room_damaged(),
            Code::NicknameTooLong => return self.nickname_too_long(Nickname::MAX_CHARS),
            _ => self.call_problem(code),
        }
        .into()
    }
}

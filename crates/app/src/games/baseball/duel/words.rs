use sutja_baseball::Rules;
use sutja_together::duel::IDLE_DAYS;
use sutja_together::{Code, Nickname};

use crate::words::Lang;

impl Lang {
    words! {
        duel: "친구와 대결", "Duel a friend";
        duel_tagline:
            "링크를 보내 친구와 숫자야구로 겨뤄요.",
            "Send a link, and play number baseball against a friend.";
        duel_turns:
            "각자 숫자를 하나씩 숨기고 번갈아 던져요. 대결을 만든 사람이 먼저 던지고, 판정은 서버가 해요.",
            "Each of you hides a number, and you take turns to guess. Whoever made the duel goes first, and the server keeps the score.";
        duel_keeps(days: i64):
            "창을 닫아도 홈에서 이어 할 수 있어요. {days}일 동안 아무도 던지지 않으면 대결이 사라져요.",
            "You can close the page and come back from home. A duel that nobody moves in for {days} days expires.";
        new_duel: "새 대결", "New duel";
        duel_tally(won: usize, drawn: usize, lost: usize):
            "내 대결 전적: {won}승 {drawn}무 {lost}패", "Your duels: {won} won, {drawn} drawn, {lost} lost";

        your_secret: "내 숫자", "Your secret";
        draw_secret: "대신 골라 주기", "Pick for me";
        create_duel: "대결 만들기", "Make the duel";
        join_duel: "대결 참가하기", "Join the duel";
        challenged_by(name: &str): "{name} 님이 대결을 신청했어요", "{name} challenges you";
        challenged: "친구가 대결을 신청했어요", "A friend challenges you";
        choose_your_secret: "상대가 맞힐 숫자를 정해 주세요.", "Choose the number that your opponent has to find.";
        rematch: "재대결", "Rematch";
        rematch_swaps: "순서를 바꿔서 한 판 더 해요. 새 숫자를 정해 주세요.", "One more, in the other order. Choose a new secret.";
        ask_for_rematch: "재대결 신청", "Offer a rematch";
        go_to_rematch: "재대결로 가기", "Go to the rematch";
        accept_rematch: "재대결 시작", "Start the rematch";
        decline: "거절", "Decline";
        decline_question: "재대결을 거절할까요?", "Decline the rematch?";
        you_declined: "재대결을 거절했어요", "You declined the rematch";
        they_declined: "상대가 재대결을 거절했어요", "Your opponent declined the rematch";

        invite_friend: "친구를 초대하세요", "Invite your friend";
        invitation_means:
            "링크를 보내거나 QR 코드를 보여 주세요. 먼저 참가하는 사람이 상대가 돼요.",
            "Send the link or show the QR code. The first to join is your opponent.";
        invitation_link: "초대 링크", "Invitation link";
        call_off: "대결 취소", "Call it off";
        call_off_question: "대결을 취소할까요?", "Call off this duel?";
        call_off_warning: "이 대결은 더 할 수 없게 돼요.", "It cannot be played after that.";
        called_off: "취소된 대결이에요", "This duel was called off";
        share_duel: "대결 링크 보내기", "Send the duel's link";
        share_duel_means: "자리가 다 찼으면 구경할 수 있어요. 숨긴 숫자는 끝나야 보여요.", "Once both seats are taken, it lets others watch. Secrets show only at the end.";
        move_seat_means: "나만 쓰는 링크예요. 링크를 연 사람은 내 숫자를 보고 대신 던질 수 있어요.", "A private link: whoever opens it sees your secret and plays for you.";

        first_player: "선공", "First player";
        second_player: "후공", "Second player";
        turn_of(name: &str): "{name} 차례", "{name}'s turn";
        their_turn: "상대 차례", "Their turn";
        your_last_turn: "내 차례 · 맞혀야 비겨요", "Your turn: hit it to draw";
        standing_last_try: "맞혀야 비겨요", "Hit it to draw";
        last_try_of(name: &str): "{name} 차례 · 맞혀야 비겨요", "Last try to draw: {name}";
        standing_declined: "재대결 거절됨", "Rematch declined";
        standing_called_off: "취소됨", "Called off";
        standing_expired: "만료됨", "Expired";
        seats_taken: "두 자리가 모두 차서 구경만 할 수 있어요.", "Both seats are taken, so you can only watch.";
        awaiting_friend: "친구를 기다리는 중", "Waiting for a friend";
        awaiting_secret: "상대가 숫자를 고르는 중", "Waiting for their secret";
        awaiting_secrets: "숫자를 고르는 중", "Choosing secrets";
        rematch_offered: "재대결 신청이 왔어요", "Rematch offered";
        series: "전적", "Series";
        rival_is_here: "상대 접속 중", "Opponent here";
        rival_is_away: "상대 자리 비움", "Opponent away";
        watching: "관전 중", "Watching";
        secret_to_find: "맞힐 숫자", "To find";
        show_secret: "내 숫자 보기", "Show my secret";
        resign: "기권", "Resign";
        resign_question: "기권할까요?", "Resign this duel?";
        resign_warning: "상대가 이기고, 서로의 숫자가 공개돼요.", "Your opponent wins, and both secrets are shown.";
        resigned: "기권", "Resigned";
        winner_is(name: &str): "{name} 승리", "{name} wins";
        review_of(name: &str): "{name} 복기", "Review {name}";

        being_sent: "보내는 중…", "Sending…";
        open_to_send: "열어서 마저 보내기", "Open to send";
        resignation: "기권", "resignation";
        calling_off: "대결 취소", "calling it off";
        withdraw: "전송 취소", "Withdraw";
        withdrawn:
            "전송을 취소했어요. 이미 서버에 도착했다면 그대로 반영돼요.",
            "Withdrawn. If the server already got it, it stands.";
        too_late_to_withdraw:
            "먼저 보낸 것이 이미 서버에 도착해서 그대로 반영됐어요.",
            "What you sent first had already reached the server, so it stands.";
        too_late_to_call_off:
            "그사이 대결이 시작되어 취소하지 못했어요.",
            "The duel began meanwhile, so it was not called off.";

        not_your_seat:
            "이어 하기 링크가 올바르지 않아요. 원래 기기에서 링크를 다시 받아 주세요.",
            "That is not the key to a seat in this duel. Get the private link again from your other device.";
        no_such_duel:
            "없는 대결이에요. 링크가 잘렸거나 오래되어 지워졌을 수 있어요.",
            "There is no such duel. The link may be cut short, or the duel long gone.";
        duel_expired(days: i64):
            "{days}일 동안 아무도 던지지 않아서 사라진 대결이에요.",
            "This duel expired, as nobody moved in it for {days} days.";
        duel_full: "다른 사람이 먼저 참가했어요. 구경은 할 수 있어요.", "Someone else joined first. You can still watch.";
        duel_not_started: "상대가 아직 숫자를 정하지 않았어요.", "Your opponent has not chosen a secret yet.";
        not_your_turn: "아직 내 차례가 아니에요.", "It is not your turn yet.";
        turn_used: "이번 차례에는 다른 곳에서 이미 던졌어요.", "You already used this turn elsewhere.";
        duel_over: "이미 끝난 대결이에요.", "This duel is over.";
        duel_not_over: "아직 끝나지 않은 대결이에요.", "This duel is not over yet.";
        nobody_joined: "참가한 상대가 없는 대결이에요.", "Nobody joined this duel.";
        secret_already_chosen: "이미 다른 숫자를 정했어요.", "You already chose another secret.";
        duel_damaged: "서버에 저장된 대결이 손상되어 열 수 없어요.", "The server's copy of this duel is damaged.";
    }

    pub fn duel_problem(self, code: Code, rules: &Rules) -> String {
        if let Some(refusal) = code.refusal() {
            return self.refusal(refusal, rules);
        }
        match code {
            Code::MissingToken | Code::WrongToken => self.not_your_seat(),
            Code::UnknownDuel => self.no_such_duel(),
            Code::ExpiredDuel => return self.duel_expired(IDLE_DAYS),
            Code::DuelFull => self.duel_full(),
            Code::NotStarted => self.duel_not_started(),
            Code::OutOfTurn => self.not_your_turn(),
            Code::TurnUsed => self.turn_used(),
            Code::DuelOver => self.duel_over(),
            Code::NotOver => self.duel_not_over(),
            Code::NoOpponent => self.nobody_joined(),
            Code::SecretChosen => self.secret_already_chosen(),
            Code::NicknameTooLong => return self.nickname_too_long(Nickname::MAX_CHARS),
            Code::DamagedDuel => self.duel_damaged(),
            _ => self.call_problem(code),
        }
        .into()
    }
}

//! What duels and rooms both say.

use sutja_together::Code;

use crate::words::Lang;

impl Lang {
    words! {
        needs_server: "서버가 있어야 해요", "Needs a server";
        together_needs_server:
            "방과 링크 대결에는 판정을 맡을 서버가 필요한데, 이 사이트에는 서버가 없어요. sutja 프로그램을 실행해서 연 사이트에서는 할 수 있어요.",
            "Rooms and duels by link need a server to referee them, and this copy of the site has none. Run the sutja program to get one.";
        nickname: "별명 (선택)", "Nickname (optional)";
        qr_code: "초대 링크의 QR 코드", "QR code of the invitation link";
        move_seat: "다른 기기에서 이어 하기", "Continue on another device";
        reconnecting: "연결이 끊겼어요. 다시 연결하는 중…", "The connection is lost. Reconnecting…";
        waits_to_be_sent: "전송 대기 중", "Waiting to be sent";
        server_unreachable:
            "서버에 연결할 수 없어요. 연결을 확인하고 다시 시도해 주세요.",
            "The server cannot be reached. Check your connection and try again.";
        server_unavailable:
            "서버가 지금은 요청을 처리하지 못해요. 잠시 뒤에 다시 시도해 주세요.",
            "The server cannot referee just now. Please try again shortly.";
        nickname_too_long(most: usize): "별명은 {most}자까지 쓸 수 있어요.", "A nickname has at most {most} characters.";
        too_many_calls:
            "지금은 요청이 너무 많아요. 잠시 뒤에 다시 시도해 주세요.",
            "There are too many requests just now. Please try again shortly.";
        too_much_sent: "보낸 내용이 너무 길어요.", "What was sent is too long.";
        call_not_understood:
            "서버가 요청을 이해하지 못했어요. 페이지를 새로고침해 주세요.",
            "The server did not understand the request. Please reload the page.";
    }

    /// For a code that any call may get.
    pub fn call_problem(self, code: Code) -> &'static str {
        match code {
            Code::TooManyDuels
            | Code::TooManyRooms
            | Code::TooManyRequests
            | Code::TooManyStreams => self.too_many_calls(),
            Code::BodyTooLarge => self.too_much_sent(),
            Code::Unavailable => self.server_unavailable(),
            Code::SlowRequest => self.server_unreachable(),
            _ => self.call_not_understood(),
        }
    }
}

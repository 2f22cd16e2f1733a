use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        dismiss: "알림 닫기", "Dismiss";
        resumed_game: "하던 게임이 있어서 불러왔어요.", "You had a game under way, so here it is.";

        bad_query(key: &str, value: &str, allowed: &str):
            "주소의 {key}={value} 부분은 쓸 수 없어서 빼고 열었어요. 쓸 수 있는 값: {allowed}",
            "{key}={value} in the address cannot be used, so it was left out. Allowed: {allowed}";
        not_for_daily(key: &str):
            "오늘의 문제는 모두 같은 규칙으로 해서 주소의 {key} 부분은 빼고 열었어요.",
            "The daily puzzle is the same for everyone, so {key} in the address was left out.";
        allowed_seed: "200자까지", "up to 200 characters";
        allowed_day: "오늘까지의 날짜 (예: 2026-01-31)", "a date up to today, such as 2026-01-31";
        allowed_position: "규칙에 맞는 배치", "a position that fits the rules";
        allowed_number: "0 이상의 정수", "a whole number";

        not_saving:
            "저장 공간을 쓸 수 없거나 공간이 부족해서 게임이 저장되지 않고 있어요. 게임은 계속할 수 있어요.",
            "Your game is not being saved: this browser's storage is blocked or full. You can keep playing.";
        storage_failed:
            "저장 공간을 쓸 수 없거나 공간이 부족해서 기록을 불러오거나 저장하지 못했어요.",
            "Games cannot be read or saved: this browser's storage is blocked or full.";
        save_damaged:
            "저장된 게임이 손상되어 열지 못했어요. 데이터는 남겨 두었어요.",
            "A saved game is damaged and could not be opened. Its data is kept.";
        export_from_history: "지난 게임에서 파일로 저장", "Save it from History";
        game_full(limit: Grouped): "한 게임에서는 {limit}번까지만 움직일 수 있어요.", "A game has at most {limit} moves.";

        extras_late:
            "아직 불러오는 중이에요. 오래 걸리면 인터넷 연결을 확인해 주세요.",
            "This is still loading. If it takes long, check your connection.";
        language_missing:
            "언어를 불러오지 못했어요. 인터넷 연결을 확인하고 다시 골라 주세요.",
            "That language could not be loaded. Check your connection and choose it again.";

        in_app_browser:
            "앱 안의 브라우저에서 한 게임은 다른 브라우저에서 보이지 않아요.",
            "Games played in an app's own browser do not show in your other browsers.";
        open_outside: "다른 브라우저로 열기", "Open in your browser";
        carry_over: "백업으로 옮기기", "Carry them over";
    }
}

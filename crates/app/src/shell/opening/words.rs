use crate::words::Lang;

impl Lang {
    words! {
        replay_missing:
            "이 브라우저에 없는 게임이에요. 삭제했거나 다른 기기에서 한 게임일 수 있어요.",
            "This browser does not have that game. It may be deleted, or on another device.";
        replay_open:
            "기록 파일을 고르거나, 기록이나 다시 보기 링크를 붙여 넣으세요.",
            "Choose a record file, or paste a record or a replay link.";
        open: "열기", "Open";
    }
}

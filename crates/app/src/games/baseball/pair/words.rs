use crate::words::Lang;

impl Lang {
    words! {
        pair: "한 기기로 둘이", "Two on one device";
        pair_tagline:
            "각자 숫자를 숨기고, 기기를 주고받으며 숫자야구를 해요.",
            "Number baseball for two: each hides a secret, and you pass the device.";
        pair_keeps:
            "기기를 넘기는 동안에는 화면이 가려지고, 메모는 각자 따로 써요. 끝난 판은 첫 번째 사람의 게임으로 기록에 남아요.",
            "A cover hides the screen while you pass it on, and each has their own notes. The history keeps the game as the first player's.";
        player_numbered(number: usize): "{number}번 선수", "Player {number}";
        players_name: "이름", "Name";
        pass_to(name: &str): "{name}에게 넘겨 주세요", "Pass it to {name}";
        no_peeking_at_secret: "숫자를 숨길 차례예요. 다른 사람은 화면을 보지 마세요.", "Time to hide a secret. No peeking.";
        no_peeking_at_notes: "던질 차례예요. 메모는 본인만 볼 수 있어요.", "Time to guess. The notes are for their eyes only.";
        i_have_it: "받았어요", "I have it";
        secret_of(name: &str): "{name}의 숫자", "{name}'s secret";
        hide_and_pass: "숨기고 넘기기", "Hide it and pass on";
        pass_on: "넘기기", "Pass it on";
        change_players: "이름·규칙 바꾸기", "Change names or rules";
    }
}

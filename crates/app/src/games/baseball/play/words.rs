use sutja_baseball::Guess;

use crate::words::Lang;

impl Lang {
    words! {
        start_question: "숫자야구를 시작할까요?", "Start a game of number baseball?";
        yes: "예", "Yes";
        no: "아니오", "No";
        clues_are_given:
            "앞선 단서는 그대로이고, 답은 그 단서에 맞게 새로 뽑았어요.",
            "These clues are given. The secret is drawn anew to fit them.";
        skip_steps: "최선의 수 보기", "Skip to the guess";
        hint_again_for_more: "힌트를 다시 누르면 다음으로 넘어가요", "Press Hint again to go on";
        hint_again_for_guess: "한 번 더 누르면 최선의 수를 알려 줘요", "Press again for the best guess";
        guesses_come_here: "던진 수와 결과가 여기에 쌓여요.", "Your guesses and their clues gather here.";

        warn_me: "단서와 어긋나면 알림 (힌트로 기록)", "Warn me (counts as a hint)";
        ruled_out(nth: String):
            "{nth} 결과와 맞지 않아요. 그래도 던지려면 한 번 더 누르세요.",
            "The {nth} clue rules this out. Submit again to play it anyway.";

        tip_first_guess(length: usize):
            "상대가 서로 다른 숫자 {length}개를 숨겨요. 먼저 아무 숫자나 {length}개 던져 보세요.",
            "Your opponent hides {length} different digits. Try any {length} to get your first clue.";
        tip_out(guess: Guess):
            "{guess}에 든 숫자는 하나도 답에 없어요.", "None of the digits of {guess} is in the secret.";
        tip_three_outs: "이게 아웃이에요. 세 번이면 져요.", "That is an out. Three of them lose the game.";
        tip_two_outs: "투 아웃이에요. 한 번 더 아웃되면 져요.", "Two outs. One more loses the game.";
        digit_counts: "1개,2개,3개,4개,5개", "one digit,two digits,three digits,four digits,five digits";
        tip_strikes(guess: Guess, strikes: u8, placed: &str):
            "{strikes}S는 {guess} 중 {placed}가 자리까지 맞았다는 뜻이에요. 나머지는 답에 없어요.",
            "{strikes}S: {guess} has {placed} in the right place. The rest are not in the secret.";
        tip_balls(guess: Guess, balls: u8, astray: &str):
            "{balls}B는 {guess} 중 {astray}가 답에 있지만 자리가 다르다는 뜻이에요.",
            "{balls}B: {guess} has {astray} of the secret, but in the wrong place.";
        tip_both(guess: Guess, strikes: u8, placed: &str, balls: u8, astray: &str):
            "{guess} 중 {placed}는 자리까지 맞고({strikes}S), {astray}는 답에 있지만 자리가 달라요({balls}B).",
            "{guess} has {placed} in the right place ({strikes}S), and {astray} in the wrong place ({balls}B).";
        tip_notes:
            "알아낸 것은 메모에 적어 두세요. 한 번 누르면 ‘없음’, 또 누르면 ‘확실’이에요.",
            "Keep what you find in the notes. Tap a digit to rule it out, and again if it is certain.";
    }
}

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

        warn_me: "단서와 어긋나면 알려 주기 (힌트로 쳐요)", "Warn if it cannot be the secret (a hint)";
        ruled_out(row: usize):
            "{row}번 결과와 맞지 않는 수예요. 그래도 던지려면 한 번 더 누르세요.",
            "Guess {row} rules this out. Submit again to play it anyway.";

        tip_first_guess(length: usize):
            "상대가 서로 다른 숫자 {length}개를 숨겼어요. 먼저 아무 숫자나 {length}개 던져 보세요.",
            "Your opponent hides {length} different digits. Try any {length} to get your first clue.";
        tip_out(guess: Guess):
            "{guess}에 든 숫자는 하나도 답에 없어요.", "None of the digits of {guess} is in the secret.";
        tip_three_outs: "이게 아웃이에요. 세 번이면 져요.", "That is an out. Three of them lose the game.";
        tip_strikes(guess: Guess, strikes: u8):
            "{strikes}S는 {guess} 중 {strikes}개가 자리까지 맞았다는 뜻이에요. 나머지는 답에 없어요.",
            "{strikes}S means that {guess} has {strikes} in the right place. The rest are not in the secret.";
        tip_balls(guess: Guess, balls: u8):
            "{balls}B는 {guess} 중 {balls}개가 답에 있지만 자리가 다르다는 뜻이에요.",
            "{balls}B means that {guess} has {balls} in the secret but in the wrong place.";
        tip_both(guess: Guess, strikes: u8, balls: u8):
            "{guess} 중 {strikes}개는 자리까지 맞고({strikes}S), {balls}개는 답에 있지만 자리가 달라요({balls}B).",
            "{guess} has {strikes} in the right place ({strikes}S), and {balls} in the secret but elsewhere ({balls}B).";
        tip_notes:
            "알아낸 것은 메모에 적어 두세요. 한 번 누르면 지우고, 또 누르면 확정해요.",
            "Keep what you find in the notes. Tap a digit to rule it out, and again if it is certain.";
    }
}

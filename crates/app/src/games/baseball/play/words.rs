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
    }
}

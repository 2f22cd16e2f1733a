use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        calculator: "계산기", "Calculator";
        calculator_tagline:
            "다른 곳에서 하는 숫자야구의 결과를 적으면 남은 후보와 최선의 수를 알려 줘요.",
            "Enter the clues of a game played elsewhere, and see what is left and what to guess.";
        calculator_pasting: "여러 줄을 한 번에 붙여 넣어도 돼요.", "You can paste several rows at once.";
        key_next_row: "다음 줄로", "Go to the next row";
        guess_placeholder: "던진 수", "Guess";
        guess_in_row(row: usize): "{row}번 줄의 수", "Guess {row}";
        result_in_row(row: usize): "{row}번 결과", "Clue {row}";
        remove_row(row: usize): "{row}번 줄 지우기", "Remove row {row}";
        rows_limit(rows: usize): "{rows}줄까지 적을 수 있어요.", "The calculator holds {rows} rows.";
        too_many_pasted(rows: usize):
            "{rows}줄까지 적을 수 있어서 붙여 넣지 못했어요.", "Nothing was pasted: the calculator holds {rows} rows.";
        result_awaited: "결과를 적어야 이 줄이 계산에 들어가요.", "This row counts once it has a clue.";
        length_is_set_at(button: &str):
            "자릿수는 맨 위의 ‘{button}’에서 바꿀 수 있어요.", "To change the length, press “{button}” at the top.";
        digits_are_set_at(button: &str):
            "숫자 범위는 맨 위의 ‘{button}’에서 바꿀 수 있어요.", "To change the digits, press “{button}” at the top.";
        clear_all: "모두 지우기", "Clear all";
        clear_question: "모두 지울까요?", "Clear all rows?";
        clear_warning: "적어 둔 수와 결과가 모두 지워져요.", "Every guess and clue that you entered goes.";
        what_is_left: "분석", "What is left";
        possible_secrets: "남은 후보", "Possible secrets";
        and_more(count: Grouped): "외 {count}개", "and {count} more";
        done: "완료", "Done";
    }
}

use sutja_baseball::Guess;

use crate::words::Lang;

impl Lang {
    words! {
        worksheet: "학습지", "Worksheet";
        worksheet_tagline: "수업에 쓸 퍼즐과 풀이를 A4로 인쇄해요.", "Print a page of puzzles for a class, with the answers.";
        new_worksheet: "새 학습지", "New worksheet";
        difficulty: "난이도", "Level";
        other_puzzles: "다른 문제로", "Other puzzles";
        print: "인쇄", "Print";
        sheet_title: "숫자야구 퍼즐", "Number baseball puzzles";
        sheet_answers: "정답과 풀이", "Answers and steps";
        sheet_answer(number: usize, answer: Guess): "{number}번 정답: {answer}", "Puzzle {number}: {answer}";
        sheet_number(number: u64): "학습지 {number}번", "Sheet {number}";
        pupils_name: "이름", "Name";
        sheet_rules:
            "답은 1부터 9까지의 서로 다른 숫자 4개예요. S는 숫자와 자리가 모두 맞은 개수, B는 숫자는 맞지만 자리가 다른 개수이고, 아웃은 맞는 숫자가 없다는 뜻이에요. 답은 하나뿐이에요. 자리마다 올 수 없는 숫자를 지워 가며 찾아보세요.",
            "The secret is 4 different digits from 1 to 9. S counts the digits in the right place, B those in the secret at another place, and Out means that none is in it. Exactly one secret fits. Above each box, cross off the digits that cannot go there.";
    }
}

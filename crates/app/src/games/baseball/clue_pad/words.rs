use sutja_baseball_engine::Contradiction;
use sutja_reading::ClueError;

use crate::words::Lang;

impl Lang {
    words! {
        results: "결과 고르기", "Clues";
        result_placeholder: "결과", "Clue";
        result_missing: "결과를 입력해 주세요.", "Please enter the clue.";
        result_unreadable:
            "결과를 읽을 수 없어요. 1S2B, 1스 2볼, 아웃처럼 적어 주세요.",
            "That is not a clue. Write it like 1S2B, 1B or out.";
        result_bare_numbers:
            "숫자만으로는 어느 쪽이 스트라이크인지 알 수 없어요. 1S2B처럼 적어 주세요.",
            "Numbers alone do not say which is strikes. Write it like 1S2B.";
        result_counted_outs:
            "아웃 개수는 틀린 숫자 수일 수도, 아웃된 횟수일 수도 있어요. 스트라이크와 볼로 적거나 ‘아웃’이라고만 적어 주세요.",
            "A count of outs may mean digits or turns. Write the strikes and balls, or just “out”.";
        result_wrong_sum(length: usize):
            "스트라이크, 볼, 아웃을 합치면 {length}개여야 해요. 아웃은 빼고 적어도 돼요.",
            "Strikes, balls and outs must add up to {length}. The outs can be left off.";
        result_walk:
            "‘포볼’은 4볼일 수도, 아웃일 수도 있어요. 4B나 ‘아웃’으로 적어 주세요.",
            "A walk may mean four balls or no hit at all. Write 4B or “out”.";
        result_too_many(length: usize):
            "나올 수 없는 결과예요. 스트라이크와 볼은 합쳐서 {length}개까지예요.",
            "That cannot happen: strikes and balls add up to {length} at most.";
        result_lone_ball:
            "나올 수 없는 결과예요. 나머지가 모두 스트라이크면 하나만 볼일 수 없어요.",
            "That cannot happen: if all else is strikes, the one ball has no other place to be.";
        row_is_wrong(row: &str):
            "모든 결과에 맞는 답이 없어요. {row}번 결과가 잘못된 것 같아요.",
            "No secret fits all of these clues. Row {row} looks wrong.";
        one_row_is_wrong(rows: &str):
            "모든 결과에 맞는 답이 없어요. {rows}번 결과 중 하나가 잘못된 것 같아요.",
            "No secret fits all of these clues. One of rows {rows} could be wrong.";
        rows_are_wrong(count: usize, rows: &str):
            "모든 결과에 맞는 답이 없어요. 적어도 {count}개가 잘못되었으니 {rows}번 결과를 확인해 주세요.",
            "No secret fits all of these clues. At least {count} are wrong: check rows {rows}.";
        row_could_be(row: usize): "{row}번을 이렇게 고치기", "Change row {row} to";
    }

    pub fn clue_error(self, error: ClueError, length: usize) -> String {
        match error {
            ClueError::Empty => self.result_missing(),
            ClueError::Unreadable => self.result_unreadable(),
            ClueError::BareNumbers => self.result_bare_numbers(),
            ClueError::CountedOuts => self.result_counted_outs(),
            ClueError::WrongSum => return self.result_wrong_sum(length),
            ClueError::Walk => self.result_walk(),
            ClueError::TooMany => return self.result_too_many(length),
            ClueError::LoneBall => self.result_lone_ball(),
        }
        .into()
    }

    /// `row` gives the number under which a turn is shown.
    pub fn contradiction(self, found: &Contradiction, row: &dyn Fn(usize) -> usize) -> String {
        let rows: Vec<String> = found
            .suspects
            .iter()
            .map(|suspect| row(suspect.row).to_string())
            .collect();
        match (found.wrong_rows, &rows[..]) {
            (1, [row]) => self.row_is_wrong(row),
            (1, _) => self.one_row_is_wrong(&rows.join(", ")),
            (count, _) => self.rows_are_wrong(count, &rows.join(", ")),
        }
    }
}

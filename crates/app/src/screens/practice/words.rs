use crate::words::Lang;

impl Lang {
    words! {
        practice_description:
            "컴퓨터와 겨루고, 막힌 판은 코치와 함께 풀어 보세요.",
            "Take on the computer, or work through a position with the coach.";
    }
}

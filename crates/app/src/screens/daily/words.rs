use crate::words::Lang;

impl Lang {
    words! {
        daily_past_terms:
            "지난 문제도 풀 수 있지만 연속 기록에는 들어가지 않아요.",
            "Past days can be played too, outside the streak.";
        midnight_in_seoul: "문제는 한국 시간 자정에 바뀌어요.", "The puzzle changes at midnight in Seoul.";
        current_streak: "연속 기록", "Streak";
        previous_month: "이전 달", "Previous month";
        next_month: "다음 달", "Next month";
        weekdays: "일 월 화 수 목 금 토", "Sun Mon Tue Wed Thu Fri Sat";
        month_of_year(month: &str, year: u32): "{year}년 {month}", "{month} {year}";
        played_on_time: "당일 완료", "Finished on the day";
        played_late: "나중에 완료", "Finished later";
        not_played: "안 푼 문제", "Not played";
    }
}

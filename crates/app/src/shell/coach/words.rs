use sutja_kit::Grade;

use crate::words::Lang;

impl Lang {
    words! {
        hint: "힌트", "Hint";
        review: "복기", "Review";
        coach_thinking: "생각하는 중…", "Thinking…";
        coach_downloading: "코치를 내려받는 중", "Downloading the coach";
        coach_unreachable:
            "코치를 불러오지 못했어요. 연결을 확인해 주세요.",
            "The coach could not be loaded. Check your connection.";
        coach_damaged: "내려받은 코치 파일이 손상되었어요.", "The coach's file arrived damaged.";
        coach_stalled: "코치를 내려받다가 멈췄어요.", "The coach's download has stalled.";
        coach_unsound:
            "이 브라우저에서는 코치가 제대로 계산하지 못해요. 브라우저를 업데이트해 주세요.",
            "The coach cannot calculate correctly in this browser. Please update it.";
        coach_stopped: "코치가 멈췄어요.", "The coach has stopped.";
        try_again: "다시 시도", "Try again";
        reviewing: "복기하는 중", "Reviewing";
        nearly_best: "최선과 거의 같아요.", "Almost as good as the best.";

        grade_best: "최선", "Best";
        grade_good: "좋음", "Good";
        grade_inaccuracy: "아쉬움", "Inaccuracy";
        grade_mistake: "실수", "Mistake";
        grade_blunder: "큰 실수", "Blunder";

        no_coach: "이 게임에는 아직 코치가 없어요.", "This game has no coach yet.";
        rating: "평점", "Rating";
    }

    pub fn grade(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Best => self.grade_best(),
            Grade::Good => self.grade_good(),
            Grade::Inaccuracy => self.grade_inaccuracy(),
            Grade::Mistake => self.grade_mistake(),
            Grade::Blunder => self.grade_blunder(),
        }
    }
}

use sutja_baseball::Guess;
use sutja_baseball_engine::Strength;

use crate::words::Lang;

impl Lang {
    words! {
        against_computer: "컴퓨터와 대결", "Vs computer";
        computer_tagline:
            "컴퓨터와 번갈아 던지며 서로의 숫자를 먼저 맞혀 보세요.",
            "Take turns with the computer to find each other's secret.";
        computer_turns:
            "숫자를 하나 정해 두세요. 내가 먼저 던지고, 컴퓨터가 던지면 스트라이크와 볼을 알려 주세요.",
            "Think of a secret. You guess first; when the computer guesses, tell it the strikes and balls.";
        computer_corrections:
            "결과를 잘못 알려 줬다면 그 결과를 눌러서 고칠 수 있어요.",
            "If you gave a wrong clue, tap it to correct it.";
        computer_strength: "난이도", "Strength";
        strength_easy: "쉬움", "Easy";
        strength_normal: "보통", "Normal";
        strength_best: "최강", "Strongest";
        think_of_a_secret(length: usize):
            "서로 다른 숫자 {length}개로 내 숫자를 정해 두세요. 머릿속으로만 기억하면 돼요.",
            "Think of a secret of {length} different digits. Keep it to yourself.";
        secret_chosen: "정했어요, 시작", "I have one. Start";
        drops_contest: "지금 하던 대결은 패배로 기록에 남아요.", "The game under way goes into your history as a loss.";
        computers_turn: "컴퓨터 차례", "Computer's turn";
        computer_guesses(guess: Guess): "컴퓨터의 수: {guess}", "Computer: {guess}";
        give_result: "내 숫자와 비교해서 결과를 알려 주세요", "How does it score against your secret?";
        computers_last_turn: "홈런! 컴퓨터에게도 마지막 기회가 있어요", "Home run! The computer gets one last guess";
        your_answer: "결과 입력", "Your clue";
        send_answer: "알려 주기", "Submit";
        correct_answer: "고치기", "Change";
        correct_last_answer: "마지막 결과를 잘못 알려 줬어요", "My last clue was wrong";
        correcting(row: usize): "{row}번 결과 고치기", "Changing row {row}";
        check_answers: "결과를 확인해 주세요", "Check your clues";
        tally(strength: &str, wins: u32, draws: u32, losses: u32):
            "{strength} 난이도 전적: {wins}승 {draws}무 {losses}패",
            "Against {strength}: {wins} won, {draws} drawn, {losses} lost";
    }

    pub fn strength(self, strength: Strength) -> &'static str {
        match strength {
            Strength::Easy => self.strength_easy(),
            Strength::Normal => self.strength_normal(),
            Strength::Best => self.strength_best(),
        }
    }
}

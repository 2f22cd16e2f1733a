use crate::words::Lang;

impl Lang {
    words! {
        share: "공유", "Share";
        share_picture: "이미지로 보내기", "Send as a picture";
        picture_of_result: "답이 드러나지 않는 결과 이미지", "Your result as a picture that gives nothing away";
        picture_saved:
            "이미지를 내려받았어요. 보이지 않으면 위 이미지를 길게 눌러 저장해 주세요.",
            "The picture was downloaded. If none appeared, press and hold it above to save it.";
        share_result: "결과 보내기", "Send the result";
        share_result_means: "답이 드러나지 않는 짧은 글이에요.", "A few lines that give nothing away.";
        share_challenge: "도전장 보내기", "Send a challenge";
        share_challenge_means:
            "친구가 같은 문제로 내 기록에 도전해요.",
            "A friend plays the same game against your result.";
        share_replay: "다시 보기 링크 보내기", "Send a replay link";
        share_replay_means:
            "게임 전체가 링크에 담겨서 답도 보여요.",
            "The link holds the whole game, spoilers included.";
        copy: "복사", "Copy";
        copied: "복사했어요. 원하는 곳에 붙여 넣으세요.", "Copied. Paste it wherever you like.";
        copy_by_hand: "아래 글을 선택해서 복사해 주세요.", "Select the text below and copy it.";
        loopback_only: "지금 주소는 이 기기에서만 열려요", "This address opens only on this device";
        loopback_advice:
            "친구도 열 수 있게 하려면 sutja serve --host 0.0.0.0 명령이 알려 주는 주소로 접속하거나, --public-url 옵션에 공개 주소를 적어 주세요.",
            "For links that a friend can open, run sutja serve --host 0.0.0.0 and use the address that it prints, or give your public address with --public-url.";
        invite: "초대 링크 보내기", "Send an invitation";
    }
}

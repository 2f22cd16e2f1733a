use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        backup_and_install: "백업과 설치", "Backup and install";
        backup: "백업", "Backup";
        backup_means:
            "게임은 이 브라우저에만 저장돼요. 백업 파일 하나에 기록과 하던 게임, 연습, 대결과 단체전, 전적, 계산기, 설정이 모두 담겨요.",
            "Your games live in this browser only. One backup file holds them all, with your practice, duels, rooms, tallies, calculator and settings.";
        backup_is_private:
            "백업이 있으면 누구든 내 자리에서 대결이나 단체전을 이어 할 수 있어요. 다른 사람에게 보내지 마세요.",
            "Keep it private: anyone who has it can play from your seats in duels and rooms.";
        storage_lasting:
            "브라우저가 이 사이트의 데이터를 임의로 지우지 않아요.",
            "This browser has agreed not to clear your games by itself.";
        storage_at_risk:
            "브라우저는 한동안 열지 않은 사이트의 데이터를 지울 수 있어요(Safari는 7일). 앱으로 설치하거나 백업해 두세요.",
            "A browser may clear a site that goes unopened (Safari after seven days). Install the app or keep a backup.";
        copy_as_text: "텍스트로 복사", "Copy as text";
        file_saved:
            "파일을 내려받았어요. 파일이 보이지 않으면 텍스트로 복사해 주세요.",
            "The file was downloaded. If none appeared, copy it as text.";
        backup_too_large(megabytes: usize):
            "백업이 {megabytes}MB를 넘어서 그대로는 가져올 수 없어요. 오래된 게임을 지우고 다시 만들어 주세요.",
            "This backup is over {megabytes} MB, too large to import. Delete some old games and make another.";
        import: "가져오기", "Import";
        import_means:
            "백업에 든 게임을 지금 기록에 합쳐요. 있던 게임은 지워지지 않아요.",
            "A backup's games are merged with the ones here. Nothing is removed.";
        working(percent: usize): "처리하는 중… {percent}%", "Working… {percent}%";
        imported(added: Grouped, known: Grouped):
            "{added}판을 가져왔어요. 이미 있던 게임은 {known}판이에요.",
            "Games imported: {added}. Already here: {known}.";
        parts_imported:
            "연습이나 대결, 설정처럼 함께 담긴 내용도 가져왔어요.",
            "The rest, such as practice, duels and settings, came too.";
        parts_unknown:
            "일부는 새 버전에서만 가져올 수 있으니 백업을 보관해 두세요.",
            "Some of it needs a newer release of Sutja, so keep the backup.";
        nothing_changed: "저장된 게임은 그대로예요.", "Nothing stored was changed.";

        install: "앱으로 설치", "Install the app";
        install_means:
            "설치하면 홈 화면에서 바로 열 수 있고 인터넷이 없어도 돼요.",
            "Installed, Sutja opens from your home screen, even offline.";
        install_warning:
            "카카오톡 안의 브라우저, Safari, 설치한 앱은 게임을 각자 따로 저장해요. 설치하기 전에 백업을 복사해 두고, 앱에서 가져오기를 해 주세요.",
            "KakaoTalk's browser, Safari and the installed app each keep their own games. Copy a backup before you install, then import it in the app.";
        copy_backup_first: "백업 복사하기", "Copy a backup";
        install_by_hand:
            "브라우저의 공유 버튼이나 메뉴에서 ‘홈 화면에 추가’를 고르세요.",
            "Choose “Add to Home Screen” from your browser's share button or menu.";
        install_needs_https:
            "설치와 오프라인 사용은 https 주소에서만 돼요.",
            "Installing and offline play need an https address.";
        installed: "설치한 앱으로 이용 중이에요.", "You are using the installed app.";
    }
}

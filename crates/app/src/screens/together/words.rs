use crate::words::Lang;

impl Lang {
    words! {
        my_rooms: "내 방", "Your rooms";
        my_duels: "내 대결", "Your duels";
        no_duels:
            "진행 중인 대결이 없어요. 새 대결을 만들어 친구에게 링크를 보내 보세요.",
            "None yet. Make a duel, and send its link to a friend.";
    }
}

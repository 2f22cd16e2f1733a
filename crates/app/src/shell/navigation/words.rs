use crate::words::Lang;

impl Lang {
    words! {
        tab_play: "놀기", "Play";
        practice: "연습", "Practice";
        together: "같이 하기", "Together";
        my_record: "내 기록", "My record";
    }
}

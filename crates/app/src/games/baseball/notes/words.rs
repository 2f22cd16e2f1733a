use super::state::{Mark, Spot};
use crate::words::Lang;

impl Lang {
    words! {
        notes: "메모", "Notes";
        notes_advice: "누를 때마다 표시가 바뀌어요", "Tap to rule out, again to confirm";
        take_back_mark: "마지막 표시 취소", "Take back the last mark";
        is_it_in: "포함", "In?";
        any_place: "숫자", "Any";
        short_places: "첫째 둘째 셋째 넷째 다섯째", "1st 2nd 3rd 4th 5th";
        place_called(name: &str): "{name} 자리", "{name} place";
        look_not_in: "답에 없어요.", "Not in the secret.";
        look_in: "답에 있어요.", "In the secret.";
        look_elsewhere: "답에 있지만 이 자리는 아니에요.", "In it, but not in this place.";
        look_here: "이 자리가 확실해요.", "Certain, in this place.";
        mark_possible: "가능", "possible";
        mark_out: "없음", "marked out";
        mark_in: "있음", "marked in";
        mark_certain: "확실", "certain";
    }

    /// `place` counts from 0.
    pub fn short_place(self, place: usize) -> &'static str {
        self.short_places()
            .split(' ')
            .nth(place)
            .unwrap_or_default()
    }

    pub fn marked_spot(self, Spot { place, digit }: Spot, mark: Mark) -> String {
        let state = match (mark, place) {
            (Mark::Possible, _) => self.mark_possible(),
            (Mark::Out, _) => self.mark_out(),
            (Mark::Certain, None) => self.mark_in(),
            (Mark::Certain, Some(_)) => self.mark_certain(),
        };
        format!("{digit}, {state}")
    }

    pub fn note_in_grid(self, spot: Spot, mark: Mark) -> String {
        let row = match spot.place {
            Some(place) => self.place_called(self.short_place(place)),
            None => self.any_place().into(),
        };
        format!("{row}: {}", self.marked_spot(spot, mark))
    }
}

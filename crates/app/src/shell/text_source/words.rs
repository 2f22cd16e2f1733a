use sutja_archive::InputError;
use sutja_kit::{Cause, MAX_MOVES};

use crate::words::Lang;

impl Lang {
    words! {
        choose_file: "파일 고르기", "Choose a file";
        paste_here: "또는 여기에 붙여 넣기", "Or paste it here";

        on_line(line: usize, cause: &str): "{line}번째 줄: {cause}", "Line {line}: {cause}";
        unrecognised:
            "숫자놀이의 기록이나 링크, 백업이 아니에요.",
            "this is not a Sutja record, link or backup.";
        newer_version(version: &str):
            "새 버전에서 만든 기록(형식 {version})이에요. 숫자놀이를 최신 버전으로 열어 주세요.",
            "format version {version} needs a newer release of Sutja.";
        empty: "내용이 비어 있어요.", "there is nothing in it.";
        cut_short: "내용이 중간에 잘렸어요.", "it is cut short.";
        trailing_text: "끝난 뒤에 다른 글이 더 있어요.", "more text follows the end.";
        unknown_field(name: &str): "‘{name}’ 항목은 알 수 없어요.", "there is no field “{name}”.";
        repeated_field(name: &str): "‘{name}’ 항목이 앞의 항목과 겹쳐요.", "“{name}” repeats an earlier field.";
        missing_field(name: &str): "‘{name}’ 항목이 빠졌어요.", "the field “{name}” is missing.";
        bad_value(name: &str, value: &str):
            "‘{name}’ 항목에 ‘{value}’ 값은 쓸 수 없어요.", "“{name}” cannot be “{value}”.";
        unreadable_move(number: usize, text: &str):
            "{number}번째 수(‘{text}’)를 읽을 수 없어요.", "move {number}, “{text}”, is not a move.";
        illegal_move(number: usize): "{number}번째 수가 규칙에 어긋나요.", "move {number} is illegal.";
        wrong_count(counted: usize, held: usize):
            "{counted}수라고 적혀 있는데 실제로는 {held}수예요.",
            "the count says {counted} moves, but there are {held}.";
        too_large(megabytes: usize):
            "{megabytes}MB를 넘어서 열 수 없어요.", "It is larger than the limit of {megabytes} MB.";
        altered_link:
            "링크가 전달되는 동안 바뀐 것 같아요. 다시 보내 달라고 해 주세요.",
            "This link was changed on its way. Ask for it again.";
        cut_link: "링크가 중간에 잘렸어요. 다시 보내 달라고 해 주세요.", "This link is cut short. Ask for it again.";
        file_unreadable: "파일을 읽지 못했어요.", "The file could not be read.";
    }

    pub fn input_error(self, error: &InputError) -> String {
        match error {
            InputError::Unreadable(error) => self.on_line(error.line, &self.cause(&error.cause)),
            InputError::TooLarge(limit) => self.too_large(limit.megabytes),
            InputError::CutLink => self.cut_link().into(),
            InputError::AlteredLink => self.altered_link().into(),
        }
    }

    fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::NewerVersion(version) => self.newer_version(version),
            Cause::Empty => self.empty().into(),
            Cause::CutShort => self.cut_short().into(),
            Cause::TrailingText => self.trailing_text().into(),
            Cause::UnknownField(name) => self.unknown_field(name),
            Cause::RepeatedField(name) => self.repeated_field(name),
            Cause::MissingField(name) => self.missing_field(name),
            Cause::BadValue(name, value) => self.bad_value(name, value),
            Cause::UnreadableMove(number, text) => self.unreadable_move(*number, text),
            // The rules give their reasons in English only.
            Cause::IllegalMove(..) if self == Self::En => format!("{cause}."),
            Cause::IllegalMove(number, _) => self.illegal_move(*number),
            Cause::WrongCount(counted, held) => self.wrong_count(*counted, *held),
            Cause::TooManyMoves => self.game_full(MAX_MOVES.into()),
            _ => self.unrecognised().into(),
        }
    }
}

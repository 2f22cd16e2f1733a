use crate::words::Lang;

impl Lang {
    words! {
        choosing: "상대가 숫자를 고르고 있어요…", "Your opponent is choosing…";
        your_guess: "숫자 입력", "Your guess";
        keypad: "숫자판", "Keypad";
        submit: "던지기", "Submit";
        erase: "지우기", "Erase";
        type_digits(length: usize): "{length}자를 입력하세요", "Type {length} digits";
        type_something: "숫자를 입력해주세요", "Type your guess";
    }
}

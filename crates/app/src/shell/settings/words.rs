use crate::words::Lang;

impl Lang {
    words! {
        settings: "설정", "Settings";
        language: "언어", "Language";
        theme: "화면", "Theme";
        theme_system: "자동", "System";
        theme_light: "밝게", "Light";
        theme_dark: "어둡게", "Dark";
        animation: "애니메이션", "Animation";
        animation_slow: "느리게", "Slow";
        animation_normal: "보통", "Normal";
        animation_fast: "빠르게", "Fast";
        sound: "소리", "Sound";
        vibration: "진동", "Vibration";
        switched_off: "끄기", "Off";
        switched_on: "켜기", "On";
    }
}

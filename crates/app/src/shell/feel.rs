//! Short sounds and vibration, each if its setting allows. The sounds are made on the spot.
#![cfg(target_family = "wasm")]

use std::borrow::Cow;
use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, OscillatorType};

use crate::platform::browser::{call, document, html, listen, property, window};

const C_HERTZ: f32 = 523.25;
const LOUDNESS: f32 = 0.18;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Something to be heard and felt.
pub struct Cue {
    /// In semitones from a C.
    notes: Cow<'static, [i8]>,
    millis_apart: u16,
    buzz_millis: u16,
}

impl Cue {
    pub const TICK: Self = Self::fixed(&[-5], 20, 0);
    pub const REFUSAL: Self = Self::fixed(&[-14, -14], 80, 40);
    pub const FEAT: Self = Self::fixed(&[7, 12, 16], 70, 30);
    pub const WIN: Self = Self::fixed(&[0, 4, 7, 12, 7, 12, 16], 100, 120);
    pub const LOSS: Self = Self::fixed(&[-3, -7, -12], 130, 60);

    const fn fixed(notes: &'static [i8], millis_apart: u16, buzz_millis: u16) -> Self {
        Self {
            notes: Cow::Borrowed(notes),
            millis_apart,
            buzz_millis,
        }
    }

    pub fn new(notes: Vec<i8>, millis_apart: u16, buzz_millis: u16) -> Self {
        Self {
            notes: notes.into(),
            millis_apart,
            buzz_millis,
        }
    }

    /// A browser that lacks either stays silent or still.
    pub fn play(&self) {
        if is_on("data-sound") {
            let _ = running_audio().map(|audio| self.sound(&audio));
        }
        if self.buzz_millis > 0 && is_on("data-vibration") && may_vibrate() {
            let millis = self.buzz_millis.into();
            spawn_local(async move { _ = call(&window().navigator(), "vibrate", &millis).await });
        }
    }

    fn sound(&self, audio: &AudioContext) -> Result<(), JsValue> {
        let apart = f64::from(self.millis_apart) / 1000.0;
        let mut start = audio.current_time();
        for &note in self.notes.iter() {
            let end = start + 2.5 * apart;
            let tone = audio.create_oscillator()?;
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(C_HERTZ);
            tone.detune().set_value(100.0 * f32::from(note));
            let volume = audio.create_gain()?;
            let gain = volume.gain();
            gain.set_value_at_time(LOUDNESS, start)?;
            gain.exponential_ramp_to_value_at_time(0.001, end)?;
            tone.connect_with_audio_node(&volume)?;
            volume.connect_with_audio_node(&audio.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(end)?;
            start += apart;
        }
        Ok(())
    }
}

fn is_on(setting: &str) -> bool {
    html().get_attribute(setting).as_deref() == Some("on")
}

/// Before the first tap or key, asking only earns an error in the console.
fn may_vibrate() -> bool {
    let activation = property(&window().navigator(), "userActivation");
    property(&activation, "hasBeenActive") != false
}

fn running_audio() -> Option<AudioContext> {
    let open = || {
        // Safari starts it, also after a call or a spell in the background, only as a finger lifts.
        listen(&document(), "touchend", |_| _ = running_audio());
        AudioContext::new().ok()
    };
    let audio = AUDIO.with(|audio| audio.get_or_init(open).clone())?;
    let _ = audio.resume();
    Some(audio)
}

//! What the baseball coach knows, as the game and the calculator show it.

mod words;

use maud::{Markup, Render, html};
use sutja_baseball_engine::{Facts, Hint};

use crate::words::Lang;

pub fn digits(lang: Lang, facts: &Facts) -> Markup {
    html! { div #digit-facts { (settled_digits(lang, facts)) } }
}

/// A paragraph for each kind of fact.
pub fn settled_digits(lang: Lang, facts: &Facts) -> Markup {
    let digits = |digits: &[u8]| html! { b { @for digit in digits { " " (digit) } } };
    html! {
        @if !facts.certain.is_empty() { p { (lang.digits_in()) (digits(&facts.certain)) } }
        @if !facts.excluded.is_empty() { p { (lang.digits_out()) (digits(&facts.excluded)) } }
        @if facts.places.iter().any(Option::is_some) {
            p {
                (lang.digits_placed())
                b { @for place in &facts.places { " " @if let Some(digit) = place { (digit) } @else { "?" } } }
            }
        }
        @if facts.certain.is_empty() && facts.excluded.is_empty() { p { (lang.no_digit_settled()) } }
    }
}

/// `adopt` is the handler that puts the guess in the input.
pub fn best_guess(lang: Lang, hint: &Hint, adopt: impl Render) -> Markup {
    html! {
        div #best-guess {
            p {
                @if hint.exact { (lang.best_guess()) } @else { (lang.estimated_guess()) }
                " " small { (lang.hint_terms(hint)) }
            }
            button.button type="button" data-click=(adopt) { (hint.best) span.unseen { " " (lang.use_guess()) } }
        }
    }
}

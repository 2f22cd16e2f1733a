#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{Listed, Opponent};
use sutja_baseball::{Baseball, Ending, Rules};
use sutja_baseball_engine::{GuessReview, Review};
use sutja_kit::{Game, Record};
use sutja_worker::baseball::Redeal;

use super::state::{ReviewedSide, Reviewer, retry_query};
use crate::games::baseball::steps::{self, Clues};
use crate::games::baseball::{facts, guesses};
use crate::paths;
use crate::platform::task::Job;
use crate::platform::ui::Model;
use crate::platform::{browser, workers};
use crate::shell::chrome::{figure, meter};
use crate::shell::controls::{Choice, choices};
use crate::shell::opened::Opened;
use crate::shell::screen::{self, Screen};
use crate::shell::{coach, labels, links, practice, sharing};
use crate::words::Lang;

pub fn show(record: Record<Baseball>, opened: Opened) {
    let this = Model::new(Reviewer::new(&record, opened));
    let mut asking = Job::idle();
    let mut sifting = Job::idle();
    let mut redealing = Job::idle();
    screen::show(this, move |reviewer| {
        asking.run(reviewer.question(), |question| async move {
            let review = workers::ask(question).await;
            this.update(|reviewer| {
                if let Some(skill) = review.skill
                    && !reviewer.shows_other
                {
                    reviewer.opened.keep_rating(skill);
                }
                reviewer.hear(review);
            });
        });
        sifting.run(reviewer.question_on_mistakes(), |question| async move {
            let rows = workers::ask(question).await;
            this.update(|reviewer| reviewer.hear_mistakes(&rows));
        });
        // The player has seen this game's secret, so a retry deals any that fits the earlier clues.
        let rules = reviewer.rules;
        redealing.run(reviewer.turns_to_retry(), |turns| async move {
            let random = browser::random();
            let seed = workers::ask(Redeal {
                rules,
                turns: turns.clone(),
                random,
            })
            .await;
            this.update(|reviewer| reviewer.retries = None);
            links::go_to(&game_path(rules, &turns, seed.as_deref()));
        });
    });
}

fn game_path(rules: Rules, turns: &[sutja_baseball::Turn], seed: Option<&str>) -> String {
    format!(
        "{}{}",
        paths::game::<Baseball>(),
        retry_query(rules, turns, seed)
    )
}

impl Screen for Reviewer {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            @if let Some(opponent) = self.opponent() { (tabs(lang, this, opponent, self.shows_other)) }
            @match &self.in_view().review {
                Some(review) => (side(lang, this, self, review)),
                None => div #reviewing { (coach::waiting(lang, Baseball::NAME)) },
            }
        }
    }

    fn place(&self) -> Option<usize> {
        self.in_view().review.as_ref().map(|_| 0)
    }

    fn context(&self, lang: Lang) -> Option<String> {
        Some(labels::context(lang, &self.opened.summary))
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        sharing::view::button(
            lang,
            this.on(|reviewer| sharing::view::open_any(&reviewer.opened.record)),
        )
    }
}

fn tabs(lang: Lang, this: Model<Reviewer>, opponent: &Opponent, shows_other: bool) -> Markup {
    let names = [(false, lang.you()), (true, lang.opponent_name(opponent))];
    let tabs = names.map(|(is_other, name)| Choice {
        label: name.into(),
        chosen: is_other == shows_other,
        choose: this.on(move |reviewer| reviewer.shows_other = is_other),
    });
    html! { div.tabs #whose { (choices("side", lang.whose_guesses(), &tabs)) } }
}

fn side(lang: Lang, this: Model<Reviewer>, reviewer: &Reviewer, review: &Review) -> Markup {
    let about = if review.exact { "" } else { "≈" };
    let turns = &reviewer.in_view().turns;
    let clues = Clues {
        pool: (&reviewer.rules).into(),
        turns,
    };
    let given = &turns[..review.guesses.first().map_or(0, |guess| guess.row)];
    let all_secrets = review
        .guesses
        .first()
        .map_or(1, |guess| guess.secrets_before);
    html! {
        section #verdict {
            (heading(lang, &reviewer.rules, reviewer.in_view()))
            div.figures {
                (figure(lang.skill(), &format!("{about}{}", review.skill.unwrap_or(0))))
                (figure(lang.luck(), &format!("{about}{}", review.luck_percentile.unwrap_or(50))))
            }
            p #play-and-luck { (lang.story_of_guesses(review).unwrap_or_default()) }
            @for caveat in lang.caveats(review) { p.aside { (caveat) } }
            @if let Some(row) = review.retry {
                button.link #retry-worst data-click=(this.on(move |reviewer| reviewer.retries = Some(row))) {
                    (lang.retry_guess(&lang.ordinal(row + 1)))
                }
            }
            (details(lang, review))
            @if !given.is_empty() {
                div #given {
                    p.aside { b { (lang.given_clues()) } " " (lang.secret_was_new()) }
                    (guesses::list(lang, given, &Default::default()))
                }
            }
        }
        ol #judged role="list" aria-label=(lang.guesses()) {
            @for guess in &review.guesses { (card(lang, this, guess, clues, all_secrets)) }
        }
        p.aside #retry-terms { (lang.retry_draws_anew()) }
        div.buttons #next {
            @if reviewer.retries.is_some() && coach::is_held_up(Baseball::NAME) {
                (coach::waiting(lang, Baseball::NAME))
            }
            a.button href=(links::link(&game_path(reviewer.rules, &[], None))) { (lang.new_game()) }
            @match &reviewer.to_practise {
                Some(positions) => (practice::view::practise_these(lang, Baseball::KIND, positions)),
                None => span {},
            }
        }
    }
}

fn details(lang: Lang, review: &Review) -> Markup {
    html! {
        details #equation {
            summary { (lang.review_details()) }
            p.aside { (lang.luck_means()) }
            p.aside #sum { (lang.sum_of_game(review)) }
            @for guess in &review.guesses {
                p.aside { b { (guess.turn.guess) } " " (lang.guess_figures(guess).join(" · ")) }
            }
        }
    }
}

fn card(
    lang: Lang,
    this: Model<Reviewer>,
    guess: &GuessReview,
    clues: Clues,
    all_secrets: u32,
) -> Markup {
    let GuessReview {
        row, grade, turn, ..
    } = *guess;
    // Each clue divides the secrets, so a bar of their logarithm shrinks evenly.
    let bits = |secrets: u32| f64::from(secrets + 1).log2();
    let share = (100.0 * bits(guess.secrets_after) / bits(all_secrets)) as u8;
    html! {
        li.card data-grade=(grade.name()) {
            header {
                small { (row + 1) } " " b { (turn.guess) } " "
                (guesses::chips(lang, turn.clue, Lang::short_clue)) " "
                span.grade { (lang.grade(grade)) }
            }
            (meter(share))
            p { (lang.guess_reason(guess)) }
            @if let Some(missed) = guess.overlooked {
                (steps::view(lang, lang.overlooked_step(), &guess.steps[missed.step], clues))
                p { (practice::lesson_link::<Baseball>(lang, guess.steps[missed.step].deduction().name(), links::link)) }
            }
            @if !guess.steps.is_empty() {
                div.known {
                    small { (lang.known_before()) }
                    (facts::settled_digits(lang, &guess.facts))
                    (steps::folded(lang, &guess.steps, clues))
                }
            }
            footer {
                p { @for part in lang.guess_outlook(guess) { span { (part) } " " } }
                button.link aria-label=(lang.retry_guess(&lang.ordinal(row + 1)))
                    data-click=(this.on(move |reviewer| reviewer.retries = Some(row))) { (lang.retry()) }
            }
        }
    }
}

fn heading(lang: Lang, rules: &Rules, ReviewedSide { turns, secret, .. }: &ReviewedSide) -> Markup {
    let used = turns.len() as u64;
    let ending = rules.ending(turns);
    let answer = secret.map(|secret| lang.answer_was(secret));
    let (title, line) = match ending {
        Some(Ending::HomeRun) => (lang.home_run(), Some(lang.solved_in(used))),
        Some(Ending::ThreeOuts) => (lang.three_outs(), answer),
        Some(Ending::NoTriesLeft) => (lang.no_tries_left(), answer),
        None => (lang.unsolved(), Some(lang.tries_so_far(used))),
    };
    html! {
        header {
            h2.won[ending == Some(Ending::HomeRun)] { (title) }
            p.muted { (line.unwrap_or_default()) }
        }
    }
}

//! Asking the engines, which run in Web Workers so that the page never waits for them.
//!
//! A worker cannot read a message while it thinks. So the queue is kept here, where a question
//! can still be cancelled, and every question is small enough to be answered soon.

use std::cell::RefCell;
use std::collections::VecDeque;

use js_sys::{Function, Object, Reflect, Uint8Array};
use sutja_worker::Question;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Worker, WorkerOptions};

use super::browser::{document, listen, promised, property, sleep};
use super::task::Task;
use super::ui::redraw;

/// A start that has had no news for this long is taken to have stalled.
const PATIENCE_MILLIS: i32 = 15_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Readiness {
    #[default]
    Starting,
    /// So many percent of the network have come.
    Downloading(u8),
    Ready,
    Failed(Breakdown),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Breakdown {
    Download,
    /// The worker lives on, in case the line is only slow.
    Stalled,
    Damaged,
    /// This browser cannot compile the engine, or compiles it wrongly.
    Unsound,
    Engine,
}

struct Waiting {
    id: u32,
    question: Vec<u8>,
    /// Takes the answer's bytes.
    resolve: Function,
}

#[derive(Default)]
struct Queue {
    game: &'static str,
    worker: Option<Worker>,
    readiness: Readiness,
    waiting: VecDeque<Waiting>,
    is_busy: bool,
    last_id: u32,
    stall_alarm: Option<Task>,
}

thread_local! {
    static QUEUES: RefCell<Vec<Queue>> = const { RefCell::new(Vec::new()) };
}

fn with_queue<T>(game: &'static str, change: impl FnOnce(&mut Queue) -> T) -> T {
    QUEUES.with_borrow_mut(|queues| {
        let known = queues.iter().position(|queue| queue.game == game);
        let place = known.unwrap_or_else(|| {
            queues.push(Queue {
                game,
                ..Queue::default()
            });
            queues.len() - 1
        });
        change(&mut queues[place])
    })
}

/// Runs `change`, and shows the page any new readiness.
fn change_queue(game: &'static str, change: &mut dyn FnMut(&mut Queue)) {
    let before = readiness(game);
    with_queue(game, change);
    if readiness(game) != before {
        redraw();
    }
}

/// A place in a queue, which dropping gives up.
struct Ticket {
    game: &'static str,
    id: u32,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        with_queue(self.game, |queue| {
            queue.remove(self.id);
            // The next question may not need what is being downloaded, and must not wait for it.
            if queue.waiting.is_empty() && matches!(queue.readiness, Readiness::Downloading(_)) {
                queue.stop();
                queue.readiness = Readiness::Starting;
            }
        });
    }
}

/// Dropping the future cancels the question. If the worker fails, it waits for a [`retry`].
pub async fn ask<Q: Question>(question: Q) -> Q::Answer {
    let bytes = exchange(Q::GAME, question.write()).await;
    if let Some(answer) = Q::read_answer(&bytes) {
        return answer;
    }
    change_queue(Q::GAME, &mut |queue| queue.fail(Breakdown::Engine));
    std::future::pending().await
}

/// The worker starts with the first question, and again with the first after a failure.
async fn exchange(game: &'static str, mut question: Vec<u8>) -> Vec<u8> {
    let id = with_queue(game, |queue| {
        queue.last_id += 1;
        queue.last_id
    });
    let _ticket = Ticket { game, id };
    let answer = promised(&mut |resolve, _| {
        let waiting = Waiting {
            id,
            question: std::mem::take(&mut question),
            resolve,
        };
        with_queue(game, |queue| queue.waiting.push_back(waiting));
    });
    retry(game);
    let bytes: Uint8Array = answer.await.unwrap_or_default().unchecked_into();
    bytes.to_vec()
}

pub fn retry(game: &'static str) {
    change_queue(game, &mut |queue| {
        queue.start();
        queue.send_next();
    });
}

pub fn readiness(game: &'static str) -> Readiness {
    with_queue(game, |queue| queue.readiness)
}

impl Queue {
    fn start(&mut self) {
        let has_failed = matches!(self.readiness, Readiness::Failed(_));
        if self.worker.is_some() && !has_failed {
            return;
        }
        self.stop();
        let game = self.game;
        let options = WorkerOptions::new();
        if has_failed {
            options.set_name("retry");
        }
        let named = document().query_selector(&format!("meta[name=coach-{game}]"));
        let script = named
            .ok()
            .flatten()
            .and_then(|meta| meta.get_attribute("content"));
        let Ok(worker) = Worker::new_with_options(&script.unwrap_or_default(), &options) else {
            return self.fail(Breakdown::Download);
        };
        listen(&worker, "message", move |event| {
            change_queue(game, &mut |queue| queue.hear(&property(&event, "data")));
        });
        listen(&worker, "error", move |_| {
            change_queue(game, &mut |queue| queue.fail(Breakdown::Download));
        });
        self.worker = Some(worker);
        self.await_news(Readiness::Starting);
    }

    fn await_news(&mut self, readiness: Readiness) {
        let game = self.game;
        self.readiness = readiness;
        self.stall_alarm = Some(Task::spawn(async move {
            sleep(PATIENCE_MILLIS).await;
            change_queue(game, &mut |queue| {
                queue.readiness = Readiness::Failed(Breakdown::Stalled)
            });
        }));
    }

    fn send_next(&mut self) {
        if let (Some(worker), Some(next)) = (&self.worker, self.waiting.front())
            && self.readiness == Readiness::Ready
            && !self.is_busy
        {
            let message = Object::new();
            let question = Uint8Array::from(next.question.as_slice());
            let _ = Reflect::set(&message, &"id".into(), &next.id.into());
            let _ = Reflect::set(&message, &"question".into(), &question);
            self.is_busy = worker.post_message(&message).is_ok();
        }
    }

    fn hear(&mut self, message: &JsValue) {
        let number = |name| property(message, name).as_f64();
        if let Some(fault) = property(message, "fault").as_string() {
            self.fail(match fault.as_str() {
                "download" => Breakdown::Download,
                "damaged" => Breakdown::Damaged,
                "unsound" => Breakdown::Unsound,
                _ => Breakdown::Engine,
            });
        } else if let Some(percent) = number("percent") {
            self.await_news(Readiness::Downloading(percent as u8));
        } else {
            if let Some(answered) = number("id").and_then(|id| self.remove(id as u32)) {
                let answer = property(message, "answer");
                let _ = answered.resolve.call1(&JsValue::NULL, &answer);
            }
            self.readiness = Readiness::Ready;
            self.stall_alarm = None;
            self.is_busy = false;
            self.send_next();
        }
    }

    fn remove(&mut self, id: u32) -> Option<Waiting> {
        let place = self.waiting.iter().position(|waiting| waiting.id == id)?;
        self.waiting.remove(place)
    }

    fn fail(&mut self, breakdown: Breakdown) {
        self.stop();
        self.readiness = Readiness::Failed(breakdown);
    }

    fn stop(&mut self) {
        self.worker.take().inspect(|worker| worker.terminate());
        self.stall_alarm = None;
        self.is_busy = false;
    }
}

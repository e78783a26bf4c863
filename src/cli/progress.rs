//! The bar on standard error that shows how a long job gets on.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::commands::{Context, Progress};

/// What the bar counts up to.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Bytes(u64),
    Puzzles(usize),
    Unknown,
}

/// It appears only once there is something to tell.
pub(super) struct Bar {
    goal: Goal,
    bytes_read: AtomicU64,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    pub fn new(goal: Goal) -> Arc<Self> {
        Arc::new(Self { goal, bytes_read: AtomicU64::new(0), shown: OnceLock::new() })
    }

    /// Has the context's jobs shown here, if standard error is a terminal.
    pub fn watch(self: &Arc<Self>, context: Context) -> Context {
        if !std::io::stderr().is_terminal() {
            return context;
        }
        let bar = self.clone();
        context.watched_by(move |progress| {
            bar.show(progress);
            ControlFlow::Continue(())
        })
    }

    fn show(&self, progress: Progress) {
        match (progress, self.goal) {
            (Progress::Read(bytes), _) => {
                self.bytes_read.fetch_add(bytes as u64, Ordering::Relaxed);
            }
            (Progress::Puzzles(done), Goal::Puzzles(wanted)) => {
                self.advance(done as u64, wanted as u64);
                self.appear().set_message(format!("{done} of {wanted} puzzles"));
            }
            (Progress::Puzzles(done), goal) => {
                if let Goal::Bytes(size) = goal {
                    self.advance(self.bytes_read.load(Ordering::Relaxed), size);
                }
                self.appear().set_message(format!("{done} puzzles"));
            }
            (Progress::Chains { index, rating, followed, most }, _) => {
                let rating =
                    rating.map(|rating| format!("at least {rating}, ")).unwrap_or_default();
                let message =
                    format!("puzzle {index}: {rating}{followed} of at most {most} million nodes");
                self.appear().set_message(message);
            }
            (Progress::Work(_), _) => {}
        }
    }

    fn appear(&self) -> &ProgressBar {
        self.shown.get_or_init(|| {
            let bar = ProgressBar::no_length().with_style(style("{spinner} {msg}"));
            bar.enable_steady_tick(Duration::from_millis(200));
            bar
        })
    }

    fn advance(&self, position: u64, length: u64) {
        let bar = self.appear();
        if bar.length().is_none() {
            bar.set_length(length);
            bar.set_style(style("{wide_bar} {percent:>3}% {msg}"));
        }
        bar.set_position(position);
    }

    /// Takes the bar off the screen while something else is written there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.shown.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&self) {
        self.shown.get().into_iter().for_each(ProgressBar::finish_and_clear);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

//! Jobs that are cancelled, or that pass their limits.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};
use whydoku::commands::{self, Context, Error, Limit, Limits, Progress};

use crate::support::*;

/// Requests that each spend their time in another place.
fn long_requests() -> Vec<(&'static str, Value)> {
    let (hard, no_solution) = (sample("hard-sukaku.txt"), sample("nosol-sukaku.txt"));
    let book = [REFERENCE, &example("expert"), &example("easy"), ""].join("\n").repeat(3);
    vec![
        ("explain", json!({"puzzle": hard})),
        ("explain", json!({"puzzle": no_solution})),
        ("explain", json!({"puzzle": REFERENCE, "cell": "r5c5", "format": "html"})),
        ("explain", json!({"puzzle": REFERENCE, "techniques": "se"})),
        ("explain", json!({"puzzle": REFERENCE, "techniques": "backtracking"})),
        ("explain", json!({"puzzle": book, "format": "text"})),
        ("grade", json!({"puzzle": no_solution.repeat(50)})),
        ("grade", json!({"puzzle": book, "se": true, "techniques": "all", "format": "html"})),
        ("solve", json!({"puzzle": no_solution.repeat(50)})),
        ("steps", json!({"puzzle": ".".repeat(81), "techniques": "se"})),
        ("steps", json!({"puzzle": book.repeat(9), "format": "text"})),
        ("hint", json!({"puzzle": hard})),
        ("hint", json!({"puzzle": REFERENCE})),
        ("learn", json!({"technique": "house-forcing-chain", "format": "html"})),
        ("generate", json!({"level": "extreme", "count": 50})),
        ("generate", json!({"technique": "jellyfish", "count": 50})),
        ("print", json!({"puzzle": book})),
        #[cfg(feature = "graphics")]
        ("draw", json!({"puzzle": REFERENCE, "step": 9})),
        ("read", json!({"puzzle": book.repeat(1_000)})),
        ("verify", json!({"report": explain(REFERENCE, "basic").to_json().repeat(3)})),
    ]
}

#[test]
fn every_job_ends_soon_after_it_is_cancelled_wherever_it_is() {
    let requests = long_requests();
    assert!(commands::NAMES.iter().all(|name| requests.iter().any(|(job, _)| job == name)));
    for (job, request) in requests {
        for allowed in [0, 60_000, 130_000, 400_000, 1_100_000] {
            let (spent, late_calls) = (Arc::new(AtomicU64::new(0)), Arc::new(AtomicU64::new(0)));
            let (seen, late) = (spent.clone(), late_calls.clone());
            let context = Context::default().watched_by(move |progress| {
                late.fetch_add((seen.load(Ordering::Relaxed) > allowed).into(), Ordering::Relaxed);
                if let Progress::Work(work) = progress {
                    seen.store(work, Ordering::Relaxed);
                }
                if seen.load(Ordering::Relaxed) > allowed {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            let outcome = commands::call(job, request.to_string(), &context);
            let was_stopped = spent.load(Ordering::Relaxed) > allowed;
            assert!(was_stopped || allowed > 130_000, "{job} counted only {spent:?}");
            assert_eq!(
                matches!(outcome, Err(Error::Cancelled)),
                was_stopped,
                "{job} after {allowed}"
            );
            assert_eq!(late_calls.load(Ordering::Relaxed), 0);
        }
    }
}

#[test]
fn work_is_charged_as_it_is_done_and_not_by_the_size_of_the_request() {
    let mut limits = Limits::default();
    limits.work = Some(2);
    let grade = |puzzles: String| {
        commands::grade(&commands::GradeRequest::new(puzzles), &Context::new(limits))
    };
    assert_eq!(grade((example("easy") + "\n").repeat(500)).unwrap().len(), 500);
    let refused = grade(sample("nosol-sukaku.txt").repeat(500));
    assert!(matches!(refused, Err(Error::OverLimit(Limit::Work(2)))));
}

#[test]
fn each_limit_is_named_when_it_is_passed() {
    let mut limits = Limits::SERVER;
    (limits.puzzles, limits.printed, limits.reply) = (Some(60), Some(2), Some(1));
    let book = |count| (example("hard") + "\n").repeat(count);
    for (job, request, limit) in [
        ("solve", json!({"puzzle": book(61)}), Limit::Puzzles(60)),
        ("print", json!({"puzzle": book(3)}), Limit::Printed(2)),
        ("generate", json!({"count": 13}), Limit::Generated(12)),
        ("explain", json!({"puzzle": book(1), "max_steps": 30_001}), Limit::Steps(30_000)),
        ("steps", json!({"puzzle": book(1), "se_limit": 501}), Limit::ChainNodes(500)),
        ("explain", json!({"puzzle": book(60)}), Limit::Reply(1)),
    ] {
        let outcome = commands::call(job, request.to_string(), &Context::new(limits));
        assert!(matches!(outcome, Err(Error::OverLimit(passed)) if passed == limit), "{limit:?}");
    }
    assert!(
        commands::call("solve", json!({"puzzle": book(60)}).to_string(), &Context::new(limits))
            .is_ok()
    );
}

#[test]
fn a_listing_that_is_cut_short_says_so_in_every_form() {
    let mut request = commands::StepsRequest::new(".".repeat(81));
    (request.techniques, request.se_limit) = ("se".parse().unwrap(), Some(1));
    let listing = commands::steps(&request, &Context::default()).unwrap();
    assert!(listing.is_cut_short() && json(&listing)["cut_short"] == true);
    assert!(whydoku::Report::from_json(&listing.to_json()).unwrap().is_cut_short());
    for form in [listing.to_text(), listing.to_html()] {
        assert!(
            form.contains("the search for chains reached its limit")
                && !form.contains("No step is open")
        );
    }
    request.input = example("easy").into();
    request.techniques = "singles".parse().unwrap();
    assert!(!commands::steps(&request, &Context::default()).unwrap().is_cut_short());
}

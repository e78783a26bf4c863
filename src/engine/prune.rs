//! Drops the steps that nothing later rests on.

use crate::techniques::Technique;
use crate::trace::{Proof, Step, StepId};

/// Keeps the digits of the solution and what they rest on. Inside a guess it also keeps the singles
/// that come before a pattern, since a pattern is never shown while a single is open.
pub(super) fn prune(steps: Vec<Step>) -> Vec<Step> {
    let mut is_needed = vec![false; steps.len()];
    // For each branch around the step: whether more than singles is kept further on in it.
    let mut has_later_pattern: Vec<bool> = Vec::new();
    for (index, step) in steps.iter().enumerate().rev() {
        let is_single = Technique::is_single_step(step);
        is_needed[index] |= match has_later_pattern.last() {
            None => !step.place.is_empty(),
            Some(&later) => later && is_single,
        };
        if is_needed[index] {
            step.because.iter().for_each(|cause| is_needed[cause.index()] = true);
            let is_pattern = !is_single && !matches!(step.proof, Proof::Contradiction { .. });
            if let Some(later) = has_later_pattern.last_mut() {
                *later |= is_pattern;
            }
        }
        match step.proof {
            Proof::Backtrack { .. } => has_later_pattern.push(false),
            Proof::Guess { .. } => drop(has_later_pattern.pop()),
            _ => {}
        }
    }
    renumber(steps, &is_needed)
}

/// The step at this index and what it rests on, numbered afresh.
pub(crate) fn leading_to(steps: &[Step], last: usize) -> Vec<Step> {
    let mut is_needed = vec![false; last + 1];
    Step::support(steps, [last]).into_iter().for_each(|index| is_needed[index] = true);
    renumber(steps[..=last].to_vec(), &is_needed)
}

fn renumber(mut steps: Vec<Step>, is_kept: &[bool]) -> Vec<Step> {
    let count_before = |count: &mut usize, &is_kept: &bool| {
        Some(std::mem::replace(count, *count + usize::from(is_kept)))
    };
    let new_ids: Vec<StepId> =
        is_kept.iter().scan(0, count_before).map(StepId::from_index).collect();
    let update = |id: &mut StepId| *id = new_ids[id.index()];
    steps.retain(|step| is_kept[step.id.index()]);
    for step in &mut steps {
        update(&mut step.id);
        step.because.iter_mut().for_each(update);
        if let Proof::Backtrack { guess, contradiction } = &mut step.proof {
            update(guess);
            update(contradiction);
        }
    }
    steps
}

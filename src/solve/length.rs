//! How much there is to follow in a stretch of steps, judged from their proofs.

use crate::techniques::Technique;
use crate::trace::{Proof, Step};

/// The separate statements that a reader has to take in.
pub(crate) fn statements(steps: &[Step]) -> usize {
    steps.iter().map(statements_of).sum()
}

fn statements_of(step: &Step) -> usize {
    /// A chain opens, concludes, and is given again in notation.
    const AROUND_A_CHAIN: usize = 3;
    let (Proof::Chain(chain), Some(technique)) = (&step.proof, Technique::of(&step.technique))
    else {
        return 1;
    };
    match technique {
        // These are seen whole, however many links their proofs have.
        Technique::SIMPLE_COLORING | Technique::MULTI_COLORING | Technique::MEDUSA => 1,
        // So are the patterns, which are then given as a chain too.
        _ if technique < Technique::SIMPLE_COLORING => 2,
        Technique::ALIGNED_EXCLUSION => 2 + chain.by_case().count(),
        _ if chain.cases.is_some() => AROUND_A_CHAIN + chain.claims.len(),
        // The other way round a loop goes without saying.
        _ => AROUND_A_CHAIN + chain.by_case().next().map_or(0, |claims| claims.len()),
    }
}

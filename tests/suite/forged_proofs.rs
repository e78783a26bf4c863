//! Each shape of proof, with each of its parts tampered with.

use serde_json::{Value, json};

use crate::support::*;
use crate::techniques::cases;

/// Listings of one step each, whose proofs have this shape.
fn honest(shape: &str) -> Vec<Value> {
    let listings = cases().into_iter().map(|case| case.listing());
    let honest: Vec<_> =
        listings.filter(|listing| listing["steps"][0]["proof"]["shape"] == shape).collect();
    assert!(honest.len() > 10);
    honest
}

fn forged(listing: &Value, forge: impl FnOnce(&mut Value)) -> Option<String> {
    let mut listing = listing.clone();
    forge(&mut listing["steps"][0]);
    refusal(&listing)
}

fn position(listing: &Value) -> &str {
    listing["start"]["position"].as_str().or(listing["puzzle"].as_str()).unwrap()
}

fn list<'a>(step: &'a mut Value, field: &str) -> &'a mut Vec<Value> {
    step["proof"][field].as_array_mut().unwrap()
}

#[test]
fn no_proof_can_be_stretched_to_remove_a_true_digit() {
    for listing in cases().iter().map(|case| case.listing()) {
        let whole = json!({"puzzle": listing["puzzle"], "rules": listing["rules"]}).to_string();
        let solution = whydoku::solve(&puzzle(&whole)).unwrap().to_string();
        let position = position(&listing);
        for cell in (0..81).filter(|&cell| &position[cell..=cell] == ".") {
            let truth = json!({"cell": cell_name(cell), "digit": solution.as_bytes()[cell] - b'0'});
            assert!(
                forged(&listing, |step| step["eliminate"].as_array_mut().unwrap().push(truth))
                    .is_some()
            );
        }
    }
}

#[test]
fn a_cover_with_a_truth_too_few_or_links_too_many() {
    for listing in honest("cover") {
        assert!(
            forged(&listing, |step| drop(list(step, "truths").pop()))
                .unwrap()
                .contains("does not justify")
        );
        let idle = position(&listing).find(char::is_numeric).map(cell_name);
        let padded =
            forged(&listing, |step| list(step, "links").extend(vec![json!({"cell": idle}); 2]));
        assert!(padded.unwrap().contains("does not justify"));
    }
}

#[test]
fn a_deadly_pattern_that_is_not_deadly_or_lacks_a_guard() {
    for listing in honest("deadly") {
        assert!(
            forged(&listing, |step| drop(list(step, "guards").pop()))
                .unwrap()
                .contains("its guards leave out")
        );
        assert!(
            forged(&listing, |step| list(step, "pattern").truncate(6))
                .unwrap()
                .contains("is not deadly")
        );
        assert!(
            forged(&listing, |step| list(step, "pattern").clear()).unwrap().contains("is empty")
        );
    }
}

#[test]
fn a_chain_with_a_broken_link() {
    for listing in honest("chain") {
        let claims = listing["steps"][0]["proof"]["claims"].as_array().unwrap();
        for (id, claim) in
            claims.iter().enumerate().filter(|(_, claim)| claim["reason"]["rule"] != "assumed")
        {
            let flaws = [
                ("parents", json!([])),
                ("parents", json!([id])),
                ("holds", json!(claim["holds"] == false)),
            ];
            for (field, value) in flaws {
                let refusal = forged(&listing, |step| step["proof"]["claims"][id][field] = value);
                assert!(
                    refusal.unwrap().contains(&format!("claim {id} of its chain fails")),
                    "{field} of {claim}"
                );
            }
        }
    }
}

#[test]
fn a_chain_whose_cases_leave_something_out_or_mix() {
    let mut tried = 0;
    for listing in
        honest("chain").iter().filter(|listing| listing["steps"][0]["proof"]["cases"].is_object())
    {
        let claims = listing["steps"][0]["proof"]["claims"].as_array().unwrap();
        let last_case =
            claims.iter().rposition(|claim| claim["reason"]["rule"] == "assumed").unwrap();
        assert!(
            forged(listing, |step| list(step, "claims").truncate(last_case))
                .unwrap()
                .contains("its cases leave out")
        );
        assert!(
            forged(listing, |step| step["proof"]["cases"] = Value::Null)
                .unwrap()
                .contains("neither opposites")
        );
        let clash = json!({"candidates": [], "holds": true, "reason": {"rule": "clash"}, "parents": [0, last_case]});
        assert!(
            forged(listing, |step| list(step, "claims").push(clash))
                .unwrap()
                .contains("mixes two cases")
        );
        tried += 1;
    }
    assert!(tried > 10);
}

#[test]
fn a_nested_proof_shows_what_it_would_alone_and_no_more() {
    for listing in
        honest("cover").iter().filter(|listing| listing["steps"][0]["eliminate"][0].is_object())
    {
        let nest = |step: &mut Value| {
            let reason = json!({"rule": "nested", "proof": step["proof"]});
            let claim = json!({"candidates": step["eliminate"], "holds": false, "reason": reason, "parents": []});
            step["proof"] = json!({"shape": "chain", "claims": [claim]});
            step["blockers"] = json!([]);
        };
        // A name is held to its proof only once that proof is found sound.
        assert!(forged(listing, nest).unwrap().contains("its proof has the wrong shape for"));
        let hollow = forged(listing, |step| {
            list(step, "truths").clear();
            nest(step);
        });
        assert!(hollow.unwrap().contains("its nested proof does not show it"));
    }
}

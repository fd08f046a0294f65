//! Random writes, checked against a plain model before and after the database is reopened.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::json;

use crate::support::{Maintainer, seeded};

/// The note of each entry, by key.
type State = BTreeMap<String, String>;

#[derive(Clone, Debug)]
enum Action {
    Apply { entries: State, prune: bool, dry_run: bool },
    Refused(State),
    Withdraw(String),
    Revert(prop::sample::Index),
    Kill,
}

fn actions() -> impl Strategy<Value = Action> {
    let entries = || prop::collection::btree_map("[a-f]", "[x-z]", 0..4);
    prop_oneof![
        10 => (entries(), prop::bool::weighted(0.2), prop::bool::weighted(0.1))
            .prop_map(|(entries, prune, dry_run)| Action::Apply { entries, prune, dry_run }),
        2 => entries().prop_map(Action::Refused),
        4 => "[a-f]".prop_map(Action::Withdraw),
        6 => any::<prop::sample::Index>().prop_map(Action::Revert),
        1 => Just(Action::Kill),
    ]
}

fn document(entries: &State) -> serde_json::Value {
    let entries = entries.iter().map(|(key, note)| json!({"key": key, "kind": "label", "stage": "ga", "note": note}));
    json!({"project": "acme", "entries": entries.collect::<Vec<_>>()})
}

/// `now` with the step from `before` to `after` undone, unless one of its entries has moved on since.
fn reverted(now: &State, before: &State, after: &State) -> Option<State> {
    let mut next = now.clone();
    for key in before.keys().chain(after.keys()).filter(|key| before.get(*key) != after.get(*key)) {
        [before, after].iter().find(|state| state.get(key) == now.get(key))?;
        next.remove(key);
        next.extend(before.get(key).map(|note| (key.clone(), note.clone())));
    }
    Some(next)
}

/// Makes one write, and gives the state that it should leave. `states[0]` is revision 1.
fn write(it: &Maintainer, action: Action, states: &[State]) -> Option<State> {
    let mut now = states.last()?.clone();
    match action {
        Action::Apply { entries, prune, dry_run } => {
            it.apply(&format!("prune={prune}&dry_run={dry_run}"), document(&entries)).is(200);
            now.retain(|_, _| !prune);
            now.extend(entries);
            (!dry_run).then_some(now)
        }
        Action::Refused(mut entries) => {
            entries.insert("blank".into(), " ".into());
            it.apply("", document(&entries)).is(422);
            None
        }
        Action::Withdraw(key) => {
            let status = if now.remove(&key).is_some() { 200 } else { 404 };
            it.call("DELETE", &format!("/v1/projects/acme/entries/label/{key}"), "").is(status);
            Some(now)
        }
        Action::Revert(index) if states.len() > 1 => {
            let step = index.index(states.len() - 1);
            let next = reverted(&now, &states[step], &states[step + 1]);
            it.call("POST", &format!("/v1/revisions/{}/revert", step + 2), "").is(if next.is_some() {
                200
            } else {
                409
            });
            next
        }
        Action::Revert(_) | Action::Kill => None,
    }
}

/// Reads both the table and the index by key, which are kept apart.
fn assert_state(it: &Maintainer, revision: usize, state: &State) {
    let entries = Some(document(state)["entries"].take()).filter(|_| !state.is_empty());
    it.get(&format!("/v1/table?revision={revision}")).has(json!({"projects": [{"entries": entries}]}));
    let unknown: Vec<_> =
        "abcdef".chars().filter(|key| !state.contains_key(&key.to_string())).map(|key| json!({"key": key})).collect();
    let check = it.post(&format!("/v1/check?revision={revision}&fail_on_unknown=true"), "a\nb\nc\nd\ne\nf");
    check.has(json!({"unknown": Some(unknown).filter(|keys| !keys.is_empty())}));
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 20, ..seeded(6) })]

    #[test]
    fn every_revision_of_a_random_history_matches_a_plain_model_after_reopening(actions in prop::collection::vec(actions(), 40..60)) {
        let (mut it, mut states) = (Maintainer::holding("project: acme"), vec![State::new()]);
        for action in actions {
            if matches!(action, Action::Kill) {
                it = it.restart("--no-bundled");
            }
            states.extend(write(&it, action, &states).filter(|next| Some(next) != states.last()));
            prop_assert_eq!(it.revision(), states.len() as u64);
            assert_state(&it, states.len(), states.last().unwrap());
        }
        let it = it.restart("--no-bundled");
        for (index, state) in states.iter().enumerate() {
            assert_state(&it, index + 1, state);
        }
    }
}

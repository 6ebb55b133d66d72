//! How one JSON value differs from an earlier one. `web/src/net/patch.ts` applies it.
//!
//! RFC 6902 would not do: when one entrant climbs the standings, it replaces every row below.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Patch {
    Replace {
        #[serde(rename = "$")]
        #[ts(type = "unknown")]
        value: Value,
    },
    /// The fields that have changed.
    Fields(#[ts(type = "{ [field: string]: Patch }")] BTreeMap<String, Patch>),
    /// The whole new list.
    Items(Vec<Items>),
}

/// Each begins with a position in the earlier list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Items {
    /// So many, unchanged.
    Kept(usize, usize),
    Changed(usize, Patch),
}

impl Patch {
    pub fn between<T: Serialize>(old: &T, new: &T) -> serde_json::Result<Self> {
        Ok(Self::of_values(&serde_json::to_value(old)?, serde_json::to_value(new)?))
    }

    fn of_values(old: &Value, new: Value) -> Self {
        match (old, new) {
            (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
                let changed = old.values().zip(new).filter(|(old, (_, new))| *old != new);
                let patches = changed.map(|(old, (key, new))| (key, Self::of_values(old, new)));
                Self::Fields(patches.collect())
            }
            (Value::Array(old), Value::Array(new)) => Self::Items(Items::between(old, new)),
            (_, value) => Self::Replace { value },
        }
    }
}

impl Items {
    /// An item with an `id` is followed to its new position.
    fn between(old: &[Value], new: Vec<Value>) -> Vec<Self> {
        let id = |item: &Value| item["id"].as_u64();
        let positions: HashMap<_, _> =
            old.iter().enumerate().filter_map(|(at, item)| Some((id(item)?, at))).collect();
        let mut items = Vec::new();
        for (at, item) in new.into_iter().enumerate() {
            let from = id(&item).and_then(|id| positions.get(&id).copied()).unwrap_or(at);
            match (old.get(from), items.last_mut()) {
                (None, _) => items.push(Self::Changed(from, Patch::Replace { value: item })),
                (Some(old), _) if *old != item => {
                    items.push(Self::Changed(from, Patch::of_values(old, item)));
                }
                (_, Some(Self::Kept(first, count))) if *first + *count == from => *count += 1,
                _ => items.push(Self::Kept(from, 1)),
            }
        }
        items
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn patch(old: Value, new: Value) -> Value {
        json!(Patch::between(&old, &new).unwrap())
    }

    #[test]
    fn only_the_fields_that_changed_are_named() {
        let (old, new) =
            (json!({ "a": 1, "b": { "c": 2 } }), json!({ "a": 1, "b": { "c": null } }));
        assert_eq!(patch(old, new), json!({ "b": { "c": { "$": null } } }));
    }

    #[test]
    fn an_object_that_gains_or_loses_a_field_is_replaced() {
        assert_eq!(patch(json!({ "a": 1 }), json!({})), json!({ "$": {} }));
        assert_eq!(patch(json!({}), json!({ "a": 1 })), json!({ "$": { "a": 1 } }));
    }

    #[test]
    fn an_item_that_climbs_leaves_the_others_as_they_were() {
        let list =
            |rows: &[(u8, u8)]| rows.iter().map(|it| json!({ "id": it.0, "n": it.1 })).collect();
        let (old, new) = (list(&[(1, 0), (2, 0), (3, 0)]), list(&[(3, 5), (1, 0), (2, 0), (4, 0)]));
        let items = json!([[2, { "n": { "$": 5 } }], [0, 2], [3, { "$": { "id": 4, "n": 0 } }]]);
        assert_eq!(patch(old, new), items);
    }
}

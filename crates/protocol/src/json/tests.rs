use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Serialize;
use serde_json::{Value, json};

use super::*;

fn written(value: &impl Serialize) -> String {
    String::from_utf8(to_vec(value).unwrap()).unwrap()
}

#[test]
fn every_shape_of_variant_is_written() {
    #[derive(Serialize)]
    enum Shape {
        Unit,
        Newtype(Option<u8>),
        Tuple(i8, char),
        Struct { on: bool },
        Empty {},
    }
    use Shape::*;
    assert_eq!(
        written(&[Unit, Newtype(None), Tuple(-1, ','), Struct { on: true }, Empty {}]),
        r#"["Unit",{"Newtype":null},{"Tuple":[-1,","]},{"Struct":{"on":true}},{"Empty":{}}]"#
    );
}

#[test]
fn a_number_as_a_key_is_quoted_and_a_list_is_refused() {
    assert_eq!(written(&BTreeMap::from([(-1, ()), (20, ())])), r#"{"-1":null,"20":null}"#);
    assert!(to_vec(&BTreeMap::from([([1], 2)])).is_err());
}

#[test]
fn bytes_of_one_digit_and_of_more_are_numbers() {
    assert_eq!(written(&[0_u8, 9, 10, 255]), "[0,9,10,255]");
}

#[test]
fn raw_json_passes_through() {
    #[derive(Serialize)]
    struct Kept(#[serde(serialize_with = "raw")] Box<RawValue>);
    let kept = Kept(RawValue::from_string(r#"{"a": "\""}"#.to_owned()).unwrap());
    assert_eq!(written(&[kept]), r#"[{"a": "\""}]"#);
}

fn any_json() -> impl Strategy<Value = Value> {
    let text = || "[\\x00-\\x7fя🎲]{0,40}|[a-z,]{0,40}";
    let leaf = prop_oneof![
        any::<Option<i64>>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map(text(), inner, 0..4).prop_map(|map| json!(map)),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_bytes_are_those_of_serde_json(value in any_json()) {
        prop_assert_eq!(written(&value), value.to_string());
    }
}

//! Reads one run of a test: the call of a function, or the whole program.

use super::node::{Node, Result, Table};
use super::value::{Use, Values};
use crate::grader::plan::{AtCall, Binding, Call, Entry, Kind, Place, Value};
use mipsjit_runtime::Reg;
use toml::de::DeValue;

pub const KEYS: &[&str] = &[
    "call",
    "args",
    "set",
    "returns",
    "expect",
    "exit",
    "must_call",
    "recursive",
    "at_call",
    "max_instructions",
];

pub fn read(keys: &Table, values: &mut Values) -> Result<Call> {
    values.argument_count = 0;
    let (entry, title) = match keys.read("call", Node::string)? {
        Some(label) => function(label.trim(), &keys.list("args"), values)?,
        None => (program(keys, values)?, "the program".into()),
    };
    let mut expect = keys.read("returns", |node| returns(node, values))?.unwrap_or_default();
    expect.extend(values.bindings(keys, "expect", Use::Expected)?);
    Ok(Call {
        entry,
        title,
        set: values.bindings(keys, "set", Use::Given)?,
        expect,
        exit: keys.read("exit", |node| exit(node, values))?,
        must_call: keys.names("must_call")?,
        recursive: keys.flag("recursive", false)?,
        at_calls: keys
            .list("at_call")
            .into_iter()
            .map(|node| at_call(node, values))
            .collect::<Result<_>>()?,
        max_instructions: keys.read("max_instructions", Node::count)?,
    })
}

fn function(label: &str, nodes: &[Node], values: &mut Values) -> Result<(Entry, String)> {
    let arguments =
        nodes.iter().map(|&node| values.value(node, Use::Given)).collect::<Result<Vec<_>>>()?;
    if let Some((node, _)) =
        nodes.iter().zip(&arguments).filter(|(_, value)| value.is_real()).nth(2)
    {
        return Err(node.mistake(
            "only two floating-point arguments fit, in $f12 and $f14; use `set` for more",
        ));
    }
    values.argument_count = arguments.len();
    let shown: Vec<_> = arguments.iter().map(Value::brief).collect();
    Ok((
        Entry::Function { label: label.into(), arguments },
        format!("{label}({})", shown.join(", ")),
    ))
}

fn program(keys: &Table, values: &Values) -> Result<Entry> {
    if let Some(node) = keys.get("returns") {
        return Err(
            node.key_mistake("`returns` needs a `call`; a whole program's status is `exit`")
        );
    }
    let word = |node: Node| match node.value() {
        DeValue::Integer(_) => Ok(node.integer(i64::MIN, i64::MAX)?.to_string()),
        DeValue::Float(digits) => Ok(digits.as_str().into()),
        _ => Ok(values.files.with_stem(node.string()?)),
    };
    Ok(Entry::Program {
        arguments: keys.list("args").into_iter().map(word).collect::<Result<_>>()?,
    })
}

/// Words come back in `$v0` and `$v1`, floating-point numbers in `$f0` and `$f2`.
fn returns(node: Node, values: &mut Values) -> Result<Vec<Binding>> {
    let (mut words, mut reals) =
        ([Reg::V0, Reg::V1].into_iter(), [Reg::float(0), Reg::float(2)].into_iter());
    let result = |node: Node| {
        let value = values.value(node, Use::Expected)?;
        let reg = if value.is_real() { reals.next() } else { words.next() };
        let reg = reg.ok_or_else(|| {
            node.mistake("only two values can be returned; for an array, write { words = [...] }")
        })?;
        Ok(Binding { name: reg.to_string(), place: Place::Register(reg), value })
    };
    node.list().into_iter().map(result).collect()
}

fn exit(node: Node, values: &mut Values) -> Result<Value> {
    let value = values.value(node, Use::Expected)?;
    let is_number = value.kind == Kind::Word && !value.is_array && value.addresses.is_empty();
    if is_number { Ok(value) } else { Err(node.must_be("an integer")) }
}

fn at_call(node: Node, values: &mut Values) -> Result<AtCall> {
    let keys = node.table(&[&["label", "nth", "expect", "stop"]])?;
    Ok(AtCall {
        label: keys.text("label")?.ok_or_else(|| node.mistake("`at_call` needs a `label`"))?,
        stop: keys.flag("stop", false)?,
        nth: keys.read("nth", Node::count)?.unwrap_or(1),
        expect: values.bindings(&keys, "expect", Use::Expected)?,
    })
}

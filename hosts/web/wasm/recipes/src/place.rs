//! Where in a recipe a mistake is, for a program that has to show it beside its cause.

use meshwright_io::recipe::{self, Mistake, Node, Span, Syntax};
use serde_json::{Value, json};

pub fn describe(mistake: &Mistake, text: &str, syntax: Syntax) -> Value {
    let (line, column) = mistake.position(text);
    let root = Node::parse(text, syntax).ok().filter(|_| !mistake.span.is_empty());
    let mut path = root.and_then(|root| steps_up_from(&mistake.span, &root)).unwrap_or_default();
    path.reverse();
    json!({ "message": mistake.message, "help": mistake.help, "line": line, "column": column, "path": path })
}

/// The keys and indices between the key or value at `span` and `node`. A table of TOML spans only its header, so
/// every branch is searched.
fn steps_up_from(span: &Span, node: &Node) -> Option<Vec<Value>> {
    let through = |mut steps: Vec<Value>, step: Value| {
        steps.push(step);
        steps
    };
    let within = match &node.value {
        recipe::Value::List(items) => (0..)
            .zip(items.iter())
            .find_map(|(index, item)| Some(through(steps_up_from(span, item)?, index.into()))),
        recipe::Value::Table(entries) => entries.iter().find_map(|entry| {
            let steps =
                steps_up_from(span, &entry.node).or_else(|| (entry.key_span == *span).then(Vec::new))?;
            Some(through(steps, entry.key.as_str().into()))
        }),
        _ => None,
    };
    within.or_else(|| (node.span == *span).then(Vec::new))
}

//! Makes the document match new markup, keeping every element that it can, and with it the
//! focus, the scroll position and running animations.
//!
//! An element is kept if it has the same id, or no id and the same tag at the same place. So
//! an element that comes and goes needs an id, as does whatever follows it.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlInputElement, Node};

use crate::browser::document;

pub fn to_match(root: &Element, markup: &str) {
    let wanted = document().create_element("div").unwrap_throw();
    wanted.set_inner_html(markup);
    patch_children(root, &wanted);
}

fn patch_children(live: &Node, wanted: &Node) {
    let mut cursor = live.first_child();
    let mut next_wanted = wanted.first_child();
    while let Some(wanted) = next_wanted {
        next_wanted = wanted.next_sibling();
        match counterpart(cursor.clone(), &wanted) {
            Some(kept) => {
                remove_until(live, cursor, Some(&kept));
                cursor = kept.next_sibling();
                patch_node(&kept, &wanted);
            }
            None => drop(live.insert_before(&wanted, cursor.as_ref())),
        }
    }
    remove_until(live, cursor, None);
}

fn counterpart(mut candidate: Option<Node>, wanted: &Node) -> Option<Node> {
    let (id, name) = (id_of(wanted), wanted.node_name());
    loop {
        let node = candidate?;
        if id_of(&node) == id && node.node_name() == name {
            return Some(node);
        }
        candidate = node.next_sibling().filter(|_| id.is_some());
    }
}

fn remove_until(parent: &Node, mut cursor: Option<Node>, end: Option<&Node>) {
    while let Some(node) = cursor.filter(|node| !node.is_same_node(end)) {
        cursor = node.next_sibling();
        // Only closing a dialog returns the focus to where it was.
        if let Some(dialog) = node.dyn_ref::<HtmlDialogElement>() {
            dialog.close();
        }
        let _ = parent.remove_child(&node);
    }
}

fn patch_node(live: &Node, wanted: &Node) {
    if live.is_equal_node(Some(wanted)) {
        return;
    }
    match (as_element(live), as_element(wanted)) {
        (Some(live), Some(wanted)) => {
            patch_attributes(live, wanted);
            patch_children(live, wanted);
        }
        _ => live.set_node_value(wanted.node_value().as_deref()),
    }
}

fn patch_attributes(live: &Element, wanted: &Element) {
    let names = live
        .get_attribute_names()
        .concat(&wanted.get_attribute_names());
    // `open` belongs to the browser, which sets it on a dialog that is showing.
    for name in names
        .iter()
        .filter_map(|name| name.as_string())
        .filter(|name| name != "open")
    {
        let value = wanted.get_attribute(&name);
        if value == live.get_attribute(&name) {
            continue;
        }
        let _ = match &value {
            Some(value) => live.set_attribute(&name, value),
            None => live.remove_attribute(&name),
        };
        // Once a player has touched a control, these attributes no longer steer it.
        let control: &HtmlInputElement = live.unchecked_ref();
        match (name.as_str(), value) {
            ("checked", value) => control.set_checked(value.is_some()),
            ("value", Some(value)) => control.set_value(&value),
            _ => {}
        }
    }
}

fn as_element(node: &Node) -> Option<&Element> {
    (node.node_type() == Node::ELEMENT_NODE).then(|| node.unchecked_ref())
}

fn id_of(node: &Node) -> Option<String> {
    as_element(node)?.get_attribute("id")
}

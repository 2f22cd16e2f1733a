//! Cutting from a module what no browser would use.

use std::collections::HashSet;

use crate::Result;

/// With a trap for the body of each of `functions`.
pub fn trap(wasm: &[u8], functions: &HashSet<&str>) -> Result<Vec<u8>> {
    let mut module = walrus::Module::from_buffer(wasm)?;
    for function in module.funcs.iter_mut() {
        if let (Some(name), walrus::FunctionKind::Local(local)) =
            (&function.name, &mut function.kind)
            && functions.contains(name.as_str())
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(module.emit_wasm())
}

/// Without names, source files' paths, and the sections and padding that were there for linking.
pub fn strip(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = walrus::ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse(wasm)?;
    module.customs = Default::default();
    walrus::passes::gc::run(&mut module);
    let source_file = regex::bytes::Regex::new(
        r"(?-u)(/rustc|crates|-\d+\.\d+\.\d+[/\\]src)[/\\][\w/\\]+\.rs\x00",
    )?;
    for id in Vec::from_iter(module.data.iter().map(walrus::Data::id)) {
        let data = &mut module.data.get_mut(id).value;
        let blank = |found: &regex::bytes::Captures| vec![0; found[0].len()];
        *data = source_file.replace_all(data, blank).into_owned();
    }
    Ok(module.emit_wasm())
}

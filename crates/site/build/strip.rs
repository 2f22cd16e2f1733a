//! Cutting from a module what no browser would use.

use crate::Result;

/// Without names, the wording of panics, and the sections and padding that were there for linking.
pub fn strip(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = walrus::ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse(wasm)?;
    module.customs = Default::default();
    trap_at_once(&mut module)?;
    Ok(module.emit_wasm())
}

/// A panic ends in a trap, and no one sees the message and the file name that it would gather first.
fn trap_at_once(module: &mut walrus::Module) -> Result<()> {
    let panics = regex::Regex::new(r"^core\S*::(panicking::|slice_error_fail|slice_index_fail)")?;
    for function in module.funcs.iter_mut() {
        if let (Some(name), walrus::FunctionKind::Local(local)) =
            (&function.name, &mut function.kind)
            && panics.is_match(name)
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
    let source_file = regex::bytes::Regex::new(
        r"(?-u)(/rustc|crates|-\d+\.\d+\.\d+[/\\]src)[/\\][\w/\\]+\.rs\x00",
    )?;
    for id in Vec::from_iter(module.data.iter().map(walrus::Data::id)) {
        let data = &mut module.data.get_mut(id).value;
        let blank = |found: &regex::bytes::Captures| vec![0; found[0].len()];
        *data = source_file.replace_all(data, blank).into_owned();
    }
    Ok(())
}

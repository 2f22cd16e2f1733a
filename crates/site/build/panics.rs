//! A panic ends in a trap, and no one sees the message that it would gather first.
//! This finds the code and the data that only such messages reach, such as Unicode's tables.

use std::collections::HashSet;
use std::ops::Range;

use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef,
};

use crate::Result;

/// Parts of the mangled names of functions that never return.
const PANICS: [&str; 5] = [
    "4core9panicking",
    "13expect_failed",
    "13unwrap_failed",
    "16slice_error_fail",
    "16slice_index_fail",
];

/// Where things are in a module's file.
#[derive(Default)]
struct Layout<'a> {
    /// Each symbol's code or data. A panic's code counts as none.
    symbols: Vec<Range<usize>>,
    functions: Vec<(&'a str, Range<usize>)>,
    data: Vec<Range<usize>>,
    exported: Vec<Range<usize>>,
    /// The place of each reference, in order, with the symbol that it names.
    references: Vec<(usize, usize)>,
}

/// The module with zeros for such data, and the names of such functions.
/// Nothing moves, so the linker's references stay true for the splitting.
pub fn cut_wording(wasm: &[u8]) -> Result<(Vec<u8>, HashSet<&str>)> {
    let layout = read(wasm)?;
    let mut used = HashSet::new();
    let mut unvisited = layout.exported;
    while let Some(part) = unvisited.pop() {
        if used.insert(part.clone()) {
            let [first, end] = [part.start, part.end].map(|edge| {
                layout
                    .references
                    .partition_point(|(place, _)| *place < edge)
            });
            let inside = layout.references[first..end].iter();
            unvisited.extend(inside.map(|(_, symbol)| layout.symbols[*symbol].clone()));
        }
    }
    let mut blanked = wasm.to_vec();
    for part in layout.data {
        blanked[part].fill(0);
    }
    // Only now, as strings share their endings.
    for part in &used {
        blanked[part.clone()].copy_from_slice(&wasm[part.clone()]);
    }
    let unused = layout
        .functions
        .into_iter()
        .filter(|(_, code)| !used.contains(code));
    Ok((blanked, unused.map(|(name, _)| name).collect()))
}

fn read(wasm: &[u8]) -> Result<Layout<'_>> {
    let mut layout = Layout::default();
    let (mut sections, mut functions, mut segments) = (Vec::new(), Vec::new(), Vec::new());
    let (mut exports, mut symbols) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        sections.extend(payload.as_section().map(|(_, range)| range.start as usize));
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    functions.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(0..0));
                }
            }
            Payload::ExportSection(all) => exports = all.into_iter().flatten().collect(),
            Payload::CodeSectionEntry(body) => {
                functions.push(body.range().start as usize..body.range().end as usize);
            }
            Payload::DataSection(all) => {
                for segment in all.into_iter().flatten() {
                    segments.push(segment.range.end as usize - segment.data.len());
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(parts) => {
                    for part in parts {
                        if let Linking::SymbolTable(table) = part? {
                            symbols.extend(table.into_iter().flatten());
                        }
                    }
                }
                KnownCustom::Reloc(references) => {
                    let start = sections[references.section_index() as usize];
                    for entry in references.entries().into_iter().flatten() {
                        if entry.ty != RelocationType::TypeIndexLeb {
                            layout
                                .references
                                .push((start + entry.offset as usize, entry.index as usize));
                        }
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    layout.references.sort_unstable();
    exports.retain(|export| export.kind == ExternalKind::Func);
    layout.exported = exports
        .iter()
        .map(|export| functions[export.index as usize].clone())
        .collect();
    for symbol in symbols {
        layout.symbols.push(match symbol {
            SymbolInfo::Func {
                index,
                name: Some(name),
                ..
            } => {
                let code = &functions[index as usize];
                layout.functions.push((name, code.clone()));
                let is_panic = PANICS.iter().any(|panic| name.contains(panic));
                if is_panic { 0..0 } else { code.clone() }
            }
            // Memory that starts as zeros has no segment.
            SymbolInfo::Data {
                symbol: Some(data), ..
            } if (data.index as usize) < segments.len() => {
                let start = segments[data.index as usize] + data.offset as usize;
                layout.data.push(start..start + data.size as usize);
                start..start + data.size as usize
            }
            _ => 0..0,
        });
    }
    Ok(layout)
}

//! Writes the opening book, `src/book/book.bin`, from nothing.

use std::error::Error;

use sutja_baseball_engine::Chapter;

#[expect(clippy::disallowed_methods, reason = "the book is a file")]
fn main() -> Result<(), Box<dyn Error>> {
    let report = |chapter: &Chapter| {
        let (large, slow) = chapter.counts();
        eprintln!("{:?}: {slow} of {large} large positions", chapter.pool);
    };
    let chapters: Vec<_> = Chapter::all().inspect(report).collect();
    let book = Chapter::bind(&chapters).ok_or("two positions share a key: change the hash")?;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/book/book.bin");
    std::fs::write(path, &book)?;
    eprintln!("{path}: {} bytes", book.len());
    Ok(())
}

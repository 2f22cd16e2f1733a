use sutja_kit::{GameId, Record};

use crate::{Listed, Summary, fingerprint};

/// A save rewrites only its last chunk, so a move costs the same however long the game.
pub const CHUNK_MOVES: usize = 1024;

/// A record as the browser's database holds it: its text, cut into pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredGame {
    pub id: String,
    pub head: String,
    /// Empty for a damaged game.
    pub summary: String,
    /// The number of the first of `chunks`. Earlier chunks are stored already.
    pub first_chunk: usize,
    pub chunks: Vec<String>,
}

impl StoredGame {
    /// The pieces that hold `record`'s head and its moves from `first_move` on.
    pub fn of<G: Listed>(record: &Record<G>, first_move: usize) -> Self {
        let first_chunk = first_move / CHUNK_MOVES;
        let chunks = first_chunk..record.moves().len().div_ceil(CHUNK_MOVES);
        let text = |chunk| record.moves_text(chunk * CHUNK_MOVES..(chunk + 1) * CHUNK_MOVES);
        Self {
            id: record.id().to_string(),
            head: record.head_text(),
            summary: Summary::of(record).to_string(),
            first_chunk,
            chunks: chunks.map(text).collect(),
        }
    }

    pub fn is_whole_with_moves(&self) -> bool {
        self.first_chunk == 0 && !self.chunks.is_empty()
    }

    /// The whole game that these pieces make on top of `stored`.
    pub fn on_top_of(&self, stored: &Self) -> Self {
        let earlier = stored.chunks.iter().take(self.first_chunk);
        Self {
            first_chunk: 0,
            chunks: earlier.chain(&self.chunks).cloned().collect(),
            ..self.clone()
        }
    }

    /// That game under an id of its own, if it has moves that `stored` lacks.
    pub fn branch_from(&self, stored: &Self) -> Option<Self> {
        let mut branch = self.on_top_of(stored);
        if stored.chunks.len() < self.first_chunk
            || stored.chunks.concat().starts_with(&branch.chunks.concat())
        {
            return None;
        }
        branch.id = GameId::from(fingerprint(&branch.text())).to_string();
        for text in [&mut branch.head, &mut branch.summary] {
            *text = text.replacen(&self.id, &branch.id, 1);
        }
        Some(branch)
    }

    /// The pieces joined: a record, unless they are damaged.
    pub fn text(&self) -> String {
        let mut text = self.head.clone();
        for chunk in &self.chunks {
            text.push('\n');
            text.push_str(chunk);
        }
        text + ";"
    }

    /// Damaged text, kept whole so that [`text`](Self::text) gives it back.
    pub fn damaged(id: String, text: &str) -> Self {
        Self {
            id,
            head: text.strip_suffix(';').unwrap_or(text).to_owned(),
            ..Self::default()
        }
    }
}

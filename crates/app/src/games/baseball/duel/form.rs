use sutja_baseball::Rules;
use sutja_together::{Nickname, Problem, Typed};

/// What a player fills in to make a duel, to join one, or for a rematch.
pub struct Form {
    /// The rules of a duel that is yet to be made.
    pub rules: Rules,
    pub secret: String,
    pub nickname: String,
    pub is_sending: bool,
    /// Drawn when the form is first sent, so that sending it again unchanged makes no second duel.
    pub token: Option<String>,
}

impl Form {
    pub fn new(rules: Rules, nickname: String) -> Self {
        Self {
            rules,
            secret: String::new(),
            nickname,
            is_sending: false,
            token: None,
        }
    }

    pub fn read(&self, rules: &Rules) -> Result<(Typed, Nickname), Problem> {
        let secret = Typed::Text(rules.read_guess(&self.secret)?.to_string());
        Ok((secret, Nickname::read(&self.nickname)?))
    }
}

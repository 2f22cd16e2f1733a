use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sutja_baseball::Rules;
use sutja_kit::Setup;
use sutja_kit::text::{excerpt, number};

use crate::{Code, Problem};

/// The rules as a JSON object, with the keys and values of a page's address.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleValues(BTreeMap<String, Value>);

/// No game with others starts from a position.
fn keys<S: Setup>() -> impl Iterator<Item = &'static str> {
    S::KEYS.iter().copied().filter(|key| *key != "position")
}

impl RuleValues {
    pub fn of<S: Setup>(setup: &S) -> Self {
        let value = |text: String| number::<u64>(&text).map_or(text.into(), Value::from);
        let entry = |key: &str| Some((key.to_owned(), value(setup.get(key)?)));
        Self(keys::<S>().filter_map(entry).collect())
    }

    /// As the rules of baseball.
    pub fn read(&self) -> Result<Rules, Problem> {
        Ok(*self.setup::<sutja_baseball::Setup>()?.rules())
    }

    /// Numbers may come as text, and `true` and `false` serve for a rule that is on or off.
    pub fn setup<S: Setup>(&self) -> Result<S, Problem> {
        let is_known = |given: &&String| keys::<S>().any(|key| key.eq_ignore_ascii_case(given));
        if let Some(unknown) = self.0.keys().find(|given| !is_known(given)) {
            return Err(Code::BadRules.because(format!("There is no rule {:?}.", excerpt(unknown))));
        }
        let mut setup = S::default();
        for key in keys::<S>() {
            let given = self
                .0
                .iter()
                .find(|(given, _)| given.eq_ignore_ascii_case(key));
            let text = match (key, given.map(|(_, value)| value)) {
                (_, None | Some(Value::Null)) => continue,
                (_, Some(Value::String(text))) => text.clone(),
                ("outs", Some(Value::Bool(on))) => if *on { "on" } else { "off" }.into(),
                (_, Some(Value::Bool(yes))) => if *yes { "yes" } else { "no" }.into(),
                (_, Some(other)) => other.to_string(),
            };
            setup.set(key, &text).map_err(|expected| {
                Code::BadRules.because(format!("{key} cannot be {:?}: {expected}.", excerpt(&text)))
            })?;
        }
        Ok(setup)
    }
}

impl From<Rules> for RuleValues {
    fn from(rules: Rules) -> Self {
        Self::of(&sutja_baseball::Setup::from(rules))
    }
}

//! What the lobby knows about a game: its name, its size and its options.

use serde::Serialize;
use serde_json::{Map, Value};

/// A value for each option of a game, by key.
pub type Options = Map<String, Value>;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameInfo {
    pub id: &'static str,
    pub title: &'static str,
    pub min_players: u8,
    pub max_players: u8,
    pub options: Vec<GameOption>,
}

/// A house rule. The lobby draws it from this alone.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameOption {
    pub key: &'static str,
    pub label: &'static str,
    /// The first is the default.
    pub choices: Vec<OptionChoice>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OptionChoice {
    pub value: Value,
    pub label: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    #[error("{game} has no option {key:?}.")]
    Unknown { game: &'static str, key: String },
    #[error("The option {key} must be one of {allowed}.")]
    BadValue { key: &'static str, allowed: String },
}

impl GameOption {
    /// `choices` pairs each value with its label, the default first.
    pub fn one_of<V: Into<Value>>(
        key: &'static str,
        label: &'static str,
        choices: impl IntoIterator<Item = (V, &'static str)>,
    ) -> GameOption {
        let choices =
            choices.into_iter().map(|(value, label)| OptionChoice { value: value.into(), label });
        GameOption { key, label, choices: choices.collect() }
    }

    /// Off unless chosen.
    pub fn switch(key: &'static str, label: &'static str) -> GameOption {
        GameOption::one_of(key, label, [(false, "Off"), (true, "On")])
    }

    fn settle(&self, given: Option<&Value>) -> Result<Value, OptionError> {
        let mut values = self.choices.iter().map(|choice| &choice.value);
        let found = values.clone().find(|value| given.is_none_or(|given| given == *value));
        found.cloned().ok_or_else(|| OptionError::BadValue {
            key: self.key,
            allowed: values.by_ref().map(Value::to_string).collect::<Vec<_>>().join(", "),
        })
    }
}

impl GameInfo {
    /// Checks the options that were `given`, and adds the default for the rest.
    pub fn settle_options(&self, given: &Options) -> Result<Options, OptionError> {
        if let Some(key) = given.keys().find(|key| self.options.iter().all(|o| o.key != *key)) {
            return Err(OptionError::Unknown { game: self.title, key: key.clone() });
        }
        let settle = |o: &GameOption| Ok((o.key.to_owned(), o.settle(given.get(o.key))?));
        self.options.iter().map(settle).collect()
    }
}

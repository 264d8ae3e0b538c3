//! The names by which settings and flags choose rules.

use std::borrow::Cow;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use crate::finding::suppression::UNUSED_SUPPRESSION;
use crate::rules::{Category, RULES, Rule};
use crate::workspace::{Error, did_you_mean};

const GROUPS: [(&str, Selector); 3] = [("all", Selector::All), ("leak", Selector::Leak), ("churn", Selector::Churn)];

/// Ordered from the widest to the narrowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selector {
    All,
    Leak,
    Churn,
    Rule(&'static str),
}

pub fn every_rule() -> impl Iterator<Item = &'static Rule> {
    RULES.iter().copied().chain([&UNUSED_SUPPRESSION])
}

pub fn find_rule(id: &str) -> Result<&'static Rule, Error> {
    let unknown =
        || Error::new(format!("unknown rule `{id}`")).help(did_you_mean(id, every_rule().map(|rule| rule.id)));
    every_rule().find(|rule| rule.id == id).ok_or_else(unknown)
}

impl Selector {
    pub fn covers(self, rule: &Rule) -> bool {
        match self {
            Self::All => true,
            Self::Leak => rule.category == Category::Leak,
            Self::Churn => rule.category == Category::Churn,
            Self::Rule(id) => rule.id == id,
        }
    }

    /// A category leaves its opt-in rules off.
    pub fn selects(self, rule: &Rule) -> bool {
        self.covers(rule) && (rule.on_by_default || !matches!(self, Self::Leak | Self::Churn))
    }

    pub fn rules(self) -> impl Iterator<Item = &'static Rule> {
        every_rule().filter(move |rule| self.selects(rule))
    }
}

impl FromStr for Selector {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match GROUPS.iter().find(|(group, _)| *group == name.trim()) {
            Some(&(_, selector)) => Ok(selector),
            None => Ok(Self::Rule(find_rule(name.trim())?.id)),
        }
    }
}

impl<'de> Deserialize<'de> for Selector {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}

impl JsonSchema for Selector {
    fn schema_name() -> Cow<'static, str> {
        "Selector".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let names: Vec<&str> = GROUPS.iter().map(|(name, _)| *name).chain(every_rule().map(|rule| rule.id)).collect();
        json_schema!({ "description": "A rule id, a category or `all`.", "type": "string", "enum": names })
    }
}

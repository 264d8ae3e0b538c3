//! Merges tables and resolves the type names in them.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{
    Bits, Duty, Member, Platform, PlatformType, Returns, Tables, Trait, TypeEntry, TypeId, last_segment, property_name,
};

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("`{0}` is not a known type: declare it under [types], or give its qualified name")]
    Unknown(String),
    #[error("`{name}` could be {candidates}: give its qualified name")]
    Ambiguous { name: String, candidates: String },
}

pub(super) fn link(files: impl Iterator<Item = Tables>) -> Result<Platform, TableError> {
    let mut merged = Tables::default();
    for file in files {
        merge_types(&mut merged.types, file.types);
        merged.duties.extend(file.duties);
        merged.lifecycles.extend(file.lifecycles);
        merged.conventions.extend(file.conventions);
    }
    // A team may name a library type in a duty without declaring it.
    for duty in merged.duties.iter().filter(|duty| is_qualified(&duty.on)) {
        if !merged.types.contains_key(&duty.on) && !merged.types.values().any(|entry| entry.also.contains(&duty.on)) {
            merged.types.insert(duty.on.clone(), TypeEntry::default());
        }
    }

    let mut platform = declare(merged.types);
    let supertypes: Vec<Vec<TypeId>> = platform
        .types
        .iter()
        .map(|declared| declared.entry.extends.iter().map(|name| resolve(&platform, name)).collect())
        .collect::<Result<_, _>>()?;
    for index in 0..platform.types.len() {
        inherit(&mut platform, index, &supertypes);
        let members = members(&platform, &platform.types[index].entry)?;
        for (name, member) in &members {
            let effects = platform.effects_by_member.entry(name.clone()).or_default();
            *effects = effects.union(member.effects);
        }
        platform.types[index].members = members;
    }
    for entry in merged.duties {
        for call in &entry.acquire {
            platform.duties_by_call.entry(call.clone()).or_default().push(platform.duties.len());
        }
        let on = resolve(&platform, &entry.on)?;
        for call in entry.acquire.iter().chain(&entry.release).chain(&entry.release_all) {
            platform.types[on.0 as usize].members.entry(call.clone()).or_default();
            platform.effects_by_member.entry(call.clone()).or_default();
        }
        platform.duties.push(Duty { on, entry });
    }
    for entry in merged.lifecycles {
        platform.lifecycles.insert(resolve(&platform, &entry.on)?, entry);
    }
    for convention in merged.conventions {
        let supertype = resolve(&platform, &convention.extends)?;
        platform.conventions.push((convention, supertype));
    }
    Ok(platform)
}

fn is_qualified(name: &str) -> bool {
    name.starts_with(char::is_lowercase) && name.contains('.')
}

fn merge_types(into: &mut BTreeMap<String, TypeEntry>, from: BTreeMap<String, TypeEntry>) {
    for (name, new) in from {
        let old = into.entry(name).or_default();
        old.also.extend(new.also);
        old.extends.extend(new.extends);
        old.traits.extend(new.traits);
        old.release.extend(new.release);
        old.returns.extend(new.returns);
        for (effect, members) in new.effects {
            old.effects.entry(effect).or_default().extend(members);
        }
        old.closeable_from = new.closeable_from.or(old.closeable_from);
        old.keeps_context_below = new.keeps_context_below.or(old.keeps_context_below);
        old.service_constant = new.service_constant.or(old.service_constant.take());
        old.pool = new.pool.or(old.pool.take());
        old.reset = new.reset.or(old.reset.take());
    }
}

fn declare(entries: BTreeMap<String, TypeEntry>) -> Platform {
    let mut platform = Platform {
        types: Vec::with_capacity(entries.len()),
        by_name: FxHashMap::default(),
        by_simple_name: FxHashMap::default(),
        duties: Vec::new(),
        duties_by_call: FxHashMap::default(),
        lifecycles: FxHashMap::default(),
        conventions: Vec::new(),
        effects_by_member: FxHashMap::default(),
    };
    for (name, entry) in entries {
        let id = TypeId(platform.types.len() as u32);
        for spelling in std::iter::once(&name).chain(&entry.also) {
            platform.by_name.insert(spelling.clone(), id);
            let namesakes = platform.by_simple_name.entry(last_segment(spelling).to_owned()).or_default();
            if !namesakes.contains(&id) {
                namesakes.push(id);
            }
        }
        platform.types.push(PlatformType {
            id,
            name,
            entry,
            lineage: Vec::new(),
            traits: Bits::default(),
            release: Vec::new(),
            members: FxHashMap::default(),
        });
    }
    platform
}

fn resolve(platform: &Platform, name: &str) -> Result<TypeId, TableError> {
    if let Some(exact) = platform.named(name) {
        return Ok(exact.id);
    }
    let ends_with_name = |known: &&PlatformType| known.name.strip_suffix(name).is_some_and(|rest| rest.ends_with('.'));
    let candidates: Vec<_> = platform.with_simple_name(last_segment(name)).filter(ends_with_name).collect();
    match candidates[..] {
        [only] => Ok(only.id),
        [] => Err(TableError::Unknown(name.to_owned())),
        _ => Err(TableError::Ambiguous {
            name: name.to_owned(),
            candidates: candidates.iter().map(|known| format!("`{}`", known.name)).collect::<Vec<_>>().join(" or "),
        }),
    }
}

fn inherit(platform: &mut Platform, index: usize, supertypes: &[Vec<TypeId>]) {
    let mut lineage = vec![platform.types[index].id];
    let mut next = 0;
    while let Some(&id) = lineage.get(next) {
        for &supertype in &supertypes[id.0 as usize] {
            if !lineage.contains(&supertype) {
                lineage.push(supertype);
            }
        }
        next += 1;
    }
    let entries = || lineage.iter().map(|&id| &platform.get(id).entry);
    let inherited = entries().skip(1).flat_map(|entry| &entry.traits).filter(|&&with| with != Trait::Abstract);
    let traits =
        platform.types[index].entry.traits.iter().chain(inherited).fold(Bits::default(), |bits, &next| bits.with(next));
    let release = entries().flat_map(|entry| entry.release.iter().cloned()).collect();
    let linked = &mut platform.types[index];
    (linked.traits, linked.release, linked.lineage) = (traits, release, lineage);
}

fn members(platform: &Platform, entry: &TypeEntry) -> Result<FxHashMap<String, Member>, TableError> {
    let mut members: FxHashMap<String, Member> = FxHashMap::default();
    for (name, result) in &entry.returns {
        members.entry(name.clone()).or_default().returns = Some(match result.as_str() {
            "self" => Returns::Receiver,
            "arg0" => Returns::FirstArgument,
            "element" => Returns::Element,
            "requested" => Returns::Requested,
            name => Returns::Type(resolve(platform, name)?),
        });
    }
    for (&effect, names) in &entry.effects {
        for name in names {
            let member = members.entry(name.clone()).or_default();
            member.effects = member.effects.with(effect);
        }
    }
    for name in &entry.release {
        members.entry(name.clone()).or_default();
    }
    let properties: Vec<_> =
        members.iter().filter_map(|(name, &member)| Some((property_name(name, "get")?, member))).collect();
    for (name, member) in properties {
        members.entry(name).or_insert(member);
    }
    Ok(members)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn built_in_tables_link() {
        let platform = Platform::new(&Tables::default()).unwrap();
        assert!(platform.named("kotlin.Any").is_some());
    }

    #[test]
    fn an_unknown_supertype_is_named() {
        let own = toml::from_str("types.'com.acme.Tap'.extends = ['Faucet']").unwrap();
        assert!(Platform::new(&own).unwrap_err().to_string().contains("`Faucet`"));
    }
}

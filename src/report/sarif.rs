//! SARIF 2.1.0, within what GitHub code scanning and the IDE viewers accept.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Notice, Page, Places, Region, Report};
use crate::finding::{Finding, Fix, Location};
use crate::rules::Rule;

/// What is percent-encoded in the path of a URI.
pub const URI_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
const LONGEST_DESCRIPTION: usize = 1024;

pub fn log(report: &Report) -> Value {
    let mut places = Places::default();
    let results: Value = report
        .fingerprinted()
        .map(|(finding, fingerprint)| result(report, finding, &fingerprint, &mut places))
        .collect();
    let mut log = json!({
        "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "leaklint",
                "fullName": concat!("leaklint ", env!("CARGO_PKG_VERSION")),
                "version": env!("CARGO_PKG_VERSION"),
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": report.rules.iter().map(|rule| descriptor(rule)).collect::<Value>(),
            }},
            "columnKind": "utf16CodeUnits",
            "invocations": [{
                "executionSuccessful": report.is_complete(),
                "toolExecutionNotifications": report.notices.iter().map(notification).collect::<Value>(),
            }],
        }],
    });
    // `json!` would copy them.
    log["runs"][0]["results"] = results;
    log
}

fn descriptor(rule: &Rule) -> Value {
    let page = Page::of(rule);
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    json!({
        "id": rule.id,
        "name": rule.id.split('-').map(capitalised).collect::<String>(),
        "shortDescription": { "text": page.summary },
        "fullDescription": { "text": page.reason.chars().take(LONGEST_DESCRIPTION).collect::<String>() },
        "help": { "text": rule.page, "markdown": rule.page },
        "defaultConfiguration": { "level": rule.severity.name() },
        "properties": { "tags": ["performance", Page::category(rule)] },
    })
}

fn result(report: &Report, finding: &Finding, fingerprint: &str, places: &mut Places) -> Value {
    let mut location = location(&finding.location, places);
    if !finding.symbol.is_empty() {
        location["logicalLocations"] = json!([{ "fullyQualifiedName": finding.symbol }]);
    }
    let (mut related, mut flow, mut links) = (Vec::new(), Vec::new(), Vec::new());
    for (step, id) in finding.evidence.iter().zip(1..) {
        let mut location = self::location(&step.location, places);
        location["message"] = json!({ "text": literal(&format!("{}: {}", step.role, step.message)) });
        flow.push(json!({ "location": location }));
        location["id"] = json!(id);
        related.push(location);
        // GitHub shows a related location only where the message links to it.
        links.push(format!("[{}]({id})", step.role));
    }
    let chain = if links.is_empty() { String::new() } else { format!(" ({})", links.join(" → ")) };
    let mut result = json!({
        "ruleId": finding.rule.id,
        "ruleIndex": report.rules.iter().position(|rule| rule.id == finding.rule.id),
        "level": finding.severity.name(),
        "message": { "text": format!("{}{chain}. Help: {}.", literal(&finding.message), literal(&finding.help)) },
        "locations": [location],
        "partialFingerprints": { "leaklint/v1": fingerprint },
    });
    if !flow.is_empty() {
        result["relatedLocations"] = related.into();
        result["codeFlows"] = json!([{ "threadFlows": [{}] }]);
        result["codeFlows"][0]["threadFlows"][0]["locations"] = flow.into();
    }
    if let Some(repair) = &finding.fix {
        result["fixes"] = vec![fix(repair, places)].into();
    }
    result
}

fn fix(fix: &Fix, places: &mut Places) -> Value {
    let replacements = fix.edits.iter().map(|edit| {
        json!({
            "deletedRegion": region(places.region(&fix.source, edit.span)),
            "insertedContent": { "text": edit.replacement },
        })
    });
    json!({
        "description": { "text": format!("{}{}", literal(&fix.title), if fix.safe { "" } else { " (unsafe)" }) },
        "artifactChanges": [{ "artifactLocation": artifact(&fix.source.name), "replacements": replacements.collect::<Value>() }],
        "properties": { "safe": fix.safe },
    })
}

fn notification(notice: &Notice) -> Value {
    let mut location = json!({ "artifactLocation": artifact(&notice.name) });
    if let Some(line) = notice.line {
        location["region"] = json!({ "startLine": line });
    }
    json!({
        "level": notice.severity.name(),
        "message": { "text": literal(&notice.message) },
        "locations": [{ "physicalLocation": location }],
    })
}

fn location(location: &Location, places: &mut Places) -> Value {
    json!({ "physicalLocation": { "artifactLocation": artifact(&location.source.name), "region": region(places.of(location)) } })
}

fn artifact(name: &str) -> Value {
    json!({ "uri": utf8_percent_encode(name, URI_PATH).to_string() })
}

fn region(Region { start, end }: Region) -> Value {
    json!({ "startLine": start.line, "startColumn": start.utf16_column, "endLine": end.line, "endColumn": end.utf16_column })
}

/// Text in which nothing is read as a placeholder or a link.
fn literal(text: &str) -> String {
    text.trim_end_matches('.').replace('{', "{{").replace('}', "}}").replace("](", "\\](")
}

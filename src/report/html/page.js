"use strict";

const PAGE_SIZE = 100;
const SEVERITIES = ["error", "warning", "note"];
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const findings = data.findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
let matching = [];

// Strings become text nodes: nothing from the sources is ever parsed as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const prose = (text) => text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));

function row(number, className, ...children) {
  const node = element("div", `row ${className}`, ...children);
  node.dataset.number = number ?? "";
  return node;
}

function commonIndent(texts) {
  return Math.min(...texts.filter((text) => text.trim()).map((text) => text.search(/\S/)));
}

function excerpt({ lines }) {
  const indent = commonIndent(lines.map(([, before, marked]) => before + marked));
  const rows = lines.map(([number, before, marked, after]) =>
    row(number, "", before.slice(indent), marked && element("mark", "", marked), after));
  return element("div", "code", ...rows);
}

function hunk(lines) {
  const indent = commonIndent(lines.map(([, , text]) => text));
  const kinds = { "+": "added", "-": "removed", " ": "" };
  return element("div", "code", ...lines.map(([number, sign, text]) => row(number, kinds[sign], `${sign} ${text.slice(indent)}`)));
}

function chainStep({ role, message, reported, at }) {
  const place = element("div", "place", `${at.path.split("/").pop()}:${at.line}`, reported ? " · reported here" : "");
  place.title = at.path;
  return element("li", role, element("span", "role", role), element("div", "says", ...prose(message)), place, excerpt(at));
}

function body({ rule, steps, at, help, fix }) {
  const heading = (text) => element("h3", "", text);
  const paragraph = (text) => element("p", "", ...prose(text));
  const what = element("section", "");
  if (steps.length) what.append(heading("Evidence"), element("ol", "chain", ...steps.map(chainStep)));
  what.append(heading("Source"), excerpt(at));
  const how = element("section", "", heading("What to do"), paragraph(help));
  if (fix) {
    how.append(heading(fix.safe ? "Proposed fix" : "Proposed fix (unsafe: review it)"), paragraph(fix.title));
    if (fix.path !== at.path) how.append(element("p", "place", fix.path));
    how.append(...fix.hunks.map(hunk));
  }
  how.append(heading("Why it matters"), paragraph(data.rules[rule].reason), paragraph(`More: \`leaklint explain ${rule}\``));
  return element("div", "body", what, how);
}

// A body is built when it is first opened, which keeps a long list quick.
function card(finding) {
  const { severity, rule, message, at } = finding;
  const place = element("span", "place", `${rule} · ${at.path}:${at.line}`);
  const summary = element("summary", "", element("span", "severity", severity), ...prose(message), place);
  const details = element("details", `finding ${severity}`, summary);
  details.addEventListener("toggle", () => details.append(body(finding)), { once: true });
  return details;
}

function tally(list, key) {
  const totals = new Map();
  for (const finding of list) totals.set(finding[key], (totals.get(finding[key]) ?? 0) + 1);
  return totals;
}

function facet(key, title) {
  const totals = [...tally(findings, key)];
  if (key !== "severity") totals.sort((a, b) => b[1] - a[1]);
  const options = totals.map(([value]) => {
    const box = Object.assign(element("input", ""), { type: "checkbox", name: key, value });
    const total = element("span", "total");
    return { box, total, label: element("label", "", box, value, total) };
  });
  byId("filters").append(element("fieldset", "", element("legend", "", title), ...options.map(({ label }) => label)));
  return { key, options };
}

const facets = [facet("severity", "Severity"), facet("rule", "Rule"), facet("module", "Module")];

function searchText(finding) {
  const texts = ({ path, lines }) => [path, ...lines.map((parts) => parts.slice(1).join(""))];
  const steps = finding.steps.flatMap((step) => [step.message, ...texts(step.at)]);
  return (finding.text ??= [finding.rule, finding.message, finding.help, ...texts(finding.at), ...steps].join("\n").toLowerCase());
}

function applyFilters() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const found = findings.filter((finding) => words.every((word) => searchText(finding).includes(word)));
  const tests = facets.map(({ key, options }) => {
    const chosen = new Set(options.filter(({ box }) => box.checked).map(({ box }) => box.value));
    return (finding) => chosen.size === 0 || chosen.has(finding[key]);
  });
  // Each total says what ticking its box would show, so a facet does not filter its own totals.
  facets.forEach(({ key, options }, own) => {
    const others = found.filter((finding) => tests.every((passes, index) => index === own || passes(finding)));
    const totals = tally(others, key);
    for (const { box, total, label } of options) {
      const count = totals.get(box.value) ?? 0;
      total.textContent = count;
      label.classList.toggle("empty", count === 0);
      label.style.setProperty("--share", `${(100 * count) / Math.max(others.length, 1)}%`);
    }
  });
  matching = found.filter((finding) => tests.every((passes) => passes(finding)));
  byId("count").textContent = `${matching.length} of ${findings.length}`;
  byId("findings").replaceChildren();
  const first = showMore();
  if (first) first.open = true;
}

function showMore() {
  const list = byId("findings");
  const cards = matching.slice(list.childElementCount, list.childElementCount + PAGE_SIZE).map(card);
  list.append(...cards);
  byId("more").hidden = list.childElementCount === matching.length;
  return cards[0];
}

byId("summary").append(...prose(data.summary.join(" ")));
byId("notices").hidden = data.notices.length === 0;
byId("notices").firstChild.append(`Notices (${data.notices.length})`);
byId("notices").lastChild.append(...data.notices.map(({ path, message }) => element("li", "", `${path}: `, ...prose(message))));

const root = document.documentElement;
root.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
byId("theme").addEventListener("click", () => root.classList.toggle("dark"));
byId("filters").addEventListener("change", applyFilters);
byId("search").addEventListener("input", applyFilters);
byId("more").addEventListener("click", () => showMore().firstChild.focus());
byId("clear").addEventListener("click", () => {
  byId("search").value = "";
  for (const { box } of facets.flatMap(({ options }) => options)) box.checked = false;
  applyFilters();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
applyFilters();

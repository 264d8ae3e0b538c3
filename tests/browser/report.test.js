// Run by `.ci/run browser`, which puts leaklint on PATH and names the browser in CHROMIUM.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "report-"));
let browser;
before(async () => (browser = await chromium.launch({ executablePath: process.env.CHROMIUM })));
after(async () => {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
});

// The report of the demo app with some more files. `faults` gains any script error or network request.
async function openReport(files, options = {}) {
  const app = fs.mkdtempSync(path.join(scratch, "app-"));
  fs.cpSync(path.join(__dirname, "../../testdata/demo"), app, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(app, name), text);
  const run = spawnSync("leaklint", ["check", "--output-format=html", "--output-file=report.html"], { cwd: app, stdio: "ignore" });
  assert.equal(run.status, 1);

  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(path.join(app, "report.html")).href);
  return { page, faults, count: () => page.textContent("#count") };
}

test("filters and search narrow the list, by keyboard", async () => {
  const { page, faults, count } = await openReport({});
  assert.equal(await count(), "6 of 6");

  await page.locator("input[value=singleton-context]").press("Space");
  assert.equal(await count(), "1 of 6");
  await page.waitForSelector(".chain");
  const roles = await page.locator(".chain .role").allTextContents();
  assert.deepEqual([roles[0], roles.at(-1)], ["root", "leaked"]);

  await page.locator("#clear").press("Enter");
  await page.keyboard.press("/");
  await page.keyboard.type("trailstore");
  assert.equal(await count(), "2 of 6");
  assert.equal(await page.textContent("label:has([value=app]) .total"), "2");
  await page.locator(".finding summary").last().press("Enter");
  await page.locator(".finding").last().locator("mark").first().waitFor();
  assert.deepEqual(faults, []);
});

test("source text and file names stay text", async () => {
  const markup = "</script><!--<script>document.title=1</script><img src=x onerror=document.title=2>";
  const name = "<img src=x onerror=document.title=3>.java";
  const { page, faults, count } = await openReport({ [name]: `class A { void f() { System.gc(); log("${markup}"); } }` });
  await page.fill("#search", "</script>");
  assert.equal(await count(), "1 of 7");
  await page.waitForSelector(".body");
  const shown = await page.textContent(".finding");
  assert.ok(shown.includes(markup) && shown.includes(name));
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.title(), "leaklint report");
  assert.deepEqual(faults, []);
});

test("a long list is shown a page at a time, and searched whole", async () => {
  const methods = Array.from({ length: 5000 }, (_, index) => `void trim${index}x() { System.gc(); }\n\n\n`);
  const { page, count } = await openReport({ "Many.java": `class Many {\n${methods.join("")}}` });
  assert.equal(await count(), "5006 of 5006");
  await page.click("#more");
  assert.equal(await page.locator(".finding").count(), 200);
  await page.fill("#search", "trim4999x");
  assert.equal(await count(), "1 of 5006");
});

test("the theme follows the system until it is switched", async () => {
  const { page } = await openReport({}, { colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  assert.equal(await scheme(), "dark");
  await page.click("#theme");
  assert.equal(await scheme(), "light");
});

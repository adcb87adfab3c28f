// Plays the web page in Chromium. PLAYBENCH_SITE is a copy of the integrations, with the package and the data in place.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const site = process.env.PLAYBENCH_SITE;
const server = createServer((request, response) => {
  const type = { js: "text/javascript", html: "text/html" }[request.url.split(".").pop()] ?? "application/octet-stream";
  readFile(site + request.url).then(
    (bytes) => response.writeHead(200, { "content-type": type }).end(bytes),
    () => response.writeHead(404).end(),
  );
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args: ["--enable-unsafe-swiftshader"] });
const page = await browser.newPage({ viewport: { width: 1500, height: 1500 } });
const errors = [];
page.on("pageerror", (error) => errors.push(error));
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
await page.addInitScript(() => {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    window.secondsOfMusic = this.buffer.duration;
    window.secondsSkipped = offset;
    start.call(this, when, offset);
  };
});
await page.goto(`http://127.0.0.1:${server.address().port}/web/index.html`);

after(async () => {
  await page.screenshot({ path: `${site}/page.png` });
  await browser.close();
  server.close();
  assert.deepEqual(errors, []);
});

const says = (id, pattern) => page.locator(`#${id} output`, { hasText: pattern }).waitFor({ timeout: 60_000 });

async function click(id, across, down) {
  const { x, y, width, height } = await page.locator(`#${id} canvas`).boundingBox();
  await page.mouse.click(x + across * width, y + down * height);
}

/** The share of a canvas, as it is on the screen, that is strongly orange. */
async function orangeShare(id) {
  const picture = await page.locator(`#${id} canvas`).screenshot();
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return data.filter((red, i) => i % 4 === 0 && red > 180 && data[i + 2] < 90).length / (data.length / 4);
  }, [...picture]);
}

test("clicks paint the level", async () => {
  await says("splat", "Orange 0.0%");
  assert.equal(await orangeShare("splat"), 0);
  for (const [across, down] of [[0.45, 0.5], [0.6, 0.6], [0.3, 0.55], [0.55, 0.3]]) {
    await click("splat", across, down);
  }
  await says("splat", /Orange [1-9].* Blue [1-9]/);
  assert.ok((await orangeShare("splat")) > 0.005);
});

test("the ink comes back after WebGL has lost it", async () => {
  const before = await orangeShare("splat");
  await page.locator("#splat canvas").evaluate(async (canvas) => {
    const next = (type) => new Promise((fired) => canvas.addEventListener(type, () => setTimeout(fired)));
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    context.loseContext();
    await next("webglcontextlost");
    context.restoreContext();
    await next("webglcontextrestored");
  });
  assert.equal(await orangeShare("splat"), before);
});

test("the squad arrests a suspect, and the run opens on the command line", async () => {
  await says("cqb", "Waiting");
  await click("cqb", 0.22, 0.25);
  await click("cqb", 0.5, 0.6);
  await says("cqb", /Waiting.*arrest.*clear/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#cqb button")]);
  await download.saveAs(`${site}/run.cqb.json`);
  const { hash, metrics } = JSON.parse(execFileSync("build/bin/playbench-cli", ["run", `${site}/run.cqb.json`]));
  await says("cqb", hash);
  assert.equal(metrics.arrests, 1);
});

test("the track plays, and the button scores", async () => {
  await says("track", "Star 0 · 0 points");
  const { title } = JSON.parse(await readFile(`${site}/web/data/song.track.json`));
  assert.equal(await page.innerText("#track h2"), title);
  await click("track", 0.5, 0.5);
  while (!/Star ([5-9]|\d\d)/.test(await page.innerText("#track output"))) {
    await page.keyboard.press("Space", { delay: 40 });
  }
  await says("track", /· [1-9]\d* points/);
  await page.keyboard.press("Escape");
  await says("track", "Paused");
  const paused = await page.innerText("#track output");
  await page.waitForTimeout(1000);
  assert.equal(await page.innerText("#track output"), paused);
  await page.screenshot({ path: `${site}/track.png` });
  await click("track", 0.5, 0.5);
  assert.ok((await page.evaluate(() => window.secondsSkipped)) > 1);
  const { hits } = JSON.parse(await readFile(`${site}/web/data/track.json`));
  assert.ok((await page.evaluate(() => window.secondsOfMusic)) > hits.at(-1).time);
  await page.evaluate(() => {
    AudioContext.prototype.getOutputTimestamp = () => ({ contextTime: 1e4, performanceTime: performance.now() });
  });
  await says("track", /Finished · [1-9]\d* points/);
  await page.evaluate(() => {
    AudioContext.prototype.getOutputTimestamp = () => ({});
  });
  await page.click("#track button[name=restart]");
  await says("track", "Star 0 · 0 points");
});

// Times the page in headless Chromium, with no GPU: its first frame, and the script of a frame.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { ADDRESS, FILE, ROOT, launch } = require('./browser');

const FRAMES = 300;

// Runs in the page: notes when each frame's script starts and how long it takes.
function timeFrames() {
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    performance.measure('frame', { start });
  });
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} link
 * @param {number} ratio
 */
async function measure(browser, link, ratio) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: ratio });
  await page.addInitScript(timeFrames);
  await page.goto(ADDRESS + link);
  await page.waitForFunction((n) => performance.getEntriesByName('frame').length >= n, FRAMES,
    { polling: 500, timeout: 120000 });
  const frames = await page.evaluate(() => performance.getEntriesByName('frame').map(
    ({ startTime, duration }) => ({ startTime, duration })));
  await page.close();
  const times = frames.map(({ duration }) => duration).sort((a, b) => a - b);
  const cells = [frames[0].startTime + frames[0].duration, times[times.length >> 1],
    times[Math.floor(times.length * 0.99)]].map((time) => time.toFixed(1));
  console.log(`| ${link || 'the title'} | ${ratio} | ${cells.join(' | ')} |`);
}

async function main() {
  const levels = fs.readdirSync(path.join(ROOT, 'maps')).filter((name) => name.endsWith('.txt'));
  console.log(`The page is ${(fs.statSync(FILE).size / 1e6).toFixed(2)} MB. At 1280x720, in ms:\n`);
  console.log('| Link | Pixel ratio | First frame | Median frame | 99th percentile |\n|---|--:|--:|--:|--:|');
  const browser = await launch();
  for (const link of ['', '#play=1', `#play=${levels.length}`]) {
    await measure(browser, link, 1);
    await measure(browser, link, 2);
  }
  await browser.close();
}

void main();

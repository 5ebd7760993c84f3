// Times the page in headless Chromium, with no graphics card, while it is played. The times are the
// browser's own, from its trace. Arguments choose the cases whose names contain them.
'use strict';
const fs = require('node:fs');
const { ADDRESS, FILE, Tab, launch, numbered, takeOverFrames } = require('./browser');

const SCREEN = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 2 };

/** @typedef {{name: string, link: string, use: (tab: Tab) => Promise<unknown>}} Case */

/**
 * @param {string} name
 * @param {number} level
 * @returns {Case}
 */
function winningRun(name, level) {
  const use = async (/** @type {Tab} */ tab) => {
    await tab.playAlong(numbered('tests/replays/levels', level));
    await tab.titled(/escaped/);
  };
  return { name, link: `#play=${level}`, use };
}

/**
 * Draws a winding wall over the board, with a move of the mouse in every frame.
 * @param {Tab} tab
 */
async function scribble(tab) {
  await tab.drag(...Array.from({ length: 600 }, (_, i) => /** @type {[number, number]} */ (
    [560 + 220 * Math.sin(i / 23), 350 + 170 * Math.sin(i / 37)])));
  await tab.titled(/unsaved/);
}

/** @type {Case[]} */
const CASES = [
  { name: 'the title', link: '', use: (tab) => tab.frames(900) },
  winningRun('the first level', 1),
  winningRun('a level that scrolls', 8),
  winningRun('the horde', 21),
  { name: 'dragging in the lab', link: '#lab=lab/rooms', use: (tab) => tab.press('2').then(() => scribble(tab)) },
  { name: 'dragging in the editor', link: '#edit=1', use: scribble },
];

/**
 * @param {number[]} microseconds
 * @param {number} percent
 */
function percentile(microseconds, percent) {
  const sorted = [...microseconds].sort((a, b) => a - b);
  return (sorted[Math.floor(sorted.length * percent / 100)] / 1000).toFixed(1);
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {Case} test
 */
async function measure(browser, { name, link, use }) {
  const page = await browser.newPage(SCREEN);
  await page.addInitScript(takeOverFrames, true);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.goto(ADDRESS + link);
  const tab = await new Tab(page).started();
  const ready = await page.evaluate(() => performance.now());
  await use(tab);
  /** @type {{traceEvents: {name: string, dur: number, tdur: number}[]}} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await page.close();

  const frames = traceEvents.filter((event) => event.name === 'FireAnimationFrame');
  const cells = [frames.map(({ dur }) => dur), frames.map(({ tdur }) => tdur)].map(
    (times) => [50, 95, 99].map((percent) => percentile(times, percent)).join(', '));
  const slow = frames.filter(({ dur }) => dur > 4000).length;
  console.log(`| ${name} | ${ready.toFixed(0)} | ${slow} of ${frames.length} | ${cells.join(' | ')} |`);
}

async function main() {
  console.log(`The page is ${(fs.statSync(FILE).size / 1e6).toFixed(2)} MB. At 1280x720 and pixel ratio 2, in ms.`);
  console.log("A frame's script is given as its median, 95th and 99th percentile.\n");
  console.log('| Case | First frames | Frames over 4 ms | By the clock | Processor time |\n|---|--:|--:|--:|--:|');
  const browser = await launch();
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : [''];
  for (const test of CASES.filter(({ name }) => wanted.some((word) => name.includes(word)))) {
    await measure(browser, test);
  }
  await browser.close();
}

void main();

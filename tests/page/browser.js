// Opens the page in headless Chromium, for the tests and the benchmark.
'use strict';
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

const ROOT = path.resolve(__dirname, '../..');
const FILE = path.join(ROOT, 'build/web/coldtrail.html');
const ADDRESS = pathToFileURL(FILE).href;
const KEYS = { up: 'w', down: 's', left: 'a', right: 'd', dash: 'Space', decoy: 'e' };

/** @returns {Promise<import('playwright-core').Browser>} */
function launch() {
  const found = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' });
  return chromium.launch({
    executablePath: found.trim(),
    args: ['--disable-gpu', '--autoplay-policy=document-user-activation-required'],
  });
}

/**
 * The text of the file for a level, in a folder of the project.
 * @param {string} folder
 * @param {number} level
 */
function numbered(folder, level) {
  const name = fs.readdirSync(path.join(ROOT, folder)).find((each) => parseInt(each) === level);
  return fs.readFileSync(path.join(ROOT, folder, name ?? ''), 'utf8');
}

/**
 * Runs in the page, before its own scripts. Frames then come only when asked for, one tick apart,
 * so that no result depends on how busy the machine is.
 * @param {boolean} [paced] whether each also waits for the screen, as a real one does
 */
function takeOverFrames(paced) {
  const request = window.requestAnimationFrame.bind(window);
  /** @type {FrameRequestCallback[]} */
  let waiting = [];
  let now = 1000;
  const runFrame = () => {
    const due = waiting;
    waiting = [];
    now += 1000.001 / 60;
    due.forEach((callback) => callback(now));
  };
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = async (count) => {
    for (let i = 0; i < count; i++) {
      if (paced) {
        await new Promise((done) => request(() => done(runFrame())));
      } else {
        runFrame();
      }
    }
  };
}

// The game in one tab or frame.
class Tab {
  /**
   * @param {import('playwright-core').Page} page
   * @param {import('playwright-core').Frame} frame
   */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  // Waits until the game runs, or says why it does not.
  async started() {
    await this.frame.waitForFunction(() => {
      const notice = document.getElementById('notice');
      return notice?.hidden || document.getElementById('way-out')?.hidden === false;
    }, null, { polling: 20 });
    await this.frames(2);
    return this;
  }

  /** @param {number} count */
  frames(count) {
    return this.frame.evaluate((n) => window.runFrames(n), count);
  }

  /**
   * Runs frames until the title matches.
   * @param {RegExp} pattern
   */
  async titled(pattern) {
    for (let tries = 0; tries < 200; tries++) {
      await this.frames(4);
      if (pattern.test(await this.frame.title())) {
        return;
      }
      await this.page.waitForTimeout(10);
    }
    throw new Error(`the title is "${await this.frame.title()}", not ${pattern}`);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /** @param {string} replay whose keys are each held from their tick */
  async playAlong(replay) {
    /** @type {string[]} */
    let held = [];
    if (!/^0 (?!none)/m.test(replay)) {
      await this.page.keyboard.press('d+a'); // a level waits for a first key, and these two cancel out
    }
    for (const [, tick, input] of replay.matchAll(/^(\d+) ([a-z+ ]+)$/gm)) {
      await this.frame.evaluate(async (wanted) => {
        for (let frames = 0; window.game._page_tick() < wanted && frames < 9000; frames++) {
          await window.runFrames(1);
        }
      }, Number(tick));
      const keys = Object.entries(KEYS).filter(([name]) => input.includes(name)).map(([, key]) => key);
      for (const key of held.filter((old) => !keys.includes(old))) {
        await this.page.keyboard.up(key);
      }
      for (const key of keys.filter((next) => !held.includes(next))) {
        await this.page.keyboard.down(key);
      }
      held = keys;
    }
  }

  /** @param {[number, number][]} points the button goes down at the first and up at the last */
  async drag(...points) {
    for (const [i, point] of points.entries()) {
      await this.page.mouse.move(...point);
      await (i === 0 ? this.page.mouse.down() : this.frames(1));
    }
    await this.page.mouse.up();
    await this.frames(2);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  drop(name, text) {
    return this.frame.evaluate((file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, { name, text });
  }

  /**
   * @param {() => Promise<unknown>} action which should make the page offer a file
   * @returns {Promise<string>} where the browser put it
   */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return download.path();
  }
}

module.exports = { ADDRESS, FILE, ROOT, Tab, launch, numbered, takeOverFrames };

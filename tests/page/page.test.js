// The page as its users meet it. Needs `./run web`, and the native game in build/.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { after, afterEach, before, test } = require('node:test');
const { ADDRESS, FILE, ROOT, Tab, launch, numbered, takeOverFrames } = require('./browser');

const TINY = 'name: Tiny\nkey_ticks: 0\nPk.X\n';

/** @type {import('playwright-core').Browser} */
let browser;
/** @type {string[]} */
const faults = [];
let host = '';

// A static host, with a lesson that shows the game in a frame of the kind that the query names.
const server = http.createServer((request, response) => {
  response.setHeader('Content-Type', 'text/html');
  const [name, query] = (request.url ?? '').split('?');
  response.end(name === '/game.html' ? fs.readFileSync(FILE)
    : `<link rel=icon href=data:,><input autofocus>
       <iframe src="game.html#play=1" width=800 height=600 ${decodeURIComponent(query)}></iframe>`);
});

before(async () => {
  browser = await launch();
  await new Promise((done) => server.listen(0, '127.0.0.1', () => done(null)));
  host = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  server.close();
  await browser.close();
});

/**
 * A browser of its own, in which an uncaught error or a request for anything but the page is a fault.
 * @param {import('playwright-core').BrowserContextOptions} options
 */
async function newUser(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  await context.addInitScript(takeOverFrames);
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  return context;
}

/**
 * @param {string} address
 * @param {import('playwright-core').BrowserContext} [user]
 */
async function open(address, user) {
  const page = await (user ?? await newUser()).newPage();
  await page.goto(address);
  return new Tab(page).started();
}

/** @param {Tab} tab */
async function reload(tab) {
  await tab.page.reload();
  await tab.started();
}

/** @param {string[]} words */
function native(...words) {
  return execFileSync(path.join(ROOT, 'build/coldtrail'), words, { encoding: 'utf8' });
}

/**
 * The colour in the top left corner of the picture.
 * @param {Tab} tab
 */
function corner(tab) {
  return tab.frame.evaluate(() => [...window.game.page.context.getImageData(0, 0, 1, 1).data]);
}

test('it is one small file', () => {
  assert.ok(fs.statSync(FILE).size <= 2.5e6);
});

test('a level won with the keys verifies natively, and is still won after a reload', async () => {
  const tab = await open(`${ADDRESS}#play=1`);
  const firstTitle = await tab.page.title();
  await tab.playAlong(numbered('tests/replays/levels', 1));
  await tab.titled(/escaped/);
  await tab.frames(60); // a card ignores keys that were meant for the game

  const recording = await tab.download(() => tab.press('ArrowLeft', 'ArrowLeft', 'Enter')); // Save replay
  assert.match(native('verify', recording), /1 passed/);

  await tab.page.goto('about:blank');
  await tab.page.goto(ADDRESS);
  await tab.started();
  await reload(tab);
  await tab.press('Enter');
  await tab.titled(/ - /);
  assert.notEqual(await tab.page.title(), firstTitle, 'Play should go on to the second level');
});

test('a map is drawn on in the lab, and saved as a download', async () => {
  const tab = await open(`${ADDRESS}#lab`);
  await tab.drop('yard.txt', 'S......\n.......\n......G\n');
  await tab.titled(/yard/i);
  await tab.press('2');
  await tab.drag([490, 200], [490, 360], [490, 560]);
  await tab.titled(/unsaved.*no route/);
  const saved = await tab.download(() => tab.press('Control+s', 'Enter'));
  assert.match(fs.readFileSync(saved, 'utf8'), /^S\.+#\.+\n\.+#\.+\n\.+#\.+G\n$/);
});

test('a level is built with the mouse, played, saved, shared and opened from its code', async () => {
  const user = await newUser({ permissions: ['clipboard-read', 'clipboard-write'] });
  const tab = await open(`${host}/game.html#edit`, user);
  /** @type {(x: number, y: number) => [number, number]} */
  const tile = (x, y) => [310 + 30 * x, 128 + 30 * y];
  /** @type {Record<string, [number, number]>} */
  const button = { wall: [64, 672], door: [1009, 672], plate: [1114, 672], play: [1214, 32], share: [1115, 32] };
  await tab.titled(/Editor - New level/);
  await tab.drag(button.wall);
  await tab.drag(tile(8, 1), tile(8, 5));
  await tab.drag(button.plate);
  await tab.drag(tile(5, 7));
  await tab.drag(button.door);
  await tab.drag(tile(8, 7));
  await tab.drag(button.play);
  await tab.page.keyboard.down('d');
  await tab.frame.evaluate(() => {
    for (let i = 0; i < 600 && !document.title.endsWith('escaped'); i++) {
      window.runFrames(1);
    }
  });
  await tab.page.keyboard.up('d');
  await tab.titled(/escaped/);
  await tab.press('Enter');
  await tab.titled(/Editor.*unsaved/);

  const saved = await tab.download(() => tab.press('Control+s'));
  const level = fs.readFileSync(saved, 'utf8');
  assert.match(level, /^#\.{7}#\.{15}#$[^]*^#\.\.P\.a\.\.A/m);
  assert.match(native('check', saved), /no problems/);
  await tab.drag(button.share);
  await tab.titled(/Share/);
  await tab.press('Enter');
  const link = await tab.frame.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${host}/game.html#play=CT1`), link);

  await reload(tab);
  const kept = await tab.frame.evaluate(() => Object.entries(localStorage));
  assert.deepEqual(kept.filter(([key]) => key.includes('/levels/')).map(([, text]) => text), [level]);

  // A friend plays it from the link, and gets the same file from its code.
  await (await open(link)).titled(/^Cold Trail - New level/);
  const friend = await open(`${ADDRESS}#edit=${link.split('=')[1]}`);
  const copy = await friend.download(() => friend.press('Control+s'));
  assert.equal(fs.readFileSync(copy, 'utf8'), level);
});

test('the lab works by touch, and unsaved work holds the page open', async () => {
  const tab = await open(`${ADDRESS}#lab=lab/open`, await newUser({ hasTouch: true }));
  await tab.press('2');
  const touch = await tab.page.context().newCDPSession(tab.page);
  for (const [type, y] of /** @type {const} */ ([['touchStart', 200], ['touchMove', 500], ['touchEnd', 0]])) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 490, y }] : [] });
    await tab.frames(2);
  }
  await tab.titled(/unsaved/);
  const asked = tab.page.waitForEvent('dialog');
  await tab.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await tab.titled(/Save your changes/);
});

test('a link sets the lab up as the same options would', async () => {
  const expanded = native('path', 'lab/wall', '--algo', 'bfs', '--moves', '8').match(/expanded (\d+)/)?.[1];
  const tab = await open(`${ADDRESS}#lab=lab/wall&algo=bfs&moves=8&step=2`);
  await tab.titled(new RegExp(`step 2 of ${Number(expanded) + 1}$`)); // the last step finds the goal
});

test('a bad link is explained as text, and leads on to the title', async () => {
  const user = await newUser();
  const links = {
    '#play=<img src=x onerror=alert(1)>': /<img src=x onerror=alert\(1\)>: no such/,
    '#play=1&run=sh': /cannot set "run"/,
    '#play=--record=x': /--record=x: no such/,
    '#grade=1': /not #grade/,
  };
  for (const [link, reason] of Object.entries(links)) {
    const tab = await open(ADDRESS + link, user);
    assert.match(await tab.page.innerText('#reason'), reason);
    await Promise.all([tab.page.waitForEvent('load'), tab.page.click('#to-title')]);
    await tab.started();
    assert.ok(await tab.page.isHidden('#notice'));
    await tab.page.close();
  }
});

test('a browser that cannot run it is told so', async () => {
  const user = await newUser();
  await user.addInitScript(() => Reflect.deleteProperty(window, 'DecompressionStream'));
  assert.match(await (await open(ADDRESS, user)).page.innerText('#reason'), /cannot start in this browser/);
});

test('a map comes in by the picker, a replay by a drop, and a code by pasting', async () => {
  const tab = await open(ADDRESS);
  const chooser = tab.page.waitForEvent('filechooser');
  await tab.frames(2);
  await tab.press('Control+o');
  await (await chooser).setFiles({ name: 'tiny.txt', mimeType: 'text/plain', buffer: Buffer.from(TINY) });
  await tab.titled(/Tiny/);
  await tab.drop('win.replay', fs.readFileSync(path.join(ROOT, 'tests/replays/win.replay'), 'utf8'));
  await tab.titled(/playing|tick/);
  await tab.frame.evaluate((code) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', code);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, native('share', '2'));
  await tab.titled(new RegExp(` - ${/^name: (.*)/m.exec(numbered('maps', 2))?.[1]}$`));
});

test('a Tiled map opens, picked together with its tileset', async () => {
  const folder = path.join(ROOT, 'maps/tiled');
  const tab = await open(ADDRESS);
  await tab.page.setInputFiles('#picker', fs.readdirSync(folder).map((name) => path.join(folder, name)));
  await tab.titled(/cellar/i);
});

test("the browser's keys stay the browser's, and leaving the last screen leads to the title", async () => {
  const tab = await open(`${ADDRESS}#lab`);
  /** @param {{key: string, code: string, ctrlKey?: true, altKey?: true, shiftKey?: true}} key */
  const isTaken = (key) => tab.frame.evaluate((init) => !document.body.dispatchEvent(
    new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true })), key);
  for (const key of ['F5', 'F11', 'F12']) {
    assert.equal(await isTaken({ key, code: key }), false, key);
  }
  for (const key of ['r', 'l', 'v', '+']) {
    assert.equal(await isTaken({ key, code: `Key${key.toUpperCase()}`, ctrlKey: true }), false, key);
  }
  assert.equal(await isTaken({ key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }), false);
  assert.equal(await isTaken({ key: 'Tab', code: 'Tab', shiftKey: true }), false);
  assert.equal(await isTaken({ key: 'я', code: 'KeyZ', ctrlKey: true }), true);
  await tab.press('Escape');
  await tab.titled(/^Cold Trail$/);
});

test('the picture has one pixel for each of the screen, also after a resize', async () => {
  for (const ratio of [1.25, 2]) {
    const tab = await open(ADDRESS, await newUser({ deviceScaleFactor: ratio }));
    for (const [width, height] of [[1280, 720], [900, 600]]) {
      await tab.page.setViewportSize({ width, height });
      await tab.page.waitForFunction(([w, h]) => {
        window.runFrames(1);
        const { picture, context } = window.game.page;
        return picture.width === w && picture.height === h &&
          context.getImageData(w - 1, h - 1, 1, 1).data[2] > 0;
      }, [width * ratio, height * ratio], { polling: 20 });
    }
  }
});

test('the fullscreen setting fills the screen with the picture, and follows the browser out', async () => {
  const tab = await open(ADDRESS);
  /** @param {string | undefined} name */
  const fills = (name) => tab.frame.waitForFunction(
    (wanted) => document.fullscreenElement?.tagName === wanted, name, { polling: 20 });
  await tab.press('ArrowUp', 'ArrowUp', 'Enter');
  await tab.titled(/Settings/);
  await tab.press(...Array(4).fill('ArrowDown'));
  for (let turn = 0; turn < 2; turn++) {
    await tab.press('Enter');
    await fills('HTML');
    await tab.frame.evaluate(() => document.exitFullscreen());
    await fills(undefined);
  }
});

test('sound starts on a gesture, a controller plays, and hiding the page pauses', async () => {
  const tab = await open(`${ADDRESS}#play=1`);
  await tab.press('d');
  /** @param {string} state */
  const soundIs = (state) => tab.frame.waitForFunction(
    (wanted) => window.game.SDL2?.audioContext?.state === wanted, state, { polling: 20 });
  await soundIs('running');

  await tab.frame.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { id: 'pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [gamepad] });
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
    for (const pressed of [false, true, false]) {
      buttons[9] = { pressed, value: Number(pressed) }; // Start
      gamepad.timestamp++;
      window.runFrames(2);
    }
  });
  await tab.titled(/paused/);
  await tab.press('Enter', 'd');
  assert.doesNotMatch(await tab.page.title(), /paused/);

  await tab.frame.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await tab.titled(/paused/);
  await soundIs('suspended');
});

test("two tabs keep each other's settings", async () => {
  const user = await newUser();
  const [one, two] = [await open(`${host}/game.html`, user), await open(`${host}/game.html`, user)];
  const dark = await corner(two);
  await one.press('t');
  await two.frame.waitForFunction(() => window.game.FS.analyzePath(
    '/home/.local/share/coldtrail/progress.txt').exists, null, { polling: 20 });
  await two.press('m');
  await reload(two);
  assert.notDeepEqual(await corner(two), dark);
});

test('it plays in a frame, also in one that refuses storage, which it says', async () => {
  for (const attribute of ['', 'sandbox=allow-scripts']) {
    const page = await (await newUser()).newPage();
    /** @type {string[]} */
    const said = [];
    page.on('console', (message) => said.push(message.text()));
    await page.goto(`${host}/lesson?${attribute}`);
    const tab = await new Tab(page, page.frames()[1]).started();
    await page.click('iframe');
    await tab.press('Escape');
    await tab.titled(/paused/);
    assert.equal(said.some((line) => line.includes('refuses storage')), attribute !== '');
  }
});

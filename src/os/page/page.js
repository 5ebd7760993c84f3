// Starts the game, and does for it what only a browser can. The C side is app/shell/page.
'use strict';

const USER_FOLDER = '/files';
const LARGEST_FILE = 512 << 20;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {unknown} reason shown as plain text, since it may quote a link */
function showReason(reason) {
  element('reason').textContent = reason instanceof Error ? reason.message : String(reason);
  element('notice').hidden = element('way-out').hidden = false;
}

class Page {
  picture = /** @type {HTMLCanvasElement} */ (element('picture'));
  context = /** @type {CanvasRenderingContext2D} */ (this.picture.getContext('2d', { alpha: false }));
  picker = /** @type {HTMLInputElement} */ (element('picker'));
  band = new ImageData(1, 1); // the rows that the game paints on, in its own memory
  inSight = true;
  running = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    const box = this.picture.getBoundingClientRect();
    this.wanted = this.pixelsOf(box);
    shareInput(element('canvas'), () => this.pick(), () => game.SDL2?.audioContext);
  }

  /** @param {DOMRectReadOnly} box */
  pixelsOf({ width, height }) {
    return { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  }

  // Only the browser knows how it rounds the canvas to the screen's pixels, and not all will say.
  watchSize() {
    const observer = new ResizeObserver(([entry]) => {
      const exact = entry.devicePixelContentBoxSize?.[0];
      const about = this.pixelsOf(entry.contentRect);
      this.wanted = exact && Math.abs(exact.inlineSize - about.width) <= 2
        ? { width: exact.inlineSize, height: exact.blockSize } : about;
      this.game._page_resized();
    });
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    const measure = () => {
      observer.disconnect();
      observer.observe(this.picture, exact ? { box: 'device-pixel-content-box' } : {});
    };
    addEventListener('resize', measure); // which a change of pixel ratio also sends
    measure();
    new IntersectionObserver((entries) => {
      this.inSight = entries[entries.length - 1].isIntersecting;
    }).observe(this.picture);
  }

  start() {
    this.running = true;
    element('notice').hidden = true;
    this.watchSize();
    this.picture.addEventListener('contextrestored', () => this.game._page_resized());
    this.picker.addEventListener('change', () => this.takeFiles([...this.picker.files ?? []]));
    addEventListener('paste', (event) => this.take(event.clipboardData));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.take(event.dataTransfer);
    });
    addEventListener('beforeunload', (event) => {
      if (element('notice').hidden && !this.game._page_may_close()) {
        event.preventDefault();
      }
    });
    requestAnimationFrame((now) => this.frame(now));
  }

  /** @param {number} milliseconds */
  frame(milliseconds) {
    try {
      if (this.inSight) {
        this.game._page_frame(milliseconds / 1000);
      }
      requestAnimationFrame((now) => this.frame(now));
    } catch (error) {
      showReason(`The game has stopped: ${error}`);
    }
  }

  // Resizing a canvas blanks it, so that waits until the game is about to draw.
  size() {
    if (this.picture.width !== this.wanted.width || this.picture.height !== this.wanted.height) {
      Object.assign(this.picture, this.wanted);
    }
    return this.wanted;
  }

  /**
   * Copies part of the band to the picture. Wrapping memory is slow, so that is done only when the
   * band has moved or changed size, or the memory has grown, which empties the old wrapper.
   * @param {ArrayBuffer} memory
   * @param {{at: number, pitch: number, rows: number}} band
   * @param {{x: number, y: number, w: number, h: number}} part
   */
  put(memory, { at, pitch, rows }, { x, y, w, h }) {
    if (this.band.data.byteOffset !== at || this.band.width !== pitch) {
      this.band = new ImageData(new Uint8ClampedArray(memory, at, pitch * rows * 4), pitch);
    }
    this.context.putImageData(this.band, 0, y, x, 0, w, h);
  }

  /** @param {boolean} on */
  fullscreen(on) {
    if (!on && document.fullscreenElement) {
      void document.exitFullscreen();
    } else if (on && this.running) { // a page may not fill the screen as it opens
      document.documentElement.requestFullscreen().catch(() => this.report('this page may not fill the screen'));
    }
  }

  /** @param {string} text */
  report(text) {
    this.game._page_report(this.game.allocateUTF8(text));
  }

  /** @param {string} name a file's, or any text that the game may make sense of */
  open(name) {
    if (name) {
      this.game._page_drop(this.game.allocateUTF8(name));
    }
  }

  /** @param {DataTransfer | null} data */
  take(data) {
    if (data?.files.length) {
      void this.takeFiles([...data.files]);
    } else if (data) {
      this.open(data.getData('text/plain'));
    }
  }

  /**
   * A map may come with the tilesets that it names, so all are stored and one is opened.
   * @param {File[]} files
   */
  async takeFiles(files) {
    for (const file of files) {
      try {
        if (file.size > LARGEST_FILE) {
          throw new Error('it is larger than the limit of 512 MB');
        }
        this.game.FS.writeFile(file.name, new Uint8Array(await file.arrayBuffer()));
      } catch (error) {
        this.report(`${file.name}: cannot read it: ${error instanceof Error ? error.message : error}`);
        return;
      }
    }
    this.open((files.find(({ name }) => !/\.(tsx|tsj|tx|ldtkl|png)$/i.test(name)) ?? files[0])?.name);
  }

  pick() {
    this.picker.value = ''; // or choosing the same file again would be no change
    this.picker.click();
  }

  /** @param {string} path */
  offer(path) {
    if (!this.game.FS.analyzePath(path).exists) {
      this.report(`${path}: there is no such file to save`);
      return;
    }
    const href = URL.createObjectURL(new Blob([this.game.FS.readFile(path)], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt('This page may not use the clipboard. Copy this:', text);
    }
  }

  async paste() {
    try {
      this.open(await navigator.clipboard.readText());
    } catch {
      this.open(prompt('This page may not use the clipboard. Paste here:') ?? '');
    }
  }

  link = linkTo;
}

/** @returns {Promise<ArrayBuffer>} */
async function unpackModule() {
  const letters = atob(element('module').textContent ?? '');
  const packed = new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(bytes).arrayBuffer();
}

async function main() {
  addEventListener('hashchange', () => location.reload());
  element('to-title').addEventListener('click', () => location.hash || location.reload());
  if (location.hash === '#licences') {
    element('licences').hidden = false;
    showReason('The game, and the libraries and font that it is built with, come under these licences.');
    return;
  }
  const commandLine = linkArguments(location.hash.slice(1));

  /** @type {string[]} */
  const errors = [];
  const game = await unpackModule().then((wasmBinary) => createGame({
    wasmBinary,
    canvas: element('canvas'),
    printErr: (line) => {
      errors.push(line);
      console.warn(line);
    },
    preRun: [(early) => Object.assign(early.ENV, { HOME })],
  })).catch((error) => {
    throw new Error('The game cannot start in this browser. It needs WebAssembly with SIMD: Chrome ' +
      `97, Firefox 113, Safari 16.4 or later.\n\n${error}`);
  });
  Object.assign(window, { game }); // for the console, and for tests
  const page = game.page = new Page(game);
  game.FS.mkdirTree(USER_FOLDER);
  game.FS.chdir(USER_FOLDER);
  keepDataFolder(game.FS, (text) => setTimeout(() => page.running && page.report(text)));
  game.callMain(commandLine);
  if (!page.running) {
    showReason(`This link cannot be opened.\n\n${errors.join('\n')}`);
  }
}

main().catch(showReason);

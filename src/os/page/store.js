// Keeps the game's data folder, which is only in memory, in the browser's local storage. Each file
// is one item, so that two tabs never undo each other's files.
'use strict';
/* exported HOME, keepDataFolder */

const HOME = '/home';
const DATA_FOLDER = `${HOME}/.local/share/coldtrail`;
const KEY_START = 'coldtrail/';
const KEEP_MILLISECONDS = 250;

/**
 * Recordings of each attempt are left out, since the storage holds only about 5 MB.
 * @param {EmscriptenFiles} files
 * @param {string} folder within the data folder: empty, or ending in /
 * @returns {[string, string][]} each file's name, and a stamp that changes when the file does
 */
function listData(files, folder = '') {
  const names = files.readdir(`${DATA_FOLDER}/${folder}`).filter((name) => !name.startsWith('.'));
  return names.map((name) => folder + name).filter((name) => name !== 'runs').flatMap((name) => {
    const { mode, ino, size, mtime } = files.stat(`${DATA_FOLDER}/${name}`);
    return files.isDir(mode) ? listData(files, `${name}/`) : [[name, `${ino} ${size} ${+mtime}`]];
  });
}

/**
 * @param {EmscriptenFiles} files
 * @param {string | null} key
 * @param {string | null} text null if the file has gone
 */
function restoreItem(files, key, text) {
  if (!key?.startsWith(KEY_START)) {
    return;
  }
  const path = `${DATA_FOLDER}/${key.slice(KEY_START.length)}`;
  if (text !== null) {
    files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    files.writeFile(path, text);
  } else if (files.analyzePath(path).exists) {
    files.unlink(path);
  }
}

/**
 * Fills the data folder, and from then on keeps it and the storage alike.
 * @param {EmscriptenFiles} files
 * @param {(text: string) => void} report
 */
function keepDataFolder(files, report) {
  files.mkdirTree(DATA_FOLDER);
  try {
    Object.entries(localStorage).forEach(([key, text]) => restoreItem(files, key, text));
  } catch {
    report('this browser refuses storage, so progress and levels last only until the page closes');
    return;
  }
  let kept = new Map(listData(files));

  const keep = () => {
    const now = new Map(listData(files));
    for (const name of new Set([...kept.keys(), ...now.keys()])) {
      try {
        if (!now.has(name)) {
          localStorage.removeItem(KEY_START + name);
        } else if (now.get(name) !== kept.get(name)) {
          const bytes = files.readFile(`${DATA_FOLDER}/${name}`);
          localStorage.setItem(KEY_START + name, new TextDecoder().decode(bytes));
        }
      } catch {
        report(`this browser's storage is full or refused, so ${name} lasts only until the page closes`);
      }
    }
    kept = now;
  };
  setInterval(keep, KEEP_MILLISECONDS);
  addEventListener('pagehide', keep);
  document.addEventListener('visibilitychange', keep);

  // Another tab has saved something.
  addEventListener('storage', ({ key, newValue }) => {
    keep();
    restoreItem(files, key, newValue);
    kept = new Map(listData(files));
  });
}

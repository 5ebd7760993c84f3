// What SDL's own handling of input leaves undone in a page.
'use strict';
/* exported shareInput */

// With Ctrl or Cmd, these are the game's. Pasting is left to the browser, which then says what it was.
const GAME_SHORTCUTS = ['c', 's', 'y', 'z'];

/**
 * The letter on the key or, on a layout that has no Latin letters, the one in its place.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function letterOf(event) {
  return (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, '')).toLowerCase();
}

/**
 * Shift+Tab is among them, so that the keyboard can always leave the game.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isBrowsersKey(event) {
  if (['Control', 'Meta', 'Alt', 'Shift'].includes(event.key)) {
    return false;
  }
  if (event.ctrlKey || event.metaKey) {
    const opensTools = event.altKey || (event.shiftKey && letterOf(event) === 'c');
    return opensTools || !GAME_SHORTCUTS.includes(letterOf(event));
  }
  return event.altKey || /^(F([3-9]|1\d)$|Browser|Audio|Media)/.test(event.key) ||
    (event.shiftKey && event.key === 'Tab');
}

/**
 * Call it before SDL starts, so that these listeners come first.
 * @param {HTMLElement} sheet the element that SDL listens to
 * @param {() => void} pickFile
 * @param {() => AudioContext | undefined} audio
 */
function shareInput(sheet, pickFile, audio) {
  addEventListener('keydown', (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (shortcut && !event.shiftKey && letterOf(event) === 'o') {
      event.preventDefault();
      event.stopImmediatePropagation();
      pickFile();
    } else if (isBrowsersKey(event) || !element('notice').hidden) {
      event.stopImmediatePropagation();
    } else if (shortcut && GAME_SHORTCUTS.includes(letterOf(event))) {
      event.preventDefault();
    }
  }, true);

  // SDL cancels the click, and with it the focus that a frame in another page needs for its keys.
  sheet.addEventListener('pointerdown', () => sheet.focus({ preventScroll: true }));
  sheet.addEventListener('contextmenu', (event) => event.preventDefault());

  // A touch counts as a gesture only when it ends, which is too late for SDL.
  addEventListener('pointerup', () => audio()?.resume());

  // To the game a hidden page has lost the focus, which pauses it.
  document.addEventListener('visibilitychange', () => {
    dispatchEvent(new FocusEvent(document.hidden ? 'blur' : 'focus'));
    void (document.hidden ? audio()?.suspend() : audio()?.resume());
  });

  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => []; // the surrounding page forbids them
  }
}

// A link's fragment, such as #lab=lab/maze&algo=bfs, as the command line that it stands for.
'use strict';
/* exported linkArguments, linkTo */

const LINK_COMMANDS = ['play', 'lab', 'edit'];

// Only options that choose what is shown: none that writes a file or runs a program.
const LINK_OPTIONS = ['algo', 'from', 'guards', 'heuristic', 'moves', 'seed', 'set', 'step', 'theme',
  'to', 'versus', 'weight'];

/**
 * @param {string} fragment without its #
 * @returns {string[]}
 */
function linkArguments(fragment) {
  const [[command, map] = ['play', ''], ...options] = new URLSearchParams(fragment);
  if (!LINK_COMMANDS.includes(command)) {
    throw new Error(`A link starts with one of #${LINK_COMMANDS.join(', #')}, not #${command}`);
  }
  const words = options.map(([name, value]) => {
    if (!LINK_OPTIONS.includes(name)) {
      throw new Error(`A link cannot set "${name}". It can set: ${LINK_OPTIONS.join(', ')}`);
    }
    return `--${name}=${value}`;
  });
  return [command, ...words, ...(map ? ['--', map] : [])];
}

/**
 * A file's address would be of no use to a friend, so then the code goes alone.
 * @param {string} code
 * @returns {string}
 */
function linkTo(code) {
  const hosted = location.protocol.startsWith('http');
  return hosted ? `${location.origin}${location.pathname}#play=${code}` : code;
}

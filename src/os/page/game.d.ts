// The parts of Emscripten's module that the page uses, for the type checker.

interface EmscriptenFiles {
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readdir(path: string): string[];
  stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
  unlink(path: string): void;
  writeFile(path: string, content: string | Uint8Array): void;
}

interface Game {
  ENV: Record<string, string>;
  FS: EmscriptenFiles;
  SDL2?: { audioContext?: AudioContext };
  page: Page;
  allocateUTF8(text: string): number;
  callMain(words: string[]): void;
  _page_drop(path: number): void;
  _page_frame(seconds: number): void;
  _page_may_close(): boolean;
  _page_report(text: number): void;
  _page_resized(): void;
  _page_tick(): number;
}

declare function createGame(options: {
  wasmBinary: ArrayBuffer;
  canvas: HTMLElement;
  printErr(line: string): void;
  preRun: ((game: Game) => void)[];
}): Promise<Game>;

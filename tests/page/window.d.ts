// What the page and the tests add to the browser's window.
interface Window {
  game: Game;
  runFrames(count: number): Promise<void>;
}

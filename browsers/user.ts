import { expect, vi } from 'vitest';
import { MAX_SIZE } from '../src/core/board/square';
import { parseSquare } from '../src/core/notation/squares';
import type { Tab } from './driver';
import { aimAt, catchDownload, readCaughtPicture, showInFrame, textsOf } from './in-page';

/** Every selector that the paths rely on. */
const PARTS = {
  main: 'main',
  heading: 'h1, h2',
  status: 'main [role=status]',
  caption: '.caption',
  alert: '[role=alert]:not(:empty)',
  busy: '[aria-busy=true], progress',
  dialog: 'dialog[open]',
  button: 'button',
  link: 'a',
  roomCode: '[aria-label="Room code"]',
  rowHeader: 'tbody th',
  field: 'input, textarea',
  text: 'textarea',
  language: 'select:has([value=pt-PT])',
  rules: 'dialog[open] select:has([value=english])',
  cell: '[role=gridcell]',
  mover: '[data-mover]',
  moves: '[role=group][aria-label=Moves] button',
  sheet: 'article',
};

const squareAt = (name) => `${PARTS.cell}[data-square="${parseSquare(name, MAX_SIZE)}"]`;
const patiently = (attempt) => vi.waitFor(attempt, { timeout: 60_000, interval: 50 });

/** The app as a user meets it, in any browser. */
export class User {
  constructor(
    readonly tab: Tab,
    readonly address: string,
  ) {}

  async open(hash = '', page = this.address) {
    await this.tab.open(`${page}${hash}`);
    await this.sees('main', /\S/);
  }

  /** For reading only. MiniBrowser's window cannot be as narrow as a phone, and a frame can. */
  async openInFrame(hash, size) {
    await this.tab.open(`${this.address}icon-192.png`);
    await this.tab.run(showInFrame, `${this.address}${hash}`, size);
    await this.sees('main', /\S/);
  }

  /** Until a change is stored, the page would ask whoever reloads it to stay. */
  async reloadOnceSaved() {
    const mayLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
    await patiently(async () => expect(await this.tab.run(mayLeave)).toBe(true));
    await this.tab.reload();
  }

  roomCode = () =>
    this.tab.run((selector) => document.querySelector(selector).textContent, PARTS.roomCode);

  read = (part: keyof typeof PARTS) => this.tab.run(textsOf, PARTS[part]);

  sees = (part: keyof typeof PARTS, text) =>
    patiently(async () => expect((await this.read(part)).join(' | ')).toMatch(text));

  seesNo = (part: keyof typeof PARTS) =>
    patiently(async () => expect(await this.read(part)).toEqual([]));

  seesCell = (name) => patiently(async () => expect(await this.read('cell')).toContain(name));

  hasFen = (fen) =>
    patiently(async () => {
      const hash = await this.tab.run(() => location.hash);
      expect(new URLSearchParams(hash.split('?')[1]).get('fen')).toBe(fen);
    });

  /** Where the moving piece is drawn rather than named. */
  seesMoverOn = (square) =>
    patiently(async () => {
      const [x, y] = await this.aim(squareAt(square));
      const at = await this.tab.run((selector) => {
        const { e, f } = document.querySelector(selector).getScreenCTM();
        return [e, f];
      }, PARTS.mover);
      expect(Math.hypot(at[0] - x, at[1] - y)).toBeLessThan(3);
    });

  /** Twice the same, so that a click does not chase a layout that is still settling. */
  private aim = (selector, name = '') =>
    patiently(async () => {
      const point = await this.tab.run(aimAt, selector, name);
      await this.tab.run(() => new Promise((done) => requestAnimationFrame(done)));
      expect(await this.tab.run(aimAt, selector, name)).toEqual(point);
      return point;
    });

  async press(...names) {
    for (const name of names) await this.tab.stroke(await this.aim(PARTS.button, name));
  }

  async follow(name) {
    await this.tab.stroke(await this.aim(PARTS.link, name));
  }

  async click(...squares) {
    for (const name of squares) await this.tab.stroke(await this.aim(squareAt(name)));
  }

  async drag(from, to) {
    await this.tab.stroke(await this.aim(squareAt(from)), await this.aim(squareAt(to)));
  }

  /** As in `Control+z`. */
  async keys(...chords) {
    for (const chord of chords) await this.tab.chord(...chord.split('+'));
  }

  async type(text) {
    for (const letter of text) await this.tab.chord(letter === '\n' ? 'Enter' : letter);
  }

  /** Without a label, it is the box for text. */
  async fill(text, label = '') {
    await this.tab.stroke(await this.aim(label ? PARTS.field : PARTS.text, label));
    await this.keys('Control+a');
    await this.type(text);
  }

  /** By typing, because an open list is a window of the system's that no driver reaches. */
  async choose(part: keyof typeof PARTS, name) {
    await this.tab.run((selector) => document.querySelector(selector).focus(), PARTS[part]);
    await this.type(name);
  }

  async downloadPicture(button) {
    await this.tab.run(catchDownload);
    await this.press(button);
    return patiently(() => this.tab.run(readCaughtPicture));
  }
}

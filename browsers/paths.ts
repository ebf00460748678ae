import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { FIRST, SECOND, SECOND_ROUTE } from '../e2e/fixtures';
import type { User } from './user';

const SINGLE_FILE = pathToFileURL('dist/app/dama.html').href;
const PHONE = { width: 360, height: 680 };

/** Each starts in a new tab with empty storage. */
export const PATHS: Record<string, (user: User) => Promise<void>> = {
  async 'the first answer and its replay'(user) {
    await user.open();
    await user.sees('status', '4 captures');
    await user.hasFen(FIRST);
    await user.press('Replay');
    await user.sees('caption', 'Hop 4 of 4');
    await user.open(`#/captures?fen=${SECOND}`);
    await user.sees('status', '6 captures');
    await user.keys('ArrowRight', 'ArrowRight');
    await user.seesCell('e1, white queen');
    await user.seesMoverOn('e1');
  },

  async 'an edit, undone by button and by key'(user) {
    await user.open('#/captures?fen=W:WKa1:B');
    await user.click('c3', 'e5');
    await user.sees('status', '2 captures');
    await user.press('Undo');
    await user.hasFen('W:WKa1:Bc3');
    await user.keys('Control+z');
    await user.hasFen('W:WKa1:B');
    await user.press('Redo');
    await user.seesCell('c3, black man');
  },

  async 'a drag paints men and moves the queen'(user) {
    await user.open('#/captures?fen=W:WKa1:B');
    await user.drag('c3', 'f6');
    await user.hasFen('W:WKa1:Bc3,d4,e5,f6');
    await user.drag('a1', 'g1');
    await user.seesCell('g1, white queen');
  },

  async 'reload and Back keep the position'(user) {
    await user.open();
    await user.hasFen(FIRST);
    await user.click('b4');
    await user.seesCell('b4, black man');
    await user.tab.reload();
    await user.seesCell('b4, black man');
    await user.tab.back();
    await user.seesCell('b4');
    await user.sees('status', '4 captures');
  },

  async 'an exercise is solved'(user) {
    await user.open(`#/practice?fen=${SECOND}`);
    await user.sees('caption', 'd6');
    await user.click(...SECOND_ROUTE);
    await user.sees('caption', 'Correct!');
    expect(
      await user.tab.run(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
  },

  async 'Dama replies in a game'(user) {
    await user.open('#/play?rules=brazilian&fen=W:Wa1,d4,e3,h2:Bb8,f6&dama=black&level=2');
    await user.click('d4', 'e5');
    await user.sees('moves', '1. d4-e5 | f6xf2');
    await user.seesCell('f2, black man');
    await user.drag('h2', 'g3');
    await user.sees('moves', '2. h2-g3 | f2xh4');
  },

  async 'a game is imported from PDN'(user) {
    await user.open();
    await user.press('Import');
    await user.fill('[GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 *');
    await user.press('Open on the board');
    await user.sees('moves', '1. 32-28 | 19-23 | 2. 28x19 | 14x23');
  },

  async 'a saved position outlives a reload'(user) {
    await user.open();
    await user.press('Save');
    await user.fill('Landings', 'Title');
    await user.keys('Enter');
    await user.seesNo('dialog');
    await user.press('Open the set');
    await user.sees('main', 'Landings');
    await user.tab.reload();
    await user.sees('main', 'Landings');
  },

  async 'a clicker steps through a presentation'(user) {
    await user.open('#/present?rules=international&fen=W:W28,33,39:B5,17,19');
    await user.sees('caption', 'Take more than you give');
    for (const said of ['1. 28-23', '19x28', '2. 33x11', 'White gives 1 and takes 2']) {
      await user.keys('PageDown');
      await user.sees('caption', said);
    }
  },

  async 'a worksheet has its task and its key'(user) {
    await user.open('#/worksheet?rules=international&fen=W:W28,33,39:B5,17,19');
    await user.sees('sheet', /Take more than.*\|.*28-23.*19x28.*33x11/);
  },

  async 'puzzles are made'(user) {
    await user.open('#/puzzles?seed=5b');
    await user.sees('main', 'Puzzle 12');
  },

  async 'queens are counted'(user) {
    await user.open('#/queens?tab=all&size=12');
    await user.sees('status', '14,200 solutions');
  },

  async 'a knight’s path is checked'(user) {
    await user.open('#/knight');
    await user.click('a1', 'c2', 'e3');
    await user.sees('status', 'a1 c2 e3');
  },

  async 'a search grows its tree beside its program'(user) {
    await user.open('#/queens?tab=watch&size=4');
    await user.press('Next solution');
    await user.sees('caption', 'A solution');
    await user.sees('main', /Search tree.*a1.*Prolog/s);
  },

  async 'the menu leads to a lesson'(user) {
    await user.open();
    await user.press('Learn');
    await user.keys('Tab', 'Enter');
    await user.sees('main', 'How a man moves');
  },

  async 'a position is shared as PNG and GIF'(user) {
    await user.open('#/captures?fen=W:WKa1:Bd4');
    await user.sees('status', '1 capture');
    await user.press('Share');
    for (const [button, start] of [
      ['PNG', '\x89PNG'],
      ['Animated GIF', 'GIF8'],
    ]) {
      const picture = await user.downloadPicture(button);
      expect(picture.start).toBe(start);
      expect(picture.width).toBeGreaterThan(400);
      expect(picture.colours).toBeGreaterThan(20);
    }
  },

  async 'another language is loaded and kept'(user) {
    await user.open();
    await user.chooseLanguage('p');
    await user.sees('status', '4 capturas');
    await user.tab.reload();
    await user.sees('status', '4 capturas');
  },

  async 'the single file runs from disk'(user) {
    await user.open('', SINGLE_FILE);
    await user.sees('status', '4 captures');
    await user.drag('c3', 'd6');
    await user.click('b4');
    await user.sees('status', '6 captures');
    await user.hasFen(SECOND);
  },

  async 'no screen is wider than a phone'(user) {
    for (const hash of [
      'play',
      'learn',
      'learn?lesson=2',
      'game',
      'game?rules=english',
      'course',
      'puzzles',
      'sets',
      'queens',
      'knight',
      `practice?fen=${FIRST}`,
      'captures',
      `worksheet?fen=${FIRST}`,
    ]) {
      await user.openInFrame(`#/${hash}`, PHONE);
      await user.seesNo('busy');
      await user.seesNo('alert');
      const [width, overflow] = await user.tab.run(() => {
        const { scrollWidth, clientWidth } = frames[0].document.documentElement;
        return [frames[0].innerWidth, scrollWidth - clientWidth];
      });
      expect({ hash, width, overflow }).toEqual({ hash, width: PHONE.width, overflow: 0 });
    }
  },
};

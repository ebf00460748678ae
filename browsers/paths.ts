import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { FIRST, SECOND, SECOND_ROUTE } from '../e2e/fixtures';
import { chooseFile } from './in-page';
import type { User } from './user';

const SINGLE_FILE = pathToFileURL('dist/app/dama.html').href;
const PHONE = { width: 360, height: 680 };

const SHOT = 'rules=english&fen=W:Wb2,c3,d4:Bb6,b8,f6&goal=gain';

/** Ends on the class's page. */
async function makeClass(user: User, ...pupils: string[]) {
  await user.open('#/class');
  await user.press('New class');
  await user.fill('5A', 'Name of the class');
  await user.fill(pupils.join('\n'));
  // The first rules follow the browser's country.
  await user.choose('rules', 'English');
  await user.press('Make the class');
  await user.sees('rowHeader', pupils.join(' | '));
}

async function importGame(user: User) {
  await user.press('Import');
  await user.fill('[GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 *');
  await user.press('Open on the board');
  await user.sees('moves', '1. 32-28 | 19-23 | 2. 28x19 | 14x23');
}

/** The Board's answer comes with the worker. The other jobs are in a module that it loads later. */
async function runFirstAndLaterJobs(user: User, page: string) {
  await user.open(`#/captures?fen=${SECOND}`, page);
  await user.sees('status', '6 captures');
  await importGame(user);
  await user.open('#/puzzles?seed=5b', page);
  await user.sees('main', 'Puzzle 12');
  await user.open('#/queens?tab=all&size=12', page);
  await user.sees('status', '14,200 solutions');
}

type Path = (user: User, anotherUser: () => Promise<User>) => Promise<void>;

/** Each starts in a new tab with empty storage. */
export const PATHS: Record<string, Path> = {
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
    await user.sees('caption', 'Take as many as you can.');
    await user.click(...SECOND_ROUTE);
    await user.sees('caption', 'Correct!');
    expect(
      await user.tab.run(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
  },

  async 'Analyse weighs the best moves'(user) {
    await user.open('#/play?rules=international&fen=W:W28,33,39,45,49,50:B4,5,10,15,17,19&best=1');
    await user.sees('main', 'Proved: 28-23 19x28 33x11');
    await user.sees('main', 'Dama’s opinion at depth');
  },

  async 'a collection of games is added and explored'(user) {
    await user.open('#/games');
    await user.sees('main', 'Add a PDN file');
    await user.tab.run(chooseFile, 'Club.pdn', '[White "Ana"][GameType "20"] 1. 32-28 19-23 2-0');
    await user.sees('main', '1 game was added');
    await user.open('#/play?rules=international&games=1');
    await user.sees('main', '1 game reaches this position');
  },

  async 'a lesson of the fourth term opens, and the library is not empty'(user) {
    await user.open('#/learn?rules=russian&lesson=31&part=exercises');
    await user.sees('main', 'on the marked squares');
    await user.open('#/sets');
    await user.sees('main', 'Ready-made puzzles');
  },

  async 'a presentation is left for the screen that it began on'(user) {
    await user.open('#/captures');
    await user.press('Present');
    await user.sees('button', 'Try an idea');
    await user.keys('Escape');
    await user.sees('button', 'Black man');
  },

  'the worker answers, imports, makes puzzles and counts queens': (user) =>
    runFirstAndLaterJobs(user, user.address),

  'the single file’s worker does the same': (user) => runFirstAndLaterJobs(user, SINGLE_FILE),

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

  async 'the menu leads to a lesson’s story'(user) {
    await user.open();
    await user.follow('Learn');
    await user.follow('Start');
    await user.sees('heading', 'Lesson 1');
    await user.sees('status', /\S/);
    const [opening] = await user.read('status');
    await user.press('Next');
    await expect.poll(() => user.read('status'), { timeout: 60_000 }).not.toContain(opening);
  },

  async 'a lesson’s exercise is solved, and counts after a reload'(user) {
    await user.open('#/learn?rules=english&lesson=1&part=exercises');
    await user.sees('status', 'Make a move.');
    await user.click('d4');
    await user.sees('status', 'Correct');
    await user.press('Leave');
    await user.tab.reload();
    await user.sees('main', '1 of 21');
  },

  async 'two children play, and Dama plays'(user) {
    await user.open('#/game?rules=brazilian&white=Ana&black=Rui');
    await user.click('c3', 'd4');
    await user.sees('status', 'Your turn, Rui.');
    await user.drag('f6', 'e5');
    await user.click('d4', 'f6');
    await user.tab.reload();
    await user.seesCell('f6, white man');
    await user.open('#/game?rules=brazilian&fen=W:Wd4:Bf6&dama=black&level=2');
    await user.click('d4', 'e5');
    await user.sees('status', 'Goat wins!');
  },

  async 'a lesson plan is presented and has its worksheet'(user) {
    await user.open('#/course?rules=english&lesson=16');
    await user.sees('sheet', 'Lesson 16: Give one, take two');
    await user.follow('Present');
    await user.sees('caption', 'So give one, and take two!');
    await user.keys('PageDown');
    await user.sees('caption', 'White gives a piece away.');
    await user.keys('Escape');
    await user.follow('Worksheet');
    await user.sees('sheet', 'Take more than you give.');
  },

  async 'a class is kept, and plays a round of a tournament'(user) {
    await makeClass(user, 'Ana', 'Ben');
    await user.follow('Tournament');
    await user.press('Make the tournament', 'Pair round 1', 'Ana won');
    await user.sees('main', /2–0|0–2/);
    await user.reloadOnceSaved();
    await user.sees('main', /2–0|0–2/);
  },

  async 'a pupil follows, answers and works in a live room'(teacher, anotherUser) {
    await makeClass(teacher, 'Ana', 'Ben');
    await teacher.open('#/live');
    await teacher.press('Start');
    await teacher.sees('roomCode', /\w/);
    const pupil = await anotherUser();
    await pupil.open('#/join');
    await pupil.fill(await teacher.roomCode(), 'Room code');
    await pupil.press('Next', 'Ana');
    await teacher.sees('main', '1 tablet is in');

    await teacher.open(`#/present?${SHOT}`);
    await pupil.seesCell('18, white man');
    await teacher.sees('main', 'Take more than you give.');
    await teacher.press('Everyone try');
    await pupil.sees('status', 'Take more than you give.');
    await pupil.click('d4', 'c5');
    await teacher.sees('dialog', '1 of 1 has answered');
    await teacher.keys('PageDown', 'PageDown');
    await pupil.seesCell('8, white man');
    await teacher.keys('PageDown');
    await teacher.seesNo('dialog');

    await teacher.open('#/live');
    await teacher.press('Work', 'Give this lesson');
    await pupil.sees('status', 'Make a move.');
    await pupil.tab.reload();
    await pupil.sees('status', 'Make a move.');
    await pupil.click('d4');
    await pupil.sees('status', 'Correct');
    await teacher.sees('main', /1 of \d+ solved/);
    await teacher.open('#/class');
    await teacher.sees('main', /1\/\d+/);
    await teacher.open('#/live');
    await teacher.press('End the lesson', 'Yes');
    await pupil.sees('status', 'The lesson is over.');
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
    await user.choose('language', 'p');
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
      'class',
      'tournament',
      'live',
      'join',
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

import { violationsOn } from './axe';
import { expect, FIRST, inOnePage, test } from './fixtures';

const QUERY = '?- dama(8, 3/3, [1/7, 3/7, 5/7, 5/5, 7/5, 6/2, 8/2], LSolucoes).';
const RIGHT = 'LSolucoes = [[7/1, [1/7, 7/5, 8/2], [6/6, 4/8, 2/6, 7/1]]].';
const TURNS_BACK = 'LSolucoes = [[8/4, [1/7, 3/7, 6/2, 8/2], [6/6, 4/8, 8/4]]].';
const TESTS = `${QUERY}\n?- dama(6, 1/1, [2/3], LSolucoes).\n`;

const expectAccessible = async (page) => expect(await violationsOn(page)).toEqual([]);

const { it, inTurn } = inOnePage();
test('Marking', inTurn);

it('a pasted answer is replayed to its bad hop, and its link shows the same', async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(`${QUERY}\n${TURNS_BACK}`);
  await expect(app.status).toHaveText('Wrong Illegal hop · Missing route');
  await expect(app.caption).toContainText(
    'Hop 3, from 4/8 to 8/4, is not allowed. No turning back',
  );
  await expect(app.cell('d8, white queen')).toBeVisible();
  await expectAccessible(page);
  await app.keys('Home', 'ArrowRight');
  await expect(app.caption).toContainText('jumps the man on 5/5 and lands on 6/6');
  await app.keys('ArrowDown');
  await expect(app.caption).toContainText('Missing route 1.');
  await expect(app.cell('g1, white queen')).toBeVisible();
  await app.expectReloadToChangeNothing();
  await app.press('Share');
  await expect(app.field('Link')).toHaveValue(page.url());
});

it('the import box marks an answer, and says how to print a shortened one whole', async ({
  app,
  page,
}) => {
  await app.open();
  await app.press('Import');
  await page.getByRole('dialog').getByRole('textbox').fill(`${QUERY}\n${RIGHT}`);
  await app.press('Open on the board');
  await expect(app.status).toContainText('Correct');
  await app.paste(`${QUERY}\nLSolucoes = [[7/1, [1/7, 7/5|...], [...|...]]].`);
  await expect(app.alert).toContainText('answer_write_options');
  await app.paste(QUERY);
  await expect(app.status).toContainText('4 captures');
});

it('dropped files make a table whose cells open on the board', async ({ app, page }) => {
  await app.open();
  await app.drop(
    ['ana.txt', `${RIGHT}\nfalse.`],
    ['tests.pl', TESTS],
    ['<b>rui.txt', TURNS_BACK],
    ['photo.png', 'GIF89a'],
  );
  await expect(app.status).toHaveText('2 of 6 answers are correct.');
  await expect(app.alert).toContainText('photo.png');
  await expectAccessible(page);
  expect(String(await app.download('Download CSV'))).toContain(
    '<b>rui.txt,0,"Illegal hop, Missing route",',
  );
  await app.link('<b>rui.txt, test 1: Wrong, Illegal hop, Missing route').click();
  await expect(app.caption).toContainText('No turning back');
  await app.link('All marks').click();
  await app.drop(['<b>rui.txt', `${RIGHT}\n[]`]);
  await expect(app.status).toHaveText('4 of 8 answers are correct.');
  await expect(app.link('<b>rui.txt (2), test 1: Correct')).toBeVisible();
  await app.press('Remove <b>rui.txt');
  await app.press('Remove photo.png');
  await expect(app.status).toHaveText('4 of 4 answers are correct.');
});

test('a program that halted does not replace the tests, and the table outlives a reload', async ({
  app,
  page,
}) => {
  await app.open('#/check');
  await app.drop(
    ['ana.txt', `${QUERY}\n${RIGHT}\n?- dama(6, 1/1, [2/3], L).\nfalse.`],
    ['eva.txt', QUERY],
  );
  await expect(app.status).toHaveText('2 of 4 answers are correct.');
  await app.drop(['tests.txt', TESTS]);
  await expect(app.field('Tests from')).toHaveValue('tests.txt');
  await app.drop(['rui.txt', `${TESTS}?- dama(4, 1/1, [], L).`], ['ivo.txt', RIGHT]);
  await expect(app.status).toHaveText('3 of 8 answers are correct.');
  await expect(page.getByText('rui.txt holds queries but no answers')).toBeVisible();
  await app.expectReloadToChangeNothing();
  await app.press('Start again', 'Undo');
  await app.field('Tests from').selectOption('rui.txt');
  await expect(app.status).toHaveText('3 of 12 answers are correct.');
});

test('files can be chosen one after another', async ({ app }) => {
  await app.open('#/check');
  await app
    .field('Choose files')
    .setInputFiles({ name: 'ana.txt', mimeType: 'text/plain', buffer: Buffer.from(RIGHT) });
  await expect(app.status).toContainText('Add the file of tests');
  await app.drop(['tests.pl', TESTS]);
  await expect(app.link('ana.txt, test 2: No answer')).toBeVisible();
});

test('a link to a route with an illegal hop shows it up to there, with the reason', async ({
  app,
}) => {
  await app.openFen(FIRST, '&path=c3,f6,d8,h4');
  await expect(app.alert).toContainText('Hop 3, from d8 to h4, is not allowed. No turning back');
  await expect(app.cell('d8, white queen')).toBeVisible();
  await app.keys('Home');
  await expect(app.cell('c3, white queen')).toBeVisible();
  await app.openFen(FIRST, '&path=c3,c4');
  await expect(app.alert).toContainText('not a diagonal');
});

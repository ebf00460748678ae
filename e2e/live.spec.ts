import { violationsOn } from './axe';
import { App, expect, openAtSchool, serve, test } from './fixtures';

const SHOT = 'rules=english&fen=W:Wb2,c3,d4:Bb6,b8,f6&goal=gain';

async function deviceAt(browser, url, options) {
  const device = new App(
    await (await browser.newContext({ reducedMotion: 'reduce', ...options })).newPage(),
  );
  device.heard = [];
  device.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => device.heard.push(payload)),
  );
  await device.page.goto(url);
  return device;
}

/** Stands between a tablet and the server, as wifi does. */
async function wifiFor({ page }) {
  const wifi = { isOn: true, lines: [] };
  await page.routeWebSocket(/live/, (line) =>
    wifi.isOn ? wifi.lines.push(line, line.connectToServer()) : line.close(),
  );
  await page.reload();
  return async (isOn) => {
    wifi.isOn = isOn;
    if (!isOn) await Promise.all(wifi.lines.splice(0).map((line) => line.close()));
  };
}

test('a whole lesson outlasts cuts, reloads and a restart, and the class’s table is true at its end', async ({
  browser,
}) => {
  let server = await serve();
  const { address } = server;
  const teacher = await deviceAt(browser, address, { baseURL: address });
  const tile = (name) =>
    teacher.page.getByRole('list', { name: 'Pupils’ boards' }).getByRole('button', { name });
  const dialog = teacher.page.getByRole('dialog');
  try {
    await teacher.makeClass('5A', 'Ana', 'Ben', 'Eva');
    await teacher.go('Live lesson');
    await teacher.press('Start');
    const link = await teacher.scan(teacher.page.getByRole('img', { name: 'QR code' }));
    const [ana, ben] = [
      await deviceAt(browser, link),
      await deviceAt(browser, link, { viewport: { width: 768, height: 1024 }, hasTouch: true }),
    ];
    const setWifi = await wifiFor(ben);

    await test.step('join', async () => {
      await ana.press('Ana');
      await expect(ben.button('Ana')).toBeDisabled();
      await ben.button('Ben').tap();
      await expect(teacher.page.getByText('2 tablets are in')).toBeVisible();
    });

    await test.step('follow, with the answer kept back', async () => {
      await teacher.page.evaluate((query) => (location.hash = `#/present?${query}`), SHOT);
      await expect(ana.cell('d4, white man')).toBeVisible();
      await expect(teacher.caption).toContainText('Take more');
      await teacher.press('Everyone try');
      await ana.click('d4', 'c5');
      await ben.click('d4', 'e5');
      await expect(dialog.getByRole('status')).toContainText('2 of 2 have answered');
      expect(ana.heard.join()).not.toMatch(/journey|"moves"/);
      await teacher.page.reload();
      await expect(dialog.getByRole('status')).toContainText('2 of 2 have answered');
      await teacher.keys('PageDown');
      await expect(dialog.getByRole('listitem')).toHaveText(['1× 18-14', '1× 18-15']);
      expect(await violationsOn(teacher.page)).toEqual([]);
      await teacher.keys('PageDown');
      await expect(dialog.getByRole('status')).toContainText('White gives 1 and takes 2');
      await expect(ana.cell('g7, white man')).toBeVisible();
      await teacher.keys('PageDown');
      await expect(dialog).toBeHidden();
      await teacher.link('2 tablets are in').click();
    });

    await test.step('work, through a cut and a restart', async () => {
      await teacher.press('Work', 'Give this lesson');
      await expect(ben.status).toHaveText('Make a move.');
      await ben.press('Raise my hand');
      await expect(tile(/./).first()).toContainText('Ben Hand up.');
      expect(await violationsOn(teacher.page)).toEqual([]);
      await tile(/Ben/).click();
      await teacher.click('d4');
      await expect(ben.square('d4')).toHaveAccessibleDescription(/ringed/);
      await teacher.press('Close', 'Eyes on me');
      await expect(ana.status).toHaveText('Eyes on your teacher!');
      await teacher.press('Eyes on me');

      await expect(ben.status).toHaveText('Make a move.');
      await setWifi(false);
      await expect(ben.alert).toContainText('Not connected');
      await expect(tile(/Ben/)).toContainText('Not connected');
      await ben.click('d4');
      await ben.press('Next');
      await ben.page.reload();
      await ben.click('e5');
      await expect(ben.status).toContainText('Correct');

      await server.stop();
      await expect(teacher.alert).toContainText('Not connected');
      await ana.click('b4');
      server = await serve('--port', new URL(address).port);
      await setWifi(true);
      await expect(tile(/Ben/)).toContainText('2 of 21 solved');
      await expect(tile(/Ana/)).toContainText('1 of 21 solved');
    });

    await test.step('a latecomer catches up, and is locked out once removed', async () => {
      const eva = await deviceAt(browser, link);
      await eva.press('Eva');
      await expect(eva.status).toHaveText('Make a move.');
      await teacher.field('Lock the room').check();
      await tile(/Eva/).click();
      await teacher.press('Remove from the room');
      await expect(eva.status).toContainText('taken this tablet out');
      await eva.press('Leave');
      await eva.page.goto(link);
      await expect(eva.status).toContainText('The room is locked');
      await eva.page.context().close();
    });

    await test.step('play', async () => {
      await teacher.page.evaluate(
        () => (location.hash = '#/captures?rules=english&fen=W:Wc3,a1:Be5'),
      );
      await teacher.press('Play from here');
      await expect(ana.page.getByText(/You are (White|Black)/)).toBeVisible();
      const [white, black] = (await ana.page.getByText('You are White').isVisible())
        ? [ana, ben]
        : [ben, ana];
      await white.click('a1', 'b2');
      await expect(black.status).toHaveText('Your turn.');
      await black.page.reload();
      await black.click('e5', 'd4');
      await expect(white.status).toHaveText('Your turn.');
      await white.click('c3', 'e5');
      await expect(black.status).toContainText('has no piece left');
      await expect(tile(/–/)).toContainText('White won');
    });

    await teacher.press('End the lesson', 'Yes');
    await expect(ana.status).toHaveText('The lesson is over.');
    await ana.page.reload();
    await expect(ana.status).toHaveText('The lesson is over.');
    await ana.page.evaluate(() => (location.hash = '#/join'));
    await expect(ana.field('Room code')).toBeVisible();
    await ana.page.evaluate(() => (location.hash = '#/learn?rules=english&lesson=1&part=homework'));
    await expect(ana.button('Hint')).toBeVisible();
    await expect(teacher.page.getByRole('row').getByRole('cell').getByRole('link')).toHaveText([
      '1/21',
      '2/21',
    ]);
    await teacher.tab('Games');
    await teacher.page.getByRole('link', { name: /White won/ }).click();
    await expect(teacher.page.getByRole('region', { name: 'Review' })).toContainText('Black: 1');
    for (const { errors } of [teacher, ana, ben])
      expect(errors.filter((text) => !/WebSocket|room\.json|ERR_CONNECTION/.test(text))).toEqual(
        [],
      );
    for (const { page } of [ana, ben]) await page.context().close();
  } finally {
    await teacher.page.context().close();
    await server.stop();
  }
});

test('without a class pupils type a code and a name, and a second window shows the queens’ answers', async ({
  app,
  page,
  context,
  browser,
  address,
}) => {
  await app.open('#/live');
  await app.press('Start');
  const code = await app.field('Room code').textContent();
  const tablet = await deviceAt(browser, `${address}#/join`);
  await tablet.enter('Room code', ` ${code.toLowerCase()}`);
  await tablet.field('Name').fill('Zoë<b>');
  await tablet.press('Join');
  await expect(page.getByRole('button', { name: 'Zoë<b>' })).toBeVisible();

  const projector = new App(await context.newPage());
  await projector.open('#/queens?size=4');
  await projector.press('Everyone try');
  await tablet.click('a2');
  await expect(projector.page.getByRole('dialog')).toContainText('1 of 1 has answered');
  await projector.keys('PageDown', 'PageDown');
  await expect(projector.page.getByRole('dialog')).toContainText('leads to a solution');
  await expect(tablet.square('a2')).toHaveAccessibleDescription(/within reach/);
  await expect(tablet.square('a1')).not.toHaveAccessibleDescription(/within reach/);

  await test.step('Done in the other window closes both, and the tablet loses the solution', async () => {
    await app.press('Done');
    await expect(projector.page.getByRole('dialog')).toBeHidden();
    await expect(tablet.square('a2')).not.toHaveAccessibleDescription(/within reach/);
  });

  await test.step('the projector’s window shows what the other presents, and asks the rest of a shot', async () => {
    await projector.open('#/live?projector=1');
    await app.open(`#/present?${SHOT}`);
    await expect(projector.page.getByRole('main')).toContainText('Take more than you give');
    await app.press('Next hop');
    await expect(projector.cell('c5, white man')).toBeVisible();
    await app.press('Everyone try', 'Show the answers', 'Show the solution');
    await expect(tablet.caption).toContainText('White gives 1 and takes 2');
    await projector.press('Done');
  });

  await test.step('a paused tablet’s board stays on the wall, and its freed name is taken in a locked room', async () => {
    await app.open('#/live');
    await app.press('Work', 'Give this lesson');
    await tablet.click('d4');
    await tablet.press('Next');
    await app.field('Lock the room').check();
    await app.press('Eyes on me');
    await expect(tablet.status).toHaveText('Eyes on your teacher!');
    await page.getByRole('button', { name: /Zoë.*1 of 21/ }).click();
    await app.press('Show on the projector');
    await expect(projector.page.getByRole('dialog').getByRole('grid')).toBeVisible();
    await page.getByRole('button', { name: /Zoë/ }).click();
    await app.press('Free this name');
    await expect(projector.page.getByRole('dialog')).toBeHidden();
    await tablet.press('Zoë<b>');
    await expect(tablet.status).toHaveText('Eyes on your teacher!');
  });

  await test.step('a week later the tablet asks for a code, and a wrong one can be retyped', async () => {
    await tablet.page.addInitScript(
      '{ const now = Date.now; Date.now = () => now() + 7 * 86_400_000; }',
    );
    await tablet.page.goto(`${address}#/join`);
    await tablet.page.reload();
    await tablet.enter('Room code', code.replace(/^./, code[0] === 'B' ? 'C' : 'B'));
    await expect(tablet.page.getByText('No room with this code')).toBeVisible();
    await tablet.enter('Room code', code);
    await expect(tablet.status).toContainText('The room is locked');
  });
  await tablet.page.context().close();
});

test('on a static host, Live says what it needs', async ({ page, address }) => {
  await openAtSchool(page, address, '#/');
  await page.route('**/room.json', (route) => route.fulfill({ status: 404 }));
  await page.goto('http://school.test/#/live');
  await expect(page.getByText('dama serve --host')).toBeVisible();
});

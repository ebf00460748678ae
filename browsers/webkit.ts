import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import type { Browser, Tab } from './driver';

/** WebDriver's codes for the keys that are no character. */
const KEYS = {
  Tab: '\uE004',
  Enter: '\uE006',
  Control: '\uE009',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

const CAPABILITIES = { 'webkitgtk:browserOptions': { args: ['--automation'] } };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(method, url, body?, signal?) {
  const response = await fetch(url, {
    method,
    signal,
    ...(body && { body: JSON.stringify(body) }),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${url})`);
  return value;
}

const moveTo = ([x, y]) => ({ type: 'pointerMove', x, y });
const keyAction = (type) => (key) => ({ type, value: KEYS[key] ?? key });

/**
 * Runs in the page after each load, since WebDriver has no log and no script before a load. An earlier
 * error still fails a path: the app shows an alert for it, or does not start.
 */
function recordErrors() {
  if (window.recorded) return;
  window.recorded = [];
  const record = (...words) => window.recorded.push(words.join(' '));
  addEventListener('error', ({ message, error }) =>
    record(message, error?.cause ?? '', error?.cause?.stack ?? ''),
  );
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
  console.error = record;
}

function tabAt(session): Tab {
  const post = (command, body = {}) => send('POST', `${session}/${command}`, body);
  const act = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  const run = (script, ...args) =>
    post('execute/sync', { script: `return (${script})(...arguments)`, args });
  const heard: string[] = [];
  async function errors() {
    heard.push(...(await run(() => window.recorded?.splice(0) ?? [])));
    return heard;
  }
  async function go(command, body?) {
    await errors();
    await post(command, body);
    await run(recordErrors);
  }
  return {
    errors,
    open: (url) => go('url', { url }),
    reload: () => go('refresh'),
    back: () => go('back'),
    run,
    stroke: (from, ...through) =>
      act('pointer', [
        moveTo(from),
        { type: 'pointerDown', button: 0 },
        ...through.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    chord: (...keys) =>
      act('key', [...keys.map(keyAction('keyDown')), ...keys.toReversed().map(keyAction('keyUp'))]),
    async resize(width, height) {
      const frame = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await post('window/rect', { width: width + frame[0], height: height + frame[1] });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session),
  };
}

export async function startWebKit(): Promise<Browser> {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  // It lasts as long as its input is open, so even an interrupted run leaves no display behind.
  const command = `WebKitWebDriver --port=${port} & cat; kill $!`;
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', '--server-args=-screen 0 1600x1200x24', 'sh', '-c', command],
    {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { ...process.env, LC_ALL: 'C.UTF-8', LANGUAGE: 'en', GDK_BACKEND: 'x11' },
    },
  );
  const ended = once(driver, 'exit');
  const close = () => {
    driver.stdin.end();
    return ended;
  };
  try {
    await vi.waitFor(() => send('GET', `${address}/status`), { timeout: 30_000 });
  } catch (cause) {
    await close();
    throw new Error('WebKitWebDriver did not start under xvfb-run.', { cause });
  }
  return {
    async newTab() {
      const body = { capabilities: { alwaysMatch: CAPABILITIES } };
      const ask = (signal?) => send('POST', `${address}/session`, body, signal);
      // On a busy machine the driver now and then never answers, though it does when asked again.
      const { sessionId } = await ask(AbortSignal.timeout(30_000)).catch(() => ask());
      return tabAt(`${address}/session/${sessionId}`);
    },
    close,
  };
}

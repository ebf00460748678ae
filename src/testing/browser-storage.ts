import * as fake from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';

/** Local storage whose keys are its own, as a browser's are. */
class MemoryStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** An empty browser. Each `openWindow` loads the app's state afresh on its storage. */
export function stubBrowser() {
  const channels = [];
  const globals = {
    ...Object.fromEntries(Object.entries(fake).filter(([name]) => name.startsWith('IDB'))),
    indexedDB: new fake.IDBFactory(),
    localStorage: new MemoryStorage(),
    sessionStorage: new MemoryStorage(),
    navigator: {},
    location: new URL('http://school.test/'),
    history: {},
    BroadcastChannel: class extends EventTarget {
      index = channels.push(this);
      postMessage() {
        for (const other of channels) if (other !== this) other.dispatchEvent(new Event('message'));
      }
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
}

const windows = [];

/** A window may still be reading what another has written. */
export async function closeBrowser() {
  vi.useRealTimers();
  vi.restoreAllMocks();
  const open = windows.splice(0);
  for (const own of [...open, ...open]) await own.dispatch({ kind: 'restore', keys: [] });
  vi.unstubAllGlobals();
  vi.resetModules();
}

export async function openWindow() {
  const events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.resetModules();
  const modules = [
    await import('../state/school/store'),
    await import('../state/school/work'),
    await import('../state/school/device'),
    await import('../state/school/receive'),
    await import('../state/school/import'),
    await import('../state/messages/failures'),
    await import('../state/messages/notices'),
    await import('../state/storage/settings'),
  ];
  const own = Object.assign({}, ...modules);
  await own.schoolLoaded;
  windows.push(own);
  return {
    ...own,
    fire: (type, more) =>
      events.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), more)),
    failures: () => own.useFailures.getState().shown.map(({ kind }) => kind),
  };
}

/** Fills the storage as a released version left it. */
export async function storeAsReleased({ version, stores, local }) {
  const database = await openDB('dama', version, {
    upgrade(own) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = own.createObjectStore(name, { keyPath: 'id' });
        for (const row of rows) void store.put(row);
      }
    },
  });
  database.close();
  Object.assign(localStorage, local);
}

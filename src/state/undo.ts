import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { useAddress } from './address';
import { PageStore } from './page';

const MOST_STEPS = 500;

/** Each step is an address. */
const StepsSchema = v.object({ past: v.array(v.string()), future: v.array(v.string()) });
type Steps = v.InferOutput<typeof StepsSchema>;

/** The steps outlive a reload of their tab, if its storage has room for them. */
function lastingSteps(key: string): UseBoundStore<StoreApi<Steps>> {
  const useSteps = create<Steps>(() => {
    try {
      return v.parse(StepsSchema, JSON.parse(sessionStorage.getItem(key) ?? ''));
    } catch {
      return { past: [], future: [] };
    }
  });
  addEventListener('pagehide', () => {
    try {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify(useSteps.getState()));
    } catch {
      // Back still goes through the same edits.
    }
  });
  return useSteps;
}

export interface Undo {
  readonly undo: () => void;
  readonly redo: () => void;
  readonly useCanUndo: () => boolean;
  readonly useCanRedo: () => boolean;
}

/**
 * Undo for a screen. Whatever changes the page's `document` is a step, a link or Back too, unless
 * it only replaced the address. `restored` is what an earlier page brings back with it.
 */
export function undoFor<Page extends object>(
  store: PageStore<Page>,
  document: (page: Page) => unknown,
  restored: (page: Page) => Partial<Page>,
): Undo {
  const useSteps = lastingSteps(`dama.undo.${store.screen}`);
  let shown = useAddress.getState().screen === store.screen ? store.now() : undefined;
  let isRestoring = false;

  useAddress.subscribe(({ screen, isStep }) => {
    if (screen !== store.screen) return;
    const before = shown;
    shown = store.now();
    if (before && !isStep && !isRestoring && !shallow(document(before), document(shown)))
      useSteps.setState(({ past }) => ({
        past: [...past, store.hashWith(before)].slice(-MOST_STEPS),
        future: [],
      }));
  });

  function travel(from: keyof Steps, to: keyof Steps): void {
    const steps = useSteps.getState();
    const hash = steps[from].at(-1);
    if (!hash) return;
    const page = store.pageAt(hash);
    useSteps.setState({ [from]: steps[from].slice(0, -1), [to]: [...steps[to], store.hashWith()] });
    isRestoring = true;
    if (page) store.edit(restored(page));
    isRestoring = false;
  }

  return {
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    useCanUndo: () => useSteps(({ past }) => past.length > 0),
    useCanRedo: () => useSteps(({ future }) => future.length > 0),
  };
}

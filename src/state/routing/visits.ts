import { makeHash, parseHash, type ScreenId } from '../../core/notation/link';
import { navigate, saveOnLeaving, useAddress, type Address } from './address';
import { lengthened, shortened } from './address-bar';
import { useSettings } from '../storage/settings';
import { readFromTab, writeToTab } from '../storage/tab-storage';

/** Where this tab has been: each screen's last address, and the one from which a mode was entered. */

const MODES: readonly ScreenId[] = ['practice', 'present', 'worksheet'];
/** Their addresses hold a secret. */
const DOORS: readonly ScreenId[] = ['card', 'welcome'];
/** The others open on a list of what there is to go on with. */
const RESUMED: readonly ScreenId[] = ['captures', 'game', 'play', 'queens', 'knight'];

let visits = new Map<ScreenId | 'home', string>();
let earlier = visits;

function note({ screen, hash, params, isPresenting }: Address): void {
  earlier = new Map(visits);
  if (isPresenting || params.has('for') || [...MODES, ...DOORS].includes(screen)) return;
  for (const place of [screen, 'home'] as const) visits.set(place, hash || makeHash(screen));
}

/** A broken link is nothing to come back to, and must not take the place of what was. */
export function forgetVisit(): void {
  visits = earlier;
}

note(useAddress.getState());
useAddress.subscribe(note);
saveOnLeaving(() => {
  for (const [place, hash] of visits) writeToTab(`visit.${place}`, shortened(hash));
});

function lastAt(place: ScreenId | 'home'): string | undefined {
  const kept = visits.get(place) ?? readFromTab(`visit.${place}`);
  return kept && lengthened(kept);
}

/** Opens a screen as it was left. Where nothing was made there, newly chosen rules come first. */
export function revisit(screen: ScreenId): void {
  const last = RESUMED.includes(screen) ? lastAt(screen) : undefined;
  const { params } = parseHash(last ?? '');
  const usual = useSettings.getState()[screen === 'game' ? 'lessonRules' : 'rules'];
  const isOutdated =
    screen !== 'captures' &&
    !params.has('moves') &&
    !params.has('fen') &&
    (params.get('rules') ?? usual) !== usual;
  navigate(last && !isOutdated ? last : makeHash(screen));
}

/** Ends a mode, on the screen that it was entered from. It says whether there was one. */
export function goHome(): boolean {
  const home = lastAt('home');
  if (home) navigate(home, 'replace');
  return home !== undefined;
}

/** `fallback` is for a mode that a link opened. */
export function leaveMode(fallback: string): void {
  if (!goHome()) navigate(fallback, 'replace');
}

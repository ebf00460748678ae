import { RULES_IDS } from '../core/board/rule-sets';
import { startingPosition } from '../core/rules/layout';
import type { ScreenId } from '../core/notation/link';
import { trainedFor } from '../core/player/learnt';
import { useLanguage } from '../i18n/language';
import { useAddress } from '../state/routing/address';
import { useSettings } from '../state/storage/settings';

const TEACHERS_SCREENS: readonly ScreenId[] = ['today', 'course', 'class', 'sets'];

/** What this device has needed since the page opened. The build names each extra file after one. */
const needs = new Set<string>();

function needsNow(): string[] {
  const { screen, params } = useAddress.getState();
  const { rules: boards, lessonRules } = useSettings.getState();
  const rules = RULES_IDS.filter((id) => [boards, lessonRules, params.get('rules')].includes(id));
  return [
    useLanguage.getState().language,
    ...rules,
    ...(TEACHERS_SCREENS.includes(screen) ? ['teacher'] : []),
  ];
}

/** The service worker keeps what passes through it. The list is the server's, so it also names an update's files. */
export async function fetchExtras(): Promise<void> {
  for (const need of needsNow()) needs.add(need);
  const rules = RULES_IDS.filter((id) => needs.has(id));
  const wanted = new Set([
    ...needs,
    ...rules.map((id) => `weights-${trainedFor(startingPosition(id))}`),
  ]);
  try {
    const files: string[] = await (await fetch('extras.json', { cache: 'no-store' })).json();
    for (const file of files)
      if (wanted.has(/([\w-]+)\./.exec(file)![1]!)) await (await fetch(file)).blob();
  } catch {
    // The next visit tries again.
  }
}

/** Thirty tablets share one connection, so each stores only its own language and rules. */
export function keepExtras(): void {
  function follow(): void {
    if (
      navigator.onLine &&
      navigator.serviceWorker.controller &&
      needsNow().some((need) => !needs.has(need))
    )
      void fetchExtras();
  }
  for (const store of [useAddress, useLanguage, useSettings]) store.subscribe(follow);
  navigator.serviceWorker.addEventListener('controllerchange', follow);
  addEventListener('online', () => void fetchExtras());
  follow();
}

import type { Cardholder } from '../../core/school/card';
import { classIdIn } from '../../core/school/school';
import { Denial } from '../../core/sync/api';
import { noteActivity, seatWorkers, workersNow } from '../school/device';
import { chooseRules } from '../storage/settings';
import type { Pass } from './account';
import { ask, reasonOf } from './ask';
import { addPasses } from './pupils';
import { keepInStep, syncNow } from './schedule';

/** A child waits this long for the server, and then begins. Their earlier work joins in when it comes. */
const PATIENCE = 5000;

const atMost = <Value>(waiting: Promise<Value>): Promise<Value | undefined> =>
  Promise.race([waiting, new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE))]);

/** It ends when their work is here. They must be at the device already. */
export async function fetchWork(passes: readonly Pass[]): Promise<void> {
  addPasses(passes);
  keepInStep();
  await atMost(syncNow());
}

/** With no network, a scanned card is taken at its word. A typed code says nothing of its holder. */
async function holderWith(code: string, printed: Cardholder | undefined): Promise<Cardholder> {
  const asking = ask('card', {}, code);
  if (!printed) return asking;
  const unlessDown = asking.catch((error: unknown) => {
    if (['unreachable', 'other-version'].includes(reasonOf(error))) return undefined;
    throw error;
  });
  return (await atMost(unlessDown)) ?? printed;
}

/** Gives the device to a card's holder, or with `isPartner` lets them join who is there. It throws a `Denial`. */
export async function showCard(
  code: string | undefined,
  printed: Cardholder | undefined,
  isPartner = false,
): Promise<Cardholder> {
  const holder = code ? await holderWith(code, printed) : printed;
  if (!holder) throw new Denial('unknown-card');
  const { id, name, picture, rules } = holder;
  const [first] = workersNow();
  const isPair = isPartner && first!.id !== id;
  if (isPair && classIdIn(first!.id) !== classIdIn(id)) throw new Denial('other-class');
  noteActivity();
  seatWorkers([...(isPair ? [first!] : []), { id, name, picture }]);
  chooseRules(rules);
  if (code) await fetchWork([{ pupil: id, key: code, isForLesson: false }]);
  return holder;
}

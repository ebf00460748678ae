import { navigate } from '../../state/routing/address';
import { opensPictures } from '../../draughts/pictures/offer';
import { mainLane } from '../../workers/lane';
import { loneHash, mayBeMarked, readFiles, readingOf, type Offer } from './offer';

/** Longer text is read in the dialog, which shows progress. */
const MOST_OPENED_AT_ONCE = 20_000;

/** A browser or a file manager puts a picture's address or name there, and that is not what is meant. */
const IMAGE_ADDRESS = /^(?:(?:https?|file|blob|data):\S*|.*\.(?:png|jpe?g|gif|webp))\s*$/i;

/** Whether an offer was one clean position or link, which then opens without a word. */
async function opensAtOnce([offer, ...others]: readonly Offer[]): Promise<boolean> {
  if (
    !offer ||
    others.length > 0 ||
    offer.legacy ||
    offer.text.length > MOST_OPENED_AT_ONCE ||
    document.querySelector('dialog[open]')
  )
    return false;
  // If the worker fails, the dialog keeps the text and says so.
  const [imported] = await mainLane.run('importTexts', [[readingOf(offer)]]).catch(() => []);
  const isClean =
    imported &&
    !imported.told &&
    Object.values(imported.complaints).every(({ count }) => count === 0);
  const hash = isClean && loneHash(imported);
  if (hash) navigate(hash);
  return !!hash;
}

/** Whether the offers were answers to `dama/4`, which are then marked. Few are, so the reader loads late. */
async function opensMarking(offers: readonly Offer[]): Promise<boolean> {
  if (!mayBeMarked(offers) || document.querySelector('dialog[open]')) return false;
  const marking = (await import('./marking').catch(() => undefined))?.markingOf(offers);
  if (marking?.isSure) marking.open();
  return !!marking?.isSure;
}

/** Opens what was pasted or dropped, or else returns it for the dialog. */
export async function openOrOffer(
  files: readonly File[],
  text: string,
): Promise<Offer[] | undefined> {
  const [file] = files;
  // A word processor puts a picture of the text on the clipboard beside the text.
  const isText = !file || (!!text && file.type.startsWith('image/') && !IMAGE_ADDRESS.test(text));
  if (!isText && opensPictures(files)) return undefined;
  const offers = isText ? [{ text, name: '' }] : await readFiles(files);
  return (await opensMarking(offers)) || (await opensAtOnce(offers)) ? undefined : offers;
}

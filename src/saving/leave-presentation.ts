import { makeHash } from '../core/notation/link';
import { unpackSet } from '../core/sets/set-link';
import type { Translate } from '../i18n/translate';
import { notify } from '../state/messages/notices';
import { createSet } from '../state/school/sets';
import { sourceQuery, type SetSource } from '../state/routing/use-linked-set';
import { leaveMode } from '../state/routing/visits';
import { announceSaved } from './save-notices';

/** Ends a set's presentation, from any of its slides. Drawings that no set holds can still be saved. */
export function leavePresentation(t: Translate, source: SetSource, isDrawnOn: boolean): void {
  function keep(packed: string): void {
    const { set, saving } = createSet(unpackSet(packed));
    void announceSaved(t, set, saving);
  }
  if (isDrawnOn && source.kind === 'packed')
    notify({
      topic: 'drawings',
      until: 'closed',
      lasting: true,
      text: t('present.unsaved'),
      action: { label: t('puzzles.save'), run: () => keep(source.packed) },
    });
  leaveMode(makeHash(source.kind === 'saved' ? 'sets' : 'practice', sourceQuery(source)));
}

import { useEffect, useEffectEvent, useMemo, type JSX } from 'react';
import { sourceOfSet } from '../../core/class/source';
import { makeHash } from '../../core/notation/link';
import { withResult } from '../../core/pdn/result';
import { makePdn } from '../../core/pdn/write';
import type { Entry, PositionSet } from '../../core/sets/entry';
import { isEntry, type SetItem } from '../../core/sets/exhibit';
import { makeSet, makeSetsFile } from '../../core/sets/format';
import { packSet } from '../../core/sets/set-link';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { fingerprint } from '../../core/tasks/random';
import { useT } from '../../i18n/language';
import { openTable } from '../../state/shelf/results';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { ClassChoice, classQuery, useChosenClass } from '../classes/ClassChoice';
import { download } from '../../sharing/download';
import { LinkShare } from '../../sharing/LinkShare';

const pdnOf = (entries: readonly Entry[]): string =>
  entries.map((entry) => makePdn(withResult(parseStudyEntry(entry).study))).join('\n');

export function ShareSetDialog({
  set,
  onClose,
}: {
  /** A saved one has an id, by which hand-ins find it whatever is changed in it. */
  set: PositionSet<SetItem> & { readonly id?: string };
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const positions = set.entries.filter(isEntry);
  const isLecture = positions.length < set.entries.length;
  const chosen = useChosenClass();
  const own = isLecture ? undefined : chosen;
  const packed = useMemo(() => packSet(set), [set]);
  const id = set.id ?? (own && fingerprint(packed));
  const hash = makeHash(isLecture ? 'present' : 'practice', {
    ...classQuery(own),
    of: id,
    set: packed,
  });
  // Without its table, a set that is not saved would be unknown when its codes come back.
  const give = useEffectEvent(
    () => own && id && openTable(own.id, sourceOfSet(id), { name: set.name, entries: positions }),
  );
  useEffect(() => void give(), [own?.id]);
  return (
    <Dialog title={t('share.set', { name: set.name })} onClose={onClose}>
      {!isLecture && <ClassChoice />}
      <LinkShare hash={hash} tooLarge={<p className="note">{t('share.useFile')}</p>} />
      <div className="row">
        <Button onClick={() => download(makeSetsFile([makeSet(set)]), set.name, 'dama.json')}>
          {t('share.file')}
        </Button>
        {positions.length > 0 && (
          <Button onClick={() => download(pdnOf(positions), set.name, 'pdn')}>
            {t('share.pdn')}
          </Button>
        )}
      </div>
      <p className="muted">{t(isLecture ? 'share.lecture' : 'share.handIn')}</p>
    </Dialog>
  );
}

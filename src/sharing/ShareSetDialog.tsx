import { useMemo, type JSX } from 'react';
import { makeHash } from '../core/notation/link';
import { withResult } from '../core/pdn/result';
import { makePdn } from '../core/pdn/write';
import type { Entry, PositionSet } from '../core/sets/entry';
import { isEntry, type SetItem } from '../core/sets/exhibit';
import { makeSet, makeSetsFile } from '../core/sets/format';
import { packSet } from '../core/sets/set-link';
import { parseStudyEntry } from '../core/sets/study-entry';
import { useT } from '../i18n/language';
import { Button } from '../ui/controls/Button';
import { Dialog } from '../ui/controls/Dialog';
import { download } from './download';
import { LinkShare } from './LinkShare';

const pdnOf = (entries: readonly Entry[]): string =>
  entries.map((entry) => makePdn(withResult(parseStudyEntry(entry).study))).join('\n');

export function ShareSetDialog({
  set,
  onClose,
}: {
  set: PositionSet<SetItem>;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const positions = set.entries.filter(isEntry);
  const isLecture = positions.length < set.entries.length;
  const hash = useMemo(
    () => makeHash(isLecture ? 'present' : 'practice', { set: packSet(set) }),
    [set, isLecture],
  );
  return (
    <Dialog title={t('share.set', { name: set.name })} onClose={onClose}>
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

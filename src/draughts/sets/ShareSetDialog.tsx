import { useMemo, useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { withResult } from '../../core/pdn/result';
import { makePdn } from '../../core/pdn/write';
import { makeSetFile } from '../../core/school/backup';
import { MOST_POSITIONS, type SavedSet } from '../../core/school/records';
import { classIdIn } from '../../core/school/school';
import type { Entry, PositionSet } from '../../core/sets/entry';
import { isEntry, type SetItem } from '../../core/sets/exhibit';
import { packSet } from '../../core/sets/set-link';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { useT } from '../../i18n/language';
import { download } from '../../sharing/download';
import { LinkShare } from '../../sharing/LinkShare';
import { sourceQuery } from '../../state/routing/use-linked-set';
import { useChosenClass, chooseClass, useClass } from '../../state/school/classes';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { ClassSelect } from '../classes/ClassChoice';
import { Giving } from '../classes/Giving';
import { nameFor } from '../../core/school/named-for';
import { useSchool } from '../../state/school/store';
import { teacherOfTab } from '../../state/sync/account';
import { lazyPart } from '../../ui/controls/lazy-part';

const SendSet = lazyPart(() => import('../../saving/server/SendSet'));

const pdnOf = (entries: readonly Entry[]): string =>
  entries.map((entry) => makePdn(withResult(parseStudyEntry(entry).study))).join('\n');

export function ShareSetDialog({
  set,
  onClose,
}: {
  set: PositionSet<SetItem> | SavedSet;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const items: readonly SetItem[] = set.entries;
  const positions = useMemo(() => items.filter(isEntry), [items]);
  const isLecture = positions.length < items.length;
  const { id: of, madeFor } = 'kind' in set ? set : { id: undefined, madeFor: undefined };
  const usual = useChosenClass()?.id ?? '';
  const [classId, setClassId] = useState(classIdIn(madeFor ?? '') ?? usual);
  const own = useClass(isLecture ? undefined : classId);
  const name = useSchool((school) => nameFor(school, set.name, of));
  const packed = useMemo(() => packSet({ name, entries: items }), [name, items]);
  const tooLarge = <p className="note">{t('share.useFile')}</p>;
  function choose(id: string): void {
    setClassId(id);
    chooseClass(id);
  }
  return (
    <Dialog title={t('share.set', { name: set.name })} onClose={onClose}>
      {!isLecture && <ClassSelect value={own?.id ?? ''} onChange={choose} />}
      {own && positions.length <= MOST_POSITIONS ? (
        <Giving
          key={own.id}
          own={own}
          set={{ name: set.name, entries: positions }}
          of={of}
          madeFor={madeFor}
          tooLarge={tooLarge}
        />
      ) : (
        <>
          {own && <p className="note">{t('give.tooMany', { max: MOST_POSITIONS })}</p>}
          <LinkShare
            hash={makeHash(
              isLecture ? 'present' : 'practice',
              sourceQuery({ kind: 'packed', packed, of }),
            )}
            tooLarge={tooLarge}
          />
        </>
      )}
      <div className="row">
        <Button onClick={() => download(makeSetFile(set), set.name, 'dama.json')}>
          {t('share.file')}
        </Button>
        {positions.length > 0 && (
          <Button onClick={() => download(pdnOf(positions), set.name, 'pdn')}>
            {t('share.pdn')}
          </Button>
        )}
      </div>
      {teacherOfTab && 'kind' in set && <SendSet set={set} />}
      {!(teacherOfTab && own) && (
        <p className="muted">{t(isLecture ? 'share.lecture' : 'share.handIn')}</p>
      )}
    </Dialog>
  );
}

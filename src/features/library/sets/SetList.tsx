import type { JSX } from 'react';
import { makeHash } from '../../../core/notation/link';
import { useDates, useT } from '../../../i18n/language';
import type { Translate } from '../../../i18n/translate';
import { ExportAll } from '../../../saving/backup/ExportAll';
import { changeSettings, useSettings } from '../../../state/storage/settings';
import type { SavedSet } from '../../../core/school/records';
import { createSet, useSets } from '../../../state/school/sets';
import { dispatch, useStore, useUnreadableCount } from '../../../state/school/store';
import { Button, IconLink, LinkButton } from '../../../ui/controls/Button';
import { Icon } from '../../../ui/controls/Icon';
import { Alert } from '../../../ui/controls/messages';
import { Pager } from '../../../ui/controls/Pager';
import { pageOf } from '../../../ui/controls/paging';
import { LibraryHead } from '../LibraryHead';
import { EntryPicture } from './EntryPicture';
import { PAGE_SIZE, setsPage } from './page';
import { SortableCards, type Card } from './SortableCards';
import { teacherOfTab } from '../../../state/sync/account';
import styles from './sets.module.css';

function cardOf(t: Translate, set: SavedSet): Card {
  const {
    id,
    name,
    entries: [first],
  } = set;
  return {
    id,
    name,
    href: makeHash('sets', { id }),
    content: (
      <>
        {first ? (
          <EntryPicture entry={first} />
        ) : (
          <div className={`picture ${styles.blankPicture}`} />
        )}
        <strong className="user-text clamped">{name}</strong>{' '}
        <small>{t('sets.count', { count: set.entries.length })}</small>
      </>
    ),
    buttons: first && (
      <IconLink href={makeHash('present', { id })} icon="present" label={t('action.present')} />
    ),
  };
}

/** All the sets, and how safe they are. */
export function SetList({ offset, rules }: { offset: bigint; rules: string }): JSX.Element {
  const t = useT();
  const [sets, unreadable] = [useSets(), useUnreadableCount()];
  const isVolatile = useStore((store) => store.isVolatile);
  const { lastSet, unexportedSince } = useSettings();
  const dateOf = useDates();
  const { place, items, first } = pageOf(sets, offset, PAGE_SIZE);
  const latest = sets.find(({ id }) => id === lastSet);

  function addSet(): void {
    const { id } = createSet({ name: t('sets.defaultName'), entries: [] }).set;
    changeSettings({ lastSet: id });
    setsPage.edit({ id, offset: 0n });
  }

  return (
    <>
      <LibraryHead part="sets" rules={rules}>
        <Button onClick={addSet}>
          <Icon name="plus" />
          {t('sets.new')}
        </Button>
        <ExportAll />
        {latest && (
          <LinkButton primary href={makeHash('sets', { id: latest.id })}>
            <span className={`one-line ${styles.setToContinue}`}>
              {t('sets.continue', { name: latest.name })}
            </span>
          </LinkButton>
        )}
      </LibraryHead>
      {unreadable > 0 && <Alert>{t('sets.unreadable', { count: unreadable })}</Alert>}
      <SortableCards
        cards={items.map((set) => cardOf(t, set))}
        first={first}
        onMove={(from, to) =>
          void dispatch({ kind: 'move-set', id: items[from]!.id, to: first + to })
        }
      />
      <Pager {...place} onGoTo={(number) => setsPage.step({ offset: number })} />
      {!isVolatile && !teacherOfTab && (sets.length > 0 || unexportedSince > 0) && (
        <p className="muted">
          {t('sets.local')}{' '}
          {unexportedSince > 0 && (
            <strong>{t('sets.changedSince', { date: dateOf(unexportedSince) })}</strong>
          )}
        </p>
      )}
    </>
  );
}

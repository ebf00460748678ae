import type { JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { makeSet, makeSetsFile } from '../../core/sets/format';
import { useT } from '../../i18n/language';
import { download } from '../../sharing/download';
import { navigate } from '../../state/address';
import { changeSettings } from '../../state/settings';
import { useShelf } from '../../state/shelf';
import { createSet, swapSets } from '../../state/shelf-actions';
import { Button, IconButton, LinkButton } from '../../ui/controls/Button';
import { Alert } from '../../ui/controls/messages';
import { SetPage } from './SetPage';

export default function SetsScreen({ params }: { params: URLSearchParams }): JSX.Element | null {
  const t = useT();
  const { isLoaded, sets, unreadable, isVolatile } = useShelf();
  if (!isLoaded) return null;
  const current = sets.find(({ id }) => id === params.get('id')) ?? sets[0];
  const place = current ? sets.indexOf(current) : 0;

  async function addSet(): Promise<void> {
    const id = await createSet({ name: t('sets.defaultName'), entries: [] });
    changeSettings({ lastSet: id });
    navigate(makeHash('sets', { id }));
  }

  const moveButton = (offset: 1 | -1): JSX.Element => (
    <IconButton
      icon={offset < 0 ? 'up' : 'down'}
      label={t(offset < 0 ? 'sets.setUp' : 'sets.setDown')}
      inactive={!sets[place + offset]}
      onClick={() => {
        navigate(makeHash('sets', { id: current!.id }), 'replace');
        void swapSets(current!, sets[place + offset]!);
      }}
    />
  );

  return (
    <div className="page">
      <aside className="card stack">
        <div className="spread">
          <h2>{t('screen.sets')}</h2>
          {sets.length > 1 && (
            <div className="row">
              {moveButton(-1)}
              {moveButton(1)}
            </div>
          )}
        </div>
        <ul className="plain-list">
          {sets.map((set) => (
            <li key={set.id}>
              <a
                className="route-row"
                href={makeHash('sets', { id: set.id })}
                aria-current={set === current}
              >
                <span className="route-text">
                  <span className="user-text">{set.name}</span>{' '}
                  <small>{t('sets.count', { count: set.entries.length })}</small>
                </span>
              </a>
            </li>
          ))}
        </ul>
        <div className="row">
          <Button onClick={() => void addSet()}>{t('sets.new')}</Button>
          {sets.length + unreadable.length > 0 && (
            <Button
              onClick={() =>
                download(
                  makeSetsFile([...sets.map(makeSet), ...unreadable]),
                  'dama-sets',
                  'dama.json',
                )
              }
            >
              {t('sets.exportAll')}
            </Button>
          )}
        </div>
        {isVolatile ? (
          <Alert>{t('sets.volatile')}</Alert>
        ) : (
          <p className="muted">{t('sets.local')}</p>
        )}
        {unreadable.length > 0 && (
          <Alert>{t('sets.unreadable', { count: unreadable.length })}</Alert>
        )}
      </aside>
      <section className="card stack">
        {current && <SetPage key={current.id} set={current} />}
        {!current?.entries.length && (
          <div className="empty stack">
            <p>{t('sets.empty')}</p>
            <div className="row">
              <LinkButton primary href={makeHash('captures')}>
                {t('action.toBoard')}
              </LinkButton>
              <LinkButton href={makeHash('puzzles')}>{t('sets.toPuzzles')}</LinkButton>
            </div>
          </div>
        )}
      </section>
    </div>
  );
}

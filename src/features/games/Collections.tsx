import { useState, type JSX, type ReactNode } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { LONGEST_TITLE } from '../../core/game/study';
import {
  addFiles,
  deleteCollection,
  renameCollection,
  useCollections,
  type FileReport,
} from '../../draughts/games/collections';
import { optionsOf, type Games } from '../../draughts/games/sources';
import { useT } from '../../i18n/language';
import { describeRulesTold, describeComplaint, describeProblem } from '../../i18n/problems';
import { download } from '../../sharing/download';
import { partsOf, stretchAt, type Collection } from '../../state/storage/collections';
import { useSettings } from '../../state/storage/settings';
import { Button, IconButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Select } from '../../ui/controls/fields';
import { Progress, Alert } from '../../ui/controls/messages';
import { bringIntoView } from '../../ui/controls/reveal';
import { SettledField } from '../../ui/controls/SettledField';
import { FileButton } from '../../ui/controls/FileButton';
import { gamesPage } from './page';
import styles from './games.module.css';

const open = (games: string | undefined): void =>
  gamesPage.edit({ games, player: '', pattern: undefined, offset: 0n, mistakesOf: undefined });

function add(files: readonly File[], into: string | undefined, rules?: RulesId): void {
  const wishes = { into, usualRules: useSettings.getState().rules, ...(rules && { rules }) };
  void addFiles(files, wishes).then((id) => id && id !== gamesPage.now().games && open(id));
}

const forget = (file: File): void =>
  useCollections.setState(({ outcomes }) => ({
    outcomes: outcomes.filter((outcome) => outcome.file !== file),
  }));

function ChooseFiles({
  label,
  into,
  isPrimary,
  onChosen,
}: {
  label: string;
  into?: string;
  isPrimary?: boolean | undefined;
  onChosen?: () => void;
}): JSX.Element {
  const isBusy = useCollections(({ adding }) => !!adding);
  function choose(files: File[]): void {
    add(files, into);
    onChosen?.();
  }
  return (
    <FileButton multiple label={label} primary={isPrimary} disabled={isBusy} onFiles={choose} />
  );
}

function Report({ file, into, result }: FileReport): JSX.Element {
  const t = useT();
  const about = (cause: string): string => t('word.labelled', { label: file.name, text: cause });
  if (!('parts' in result)) return <Alert>{about(describeProblem(t, result))}</Alert>;
  const { told, counts, complaints } = result;
  if (told && !told.chosen)
    return (
      <Alert>
        {about(describeRulesTold(t, told))}
        <div className="row" ref={bringIntoView}>
          {told.rules.map((rules) => (
            <Button key={rules} onClick={() => add([file], into, rules)}>
              {t(`rules.${rules}`)}
            </Button>
          ))}
          <Button onClick={() => forget(file)}>{t('action.close')}</Button>
        </div>
      </Alert>
    );
  const faults = counts.cut + counts.skipped;
  const rules = told?.chosen && t('games.told', { rules: t(`rules.${told.chosen}`) });
  return (
    <>
      {counts.games > 0 ? (
        <p role="status" className="user-text muted">
          {about(t('games.added', { count: counts.games }))} {rules}
        </p>
      ) : (
        <Alert>
          {about(
            complaints[0] && complaints[0].game
              ? describeComplaint(t, complaints[0])
              : t('problem.no-game'),
          )}
        </Alert>
      )}
      {faults > 0 && counts.games > 0 && (
        <details className={styles.faults}>
          <summary>{t('games.faults', { cut: counts.cut, skipped: counts.skipped })}</summary>
          <ul>
            {complaints.map((complaint, i) => (
              <li key={i} className="user-text">
                {describeComplaint(t, complaint)}
              </li>
            ))}
            {faults > complaints.length && (
              <li>{t('games.moreFaults', { count: faults - complaints.length })}</li>
            )}
          </ul>
        </details>
      )}
    </>
  );
}

/** The file that is being read, and how the last ones went. */
export function AddFiles({ isFirst }: { isFirst?: boolean }): JSX.Element {
  const t = useT();
  const { adding, outcomes } = useCollections();
  return (
    <>
      {isFirst && (
        <div className="row">
          <ChooseFiles isPrimary label={t('games.addFirst')} />
        </div>
      )}
      {adding && (
        <Progress fraction={adding.done} action={t('job.stop')} onAction={adding.stop}>
          <span className="muted one-line">{t('games.reading', { name: adding.file })}</span>
        </Progress>
      )}
      {outcomes.map((outcome, i) => (
        <Report key={i} {...outcome} />
      ))}
    </>
  );
}

async function downloadAll(collection: Collection): Promise<void> {
  const texts: Blob[] = [];
  for (const { key } of partsOf(collection))
    texts.push(new Blob([(await stretchAt(key))?.text ?? '', '\n']));
  download(new Blob(texts), collection.name, 'pdn');
}

function CollectionDialog({
  collection,
  onClose,
}: {
  collection: Collection;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const { id, name, games } = collection;
  const [isAsking, setAsking] = useState(false);
  function remove(): void {
    onClose();
    useCollections.setState({ outcomes: [] });
    void deleteCollection(id).then(() => open(undefined));
  }
  return (
    <Dialog title={t('games.manage')} onClose={onClose}>
      <SettledField
        label={t('games.name')}
        value={name}
        onSettle={(text) => void renameCollection(id, text.trim().slice(0, LONGEST_TITLE) || name)}
      />
      <p className="muted">{t('games.kept')}</p>
      <div className="row">
        <ChooseFiles label={t('games.addMore')} into={id} onChosen={onClose} />
        <Button onClick={() => void downloadAll(collection)}>{t('games.download')}</Button>
        <Button aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
          {t('games.delete')}
        </Button>
      </div>
      {isAsking && (
        <Alert>
          {t('games.deleteAsk', { count: games })}
          <div className="row">
            <Button onClick={remove}>{t('games.deleteNow')}</Button>
          </div>
        </Alert>
      )}
    </Dialog>
  );
}

/** Chooses the games to look through, and adds to them. */
export function Collections({
  all,
  games,
  children,
}: {
  all: readonly Games[];
  games: Games;
  children: ReactNode;
}): JSX.Element {
  const t = useT();
  const [isManaging, setManaging] = useState(false);
  const { collection } = games;
  return (
    <section
      className={`card stack ${styles.collections}`}
      data-unprinted
      aria-label={t('games.collection')}
    >
      <div className={styles.choice}>
        <Select
          label={t('games.collection')}
          value={games.id}
          options={optionsOf(t, all)}
          onChange={(id) => {
            // They speak of the collection that was open.
            useCollections.setState({ outcomes: [] });
            open(id);
          }}
        />
        {collection && (
          <IconButton icon="pencil" label={t('games.manage')} onClick={() => setManaging(true)} />
        )}
        <ChooseFiles label={t('games.new')} />
      </div>
      {children}
      <AddFiles />
      {isManaging && collection && (
        <CollectionDialog collection={collection} onClose={() => setManaging(false)} />
      )}
    </section>
  );
}

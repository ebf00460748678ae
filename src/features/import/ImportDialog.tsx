import { useEffect, useMemo, useRef, useState, type ComponentProps, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { repaired } from '../../core/pdn/slips';
import { isEntry } from '../../core/sets/exhibit';
import { addFiles } from '../../draughts/games/collections';
import { FindShots } from '../../draughts/sets/FindShots';
import { useT } from '../../i18n/language';
import { announceReceived } from '../../draughts/classes/result-notices';
import { navigate, useAddress } from '../../state/routing/address';
import { opensPictures } from '../../draughts/pictures/offer';
import { notify } from '../../state/messages/notices';
import { importRecords } from '../../state/school/import';
import { restoreMarking } from '../../state/storage/marking';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Field } from '../../ui/controls/fields';
import { Working } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { FileButton } from '../../ui/controls/FileButton';
import type { Imported } from '../../workers/import-job';
import { useJob } from '../../workers/use-job';
import { ArchivePreview, useArchive } from './ArchivePreview';
import { Choices } from './Choices';
import { GameList } from './GameList';
import { markingOf } from './marking';
import { currentBoard, loneHash, readFiles, readingOf, type Offer } from './offer';
import { Preview } from './Preview';
import { hashAfter, setsFrom } from './saved';
import styles from './import.module.css';

/** A text box cannot hold megabytes and stay quick. */
const MOST_SHOWN = 20_000;
const EXAMPLE = 'W:WKc3:Ba7,c7,e5\n1. 32-28 19-23 2. 28x19 14x23';

const NO_RESULTS: readonly (Imported | undefined)[] = [];

/** A file of many games, or one too large to import, is better searched than listed. */
const isCollection = ({ source, problem }: Offer, imported: Imported | undefined): boolean =>
  !!source &&
  (problem?.kind === 'too-large' ||
    !!imported?.listed.some(({ players, moves }, i) => i > 0 && players && moves > 0));

function keepAsCollection({ source, rules }: Offer, close: () => void): void {
  close();
  navigate(makeHash('games'));
  const wishes = { into: undefined, usualRules: currentBoard().rules, ...(rules && { rules }) };
  void addFiles([source!], wishes).then(
    (games) =>
      games &&
      useAddress.getState().screen === 'games' &&
      navigate(makeHash('games', { games }), 'replace'),
  );
}

/** A class's worth of these is summed up in one line. */
const isPlainHandIn = (imported: Imported | undefined): boolean =>
  !!imported &&
  imported.archives.length > 0 &&
  imported.sets.length + imported.complaints.skipped.count === 0;

/** On a small screen, what is wrong with a text, or a question about it, may lie behind the buttons. It says whether it did. */
function revealFault(buttons: HTMLElement | null): boolean {
  const fault = buttons?.closest('dialog')?.querySelector('[data-question], [role=alert]');
  if (!buttons || !fault) return false;
  const { top, bottom } = fault.getBoundingClientRect();
  if (bottom > buttons.getBoundingClientRect().top) fault.scrollIntoView({ block: 'start' });
  return Math.abs(fault.getBoundingClientRect().top - top) > 1;
}

export default function ImportDialog({
  offers: first,
  isAway,
  onOpenGame,
  onClose,
}: {
  offers: readonly Offer[];
  /** It keeps its list of games, to be shown again, while one of them is open. */
  isAway: boolean;
  onOpenGame: (hash: string) => void;
  onClose: () => void;
}): JSX.Element | undefined {
  const t = useT();
  const [offers, setOffers] = useState(first);
  const [search, setSearch] = useState('');
  const [offset, setOffset] = useState(0n);
  const [isSaving, setSaving] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const only = offers.length === 1 ? offers[0] : undefined;
  const readings = useMemo(() => offers.map(readingOf), [offers]);
  const job = useJob(
    'importTexts',
    offers.some(({ text }) => text.trim()) ? [readings] : undefined,
  );
  const results = job.result ?? NO_RESULTS;
  const actions = useRef<HTMLDivElement>(null);
  // Typing is left in peace.
  useEffect(() => {
    if (offers === first) revealFault(actions.current);
  }, [results, offers, first]);
  const marking = useMemo(() => markingOf(offers), [offers]);
  const hash = marking?.hash ?? (only && results[0] && loneHash(results[0]));
  const sets = useMemo(() => setsFrom(offers, results, search, t), [offers, results, search, t]);
  const archive = useArchive(results, sets);
  const { records, deliveries, marking: marked, revive } = archive;
  const held = sets.length + records.length + deliveries.length + marked.length;
  const canSave =
    held > 0 && !isSaving && !results.some((result) => result?.told && !result.told.chosen);
  const games = sets.flatMap(({ entries }) => entries.filter(isEntry));
  const isLonePosition = !!hash && !results[0]?.sets.length;

  function open(target: string): void {
    onClose();
    navigate(target);
  }

  // The dialog stays until storage has answered, so that nobody leaves in the belief that all is saved.
  async function save(): Promise<void> {
    setSaving(true);
    const { ids, known, reworded, received } = await importRecords(
      sets,
      records,
      revive,
      deliveries,
    );
    restoreMarking(marked);
    open(hashAfter(ids.at(-1), records, received.id));
    announceReceived(t, received);
    if (known > 0) notify({ text: t('import.known', { count: known }) });
    if (reworded > 0) notify({ lasting: true, text: t('import.reworded', { count: reworded }) });
  }

  function accept(target = hash): void {
    if (revealFault(actions.current)) return;
    if (target) open(target);
    else if (canSave) void save();
  }

  /** A button that cannot act yet still shows why. */
  const pressing = (canAct: boolean, target = ''): ComponentProps<typeof Button> => ({
    inactive: !canAct,
    onClickCapture: () => (canAct ? accept(target) : revealFault(actions.current)),
  });

  function pointAt(start: number, length: number): void {
    box.current?.focus();
    box.current?.setSelectionRange(start, start + length);
  }

  function replaceOffers(others: readonly Offer[]): void {
    if (others.length > 0) setOffers(others);
    setSearch('');
  }

  async function take(files: readonly File[]): Promise<void> {
    if (opensPictures(files)) onClose();
    else replaceOffers(await readFiles(files));
  }

  const saveLabel = isSaving
    ? t('import.saving')
    : search.trim()
      ? t('import.saveMatching', {
          count: games.length,
        })
      : t(sets.length > 0 ? 'import.save' : 'class.add');
  if (isAway) return undefined;
  return (
    <Dialog title={t('action.import')} onClose={onClose}>
      {only && (
        <Field label={t('import.label')}>
          {(id) => (
            <textarea
              id={id}
              ref={box}
              data-autofocus
              className="code"
              rows={4}
              spellCheck={false}
              placeholder={EXAMPLE}
              value={
                only.text.length > MOST_SHOWN ? `${only.text.slice(0, MOST_SHOWN)}…` : only.text
              }
              readOnly={only.text.length > MOST_SHOWN}
              onChange={({ target }) =>
                replaceOffers([
                  { name: only.name, rules: only.rules, size: only.size, text: target.value },
                ])
              }
              onKeyDown={(event) =>
                event.key === 'Enter' && (event.ctrlKey || event.metaKey) && accept()
              }
            />
          )}
        </Field>
      )}
      {offers.map((offer, i) =>
        isPlainHandIn(results[i]) ? undefined : (
          <section key={i} className="stack">
            {!only && <h3 className="user-text">{offer.name}</h3>}
            <Choices
              offer={offer}
              told={results[i]?.told}
              onChange={(changed) => setOffers(offers.with(i, changed))}
            />
            <div className={styles.importPreview}>
              {!(isCollection(offer, results[i]) && /\.pdn$/i.test(offer.file!)) && (
                <ProblemAlert problem={offer.problem} />
              )}
              {isCollection(offer, results[i]) && (
                <div className="row">
                  <Button
                    primary={!!offer.problem}
                    onClick={() => keepAsCollection(offer, onClose)}
                  >
                    {t('games.large')}
                  </Button>
                </div>
              )}
              {results[i] && (
                <Preview
                  imported={results[i]}
                  onRepair={(repair) =>
                    setOffers(
                      offers.with(i, {
                        ...offer,
                        text: repaired(offer.text, repair),
                        legacy: undefined,
                      }),
                    )
                  }
                  onPoint={pointAt}
                  onOpen={open}
                />
              )}
            </div>
          </section>
        ),
      )}
      <ArchivePreview {...archive} />
      <Working job={job} />
      <GameList
        results={results}
        search={search}
        offset={offset}
        onSearch={setSearch}
        onGoTo={setOffset}
        onOpen={hash ? open : onOpenGame}
      />
      <div ref={actions} className={`row ${styles.dialogActions}`}>
        {marking && !marking.hash && (
          <Button
            primary
            onClick={() => {
              onClose();
              marking.open();
            }}
          >
            {t('check.mark')}
          </Button>
        )}
        {(hash || held === 0) && (
          <Button primary {...pressing(!!hash, hash)}>
            {t(
              results[0]?.links.length && !results[0].listed.length
                ? 'import.openLink'
                : 'import.open',
            )}
          </Button>
        )}
        {held > 0 && !isLonePosition && (
          <Button primary={!hash && !marking} {...pressing(canSave, '')}>
            {saveLabel}
          </Button>
        )}
        {canSave && games.some(({ moves }) => moves) && (
          <FindShots games={games} name={sets[0]!.name} onSaved={onClose} />
        )}
        <FileButton multiple label={t('import.file')} onFiles={(files) => void take(files)} />
        <FileButton
          label={t('picture.take')}
          className={styles.camera}
          accept="image/*"
          capture="environment"
          onFiles={(files) => void take(files)}
        />
      </div>
    </Dialog>
  );
}

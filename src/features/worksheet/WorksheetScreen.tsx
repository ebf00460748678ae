import { useMemo, type JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { LONGEST_TITLE } from '../../core/game/study';
import { isMirrorable } from '../../core/game/twin';
import { NOTATION_LESSON } from '../../core/lessons/syllabus';
import { makeHash } from '../../core/notation/link';
import { parseEntry } from '../../core/sets/entry';
import { isBlacks } from '../../core/sets/exercise';
import { StoryBoard } from '../../draughts/plans/StoryBoard';
import { WithLinkedPositions } from '../../draughts/sets/WithLinkedSet';
import { helpAtHome } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { useFreshLinks } from '../../state/routing/links';
import { usePage } from '../../state/routing/page';
import type { LinkedSet } from '../../state/routing/use-linked-set';
import { leaveMode } from '../../state/routing/visits';
import { useCourse } from '../../state/use-course';
import { Button } from '../../ui/controls/Button';
import { Checkbox, Select } from '../../ui/controls/fields';
import { Alert, Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { TextField } from '../../ui/controls/TextField';
import { useIsPrinting } from '../../ui/use-is-printing';
import { useJob } from '../../workers/use-job';
import { MOST_AT_ONCE, PAPERS, PER_PAGE, worksheetPage, type WorksheetPage } from './page';
import { hashForCode, twinItem, type SheetItem } from './sheet-items';
import { MOST_IN_QR } from './SheetDiagram';
import { Sheets } from './Sheets';
import pages from '../../ui/layout/pages.module.css';
import styles from './worksheet.module.css';

/** The head of a homework sheet, for a parent who has never played. */
function ForHome({ rules, lesson }: { rules: RulesId; lesson: number }): JSX.Element {
  const t = useT(rules);
  const { basics, rule, example } = helpAtHome(t, useCourse(rules)[lesson - 1]!);
  return (
    <section className={styles.forHome} aria-label={t('atHome.title')}>
      <div>
        <p>
          <b>{t('atHome.rule')}</b> {rule}
        </p>
        <p>
          <b>{t('atHome.basics')}</b> {basics}
        </p>
      </div>
      <b>{t('atHome.example')}</b>
      <StoryBoard entry={example} />
    </section>
  );
}

const ROUTES_ON_KEY = 6;

interface WorksheetProps {
  readonly set: LinkedSet;
  readonly page: WorksheetPage;
  /** The set has Queens or Knight slides too. */
  readonly isPartial: boolean | undefined;
}

function Worksheet({ set, page, isPartial }: WorksheetProps): JSX.Element {
  const [t, isPrinting] = [useT(), useIsPrinting()];
  const { source, paper, hasB, hasKey, offset } = page;
  const {
    heading: title = set.name || t('screen.worksheet'),
    perPage = set.entries.length > 4 ? 6 : set.entries.length > 2 ? 4 : 2,
  } = page;
  // The choices take each other's place, so that Back leaves the worksheet.
  const change = worksheetPage.step;
  const { place, items, first } = useMemo(
    () => pageOf(set.entries, offset, MOST_AT_ONCE),
    [set, offset],
  );
  // Nobody has learnt the mirror image of a repertoire.
  const offersB = items.every(({ goal }) => goal !== 'recall');
  const versions = useMemo(() => {
    const own = items.map((entry, i): SheetItem => ({
      entry,
      number: first + i + 1,
      isBorrowed: false,
      isFlipped: isBlacks(entry),
    }));
    return hasB && offersB ? [own, own.map(twinItem)] : [own];
  }, [items, first, hasB, offersB]);
  const entries = useMemo(() => versions.flat().map(({ entry }) => entry), [versions]);
  // The tasks depend on these too, so they are needed with or without a key.
  const job = useJob('prepareAll', [entries, ROUTES_ON_KEY]);
  const answers = job.result;
  const { linkTo, isReachable } = useFreshLinks();
  const hasCode = isReachable && page.hasCodes;
  const mirrors = useMemo(
    () => items.every((entry) => isMirrorable(parseEntry(entry).position)),
    [items],
  );
  const borrowed =
    versions[1]?.filter(({ isBorrowed }) => isBorrowed).map(({ number }) => number) ?? [];
  const uncoded = useMemo(
    () =>
      hasCode && answers
        ? versions[0]!
            .filter((item, i) => linkTo(hashForCode(item, answers[i]!)).length > MOST_IN_QR)
            .map(({ number }) => number)
        : [],
    [hasCode, answers, versions, linkTo],
  );

  const sheets = (isKey: boolean): JSX.Element[] | undefined =>
    answers &&
    versions.map((version, i) => (
      <Sheets
        key={i}
        heading={versions.length > 1 ? `${title} (${'AB'[i]})` : title}
        items={version}
        answers={answers.slice(i * version.length)}
        perPage={perPage}
        isKey={isKey}
        hasCode={hasCode}
        isDrawn={page.isDrawn || (source.kind === 'lesson' && source.lesson < NOTATION_LESSON)}
        lead={
          source.kind === 'lesson' &&
          source.part === 'homework' &&
          !isKey && <ForHome {...source} />
        }
      />
    ));

  return (
    <div className={`${pages.page} ${styles.worksheet}`} data-paper={paper}>
      <style>{`@page { size: ${paper}; margin: 12mm }`}</style>
      <aside className="card stack">
        <h2>{t('screen.worksheet')}</h2>
        <TextField
          label={t('sets.title')}
          value={title}
          limit={LONGEST_TITLE}
          onChange={(heading) => change({ heading })}
        />
        <div className="pair">
          <Select
            labelled
            label={t('worksheet.paper')}
            value={paper}
            options={PAPERS.map((id) => [id, t(`worksheet.${id}`)])}
            onChange={(chosen) => change({ paper: chosen })}
          />
          <Select
            labelled
            label={t('worksheet.perPage')}
            value={perPage}
            options={PER_PAGE.map((count) => [count, String(count)])}
            onChange={(chosen) => change({ perPage: chosen })}
          />
        </div>
        <div>
          <Checkbox
            label={t('worksheet.key')}
            checked={hasKey}
            onChange={(chosen) => change({ hasKey: chosen })}
          />
          {offersB && (
            <Checkbox
              label={t(mirrors ? 'worksheet.versionB' : 'worksheet.turnedB')}
              checked={hasB}
              onChange={(chosen) => change({ hasB: chosen })}
            />
          )}
          {isReachable && (
            <Checkbox
              label={t('worksheet.codes')}
              checked={page.hasCodes}
              onChange={(chosen) => change({ hasCodes: chosen })}
            />
          )}
        </div>
        <Pager {...place} onGoTo={(number) => change({ offset: number })} />
        {borrowed.length > 0 && (
          <Alert>{t('worksheet.borrowedList', { numbers: borrowed.join(', ') })}</Alert>
        )}
        {isPartial && <p className="note">{t('lecture.leftOut')}</p>}
        {uncoded.length > 0 && (
          <p className="note">{t('worksheet.uncoded', { numbers: uncoded.join(', ') })}</p>
        )}
        <Working job={job} fraction={(job.progress ?? 0) / entries.length} />
        <div className="row">
          <Button primary inactive={!answers} onClick={() => print()}>
            {t('worksheet.print')}
          </Button>
          <Button onClick={() => leaveMode(makeHash('sets'))}>{t('action.back')}</Button>
        </div>
        {page.hasCodes && (
          <p className="muted">{t(isReachable ? 'worksheet.qr' : 'worksheet.noCodes')}</p>
        )}
      </aside>
      <div className={styles.sheets}>
        {isPrinting && !answers && <p>{t('job.running')}</p>}
        {sheets(false)}
        {hasKey && sheets(true)}
      </div>
    </div>
  );
}

export default function WorksheetScreen(): JSX.Element {
  const { page, problem } = usePage(worksheetPage);
  return (
    <WithLinkedPositions source={page.source} problem={problem}>
      {(set, isPartial) => <Worksheet set={set} page={page} isPartial={isPartial} />}
    </WithLinkedPositions>
  );
}

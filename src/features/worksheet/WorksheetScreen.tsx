import { useMemo, type JSX } from 'react';
import { mirroredDiagram, type Diagram } from '../../core/board/diagram';
import { LONGEST_TITLE } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import { parseEntry } from '../../core/sets/entry';
import { WithLinkedSet } from '../../draughts/WithLinkedSet';
import { useT } from '../../i18n/language';
import { goBack, isReachable } from '../../state/address';
import { usePage } from '../../state/page';
import type { LinkedSet } from '../../state/use-linked-set';
import { Button } from '../../ui/controls/Button';
import { Checkbox, Select } from '../../ui/controls/fields';
import { Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { TextField } from '../../ui/controls/TextField';
import type { Solved } from '../../workers/draughts-jobs';
import { useJob } from '../../workers/use-job';
import { MOST_AT_ONCE, PAPERS, PER_PAGE, worksheetPage, type WorksheetPage } from './page';
import { SheetDiagram } from './SheetDiagram';
import './worksheet.css';

const ROUTES_ON_KEY = 6;

interface PagesProps {
  readonly heading: string;
  readonly diagrams: readonly Diagram[];
  readonly firstNumber: number;
  readonly perPage: number;
  /** Makes it a key. */
  readonly answers?: readonly Solved[];
}

function Pages({ heading, diagrams, firstNumber, perPage, answers }: PagesProps): JSX.Element[] {
  const t = useT();
  const starts = Array.from(
    { length: Math.ceil(diagrams.length / perPage) },
    (_, page) => page * perPage,
  );
  return starts.map((start) => (
    <article key={start} className="sheet" data-per-page={perPage}>
      <div className="sheet-head">
        <h2 className="one-line">{answers ? t('worksheet.keyOf', { title: heading }) : heading}</h2>
        {!answers && <span className="blank">{t('worksheet.name')}</span>}
        {!answers && <p>{t('worksheet.task')}</p>}
      </div>
      <div className="sheet-grid">
        {diagrams.slice(start, start + perPage).map((diagram, i) => (
          <SheetDiagram
            key={i}
            diagram={diagram}
            number={firstNumber + start + i}
            solved={answers?.[start + i]}
          />
        ))}
      </div>
    </article>
  ));
}

function Worksheet({ set, page }: { set: LinkedSet; page: WorksheetPage }): JSX.Element {
  const t = useT();
  const { paper, hasB, hasKey, offset } = page;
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
  const versions = useMemo(() => {
    const diagrams = items.map(parseEntry);
    return hasB ? [diagrams, diagrams.map(mirroredDiagram)] : [diagrams];
  }, [items, hasB]);
  const positions = useMemo(() => versions.flat().map(({ position }) => position), [versions]);
  const job = useJob('answers', hasKey ? [positions, ROUTES_ON_KEY] : undefined);

  const pages = (answers?: readonly Solved[]): JSX.Element[] =>
    versions.map((diagrams, i) => (
      <Pages
        key={i}
        heading={hasB ? `${title} (${'AB'[i]})` : title}
        diagrams={diagrams}
        firstNumber={first + 1}
        perPage={perPage}
        answers={answers?.slice(i * diagrams.length)}
      />
    ));

  return (
    <div className="page worksheet" data-paper={paper}>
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
          <Checkbox
            label={t('worksheet.versionB')}
            checked={hasB}
            onChange={(chosen) => change({ hasB: chosen })}
          />
        </div>
        <Pager {...place} onGoTo={(number) => change({ offset: number })} />
        <Working job={job} />
        <div className="row">
          <Button primary inactive={hasKey && !job.result} onClick={() => print()}>
            {t('worksheet.print')}
          </Button>
          <Button onClick={() => goBack(makeHash('sets'))}>{t('action.back')}</Button>
        </div>
        <p className="muted">{t(isReachable() ? 'worksheet.qr' : 'share.local')}</p>
      </aside>
      <div className="sheets">
        {pages()}
        {job.result && pages(job.result)}
      </div>
    </div>
  );
}

export default function WorksheetScreen(): JSX.Element {
  const { page, problem } = usePage(worksheetPage);
  return (
    <WithLinkedSet source={page.source} problem={problem}>
      {(set) => <Worksheet set={set} page={page} />}
    </WithLinkedSet>
  );
}

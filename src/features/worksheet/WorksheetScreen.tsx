import { useMemo, useState, type JSX } from 'react';
import { mirroredDiagram, type Diagram } from '../../core/board/diagram';
import { makeHash } from '../../core/notation/link';
import { parseEntry } from '../../core/sets/entry';
import { WithLinkedSet } from '../../draughts/WithLinkedSet';
import { useT } from '../../i18n/language';
import { goBack, isReachable } from '../../state/address';
import type { LinkedSet } from '../../state/use-linked-set';
import { Button } from '../../ui/controls/Button';
import { Checkbox, Select, TextField } from '../../ui/controls/fields';
import { Working } from '../../ui/controls/messages';
import { Pager, pageStart } from '../../ui/controls/Pager';
import type { Solved } from '../../workers/draughts-jobs';
import { useJob } from '../../workers/use-job';
import { SheetDiagram } from './SheetDiagram';
import './worksheet.css';

const PAPERS = ['A4', 'letter'] as const;
const PER_PAGE = [2, 4, 6] as const;
const ROUTES_ON_KEY = 6;
/** A larger set prints in parts. It divides by every number a page. */
const MOST_AT_ONCE = 120;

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

function Worksheet({ set }: { set: LinkedSet }): JSX.Element {
  const t = useT();
  const [title, setTitle] = useState(set.name || t('screen.worksheet'));
  const [paper, setPaper] = useState<(typeof PAPERS)[number]>('A4');
  const [perPage, setPerPage] = useState<number>(
    set.entries.length > 4 ? 6 : set.entries.length > 2 ? 4 : 2,
  );
  const [hasB, setHasB] = useState(false);
  const [hasKey, setHasKey] = useState(true);
  const [offset, setOffset] = useState(0n);

  const versions = useMemo(() => {
    const diagrams = set.entries
      .slice(Number(offset), Number(offset) + MOST_AT_ONCE)
      .map(parseEntry);
    return hasB ? [diagrams, diagrams.map(mirroredDiagram)] : [diagrams];
  }, [set, offset, hasB]);
  const positions = useMemo(() => versions.flat().map(({ position }) => position), [versions]);
  const job = useJob('answers', hasKey ? [positions, ROUTES_ON_KEY] : undefined);

  const pages = (answers?: readonly Solved[]): JSX.Element[] =>
    versions.map((diagrams, i) => (
      <Pages
        key={i}
        heading={hasB ? `${title} (${'AB'[i]})` : title}
        diagrams={diagrams}
        firstNumber={Number(offset) + 1}
        perPage={perPage}
        answers={answers?.slice(i * diagrams.length)}
      />
    ));

  return (
    <div className="page worksheet" data-paper={paper}>
      <style>{`@page { size: ${paper}; margin: 12mm }`}</style>
      <aside className="card stack">
        <h2>{t('screen.worksheet')}</h2>
        <TextField label={t('sets.title')} value={title} onChange={setTitle} />
        <div className="pair">
          <Select
            labelled
            label={t('worksheet.paper')}
            value={paper}
            options={PAPERS.map((id) => [id, t(`worksheet.${id}`)])}
            onChange={setPaper}
          />
          <Select
            labelled
            label={t('worksheet.perPage')}
            value={perPage}
            options={PER_PAGE.map((count) => [count, String(count)])}
            onChange={setPerPage}
          />
        </div>
        <div>
          <Checkbox label={t('worksheet.key')} checked={hasKey} onChange={setHasKey} />
          <Checkbox label={t('worksheet.versionB')} checked={hasB} onChange={setHasB} />
        </div>
        <Pager
          offset={offset}
          pageSize={MOST_AT_ONCE}
          total={BigInt(set.entries.length)}
          onGoTo={(number) => setOffset(pageStart(number, MOST_AT_ONCE))}
        />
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

export default function WorksheetScreen({ params }: { params: URLSearchParams }): JSX.Element {
  return (
    <WithLinkedSet params={params}>
      {(set) => <Worksheet key={String(params)} set={set} />}
    </WithLinkedSet>
  );
}

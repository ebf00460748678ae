import { useState, type JSX } from 'react';
import type { Verification } from '../../core/judge/verify';
import type { Entry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { numberedTitle } from '../../i18n/titles';
import { describeAccepted, describeRemark, describeSetting } from '../../i18n/verification';
import { Dialog } from '../../ui/controls/Dialog';
import { Checkbox } from '../../ui/controls/fields';
import { Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { WithMoves } from '../../ui/controls/WithMoves';
import { useJob } from '../../workers/use-job';
import { PositionPicture } from '../view/PositionPicture';
import { useDiagram, useView } from '../view/use-view';
import styles from './CheckSetDialog.module.css';

const PAGE_SIZE = 20;

interface Checked {
  readonly entry: Entry;
  readonly number: number;
  readonly found: Verification;
}

function Report({ entry, number, found }: Checked): JSX.Element {
  const { t, write, position } = useView(useDiagram(entry).position);
  return (
    <li className={styles.report}>
      <PositionPicture entry={entry} />
      <div>
        <strong className="user-text clamped">{numberedTitle(t, entry.title, number)}</strong>
        {found.plan.goal && (
          <p className="muted">
            <WithMoves>{describeSetting(t, found.plan, write)}</WithMoves> <br />
            <WithMoves>{describeAccepted(t, found, write)}</WithMoves>
          </p>
        )}
        {found.remarks.map((remark, i) => (
          <p key={i} className="note">
            <WithMoves>{describeRemark(t, remark, position, write)}</WithMoves>
          </p>
        ))}
      </div>
    </li>
  );
}

export interface CheckSetProps {
  readonly entries: readonly Entry[];
  /** The place of each in its set, from 1. */
  readonly numbers: readonly number[];
  readonly onClose: () => void;
}

/** What each position asks of a pupil and what is amiss in it, as the answers come. */
export function CheckSetDialog({ entries, numbers, onClose }: CheckSetProps): JSX.Element {
  const t = useT();
  const job = useJob('verifyAll', [entries]);
  const [isFiltered, setFiltered] = useState(false);
  const [offset, setOffset] = useState(0n);
  const all = (job.result ?? job.progress ?? []).map((found, i) => ({
    found,
    entry: entries[i]!,
    number: numbers[i]!,
  }));
  const remarked = all.filter(({ found }) => found.remarks.length > 0);
  const { place, items } = pageOf(isFiltered ? remarked : all, offset, PAGE_SIZE);
  return (
    <Dialog title={t('verify.title')} onClose={onClose}>
      <p role="status" aria-busy={job.status === 'running'}>
        {t('verify.done', { done: all.length, total: entries.length, remarked: remarked.length })}
      </p>
      <Working job={job} fraction={all.length / entries.length} />
      <Checkbox label={t('verify.filter')} checked={isFiltered} onChange={setFiltered} />
      <ol className="plain-list stack">
        {items.map((checked) => (
          <Report key={checked.number} {...checked} />
        ))}
      </ol>
      <Pager {...place} onGoTo={setOffset} />
    </Dialog>
  );
}

import { useMemo, useState, type JSX } from 'react';
import type { MoveRules, RulesId } from '../../core/board/rule-sets';
import type { Week, WeekId } from '../../core/lessons/term';
import { makeHash, type ScreenId } from '../../core/notation/link';
import { entryQuery, type Entry, type PositionSet } from '../../core/sets/entry';
import { packSet } from '../../core/sets/set-link';
import { PositionPicture } from '../../draughts/PositionPicture';
import { SetGallery } from '../../draughts/SetGallery';
import { SolveLink } from '../../draughts/SolveLink';
import { describeRule } from '../../draughts/words';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../sharing/SaveButton';
import { ShareSetDialog } from '../../sharing/ShareSetDialog';
import { Button, LinkButton } from '../../ui/controls/Button';
import { entriesOf, nameOfWeek, PARTS, setOf, type Part } from './week-sets';
import styles from './course.module.css';
import pages from '../../ui/layout/pages.module.css';

const RULES_TAUGHT: Partial<Record<WeekId, readonly (keyof MoveRules)[]>> = {
  moving: ['lines', 'menCaptureBackward'],
  longest: ['priority'],
  king: ['crowning', 'kings'],
};

function SetPart({ set, part }: { set: PositionSet; part: Exclude<Part, 'playOut'> }): JSX.Element {
  const t = useT();
  const packed = useMemo(() => packSet(set), [set]);

  const [isSharing, setSharing] = useState(false);
  const link = (screen: ScreenId): string => makeHash(screen, { set: packed });
  return (
    <section className="stack" aria-label={t(`course.${part}`)}>
      <div className="spread wraps">
        <h3>{t(`course.${part}`)}</h3>
        <div className="row">
          {part === 'demonstration' ? (
            <LinkButton primary href={link('present')}>
              {t('action.present')}
            </LinkButton>
          ) : (
            <>
              <SolveLink
                primary={part === 'exercises'}
                items={set.entries}
                query={{ set: packed }}
              />
              <Button primary={part === 'homework'} onClick={() => setSharing(true)}>
                {t('sets.share')}
              </Button>
              <LinkButton href={link('worksheet')}>{t('screen.worksheet')}</LinkButton>
            </>
          )}
        </div>
      </div>
      <SetGallery
        entries={set.entries}
        packed={packed}
        screen={part === 'demonstration' ? 'present' : 'practice'}
      />
      {isSharing && <ShareSetDialog set={set} onClose={() => setSharing(false)} />}
    </section>
  );
}

function PlayOut({ entry }: { entry: Entry }): JSX.Element {
  const t = useT();
  const query = entryQuery({ ...entry, note: '' });
  return (
    <section className="stack" aria-label={t('course.playOut')}>
      <div className="spread wraps">
        <h3>{t('course.playOut')}</h3>
        <div className="row">
          <LinkButton primary href={makeHash('play', query)}>
            {t('play.players.two')}
          </LinkButton>
          <LinkButton href={makeHash('play', { ...query, dama: 'black', level: 2 })}>
            {t('course.againstDama')}
          </LinkButton>
        </div>
      </div>
      <div className={`${pages.gallery} ${styles.playOut}`}>
        <PositionPicture entry={entry} />
        <p>{entry.note}</p>
      </div>
    </section>
  );
}

export function WeekView({
  rules,
  week,
  number,
}: {
  rules: RulesId;
  week: Week;
  number: number;
}): JSX.Element {
  const t = useT(rules);
  const sets = useMemo(() => PARTS.map((part) => setOf(t, week, number, part)), [t, week, number]);
  const name = nameOfWeek(t, week, number);
  return (
    <>
      <div className="spread wraps">
        <h2>{name}</h2>
        <SaveButton
          label={t('course.copy')}
          name={name}
          entries={() => PARTS.flatMap((part) => entriesOf(t, week, part))}
        />
      </div>
      <p>
        {[
          t(`week.${week.id}.aim`),
          ...(RULES_TAUGHT[week.id] ?? []).map((rule) => describeRule(t, rules, rule)),
        ].join(' ')}
      </p>
      {PARTS.map((part, i) =>
        part === 'playOut' ? (
          <PlayOut key={part} entry={sets[i]!.entries[0]!} />
        ) : (
          <SetPart key={part} part={part} set={sets[i]!} />
        ),
      )}
    </>
  );
}

import type { JSX } from 'react';
import type { Member, SchoolClass } from '../../core/class/school-class';
import { LESSON_COUNT } from '../../core/class/source';
import type { Grade } from '../../core/judge/grades';
import { makeHash } from '../../core/notation/link';
import { useLanguage, useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { classPage, ROWS } from './page';
import { byName, downloadCsv, hardOnes, nameOfTable, type Tally } from './report';
import { isJudged, saveMisses, tallyIn, useYear, type Unit } from './year';
import styles from './class.module.css';

/** Nearly done, under way, or stuck on most of what was tried. A lesson that is just begun is no failure. */
const toneOf = ({ solved, tried, asked }: Tally): Grade =>
  solved >= 0.8 * asked ? 'at-once' : 2 * solved >= tried ? 'helped' : 'unsolved';

function GridCell({ unit, member }: { unit: Unit; member: Member }): JSX.Element {
  const t = useT();
  if (!isJudged(unit))
    return (
      <td aria-busy>
        <Icon name="more" />
      </td>
    );
  const tally = tallyIn(unit, member.id);
  if (!tally) return <td />;
  const { solved, asked: total } = tally;
  const { table } = unit.tables.find(({ rows }) => rows!.has(member.id))!;
  return (
    <td data-grade={toneOf(tally)}>
      <a
        href={makeHash('class', { id: table.id })}
        aria-label={`${member.name}, ${unit.name}: ${t('practice.solved', { solved, total })}`}
      >
        {solved}/{total}
      </a>
    </td>
  );
}

function linesOf(
  t: Translate,
  units: readonly Unit[],
  members: readonly Member[],
): (string | number)[][] {
  const begun = units.filter(({ tables }) => tables.length > 0);
  const counts = ['solved', 'atOnce', 'asked'] as const;
  return [
    [
      t('class.pupil'),
      ...begun.flatMap(({ name }) => counts.map((count) => t(`year.column.${count}`, { name }))),
    ],
    ...members.map(({ id, name }) => [
      name,
      ...begun.flatMap((unit) => counts.map((count) => tallyIn(unit, id)?.[count] ?? '')),
    ]),
  ];
}

/** Pupils against lessons. */
export function YearGrid({ own, offset }: { own: SchoolClass; offset: bigint }): JSX.Element {
  const t = useT(own.rules);
  const { language } = useLanguage();
  const units = useYear(own);
  const members = byName(own.members, language);
  const { place, items } = pageOf(members, offset, ROWS);
  const isReady = units.every(isJudged);
  const tables = units.flatMap((unit) => unit.tables);
  const hard = tables.flatMap(({ table, rows }) => hardOnes(table, [...(rows?.values() ?? [])]));
  const strangers = tables.filter(({ rows }) =>
    [...(rows?.keys() ?? [])].some((key) => key.startsWith('@')),
  );
  const next = Math.min(
    LESSON_COUNT,
    1 + (units.findLast(({ lesson, tables: given }) => lesson && given.length > 0)?.lesson ?? 0),
  );
  const planOf = (lesson: number): string => makeHash('course', { rules: own.rules, lesson });
  return (
    <>
      <div className={`row ${styles.classActions}`}>
        <LinkButton primary href={planOf(next)}>
          {t('year.give', { number: next })}
        </LinkButton>
        <Button
          inactive={!isReady || hard.length === 0}
          onClick={() => saveMisses(t('year.missesOf', { name: own.name }), hard)}
        >
          {t('year.misses')}
        </Button>
        <Button
          inactive={!isReady}
          onClick={() => downloadCsv(language, own.name, linesOf(t, units, members))}
        >
          {t('class.csv')}
        </Button>
        <Button inactive={!isReady} onClick={() => print()}>
          {t('year.print')}
        </Button>
      </div>
      {tables.length === 0 && <p className="muted">{t('year.empty')}</p>}
      {strangers.map(({ table }) => (
        <p key={table.id} className={`note ${styles.unprinted}`}>
          {t('year.strangers')}{' '}
          <a className="link-button user-text" href={makeHash('class', { id: table.id })}>
            {nameOfTable(t, table)}
          </a>
        </p>
      ))}
      <style>{'@page { size: landscape; margin: 10mm }'}</style>
      <div
        className={`${styles.results} ${styles.year}`}
        role="region"
        aria-label={t('year.grid')}
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{t('class.pupil')}</th>
              {units.map(({ key, lesson, name, tables: [first] }) => (
                <th key={key} scope="col" data-empty={!first || undefined}>
                  <a
                    className="one-line"
                    href={first ? makeHash('class', { id: first.table.id }) : planOf(lesson!)}
                    title={name}
                    aria-label={name}
                  >
                    {lesson ?? name}
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map((member) => (
              <tr key={member.id}>
                <th scope="row">
                  <a
                    className="one-line"
                    href={makeHash('class', { class: own.id, member: member.id })}
                  >
                    {member.name}
                  </a>
                </th>
                {units.map((unit) => (
                  <GridCell key={unit.key} unit={unit} member={member} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager
        {...place}
        onGoTo={(number) => classPage.step({ offset: number - (number % BigInt(ROWS)) })}
      />
    </>
  );
}

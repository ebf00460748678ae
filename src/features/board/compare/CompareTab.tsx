import { useEffect, useMemo, type JSX } from 'react';
import { RULE_SETS, RULES_IDS, type RulesId } from '../../../core/board/rule-sets';
import { findParting, ROUTES_COMPARED } from '../../../core/solver/compare';
import { RulesSelect } from '../../../draughts/rules/RulesSelect';
import type { PositionView } from '../../../draughts/view/use-view';
import { describeRoute } from '../../../draughts/view/words';
import { describeAnswer } from '../../../i18n/answers';
import { useT } from '../../../i18n/language';
import { Board } from '../../../ui/board/Board';
import { Working } from '../../../ui/controls/messages';
import { revealBoard } from '../../../ui/controls/reveal';
import { Stage } from '../../../ui/layout/Workbench';
import { HopPlayerBar } from '../../../ui/player/PlayerBar';
import { useHopPlayer } from '../../../ui/player/use-player';
import { useJob } from '../../../workers/use-job';
import { CapturesActions } from '../EditableBoard';
import { stepThrough } from '../editing';
import { boardPage, type BoardPage } from '../page';
import { Side } from './Side';
import '../../../ui/layout/layouts/compare.css';
import styles from './compare.module.css';

const MILLISECONDS_EACH = 600;

export default function CompareTab({
  view,
  page,
}: {
  view: PositionView;
  page: BoardPage;
}): JSX.Element {
  const { position } = view;
  const t = useT();
  const job = useJob('compareRules', [position, MILLISECONDS_EACH]);
  const groups = useMemo(() => job.result ?? [], [job.result]);
  // The boards are this tab's point, and on a phone it lies below them.
  useEffect(revealBoard, []);
  const first = page.first ?? position.rules;
  const disagreeing =
    groups.find((group) => group.every(({ rules }) => rules !== first)) ??
    groups.flat().filter(({ rules }) => rules !== first);
  // One played on the same size of board is the likeliest mix-up.
  const rival =
    disagreeing.find(({ rules }) => RULE_SETS[rules].size === RULE_SETS[first].size) ??
    disagreeing[0];
  const second =
    (page.second === first ? undefined : page.second) ??
    rival?.rules ??
    RULES_IDS.find((id) => id !== first)!;
  // Choosing the other side's rules makes the two change places.
  const choose = (left: RulesId, right: RulesId): void =>
    boardPage.step({
      hop: 0,
      ...(left === right ? { first: second, second: first } : { first: left, second: right }),
    });

  const [a, b] = [first, second].map((id) => groups.flat().find(({ rules }) => rules === id));
  const parting = useMemo(() => a && b && findParting(position, a, b), [position, a, b]);
  const moves = parting?.moves ?? [a?.routes[0], b?.routes[0]];
  const player = useHopPlayer({
    last: Math.max(...moves.map((move) => move?.taken.length ?? 0)),
    subject: parting ?? a,
    hop: page.hop,
    onHop: (hop) => stepThrough(view.position, { hop }),
  });
  const isCertain = a?.summary.counted && b?.summary.counted;
  const agree = groups.some((group) => a && b && group.includes(a) && group.includes(b));

  const sides = [a, b].map(
    (answer, i) =>
      answer && (
        <Side
          key={i}
          view={view}
          answer={answer}
          move={moves[i]}
          hop={player.frame}
          parting={isCertain ? parting : undefined}
        />
      ),
  );
  const verdict = agree
    ? t(a && a.summary.routeCount > ROUTES_COMPARED ? 'compare.agreeSoFar' : 'compare.agree', {
        count: ROUTES_COMPARED,
      })
    : parting && isCertain
      ? t('compare.part', { hop: parting.hop })
      : t('compare.unsure');
  return (
    <>
      <Stage
        board={
          a ? (
            <div className={styles.sides}>{sides}</div>
          ) : (
            <Board t={view.t} scene={{ ...view.scene, flipped: page.isFlipped }} />
          )
        }
        lead={a ? verdict : job.status === 'running' ? t('compare.working') : undefined}
        caption={
          a &&
          parting &&
          isCertain &&
          t('compare.because', { rule: t(`compare.rule.${parting.rule}`) })
        }
      >
        <HopPlayerBar player={player} />
      </Stage>
      <CapturesActions scene={view.scene} />
      <div className="pair">
        <RulesSelect
          label={t('compare.first')}
          value={first}
          onChange={(rules) => choose(rules, second)}
        />
        <RulesSelect
          label={t('compare.second')}
          value={second}
          onChange={(rules) => choose(first, rules)}
        />
      </div>
      <Working job={job} />
      <ul className="scrolls routes">
        {groups.map((group) => {
          const { summary, routes, rules } = group[0]!;
          const other = group.find((answer) => answer.rules !== first)?.rules;
          const has = (id: RulesId): boolean => group.some((answer) => answer.rules === id);
          return (
            <li key={rules}>
              <button
                type="button"
                className="route-row"
                aria-current={has(first) || has(second)}
                onClick={() => has(second) || (other && choose(first, other))}
              >
                <span className="route-text">
                  <b>{describeAnswer(t, summary)}</b>{' '}
                  <span>{group.map((answer) => t(`rules.${answer.rules}`)).join(', ')}</span>{' '}
                  {routes[0] && (
                    <small className="one-line">{describeRoute(view, routes[0])}</small>
                  )}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

import { useMemo, type JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { latestGiving } from '../../core/school/assignment';
import { tournamentsOf } from '../../core/school/classes';
import { MOST_POSITIONS, type SchoolClass } from '../../core/school/records';
import { sourceOfSet } from '../../core/school/source';
import { isOpen } from '../../core/school/tournament';
import { endsTerm, subjectsFor, termOf } from '../../core/lessons/syllabus';
import { LIVE_LIMITS } from '../../core/live/envelopes';
import { pupilsAt, takenIn } from '../../core/live/room-lesson';
import { modeIn, MODES, tabletsIn } from '../../core/live/stage';
import { giveLesson } from './giving';
import { useBreakingOff } from './use-breaking-off';
import { makeHash } from '../../core/notation/link';
import { startingPosition } from '../../core/rules/layout';
import { isEntry } from '../../core/sets/exhibit';
import { packSet } from '../../core/sets/set-link';
import { nameOfLesson } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { notify } from '../../state/messages/notices';
import { useSettings } from '../../state/storage/settings';
import { givingOf, sourceQuery } from '../../state/routing/use-linked-set';
import { useSets } from '../../state/school/sets';
import { schoolNow, useWholeSchool } from '../../state/school/store';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Menu, Select } from '../../ui/controls/fields';
import { Icon } from '../../ui/controls/Icon';
import { Segments } from '../../ui/controls/Segments';
import { giveWork, order, useLesson, useRoomClass } from '../../state/live/lesson';
import { gamesLeftIn, pairRoom, playRound } from './play';
import { useHeard } from './room';
import { nameFor } from '../../core/school/named-for';
import { giveAssignment } from '../../state/school/classes';
import styles from './live.module.css';

/** The lesson that is taught, under the class's rules. */
function useLessonChoice(own: SchoolClass | undefined): {
  rules: RulesId;
  lesson: number;
  name: string;
  select: JSX.Element;
} {
  const usual = useSettings((settings) => settings.lessonRules);
  const rules = own?.rules ?? usual;
  const t = useT(rules);
  const lesson = useLesson((room) => room.number);
  const names = useMemo(
    () => subjectsFor(rules).map((subject, i) => nameOfLesson(t, { number: i + 1, subject })),
    [rules, t],
  );
  const select = (
    <Select
      label={t('course.lesson')}
      value={lesson}
      options={names.map((name, i) => [i + 1, name])}
      onChange={(number) => order({ type: 'teach', number })}
    />
  );
  return { rules, lesson, name: names[lesson - 1]!, select };
}

function Follow({ own }: { own: SchoolClass | undefined }): JSX.Element {
  const t = useT();
  const { rules, lesson, select } = useLessonChoice(own);
  return (
    <>
      <div className={`row ${styles.choices}`}>
        {select}
        <LinkButton primary href={makeHash('present', { rules, lesson, part: 'story' })}>
          {t('action.present')}
        </LinkButton>
        <LinkButton href={makeHash('captures')}>{t('action.toBoard')}</LinkButton>
      </div>
      <p className="muted">{t('live.about.follow')}</p>
    </>
  );
}

function Work({ own }: { own: SchoolClass | undefined }): JSX.Element {
  const t = useT();
  const { rules, lesson, name, select } = useLessonChoice(own);
  const sets = useSets().filter(({ entries }) => entries.some(isEntry));
  const work = useLesson((room) => room.work);
  const term = termOf(lesson);
  const test = t('learn.testOf', { term });
  function send(id: string): void {
    const set = sets.find((other) => other.id === id);
    if (!set) return;
    const shown = nameFor(schoolNow(), set.name, id);
    const terms = { name: shown, source: sourceOfSet(id), classId: own?.id };
    // A room that has no class yet gets one with its first name.
    const given = own && latestGiving(schoolNow(), terms, set.entries.filter(isEntry));
    const hash = makeHash(
      'practice',
      sourceQuery({
        kind: 'packed',
        packed: packSet({ name: shown, entries: set.entries }),
        of: id,
        given: given && givingOf(given),
      }),
    );
    if (set.entries.length > MOST_POSITIONS || hash.length > LIVE_LIMITS.teacherBytes / 2)
      return notify({ text: t('live.setTooLarge', { max: MOST_POSITIONS }) });
    if (given) giveAssignment(given, set.entries.filter(isEntry));
    giveWork(hash, set.name);
  }
  return (
    <>
      <div className={`row ${styles.choices}`}>
        {select}
        <Button primary={work?.name !== name} onClick={() => giveLesson(rules, lesson)}>
          {t('live.give')}
        </Button>
        {endsTerm(lesson) && (
          <Button onClick={() => giveWork(makeHash('learn', { rules, term, part: 'test' }), test)}>
            {test}
          </Button>
        )}
        {sets.length > 0 && (
          <Menu
            label={t('live.giveAssignment')}
            options={sets.map((set) => [set.id, set.name])}
            onChange={send}
          />
        )}
      </div>
      <p className="muted user-text">
        {work ? t('live.working', { name: work.name }) : t('live.about.work')}
      </p>
    </>
  );
}

function Play({ own }: { own: SchoolClass | undefined }): JSX.Element {
  const t = useT();
  const lesson = useLesson();
  const hasTwo = useHeard(({ peers }) => pupilsAt(lesson, peers).length >= 2);
  const { running, carefully, question } = useBreakingOff();
  const school = useWholeSchool();
  const tournament = own && tournamentsOf(school, own.id).at(-1);
  const open = tournament?.rounds.at(-1)?.filter(isOpen).length ?? 0;
  const round = tournament && tournament.rounds.length + Number(open === 0);
  // Those games are on wooden boards, or wait for a player. The next round would leave them behind.
  const isWaiting = open > 0 && gamesLeftIn(tournament!, takenIn(lesson)).length === 0;
  return (
    <>
      <div className={`row ${styles.choices}`}>
        <Button
          primary={running === 0}
          inactive={!hasTwo || !own}
          onClick={() => carefully(() => pairRoom(startingPosition(own!.rules)))}
        >
          {t('live.pair')}
        </Button>
        {own && tournament && round && (
          <Button
            inactive={!hasTwo || isWaiting}
            onClick={() => carefully(() => void playRound(own, tournament))}
          >
            <span className="one-line">
              {t('live.round', { number: round, name: tournament.name })}
            </span>
          </Button>
        )}
        {own && (
          <LinkButton href={makeHash('tournament', { class: own.id })}>
            {t('screen.tournament')}
          </LinkButton>
        )}
      </div>
      <p className="muted">
        {t('live.about.play')} {hasTwo && isWaiting && t('live.roundOpen', { number: round! })}
      </p>
      {question}
    </>
  );
}

const PANELS = { follow: Follow, work: Work, play: Play };

/** What the tablets do. */
export function Activities(): JSX.Element {
  const t = useT();
  const stage = useLesson((lesson) => lesson.stage);
  const [mode, isPaused] = [modeIn(stage), tabletsIn(stage).kind === 'paused'];
  const own = useRoomClass();
  const Panel = PANELS[mode];
  return (
    <section className="card stack">
      <div className="spread wraps">
        <Segments
          label={t('live.tablets')}
          options={MODES.map((id) => [id, t(`live.mode.${id}`)])}
          value={mode}
          onChange={(chosen) => order({ type: 'mode', mode: chosen })}
        />
        <Button
          primary={isPaused}
          aria-pressed={isPaused}
          onClick={() => order({ type: 'pause', isPaused: !isPaused })}
        >
          <Icon name="eye" />
          {t('live.pause')}
        </Button>
      </div>
      <Panel own={own} />
    </section>
  );
}

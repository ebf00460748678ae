import { pupilNamed } from '../../core/school/classes';
import { maySit } from '../../core/live/room-lesson';
import { translateNow, useLanguage } from '../../i18n/language';
import { useSettings } from '../../state/storage/settings';
import { addPupils, createClass } from '../../state/school/classes';
import { changeLesson, classNow, freeSeat, lessonNow, pupilsNow, setLesson } from './lesson';
import { tell, tellRelay } from './room';

/** How a tablet gets its name. */

const sit = (peer: string, pupils: readonly string[]): void =>
  changeLesson(({ seats }) => ({ seats: { ...seats, [peer]: [...pupils] } }));

/** A tablet whose pupils were taken off the class's list is asked for a name again, and must be able to take one. */
function freeIfUnlisted(peer: string): void {
  const pupils = lessonNow().seats[peer];
  if (pupils && !pupilsNow().some(({ id }) => pupils.includes(id))) freeSeat(peer);
}

export function claim(peer: string, pupils: readonly string[]): void {
  freeIfUnlisted(peer);
  const lesson = lessonNow();
  const isListed = pupils.every((pupil) => pupilsNow().some(({ id }) => id === pupil));
  if (!lesson.takesNames && isListed && maySit(lesson, peer, pupils)) sit(peer, pupils);
  else if (!lesson.seats[peer]) tell([peer], { type: 'refused', why: 'taken' });
}

function classForNames(): string | undefined {
  const t = translateNow();
  const date = new Date().toLocaleDateString(useLanguage.getState().language, {
    dateStyle: 'medium',
  });
  const { value: classId } = createClass(
    t('live.className', { date }),
    useSettings.getState().lessonRules,
    [],
  );
  if (classId) setLesson({ classId });
  return classId;
}

export function takeName(peer: string, name: string): void {
  freeIfUnlisted(peer);
  const lesson = lessonNow();
  if (!lesson.takesNames || !maySit(lesson, peer, [])) return;
  const classId = classNow()?.id ?? classForNames();
  if (classId && !pupilNamed(pupilsNow(), name)) addPupils(classId, [name]);
  const id = pupilNamed(pupilsNow(), name)?.id;
  if (id && maySit(lessonNow(), peer, [id])) sit(peer, [id]);
  else tell([peer], { type: 'refused', why: id ? 'taken' : 'full' });
}

/** The tablet cannot come back as it was, and its names are free again. */
export function removePupil(peer: string): void {
  freeSeat(peer);
  changeLesson(({ removed }) => ({ removed: [...removed, peer] }));
  tellRelay({ type: 'remove', peer });
}

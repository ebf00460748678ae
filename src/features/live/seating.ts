import { distinctName } from '../../core/class/names';
import { memberNamed, type SchoolClass } from '../../core/class/school-class';
import { maySit } from '../../core/live/room-lesson';
import { catching } from '../../core/problem';
import { translateNow, useLanguage } from '../../i18n/language';
import { changeSettings, useSettings } from '../../state/storage/settings';
import { addMembers, createClass } from '../../state/shelf/classes';
import { useShelf } from '../../state/shelf/store';
import { changeLesson, classNow, freeSeat, lessonNow, setLesson } from './lesson';
import { tell, tellRelay } from './room';

/** How a tablet gets its name. */

const sit = (peer: string, pupils: readonly string[]): void =>
  changeLesson(({ seats }) => ({ seats: { ...seats, [peer]: [...pupils] } }));

/** A tablet whose pupils were taken off the class's list is asked for a name again, and must be able to take one. */
function freeIfUnlisted(peer: string): void {
  const pupils = lessonNow().seats[peer];
  if (pupils && !classNow()?.members.some(({ id }) => pupils.includes(id))) freeSeat(peer);
}

export function claim(peer: string, pupils: readonly string[]): void {
  freeIfUnlisted(peer);
  const lesson = lessonNow();
  const isListed = pupils.every((pupil) => classNow()?.members.some(({ id }) => id === pupil));
  if (!lesson.takesNames && isListed && maySit(lesson, peer, pupils)) sit(peer, pupils);
  else if (!lesson.seats[peer]) tell([peer], { type: 'refused', why: 'taken' });
}

function classForNames(): SchoolClass {
  const t = translateNow();
  const date = new Date().toLocaleDateString(useLanguage.getState().language, {
    dateStyle: 'medium',
  });
  const name = distinctName(
    t('live.className', { date }),
    useShelf.getState().classes.map((own) => own.name),
  );
  const made = createClass(name, useSettings.getState().rules, []);
  setLesson({ classId: made.id });
  changeSettings({ lastClass: made.id });
  return made;
}

export function takeName(peer: string, name: string): void {
  freeIfUnlisted(peer);
  const lesson = lessonNow();
  if (!lesson.takesNames || !maySit(lesson, peer, [])) return;
  const { value: id } = catching(() => {
    const own = classNow() ?? classForNames();
    return (memberNamed(own, name) ?? addMembers(own, [name])[0])!.id;
  });
  if (id && maySit(lessonNow(), peer, [id])) sit(peer, [id]);
  else tell([peer], { type: 'refused', why: id ? 'taken' : 'full' });
}

/** The tablet cannot come back as it was, and its names are free again. */
export function removePupil(peer: string): void {
  freeSeat(peer);
  changeLesson(({ removed }) => ({ removed: [...removed, peer] }));
  tellRelay({ type: 'remove', peer });
}

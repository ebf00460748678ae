import { useState, type JSX, type SyntheticEvent } from 'react';
import { COLOURS, opponentOf, type Colour } from '../../core/board/piece';
import { LONGEST_TITLE, lineOf, mainLine, type Study } from '../../core/game/study';
import { detailsOf, withDetails, type Details } from '../../core/pdn/details';
import { GUEST, scoreSheetId } from '../../core/school/classes';
import { makeStudyEntry } from '../../core/sets/study-entry';
import { useT } from '../../i18n/language';
import { describeOutcomeOfGame } from '../../i18n/results';
import { notify } from '../../state/messages/notices';
import { useClasses, usePupils } from '../../state/school/classes';
import { dispatch } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Select } from '../../ui/controls/fields';
import { TextField } from '../../ui/controls/TextField';
import { setDetails } from './actions';

const RESULTS = ['', 'white', 'draw', 'black'] as const;

type Seats = Readonly<Record<Colour, string>>;

/** The record holds the main line and the pupils' ids, so erasing a pupil erases their name here too. */
function keepForPupils(study: Study, classId: string, seats: Seats): Promise<boolean> {
  const line = lineOf(mainLine(study.moves).map(({ move }) => move));
  const { rules, size, fen, moves = '' } = makeStudyEntry({ ...study, comment: '', moves: line });
  const { date, result } = detailsOf(study);
  const at = Date.parse(`${date.replaceAll('.', '-')}T12:00`);
  const game = { classId, ...seats, rules: study.position.rules, size, fen, moves, result };
  const id = scoreSheetId(classId, [seats.white, seats.black, rules, fen, moves]);
  return dispatch({ kind: 'keep-game', game: { ...game, id, at: at > 0 ? at : Date.now() } });
}

export default function DetailsDialog({
  study,
  onClose,
}: {
  study: Study;
  onClose: () => void;
}): JSX.Element {
  const t = useT(study.position.rules);
  const [details, change] = useState(() => detailsOf(study));
  const [classId, chooseClass] = useState('');
  const [seats, seat] = useState<Seats>({ white: GUEST, black: GUEST });
  const [classes, pupils] = [useClasses(), usePupils(classId)];

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    onClose();
    setDetails(details);
    if (seats.white === GUEST && seats.black === GUEST) return;
    void keepForPupils(withDetails(study, details), classId, seats).then(
      (isKept) => isKept && notify({ text: t('details.kept') }),
    );
  }
  function choosePupil(side: Colour, id: string): void {
    const other = opponentOf(side);
    seat({ ...seats, ...(seats[other] === id && { [other]: GUEST }), [side]: id });
    const name = pupils.find((pupil) => pupil.id === id)?.name;
    if (name) change({ ...details, [side]: name });
  }
  const field = (name: Exclude<keyof Details, 'result'>, placeholder?: string): JSX.Element => (
    <TextField
      key={name}
      takesFocus={name === 'white'}
      label={t(`details.${name}`)}
      limit={LONGEST_TITLE}
      placeholder={placeholder}
      value={details[name]}
      onChange={(text) => change({ ...details, [name]: text })}
    />
  );

  return (
    <Dialog title={t('details.title')} onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <div className="pair">{COLOURS.map((side) => field(side))}</div>
        {field('event')}
        <div className="pair">
          {field('date', t('details.dateForm'))}
          <Select
            labelled
            label={t('details.result')}
            value={details.result ?? ''}
            options={RESULTS.map((id) => [
              id,
              id ? describeOutcomeOfGame(t, id) : t('details.noResult'),
            ])}
            onChange={(id) => change({ ...details, result: id || undefined })}
          />
        </div>
        {classes.length > 0 && study.moves.length > 0 && (
          <Select
            labelled
            label={t('details.class')}
            value={classId}
            options={[
              ['', t('details.noClass')],
              ...classes.map(({ id, name }) => [id, name] as const),
            ]}
            onChange={(id) => {
              chooseClass(id);
              seat({ white: GUEST, black: GUEST });
            }}
          />
        )}
        {classId && (
          <div className="pair">
            {COLOURS.map((side) => (
              <Select
                key={side}
                labelled
                label={t(`details.pupil.${side}`)}
                value={seats[side]}
                options={[
                  [GUEST, t('details.guest')],
                  ...pupils.map(({ id, name }) => [id, name] as const),
                ]}
                onChange={(id) => choosePupil(side, id)}
              />
            ))}
          </div>
        )}
        <div className="row">
          <Button primary type="submit">
            {t('details.apply')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

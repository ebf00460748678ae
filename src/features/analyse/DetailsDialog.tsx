import { useState, type JSX } from 'react';
import { COLOURS, opponentOf, type Colour } from '../../core/board/piece';
import { LONGEST_TITLE, type Study } from '../../core/game/study';
import { detailsOf, isDate, withDetails, type Details } from '../../core/pdn/details';
import { GUEST } from '../../core/school/classes';
import { RESULTS } from '../../core/school/tournament';
import { useT } from '../../i18n/language';
import { describeOutcomeOfGame } from '../../i18n/results';
import { useClasses, usePupils } from '../../state/school/classes';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Select } from '../../ui/controls/fields';
import { Alert } from '../../ui/controls/messages';
import { TextField } from '../../ui/controls/TextField';
import { Form } from '../../ui/controls/Form';
import { setDetails } from './actions';
import { dropGame, keepGame, nameOfLast, recordOf, useKeptGame, type Seats } from './score-sheet';

export default function DetailsDialog({
  study,
  sheet,
  onClose,
}: {
  study: Study;
  /** The pupils' game that is open. */
  sheet: string | undefined;
  onClose: () => void;
}): JSX.Element {
  const t = useT(study.position.rules);
  const [details, change] = useState(() => detailsOf(study));
  const kept = useKeptGame(sheet);
  const [classId, chooseClass] = useState(kept?.classId ?? '');
  const [seats, seat] = useState<Seats>({
    white: kept?.white ?? GUEST,
    black: kept?.black ?? GUEST,
  });
  const [classes, pupils] = [useClasses(), usePupils(classId)];
  const [fault, setFault] = useState<'badDate' | 'noPupil'>();

  function save(): void {
    if (details.date !== detailsOf(study).date && !isDate(details.date)) return setFault('badDate');
    if (classId && seats.white === GUEST && seats.black === GUEST) return setFault('noPupil');
    onClose();
    const stays = kept?.classId === classId ? kept : undefined;
    const nameOf = (side: Colour): string =>
      pupils.find(({ id }) => id === seats[side])?.name ?? details[side];
    const named = { ...details, white: nameOf('white'), black: nameOf('black') };
    const game = classId ? recordOf(withDetails(study, named), classId, seats, stays) : undefined;
    // The address goes on naming a removed sheet, since Undo may bring it back.
    setDetails(named, game?.id ?? sheet);
    if (kept && !stays) void dropGame(t, kept);
    if (game) void keepGame(t, game);
  }
  /** A pupil's name must not stay behind on a side that they leave, where it would be kept as a guest's. */
  function choosePupil(side: Colour, id: string): void {
    const other = opponentOf(side);
    const name = pupils.find((pupil) => pupil.id === id)?.name ?? '';
    const changesSides = !!name && (seats[other] === id || details[other] === name);
    seat({ ...seats, ...(changesSides && { [other]: seats[side] }), [side]: id });
    change({ ...details, ...(changesSides && { [other]: details[side] }), [side]: name });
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
      <Form className="stack" onSubmit={save}>
        <div className="pair">{COLOURS.map((side) => field(side))}</div>
        {field('event')}
        <div className="pair">
          {field('date', t('details.dateForm'))}
          <Select
            labelled
            label={t('details.result')}
            value={details.result ?? ''}
            options={(['', ...RESULTS] as const).map((id) => [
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
        {classId && study.moves.length > 0 && (
          <p className="muted">{t('details.keptTo', { move: nameOfLast(study) })}</p>
        )}
        {fault && <Alert>{t(`details.${fault}`)}</Alert>}
        <div className="row">
          <Button primary type="submit">
            {t('details.apply')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

import { useEffect, useState, type JSX, type ReactNode } from 'react';
import { useT } from '../i18n/language';
import type { Scene } from '../ui/board/scene';
import { Button } from '../ui/controls/Button';
import { Dialog } from '../ui/controls/Dialog';
import { Alert } from '../ui/controls/messages';
import { download, downloadPng } from './download';
import { hopsOf, makeGif } from './gif';
import { LinkShare } from './LinkShare';
import { makeSvg, paint } from './pictures';

export interface Shareable {
  /** Asked for when the dialog opens. */
  readonly hash: () => string;
  /** The moves of a game, where a GIF is to show more than the scene's own. */
  readonly film?: () => readonly Scene[];
  readonly title: string;
  readonly scene?: Scene | undefined;
  /** More ways out, below the pictures. */
  readonly children?: ReactNode;
}

function Pictures({
  scene,
  title,
  film = [scene],
}: {
  scene: Scene;
  title: string;
  film: readonly Scene[] | undefined;
}): JSX.Element {
  const t = useT();
  const [filming, setFilming] = useState<{ controller: AbortController; fraction: number }>();
  const [hasFailed, setFailed] = useState(false);
  const controller = filming?.controller;
  useEffect(() => () => controller?.abort(), [controller]);

  // A picture of the start would show no route, so it shows the whole move instead.
  const { journey } = scene;
  const still = {
    title,
    scene: {
      ...scene,
      journey: journey && { ...journey, at: journey.at || journey.path.length - 1 },
    },
  };

  async function savePng(): Promise<void> {
    downloadPng((await paint(still, 2)).canvas, title);
  }

  async function saveGif(): Promise<void> {
    const own = new AbortController();
    setFilming({ controller: own, fraction: 0 });
    try {
      download(
        await makeGif(film, title, own.signal, (fraction) =>
          setFilming({ controller: own, fraction }),
        ),
        title,
        'gif',
      );
    } catch {
      setFailed(!own.signal.aborted);
    }
    setFilming(undefined);
  }

  return (
    <section className="stack">
      <h3>{t('share.picture')}</h3>
      <div className="row">
        <Button
          onClick={() =>
            download(new Blob([makeSvg(still)], { type: 'image/svg+xml' }), title, 'svg')
          }
        >
          {t('share.svg')}
        </Button>
        <Button onClick={() => void savePng().catch(() => setFailed(true))}>
          {t('share.png')}
        </Button>
        {film.some((own) => hopsOf(own) > 0) && (
          <Button onClick={() => (controller ? controller.abort() : void saveGif())}>
            {t(filming ? 'job.stop' : 'share.gif')}
          </Button>
        )}
        {filming && <progress aria-label={t('job.progress')} value={filming.fraction} />}
      </div>
      {hasFailed && <Alert>{t('share.failed')}</Alert>}
    </section>
  );
}

export default function ShareDialog({
  hash,
  title,
  scene,
  film,
  children,
  onClose,
}: Shareable & { onClose: () => void }): JSX.Element {
  const t = useT();
  return (
    <Dialog title={t('action.share')} onClose={onClose}>
      <LinkShare hash={hash()} />
      {scene && <Pictures scene={scene} title={title} film={film?.()} />}
      {children}
    </Dialog>
  );
}

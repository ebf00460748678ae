import jsQR from 'jsqr';
import { useEffect, useEffectEvent, useRef, useState, type JSX } from 'react';
import { findHandIns } from '../../core/class/hand-in-link';
import { useT } from '../../i18n/language';
import { describeProblem } from '../../i18n/problems';
import { describeArrivals } from '../../sharing/result-notices';
import { receive } from '../../state/shelf/results';
import { Dialog } from '../../ui/controls/Dialog';
import { Alert } from '../../ui/controls/messages';
import { classPage } from './page';
import styles from './class.module.css';

const LOOK_EVERY = 200;

function codeIn(video: HTMLVideoElement, canvas: HTMLCanvasElement): string | undefined {
  const [width, height] = [video.videoWidth, video.videoHeight];
  if (width === 0) return undefined;
  Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(video, 0, 0);
  return jsQR(context.getImageData(0, 0, width, height).data, width, height, {
    inversionAttempts: 'dontInvert',
  })?.data;
}

/** Takes code after code for as long as it is open. The picture never leaves the page. */
export default function Scanner({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useT();
  const video = useRef<HTMLVideoElement>(null);
  const [names, setNames] = useState<readonly string[]>([]);
  const [trouble, setTrouble] = useState<string>();

  const take = useEffectEvent(async (code: string) => {
    const [found] = findHandIns(code);
    if (!found) return setTrouble(t('scan.other'));
    if (found.handIn.problem) return setTrouble(describeProblem(t, found.handIn.problem));
    const {
      id,
      names: added,
      problems: [problem],
    } = await receive([found.handIn.value]);
    setTrouble(problem && describeProblem(t, problem));
    setNames((earlier) => [...new Set([...added, ...earlier])]);
    if (id) classPage.step({ id });
  });
  const refuse = useEffectEvent(() => setTrouble(t('scan.noCamera')));

  useEffect(() => {
    const canvas = document.createElement('canvas');
    let [last, isOpen] = ['', true];
    const opening = navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: 1280 },
    });
    opening.then((stream) => isOpen && (video.current!.srcObject = stream), refuse);
    const timer = setInterval(() => {
      const code = codeIn(video.current!, canvas);
      if (code && code !== last) void take((last = code));
    }, LOOK_EVERY);
    return () => {
      isOpen = false;
      clearInterval(timer);
      opening
        .then((stream) => stream.getTracks().forEach((track) => track.stop()))
        .catch(() => undefined);
    };
  }, []);

  return (
    <Dialog title={t('scan.title')} onClose={onClose}>
      <video ref={video} className={styles.viewfinder} autoPlay muted playsInline aria-hidden />
      <p role="status" className="user-text">
        {names.length > 0 ? describeArrivals(t, names) : t('scan.how')}
      </p>
      {trouble && <Alert>{trouble}</Alert>}
    </Dialog>
  );
}

import type { Corners } from '../../core/vision/perspective';
import { usePictures } from '../../state/pictures';

export const isPdf = ({ type, name }: File): boolean =>
  type === 'application/pdf' || /\.pdf$/i.test(name);

const isPicture = ({ type, name }: File): boolean =>
  type.startsWith('image/') || /\.(?:png|jpe?g|gif|webp)$/i.test(name);

/** Whether the files were all pictures or PDFs, which are then read. */
export function opensPictures(files: readonly File[], corners?: Corners): boolean {
  const areAll = files.length > 0 && files.every((file) => isPicture(file) || isPdf(file));
  if (areAll) usePictures.setState({ offered: { files, corners, serial: performance.now() } });
  return areAll;
}

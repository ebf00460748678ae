/** Text that outlives a reload of this tab, where its storage has room and is not blocked. */

export function readFromTab(key: string): string | undefined {
  try {
    return sessionStorage.getItem(`dama.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** It says whether the text is kept. If not, neither is what it would have replaced. */
export function writeToTab(key: string, text: string): boolean {
  try {
    sessionStorage.removeItem(`dama.${key}`);
    sessionStorage.setItem(`dama.${key}`, text);
    return true;
  } catch {
    return false;
  }
}

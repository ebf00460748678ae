import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from './database';

/** A school's files. There is no database until there is a teacher or an invitation to keep. */
export class DataFolder {
  readonly file: string;
  readonly backups: string;
  private opened: Database | undefined;

  constructor(
    readonly path: string,
    private readonly patience?: number,
  ) {
    this.file = join(path, 'dama.sqlite');
    this.backups = join(path, 'backups');
  }

  /** `dama invite` or `dama restore` may make it while the server runs. */
  existing(): Database | undefined {
    return this.opened ?? (existsSync(this.file) ? this.database() : undefined);
  }

  database(): Database {
    if (this.opened) return this.opened;
    if (!existsSync(this.file)) {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
      closeSync(openSync(this.file, 'a', 0o600));
    }
    return (this.opened = new Database(this.file, this.patience));
  }

  get keyFile(): string {
    return join(this.path, 'cards.key');
  }

  /** Cards are worked out from it, so that they can be printed again. It is in no database and no backup. */
  cardKey(): Buffer {
    const file = this.keyFile;
    if (!existsSync(file) || readFileSync(file).length === 0)
      writeFileSync(file, randomBytes(32), { mode: 0o600, flush: true });
    return readFileSync(file);
  }

  /** Where the server was last reached, for the links that `dama invite` prints. */
  address(): string | undefined {
    const file = join(this.path, 'address');
    return (existsSync(file) && readFileSync(file, 'utf8')) || undefined;
  }

  noteAddress(address: string): void {
    if (this.address() === address) return;
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    writeFileSync(join(this.path, 'address'), address);
  }

  close(): void {
    this.opened?.close();
    this.opened = undefined;
  }
}

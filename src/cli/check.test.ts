import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MISTAKES, studentAnswer } from '../testing/mistakes';

const folder = mkdtempSync(join(tmpdir(), 'dama-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command, args, input) =>
  spawnSync(command, args, { cwd: folder, input, encoding: 'utf8' });
// These run the built command, so `npm run build` comes first.
const dama = (args) => run(process.execPath, [resolve('dist/node/cli.js'), ...args.split(' ')]);
const write = (name, text) => writeFileSync(join(folder, name), text);
const linesOf = ({ stdout }) => stdout.trim().split(/\r?\n/);
const verdictsOf = (file) =>
  linesOf(dama(`check tests.pl ${file} --format json`)).map((line) => JSON.parse(line).verdict);

let queries;
beforeAll(() => {
  queries = linesOf(dama('tests'));
  write('tests.pl', `${queries.join('\n')}\n`);
  write('unit.pl', dama('tests --format plunit').stdout);
  write('ana.txt', queries.map((query) => studentAnswer(query)).join('\n'));
  write('=rui.txt', queries.map((query) => studentAnswer(query, 'first_only')).join('\n'));
});

test('check in its three formats', () => {
  expect(dama('check tests.pl ana.txt')).toMatchObject({ status: 0, stderr: '' });
  const { stdout, status } = dama('check tests.pl ana.txt =rui.txt');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^ana\.txt +12\/12 +right/m);
  expect(stdout).toMatch(/=rui\.txt, test 5: wrong\n {2}missing-route: /);
  expect(linesOf(dama('check tests.pl ana.txt --format json'))[0]).toBe(
    '{"file":"ana.txt","test":1,"verdict":"right","faults":[]}',
  );
  expect(linesOf(dama('check tests.pl =rui.txt --format csv'))[5]).toMatch(
    /^'=rui\.txt,5,wrong,missing-route,/,
  );
});

test('the plunit form serves as the file of tests too', () => {
  expect(dama('check unit.pl ana.txt').stdout).toContain('12/12');
});

test('bad input is named, and the other files are still marked', () => {
  write('photo.png', Buffer.from('\x89PNG\r\n', 'latin1'));
  const { stdout, stderr, status } = dama('check tests.pl nobody photo.png ana.txt');
  expect([status, stdout]).toEqual([2, expect.stringContaining('12/12')]);
  expect(stderr).toMatch(/no file "nobody"[^]*photo\.png: /);
  expect(stdout).toMatch(/photo\.png +0\/12 +unreadable/);
  expect(dama('check tests.pl tests.pl ana.txt').stdout).toBe(
    dama('check tests.pl ana.txt').stdout,
  );
  expect(dama('check ana.txt tests.pl').stderr).toContain('ana.txt: There is no query');
  expect(dama('check tests.pl').stderr).toContain('ANSWERS is missing');
  expect(dama('tests --count 0').status).toBe(2);
  expect(dama('tests --count 3').stderr).toContain('fewer than 7');
});

describe('with SWI-Prolog', () => {
  const program = readFileSync('src/testing/dama.pl', 'utf8');
  const [, printer] = /^swipl -q -g "(.*)" -t halt student\.pl/m.exec(
    readFileSync('docs/teachers/marking.md', 'utf8'),
  );

  function tryOut(source) {
    write('student.pl', source);
    write('printed.txt', run('swipl', ['-q', '-g', printer, '-t', 'halt', 'student.pl']).stdout);
    const unit = run('swipl', ['-g', 'run_tests', '-t', 'halt', 'student.pl', 'unit.pl']);
    return { unit, verdicts: verdictsOf('printed.txt') };
  }

  test('a right program passes both forms', () => {
    const { unit, verdicts } = tryOut(program);
    expect(unit.status).toBe(0);
    expect(unit.stderr).not.toContain('Warning');
    expect(verdicts).toEqual(queries.map(() => 'right'));
  });

  test.each(MISTAKES.map((mistake, i) => [mistake, i]))('%s fails both forms', (mistake, i) => {
    const { unit, verdicts } = tryOut(`${program}\nmistake(${mistake}).\n`);
    expect(unit.status).not.toBe(0);
    expect(unit.stdout + unit.stderr).toContain(`t${i + 1}_`);
    expect(verdicts[i]).toBe('wrong');
  });

  test('an error spoils only its own test', () => {
    const { verdicts } = tryOut(
      `:- discontiguous dama/4.\ndama(4, _, _, _) :- unknown.\n${program}`,
    );
    expect(verdicts).toEqual(
      queries.map((query) => (query.includes('(4,') ? 'unreadable' : 'right')),
    );
  });

  test('the toplevel shortens lists, until it is told not to', () => {
    write('student.pl', program);
    const session = (first) => {
      const input = first + queries.join('\n').replaceAll('?- ', '');
      write('session.txt', run('swipl', ['student.pl'], `${input}\n`).stdout);
      return new Set(verdictsOf('session.txt'));
    };
    expect(session('')).toEqual(new Set(['right', 'unreadable']));
    const [advice] = /set_prolog_flag.*?\)\./.exec(dama('check tests.pl session.txt').stdout);
    expect(session(`${advice}\n`)).toEqual(new Set(['right']));
  });
});

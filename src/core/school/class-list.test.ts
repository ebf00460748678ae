import { expect, test } from 'vitest';
import { namesIn, readClassList, textOfSheet } from './class-list';

const names = (text, choice) => {
  const list = readClassList(text);
  return namesIn(list, { ...list.choice, ...choice }).map(({ name }) => name);
};

const BOTH = ['Ana Reis', 'Ivo Kos'];

test.each([
  'Last Name,First Name,Email Address\nReis,Ana,ana@example.org\nKos,Ivo,ivo@example.org',
  'No.\tSurname\tFirst name\tClass\tDate of birth\n1\tReis\tAna\t5A\t12/03/2016\n2\tKos\tIvo\t5A\t01/11/2016',
  'Class 5A, autumn\n\nFirst name\tSurname\nAna\tReis\nIvo\tKos',
  'Nr;Name;Vorname;E-Mail;Geburtsdatum\n1;Reis;Ana;ana@example.org;03.04.2017\n2;Kos;Ivo;ivo@example.org;09.10.2017',
  'Příjmení;Jméno;Rodné číslo\r\nReis;Ana;165312/1234\r\nKos;Ivo;161101/4321\r\n',
  'Číslo;Žák;Třída\n1;Ana Reis;5.A\n2;Ivo Kos;5.A\nCelkem: 2',
  'Roepnaam;Tussenvoegsel;Achternaam;Geboortedatum\nAna;;Reis;12-03-2016\nIvo;;Kos;01-11-2016',
  'NOM;Prénom;Né(e) le;Nom du responsable\nReis;Ana;12/03/2016;Dupont\nKos;Ivo;01/11/2016;Martin',
  'Nom de l’élève\tClasse\nReis, Ana\tCM1\nKos, Ivo\tCM1',
  'Cognome;Nome;Codice fiscale\nReis;Ana;RSENAA16C52\nKos;Ivo;KSOVIO16S01',
  'N.º;Nome do aluno;Encarregado de educação\n1;Ana Reis;Rui Reis\n2;Ivo Kos;Eva Kos',
  'Apellidos y nombre;Fecha de nacimiento\n"Reis, Ana";12/03/2016\n"Kos, Ivo";01/11/2016',
  'Alumno/a,Teléfono\n"Reis, Ana",600 123 456\n"Kos, Ivo",600 654 321',
  '№;Фамилия;Имя;Отчество;Дата рождения\n1;Reis;Ana;Petrovna;12.03.2016\n2;Kos;Ivo;Ilyich;01.11.2016',
  '\ufeffsep=;\n"first_name";"last_name";"Parent first name"\n"Ana";"Reis";"Rui"\n;;\n"Ivo";"Kos";"Eva"',
  'Hill School\nName\nAna Reis\nName\nIvo Kos',
  'Etunimi;Sukunimi;Syntynyt\nAna;Reis;12.3.2016\nIvo;Kos;1.11.2016',
  '1\tAna\tReis\t5A\tF\t12/03/2016\n2\tIvo\tKos\t5A\tM\t01/11/2016',
  'Ana Reis\tRui Reis\t912345678\nIvo Kos\tEva Kos\t987654321',
  'Legal Surname,Legal Forename,Preferred Surname\nReis,Ana,Reis\nKos,Ivo,Kos',
  'Nombre,Apellido(s),Dirección de correo\nAna,Reis,ana@example.org\nIvo,Kos,ivo@example.org',
  'Aluno;Nome\n1201;Ana Reis\n1202;Ivo Kos',
  'Ana Reis 160312/1234\nIvo Kos KSOVIO16S01H501X 01/11/2016',
  'Ana Reis 12/03\nIvo Kos né le 1/11/2016',
  'Ana Reis, 12.03.2016 г.р.\nIvo Kos, nar. 1. 11. 2016',
  '"Reis, Ana" <ana@example.org>; "Kos, Ivo" <ivo@example.org>',
  '```\nAna Re\u00adis\n\u200eIvo Kos\n```',
  'Ana Reis March 3rd 2016\nIvo Kos 12 March',
  '"Reis, Ana" <ana@example.org>, "Kos, Ivo" <ivo@example.org>',
  'Ana Reis<ana@example.org>, Ivo Kos <ivo@example.org>',
  'Teacher name\tMrs Smith\nClass\t5A\nName\tDOB\nAna Reis\t1.2.2016\nIvo Kos\t3.4.2016',
  'Ana Reis March 3\nIvo Kos march 3rd',
  'Ana Reis 3. března\nIvo Kos 12 de mayo',
  'Ana Reis Born 1.2.2016\nIvo Kos',
  'To: Ana Reis <ana@example.org>, ben@example.org, Ivo Kos <ivo@example.org>',
  'Oak Primary School\nAutumn term\nName\nAna Reis\nIvo Kos',
  'Ana Reis\tdyslexia\nIvo Kos',
  'Ana,Reis,Female\nIvo,Kos,Male',
  'Name Surname Date of birth\nAna Reis 12/03/2016\nIvo Kos 01/11/2016',
  'Reis, Ana; Kos, Ivo',
  'Reis, Ana\nKos, Ivo',
  'Class 5A:\n- Ana Reis\n- Ivo Kos',
  'Ana Reis <ana@example.org>, Ivo Kos <ivo@example.org>',
  'Ana Reis 12/03/2016 F\nIvo Kos (1 November 2016)',
  'Ana Reis - 2016-03-12\nIvo Kos +351 912 345 678',
  'Ana Reis, 12.3.2016\nIvo Kos, 1.11.2016',
  ' Ana\u00a0 Reis \r\r\u200bIvo Kos\r',
])('%j holds Ana Reis and Ivo Kos, and nothing else', (text) => {
  expect(names(text)).toEqual(BOTH);
});

test.each([
  ['Ana, Ben, Eva, Ivo,\nRui, Zoe, Max', ['Ana', 'Ben', 'Eva', 'Ivo', 'Rui', 'Zoe', 'Max']],
  ['Ana, Rui; Eva', ['Ana', 'Rui', 'Eva']],
  ['Ana, Ben', ['Ana', 'Ben']],
  ['3 - Eva\n5;Rui\n6,Zoe\n7.º Max\n8) Ivo\n9.Ana', ['Eva', 'Rui', 'Zoe', 'Max', 'Ivo', 'Ana']],
  ['Ben\nBen\nO\'Neil "Bo"\n"Al" Day', ['Ben', 'Ben', 'O\'Neil "Bo"', '"Al" Day']],
  [
    'Ana\nZak\nKlas\nPage\nPupil 12\n=1+1\nA',
    ['Ana', 'Zak', 'Klas', 'Page', 'Pupil 12', '=1+1', 'A'],
  ],
  ['Ana\tReis\nIvo\tChild', ['Ana Reis', 'Ivo Child']],
  ['Silva, Ana\nBen\nIvo Kos', ['Ana Silva', 'Ben', 'Ivo Kos']],
  ['Voornaam;Tussenvoegsel;Achternaam\nEva;van der;Berg', ['Eva van der Berg']],
  ['Nombre;Primer apellido;Segundo apellido\nEva;Ruiz;Gil', ['Eva Ruiz Gil']],
  ['ana@example.org\nivo@example.org', []],
  ['Žáková\tEva\nNovák\tJan', ['Žáková Eva', 'Novák Jan']],
  ['Naomi\nNomi\nAna', ['Naomi', 'Nomi', 'Ana']],
  ['Ana\tdyslexia\nIvo\tasthma', ['Ana', 'Ivo']],
  ['Jan\tvan der\tBerg\nEva\t\tSmit', ['Jan van der Berg', 'Eva Smit']],
  ['1er Apellido;2º Apellido;Nombre(s)\nRuiz;Gil;Eva', ['Eva Ruiz Gil']],
  ['Ana Reis\nIvo Kos\nChild\nEva Li', [...BOTH, 'Child', 'Eva Li']],
  ['Max Born 11.12.2016\nIvanova Nata 1.2.2016', ['Max Born', 'Ivanova Nata']],
  ['Apellido;Apellido;Nombre\nReis;Gil;Ana', ['Ana Reis Gil']],
  ['Ana Reis\nŽák\nEva Li', ['Ana Reis', 'Žák', 'Eva Li']],
  ['Y5 Ana Reis\nY6 Ivo Kos', ['Y5 Ana Reis', 'Y6 Ivo Kos']],
  ['Eva May 1.2.2016\nApril Kos', ['Eva May', 'April Kos']],
  ['', []],
])('%j is read', (text, expected) => {
  expect(names(text)).toEqual(expected);
});

test('the teacher chooses the columns, and even then no date or address becomes a name', () => {
  const text = 'Surname;First name;Born;E-mail\nReis;Ana;12.03.2016;ana@example.org';
  expect(readClassList(text).columns[2]).toEqual({ heading: 'Born', sample: '12.03.2016' });
  expect(names(text, { columns: [1] })).toEqual(['Ana']);
  expect(names(text, { columns: [0, 1, 2, 3] })).toEqual(['Reis Ana']);
  expect(names('Ana,Ben\nEva,Ivo', { isCellEach: true })).toEqual(['Ana', 'Ben', 'Eva', 'Ivo']);
});

test('a workbook’s cells are read as pasted ones are', () => {
  const rows = [
    ['Class 5A', null, null],
    [1, 'Reis, Ana', new Date(Date.UTC(2016, 2, 12))],
    [2, 'Ivo\nKos', new Date(Date.UTC(2016, 10, 1))],
  ];
  expect(names(textOfSheet(rows))).toEqual(BOTH);
});

test.each([
  [
    'N.\tCognome e nome\n1\tRossi Sofia\n2\tDe Luca Anna Maria',
    'Sofia|Rossi',
    'Anna Maria|De Luca',
  ],
  ['Di Maio Luca\nRossi Sofia\nLo Russo Gaia', 'Luca|Di Maio', 'Sofia|Rossi', 'Gaia|Lo Russo'],
  ['Cognome;Nome\nMancini;Gian Marco', 'Gian Marco|Mancini'],
  ['Bianchi, Anna Maria\nRossi, Sofia', 'Anna Maria|Bianchi', 'Sofia|Rossi'],
  [
    'Apellidos y nombre\nGarcía de la Torre Juan Carlos\nPopa Ana',
    'Juan Carlos|García de la Torre',
    'Ana|Popa',
  ],
  ['Nom Prénom\nDUPONT MOREL Émile\nMartin Léa', 'Émile|DUPONT MOREL', 'Léa|Martin'],
  ['Voornamen;Achternaam\nJan Piet Maria;Bos', 'Jan|Piet Maria Bos'],
  [
    'Alumno/a\nGarcía López, María José\nde la Fuente, Álvaro',
    'María José|García López',
    'Álvaro|de la Fuente',
  ],
  [
    "Vries, Daan de\nHof, Anne van 't\nBos, Jan Di",
    'Daan|de Vries',
    "Anne|van 't Hof",
    'Jan Di|Bos',
  ],
  ['Apellidos y nombre\n1. Muñoz Peña, Iñaki', 'Iñaki|Muñoz Peña'],
  ['Name\nAna Reis,5A\nIvo Kos,5A', '|Ana Reis', '|Ivo Kos'],
  ['Příjmení a jméno\nNovák Jan', 'Jan|Novák'],
  ['ФИО\nПетрова Анна Ивановна', 'Анна|Петрова'],
  ['Петрова Анна\nБелов Лев', 'Анна|Петрова', 'Лев|Белов'],
  ['Ева Петрова\nЛев Белов', '|Ева Петрова', '|Лев Белов'],
  ['Nome e cognome\nSofia Rossi\nDi Lin', '|Sofia Rossi', '|Di Lin'],
  ['First name\nAnna Maria', '|Anna Maria'],
])('%j tells given names from surnames', (text, ...wanted) => {
  const list = readClassList(text);
  expect(
    namesIn(list, list.choice).map(
      ({ name, given = '' }) => `${given}|${name.slice(given.length).trim()}`,
    ),
  ).toEqual(wanted);
});

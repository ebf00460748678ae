import type { Translation } from '../../translate';
import type english from '../en/class';

export default {
  'try.solved': 'řeší úlohu',
  'try.onward': 'zatím správně',
  'try.wrong': 'chybně',
  'try.illegal': 'proti pravidlům',
  'try.unsettled': 'nehodnoceno',

  'handIn.title': 'Odevzdat',
  'handIn.name': 'Tvoje jméno nebo přezdívka',
  'handIn.how':
    '{name}: ukaž kód učiteli, nebo mu pošli odkaz či soubor. Jsou v nich tvoje pokusy a nápovědy.',
  'handIn.unrecorded': {
    one: '{count} pozice byla vyřešena, než si Dama začala pamatovat tahy. Vyřeš ji znovu, aby ji učitel viděl.',
    few: '{count} pozice byly vyřešeny, než si Dama začala pamatovat tahy. Vyřeš je znovu, aby je učitel viděl.',
    other:
      '{count} pozic bylo vyřešeno, než si Dama začala pamatovat tahy. Vyřeš je znovu, aby je učitel viděl.',
  },
  'handIn.file': 'Uložit jako soubor',
  'handIn.rename': 'Opravit jméno',
  'handIn.taken':
    'Toto jméno má v tomto zařízení jiný žák. Chceš-li pokračovat pod ním, použij „Změnit žáka“.',

  'class.add': 'Přidat k výsledkům třídy',
  'class.arrivals': {
    one: 'Odevzdaná práce: {names}.',
    few: '{count} odevzdané práce: {names}',
    other: '{count} odevzdaných prací: {names}',
  },
  'class.refused': {
    one: '{count} práce nebyla přijata.',
    few: '{count} práce nebyly přijaty.',
    other: '{count} prací nebylo přijato.',
  },
  'class.how':
    'Vlož nebo přetáhni odkazy a soubory žáků kamkoli na stránku, nebo použij Importovat. Tahy se tu posoudí znovu.',
  'class.empty':
    'Zatím nikdo nic neodevzdal. Nasdílej sadu: žáci najdou „Odevzdat“ v jejím přehledu.',
  'class.choose': 'Vyber sadu ze seznamu.',
  'class.gone': 'Tyto výsledky v tomto zařízení nejsou.',
  'class.unreadable':
    'Některé uložené výsledky jsou poškozené nebo z novější verze. Zůstávají uložené a jsou součástí exportu.',
  'class.roll': 'Jména ve třídě, každé na řádek',
  'class.count': {
    one: 'Odevzdal {count} žák.',
    few: 'Odevzdali {count} žáci.',
    other: 'Odevzdalo {count} žáků.',
  },
  'class.missing': 'Chybí: {names}.',
  'class.noneMissing': 'Nikdo ze seznamu nechybí.',
  'class.notHandedIn': 'Neodevzdáno',
  'class.presentMissed': {
    one: 'Promítnout pozici, kterou většina napoprvé nevyřešila',
    few: 'Promítnout {count} pozice, které většina napoprvé nevyřešila',
    other: 'Promítnout {count} pozic, které většina napoprvé nevyřešila',
  },
  'class.csv': 'Exportovat jako CSV',
  'class.delete': 'Smazat tyto výsledky',
  'class.deletePupil': 'Smazat výsledky: {name}',
  'class.deleted': 'Výsledky „{name}“ jsou smazány.',
  'class.table': 'Výsledky podle žáků a pozic',
  'class.pupil': 'Žák',
  'class.cell': '{name}, pozice {number}: {grade}',
  'class.atOnce': 'Napoprvé {solved} z {total}',
  'class.commonest': 'Nejčastější chybný tah: {move} ({count})',
  'class.tries': 'Pokusy',
  'class.back': 'Zpět na třídu',
  'class.toMarking': 'Opravit odpovědi z Prologu',

  'grade.at-once': 'Vyřešeno napoprvé',
  'grade.helped': 'Vyřešeno s pomocí',
  'grade.unsolved': 'Nevyřešeno',
  'grade.untried': 'Bez pokusu',
  'grade.unasked': 'Není cvičení',

  'scan.title': 'Načíst kódy',
  'scan.how': 'Ukaž kameře kód každého žáka.',
  'scan.other': 'Tento kód není odevzdaná práce.',
  'scan.noCamera': 'Kamera chybí, nebo ji prohlížeč nesmí použít.',
  'scan.insecure': 'Na této adrese prohlížeč kameru nenabízí.',
} satisfies Translation<typeof english>;

import type { Translation } from '../../translate';
import type english from '../en/endings';

export default {
  'value.winsIn.white': {
    one: 'Bílý vyhraje za {count} tah',
    few: 'Bílý vyhraje za {count} tahy',
    other: 'Bílý vyhraje za {count} tahů',
  },
  'value.winsIn.black': {
    one: 'Černý vyhraje za {count} tah',
    few: 'Černý vyhraje za {count} tahy',
    other: 'Černý vyhraje za {count} tahů',
  },
  'value.wins.white': 'Bílý vyhraje',
  'value.wins.black': 'Černý vyhraje',
  'value.hasWon.white': 'Bílý vyhrál',
  'value.hasWon.black': 'Černý vyhrál',
  'value.drawn': 'Remíza',
  'value.unproved': 'Výhra, remíza ani prohra není dokázána',
  'value.exact': 'Při nejlepší hře obou stran.',
  'value.searched': 'Dokázáno proti každé obraně. Může existovat rychlejší cesta.',
  'value.limit': {
    one: 'V partii by tuto linii předčasně ukončil remízou limit {count} tahu.',
    few: 'V partii by tuto linii předčasně ukončil remízou limit {count} tahů.',
    other: 'V partii by tuto linii předčasně ukončil remízou limit {count} tahů.',
  },
  'value.streak': 'V partii by tuto linii nedovolil limit tahů jednou dámou za sebou.',
  'value.move.winIn': {
    one: 'Vyhrává za {count} tah',
    few: 'Vyhrává za {count} tahy',
    other: 'Vyhrává za {count} tahů',
  },
  'value.move.lossIn': {
    one: 'Prohrává za {count} tah',
    few: 'Prohrává za {count} tahy',
    other: 'Prohrává za {count} tahů',
  },
  'value.move.win': 'Vyhrává',
  'value.move.loss': 'Prohrává',
  'value.move.draw': 'Remizuje',
  'value.move.unproved': 'Nedokázáno',
  'value.short.win': '+{moves}',
  'value.short.loss': '−{moves}',
  'value.short.draw': '=',
  'value.line': 'Nejlepší hra obou stran',
  'value.watch': 'Stiskni Přehrát a uvidíš nejlepší linii.',
  'tables.offer': 'Spočítat tuto koncovku',
  'tables.seconds': {
    one: 'Asi {count} sekunda a {megabytes} MB v tomto zařízení.',
    few: 'Asi {count} sekundy a {megabytes} MB v tomto zařízení.',
    other: 'Asi {count} sekund a {megabytes} MB v tomto zařízení.',
  },
  'tables.minutes': {
    one: 'Asi {count} minuta a {megabytes} MB v tomto zařízení.',
    few: 'Asi {count} minuty a {megabytes} MB v tomto zařízení.',
    other: 'Asi {count} minut a {megabytes} MB v tomto zařízení.',
  },
  'tables.title': 'Tabulky koncovek',
  'tables.size':
    'V tomto zařízení zabírají {megabytes} MB z nejvýše {most} MB. Dama je spočítá znovu, až je bude potřebovat.',
  'tables.none': 'V tomto zařízení nejsou uloženy žádné.',
  'tables.clear': 'Smazat tabulky',
} satisfies Translation<typeof english>;

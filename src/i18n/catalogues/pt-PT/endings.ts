import type { Translation } from '../../translate';
import type english from '../en/endings';

export default {
  'value.winsIn.white': {
    one: 'As brancas ganham em {count} lance',
    other: 'As brancas ganham em {count} lances',
  },
  'value.winsIn.black': {
    one: 'As pretas ganham em {count} lance',
    other: 'As pretas ganham em {count} lances',
  },
  'value.wins.white': 'As brancas ganham',
  'value.wins.black': 'As pretas ganham',
  'value.hasWon.white': 'As brancas ganharam',
  'value.hasWon.black': 'As pretas ganharam',
  'value.drawn': 'Empate',
  'value.unproved': 'Não se provou vitória, empate nem derrota',
  'value.exact': 'Com o melhor jogo de ambos os lados.',
  'value.searched': 'Provado contra qualquer defesa. Pode haver um caminho mais rápido.',
  'value.limit': {
    one: 'Numa partida, o limite de {count} lance empataria esta linha antes do fim.',
    other: 'Numa partida, o limite de {count} lances empataria esta linha antes do fim.',
  },
  'value.streak':
    'Numa partida, o limite de lances seguidos com a mesma dama proibiria esta linha.',
  'value.move.winIn': { one: 'Ganha em {count} lance', other: 'Ganha em {count} lances' },
  'value.move.lossIn': { one: 'Perde em {count} lance', other: 'Perde em {count} lances' },
  'value.move.win': 'Ganha',
  'value.move.loss': 'Perde',
  'value.move.draw': 'Empata',
  'value.move.unproved': 'Por provar',
  'value.short.win': '+{moves}',
  'value.short.loss': '−{moves}',
  'value.short.draw': '=',
  'value.line': 'O melhor jogo de ambos os lados',
  'value.watch': 'Carrega em Reproduzir para ver a melhor linha.',
  'tables.offer': 'Calcular este final',
  'tables.seconds': {
    one: 'Cerca de {count} segundo, e {megabytes} MB neste dispositivo.',
    other: 'Cerca de {count} segundos, e {megabytes} MB neste dispositivo.',
  },
  'tables.minutes': {
    one: 'Cerca de {count} minuto, e {megabytes} MB neste dispositivo.',
    other: 'Cerca de {count} minutos, e {megabytes} MB neste dispositivo.',
  },
  'tables.title': 'Tabelas de finais',
  'tables.size':
    'Ocupam {megabytes} MB neste dispositivo, de um máximo de {most} MB. O Dama volta a calculá-las quando precisar delas.',
  'tables.none': 'Não há nenhuma guardada neste dispositivo.',
  'tables.clear': 'Apagar as tabelas',
} satisfies Translation<typeof english>;

import type { Translation } from '../../translate';
import type english from '../en/backtracking';

export default {
  'queens.size': 'Rainhas (N)',
  'queens.tool.queen': 'Rainha',
  'queens.tool.mark': 'Uma destas',
  'queens.tab.place': 'Colocar',
  'queens.tab.watch': 'Observar',
  'queens.tab.race': 'Corrida',
  'queens.tab.all': 'Soluções',
  'queens.example.six': 'Seis rainhas',
  'queens.example.a1': 'Uma rainha em a1',
  'queens.example.corners': 'Uma rainha num canto',
  'queens.example.million': 'Um milhão de rainhas',
  'queens.about':
    'Duas rainhas não podem partilhar linha, coluna ou diagonal. Os pontos mostram as casas atacadas.',
  'queens.begin': 'Clica nas casas para pôr rainhas, sem que nenhuma ataque outra.',
  'queens.safe': 'Até agora, sem conflitos.',
  'queens.solved': 'Resolvido! Nenhuma rainha ataca outra.',
  'queens.placed': 'Rainhas: {placed} de {size}',
  'queens.complete': 'Completar o tabuleiro',
  'queens.backToMine': 'Voltar às minhas rainhas',
  'queens.completed': 'Eis uma solução que mantém as tuas rainhas.',
  'queens.impossible': 'Impossível: este tabuleiro não se pode completar.',
  'queens.stopped': 'Parado. Não se sabe se este tabuleiro se pode completar.',
  'queens.strategy': 'Estratégia',
  'queens.strategy.pairs': 'Pares',
  'queens.strategy.permutations': 'Permutações',
  'queens.strategy.domains': 'Domínios',
  'queens.event.start': 'O tabuleiro está vazio. Carrega em Reproduzir ou avança passo a passo.',
  'queens.event.try': 'Tentar {square}.',
  'queens.event.conflict': 'Conflito: {square} e {other} atacam-se.',
  'queens.event.place': 'Pôr uma rainha em {square}.',
  'queens.event.take-back': 'Retirar {square}.',
  'queens.event.solved': 'Uma solução! Nenhuma rainha ataca outra.',
  'queens.keeps.columns': 'Colunas x',
  'queens.keeps.rows': 'Linhas y',
  'queens.keeps.rising': 'u = x − y',
  'queens.keeps.falling': 'v = x + y',
  'queens.race.caption': 'As três tentam ao mesmo ritmo. Qual encontra primeiro uma solução?',
  'queens.race.why':
    'Com permutações, o conflito só se vê com a lista completa. As outras duas largam logo um mau começo, com tudo o que viria a seguir.',
  'queens.chart':
    'Tentativas para encontrar todas as soluções, à medida que N cresce. Cada linha acima vale dez vezes mais.',
  'queens.table': 'Os números',
  'queens.solutions': { one: '{count} solução', other: '{count} soluções' },
  'queens.solutionsAtLeast': {
    one: 'Pelo menos {count} solução',
    other: 'Pelo menos {count} soluções',
  },
  'queens.classes': '{classes} sem contar as simétricas',
  'queens.onePerClass': 'Sem as simétricas',
  'queens.galleryCaption': 'Escolhe uma solução. Fixa rainhas ou marca casas para reduzir a lista.',
  'queens.tooLargeToCount': 'As soluções contam-se até N = {max}.',
  'queens.plot': 'Uma solução para N = {size}, com um ponto por rainha.',
  'queens.plotNote':
    'Uma fórmula dá esta solução sem qualquer procura. Tabuleiros até {max} podem explorar-se à mão.',
  'queens.idea.pairs':
    'Guarda uma lista de pares X/Y e testa cada nova rainha contra todas as já postas.',
  'queens.idea.permutations':
    'Constrói uma permutação inteira das linhas e só depois testa as diagonais.',
  'queens.idea.domains': 'Guarda as linhas e diagonais livres e risca as que cada rainha usa.',
  'queens.ignored':
    'Esta procura começa com o tabuleiro vazio, sem as rainhas e as marcas postas à mão.',
  'queens.missesMarks':
    'Nenhuma rainha ataca outra, mas nenhuma está numa casa marcada ({squares}).',
  'queens.impossibleMarks':
    'Impossível: este tabuleiro não se pode completar com uma rainha numa casa marcada ({squares}).',
  'queens.pasteHint': 'Para verificar uma resposta, cola-a: [2,4,1,3] ou [1/2,2/4,3/1,4/3].',
  'queens.n': 'N = {size}',
  'queens.list.try':
    'Tentar {square}: a linha {row} entra na lista, e as rainhas seguintes, se as houver, passam para a direita.',
  'queens.list.take-back':
    'Retirar {square}: a linha {row} sai da lista, e as rainhas seguintes, se as houver, passam para a esquerda.',

  'knight.tab.explore': 'À mão',
  'knight.tab.paths': 'Caminhos',
  'knight.tab.watch': 'Observar',
  'knight.tab.tour': 'Passeio',
  'knight.example.row': 'De b1, por e4, até à linha 8',
  'knight.example.corners': 'De canto a canto',
  'knight.about':
    'O cavalo salta duas casas numa direção e uma para o lado. Clica num ponto para saltar para lá.',
  'knight.begin': 'Clica numa casa para ver para onde o cavalo salta daí.',
  'knight.reaches': 'De {from} o cavalo chega a {squares}.',
  'knight.stuck': 'De {from} o cavalo não tem saltos.',
  'knight.notAJump': 'De {from} para {to} não é um salto de cavalo. Escolhe um ponto.',
  'knight.jumps': { one: '{count} salto', other: '{count} saltos' },
  'knight.valid': 'Um caminho válido: {path}',
  'knight.field.from': 'De',
  'knight.field.jumps': 'Saltos',
  'knight.field.via': 'Por (e4, ou salto:casa)',
  'knight.field.to': 'Até à casa',
  'knight.field.toRow': 'Até à linha',
  'knight.paths': { one: '{count} caminho', other: '{count} caminhos' },
  'knight.shortest': 'Os mais curtos',
  'knight.pathsCaption':
    'Arrasta o cavalo para escolher a casa de partida. Clica numa casa para acabar aí.',
  'knight.ask': {
    one: 'Encontra todos os caminhos de {count} salto a partir de {from}.',
    other: 'Encontra todos os caminhos de {count} saltos a partir de {from}.',
  },
  'knight.ask.via': 'O salto {jump} tem de acabar em {square}.',
  'knight.ask.to': 'O caminho tem de acabar em {square}.',
  'knight.ask.toRow': 'O caminho tem de acabar na linha {row}.',
  'knight.jumpOf': 'Salto {jump} de {last}.',
  'knight.jump': 'O cavalo salta de {from} para {to}.',
  'knight.dropped': 'O que não cabia no novo tabuleiro foi apagado.',
  'knight.search.paths': 'Caminhos',
  'knight.search.plain': 'Retrocesso simples',
  'knight.search.warnsdorff': 'Regra de Warnsdorff',
  'knight.startThere': 'Começar antes em {square}',
  'knight.fillIn': 'Preenche «{field}».',
  'knight.event.start':
    'O cavalo parte de {square}. Carrega em Reproduzir ou avança passo a passo.',
  'knight.event.place': {
    one: 'Fica {square}. Há {count} salto a tentar.',
    other: 'Fica {square}. Há {count} saltos a tentar.',
  },
  'knight.event.stuck': 'Beco sem saída: de {square} já não há saltos.',
  'knight.event.take-back': 'Nada mais a tentar de {square}. Recuar.',
  'knight.event.pruned':
    'Depois do salto {jump} tem de estar em {wanted}, não em {square}. Nada se tenta daí em diante.',
  'knight.event.wrongEnd': 'Tem de acabar em {wanted}, não em {square}.',
  'knight.event.wrongRow': 'Tem de acabar na linha {row}, não em {square}.',
  'knight.event.solved.paths': 'Uma solução! Este caminho cumpre todas as condições.',
  'knight.event.solved.tour': 'Um passeio! Cada casa é visitada uma vez.',
  'knight.pruning':
    'Tentativas ao todo: {early} verificando logo cada paragem, {late} verificando só no fim.',
  'knight.noStops': 'Junta uma casa de passagem e vê como ela poda a procura.',
  'knight.race': 'Ambos tentam ao mesmo ritmo. Qual visita primeiro todas as casas?',
  'knight.oneTour': 'Um passeio',
  'knight.aboutTour':
    'Um passeio visita cada casa uma vez. A regra de Warnsdorff tenta primeiro a casa com menos saltos seguintes.',
  'knight.tourFound': {
    one: 'Um passeio a partir de {from}: {count} casa, visitada uma vez.',
    other: 'Um passeio a partir de {from}: {count} casas, cada uma visitada uma vez.',
  },
  'knight.noTour.small': 'Não há passeio num tabuleiro de {size} × {size}.',
  'knight.noTour.colour':
    'Não há passeio a partir de {from} num tabuleiro de {size} × {size}. Cada salto muda de cor, por isso tem de começar na cor dos cantos.',
  'knight.aboutOneTour':
    'Este também desempata para o lado da borda, e recomeça quando fica preso.',

  'watch.nextBacktrack': 'Próximo retrocesso',
  'watch.nextSolution': 'Próxima solução',
  'watch.tries': { one: '{count} tentativa', other: '{count} tentativas' },
  'watch.end': 'A procura acabou. Tentou-se tudo.',
  'watch.scrubber': 'Tentativas',
  'watch.program': 'Prolog',
  'watch.source': 'O programa',
  'watch.values': 'Variáveis',
  'watch.fails': 'Falha',
  'watch.mark.won': 'leva a uma solução',
  'watch.mark.failed': 'falhou',
  'watch.legend': '✕ falhou, ★ uma solução, + fechado.',
  'watch.noTree': 'A árvore cresce aqui à medida que a procura avança.',

  'race.found': 'Encontrou',
  'race.none': 'Não existe',
  'race.won': {
    one: 'Ganhou: {names}, com {count} tentativa.',
    other: 'Ganhou: {names}, com {count} tentativas.',
  },
  'race.tie': {
    one: 'Empate com {count} tentativa: {names}.',
    other: 'Empate com {count} tentativas: {names}.',
  },
  'race.times': '{name}: foram precisas {tries}, ou seja, {times} vezes esse número.',
  'race.more': '{name}: foram precisas {tries}, ou seja, mais {more}.',
  'race.unfinished':
    '{name}: não tinha acabado ao fim de {tries}, ou seja, {times} vezes esse número.',
  'race.nobody': 'Ninguém ganhou.',
  'race.calledOff': {
    one: 'A corrida para ao fim de {count} tentativa cada.',
    other: 'A corrida para ao fim de {count} tentativas cada.',
  },

  'lecture.previous': 'Diapositivo anterior',
  'lecture.next': 'Diapositivo seguinte',
  'lecture.noPositions':
    'Esta coleção é uma aula sobre Rainhas ou Cavalo. Não tem posições de damas para resolver ou imprimir.',
  'lecture.leftOut': 'Os diapositivos que não são posições de damas ficam de fora.',
  'watch.pick': 'Escolhe um nó para ir até lá.',
  'race.noSolution': 'Não há solução.',
  'race.provedFirst': 'Menos tentativas para o provar: {tries} ({names}).',
  'knight.none.far': 'O cavalo não pode estar em {square} antes do salto {jump}.',
  'knight.none.colour':
    'Cada salto muda de cor, por isso o salto {jump} não pode acabar em {square}.',
  'knight.none.never': 'O cavalo nunca chega a {square}.',
} satisfies Translation<typeof english>;

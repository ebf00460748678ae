import type { Translation } from '../../translate';
import type english from '../en/club';

export default {
  'term.4': '4.º período: Jogo de clube',
  'puzzles.mix': 'Misturar vários temas',
  'puzzles.mixed': 'Temas misturados',
  'theme.shot-3': 'Golpe em 3 lances',
  'theme.shot-4': 'Golpe em 4 lances',
  'theme.shot-5': 'Golpe em 5 lances',
  'mechanism.is': 'A ideia: {names}',
  'mechanism.coup-royal': 'o golpe real',
  'mechanism.coup-philippe': 'o golpe Philippe',
  'mechanism.free-move': 'um tempo livre',
  'mechanism.king-given': 'dar dama e comê-la',
  'mechanism.majority': 'a lei da quantidade',
  'mechanism.clearance': 'libertar uma casa',
  'mechanism.lure': 'atrair uma peça',
  'goal.centre': 'Dominar o centro',
  'goal.formation': 'Formar colunas de três',
  'goal.swap': 'Trocar o máximo',
  'goal.tempo': 'Vantagem de tempos',
  'goal.lock': 'Deixar o mínimo de lances seguros',
  'ask.centre':
    'Conta as peças de cada lado nas casas marcadas. Faz o lance seguro que deixa essa contagem melhor para ti.',
  'ask.formation': 'Faz o lance seguro que te deixa com mais colunas de três peões.',
  'ask.swap': 'Troca o máximo de peças que puderes, sem ficares a perder.',
  'ask.tempo':
    'Conta os tempos: os teus menos os do adversário. Faz o lance seguro que deixa a melhor diferença.',
  'ask.lock':
    'Faz o lance seguro que deixa ao adversário menos lances que não percam logo uma peça.',
  'count.centre': '{side} têm {own} no centro. {other} têm {theirs}.',
  'count.formation': 'Quantas colunas de três? {side} têm {own}.',
  'count.swap': '{side} ficam com {own}. {other} ficam com {theirs}.',
  'count.tempo': 'Quantos tempos? {side} somam {own}. {other} somam {theirs}.',
  'count.lock': 'Quantos lances seguros? {other} têm {theirs}.',
  'hint.counted': 'Dica: procura um lance seguro que dê esta contagem.',
  'right.counted': 'Nenhum lance seguro dá melhor contagem.',
  'wrong.counts-less': 'Há outro lance seguro que dá melhor contagem.',
  'story.bestCount': '{side} escolhem o lance seguro com a melhor contagem.',
  'subject.centre': 'O centro',
  'subject.formations': 'Formações',
  'subject.exchanges': 'Trocas',
  'subject.tempo': 'Contar os tempos',
  'subject.locks': 'Bloqueios',
  'subject.mechanisms': 'Como funciona um golpe',
  'subject.free-move': 'O tempo livre',
  'subject.long-shots': 'Golpes mais longos',
  'subject.sacrifice': 'Sacrificar para romper',
  'subject.opening-traps': 'Armadilhas de abertura',
  'idea.centre-step':
    'Um peão no centro pode ir para qualquer ala. Avança, mas só para onde ele fique a salvo.',
  'idea.centre-swap': 'Uma troca pode tirar um peão do centro, ou pôr lá o teu.',
  'idea.formation':
    'Três peões em coluna são uma formação: dás o primeiro e o segundo está pronto para comer. Quatro seguidos contam como duas colunas.',
  'idea.swap-one': 'Numa troca dás uma e comes uma. Confirma que podes mesmo comer a seguir.',
  'idea.swap-more':
    'Uma troca maior tira mais peças aos dois lados. Segue as capturas até não restar nenhuma.',
  'idea.tempo':
    'Cada linha que um peão avançou desde a sua base vale um tempo. Conta os teus menos os do adversário. Um passo melhora a conta em um, e uma troca pode fazer mais.',
  'idea.tempo-choice':
    'Cada lado perde os tempos dos peões que perde. Compara as duas contagens depois de cada troca.',
  'idea.lock-tight':
    'Um lance que perde uma peça é como se não existisse. Tira lances seguros até eles acabarem.',
  'idea.lock-loose':
    'Um peão bem colocado pode prender vários. Conta os lances que o adversário ainda tem.',
  'idea.lure':
    'Comer é obrigatório, por isso uma oferta pode levar uma peça mesmo para onde a queres.',
  'idea.clearance':
    'Há uma peça numa casa onde precisas de pousar. Obriga-a a comer, ou come-a, e a casa fica livre.',
  'idea.majority':
    'O adversário tem de comer o máximo. Por isso podes deixar-lhe uma captura menor e escolher o lance por ele.',
  'idea.free-move':
    'Quando o adversário vai ter de comer, já sabes o lance dele. Usa o teu para preparar o golpe.',
  'idea.shot-3':
    'Descobre primeiro a última captura. Depois anda para trás: o que tem de sair e o que tem de vir?',
  'idea.shot-4': 'Cada oferta tem uma função. Diz qual é antes de jogares.',
  'idea.shot-5':
    'Cinco lances não são mais difíceis do que três se todas as respostas forem forçadas. Vai contando as peças.',
  'idea.shot-to-king':
    'Um golpe não tem de ganhar uma peça. Aqui acaba na última linha, e o ganho é a dama.',
  'idea.opening-trap':
    'O adversário acabou de fazer um lance natural e deixou um buraco. Castiga-o.',
  'plan.centre.aim':
    'Os alunos contam quem domina o centro e melhoram a contagem com um passo seguro ou uma troca.',
  'plan.centre.first':
    'Porque é que um peão no centro vale mais do que um na margem? (Tem mais caminhos e pode ajudar nas duas alas.)',
  'plan.centre.second':
    'Qualquer passo para o centro é bom? (Não. Um peão sem apoio atrás pode perder-se lá.)',
  'plan.centre.mistake': 'Avançam logo, sem verificar o que pode ser comido.',
  'plan.centre.slow':
    'Peça-lhes que ponham uma moeda em cada casa marcada e que contem antes e depois.',
  'plan.formations.aim':
    'Os alunos veem as colunas de três, constroem-nas e sabem para que servem.',
  'plan.formations.first':
    'Para que serve o terceiro peão de uma coluna? (Fica atrás do segundo, para que o adversário coma uma peça e não duas.)',
  'plan.formations.second':
    'Porquê pensar bem antes de mover o último peão de uma coluna? (A troca que ela ameaçava desaparece.)',
  'plan.formations.mistake': 'Formam uma coluna e não reparam que o mesmo lance desfaz outra.',
  'plan.formations.slow': 'Peça-lhes que sigam cada coluna com o dedo e as contem em voz alta.',
  'plan.exchanges.aim':
    'Os alunos encontram as trocas de uma posição e seguem cada uma até ao fim.',
  'plan.exchanges.first': 'Quando acaba uma troca? (Quando nenhum dos lados tem mais capturas.)',
  'plan.exchanges.second':
    'Quando te convém trocar? (Quando tens uma peça a mais, ou pouco espaço.)',
  'plan.exchanges.mistake': 'Param de contar depois da sua captura e não veem a que se segue.',
  'plan.exchanges.slow':
    'Deixe-os jogar a troca noutro tabuleiro e pôr as peças comidas lado a lado.',
  'plan.tempo.aim': 'Os alunos contam os tempos e calculam o que uma troca faz à contagem.',
  'plan.tempo.first':
    'Quanto vale um peão na tua terceira linha? (Dois. A primeira linha não conta.)',
  'plan.tempo.second':
    'Ter mais tempos é sempre melhor? (Não. Ajudam numa posição aberta. Numa fechada, ficas sem lances primeiro.)',
  'plan.tempo.mistake': 'Voltam a contar o tabuleiro todo a cada lance e perdem-se.',
  'plan.tempo.slow': 'Conte só os peões que mudam: o que se dá, o que se come e o que se move.',
  'plan.locks.aim':
    'Os alunos contam os lances seguros do adversário e escolhem o lance que lhe deixa menos.',
  'plan.locks.first':
    'Quando é que um peão está bloqueado? (Quando não pode jogar, ou todos os seus lances perdem uma peça.)',
  'plan.locks.second':
    'Porque é que um bloqueio acaba por ganhar? (Ninguém pode passar a vez, por isso o lado bloqueado tem de dar alguma coisa.)',
  'plan.locks.mistake':
    'Contam todos os lances permitidos e esquecem-se de ver quais perdem uma peça.',
  'plan.locks.slow':
    'Percorra os peões do adversário um a um e pergunte: este pode jogar em segurança?',
  'plan.mechanisms.aim':
    'Os alunos dizem para que serve cada sacrifício de um golpe: atrair uma peça ou libertar uma casa.',
  'plan.mechanisms.first':
    'Que captura gostavas de fazer, se pudesses mover os peões do adversário? (Deixe a turma apontar o percurso.)',
  'plan.mechanisms.second':
    'O que pode fazer um sacrifício? (Trazer uma peça para o teu percurso, ou tirar uma de lá.)',
  'plan.mechanisms.mistake': 'Experimentam ofertas ao acaso, sem pensar na última captura.',
  'plan.mechanisms.slow': 'Mostre-lhes a última captura e pergunte o que ainda a impede.',
  'plan.free-move.aim': 'Os alunos aproveitam o lance que ganham quando o adversário tem de comer.',
  'plan.free-move.first':
    'O teu peão está atacado. Tens de o salvar? (Não. O adversário tem de comer, por isso tens um tempo livre.)',
  'plan.free-move.second':
    'O que verificas antes de atacar um peão? (O que o adversário poderia fazer com um tempo livre.)',
  'plan.free-move.mistake': 'Salvam logo o peão atacado e não procuram mais.',
  'plan.free-move.slow':
    'Peça-lhes que façam primeiro a captura do adversário e pergunte depois onde gostariam de ter um peão.',
  'plan.long-shots.aim':
    'Os alunos calculam golpes de três a cinco lances antes de tocar numa peça.',
  'plan.long-shots.first':
    'Porque é que aqui consegues ver cinco lances à frente? (Cada resposta é uma captura, por isso há pouca escolha.)',
  'plan.long-shots.second':
    'Como sabes que valeu a pena? (Conta o que deste e o que comeste, mesmo até ao fim.)',
  'plan.long-shots.mistake': 'Encontram os lances certos pela ordem errada.',
  'plan.long-shots.slow': 'Dê-lhes o primeiro lance e deixe-os descobrir o resto.',
  'plan.sacrifice.aim':
    'Os alunos dão peças para chegar à última linha e avaliam se a dama vale o preço.',
  'plan.sacrifice.first':
    'Onde poderia um peão teu pousar na última linha? (Procura lá um buraco, ou um peão que se possa desviar.)',
  'plan.sacrifice.second':
    'Quando é que uma dama sai demasiado cara? (Quando custa mais peões do que pode recuperar, ou é logo apanhada.)',
  'plan.sacrifice.mistake': 'Rejeitam a variante porque não ganha nenhuma peça.',
  'plan.sacrifice.slow':
    'Pergunte que casa da última linha está livre e siga o percurso para trás a partir dela.',
  'plan.opening-traps.aim': 'Os alunos castigam um descuido na abertura, com qualquer das cores.',
  'plan.opening-traps.first':
    'O que mudou com o último lance? (Ficou uma casa vazia. Olha primeiro para lá.)',
  'plan.opening-traps.second':
    'Como evitas tu estas armadilhas? (Antes de cada lance, experimenta todos os sacrifícios que o adversário teria.)',
  'plan.opening-traps.mistake': 'Acham que tão cedo nada pode acontecer e não procuram.',
  'plan.opening-traps.slow':
    'Peça-lhes que indiquem todos os lances que oferecem uma peça e experimentem cada um.',
  'can.centre': 'ocupar e manter o centro',
  'can.formations': 'construir formações de três peões',
  'can.exchanges': 'seguir uma troca até ao fim',
  'can.tempo': 'contar os tempos',
  'can.locks': 'deixar ao adversário poucos lances seguros',
  'can.mechanisms': 'dizer para que serve cada sacrifício de um golpe',
  'can.free-move': 'aproveitar um tempo livre',
  'can.long-shots': 'calcular golpes de até cinco lances',
  'can.sacrifice': 'dar peças para chegar à última linha',
  'can.opening-traps': 'castigar um descuido na abertura',
  'puzzles.readyMade': 'Desafios já feitos ({rules})',
  'puzzles.sets': 'Coleções',
  'count.difference': 'A diferença é {lead}.',
  'story.freeMove':
    '{other} têm de capturar de qualquer modo. {side} usam o tempo livre para preparar o golpe.',
  'idea.winning-crown': 'Dá peças para abrir um caminho. A última captura acaba na última linha.',
} satisfies Translation<typeof english>;

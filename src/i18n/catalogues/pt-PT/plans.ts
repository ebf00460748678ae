import type { Translation } from '../../translate';
import type english from '../en/plans';

export default {
  'plan.aim': 'Objetivo:',
  'plan.minutes': '{from}–{to} min',
  'plan.stage.exercises': 'Exercícios, a sós ou a pares',
  'plan.stage.game': 'O jogo, a pares',
  'plan.ask': 'Pergunte:',
  'plan.expect': 'O erro a esperar:',
  'plan.slow': 'Os mais lentos:',
  'plan.quick': 'Os mais rápidos:',
  'plan.game': 'Dois partilham um tablet e carregam em Jogo.',
  'plan.swap': 'A Desforra troca as cores. Quem ficar sem par joga com o Dama.',
  'plan.homework': {
    one: 'O trabalho de casa é mais {count} exercício.',
    other: 'O trabalho de casa são mais {count} exercícios, por ligação ou em papel.',
  },
  'plan.board.aim': 'Os alunos arrumam o tabuleiro, movem um peão e sabem dizer como se ganha.',
  'plan.board.first': 'Um peão pode andar para trás? (Não, nunca.)',
  'plan.board.second':
    'Quando é que se ganha? (Quando o outro lado não tem peças ou não pode jogar.)',
  'plan.board.mistake':
    'Andam duas casas de uma vez, ou vão para o lado errado e depois querem recuar.',
  'plan.board.slow': 'Deixe-os traçar primeiro o caminho com o dedo.',
  'plan.jump.aim': 'Os alunos comem uma peça saltando e sabem que comer é obrigatório.',
  'plan.jump.first':
    'De que precisa um salto? (De uma peça adversária ao lado e de uma casa livre atrás dela.)',
  'plan.jump.second': 'Podes comer, mas não te apetece. E agora? (Tens de comer.)',
  'plan.jump.mistake': 'Pousam em cima da peça, como no xadrez, e não atrás dela.',
  'plan.jump.slow': 'Peça-lhes que apontem três casas em linha: minha, deles, livre.',
  'plan.chain.aim': 'Os alunos continuam a saltar com uma peça até ela não poder comer mais.',
  'plan.chain.first': 'Podes parar a meio de uma cadeia? (Não. Saltas enquanto puderes.)',
  'plan.chain.second': 'Comeste três peças numa cadeia. Quantos lances foram? (Um.)',
  'plan.chain.mistake': 'Param depois do primeiro salto, ou não veem um que muda de direção.',
  'plan.chain.slow': 'Depois de cada salto dizem em voz alta «olha outra vez».',
  'plan.backward.aim': 'Os alunos veem as capturas que estão atrás de um peão.',
  'plan.backward.first': 'Quando pode um peão ir para trás? (Só quando come.)',
  'plan.backward.second':
    'O teu peão passou por um peão adversário. Está a salvo dele? (Não. Ele pode comer para trás.)',
  'plan.backward.slow': 'Deixe-os rodear cada peão branco com o dedo e dizer os vizinhos.',
  'plan.forward.aim': 'Os alunos sabem que um peão nunca come para trás.',
  'plan.forward.first': 'Há um peão preto logo atrás do teu. O teu peão pode comê-lo? (Não.)',
  'plan.forward.second':
    'Onde fica o teu peão a salvo de um peão adversário? (Depois de passar por ele.)',
  'plan.forward.mistake': 'Saltam para trás, muitas vezes porque é assim que jogam em casa.',
  'plan.forward.slow': 'Tape com a mão as linhas atrás do peão.',
  'plan.most.aim':
    'Os alunos encontram todas as capturas, contam cada uma até ao fim e escolhem a maior.',
  'plan.most.first':
    'Duas peças tuas podem saltar. O que fazes antes de tocar numa? (Contas os dois caminhos.)',
  'plan.most.second':
    'Com as nossas regras, é obrigatório comer o máximo? (O primeiro tabuleiro da história diz.)',
  'plan.most.mistake': 'Jogam o primeiro salto que veem.',
  'plan.most.slow': 'Deixe-os contar cada caminho pelos dedos de uma mão.',
  'plan.crown.aim': 'Os alunos levam um peão à última linha.',
  'plan.crown.first': 'Onde é coroado um peão? (Na linha mais próxima do outro jogador.)',
  'plan.crown.second':
    'Como impedes o outro lado de fazer dama? (Deixas peões na tua primeira linha.)',
  'plan.crown.mistake': 'Jogam um peão diferente de cada vez e nenhum chega.',
  'plan.crown.slow': 'Pergunte que peão está mais perto e de quantos passos precisa.',
  'plan.king.aim': 'Os alunos movem uma {king} e comem com ela em todas as direções permitidas.',
  'plan.king.first':
    'O que faz uma {king} que um peão não faz? (Anda para trás. A história mostra até onde vai.)',
  'plan.king.second': 'Uma {king} tem de comer quando pode? (Sim, como todas as peças.)',
  'plan.king.mistake': 'Tratam a {king} como um peão e só olham para a frente.',
  'plan.king.slow': 'Deixe-os seguir com o dedo cada linha que sai da {king}.',
  'plan.king-chain.aim': 'Os alunos seguem uma {king} por vários saltos e viragens.',
  'plan.king-chain.first':
    'O que fazes de cada vez que a {king} pousa? (Procuras o salto seguinte, também para os lados.)',
  'plan.king-chain.second': 'Podes saltar duas vezes a mesma peça? (Não.)',
  'plan.king-chain.mistake': 'Viram na primeira direção que veem e a cadeia acaba cedo.',
  'plan.king-chain.slow': 'Mostre-lhes o botão Recuar, que desfaz um salto de cada vez.',
  'plan.tricky.aim': 'Os alunos escolhem a captura certa quando há peões e damas.',
  'plan.tricky.first':
    'Uma captura pode acabar na casa onde começou? (Sim. A casa fica livre quando sais dela.)',
  'plan.tricky.second':
    'Como tens a certeza de que não falhaste nenhuma captura? (Experimentas cada peça tua, uma a uma.)',
  'plan.tricky.mistake': 'Só olham para a {king} e esquecem os peões.',
  'plan.tricky.slow': 'Peça-lhes que apontem primeiro todas as peças que podem saltar.',
  'plan.win.aim': 'Os alunos levam um jogo até ao fim e jogam o primeiro jogo inteiro.',
  'plan.win.first': 'É a tua vez e não podes jogar. Quem ganha? (O outro lado.)',
  'plan.win.second':
    'E se ninguém conseguir ganhar? (É empate. Tal como a mesma posição três vezes.)',
  'plan.win.mistake': 'Perseguem a última peça em vez de lhe cortar o caminho.',
  'plan.win.slow': 'Pergunte para onde pode ir a peça preta a seguir.',
  'plan.safe.aim': 'Antes de cada lance, os alunos verificam o que o outro lado pode comer.',
  'plan.safe.first':
    'Quando é seguro ficar ao lado de um peão adversário? (Quando ele não tem casa livre atrás de ti.)',
  'plan.safe.second':
    'Um lance pode pôr em perigo outra peça tua? (Sim, se deixar livre a casa atrás dela.)',
  'plan.safe.mistake': 'Verificam a peça que se move, mas não o buraco que ela deixa.',
  'plan.safe.slow': 'Deixe-os pôr o dedo na casa nova e perguntar quem a pode saltar.',
  'plan.rescue.aim': 'Os alunos reparam num ataque e respondem-lhe.',
  'plan.rescue.first': 'Se fosse a vez das pretas, o que comiam? (Deixe um aluno apontar.)',
  'plan.rescue.second':
    'Diz duas maneiras de salvar uma peça. (Tirá-la dali ou ocupar a casa atrás dela.)',
  'plan.rescue.mistake': 'Seguem o seu plano e nunca perguntam o que ameaça o último lance.',
  'plan.rescue.slow': 'Descubra com eles a peça em perigo e deixe-lhes o salvamento.',
  'plan.right-way.aim': 'Os alunos veem onde acaba uma captura antes de a escolher.',
  'plan.right-way.first':
    'Os dois saltos comem o mesmo. São igualmente bons? (Não. Depois de um, as pretas comem de volta.)',
  'plan.right-way.second': 'Comes uma e perdes uma. O que ganhaste? (Nada. É uma troca.)',
  'plan.right-way.mistake': 'Ficam tão contentes por comer que não olham para onde pousam.',
  'plan.right-way.slow': 'Deixe-os tentar os dois caminhos e ver o que fazem as pretas.',
  'plan.threat.aim': 'Os alunos ganham uma peça com um lance calmo que a ataca.',
  'plan.threat.first':
    'O que é uma ameaça? (Um lance depois do qual podias comer na vez seguinte.)',
  'plan.threat.second':
    'Que peças são fáceis de ganhar? (As que não têm passo seguro nem amigo que as apoie.)',
  'plan.threat.mistake': 'Atacam de uma casa onde são comidos primeiro.',
  'plan.threat.slow': 'Pergunte que peça preta está sozinha.',
  'plan.fork.aim': 'Os alunos atacam duas peças com um só lance.',
  'plan.fork.first':
    'Porque resulta um ataque duplo? (As pretas têm um lance e duas peças para salvar.)',
  'plan.fork.second':
    'Que peça tua faz melhor ataques duplos? (A {king}, porque ataca em todas as direções.)',
  'plan.fork.mistake': 'Atacam uma peça e ela foge.',
  'plan.fork.slow': 'Peça-lhes que achem duas peças pretas com casas livres atrás.',
  'plan.two-for-one.aim':
    'Os alunos usam a obrigação de comer: dão uma peça para comer duas. Chama-se a isto um golpe.',
  'plan.two-for-one.first': 'Porque é que as pretas aceitam a oferta? (Comer é obrigatório.)',
  'plan.two-for-one.second': 'Deste uma e comeste duas. Quanto ficas a ganhar? (Uma peça.)',
  'plan.two-for-one.mistake': 'Não querem dar nada, porque acabaram de aprender a proteger-se.',
  'plan.two-for-one.slow': 'Deixe-os tentar cada oferta e ver onde pousam as pretas.',
  'plan.three-for-one.aim': 'Os alunos veem uma cadeia longa antes de ela existir.',
  'plan.three-for-one.first':
    'Onde gostavas que estivesse uma peça preta? (Onde começasse uma cadeia para ti.)',
  'plan.three-for-one.second': 'O que expõe uma posição a golpes? (Os espaços entre as peças.)',
  'plan.three-for-one.mistake': 'Dão a peça certa na direção errada.',
  'plan.three-for-one.slow': 'Descubram juntos a cadeia, do fim para o princípio.',
  'plan.three-for-two.aim': 'Os alunos contam um golpe mais longo até ao fim antes de começar.',
  'plan.three-for-two.first':
    'Porque podes ter a certeza do que as pretas vão fazer? (Todas as respostas são capturas.)',
  'plan.three-for-two.second':
    'É bom dar duas e comer duas? (É só uma troca. Conta os dois lados.)',
  'plan.three-for-two.mistake': 'Dão as duas peças pela ordem errada.',
  'plan.three-for-two.slow': 'Diga-lhes o primeiro lance e deixe-os achar o resto.',
  'plan.avoid-shot.aim': 'Os alunos procuram o golpe do outro lado antes de jogar.',
  'plan.avoid-shot.first':
    'Nada teu pode ser comido. Estás a salvo? (Ainda não. As pretas podem dar primeiro uma peça.)',
  'plan.avoid-shot.second':
    'As pretas oferecem-te uma peça. O que deves perguntar? (O que comem elas a seguir.)',
  'plan.avoid-shot.mistake': 'Só verificam as capturas imediatas.',
  'plan.avoid-shot.slow':
    'Deixe-os virar o tabuleiro, em Opções, e procurar um golpe com as pretas.',
  'plan.breakthrough.aim': 'Os alunos dão peças para fazer uma {king}.',
  'plan.breakthrough.first':
    'Que peça preta guarda o caminho? (Deixe um aluno apontar. Uma oferta afasta-a.)',
  'plan.breakthrough.second':
    'Compensa dar um peão para fazer {king}? (Quase sempre, se não for logo apanhada.)',
  'plan.breakthrough.mistake': 'Avançam a direito, contra o guarda.',
  'plan.breakthrough.slow': 'Pergunte que peão deve correr e quem lhe está no caminho.',
  'plan.notation.aim': 'Os alunos encontram uma casa pelo nome e jogam um lance escrito.',
  'plan.notation.first': 'O que dizem as duas metades de um lance? (De onde e para onde.)',
  'plan.notation.second': 'Para quê escrever um jogo? (Para o rever e aprender com ele.)',
  'plan.notation.mistake': 'Encontram a primeira casa e adivinham a segunda.',
  'plan.notation.slow':
    'Diga casas para eles tocarem. No jogo, os pares dizem cada lance em voz alta.',
  'plan.opening.aim': 'Os alunos passam os primeiros lances sem perder uma peça.',
  'plan.opening.first':
    'Que peões devem ficar em casa por uns tempos? (Os mais recuados. Impedem o outro lado de fazer dama.)',
  'plan.opening.second': 'Porque é útil um peão no centro? (Tem mais caminhos do que um na borda.)',
  'plan.opening.mistake': 'Avançam com um peão sozinho, sem amigo atrás.',
  'plan.opening.slow': 'Peça-lhes que olhem só para as linhas onde os dois lados se encontram.',
  'plan.traps.aim': 'Os alunos encontram os golpes que conhecem no meio de muitas peças.',
  'plan.traps.first':
    'Por onde começas num tabuleiro cheio? (Por cada lance que obriga as pretas a comer.)',
  'plan.traps.second': 'O que verificas no fim de um golpe? (Se as pretas comem de volta.)',
  'plan.traps.mistake': 'Dão uma peça e não veem que as pretas podem comer de outra maneira.',
  'plan.traps.slow': 'Tape a metade do tabuleiro onde nada acontece.',
  'plan.catch-king.aim': 'Os alunos ganham uma {king} adversária obrigando-a a comer.',
  'plan.catch-king.first':
    'Onde tem de pousar a {king} depois de comer? (Deixe um aluno mostrar todas as casas.)',
  'plan.catch-king.second': 'Um peão por uma {king} é boa troca? (Sim. A {king} vale mais.)',
  'plan.catch-king.mistake': 'Fogem da {king} e não pensam em atacá-la.',
  'plan.catch-king.slow': 'Pergunte onde gostavam que a {king} estivesse.',
  'plan.race.aim': 'Os alunos contam passos e escolhem um caminho que não pode ser fechado.',
  'plan.race.first': 'De quantos passos precisa o teu peão? (Conta as linhas até ao fim.)',
  'plan.race.second':
    'Que peões pretos ainda o podem parar? (Sobretudo os que ele ainda não passou.)',
  'plan.race.mistake': 'Correm para o defensor em vez de se afastarem dele.',
  'plan.race.slow': 'Deixe-os andar com os dois peões usando dois dedos, à vez.',
  'plan.opposition.aim':
    'Os alunos veem que ter de jogar pode fazer perder. Pôr o outro lado nessa situação chama-se oposição.',
  'plan.opposition.first':
    'Podes passar a vez? (Não. Tens de jogar, mesmo que todos os lances sejam maus.)',
  'plan.opposition.second':
    'Dois peões estão frente a frente com uma casa no meio. Quem está em apuros? (Quem tem de jogar.)',
  'plan.opposition.mistake': 'Desviam-se e deixam passar a outra peça.',
  'plan.opposition.slow': 'Diga-lhes que sigam para a coluna da peça preta.',
  'plan.only-move.aim':
    'Os alunos experimentam todos os lances de um final e excluem os que falham.',
  'plan.only-move.first': 'Quantos lances têm aqui as brancas? (Contem juntos.)',
  'plan.only-move.second': 'Porquê pensar mais quando há poucas peças? (Um passo decide o jogo.)',
  'plan.only-move.mistake': 'Jogam depressa porque o tabuleiro parece simples.',
  'plan.only-move.slow': 'Deixe-os dizer a resposta das pretas antes de cada lance.',
  'plan.block.aim': 'Os alunos ganham deixando o outro lado sem lances.',
  'plan.block.first': 'Onde é mais fácil bloquear um peão? (Na borda, onde só tem um caminho.)',
  'plan.block.second': 'Podes perder ainda com peças no tabuleiro? (Sim, se nenhuma puder jogar.)',
  'plan.block.mistake': 'Bloqueiam com uma peça que pode ser saltada, ou tiram a que bloqueia.',
  'plan.block.slow': 'Peça-lhes que contem os lances das pretas antes e depois do seu.',
  'plan.hunt.aim': 'Os alunos apanham as últimas peças com uma {king} e os seus ajudantes.',
  'plan.hunt.first': 'Para onde pode ir a peça preta? (Deixe um aluno mostrar todas as casas.)',
  'plan.hunt.second':
    'Porque não trocar até ficar uma peça para cada lado? (Com estas regras é empate.)',
  'plan.hunt.mistake': 'Perseguem só com a {king}.',
  'plan.hunt.slow': 'Pergunte que linha deve a {king} guardar.',
  'plan.finish.aim': 'Os alunos transformam um final ganho numa vitória.',
  'plan.finish.first': 'O que esperam as pretas? (Passar e fazer dama.)',
  'plan.finish.second':
    'Estás a ganhar. O que vem primeiro? (Parar as peças do outro lado. Depois comê-las.)',
  'plan.finish.mistake': 'Correm para fazer dama e deixam passar o outro lado.',
  'plan.finish.slow': 'Pergunte pelo caminho das pretas até à última linha e onde o fechar.',
  'plan.hold.aim': 'Os alunos continuam a lutar num final pior e chegam ao empate.',
  'plan.hold.first': 'Que lance cai numa armadilha? (Deixe a turma tentar um.)',
  'plan.hold.second':
    'Como acaba um jogo que ninguém consegue ganhar? (Empatado: por acordo ou pela mesma posição três vezes. Muitas regras têm também um limite de lances.)',
  'plan.hold.mistake': 'Desistem, ou escondem-se na borda, onde depressa ficam presos.',
  'plan.hold.slow': 'Peça-lhes que escolham o lance que lhes deixa mais espaço.',
  'plan.standard.aim':
    'Os alunos conhecem os finais que aparecem vezes sem conta e sabem quais estão ganhos.',
  'plan.standard.first':
    'Uma peça a mais ganha sempre? (Não. Uma {king} sozinha é difícil de apanhar.)',
  'plan.standard.second':
    'Para quê saber finais de cor? (Assim sabes que trocas fazer antes deles.)',
  'plan.standard.mistake': 'Perseguem com uma peça enquanto as outras ficam paradas.',
} satisfies Translation<typeof english>;

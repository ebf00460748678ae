import type { Translation } from '../../translate';
import type english from '../en/problems';

export default {
  'told.moves':
    'As regras não são indicadas. Os lances apontam para: {rules}. Partidas legais com elas: {legal} de {total}.',
  'told.squares': 'As regras não são indicadas. As casas ajustam-se melhor a: {rules}.',
  'told.usual':
    'As regras não são indicadas, e os lances ajustam-se igualmente a: {names}. São lidos com: {rules}.',
  'told.tie':
    'As regras não são indicadas, e os lances ajustam-se igualmente a: {names}. Escolhe as regras.',
  'told.noMoves': 'As regras não são indicadas, e não há lances que as revelem. Escolhe as regras.',

  'field.captures': 'capturas',
  'field.count': 'quantidade',
  'field.level': 'nível',
  'field.jumps': 'saltos',
  'field.to-row': 'até à linha',
  'field.row': 'Linha',

  'problem.no-queries':
    'Não há aqui nenhuma consulta, como dama(8, 3/3, [5/5], L). O ficheiro de testes vem primeiro.',
  'problem.too-many-tests': 'Há mais de {max} testes. Divida o ficheiro.',
  'problem.uncounted':
    'O teste {text} tem demasiados percursos para contar com o tempo e a memória disponíveis, por isso não pode ser corrigido. Retire-o.',
  'problem.at': 'Linha {line}, coluna {column}: {cause}',
  'problem.nothing': 'Não há aqui nenhuma posição.',
  'problem.too-large': 'A entrada tem mais de {max} MB.',
  'problem.unrecognised':
    '«{text}» não é uma posição. O Dama lê listas como «Brancas: 28, K46», FEN, PDN e as suas próprias ligações.',
  'problem.expected': 'Esperava-se «{other}», mas está «{text}».',
  'problem.ends-early': 'O texto acaba cedo demais: falta «{other}».',
  'problem.size': 'O tamanho do tabuleiro tem de ser de {min} a {max}, e não «{text}».',
  'problem.range': '{other}: «{text}» não é um número inteiro de {min} a {max}.',
  'problem.unknown-rules': '«{text}» não são regras conhecidas. As conhecidas são {other}.',
  'problem.needs-rules':
    'Casas numeradas como «{text}» precisam de regras com números. Escolhe as regras.',
  'problem.bad-turn': 'Um FEN começa por quem joga, W ou B, e não por «{text}».',
  'problem.bad-field': '«{text}» não é uma lista de peças. Uma lista começa por W ou B.',
  'problem.side-twice': 'As peças de um lado aparecem duas vezes, a segunda como «{text}».',
  'problem.bad-square': '«{text}» não é uma casa.',
  'problem.bad-range': 'O intervalo «{text}» está ao contrário.',
  'problem.off-board': '{text} está fora do tabuleiro de {max} × {max}.',
  'problem.no-such-number': 'A casa {text} está fora do tabuleiro, cujos números vão de 1 a {max}.',
  'problem.square-twice': 'Há duas peças na mesma casa: {text}.',
  'problem.mid-capture':
    '{text} marca uma peça saltada, ou seja, a posição foi guardada a meio de uma captura.',
  'problem.bad-tag': 'Esta etiqueta não está bem fechada: {text}',
  'problem.bad-link': 'Esta ligação está incompleta ou danificada.',
  'problem.bad-file': 'Estes dados estão danificados: «{text}» falta ou não pode ser lido aqui.',
  'problem.no-such-set':
    'Esta coleção não está guardada neste navegador. Usa o botão Partilhar da coleção para obter uma ligação que a contenha.',
  'problem.newer-version':
    'Isto vem de uma versão mais recente do Dama. Atualiza o Dama para o abrir.',
  'problem.queens-clash': 'As rainhas em {text} e {other} atacam-se.',
  'problem.not-a-jump': 'De {text} para {other} não é um salto de cavalo.',
  'problem.unknown-strategy': '«{text}» não é uma estratégia. As estratégias são {other}.',
  'problem.too-many-moves': 'Uma partida pode ter no máximo {max} lances, contando as variantes.',
  'problem.too-deep': 'As variantes podem ter no máximo {max} níveis.',
  'problem.inGame': 'Partida {game}, linha {line}, coluna {column}: {cause}',
  'problem.inSet': 'Coleção «{set}»: {cause}',
  'problem.inEntry': 'Coleção «{set}», posição {number}: {cause}',
  'problem.bad-json': 'O JSON está danificado aqui: esperava-se {other}, mas está «{text}».',
  'problem.not-ours': 'Este JSON não contém nenhuma posição: não tem «fen».',
  'problem.not-text':
    'Isto não é texto. Dá as imagens e os PDF à parte a Importar ou a dama diagram, e descomprime primeiro os arquivos.',
  'problem.unreadable-file': 'O navegador não conseguiu abrir este ficheiro. Pode ser uma pasta.',
  'problem.no-position-link': 'Esta ligação não contém nenhuma posição de damas.',
  'problem.one-side':
    '«{text}» só indica um lado. Indica os dois, com «none» para um lado sem peças.',
  'problem.illegal-move': '{text} não é legal, por isso a linha para antes desse lance.',
  'problem.not-a-move': '«{text}» não é um lance. Um comentário leva chavetas.',
  'problem.too-many-routes':
    'Há aqui demasiadas capturas para saber qual é {text}. Escreve todas as casas de chegada.',
  'problem.unclosed': 'Este «{text}» nunca é fechado.',
  'problem.unopened': 'Este «{text}» não fecha nada.',
  'problem.setup':
    'O Dama não lê uma posição /FEN/ a meio da partida, por isso a linha para antes de «{text}». Faz dela uma partida à parte.',
  'problem.too-long': 'Este texto pode ter no máximo {max} caracteres.',
  'problem.no-such-move': 'A ligação aponta para um lance que esta partida não tem.',
  'problem.unknown-turn': 'Não se diz quem joga, por isso jogam as brancas.',
  'problem.repeated': 'Outras posições com a mesma causa da linha {text}: {max}.',
  'problem.shortened':
    'O Prolog cortou esta lista em «|...». Prime w na resposta para a veres inteira.',
  'problem.uncrowned':
    'O peão em {text} está na linha em que seria coroado. É lido como peão: escreve K{text} para uma dama.',
  'problem.odd-game-type':
    'O GameType «{text}» difere do habitual «{other}». Muitos ficheiros trazem estes campos errados, por isso as casas são lidas como é habitual.',
  'problem.other-variant':
    'O Dama não joga {text}, que se ganha de outra maneira. É lido com as regras internacionais, cujos lances são os mesmos.',
  'problem.unknown-variant':
    'O Dama não conhece a variante «{text}», por isso essa etiqueta não define as regras.',
  'problem.ambiguous-move':
    '{text} pode tomar peças diferentes, e os lances seguintes não dizem quais. É lido como {other}.',
  'problem.passed-over': '«{text}» não pertence a nenhuma partida e fica de fora.',
  'problem.unknown-goal': '«{text}» não é um objetivo. Os objetivos são {other}.',
  'problem.in-damaged-json':
    '«{text}» está num JSON danificado, por isso as suas regras não podem ser lidas.',
  'problem.unknown-theme': '«{text}» não é um tema nestas regras. Os temas são {other}.',
  'problem.bad-hand-in':
    'Esta entrega está danificada ou incompleta. Peça-a outra vez, ou o seu ficheiro.',
  'problem.large-hand-in':
    'Esta entrega é demasiado grande: tem mais de {max} posições, ou muito mais tentativas do que um aluno faz.',
  'problem.foreign-hand-in':
    'O código de {other} é de «{text}», cujas posições não estão todas neste dispositivo. Guarde aqui essa coleção, ou use a ligação ou o ficheiro do aluno.',
  'problem.too-many-pupils': '«{text}» pode ter no máximo {max} alunos.',
  'problem.unproved-move':
    'Há aqui demasiadas capturas para provar que {text} é a maior, por isso a linha para antes dela.',
  'problem.not-kept':
    'Isto era demasiado longo para um endereço, por isso só o separador que o tinha aberto o pode mostrar. Guarda-o ou exporta-o lá.',
  'problem.long-name':
    '«{text}» é demasiado longo para um nome, que tem no máximo {max} caracteres. Escreva um nome por linha.',
  'problem.too-many-classes':
    'O Dama guarda no máximo {max} turmas. Exporte e apague primeiro uma antiga.',
  'problem.bad-class': 'Há uma turma danificada neste ficheiro.',
  'problem.bad-record': 'Uma parte destes dados está danificada e fica de fora.',
  'problem.newer-record':
    'Isto não foi guardado: iria substituir dados de uma versão mais recente do Dama. Atualiza o Dama. Tudo o resto é guardado como sempre.',
  'problem.erased-work':
    'O trabalho de {text}, ou o seu aluno ou turma, foi apagado aqui para sempre.',
  'problem.deleted-work':
    'O trabalho de {text}, ou o seu aluno ou turma, foi eliminado aqui. Para o ver, reponha-o em «Eliminado e substituído».',
  'problem.not-a-list':
    '«{text}» não tem uma lista que o Dama consiga ler. Guarde-o como CSV ou como livro do Excel (.xlsx), ou cole as suas células.',
  'problem.no-game': 'Não há aqui nenhuma partida.',
  'problem.too-many-games': 'Uma base pode ter no máximo {max} partidas.',
  'problem.collection-full': 'Uma base pode ter no máximo {max} MB. Crie outra para este ficheiro.',
  'problem.known-file': 'Este ficheiro já está na base.',
  'problem.changed-meanwhile':
    'Outra janela alterou a base entretanto. Adicione o ficheiro outra vez.',
  'problem.no-room': 'Já não há espaço neste dispositivo.',
} satisfies Translation<typeof english>;

import type { Translation } from '../../translate';
import type english from '../en/class';

export default {
  'try.solved': 'resolve',
  'try.onward': 'certo até aqui',
  'try.wrong': 'errado',
  'try.illegal': 'contra as regras',

  'handIn.title': 'Entregar',
  'handIn.name': 'O teu nome ou alcunha',
  'handIn.how':
    '{name}, mostra o código ao professor, ou envia a ligação ou o ficheiro. Contêm as tuas tentativas e dicas.',
  'handIn.unrecorded': {
    one: '{count} posição foi resolvida antes de o Dama guardar os lances. Resolve-a outra vez para o professor a ver.',
    other:
      '{count} posições foram resolvidas antes de o Dama guardar os lances. Resolve-as outra vez para o professor as ver.',
  },
  'handIn.file': 'Guardar num ficheiro',
  'handIn.rename': 'Corrigir o meu nome',
  'handIn.taken':
    'Outro aluno tem esse nome neste dispositivo. Para continuar como ele, usa «Mudar de aluno».',

  'class.add': 'Juntar aos resultados da turma',
  'class.arrivals': { one: 'Trabalho de {names}.', other: '{count} entregas: {names}' },
  'class.refused': {
    one: '{count} entrega não foi aceite.',
    other: '{count} entregas não foram aceites.',
  },
  'class.how':
    'Cola ou larga as ligações e os ficheiros dos alunos nesta página, ou usa Importar. Os lances voltam a ser avaliados aqui.',
  'class.empty':
    'Ainda não há entregas. Partilha uma coleção: os alunos encontram «Entregar» no resumo.',
  'class.choose': 'Escolhe uma coleção da lista.',
  'class.gone': 'Estes resultados não estão neste dispositivo.',
  'class.unreadable':
    'Alguns resultados guardados estão danificados ou são de uma versão mais recente. São mantidos e entram em «Exportar tudo».',
  'class.roll': 'Nomes da turma, um por linha',
  'class.count': { one: '{count} aluno entregou.', other: '{count} alunos entregaram.' },
  'class.missing': 'Em falta: {names}.',
  'class.noneMissing': 'Não falta ninguém da lista.',
  'class.notHandedIn': 'Não entregue',
  'class.presentMissed': {
    one: 'Apresentar a posição que a maioria falhou à primeira',
    other: 'Apresentar as {count} que a maioria falhou à primeira',
  },
  'class.csv': 'Exportar em CSV',
  'class.delete': 'Apagar estes resultados',
  'class.deletePupil': 'Apagar os resultados de {name}',
  'class.deleted': 'Os resultados de «{name}» foram apagados.',
  'class.table': 'Resultados por aluno e posição',
  'class.pupil': 'Aluno',
  'class.cell': '{name}, posição {number}: {grade}',
  'class.atOnce': '{solved} de {total} à primeira',
  'class.commonest': 'Erro mais comum: {move} ({count})',
  'class.tries': 'Tentativas',
  'class.back': 'Voltar à turma',
  'class.toMarking': 'Corrigir respostas em Prolog',

  'grade.at-once': 'Resolvida à primeira',
  'grade.helped': 'Resolvida com ajuda',
  'grade.unsolved': 'Não resolvida',
  'grade.untried': 'Não tentada',

  'scan.title': 'Ler códigos',
  'scan.how': 'Mostra à câmara o código de cada aluno.',
  'scan.other': 'Esse código não é uma entrega.',
  'scan.noCamera': 'Não há câmara, ou o navegador não teve permissão para a usar.',
  'scan.insecure': 'O navegador não dá acesso à câmara neste endereço.',

  'check.not-longest': 'Captura {takes}, mas a captura mais longa leva {most}.',
  'check.repeated-route': 'Repete o percurso da solução {first}.',
  'check.wrong-end': 'Indica {given} como casa final, mas o percurso acaba em {expected}.',
  'check.wrong-men-left': 'Indica {given} como pedras restantes, mas o percurso deixa {expected}.',
  'check.missing-route': {
    one: 'Falta {count} percurso mais longo.',
    other: 'Faltam {count} percursos mais longos.',
  },
  'check.inSolution': 'Solução {solution}: {cause}',
  'check.more': 'E mais {count} do mesmo tipo.',
  'check.noAnswer': 'Não foi encontrada resposta a esta consulta.',
  'check.unread.shortened':
    'O Prolog abreviou esta lista com |... e falta uma parte. Para a imprimir inteira, escreve {goal} e repete a consulta.',
  'check.unread.error': 'O programa parou com um erro: {text}',
  'check.unread.no-list':
    'O Prolog disse «true» e não mostrou nenhuma lista. O último argumento tem de ser uma variável com nome, que o programa instancia.',
  'check.unread.unclosed': 'A lista acaba antes do último parêntese reto: {text}',
  'check.unread.shape':
    'Isto não é uma lista de [casa final, pedras restantes, casas de pouso] com casas na forma X/Y: {text}',
  'check.unread.too-long':
    'Esta resposta é demasiado longa para uma ligação. A tabela e o comando dama check corrigem-na na mesma.',
  'check.strays': {
    one: '{name}: {count} resposta não pertence a nenhum teste.',
    other: '{name}: {count} respostas não pertencem a nenhum teste.',
  },
  'check.verdict.right': 'Certo',
  'check.verdict.wrong': 'Errado',
  'check.verdict.unreadable': 'Ilegível',
  'check.verdict.absent': 'Sem resposta',
  'check.kind.illegal-hop': 'Salto ilegal',
  'check.kind.not-longest': 'Não é o mais longo',
  'check.kind.missing-route': 'Percurso em falta',
  'check.kind.repeated-route': 'Percurso repetido',
  'check.kind.wrong-end': 'Casa final errada',
  'check.kind.wrong-men-left': 'Pedras restantes erradas',
  'check.allThere': 'Estão lá todos os percursos mais longos.',
  'check.nothingToTake': 'Aqui não há nada para capturar.',
  'check.given': 'Soluções da resposta',
  'check.emptyList': 'A resposta não tem nenhuma solução.',
  'check.missing': 'Percursos em falta',
  'check.firstShown': 'Mostram-se os primeiros {count}.',
  'check.solution': 'Solução {number}.',
  'check.missingOne': 'Percurso em falta {number}.',
  'check.start': 'A dama parte de {square}.',
  'check.position': 'Abrir a posição',
  'check.toTable': 'Todas as correções',
  'check.title': 'Corrigir respostas a dama/4',
  'check.intro':
    'Larga aqui um ficheiro de consultas, com um ficheiro de respostas por aluno, ou cola uma consulta com a sua resposta. O Dama lê o que os programas imprimiram. Não executa código nem envia nada.',
  'check.choose': 'Escolher ficheiros',
  'check.add': 'Juntar ficheiros',
  'check.needsTests': 'Nenhum destes ficheiros tem consultas. Junta o ficheiro de testes.',
  'check.needsAnswers': 'Os testes estão em {name}. Junta agora os ficheiros de respostas.',
  'check.summary': 'Respostas certas: {right} de {total}.',
  'check.file': 'Ficheiro',
  'check.pasted': 'Texto colado',
  'check.test': 'Teste {number}',
  'check.cell': '{name}, teste {number}',
  'check.inFile': '{name}: {cause}',
  'check.csv': 'Transferir CSV',
  'check.clear': 'Recomeçar',
  'check.mark': 'Corrigir as respostas',
} satisfies Translation<typeof english>;

## Starting the server

cannot-listen = não foi possível escutar em { $address }: { $error }; tente outro --port ou --host
server-stopped = o servidor parou: { $error }
bad-public-url = --public-url deve ser como http://192.168.0.10:8712, sem caminho, e não '{ $url }'
offer-form = escreva NOME=JOGADOR, como meu=bot.py
offer-unknown = '{ $spec }' não é um agente, um arquivo nem uma pasta
offer-twice = --player: dois jogadores se chamam '{ $name }'
table-damaged = { $path } está danificado na linha { $line }
table-newer = { $path } tem o formato { $format }, de um Manilha mais novo; este lê o { $known }
table-left-out = { $error }; essa mesa fica de fora
phrase-help-proxy = O endereço de um proxy em outro computador, cujo X-Forwarded-For distingue os convidados

## Any request

no-route = essa rota não existe
no-file = esse arquivo não existe
foreign-host = este site não atende por esse endereço; quem o mantém pode permiti-lo com --public-url
foreign-origin = pedidos vindos de páginas de outros sites são recusados
owner-only = esta página só abre com o link do dono; peça-o a quem iniciou o site
too-many = excesso de { $what }: o limite é de { $a_second } por segundo; espere um instante
rate-requests = pedidos
rate-tables = mesas novas
rate-moves = jogadas
malformed = o pedido está malformado: { $error }
server-failed = o servidor falhou; o motivo está no terminal dele

## Setting a table

level =
    { $name ->
        [beginner] Iniciante
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [master] Mestre
       *[numbered] Nível { $number }
    }
free-seat = Lugar vago
option-separator = a opção '{ $key }' não pode conter ',' nem '*'
bad-name = um nome é uma linha de 1 a { $most } caracteres
bad-browser = o segredo de um navegador tem de 32 a 64 caracteres
setting-too-long = uma { $what } tem no máximo { $most } caracteres
setting-names-file = a { $what } '{ $name }' indica um arquivo, o que só `manilha serve --player` pode fazer
setting-too-great = no navegador, a { $what } '{ $name }' vai no máximo até { $most }
table-size = uma mesa tem de 1 a { $most } jogadores
wrong-seats = { $game } pede um jogador para cada um dos { $needed } lugares
seats-unequal = esses jogadores não dividem os lugares por igual; em Regras, mude os lugares para 2 ou para o número de jogadores
agent-lacks-data = { $agent } precisa, com essas regras, de dados que este site não tem; escolha outro jogador, ou as regras usuais
invite-by-link = neste jogo as cartas são secretas; convide os outros por link
sit-to-invite = ocupe você um lugar para poder convidar outras pessoas
full-of-tables = o site está lotado, com { $most } mesas; tente de novo em alguns minutos
full-of-agents = o site está lotado, com { $megabytes } MB para os agentes; tente um nível mais fácil ou uma busca menor

## At a table

no-table = essa mesa não existe; uma mesa que ninguém visita é guardada por uma semana
table-full = todos os lugares desta mesa estão ocupados
table-waiting = a mesa ainda espera os convidados
table-begun = a partida já começou; agora só se deixa o lugar abandonando a partida
seat-freed = o seu lugar foi liberado; abra o convite para sentar de novo
not-yours-to-free = só o próprio convidado ou o anfitrião libera o lugar de um convidado
not-your-turn = não é a sua vez
not-playing = você não está mais nesta partida
moved-on = a mesa mudou depois que você escolheu essa jogada
no-agent-waiting = nenhum agente está esperando para jogar
no-hints = o anfitrião desta mesa não permitiu dicas
reason-waits = esse motivo só aparece quando a mão terminar
no-reason = essa jogada foi feita sem dar um motivo
rematch-waits = a revanche só pode ser pedida quando a partida terminar
journal-breaks-rules = a partida não pode continuar: a jogada { $number } fere as regras
resignation = abandonou a partida
resigns = { $who } abandonou a partida
fault = { $who }: falta ({ $kind })

## Reviews and runs

review-waits = a análise abre quando a partida terminar
review-too-long = a análise aceita partidas de até { $most } jogadas; o dono do site pode rever esta no Histórico
no-hand = a partida não tem essa mão
no-move = a partida não tem essa jogada
no-run = esse torneio não está na pasta de dados
no-study = esse estudo não está na pasta de dados
tournament-limits = a página aceita até { $players } jogadores e { $matches } partidas por confronto
tournament-running = há um torneio em andamento; espere por ele, ou abra-o no Histórico e pare-o
not-running = esse torneio não está em andamento
run-complete = esse torneio já terminou

## Teaching

not-teachable = esse jogo não pode ser ensinado
no-base = a base de casos '{ $base }' não existe; recarregue a página e escolha uma da lista
question-gone = essa pergunta não está mais em aberto, e a resposta não foi salva
base-taught = '{ $name }' guarda casos ensinados, que a coleta substituiria; escolha outro nome
base-exists = já existe uma base chamada '{ $name }'; escolha outro nome, ou marque a opção de substituí-la
nothing-to-collect = ninguém terminou uma partida deste jogo ainda
lesson-going = encerre a aula desta base antes de remover casos dela

## A liga

league-needs-sandbox = uma liga só é servida onde os bots ficam confinados, e aqui não ficariam ({ $cause }). Use o Linux, ou o WSL2 no Windows
league-none = este site não tem uma liga
league-no-link = este link não funciona. Confira se você o copiou inteiro, ou peça um novo a quem dá a disciplina
league-no-student = essa pessoa não está na liga
league-no-version = você não tem essa versão
league-no-download = essa versão é uma pasta, inscrita por quem dá a disciplina; peça uma cópia
league-no-round = você não jogou essa rodada, ou os replays dela não estão mais guardados
league-no-match = você não jogou essa partida
league-no-coach = este jogo não tem treinador
league-others-fault = O outro bot cometeu uma falta. Só quem o escreveu vê os detalhes.
league-too-large = o arquivo passa do limite de { $megabytes } MB
league-cut-short = o arquivo não chegou inteiro, ou passa de { $megabytes } MB; nada foi guardado
league-too-often = você pode enviar { $limit } versões por minuto; espere um pouco e envie esta de novo
league-rating = Rating
league-minutes = Minutos desde o seu primeiro rating
league-hours = Horas desde o seu primeiro rating
league-days = Dias desde o seu primeiro rating

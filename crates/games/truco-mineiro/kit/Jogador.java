/** A Truco player. One object plays many matches in a row, so its fields last from one to the next. */
public interface Jogador {
    /** On 11 points: true to play the hand for 3, false to concede 1 point. */
    boolean aceitaMaoDeOnze(LogAtualDoJogo estadoDoJogo);

    /** Answers a raise with AceitarAumento, SolicitarAumento (raise again) or AbandonarRodada. */
    Jogada aceitaAumento(LogAtualDoJogo estadoDoJogo);

    /** Takes a turn with JogarCarta1, JogarCarta2, JogarCarta3, SolicitarAumento or AbandonarRodada. */
    Jogada jogar(LogAtualDoJogo estadoDoJogo);

    /** The name that the player goes by. */
    String nomeDoJogador();
}

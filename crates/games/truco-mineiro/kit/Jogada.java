/** A move. One that the rules do not allow at that moment loses the match. */
public enum Jogada {
    /** Plays getCartasNaSuaMao()[0], the weakest card. */
    JogarCarta1,
    /** Plays getCartasNaSuaMao()[1]; it takes two cards in hand. */
    JogarCarta2,
    /** Plays getCartasNaSuaMao()[2]; it takes three cards in hand. */
    JogarCarta3,
    /** Accepts a raise. */
    AceitarAumento,
    /** Raises to 3, 6, 9 or 12: never twice running, past 12, or while either player has 11. */
    SolicitarAumento,
    /** Gives up the hand, and the opponent scores getValorAtualDaRodada(). */
    AbandonarRodada
}

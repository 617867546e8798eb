/** The match as you see it. The referee fills in a new one for each decision. */
public class LogAtualDoJogo {
    Carta[] hand = {};
    Carta[] myPlayed = {};
    Carta[] opponentPlayed = {};
    int handNumber;
    int round;
    int myScore;
    int opponentScore;
    int stake;
    int myRaises;
    int opponentRaises;
    int opponentAccepts;
    boolean opponentHasPlayed;
    boolean leadsHand;
    boolean raisedLast;

    /** Your 0 to 3 cards, from the weakest to the strongest. */
    public Carta[] getCartasNaSuaMao() {
        return hand.clone();
    }

    /** The cards that you have played in this hand; the first round's is at 0. */
    public Carta[] getCartasJogadasPorVoce() {
        return myPlayed.clone();
    }

    /** The cards that the opponent has played in this hand; the first round's is at 0. */
    public Carta[] getCartasJogadasPeloAdversario() {
        return opponentPlayed.clone();
    }

    /** The hand being played, from 1. */
    public int getNumeroDaMaoAtual() {
        return handNumber;
    }

    /** The round being played, from 1 to 3. */
    public int getNumeroRodadaAtual() {
        return round;
    }

    /** Your points; 12 win the match. */
    public int getSeuPlacar() {
        return myScore;
    }

    /** The opponent's points. */
    public int getPlacarDoAdversario() {
        return opponentScore;
    }

    /** What the hand is worth (1, 3, 6, 9 or 12), before any raise that waits for its answer. */
    public int getValorAtualDaRodada() {
        return stake;
    }

    /** Your raises in this match. */
    public int getQuantidadeDeVezezQueVoceAumentou() {
        return myRaises;
    }

    /** The opponent's raises in this match. */
    public int getQuantidadeDeVezezQueAdversarioAumentou() {
        return opponentRaises;
    }

    /** How many of your raises the opponent has accepted in this match; raising again accepts too. */
    public int getQuantidadeDeVezezQueAdversarioAceitouAumento() {
        return opponentAccepts;
    }

    /** Whether the opponent's card for this round is on the table. */
    public boolean isAdversarioJaJogouNestaRodada() {
        return opponentHasPlayed;
    }

    /** Whether you lead the first round of this hand. */
    public boolean isEuComecoEstaMao() {
        return leadsHand;
    }

    /** Whether the last raise of this hand was yours, so that you may not raise now. */
    public boolean isFuiOUltimoAAumentar() {
        return raisedLast;
    }
}

/** A card, known by its strength. */
public class Carta implements Comparable<Carta> {
    private final int valor;

    public Carta(int valor) {
        this.valor = valor;
    }

    /**
     * 1 to 10 for 4 5 6 7 Q J K A 2 3, and 11 to 14 for the manilhas. Under the optional rules, a
     * card that you cannot see has 0.
     */
    public int getValor() {
        return valor;
    }

    @Override
    public int compareTo(Carta other) {
        return Integer.compare(valor, other.valor);
    }

    @Override
    public String toString() {
        return Integer.toString(valor);
    }
}

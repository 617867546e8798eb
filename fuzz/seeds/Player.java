package a.b;
import static java.lang.Math.*;
import curso.Carta; import curso.*;
/* { */ // "
@Deprecated(since = "1") public final class Player<T> extends Base implements curso.Jogador {
    String texto = "}\"" + '{' + """
        bloco""";
    a.Carta carta;
    public static void main(String[] args) { new Player<>(); }
}
interface Jogador {}
abstract class Base {}
enum Carta { ÁS }
record Par(int a) {}

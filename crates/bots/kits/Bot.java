import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A bot for GAME_TITLE. Change NAME and choose(); the rest speaks the protocol.
 *
 * <pre>
 * manilha games GAME_NAME          the rules, the view's fields and the actions
 * manilha bot check GAME_NAME .    plays a few matches; --trace shows every message
 * </pre>
 */
public class Bot {
    static final String NAME = "My bot";

    /** Seeded by the referee, so the same tournament seed gives the same matches. */
    static final Random RANDOM = new Random();

    /**
     * Returns one of the legal actions. The view is all that you may know now, and the events are
     * what happened since your last turn. Try System.out.println(view), and look at it with --trace.
     */
    static String choose(Json view, List<String> legal, List<Json> events) {
        List<String> bold = new ArrayList<>(legal);
        if (bold.size() > 1) {
            bold.remove("fold");
        }
        return bold.get(RANDOM.nextInt(bold.size()));
    }

    public static void main(String[] arguments) throws IOException {
        // The referee reads the real standard output. Your prints go to standard error, and do no harm.
        PrintStream referee = new PrintStream(System.out, false, "UTF-8");
        System.setOut(System.err);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Json message = Json.parse(line);
            String type = message.get("type").text();
            if (type.equals("hello")) {
                RANDOM.setSeed((long) message.get("seed").number());
                referee.print("{\"name\":" + Json.quote(NAME) + "}\n");
            } else if (type.equals("turn")) {
                List<String> legal = new ArrayList<>();
                for (Json action : message.get("legal").list()) {
                    legal.add(action.text());
                }
                String action = choose(message.get("view"), legal, message.get("events").list());
                referee.print("{\"action\":" + Json.quote(action) + "}\n");
            }
            // An "end" message closes each match, and takes no answer.
            referee.flush();
        }
    }
}

// A Nimhall program, for Java 11 or later. Fill in choose.
//
//   nimhall bot beginner -- java Bot.java
//   nimhall tournament 'Mine=java Bot.java' Club=builtin:club

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public class Bot {
    /**
     * Returns a move such as "b-2", which takes 2 from the second heap. It is given the sizes of the heaps, and the
     * moves that may be played. For notes to yourself, use System.err.
     */
    static String choose(int[] heaps, List<String> legal) {
        return legal.get(0);
    }

    public static void main(String[] args) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String turn = input.readLine(); turn != null; turn = input.readLine()) {
            int[] heaps = list(turn, "heaps").stream().mapToInt(Integer::parseInt).toArray();
            System.out.println(choose(heaps, list(turn, "legal")));
            System.out.flush();
        }
    }

    private static final Pattern ITEM = Pattern.compile("\"[^\"]*\"|\\d+");

    /**
     * Reads a list from a turn, since Java has no JSON of its own. It takes the last list with the name: the "heaps" that
     * come before it are those of the start.
     */
    static List<String> list(String turn, String name) {
        int start = turn.lastIndexOf("\"" + name + "\":[") + name.length() + 4;
        return ITEM.matcher(turn.substring(start, turn.indexOf(']', start))).results()
                .map(MatchResult::group)
                .map(item -> item.replace("\"", ""))
                .collect(Collectors.toList());
    }
}

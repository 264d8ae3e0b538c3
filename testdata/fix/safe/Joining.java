import java.util.List;
import java.util.regex.Pattern;

public class Joining {
    static String joined(int[] numbers) {
        String text = "[";
        for (int number : numbers) {
            if (text.length() > 1) text += ", ";
            text += number + 1 + "=" + number + 1;
        }
        return text + "]";
    }

    static String nested(char[][] rows) {
        String s = "";
        for (char[] row : rows) {
            for (char cell : row) {
                s = s + cell + 1;
                s += cell + 1;
            }
            s += '\n';
        }
        return s;
    }

    static String reversed(char[] letters) {
        String text = "";
        for (char letter : letters) {
            text = letter + text;
            text = 1 + 2 + text;
        }
        return text;
    }

    static int matching(List<String> lines) {
        int count = 0;
        for (String line : lines) {
            Pattern digits = Pattern.compile("\\d+");
            if (digits.matcher(line).find()) {
                count++;
            }
        }
        return count;
    }

    public static void main(String[] arguments) {
        System.out.println(joined(new int[] {1, 2, 3}) + joined(new int[0]));
        System.out.println(nested(new char[][] {{'a', 'b'}, {}, {'c'}}));
        System.out.println(reversed(new char[] {'a', 'b'}));
        System.out.println(matching(List.of("a1", "b", "22")));
    }
}

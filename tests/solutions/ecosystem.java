// A right solution of the ecosystem. Its file is not named after its class, as after a download from Moodle.
package solutions;

import java.util.Arrays;
import java.util.Scanner;

public class Ecosystem {
    static int[] turn(String[] species, int[] lives, int columns) {
        int[] next = new int[lives.length];
        for (int at = 0; at < lives.length; at++) {
            int sum = lives[at], count = 1;
            int left = at % columns > 0 ? at - 1 : -1, right = (at + 1) % columns > 0 ? at + 1 : -1;
            for (int near : new int[] {at - columns, at + columns, left, right}) {
                if (near < 0 || near >= lives.length || species[near].equals(species[at])) continue;
                sum += lives[near];
                count++;
            }
            next[at] = sum / count;
        }
        return next;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int rows = in.nextInt(), columns = in.nextInt();
            String[] species = new String[rows * columns];
            int[] lives = new int[rows * columns], before = null;
            for (int at = 0; at < lives.length; at++) {
                species[at] = in.next();
                lives[at] = in.nextInt();
            }
            StringBuilder out = new StringBuilder();
            for (; !Arrays.equals(lives, before); before = lives, lives = turn(species, lives, columns)) {
                for (int at = 0; at < lives.length; at++) {
                    String cell = species[at] + " " + lives[at];
                    out.append(" ".repeat(10 - cell.length())).append(cell).append((at + 1) % columns > 0 ? "" : "\n");
                }
                out.append("\n");
            }
            System.out.println(out + "*".repeat(40));
        }
    }
}

import java.util.List;
import java.util.Scanner;

public class Stones {
    /** Returns the fewest number of moves. For the moves themselves, return a List<int[]> instead. */
    static long minimumMoves(int[][] grid) {
        return 0;
    }

    static void print(long count) {
        System.out.println(count);
    }

    static void print(List<int[]> moves) {
        StringBuilder text = new StringBuilder(moves.size() + "\n");
        for (int[] move : moves) {
            text.append(move[0] + " " + move[1] + " " + move[2] + " " + move[3] + "\n");
        }
        System.out.print(text);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] grid = new int[in.nextInt()][in.nextInt()];
        for (int[] row : grid) {
            for (int column = 0; column < row.length; column++) {
                row[column] = in.nextInt();
            }
        }
        print(minimumMoves(grid));
    }
}

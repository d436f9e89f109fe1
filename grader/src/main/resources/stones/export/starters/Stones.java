import java.util.Scanner;

public class Stones {
    static final StringBuilder moves = new StringBuilder();

    /** Records a move. Rows and columns count from 0. */
    static void move(int fromRow, int fromColumn, int toRow, int toColumn) {
        moves.append(fromRow + " " + fromColumn + " " + toRow + " " + toColumn + "\n");
    }

    /** Returns the fewest moves that leave one stone in every cell. */
    static long minimumMoves(int[][] grid) {
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] grid = new int[in.nextInt()][in.nextInt()];
        for (int[] row : grid) {
            for (int column = 0; column < row.length; column++) {
                row[column] = in.nextInt();
            }
        }
        System.out.println(minimumMoves(grid));
        System.out.print(moves);
    }
}

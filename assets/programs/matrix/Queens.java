// N queens with a table that counts the
// queens attacking each square.
// Rows and columns count from 0.
import java.util.StringJoiner;

public class Queens {
  static int n = 8;
  static int[] queen; // column, by row
  static int[][] attacks;

  static void report() {
    var line = new StringJoiner(" ");
    for (int col : queen)
      line.add(String.valueOf(col + 1));
    System.out.println(line);
  }

  // Adds change along a queen's lines.
  static void add(int row, int col,
                  int change) {
    for (int dr = -1; dr <= 1; dr++) {
      for (int dc = -1; dc <= 1; dc++) {
        if (dr == 0 && dc == 0) continue;
        int r = row + dr, c = col + dc;
        while (r >= 0 && r < n &&
               c >= 0 && c < n) {
          attacks[r][c] += change;
          r += dr;
          c += dc;
        }
      }
    }
  }

  static int firstFree(int row, int start) {
    for (int col = start; col < n; col++)
      if (attacks[row][col] == 0) //@try
        return col; //@pass
    return -1; //@spent
  }

  static void solve() {
    int row = 0, start = 0; //@begin
    while (true) {
      int col = firstFree(row, start);
      if (col >= 0) {
        queen[row] = col; //@place
        add(row, col, +1); //@place
        row++; //@down
        start = 0; //@down
        if (row < n) continue; //@base
        report(); //@record
      }
      if (row == 0) return; //@stop
      row--; //@up
      add(row, queen[row], -1); //@lift
      start = queen[row] + 1; //@lift
      queen[row] = -1; //@lift
    }
  }

  public static void main(String[] args) {
    if (args.length > 0)
      n = Integer.parseInt(args[0]);
    queen = new int[n];
    attacks = new int[n][n];
    solve();
  }
}

// N queens in one loop: the array says
// where each row left off.
// Rows and columns count from 0.
import java.util.StringJoiner;

public class Queens {
  static int n = 8;
  static int[] queen; // column, by row

  static void report() {
    var line = new StringJoiner(" ");
    for (int col : queen)
      line.add(String.valueOf(col + 1));
    System.out.println(line);
  }

  static boolean safe(int row, int col) {
    for (int r = 0; r < row; r++) {
      int gap = Math.abs(queen[r] - col);
      if (gap == 0 || gap == row - r) //@clash
        return false;
    }
    return true; //@pass
  }

  static void solve() {
    int row = 0, col = 0; //@begin
    while (true) {
      if (row == n) //@base
        report(); //@record
      if (row == n || col == n) { //@spent
        if (row == 0) return; //@stop
        row--; //@up
        col = queen[row] + 1; //@lift
        queen[row] = -1; //@lift
      } else if (safe(row, col)) { //@try
        queen[row] = col; //@place
        row++; //@down
        col = 0; //@down
      } else {
        col++;
      }
    }
  }

  public static void main(String[] args) {
    if (args.length > 0)
      n = Integer.parseInt(args[0]);
    queen = new int[n];
    solve();
  }
}

// N queens by recursion: one call per row.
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

  static void place(int row) {
    if (row == n) { //@base
      report(); //@record
      return; //@return
    }
    for (int col = 0; col < n; col++) { //@spent
      if (safe(row, col)) { //@try
        queen[row] = col; //@place
        place(row + 1); //@down
        queen[row] = -1; //@lift
      }
    }
  } //@up

  public static void main(String[] args) {
    if (args.length > 0)
      n = Integer.parseInt(args[0]);
    queen = new int[n];
    place(0); //@begin
  }
}

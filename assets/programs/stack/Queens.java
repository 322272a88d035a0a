// N queens on a stack of points. One loop
// calls advance and backtrack.
// Rows and columns count from 0.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringJoiner;

public class Queens {
  record Point(int row, int col) {}

  static int n = 8;
  static Deque<Point> stack = // the queens
      new ArrayDeque<>();
  static int row, col; // the square to try

  static void report() {
    var line = new StringJoiner(" ");
    for (Point p : stack)
      line.add(String.valueOf(p.col + 1));
    System.out.println(line);
  }

  static boolean safe(int row, int col) {
    for (Point p : stack) {
      int gap = Math.abs(p.col - col);
      if (gap == 0 || gap == row - p.row) //@clash
        return false;
    }
    return true; //@pass
  }

  static void advance() {
    if (safe(row, col)) { //@try
      stack.addLast(new Point(row, col)); //@place
      row++; //@down
      col = 0; //@down
    } else {
      col++;
    }
  }

  static void backtrack() {
    Point top = stack.removeLast(); //@lift
    row = top.row; //@lift
    col = top.col + 1; //@lift
  }

  static void solve() {
    row = col = 0; //@begin
    while (true) {
      if (row == n) //@base
        report(); //@record
      if (row < n && col < n) //@spent
        advance();
      else if (stack.isEmpty())
        return; //@stop
      else
        backtrack(); //@up
    }
  }

  public static void main(String[] args) {
    if (args.length > 0)
      n = Integer.parseInt(args[0]);
    solve();
  }
}

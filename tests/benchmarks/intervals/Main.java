import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] spans = new int[in.nextInt()][];
        for (int i = 0; i < spans.length; i++) {
            spans[i] = new int[] {in.nextInt(), in.nextInt()};
        }
        Arrays.sort(spans, (a, b) -> a[0] - b[0]);
        int start = spans[0][0], end = spans[0][1];
        for (int[] span : spans) {
            if (span[0] > end) {
                System.out.printf("From %d to %d%n", start, end);
                start = span[0];
            }
            end = Math.max(end, span[1]);
        }
        System.out.printf("From %d to %d%n", start, end);
    }
}

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/**
 * Uses what small programs commonly use, so that javac's classes for it can be archived. It is
 * written in Java 8, which every later javac takes.
 */
public final class CommonUses {
    private enum Size { SMALL, LARGE }

    private CommonUses() {}

    /**
     * Runs every use once.
     *
     * @param words unused
     * @throws Exception never
     */
    public static void main(String[] words) throws Exception {
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        read(out);
        format(out);
        collect(out);
        stream(out);
        out.flush();
        System.out.println(new AssertionError());
    }

    private static void read(PrintWriter out) throws Exception {
        out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());
        out.println(new Scanner(System.in).hasNextLine());
        Scanner in = new Scanner("1 2 3.5 four\nfive six\n");
        out.println(in.nextInt() + in.nextLong() + in.nextDouble() + in.next() + in.nextLine());
        out.println(in.hasNextInt() || in.hasNext());
        out.println(new StringTokenizer("a b").nextToken());
        out.println(new StreamTokenizer(new StringReader("1")).nextToken());
        out.println(Arrays.toString(" a,b  c".trim().split("[,\\s]+|(?<=\\d)")));
        out.println("aab1".matches("^(.)\\1{1,2}(?i:b|c)*?[^a-z]?(?=\\w*).*\\b$"));
        out.println("a-b".replaceAll("\\W", "").toUpperCase());
        try {
            Integer.parseInt("x");
        } catch (NumberFormatException expected) {
            expected.printStackTrace(out);
        }
    }

    private static void format(PrintWriter out) {
        out.printf("%5d %,d %-3s %c %.2f %e %x %b%n", 1, 1000L, "a", 'b', 0.5, 0.5, 255, true);
        out.println(new DecimalFormat("#,##0.00").format(Double.parseDouble("1.5")));
        out.println(new BigDecimal("1.25").setScale(1, RoundingMode.HALF_UP));
        out.println(BigInteger.TEN.pow(30).mod(BigInteger.valueOf(7)));
        out.println(String.join(" ", "a", "b") + Math.sqrt(new Random(1).nextInt(9)) + 1.5f);
    }

    private static void collect(PrintWriter out) {
        List<Integer> numbers = new ArrayList<>(Arrays.asList(3, 1, 2));
        Collections.sort(numbers);
        numbers.sort(Collections.reverseOrder());
        numbers.removeIf(number -> number > 5);
        out.println(Collections.max(numbers.subList(0, 2)));
        List<Collection<Integer>> all = Arrays.asList(
                new LinkedList<>(numbers), new ArrayDeque<>(numbers), new PriorityQueue<>(numbers),
                new HashSet<>(numbers), new TreeSet<>(numbers), new LinkedHashSet<>(numbers),
                new Stack<>(), Collections.unmodifiableList(numbers));
        all.forEach(out::println);
        List<Map<Size, Integer>> maps = Arrays.asList(
                new HashMap<>(), new TreeMap<>(), new LinkedHashMap<>(), new EnumMap<>(Size.class));
        for (Map<Size, Integer> map : maps) {
            map.merge(Size.valueOf("SMALL"), 1, Integer::sum);
            map.computeIfAbsent(Size.LARGE, size -> 2);
            map.forEach((size, count) -> out.println(count));
            out.println(map + " " + map.keySet() + map.values());
            new ArrayList<>(map.entrySet()).sort(Map.Entry.comparingByValue());
        }
        Arrays.sort(new int[] {2, 1});
        Arrays.sort(new String[] {"b", "a"});
    }

    private static void stream(PrintWriter out) {
        List<String> words = new ArrayList<>(Arrays.asList("bb", "a", "bb"));
        Comparator<String> order = Comparator.comparingInt(String::length)
                .thenComparing(Comparator.comparing(String::trim).reversed())
                .thenComparingInt(word -> word.charAt(0))
                .thenComparing(word -> word, Comparator.naturalOrder())
                .thenComparingDouble(String::length)
                .thenComparingLong(String::length);
        BiPredicate<String, Long> isLonger = (word, length) -> word.length() > length;
        Supplier<Stream<String>> kept = () -> words.stream().filter(w -> isLonger.test(w, 0L));
        out.println(words.stream().map(String::trim).sorted().collect(Collectors.joining()));
        out.println(kept.get().sorted(order).limit(2).collect(Collectors.joining(" ")));
        out.println(kept.get().distinct().count());
        out.println(kept.get().collect(Collectors.toList()));
        out.println(kept.get().collect(Collectors.toSet()));
        out.println(kept.get().collect(Collectors.groupingBy(w -> w, Collectors.counting())));
        out.println(kept.get().collect(Collectors.toMap(w -> w, w -> 1, Integer::sum)));
        out.println(kept.get().max(order).isPresent() && kept.get().findFirst().isPresent());
        out.println(kept.get().anyMatch(String::isEmpty) || kept.get().allMatch(String::isEmpty));
        int[] lengths = kept.get().mapToInt(String::length).toArray();
        out.println(Arrays.stream(lengths).sum() + Arrays.stream(lengths).max().getAsInt());
        out.println(Arrays.stream(lengths).average().orElse(0));
        out.println(IntStream.range(0, 3).map(n -> n).boxed().mapToLong(n -> n).sum());
        "ab".chars().mapToObj(letter -> (char) letter).forEach(out::println);
    }
}

package cccjudge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Runs the trials that variants.py describes. Each gets the program's classes afresh. */
public final class Switch {
    private static final int STOPPED = -9;
    private static final int MOST_OUTPUT = 200_000;

    public static boolean[] on;
    private static BitSet seen; // null unless the trial is traced
    private static long steps;
    private static long mostSteps;
    private static Integer status; // once the program has ended

    /** Ends a trial. It is no Exception, which the program might catch. */
    private static final class End extends Error {
        End(int code) {
            super(null, null, false, false);
            status = status == null ? Integer.valueOf(code) : status;
        }
    }

    private static final class Output extends ByteArrayOutputStream {
        @Override
        public void write(byte[] bytes, int start, int length) {
            if (status != null || count > MOST_OUTPUT) {
                throw new End(STOPPED);
            }
            super.write(bytes, start, length);
        }
    }

    /** Finds this class where it already is, and loads the program's again. */
    private static final class Loader extends ClassLoader {
        private static final Map<String, byte[]> FILES = new HashMap<>();

        Loader() {
            super(getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals("cccjudge.Switch")) {
                return Switch.class;
            }
            if (!FILES.containsKey(name)) {
                FILES.put(name, read(name));
            }
            return defineClass(name, FILES.get(name), 0, FILES.get(name).length);
        }

        @Override
        protected URL findResource(String name) {
            return getSystemResource(name);
        }

        private static byte[] read(String name) throws ClassNotFoundException {
            try (InputStream file = getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) {
                    throw new ClassNotFoundException(name);
                }
                return file.readAllBytes();
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }

    private Switch() {}

    /** Counts a statement. It is true, so that it can stand in a condition. */
    public static boolean at(int place) {
        if (++steps == mostSteps || status != null) {
            throw new End(STOPPED);
        }
        if (seen != null && Long.bitCount(steps) == 1) {
            System.err.printf("@steps %d\n", steps);
        }
        if (seen != null && !seen.get(place)) {
            seen.set(place);
            System.err.printf("@reached %d\n", place);
        }
        return true;
    }

    /** Makes a statement of an expression. */
    public static void use(Object value) {}

    /** Stands in for System.exit. */
    public static void exit(int code) {
        throw new End(code);
    }

    /** Takes the name of the program's class, and then its arguments. */
    @SuppressWarnings("deprecation")
    public static void main(String[] words) throws Exception {
        String single = System.getenv("JUDGE_TRIAL");
        if (single != null) {
            System.exit(run(single, words));
        }
        PrintStream answers = System.out;
        DataInputStream requests = new DataInputStream(System.in);
        for (String trial = requests.readLine(); trial != null; trial = requests.readLine()) {
            byte[] given = new byte[Integer.parseInt(requests.readLine())];
            requests.readFully(given);
            Output output = new Output();
            Output errors = new Output();
            System.setIn(new ByteArrayInputStream(given));
            System.setOut(new PrintStream(output, true));
            System.setErr(new PrintStream(errors, true));
            answers.printf("%d %d %d\n", run(trial, words), output.size(), errors.size());
            output.writeTo(answers);
            errors.writeTo(answers);
            answers.flush();
        }
    }

    private static int run(String trial, String[] words) throws Exception {
        String[] numbers = trial.split(" ");
        mostSteps = Long.parseLong(numbers[0]);
        seen = numbers[1].equals("1") ? new BitSet() : null;
        on = new boolean[1 << 16];
        for (int index = 2; index < numbers.length; index++) {
            on[Integer.parseInt(numbers[index])] = true;
        }
        steps = 0;
        status = null;
        try {
            Method main = new Loader().loadClass(words[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(words, 1, words.length));
            waitForThreads();
        } catch (InvocationTargetException | LinkageError | End thrown) {
            new End(STOPPED);
        }
        return status == null ? 0 : status;
    }

    private static void waitForThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join();
            }
        }
    }
}

package cccjudge;

import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs a program on many cases. Each heading is the milliseconds that the case may take. It gives
 * up at the first that nears any limit, as only a JVM of its own can tell how that one ends.
 */
public final class CaseBatch extends Batch {
    private static final int UNCAUGHT_EXCEPTION = 1;

    private final String[] words;

    private CaseBatch(String[] words) {
        this.words = words;
    }

    /** Takes the name of the program's class, and then its arguments. */
    public static void main(String[] words) throws Exception {
        // Another kind of JVM would ignore the options that end this one when it is full.
        if (System.getProperty("java.vm.name").endsWith("Server VM")) {
            new CaseBatch(words).serve();
        }
    }

    @Override
    int run(String heading) throws InterruptedException {
        FutureTask<Integer> status = new FutureTask<>(this::runMain);
        new Thread(status, "main").start();
        try {
            return status.get(Long.parseLong(heading), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException error) {
            return giveUp();
        }
    }

    @Override
    void beforeWriting(int size) {
        if (size > MOST_OUTPUT) {
            giveUp();
        }
    }

    /** Each new name is as long as the old one, so nothing in the file moves. */
    @Override
    byte[] adapt(byte[] classFile) {
        return new String(classFile, StandardCharsets.ISO_8859_1)
                .replace("java/util/HashMap", "cccjudge/ValueMap")
                .replace("java/util/HashSet", "cccjudge/ValueSet")
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    private int runMain() throws ReflectiveOperationException {
        try {
            callMain(words);
            return 0;
        } catch (InvocationTargetException thrown) {
            return thrown.getCause() instanceof Error ? giveUp() : UNCAUGHT_EXCEPTION;
        }
    }

    static int giveUp() {
        Runtime.getRuntime().halt(0);
        throw new AssertionError();
    }
}

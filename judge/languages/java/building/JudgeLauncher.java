package cccjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Starts a main method as Java 25 does: it need not be public or static, or take arguments. */
public final class JudgeLauncher {
    private JudgeLauncher() {}

    /**
     * Runs a program.
     *
     * @param words the name of its class, and then its arguments
     * @throws Throwable whatever the program throws
     */
    public static void main(String[] words) throws Throwable {
        Class<?> type = Class.forName(words[0]);
        Method main = findMain(type);
        main.setAccessible(true);
        try {
            Object target = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                target = constructor.newInstance();
            }
            if (main.getParameterCount() == 0) {
                main.invoke(target);
            } else {
                main.invoke(target, (Object) Arrays.copyOfRange(words, 1, words.length));
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static Method findMain(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return type.getDeclaredMethod("main");
        }
    }
}

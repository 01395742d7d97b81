package cccjudge;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A program's HashMap in a shared JVM. An enum, an array or a plain object is hashed by a number
 * that the JVM draws, so such keys would have another order in a JVM of the program's own. The
 * shared one gives up at the first.
 */
public class ValueMap<K, V> extends HashMap<K, V> {
    public ValueMap() {}

    public ValueMap(int capacity) {
        super(capacity);
    }

    public ValueMap(int capacity, float load) {
        super(capacity, load);
    }

    public ValueMap(Map<? extends K, ? extends V> other) {
        super(other);
        checked(other.keySet());
    }

    /** Returns the key, if its value alone gives its hash. */
    static <T> T checked(T key) {
        if (key == null || key instanceof String || key instanceof Character
                || key instanceof Boolean) {
            return key;
        }
        boolean isOfTheJdk = key.getClass().getClassLoader() == null;
        if (isOfTheJdk && (key instanceof List || key instanceof Set)) {
            ((Collection<?>) key).forEach(ValueMap::checked);
        } else if (!(isOfTheJdk && key instanceof Number)) {
            CaseBatch.giveUp();
        }
        return key;
    }

    @Override
    public V put(K key, V value) {
        return super.put(checked(key), value);
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        checked(other.keySet());
        super.putAll(other);
    }

    @Override
    public V putIfAbsent(K key, V value) {
        return super.putIfAbsent(checked(key), value);
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        return super.computeIfAbsent(checked(key), make);
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> make) {
        return super.compute(checked(key), make);
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
        return super.merge(checked(key), value, join);
    }
}

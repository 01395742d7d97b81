package cccjudge;

import java.util.Collection;
import java.util.HashSet;

/** A program's HashSet in a shared JVM. ValueMap gives the reason. */
public class ValueSet<E> extends HashSet<E> {
    public ValueSet() {}

    public ValueSet(int capacity) {
        super(capacity);
    }

    public ValueSet(int capacity, float load) {
        super(capacity, load);
    }

    public ValueSet(Collection<? extends E> items) {
        super(items);
    }

    @Override
    public boolean add(E item) {
        return super.add(ValueMap.checked(item));
    }
}

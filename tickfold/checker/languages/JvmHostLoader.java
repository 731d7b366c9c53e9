package tickfold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;

/**
 * Loads and runs a program's classes for a JvmHost.
 *
 * <p>Loading a class takes longer than most runs, and loses its compiled code. So where it may,
 * it keeps the main class, whose fields it clears and whose initialiser it runs once more.
 */
final class JvmHostLoader extends ClassLoader {
    private static final String INITIALISER = "tickfold";
    private static final int[] CONSTANT_SIZES =
        {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final String folder, mainName;
    private final Map<Field, Object> zeros = new HashMap<>();
    private final Deque<Class<?>> others = new ArrayDeque<>();
    private boolean reusable;
    private Method main, initialiser;

    JvmHostLoader(String folder, String mainName, boolean reusable) {
        super(null);
        this.folder = folder;
        this.mainName = mainName;
        this.reusable = reusable;
    }

    /** Only if no other class has state of its own. */
    boolean canBeginAgain() {
        for (Class<?> other; reusable && (other = others.poll()) != null; )
            for (Field field : other.getDeclaredFields())
                if (Modifier.isStatic(field.getModifiers()))
                    reusable &= field.isEnumConstant() || field.isSynthetic();
                else if (other.isEnum())
                    reusable &= Modifier.isFinal(field.getModifiers());
        return reusable;
    }

    void runProgram() throws Exception {
        if (main == null) findParts(loadClass(mainName));
        if (initialiser != null) initialiser.invoke(null);
        main.invoke(null, (Object) new String[0]);
    }

    void clearFields() throws IllegalAccessException {
        for (Map.Entry<Field, Object> zero : zeros.entrySet())
            zero.getKey().set(null, zero.getValue());
    }

    private void findParts(Class<?> program) throws Exception {
        (main = program.getMethod("main", String[].class)).setAccessible(true);
        if (!reusable) return;
        for (Method method : program.getDeclaredMethods())
            if (method.getName().equals(INITIALISER)) initialiser = method;
        if (initialiser != null) initialiser.setAccessible(true);
        for (Field field : program.getDeclaredFields()) {
            field.setAccessible(true);
            if (Modifier.isStatic(field.getModifiers()))
                zeros.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
    }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(JvmHost.class.getName())) return JvmHost.class;
        byte[] file;
        try {
            file = Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class"));
        } catch (IOException absent) {
            throw new ClassNotFoundException(name);
        }
        file = renamed(file, "java/lang/System", "tickfold/JvmHost");
        boolean kept = reusable && name.equals(mainName);
        if (kept) file = withoutFinalFields(renamed(file, "<clinit>", INITIALISER));
        Class<?> loaded = defineClass(name, file, 0, file.length);
        if (!kept) others.add(loaded);
        return loaded;
    }

    /** The names are of one length, so nothing else in the file moves. */
    private static byte[] renamed(byte[] file, String name, String other) {
        String head = "\1\0" + (char) name.length(), text = new String(file, ISO_8859_1);
        return text.replace(head + name, head + other).getBytes(ISO_8859_1);
    }

    /** The layout is that of chapter 4 of the JVM's specification. */
    private static byte[] withoutFinalFields(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        skip(bytes, 8);
        for (int constants = bytes.getChar() - 1; constants > 0; constants--) {
            int tag = bytes.get(), size = tag == 1 ? bytes.getChar() : CONSTANT_SIZES[tag];
            skip(bytes, size);
            if (CONSTANT_SIZES[tag] == 8) constants--;
        }
        skip(bytes, 6);
        skip(bytes, 2 * bytes.getChar());
        for (int fields = bytes.getChar(); fields > 0; fields--) {
            file[bytes.position() + 1] &= ~Modifier.FINAL;
            skip(bytes, 6);
            for (int attributes = bytes.getChar(); attributes > 0; attributes--) {
                skip(bytes, 2);
                skip(bytes, bytes.getInt());
            }
        }
        return file;
    }

    private static void skip(ByteBuffer bytes, int count) {
        bytes.position(bytes.position() + count);
    }
}

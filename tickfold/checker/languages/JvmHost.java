package tickfold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.*;
import java.util.*;
import javax.tools.ToolProvider;

/**
 * A host, as hosts.py describes, for Java programs. Its argument is the size of a flood.
 *
 * <p>A request has tabs between its words. It is `compile` and javac's arguments; or else `run` or
 * `exactly`, a folder of classes, the main one, the microseconds allowed, and the sites' choices.
 * A program finds this class in the place of `System`.
 */
public final class JvmHost {
    public static InputStream in;
    public static PrintStream out, err;
    public static final int[] chosen = new int[1 << 15];

    private static final long STACK = 8 << 20, MILLISECOND = 1000000, GLANCE_MILLIS = 20;
    private static final long WARM_UP = 500 * MILLISECOND, TO_STOP = 300 * MILLISECOND;
    private static final ThreadMXBean clocks = ManagementFactory.getThreadMXBean();
    private static final Error STOP = new Error();
    private static final Map<String, JvmHostLoader> loaders = new HashMap<>();
    private static final Map<String, Integer> runsOfBuilds = new HashMap<>();
    private static final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private static final ThreadGroup threads = new ThreadGroup("program") {
        @Override public void uncaughtException(Thread thread, Throwable thrown) { stopRun(true); }
    };
    private static volatile boolean running, stopped, failed;
    private static volatile long began, beganOnCpu, allowed, stoppedAt;
    private static int flood, runs, polls;

    /** Stops a run that is late without asking. If it will not end, the host does. */
    public static void main(String[] arguments) throws Exception {
        flood = Integer.parseInt(arguments[0]);
        Thread server = new Thread(threads, JvmHost::serve, "main", STACK);
        for (server.start(); server.isAlive(); server.join(GLANCE_MILLIS)) {
            synchronized (JvmHost.class) {
                if (running && stopped && System.nanoTime() - stoppedAt > TO_STOP) break;
                if (running && isLate()) stopRun(true);
            }
        }
        Runtime.getRuntime().halt(1);
    }

    private static void serve() {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream answers = System.out;
        try (OutputStream replies = new FileOutputStream("tickfold.replies", true)) {
            for (String request; (request = requests.readLine()) != null; ) {
                if (request.isEmpty()) answers.println();
                else replies.write(replyTo(request.split("\t", -1)));
            }
        } catch (Exception unforeseen) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static byte[] replyTo(String[] words) throws Exception {
        printed.reset();
        boolean well = words[1].equals("compile") ? compile(words) : run(words);
        long microseconds = (cpuNanos() - beganOnCpu) / 1000;
        String head = (well ? "ok " : "no ") + printed.size() + " " + microseconds + "\n";
        return (head + printed.toString("ISO-8859-1")).getBytes(ISO_8859_1);
    }

    private static boolean compile(String[] words) {
        String[] arguments = Arrays.copyOfRange(words, 2, words.length);
        return ToolProvider.getSystemJavaCompiler().run(null, null, printed, arguments) == 0;
    }

    private static boolean run(String[] words) throws Exception {
        boolean exactly = words[1].equals("exactly");
        Arrays.fill(chosen, 0);
        for (StringTokenizer choices = new StringTokenizer(words[5]); choices.hasMoreTokens(); )
            chosen[Integer.parseInt(choices.nextToken())] = Integer.parseInt(choices.nextToken());
        JvmHostLoader loader = loaders.get(words[2]);
        if (loader == null || !loader.canBeginAgain())
            loaders.put(words[2], loader = new JvmHostLoader(words[2], words[3], !exactly));
        Output buffer = new Output();
        byte[] input = Files.readAllBytes(Paths.get(words[0] + ".in"));
        System.setIn(in = new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(out = new PrintStream(buffer, true));
        System.setErr(err = new PrintStream(new OutputStream() {
            @Override public void write(int one) { if (exactly) stopRun(true); }
        }));
        // The first runs pay for loading Java's own classes, and the first of a build for its own.
        int ofThisBuild = runsOfBuilds.merge(words[2], 1, Integer::sum);
        long warmUp = WARM_UP / ++runs + WARM_UP / 10 / ofThisBuild;
        begin(Long.parseLong(words[4]) * 1000 + (exactly ? 0 : warmUp));
        try {
            loader.runProgram();
        } catch (Throwable thrown) {
            stopRun(true);
        }
        for (Thread[] two = new Thread[2]; threads.enumerate(two) > 1; ) two[1].join();
        running = false;
        loader.clearFields();
        return !failed && !buffer.holdsSome();
    }

    private static synchronized void begin(long nanos) {
        allowed = nanos;
        beganOnCpu = cpuNanos();
        began = System.nanoTime();
        stopped = failed = false;
        running = true;
    }

    private static boolean isLate() {
        return System.nanoTime() - began > allowed && cpuNanos() - beganOnCpu > allowed;
    }

    @SuppressWarnings("deprecation")  // Java 8 has no other name for getId.
    private static long cpuNanos() {
        Thread[] some = new Thread[8];
        long sum = 0;
        for (int n = threads.enumerate(some); n-- > 0; )
            sum += clocks.getThreadCpuTime(some[n].getId());
        return sum;
    }

    private static synchronized void stopRun(boolean badly) {
        if (stopped) return;
        failed = badly;
        stoppedAt = System.nanoTime();
        stopped = true;
    }

    /** Like that of `System.out`, it loses what is not flushed. */
    private static final class Output extends BufferedOutputStream {
        Output() {
            super(new OutputStream() {
                @Override public void write(int one) { write(new byte[] {(byte) one}, 0, 1); }

                @Override public void write(byte[] bytes, int start, int length) {
                    if (printed.size() + length >= flood) stopRun(true);
                    poll();
                    printed.write(bytes, start, length);
                }
            });
        }

        boolean holdsSome() { return count > 0; }
    }

    // What an edited program calls.

    public static void poll() {
        if (++polls % 256 == 0 && isLate()) stopRun(true);
        if (stopped) throw STOP;
    }

    public static void drop(Object value) {}

    // What programs use of `System`.

    public static void exit(int status) {
        stopRun(status != 0);
        throw STOP;
    }

    public static void arraycopy(Object from, int start, Object to, int place, int length) {
        System.arraycopy(from, start, to, place, length);
    }

    public static long currentTimeMillis() { return System.currentTimeMillis(); }

    public static long nanoTime() { return System.nanoTime(); }

    public static String lineSeparator() { return System.lineSeparator(); }

    public static String getProperty(String name) { return System.getProperty(name); }

    public static void setIn(InputStream stream) { in = stream; }

    public static void gc() {}
}

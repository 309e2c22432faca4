package wumpus.tooling.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.management.OperatingSystemMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One sample of what a program's processes use. A value is 0 where the system does not report it.
 *
 * @param cpuNanos their CPU time so far
 * @param waitNanos how long they, and the grader's threads that talk to them, have waited for a CPU so far
 * @param isRunnable whether one of all these threads is running, or is waiting for a CPU or a disk
 * @param memory their bytes in memory. Shared memory counts for each process.
 */
record Usage(long cpuNanos, long waitNanos, boolean isRunnable, int threads, long memory) {
    static final boolean IS_LINUX = System.getProperty("os.name", "").equals("Linux");

    /** With this sample, a {@link ProgramClock} counts plain elapsed time. */
    static final Usage UNKNOWN = new Usage(0, 0, false, 0, 0);

    private static final long TICK_NANOS = 10_000_000;
    private static final double FULL_LOAD = 0.9;

    static Usage of(List<ProcessHandle> processes, List<Path> graderThreads) {
        if (IS_LINUX) {
            return onLinux(processes.stream().map(Usage::folder).toList(), graderThreads);
        }
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        return elsewhere(processes, system.getCpuLoad());
    }

    /** Reads the folders in /proc of some processes and threads. The manual page proc(5) describes their files. */
    static Usage onLinux(List<Path> processes, List<Path> graderThreads) {
        long ticks = 0;
        long memory = 0;
        List<Path> threads = new ArrayList<>(graderThreads);
        for (Path process : processes) {
            // These four fields are its CPU time, and that of its children that have ended.
            String[] stat = fields(process, "stat");
            ticks += number(stat, 11) + number(stat, 12) + number(stat, 13) + number(stat, 14);
            memory += bytes(process, "status", "VmRSS");
            String[] ids = new File(process + "/task").list();
            for (String id : ids == null ? new String[0] : ids) {
                threads.add(process.resolve("task/" + id));
            }
        }
        long waited = 0;
        boolean isRunnable = false;
        // The thread that takes the sample is always running, which says nothing about the program.
        Path sampler = currentThread();
        for (Path thread : threads) {
            waited += number(fields(thread, "schedstat"), 1);
            isRunnable = isRunnable || (!thread.equals(sampler) && fields(thread, "stat")[0].matches("[RD]"));
        }
        return new Usage(ticks * TICK_NANOS, waited, isRunnable, threads.size() - graderThreads.size(), memory);
    }

    /** Other systems do not report who is waiting for a CPU. Under full load, any process may be. */
    static Usage elsewhere(List<ProcessHandle> processes, double load) {
        try {
            long nanos = 0;
            for (ProcessHandle process : processes) {
                nanos += process.info().totalCpuDuration().orElseThrow().toNanos();
            }
            return new Usage(nanos, 0, load >= FULL_LOAD, 0, 0);
        } catch (RuntimeException unknown) {
            // On macOS, the CPU time of another process is missing, and info() itself may throw.
            return UNKNOWN;
        }
    }

    /** Returns the memory of a process, with only its share of shared memory. This is slow to read. */
    static long exactMemory(ProcessHandle process) {
        long share = bytes(folder(process), "smaps_rollup", "Pss");
        return share > 0 ? share : bytes(folder(process), "status", "VmRSS");
    }

    static Path folder(ProcessHandle process) {
        return Path.of("/proc/" + process.pid());
    }

    /** Returns the calling thread's folder in /proc, which exists only on Linux. */
    static Path currentThread() {
        try {
            return Path.of("/proc/thread-self").toRealPath();
        } catch (IOException notLinux) {
            return Path.of("/proc/thread-self");
        }
    }

    /** Returns "" if the process or thread has ended. */
    static String read(Path folder, String file) {
        try {
            return Files.readString(folder.resolve(file), ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }

    /** Splits a line into words. It skips a program's name, which is in brackets and may contain spaces. */
    private static String[] fields(Path folder, String file) {
        String line = read(folder, file);
        return line.substring(line.lastIndexOf(')') + 1).strip().split(" ", -1);
    }

    private static long number(String[] fields, int index) {
        return index < fields.length ? Long.parseLong(fields[index]) : 0;
    }

    /** Reads a line such as "VmRSS: 1668 kB". */
    private static long bytes(Path folder, String file, String name) {
        Matcher line = Pattern.compile("\n" + name + ":\\s+(\\d+) kB").matcher(read(folder, file));
        return line.find() ? Long.parseLong(line.group(1)) * 1024 : 0;
    }
}

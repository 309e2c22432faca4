package wumpus.tooling.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What some processes use at one moment.
 *
 * @param processorNanos all the processor time that they have had
 * @param isWorking whether one of them runs, or waits for a processor or a disk
 * @param threads their threads, or 0 where the system does not tell
 * @param memory their bytes in memory, or 0 likewise. Memory that they share counts for each.
 */
record Usage(long processorNanos, boolean isWorking, int threads, long memory) {
    static final boolean IS_LINUX = System.getProperty("os.name", "").equals("Linux");

    /** Linux counts processor time in hundredths of a second. */
    private static final long TICK_NANOS = 10_000_000;

    private static final double FULL_LOAD = 0.9;

    static Usage of(List<ProcessHandle> processes) {
        return IS_LINUX ? onLinux(processes) : elsewhere(processes);
    }

    /** Returns the bytes that some processes hold, with shared memory counted once. It is slow to find out. */
    static long exactMemory(List<ProcessHandle> processes) {
        long bytes = 0;
        for (ProcessHandle process : processes) {
            long share = bytes(read(process, "smaps_rollup"), "Pss");
            bytes += share > 0 ? share : bytes(read(process, "status"), "VmRSS");
        }
        return bytes;
    }

    /** Returns one of the files in which Linux describes a process, or "" if the process has gone. */
    static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), file), ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }

    private static Usage onLinux(List<ProcessHandle> processes) {
        long ticks = 0;
        boolean isWorking = false;
        int threads = 0;
        long memory = 0;
        for (ProcessHandle process : processes) {
            // These four fields are its time, and that of its children that have ended.
            ticks += statFields(process, "stat")
                    .skip(11)
                    .limit(4)
                    .mapToLong(Long::parseLong)
                    .sum();
            memory += bytes(read(process, "status"), "VmRSS");
            String[] tasks = new File("/proc/" + process.pid() + "/task").list();
            for (String task : tasks == null ? new String[0] : tasks) {
                threads++;
                isWorking = isWorking
                        || statFields(process, "task/" + task + "/stat")
                                .limit(1)
                                .anyMatch(state -> state.matches("[RD]"));
            }
        }
        return new Usage(ticks * TICK_NANOS, isWorking, threads, memory);
    }

    /** Other systems do not tell who waits for a processor. While all of them are busy, any process may. */
    private static Usage elsewhere(List<ProcessHandle> processes) {
        long nanos = processes.stream()
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .mapToLong(Duration::toNanos)
                .sum();
        double load = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getCpuLoad();
        return new Usage(nanos, load >= FULL_LOAD, 0, 0);
    }

    /** Returns the fields after the program's name, which stands in brackets and may hold spaces. */
    private static Stream<String> statFields(ProcessHandle process, String file) {
        String line = read(process, file);
        return Stream.of(line.substring(line.lastIndexOf(')') + 1).strip().split(" ", -1));
    }

    /** Reads a line such as "VmRSS: 1668 kB". */
    private static long bytes(String lines, String name) {
        Matcher line = Pattern.compile("\n" + name + ":\\s+(\\d+) kB").matcher(lines);
        return line.find() ? Long.parseLong(line.group(1)) * 1024 : 0;
    }
}

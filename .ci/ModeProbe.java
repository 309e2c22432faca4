import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jline.nativ.Kernel32;

/**
 * Runs the game, and copies each write to System.out into the file named first, after the Windows console's mode at that
 * moment. Nothing outside the process can see in which order the two change.
 */
public final class ModeProbe {
    public static void main(String[] args) throws Exception {
        PrintStream console = System.out;
        PrintStream log = new PrintStream(new FileOutputStream(args[0]), true);
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                int[] mode = new int[1];
                Kernel32.GetConsoleMode(Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE), mode);
                log.println(mode[0] + " " + new String(bytes, offset, length).replaceAll("[\r\n]", ""));
                console.write(bytes, offset, length);
                console.flush();
            }
        }));
        wumpus.cli.Main.main(java.util.Arrays.copyOfRange(args, 1, args.length));
    }
}

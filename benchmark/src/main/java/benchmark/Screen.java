package benchmark;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** An Xvfb server, whose frame buffer is a file. */
final class Screen implements AutoCloseable {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 576;
    private static final long TIMEOUT_NANOS = 120_000_000_000L;

    private final Process server;
    private final String display;
    private final FileChannel frameBuffer;

    Screen(Path folder) throws IOException {
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24",
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
        frameBuffer = FileChannel.open(folder.resolve("Xvfb_screen0"));
    }

    Process start(ProcessBuilder command, Path log) throws IOException {
        command.environment().put("DISPLAY", display);
        command.environment().put("LIBGL_ALWAYS_SOFTWARE", "1");
        return command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** Waits until the pixel at the middle of a row has about this much blue. */
    void awaitBlue(int row, int blue) throws IOException, InterruptedException {
        long place = frameBuffer.size() - 4L * WIDTH * (HEIGHT - row) + 4 * (WIDTH / 2);
        long started = System.nanoTime();
        ByteBuffer pixel = ByteBuffer.allocate(1);
        do {
            if (System.nanoTime() - started > TIMEOUT_NANOS) {
                throw new IOException("The screen does not show the change.");
            }
            Thread.sleep(2);
            frameBuffer.read(pixel.clear(), place);
        } while (Math.abs(Byte.toUnsignedInt(pixel.get(0)) - blue) > 2);
    }

    @Override
    public void close() throws IOException {
        frameBuffer.close();
        server.destroy();
        // It deletes its screen file as it ends, in a folder that the next case clears.
        server.onExit().join();
    }
}

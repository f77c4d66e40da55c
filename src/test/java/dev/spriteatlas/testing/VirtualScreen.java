package dev.spriteatlas.testing;

import dev.spriteatlas.graphics.image.Image;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** An Xvfb server on a free display. It keeps its frame buffer in a file, so a game needs no hook to be looked at. */
public final class VirtualScreen implements AutoCloseable {
    private final Child server;
    private final Path frameBuffer;
    private final String display;

    public VirtualScreen(Path folder) throws Exception {
        server = new Child(new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                "960x576x24",
                "-fbdir",
                folder.toString()));
        server.await("a display number", () -> displayNumber().isPresent());
        display = ":" + displayNumber().orElseThrow();
        frameBuffer = folder.resolve("Xvfb_screen0");
    }

    private Optional<String> displayNumber() throws IOException {
        return server.output().lines().filter(line -> line.matches("\\d+")).findFirst();
    }

    public ProcessBuilder attach(ProcessBuilder command) {
        command.environment().put("DISPLAY", display);
        command.environment().put("LIBGL_ALWAYS_SOFTWARE", "1");
        return command;
    }

    /** The file is in XWD format: a big-endian header, and rows of blue, green, red and a spare byte at its end. */
    public Image capture() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(frameBuffer));
        Image screen = new Image(file.getInt(16), file.getInt(20));
        int start = file.limit() - 4 * screen.pixels().length;
        Arrays.setAll(screen.pixels(), i -> (file.getInt(start + 4 * i) >>> 8) | Image.OPAQUE);
        return screen;
    }

    public long count(int pixel) throws IOException {
        return Arrays.stream(capture().pixels()).filter(each -> each == pixel).count();
    }

    @Override
    public void close() {
        // Asked politely, it removes its socket.
        server.process.destroy();
        server.process.onExit().join();
    }
}

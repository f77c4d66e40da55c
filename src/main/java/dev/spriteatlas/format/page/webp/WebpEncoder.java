package dev.spriteatlas.format.page.webp;

import dev.spriteatlas.support.process.ChildJvm;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.support.process.Natives;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Has libwebp encode pages, several at once, in one child JVM. Each page goes to {@link WebpMain} as {@code true}, its job and
 * its RGBA bytes. After the last comes {@code false}.
 */
public final class WebpEncoder implements AutoCloseable {
    private final ChildJvm jvm;
    private final Process process;
    private final DataOutputStream requests;

    private interface Request {
        void write() throws IOException;
    }

    /** The natives are unpacked below the work directory. */
    public WebpEncoder(Libraries libraries, Path workDirectory) throws IOException {
        this.jvm = Natives.webp("the WebP encoder", libraries, workDirectory).withQuickCompiler();
        this.process = jvm.start(WebpEncoder.class.getPackageName() + ".WebpMain");
        this.requests = new DataOutputStream(process.getOutputStream());
    }

    /** All rows of the page must follow. */
    public void begin(WebpJob job) throws IOException {
        send(() -> {
            requests.writeBoolean(true);
            job.write(requests);
        });
    }

    /** Waits while the child has no room for another page. */
    public void addRows(byte[] rgba) throws IOException {
        send(() -> requests.write(rgba));
    }

    /** Returns when every page's file is written. */
    public void finish() throws IOException {
        send(() -> requests.writeBoolean(false));
        jvm.await(process);
    }

    private void send(Request request) throws IOException {
        try {
            request.write();
            requests.flush();
        } catch (IOException ended) {
            throw jvm.failureOf(process);
        }
    }

    @Override
    public void close() {
        // Or it might still write a file after the build has cleared its own away.
        process.destroyForcibly().onExit().join();
    }
}
